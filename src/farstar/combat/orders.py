"""Everything that can be done in a fight. `who`, `actor` and `targets` are combatants' ids."""

from typing import Annotated, Literal

from pydantic import Field

from farstar.combat.model.fight import FOES, MAX_COMBATANTS, PARTY
from farstar.combat.model.layout import Ruling, Spot
from farstar.combat.model.opponent import Opponent
from farstar.rules.limits import Count, Line, Name, Number
from farstar.rules.records import Model

Several = Annotated[tuple[Line, ...], Field(min_length=1, max_length=MAX_COMBATANTS)]
Position = Annotated[int, Field(ge=-100_000, le=100_000)]
BY_THE_MAP = "map"
Modifier = Annotated[int, Field(ge=-1000, le=1000)]


class Join(Model):
    """Brings in players' characters, by the keys of the `characters` given to `play`, or their companions."""

    do: Literal["join"] = "join"
    who: Several
    side: Name = PARTY
    distance: Position = 0


class AddFoes(Model):
    """`distance` is from where the party started; by default the system's usual one.

    On a map they gather round the square `at`. Without one, they stand at that distance from the nearest character.
    With no distance, or with `in_sight`, they come nearer if they must in order to be seen.
    """

    do: Literal["add"] = "add"
    opponent: Opponent
    count: int = Field(default=1, ge=1, le=MAX_COMBATANTS)
    hidden: bool = False
    side: Name = FOES
    distance: Position | None = None
    at: Spot | None = None
    in_sight: bool = False


class Reveal(Model):
    """A revealed foe gets a new id and number, so that neither hints at others still hidden."""

    do: Literal["reveal"] = "reveal"
    who: Several


class Leave(Model):
    do: Literal["leave"] = "leave"
    who: Several


class Surprise(Model):
    """Before the start: the side rolls against surprise or, without `roll`, simply is surprised."""

    do: Literal["surprise"] = "surprise"
    side: Name
    roll: bool = True


class Initiative(Model):
    """Rolls ahead of `Start` for one combatant, or for its side or group where they share a roll."""

    do: Literal["initiative"] = "initiative"
    who: Line


class Start(Model):
    """Rolls the initiative still missing, and begins the fight or the round that is waiting.

    With `by_hand`, later rounds that need initiative wait for `Initiative` orders and another `Start`.
    """

    do: Literal["start"] = "start"
    by_hand: bool | None = None


class Act(Model):
    """One of the `manoeuvres`. No `actor` is the referee. Settings left out take their defaults.

    A setting may be text, as a form sends it. `extra` is the referee's gift of an action that costs nothing,
    and `ruling` the referee's word on its distance, cover or sight. On a map, `at` is the square that a move goes
    to, or that a grenade is aimed at. With the key of a `thing`, it is one of the jobs that can be done to that.
    """

    do: Literal["act"] = "act"
    actor: Line = ""
    manoeuvre: Line
    targets: tuple[Line, ...] = Field(default=(), max_length=MAX_COMBATANTS)
    settings: dict[Line, bool | Number | Line] = Field(default={}, max_length=30)
    extra: bool = False
    at: Spot | None = None
    ruling: Ruling | None = None
    thing: Line = ""


class EndTurn(Model):
    """By default, of whoever's turn it is. If nobody can act, a round passes."""

    do: Literal["end-turn"] = "end-turn"
    who: Line = ""


class Damage(Model):
    """Straight off health, past all defences."""

    do: Literal["damage"] = "damage"
    who: Several
    points: Count


class Heal(Model):
    do: Literal["heal"] = "heal"
    who: Several
    points: Count


class AddEffect(Model):
    """See `Effect`. With `until` and no `rounds`, it ends as that combatant's next turn begins."""

    do: Literal["add-effect"] = "add-effect"
    who: Several
    name: Name
    rounds: Count | None = None
    until: Line = ""
    modifier: Modifier = 0
    out: bool = False
    secret: bool = False


class EndEffect(Model):
    do: Literal["end-effect"] = "end-effect"
    who: Line
    name: Name


class Reorder(Model):
    """Moves a combatant to just `before` another, or to the end, until initiative is next rolled."""

    do: Literal["reorder"] = "reorder"
    who: Line
    before: Line = ""


class Place(Model):
    """Sets what is given: the distance from where the party started, and the system's stance and cover.

    On a map, `at` is a square and `distance` is from the nearest character. There `cover` and `sight` overrule the
    map, the cover until it next moves, and either until it is set to `map`.
    """

    do: Literal["place"] = "place"
    who: Several
    distance: Position | None = None
    stance: Name | None = None
    cover: Name | None = None
    at: Spot | None = None
    sight: Literal["map", "seen", "unseen"] | None = None


class Reaction(Model):
    """How the other side takes to the speaker."""

    do: Literal["reaction"] = "reaction"
    who: Line
    modifier: Modifier = 0


class Morale(Model):
    do: Literal["morale"] = "morale"
    side: Name = FOES
    modifier: Modifier = 0


class End(Model):
    """Stops the rounds. Everyone stays, so that the fallen can be tended."""

    do: Literal["end"] = "end"


Order = Annotated[
    Join
    | AddFoes
    | Reveal
    | Leave
    | Surprise
    | Initiative
    | Start
    | Act
    | EndTurn
    | Damage
    | Heal
    | AddEffect
    | EndEffect
    | Reorder
    | Place
    | Reaction
    | Morale
    | End,
    Field(discriminator="do"),
]
