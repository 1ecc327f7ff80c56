"""Building to order. A system gives its choices as data, so that one form and one command serve all."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from farstar.combat.model.opponent import Opponent
from farstar.combat.model.things import Thing
from farstar.combat.offers import Picked, Setting
from farstar.errors import RuleError
from farstar.rules.limits import Line, check_name
from farstar.rules.reference.articles import Fact
from farstar.rules.values import Value

# What the id of a setting for a program begins with.
PROGRAM = "program-"
_LINE: TypeAdapter[str] = TypeAdapter(Line)


@dataclass(frozen=True)
class Design:
    """What some choices come to. It is `made` only if it has no `problems`.

    `figures` are the numbers that a script may want, by name. A robot is made as an opponent, and comes armed:
    its weapons are no part of its price.
    """

    name: str
    price: Value
    facts: tuple[Fact, ...]
    figures: Mapping[str, int]
    made: Opponent | Thing | None = None
    problems: tuple[str, ...] = ()

    def legal(self) -> Opponent | Thing:
        """What is made. Raises RuleError with every problem, if it has any."""
        if self.problems or not self.made:
            raise RuleError(" ".join(self.problems))
        return self.made


class Builder(ABC):
    """`id` is what it builds, such as `robot`. Every builder's settings begin with a `name`."""

    id: str
    name: str

    @abstractmethod
    def settings(self) -> Sequence[Setting]:
        """Its choices. Those that are not `common` are its list of parts, such as programs."""

    @abstractmethod
    def work_out(self, picked: Picked) -> Design:
        """An illegal choice is one of the design's `problems`, so that its price can still be shown."""

    def design(self, given: Mapping[str, str | int | bool]) -> Design:
        """Settings that are left out take their defaults. Raises RuleError for one that makes no sense."""
        settings = {setting.id: setting for setting in self.settings()}
        if unknown := [key for key in given if key not in settings]:
            raise RuleError(f"A {self.id} has no choice {unknown[0][:80]!r}.")
        picked = Picked([], {key: one.read(given.get(key, one.default)) for key, one in settings.items()})
        if picked.text("name"):
            check_name(picked.text("name"))
        for key in (key for key, one in settings.items() if one.kind == "text"):
            _LINE.validate_python(picked.text(key))
        return self.work_out(picked)


def builder_of(builders: Sequence[Builder], kind: str, system: str) -> Builder:
    if found := next((one for one in builders if one.id == kind), None):
        return found
    raise RuleError(f"{system} has no catalogue to build a {kind[:80]} from.")
