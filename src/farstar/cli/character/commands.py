"""`farstar character`: its commands, gathered."""

import typer

from farstar.cli.character import change, convert, create, items, show

app = typer.Typer()
character = typer.Typer(help="Make, read, change and print characters.", no_args_is_help=True)
for part in (create, convert, show, items, change):
    character.add_typer(part.app)
app.add_typer(character, name="character")
