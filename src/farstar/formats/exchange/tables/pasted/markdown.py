"""Markdown as lines of cells. Plain text is read this way too: it is Markdown that happens to be all paragraphs."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice, takewhile

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from farstar.adventure.tables import INSERT
from farstar.errors import FileError
from farstar.formats.exchange.tables.pasted.headers import header_cells
from farstar.formats.exchange.tables.pasted.lines import ImportReport, Kind, Line
from farstar.formats.exchange.tables.pasted.prose import leading_roll
from farstar.formats.native import yaml_text

# What Markdown would take for markup, but a table means as written: [[2d6]] and 3d6*10.
_AS_WRITTEN = re.compile(rf"{INSERT.pattern}|(?<=[0-9%)])\*(?=[0-9(])")
_STYLE_TAG = re.compile(r"</?(?:a|b|i|u|s|em|strong|span|small|su[bp]|font|mark|p|div|br)\b|<!--", re.I)
_BLOCK_ID = re.compile(r"\s(\^[\w-]+)$")


@cache
def _parser() -> MarkdownIt:
    # An indented line of a PDF is no code, and [1]: Dust is no link's address.
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.disable(["code", "reference", "html_block"])
    parser.inline.ruler.before("emphasis", "as_written", _as_written)
    return parser


@cache
def _block_parser() -> MarkdownIt:
    """Leaves each line's own markup for `plain`, so that no emphasis runs from one row into the next."""
    return MarkdownIt("commonmark").enable("table").disable(["code", "reference", "html_block", "inline"])


def _as_written(state: StateInline, silent: bool) -> bool:
    found = _AS_WRITTEN.match(state.src, state.pos, state.posMax)
    if found:
        if not silent:
            state.pending += found[0].replace("\\|", "|")
        state.pos = found.end()
    return bool(found)


def plain(markup: str) -> str:
    """One line without its emphasis, links and tags."""
    if len(markup) > 5000 or not re.search(r"[*_`\[<&\\~]", markup):
        return markup
    return "".join(map(_words, _parser().parseInline(markup)[0].children or ()))


def _words(token: Token) -> str:
    if token.type == "html_inline" and _STYLE_TAG.match(token.content):
        return " " if re.match(r"</?(?:br|p|div)\b", token.content, re.IGNORECASE) else ""
    # Obsidian's dice roller.
    if token.type == "code_inline" and (dice := re.fullmatch(r"dice: *([^\[\]]+)", token.content)):
        return f"[[{dice[1]}]]"
    return token.content


def bar_cells(line: str) -> list[str]:
    """Cells between bars. A bar that is escaped, or inside [[a link|its words]], divides nothing."""
    line = INSERT.sub(lambda link: re.sub(r"\\?\|", r"\\|", link[0]), line.strip())
    if line.startswith("||") and line.endswith("||"):
        line = line.replace("||", "|")
    line = re.sub(r"^\||(?<!\\)\|$", "", line)
    return [cell.replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", line)]


def has_table(text: str) -> bool:
    return "|" in text and any(token.type == "table_open" for token in _block_parser().parse(text))


def without_front_matter(text: str, report: ImportReport) -> tuple[Line | None, str]:
    """The title that YAML front matter gives, and the text with blank lines in the front matter's place."""
    if not text.startswith("---"):
        return None, text
    written = text.split("\n")
    ruled = (token.map for token in _block_parser().parse(text) if token.markup.startswith("-") and token.map)
    ends = [end for _, end in ruled if written[end - 1].strip() == "---"]
    fields = None
    if len(ends) > 1 and ends[0] == 1:
        with suppress(FileError):
            fields = yaml_text.read("\n".join(written[1 : ends[1] - 1]), report.source)
    if not isinstance(fields, dict) or any(leading_roll(f"{key}: row") for key in fields):
        return None, text
    title = None
    for number, words in enumerate(written[1 : ends[1] - 1], 2):
        if words.startswith("title:") and isinstance(fields.get("title"), str):
            title = Line.of_text(number, "heading", fields["title"])
        if words.strip():
            report.leave_out(Line.of_text(number, "prose", words))
    return title, "\n" * ends[1] + "\n".join(written[ends[1] :])


def lines(text: str, report: ImportReport) -> Iterator[Line]:
    # A row may start with a sign: >10 is a roll, not a quotation, and "1. # of rats" holds no heading.
    text = re.sub(r"(?m)^( {0,3}[0-9]{1,9}[.)] {1,4})(?=[#>]|---)", r"\1\\", text)
    text = re.sub(r"(?m)^(\s?)>(?==|[0-9])", r"\1\\>", text)
    # Other bullets become Markdown's own.
    text = re.sub(r"(?m)^( *)[•◦▪‣●·] *", r"\1- ", text)
    yield from _Walk(text, report).lines()


class _Walk:
    """Goes through the parser's tokens, minding which lists are open."""

    def __init__(self, text: str, report: ImportReport) -> None:
        self.written, self.report = text.split("\n"), report
        self.tokens = _block_parser().parse(text)
        self.depth = 0
        self.marker: str | None = None

    def lines(self) -> Iterator[Line]:
        for place, token in enumerate(self.tokens):
            row = token.map[0] if token.map else 0
            if token.type == "bullet_list_open" and self._is_footnote(place):
                self.marker = "* "
            elif token.type == "list_item_open":
                self.depth += 1
                number = f"{token.info}{token.markup} " if token.info else ""
                # A bullet holding only another list, as in - 1. Dust, adds nothing.
                self.marker = (self.marker or "") + number
                if number and self.tokens[place + 1].type == "list_item_close":
                    yield from self._prose(row, "")
            elif token.type == "list_item_close":
                self.depth, self.marker = self.depth - 1, None
            elif token.type == "heading_open":
                yield from self._heading(token, self.tokens[place + 1].content, row)
            elif token.type == "paragraph_open":
                yield from self._prose(row, self.tokens[place + 1].content)
            elif token.type == "fence":
                for offset, words in enumerate(token.content.split("\n"), 1):
                    yield Line.of_text(row + offset + 1, "prose", words, self._is_apart(row + offset))
            elif token.type == "tr_open":
                yield self._table_row(place, row)

    def _heading(self, token: Token, content: str, row: int) -> Iterator[Line]:
        underlined = not token.markup.startswith("#")
        is_title = "\n" not in content and not leading_roll(content) and not header_cells(content)
        if self.marker or (underlined and not is_title):
            yield from self._prose(row, content)
        else:
            yield Line.of_text(row + 1, "heading", plain(content))

    def _prose(self, first: int, content: str) -> Iterator[Line]:
        for row, markup in enumerate(content.split("\n"), first):
            if block_id := _BLOCK_ID.search(markup):
                self.report.leave_out(Line.of_text(row + 1, "prose", block_id[1]))
                markup = markup[: block_id.start()]
            kind, marker, self.marker = self._kind(row), self.marker or "", None
            words = plain(re.sub(r"^\[[ xX]\] |\\$", "", markup.strip()))
            if callout := re.match(r"\[!\w+\][-+]? *(.*)", words):
                kind, words = "heading", callout[1]
            yield Line.of_text(row + 1, kind, marker + words, self._is_apart(row))

    def _kind(self, row: int) -> Kind:
        indent = len(self.written[row]) - len(self.written[row].lstrip())
        if self.marker is None:
            return "nested" if self.depth and indent > 1 else "prose"
        if self.depth > 1 and indent > 1:
            return "nested"
        return "prose" if self.marker else "item"

    def _is_footnote(self, place: int) -> bool:
        """A list of one starred line, under something else."""
        opening = self.tokens[place]
        inside = takewhile(lambda token: token.level > opening.level, islice(self.tokens, place + 2, None))
        alone = not any(token.type == "list_item_open" for token in inside)
        return opening.markup == "*" and place > 0 and not self.depth and alone

    def _table_row(self, place: int, row: int) -> Line:
        inside = list(takewhile(lambda token: token.type != "tr_close", self.tokens[place : place + 400]))
        cells = [token.content for token in inside if token.type == "inline"]
        written = self.written[row].lstrip("> \t")
        if "|" not in written:
            return Line.of_text(row + 1, "prose", plain(written))
        # The parser drops cells beyond the header's, and breaks [[a link|its words]] in two.
        if written.count("|") >= len(cells):
            cells = bar_cells(written)
        if inside[1].type == "th_open":
            return Line.of_cells(row + 1, "header", [plain(cell).strip("[]") for cell in cells], True)
        return Line.of_cells(row + 1, "cells", [plain(cell) for cell in cells])

    def _is_apart(self, row: int) -> bool:
        return row > 0 and not self.written[row - 1].strip("> \t")
