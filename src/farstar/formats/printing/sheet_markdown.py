"""A character sheet as Markdown, with GitHub-style tables."""

import re
from collections.abc import Iterable, Sequence

from farstar.formats.printing.notes import NoteSpan, note_lines
from farstar.formats.printing.provenance_marks import cell_marks, legend
from farstar.rules.records import SIGNS
from farstar.rules.sheet.model import Pool, Row, Section, Sheet
from farstar.rules.values import Value

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$]")
_EMPHASIS = {"strike": "~~", "bold": "**", "italic": "*"}
# What would open a list or underline a heading at the start of a line.
_OPENER = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=:]))")


def sheet_markdown(sheet: Sheet) -> str:
    identity = (
        f"**{escape_inline(label)}:** {escape_inline(text)}" for label, text in sheet.identity if text
    )
    blocks = [
        f"# {escape_inline(sheet.name) or 'Unnamed'}",
        " · ".join((f"**Game:** {escape_inline(sheet.system_name)}", *identity)),
        *(_pool(pool) for pool in sheet.pools),
    ]
    for section in sheet.sections:
        if body := _body(section):
            blocks += [f"## {escape_inline(section.title)}", body]
    return "\n\n".join(block for block in (*blocks, legend(sheet)) if block) + "\n"


def escape_inline(text: str) -> str:
    """Text that stays text, on one line."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def escape_lines(text: str) -> str:
    """Text that stays text inside a list item, with its lines and paragraphs kept."""
    paragraphs = (
        "  \n  ".join(_OPENER.sub(r"\1\\", escape_inline(line)) for line in paragraph.splitlines())
        for paragraph in re.split(r"\n\s*\n", text.strip())
    )
    return "\n\n  ".join(paragraphs)


def _shown(value: Value) -> str:
    return escape_inline(value.text) + SIGNS[value.mark]


def _pool(pool: Pool) -> str:
    condition = f" ({escape_inline(pool.condition)})" if pool.condition else ""
    return f"**{escape_inline(pool.name)}:** {pool.current} of {_shown(pool.maximum)}{condition}"


def _body(section: Section) -> str:
    if section.kind == "scores" and section.values:
        heads = [escape_inline(value.short or value.name) for value in section.values]
        return pipe_table(heads, [[_shown(value) for value in section.values]])
    if section.values:
        return "\n".join(f"- **{_label(value)}:** {_shown(value)}" for value in section.values)
    if not section.rows:
        return escape_inline(section.empty)
    if section.kind == "prose":
        return "\n".join(_entry(row) for row in section.rows if row.cells)
    return pipe_table(
        [escape_inline(column) for column in section.columns], [_cells(row) for row in section.rows]
    )


def _label(value: Value) -> str:
    return escape_inline(
        f"{value.name} ({value.short})" if value.short not in ("", value.name) else value.name
    )


def _cells(row: Row) -> list[str]:
    cells = [escape_inline(text) + SIGNS[mark] for text, mark in zip(row.texts, cell_marks(row), strict=True)]
    if row.heading:
        cells = [cell and f"**{cell}**" for cell in cells]
    if row.note and cells:
        cells[0] += f" ({escape_inline(row.note)})"
    return cells


def _span(span: NoteSpan) -> str:
    text = escape_inline(span.text)
    if "code" in span.styles and "`" not in span.text and text:
        text = f"`{span.text.strip()}`"
    marks = "".join(mark for style, mark in _EMPHASIS.items() if style in span.styles and text)
    # A mark works only against a word, so spaces stay outside it.
    before, after = (" " if edge.isspace() else "" for edge in (span.text[0], span.text[-1]))
    return f"{before}{marks}{text}{marks[::-1]}{after}"


def _notes(row: Row) -> str:
    """Written afresh from what was understood, so that nothing in them can reach beyond their list item."""
    written, depth = f"- **{escape_inline(row.texts[0])}:**", 0
    for place, line in enumerate(note_lines(row.texts[-1])):
        text = _OPENER.sub(r"\1\\", "".join(map(_span, line.spans)).strip())
        if line.marker:
            depth = min(line.depth, depth + 1)
            written += f"\n\n{'    ' * (depth - 1)}  {line.marker.replace('•', '-'):<3} {text}"
        elif place == 0:
            written += f" {text}"
        else:
            depth = min(line.depth, depth)
            written += ("\n\n" if line.gap else "  \n") + f"{'    ' * depth}  {text}"
    return written


def _entry(row: Row) -> str:
    if row.markdown:
        return _notes(row)
    name, *rest = zip(row.texts, cell_marks(row), strict=True)
    parts = [escape_lines(text) + SIGNS[mark] for text, mark in rest if text]
    note = f" ({escape_inline(row.note)})" if row.note else ""
    heading = escape_inline(name[0]) + SIGNS[name[1]]
    if parts:
        heading += ":"
    return f"- **{heading}** {' · '.join(parts)}{note}".rstrip()


def pipe_table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    width = max(len(row) for row in (heads, *rows))

    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join([*cells, *[''] * width][:width])} |"

    return "\n".join(line(cells) for cells in (heads, ["---"] * width, *rows))
