"""`farstar forecast`."""

import json

import pytest

from farstar.formats.native.characters import CHARACTER
from farstar.formats.native.opponents import OPPONENT
from tests.combat.table import hero, thug
from tests.support import farstar

PISTOL = {"automatic-pistol": 1, "pistol-bulletclip": 2}


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    CHARACTER.save(hero("[bold]Kara", PISTOL, {"projectile": 3}), tmp_path / "kara.json")
    CHARACTER.save(hero(system="d30"), tmp_path / "d30.json")
    OPPONENT.save(thug(PISTOL), tmp_path / "thug.json")


def run(*arguments):
    return farstar("forecast", "--party", "kara.json", "--fights", 300, "--seed", 1, *arguments)


def report(*arguments):
    return json.loads(run(*arguments, "--json").out)


def test_a_duel_with_another_character_is_exact():
    found = report("--foes", "kara.json")
    assert (found["exact"], found["fights"]) == (True, 300)
    assert found["win"] == pytest.approx(0.49, abs=0.01)


@pytest.mark.parametrize("words", ["thug.json:2", "2 thug.json", "2x thug.json", "thug.json x2"])
def test_a_count_is_the_same_as_repeating(words):
    assert report("--foes", words) == report("--foes", "thug.json", "--foes", "thug.json")


def test_a_known_opponent_and_the_distance():
    near, far = (report("--foes", "Quickdeath", "--distance", metres) for metres in (2, 1000))
    assert far["rounds"] > near["rounds"] + 4


def test_the_chart_shows_the_figures_and_keeps_names_as_text():
    arguments = "--foes", "thug.json:2", "--fair"
    found, out = report(*arguments), run(*arguments).out
    assert "[bold]Kara against 2 × Thug, 20 m apart" in out
    assert f"{found['win']:.1%} ±" in out
    assert f"A fair fight: {found['fair']['count']} × Thug" in out
    for words in ("█", "automatic pistol rounds", "Rounds:", "Tactics assumed", "Not modelled"):
        assert words in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--foes", "quickdeth"], "Quickdeath"),
        (["--foes", "lost.json"], "lost.json"),
        (["--foes", "thug.json:0"], "from 1 to 59"),
        (["--foes", "thug.json:999999999"], "from 1 to 59"),
        (["--foes", "d30.json"], "not a Star Frontiers character"),
        (["--foes", "thug.json", "--fights", 10**9], "1,000,000"),
        (["--foes", "thug.json", "--distance", -5], "distance"),
    ],
)
def test_bad_input(arguments, cause):
    refused = run(*arguments)
    assert (refused.code, refused.out) == (2, "")
    assert cause in refused.err
