"""What a page of the workshop shows."""

from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse

from farstar.adventure.flow import flow_svg
from farstar.adventure.maps import referee_svg
from farstar.adventure.model import GOAL
from farstar.adventure.review import Finding, review
from farstar.combat import combat_rules
from farstar.rules.names import unit_for
from farstar.systems import get_system
from farstar.web.opponents import pages as opponents
from farstar.web.workshop import edits, map_editor, revisions, table_editor
from farstar.web.workshop.fields import Field, FieldMaker, loose_end
from farstar.web.workshop.questions import STEPS, Group
from farstar.web.workshop.versions import EVERYTHING, STATISTICS, Row, Version

_STEP_OF_GROUP = {group.name: step.id for step in STEPS for group in step.groups}
# For findings that are about no one part.
_STEP_OF_FINDING = {
    "no-goal": "theme",
    "unreachable-goal": "events",
    "broken-table": "events",
}


class OpenAdventure:
    """An adventure open at a step, perhaps with one part open in it. The part decides the step."""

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

    def steps(self) -> list[tuple[Any, bool]]:
        """Each step, and whether it has been begun."""
        written = {"theme": self.adventure.goal, "outline": self.adventure.briefing or self.adventure.outline}
        return [
            (step, bool(written.get(step.id)) or any(getattr(self.adventure, g.name) for g in step.groups))
            for step in STEPS
        ]

    def groups(self) -> list[tuple[Group, list[dict[str, Any]]]]:
        return [(group, self._rows(group.name)) for group in self.step.groups]

    def _rows(self, group: str) -> list[dict[str, Any]]:
        parts, troubled = edits.members(self.adventure, group), {one.part for one in self.findings}
        return [
            {
                "id": key,
                "name": one.name,
                "label": self.field_maker.labels.get(key, ""),
                "gist": self._gist(group, one),
                "troubled": key in troubled,
            }
            for key, one in parts.items()
        ]

    def _gist(self, group: str, one: Any) -> str:
        match group:
            case "events":
                home = next((s.name for s in self.adventure.settings if s.id == one.setting), "")
                said = (one.kind.title(), home, "a fight" * bool(one.foes))
                return " · ".join(filter(None, said))
            case "random_events":
                return f"{one.chance}% " + (f"every {one.hours:g} h" if one.hours else "on entering")
            case "tables":
                return f"{one.formula} · {len(one.rows)} {unit_for(len(one.rows), 'rows')}"
            case "maps":
                return f"{getattr(one, 'look', one.kind).title()} · {one.width} by {one.height}"
        return str(one.purpose if group in ("settings", "cast") else one.text)[:200]

    @cached_property
    def findings(self) -> list[Finding]:
        return review(self.system, self.adventure)

    def review(self) -> list[tuple[Finding, str]]:
        return self.linked(self.findings)

    def linked(self, findings: list[Finding]) -> list[tuple[Finding, str]]:
        return [
            (one, f"{self.home}?part={one.part}")
            if one.part not in ("", GOAL)
            else (one, f"{self.home}?step={_STEP_OF_FINDING.get(one.code, 'settings')}")
            for one in findings
        ]

    def undo(self) -> Any:
        return revisions.to_undo(self.key)

    def redo(self) -> Any:
        return revisions.to_redo(self.key)

    @cached_property
    def stamps(self) -> dict[str, str]:
        return self.version.stamps(self.part)

    def stamp(self) -> dict[str, str | None]:
        """Those that are not under the name of a field."""
        names = {"part": self.part, "statistics": STATISTICS, "everything": EVERYTHING}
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
        return self._nested("checks")

    def foes(self) -> list[tuple[Row, dict[str, Field]]]:
        return self._nested("foes")

    def keys(self) -> list[tuple[Row, dict[str, Field]]]:
        return self._nested("keys")

    def flow(self) -> str:
        return flow_svg(self.adventure)

    def svg(self) -> str:
        return referee_svg(self.adventure.maps[self.part], legend=False)

    def context(self) -> dict[str, Any]:
        context = {"opened": self, "adventure": self.adventure, "system": self.system, **map_editor.KINDS}
        if self.group == "cast":
            rules, foe = combat_rules(self.system), edits.member(self.adventure, "cast", self.part).statistics
            context |= opponents.editor(rules, foe) if foe else opponents.picker(rules)
        elif self.group == "tables":
            context |= table_editor.shown(
                edits.member(self.adventure, "tables", self.part), self.adventure.tables
            )
        elif self.group == "maps":
            context["tools"] = map_editor.tools(self.adventure.maps[self.part])
        return context
