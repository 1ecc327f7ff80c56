"""`farstar map`: make a map, and carry it to and from other tools."""

from pathlib import Path
from random import Random
from typing import Annotated

import typer

from farstar.adventure import maps
from farstar.adventure.maps.generating import CLIMATES, LOOKS
from farstar.cli.common import JsonFlag, Seed
from farstar.cli.common.exchange import check_yaml, report_exchange
from farstar.cli.common.options import Force, Output
from farstar.errors import FileError, RuleError
from farstar.formats.exchange.common import Converted, validated
from farstar.formats.exchange.maps import MOST_BYTES, read_map
from farstar.formats.exchange.maps.universal_vtt import write_uvtt
from farstar.formats.native.files import check_free, read_bytes, write_bytes
from farstar.formats.native.maps import MAP, MapFile, png, save_map
from farstar.formats.printing.booklet.maps import for_players

app = typer.Typer()
commands = typer.Typer(help="Generate, import and export maps.", no_args_is_help=True)
app.add_typer(commands, name="map")

Source = Annotated[Path, typer.Argument(help="A Farstar map, Universal VTT map or Watabou dungeon.")]
Title = Annotated[str, typer.Option("--name", help="The map's title.")]
Theme = Annotated[str, typer.Option(help="print (black on white) or console (dark).")]

_USUAL = {
    "outpost": "Gatehouse, Barracks, Mess hall, Stores, Generator, Command post",
    "ship": "Airlock, Crew cabins, Galley, Cargo hold, Sick bay, Engine room, Bridge",
    "laboratory": "Reception, Security, Specimen store, Workshop, Computer room, Containment",
    "cave": "Mouth, Gallery, Still pool, Bone pit, Crystal grotto, Lair",
    "wilderness": "Landing field, Old camp, Wreck, Ruins, Hidden base",
}


@commands.command()
def generate(
    kind: Annotated[str, typer.Argument(help=f"{', '.join(LOOKS)} or wilderness.")],
    output: Output,
    key: Annotated[list[str] | None, typer.Option(help="A room or site. Repeat it, entrance first.")] = None,
    name: Title = "",
    metres: Annotated[int | None, typer.Option(help="To a square (2 or 5), or to a hex.")] = None,
    climate: Annotated[str, typer.Option(help=f"For wilderness: {', '.join(CLIMATES)}.")] = "temperate",
    theme: Theme = "print",
    seed: Seed = None,
    force: Force = False,
    as_json: JsonFlag = False,
) -> None:
    """Make a map, as .yaml to keep and edit, or straight to .svg, .png or .dd2vtt."""
    if kind not in _USUAL:
        raise RuleError(f"A map is one of: {', '.join(_USUAL)}.")
    rng, names = Random(None if seed is None else str(seed)), key or _USUAL[kind].split(", ")
    chart: maps.AnyMap
    if kind == "wilderness":
        chart = maps.generate_wilderness(rng, names, name, 8000 if metres is None else metres, climate)
    else:
        chart = maps.generate_interior(kind, rng, names, name, 2 if metres is None else metres)
    report_exchange(output, _write(chart, output, force, theme, None), as_json)


@commands.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="A Universal VTT map, a Watabou dungeon or a picture.")],
    output: Output,
    columns: Annotated[int | None, typer.Option(help="For a picture: the squares across it.")] = None,
    name: Title = "",
    metres: Annotated[float | None, typer.Option(help="To a square, if not 2.")] = None,
    force: Force = False,
    as_json: JsonFlag = False,
) -> None:
    """Turn another tool's map, or a picture, into Farstar's YAML."""
    check_yaml(output)
    read = _read(file, columns)
    chart = read.content
    fields = {**vars(chart), "name": name or chart.name, "metres": chart.metres if metres is None else metres}
    save_map(validated(MapFile, {"map": fields}, "The map cannot be made").map, output, force)
    report_exchange(output, read.left_out, as_json)


@commands.command()
def export(
    file: Source,
    output: Output,
    player: Annotated[bool, typer.Option("--player", help="Leave out keys, locks and secrets.")] = False,
    reveal: Annotated[
        list[str] | None, typer.Option(help="Show players only this key's area. Repeat it.")
    ] = None,
    theme: Theme = "print",
    force: Force = False,
    as_json: JsonFlag = False,
) -> None:
    """Write a map as .svg, .png or .dd2vtt."""
    read = _read(file, None)
    chart = read.content
    revealed = frozenset().union(*(maps.area(chart, key) for key in reveal)) if reveal else None
    if player and revealed is None:
        chart, revealed = for_players(chart)
    report_exchange(output, (*read.left_out, *_write(chart, output, force, theme, revealed)), as_json)


def _read(file: Path, columns: int | None) -> Converted[maps.AnyMap]:
    return read_map(read_bytes(file, MOST_BYTES + 1), str(file), columns)


def _write(
    chart: maps.AnyMap, output: Path, force: bool, theme: str, revealed: frozenset[maps.Cell] | None
) -> tuple[str, ...]:
    check_free(output, force)
    suffix = output.suffix.lower()
    if suffix in (".svg", ".png"):
        svg = maps.referee_svg(chart, theme) if revealed is None else maps.player_svg(chart, revealed, theme)
        made = Converted(svg.encode() if suffix == ".svg" else png(svg))
    elif revealed is not None:
        raise FileError("A player's version is written as .svg or .png.")
    elif suffix in (".yaml", ".yml"):
        made = Converted(MAP.dumps(MapFile(map=chart)))
    elif suffix in (".dd2vtt", ".df2vtt", ".uvtt"):
        made = write_uvtt(chart, theme)
    else:
        raise FileError("A map is written as .yaml, .svg, .png or .dd2vtt.")
    write_bytes(output, made.content, force)
    return made.left_out
