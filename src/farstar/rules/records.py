"""Rule records: rows of data that say whether they come from the book."""

from importlib.resources import files
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, model_validator
from ruamel.yaml import YAML

Provenance = Literal["book", "unverified", "default"]

SIGNS: dict[Provenance, str] = {"book": "", "unverified": "†", "default": "◊"}
MEANINGS: dict[Provenance, str] = {
    "book": "from the book",
    "unverified": "believed to be the book's, but not checked against it",
    "default": "Farstar's own ruling, where the book is silent or unclear",
}


class Model(BaseModel):
    """Immutable, and strict about unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Named(Model):
    """Something a player can ask for by id, name or alias."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()


class Record(Named):
    """`unverified` and `default` name the fields whose mark differs from the record's own."""

    about: str = ""
    provenance: Provenance
    unverified: tuple[str, ...] = ()
    default: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _marks_name_fields(self) -> Self:
        for field in (*self.unverified, *self.default):
            if field not in type(self).model_fields:
                raise ValueError(f"{self.id} marks {field!r}, which is not one of its fields")
        return self

    def mark(self, *fields: str) -> Provenance:
        """The weakest mark among `fields`, or among all fields if none is named."""
        if self.provenance == "default" or set(fields or self.default) & set(self.default):
            return "default"
        if set(fields or self.unverified) & set(self.unverified):
            return "unverified"
        return self.provenance


class Item(Record):
    """Something to buy and carry. Buying one also gives its `contents` (item id to count)."""

    category: str
    cost: int
    kg: float = 0
    contents: dict[str, int] = {}


def load_data(package: str, name: str) -> Any:
    """The YAML file `data/<name>.yaml` that ships inside `package`."""
    return YAML(typ="safe").load(files(package).joinpath("data", f"{name}.yaml").read_bytes())
