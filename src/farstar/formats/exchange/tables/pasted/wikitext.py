"""The source of a MediaWiki page as lines of cells."""

import re
from collections.abc import Iterator

from farstar.formats.exchange.tables.pasted.lines import Kind, Line
from farstar.formats.exchange.tables.pasted.markdown import plain

_HEADING = re.compile(r"(?:={2,6}|\|\+)([^=]*)={0,6}")
_STYLE = re.compile(r'^\s*(?:[a-z]+=(?:"[^"]*"|[^\s"|]+)\s*)+\|')


def is_wikitext(text: str) -> bool:
    numbered = re.search(r"(?m)^==[^=\n].*==\s*\n#.*\n#", text)
    return bool(numbered or re.search(r"(?m)^\{\|", text))


def lines(text: str) -> Iterator[Line]:
    cells: list[str] = []
    kind: Kind = "cells"
    start = 0
    for number, line in enumerate([*map(str.strip, text.split("\n")), "|}"], 1):
        if line.startswith(("{|", "|-", "|}")):
            if any(cells):
                yield Line.of_cells(start, kind, cells)
            cells = []
        elif heading := _HEADING.fullmatch(line):
            yield Line.of_text(number, "heading", _plain(heading[1]))
        elif line.startswith(("|", "!")):
            start = start if cells else number
            kind = "header" if line[0] == "!" and (not cells or kind == "header") else "cells"
            cells += [_plain(_STYLE.sub("", cell)) for cell in re.split(r"\|\||!!", line[1:])]
        elif cells:
            cells[-1] += f" {_plain(line)}"
        elif words := _plain(line.lstrip("#*")):
            yield Line.of_text(number, "item" if line[0] in "#*" else "prose", words)


def _plain(markup: str) -> str:
    return plain(re.sub("'{2,5}", "", markup))
