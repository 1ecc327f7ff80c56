"""Checks of any system: a target, a die, and what may change them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from farstar.dice import Roller, odds, roll
from farstar.errors import RuleError
from farstar.rules.names import either, find, matches
from farstar.rules.records import Named
from farstar.rules.sized_cache import SizedCache, cached_by_size
from farstar.rules.values import Term, Value, total

MAX_MODIFIER = 1000


class Situation(Named):
    """A circumstance that the rules put a number on, such as cover. A player names it when making a check.

    Attributes:
        modifier: A positive one helps, whichever way the check is rolled.
        group: Situations of one group, such as the range bands, rule each other out.
        when: What tells a player that it applies, such as `to 20 m`.
    """

    modifier: int
    group: str = ""
    when: str = ""


_CHANCES: SizedCache[float] = SizedCache(1)


@dataclass(frozen=True)
class Against:
    """A rating of whatever resists a check, such as a robot's level.

    Attributes:
        name: What the rating is called.
        step: What each point adds to the target. Unlike a modifier, it is not turned round for a check that
            rolls high: to hinder one that rolls low, it is negative.
        low: The lowest rating allowed.
        high: The highest.
    """

    name: str
    step: int
    low: int
    high: int


@dataclass(frozen=True)
class Check:
    """A roll to be made against a target. It succeeds at or under the target or, if `roll_high`, at or above it.

    Attributes:
        target: The number to meet. Its key is the check's id, and a value on the sheet with that key can be
            rolled.
        dice: What is rolled.
        aliases: Other names that a player may ask for it by.
        passes: Rolls that succeed whatever the target.
        fails: Rolls that fail whatever the target.
        held: The lowest and highest that `modified` lets the target be.
        against: The rating that it can be rolled against, if any.
        situations: The circumstances that can be named for it.
        skill_bonus: What each level of a skill adds, if the referee allows one. With 0, no skill can help.
        outcomes: Degrees of success and failure, as (least margin, text), best first.
        barred: Why the character cannot make it. Asking for it is then refused with that reason.
    """

    target: Value
    dice: str = "1d100"
    roll_high: bool = False
    aliases: tuple[str, ...] = ()
    passes: range = range(0)
    fails: range = range(0)
    held: tuple[int, int] | None = None
    against: Against | None = None
    situations: tuple[Situation, ...] = ()
    skill_bonus: int = 0
    outcomes: tuple[tuple[int, str], ...] = ()
    barred: str = ""

    @property
    def id(self) -> str:
        """The key of its target."""
        return self.target.key

    @property
    def name(self) -> str:
        """The name of its target."""
        return self.target.name

    @property
    def needs(self) -> str:
        """What must be rolled, such as `55 or less on d100`."""
        return (
            f"{self.target.number} or {'more' if self.roll_high else 'less'} on {self.dice.removeprefix('1')}"
        )

    @property
    def chance(self) -> float:
        """The chance of success, from 0 to 1. It counts the rolls that always pass or fail, as the target does not."""
        # A turn on a map shows hundreds of chances, of which few differ.
        alike = self.dice, self.target.number, self.roll_high, self.passes, self.fails
        return _CHANCES.get(alike, self._chance, lambda _: 0)

    def _chance(self) -> float:
        chances = _outcomes(self.dice)
        return round(sum(chance for face, chance in chances.items() if self.succeeds(face)), 12)

    def margin(self, rolled: int) -> int:
        """By how much a roll beats the target: 0 if it just meets it, and negative if it misses.

        A roll that always passes or fails can go against its margin, so ask `succeeds` for that.
        """
        return rolled - self.target.number if self.roll_high else self.target.number - rolled

    def succeeds(self, rolled: int) -> bool:
        """Whether this total of the dice succeeds."""
        return rolled in self.passes or (rolled not in self.fails and self.margin(rolled) >= 0)

    def modified(
        self,
        modifier: int = 0,
        against: int | None = None,
        when: Iterable[str] = (),
        helps: Iterable[Term] = (),
    ) -> "Check":
        """The check as it stands at the table.

        Args:
            modifier: A positive one always helps: it lowers the target of a check that rolls high.
            against: The rating of what resists.
            when: The names of those of its `situations` that apply.
            helps: Further terms, such as a skill's. Positive ones help.

        Returns:
            A new check, with a term in its target for each of these.

        Raises:
            RuleError: The modifier or rating is out of bounds, the check takes no such rating or situation,
                or two situations rule each other out.
        """
        if abs(modifier) > MAX_MODIFIER:
            raise RuleError(f"A modifier runs from -{MAX_MODIFIER} to +{MAX_MODIFIER}.")
        situations = self._situations(when)
        helping = [*helps, *(Term(s.modifier, s.name) for s in situations), Term(modifier, "modifier")]
        terms = [*self.target.terms, *self._resistance(against)]
        terms += [Term(-term.amount, term.label) if self.roll_high else term for term in helping]
        if self.held:
            low, high = self.held
            unheld = sum(term.amount for term in terms)
            terms.append(Term(min(max(unheld, low), high) - unheld, f"to hold it between {low} and {high}"))
        summed = total(self.id, self.name, terms)
        return replace(self, target=replace(self.target, value=summed.value, terms=summed.terms))

    def roll(self, roller: Roller) -> "Result":
        """Roll it. The character and its history do not change.

        Returns:
            A result with `roll`, `success` and `margin`. Test `success`: the result itself is always true.
        """
        thrown = roll(self.dice, roller)
        return Result(self, thrown.total, tuple(thrown.faces))

    def _situations(self, names: Iterable[str]) -> list[Situation]:
        if (names := list(names)) and not self.situations:
            raise RuleError(f"No situation changes {self.name}. Give a modifier instead.")
        found = (find(name, self.situations, f"situation for {self.name}") for name in names)
        chosen = list({one.id: one for one in found}.values())
        for group in {one.group for one in chosen} - {""}:
            if len(rivals := [one.name for one in chosen if one.group == group]) > 1:
                raise RuleError(f"Choose one {group}: {either(rivals)}.")
        return chosen

    def _resistance(self, rating: int | None) -> list[Term]:
        if rating is None:
            return []
        if not self.against:
            raise RuleError(f"{self.name} is not rolled against a level or rating. Give a modifier instead.")
        if not self.against.low <= rating <= self.against.high:
            raise RuleError(f"The {self.against.name} runs from {self.against.low} to {self.against.high}.")
        return [Term(self.against.step * rating, f"{self.against.name} {rating}")]


@dataclass(frozen=True)
class OpposedCheck(Check):
    """An attacker's die plus the target, which is a bonus, must beat a defender's die plus the rating `against`.

    `dice` are the two of them, the attacker's first. `defended` is the defender's die, once it is thrown.
    """

    defence: int = 0
    defended: int | None = None

    @property
    def needs(self) -> str:
        attack = f"{self._die[1:]}{self.target.number:+}"
        if self.defended is None:
            return f"more on {attack} than the defender's {self._die[1:]}{self.defence:+}"
        return f"more on {attack} than the defender's {self.defended + self.defence}"

    @property
    def chance(self) -> float:
        lead = self.target.number - self.defence
        gaps = _outcomes(f"{self._die}-{self._die}")
        return round(sum(chance for gap, chance in gaps.items() if gap + lead > 0), 12)

    def margin(self, rolled: int) -> int:
        return rolled - ((self.defended or 0) + self.defence + 1)

    def modified(
        self,
        modifier: int = 0,
        against: int | None = None,
        when: Iterable[str] = (),
        helps: Iterable[Term] = (),
    ) -> "Check":
        defence = int(sum(term.amount for term in self._resistance(against)))
        return replace(self, target=super().modified(modifier, None, when, helps).target, defence=defence)

    def roll(self, roller: Roller) -> "Result":
        attack, defence = (roll(self._die, roller).total for _ in range(2))
        return Result(replace(self, defended=defence), attack + self.target.number, (attack, defence))

    @property
    def _die(self) -> str:
        return f"1{self.dice.removeprefix('2')}"


@dataclass(frozen=True)
class Result:
    """A check once rolled. `roll` is the total, and `faces` are the dice."""

    check: Check
    roll: int
    faces: tuple[int, ...]

    @property
    def success(self) -> bool:
        """Whether it succeeded, counting the rolls that always pass or fail."""
        return self.check.succeeds(self.roll)

    @property
    def margin(self) -> int:
        """By how much the roll beat the target: 0 if it just met it, and negative if it missed."""
        return self.check.margin(self.roll)

    @property
    def outcome(self) -> str:
        """What the result means beyond success or failure, if the rules say."""
        if self.success != (self.margin >= 0):
            return f"a roll of {self.roll} always {'succeeds' if self.success else 'fails'}"
        return next((text for least, text in self.check.outcomes if self.margin >= least), "")

    @property
    def verdict(self) -> str:
        """Such as `success by 18`."""
        verdict = "success" if self.success else "failure"
        # A roll that always hits or always misses can go against its margin, which is then left out.
        if self.margin != 0 and self.success == (self.margin > 0):
            verdict += f" by {abs(self.margin)}"
        if self.outcome:
            verdict += f", {self.outcome}"
        return verdict


def winner(first: Result, second: Result) -> Literal["first", "second", "tie", "neither"]:
    """Who wins a contest of two rolled checks.

    Returns:
        `first` or `second` for the only success, or for the larger margin of two successes. `tie` for two
        successes by the same margin. `neither` if both failed, however narrowly.
    """
    if not (first.success or second.success):
        return "neither"
    standings = (first.success, first.margin), (second.success, second.margin)
    return "tie" if standings[0] == standings[1] else "first" if standings[0] > standings[1] else "second"


def find_check(name: str, checks: Iterable[Check]) -> Check:
    """Of two checks with one name, such as two kinds of Repair, the one the character can make is meant."""
    by_id = {check.id: check for check in checks}
    named = [Named(id=check.id, name=check.name, aliases=check.aliases) for check in by_id.values()]
    allowed = [one for one in named if not by_id[one.id].barred]
    found = matches(name, named)
    if found and not matches(name, allowed):
        raise RuleError(by_id[found[0].id].barred)
    return by_id[find(name, allowed, "check").id]


@cached_by_size(8, lambda outcomes, dice: 100 * len(outcomes))
def _outcomes(dice: str) -> dict[int, float]:
    return dict(odds(dice).outcomes)
