"""The ways through an adventure: what leads where, what can be reached, and what cannot be done without."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from farstar.adventure.maps import Key, grid
from farstar.adventure.model import GOAL, Adventure, AdventureThing
from farstar.errors import RuleError

How = Literal["sure", "success", "failure", "random", "countdown"]


@dataclass(frozen=True)
class Lead:
    """`check` is the place among its event's checks of the one that must succeed or fail."""

    source: str
    target: str
    how: How = "sure"
    check: int = 0


def leads_of(adventure: Adventure) -> Iterator[Lead]:
    """Every lead as written, those that go nowhere included."""
    for setting in adventure.settings:
        yield from (Lead(setting.id, target) for target in setting.leads_to)
    for room in adventure.rooms:
        yield from (Lead(room.id, target) for target in room.leads_to)
    yield from _stairs_between_settings(adventure)
    for event in adventure.events:
        yield from (Lead(event.id, target) for target in event.leads_to)
        for number, check in enumerate(event.checks):
            yield from (Lead(event.id, target, "success", number) for target in check.success_leads_to)
            yield from (Lead(event.id, target, "failure", number) for target in check.failure_leads_to)
    for clue in adventure.clues:
        yield from (Lead(clue.id, target) for target in clue.leads_to)
    yield from (Lead(one.id, one.event, "random") for one in adventure.random_events if one.event)
    yield from (Lead(one.id, one.event, "countdown") for one in adventure.countdowns if one.event)
    things, events = {one.id: one for one in adventure.things}, {one.id for one in adventure.events}
    for thing in adventure.things:
        # What a computer controls can be opened from it, which is another way past the same door.
        controlled = (things[key] for one in thing.programs for key in one.controls if key in things)
        onward = [*thing.leads_to, *(key for file in thing.files for key in file.leads_to)]
        onward += [key for one in controlled for key in one.leads_to]
        how: How = "success" if takes_a_roll(thing) else "sure"
        yield from (Lead(thing.id, target, how) for target in dict.fromkeys(onward))
        raised: How = "failure" if thing.kind in ("alarm", "computer") else how
        yield from (Lead(thing.id, target, raised) for target in thing.sets_off if target in events)


def _stairs_between_settings(adventure: Adventure) -> Iterator[Lead]:
    rooms = {room.id: room for room in adventure.rooms}
    for room in adventure.rooms:
        for other in (rooms[key] for key in (*room.stairs, *room.lift) if key in rooms):
            if room.setting and other.setting and room.setting != other.setting:
                yield from (Lead(room.id, other.setting), Lead(other.id, room.setting))


def takes_a_roll(thing: AdventureThing) -> bool:
    return not (thing.unlocked and thing.kind in ("container", "vehicle"))


@dataclass(frozen=True)
class Need:
    """A clue that must be found or, with `how`, a roll that must go one way."""

    part: str
    how: How = "sure"
    check: int = 0


class Routes:
    """`reached` holds the ids of all that the party could come to, with any luck at the dice."""

    def __init__(self, adventure: Adventure) -> None:
        self._clues = {clue.id for clue in adventure.clues}
        self._onward: dict[str, list[Lead]] = defaultdict(list)
        settings = {setting.id for setting in adventure.settings}
        places = {GOAL, *settings, *self._clues, *(event.id for event in adventure.events)}
        awaited = set()
        for lead in leads_of(adventure):
            if lead.target in places and lead.target != lead.source:
                self._onward[lead.source].append(lead)
                awaited.add(lead.target)
        # An event that waits for a lead also needs the party to be in its setting.
        self._home: dict[str, str] = {}
        self._waiting: dict[str, list[str]] = defaultdict(list)
        for event in adventure.events:
            if event.setting in settings and event.id in awaited:
                self._home[event.id] = event.setting
                self._waiting[event.setting].append(event.id)
            elif event.setting in settings:
                self._onward[event.setting].append(Lead(event.setting, event.id))
        for room in adventure.rooms:
            self._onward[room.setting].append(Lead(room.setting, room.id))
        start = adventure.first_setting
        for one in adventure.random_events:
            for place in settings.intersection(one.settings or [start]):
                self._onward[place].append(Lead(place, one.id))
        for thing in adventure.things:
            homes = (
                [thing.setting]
                if thing.setting
                else [s.id for s in adventure.settings if s.map == thing.map != ""]
            )
            for home in homes or [start]:
                self._onward[home].append(Lead(home, thing.id))
        # One of the cast can be introduced at any time.
        cast = {figure.id for figure in adventure.cast}
        for countdown in adventure.countdowns:
            for key in countdown.started_by or [start]:
                source = start if key in cast else key
                self._onward[source].append(Lead(source, countdown.id))
        self._needs: dict[Need, int] = {}
        self._unavoidable = self._solve(start) if start in settings else {}
        self.reached = frozenset(self._unavoidable)

    def needs(self, target: str = GOAL) -> list[Need]:
        """The clues and rolls that lie on every route to `target`."""
        bits = self._unavoidable.get(target, 0)
        return [need for need, place in self._needs.items() if bits >> place & 1]

    def _bit(self, need: Need) -> int:
        return 1 << self._needs.setdefault(need, len(self._needs))

    def _solve(self, start: str) -> dict[str, int]:
        """Dominators as bit sets. Parts are taken in the order of play, so only loops bring one round again."""
        rank = self._ranks(start)
        led, done = {start: 0}, dict[str, int]()
        queue, queued = [(0, start)], {start}
        while queue:
            part = heapq.heappop(queue)[1]
            queued.remove(part)
            home = self._home.get(part)
            if home and home not in done:
                continue
            bits = led[part] | (done[home] if home else 0)
            if part in self._clues:
                bits |= self._bit(Need(part))
            if done.get(part) == bits:
                continue
            done[part] = bits
            stirred = [event for event in self._waiting.get(part, ()) if event in led]
            for lead in self._onward.get(part, ()):
                sure = lead.how in ("sure", "countdown")
                route = bits if sure else bits | self._bit(Need(part, lead.how, lead.check))
                led[lead.target] = led.get(lead.target, route) & route
                stirred.append(lead.target)
            for one in stirred:
                if one not in queued:
                    queued.add(one)
                    heapq.heappush(queue, (rank[one], one))
        return done

    def _ranks(self, start: str) -> dict[str, int]:
        """Reverse postorder, without recursion: a chain of leads may be thousands long."""
        rank, seen = dict[str, int](), {start}
        trail = [(start, iter(self._onward.get(start, ())))]
        while trail:
            target = next((lead.target for lead in trail[-1][1] if lead.target not in seen), None)
            if target is None:
                rank[trail.pop()[0]] = -len(rank)
            else:
                seen.add(target)
                trail.append((target, iter(self._onward.get(target, ()))))
        return rank


def first_key(adventure: Adventure, name: str) -> Key | None:
    """Where the adventure begins, if that is on this map."""
    for setting in adventure.settings:
        if setting.id == adventure.first_setting and setting.map == name:
            with suppress(RuleError):
                return grid.key_of(adventure.maps[name], setting.key or setting.name)
    return None
