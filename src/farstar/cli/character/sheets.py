"""Drawing a sheet, and one explained number, in the terminal."""

from itertools import groupby

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from farstar.cli.common import AMBER, CYAN
from farstar.cli.common.listings import legend
from farstar.formats.printing.notes import note_lines
from farstar.rules.records import SIGNS
from farstar.rules.sheet.model import Pool, Section, Sheet
from farstar.rules.values import Value, tidy

BAR = 20
SIDE_BY_SIDE = (1, 3)


def draw_sheet(sheet: Sheet, width: int) -> RenderableType:
    width = min(width, 100)
    lines = [Text.assemble((sheet.name, f"bold {AMBER}"), "  ", sheet.subtitle), *map(_pool, sheet.pools)]
    title = Text(sheet.system_name, CYAN)
    parts: list[RenderableType] = [
        Panel(Group(*lines), title=title, title_align="right", border_style=CYAN, width=width)
    ]
    shown = [section for section in sheet.sections if section.values or section.rows]
    for place, run in groupby(sorted(shown, key=_place), _place):
        sections = list(run)
        across = 2 if place in SIDE_BY_SIDE and width >= 76 else 1
        grid = Table.grid(padding=(0, 2))
        for _ in range(across):
            grid.add_column(width=(width - 2 * (across - 1)) // across)
        for start in range(0, len(sections), across):
            grid.add_row(*map(_section, sections[start : start + across]))
        parts.append(grid)
    marks = [value.mark for value in sheet.values.values()] + [row.mark for s in shown for row in s.rows]
    return Group(*parts, legend(marks))


def _place(section: Section) -> int:
    """Like goes with like, so that two long lists share their lines."""
    return 2 if section.wide else {"scores": 0, "stats": 1, "table": 3, "prose": 4}[section.kind]


def draw_value(value: Value) -> RenderableType:
    terms = Table.grid(padding=(0, 2))
    terms.add_column(justify="right", style=AMBER, min_width=6)
    for place, term in enumerate(value.terms):
        amount = (
            "" if isinstance(value.value, bool | str) else format(tidy(term.amount), "+" if place else "")
        )
        terms.add_row(Text(amount), Text(term.label))
    heading = Text.assemble((value.name, "bold"), " ", _number(value))
    note = [Text(value.note, "dim")] if value.note else []
    return Group(heading, terms, *note, legend([value.mark]))


def _pool(pool: Pool) -> Text:
    filled = min(max(round(BAR * pool.current / max(pool.maximum.number, 1)), 0), BAR)
    count = f" {pool.current} of {pool.maximum.number}"
    return Text.assemble(
        f"{pool.name} ",
        ("█" * filled, CYAN),
        ("░" * (BAR - filled), "dim"),
        (count, "bold"),
        "  ",
        (pool.condition, "red"),
    )


def _number(value: Value) -> Text:
    return Text.assemble((value.text, f"bold {AMBER}"), (SIGNS[value.mark], "dim"))


def _cell(cell: str | Value) -> Text:
    return Text(cell) if isinstance(cell, str) else _number(cell)


def _section(section: Section) -> RenderableType:
    draw = {"scores": _scores, "stats": _stats, "table": _table, "prose": _prose}[section.kind]
    return Group(Text(section.title.upper(), f"bold {CYAN}"), draw(section), Text())


def _scores(section: Section) -> RenderableType:
    table = Table(box=box.ROUNDED, border_style="dim", header_style="", expand=True, padding=0)
    for value in section.values:
        table.add_column(Text(value.short or value.name), justify="center", ratio=1)
    table.add_row(*map(_number, section.values))
    return table


def _stats(section: Section) -> RenderableType:
    table = Table.grid(expand=True, padding=(0, 1))
    table.add_column(ratio=1)
    table.add_column(justify="right")
    for value in section.values:
        short = f" {value.short}" if value.short else ""
        table.add_row(Text.assemble(value.name, (short, "dim")), _number(value))
    return table


def _table(section: Section) -> RenderableType:
    table = Table(
        box=box.SIMPLE_HEAD,
        expand=True,
        show_edge=False,
        pad_edge=False,
        padding=0,
        header_style="dim",
        border_style="dim",
    )
    for place, column in enumerate(section.columns):
        table.add_column(
            Text(column), justify="right" if place and not section.wide else "left", overflow="fold"
        )
    grouped = any(row.heading for row in section.rows)
    for row in section.rows:
        first, *rest = map(_cell, row.cells)
        indent = " " if grouped and not row.heading else ""
        note = f" {row.note}" if row.note else ""
        name = Text.assemble(indent, first, (SIGNS[row.mark] + note, "dim"))
        table.add_row(name, *rest, style="bold" if row.heading else "")
    return table


def _prose(section: Section) -> RenderableType:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", overflow="fold")
    table.add_column(overflow="fold")
    for row in section.rows:
        *lead, sentence = map(_cell, row.cells)
        if row.markdown:
            sentence = _notes(sentence.plain)
        table.add_row(Text(" ").join(lead) + Text(SIGNS[row.mark], "dim"), sentence)
    return table


def _notes(text: str) -> Text:
    lines = []
    for line in note_lines(text):
        if line.gap:
            lines.append(Text())
        spans = ((span.text, " ".join(span.styles).replace("code", CYAN)) for span in line.spans)
        indent = f"{line.marker} ".rjust(3 * line.depth) if line.depth else ""
        lines.append(Text.assemble(indent, *spans))
    return Text("\n").join(lines)
