"""The flow of an adventure as SVG: settings with their events and countdowns, the clues between them, and the goal.

Nothing is styled by CSS, so a page with a strict content policy can hold it inline. Each setting, event, clue
and countdown, and the goal, carries its id as `data-part`.
"""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, replace
from math import ceil, inf
from typing import get_args

from farstar.adventure.flow import cards
from farstar.adventure.flow.cards import PALETTES, Card, EventLine, Palette
from farstar.adventure.flow.layout import GAP_DOWN, Arrow, Layout, Point, lay_out
from farstar.adventure.labels import labels_of
from farstar.adventure.leads import How, Routes, leads_of
from farstar.adventure.maps.drawing.svg import tag
from farstar.adventure.model import GOAL, Adventure, Countdown, EventKind
from farstar.errors import RuleError

__all__ = ["flow_sheets", "flow_svg"]

_FONT = "'DejaVu Sans Mono', ui-monospace, Menlo, Consolas, monospace"
_MARGIN, _LEGEND, _LEAST_WIDTH = 24, 81, 470
_MOST_ENTRIES = 12
# Surest first: of several leads between two boxes, the surest is drawn.
_DASHES: dict[How, str] = {
    "sure": "none",
    "success": "7 4",
    "countdown": "9 3 1.5 3",
    "failure": "1.5 4",
    "random": "1.5 4",
}
_SURENESS = list(_DASHES)
_ELSEWHERE = " elsewhere"


def flow_svg(adventure: Adventure, theme: str = "console") -> str:
    """`theme` is `console`, which brings its own dark background, or `print`."""
    return flow_sheets(adventure, theme)[0]


def flow_sheets(adventure: Adventure, theme: str = "print", tallest: float = inf) -> list[str]:
    """The diagram cut between layers into sheets of about `tallest` units at most."""
    if theme not in PALETTES:
        raise RuleError(f"A diagram's theme is one of: {', '.join(PALETTES)}.")
    colours = PALETTES[theme]
    boxes, arrows = _boxes_and_arrows(adventure, colours)
    # Two boxes that lead to each other share a line.
    lines = [(a, b) for (a, b), how in arrows.items() if arrows.get((b, a)) != how or a < b]
    layout = lay_out({key: (card.width, card.height) for key, card in boxes.items()}, lines, GOAL)
    tops = [0.0]
    for top, bottom in zip(layout.rows, [*layout.rows[1:], layout.height], strict=True):
        if bottom - tops[-1] > tallest and top > tops[-1]:
            tops.append(top)
    sheets: list[list[str]] = [[] for _ in tops]
    for (source, target), points in layout.paths.items():
        how = arrows[source, target]
        line = _arrow(points, how, colours, arrows.get((target, source)) == how)
        first, last = sorted(bisect_right(tops, point[1]) for point in (points[0], points[-1]))
        for sheet in sheets[first - 1 : last]:
            sheet.append(line)
    for key, box in layout.boxes.items():
        place = f"translate({box.x - box.width / 2:.1f} {box.y:.1f})"
        drawn = tag("g", boxes[key].svg, transform=place, data_part=key if key != _ELSEWHERE else "")
        sheets[bisect_right(tops, box.y) - 1].append(drawn)
    frame = _Frame(layout, colours, len(lines) - len(layout.paths))
    return [frame.around(*sheet) for sheet in zip(sheets, tops, [*tops[1:], None], strict=True)]


def _boxes_and_arrows(adventure: Adventure, colours: Palette) -> tuple[dict[str, Card], dict[Arrow, How]]:
    labels, reached = labels_of(adventure), Routes(adventure).reached
    labels |= {room.id: f"room {room.key}".strip() for room in adventure.rooms}
    settings = {setting.id for setting in adventure.settings}
    clues = {clue.id for clue in adventure.clues}
    home = {key: key for key in (*settings, *clues, GOAL)}
    home |= {
        event.id: event.setting if event.setting in settings else _ELSEWHERE for event in adventure.events
    }
    home |= {one.id: one.setting if one.setting in settings else _ELSEWHERE for one in adventure.things}
    home |= {one.id: one.setting if one.setting in settings else _ELSEWHERE for one in adventure.rooms}
    for countdown in adventure.countdowns:
        # It is listed where it first begins, or with what can happen anywhere.
        starts = (home[key] for key in countdown.started_by if home.get(key) in settings)
        home[countdown.id] = next(starts, _ELSEWHERE)
    arrows: dict[Arrow, How] = {}
    gives: dict[str, dict[str, None]] = defaultdict(dict)
    after: dict[str, dict[str, None]] = defaultdict(dict)
    leads = dict.fromkeys(leads_of(adventure))
    for lead in leads:
        either_way = lead.how == "success" and replace(lead, how="failure") in leads
        how: How = "sure" if either_way else lead.how
        after[lead.target][labels.get(lead.source, "a random roll")] = None
        if lead.source in home and lead.target in home:
            gives[lead.source][labels.get(lead.target, "the goal")] = None
            arrow = home[lead.source], home[lead.target]
            # An arrow to the box of all that can happen anywhere would draw it into the order of play.
            if arrow[0] != arrow[1] and (lead.how, arrow[1]) != ("countdown", _ELSEWHERE):
                arrows[arrow] = min(arrows.get(arrow, how), how, key=_SURENESS.index)
    entries = defaultdict(list)
    for event in adventure.events:
        notes = [
            f"{word} {', '.join(ids[event.id])}"
            for word, ids in (("after", after), ("to", gives))
            if ids[event.id]
        ]
        name = f"{labels[event.id]} {event.name}"
        entries[home[event.id]].append(EventLine(event.id, event.kind, name, (" · ".join(notes),)))
    for thing in (one for one in (*adventure.things, *adventure.rooms) if gives[one.id]):
        name, onward = f"{labels[thing.id]} {thing.name}", f"to {', '.join(gives[thing.id])}"
        entries[home[thing.id]].append(EventLine(thing.id, "puzzle", name, (onward,)))
    for countdown in adventure.countdowns:
        entries[home[countdown.id]].append(_countdown_line(adventure, countdown, labels))
    for listed in entries.values():
        if (spare := len(listed) - _MOST_ENTRIES) > 1:
            listed[_MOST_ENTRIES:] = [EventLine("", listed[_MOST_ENTRIES].kind, f"and {spare} more", ())]
    start, boxes = adventure.first_setting, {}
    for one in sorted(adventure.settings, key=lambda setting: setting.id != start):
        flag = "START" if one.id == start else "" if one.id in reached else "NO WAY IN"
        boxes[one.id] = cards.setting_card(labels[one.id], one.name, entries[one.id], colours, flag)
    if entries[_ELSEWHERE]:
        boxes[_ELSEWHERE] = cards.setting_card("R", "Anywhere", entries[_ELSEWHERE], colours, "")
    boxes |= {c.id: cards.clue_card(labels[c.id], c.name, colours, c.id in reached) for c in adventure.clues}
    goal = adventure.goal if settings else "Add a setting, and lead from it to the goal."
    boxes[GOAL] = cards.goal_card(goal, colours, GOAL in reached or not settings)
    return boxes, arrows


def _countdown_line(adventure: Adventure, countdown: Countdown, labels: dict[str, str]) -> EventLine:
    names = {part.id: part.name for part in (*adventure.cast, *adventure.random_events)} | labels
    notes = [countdown.length]
    for word, keys in (("after", countdown.started_by), ("to", [countdown.event])):
        if known := [names[key] for key in keys if key in names]:
            notes.append(f"{word} {', '.join(known)}")
    name = f"{labels[countdown.id]} {countdown.name}"
    return EventLine(countdown.id, "countdown", name, (" · ".join(filter(None, notes)),))


def _stroke(how: How, colours: Palette) -> dict[str, str | float]:
    colour = {"sure": colours.dim, "success": colours.cyan, "countdown": colours.amber}.get(how, colours.bad)
    return {"fill": "none", "stroke": colour, "stroke_width": 1.5, "stroke_dasharray": _DASHES[how]}


def _arrow(points: list[Point], how: How, colours: Palette, both_ways: bool) -> str:
    path, (x, y) = f"M{points[0][0]:.1f} {points[0][1]:.1f}", points[0]
    down = 1 if points[-1][1] > y else -1
    for to_x, to_y in points[1:]:
        if to_x != x:
            # The curve straightens early, so that an arrowhead sits square on it.
            middle, near, far = (y + to_y) / 2, y + 4 * down, to_y - 6 * down
            path += (
                f"V{near:.1f}C{x:.1f} {middle:.1f} {to_x:.1f} {middle - 4 * down:.1f} {to_x:.1f} {far:.1f}"
            )
        path += f"V{to_y:.1f}"
        x, y = to_x, to_y
    stroke = _stroke(how, colours)
    tips = [(points[-1], down)]
    if both_ways:
        tips.append((points[0], -down))
    heads = "".join(f"M{x:.1f} {y:.1f}l-4 {-8 * way}h8Z" for (x, y), way in tips)
    return tag("path", "", d=path, **stroke) + tag("path", d=heads, fill=stroke["stroke"])


@dataclass(frozen=True)
class _Frame:
    layout: Layout
    colours: Palette
    undrawn: int

    def around(self, drawn: list[str], top: float, next_top: float | None) -> str:
        inner = max(self.layout.width, _LEAST_WIDTH)
        width = ceil(inner + 2 * _MARGIN)
        tall = (self.layout.height if next_top is None else next_top - GAP_DOWN) - top + 2 * _MARGIN
        height = ceil(tall + _LEGEND if next_top is None else tall)
        shift = f"translate({_MARGIN + (inner - self.layout.width) / 2:.1f} {_MARGIN - top:.1f})"
        body = tag("rect", width=width, height=height, fill=self.colours.paper)
        body += tag("g", "".join(drawn), transform=shift)
        if next_top is None:
            body += tag("g", self._legend(), transform=f"translate({(width - _LEAST_WIDTH) / 2} {tall:.1f})")
        return tag(
            "svg",
            body,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {width} {height}",
            width=width,
            height=height,
            role="img",
            aria_label="How the settings, events and clues lead to the goal",
            font_family=_FONT,
        )

    def _legend(self) -> str:
        colours = self.colours
        parts = [tag("path", d=f"M0 0H{_LEAST_WIDTH}", stroke=colours.edge, stroke_width=0.6)]
        for n, kind in enumerate(get_args(EventKind)):
            parts += [
                cards.icon(kind, 8 + 94 * n, 16, colours),
                cards.text(kind, 20 + 94 * n, 19.5, 10, colours.dim),
            ]
        parts += [
            tag("circle", cx=400, cy=16, r=6, fill=colours.cyan),
            cards.text("clue", 412, 19.5, 10, colours.dim),
        ]
        meanings: dict[How, str] = {
            "sure": "open to all",
            "success": "on a success",
            "failure": "on a failure",
        }
        for n, (how, meaning) in enumerate(meanings.items()):
            parts.append(tag("path", "", d=f"M{2 + 160 * n} 35h30", **_stroke(how, colours)))
            parts.append(cards.text(meaning, 40 + 160 * n, 38.5, 10, colours.dim))
        parts += [
            cards.icon("countdown", 8, 54, colours),
            cards.text("countdown or counter", 20, 57.5, 10, colours.dim),
            tag("path", "", d="M162 54h30", **_stroke("countdown", colours)),
            cards.text("when it runs out", 200, 57.5, 10, colours.dim),
        ]
        if self.undrawn:
            parts.append(
                cards.text(f"Leads left out, to keep it readable: {self.undrawn:,}", 2, 74, 10, colours.dim)
            )
        return "".join(parts)
