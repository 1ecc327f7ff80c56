"""A combatant with its numbers, as the rules work on it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Self

from farstar import space
from farstar.combat.battlefield import Battlefield
from farstar.combat.health import Health
from farstar.combat.model.fight import CONCEALED, SNEAKING, Combatant, Effect, Turn
from farstar.combat.model.layout import Ruling
from farstar.combat.model.opponent import Opponent, Trait
from farstar.rules.character.model import Character
from farstar.rules.names import fold
from farstar.rules.values import Term, Value, total

# The usual reach in melee.
REACH = 2
# From worst to best. The map gives the middle two.
_COVER_RANKS = {"soft": 1, "hard": 2, "full": 3}
_CAUSES = {"wall": "a wall", "furniture": "furniture", "figure": "someone in the way", "smoke": "smoke"}
RULED = "as ruled"
NO_RULING = Ruling()


@dataclass(eq=False)
class Fighter:
    """A character or a foe in a fight.

    Attributes:
        state: What the fight stores of it, such as its `cover`, `stance` and `effects`. Change it with `set`.
        body: A working copy of the character or, for a foe, a stand-in whose scores are the foe's stats. Change
            its counters and use up its gear freely: the tracker records that. No counter may go below 0.
        foe: The opponent that it was made from. None for a player's character.
        health: What damage takes from.
        immunities: The kinds of attack that do nothing to it.
        field: The map that the fight is on, if there is one.
        at: Its square there. To ask about place, use `distance`, `reaches`, `sees` and `cover_from`, which also
            work without a map.
        ruling: What the referee has overruled for the manoeuvre that it is making.
    """

    state: Combatant
    body: Character
    foe: Opponent | None
    health: Health
    immunities: frozenset[str] = frozenset()
    field: Battlefield | None = None
    at: space.Square | None = None
    ruling: Ruling = NO_RULING

    @property
    def id(self) -> str:
        """What orders call it."""
        return self.state.id

    @property
    def name(self) -> str:
        """What the table calls it, such as `Pirate 2`."""
        return self.state.name or self.body.name

    @property
    def side(self) -> str:
        """The name of its side."""
        return self.state.side

    @property
    def stranger(self) -> bool:
        """Whether it is a foe other than one of the party's companions, so that its numbers are secret."""
        return bool(self.foe) and not self.state.companion

    @property
    def kind(self) -> str:
        """Its opponent's kind, such as `robot`. A player's character counts as an `npc`."""
        return self.foe.kind if self.foe else "npc"

    @property
    def switched_off(self) -> bool:
        """Whether it is a robot that has been deactivated."""
        return bool(self.state.machine and self.state.machine.off)

    @property
    def bare_hands(self) -> bool:
        """Whether it can punch: it is a person, or has no attacks of its own."""
        return self.kind == "npc" or not (self.foe and self.foe.attacks)

    @property
    def effect_terms(self) -> list[Term]:
        """What each of its effects adds to its attacks. Players may read these, so a secret one is not named."""
        return [
            Term(one.modifier, "modifier" if one.secret else one.name.lower()) for one in self.state.effects
        ]

    @property
    def rounds_to_next_action(self) -> int:
        """The `rounds` of an effect that is to cost it just its next action."""
        return 2 if self.state.done else 1

    @property
    def turn(self) -> Turn:
        """What it has used of this round."""
        return self.state.turn

    def set(self, **changes: Any) -> None:
        """Replaces fields of `state`."""
        self.state = self.state.model_copy(update=changes)

    def set_turn(self, **changes: Any) -> None:
        """Replaces fields of `turn`."""
        self.set(turn=self.turn.model_copy(update=changes))

    def but(self, **changes: Any) -> Self:
        """A stand-in with another `state`, for asking what a chance would be. It shares the body."""
        return replace(self, state=self.state.model_copy(update=changes))

    def score(self, key: str) -> Value:
        """One of its body's scores, ready to be a check's target."""
        return total(key, key, [Term(self.body.score(key), key)])

    def made(self, attack: str) -> int:
        """How often it has made the attack with this id in this round."""
        return self.turn.attacks.get(attack, 0)

    def immune(self, *kinds: str) -> bool:
        """Whether any of these kinds of attack does nothing to it."""
        return not self.immunities.isdisjoint(kinds)

    def traits(self, effect: str, kinds: Collection[str]) -> list[Trait]:
        """A foe's traits with this `effect`, such as `evades`, that answer to any of these kinds of attack."""
        own = self.foe.traits if self.foe else ()
        return [one for one in own if one.effect == effect and any(kind in kinds for kind in one.against)]

    def effect(self, kind: str) -> Effect | None:
        """The effect on it of this kind, which is not the effect's name."""
        return next((effect for effect in self.state.effects if effect.kind == kind), None)

    def affect(self, effect: Effect) -> None:
        """Starts an effect, in place of any with the same name. Nothing is reported."""
        others = (one for one in self.state.effects if fold(one.name) != fold(effect.name))
        self.set(effects=(*others, effect))

    def relieve(self, *kinds: str) -> None:
        """Ends its effects of these kinds. Nothing is reported."""
        self.set(effects=tuple(effect for effect in self.state.effects if effect.kind not in kinds))

    def notices(self, other: "Fighter") -> bool:
        """False for a foe whom the other has sneaked past, or hidden from."""
        return not (self.foe and other.state.effects and other.slips_past(self.foe.name))

    def slips_past(self, name: str) -> bool:
        """Whether it is unnoticed by the opponents, or the thing, of this name."""
        return any(effect.unnoticed_by == name for effect in self.state.effects)

    def give_itself_away(self) -> None:
        """Ends its sneaking and hiding, as an attack does."""
        self.relieve(SNEAKING, CONCEALED)

    def stand(self, at: space.Square) -> None:
        """Puts it on a square of the map. Nothing is reported."""
        self.at = at
        if self.field:
            self.field.moved(self.id, at)

    def mark(self, at: space.Square) -> Self:
        """A stand-in for a square that it aims at."""
        return replace(self, state=Combatant(id="", name="the mark", side=self.side), foe=None, at=at)

    @property
    def is_mark(self) -> bool:
        """Whether it only stands for a square, which has no size, stance or cover."""
        return not self.id

    @property
    def out_of_sight(self) -> bool:
        """Whether it is a foe on a map whom none of the party can see."""
        return bool(
            self.foe and self.field and self.at and self.state.out_of_sight(self.field.shows(self.at))
        )

    @property
    def unseen(self) -> bool:
        """Whether what it does and suffers is kept from the players: it is hidden, or out of their sight."""
        return self.state.unknown or self.out_of_sight

    def distance(self, other: "Fighter") -> int:
        """In the system's `distance_unit`."""
        if self.ruling.distance is not None:
            return self.ruling.distance
        if self.field and self.at and other.at:
            return self.field.distance(self.at, other.at)
        return abs(self.state.position - other.state.position)

    def reaches(self, other: "Fighter", reach: int = REACH) -> bool:
        """Whether the other is within reach, with no wall to part them."""
        if self.ruling.distance is None and self.field and self.at and other.at:
            return self.field.within(self.at, other.at, reach)
        return self.distance(other) <= reach

    def sees(self, other: "Fighter") -> bool:
        """Whether it has a line of sight to the other. Without a map it always has."""
        if self.ruling.sight is not None:
            return self.ruling.sight
        if not (self.field and self.at and other.at):
            return True
        if other.state.sight:
            return other.state.sight == "seen"
        return self.state.sight == "seen" or space.sees(self.field.ground, self.at, other.at)

    def cover_from(self, shooter: "Fighter") -> str:
        """The id of its cover against this shooter: the referee's word, or the better of its own and the map's."""
        return self.shelter_from(shooter)[0]

    def shelter_from(self, shooter: "Fighter") -> tuple[str, str]:
        """Its `cover_from` the shooter, and a few words for what gives it, where the map or a ruling does."""
        own = self.state.cover
        if shooter.ruling.cover and not self.is_mark:
            return shooter.ruling.cover, RULED
        if self.is_mark or not (self.field and self.at and shooter.at):
            return own, ""
        if self.state.cover_ruled:
            return own, RULED
        cover, cause = self.field.shelter(shooter.at, self.at)
        return (cover.name.lower(), _CAUSES[cause]) if cover > _COVER_RANKS.get(own, 0) else (own, "")
