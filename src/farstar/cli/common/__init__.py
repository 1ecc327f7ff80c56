"""What several commands share.

This module holds only the options and output that `farstar roll` needs, since it pays for whatever is imported here.
"""

import json
from typing import Annotated

import typer
from rich.console import Console

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
Seed = Annotated[int | None, typer.Option(help="Roll the same dice every time.")]
Faces = Annotated[
    str | None,
    typer.Option(
        "--dice", metavar="4,2,6", help="Faces of real dice, in order. A d100 is one number; 00 is 100."
    ),
]

AMBER = "#d98e04"
CYAN = "#1aa3b8"


def console(stderr: bool = False) -> Console:
    """A console that never reads `[heavy]` or `:smile:` in a player's text as markup."""
    return Console(markup=False, emoji=False, highlight=False, stderr=stderr)


def print_json(report: object) -> None:
    print(json.dumps(report, indent=2))
