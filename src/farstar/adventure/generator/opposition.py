"""Fitting a story's foes to a system and a party: their statistics, and how many of them there are."""

from collections.abc import Sequence
from random import Random
from typing import Any
from zlib import crc32

from farstar.adventure.generator.checks import newcomer
from farstar.adventure.generator.facts import Facts
from farstar.adventure.model import Origin
from farstar.combat import combat_rules
from farstar.combat.forecast import forecast
from farstar.combat.model.opponent import Opponent
from farstar.combat.opponents.bestiary import STRENGTHS, Bestiary
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.packs.parties import under_shared_packs
from farstar.rules.sized_cache import cached_by_size
from farstar.rules.system import RuleSystem

# The chance of winning that a fresh party is to have. Wounds add up, so it must be well ahead in each lesser fight.
LEAST_WIN, LEAST_WIN_MANY, LEAST_WIN_ALONE = 0.97, 0.88, 0.7
FIGHTS = 300
# How far off a villain is tried, and by how many steps a villain or a lieutenant may be stronger than the rest.
DUEL_DISTANCE = 10
EDGES = {"villain": 2, "lieutenant": 1}


class Opposition:
    """Statistics for the cast, where the system has them, in numbers that the forecast says can be beaten."""

    def __init__(self, system: RuleSystem, origin: Origin, facts: Facts, party: Sequence[Character]) -> None:
        self.system, self.origin, self.facts, self.party = system, origin, facts, party
        self.made: dict[str, Opponent] = {}
        # Without a party, foes of strength 1 are tried against new characters, and both are taken to grow alike.
        self.tried: dict[str, Opponent] = {}

    def enlist(
        self, key: str, name: str, role: str, race: str | None = None, most_edge: int = 0
    ) -> Opponent | None:
        """`role` is `beast`, one of the bestiary's, or `robot` with its kind as the `race`.

        It is up to `most_edge` steps stronger than the story's strength, as far as the party could bear.
        """
        salt, strength = self.facts.salt(f"{key}/statistics"), self.origin.strength

        def made(edge: int, base: int) -> Opponent | None:
            return _opponent(self.system, role, race, min(base + edge, STRENGTHS[-1]), salt)

        def tried(edge: int) -> Opponent | None:
            return made(edge, strength if self.party else 1)

        def bearable(_: Random) -> str:
            edges = ((edge, tried(edge)) for edge in range(most_edge, 0, -1))
            return str(
                next((n for n, foe in edges if foe and self._wins([foe], DUEL_DISTANCE, LEAST_WIN)), 0)
            )

        fact = f"party/{key} edge {salt}"
        edge = (
            int(self.facts.made(fact, bearable, lambda value: value in ("0", "1", "2", "3")))
            if most_edge
            else 0
        )
        foe, trial = made(edge, strength), tried(edge)
        return self.adopt(key, name, foe, trial) if foe and trial else None

    def adopt(self, key: str, name: str, foe: Opponent, trial: Opponent | None = None) -> Opponent:
        self.tried[key] = trial or foe
        self.made[key] = foe.model_copy(update={"id": key, "name": name, "about": "", "number": ""})
        return self.made[key]

    def numbers(self, foes: Sequence[str], distance: int) -> dict[str, int] | None:
        """How many of each, or None if even the first alone is too much. The last may be `few` or `many`."""
        keys = [foe.split()[0] for foe in foes]
        if not keys or any(key not in self.made for key in keys):
            return {}
        (*leaders, last), size, crowd = keys, self.origin.party_size, foes[-1].partition(" ")[2]
        most = {"few": max(1, size - len(leaders)), "many": 2 * size}.get(crowd, 1)
        mark = crc32("".join(self.made[key].model_dump_json(exclude={"name"}) for key in keys).encode())
        count = self.facts.made(
            f"party/{' and '.join(foes)} at {distance} {mark}",
            lambda _: self._most(leaders, last, most, distance, crowd),
            lambda value: value == "none" or value in map(str, range(most + 1)),
        )
        if count == "none":
            return None
        return {key: n for key, n in {**dict.fromkeys(leaders, 1), last: int(count)}.items() if n}

    def _most(self, leaders: list[str], last: str, most: int, distance: int, crowd: str) -> str:
        fewest = 0 if leaders else 1
        # A leader's guards may be left out, but a party is let run a real risk to meet a foe that the scene names.
        needed = fewest if crowd == "few" else 1
        least_win = LEAST_WIN_MANY if crowd == "many" else LEAST_WIN
        low, high = fewest - 1, most + 1
        while high - low > 1:
            count = (low + high + 1) // 2
            foes = [self.tried[key] for key in [*leaders, *[last] * count]]
            if (fair := self._wins(foes, distance, least_win if count > needed else LEAST_WIN_ALONE)) is None:
                return str(max(fewest, most // 2))
            low, high = (count, high) if fair else (low, count)
        return str(low) if low >= fewest else "none"

    def _wins(self, foes: list[Opponent], distance: int, chance: float) -> bool | None:
        """None if the system has fights but no forecast."""
        party = self.party or [newcomer(self.system, n) for n in range(self.origin.party_size)]
        # The cast needs no pack, but it is the party's house rules that the fight will be fought under.
        system, party = under_shared_packs(self.system, party)
        try:
            seen = forecast(
                combat_rules(system), party, foes, distance=distance, fights=FIGHTS, seed=0, exact=False
            )
        except RuleError:
            return None
        return seen.win >= chance


@cached_by_size(8, lambda foe, system, *asked: system.bytes_held + 20_000)
def _opponent(system: RuleSystem, role: str, race: str | None, strength: int, salt: str) -> Opponent | None:
    chooser = Random(salt)
    try:
        bestiary = combat_rules(system).bestiary
        if role == "beast":
            return bestiary.creature(chooser, "medium" if strength < 3 else None, "carnivore", strength)
        if role == "robot":
            return _robot(bestiary, race or "", strength)
        roles = [one.id for one in bestiary.roles]
        known = race if race in {one.id for one in bestiary.races} else None
        return bestiary.npc(role if role in roles or not roles else roles[0], strength, chooser, known)
    except RuleError:
        return None


def _robot(bestiary: Bestiary[Any], wanted: str, strength: int) -> Opponent | None:
    """An armed one is too much for new characters."""
    liked = ("maintenance", wanted) if strength < 3 else (wanted, "maintenance")
    kinds = sorted(bestiary.robot_kinds, key=lambda kind: (*liked, kind.id).index(kind.id))
    if not kinds:
        return None
    low, high = kinds[0].levels
    return bestiary.robot(kinds[0].id, min(max(strength, low), high, STRENGTHS[-1]))
