"""The adventures that come with Farstar, each with a party to play it."""

from importlib.resources import files
from importlib.resources.abc import Traversable

from farstar.adventure.model import Adventure
from farstar.formats.native.adventures import ADVENTURE
from farstar.formats.native.characters import CHARACTER
from farstar.rules.character.model import Character
from farstar.rules.names import find
from farstar.rules.records import Named

BUNDLED = (
    Named(id="dead-low-water", name="Dead Low Water"),
    Named(id="the-quiet-ledger", name="The Quiet Ledger", aliases=("quiet ledger", "break-in")),
)
FIRST = BUNDLED[0].id


def _folder(name: str) -> Traversable:
    return files("farstar.adventure").joinpath("bundled", find(name, BUNDLED, "bundled adventure").id)


def bundled(name: str = FIRST) -> tuple[Adventure, list[Character]]:
    """Fresh copies each time. The characters keep the same ids."""
    party = sorted((file for file in _folder(name).iterdir() if file.name.endswith(".json")), key=str)
    return ADVENTURE.loads(bundled_file(name)), [CHARACTER.loads(file.read_bytes()) for file in party]


def bundled_file(name: str = FIRST) -> bytes:
    """The adventure as it was written."""
    return _folder(name).joinpath("adventure.yaml").read_bytes()
