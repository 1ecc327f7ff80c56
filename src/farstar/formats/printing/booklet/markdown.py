"""The booklet as one Markdown file that needs no pictures."""

from collections import defaultdict
from collections.abc import Iterator

from farstar.adventure.leads import leads_of
from farstar.adventure.maps import AnyMap, Interior, PictureMap
from farstar.adventure.maps.model import SQUARES, TERRAINS
from farstar.adventure.model import Adventure
from farstar.formats.printing.booklet.content import Booklet, BookletItem, Chapter, Facts
from farstar.formats.printing.booklet.maps import handout, key_notes
from farstar.formats.printing.sheet_markdown import escape_inline, escape_lines, pipe_table
from farstar.rules.system import RuleSystem

_HOW = {
    "sure": "",
    "success": ", on a success",
    "failure": ", on a failure",
    "random": ", by chance",
    "countdown": ", when it runs out",
}


def booklet_markdown(system: RuleSystem, adventure: Adventure) -> str:
    """The players' handouts come last, after a rule."""
    booklet = Booklet(system, adventure)
    blocks = [
        f"# {escape_inline(adventure.title)}",
        escape_inline(" · ".join((system.name, *booklet.themes))),
    ]
    blocks += [*_chapters(booklet.story()), *_flow(booklet), *_chapters(booklet.play())]
    if adventure.maps:
        blocks.append("## Maps")
    for chart in adventure.maps.values():
        keys = [
            [note.label, escape_inline(note.name), f"{key.at[0]}, {key.at[1]}", escape_inline(note.text)]
            for key, note in zip(chart.keys, key_notes(chart), strict=True)
        ]
        blocks += [f"### {escape_inline(chart.name)}", *_map(chart)]
        if keys:
            blocks.append(pipe_table(["Key", "Place", "Column, row (from 0)", "Notes"], keys))
    handouts: list[str] = []
    if adventure.briefing.strip():
        handouts += ["## Briefing", _prose(adventure.briefing)]
    if adventure.clues:
        handouts += _chapters([Chapter("Clues to hand out", tuple(booklet.handouts()))])
    for number, (name, chart) in enumerate(adventure.maps.items(), 1):
        if not isinstance(chart, PictureMap) and (given := handout(adventure, name)):
            handouts += [f"## Players' map {number}", *_map(given.chart)]
    if handouts:
        blocks += ["---", "# Player handouts", *handouts]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _prose(text: str) -> str:
    return escape_lines(text).replace("\n  ", "\n")


def _list(facts: Facts, indent: str = "") -> str:
    lines = (f"- **{escape_inline(label)}:** {escape_lines(text)}" for label, text in facts)
    return "\n".join(indent + line.replace("\n", f"\n{indent}") for line in lines)


def _chapters(chapters: list[Chapter]) -> Iterator[str]:
    for chapter in chapters:
        yield f"## {chapter.title}"
        for entry in chapter.entries:
            yield from _entry(entry, 3)


def _entry(entry: BookletItem, level: int) -> Iterator[str]:
    if entry.name:
        title = f"{entry.label}. {entry.name}" if entry.label else entry.name
        if entry.tag:
            title += f" ({entry.tag})"
        yield f"{'#' * level} {escape_inline(title)}"
    if entry.picture:
        yield "This has a picture, which the PDF booklet holds."
    yield "\n".join(f"> {line}" for line in _prose(entry.aloud).splitlines())
    yield _prose(entry.text)
    lines = [_list(entry.facts), _list(entry.numbers)]
    for call in entry.calls:
        about = f": {escape_inline(call.about)}" if call.about else ""
        lines += [f"- **{escape_inline(call.name)}**{about}", _list(call.facts, "  ")]
    yield "\n".join(filter(None, (*lines, _list(entry.closing))))
    if entry.rows:
        yield pipe_table(
            [escape_inline(entry.dice), "Result"], [[roll, escape_inline(text)] for roll, text in entry.rows]
        )
    for event in entry.events:
        yield from _entry(event, level + 1)


def _flow(booklet: Booklet) -> Iterator[str]:
    onward = defaultdict(list)
    for lead in leads_of(booklet.adventure):
        onward[lead.source, lead.how].append(lead.target)
    rows = [
        [escape_inline(booklet.named([source])) + _HOW[how], escape_inline(booklet.named(targets))]
        for (source, how), targets in onward.items()
    ]
    if rows:
        yield from ("## Flow", pipe_table(["From", "To"], rows))


def _map(chart: AnyMap) -> Iterator[str]:
    if isinstance(chart, PictureMap):
        yield "This map is a picture, which the PDF booklet holds."
        return
    if isinstance(chart, Interior):
        scale, names = f"One character is a square of {chart.metres} m.", SQUARES
    else:
        scale = (
            f"One character is a hex of {chart.metres:,} m, and every second column sits half a hex lower."
        )
        names = {sign: terrain.name for sign, terrain in TERRAINS.items()}
    drawing = "\n".join(chart.rows)
    yield f"```text\n{drawing}\n```"
    yield f"{scale} " + ", ".join(f"`{sign}` {name}" for sign, name in names.items() if sign in drawing)
