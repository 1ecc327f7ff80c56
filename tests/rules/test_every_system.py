"""What must hold for any character of any system."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstar import characters
from farstar.characters import act, actions
from farstar.dice import SeededRoller
from farstar.errors import RuleError
from farstar.formats.native.characters import CHARACTER
from farstar.rules.character.history import undoable
from farstar.rules.character.model import PARTS
from farstar.rules.checks import find_check
from farstar.systems import get_system

SYSTEMS = ("frontier", "frontier-bx", "d30")
RACES = ("dralasite", "human", "vrusk", "yazirian")
KINDS = [(system, {"race": race}) for system in SYSTEMS[:2] for race in RACES]
KINDS += [("d30", {"category": category}) for category in ("PMP", "MMW", "TS", "DR")]
seeds = st.integers(0, 10**9)


@pytest.mark.parametrize(("system", "choose"), KINDS)
@settings(max_examples=25)
@given(seed=seeds, optioned=st.booleans())
def test_a_quick_character_is_legal_and_survives_its_file(system, choose, seed, optioned):
    options = [option.id for option in get_system(system).options] if optioned else []
    character = characters.quick(system, seed=seed, choose=choose, options=options)
    assert characters.audit(character) == []
    assert character.name and character.gear and character.skills
    assert CHARACTER.loads(CHARACTER.dumps(character)) == character


def play(data, character):
    system = get_system(character.system)
    names = st.sampled_from
    small = st.integers(1, 6)
    possible = st.one_of(
        st.builds(actions.Buy, item=names(sorted(system.items))),
        st.builds(actions.Sell, item=names(sorted(character.gear))),
        st.builds(actions.Stow, item=names(sorted(character.gear))),
        st.builds(actions.Wound, points=small),
        st.builds(actions.Heal, points=small),
        st.builds(actions.Pay, credits=st.integers(-50, 900)),
        st.builds(actions.Award, amount=small.map(lambda n: n * 200 if system.experience == "XP" else n)),
        st.builds(actions.Improve, what=names([one.name for one in system.improvements(character)])),
        st.builds(
            actions.SetEffect,
            name=st.just("Drug"),
            effect=st.builds(actions.Effect, ability=st.just("STR"), amount=st.integers(-80, 80)),
        ),
        st.builds(actions.Undo, entry=st.none() | st.integers(8, 20)),
    )
    for action in data.draw(st.lists(possible, min_size=4, max_size=14)):
        with suppress(RuleError):
            character = act(character, action, SeededRoller(len(character.history)))
    return character


@pytest.mark.parametrize("system", SYSTEMS)
@settings(max_examples=40)
@given(seed=seeds, data=st.data())
def test_play_stays_legal_explains_itself_and_can_be_undone(system, seed, data):
    start = characters.quick(system, seed=seed)
    character = CHARACTER.loads(CHARACTER.dumps(play(data, start)))
    assert [finding for finding in characters.audit(character) if finding.level == "error"] == []

    values = characters.sheet(character).values
    for value in values.values():
        if not isinstance(value.value, bool | str):
            assert sum(term.amount for term in value.terms) == pytest.approx(value.value, abs=0.01), value
        assert "edited by hand" not in value.working
    checks = get_system(system).checks(character)
    for check in (check for check in checks if not check.barred):
        assert find_check(check.id, checks) is check
        assert check.id not in values or values[check.id].value == check.modified().target.value

    while undoable(character):
        character = act(character, actions.Undo())
    assert [character.part(part) for part in PARTS] == [start.part(part) for part in PARTS]


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_entered_character_is_taken_on_trust(system):
    findings = characters.audit(characters.enter(system, "Old Hand", {"strength": 17}))
    assert [(finding.level, "taken on trust" in finding.message) for finding in findings] == [("note", True)]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_same_seed_gives_the_same_character(system):
    assert (
        characters.quick(system, seed=5)
        == characters.quick(system, seed=5)
        != characters.quick(system, seed=6)
    )
