"""Questions as the fields of a page, and an answer put back into the adventure."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from farstar.adventure.labels import labels_of
from farstar.adventure.maps import Interior
from farstar.adventure.model import GOAL, THEMES, Adventure
from farstar.adventure.review.checks import every_check, example
from farstar.errors import RuleError
from farstar.rules.system import RuleSystem
from farstar.rules.values import tidy
from farstar.web import forms
from farstar.web.workshop import edits
from farstar.web.workshop.questions import ASKS, EVENT_KINDS, Ask
from farstar.web.workshop.revisions import Change

# Names by value, under headings.
Options = dict[str, dict[str, str]]
GONE = "Something that is gone"


@dataclass(frozen=True)
class Field:
    """`name` is the path from the part to the answer. `chosen` holds the names of what is picked."""

    ask: Ask
    name: str
    value: Any
    options: Options
    chosen: dict[str, str]


class Asker:
    def __init__(self, system: RuleSystem, adventure: Adventure) -> None:
        self.system, self.adventure, self.labels = system, adventure, labels_of(adventure)

    def fields(self, thing: Any, within: str = "") -> dict[str, Field]:
        return {ask.name: self._field(thing, ask, within) for ask in ASKS[type(thing)]}

    def named(self, group: str) -> dict[str, str]:
        return {
            key: f"{self.labels.get(key, '')} {part.name}".strip()
            for key, part in edits.handles(self.adventure, group).items()
        }

    @cached_property
    def checks(self) -> dict[str, str]:
        """A check is written down by its name, unless that could mean another."""
        return {
            check.name if example(self.system, check.name) == check else check.id: check.name
            for check in every_check(self.system)
        }

    @cached_property
    def opposed(self) -> bool:
        return any(check.against for check in every_check(self.system))

    @cached_property
    def _among(self) -> dict[str, Options]:
        settings, events, maps = self.named("settings"), self.named("events"), self.adventure.maps
        places = {
            chart.name: {f"{key}:": f"{chart.name}: all of it"}
            | {f"{key}:{one.label}": f"{chart.name}: {one.label} {one.name}" for one in chart.keys}
            for key, chart in maps.items()
        }
        return {
            "leads": {
                "": {GOAL: "The goal"},
                "Settings": settings,
                "Clues": self.named("clues"),
                "Events": events,
            },
            "starts": {"": {"": "In the first setting listed"} | settings},
            "homes": {"": {"": "No setting yet"} | settings},
            "settings": {"": settings},
            "events": {"": {"": "No"} | events},
            "cast": {"": self.named("cast")},
            "kinds": {"": EVENT_KINDS},
            "tables": {"": {"": "No table"} | {table.name: table.name for table in self.adventure.tables}},
            "places": {"": {":": "On no map"}} | places,
        }

    def _field(self, thing: Any, ask: Ask, within: str) -> Field:
        value, options = self._answer(thing, ask), self._among.get(ask.among, {})
        if ask.kind in ("check", "themes"):
            options = {"": self.checks if ask.kind == "check" else THEMES}
        names = {key: name for group in options.values() for key, name in group.items()}
        picked = value if isinstance(value, tuple) else [value] if options else []
        chosen = {key: names.get(key, GONE if ask.among else key) for key in picked}
        if ask.among == "leads":
            options = {
                title: {key: name for key, name in group.items() if key != getattr(thing, "id", "")}
                for title, group in options.items()
            }
        strays = {key: name for key, name in chosen.items() if key not in names}
        if strays and ask.kind != "many":
            options = options | {"Other": strays}
        return Field(ask, within + ask.name, value, options, chosen)

    def _answer(self, thing: Any, ask: Ask) -> Any:
        if ask.name == "place":
            chart = self.adventure.maps.get(thing.map)
            return f"{thing.map}:{(chart and edits.label_of(chart, thing.key)) or thing.key}"
        value = getattr(thing, ask.name)
        if ask.kind == "check" and (check := example(self.system, value)):
            return check.name if check.name in self.checks else check.id
        if ask.among == "tables":
            return next(
                (t.name for t in self.adventure.tables if t.name.casefold() == value.casefold()), value
            )
        return "" if value is None else tidy(value) if ask.kind == "number" else value


def answered(adventure: Adventure, part: str, name: str, texts: list[str]) -> Change:
    """With one answer changed. Nothing else is touched, whatever the page last saw."""
    home, (*inner, last) = edits.path_of(adventure, part), name.split(".")
    text = texts[-1].replace("\r\n", "\n") if texts else ""
    label = f"editing {edits.called(adventure, part or name.partition('.')[0])}"
    if not part and inner == ["loose_ends"]:
        return Change(edits.put(adventure, [*inner, last], text), "editing a loose end")
    holder = edits.read(adventure, [*home, *inner])
    if not (ask := next((ask for ask in ASKS.get(type(holder), ()) if ask.name == last), None)):
        raise RuleError("That form does not make sense. Reload the page.")
    answer: dict[str, Any] = {last: text}
    if last == "place":
        answer["map"], _, answer["key"] = answer.pop(last).partition(":")
    elif ask.kind in ("many", "themes"):
        answer[last] = list(dict.fromkeys(one for one in texts if one.strip()))
    elif last == "metres" and isinstance(holder, Interior):
        answer[last] = forms.whole(text, "scale")
    elif ask.kind in ("number", "flag"):
        answer[last] = text or None
    changed = edits.put(adventure, [*home, *inner], edits.revised(holder, **answer))
    if home[:1] == ["maps"]:
        changed = edits.with_map(adventure, part, changed.maps[part])
    return Change(changed, label)
