"""The three ways to a D30 character."""

import pytest

from farstar.dice import SeededRoller, TypedRoller
from farstar.errors import RuleError
from farstar.rules.character.acting import act
from farstar.rules.character.actions import Create, Enter
from farstar.rules.character.audit import audit
from farstar.rules.creation.drafts import entered_character, quick_character
from farstar.rules.creation.questions import Answer
from farstar.rules.sheet.reading import sheet_of
from farstar.systems.d30 import D30

SYSTEM = D30()
# INT 12, IE 24 + 6, CA 3, STR 6, PD 23, END 14, COM 16, FOR 24 + 1, PSI 9, RUN 10.
SCORES = "5 4 3  8 8 8 6  1 1 1  2 2 2  8 8 7  4 5 5  8 4 4  8 8 8 1  3 3 3  3 3 4"


def rolled(lsp="3 4", **given):
    roller = TypedRoller(f"{SCORES} {lsp} 1 2 3")
    character = quick_character(SYSTEM, roller, seed=1, given={"category": "MMW", **given})
    roller.finish()
    return character


def entered(**values):
    return entered_character(SYSTEM, Enter(name="Kiri", values={k: str(v) for k, v in values.items()}))


def lsp(character):
    return sheet_of(SYSTEM, character).values["LSP"].value


def test_dice_fall_in_order_with_a_d6_after_each_24():
    character = rolled(shop="")
    assert list(character.scores.values()) == [12, 30, 3, 6, 23, 14, 16, 25, 9, 10, 1]
    assert character.count("credits") == 160


@pytest.mark.parametrize("move", ["STR-COM", "com-str"])
def test_the_books_exchange(move):
    scores = rolled(exchanges=move).scores
    assert (scores["STR"], scores["COM"]) == (16, 6)


def test_exchanges_chain_and_then_lock():
    character = rolled(exchanges="STR-COM,STR-PD")
    assert [character.scores[key] for key in ("STR", "PD", "COM")] == [23, 16, 6]
    with pytest.raises(RuleError, match="Creation is over"):
        act(SYSTEM, character, Create(step="exchanges", answer=Answer(picks=("STR-COM",))))


@pytest.mark.parametrize(
    ("category", "faces", "expected"),
    [("pmp", "6 6", 28), ("warrior", "10 10", 36), ("TS", "10", 26), ("DR", "8 8", 32)],
)
def test_lsp_is_end_and_the_category_dice_and_the_bonus(category, faces, expected):
    assert lsp(rolled(faces, category=category)) == expected


def test_skills_are_freely_named_and_start_at_30():
    assert rolled(skills="Xenology, luck").skills == {"Xenology": 30, "luck": 30}


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"exchanges": "STR-STR"}, "two different"),
        ({"skills": "Stealth,STEALTH"}, "twice"),
        ({"skills": "???"}, "letter or digit"),
        ({"skills": "a,b,c,d,e,f,g"}, "at most 6"),
        ({"category": "warior"}, "Did you mean"),
    ],
)
def test_illegal_choices_are_refused(given, cause):
    with pytest.raises(RuleError, match=cause):
        rolled(**given)


def test_race_is_a_free_detail():
    sheet = sheet_of(SYSTEM, rolled(race="Moon elf", **{"class": "Marine"}))
    assert (sheet.subtitle, sheet.emblem) == ("Moon elf · Marine · MMW · level 1", "mmw")
    assert entered(race="Moon elf").details == {"race": "Moon elf"}


@pytest.mark.parametrize("seed", range(25))
def test_quick_characters_are_legal_and_equipped(seed):
    character = quick_character(SYSTEM, SeededRoller(seed), seed=seed)
    assert audit(SYSTEM, character) == []
    calling = SYSTEM.book.callings[character.details["class"].lower()]
    assert (calling.category, calling.skills) == (character.choices["category"], tuple(character.skills))
    assert character.scores["PSI"] >= 15 or not calling.psionic
    weapon = SYSTEM.book.items[calling.gear[0]]
    assert weapon.damage and {*calling.gear[:2], weapon.ammo or weapon.id} <= set(character.gear)
    assert not SYSTEM.load(character).condition


def test_the_audit_names_a_score_edited_by_hand():
    character = rolled()
    character.scores["STR"] = 30
    assert "STR (Strength) is 30, but the history gives 6" in audit(SYSTEM, character)[0].message


def test_paper_lsp_is_shown_exactly_and_taken_on_trust():
    character = entered(END=20, level=4, LSP=7, category="TS", credits=0)
    assert (lsp(character), character.count("credits")) == (7, 0)
    assert [finding.level for finding in audit(SYSTEM, character)] == ["note"]


def test_what_the_paper_leaves_out_is_typical():
    character = entered(level=2, **{"class": "Warrior"})
    assert (character.scores["RUN"], character.choices["category"]) == (13, "MMW")
    assert (lsp(character), character.count("credits")) == (13 + 2 * (11 + 2), 205)


@pytest.mark.parametrize("values", [{"STR": 2}, {"STR": 31}, {"level": 0}, {"level": 31}, {"LSP": 0}])
def test_paper_numbers_have_bounds(values):
    with pytest.raises(RuleError, match="runs from"):
        entered(**values)
