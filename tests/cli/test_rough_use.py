"""Narrow terminals, old encodings, unquoted names files edited by hand, and nonsense for every command."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from typer.main import get_command

from farstar import characters
from farstar.cli import build
from tests.support import farstar
from tests.test_docs import command_names
from tests.test_text_stays_text import CONTROL, ESCAPES, SAMPLES
from tests.web.support import picture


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


FILES = {
    "hero.json": "character-v1-frontier.json",
    "foe.json": "opponent-v1.json",
    "pack.yaml": "pack-v1.yaml",
    "story.yaml": "adventure-v1.yaml",
    "tables.yaml": "tables-v1.yaml",
    "map.yaml": "map-v1.yaml",
    "module.txt": "modules/patient-heron.txt",
}
# A use of each command that works, in an order in which each finds what it needs.
USES = """
    roll 2d6
    odds 2d6
    character new --system frontier --quick -o out.json
    character enter --system frontier --name Ada -o out.json
    character convert hero.json --to d30 -o out.json
    character show hero.json
    character history hero.json
    character audit hero.json
    character export hero.json -o out.md
    character blank --system d30 -o out.pdf
    character pay hero.json 900
    character buy hero.json rope
    character gain hero.json Mask --own
    character edit hero.json Mask --weight 2
    character sell hero.json rope
    character stow hero.json Mask
    character lose hero.json Mask
    character wound hero.json 2
    character heal hero.json 1
    character spend psion.json psionic-points 1
    character effect hero.json Drug STR 5
    character describe hero.json look Tall
    character award hero.json 9
    character improve hero.json STR
    character override hero.json STR 50
    character correct hero.json race=vrusk
    character undo hero.json
    check hero.json STR
    contest hero.json STR hero.json DEX
    opponent list --system frontier
    opponent new --system frontier --role thug -o out.json
    opponent show foe.json
    opponent edit foe.json --name Rat
    forecast --party hero.json --foes foe.json --fights 5
    rules laser
    pack check pack.yaml
    pack example
    pack copy knife --system frontier -o out.yaml
    pack attach psion.json house.yaml
    pack remove psion.json House
    adventure new -o out.yaml
    adventure picture story.yaml gate photo.png
    adventure review story.yaml
    adventure export story.yaml -o out.md
    adventure schema
    adventure generate --system frontier --theme rescue --length short --seed 1 -o made.yaml
    adventure reroll made.yaml title
    adventure lock made.yaml title
    adventure paste module.txt -o out.yaml
    adventure rename story.yaml gate Porch
    table roll tables.yaml
    table show tables.yaml
    table import tables.yaml -o out.yaml
    table export tables.yaml -o out.csv
    map generate cave -o out.yaml
    map import photo.png --columns 4 -o out.yaml
    map export map.yaml -o out.svg
    route Gran-Quivera Volturnus
    build robot --model combat --level 2
    build computer --program analysis=1
"""
JUNK = [
    "",
    " ",
    "0",
    "-1",
    "9" * 30,
    "nan",
    "1e999",
    "é\u202e",
    "a" * 300,
    "²",
    "=",
    "a=b",
    "\udcff",
    "foe.json",
]


def uses():
    """Each command, the words that name it, and the rest of its line."""
    for line in USES.strip().splitlines():
        command, path, rest = get_command(build(line.split()[0])), [], line.split()
        while hasattr(command, "commands"):
            path.append(rest.pop(0))
            command = command.commands[path[-1]]
        yield command, path, rest


def test_every_command_has_a_use_here():
    used = {" ".join(("farstar", *path)) for _, path, _ in uses()}
    assert set(command_names(get_command(build()))) - used == {"farstar serve"}


def spoiled_lines(command, rest, odd):
    """The line with each of its values replaced in turn, and then with each option that it lacks."""
    for place, word in enumerate(rest):
        if not word.startswith("-"):
            yield [*rest[:place], odd(), *rest[place + 1 :]]
    for option in command.params:
        if option.param_type_name == "option" and not option.is_flag and not {*option.opts} & {*rest}:
            yield [*rest, option.opts[0], odd()]


def files_here():
    return {path: path.read_bytes() for path in Path().iterdir()}


def put_back(files):
    for path in files_here().keys() - files.keys():
        path.unlink()
    for path, data in files.items():
        path.write_bytes(data)


@pytest.mark.slow
def test_nonsense_gets_a_plain_refusal_that_changes_no_file_and_repeats_no_escape():
    for name, sample in FILES.items():
        shutil.copy(SAMPLES / sample, name)
    Path("photo.png").write_bytes(picture())
    Path("house.yaml").write_text("format: farstar-pack\nversion: 1\nname: House\nsystem: d30\n")
    characters.save(characters.enter("d30", "Ada", {"PSI": 20}), "psion.json")
    chooser, faults = Random(1), []

    def odd():
        return chooser.choice(chooser.choice([JUNK, JUNK, ESCAPES]))

    for command, path, rest in uses():
        before = files_here()
        for line in spoiled_lines(command, rest, odd):
            try:
                run = farstar(*path, *line)
            except Exception as error:
                faults.append((path, line, repr(error)))
            else:
                refused_badly = run.code == 2 and (not run.err or files_here() != before)
                if run.code not in (0, 1, 2) or refused_badly or CONTROL.search(run.out + run.err):
                    faults.append((path, line, run))
            put_back(before)
        honest = farstar(*path, *rest)
        assert honest.code in (0, 1), (path, honest.err)
        for written in Path().glob("out.*"):
            written.unlink()
    assert faults == []
