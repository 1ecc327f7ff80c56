"""A player's notes, which are Markdown, as plain lines and spans for paper, the terminal and files."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

# `3d6*10 and 2d6*5` is not italic.
DICE_STAR = re.compile(r"(?<=[\d%)])\*(?=[\d(])")
_STYLES = {"strong": "bold", "em": "italic", "s": "strike"}


@dataclass(frozen=True)
class NoteSpan:
    """`styles` holds any of bold, italic, strike and code."""

    text: str
    styles: tuple[str, ...] = ()


@dataclass(frozen=True)
class NoteLine:
    """`depth` is how many lists and quotations it is inside. A `marker` opens an item; a `gap`, a paragraph."""

    spans: tuple[NoteSpan, ...]
    depth: int = 0
    marker: str = ""
    gap: bool = False


def note_lines(text: str) -> list[NoteLine]:
    """Markdown as lines of styled spans. The stars in dice such as `3d6*10` stay stars."""
    from markdown_it.tree import SyntaxTreeNode

    lines: list[NoteLine] = []
    # A private-use character stands in for the star, since a backslash would show inside `code`.
    tree = SyntaxTreeNode(_parser().parse(DICE_STAR.sub("\uf8f0", text)))
    for block in tree.children:
        for place, (spans, depth, marker) in enumerate(_lines(block, 0)):
            restored = tuple(
                NoteSpan(span.text.replace("\uf8f0", "*"), span.styles) for span in spans if span.text
            )
            lines.append(NoteLine(restored, depth, marker, gap=bool(lines) and place == 0))
    return lines


@cache
def _parser() -> "MarkdownIt":
    # Imported late, since most commands show no notes. Raw HTML is off in this preset.
    from markdown_it import MarkdownIt

    return MarkdownIt("js-default").disable(["image", "entity", "reference"])


def _lines(node: "SyntaxTreeNode", depth: int) -> Iterator[tuple[Sequence[NoteSpan], int, str]]:
    match node.type:
        case "bullet_list" | "ordered_list":
            for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                marker = "•" if node.type == "bullet_list" else f"{number}."
                (spans, inner, nested), *rest = list(_lines(item, depth + 1)) or [((), depth + 1, "")]
                yield spans, inner, nested or marker
                yield from rest
        case "fence" | "code_block":
            yield from (([NoteSpan(line, ("code",))], depth, "") for line in node.content.splitlines())
        case "hr":
            yield [NoteSpan("———")], depth, ""
        case "tr":
            cells = [list(_spans(cell, ("bold",) if cell.type == "th" else ())) for cell in node.children]
            yield [span for cell in cells for span in (NoteSpan(" · "), *cell)][1:], depth, ""
        case "paragraph" | "heading":
            line: list[NoteSpan] = []
            for span in _spans(node, ("bold",) if node.type == "heading" else ()):
                if span.text == "\n":
                    yield line, depth, ""
                    line = []
                else:
                    line.append(span)
            yield line, depth, ""
        case _:
            for child in node.children:
                yield from _lines(child, depth + 1 if node.type == "blockquote" else depth)


def _spans(node: "SyntaxTreeNode", styles: tuple[str, ...]) -> Iterator[NoteSpan]:
    if node.type in ("softbreak", "hardbreak"):
        yield NoteSpan("\n")
    elif node.type == "text":
        yield NoteSpan(node.content, styles)
    elif node.type == "code_inline":
        yield NoteSpan(node.content, (*styles, "code"))
    else:
        inner = tuple(dict.fromkeys((*styles, _STYLES[node.type]))) if node.type in _STYLES else styles
        for child in node.children:
            yield from _spans(child, inner)
        # Paper cannot be clicked, so a link shows where it leads.
        if node.type == "link" and node.markup != "autolink":
            yield NoteSpan(f" ({node.attrs['href']})", styles)
