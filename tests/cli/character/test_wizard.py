"""The wizard, driven through a real terminal."""

import os
import sys

import pytest

from farstar import characters

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
DOWN, UP, ENTER = "\x1b[B", "\x1b[A", "\r"


def drive(folder, script, *arguments):
    command = ["-m", "farstar", "character", "new", "-o", "hero.json", *arguments]
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    terminal = pexpect.spawn(
        sys.executable, command, cwd=folder, env=environment, dimensions=(50, 110), encoding="utf-8"
    )
    for seen, keys in script:
        terminal.expect_exact(seen)
        terminal.send(keys)
    terminal.expect(pexpect.EOF)
    terminal.close()
    return terminal.exitstatus


@pytest.mark.slow
def test_real_dice_going_back_leaving_and_carrying_on(tmp_path):
    first_sitting = [
        ("Which game", ENTER),
        ("Roll for me", DOWN + ENTER),
        ("Strength and Stamina: roll", "53" + ENTER),
        ("Reaction Speed: roll", "00" + ENTER),
        ("Logic: roll", "1" + ENTER),
        ("Leadership: roll", "60" + ENTER),
        ("Choose a race", ENTER),
        ("Keep these", UP + ENTER),
        ("Choose a race", DOWN * 2 + ENTER),
        ("Keep these", "\x03"),
    ]
    assert drive(tmp_path, first_sitting) == 130
    second_sitting = [
        ("Carry on with your unfinished", ENTER),
        ("Keep these", ENTER),
        ("Choose a career", ENTER),
        ("Roll for me", ENTER),
        ("Pick a kit", ENTER),
        ("Put something back", ENTER),
        ("Enter for", "Kix" + ENTER),
    ]
    assert drive(tmp_path, second_sitting, "--pdf", "--choose", "skills=gyrojet,demolitions") == 0
    hero = characters.load(tmp_path / "hero.json")
    assert [hero.scores[ability] for ability in ("STR", "DEX", "INT", "PER")] == [40, 75, 30, 50]
    assert (
        hero.name,
        hero.choices["race"],
        "gyrojet-pistol" in hero.gear or "gyrojet-rifle" in hero.gear,
    ) == ("Kix", "vrusk", True)
    assert characters.audit(hero) == []
    assert sorted(path.name for path in tmp_path.iterdir()) == ["hero.json", "hero.pdf"]


GIVEN = (
    "--system",
    "frontier",
    "--race",
    "vrusk",
    "--name",
    "Kix",
    "--choose",
    "shift=",
    "--choose",
    "psa=military",
)


@pytest.mark.slow
def test_carrying_on_does_not_throw_the_same_dice_again(tmp_path):
    command = (*GIVEN, "--dice", "10,20,30,40,77")
    assert drive(tmp_path, [("(1 of 2)", "\x03")], *command) == 130
    script = [
        ("Carry on with", ENTER),
        ("(1 of 2)", ENTER),
        ("(2 of 2)", ENTER),
        ("Pick a kit", UP * 2 + ENTER),
    ]
    assert drive(tmp_path, script, *command) == 0
    assert characters.load(tmp_path / "hero.json").count("credits") == 250 + 77


def test_the_shop_searches_and_refuses_what_is_too_dear(tmp_path):
    script = [
        ("Roll for me", ENTER),
        ("Pick a kit", DOWN + ENTER),
        ("Search by name", ENTER),
        ("Search for", "rifle laser" + ENTER),
        ("too dear", ENTER),
        ("800 Cr, ", ""),
        ("Pick a kit", ENTER),
        ("Search by name", "\x1b"),
        ("Pick a kit", ENTER),
        ("Search by name", ENTER),
        ("Search for", "club" + ENTER),
        ("Buy, with", ENTER),
        ("how many", "2" + ENTER),
        ("Put something back", DOWN * 2 + ENTER),
    ]
    assert drive(tmp_path, script, *GIVEN, "--choose", "skills=melee,thrown", "--dice", "1,2,3,4") == 0
    assert characters.load(tmp_path / "hero.json").gear == {"club": 2}


def test_an_exchange_and_going_back_one_line(tmp_path):
    script = [
        ("Keep these scores", DOWN + ENTER),
        ("Swap INT and IE", ENTER),
        ("Take back", ENTER),
        ("Skill 1", "Law" + ENTER),
        ("Skill 2", "<" + ENTER),
        ("Skill 1", "s" + ENTER),
        *((blank, ENTER) for blank in ("Skill 2", "Skill 3", "Skill 4", "Skill 5", "Skill 6")),
        *((blank, ENTER) for blank in ("Class (", "Age (", "Gender (", "Look (", "Background (")),
    ]
    dice = ",".join("1" * 3 + "2" * 31)
    given = ("--race", "Elf", "--name", "Fen", "--choose", "category=TS", "--choose", "shop=", "--dice", dice)
    assert drive(tmp_path, script, "--system", "d30", *given) == 0
    hero = characters.load(tmp_path / "hero.json")
    assert (hero.scores["INT"], hero.scores["IE"], list(hero.skills)) == (6, 3, ["Laws"])
    assert hero.details == {"race": "Elf"}
