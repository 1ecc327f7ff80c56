"""The parts of an adventure while they are being written."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from farstar.adventure.generator.people import CastMember
from farstar.adventure.generator.slots import SlotFiller, room_number
from farstar.adventure.generator.story import Place, Story
from farstar.adventure.maps import AnyMap
from farstar.adventure.model import AdventureThing, Clue, Countdown, Event, Room, Setting

TOO_LATE, STRIKE, WARNED = "too-late", "strike", "villain-warned"


@dataclass(frozen=True)
class Scope:
    """Where a piece of material is told. `ids` are those of the parts that it names by a short word."""

    tell: SlotFiller
    place: Place | None = None
    ids: Mapping[str, str] = field(default_factory=dict)
    people: Mapping[str, CastMember] = field(default_factory=dict)

    def room(self, word: str) -> str:
        """The id of the room with this word in its name."""
        return f"{self.place.id}-room-{room_number(self.tell.rooms, word)}" if word and self.place else ""


class Draft:
    """`awaited` holds, by the id of each part, the events that wait for it. `moments` are by approach."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self.settings: list[Setting] = []
        self.rooms: list[Room] = []
        self.events: list[Event] = []
        self.clues: list[Clue] = []
        self.things: list[AdventureThing] = []
        self.countdowns: list[Countdown] = []
        self.maps: dict[str, AnyMap] = {}
        self.awaited: dict[str, list[str]] = defaultdict(list)
        self.moments: dict[str, list[str]] = defaultdict(list)
        self._left_out = {key for key in story.plot.sites if all(key != place.id for place in story.places)}

    def named(self, words: Iterable[str], scope: Scope) -> tuple[str, ...]:
        """The ids that these words stand for, but for any in a site that a short story leaves out."""
        ids = (scope.ids.get(word, word) for word in words)
        return tuple(key for key in ids if key.partition("-")[0] not in self._left_out)
