"""Writing a file, and saying so."""

from pathlib import Path

from farstar.cli.common import console, print_json
from farstar.formats.native.files import write_bytes
from farstar.formats.printing.typesetting import Printed


def write_pdf(printed: Printed, path: Path) -> Path:
    write_bytes(path, printed.data, overwrite=True)
    for warning in printed.warnings:
        console(stderr=True).print(f"Warning: {warning}", soft_wrap=True)
    return path


def say_written(path: Path, as_json: bool) -> None:
    if as_json:
        print_json({"file": str(path)})
    else:
        console().print(f"Wrote {path}", soft_wrap=True)
