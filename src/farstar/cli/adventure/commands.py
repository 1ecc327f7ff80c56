"""`farstar adventure`: starting, illustrating, reviewing and printing an adventure."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from farstar.adventure.flow import flow_svg
from farstar.adventure.model import Adventure, Pictured
from farstar.adventure.picture_files import MOST_BYTES, illustration_from
from farstar.adventure.review import Finding, review
from farstar.cli.adventure import editing, generate
from farstar.cli.common import CYAN, JsonFlag, console, print_json
from farstar.cli.common.options import Force, Paper, PaperSize
from farstar.cli.common.writing import say_written, write_pdf
from farstar.errors import FileError, RuleError
from farstar.formats.native.adventures import ADVENTURE
from farstar.formats.native.blank_adventure import blank_adventure
from farstar.formats.native.bundled import FIRST, bundled, bundled_file
from farstar.formats.native.characters import CHARACTER
from farstar.formats.native.files import file_name, read_bytes, write_bytes
from farstar.formats.printing.booklet import booklet_markdown, booklet_pdf
from farstar.rules.character.model import Character
from farstar.rules.names import either, find, quantity, slug
from farstar.rules.records import Named
from farstar.rules.system import RuleSystem
from farstar.systems import get_system

app = typer.Typer()
adventure = typer.Typer(help="Write, generate, review and print adventures.", no_args_is_help=True)
adventure.add_typer(generate.app)
adventure.add_typer(editing.app)
app.add_typer(adventure, name="adventure")

File = Annotated[Path, typer.Argument(metavar="FILE", help="An adventure file.")]
SIGNS = {"error": ("✗", "red"), "warning": ("!", "yellow"), "note": ("·", CYAN)}


@adventure.command()
def new(
    output: Annotated[Path | None, typer.Option("--output", "-o", help="A .yaml file.")] = None,
    system: Annotated[str | None, typer.Option(help="frontier (the default), frontier-bx or d30.")] = None,
    title: Annotated[str | None, typer.Option(help="The adventure's name.")] = None,
    example: Annotated[
        bool, typer.Option("--example", help="Write the first bundled adventure, with its party beside it.")
    ] = False,
    which: Annotated[
        str,
        typer.Option("--bundled", metavar="NAME", help="Write this one: dead-low-water or the-quiet-ledger."),
    ] = "",
    force: Force = False,
    as_json: JsonFlag = False,
) -> None:
    """Start a file to fill in, or write out a finished one to learn from."""
    party: list[Character] = []
    if example or which:
        ready, party = bundled(which or FIRST)
        if title or system not in (None, ready.system):
            raise RuleError("The example has its own title and system. Leave out --title and --system.")
        title, data = ready.title, bundled_file(which or FIRST)
    else:
        title = title or "New adventure"
        data = blank_adventure(get_system(system or "frontier"), title)
    path = output or Path(file_name(slug(title), "yaml"))
    sheets = {path.with_name(f"{slug(one.name.split()[0])}.json"): CHARACTER.dumps(one) for one in party}
    if path in sheets:
        raise FileError(f"{path} is where one of the party goes. Choose a name that ends in .yaml.")
    if not force and (taken := next((one for one in (path, *sheets) if one.exists()), None)):
        raise FileError(f"{taken} exists already. Choose another place, or replace it with --force.")
    for target, content in {path: data, **sheets}.items():
        write_bytes(target, content, force)
    if as_json:
        print_json({"file": str(path), "party": [str(one) for one in sheets]})
    else:
        console().print(f"Wrote {either(map(str, (path, *sheets)), 'and')}", soft_wrap=True)


@adventure.command()
def picture(
    file: File,
    part: Annotated[str, typer.Argument(help="The id or name of a setting, clue or cast member.")],
    image: Annotated[Path | None, typer.Argument(help="A PNG, JPEG, WebP or GIF picture.")] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Take its picture off instead.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Put a picture on a setting, clue or cast member. The file is written afresh, without its comments."""
    if remove == bool(image):
        raise RuleError("Give either a picture's file or --remove.")
    loaded = ADVENTURE.load(file)
    parts = [one for one in loaded.parts.values() if isinstance(one, Pictured)]
    named = [Named(id=one.id, name=one.name) for one in parts]
    found = find(part, named, "setting, clue or cast member")
    if remove and found.id not in loaded.pictures:
        raise RuleError(f"{found.name} has no picture.")
    drawn = illustration_from(read_bytes(image, MOST_BYTES + 1), str(image)) if image else ""
    changed = loaded.with_picture(found.id, drawn)
    ADVENTURE.save(changed, file, overwrite=True)
    if as_json:
        print_json({"file": str(file), "part": found.id, "pictures": list(changed.pictures)})
    else:
        console().print(
            f"{'Took the picture off' if remove else f'Put {image} on'} {found.name}.", soft_wrap=True
        )


@adventure.command("review")
def review_file(
    file: File,
    party: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A character, for the odds of checks and fights. Repeat for more."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Find what would go wrong at the table. Exits 1 on errors."""
    system, loaded = _opened(file)
    findings = review(system, loaded, map(CHARACTER.load, party or ()))
    playable = all(finding.level != "error" for finding in findings)
    if as_json:
        rows = [{key: value for key, value in asdict(one).items() if value is not None} for one in findings]
        print_json({"title": loaded.title, "playable": playable, "findings": rows})
    else:
        console().print(f"{loaded.title} {_verdict(findings)}.", style="bold")
        table = Table.grid(padding=(0, 1))
        table.add_column()
        table.add_column(overflow="fold")
        for finding in findings:
            table.add_row(Text(*SIGNS[finding.level]), Text(finding.message))
            for line in finding.assumes or ():
                table.add_row("", Text(f"  {line}", style="dim"))
        if findings:
            console().print(table)
        if playable and not party:
            console().print("Add --party FILE for each character to see the odds.", style="dim")
    raise typer.Exit(0 if playable else 1)


def _opened(file: Path) -> tuple[RuleSystem, Adventure]:
    loaded = ADVENTURE.load(file)
    # A person may write the system's name in any case.
    system = get_system(loaded.system)
    return system, loaded.model_copy(update={"system": system.id})


def _verdict(findings: list[Finding]) -> str:
    counts = {level: sum(one.level == level for one in findings) for level in ("error", "warning")}
    said = [quantity(count, f"{level}s") for level, count in counts.items() if count]
    return f"has {' and '.join(said)}" if said else "is ready to play"


@adventure.command()
def export(
    file: File,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A .pdf or .md booklet, or an .svg flow diagram.")
    ] = None,
    paper: PaperSize = Paper.a4,
    as_json: JsonFlag = False,
) -> None:
    """Write the booklet, with the players' handouts at the end."""
    system, loaded = _opened(file)
    path = output or Path(file_name(loaded.title, "pdf"))
    if path.resolve() == file.resolve():
        raise FileError(f"{path} is the adventure's own file. Choose another name for the booklet.")
    match path.suffix.lower():
        case ".pdf":
            write_pdf(booklet_pdf(system, loaded, paper.value), path)
        case ".md" | ".markdown":
            write_bytes(path, booklet_markdown(system, loaded).encode(), overwrite=True)
        case ".svg":
            write_bytes(path, flow_svg(loaded, "print").encode(), overwrite=True)
        case _:
            raise FileError(f"{path} must end in .pdf, .md or .svg, to say which to write.")
    say_written(path, as_json)


@adventure.command()
def schema(as_json: JsonFlag = True) -> None:
    """Print the JSON Schema of an adventure file, for an editor to check against."""
    print_json(ADVENTURE.schema())
