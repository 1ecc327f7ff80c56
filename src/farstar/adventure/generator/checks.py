"""Fitting a story's checks to a system, and to the specialists that a party has."""

import json
from collections.abc import Sequence
from typing import get_args

from pydantic import TypeAdapter, ValidationError

from farstar.adventure.generator.facts import Facts
from farstar.dice import SeededRoller, odds
from farstar.errors import RuleError
from farstar.rules.adventure_profile import Approach
from farstar.rules.character.model import Character
from farstar.rules.checks import Check, find_check
from farstar.rules.creation.drafts import quick_character
from farstar.rules.sized_cache import cached_by_size
from farstar.rules.system import RuleSystem

STEPS = {"easy": 1, "fair": 0, "hard": -1}
# For a system that does not name its checks: how the name of a suitable one might begin.
_BODY = {
    "strength": ("str", "might", "brawn", "body"),
    "endure": ("con", "end", "sta", "tough", "body"),
    **dict.fromkeys(("notice", "track", "empathy"), ("perc", "wis", "aware", "int", "wit", "mind")),
    **dict.fromkeys(("agility", "sneak", "lock", "explosives"), ("dex", "agi", "ref", "speed", "body")),
    **dict.fromkeys(("persuade", "command"), ("cha", "pers", "pres", "lead", "will")),
}
# Where skills are freely named: what the name of one that serves might hold.
_TRADES = {
    "computer": ("comput", "hack", "program", "slic"),
    "machine": ("mechan", "engineer", "repair", "techn"),
    "robot": ("robot", "droid", "cybern"),
    "lock": ("lock", "burglar", "safe"),
    "medicine": ("medic", "first aid", "heal", "doctor", "surg"),
    "science": ("scien", "chemis", "biolog", "geolog", "physics"),
    "explosives": ("demoli", "explos", "sapper"),
    "track": ("track", "surviv", "scout", "hunt"),
    "empathy": ("empath", "psycholog", "negotiat", "diploma", "persua"),
}
_MIND = ("int", "log", "edu", "wit", "mind")
_ROSTER = TypeAdapter(dict[str, list[str]])


class CheckChooser:
    """A system's check for each approach. A skilled one is called for only if the party is known to have it."""

    def __init__(self, system: RuleSystem, facts: Facts, party: Sequence[Character]) -> None:
        self.system, self.rules = system, system.adventuring()
        self.open = [check for check in system.checks(newcomer(system, 0)) if not check.barred]
        self.plain = {approach: self._plain(approach) for approach in get_args(Approach)}
        self.step = self.rules.step or max(1, round(max(odds(self.open[0].dice).outcomes) / 10))
        known = facts.made("party/specialists", lambda _: json.dumps(self._specialists(party)), _is_roster)
        # By approach: the skill that the party has for it, and then the names of those who have it.
        self.specialists: dict[str, list[str]] = json.loads(known)

    def called(self, approach: Approach, difficulty: str) -> tuple[str, int, str]:
        """What to roll, its modifier, and the skill that may stand in for it."""
        if approach in self.specialists:
            return self.specialists[approach][0], STEPS[difficulty] * self.rules.skilled_step, ""
        return self.plain[approach], STEPS[difficulty] * self.step, self.rules.skilled.get(approach, "")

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

    def _specialists(self, party: Sequence[Character]) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for one in party:
            checks = self.system.serving(one).checks(one)
            for approach in get_args(Approach):
                skill = self.rules.skilled.get(approach) or self._own_skill(one, approach)
                if skill and _allows(checks, skill):
                    found.setdefault(approach, [skill]).append(one.name)
        return found

    def _own_skill(self, character: Character, approach: str) -> str:
        """In a game with no list of skills, one of the character's whose name suits."""
        words = () if self.system.skills else _TRADES.get(approach, ())
        return next((name for name in character.skills if any(word in name.lower() for word in words)), "")


def _is_roster(text: str) -> bool:
    try:
        return all(_ROSTER.validate_json(text).values())
    except ValidationError:
        return False


def _allows(checks: Sequence[Check], what: str) -> bool:
    try:
        return bool(find_check(what, checks))
    except RuleError:
        return False


@cached_by_size(8, lambda character, system, number: system.bytes_held + 50_000)
def newcomer(system: RuleSystem, number: int) -> Character:
    return quick_character(system, SeededRoller(number), seed=number)
