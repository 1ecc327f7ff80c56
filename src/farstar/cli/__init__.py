"""The `farstar` command."""

import sys
from collections.abc import Sequence
from importlib import import_module

import typer

from farstar.errors import FarstarError

# Only the module of the command asked for is imported, so that a roll does not wait for the rules to load.
MODULES = {
    "roll": "dice",
    "odds": "dice",
    "character": "character",
    "check": "checks",
    "contest": "checks",
    "rules": "reference",
}


def build(command: str = "") -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)

    @app.callback()
    def farstar() -> None:
        """A tabletop companion for Star Frontiers, its B/X conversion and D30 Basic."""

    for module in dict.fromkeys([MODULES[command]] if command in MODULES else MODULES.values()):
        app.add_typer(import_module(f"farstar.cli.{module}").app)
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    try:
        build(arguments[0] if arguments else "")(arguments, prog_name="farstar")
    except (FarstarError, ValueError) as error:
        print(_message(error), file=sys.stderr)
        sys.exit(2)


def _message(error: Exception) -> str:
    if isinstance(error, FarstarError):
        return str(error)
    from pydantic import ValidationError

    from farstar.rules.limits import plain

    if isinstance(error, ValidationError):
        return plain(error)
    raise error
