"""Rule records: rows of data that say whether they come from the book."""

from collections.abc import Iterable
from importlib.resources import files
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator
from ruamel.yaml import YAML

from farstar.dice import parse_amount
from farstar.errors import DiceError

Provenance = Literal["book", "unverified", "default", "house"]

SIGNS: dict[Provenance, str] = {"book": "", "unverified": "†", "default": "◊", "house": "‡"}
MEANINGS: dict[Provenance, str] = {
    "book": "from the book",
    "unverified": "believed to be the book's, but not checked against it",
    "default": "Farstar's own ruling, where the book is silent or unclear",
    "house": "added or changed by a house rule",
}
# The fields of a record that say where the others come from.
MARKS = ("provenance", "unverified", "default", "house", "checked", "origins")


def weakest(marks: Iterable[Provenance]) -> Provenance:
    """The mark of a number that rests on several records."""
    return max(marks, key=list(SIGNS).index, default="book")


def notation(text: str) -> str:
    """A pydantic validator for dice such as damage. Empty text passes."""
    try:
        if text:
            parse_amount(text)
    except DiceError as error:
        raise ValueError(str(error)) from None
    return text


Notation = Annotated[str, AfterValidator(notation)]
Whole = Annotated[int, Field(ge=0, le=1_000_000)]
Weight = Annotated[float, Field(ge=0, le=1_000_000)]


class Model(BaseModel):
    """Immutable, and strict about unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Written(Model):
    """One that people write by hand, in a file."""

    @model_validator(mode="before")
    @classmethod
    def _blank_is_unsaid(cls, fields: Any) -> Any:
        """A key with nothing after it is one that its writer has not come to yet."""
        if isinstance(fields, dict):
            return {key: value for key, value in fields.items() if value is not None}
        return fields


class Named(Model):
    """Something a player can ask for by id, name or alias."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()


class Record(Named):
    """A row of rule data, such as an ability, a skill or an option, that says where it comes from.

    Attributes:
        provenance: `book`, `unverified` (believed to be the book's), `default` (a ruling where the book is
            silent) or `house`. It has no default.
        unverified: The names of the fields that have that mark, where the record as a whole does not.
        default: Likewise for rulings. It has nothing to do with default values.
        house: The fields that a pack changed. Packs fill in this and the next two.
        checked: The fields that a pack confirmed against a book.
        origins: Labelled lines saying which pack or book.
    """

    about: str = ""
    provenance: Provenance
    unverified: tuple[str, ...] = ()
    default: tuple[str, ...] = ()
    house: tuple[str, ...] = ()
    checked: tuple[str, ...] = ()
    origins: tuple[tuple[str, str], ...] = ()

    @model_validator(mode="after")
    def _marks_name_fields(self) -> Self:
        for field in (*self.unverified, *self.default):
            if field not in type(self).model_fields:
                raise ValueError(f"{self.id} marks {field!r}, which is not one of its fields")
        return self

    def mark(self, *fields: str) -> Provenance:
        """The provenance to show beside a number that rests on these fields.

        Args:
            *fields: Their names. With none, all of the record's.

        Returns:
            The weakest of their marks: `house`, then `default`, `unverified` and `book`.
        """
        if self.house and set(fields or self.house) & set(self.house):
            return "house"
        if self.checked and set(fields) & set(self.checked):
            fields = tuple(f for f in fields if f not in self.checked and getattr(self, f, None))
            if not fields:
                return "book"
        if self.provenance == "default" or set(fields or self.default) & set(self.default):
            return "default"
        if set(fields or self.unverified) & set(self.unverified):
            return "unverified"
        return self.provenance


class Item(Record):
    """Something to buy and carry. Subclass it for figures such as damage.

    Attributes:
        category: Its heading in the shop.
        cost: In the system's money.
        kg: Its weight. A system with another unit overrides `RuleSystem.weight`.
        contents: Counts of the items that come with it, by id. Buying or gaining it adds them as items of
            their own.
    """

    category: str
    cost: Whole
    kg: Weight = 0
    contents: dict[str, Annotated[int, Field(ge=1, le=10_000)]] = {}


def load_data(package: str, name: str) -> Any:
    """The YAML file `data/<name>.yaml` that ships inside `package`, as plain values that are not yet checked."""
    return YAML(typ="safe").load(files(package).joinpath("data", f"{name}.yaml").read_bytes())
