"""The `farstar` command."""

import codecs
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper
from typing import Annotated

import typer

from farstar.errors import FarstarError

# Only the module of the command asked for is imported, so that a roll does not wait for the rules to load.
MODULES = {
    "serve": "serve",
    "roll": "dice",
    "odds": "dice",
    "character": "character.commands",
    "check": "checks",
    "contest": "checks",
    "opponent": "opponents",
    "forecast": "forecast",
    "rules": "reference",
    "pack": "packs",
    "adventure": "adventure.commands",
    "table": "tables",
    "map": "maps",
    "route": "route",
    "build": "builders",
}


# For output that is not Unicode, as when Windows pipes it.
STAND_INS = {"█": "#", "░": ".", "◊": "*", "†": "+", "·": "-", "–": "-", "×": "x", "✗": "x", "…": "~"}
STAND_INS |= {"‡": "^", "±": "~", "“": '"', "”": '"', "’": "'"}


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return STAND_INS.get(error.object[error.start], "?"), error.start + 1


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"farstar {version('farstar')}")
        raise typer.Exit


def build(command: str = "") -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)

    @app.callback()
    def farstar(
        version: Annotated[
            bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
        ] = False,
    ) -> None:
        """A tabletop companion for Star Frontiers, its B/X conversion and D30 Basic."""

    for module in dict.fromkeys([MODULES[command]] if command in MODULES else MODULES.values()):
        app.add_typer(import_module(f"farstar.cli.{module}").app)
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    """Runs one command, and exits. Bad input exits 2, with a plain message on standard error."""
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    codecs.register_error("farstar", _stand_in)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="farstar")
    try:
        _refuse_controls(arguments)
        build(arguments[0] if arguments else "")(arguments, prog_name="farstar")
    except (FarstarError, ValueError) as error:
        print(_message(error), file=sys.stderr)
        sys.exit(2)


def _refuse_controls(arguments: Sequence[str]) -> None:
    """Messages repeat their arguments, and the name of a file from someone else could hold a terminal's escape."""
    for argument in arguments:
        if re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]", argument):
            raise FarstarError(
                f"{argument[:80]!r}: control characters are not allowed, even in a file's name."
            )


def _message(error: Exception) -> str:
    if isinstance(error, FarstarError):
        return str(error)
    from pydantic import ValidationError

    from farstar.rules.limits import first_problem

    if isinstance(error, ValidationError):
        return first_problem(error)
    raise error
