"""Steps of creation that are begun but not confirmed."""

from random import Random

import pytest

from farstar.dice import SeededRoller
from farstar.errors import RuleError
from farstar.formats.native.characters import DRAFT
from farstar.rules.creation.drafts import Creation, quick_character
from farstar.rules.creation.questions import Answer, Rolls
from farstar.systems import get_system

SYSTEMS = ["frontier", "frontier-bx", "d30"]


def reaching(system, step, **picks):
    creation = Creation.start(get_system(system))
    while (stage := creation.open).step.id != step:
        if isinstance(stage.question, Rolls):
            for what in stage.question.throws:
                creation.throw(stage.step.id, what, SeededRoller(len(creation.draft.dice)))
        elif stage.step.id in picks:
            creation.answer(stage.step.id, Answer(picks=(picks[stage.step.id],)))
        else:
            creation.answer(stage.step.id, creation.suggestion(stage.step.id, Random(1)))
    return creation


def reopened(creation):
    return Creation(creation.system, DRAFT.loads(DRAFT.dumps(creation.draft)))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_half_filled_basket_is_kept_and_is_not_done(system):
    creation = reaching(system, "shop")
    cheapest = min(creation.system.items.values(), key=lambda item: item.cost).id
    creation.note("shop", Answer(amounts={cheapest: 1}))
    creation = reopened(creation)
    assert creation.open.step.id == "shop"
    assert creation.finish(SeededRoller(1), Random(1)).gear[cheapest] >= 1


@pytest.mark.parametrize("system", ["frontier", "frontier-bx"])
@pytest.mark.parametrize("ticked", ["demolitions", "medical", "robotics"])
def test_choosing_the_rest_keeps_the_one_skill_that_is_ticked(system, ticked):
    creation = reaching(system, "skills", psa="military")
    creation.note("skills", Answer(picks=(ticked,)))
    skills = creation.finish(SeededRoller(1), Random(1)).skills
    assert ticked in skills and len(skills) == 2


def test_choosing_the_rest_fills_only_the_empty_blanks():
    creation = reaching("d30", "name")
    creation.note("name", Answer(texts={"race": "Martian"}))
    character = creation.finish(SeededRoller(1), Random(1))
    assert character.name and character.details["race"] == "Martian"


def test_choosing_the_rest_refuses_what_it_cannot_keep():
    creation = reaching("frontier", "skills", psa="military")
    creation.note("skills", Answer(picks=("medical", "robotics", "computer")))
    with pytest.raises(RuleError, match="choose 2 different ones"):
        creation.finish(SeededRoller(1), Random(1))


def test_exchanges_are_fixed_once_confirmed():
    creation, swap = reaching("d30", "exchanges"), Answer(picks=("INT-STR",))
    creation.note("exchanges", Answer(picks=("INT-END",)))
    creation.answer("exchanges", swap)
    creation.answer("exchanges", swap)
    for change in creation.answer, creation.note:
        with pytest.raises(RuleError, match="cannot be changed once they are confirmed"):
            change("exchanges", Answer())


@pytest.mark.parametrize("system", SYSTEMS)
def test_quick_characters_in_a_party_have_first_names_of_their_own(system):
    names = []
    for _ in range(8):
        names.append(quick_character(get_system(system), SeededRoller(1), seed=1, taken=names).name)
    assert len({name.split()[0] for name in names}) == 8
