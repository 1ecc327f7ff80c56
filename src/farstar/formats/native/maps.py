"""Map files, and maps as PNG."""

import re
from pathlib import Path

from farstar.adventure.maps import AnyMap, Map
from farstar.errors import FileError
from farstar.formats.native.yaml_files import YamlFormat
from farstar.formats.printing.typesetting import fonts
from farstar.rules.records import Model

MOST_PNG_SIDE = 4000

_PAGE = b"""#set page(width: auto, height: auto, margin: 0pt)
#image(bytes(sys.inputs.svg), format: "svg", width: int(sys.inputs.width) * 1pt)"""


class MapFile(Model):
    map: Map


MAP = YamlFormat("map", 1, MapFile)


def save_map(chart: AnyMap, path: str | Path, overwrite: bool = False) -> None:
    MAP.save(MapFile(map=chart), path, overwrite)


def png(svg: str, scale: float = 2, most: int = MOST_PNG_SIDE) -> bytes:
    """What `referee_svg` or `player_svg` drew, at `scale` pixels to a unit, or fewer if a side would pass `most`."""
    import typst

    box = re.search(r'viewBox="0 0 (\d+) (\d+)"', svg)
    if not box:
        raise FileError("That is not a map that Farstar drew.")
    scale = min(scale, most / max(int(box[1]), int(box[2])))
    inputs = {"svg": svg, "width": box[1]}
    try:
        picture = typst.compile(_PAGE, format="png", ppi=72 * scale, sys_inputs=inputs, font_paths=fonts())
    except typst.TypstError as error:
        raise FileError(f"The picture could not be made: {error.message}.") from error
    assert isinstance(picture, bytes)
    return picture
