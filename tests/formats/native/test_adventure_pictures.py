from base64 import b64encode, encodebytes
from pathlib import Path
from textwrap import indent

import pytest

from farstar.errors import FileError
from farstar.formats.native.adventures import ADVENTURE
from tests.web.support import picture

SAMPLE = Path(__file__).parents[2] / "samples" / "adventure-v1-countdowns.yaml"
PLAIN = SAMPLE.read_text(encoding="utf-8").partition("pictures:")[0]
LAST_LINE = PLAIN.count("\n") + 2
DATA = picture((60, 40))
TEXT = b64encode(DATA).decode()


def test_pictures_are_written_last_and_come_back():
    adventure = ADVENTURE.load(SAMPLE).with_picture("camp", TEXT).with_picture("captain", TEXT)
    written = ADVENTURE.dumps(adventure)
    text, _, pictures = written.decode().partition("\npictures:\n")
    assert max(map(len, text.splitlines())) <= 100
    assert pictures.count(TEXT) == 2
    assert ADVENTURE.loads(written) == adventure
    assert list(adventure.pictures) == ["camp", "code", "captain"]
    assert "pictures" in ADVENTURE.schema()["properties"]


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace("look: Singed.", f"picture: {TEXT}"),
        f"{PLAIN}pictures:\n  captain: data:image/png;base64,{TEXT}\n",
        f"{PLAIN}pictures:\n  captain: |\n{indent(encodebytes(DATA).decode(), '    ')}",
    ],
    ids=["in its part", "data address", "broken into lines"],
)
def test_other_ways_to_write_one(text):
    assert ADVENTURE.loads(text.encode()).pictures == {"captain": TEXT}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"gone: {TEXT}", "no setting, clue or cast member has the id 'gone'"),
        (f"reactor: {TEXT}", "no setting, clue or cast member has the id 'reactor'"),
        ("camp: camp.jpg", "not a whole picture in base64"),
        (f"camp: {TEXT[:-1]}", "not a whole picture in base64"),
        (f"camp: {TEXT[:80]}", "“The camp” cannot be used. The picture is damaged"),
        (f"camp: {b64encode(b'<svg></svg>').decode()}", "not a JPEG or PNG"),
        (f"camp: {'A' * 1_000_004}", "at most 1000000"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_picture_is_refused_with_its_line(line, message):
    with pytest.raises(FileError, match=f"line {LAST_LINE}: .*{message}"):
        ADVENTURE.loads(f"{PLAIN}pictures:\n  {line}\n".encode())


def test_one_in_its_part_is_checked_too():
    with pytest.raises(FileError, match="line 45: the picture of “The captain” cannot be used"):
        ADVENTURE.loads(PLAIN.replace("look: Singed.", "picture: AAAA").encode())
