"""`farstar pack`: house rules."""

from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from farstar.cli.common import AMBER, JsonFlag, console, print_json
from farstar.cli.common.characters import change_character, open_character
from farstar.cli.common.listings import listing
from farstar.cli.common.options import CharacterFile, Force
from farstar.formats.native.files import write_bytes
from farstar.formats.native.packs import PACK, examples, load_packs, system_for
from farstar.rules.character.actions import UsePacks
from farstar.rules.names import find, matches
from farstar.rules.packs.model import Pack
from farstar.rules.records import MARKS, Named
from farstar.rules.sheet.reading import pack_facts
from farstar.systems import get_system
from farstar.systems.record_corrections import every_shelf

app = typer.Typer()
pack = typer.Typer(help="Write, check and use house-rule packs.", no_args_is_help=True)
app.add_typer(pack, name="pack")

Files = Annotated[list[Path], typer.Argument(metavar="PACK...", help="Pack files.")]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", help="The file to write. By default, print it.")
]


@pack.command()
def check(
    files: Files,
    system: Annotated[str | None, typer.Option(help="Try them on this system, not their own.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Try packs out together, and say what each one does."""
    packs = load_packs(files, get_system(system) if system else None)
    rules = (get_system(system) if system else system_for(packs)).with_packs(packs)
    facts = {one.name: pack_facts(rules, one) for one in packs}
    if as_json:
        told = [{"name": name, "does": {f.label: f.text for f in does}} for name, does in facts.items()]
        print_json({"system": rules.id, "packs": told})
        return
    for name, does in facts.items():
        console().print(Text.assemble((name, f"bold {AMBER}"), f" works with {rules.name}."))
        table = listing("", "")
        table.show_header = False
        for fact in does:
            table.add_row(Text(fact.label, "bold"), Text(fact.text))
        console().print(table)


@pack.command()
def example(
    name: Annotated[str | None, typer.Argument(help="Leave it out for a list.")] = None,
    output: Output = None,
    force: Force = False,
    as_json: JsonFlag = False,
) -> None:
    """Write out one of the example packs, to use or to start from."""
    known = examples()
    if name:
        _write(
            known[find(name, (Named(id=key, name=key) for key in known), "example").id],
            output,
            force,
            as_json,
        )
        return
    abouts = {key: PACK.loads(data).about for key, data in known.items()}
    if as_json:
        print_json({"examples": abouts})
        return
    table = listing("Example", "")
    for key, about in abouts.items():
        table.add_row(Text(key, "bold"), Text(about))
    console().print(table, "Try `farstar pack example tessarine -o tessarine.yaml`.", sep="\n")


@pack.command()
def copy(
    words: Annotated[list[str], typer.Argument(metavar="NAME", help="An item, race, table or other record.")],
    system: Annotated[str, typer.Option(help="frontier, frontier-bx or d30.")],
    output: Output = None,
    force: Force = False,
    as_json: JsonFlag = False,
) -> None:
    """Write a pack that holds one of the book's records, for you to edit."""
    rules, name = get_system(system), " ".join(words)
    held = [(kind, one) for kind, shelf in every_shelf(rules).items() for one in shelf.records.values()]
    named = [one if isinstance(one, Named) else Named(id=one.id, name=one.name) for _, one in held]
    wanted = (matches(name, named) or [find(name, named, "record")])[0].id
    rows = {
        kind: [one.model_dump(mode="json", exclude={*MARKS, "system"}, exclude_defaults=True)]
        for kind, one in held
        if one.id == wanted
    }
    made = Pack.model_validate({"name": "Our house rules", "system": rules.id, "change": rows})
    _write(PACK.dumps(made), output, force, as_json)


@pack.command()
def attach(file: CharacterFile, files: Files, as_json: JsonFlag = False) -> None:
    """Give a character packs, or newer versions of those it has. It carries them from then on."""
    change_character(
        file, UsePacks(attach=tuple(load_packs(files, open_character(file)[0]))), as_json=as_json
    )


@pack.command()
def remove(
    file: CharacterFile,
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="The pack's name. It needs no quotes.")],
    as_json: JsonFlag = False,
) -> None:
    """Take a pack from a character that does not depend on it."""
    change_character(file, UsePacks(remove=(" ".join(name),)), as_json=as_json)


def _write(data: bytes, output: Path | None, force: bool, as_json: bool) -> None:
    if output:
        write_bytes(output, data, force)
    if as_json:
        print_json({"file": str(output)} if output else {"text": data.decode()})
    elif output:
        console().print(f"Wrote {output}", soft_wrap=True)
    else:
        print(data.decode(), end="")
