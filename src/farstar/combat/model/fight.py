"""A fight as it stands between orders: stored facts only."""

from collections.abc import Iterable
from typing import Literal, Self

from pydantic import Field, model_validator

from farstar.combat.model.opponent import Opponent
from farstar.rules.limits import Amount, Line, Name, Number
from farstar.rules.records import Model

MAX_COMBATANTS = 60
MAX_EFFECTS = 20
PARTY = "Party"
FOES = "Foes"
SURPRISED = "surprised"

Phase = Literal["calm", "setup", "initiative", "fighting", "over"]


class Effect(Model):
    """Something on a combatant for a while. With no `rounds` it lasts until it is ended.

    It counts down as the turn of `until` begins or, without one, as each round ends. `out` keeps its bearer
    out of the fight, and `modifier` adds to the bearer's attacks. `kind`, `source` (a combatant) and `detail`
    are for the system's own use. Players never see a `secret` one.
    """

    name: Name
    rounds: Amount | None = None
    until: Line = ""
    out: bool = False
    modifier: Number = 0
    secret: bool = False
    kind: Line = ""
    source: Line = ""
    detail: Line = ""


class Combatant(Model):
    """A player's character, by its id, or one foe of the `group` that `Fight.opponents` describes.

    Everyone stands on one line, and the party starts at `position` 0.
    """

    id: Line
    side: Name
    position: Number = 0
    stance: Line = ""
    cover: Line = ""
    effects: tuple[Effect, ...] = ()
    memo: dict[Line, Number] = {}  # The system's notes for this fight.

    # Foes only. A character has its own name, counters and gear.
    group: Line = ""
    name: Line = ""
    hidden: bool = False
    counters: dict[Line, Number] = {}
    gear: dict[Line, Amount] = {}

    initiative: Number | None = None
    tiebreak: Number = 0

    # Cleared each round.
    started: bool = False
    acted: bool = False
    done: bool = False
    used: dict[Line, Number] = {}  # The system's notes for this round.
    together: Amount | None = None  # In a dead heat, its wounds as that began. It acts even if it falls.


class Departed(Model):
    """A foe whom the players saw, and who left while the fight was on. `out` is whether it was beaten."""

    name: Line
    side: Name
    out: bool = False


class Fight(Model):
    """Change one with `play`. `combatants` are in turn order.

    The phase is `setup` until the start, `initiative` while a round waits for real initiative dice, and `calm`
    where there is no fight at all. `staged` holds the ids of the adventure's events whose foes have been added.
    """

    phase: Phase = "setup"
    round: Amount = 0
    by_hand: bool = False
    combatants: tuple[Combatant, ...] = Field(default=(), max_length=MAX_COMBATANTS)
    opponents: dict[Line, Opponent] = {}
    departed: tuple[Departed, ...] = ()
    staged: tuple[Line, ...] = ()

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if len({one.id for one in self.combatants}) < len(self.combatants):
            raise ValueError("two combatants share an id")
        if any(one.group and one.group not in self.opponents for one in self.combatants):
            raise ValueError("a foe's description is missing")
        return self

    @classmethod
    def calm(cls, characters: Iterable[str]) -> "Fight":
        """No fight: it offers these characters care and hazards. There is no need to store it."""
        party = tuple(Combatant(id=key, side=PARTY) for key in characters)
        return cls(phase="calm").model_copy(update={"combatants": party})

    @property
    def running(self) -> bool:
        return self.phase in ("initiative", "fighting")

    @property
    def characters(self) -> list[str]:
        """The ids of the players' characters in it."""
        return [one.id for one in self.combatants if not one.group]
