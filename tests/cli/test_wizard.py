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
        ("(1 of 2)", DOWN * 2 + ENTER),
        ("(2 of 2)", ENTER),
        ("Roll for me", ENTER),
        ("Pick a kit", ENTER),
        ("Put something back", ENTER),
        ("Enter for", "Kix" + ENTER),
    ]
    assert drive(tmp_path, second_sitting, "--pdf") == 0
    hero = characters.load(tmp_path / "hero.json")
    assert [hero.scores[ability] for ability in ("STR", "DEX", "INT", "PER")] == [40, 75, 30, 50]
    assert (
        hero.name,
        hero.choices["race"],
        "gyrojet-pistol" in hero.gear or "gyrojet-rifle" in hero.gear,
    ) == ("Kix", "vrusk", True)
    assert characters.audit(hero) == []
    assert sorted(path.name for path in tmp_path.iterdir()) == ["hero.json", "hero.pdf"]
