"""What a creation step can ask. Every wizard draws these six kinds, and knows no rules."""

from dataclasses import dataclass, field

from farstar.rules.limits import Line, Number, Text
from farstar.rules.records import Model, Named


class Answer(Model):
    picks: tuple[Line, ...] = ()
    amounts: dict[Line, Number] = {}
    texts: dict[Line, Text] = {}


class Choice(Named):
    """`effect` says what picking it does to this character; `offers` names an option that goes with it."""

    about: str = ""
    effect: str = ""
    group: str = ""
    advised: bool = False
    emblem: str = ""
    offers: str = ""


class Move(Choice):
    """A trade or exchange, from one ability to another."""

    source: str
    target: str


@dataclass(frozen=True)
class Throw:
    """`extra` is (total, dice): on exactly that total, those dice are added."""

    id: str
    name: str
    dice: str
    extra: tuple[int, str] | None = None


@dataclass(frozen=True)
class Dial:
    """A number to set. `settings` says what each allowed one does; 0 changes nothing."""

    id: str
    name: str
    settings: dict[int, str]


@dataclass(frozen=True)
class Blank:
    id: str
    name: str
    required: bool = False
    hint: str = ""
    long: bool = False


@dataclass(frozen=True)
class BaseQuestion:
    prompt: str
    help: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class Rolls(BaseQuestion):
    """Answered by dice. The step is handed each throw's total in `amounts`."""

    throws: tuple[Throw, ...]


@dataclass(frozen=True)
class Pick(BaseQuestion):
    """Answered in `picks`, with exactly `count` different choices."""

    choices: tuple[Choice, ...]
    count: int = 1


@dataclass(frozen=True)
class Dials(BaseQuestion):
    """Answered in `amounts`."""

    dials: tuple[Dial, ...]


@dataclass(frozen=True)
class Moves(BaseQuestion):
    """Answered in `picks`: any number of moves. The step is asked again after each, and handed one at a time.

    `barred` gives the rule against each move that is not on offer, by id. `final` moves cannot be changed
    once the step is confirmed.
    """

    moves: tuple[Move, ...]
    barred: dict[str, str] = field(default_factory=dict)
    final: bool = False


@dataclass(frozen=True)
class Shop(BaseQuestion):
    """Answered in `amounts`, item to count. The purchases are made before the step is applied."""


@dataclass(frozen=True)
class Blanks(BaseQuestion):
    """Answered in `texts`."""

    blanks: tuple[Blank, ...]


Question = Rolls | Pick | Dials | Moves | Shop | Blanks
