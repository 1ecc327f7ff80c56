"""The working space of one command: what it has changed so far, and what it will tell."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from farstar.adventure.hours import Calendar
from farstar.adventure.model import Adventure
from farstar.campaign.core.events import Announcement, Event
from farstar.campaign.core.patches import Changed, Patch, character_patch, patched, shelf_patch
from farstar.campaign.core.pictures import Pictures
from farstar.campaign.core.progress import Story
from farstar.campaign.core.shelves import Shelf, Shelved, on_shelf, shelved_from, with_shelved
from farstar.campaign.core.state import NOW, REFEREE, Campaign, NotAllowed
from farstar.campaign.core.stored_form import lean
from farstar.combat.workpiece import Workpiece
from farstar.dice import RandomRoller, Roller, TypedRoller
from farstar.errors import RuleError
from farstar.rules.character.acting import act
from farstar.rules.character.actions import Action
from farstar.rules.character.model import Character, Entry
from farstar.rules.system import RuleSystem
from farstar.systems import get_system


def system_of(campaign: Campaign) -> RuleSystem:
    """Under the campaign's packs. A character with no table brings its own."""
    holder = next(iter(campaign.characters.values()), campaign) if campaign.settings.solo else campaign
    return get_system(campaign.settings.system, holder.packs.values())


def living(campaign: Campaign) -> dict[str, Character]:
    system = system_of(campaign)
    return {key: one for key, one in campaign.party.items() if not system.pools(one)[0].beyond_help}


def date_of(campaign: Campaign, seconds: int | None = None) -> str:
    """The date and time at this second of the campaign, by default the present one."""
    return calendar_of(campaign).moment(campaign.seconds if seconds is None else seconds)


def calendar_of(campaign: Campaign) -> Calendar:
    return Calendar.of(system_of(campaign), campaign.clock.first_day)


def at_table(campaign: Campaign, character: Character) -> Character:
    """In play, the campaign's optional rules hold rather than those the character was made under."""
    if campaign.settings.solo or character.options == campaign.settings.options:
        return character
    return character.model_copy(update={"options": campaign.settings.options})


@dataclass(frozen=True)
class _Touched:
    """A thing on a shelf that the command has changed, as it was before."""

    shelf: Shelf
    key: str
    was: Shelved


@dataclass
class CommandContext:
    """What a command's handler works on. `campaign` follows each change, and a refusal throws it all away."""

    campaign: Campaign
    seat: str
    roller: Roller
    recall: Callable[[int], Event | None]
    at: datetime
    told: list[Announcement] = field(default_factory=list)
    undoes: int | None = None
    redoes: int | None = None
    own: bool = False
    # The things that it has changed, each with its map, and from which nothing has followed yet.
    worked_on: list[tuple[str, Workpiece]] = field(default_factory=list)
    # The campaign before the command.
    before: Campaign = field(init=False)
    # The campaign when all that follows from a change on the map had last been worked out.
    settled: Campaign = field(init=False)
    _changes: list[Patch | _Touched] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.before = self.settled = self.campaign

    @property
    def system(self) -> RuleSystem:
        return system_of(self.campaign)

    @property
    def upkeep(self) -> Roller:
        """For the dice that merely follow from a command, which nobody is asked to type."""
        return RandomRoller() if isinstance(self.roller, TypedRoller) else self.roller

    @contextmanager
    def as_upkeep(self) -> Iterator[None]:
        """Within this, `roller` is `upkeep`."""
        roller, self.roller = self.roller, self.upkeep
        yield
        self.roller = roller

    @property
    def speaker(self) -> str:
        if self.seat != REFEREE:
            return self.campaign.seat_name(self.seat)
        return "You" if self.campaign.settings.solo else self.system.referee.title()

    @property
    def number(self) -> int:
        return self.campaign.events + 1

    def referee_only(self) -> None:
        if self.seat != REFEREE:
            raise NotAllowed(f"Only the {self.system.referee} can do that.")

    def character(self, key: str) -> Character:
        return self.campaign.controlled(self.seat, key)

    def living(self) -> dict[str, Character]:
        return living(self.campaign)

    def chosen(self, keys: Iterable[str]) -> dict[str, Character]:
        """These characters or, if none is named, all of the party who are not dead."""
        chosen = {key: self.character(key) for key in keys} or self.living()
        if not chosen:
            dead = "The whole party is dead. Name whom this is for."
            raise RuleError(dead if self.campaign.party else "There are no characters in the party yet.")
        return chosen

    def put(self, shelf: Shelf, key: str, thing: Shelved) -> None:
        """Sets a thing on a shelf or, with None, removes it. Raises ValidationError if it is out of bounds."""
        # However often one command changes a thing, its event records only the first state and the last.
        same = (one for one in self._touched() if (one.shelf, one.key) == (shelf, key))
        if touched := next(same, None):
            self._changes.remove(touched)
        touched = touched or _Touched(shelf, key, on_shelf(self.campaign, shelf, key))
        checked = shelved_from(shelf, key, lean(thing), {})
        self.campaign = with_shelved(self.campaign, shelf, key, checked)
        if checked != touched.was:
            self._changes.append(touched)

    def changed_keys(self, shelf: Shelf) -> list[str]:
        return [one.key for one in self._touched() if one.shelf == shelf]

    def _touched(self) -> list[_Touched]:
        return [one for one in self._changes if isinstance(one, _Touched)]

    def patches(self, pictures: Pictures) -> tuple[Patch, ...]:
        """All that the command has changed, for its event. The pictures that they need join `pictures`."""
        return tuple(
            shelf_patch(one.shelf, one.key, one.was, on_shelf(self.campaign, one.shelf, one.key), pictures)
            if isinstance(one, _Touched)
            else one
            for one in self._changes
        )

    def _patch(self, patch: Patch) -> None:
        self._changes.append(patch)
        self.campaign = patched(self.campaign, patch, {})

    def arrive(self, key: str, character: Character) -> None:
        """Adds a character, or puts it in the place of the one with this key."""
        self._patch(character_patch(key, self.campaign.characters.get(key), character))

    def change(self, key: str, action: Action) -> Entry:
        changed = act(self.system, self.campaign.characters[key], action, self.roller)
        self.record(key, changed)
        return changed.history[-1]

    def record(self, key: str, changed: Character) -> None:
        """Takes in the history that `changed` has gained."""
        known = len(self.campaign.characters[key].history)
        for number, entry in enumerate(changed.history[known:], known + 1):
            self._patch(Changed(character=key, number=number, entry=entry))

    def running(self) -> tuple[Adventure, Story]:
        if not (self.campaign.adventure and self.campaign.story):
            raise RuleError("No adventure is being run.")
        return self.campaign.adventure, self.campaign.story

    def update_story(self, **changes: object) -> None:
        self.put("stories", NOW, self.running()[1].model_copy(update=changes))

    def update_clock(self, **changes: object) -> None:
        """The first change also takes the time out of the story, where an earlier release kept it."""
        self.put("clocks", NOW, self.campaign.clock.model_copy(update=changes))
        if (story := self.campaign.story) and (story.seconds or story.walked):
            self.update_story(seconds=0, walked=0)

    def tell(self, told: Announcement) -> None:
        self.told.append(told)


Handlers = dict[type, Callable[[CommandContext, Any], None]]
