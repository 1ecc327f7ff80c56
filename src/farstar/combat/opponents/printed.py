"""An opponent's numbers as a module prints them, such as `AC 7; HD 2; D 1-6`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from farstar.combat.model.opponent import NaturalAttack, Trait
from farstar.rules.names import capitalised
from farstar.rules.records import Named

N = TypeVar("N", bound=Named)
_DICE = re.compile(r"(\d{0,2})[dD](\d{1,3})(?: ?([+-]) ?(\d{1,3})\b)?|(\d{1,3})-(\d{1,3})|(\d{1,3})")
_SIDES = (2, 3, 4, 6, 8, 10, 12, 20)
_MOST_ATTACKS = 12
# The labels that every game reads, with the other ways in which they are written.
COMMON_LABELS = {
    "DM": ("D", "DMG", "DAM", "DAMAGE"),
    "#AT": ("#ATT", "#ATK", "NO. AT", "ATTACKS"),
    "NUMBER": ("NO. APPEARING",),
    "TYPE": (),
    "MV": ("MOVE", "MOVEMENT"),
    "SA": ("SPECIAL ATTACK", "SPECIAL ATTACKS"),
    "SD": ("SPECIAL DEFENSE", "SPECIAL DEFENCE", "SPECIAL DEFENSES"),
}


@dataclass
class Printed:
    """`figures` are by label, as written. `context` is the words round them, which may name weapons and a race.

    A system adds to `assumed` a sentence for each guess that it makes.
    """

    name: str
    figures: Mapping[str, str]
    context: str = ""
    assumed: list[str] = field(default_factory=list)

    def number(self, *labels: str) -> int | None:
        """The first whole number under the first of these labels that has one."""
        found = (re.search(r"-?\d{1,6}", self.figures.get(label, "")) for label in labels)
        return next((int(one[0]) for one in found if one), None)

    def numbers(self, **labels: str) -> dict[str, int]:
        """Those that are given, by these keys."""
        return {key: n for key, label in labels.items() if (n := self.number(label)) is not None}

    def mentioned(self, things: Iterable[N]) -> list[N]:
        """Those that the context names, singly or in the plural. `laser pistol` is not also `pistol`."""
        text, found = f"{self.name} {self.context}".casefold(), []
        for thing in sorted(things, key=lambda one: -len(one.name)):
            names = "|".join(re.escape(one.casefold()) for one in (thing.name, *thing.aliases))
            text, times = re.subn(rf"\b(?:{names})s?\b", " ", text)
            found += [thing] if times else []
        return found

    def attacks(self) -> list[NaturalAttack]:
        """One for each part of a damage such as `1-4/1-4/1-8 bite`. A single one is made as often as `#AT` says."""
        parts = re.split(r"/|\bor\b", self.figures.get("DM", ""))[:_MOST_ATTACKS]
        hits = [(dice, _DICE.sub("", part).strip(" (),")) for part in parts if (dice := damage_of(part))]
        if len(hits) == 1:
            rate = min(max(self.number("#AT") or 1, 1), 20)
            return [NaturalAttack(name=_called(hits[0][1], "Attack"), damage=hits[0][0], rate=rate)]
        together, attacks = "/" in self.figures.get("DM", ""), list[NaturalAttack]()
        for number, (dice, words) in enumerate(hits, 1):
            name = _called(words, f"Attack {number}")
            name = f"{name} {number}" if any(one.name == name for one in attacks) else name
            attacks.append(NaturalAttack(name=name, damage=dice, extra=together and number > 1))
        return attacks

    def traits(self) -> list[Trait]:
        """Special attacks and defences are for the referee to apply."""
        said = [self.figures.get(label, "") for label in ("SA", "SD")]
        said += (
            f"A hit also brings {words}"
            for words in re.findall(r"\+ ?([a-z]{4,30})", self.figures.get("DM", ""))
        )
        return [
            Trait(effect="note", about=capitalised(text[:200]))
            for text in said
            if text.casefold() not in ("", "none", "nil", "-")
        ]


def _called(words: str, otherwise: str) -> str:
    return (
        capitalised(words.lower()) if re.fullmatch(r"[A-Za-z]{3,15}( [A-Za-z]{2,15})?", words) else otherwise
    )


def damage_of(text: str) -> str:
    """The dice that are written as `3D10`, `d6+1`, `2-8` or `4`, or nothing."""
    if not (found := _DICE.search(text)):
        return ""
    count, sides, sign, plus, low, high, flat = found.groups()
    if sides:
        return (
            f"{int(count or 1)}d{int(sides)}{sign or ''}{plus or ''}"
            if int(count or 1) and int(sides)
            else ""
        )
    return flat or _spanning(int(low), int(high))


def _spanning(low: int, high: int) -> str:
    """The most dice that give this range: 2-8 is 2d4, and 2-7 is 1d6+1."""
    for count in range(max(low, 1), 0, -1):
        sides, spare = divmod(high - low + count, count)
        if not spare and sides in _SIDES and (count in (1, low) or sides > 3):
            return f"{count}d{sides}{low - count:+}".removesuffix("+0")
    return f"1d{high - low + 1}{low - 1:+}".removesuffix("+0") if high > low else ""
