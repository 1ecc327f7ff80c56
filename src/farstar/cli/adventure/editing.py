"""`farstar adventure paste` and `rename`."""

from pathlib import Path
from random import Random
from typing import Annotated

import typer
from pydantic import ValidationError

from farstar.adventure.maps.generating import LOOKS
from farstar.adventure.model import Adventure
from farstar.adventure.renaming import renamed
from farstar.cli.common import JsonFlag, Seed, console, print_json
from farstar.cli.common.listings import listing
from farstar.cli.common.options import Force
from farstar.errors import RuleError
from farstar.formats.exchange.common import one_line
from farstar.formats.exchange.modules import MOST_LETTERS, Module, read_module, with_module
from farstar.formats.native.adventures import ADVENTURE
from farstar.formats.native.files import check_size, file_name, read_bytes
from farstar.formats.native.yaml_files import decode
from farstar.rules.limits import MAX_NAME, first_problem
from farstar.rules.names import find, quantity, slug
from farstar.rules.records import Named
from farstar.systems import get_system

app = typer.Typer()
_MOST_BYTES = 4 * MOST_LETTERS


@app.command()
def paste(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A module's numbered rooms, as text or Markdown.")
    ],
    system: Annotated[str, typer.Option(help="frontier, frontier-bx or d30.")] = "frontier",
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="The adventure file to write. Without it, nothing is written."),
    ] = None,
    title: Annotated[str, typer.Option(help="By default, the text's first line.")] = "",
    look: Annotated[
        str, typer.Option("--map", help=f"A map to draw: {', '.join(LOOKS)} or none.")
    ] = "outpost",
    seed: Seed = None,
    force: Force = False,
    as_json: JsonFlag = False,
) -> None:
    """Read a module's text into rooms, opponents and tables."""
    check_size(data := read_bytes(file, _MOST_BYTES + 1), _MOST_BYTES, str(file))
    rules = get_system(system)
    module = read_module(rules, decode(data, str(file)), str(file))
    title = one_line(title or module.title or file.stem, MAX_NAME) or "New adventure"
    blank = Adventure(id=slug(title) or "pasted", system=rules.id, title=title)
    adventure = with_module(blank, module, "" if look == "none" else look, Random(seed))
    if output:
        ADVENTURE.save(adventure, output, overwrite=force)
    if as_json:
        print_json({"file": output and str(output), "title": title, **_report(module)})
        return
    table = listing("Room", "", "Read aloud", "Foes")
    for room in module.rooms:
        foes = ", ".join(f"{count} × {name}" for name, count in room.foes.items())
        table.add_row(room.key, room.name, "yes" if room.aloud else "", foes)
    console().print(table)
    for line in (
        *(f"Table: {one.name}" for one in module.tables),
        *module.assumed,
        *(f"Left out: {one}" for one in module.left_out),
    ):
        console().print(line)
    saved = (
        f"Wrote {output}."
        if output
        else f"Nothing is saved yet. Add -o {file_name(slug(title), 'yaml')} to keep it."
    )
    console().print(saved, soft_wrap=True)


def _report(module: Module) -> dict[str, object]:
    return {
        "rooms": [
            {
                "key": room.key,
                "name": room.name,
                "read_aloud": room.aloud,
                "notes": room.notes,
                "foes": room.foes,
            }
            for room in module.rooms
        ],
        "opponents": list(module.opponents),
        "tables": [table.name for table in module.tables],
        "assumed": module.assumed,
        "left_out": module.left_out,
    }


@app.command()
def rename(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An adventure file.")],
    part: Annotated[str, typer.Argument(help="A part's id or name.")],
    name: Annotated[str, typer.Argument(help="Its new name.")],
    as_json: JsonFlag = False,
) -> None:
    """Rename a part in every text that uses its name. The file is written afresh, without its comments."""
    adventure = ADVENTURE.load(file)
    found = find(
        part, (Named(id=one.id, name=one.name) for one in adventure.parts.values()), "part of this adventure"
    )
    try:
        done = renamed(adventure, found.id, name)
    except ValidationError as error:
        raise RuleError(f"{found.name} cannot be called that: {first_problem(error)}.") from None
    ADVENTURE.save(done.adventure, file, overwrite=True)
    name = done.adventure.parts[found.id].name
    if as_json:
        print_json({"file": str(file), "part": found.id, "name": name, "mentions": done.mentions})
    else:
        console().print(
            f"{found.name} is now {name}, in {quantity(done.mentions, 'texts')} as well.", soft_wrap=True
        )
