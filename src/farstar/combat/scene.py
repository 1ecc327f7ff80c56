"""The working copy of a fight, which one order changes. A refused order's scene is thrown away."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from farstar.combat.model.fight import Combatant, Effect, Fight
from farstar.combat.model.opponent import Opponent
from farstar.dice import Roller
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.checks import Check, Result
from farstar.rules.names import fold
from farstar.rules.records import Model

if TYPE_CHECKING:
    from farstar.combat.rules import CombatRules

NOBODY = "There is no such combatant in this fight."


class Telling(Model):
    text: str
    working: tuple[str, ...] = ()


class Report(Model):
    """One thing that happened. `players` is None if they may know nothing of it."""

    referee: Telling
    players: Telling | None = None


@dataclass(eq=False)
class Fighter:
    """A combatant with its numbers. A foe's `body` is a stand-in Character made from `foe`.

    Rules change the body's counters, and use up its gear, freely. `play` records that on the real character.
    Counters must not go below 0.
    """

    state: Combatant
    body: Character
    foe: Opponent | None = None

    @property
    def id(self) -> str:
        return self.state.id

    @property
    def name(self) -> str:
        return self.state.name or self.body.name

    @property
    def side(self) -> str:
        return self.state.side

    def set(self, **changes: Any) -> None:
        """Replaces fields of `state`."""
        self.state = self.state.model_copy(update=changes)

    def used(self, key: str) -> int:
        return self.state.used.get(key, 0)

    def use(self, key: str, times: int = 1) -> None:
        """Counts something for this round."""
        self.set(used={**self.state.used, key: self.used(key) + times})

    def remember(self, key: str, number: int) -> None:
        """Notes something in `state.memo` for this fight."""
        self.set(memo={**self.state.memo, key: number})

    def effect(self, kind: str) -> Effect | None:
        return next((effect for effect in self.state.effects if effect.kind == kind), None)

    def affect(self, effect: Effect) -> None:
        """Starts an effect, in place of any with the same name."""
        others = (one for one in self.state.effects if fold(one.name) != fold(effect.name))
        self.set(effects=(*others, effect))

    def relieve(self, *kinds: str) -> None:
        self.set(effects=tuple(effect for effect in self.state.effects if effect.kind not in kinds))

    def elapse(self, rounds: int) -> None:
        """Runs down the effects left over from a fight."""
        effects = (
            one if one.rounds is None else one.model_copy(update={"rounds": max(one.rounds - rounds, 0)})
            for one in self.state.effects
        )
        self.set(effects=tuple(one for one in effects if one.rounds != 0))

    def distance(self, other: "Fighter") -> int:
        return abs(self.state.position - other.state.position)


class Scene:
    """`roller` throws for whoever gave the order. `upkeep` throws for what merely follows from it."""

    def __init__(
        self,
        rules: "CombatRules",
        fight: Fight,
        characters: Mapping[str, Character],
        roller: Roller,
        upkeep: Roller | None = None,
    ) -> None:
        self.rules, self.characters, self.roller, self.upkeep = rules, characters, roller, upkeep or roller
        self.phase, self.round, self.by_hand = fight.phase, fight.round, fight.by_hand
        self.opponents, self.departed, self.staged = dict(fight.opponents), fight.departed, fight.staged
        self.reports: list[Report] = []
        # A character that has been deleted since it joined simply drops out.
        self.fighters = [self.embody(one) for one in fight.combatants if one.group or one.id in characters]

    def embody(self, state: Combatant) -> Fighter:
        if not state.group:
            return Fighter(state, self.characters[state.id].working_copy())
        foe = self.opponents[state.group]
        body = self.rules.body(foe)
        body.name, body.counters, body.gear = state.name, dict(state.counters), dict(state.gear)
        return Fighter(state, body, foe)

    def fight(self) -> Fight:
        states = tuple(
            one.state.model_copy(update={"counters": one.body.counters, "gear": one.body.gear})
            if one.foe
            else one.state
            for one in self.fighters
        )
        opponents = {state.group: self.opponents[state.group] for state in states if state.group}
        fight = Fight(
            phase=self.phase,
            round=self.round,
            by_hand=self.by_hand,
            departed=self.departed,
            staged=self.staged,
        )
        return fight.model_copy(update={"combatants": states, "opponents": opponents})

    @property
    def running(self) -> bool:
        return self.phase in ("initiative", "fighting")

    def find(self, key: str) -> Fighter | None:
        return next((one for one in self.fighters if one.id == key), None)

    def get(self, key: str) -> Fighter:
        if found := self.find(key):
            return found
        raise RuleError(NOBODY)

    def several(self, keys: Iterable[str]) -> list[Fighter]:
        return [self.get(key) for key in dict.fromkeys(keys)]

    def side(self, name: str) -> list[Fighter]:
        if members := [one for one in self.fighters if fold(one.side) == fold(name)]:
            return members
        raise RuleError(f"Nobody in this fight is on the side {name!r}.")

    def out(self, fighter: Fighter) -> str:
        """What keeps it out of the fight, such as `dead` or `unconscious`, if anything does."""
        stopped = next((effect.name.lower() for effect in fighter.state.effects if effect.out), "")
        return self.rules.down(fighter) or stopped

    def able(self, fighter: Fighter) -> bool:
        """Not out, or still owed its half of a dead heat."""
        return not self.out(fighter) or (fighter.state.together is not None and not fighter.state.done)

    def helpless(self, fighter: Fighter) -> bool:
        """Out, and not merely by losing its nerve."""
        stopped = any(effect.out and effect.kind != "routed" for effect in fighter.state.effects)
        return stopped or bool(self.rules.down(fighter))

    def targets(self, actor: Fighter) -> list[Fighter]:
        """Whom it might attack, likeliest first: enemies before friends, the standing, then the nearest."""
        others = (one for one in self.fighters if one is not actor and not self.rules.health(one).beyond_help)
        return sorted(others, key=lambda o: (o.side == actor.side, bool(self.out(o)), actor.distance(o)))

    def say(
        self,
        text: str,
        *about: Fighter,
        secret: str = "",
        working: Iterable[str] = (),
        shown: Iterable[str] | None = None,
        private: bool = False,
    ) -> None:
        """Reports `text`, which must hold none of a foe's numbers. Those go in `secret`, for the referee.

        Pass everyone that it concerns as `about`. If one is hidden, players read nothing. If one is a foe,
        they read `shown` in place of `working`.
        """
        working = tuple(working)
        if shown is None:
            shown = () if any(one.foe for one in about) else working
        unseen = private or any(one.state.hidden for one in about)
        players = None if unseen else Telling(text=text, working=tuple(shown))
        referee = Telling(text=f"{text} {secret}".strip(), working=working)
        self.reports.append(Report(referee=referee, players=players))

    def check(self, fighter: Fighter, check: Check, passed: str, failed: str, *about: Fighter) -> bool:
        """Rolls one of the fighter's checks, and reports `passed` or `failed`."""
        result = check.roll(self.roller)
        self.say(passed if result.success else failed, fighter, *about, working=[rolled(result)])
        return result.success


def rolled(result: Result) -> str:
    """Such as `Rolled 31 against 45% = 25 half DEX 50 + 20 burst`."""
    return f"Rolled {result.roll} against {result.check.target.working}"
