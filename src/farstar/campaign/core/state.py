"""A campaign as it stands. It is never changed in place: an event makes a new one."""

from pydantic import AliasChoices, Field

from farstar.adventure.maps import AnyMap, Map, Wilderness
from farstar.adventure.maps.breaches import breached
from farstar.adventure.model import Adventure, PlacedThing
from farstar.adventure.played import Played
from farstar.campaign.core.belongings import Purse
from farstar.campaign.core.companions import Companion
from farstar.campaign.core.memory import Evening, JournalEntry, Showing
from farstar.campaign.core.own_things import OwnThing
from farstar.campaign.core.progress import Pause, Story
from farstar.campaign.core.sites import Cells, Marker, Site
from farstar.campaign.core.star_map import OwnRoute, OwnWorld, Whereabouts
from farstar.campaign.core.timekeeping import Clock, RunningCountdown
from farstar.combat import Fight
from farstar.combat.model.fight import Combatant
from farstar.combat.model.things import ThingState
from farstar.errors import RuleError
from farstar.rules.character.actions import Lot
from farstar.rules.character.model import Character
from farstar.rules.limits import Line, Name, Picture, Text
from farstar.rules.packs.model import Packs
from farstar.rules.records import Model

REFEREE = "referee"
NOW = "now"
MAX_SEATS = 40
MAX_CHARACTERS = 200
MAX_CHARACTERS_A_SEAT = 25
MAX_MAPS = 30


class Settings(Model):
    """A `solo` campaign is only the home of one character that has no table."""

    name: Name
    system: Name
    options: tuple[Name, ...] = ()
    solo: bool = False


class Seat(Model):
    name: Name
    revoked: bool = False


class Ownership(Model):
    """Who plays a character. One of the referee's that is `offered` may be picked by a player."""

    seat: Name
    retired: bool = False
    offered: bool = False


class Call(Model):
    """A check that the referee has asked for, and that is not yet rolled."""

    character: Name
    what: Name
    modifier: int = 0
    against: int | None = None
    reason: Line = ""


class Campaign(Model):
    """`events` counts the events so far, and `undone` holds the numbers of those reversed."""

    settings: Settings
    events: int = Field(default=0, ge=0)
    undone: frozenset[int] = frozenset()
    packs: Packs = {}
    seats: dict[Name, Seat] = {}
    characters: dict[Name, Character] = {}
    # By character. Older snapshots call this `places`.
    owners: dict[Name, Ownership] = Field(default={}, validation_alias=AliasChoices("owners", "places"))
    portraits: dict[Name, Picture] = {}
    calls: dict[Name, Call] = {}
    notes: dict[Name, Text] = {}
    # These three hold what is in play under NOW.
    fights: dict[Name, Fight] = {}
    adventures: dict[Name, Adventure] = {}
    stories: dict[Name, Story] = {}
    pauses: dict[Name, Pause] = {}
    countdowns: dict[Line, RunningCountdown] = {}
    companions: dict[Name, Companion] = {}
    # Those of the party who are in no fight, and bring something from one: effects, or a companion's wounds and gear.
    between_fights: dict[Name, Combatant] = {}
    # The maps that belong to no adventure, and under NOW the key of the one in use, if any is.
    maps: dict[Name, Map] = {}
    laid: dict[Name, Name] = {}
    # By map: the cells that players have seen, the secret doors that they know, and the rest.
    revealed: dict[Name, Cells] = {}
    found: dict[Name, Cells] = {}
    sites: dict[Name, Site] = {}
    tokens: dict[Line, Marker] = {}
    # These hold one thing at most, under NOW.
    clocks: dict[Name, Clock] = {}
    purses: dict[Name, Purse] = {}
    showing: dict[Name, Showing] = {}
    whereabouts: dict[Name, Whereabouts] = {}
    locker: dict[Line, Lot] = {}
    journal: dict[Line, JournalEntry] = {}
    evenings: dict[Name, Evening] = {}
    # What the referee has added to the star map.
    worlds: dict[Name, OwnWorld] = {}
    routes: dict[Line, OwnRoute] = {}
    # The things that were added in play, and what play has done to those and to the adventure's.
    own_things: dict[Line, OwnThing] = {}
    thing_states: dict[Line, ThingState] = {}
    # Each adventure that has been begun, by its id.
    played: dict[Name, Played] = {}

    @property
    def clock(self) -> Clock:
        """Earlier releases kept the time in the story, where it stays until it next moves."""
        if NOW in self.clocks:
            return self.clocks[NOW]
        return Clock(seconds=self.story.seconds, walked=self.story.walked) if self.story else Clock()

    @property
    def seconds(self) -> int:
        """Since the campaign began."""
        return self.clock.seconds

    @property
    def fight(self) -> Fight | None:
        return self.fights.get(NOW)

    @property
    def adventure(self) -> Adventure | None:
        return self.adventures.get(NOW)

    @property
    def story(self) -> Story | None:
        return self.stories.get(NOW)

    @property
    def charts(self) -> dict[str, AnyMap]:
        """The adventure's maps, and the table's own, with any breaches."""
        charts = {**(self.adventure.maps if self.adventure else {}), **self.maps}
        for key, site in self.sites.items():
            if (
                (site.breaches or site.blown)
                and key in charts
                and not isinstance(chart := charts[key], Wilderness)
            ):
                charts[key] = breached(chart, site.breaches, site.blown)
        return charts

    @property
    def things(self) -> dict[str, PlacedThing]:
        """The adventure's, and the table's own that are not waiting in another adventure."""
        written, playing = (self.adventure.things, self.adventure.id) if self.adventure else ((), "")
        own = {key: one for key, one in self.own_things.items() if one.adventure in ("", playing)}
        return {**{one.id: one for one in written}, **own}

    def map_of(self, thing: PlacedThing) -> str:
        """The key of the map that a thing is on, if any."""
        return self.adventure.map_of(thing) if self.adventure else thing.map

    @property
    def map_key(self) -> str:
        """That of the map in use. One of the table's own lies over the adventure's."""
        return self.laid.get(NOW) or (self.story.map if self.story else "")

    @property
    def chart(self) -> AnyMap | None:
        """The map in use."""
        return self.charts.get(self.map_key)

    @property
    def party(self) -> dict[str, Character]:
        return {key: self.characters[key] for key, owner in self.owners.items() if not owner.retired}

    def played_by(self, seat: str) -> dict[str, Character]:
        return {key: one for key, one in self.party.items() if self.owners[key].seat == seat}

    def commanded_by(self, seat: str) -> list[str]:
        """The keys of its characters and its companions."""
        return [*self.played_by(seat), *(key for key, one in self.companions.items() if one.seat == seat)]

    def must_command(self, seat: str, key: str) -> None:
        if seat != REFEREE and key not in self.commanded_by(seat):
            raise NotAllowed("That is not one of your characters.")

    def name_of(self, key: str) -> str:
        """A character's or a companion's."""
        return (self.companions.get(key) or self.characters[key]).name

    def controlled(self, seat: str, character: str) -> Character:
        """A character that this seat may read and change. Any other gets the same refusal as none at all."""
        owner = self.owners.get(character)
        if not owner or owner.retired or seat not in (REFEREE, owner.seat):
            raise NotAllowed("That is not one of your characters.")
        return self.characters[character]

    def seat_name(self, seat: str) -> str:
        return self.seats[seat].name if seat in self.seats else "Referee"


class NotAllowed(RuleError):
    """Something that this seat may not do or see."""
