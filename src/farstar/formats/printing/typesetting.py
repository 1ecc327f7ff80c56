"""Runs a typst template. What users wrote reaches it as JSON, never as source."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from farstar.errors import FileError

Paper = Literal["a4", "letter"]

_PAPERS = {"a4": "a4", "letter": "us-letter"}
_MISSING = re.compile(r'the text `?"(.+?)"`? could not be displayed')
_ESCAPE = re.compile(r"\\u\{([0-9a-f]+)\}")
_MOST_NAMED = 12


@dataclass(frozen=True)
class Printed:
    """A PDF, and anything that its reader should be told."""

    data: bytes
    warnings: tuple[str, ...] = ()


def typeset(template: str, data: object, paper: Paper, pictures: Mapping[str, bytes]) -> Printed:
    """Compiles `templates/<template>`, which finds `data` in `style.typ` and `pictures` by their names."""
    import typst

    if paper not in _PAPERS:
        raise FileError(f"Farstar prints on a4 or letter paper, not {paper!r}.")
    inputs = {"data": json.dumps(data), "paper": _PAPERS[paper]}
    # typst reads pictures only from files, and only from inside the template's folder.
    with TemporaryDirectory() as folder:
        for name, content in {**_templates(), **pictures}.items():
            Path(folder, name).write_bytes(content)

        def compiled(*standards: Literal["a-2b"]) -> bytes:
            main = str(Path(folder, template))
            pdf = typst.compile(main, font_paths=fonts(), sys_inputs=inputs, pdf_standards=list(standards))
            assert isinstance(pdf, bytes)
            return pdf

        # Only PDF/A reports a missing glyph. A plain PDF draws a box and says nothing.
        try:
            return Printed(compiled("a-2b"))
        except typst.TypstError as error:
            warnings = _missing_glyphs(error.diagnostic)
        try:
            return Printed(compiled(), warnings)
        except typst.TypstError as error:
            raise FileError(f"The PDF could not be made: {error.message}.") from error


def _missing_glyphs(diagnostic: str) -> tuple[str, ...]:
    found = (_ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) for text in _MISSING.findall(diagnostic))
    glyphs = list(dict.fromkeys(found))
    if not glyphs:
        return ()
    named = ", ".join(
        f"{glyph if glyph.isprintable() else 'the character'} (U+{ord(glyph[0]):04X})"
        for glyph in glyphs[:_MOST_NAMED]
    )
    more = f" and {len(glyphs) - _MOST_NAMED} more" if len(glyphs) > _MOST_NAMED else ""
    return (f"No font on this computer has {named}{more}. The PDF shows a box instead.",)


@cache
def _templates() -> dict[str, bytes]:
    folder = files("farstar.formats.printing").joinpath("templates")
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.name.endswith(".typ")}


@cache
def fonts() -> Any:
    """Searching the computer's fonts is slow, so it is done once."""
    import typst

    return typst.Fonts()
