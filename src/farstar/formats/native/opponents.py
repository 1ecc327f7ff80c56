"""The file of an opponent."""

from pathlib import Path

from farstar.combat.model.opponent import Opponent
from farstar.errors import FileError
from farstar.formats.native.characters import CHARACTER
from farstar.formats.native.files import Format, parse_json, read_bytes, stamp_of
from farstar.rules.character.model import Character

OPPONENT = Format("opponent", 1, Opponent)


def load_fighter(path: str | Path) -> Opponent | Character:
    """Whichever of the two the file holds."""
    source, most = str(path), max(OPPONENT.most_bytes, CHARACTER.most_bytes)
    data = read_bytes(Path(path), most + 1)
    # Loading a file that is too large refuses it unread.
    fields = parse_json(data, source) if len(data) <= most else {"format": "farstar-opponent"}
    stamp = stamp_of(fields)
    if stamp == "farstar-opponent":
        return OPPONENT.loads(data, source)
    if stamp == "farstar-character":
        return CHARACTER.loads(data, source)
    raise FileError(f"{source} is not a Farstar character or opponent file.")
