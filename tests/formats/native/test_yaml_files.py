from contextlib import suppress
from pathlib import Path
from typing import Any

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ruamel.yaml import YAML

from farstar.errors import FileError
from farstar.formats.native.yaml_files import YamlFormat, decode
from farstar.rules.records import Model


class Note(Model):
    name: str
    count: int = 0
    tags: tuple[str, ...] = ()
    more: Any = None


NOTE = YamlFormat("note", 1, Note, 1024 * 1024)
TOP = "format: farstar-note\nversion: 1\n"
BOMB = "more:\n- &a0 [x, x]\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30))
WORDS = st.sampled_from(
    ["00", "no", "1e-05", "a: b", "- ", "#", "é", " ", "\n", "word " * 20, "x" * 120, "'", "---"]
)
TEXT = st.text() | st.lists(WORDS).map("".join)


@given(TEXT, st.lists(TEXT, max_size=3), st.floats(allow_nan=False, allow_infinity=False))
def test_what_is_written_reads_back_here_and_elsewhere(name, tags, number):
    note = Note(name=name, tags=tags, more=number)
    assert NOTE.loads(NOTE.dumps(note)) == note
    assert YAML(typ="safe").load(NOTE.dumps(note))["name"] == name


def test_a_long_line_with_an_escape_gains_no_space():
    note = Note(name="word " * 8 + "x" * 60 + "\tend")
    assert NOTE.loads(NOTE.dumps(note)) == note


def test_defaults_are_left_out_and_lines_are_a_block():
    assert NOTE.dumps(Note(name="one\ntwo")).decode() == TOP + "name: |-\n  one\n  two\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_usual_encoding_and_numbers_meant_as_text(encoding):
    note = NOTE.loads(f"{TOP}name: Café – noir\ntags: [1.50, 007]".encode(encoding))
    assert (note.name, note.tags) == ("Café – noir", ("1.50", "007"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: a\ncount: many", "line 4: count"),
        ("name: a\ntags:\n- b\n- [c]", "line 6: tags > 1"),
        ("name: a\ncolour:\n  red", "line 4: colour"),
        ("name: a\nname: b", "line 4: the key 'name' appears twice"),
        ("name: a: b", "line 3: mapping values"),
        ("name: a\nmore: \x07", "line 4: control"),
        ("more: &a [*a]", "line 3: this alias"),
        ("more: " + "[" * 100_000, "line 3: this is nested"),
        (BOMB, "aliases repeat"),
        ("#" * 1024 * 1024, "limit of 1 MB"),
    ],
    ids=range(10),
)
def test_errors_name_the_line_or_the_limit(text, message):
    with pytest.raises(FileError, match=message):
        NOTE.loads((TOP + text).encode())


def test_a_newer_file_asks_for_an_update():
    with pytest.raises(FileError, match="newer Farstar"):
        NOTE.loads(b"format: farstar-note\nversion: 2")


def test_the_schema_requires_the_stamp():
    assert NOTE.schema()["required"] == ["format", "version", "name"]


@given(st.text(alphabet="name:-[]{}&*!|>'\"\n ,?1<%"))
def test_any_text_gives_a_result_or_a_clear_error(text):
    with suppress(FileError):
        assert isinstance(NOTE.loads((TOP + text).encode()), Note)


def test_valid_utf_8_is_never_taken_for_another_encoding():
    text = (Path(__file__).parents[2] / "samples" / "adventure-v1.yaml").read_text("utf-8") + "# 烂就犊伎"
    assert decode(text.encode(), "The file") == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{TOP}tags:\n\t- a\n", "line 4: it is indented with a tab"),
        (TOP.replace(" ", "\xa0", 1), "line 1: it has a no-break space"),
        (f"```yaml\n{TOP}```\n", "line 1: the ``` marks"),
    ],
)
def test_a_fault_that_is_hard_to_see_is_named(text, cause):
    with pytest.raises(FileError, match=cause):
        NOTE.loads(text.encode())
