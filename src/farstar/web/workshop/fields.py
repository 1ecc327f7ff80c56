"""Questions as the fields of a page."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from farstar.adventure.labels import labels_of
from farstar.adventure.maps import Wilderness
from farstar.adventure.model import GOAL, THEMES, Adventure, AdventureThing, Clue, Event, Room, Setting
from farstar.adventure.renaming import is_proper
from farstar.adventure.review.checks import every_check, example_check
from farstar.adventure.spellings import TERRAIN_NAMES
from farstar.combat import combat_rules, has_fights
from farstar.combat.machines.people import ATTITUDES
from farstar.combat.machines.rules import MachineRules
from farstar.combat.machines.vehicles.roads import GROUNDS
from farstar.rules.system import RuleSystem
from farstar.rules.values import tidy
from farstar.web.things import kinds, lines
from farstar.web.workshop import edits
from farstar.web.workshop.questions import (
    COUNTDOWN_UNITS,
    EVENT_KINDS,
    LOOSE_END,
    QUESTIONS,
    SCALES,
    SUPPLIES,
    THING_QUESTIONS,
    UNITS,
    Question,
)

# Names by value, under headings.
Options = dict[str, dict[str, str]]
GONE = "Something that is gone"


@dataclass(frozen=True)
class Field:
    """`name` is the path from the part to the answer. `chosen` holds the names of what is picked.

    `row` is the id of the check, foes, key or loose end that it belongs to, if any. With `any_skill`, a check
    is typed rather than picked, since the game has no list of skills. One that `spreads` is a name that other
    texts use, and is saved only once it is whole.
    """

    question: Question
    name: str
    value: Any
    options: Options = field(default_factory=dict)
    chosen: dict[str, str] = field(default_factory=dict)
    row: str = ""
    any_skill: bool = False
    spreads: bool = False

    @property
    def is_list(self) -> bool:
        return self.question.kind in ("many", "themes")

    @property
    def control(self) -> str:
        """What the template draws for it: the question's kind, with `skill` or `one` in place of `check`."""
        if self.question.kind == "check":
            return "skill" if self.any_skill else "one"
        return self.question.kind

    @property
    def selected(self) -> str | None:
        """The value that its list shows. A list that adds to many shows none."""
        return None if self.is_list else next(iter(self.chosen), None)

    @property
    def most_letters(self) -> int:
        return 200 if self.question.name in ("why", "mission") else 80

    @property
    def texts(self) -> list[str]:
        """The answer as a page would send it."""
        if self.question.kind == "flag":
            return ["true"] if self.value else []
        return list(self.value) if self.is_list else [str(self.value)]

    @property
    def seen(self) -> str:
        """What a page sends back with an edit, to say which answer it began from."""
        return json.dumps(self.texts, ensure_ascii=False)

    @property
    def names(self) -> dict[str, str]:
        """The name of everything that can be picked."""
        return {key: name for group in self.options.values() for key, name in group.items()}


def loose_end(text: str, place: int, row: str = "") -> Field:
    question = replace(LOOSE_END, label=f"{LOOSE_END.label} {place + 1}")
    return Field(question, f"{LOOSE_END.name}.{place}", text, row=row)


class FieldMaker:
    """Turns the questions about a part of an adventure into fields, with its answers and what can be picked."""

    def __init__(self, system: RuleSystem, adventure: Adventure) -> None:
        self.system, self.adventure = system, adventure

    @cached_property
    def labels(self) -> dict[str, str]:
        return labels_of(self.adventure)

    def field(self, thing: Any, name: str) -> Field | None:
        """The one that asks this question, without the cost of making the others."""
        question = next((one for one in self._questions(thing) if one.name == name), None)
        return self._field(thing, question, "", "") if question else None

    def fields(self, thing: Any, within: str = "", row: str = "") -> dict[str, Field]:
        """The fields of `thing`, by question. `within` is its path from its part, dot and all, as in `checks.0.`."""
        return {
            question.name: self._field(thing, question, within, row) for question in self._questions(thing)
        }

    @cached_property
    def machines(self) -> MachineRules | None:
        return combat_rules(self.system).machines if has_fights(self.system) else None

    def _questions(self, thing: Any) -> Iterable[Question]:
        if not isinstance(thing, AdventureThing):
            return QUESTIONS.get(type(thing), ())
        asked = kinds.asked_of(self.system, self.machines, thing.kind) if self.machines else ["name", "look"]
        return [THING_QUESTIONS[name] for name in (*asked, "setting", "at")]

    @cached_property
    def unit(self) -> str:
        """The unit that a fight's distances are in, as a word."""
        sign = combat_rules(self.system).distance_unit if has_fights(self.system) else "m"
        return UNITS.get(sign, sign)

    def named(self, group: str) -> dict[str, str]:
        return {
            key: f"{self.labels.get(key, '')} {part.name}".strip()
            for key, part in edits.members(self.adventure, group).items()
        }

    @cached_property
    def rooms(self) -> dict[str, str]:
        """Each with its setting, if there are several."""
        homes = {one.id: one.name for one in self.adventure.settings}
        several = len({room.setting for room in self.adventure.rooms}) > 1
        return {
            room.id: f"{homes.get(room.setting, 'Nowhere')}: {room.title}" if several else room.title
            for room in self.adventure.rooms
        }

    @cached_property
    def checks(self) -> dict[str, str]:
        """A check is written down by its name, unless that could mean another."""
        return {
            check.name if example_check(self.system, check.name) == check else check.id: check.name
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
        met = {
            "Arriving in a setting": settings,
            "Entering a room": (rooms := self.rooms),
            "An event": events,
            "Finding a clue": self.named("clues"),
            "Meeting someone": self.named("cast"),
            "A random event": self.named("random_events"),
            "Opening or starting a thing": (things := self.named("things")),
        }
        outdoors = {key: chart for key, chart in maps.items() if isinstance(chart, Wilderness)}
        timers, machines = self.named("countdowns"), self.machines
        by_kind = {one.id: one.kind for one in self.adventure.things}
        vehicles = {key: name for key, name in things.items() if by_kind[key] == "vehicle"}
        return {
            "met": met,
            "things": {"": things},
            "alarms": {
                "": {"": "No alarm"} | {key: name for key, name in things.items() if by_kind[key] == "alarm"}
            },
            "triggers": {"Things": things, "Countdowns": timers, "Events": events},
            "timers": {"": {"": "Nothing"} | timers},
            "strengths": {"": kinds.STRENGTHS},
            "breakages": {"": kinds.BREAKAGES},
            "attitudes": {"": {one: one.capitalize() for one in ATTITUDES}},
            "grounds": {"": {"": "No"} | {key: one.name for key, one in GROUNDS.items()}},
            "rides": {
                "": {"": "Choose at the table"}
                | vehicles
                | (kinds.models_of(machines, "vehicle") if machines else {})
            },
            "stoppers": {"": {GOAL: "The goal"}} | met,
            "units": {"": COUNTDOWN_UNITS},
            "supplies": {"": SUPPLIES},
            "terrains": {"": {name: name.capitalize() for name in TERRAIN_NAMES}},
            "leads": {
                "": {GOAL: "The goal"},
                "Settings": settings,
                "Clues": self.named("clues"),
                "Events": events,
            },
            "starts": {"": {"": "In the first setting listed"} | settings},
            "homes": {"": {"": "No setting yet"} | settings},
            "whereabouts": {"": {"": "No setting yet"} | settings, "Rooms": rooms},
            "rooms": {"": rooms},
            "plans": {
                "": {"": "Its setting's map"}
                | {key: one.name for key, one in maps.items() if key not in outdoors}
            },
            "sites": {"": {":": "No"}}
            | {
                chart.name: {
                    f"{key}:{one.label}": f"{chart.name}: {one.label} {one.name}" for one in chart.keys
                }
                for key, chart in outdoors.items()
            },
            "settings": {"": settings},
            "events": {"": {"": "No"} | events},
            "cast": {"": self.named("cast")},
            "kinds": {"": EVENT_KINDS},
            "scales": {"": SCALES},
            "tables": {"": {"": "No table"} | {table.name: table.name for table in self.adventure.tables}},
            "places": {"": {":": "On no map"}} | places,
        }

    def _field(self, thing: Any, question: Question, within: str, row: str) -> Field:
        value, options = (
            self._answer(thing, question),
            self._among.get(question.among, {}) if question.among else {},
        )
        if question.among == "models" and self.machines:
            options = {"": {"": "The usual"} | kinds.models_of(self.machines, thing.kind)}
        if question.kind in ("check", "themes"):
            options = {"": self.checks if question.kind == "check" else THEMES}
        names = {key: name for group in options.values() for key, name in group.items()}
        picked = value if isinstance(value, tuple) else [str(value)] if options else []
        are_ids = question.among not in ("", "terrains", "models", "rides")
        chosen = {key: names.get(key, GONE if are_ids else key) for key in picked}
        if question.among in ("leads", "rooms"):
            itself = thing.id if isinstance(thing, Setting | Room | Event | Clue) else ""
            options = {
                title: {key: name for key, name in group.items() if key != itself}
                for title, group in options.items()
            }
        strays = {key: name for key, name in chosen.items() if key not in names}
        if strays and question.kind != "many":
            options = options | {"Other": strays}
        worded = replace(question, label=question.label.format(unit=self.unit))
        spreads = question.name == "name" and is_proper(thing)
        return Field(
            worded, within + question.name, value, options, chosen, row, not self.system.skills, spreads
        )

    def _answer(self, thing: Any, question: Question) -> Any:
        if question.name == "place":
            chart = self.adventure.maps.get(thing.map)
            return f"{thing.map}:{(chart and edits.label_of(chart, thing.key)) or thing.key}"
        if question.name == "site":
            return f"{thing.region}:{thing.site}"
        if question.among == "whereabouts":
            return thing.room or thing.setting
        value = (
            lines.written(thing, question.name)
            if isinstance(thing, AdventureThing)
            else getattr(thing, question.name)
        )
        if question.kind == "check" and (check := example_check(self.system, value)):
            return check.name if check.name in self.checks else check.id
        if question.among == "tables":
            return next(
                (t.name for t in self.adventure.tables if t.name.casefold() == value.casefold()), value
            )
        return "" if value is None else tidy(value) if question.kind == "number" else value
