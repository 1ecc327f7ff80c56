from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from farstar.formats.native.adventures import ADVENTURE
from farstar.formats.native.bundled import bundled
from tests.support import farstar
from tests.web.support import picture

SAMPLE = Path(__file__).parents[2] / "samples" / "adventure-v1.yaml"
TEXT = SAMPLE.read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def edited(old, new):
    assert old in TEXT
    Path("a.yaml").write_text(TEXT.replace(old, new, 1), encoding="utf-8")
    return "a.yaml"


def test_a_version_1_file_opens_and_survives_saving():
    adventure = ADVENTURE.load(SAMPLE)
    assert (adventure.title, adventure.awards.pay, adventure.events[0].checks[0].against) == (
        "The Salt Mine",
        1200,
        2,
    )
    assert ADVENTURE.loads(ADVENTURE.dumps(adventure)) == adventure


def test_review_exits_1_on_errors_only():
    sound = farstar("adventure", "review", SAMPLE)
    assert (sound.code, sound.out.splitlines()[0]) == (0, "The Salt Mine is ready to play.")
    warned = farstar("adventure", "review", edited("  purpose: To find a way in.\n", ""), "--json")
    assert (warned.code, [one["level"] for one in warned.json["findings"]]) == (0, ["warning"])
    broken = farstar("adventure", "review", edited("[goal]", "[gaol]"), "--json")
    assert (broken.code, broken.json["playable"]) == (1, False)
    assert "gaol" in broken.json["findings"][0]["message"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("kind: puzzle", "kind: riddle", "'obstacle'"),
        ("purpose: To find a way in.", "porpoise: To find a way in.", "does not know this key"),
        ("- id: office", "- id: the office", "'the office' is not an id"),
        ("- id: office", "- id: gate", "'gate' is used twice"),
        ("- id: note", "- id: goal", "kept for the goal"),
        ("modifier: 10", "modifier: lots", "whole number"),
        ("chance: 30", "chance: 130", "at most 100"),
        ("title: The Salt Mine", "title: The: Mine", ""),
    ],
)
def test_a_slip_in_the_file_names_its_line(old, new, words):
    run = farstar("adventure", "review", edited(old, new))
    line = TEXT[: TEXT.index(old)].count("\n") + 1
    assert run.code == 2
    assert f"line {line}:" in run.err and words in run.err


def test_the_system_can_be_written_in_capitals():
    assert farstar("adventure", "review", edited("system: frontier", "system: FRONTIER")).code == 0


def test_one_lead_needs_no_brackets():
    assert ADVENTURE.load(edited("[goal]", "goal")) == ADVENTURE.load(SAMPLE)


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_the_skeleton_asks_only_for_what_is_blank(system):
    title = 'No: "$1" #2'
    assert farstar("adventure", "new", "--system", system, "--title", title, "-o", "a.yaml").code == 0
    report = farstar("adventure", "review", "a.yaml", "--json").json
    assert report["title"] == title
    assert {one["code"] for one in report["findings"]} == {"no-goal", "no-purpose"}


def test_the_example_comes_with_its_party_and_replaces_nothing():
    written = farstar("adventure", "new", "--example", "--json").json
    assert ADVENTURE.load(written["file"]) == bundled()[0]
    party = [word for file in written["party"] for word in ("--party", file)]
    findings = farstar("adventure", "review", written["file"], *party, "--json").json["findings"]
    assert {one["code"] for one in findings} == {"check", "fight", "evening", "evening-trouble"}
    assert all(0 < one["chance"] <= 1 for one in findings)
    again = farstar("adventure", "new", "--example", "-o", "other.yaml")
    assert again.code == 2 and "--force" in again.err
    assert not Path("other.yaml").exists()


@pytest.mark.parametrize(
    ("name", "start"), [("b.pdf", b"%PDF"), ("b.md", b"# The Salt Mine"), ("b.svg", b"<svg")]
)
def test_export_goes_by_the_extension(name, start):
    assert farstar("adventure", "export", SAMPLE, "-o", name, "--json").json == {"file": name}
    assert Path(name).read_bytes().startswith(start)


def test_export_refuses_other_extensions_and_its_own_file():
    Path("a.md").write_bytes(SAMPLE.read_bytes())
    assert "must end in" in farstar("adventure", "export", "a.md", "-o", "b.doc").err
    assert "own file" in farstar("adventure", "export", "a.md", "-o", "a.md").err


def test_the_schema_describes_the_file():
    schema = farstar("adventure", "schema").json
    assert schema["required"] == ["format", "version", "id", "system", "title"]
    setting = schema["$defs"]["Setting"]["properties"]
    assert setting["purpose"]["description"] and setting["id"]["pattern"]
    assert setting["leads_to"]["maxItems"] == 50


def test_a_picture_is_put_on_a_part_and_taken_off():
    file = edited("The Salt Mine", "Pictured")
    Path("gate.png").write_bytes(picture((3000, 1500)))
    assert farstar("adventure", "picture", file, "gate", "gate.png", "--json").json["pictures"] == ["gate"]
    assert Image.open(BytesIO(b64decode(ADVENTURE.load(file).parts["gate"].picture))).size == (1400, 700)
    for arguments, message in {
        ("gate",): "either a picture's file or --remove",
        ("gate", file): "is not a PNG, JPEG",
        ("gate", "missing.png"): "Cannot read missing.png",
        ("gat", "gate.png"): "Did you mean",
        ("office", "--remove"): "has no picture",
    }.items():
        refused = farstar("adventure", "picture", file, *arguments)
        assert (refused.code, message in refused.err) == (2, True)
    assert farstar("adventure", "picture", file, "gate", "--remove").code == 0
    assert ADVENTURE.load(file).pictures == {}
