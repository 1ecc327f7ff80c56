"""The adventure that comes with Farstar, and a party to play it."""

from importlib.resources import files

from farstar.adventure.model import Adventure
from farstar.formats.native.adventures import ADVENTURE
from farstar.formats.native.characters import CHARACTER
from farstar.rules.character.model import Character

_FOLDER = files("farstar.adventure").joinpath("bundled")


def bundled() -> tuple[Adventure, list[Character]]:
    """Fresh copies each time. The characters keep the same ids."""
    party = sorted((file for file in _FOLDER.iterdir() if file.name.endswith(".json")), key=str)
    return ADVENTURE.loads(bundled_file()), [CHARACTER.loads(file.read_bytes()) for file in party]


def bundled_file() -> bytes:
    """The adventure as it was written."""
    return _FOLDER.joinpath("dead-low-water.yaml").read_bytes()
