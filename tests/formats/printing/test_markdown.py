from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from farstar.dice import SeededRoller
from farstar.formats.printing.sheet_markdown import sheet_markdown
from farstar.rules.creation.drafts import quick_character
from farstar.rules.sheet.model import Pool, Row, Section, Sheet
from farstar.rules.sheet.reading import sheet_of
from farstar.rules.values import Value
from farstar.systems import all_systems

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [
    *"\\`*_[]()<>|~&#!-+=:. \n",
    "1",
    "a",
    "    ",
    "\n\n",
    "<b>",
    "&amp;",
    "---",
    "1. ",
    "```",
    "3d6*10",
]


def read(sheet):
    """What a reader sees, block by block, and the kinds of markup around it."""
    blocks = PARSER.parse(sheet_markdown(sheet))
    inline = [block.children for block in blocks if block.children]
    texts = ["".join(token.content for token in tokens) for tokens in inline]
    return texts, {token.type for tokens in (blocks, *inline) for token in tokens}


def written(text):
    sections = (
        Section("gear", "Gear", "table", columns=("Item", "Qty"), rows=(Row((text, "2")),)),
        Section("notes", "Notes", "prose", rows=(Row(("Notes", text)),)),
    )
    return Sheet(text, "any", "Any", "", (("Home", text),), (), sections)


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("system", all_systems(), ids=lambda system: system.id)
@pytest.mark.parametrize("seed", range(3))
def test_every_value_is_beside_its_label(system, seed):
    sheet = sheet_of(system, quick_character(system, SeededRoller(seed), seed=seed))
    texts, _ = read(sheet)
    whole = squeezed("".join(texts)).replace("†", "").replace("◊", "")
    assert texts[0] == sheet.name
    for pool in sheet.pools:
        assert squeezed(f"{pool.name}: {pool.current} of {pool.maximum.text}") in whole
    for section in sheet.sections:
        if section.kind == "scores":
            heads, scores = [v.short or v.name for v in section.values], [v.text for v in section.values]
            assert squeezed("".join(heads + scores)) in whole
        for value in section.values if section.kind == "stats" else ():
            assert any(text.startswith(value.name) and f": {value.text}" in text for text in texts)
        for row in section.rows:
            assert all(squeezed(text) in whole for text in (*row.texts, row.note))


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join).filter(str.strip))
def test_what_a_user_writes_stays_text(text):
    texts, markup = read(written(text))
    assert markup <= read(written("plain\nlines"))[1]
    plain = squeezed(text)
    assert squeezed("".join(texts)) == f"{plain}Game:Any·Home:{plain}GearItemQty{plain}2NotesNotes:{plain}"


@pytest.mark.parametrize(
    "line", ["# Title", "- item", "1. item", "2) item", "===", "---", "    code", "> quote"]
)
def test_a_line_of_notes_opens_no_block(line):
    assert f"Notes: first{line.strip()}" in read(written(f"first\n{line}"))[0]


def test_wounds_and_provenance_are_shown():
    pool = Pool("wounds", "Health", Value("hp", "Health", 12, mark="default"), 15, "dying")
    texts, _ = read(replace(written("Ann"), pools=(pool,)))
    assert "Health: -3 of 12◊ (dying)" in texts
    assert texts[-1].startswith("◊ Farstar's own ruling")
    assert "†" not in texts[-1]
