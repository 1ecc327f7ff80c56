"""The boxes of the flow diagram, each drawn from its own top left corner."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from textwrap import wrap
from typing import Literal
from unicodedata import east_asian_width

from farstar.adventure.maps.drawing.svg import tag
from farstar.adventure.model import EventKind

CARD, PILL, GOAL_WIDTH = 226, 148, 340
# The font is of fixed pitch, so text can be fitted without measuring it.
PITCH = 0.61
_LINE = 14
_NOT_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")
LineKind = EventKind | Literal["countdown"]
ICONS: dict[LineKind, str] = {
    "obstacle": "M-4-4H4V4H-4Z",
    "puzzle": "M0-5.5L5.5 0L0 5.5L-5.5 0ZM0-2.6L-2.6 0L0 2.6L2.6 0Z",
    "boon": "M-1.6-5H1.6V-1.6H5V1.6H1.6V5H-1.6V1.6H-5V-1.6H-1.6Z",
    "excitement": "M2.5-6L-4.5 1.2H-.6L-2.5 6L4.5-1.2H.6Z",
    "countdown": "M-4.2-5.5H4.2V-4L.9 0L4.2 4V5.5H-4.2V4L-.9 0L-4.2-4Z",
}


@dataclass(frozen=True)
class Palette:
    paper: str
    panel: str
    band: str
    on_band: str
    edge: str
    ink: str
    dim: str
    amber: str
    cyan: str
    bad: str


PALETTES = {
    "console": Palette(
        *("#070c18", "#0e1729", "#1d2f52", "#e6edf7", "#3c5280"),
        *("#e6edf7", "#98a9c4", "#ffb534", "#55d6ea", "#ff8b7d"),
    ),
    "print": Palette(*("#fff", "#fff", "#000", "#fff", "#000"), *("#000", "#555", "#000", "#000", "#000")),
}


@dataclass(frozen=True)
class Card:
    width: int
    height: int
    svg: str


@dataclass(frozen=True)
class EventLine:
    """An event's or a countdown's line on a card. `notes` say what it waits for and gives."""

    id: str
    kind: LineKind
    name: str
    notes: tuple[str, ...]


def text(words: str, x: float, y: float, size: float, fill: str, **more: str) -> str:
    safe = escape(_NOT_XML.sub("\ufffd", words))
    return tag("text", safe, x=round(x, 1), y=round(y, 1), font_size=size, fill=fill, **more)


def lines(words: str, room: float, size: float, most: int) -> list[str]:
    words = " ".join(words[:400].split())
    wide = any(east_asian_width(letter) in "WF" for letter in words)
    return wrap(words, int(room / (size * (1 if wide else PITCH))), max_lines=most, placeholder="…")


def icon(kind: LineKind, x: float, y: float, colours: Palette) -> str:
    return tag(
        "path", d=ICONS[kind], transform=f"translate({x} {y})", fill=colours.amber, fill_rule="evenodd"
    )


def setting_card(label: str, name: str, entries: Sequence[EventLine], colours: Palette, flag: str) -> Card:
    """`flag` is a word on the frame: where play starts, or that it cannot get here."""
    title = lines(name, CARD - 44, 12.5, 3)
    band = y = 12 + _LINE * len(title)
    body = [text(label, 17, 17.5, 12.5, colours.on_band, font_weight="bold", text_anchor="middle")]
    body += [
        text(line, 34, 17.5 + _LINE * n, 12.5, colours.on_band, font_weight="bold")
        for n, line in enumerate(title)
    ]
    for entry in entries:
        row = [icon(entry.kind, 17, y + 13, colours)]
        y += 3
        for line in lines(entry.name, CARD - 40, 11.5, 3):
            y += _LINE
            row.append(text(line, 34, y, 11.5, colours.ink))
        for line in (line for note in entry.notes for line in lines(note, CARD - 40, 9.5, 2)):
            y += 11
            row.append(text(line, 34, y, 9.5, colours.dim))
        body.append(tag("g", "".join(row), data_part=entry.id))
    height = y + 9 if entries else y
    outline = f"M8 0H{CARD}V{height - 8}L{CARD - 8} {height}H0V8Z"
    head = f"M8 0H{CARD}V{band}H0V8Z" if entries else outline
    edge = {"": colours.edge, "START": colours.amber}.get(flag, colours.bad)
    frame = tag("path", d=outline, fill=colours.panel) + tag("path", d=head, fill=colours.band)
    frame += tag("path", d=outline, fill="none", stroke=edge, stroke_width=1.4)
    if flag:
        frame += text(flag, CARD, -5, 9.5, edge, font_weight="bold", text_anchor="end", letter_spacing="1")
    return Card(CARD, height, frame + "".join(body))


def clue_card(label: str, name: str, colours: Palette, found: bool) -> Card:
    title = lines(name, PILL - 40, 11, 4)
    height, colour = max(30, 12 + 13 * len(title)), colours.cyan if found else colours.bad
    middle = height / 2
    parts = [
        tag("rect", width=PILL, height=height, rx=15, fill=colours.panel, stroke=colour, stroke_width=1.2),
        tag("circle", cx=16, cy=middle, r=10, fill=colour),
        text(label, 16, middle + 3.8, 11, colours.paper, font_weight="bold", text_anchor="middle"),
    ]
    top = middle + 3.8 - 6.5 * (len(title) - 1)
    parts += [text(line, 32, top + 13 * n, 11, colours.ink) for n, line in enumerate(title)]
    return Card(PILL, height, "".join(parts))


def goal_card(goal: str, colours: Palette, reached: bool) -> Card:
    body = lines(goal, GOAL_WIDTH - 48, 11.5, 4)
    height, colour = 32 + _LINE * len(body), colours.amber if reached else colours.bad
    middle, half = GOAL_WIDTH / 2, height / 2
    outline = f"M16 0H{GOAL_WIDTH - 16}L{GOAL_WIDTH} {half}L{GOAL_WIDTH - 16} {height}H16L0 {half}Z"
    title = "GOAL" if reached else "GOAL: OUT OF REACH"
    parts = [
        tag("path", d=outline, fill=colours.panel, stroke=colour, stroke_width=2.6),
        text(title, middle, 20, 12.5, colour, font_weight="bold", text_anchor="middle", letter_spacing="2"),
        *(
            text(line, middle, 36 + _LINE * n, 11.5, colours.ink, text_anchor="middle")
            for n, line in enumerate(body)
        ),
    ]
    return Card(GOAL_WIDTH, height, "".join(parts))
