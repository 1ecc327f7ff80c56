"""Fitting a story to a system and a party: its checks, its opponents and how many of them."""

from collections.abc import Sequence
from random import Random
from typing import Any, get_args
from zlib import crc32

from farstar.adventure.generator.facts import Facts
from farstar.adventure.model import Origin
from farstar.combat import combat_rules
from farstar.combat.forecast import forecast
from farstar.combat.model.opponent import Opponent
from farstar.combat.opponents.bestiary import STRENGTHS, Bestiary
from farstar.dice import SeededRoller, odds
from farstar.errors import RuleError
from farstar.rules.adventure_profile import Approach
from farstar.rules.character.model import Character
from farstar.rules.checks import Check, find_check
from farstar.rules.creation.drafts import quick_character
from farstar.rules.packs.parties import under_shared_packs
from farstar.rules.sized_cache import cached_by_size
from farstar.rules.system import RuleSystem

# An adventure has several fights, so the party should be well ahead in each.
LEAST_WIN = 0.8
LEAST_WIN_ALONE = 0.6
FIGHTS = 300
# How far off a fight begins: across a room, or a road.
DISTANCE = 10
STEPS = {"easy": 1, "fair": 0, "hard": -1}
# For a system that does not name its checks: how the name of a suitable one might begin.
_BODY = {
    "strength": ("str", "might", "brawn", "body"),
    "endure": ("con", "end", "sta", "tough", "body"),
    "notice": ("perc", "wis", "aware", "int", "wit", "mind"),
    **dict.fromkeys(("agility", "sneak", "lock", "explosives"), ("dex", "agi", "ref", "speed", "body")),
    **dict.fromkeys(("persuade", "command"), ("cha", "pers", "pres", "lead", "will")),
}
_MIND = ("int", "log", "edu", "wit", "mind")


class CheckChooser:
    """A system's check for each approach. A skilled one is called for only if the party is known to have it."""

    def __init__(self, system: RuleSystem, facts: Facts, party: Sequence[Character]) -> None:
        self.system, self.rules = system, system.adventuring()
        self.open = [check for check in system.checks(_newcomer(system, 0)) if not check.barred]
        self.plain = {approach: self._plain(approach) for approach in get_args(Approach)}
        self.step = self.rules.step or max(1, round(max(odds(self.open[0].dice).outcomes) / 10))
        able = (approach for approach in self.rules.skilled if self._anyone_has(party, approach))
        self.trained = facts.made("party/trained", lambda _: " ".join(able) or "none").split()

    def called(self, approach: Approach, difficulty: str) -> tuple[str, int, str]:
        """What to roll, its modifier, and the skill that may stand in for it."""
        skilled = self.rules.skilled.get(approach, "")
        if skilled and approach in self.trained:
            return skilled, STEPS[difficulty] * self.rules.skilled_step, ""
        return self.plain[approach], STEPS[difficulty] * self.step, skilled

    def in_words(self, approach: Approach) -> str:
        """Such as `an Intuition check`."""
        name = next(
            (check.name for check in self.open if check.id == self.plain[approach]), self.plain[approach]
        )
        article = "an" if name[0] in "AEIOU" else "a"
        return f"{article} {name} check"

    def _plain(self, approach: Approach) -> str:
        if named := self.rules.checks.get(approach):
            return named
        for start in _BODY.get(approach, _MIND):
            for check in self.open:
                if check.name.lower().startswith(start):
                    return check.name
        return self.open[0].name

    def _anyone_has(self, party: Sequence[Character], approach: Approach) -> bool:
        return any(
            _allows(self.system.serving(one).checks(one), self.rules.skilled[approach]) for one in party
        )


def _allows(checks: Sequence[Check], what: str) -> bool:
    try:
        return bool(find_check(what, checks))
    except RuleError:
        return False


class Opposition:
    """Statistics for the cast, where the system has them, in numbers that the forecast says can be beaten."""

    def __init__(self, system: RuleSystem, origin: Origin, facts: Facts, party: Sequence[Character]) -> None:
        self.system, self.origin, self.facts, self.party = system, origin, facts, party
        self.made: dict[str, Opponent] = {}
        # Without a party, foes of strength 1 are tried against new characters, and both are taken to grow alike.
        self.tried: dict[str, Opponent] = {}

    def enlist(self, key: str, name: str, role: str, race: str | None = None) -> Opponent | None:
        """`role` is `robot`, `beast` or a role in the bestiary."""
        salt, strength = self.facts.salt(f"{key}/statistics"), self.origin.strength
        # The beast hunts alone, so it grows with the size of the party.
        extra = self.origin.party_size // 3 if role == "beast" else 0
        foe, tried = (
            _opponent(self.system, role, race, min(level + extra, STRENGTHS[-1]), salt)
            for level in (strength, strength if self.party else 1)
        )
        if not (foe and tried):
            return None
        self.tried[key] = tried
        self.made[key] = foe.model_copy(update={"id": key, "name": name, "about": "", "number": ""})
        return self.made[key]

    def numbers(self, foes: Sequence[str]) -> dict[str, int] | None:
        """How many of each, or None if even the first alone is too much. The last may come in numbers."""
        keys = [foe.split()[0] for foe in foes]
        if not keys or any(key not in self.made for key in keys):
            return {}
        *leaders, last = keys
        size = self.origin.party_size
        most = max(1, size - len(leaders)) if foes[-1].endswith(" few") else 1
        mark = crc32("".join(self.made[key].model_dump_json(exclude={"name"}) for key in keys).encode())
        count = self.facts.made(
            f"party/{' and '.join(keys)} {mark}",
            lambda _: self._most(leaders, last, most),
            lambda value: value == "none" or value in map(str, range(most + 1)),
        )
        if count == "none":
            return None
        return {key: n for key, n in {**dict.fromkeys(leaders, 1), last: int(count)}.items() if n}

    def _most(self, leaders: list[str], last: str, most: int) -> str:
        party = self.party or [_newcomer(self.system, n) for n in range(self.origin.party_size)]
        # The cast needs no pack, but it is the party's house rules that the fight will be fought under.
        system, party = under_shared_packs(self.system, party)
        rules, fewest = combat_rules(system), 0 if leaders else 1
        low, high = fewest - 1, most + 1
        while high - low > 1:
            count = (low + high + 1) // 2
            foes = [self.tried[key] for key in [*leaders, *[last] * count]]
            try:
                win = forecast(rules, party, foes, distance=DISTANCE, fights=FIGHTS, seed=0, exact=False).win
            except RuleError:
                # The system has fights but no forecast.
                return str(max(fewest, most // 2))
            fair = win >= (LEAST_WIN if count > fewest else LEAST_WIN_ALONE)
            low, high = (count, high) if fair else (low, count)
        return str(low) if low >= fewest else "none"


@cached_by_size(8, lambda foe, system, *asked: system.bytes_held + 20_000)
def _opponent(system: RuleSystem, role: str, race: str | None, strength: int, salt: str) -> Opponent | None:
    chooser = Random(salt)
    try:
        bestiary = combat_rules(system).bestiary
        if role == "beast":
            return bestiary.creature(chooser, "medium" if strength < 3 else None, "carnivore", strength)
        if role == "robot":
            return _robot(bestiary, strength)
        roles = [one.id for one in bestiary.roles]
        known = race if race in {one.id for one in bestiary.races} else None
        return bestiary.npc(role if role in roles or not roles else roles[0], strength, chooser, known)
    except RuleError:
        return None


def _robot(bestiary: Bestiary[Any], strength: int) -> Opponent | None:
    liked = ("maintenance", "security") if strength < 3 else ("security", "maintenance")
    kinds = sorted(bestiary.robot_kinds, key=lambda kind: (*liked, kind.id).index(kind.id))
    if not kinds:
        return None
    low, high = kinds[0].levels
    return bestiary.robot(kinds[0].id, min(max(strength, low), high, STRENGTHS[-1]))


@cached_by_size(8, lambda character, system, number: system.bytes_held + 50_000)
def _newcomer(system: RuleSystem, number: int) -> Character:
    return quick_character(system, SeededRoller(number), seed=number)
