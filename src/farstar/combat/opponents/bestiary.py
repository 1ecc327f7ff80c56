"""Where a system's opponents come from: ready-made, or made to order."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING

from farstar.combat.model.opponent import Opponent
from farstar.combat.opponents import wildlife
from farstar.combat.opponents.stat_blocks import AttackLine, plain_lines, stat_block
from farstar.combat.scene import Fighter
from farstar.errors import RuleError
from farstar.rules.names import find
from farstar.rules.packs.amending import OPPONENTS, RecordShelf, amend, blame
from farstar.rules.packs.model import amendments
from farstar.rules.records import Named, Record
from farstar.rules.reference.articles import Article, Fact

if TYPE_CHECKING:
    from farstar.combat.rules import CombatRules

STRENGTHS = range(1, 7)


class RobotKind(Record):
    levels: tuple[int, int]  # The lowest and the highest.


class Bestiary:
    """Roles, races, kinds, sizes and diets can be given by id or by name.

    Strength runs from 1, a little weaker than one new character, to 6. This base is empty: a system fills it
    in by overriding the methods that begin `make_`, which get arguments already checked.
    """

    roles: Sequence[Record] = ()
    races: Sequence[Named] = ()
    robot_kinds: Sequence[RobotKind] = ()
    builds: Sequence[wildlife.Build] = ()
    sizes, diets = wildlife.SIZES, wildlife.DIETS

    def __init__(self, rules: "CombatRules") -> None:
        self.rules = rules

    def known(self) -> Sequence[Opponent]:
        """The ready-made opponents."""
        return ()

    def house_ruled(self, foes: Iterable[Opponent]) -> tuple[Opponent, ...]:
        """For `known`: these, as the system's own packs leave them."""
        system, known = self.rules.system, {foe.id: foe for foe in foes}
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
        known = {foe.id: foe for foe in self.known()}
        return known[find(name, (Named(id=key, name=foe.name) for key, foe in known.items()), "opponent").id]

    def npc(self, role: str, strength: int, chooser: Random, race: str | None = None) -> Opponent:
        """Without `race`, it is one of the races that a player could choose."""
        _check(strength)
        people = None if race is None else find(race, self.races, "race").id
        return self.make_npc(find(role, self.roles, "role").id, strength, chooser, people)

    def robot(self, kind: str, level: int) -> Opponent:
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
        raise self._lacks("quick NPCs")

    def make_robot(self, kind: str, level: int) -> Opponent:
        raise self._lacks("robots")

    def make_creature(self, sketch: wildlife.Sketch, chooser: Random) -> Opponent:
        raise self._lacks("creature generator")

    def lines(self, fighter: Fighter) -> Iterable[Fact]:
        """The numbers at the head of a fresh foe's stat block."""
        return plain_lines(self.rules, fighter)

    def attacks(self, fighter: Fighter) -> Iterable[AttackLine]:
        """A fresh foe's attacks, before range, cover and the target's defences."""
        for attack in fighter.foe.attacks if fighter.foe else ():
            yield AttackLine.of(attack, "" if attack.to_hit is None else str(attack.to_hit), self.rules)

    def articles(self) -> list[Article]:
        return [stat_block(self.rules, foe).article(foe.id) for foe in self.known()]

    def every_robot(self) -> list[Opponent]:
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
