"""Everything that can be done to a character. History stores these, and the audit replays them."""

from typing import Annotated, Any, Literal
from zlib import crc32

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from farstar.rules.creation.questions import Answer
from farstar.rules.limits import Amount, Count, Line, Name, Number, Text
from farstar.rules.packs.model import MAX_PACKS, Pack
from farstar.rules.records import Model, Weight

# How the key of every own item begins.
OWN = "own-"
OwnKey = Annotated[Line, StringConstraints(pattern=rf"^{OWN}[^\x00-\x1f\x7f-\x9f]+$")]
# An item's name or its key, which may be longer.
ItemName = Annotated[Line, StringConstraints(strip_whitespace=True, min_length=1)]


def _as_text(figure: Any) -> Any:
    """A program may send a number, a switch or a list where a player would type."""
    if isinstance(figure, list | tuple):
        return "/".join("-" if part is None else str(part) for part in figure)
    return str(figure) if isinstance(figure, int | float) else figure


class OwnItem(Model):
    """An item that no list has. The system makes it into a record, as `own_items` explains.

    It is `like` a listed item or of a `kind`, and `figures` say how it differs, as text. With neither, `damage`
    makes it a weapon, for melee unless it is `ranged`. `weight` is in the system's unit.
    """

    name: Name
    weight: Weight | None = 0
    damage: Line = ""
    ranged: bool = False
    like: Name | None = None
    kind: Name | None = None
    about: Annotated[Text, StringConstraints(max_length=2000)] | None = None
    figures: (
        Annotated[dict[Name, Annotated[Line, BeforeValidator(_as_text)]], Field(max_length=40)] | None
    ) = None

    @model_validator(mode="before")
    @classmethod
    def _weighs_the_same(cls, fields: Any) -> Any:
        """Unless it is given, the weight is that of the listed item."""
        return {"weight": None} | fields if isinstance(fields, dict) and fields.get("like") else fields

    def __hash__(self) -> int:
        return hash((self.name, self.damage, self.like))

    @property
    def version(self) -> str:
        """Differs when anything about it does, so that an edit can name what it began from."""
        return f"{crc32(self.model_dump_json().encode()):08x}"


class Effect(Model):
    """A named change to an ability, which leaves the basic score alone."""

    ability: Name
    amount: int = Field(ge=-1000, le=1000)


class Create(Model):
    do: Literal["create"] = "create"
    step: Name
    answer: Answer = Answer()


class Unlisted(Model):
    own: OwnItem
    count: Count = 1


class Enter(Model):
    """A character copied from paper. `values` holds scores, and such things as race, credits, wounds and notes.

    `gear` names listed items, and `unlisted` gives the rest.
    """

    do: Literal["enter"] = "enter"
    name: Name
    values: dict[Name, Text] = {}
    skills: dict[Name, Number] = {}
    gear: dict[Name, Count] = {}
    unlisted: Annotated[tuple[Unlisted, ...], Field(max_length=500)] | None = None


class Buy(Model):
    """`price`, for each, replaces the list price. `own` describes an item that no list has, and needs a price."""

    do: Literal["buy"] = "buy"
    item: ItemName
    count: Count = 1
    price: Amount | None = None
    own: OwnItem | None = None


class Sell(Model):
    do: Literal["sell"] = "sell"
    item: ItemName
    count: Count = 1
    price: Amount | None = None


class Gain(Model):
    """Found or given. `own` describes an item that no list has, which is kept under `key` if that is given.

    What is `stowed` at once need not be something that the character may carry.
    """

    do: Literal["gain"] = "gain"
    item: ItemName
    count: Count = 1
    own: OwnItem | None = None
    key: OwnKey | None = None
    stowed: bool | None = None


class Edit(Model):
    """Describes an own item afresh. `seen` is the `version` that the edit began from, and later edits are kept.

    If one of those changed the same figure, this is refused unless `over` is the item's present version.
    """

    do: Literal["edit"] = "edit"
    item: ItemName
    own: OwnItem
    seen: Name | None = None
    over: Name | None = None


class Lose(Model):
    """Used up, dropped or given away."""

    do: Literal["lose"] = "lose"
    item: ItemName
    count: Count = 1


class Stow(Model):
    """Stowed gear is owned, but not carried or worn."""

    do: Literal["stow"] = "stow"
    item: ItemName
    stowed: bool = True


class Pay(Model):
    """Money received or, if negative, spent."""

    do: Literal["pay"] = "pay"
    credits: Number
    reason: Line = ""


class Wound(Model):
    do: Literal["wound"] = "wound"
    points: Count
    reason: Line = ""


class Heal(Model):
    do: Literal["heal"] = "heal"
    points: Count
    reason: Line = ""


class Award(Model):
    """Experience: XP, or levels in a system that grants them."""

    do: Literal["award"] = "award"
    amount: int = Field(ge=1, le=1_000_000)
    reason: Line = ""


class Improve(Model):
    do: Literal["improve"] = "improve"
    what: Name
    times: int = Field(default=1, ge=1, le=100)


class Spend(Model):
    """Points from a pool such as psionic points; negative points are regained."""

    do: Literal["spend"] = "spend"
    pool: Name
    points: Number


class Tally(Model):
    """What a fight, a hazard or care did: steps in the counters, and gear used up. It earns nothing."""

    do: Literal["tally"] = "tally"
    counters: dict[Line, Number] = Field(default={}, max_length=100)
    used: dict[Line, Count] = Field(default={}, max_length=100)
    reason: Line = ""


class SetEffect(Model):
    """Starts the named effect or, without `effect`, ends it."""

    do: Literal["effect"] = "effect"
    name: Name
    effect: Effect | None = None


class Override(Model):
    """The referee sets a score, skill or counter, whatever the rules say."""

    do: Literal["override"] = "override"
    what: Name
    value: Number
    reason: Line = ""


class Correct(Model):
    """The referee puts right such things as race, career and hand. Scores stay as they are.

    `seen` is what a form showed. A field that still has that value is left alone, and one that has none is cleared.
    """

    do: Literal["correct"] = "correct"
    values: dict[Name, Text] = Field(default={}, max_length=40)
    seen: Annotated[dict[Name, Text], Field(max_length=40)] | None = None
    reason: Line = ""


class Describe(Model):
    """Sets the name, the notes or another detail. Empty text removes a detail."""

    do: Literal["describe"] = "describe"
    detail: Name
    text: Text


class UsePacks(Model):
    """Changes the house rules from here on. A pack takes the place of one with the same name."""

    do: Literal["packs"] = "packs"
    attach: tuple[Pack, ...] = Field(default=(), max_length=MAX_PACKS)
    remove: tuple[Name, ...] = Field(default=(), max_length=MAX_PACKS)


class Undo(Model):
    """Reverses the history entry with this number, counted from 1; by default the last that still stands."""

    do: Literal["undo"] = "undo"
    entry: int | None = Field(default=None, ge=1)


Action = Annotated[
    Create
    | Enter
    | Buy
    | Sell
    | Gain
    | Edit
    | Lose
    | Stow
    | Pay
    | Wound
    | Heal
    | Award
    | Improve
    | Spend
    | Tally
    | SetEffect
    | Override
    | Correct
    | Describe
    | UsePacks
    | Undo,
    Field(discriminator="do"),
]

# What a player may do to their own character at a table. The rest is the referee's.
PLAYERS_OWN = (Buy, Sell, Gain, Edit, Lose, Stow, Pay, Wound, Heal, Improve, Spend, SetEffect, Describe)
