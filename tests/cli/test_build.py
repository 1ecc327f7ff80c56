"""`farstar build`, and the machines in `farstar rules`."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from farstar.formats.native.things import THING, thing_in
from tests.support import farstar

SOLDIER = ("build", "robot", "--model", "Combat", "--level", 4)
ORACLE = ("build", "computer", "--program", "analysis=2", "--program", "Commerce=2")
ORACLE += ("--program", "information storage=1", "--name", "Oracle")


@pytest.mark.parametrize("options", [(), ("--system", "frontier-bx")])
def test_the_contract(options):
    robot, computer = farstar(*SOLDIER, "--json", *options).json, farstar(*ORACLE, "--json", *options).json
    assert (robot["price"], sum(term["amount"] for term in robot["terms"])) == (5000, 5000)
    assert (computer["price"], computer["function_points"], computer["level"]) == (10_000, 10, 1)


def test_a_robots_file_is_an_opponent_and_is_not_written_over(tmp_path):
    file = tmp_path / "rex.json"
    assert "5,000 Cr" in farstar(*SOLDIER, "--name", "Rex", "-o", file).out
    assert "70%" in farstar("opponent", "show", file).out
    assert thing_in(file.read_bytes(), "rex.json").statistics.name == "Rex"
    again = farstar(*SOLDIER, "-o", file)
    assert again.code == 2 and "--force" in again.err


def test_a_computer_is_saved_and_printed(tmp_path):
    for name in "oracle.json", "oracle.pdf":
        assert farstar(*ORACLE, "-o", tmp_path / name).code == 0
    frozen = THING.load(Path(__file__).parents[1] / "samples" / "thing-v1.json")
    programs = [("Analysis", 2), ("Commerce", 2), ("Information Storage", 1)]
    assert (frozen.name, [(one.name, one.level) for one in frozen.programs]) == ("Oracle", programs)
    assert THING.load(tmp_path / "oracle.json") == frozen
    assert "10,000 Cr" in PdfReader(tmp_path / "oracle.pdf").pages[0].extract_text()


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("robot", "--model", "warbot", "--level", 2), "of level 5 to 6"),
        (("robot", "--model", "wurbot", "--level", 5), "Warbot"),
        (("robot", "--model", "combat", "--level", 4, "--limbs", 11), "10"),
        (("robot", "--model", "combat", "--level", 4, "--system", "d30"), "no catalogue"),
        (("computer", "--program", "analysis=7"), "6"),
        (("computer", "--program", "analysis=0"), "from 1 to 6"),
        (("computer", "--program", "analysis=1", "--program", "Analysis=2"), "twice"),
        (("computer", "--program", "analysis=1", "--name", "a\x1b[2Jb"), "control"),
    ],
)
def test_a_refusal_says_why(arguments, reason):
    run = farstar("build", *arguments)
    assert run.code == 2 and reason in run.err and not run.out


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("skimmer", "8,000 Cr"),
        ("vehicle damage", "34+"),
        ("chase", "obstacle"),
        ("bypass security", "1d10 minutes"),
    ],
)
def test_the_reference_has_the_machines(words, found):
    assert found in farstar("rules", words).out
