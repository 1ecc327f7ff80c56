"""Narrow terminals, old encodings, unquoted names and files edited by hand."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from farstar import characters
from tests.support import farstar


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def make(system):
    characters.save(characters.quick(system, choose={"race": "human", "name": "Žofie"}, seed=3), "hero.json")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_sheet_can_be_piped_in_a_narrow_encoding(encoding):
    make("d30")
    command = [sys.executable, "-m", "farstar", "character", "show", "hero.json"]
    run = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": encoding})
    assert run.returncode == 0, run.stderr
    assert b"LSP ####" in run.stdout and b"30%*" in run.stdout


def test_ten_attributes_fit_sixty_columns(monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    make("d30")
    sheet = farstar("character", "show", "hero.json").out
    assert "RUN" in sheet and "…" not in sheet


def test_the_level_is_named_once():
    sheet = characters.sheet(characters.quick("d30", seed=1))
    assert ("Level", "1") in sheet.identity and sheet.subtitle.endswith("· level 1")


def test_names_of_several_words_need_no_quotes():
    make("frontier")
    assert farstar("character", "gain", "hero.json", "laser", "pistol", "-n", 2).code == 0
    assert characters.load("hero.json").gear["laser-pistol"] == 2
    speed = characters.load("hero.json").scores["RS"]
    assert farstar("check", "hero.json", "reaction", "speed", "--json").json["target"] == speed


@pytest.mark.parametrize(
    ("system", "edit", "named"),
    [
        ("frontier", {"choices": {"race": ""}}, "''"),
        ("frontier-bx", {"choices": {"prime": ""}}, "''"),
        ("d30", {"choices": {"category": ""}}, "''"),
        ("frontier", {"scores": {"STR": "strong"}}, "scores > STR: must be a whole number"),
    ],
)
def test_a_slip_in_the_file_is_named(system, edit, named):
    make(system)
    file = Path("hero.json")
    fields = json.loads(file.read_bytes())
    for part, values in edit.items():
        fields[part] |= values
    file.write_text(json.dumps(fields))
    run = farstar("character", "show", file)
    assert run.code == 2 and named in run.err


def test_a_lookup_points_to_the_other_systems():
    assert "--system frontier-bx" in farstar("rules", "options").out


def test_version():
    assert farstar("--version").out.startswith("farstar 0.")
