"""What the commands that import and export share."""

from collections.abc import Sequence
from pathlib import Path

from farstar.cli.common import console, print_json
from farstar.errors import FileError


def check_yaml(output: Path) -> None:
    if output.suffix.lower() not in (".yaml", ".yml"):
        raise FileError(f"An import is saved as YAML. Give a name such as {output.stem}.yaml.")


def report_exchange(
    output: Path, left_out: Sequence[str], as_json: bool, assumed: Sequence[str] = ()
) -> None:
    if as_json:
        print_json({"file": str(output), "left_out": list(left_out), "assumed": list(assumed)})
        return
    console().print(f"Wrote {output}.", soft_wrap=True)
    print_remarks(left_out, assumed)


def print_remarks(left_out: Sequence[str], assumed: Sequence[str]) -> None:
    for heading, lines in (("Left out or changed:", left_out), ("Assumed:", assumed)):
        if lines:
            console().print("\n  ".join([heading, *lines]), style="dim", soft_wrap=True)
