"""What a page of the workshop shows."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse

from farstar.adventure.flow import flow_svg
from farstar.adventure.maps import Interior, Wilderness, referee_svg
from farstar.adventure.model import GOAL, GROUPS, PICTURED_GROUPS, AdventureThing, Event, Part, Pictured, Room
from farstar.adventure.places import key_of_room, rooms_on
from farstar.adventure.review import Finding, review
from farstar.campaign.core.pictures import digest_of_picture
from farstar.combat import combat_rules, has_fights
from farstar.rules.names import unit_for
from farstar.systems import get_system
from farstar.web.models import Revision
from farstar.web.opponents import editor as opponent_editor
from farstar.web.opponents import picker as opponent_picker
from farstar.web.things.kinds import KINDS
from farstar.web.workshop import edits, map_editor, revisions, table_editor
from farstar.web.workshop.fields import Field, FieldMaker, loose_end
from farstar.web.workshop.questions import STEPS, Group, Step
from farstar.web.workshop.versions import EVERYTHING, PICTURE, STATISTICS, Row, Version

_STEP_OF_GROUP = {group.name: step.id for step in STEPS for group in step.groups}
# For findings that are about no one part.
_STEP_OF_FINDING = {
    "no-goal": "theme",
    "evening": "outline",
    "unreachable-goal": "events",
    "broken-table": "events",
    "uncounted-stores": "rules",
}


@dataclass(frozen=True)
class PartLine:
    """A part in its group's list. `label` is its mark in the booklet, and a `troubled` one is in the review.

    `picture` is the address of its picture, if it has one.
    """

    id: str
    name: str
    label: str
    gist: str
    troubled: bool
    can_move_up: bool
    picture: str


@dataclass(frozen=True)
class Stock:
    """An event or a thing in a room, with the few of its fields that are answered on the room's page."""

    part: Part
    kind: str
    fields: list[Field]
    foes: list[list[Field]]


class OpenAdventure:
    """An adventure open at a step, perhaps with one part open in it. The part decides the step.

    Templates know it as `opened`. `key` is its id on the shelf, `part` the id of the open part, and `thing` that
    part itself. `home` is the adventure's address, and `url` that of this step and part.
    """

    def __init__(self, key: str, version: Version, step: str = "", part: str = "") -> None:
        self.version, adventure = version, version.adventure
        self.key, self.adventure, self.system = key, adventure, get_system(adventure.system)
        self.group = edits.group_of(adventure, part)
        self.part = part if self.group else ""
        self.thing = edits.member(adventure, self.group, part) if self.group else None
        wanted = _STEP_OF_GROUP.get(self.group, step)
        self.place = next((n for n, one in enumerate(STEPS) if one.id == wanted), 0)
        self.step, self.field_maker = STEPS[self.place], FieldMaker(self.system, adventure)
        self.home = reverse("workshop:adventure", args=[key])
        self.query = urlencode({"step": self.step.id} | ({"part": self.part} if self.part else {}))
        self.url = f"{self.home}?{self.query}"
        self.previous = STEPS[self.place - 1] if self.place else None
        self.next = STEPS[self.place + 1] if self.place + 1 < len(STEPS) else None

    def steps(self) -> list[tuple[Step, bool]]:
        """Each step, and whether it has been begun."""
        written = {"theme": self.adventure.goal, "outline": self.adventure.briefing or self.adventure.outline}
        written["rules"] = "" if self.adventure.supplies == "uncounted" else self.adventure.supplies
        return [
            (step, bool(written.get(step.id)) or any(getattr(self.adventure, g.name) for g in step.groups))
            for step in STEPS
        ]

    def groups(self) -> list[tuple[Group, list[PartLine]]]:
        return [(group, self._rows(group.name)) for group in self.step.groups]

    @property
    def has_several_groups(self) -> bool:
        return len(self.step.groups) > 1

    @property
    def asks_for_start(self) -> bool:
        return self.step.id == "settings" and bool(self.adventure.settings)

    @property
    def takes_picture(self) -> bool:
        return self.group in PICTURED_GROUPS

    def _picture_address(self, one: object) -> str:
        """It changes with the picture, so a browser fetches each only once."""
        if not (isinstance(one, Pictured) and one.picture):
            return ""
        query = {"part": one.id, "v": digest_of_picture(one.picture)[:16]}
        return reverse("workshop:picture", args=[self.key], query=query)

    def _rows(self, group: str) -> list[PartLine]:
        parts, troubled = edits.members(self.adventure, group), {one.part for one in self.findings}
        return [
            PartLine(
                key,
                one.name,
                label=self.field_maker.labels.get(key, ""),
                gist=self._gist(group, one),
                troubled=key in troubled,
                can_move_up=place > 0 and group in GROUPS,
                picture=self._picture_address(one),
            )
            for place, (key, one) in enumerate(parts.items())
        ]

    @cached_property
    def _places(self) -> dict[str, str]:
        return {one.id: one.name for one in self.adventure.settings} | self.field_maker.rooms

    def _gist(self, group: str, one: Any) -> str:
        match group:
            case "rooms":
                home = self._places.get(one.setting, "") if len(self.adventure.settings) > 1 else ""
                return " · ".join(filter(None, (home, (one.read_aloud or one.notes)[:200])))
            case "events":
                home = self._places.get(one.room or one.setting, "")
                said = (one.kind.title(), home, "a fight" if one.foes else "")
                return " · ".join(filter(None, said))
            case "random_events":
                when = f"{one.chance}% " + (f"every {one.hours:g} h" if one.hours else "on entering")
                return " · ".join(filter(None, (when, ", ".join(one.terrains))))
            case "countdowns":
                seen = "secret" if one.secret else "shown to players"
                return f"{one.length.capitalize() or 'No length yet'} · {seen}"
            case "things":
                home = self._places.get(one.room or one.setting, "")
                return " · ".join(filter(None, (one.kind.capitalize(), home)))
            case "tables":
                return f"{one.formula} · {len(one.rows)} {unit_for(len(one.rows), 'rows')}"
            case "maps":
                look = one.look if isinstance(one, Interior) else one.kind
                return f"{look.title()} · {one.width} by {one.height}"
        return str(one.purpose if group in ("settings", "cast") else one.text)[:200]

    @cached_property
    def findings(self) -> list[Finding]:
        return review(self.system, self.adventure)

    def tally(self) -> str:
        return f"{len(self.findings)} to look at" if self.findings else "Ready to play"

    def worst_level(self) -> str:
        return self.findings[0].level if self.findings else "clean"

    def review(self) -> list[tuple[Finding, str]]:
        return self.linked(self.findings)

    def linked(self, findings: list[Finding]) -> list[tuple[Finding, str]]:
        return [
            (one, f"{self.home}?part={one.part}")
            if one.part not in ("", GOAL)
            else (one, f"{self.home}?step={_STEP_OF_FINDING.get(one.code, 'settings')}")
            for one in findings
        ]

    def undo(self) -> Revision | None:
        return revisions.to_undo(self.key)

    def redo(self) -> Revision | None:
        return revisions.to_redo(self.key)

    @cached_property
    def stamps(self) -> dict[str, str]:
        return self.version.stamps(self.part)

    def stamp(self) -> dict[str, str | None]:
        """Those that are not under the name of a field."""
        names = {"part": self.part, "statistics": STATISTICS, "picture": PICTURE, "everything": EVERYTHING}
        return {word: self.stamps.get(name) for word, name in names.items()}

    @cached_property
    def story(self) -> dict[str, Field]:
        return self.field_maker.fields(self.adventure)

    @cached_property
    def awards(self) -> dict[str, Field]:
        return self.field_maker.fields(self.adventure.awards, "awards.")

    @cached_property
    def fields(self) -> dict[str, Field]:
        return self.field_maker.fields(self.thing)

    def _nested(self, name: str) -> list[tuple[Row, dict[str, Field]]]:
        rows = self.version.rows(self.part, name)
        return [(row, self.field_maker.fields(row.thing, f"{row.path}.", row.id)) for row in rows]

    def loose_ends(self) -> list[tuple[Row, Field]]:
        rows = self.version.rows("", "loose_ends")
        return [(row, loose_end(row.thing, row.place, row.id)) for row in rows]

    def checks(self) -> list[tuple[Row, dict[str, Field]]]:
        """A level is asked for only where the game rolls against one, or the check already has one."""
        checks = self._nested("checks")
        for row, fields in checks:
            if not self.field_maker.opposed and row.thing.against is None:
                del fields["against"]
        return checks

    def foes(self) -> list[tuple[Row, dict[str, Field]]]:
        return self._nested("foes")

    def files(self) -> list[tuple[Row, dict[str, Field]]]:
        return self._nested("files")

    def programs(self) -> list[tuple[Row, dict[str, Field]]]:
        return self._nested("programs")

    def keys(self) -> list[tuple[Row, dict[str, Field], Room | None]]:
        """Each with its room, if it has one."""
        rooms = rooms_on(self.adventure, self.part)
        return [(row, fields, rooms.get(row.thing.label)) for row, fields in self._nested("keys")]

    def has_undrawn_rooms(self) -> bool:
        """Whether the open setting has rooms, and no map with squares for them."""
        rooms = [room for room in self.adventure.rooms if room.setting == self.part]
        return bool(rooms) and not any(key_of_room(self.adventure, room) for room in rooms)

    def stock(self) -> list[Stock]:
        """What is in the open room."""
        return [self._stock(one) for one in self.adventure.furnishings if one.room == self.part]

    def _stock(self, part: Event | AdventureThing) -> Stock:
        asked, foes = self.field_maker.fields(part), []
        if isinstance(part, Event):
            for row in self.version.rows(part.id, "foes"):
                fields = self.field_maker.fields(row.thing, f"{row.path}.", row.id)
                foes.append([fields["who"], fields["count"]])
            return Stock(part, "event", [] if foes and not part.read_aloud else [asked["read_aloud"]], foes)
        names = ("contents", "credits") if part.is_loot else ("look",)
        return Stock(
            part, "loot" if part.is_loot else part.kind, [asked[name] for name in names if name in asked], []
        )

    def flow(self) -> str:
        return flow_svg(self.adventure)

    def svg(self) -> str:
        return referee_svg(self.adventure.maps[self.part], legend=False)

    def context(self) -> dict[str, Any]:
        """What the workshop's templates draw, with whatever the open part's editor needs."""
        context = {
            "opened": self,
            "adventure": self.adventure,
            "system": self.system,
            "thing_kinds": KINDS,
            **map_editor.KINDS,
        }
        if self.group == "cast":
            rules, foe = combat_rules(self.system), edits.member(self.adventure, "cast", self.part).foe
            context |= opponent_editor.context(rules, foe) if foe else opponent_picker.context(rules)
        elif self.group in ("things", "rooms"):
            thing = edits.member(self.adventure, self.group, self.part)
            chart = self.adventure.maps.get(name := self.adventure.map_of(thing))
            plan = chart if chart and not isinstance(chart, Wilderness) else None
            context |= {
                "thing": thing,
                "plan": plan,
                "plan_id": name,
                "plan_svg": referee_svg(plan, legend=False) if plan else "",
            }
            if self.group == "rooms":
                context["key"] = key_of_room(self.adventure, thing)
                context |= (
                    opponent_picker.context(combat_rules(self.system)) if has_fights(self.system) else {}
                )
        elif self.group == "tables":
            context |= table_editor.shown(
                edits.member(self.adventure, "tables", self.part), self.adventure.tables
            )
        elif self.group == "maps":
            context |= map_editor.context(self.adventure.maps[self.part])
        return context
