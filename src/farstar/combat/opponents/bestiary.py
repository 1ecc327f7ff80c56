"""Where a system's opponents come from: ready-made, or made to order.

A system subclasses `Bestiary`, and callers reach it as `combat_rules(system).bestiary`. `known` and `named` give the
ready-made ones, and `npc`, `robot` and `creature` make new ones.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Generic

from farstar.combat.attacks.rules import AttackRules
from farstar.combat.attacks.strike import S
from farstar.combat.fighter import Fighter
from farstar.combat.fighter_rules import FighterRules
from farstar.combat.model.opponent import Opponent
from farstar.combat.opponents import wildlife
from farstar.combat.opponents.printed import COMMON_LABELS, Printed
from farstar.combat.opponents.stat_blocks import AttackLine, StatBlock, laid_out, plain_lines
from farstar.errors import RuleError
from farstar.rules.names import find
from farstar.rules.packs.amending import OPPONENTS, RecordShelf, amend, blame
from farstar.rules.packs.model import amendments
from farstar.rules.records import Named, Record
from farstar.rules.reference.articles import Article

STRENGTHS = range(1, 7)


class RobotKind(Record):
    """A kind of robot that a bestiary can make, with its lowest and highest `levels`."""

    levels: tuple[int, int]


class Bestiary(Generic[S]):
    """Roles, races, kinds, sizes and diets can be given by id or by name.

    Strength runs from 1, a little weaker than one new character, to 6. This base is empty: a system fills it
    in by overriding the methods that begin `make_`, which get arguments already checked.
    """

    roles: Sequence[Record] = ()
    races: Sequence[Named] = ()
    robot_kinds: Sequence[RobotKind] = ()
    builds: Sequence[wildlife.Build] = ()
    sizes, diets = wildlife.SIZES, wildlife.DIETS

    def __init__(self, rules: FighterRules, attacks: AttackRules[S]) -> None:
        self.rules, self.attacks = rules, attacks

    def ready_made(self) -> Iterable[Opponent]:
        """For a system to override: the opponents that it comes with, before any house rules."""
        return ()

    def known(self) -> Sequence[Opponent]:
        """The ready-made opponents, as the system's packs leave them."""
        return self._known

    @cached_property
    def _known(self) -> tuple[Opponent, ...]:
        system, known = self.rules.system, {foe.id: foe for foe in self.ready_made()}
        packs = (pack for pack in system.packs if pack.system == system.id)
        for one in amendments(packs):
            if one.kind == OPPONENTS:
                amend(RecordShelf(Opponent, known, "opponent"), known, one, {"system": system.id})
                try:
                    self.rules.verify(known[one.row["id"]])
                except RuleError as error:
                    raise blame([one], error) from None
        return tuple(known.values())

    def named(self, name: str) -> Opponent:
        """The known opponent with this id or name. Raises RuleError, with the nearest names, if there is none."""
        known = {foe.id: foe for foe in self.known()}
        return known[find(name, (Named(id=key, name=foe.name) for key, foe in known.items()), "opponent").id]

    def npc(self, role: str, strength: int, chooser: Random, race: str | None = None) -> Opponent:
        """Without `race`, it is one of the races that a player could choose."""
        _check(strength)
        people = None if race is None else find(race, self.races, "race").id
        return self.make_npc(find(role, self.roles, "role").id, strength, chooser, people)

    def robot(self, kind: str, level: int) -> Opponent:
        """One of the `robot_kinds`. Raises RuleError for a level that the kind cannot have."""
        found = find(kind, self.robot_kinds, "kind of robot")
        low, high = found.levels
        if not low <= level <= high:
            span = f"always of level {low}" if low == high else f"of level {low} to {high}"
            raise RuleError(f"A {found.name.lower()} is {span}, so it cannot be of level {level}.")
        return self.make_robot(found.id, level)

    def creature(
        self, chooser: Random, size: str | None = None, diet: str | None = None, strength: int | None = None
    ) -> Opponent:
        """A new species. Given both a size and a strength, it is as near that strength as its size allows."""
        builds = list(self.builds)
        if not builds:
            raise self._lacks("creature generator")
        if size is not None:
            size = find(size, self.sizes, "size").id
            builds = [build for build in builds if build.size == size]
        if strength is not None:
            _check(strength)
            gap = min(abs(build.strength - strength) for build in builds)
            builds = [build for build in builds if abs(build.strength - strength) == gap]
        eats = None if diet is None else find(diet, self.diets, "diet").id
        return self.make_creature(wildlife.sketch(chooser, chooser.choice(builds), eats), chooser)

    def make_npc(self, role: str, strength: int, chooser: Random, race: str | None) -> Opponent:
        """For a system to override. `role` and `race` are ids, and with no race `chooser` picks one."""
        raise self._lacks("quick NPCs")

    def make_robot(self, kind: str, level: int) -> Opponent:
        """For a system to override. `kind` is an id."""
        raise self._lacks("robots")

    def make_creature(self, sketch: wildlife.Sketch, chooser: Random) -> Opponent:
        """For a system to override: gives the sketch its numbers, most easily through `Sketch.opponent`."""
        raise self._lacks("creature generator")

    @property
    def _stat_labels(self) -> dict[str, str]:
        return {one.id: one.id.upper() for one in self.rules.stats if not one.options}

    @property
    def labels(self) -> Mapping[str, Sequence[str]]:
        """What `from_print` reads in a module's stat line: each label in capitals, and its other spellings."""
        return {**dict.fromkeys(self._stat_labels.values(), ()), **COMMON_LABELS}

    def from_print(self, printed: Printed) -> Opponent | None:
        """The opponent that a stat line describes, if this game can tell. By default its labels are the stats' ids."""
        if not (stats := printed.numbers(**self._stat_labels)):
            return None
        arms = {one.id: 1 for one in printed.mentioned(self.rules.system.items.values())}
        return Opponent(
            id="printed",
            system=self.rules.system.id,
            name=printed.name,
            kind=self.rules.opponent_kinds[0].id,
            stats=stats,
            gear={} if printed.attacks() else self.with_ammunition(arms),
            attacks=tuple(printed.attacks()),
            traits=tuple(printed.traits()),
        )

    def with_ammunition(self, gear: dict[str, int]) -> dict[str, int]:
        """For a system to override: the weapons and defences among this gear, with what they need to work."""
        return gear

    def lines(self, fighter: Fighter) -> Mapping[str, object]:
        """The numbers at the head of a fresh foe's stat block, by label. Empty ones are left out."""
        return plain_lines(self.rules, fighter)

    def attack_line(self, fighter: Fighter, strike: S) -> AttackLine:
        """One of a fresh foe's attacks, before range, cover and the target's defences."""
        return AttackLine.of(self.rules, strike, str(strike.number))

    def stat_block(self, opponent: Opponent) -> StatBlock:
        """Its numbers come from the code that runs its fights. Raises RuleError for one that could not fight."""
        self.rules.verify(opponent)
        fighter = self.rules.fresh(opponent)
        attacks = (self.attack_line(fighter, strike) for strike in self.attacks.strikes(fighter))
        return laid_out(self.rules, opponent, self.lines(fighter), attacks)

    def articles(self) -> list[Article]:
        """The known opponents, for the rules reference."""
        return [self.stat_block(foe).article(foe.id) for foe in self.known()]

    def every_robot(self) -> list[Opponent]:
        """Each kind at each of its levels."""
        return [
            self.make_robot(kind.id, level)
            for kind in self.robot_kinds
            for level in range(kind.levels[0], kind.levels[1] + 1)
        ]

    def _lacks(self, what: str) -> RuleError:
        return RuleError(f"{self.rules.system.name} has no {what}.")


def _check(strength: int) -> None:
    if strength not in STRENGTHS:
        raise RuleError(f"Strength runs from {STRENGTHS[0]} to {STRENGTHS[-1]}, so it cannot be {strength}.")
