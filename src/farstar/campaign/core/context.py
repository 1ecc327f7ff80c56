"""The working space of one command: what it has changed so far, and what it will tell."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from farstar.adventure.model import Adventure
from farstar.campaign.core.events import (
    Announcement,
    Arrived,
    Changed,
    Event,
    Patch,
    Put,
    Shelf,
    patched,
    plain_data,
    stored,
)
from farstar.campaign.core.progress import Story
from farstar.campaign.core.state import NOW, REFEREE, Campaign, NotAllowed
from farstar.dice import Roller
from farstar.errors import RuleError
from farstar.rules.character.acting import act
from farstar.rules.character.actions import Action
from farstar.rules.character.model import Character, Entry
from farstar.rules.records import Model
from farstar.rules.system import RuleSystem
from farstar.systems import get_system


def system_of(campaign: Campaign) -> RuleSystem:
    """Under the campaign's packs. A character with no table brings its own."""
    holder = next(iter(campaign.characters.values()), campaign) if campaign.settings.solo else campaign
    return get_system(campaign.settings.system, holder.packs.values())


def at_table(campaign: Campaign, character: Character) -> Character:
    """In play, the campaign's optional rules hold rather than those the character was made under."""
    if campaign.settings.solo or character.options == campaign.settings.options:
        return character
    return character.model_copy(update={"options": campaign.settings.options})


@dataclass
class CommandContext:
    campaign: Campaign
    seat: str
    roller: Roller
    recall: Callable[[int], Event | None]
    told: list[Announcement] = field(default_factory=list)
    patches: list[Patch] = field(default_factory=list)
    undoes: int | None = None
    redoes: int | None = None
    own: bool = False

    @property
    def system(self) -> RuleSystem:
        return system_of(self.campaign)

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
        return {
            key: one for key, one in self.campaign.party.items() if not self.system.pools(one)[0].beyond_help
        }

    def chosen(self, keys: Iterable[str]) -> dict[str, Character]:
        """These characters or, if none is named, all of the party who are not dead."""
        chosen = {key: self.character(key) for key in keys} or self.living()
        if not chosen:
            dead = "The whole party is dead. Name whom this is for."
            raise RuleError(dead if self.campaign.party else "There are no characters in the party yet.")
        return chosen

    def patch(self, patch: Patch) -> None:
        self.patches.append(patch)
        self.campaign = patched(self.campaign, patch)

    def put(self, shelf: Shelf, key: str, thing: Model | str | None) -> None:
        put = Put(shelf=shelf, key=key, before=stored(self.campaign, shelf, key), after=plain_data(thing))
        self.campaign = patched(self.campaign, put)
        # However often one command changes a thing, its event records only the first state and the last.
        same = (p for p in self.patches if isinstance(p, Put) and (p.shelf, p.key) == (shelf, key))
        if earlier := next(same, None):
            self.patches.remove(earlier)
            put = put.model_copy(update={"before": earlier.before})
        if put.before != put.after:
            self.patches.append(put)

    def arrive(self, key: str, character: Character) -> None:
        self.patch(Arrived(key=key, character=character, before=self.campaign.characters.get(key)))

    def change(self, key: str, action: Action) -> Entry:
        changed = act(self.system, self.campaign.characters[key], action, self.roller)
        self.record(key, changed)
        return changed.history[-1]

    def record(self, key: str, changed: Character) -> None:
        """Takes in the history that `changed` has gained."""
        known = len(self.campaign.characters[key].history)
        for number, entry in enumerate(changed.history[known:], known + 1):
            self.patch(Changed(character=key, number=number, entry=entry))

    def running(self) -> tuple[Adventure, Story]:
        if not (self.campaign.adventure and self.campaign.story):
            raise RuleError("No adventure is being run.")
        return self.campaign.adventure, self.campaign.story

    def update_story(self, **changes: object) -> None:
        self.put("stories", NOW, self.running()[1].model_copy(update=changes))

    def tell(self, told: Announcement) -> None:
        self.told.append(told)
