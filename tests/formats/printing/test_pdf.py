import re
from dataclasses import replace
from io import BytesIO

import pytest
import typst
from pypdf import PdfReader

from farstar.dice import SeededRoller
from farstar.errors import FileError
from farstar.formats.printing.sheet_pdf import blank_pdf, sheets_pdf
from farstar.rules.character.actions import OwnItem
from farstar.rules.creation.drafts import quick_character
from farstar.rules.sheet.model import Pool, Row, Section, Sheet
from farstar.rules.sheet.reading import sheet_of
from farstar.rules.values import Value
from farstar.systems import all_systems, get_system

every_system = pytest.mark.parametrize("system", all_systems(), ids=lambda system: system.id)
both_papers = pytest.mark.parametrize("paper", ["a4", "letter"])
FRONTIER = get_system("frontier")


def character(system=FRONTIER, seed=1, **changes):
    return quick_character(system, SeededRoller(seed), seed=seed).model_copy(update=changes)


def sheet(system=FRONTIER, seed=1, **changes):
    return sheet_of(system, character(system, seed, **changes))


def pages(printed):
    return PdfReader(BytesIO(printed.data)).pages


def squeezed(text):
    """Without spaces and provenance signs, so that wrapping makes no difference."""
    return re.sub(r"[\s\u2060†◊]", "", text)


def text_of(*some_pages):
    return squeezed("".join(page.extract_text() for page in some_pages))


def assert_complete(one, text):
    """Every number follows its own label."""
    expected = [one.name, *(label.upper() + value for label, value in one.identity)]
    expected += [f"FULL{pool.maximum.text}" for pool in one.pools]
    for section in one.sections:
        for value in section.values:
            short = value.short if value.short != value.name else ""
            label = short or value.name if section.kind == "scores" else value.name + short
            expected.append(label + value.text)
        for row in section.rows:
            first, *rest = row.texts
            expected.append("".join((first, row.note * (section.kind == "table"), *rest)))
    assert [piece for piece in expected if squeezed(piece) not in text] == []


def long_sheet():
    own = {f"relic-{n}": OwnItem(name=f"Relic number {n}", weight=1) for n in range(100)}
    notes = " ".join(f"word{n}" for n in range(3000))[:20_000]
    skills = {skill.id: 6 for skill in FRONTIER.skills}
    return sheet(
        name="W" * 80, skills=skills, own_items=own, gear=dict.fromkeys(own, 1), details={"notes": notes}
    )


@every_system
@both_papers
def test_a_new_character_is_whole_on_one_page(system, paper):
    party = [sheet(system, seed) for seed in range(3)]
    printed = sheets_pdf(party, paper)
    assert printed.warnings == ()
    for one, page in zip(party, pages(printed), strict=True):
        assert_complete(one, text_of(page))
        assert "page1of1" in text_of(page)


@both_papers
def test_the_longest_skills_and_a_full_kit_fit_one_page(paper):
    gear = {"medkit": 1, "laser-pistol": 1, "knife": 1, "machete": 1}
    for kit in FRONTIER.items.values():
        if kit.id == "medkit" or "standard" in kit.id:
            gear |= kit.contents
    dralasite = next(
        one for seed in range(50) if (one := character(seed=seed)).choices["race"] == "dralasite"
    )
    laden = dralasite.model_copy(update={"skills": {"medical": 1, "environmental": 1}, "gear": gear})
    (page,) = pages(sheets_pdf([sheet_of(FRONTIER, laden)], paper))
    assert_complete(sheet_of(FRONTIER, laden), text_of(page))


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper_sizes(paper, size):
    box = pages(sheets_pdf([sheet()], paper))[0].mediabox
    assert (round(box.width), round(box.height)) == size


def test_a_long_sheet_flows_and_the_next_character_starts_a_page():
    long = long_sheet()
    *own, following = pages(sheets_pdf([long, sheet()]))
    text, notes = text_of(*own), long.sections[-1].rows[0].texts[1]
    assert_complete(replace(long, sections=long.sections[:-1]), text)
    assert re.findall(r"word\d+", text) == re.findall(r"word\d+", notes)
    assert f"page{len(own)}of{len(own)}" in text_of(own[-1])
    assert_complete(sheet(), text_of(following))


@every_system
@both_papers
def test_a_blank_sheet_has_labels_and_no_character(system, paper):
    (page,) = pages(blank_pdf(system, paper))
    text, sample = text_of(page), sheet(system, 0)
    assert all(squeezed(ability.name) in text for ability in system.abilities)
    assert all(squeezed(label.upper()) in text for label, _ in sample.identity)
    assert squeezed(sample.name) not in text
    for value in (value for section in sample.sections for value in section.values):
        assert squeezed(value.name + value.short + value.text) not in text
    for score in sample.sections[0].values:
        assert squeezed(score.short + score.name) in text


@pytest.mark.parametrize(
    "name", ["Kaźmierz Čech", '#panic("x") *a* $b$ [c] \\ @d <e> // f', "a--b 'c' 3d6*10"]
)
def test_a_name_is_printed_as_written(name):
    printed = sheets_pdf([sheet(name=name)])
    assert name in pages(printed)[0].extract_text()
    assert printed.warnings == ()


def test_a_glyph_that_no_font_has_is_named_and_the_rest_is_printed():
    # Unicode has given these two code points no character.
    printed = sheets_pdf([sheet(name="Zed \U00050001", details={"notes": "\U00050002"})])
    (warning,) = printed.warnings
    assert "U+50001" in warning and "U+50002" in warning
    assert "Zed" in text_of(*pages(printed))


def test_a_portrait_goes_on_its_own_sheet():
    portrait = typst.compile(b"#set page(width: 30pt, height: 50pt, fill: red)", format="png")
    printed = sheets_pdf([sheet(), sheet(), sheet()], portraits=[None, portrait])
    assert [len(page.images) for page in pages(printed)] == [0, 1, 0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"portraits": [b"GIF89a"]}, "not a PNG or JPEG"),
        ({"portraits": [b"\x89PNG\r\n\x1a\nbroken"]}, "image"),
        ({"portraits": [None, None]}, "more portraits"),
        ({"paper": "a3"}, "a4 or letter"),
        ({"sheets": []}, "no character"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(FileError, match=cause):
        sheets_pdf(**{"sheets": [sheet()], **arguments})


def test_a_strangers_odd_sheet_is_printed():
    pools = tuple(Pool(f"p{n}", "Grit", Value(f"p{n}", "Grit", n), 7) for n in (0, -4, 10**9))
    scores = tuple(Value(f"s{n}", f"Virtue {n}", 1000 + n) for n in range(13))
    sections = (
        Section("scores", "Virtues", "scores", scores),
        Section("nothing", "Nothing", "stats"),
        Section("ragged", "Ragged", "table", rows=(Row(("one",)), Row(("a", "b", "c", "d", "e")))),
        Section("bare", "Bare", "table"),
    )
    odd = Sheet("Odd", "odd", "Odd Game", "unknown", (), pools, sections)
    bare = Sheet("", "odd", "Odd Game", "", (), (), ())
    first, second = pages(sheets_pdf([odd, bare]))
    assert_complete(odd, text_of(first))
    assert "ODDGAME" in text_of(second)
