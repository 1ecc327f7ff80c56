from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader

from farstar.adventure.maps import Interior
from farstar.adventure.model import Adventure
from farstar.formats.native.adventures import ADVENTURE
from farstar.formats.native.bundled import bundled
from farstar.formats.printing.booklet import booklet_markdown, booklet_pdf
from farstar.formats.printing.booklet.maps import for_players
from farstar.systems import get_system
from tests.web.support import picture

SAMPLE = ADVENTURE.load(Path(__file__).parents[2] / "samples" / "adventure-v1.yaml")
TREK = ADVENTURE.load(Path(__file__).parents[2] / "samples" / "adventure-v1-countdowns.yaml")
FRONTIER = get_system("frontier")
SECRETS = (
    "foreman",
    "Hiding place",
    "The payroll is here",
    "Open Locks",
    "Nightstick",
    "A salt storm",
    "Glare",
)
MARKUP = "#panic() *a* <b>c</b> [d](e) $f$ `g`"


def pages(adventure, paper="a4"):
    printed = booklet_pdf(get_system(adventure.system), adventure, paper)
    assert printed.warnings == ()
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(printed.data)).pages]


def halves_of_pdf():
    texts = pages(SAMPLE)
    first = next(n for n, text in enumerate(texts) if "PLAYER HANDOUT" in text)
    assert not any("FOR THE REFEREE" in text for text in texts[first:])
    return " ".join(texts[:first]), " ".join(texts[first:])


@pytest.mark.parametrize(
    "halves",
    [halves_of_pdf, lambda: booklet_markdown(FRONTIER, SAMPLE).split("# Player handouts")],
    ids=["pdf", "md"],
)
def test_the_referee_gets_everything_and_the_players_no_secret(halves):
    referee, players = halves()
    for words in (
        *SECRETS,
        "Open Locks +10 (lock level 2)",
        "Guard ×2 at 10 m",
        "every 5 hours",
        "1,200 Cr and 3 XP",
    ):
        assert words in referee
    assert "Fetch the payroll" in players and "Café closed" in players
    assert [secret for secret in (*SECRETS, "secret door") if secret in players] == []


def test_a_secret_room_leaves_no_hole_in_the_players_map():
    plan = "#######\n#.....#\n#.#S#.#\n#.#x#.#\n#.###.#\n#..L..#\n#######"
    chart, cells = for_players(Interior(name="Vault", cells=plan))
    assert chart.rows == tuple(plan.replace("S", "#").replace("x", "#").replace("L", "+").split())
    assert len(cells) == 49


def test_the_bundled_adventure_prints_all_its_parts():
    adventure = bundled()[0]
    text = " ".join(pages(adventure, "letter"))
    assert [part.name for part in adventure.parts.values() if part.name not in text] == []


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_empty_and_unfinished_adventures_print(system):
    assert len(pages(Adventure(id="a", system=system, title="Bare"))) == 1
    broken = SAMPLE.model_copy(update={"system": system, "settings": SAMPLE.settings[:1], "clues": ()})
    assert "note (missing)" in " ".join(pages(broken))


def test_what_users_write_stays_text():
    part = {"name": MARKUP, "text": f"{MARKUP}\n# h\n- i\n\n    j\n==="}
    adventure = Adventure(
        id="a",
        system="d30",
        title=MARKUP,
        briefing=part["text"],
        settings=[{"id": "s", "name": MARKUP, "look": part["text"], "purpose": part["text"]}],
        clues=[{"id": "c", **part}],
        tables=[{"name": MARKUP, "rows": ["k | l"]}],
    )
    assert MARKUP in " ".join(pages(adventure))
    html = MarkdownIt("commonmark").enable("table").render(booklet_markdown(get_system("d30"), adventure))
    assert [tag for tag in ("<em>", "<b>", "<a ", "<code>", "<h1>h", "<li>i", "j</h") if tag in html] == []
    assert "<td>k | l</td>" in html


def test_long_text_runs_on_and_none_is_lost():
    def long(mark):
        return "word " * 1500 + "x" * 300 + f" end{mark}"

    adventure = Adventure(
        id="a",
        system="d30",
        title="Long " * 15,
        before=long(1),
        settings=[{"id": "s", "name": "S", "look": long(2)}],
        clues=[{"id": "c", "name": "C", "text": long(3)}],
        cast=[{"id": "f", "name": "F", "motive": long(4)}],
    )
    texts = pages(adventure)
    assert [" ".join(texts).count(f"end{mark}") for mark in (1, 2, 3, 4)] == [1, 1, 2, 1]
    assert max(text.count("word") for text in texts) < 1500


def test_countdowns_supplies_and_terrains_are_for_the_referee():
    texts = pages(TREK)
    pdf = [" ".join(text for text in texts if ("PLAYER HANDOUT" in text) == whose) for whose in (False, True)]
    for referee, players in (pdf, booklet_markdown(FRONTIER, TREK).split("# Player handouts")):
        for words in (
            "2 days, then until 09:30",
            "Six raiders ride in",
            "The liner explodes (T1)",
            "Food and water for 6 days",
            "4 litres",
            "a hex of dunes or hills",
        ):
            assert words in referee and words not in players


def test_every_picture_is_printed_but_only_a_clues_is_handed_out():
    adventure = TREK
    for key, size in {"camp": (900, 20), "captain": (20, 900)}.items():
        adventure = adventure.with_picture(key, b64encode(picture(size)).decode())
    sizes = {False: set(), True: set()}
    for page in PdfReader(BytesIO(booklet_pdf(FRONTIER, adventure).data)).pages:
        sizes["PLAYER HANDOUT" in page.extract_text()] |= {one.image.size for one in page.images}
    assert sizes == {False: {(900, 20), (20, 900), (8, 6)}, True: {(8, 6)}}
