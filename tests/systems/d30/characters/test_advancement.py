"""Levels, new skills and the Game Lord's overrides."""

import pytest

from farstar.dice import TypedRoller
from farstar.errors import RuleError
from farstar.rules.character.acting import act
from farstar.rules.character.actions import Award, Enter, Improve, Override, Undo
from farstar.rules.character.audit import audit
from farstar.rules.creation.drafts import entered_character
from farstar.rules.sheet.reading import sheet_of
from farstar.systems.d30 import D30

SYSTEM = D30()


def entered(**values):
    written = {key: str(value) for key, value in {"category": "TS", "END": 14, "LSP": 20, **values}.items()}
    return entered_character(SYSTEM, Enter(name="Kiri", values=written, skills={"Piloting": 30}))


def do(character, action, faces=""):
    roller = TypedRoller(faces)
    after = act(SYSTEM, character, action, roller)
    roller.finish()
    assert [finding for finding in audit(SYSTEM, after) if finding.level == "error"] == []
    return after


def lsp(character):
    return sheet_of(SYSTEM, character).values["LSP"].value


def test_each_level_adds_lsp_and_skill():
    character = do(entered(INT=12), Award(amount=2), "7 1")
    assert (character.scores["level"], lsp(character)) == (3, 20 + 7 + 2 + 1 + 2)
    assert character.skills == {"Piloting": 34}


@pytest.mark.parametrize(("face", "skills"), [("9", {"Piloting": 32, "Law": 30}), ("10", {"Piloting": 32})])
def test_a_new_skill_needs_int_or_less_and_takes_the_attempt_either_way(face, skills):
    character = do(do(entered(INT=9), Award(amount=2), "1 1"), Improve(what="Law"), face)
    assert character.skills == skills
    with pytest.raises(RuleError, match="level 6"):
        do(character, Improve(what="Cooking"), "1")


def test_attempts_come_at_every_third_level_and_keep():
    character, earned = entered(), []
    for _ in range(8):
        character = do(character, Award(amount=1), "1")
        earned.append(character.count("attempts"))
    assert earned == [0, 1, 1, 1, 2, 2, 2, 3]


def test_a_skill_gains_only_at_levels_after_it_was_learned():
    character = do(do(entered(INT=18, level=3), Improve(what="Law"), "1"), Award(amount=1), "5")
    assert character.skills == {"Piloting": 33, "Law": 33}


@pytest.mark.parametrize(
    ("name", "cause"), [("PILOTING", "already knows Piloting"), ("?", "letter or digit")]
)
def test_a_known_or_nameless_skill_is_refused(name, cause):
    with pytest.raises(RuleError, match=cause):
        do(entered(level=3), Improve(what=name), "1")


def test_undo_gives_back_the_attempt_and_then_the_level():
    start = entered(level=2)
    tried = do(do(start, Award(amount=1), "4"), Improve(what="Law"), "30")
    with pytest.raises(RuleError, match="later change"):
        do(tried, Undo(entry=2))
    untried = do(tried, Undo())
    assert untried.count("attempts") == 1
    assert do(untried, Undo()).model_dump(exclude={"history"}) == start.model_dump(exclude={"history"})


def test_levels_stop_at_30():
    assert do(entered(level=29), Award(amount=1), "1").scores["level"] == 30
    with pytest.raises(RuleError, match="stop at 30"):
        do(entered(), Award(amount=1_000_000))


def test_the_game_lord_overrides_lsp_and_later_levels_add_to_it():
    character = do(entered(), Override(what="lsp", value=150))
    assert character.history[-1].summary == "The Game Lord set Light Structure Points from 20 to 150"
    assert lsp(do(character, Award(amount=1), "3")) == 155
    assert lsp(do(character, Undo())) == 20


def test_the_game_lord_sets_a_skill_in_any_case():
    assert do(entered(), Override(what="piloting", value=65)).skills == {"Piloting": 65}


def test_an_impossible_level_in_a_file_is_refused():
    character = entered()
    character.scores["level"] = 10**9
    with pytest.raises(RuleError, match="level 1000000000"):
        sheet_of(SYSTEM, character)
