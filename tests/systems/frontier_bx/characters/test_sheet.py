import pytest

from farstar.errors import RuleError
from farstar.rules.character.acting import act
from farstar.rules.character.actions import Effect, SetEffect, Stow
from farstar.rules.sheet.reading import sheet_of

# One figure for each score from 3 to 18.
USUAL = [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]
TABLES = [
    ("STR", "melee_adjustment", USUAL),
    ("DEX", "ranged_adjustment", USUAL),
    ("DEX", "initiative", USUAL),
    ("DEX", "AC", [9 - step for step in USUAL]),
    ("CON", "hit_die_adjustment", USUAL),
    ("INT", "extra_languages", [0] * 10 + [1, 1, 1, 2, 2, 3]),
    ("CHA", "reaction_adjustment", [-2, -1, -1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2]),
    ("CHA", "max_retainers", [1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7]),
    ("CHA", "retainer_morale", [4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 9, 9, 10]),
    ("DEX", "xp_adjustment", [-20] * 3 + [-10] * 3 + [0] * 4 + [5] * 3 + [10] * 3),
    ("STR", "doors", [1] * 6 + [2] * 4 + [3, 3, 3, 4, 4, 5]),
]


@pytest.fixture
def numbers(bx):
    return lambda character: {key: value.value for key, value in sheet_of(bx, character).values.items()}


def rows(bx, character):
    return {
        row.texts[0]: row.texts[1:]
        for section in bx.sections(character)
        if not section.chart
        for row in section.rows
    }


@pytest.mark.parametrize(("ability", "key", "figures"), TABLES)
def test_every_score_reads_its_row(paper, numbers, ability, key, figures):
    assert [numbers(paper(race="vrusk", **{ability: score}))[key] for score in range(3, 19)] == figures


@pytest.mark.parametrize(
    ("score", "words"),
    [
        (3, "difficulty"),
        (4, "Cannot read"),
        (5, "Cannot read"),
        (6, "simple"),
        (8, "simple"),
        (9, "Reads and"),
    ],
)
def test_intelligence_sets_literacy(bx, paper, score, words):
    assert words in rows(bx, paper(INT=score))["Languages"][0]


@pytest.mark.parametrize(
    ("values", "percent"),
    [
        ({"race": "dralasite", "STR": 13, "CON": 12}, 0),
        ({"race": "dralasite", "STR": 18, "CON": 8}, 5),
        ({"race": "yazirian", "INT": 17, "DEX": 15}, 10),
        ({"prime": "con", "CON": 5, "STR": 18}, -20),
        ({"INT": 16}, 10),
    ],
)
def test_prime_requisites(paper, numbers, values, percent):
    assert numbers(paper(**values))["xp_adjustment"] == percent


@pytest.mark.parametrize(
    ("race", "level", "saves"),
    [
        ("dralasite", 3, [8, 9, 10, 13, 12]),
        ("dralasite", 4, [6, 7, 8, 10, 10]),
        ("human", 1, [12, 13, 14, 15, 16]),
        ("vrusk", 6, [10, 11, 12, 13, 14]),
        ("yazirian", 3, [12, 13, 13, 15, 15]),
        ("yazirian", 4, [10, 11, 11, 13, 12]),
    ],
)
def test_saves_follow_class_and_highest_skill(paper, numbers, race, level, saves):
    shown = numbers(paper({"beam": 1, "medical": level}, race=race))
    assert [shown[f"save-{kind}"] for kind in ("death", "wands", "paralysis", "breath", "spells")] == saves


def test_a_suit_and_a_powered_screen_guard_only_against_their_own_attacks(bx, paper, numbers):
    def armour(character):
        return {key: value for key, value in numbers(character).items() if key.startswith("AC")}

    clad = paper(gear=["skeinsuit", "civilian-skeinsuit", "inertia-screen", "beltpack"], DEX=13)
    assert armour(clad) == {"AC": 8, "AC-inertia": 4, "AC-needle": 4}
    assert armour(act(bx, clad, Stow(item="beltpack"))) == {"AC": 8, "AC-inertia": 6, "AC-needle": 6}


def test_weapons_show_what_hits_each_armor_class(bx, paper):
    shown = rows(bx, paper({"melee": 2}, ["knife"], STR=16, DEX=3))
    assert shown["Knife"][:6] == ("6", "8", "10", "12", "15", "1d4+2")
    assert shown["Thrown knife"][:6] == ("13", "15", "17", "19", "20", "1d4")
    assert shown["Bare hands"][:6] == ("8", "10", "12", "14", "17", "1d2+2")


@pytest.mark.parametrize(
    ("item", "summary"),
    [
        ("axe", "1d6,"),
        ("sword", "1d8,"),
        ("polearm", "1d10,"),
        ("automatic-pistol", "1d4 or burst 1d12,"),
        ("sonic-disruptor", "2d10, 1d10, 1d6 or 1d4 by range,"),
        ("fragmentation-grenade", "3d10,"),
        ("laser-pistol", "1d4 to 4d10 by SEU,"),
        ("rocket-launcher", "5d10,"),
        ("albedo-suit", "AC 2 better against laser"),
    ],
)
def test_the_shop_and_reference_use_this_games_numbers(bx, item, summary):
    assert bx.item_summary(bx.items[item]).startswith(summary)
    found = next(one for one in bx.reference() if one.id == item)
    assert (summary.rstrip(","), "default") in [(fact.text, fact.mark) for fact in found.facts]


def test_no_description_speaks_of_the_percentile_games_scores(bx):
    words = {word.strip(".,") for one in bx.reference() for word in one.about.split()}
    assert not words & {"STA", "RS", "LOG", "PER", "LDR", "Stamina", "+10", "+20"}


def test_a_score_past_the_table_takes_its_last_row(bx, paper, numbers):
    boosted = act(bx, paper(STR=17), SetEffect(name="Exoskeleton", effect=Effect(ability="STR", amount=5)))
    assert numbers(boosted)["melee_adjustment"] == 3


def test_paper_defaults(bx, paper, numbers):
    shown = numbers(paper())
    assert sheet_of(bx, paper()).subtitle == "Human · Military · Neutrality"
    assert (shown["WIS"], shown["hit_points"], shown["credits"], shown["level"]) == (10, 4, 275, 1)


def test_paper_is_shown_as_given(bx, paper, numbers):
    made = paper({"medical": 3}, hp=2, CON=18, credits=0, xp=40, languages="Human", **{"class": "yaz"})
    shown = numbers(made)
    assert (shown["hit_points"], shown["credits"], shown["xp"], shown["battle-rage"]) == (2, 0, 40, 5)
    assert "Yazirian, Neutral, Human" in rows(bx, made)["Languages"][0]


@pytest.mark.parametrize(
    "values",
    [
        {"STR": 19},
        {"hp": 0},
        {"race": "sathar"},
        {"prime": "WIS"},
        {"race": "vrusk", "prime": "STR"},
    ],
)
def test_impossible_paper_is_refused(paper, values):
    with pytest.raises(RuleError):
        paper(**values)
