"""The referee's side of the story panel: the setting, its events, and a button for each thing they lead to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from farstar.adventure.model import GOAL, Adventure, Challenge, Clue, Event, Part, Pictured, Room, Setting
from farstar.adventure.places import Way, ways_from
from farstar.adventure.review.checks import check_name
from farstar.adventure.thing_facts import holdings
from farstar.campaign.battlefield.rooms import Rooms
from farstar.campaign.core.pictures import stamp_of
from farstar.campaign.core.progress import Story
from farstar.campaign.fight import fighting
from farstar.campaign.story.adventuring import awaited
from farstar.combat.model.things import UNTOUCHED
from farstar.web.server.access import Seated

HERE = "the party is here"


@dataclass(frozen=True)
class LeadButton:
    """One way onward. `key` is the id of the part that it leads to, and `text` is what a clue says."""

    kind: Literal["goal", "clue", "setting", "event", "other"]
    label: str
    key: str = ""
    text: str = ""
    told: bool = False


@dataclass(frozen=True)
class CheckButton:
    check: Challenge
    name: str
    on_success: list[LeadButton]
    on_failure: list[LeadButton]


@dataclass(frozen=True)
class EventCard:
    """`waits_for` is in words, and empty once the event can be played. `staged` means that its fight is on."""

    event: Event
    done: bool
    told: bool
    waits_for: str
    checks: list[CheckButton]
    foes: list[str]
    staged: bool
    cast: list[Part]
    leads: list[LeadButton]

    @property
    def ready(self) -> bool:
        return not self.done and not self.waits_for

    @property
    def played_next(self) -> str:
        """What its button would set `played` to, in JSON."""
        return "false" if self.done else "true"

    @property
    def tag(self) -> str:
        return "played" if self.done else self.event.kind


@dataclass(frozen=True)
class LootLine:
    key: str
    name: str
    holds: str
    taken: bool


@dataclass(frozen=True)
class RoomCard:
    """`tag` says why it is up, and is empty for one that the party is neither in nor looking into."""

    room: Room
    tag: str
    told: bool
    events: list[EventCard]
    loot: list[LootLine]
    things: list[Part]
    tables: list[str]
    ways: list[Way]
    leads: list[LeadButton]

    @property
    def is_entered(self) -> bool:
        return self.tag == HERE


class RefereeScene:
    """Where the party is now. It holds the adventure's secrets, so it is never built for a player."""

    def __init__(self, here: Seated, adventure: Adventure, story: Story) -> None:
        self.here, self.adventure, self.story = here, adventure, story
        self.parts, self.waiting = adventure.parts, awaited(adventure, story)
        self.setting, self.left = self.parts.get(story.setting), self.parts.get(story.left)

    @cached_property
    def events(self) -> list[EventCard]:
        """Those of this setting that are in no room, and any that chance has sprung."""
        here = {self.story.setting} - {""}
        return self._cards(
            one
            for one in self.adventure.events
            if (one.setting in here and one.room not in self.parts) or one.id in self._sprung
        )

    @cached_property
    def _sprung(self) -> set[str]:
        return set(self.story.sprung) - set(self.story.done)

    def _cards(self, events: Iterable[Event]) -> list[EventCard]:
        """The most pressing first."""
        done, waiting, sprung = self.story.done, self.waiting, self._sprung
        ordered = sorted(events, key=lambda one: (one.id in done, one.id in waiting, one.id not in sprung))
        return [self.event_card(event) for event in ordered]

    @cached_property
    def _near(self) -> dict[str, str]:
        """By id, why each room is up."""
        rooms = Rooms(self.here.campaign)
        return {room.id: "in sight" for room in rooms.in_sight} | {
            room.id: HERE for room in rooms.around_party
        }

    @cached_property
    def rooms(self) -> list[RoomCard]:
        """Those that the party is in or sees into. Any that is yet to be described comes first."""
        cards = [self.room_card(room) for room in self.adventure.rooms if room.id in self._near]
        return sorted(cards, key=lambda card: (card.told or not card.room.read_aloud, not card.is_entered))

    @cached_property
    def other_rooms(self) -> list[tuple[Room, bool]]:
        """The rest of this setting's, and whether the party has been in each."""
        rooms = (one for one in self.adventure.rooms if one.setting == self.story.setting)
        return [(room, room.id in self.story.rooms) for room in rooms if room.id not in self._near]

    def room_card(self, room: Room) -> RoomCard:
        inside = [one for one in self.adventure.things if one.room == room.id]
        states, money = self.here.campaign.thing_states, self.here.system.money
        return RoomCard(
            room,
            tag=self._near.get(room.id, ""),
            told=room.id in self.story.told,
            events=self._cards(
                one for one in self.adventure.events if one.room == room.id and one.id not in self._sprung
            ),
            loot=[
                LootLine(one.id, one.name, holdings(one, money), states.get(one.id, UNTOUCHED).overcome)
                for one in inside
                if one.is_loot
            ],
            things=[one for one in inside if not one.is_loot],
            tables=[one.name for one in self.adventure.tables if f"“{one.name}”" in room.notes],
            ways=ways_from(self.adventure, room),
            leads=self._leads(room.leads_to),
        )

    def stamps(self, others: Iterable[EventCard]) -> dict[str, str]:
        """By id, a stamp of the picture of the setting, and of everyone in its events and in these others."""
        cards = (*self.events, *others)
        shown = (self.setting, *(figure for card in cards for figure in card.cast))
        return {part.id: stamp_of(part.picture) for part in shown if isinstance(part, Pictured)}

    @cached_property
    def due(self) -> set[str]:
        """The ids of the unplayed events whose countdown has run out. They go before all else."""
        events = {one.event for one in self.here.campaign.countdowns.values() if one.over}
        return events - set(self.story.done)

    @cached_property
    def onward(self) -> list[LeadButton]:
        """Where the party can go from this setting, or by a clue that it has been given."""
        latest = self.setting or self.left
        keys = list(latest.leads_to) if isinstance(latest, Setting) else []
        for told in self.story.told:
            if isinstance(clue := self.parts.get(told), Clue):
                keys += clue.leads_to
        for thing in self.adventure.things:
            if thing.id in self.story.done and thing.setting == self.story.setting:
                keys += thing.leads_to
        elsewhere = [key for key in dict.fromkeys(keys) if key != self.story.setting]
        return [lead for lead in self._leads(elsewhere) if lead.kind != "event"]

    def event_card(self, event: Event) -> EventCard:
        checks = [
            CheckButton(
                check,
                check_name(self.here.system, check),
                self._leads(check.success_leads_to),
                self._leads(check.failure_leads_to),
            )
            for check in event.checks
        ]
        return EventCard(
            event,
            done=event.id in self.story.done,
            told=event.id in self.story.told,
            waits_for=self._waits_for(event),
            checks=checks,
            foes=[self._foes(foes.who, foes.count) for foes in event.foes],
            staged=fighting.is_staged(self.here.campaign, event.id),
            cast=[self.parts[key] for key in event.cast if key in self.parts],
            leads=self._leads(event.leads_to),
        )

    def _waits_for(self, event: Event) -> str:
        ways = []
        for lead in self.waiting.get(event.id, ()):
            how = {"sure": "", "random": "the random event ", "countdown": "the countdown "}.get(
                lead.how, f"{lead.how} in "
            )
            ways.append(f"{how}“{self.parts[lead.source].name}”")
        return " or ".join(dict.fromkeys(ways))

    def _foes(self, key: str, count: int) -> str:
        name = self.parts[key].name if key in self.parts else key
        return f"{count} × {name}" if count > 1 else name

    def _leads(self, keys: Sequence[str]) -> list[LeadButton]:
        leads = [self._lead(key) for key in keys if key in self.parts]
        if GOAL in keys:
            leads.append(LeadButton("goal", "The goal is reached"))
        return leads

    def _lead(self, key: str) -> LeadButton:
        part, told = self.parts[key], key in self.story.told
        if isinstance(part, Clue):
            label = f"✓ Clue given: {part.name}" if told else f"Give the clue: {part.name}"
            return LeadButton("clue", label, key, part.text, told)
        if isinstance(part, Setting):
            return LeadButton("setting", f"Go to {part.name} again" if told else f"Go to {part.name}", key)
        return LeadButton("event" if isinstance(part, Event) else "other", f"Then: {part.name}", key)
