"""Whatever is typed into a text field comes out as those same characters, and does nothing."""

import csv
import json
import re
import unicodedata
from io import StringIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader
from ruamel.yaml import YAML

from farstar import characters
from farstar.characters import actions
from tests.support import farstar

SAMPLES = Path(__file__).parent / "samples"
# Short, as a map's key cuts long names. They cover HTML, XML, rich, Markdown, typst, templates and spreadsheets.
TRICKS = {
    "markup": '<i>q</i> &lt;]]>" [/b][red]',
    "templates": ":smile: {0} %s {{q}} {%w%} $e",
    "markdown": "# *q* _w_ `e` [r](t) ![y](u) a|b ~~o~~",
    "typst": '=2+3 #panic("q") $x$ @r <l> \\ // /* ]',
}
ESCAPES = ["\x1b]0;title\x07\x1b[2J", "\x9b31m"]
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
DETAILS = {"notes", "age", "gender", "look", "background"}
ADVENTURE_TEXTS = {
    "": "title briefing before goal obstacles outline",
    "settings": "name purpose when learned look inhabitants features",
    "events": "name read_aloud elements reactions",
    "clues": "name text",
    "random_events": "name text",
    "cast": "name purpose motive look reaction",
    "special_rules": "name text",
}


class Writer:
    """Numbers each text, so that a test can tell which fields came out, and that each came out whole."""

    def __init__(self, trick):
        self.trick, self.texts = trick, {}

    def __call__(self, field):
        assert field not in self.texts
        self.texts[field] = f"{self.trick} zq{len(self.texts)}z"
        return self.texts[field]

    def shown(self, output):
        """The fields that the output holds. A number without all of its text before it fails."""
        seen, found = squeezed(output), set()
        for field, text in self.texts.items():
            assert seen.count(text.split()[-1]) == seen.count(squeezed(text)), field
            found |= {field} if squeezed(text) in seen else set()
        return found


def squeezed(text):
    """Layout may wrap lines, add hyphens and change case."""
    return re.sub(r"[\s\xad-]", "", unicodedata.normalize("NFKC", text)).lower()


@pytest.fixture(params=TRICKS)
def write(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "1000")
    return Writer(TRICKS[request.param])


def said(*arguments):
    run = farstar(*arguments)
    assert run.code in (0, 1), run.err
    assert not CONTROL.search(run.out + run.err)
    return run.out


def in_pdf(path):
    return " ".join(page.extract_text() for page in PdfReader(path).pages)


def in_markdown(path):
    """What a reader sees. Text taken for markup would lose characters on the way."""
    blocks = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(Path(path).read_text("utf-8"))
    inline = (token for block in blocks for token in block.children or ())
    return " ".join(token.content for token in inline if token.type == "text")


def in_svg(path):
    texts = ElementTree.parse(path).iterfind(".//{http://www.w3.org/2000/svg}text")
    return " ".join(words for text in texts for words in text.itertext())


def in_csv(path):
    return in_csv_text(Path(path).read_text("utf-8"))


def in_csv_text(text):
    rows = csv.reader(StringIO(text.removeprefix("\ufeff")))
    cells = [cell for row in rows for cell in row]
    assert [cell for cell in cells if re.match(r"\s*[=+@-]", cell) and not re.fullmatch(r"-\d+", cell)] == []
    return " ".join(cells)


def saved(name, content):
    """JSON, which is YAML too."""
    Path(name).write_text(json.dumps(content), encoding="utf-8")
    return name


def sample(name):
    return YAML(typ="safe").load(SAMPLES / name)


def character(write):
    details = {key: write(key) for key in ("race", "class", "age", "gender", "look", "background")}
    ada = characters.enter("d30", write("name"), details, skills={write("skill"): 40})
    for action in (
        actions.Gain(item="it", own=actions.OwnItem(name=write("item"), damage="1d6")),
        actions.SetEffect(name=write("effect"), effect=actions.Effect(ability="STR", amount=-2)),
        actions.Describe(detail="notes", text=f"First line\n{write('notes')}"),
        actions.Wound(points=1, reason=write("reason")),
    ):
        ada = characters.act(ada, action)
    characters.save(ada, "ada.json")
    return "ada.json"


def opponent(write):
    foe = sample("opponent-v1.json") | {"name": write("foe"), "about": write("foe about")}
    foe["attacks"][0]["name"] = write("attack")
    foe["traits"] = [{"effect": "note", "about": write("trait")}]
    return foe


def table(write):
    return {"name": write("table"), "about": write("table about"), "rows": [{"text": write("row")}]}


def chart(write):
    keys = [{"label": "1", "name": write("key"), "at": [1, 1], "note": write("key note")}]
    return {"kind": "interior", "name": write("map"), "cells": "\n".join(["." * 40] * 9), "keys": keys}


def adventure(write):
    story = sample("adventure-v1.yaml")
    for group, fields in ADVENTURE_TEXTS.items():
        (story[group][0] if group else story).update({key: write(f"{group} {key}") for key in fields.split()})
    story["events"][0]["checks"][0] |= {key: write(key) for key in ("why", "success", "failure")}
    story["awards"]["terms"] = write("terms")
    story["cast"][0]["statistics"] = {
        k: v for k, v in opponent(write).items() if k not in ("format", "version")
    }
    desk = {key: write(f"thing {key}") for key in ("name", "look", "reveals")}
    desk |= {
        "files": [{"name": write("file"), "text": write("file text")}],
        "programs": [{"name": write("program")}],
    }
    guard = {"name": write("robot"), "mission": write("mission"), "functions": [write("function")]}
    story["things"] = [
        {"id": "desk", "kind": "computer", "setting": "gate", **desk},
        {"id": "sentry", "kind": "robot", "setting": "gate", **guard},
    ]
    texts = {key: write(f"room {key}") for key in ("name", "read_aloud", "notes")}
    story["rooms"] = [{"id": "den", "setting": "gate", "key": "7", **texts}]
    story["tables"].append(table(write))
    story["maps"]["hall"] = chart(write)
    return story | {"themes": [write("theme")], "loose_ends": [write("loose end")]}


def test_a_character(write):
    file = character(write)
    on_the_sheet = set(write.texts) - {"reason"}
    if write.trick == TRICKS["markdown"]:
        # Notes and other details are meant to be Markdown, as tests/formats/printing/test_notes.py has it.
        write.texts = {key: text for key, text in write.texts.items() if key not in DETAILS}
        on_the_sheet -= DETAILS
    for name, read in (("out.pdf", in_pdf), ("out.md", in_markdown), ("out.csv", in_csv)):
        said("character", "export", file, "-o", name)
        assert write.shown(read(name)) >= on_the_sheet - ({"effect"} if read is in_csv else set()), name
    # Columns side by side interleave their lines, so here the words are counted.
    sheet = said("character", "show", file)
    assert all(write.texts[field].split()[-1] in sheet for field in on_the_sheet)
    numbers = [text.split()[-1] for text in write.texts.values()]
    assert all(sheet.count(word) >= sum(sheet.count(one) for one in numbers) for word in write.trick.split())
    assert "reason" in write.shown(said("character", "history", file))
    assert "skill" in write.shown(said("check", file))
    assert {"name", "skill"} <= write.shown(said("check", file, write.texts["skill"]))
    assert {"name", "skill", "item"} <= write.shown(
        said("character", "convert", file, "--to", "frontier", "-o", "b.json")
    )


def test_an_opponent(write):
    file = saved("foe.json", opponent(write))
    assert write.shown(said("opponent", "show", file)) == set(write.texts)
    party = SAMPLES / "character-v1-frontier.json"
    assert "foe" in write.shown(
        said("forecast", "--party", party, "--foes", file, "--fights", 20, "--seed", 1)
    )


def test_a_table(write):
    file = saved("t.yaml", {"format": "farstar-tables", "version": 1, "tables": [table(write)]})
    assert "row" in write.shown(said("table", "roll", file))
    said("table", "export", file, "-o", "out.csv")
    assert write.shown(in_csv("out.csv")) >= {"table", "row"}


def test_a_map(write):
    file = saved("map.yaml", {"format": "farstar-map", "version": 1, "map": chart(write)})
    said("map", "export", file, "-o", "out.svg")
    assert write.shown(in_svg("out.svg")) >= {"map", "key"}


def test_an_adventure(write):
    file = saved("story.yaml", adventure(write))
    for name, read in (("out.pdf", in_pdf), ("out.md", in_markdown)):
        said("adventure", "export", file, "-o", name)
        assert set(write.texts) - write.shown(read(name)) <= {"foe", "foe about"}, name
    said("adventure", "export", file, "-o", "out.svg")
    assert write.shown(in_svg("out.svg")) >= {"settings name", "events name", "clues name"}
    assert write.shown(said("adventure", "review", file))


def test_a_design(write):
    order = ("build", "robot", "--model", "combat", "--level", 4, "--name", write("name"))
    assert write.shown(said(*order, "--mission", write("mission"), "-o", "out.pdf")) == set(write.texts)
    assert write.shown(in_pdf("out.pdf")) == set(write.texts)


def places(content, trail=()):
    """The way to every text in a file, keys included."""
    if isinstance(content, str):
        yield trail, False
    for key, inner in (
        content.items()
        if isinstance(content, dict)
        else enumerate(content)
        if isinstance(content, list)
        else ()
    ):
        if isinstance(key, str):
            yield (*trail, key), True
        yield from places(inner, (*trail, key))


def spoiled(content, trail, in_key, escape):
    copy = parent = json.loads(json.dumps(content))
    for step in trail[:-1]:
        parent = parent[step]
    if in_key:
        parent[trail[-1] + escape] = parent.pop(trail[-1])
    else:
        parent[trail[-1]] += escape
    return copy


@pytest.mark.parametrize("kind", ["character", "opponent", "table", "map", "adventure"])
def test_no_terminal_escape_gets_out_of_any_part_of_a_file(kind, tmp_path, monkeypatch):
    """Each file is refused, and the refusal does not repeat the escape."""
    monkeypatch.chdir(tmp_path)
    write, stamp = Writer("plain"), {"format": f"farstar-{kind}{'s' * (kind == 'table')}", "version": 1}
    command, content = {
        "character": lambda: ("character show in.json", json.loads(Path(character(write)).read_bytes())),
        "opponent": lambda: ("opponent show in.json", opponent(write)),
        "table": lambda: ("table roll in.yaml", stamp | {"tables": [table(write)]}),
        "map": lambda: ("map export in.yaml -o out.svg --force", stamp | {"map": chart(write)}),
        "adventure": lambda: ("adventure review in.yaml", adventure(write)),
    }[kind]()
    if kind == "character":
        content["history"] = content["history"][1:2]
    saved(command.split()[2], content)
    said(*command.split())
    for number, (trail, in_key) in enumerate(places(content)):
        saved(command.split()[2], spoiled(content, trail, in_key, ESCAPES[number // 2 % 2]))
        run = farstar(*command.split())
        assert (run.code, CONTROL.findall(run.out + run.err)) == (2, []), (trail, in_key, run.err)


@pytest.mark.parametrize("escape", ESCAPES)
def test_no_terminal_escape_gets_out_of_a_pasted_table(escape, tmp_path):
    (file := tmp_path / "pasted.txt").write_text(
        f"Odd{escape} things\n1-3 A{escape}\n4-6 B{escape}\n", "utf-8"
    )
    run = farstar("table", "roll", file)
    assert run.out or run.err
    assert not CONTROL.search(run.out + run.err)


def test_a_pasted_module(write):
    text = f"1. Hall\nRead aloud: {write('aloud')}\n\n2. Den {ESCAPES[0]}\nA {ESCAPES[1]}rat (STA 5; ATT 5; DM 1).\n"
    Path("module.txt").write_text(text, encoding="utf-8")
    assert not CONTROL.search(said("adventure", "paste", "module.txt", "-o", "story.yaml"))
    said("adventure", "export", "story.yaml", "-o", "out.pdf")
    assert write.shown(in_pdf("out.pdf")) == {"aloud"}


def test_a_star_map_from_a_pack(write):
    stars = [{"id": key, "name": write(key)} for key in ("near", "far")]
    worlds = [{"id": f"on-{one['id']}", "name": write(f"on {one['id']}"), "star": one["id"]} for one in stars]
    added = {
        "stars": stars,
        "worlds": worlds,
        "routes": [{"id": "way", "ends": ["near", "far"], "light_years": 2}],
    }
    pack = saved(
        "rim.yaml",
        {"format": "farstar-pack", "version": 1, "name": "Rim", "system": "frontier", "add": added},
    )
    assert write.shown(said("route", "on-near", "on-far", "--pack", pack)) == set(write.texts)


def test_a_new_name_for_a_part(write):
    file = saved("story.yaml", sample("adventure-v1.yaml"))
    assert write.shown(said("adventure", "rename", file, "gate", write("name"))) == {"name"}
    said("adventure", "export", file, "-o", "out.md")
    assert write.shown(in_markdown("out.md")) == {"name"}
