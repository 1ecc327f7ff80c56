"""An adventure together with the form in which the library stores it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from pydantic_core import to_json

from farstar.adventure.difference import Difference
from farstar.adventure.model import Adventure
from farstar.campaign.core.pictures import Pictures, set_aside
from farstar.campaign.core.stored_form import digest_of, lean
from farstar.formats.native.files import MEGABYTE, Format

# JSON here, since the workshop writes an adventure at every edit. Its file is YAML.
STORED_ADVENTURE = Format("adventure", 1, Adventure, most_bytes=10 * MEGABYTE)


@dataclass(frozen=True, eq=False)
class KeptAdventure:
    """`data` is its stored form, which names its `pictures`. `size` is that of a file of it, pictures included."""

    adventure: Adventure
    data: dict[str, Any]
    pictures: Pictures
    size: int

    @classmethod
    def of(cls, adventure: Adventure) -> Self:
        """Raises FileError if it is too large for a file."""
        held: Pictures = {}
        data: Any = set_aside("adventures", lean(adventure), held)
        return cls(adventure, data, held, len(STORED_ADVENTURE.dumps(adventure)))

    def after(self, difference: Difference) -> "KeptAdventure":
        """Only what differs is written out again. It is as it will be when read back."""
        was, now = map(KeptAdventure.of, (difference.was, Adventure.model_validate(lean(difference.now))))
        adventure = Adventure.model_validate(difference.restored(dict(self.adventure), dict(now.adventure)))
        size = self.size + now.size - was.size
        if not difference.places or size > STORED_ADVENTURE.most_bytes:
            return KeptAdventure.of(adventure)
        return replace(self, adventure=adventure, data=difference.restored(self.data, now.data), size=size)

    @cached_property
    def digest(self) -> str:
        return digest_of(self.data)

    @cached_property
    def text(self) -> str:
        return to_json(
            {"format": STORED_ADVENTURE.name, "version": STORED_ADVENTURE.version} | self.data
        ).decode()
