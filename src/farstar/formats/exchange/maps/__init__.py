"""Importing and exporting maps. `read_map` picks the importer for a file."""

import re
from pathlib import Path

from farstar.adventure.maps import AnyMap, check_pictures, picture_map
from farstar.adventure.picture_files import is_picture, refuse_other_pictures
from farstar.errors import FileError
from farstar.formats.exchange.common import Converted, one_line, read_json
from farstar.formats.exchange.maps.universal_vtt import MOST_BYTES, from_uvtt
from farstar.formats.exchange.maps.watabou import from_watabou
from farstar.formats.native.maps import MAP

__all__ = ["MOST_BYTES", "read_map"]


def read_map(data: bytes, source: str = "The file", columns: int | None = None) -> Converted[AnyMap]:
    """Our YAML, Universal VTT, a Watabou dungeon, or a picture that is `columns` squares across."""
    name, suffix = one_line(Path(source).stem, 80) or "Map", Path(source).suffix.lower()
    refuse_other_pictures(data, source)
    if is_picture(data):
        if columns is None:
            raise FileError(f"{source} is a picture. Say how many columns of squares go across it.")
        return Converted(picture_map(data, name, columns))
    if suffix in (".yaml", ".yml") or re.search(rb"farstar-map", data[:2000]):
        chart = MAP.loads(data, source).map
        check_pictures([chart])
        return Converted(chart)
    fields = read_json(data, source, MOST_BYTES)
    if isinstance(fields, dict) and "resolution" in fields:
        return from_uvtt(fields, name, source)
    if isinstance(fields, dict) and "rects" in fields:
        return from_watabou(fields, source)
    raise FileError(f"{source} is not a Farstar map, a Universal VTT map, a Watabou dungeon or a picture.")
