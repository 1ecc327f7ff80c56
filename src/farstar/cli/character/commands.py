"""`farstar character`: its commands, gathered."""

import typer

from farstar.cli.character import changing, converting, items, making, showing

app = typer.Typer()
character = typer.Typer(help="Make, read, change and print characters.", no_args_is_help=True)
for part in (making, converting, showing, items, changing):
    character.add_typer(part.app)
app.add_typer(character, name="character")
