"""`farstar character convert`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from farstar import characters
from farstar.cli.common import CYAN, JsonFlag, console, print_json
from farstar.cli.common.options import CharacterFile, Force
from farstar.errors import FileError
from farstar.formats.native.files import file_name
from farstar.rules.sheet.reports import sheet_report

app = typer.Typer()


@app.command(rich_help_panel="Make")
def convert(
    file: CharacterFile,
    to: Annotated[str, typer.Option(metavar="ID", help="frontier, frontier-bx or d30.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="The file to write. By default, the name and system."),
    ] = None,
    force: Force = False,
    as_json: JsonFlag = False,
) -> None:
    """Make a copy of a character for another system."""
    conversion = characters.convert(characters.load(file), to)
    made = conversion.character
    sheet, path = characters.sheet(made), output or Path(file_name(f"{made.name[:45]} {made.system}", "json"))
    if path.resolve() == file.resolve():
        raise FileError(f"{path} is the original's own file. Choose another name for the new character.")
    characters.save(made, path, overwrite=force)
    if as_json:
        print_json({"file": str(path), **conversion.report, **sheet_report(made, sheet)})
        return
    out = console()
    out.print(f"{made.name} in {sheet.system_name}", style="bold")
    for title, lines in conversion.report.items():
        listed = Table.grid(padding=(0, 1))
        for line in lines:
            listed.add_row("·", Text(line, overflow="fold"))
        out.print(f"\n{title.capitalize()}", style=CYAN)
        out.print(listed)
    out.print(f"\nSaved {path}. The original is unchanged.", soft_wrap=True)
