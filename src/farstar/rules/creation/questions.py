"""What a creation step can ask. Every wizard draws these six kinds, and knows no rules."""

from dataclasses import dataclass, field

from farstar.rules.limits import Line, Number, Text
from farstar.rules.records import Model, Named


class Answer(Model):
    """The answer to a creation step. Each kind of question reads one part, and ignores the others.

    Attributes:
        picks: Ids, for `Pick` and `Moves`. Even one pick is a tuple.
        amounts: Numbers by id, for `Rolls`, `Dials` and the shop.
        texts: Text by id, for `Blanks`.
    """

    picks: tuple[Line, ...] = ()
    amounts: dict[Line, Number] = {}
    texts: dict[Line, Text] = {}


class Choice(Named):
    """One of the things that a `Pick` offers.

    Attributes:
        about: What it is.
        effect: What picking it would do to this character. These are only words: the step's `apply` does it.
        group: The heading that it is listed under.
        advised: Whether it is marked as suiting this character.
        emblem: The id of the emblem to draw beside it.
        offers: The id of an optional rule that the wizard offers along with it.
    """

    about: str = ""
    effect: str = ""
    group: str = ""
    advised: bool = False
    emblem: str = ""
    offers: str = ""


class Move(Choice):
    """A trade that `Moves` offers, from the ability with the id `source` to the one with the id `target`."""

    source: str
    target: str


@dataclass(frozen=True)
class Throw:
    """One roll that `Rolls` asks for. Its total is handed to the step under `id`.

    Attributes:
        dice: Notation, such as `3d6`.
        extra: A total and more dice. On exactly that total, those dice are rolled and added.
    """

    id: str
    name: str
    dice: str
    extra: tuple[int, str] | None = None


@dataclass(frozen=True)
class Dial:
    """One number that `Dials` asks for. It is an amount to move by, not a final score.

    Attributes:
        settings: Each amount allowed, with words for what it does. A dial that is left alone is at 0, which
            should change nothing.
    """

    id: str
    name: str
    settings: dict[int, str]


@dataclass(frozen=True)
class Blank:
    """One piece of text that `Blanks` asks for.

    Attributes:
        required: Whether an empty one is refused.
        hint: Words to show beside it. They are not a default.
        long: Whether it may be more than one line of 80 characters.
    """

    id: str
    name: str
    required: bool = False
    hint: str = ""
    long: bool = False


@dataclass(frozen=True)
class BaseQuestion:
    """What every question has: its `prompt`, and any `help` to show with it."""

    prompt: str
    help: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class Rolls(BaseQuestion):
    """A question that dice answer. Farstar throws them, and hands the step each throw's total in `amounts`."""

    throws: tuple[Throw, ...]


@dataclass(frozen=True)
class Pick(BaseQuestion):
    """A question answered in `picks`, with exactly `count` different `choices`. The step is handed their ids."""

    choices: tuple[Choice, ...]
    count: int = 1


@dataclass(frozen=True)
class Dials(BaseQuestion):
    """A question answered in `amounts`, by dial id. The step is handed every dial, with 0 for those left alone."""

    dials: tuple[Dial, ...]


@dataclass(frozen=True)
class Moves(BaseQuestion):
    """A question answered in `picks`, with any number of moves.

    The step is asked again after each move, and its `apply` is handed one at a time. With no moves it is not
    called.

    Attributes:
        moves: Those on offer now.
        barred: The rule against each move that is not, by id.
        final: Whether the moves stand for good once the step is confirmed.
    """

    moves: tuple[Move, ...]
    barred: dict[str, str] = field(default_factory=dict)
    final: bool = False


@dataclass(frozen=True)
class Shop(BaseQuestion):
    """Answered in `amounts`, item to count. The purchases are made before the step is applied."""


@dataclass(frozen=True)
class Blanks(BaseQuestion):
    """A question answered in `texts`, by blank id. The text is trimmed, and empty blanks are left out."""

    blanks: tuple[Blank, ...]


Question = Rolls | Pick | Dials | Moves | Shop | Blanks
