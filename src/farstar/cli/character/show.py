"""Commands that read a character and change nothing."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer
from rich.text import Text

from farstar import characters
from farstar.cli.character.sheets import draw_sheet, draw_value
from farstar.cli.common import JsonFlag, console, print_json
from farstar.cli.common.characters import open_character, system_under_packs
from farstar.cli.common.listings import listing
from farstar.cli.common.options import CharacterFile, Packs, Paper, PaperSize
from farstar.cli.common.writing import say_written, write_pdf
from farstar.errors import FileError
from farstar.formats.native.files import file_name, write_bytes
from farstar.formats.printing.sheet_pdf import blank_pdf
from farstar.rules.character import audit as auditing
from farstar.rules.character.history import undone
from farstar.rules.character.model import Character
from farstar.rules.sheet.reading import sheet_of
from farstar.rules.sheet.reports import sheet_report, value_report

app = typer.Typer()


@app.command(rich_help_panel="Read")
def show(
    file: CharacterFile,
    explain: Annotated[
        str | None, typer.Option(metavar="NUMBER", help="Say how one number is worked out.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show the sheet, or explain any number on it."""
    system, character = open_character(file)
    sheet = sheet_of(system, character)
    value = sheet.value(explain) if explain is not None else None
    if as_json:
        print_json(
            {**sheet_report(character, sheet), **({"explained": value_report(value)} if value else {})}
        )
    else:
        console().print(draw_value(value) if value else draw_sheet(sheet, console().width))


@app.command(rich_help_panel="Read")
def history(file: CharacterFile, as_json: JsonFlag = False) -> None:
    """List every roll, choice and change."""
    entries = open_character(file)[1].history
    gone = undone(entries)
    if as_json:
        lines = enumerate(entries, 1)
        print_json(
            {"history": [{"entry": n, "undone": n in gone, **e.model_dump(mode="json")} for n, e in lines]}
        )
        return
    table = listing("#", "What happened", "Dice")
    for number, entry in enumerate(entries, 1):
        summary = Text(f"{entry.summary} (undone)", "dim") if number in gone else Text(entry.summary)
        table.add_row(str(number), summary, Text(" ".join(map(str, entry.dice)), "dim"))
    console().print(table)


@app.command(rich_help_panel="Read")
def audit(file: CharacterFile, as_json: JsonFlag = False) -> None:
    """Check the character against the rules. Exits 1 if it breaks one."""
    system, character = open_character(file)
    findings = auditing.audit(system, character)
    legal = all(finding.level != "error" for finding in findings)
    if as_json:
        print_json({"legal": legal, "findings": [asdict(finding) for finding in findings]})
    else:
        console().print(f"{character.name} {'is legal' if legal else 'breaks the rules'}.", style="bold")
        for finding in findings:
            sign = ("✗ ", "red") if finding.level == "error" else ("· ", "dim")
            console().print(Text.assemble(sign, finding.message), soft_wrap=True)
    raise typer.Exit(0 if legal else 1)


@app.command(rich_help_panel="Read")
def export(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="One character, or a party.")],
    output: Annotated[Path | None, typer.Option("--output", "-o", help="A .pdf, .md or .csv file.")] = None,
    paper: PaperSize = Paper.a4,
    as_json: JsonFlag = False,
) -> None:
    """Write sheets as PDF or Markdown, or a roster as CSV."""
    party = [characters.load(file) for file in files]
    path = output or Path(file_name(party[0].name if len(party) == 1 else "Party", "pdf"))
    if any(path.resolve() == file.resolve() for file in files):
        raise FileError(f"{path} is the character's own file. Choose another name for the sheet.")
    say_written(write_sheets(party, path, paper.value), as_json)


@app.command(rich_help_panel="Read")
def blank(
    system: Annotated[str, typer.Option(help="frontier, frontier-bx or d30.")],
    output: Annotated[Path | None, typer.Option("--output", "-o", help="A .pdf file.")] = None,
    paper: PaperSize = Paper.a4,
    pack: Packs = None,
    as_json: JsonFlag = False,
) -> None:
    """Write a blank sheet to fill in by hand."""
    rules = system_under_packs(system, pack)
    path = output or Path(f"{rules.id}-blank.pdf")
    if path.suffix.lower() != ".pdf":
        raise FileError(f"A blank sheet is a PDF, so {path} must end in .pdf.")
    say_written(write_pdf(blank_pdf(rules, paper.value), path), as_json)


def write_sheets(party: Sequence[Character], path: Path, paper: Literal["a4", "letter"]) -> Path:
    if path.suffix.lower() == ".pdf":
        return write_pdf(characters.pdf(*party, paper=paper), path)
    if path.suffix.lower() == ".csv":
        write_bytes(path, characters.roster(*party), overwrite=True)
        return path
    if path.suffix.lower() not in (".md", ".markdown"):
        raise FileError(f"{path} must end in .pdf, .md or .csv, to say which to write.")
    write_bytes(path, "\n".join(map(characters.markdown, party)).encode(), overwrite=True)
    return path
