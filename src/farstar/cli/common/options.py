"""Arguments and options that several commands take."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from farstar.errors import FarstarError

SYSTEMS = "frontier, frontier-bx or d30."

CharacterFile = Annotated[Path, typer.Argument(metavar="FILE", help="A character file.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME", help="Turn on an optional rule. Repeat for more."),
]
Packs = Annotated[
    list[Path] | None, typer.Option("--pack", metavar="FILE", help="Use a house-rule pack. Repeat for more.")
]
OptionalOutput = Annotated[
    Path | None, typer.Option("--output", "-o", help="The file to write. By default, the name.")
]

Output = Annotated[Path, typer.Option("--output", "-o", help="The file to write.")]


class Paper(StrEnum):
    a4 = "a4"
    letter = "letter"


PaperSize = Annotated[Paper, typer.Option(case_sensitive=False, help="The paper size of a PDF.")]


def named_values(given: list[str] | None) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for pair in given or ():
        name, equals, text = (part.strip() for part in pair.partition("="))
        if not equals:
            raise FarstarError(f"{pair!r} should be a name, = and a value, as in STR=45.")
        if name in pairs:
            raise FarstarError(f"{name!r} is given twice.")
        pairs[name] = text
    return pairs
