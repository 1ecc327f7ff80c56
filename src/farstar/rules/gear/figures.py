"""The figures of an own item, such as its ranges or its ammunition: how each is typed, read and shown."""

import re
from typing import Any, Literal

from farstar.dice.notation import parse_amount
from farstar.errors import DiceError, RuleError
from farstar.rules.names import find, fold, matches
from farstar.rules.records import Named

# What is typed to say that an item lacks something, or that a weapon lacks one range band.
NOTHING = ("none", "-", "–", "—")
SWITCH = (Named(id="yes", name="Yes", aliases=("true",)), Named(id="no", name="No", aliases=("false",)))


class Figure(Named):
    """One line of an own item's description, such as its damage. Its id is the field of the record that it fills.

    Attributes:
        shape: How its text is read. `numbers` and `dice list` have / between their parts.
        choices: What a `choice` or `choices` may name.
        bounds: The lowest and highest of each number.
        count: How many parts `numbers` must have, and `dice list` may have.
        empty: What the field holds when "none" is typed.
        needed: Whether "none" is refused. It does not mean that the figure must be given.
        common: Whether it is in view when the form opens.
        hint: An example of what to type.
        part_names: What each part of `numbers` or a `dice list` is, such as the range bands.
    """

    shape: Literal["number", "numbers", "dice", "dice list", "choice", "choices", "switch"]
    choices: tuple[Named, ...] = ()
    bounds: tuple[int, int] = (0, 10_000)
    count: int = 1
    empty: Literal["", 0] | tuple[()] | None = None
    needed: bool = False
    common: bool = False
    hint: str = ""
    part_names: tuple[str, ...] = ()

    def read(self, text: str) -> Any:
        """The value for the record's field that a player's `text` stands for.

        Raises:
            RuleError: The text does not fit the figure's shape, bounds or choices.
        """
        if text.strip().casefold() in NOTHING:
            if self.needed or self.shape == "switch":
                raise RuleError(f"{self.name} cannot be none.")
            return self.empty
        match self.shape:
            case "number":
                return self._number(text)
            case "numbers":
                return self._numbers(text)
            case "dice":
                return self._dice(text)
            case "dice list":
                return tuple(self._dice(part) for part in self._parts(text, "/"))
            case "choice":
                return self._chosen(text)
            case "choices":
                return tuple(dict.fromkeys(self._chosen(part) for part in re.split(r"[,/]", text)))
            case "switch":
                return find(text, SWITCH, f"answer for “{self.name}”").id == "yes"

    def shown(self, value: Any) -> str:
        """A record's value in the game's words, which `read` would take back. Empty if the item lacks it."""
        if self.shape == "switch":
            return "Yes" if value else "No"
        if not value:
            return ""
        parts = value if isinstance(value, tuple) else (value,)
        if self.shape in ("choice", "choices"):
            names = {choice.id: choice.name for choice in self.choices}
            chosen = parts if self.shape == "choices" else parts[:1]
            return ", ".join(names.get(part) or str(part) for part in chosen)
        return "/".join("–" if part is None else str(part) for part in parts)

    def spelled_out(self, shown: str) -> str:
        """What `shown` gave, with each part named: `short 5, long 20` for `–/5/–/20`."""
        if not self.part_names:
            return shown
        parts = zip(self.part_names, shown.split("/"), strict=False)
        return ", ".join(f"{name} {part}" for name, part in parts if part not in NOTHING)

    def _chosen(self, text: str) -> str:
        found = matches(text.strip(), self.choices)
        return (found[0] if found else find(text.strip(), self.choices, f"choice for “{self.name}”")).id

    def _parts(self, text: str, between: str) -> list[str]:
        parts = re.split(between, text.strip())
        if len(parts) > self.count:
            raise RuleError(f"{self.name} takes at most {self.count}, with / between them.")
        return parts

    def _number(self, text: str) -> int:
        low, high = self.bounds
        digits = text.strip().removesuffix("%")
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", digits) or not low <= int(digits) <= high:
            raise RuleError(f"{self.name} must be a whole number from {low} to {high:,}, not {text[:20]!r}.")
        return int(digits)

    def _numbers(self, text: str) -> tuple[int | None, ...]:
        # A hyphen between two numbers joins them, as in 1-10. Alone, it is a gap.
        parts = re.split(r"\s*[/,]\s*|(?<=\d)\s*(?:-|–|to)\s*(?=\d)|\s+", text.strip())
        if len(parts) != self.count:
            raise RuleError(f"{self.name} takes {self.count} numbers with / between them: {self.hint}.")
        return tuple(None if not fold(part) else self._number(part) for part in parts)

    def _dice(self, text: str) -> str:
        try:
            parse_amount(text)
        except DiceError as error:
            raise RuleError(f"{self.name}: {error}") from None
        return text.strip()
