"""Numbers that explain themselves."""

from collections.abc import Iterable
from dataclasses import dataclass

from farstar.rules.records import Provenance


@dataclass(frozen=True)
class Term:
    """One part of a number, such as `Term(25, "half DEX")`. The label leaves out the amount and its sign."""

    amount: float
    label: str


@dataclass(frozen=True)
class Value:
    """A number that explains itself. Make one with `total`, so that its terms add up to it.

    Attributes:
        key: Its id on the sheet. If a check has the same id, the value can be rolled.
        value: A number or, with terms that are only reasons, a yes or no or a word.
        style: A format for showing it, such as `{}%` or `{:+}`.
        short: Its abbreviation.
        note: A sentence to show with its explanation.
        mark: Whether it is the book's, unverified, Farstar's own ruling or a house rule.
        dice: What it rolls if it is no check, as a weapon's damage is not.
    """

    key: str
    name: str
    value: float | bool | str
    terms: tuple[Term, ...] = ()
    style: str = "{}"
    short: str = ""
    note: str = ""
    mark: Provenance = "book"
    dice: str = ""

    @property
    def number(self) -> int:
        """The value as a whole number. A fraction is cut off, not rounded, and a word raises `ValueError`."""
        return int(self.value)

    @property
    def summed(self) -> bool:
        """Whether its terms are amounts, rather than reasons."""
        return not isinstance(self.value, bool | str)

    @property
    def text(self) -> str:
        """The value as it is shown, such as `55%`, `+2` or `yes`."""
        if isinstance(self.value, bool):
            return "yes" if self.value else "no"
        return self.style.format(self.value if isinstance(self.value, str) else tidy(self.value))

    @property
    def working(self) -> str:
        """Such as `55 = 25 half DEX + 20 Beam Weapons 2 + 10 aim`."""
        if not self.terms:
            return self.text
        if isinstance(self.value, bool | str):
            return f"{self.text}: {', '.join(term.label for term in self.terms)}"
        first, *rest = self.terms
        return f"{self.text} = {tidy(first.amount)} {first.label}{added(rest)}"


def added(terms: Iterable[Term]) -> str:
    """The tail of a sum, such as ` + 10 aim - 20 cover`."""
    return "".join(f" {'-' if t.amount < 0 else '+'} {tidy(abs(t.amount))} {t.label}" for t in terms)


def total(
    key: str,
    name: str,
    terms: Iterable[Term],
    *,
    style: str = "{}",
    short: str = "",
    note: str = "",
    mark: Provenance = "book",
) -> Value:
    """A value that is the sum of its terms, to two decimal places.

    Args:
        key: Its id on the sheet.
        name: What the sheet calls it.
        terms: Its parts. Those of 0 are left out, except the first.
        style: A format for showing it, such as `{}%`.
        short: Its abbreviation.
        note: A sentence to show with its explanation.
        mark: Where the rule comes from.
    """
    kept = tuple(term for place, term in enumerate(terms) if term.amount or not place) or (Term(0, "none"),)
    return Value(key, name, tidy(sum(term.amount for term in kept)), kept, style, short, note, mark)


def tidy(number: float) -> float:
    """To two decimal places, and an `int` if that is whole, so that it prints without `.0`."""
    number = round(number, 2)
    return int(number) if number == int(number) else number
