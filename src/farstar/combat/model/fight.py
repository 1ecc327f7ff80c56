"""A fight as it stands between orders: stored facts only."""

from collections.abc import Iterable
from typing import Literal, Self

from pydantic import Field, PrivateAttr, model_validator

from farstar.combat.model import older_fights
from farstar.combat.model.chase import MAX_RIDES, Ride, Road
from farstar.combat.model.layout import Area, Layout
from farstar.combat.model.opponent import Opponent
from farstar.combat.model.surroundings import NOTHING_ABOUT, Surroundings
from farstar.combat.model.things import ThingState
from farstar.rules.limits import Amount, Line, Name, Number
from farstar.rules.records import Model

MAX_COMBATANTS = 60
MAX_EFFECTS = 20
MAX_AREAS = 40
PARTY = "Party"
FOES = "Foes"
# The kinds of effect that the tracker itself knows.
SURPRISED, ROUTED, SNARED, LINGERING = "surprised", "routed", "snared", "lingering"
WORKING, SNEAKING, CONCEALED = "working", "sneaking", "concealed"

_LASTING = {"id", "group", "name", "companion", "counters", "gear", "thing", "machine"}

Phase = Literal["calm", "setup", "initiative", "fighting", "over"]


class Effect(Model):
    """Something that is on a combatant for a while, such as being stunned or on fire.

    Attributes:
        name: What everyone reads. A new effect replaces one of the same name.
        rounds: The counts left. With None it lasts until something ends it.
        until: The combatant at the start of whose turn it counts down. Without one, it counts as rounds end.
        out: Whether it keeps its bearer out of the fight.
        modifier: Added to the bearer's attacks, by a system that reads it.
        secret: Whether it is kept from the players.
        kind: What the rules know it by. The referee's own effects have none.
        source: The combatant who caused it.
        damage: The dice of the harm that it does as it counts down.
        damage_rounds: How many of its last counts do that harm. None is all of them.
        check_modifier: Added to the bearer's checks, by a system that reads it.
        escape_with: The score that is rolled to get free of it.
        item: The item behind it, such as a grenade that has yet to go off.
        unnoticed_by: The name of the opponents, or of the thing, that its bearer has slipped past.
    """

    name: Name
    rounds: Amount | None = None
    until: Line = ""
    out: bool = False
    modifier: Number = 0
    secret: bool = False
    kind: Line = ""
    source: Line = ""
    damage: Line = ""
    damage_rounds: Amount | None = None
    check_modifier: Number = 0
    escape_with: Line = ""
    item: Line = ""
    unnoticed_by: Line = ""

    @model_validator(mode="before")
    @classmethod
    def _upgraded(cls, stored: object) -> object:
        return older_fights.effect(stored)

    @property
    def harms(self) -> bool:
        """Whether the count that has just left it with these `rounds` does its damage."""
        return bool(self.damage) and (self.damage_rounds is None or (self.rounds or 0) < self.damage_rounds)


class Turn(Model):
    """What a combatant has used of this round."""

    attacks: dict[Line, Number] = {}  # How often each attack has been made, by its id.
    moved: bool = False
    covered: float = Field(
        default=0, ge=0, le=1e9
    )  # The metres moved on a map, where a move may come in parts.
    slowed_to: Amount | None = None  # The pace that it is held to for the rest of those parts.
    was_hit: bool = False
    weapons: tuple[Line, ...] = ()  # The weapons taken in hand.
    two_weapons: bool = False  # Declared with the first attack.
    off_hand: tuple[Line, ...] = ()  # The attacks made with the second of two weapons.


class Combatant(Model):
    """A player's character, by its id, or one foe of the `group` that `Fight.opponents` describes.

    Without a map everyone stands on one line, and the party starts at `position` 0. On a map, its token says
    where it is.
    """

    id: Line
    side: Name
    position: Number = 0
    stance: Line = ""
    cover: Line = ""
    aboard: Line = ""  # The key of the vehicle that it rides in.
    effects: tuple[Effect, ...] = ()
    # The referee's word in place of the map's: that `cover` holds against everyone, and whether it is seen.
    cover_ruled: bool = False
    sight: Literal["", "seen", "unseen"] = ""

    # Kept for the whole fight. The first three go by an attack's id.
    dials: dict[Line, Number] = {}  # What an adjustable weapon was last set to.
    shots_fired: dict[Line, Number] = {}  # Of a natural attack that has only so many.
    ready_in_round: dict[Line, Number] = {}  # For a natural attack that needs rounds to recover.
    brief_stances: dict[Line, Number] = {}  # The round in which each was taken. They lapse by the next turn.
    tried: tuple[Line, ...] = ()  # The manoeuvres, of those allowed once in a fight.
    morale_passes: Number = 0
    morale_reminders: Number = 0

    # Foes only. A character has its own name, counters and gear.
    group: Line = ""
    name: Line = ""
    companion: bool = False  # It travels with the party, who know its numbers and may play it.
    hidden: bool = False
    unmet: bool = False  # It came onto the map out of sight, and the party has yet to see it.
    counters: dict[Line, Number] = {}
    gear: dict[Line, Amount] = {}
    thing: Line = ""  # The key that a robot had as a thing, before it woke.
    machine: ThingState | None = None  # What roboticists have done to a robot.

    initiative: Number | None = None
    tiebreak: Number = 0

    # Cleared each round.
    started: bool = False
    acted: bool = False
    done: bool = False
    turn: Turn = Field(default_factory=Turn)
    together: Amount | None = None  # In a dead heat, the health it had lost. It acts even if it falls.

    @model_validator(mode="before")
    @classmethod
    def _upgraded(cls, stored: object) -> object:
        return older_fights.combatant(stored)

    @property
    def unknown(self) -> bool:
        """Whether the players know nothing of it, not even that it is there."""
        return self.hidden or self.unmet

    def afresh(self) -> "Combatant":
        """A foe as it enters another fight: with its wounds and gear, but nothing of the last one's rounds."""
        kept = {*_LASTING, "side", "hidden", "unmet", "stance", "cover"}
        return Combatant(**self.model_dump(include=kept))

    def between_fights(self) -> "Combatant":
        """One of the party as it leaves a fight. Effects that count rounds go with it, and run on by the clock."""
        timed = (one for one in self.effects if one.rounds and one.kind != SURPRISED)
        effects = tuple(one.model_copy(update={"until": "", "source": ""}) for one in timed)
        kept = self.model_dump(include=_LASTING)
        return Combatant(**kept, side=PARTY, effects=effects)

    def out_of_sight(self, square_in_view: bool) -> bool:
        """For a foe on a map. The party always knows where its allies are."""
        return self.sight == "unseen" if self.sight else not (square_in_view or self.side == PARTY)


class Departed(Model):
    """A foe whom the players saw, and who left while the fight was on. `out` is whether it was beaten."""

    name: Line
    side: Name
    out: bool = False


class Fight(Model):
    """Change one with `play`. `combatants` are in turn order.

    The phase is `setup` until the start, `initiative` while a round waits for real initiative dice, and `calm`
    where there is no fight at all. `staged` holds the ids of the adventure's events whose foes have been added.
    `rides` are its vehicles, by their keys as things, and a chase has a `road`.
    """

    phase: Phase = "setup"
    round: Amount = 0
    by_hand: bool = False
    combatants: tuple[Combatant, ...] = Field(default=(), max_length=MAX_COMBATANTS)
    opponents: dict[Line, Opponent] = {}
    departed: tuple[Departed, ...] = ()
    staged: tuple[Line, ...] = ()
    areas: tuple[Area, ...] = Field(default=(), max_length=MAX_AREAS)
    rides: dict[Line, Ride] = Field(default={}, max_length=MAX_RIDES)
    road: Road | None = None
    _layout: Layout | None = PrivateAttr(default=None)
    _surroundings: Surroundings | None = PrivateAttr(default=None)

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if len({one.id for one in self.combatants}) < len(self.combatants):
            raise ValueError("two combatants share an id")
        if any(one.group and one.group not in self.opponents for one in self.combatants):
            raise ValueError("a foe's description is missing")
        if any(one.aboard and one.aboard not in self.rides for one in self.combatants):
            raise ValueError("someone's vehicle is missing")
        return self

    @classmethod
    def calm(cls, characters: Iterable[str]) -> "Fight":
        """No fight: it offers these characters care and hazards. There is no need to store it."""
        party = tuple(Combatant(id=key, side=PARTY) for key in characters)
        return cls(phase="calm").model_copy(update={"combatants": party})

    def on(self, layout: Layout | None) -> Self:
        """The same fight on a map or, with None, on the line. The layout is no part of its stored form."""
        fight = self.model_copy()
        fight._layout = layout
        return fight

    def among(self, surroundings: Surroundings) -> Self:
        """The same fight with things to work on. They too are no part of its stored form."""
        fight = self.model_copy()
        fight._surroundings = surroundings
        return fight

    @property
    def surroundings(self) -> Surroundings:
        return self._surroundings or NOTHING_ABOUT

    @property
    def layout(self) -> Layout | None:
        return self._layout

    @property
    def running(self) -> bool:
        return self.phase in ("initiative", "fighting")

    @property
    def characters(self) -> list[str]:
        """The ids of the players' characters in it."""
        return [one.id for one in self.combatants if not one.group]
