import pytest

from farstar.dice import TypedRoller
from farstar.errors import RuleError
from farstar.rules.checks import find_check
from farstar.rules.sheet.reading import check_for


@pytest.mark.parametrize(
    ("what", "settings", "target", "chance"),
    [
        ("strength", {}, 13, 13 / 20),
        ("STR", {"modifier": 4}, 17, 17 / 20),
        ("STR", {"modifier": 10}, 23, 19 / 20),
        ("STR", {"modifier": -15}, -2, 1 / 20),
        ("poison", {}, 12, 9 / 20),
        ("save breath", {"modifier": 2}, 13, 8 / 20),
        ("doors", {}, 3, 3 / 6),
        ("listen", {}, 1, 1 / 6),
        ("secret doors", {}, 1, 1 / 6),
        ("reaction", {}, 7, 21 / 36),
        ("morale", {}, 10, 33 / 36),
        ("bow", {"against": 5}, 14, 7 / 20),
        ("bow", {"against": 5, "when": ["short"]}, 13, 8 / 20),
        ("bow", {"against": -3}, 20, 1 / 20),
        ("bow", {"against": 9, "modifier": 12}, 2, 19 / 20),
        ("unarmed", {"against": 9, "when": ["rage"]}, 5, 16 / 20),
        ("bow", {"against": 9, "when": ["bright light"]}, 13, 8 / 20),
        ("diagnosis", {}, 70, 0.7),
        ("battle rage", {}, 5, 0.05),
    ],
)
def test_targets_and_chances(bx, paper, what, settings, target, chance):
    archer = paper({"projectile": 2, "medical": 1}, ["bow"], race="yazirian", STR=13, DEX=5, CHA=18)
    check = check_for(bx, archer, what, **settings)
    assert (check.target.value, check.chance) == (target, pytest.approx(chance))


def test_an_attack_is_held_only_after_the_targets_armor_counts(bx, paper):
    assert check_for(bx, paper(STR=3), "punch", against=9).target.value == 13


@pytest.mark.parametrize(("charisma", "adjustment"), [(3, -2), (10, 0), (18, 2)])
def test_reactions_read_the_adjusted_total(bx, paper, charisma, adjustment):
    bands = [(2, "attacks", "refuses, and"), (5, "hostile", "refuses"), (8, "unsure", "undecided")]
    bands += [(11, "willing", "accepts"), (14, "friendly", "accepts, with")]
    for rolled in range(2, 13):
        _, *words = next(band for band in bands if rolled + adjustment <= band[0])
        for what, word in zip(("reaction", "hiring"), words, strict=True):
            check = check_for(bx, paper(CHA=charisma), what)
            assert check.roll(TypedRoller([rolled // 2, rolled - rolled // 2])).outcome.startswith(word)


def test_every_name_and_alias_finds_its_own_check(bx, paper):
    everything = paper({skill.id: 1 for skill in bx.skills}, bx.book.frontier.weapons, race="yazirian")
    checks = bx.checks(everything)
    assert len({check.id for check in checks}) == len(checks)
    # Three skills can each repair, and "unarmed" is the bare-handed attack that Martial Arts gives.
    shared = {"repair", "unarmed"}
    for check in (check for check in checks if not check.barred):
        for name in {check.id, check.name, *check.aliases} - shared:
            assert find_check(name, checks).id == check.id


@pytest.mark.parametrize(("what", "reason"), [("diagnosis", "Medical"), ("battle rage", "Human does not")])
def test_a_check_the_character_cannot_make_is_refused(bx, paper, what, reason):
    with pytest.raises(RuleError, match=reason):
        check_for(bx, paper(), what)
