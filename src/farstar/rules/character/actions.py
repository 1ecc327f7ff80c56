"""Everything that can be done to a character. History stores these, and the audit replays them."""

from typing import Annotated, Any, Literal
from zlib import crc32

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from farstar.rules.creation.questions import Answer
from farstar.rules.limits import Amount, Count, Line, Name, Number, Text
from farstar.rules.packs.model import MAX_PACKS, Pack
from farstar.rules.records import Model, Weight

# The most lots that change hands at once, and that a party's locker holds.
MAX_LOTS = 500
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
    """The description of an item that no list has. The system makes it into a record like a listed item's.

    Give `like` or `kind`. With neither, it is of the first kind that takes its figures, so that `damage`
    alone makes a weapon.

    Attributes:
        weight: In the system's unit. Left out, it is that of the item that it is `like`, or else 0.
        damage: Dice. It is short for the figure of that name.
        ranged: Makes a weapon with no `like` or `kind` a ranged one, rather than one for melee.
        like: A listed item whose figures it starts from.
        kind: One of the system's kinds of item, such as `melee`.
        figures: How it differs from that start, as a player would type it: `{"damage": "3d10"}`.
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
    """A change of `amount` to an ability's score in play. It leaves the basic score alone. See `SetEffect`."""

    ability: Name
    amount: int = Field(ge=-1000, le=1000)


class Create(Model):
    """Answers the next step of creation. Steps come in the system's order, and cannot be undone.

    Attributes:
        step: The id of the step that the character has reached.
        answer: Left out for a step that rolls dice, which come from the roller.
    """

    do: Literal["create"] = "create"
    step: Name
    answer: Answer = Answer()


class Unlisted(Model):
    """So many of an item that no list has, on a character entered from paper."""

    own: OwnItem
    count: Count = 1


class Enter(Model):
    """Copies in a character from paper. It can only be the first action, and cannot be undone.

    Attributes:
        values: Final scores, and such things as race, credits, wounds and notes, all as text.
        skills: Each skill's level or percentage.
        gear: Counts of listed items. They cost nothing, and a kit does not bring its contents.
        unlisted: The items that no list has.
    """

    do: Literal["enter"] = "enter"
    name: Name
    values: dict[Name, Text] = {}
    skills: dict[Name, Number] = {}
    gear: dict[Name, Count] = {}
    unlisted: Annotated[tuple[Unlisted, ...], Field(max_length=500)] | None = None


class Buy(Model):
    """Buys an item, and whatever comes in it. It is refused if the character cannot pay, or may not have it.

    Attributes:
        price: For each, not for the lot. By default, the list price.
        own: Describes an item that no list has. That needs a `price`.
    """

    do: Literal["buy"] = "buy"
    item: ItemName
    count: Count = 1
    price: Amount | None = None
    own: OwnItem | None = None


class Sell(Model):
    """Sells an item that the character owns.

    Attributes:
        price: For each. By default it is half the list price, and a kit then goes with all that came in it.
            An own item needs one.
    """

    do: Literal["sell"] = "sell"
    item: ItemName
    count: Count = 1
    price: Amount | None = None


class Gain(Model):
    """Adds an item that was found or given, at no cost.

    Attributes:
        own: Describes an item that no list has.
        key: Where to keep that description. By default, a key is made from its name.
        stowed: Stows it at once, so that it need not be something that the character may carry.
    """

    do: Literal["gain"] = "gain"
    item: ItemName
    count: Count = 1
    own: OwnItem | None = None
    key: OwnKey | None = None
    stowed: bool | None = None


class Edit(Model):
    """Describes an own item afresh. A listed item cannot be edited: gain an own one that is `like` it.

    Attributes:
        own: The whole new description, not only what changes.
        seen: The `version` that the edit began from. Edits made since then are kept, and this one is refused
            if it changes the same figure.
        over: The item's present `version`, to overrule such a clash.
    """

    do: Literal["edit"] = "edit"
    item: ItemName
    own: OwnItem
    seen: Name | None = None
    over: Name | None = None


class Lose(Model):
    """Takes away an item that was used up, dropped or given away. Unlike `Sell`, it brings no money."""

    do: Literal["lose"] = "lose"
    item: ItemName
    count: Count = 1


class Lot(Model):
    """So many of one item, all alike, apart from any owner.

    Attributes:
        used: How much is gone from each, in the item's own unit: rounds, SEU or points of wear.
        own: Describes an item that no list has.
        needs: The other own items that its figures name, such as its ammunition, by key.
    """

    item: Line
    count: Amount
    used: Amount = 0
    own: OwnItem | None = None
    needs: dict[Line, OwnItem] = Field(default={}, max_length=40)


class Transfer(Model):
    """One character's half of goods changing hands at a table. The table's commands make it, with the other half.

    Attributes:
        way: Whether the goods come `in` or go `out`.
        other: Who or what is at the other end, as the history names it.
        event: Its number in that table's log.
    """

    do: Literal["transfer"] = "transfer"
    way: Literal["in", "out"]
    other: Line
    lots: tuple[Lot, ...] = Field(default=(), max_length=MAX_LOTS)
    credits: Amount = 0
    event: Amount = 0
    reason: Line = ""


class Stow(Model):
    """Stows all that the character has of an item or, with `stowed=False`, takes it up again.

    Stowed gear is still owned, but is not carried or worn.
    """

    do: Literal["stow"] = "stow"
    item: ItemName
    stowed: bool = True


class Pay(Model):
    """Changes the character's money: positive `credits` are paid to it, and negative ones are spent.

    It is refused for 0, or for more than the character has.
    """

    do: Literal["pay"] = "pay"
    credits: Number
    reason: Line = ""


class Wound(Model):
    """Takes `points` off health, just as given. No armour or screen is applied, as it would be in a fight."""

    do: Literal["wound"] = "wound"
    points: Count
    reason: Line = ""


class Heal(Model):
    """Gives back `points` of health, up to the maximum. It is refused for the unhurt and the dead."""

    do: Literal["heal"] = "heal"
    points: Count
    reason: Line = ""


class Award(Model):
    """Grants experience.

    Attributes:
        amount: XP or, in a system that grants them such as D30, levels. A system may adjust it, as B/X does
            for the prime requisite.
    """

    do: Literal["award"] = "award"
    amount: int = Field(ge=1, le=1_000_000)
    reason: Line = ""


class Improve(Model):
    """Spends experience on an ability or a skill.

    Attributes:
        what: Its id or name. Where skills are freely named, a new name is an attempt to learn that skill,
            which may fail.
        times: How many steps to go up by, not the level to reach. Either all are made or none.
    """

    do: Literal["improve"] = "improve"
    what: Name
    times: int = Field(default=1, ge=1, le=100)


class Spend(Model):
    """Spends points from a pool such as psionic points, or regains them if `points` is negative.

    It is not for health, money or experience: see `Wound`, `Pay` and `Improve`.
    """

    do: Literal["spend"] = "spend"
    pool: Name
    points: Number


class Tally(Model):
    """Records what a fight, a hazard or care did. It earns nothing: experience and pay are refused.

    Attributes:
        counters: By how much each counter changes, not its new value.
        used: Counts of the gear used up.
    """

    do: Literal["tally"] = "tally"
    counters: dict[Line, Number] = Field(default={}, max_length=100)
    used: dict[Line, Count] = Field(default={}, max_length=100)
    reason: Line = ""


class SetEffect(Model):
    """Starts the effect called `name`, in place of any by that name. Without `effect`, ends it.

    An effect lasts until it is ended.
    """

    do: Literal["effect"] = "effect"
    name: Name
    effect: Effect | None = None


class Override(Model):
    """The referee sets a score, skill or counter, whatever the rules say. The audit notes it, but allows it.

    Attributes:
        what: Its id or name. For a line that is no number, such as race, use `Correct`.
        value: The new number, not the amount to add.
    """

    do: Literal["override"] = "override"
    what: Name
    value: Number
    reason: Line = ""


class Correct(Model):
    """The referee puts right such things as race, career and hand. Scores stay as they are.

    Attributes:
        values: The new text of each line, by name.
        seen: What a form showed. A line that still has that value is left alone, and one that is missing from
            `values` is cleared.
    """

    do: Literal["correct"] = "correct"
    values: dict[Name, Text] = Field(default={}, max_length=40)
    seen: Annotated[dict[Name, Text], Field(max_length=40)] | None = None
    reason: Line = ""


class Describe(Model):
    """Sets the name, the notes or another detail.

    Attributes:
        detail: `name`, `notes`, or any heading of your own.
        text: It replaces what was there. Empty text removes a detail, but is refused for the name.
    """

    do: Literal["describe"] = "describe"
    detail: Name
    text: Text


class UsePacks(Model):
    """Changes the house rules from here on. It is refused if the character has something that would be unknown.

    Attributes:
        attach: Packs to add. Each takes the place of one with the same name.
        remove: The names of packs to drop.
    """

    do: Literal["packs"] = "packs"
    attach: tuple[Pack, ...] = Field(default=(), max_length=MAX_PACKS)
    remove: tuple[Name, ...] = Field(default=(), max_length=MAX_PACKS)


class Undo(Model):
    """Reverses an entry of the history, which keeps both that entry and this one.

    It is refused for creation, and where a later entry depends on the one named.

    Attributes:
        entry: Its number, counted from 1. By default, the last that still stands, so two undos reverse two
            entries. To redo, give the number of the undo.
    """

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
    | Transfer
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

# Those whose `reason` is added to their line of the history.
WITH_REASON = (Pay, Wound, Heal, Award, Tally, Transfer, Override, Correct)

# What a player may do to their own character at a table. The rest is the referee's.
PLAYERS_OWN = (Buy, Sell, Gain, Edit, Lose, Stow, Pay, Wound, Heal, Improve, Spend, SetEffect, Describe)
