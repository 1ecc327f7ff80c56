"""The working copy of a fight, which one order changes. A refused order's scene is thrown away."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby

from farstar.combat import placing
from farstar.combat.battlefield import Battlefield
from farstar.combat.fighter import Fighter
from farstar.combat.fighter_rules import FighterRules
from farstar.combat.model.fight import MAX_AREAS, ROUTED, Combatant, Fight
from farstar.combat.model.layout import Area, Cue, Layout
from farstar.combat.workpiece import Workpiece
from farstar.dice import Roller
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.checks import Check, Result
from farstar.rules.names import fold
from farstar.rules.records import Model
from farstar.space import Square, screens

NOBODY = "There is no such combatant in this fight."


class Telling(Model):
    """A report as one audience reads it. One of a roll has the number rolled, if they may know it."""

    text: str
    working: tuple[str, ...] = ()
    roll: int | None = None
    success: bool | None = None


class Report(Model):
    """One thing that happened. `players` is None if they may know nothing of it."""

    referee: Telling
    players: Telling | None = None
    cue: Cue | None = None
    foes_roll: bool = False


class Scene:
    """A fight while one order is being played. Rules change its `fighters` in place, and report through it.

    Attributes:
        fighters: Everyone, in turn order, the fallen and the hidden too.
        round: Counted from 1. It is 0 before the fight starts.
        roller: Throws the dice of whoever gave the order, which may be real ones. Roll with nothing else.
        upkeep: Throws for what merely follows from the order, so that nobody is asked to type those dice.
        field: The map, or None for a fight on the line.
        rides: How each vehicle in the fight is moving, by its key. A chase also has a `road`.
        workpieces: The things that this order has looked at, by key.
        withheld: The unseen, who are left out of `fighters` in a scene that answers a player.
        seconds_taken: The time that a job has been rolled to take, outside a fight.
    """

    def __init__(
        self,
        rules: FighterRules,
        fight: Fight,
        characters: Mapping[str, Character],
        roller: Roller,
        upkeep: Roller | None = None,
    ) -> None:
        self.rules, self.characters, self.roller, self.upkeep = rules, characters, roller, upkeep or roller
        self.phase, self.round, self.by_hand = fight.phase, fight.round, fight.by_hand
        self.opponents, self.departed, self.staged = dict(fight.opponents), fight.departed, fight.staged
        self.rides, self.road, self.surroundings = dict(fight.rides), fight.road, fight.surroundings
        self.workpieces: dict[str, Workpiece] = {}
        self.seconds_taken = 0
        self.withheld: list[Fighter] = []
        self.reports: list[Report] = []
        self._private = False
        self.field = fight.layout and Battlefield(
            fight.layout, rules.distance_unit, fight.areas, self._figures
        )
        # A character that has been deleted since it joined simply drops out.
        self.fighters = [self.embody(one) for one in fight.combatants if one.group or one.id in characters]
        if self.field and self.phase != "over":
            self._place_missing(self.field)

    def embody(self, state: Combatant) -> Fighter:
        """For the tracker: the fighter that a stored combatant stands for."""
        fighter = self._with_numbers(state)
        if self.field:
            fighter.field, fighter.at = self.field, self.field.layout.places.get(state.id)
        return fighter

    def _with_numbers(self, state: Combatant) -> Fighter:
        if not state.group:
            return self.rules.fighter(state, self.characters[state.id].working_copy())
        foe = self.opponents[state.group]
        body = self.rules.body(foe)
        body.name, body.counters, body.gear = state.name, dict(state.counters), dict(state.gear)
        return self.rules.fighter(state, body, foe)

    def fight(self) -> Fight:
        """For the tracker: the fight as it now stands, ready to store."""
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
        areas = self.field.areas if self.field else ()
        parts = {"combatants": states, "opponents": opponents, "areas": areas}
        fight = fight.model_copy(update=parts | {"rides": self.rides, "road": self.road})
        return fight.on(self._layout(self.field)) if self.field else fight

    def _layout(self, field: Battlefield) -> Layout:
        party = {key: at for key, at in field.layout.places.items() if key in self.characters}
        return replace(field.layout, places=party | {one.id: one.at for one in self.fighters if one.at})

    def _place_missing(self, field: Battlefield) -> None:
        """Those who come from the line stand in sight, as far from the party as they were."""
        front = next((one.state.position for one in self.fighters if not one.foe), 0)
        missing = [one for one in self.fighters if not one.at]
        for gap, group in groupby(missing, lambda one: abs(one.state.position - front)):
            members = list(group)
            for one, at in zip(members, self.squares_for(len(members), gap, in_sight=True), strict=True):
                one.stand(at)

    def squares_for(
        self, count: int, distance: int, in_sight: bool, but: Fighter | None = None
    ) -> list[Square]:
        """For the tracker: free squares at about this distance from the party, leaving out the one `but`."""
        places = self._layout(self.map).places
        party = [at for key, at in places.items() if key in self.characters and not (but and key == but.id)]
        return placing.apart(self.map, party, distance, count, set(places.values()), in_sight)

    def meet(self) -> None:
        """For the tracker: the party learns of the foes that have come into its sight."""
        for one in self.fighters:
            if one.state.unmet and one.at and not one.out_of_sight:
                one.set(unmet=False)
                self.say(f"{one.name} comes into sight.", one)

    def _figures(self, shooter: Square, target: Square) -> list[Square]:
        between = (one for one in self.fighters if one.at and screens(shooter, target, one.at))
        return [one.at for one in between if one.at and not (one.state.hidden or self.out(one))]

    @property
    def map(self) -> Battlefield:
        """As `field`, but raises RuleError for a fight on the line."""
        if not self.field:
            raise RuleError("This fight is not on a map.")
        return self.field

    def lay(self, area: Area) -> None:
        """Puts smoke or a live grenade on the map. Of too many, the oldest goes."""
        self.map.areas = (*self.map.areas, area)[-MAX_AREAS:]

    @property
    def standing(self) -> list[Fighter]:
        """Everyone who is not out of the fight."""
        return [one for one in self.fighters if not self.out(one)]

    @property
    def running(self) -> bool:
        """Whether rounds are being counted. Care and hazards also happen while they are not."""
        return self.phase in ("initiative", "fighting")

    @property
    def living(self) -> list[Fighter]:
        """Everyone who is not beyond help, even if they are out of the fight."""
        return [one for one in self.fighters if not one.health.beyond_help]

    def find(self, key: str) -> Fighter | None:
        """The fighter with this id, unless it has left."""
        return next((one for one in self.fighters if one.id == key), None)

    def get(self, key: str) -> Fighter:
        """As `find`, but raises RuleError for one who is not there."""
        if found := self.find(key):
            return found
        raise RuleError(NOBODY)

    def several(self, keys: Iterable[str]) -> list[Fighter]:
        """The fighters with these ids, each once."""
        return [self.get(key) for key in dict.fromkeys(keys)]

    def side(self, name: str) -> list[Fighter]:
        """The members of a side. Raises RuleError if it has none."""
        if members := [one for one in self.fighters if fold(one.side) == fold(name)]:
            return members
        raise RuleError(f"Nobody in this fight is on the side {name!r}.")

    def out(self, fighter: Fighter) -> str:
        """What keeps it out of the fight, such as `dead` or `unconscious`, if anything does."""
        stopped = next((effect.name.lower() for effect in fighter.state.effects if effect.out), "")
        return fighter.health.down or stopped or ("switched off" if fighter.switched_off else "")

    def able(self, fighter: Fighter) -> bool:
        """Not out, or still owed its half of a dead heat."""
        return not self.out(fighter) or (fighter.state.together is not None and not fighter.state.done)

    def helpless(self, fighter: Fighter) -> bool:
        """Out, and not merely by losing its nerve."""
        stopped = any(effect.out and effect.kind != ROUTED for effect in fighter.state.effects)
        return stopped or fighter.switched_off or bool(fighter.health.down)

    def targets(self, actor: Fighter) -> list[Fighter]:
        """Whom it might attack, likeliest first: enemies before friends, the standing, those in sight, the nearest."""

        def rank(one: Fighter) -> tuple[bool, bool, bool, int]:
            return one.side == actor.side, bool(self.out(one)), not actor.sees(one), actor.distance(one)

        return sorted((one for one in self.living if one is not actor and actor.notices(one)), key=rank)

    def patients(self, medic: Fighter) -> list[Fighter]:
        """Whom it might treat, likeliest first: its own side, and the most hurt of the characters."""
        return sorted(
            self.fighters, key=lambda o: (o.side != medic.side, 0 if o.stranger else -o.health.lost)
        )

    def say(
        self,
        text: str,
        *about: Fighter,
        secret: str = "",
        working: Iterable[str] = (),
        shown: Iterable[str] | None = None,
        private: bool = False,
        cue: Cue | None = None,
        roll: int | None = None,
        success: bool | None = None,
    ) -> None:
        """Reports `text`, which must hold none of a foe's numbers. Those go in `secret`, for the referee.

        Pass everyone that it concerns as `about`. If one is unseen, players read nothing. If one is a foe,
        they read `shown` in place of `working`. A `roll` and its `success` are those of the first in `about`.
        """
        working = tuple(working)
        if shown is None:
            shown = () if any(one.stranger for one in about) else working
        unseen = private or self._private or any(one.unseen for one in about)
        shown, ours = tuple(shown), bool(about) and not about[0].stranger
        open_roll = roll if ours and shown else None
        players = None if unseen else Telling(text=text, working=shown, roll=open_roll, success=success)
        referee = Telling(text=f"{text} {secret}".strip(), working=working, roll=roll, success=success)
        foes_roll = success is not None and not ours
        self.reports.append(Report(referee=referee, players=players, cue=cue, foes_roll=foes_roll))

    def say_of(self, fighter: Fighter, text: str, numbers: str) -> None:
        """Reports `text` and then `numbers`, which players read only if the fighter is a character."""
        if fighter.stranger:
            self.say(text, fighter, secret=numbers)
        else:
            self.say(f"{text} {numbers}".strip(), fighter)

    @contextmanager
    def as_upkeep(self) -> Iterator[None]:
        """Within this, `roller` is `upkeep`: for dice that are not the acting player's to throw."""
        roller, self.roller = self.roller, self.upkeep
        yield
        self.roller = roller

    @contextmanager
    def out_of_sight(self) -> Iterator[None]:
        """Within this, players neither read the reports nor throw the dice."""
        private, self._private = self._private, True
        with self.as_upkeep():
            yield
        self._private = private

    def check(self, fighter: Fighter, check: Check, passed: str, failed: str, *about: Fighter) -> bool:
        """Rolls one of the fighter's checks, reports the sentence `passed` or `failed`, and says which."""
        result = check.roll(self.roller)
        text = passed if result.success else failed
        self.say(text, fighter, *about, working=[rolled(result)], roll=result.roll, success=result.success)
        return result.success

    def hurt(self, fighter: Fighter, points: int, working: Iterable[str] = ()) -> None:
        """Deals damage that has got past all defences, and reports it without naming its cause."""
        fighter.health.lose(points)
        self._tell_health(fighter, f"takes {points} damage", "is hurt", working)

    def heal(self, fighter: Fighter, points: int) -> None:
        """Heals up to so many points, and reports it. Raises RuleError for the dead and the unhurt."""
        if fighter.health.beyond_help:
            raise RuleError(f"{fighter.name} is beyond healing.")
        if not (points := min(points, fighter.health.lost)):
            raise RuleError(f"{fighter.name} is not hurt.")
        fighter.health.regain(points)
        self._tell_health(fighter, f"heals {points}", "recovers", ())

    def _tell_health(self, fighter: Fighter, exact: str, vague: str, working: Iterable[str]) -> None:
        pool = fighter.health.pool
        left = f"{pool.name} {pool.current} of {pool.maximum.number}"
        if fighter.stranger:
            text = f"{fighter.name} {vague}: {pool.condition or 'unhurt'}."
            self.say(text, fighter, secret=f"It {exact}: {left}.", working=working)
        else:
            text = f"{fighter.name} {exact}: {left}, {pool.condition}".removesuffix(", ")
            self.say(f"{text}.", fighter, working=working, shown=())


def rolled(result: Result) -> str:
    """Such as `Rolled 31 against 45% = 25 half DEX 50 + 20 burst`."""
    return f"Rolled {result.roll} against {result.check.target.working}"
