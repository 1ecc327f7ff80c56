"""Farstar still does what it did when these were recorded.

They show that nothing changed, and not that anything is right: the rules' own tests do that. After a change
that is meant, run `make recordings` and read the difference.
"""

import os
from pathlib import Path

import pytest

from tests.recordings import commands, fights
from tests.web.server import Server

HERE = Path(__file__).parent
SYSTEMS = {"frontier": "d30", "frontier-bx": "frontier", "d30": "frontier-bx"}


def assert_as_recorded(name, text):
    file = HERE / "recorded" / f"{name}.txt"
    if os.environ.get("FARSTAR_RECORD"):
        file.write_text(text, encoding="utf-8")
    for now, recorded in zip(text.splitlines(), file.read_text("utf-8").splitlines(), strict=True):
        assert now == recorded


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))])
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_seeded_fight(system, seed):
    assert_as_recorded(f"fight-{system}-{seed}", fights.fight(system, seed))


def test_the_general_commands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert_as_recorded("commands", commands.printed(commands.GENERAL, samples=HERE.parent / "samples"))


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_commands_of_a_system(system, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printed = commands.printed(commands.FOR_EACH_SYSTEM, system=system, other=SYSTEMS[system])
    assert_as_recorded(f"commands-{system}", printed)


def test_the_api(tmp_path):
    with Server(tmp_path) as server:
        assert_as_recorded("api", commands.api(server.client().get("/api/openapi.json").json()))
