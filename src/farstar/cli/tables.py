"""`farstar table`: roll a random table, and carry it to and from other tools."""

from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from farstar.adventure.tables import Draw, RandomTable, draw
from farstar.cli.common import AMBER, Faces, JsonFlag, Seed, console, print_json
from farstar.cli.common.exchange import check_yaml, print_remarks, report_exchange
from farstar.cli.common.options import Force, Output
from farstar.dice import roller_for
from farstar.dice.ranges import span_text
from farstar.formats.exchange.common import Converted
from farstar.formats.exchange.tables import load_tables, write_table
from farstar.formats.native.files import write_bytes
from farstar.formats.native.tables import TABLES

app = typer.Typer()
tables = typer.Typer(help="Roll, show, import and export random tables.", no_args_is_help=True)
app.add_typer(tables, name="table")

Source = Annotated[Path, typer.Argument(help="Farstar YAML, CSV, TSV, text, Markdown or a Foundry table.")]
Which = Annotated[str | None, typer.Option("--table", help="Which table of the file, if not the first.")]


@tables.command()
def roll(
    file: Source,
    times: Annotated[int, typer.Option(min=1, max=10_000, help="How many draws.")] = 1,
    which: Which = None,
    once: Annotated[bool, typer.Option("--once", help="Let no row come up twice.")] = False,
    seed: Seed = None,
    faces: Faces = None,
    as_json: JsonFlag = False,
) -> None:
    """Roll on a table."""
    read = load_tables(file)
    table = read.content.named(which)
    table = table.model_copy(update={"once": True}) if once else table
    draws: list[Draw] = []
    with roller_for(seed, faces) as roller:
        while len(draws) < times and not (draws and draws[-1].exhausted):
            draws.append(draw(table, roller, draws[-1].used if draws else (), read.content.tables))
    if as_json:
        results = [{"roll": one.roll, "text": one.text} for one in draws]
        rolled = {"table": table.name, "dice": table.formula, "results": results}
        print_json(rolled | {"exhausted": draws[-1].exhausted} | _remarks(read))
        return
    out = console()
    out.print(f"{table.name} ({table.formula})", style="dim")
    for one in draws:
        if one.exhausted:
            out.print("The table is exhausted: every row has been used.", style="dim")
        else:
            out.print(Text.assemble((f"{one.roll:>4}  ", f"bold {AMBER}"), one.text), soft_wrap=True)
    if (others := [one.name for one in read.content.tables[1:]]) and not which:
        out.print(f"Other tables, for --table: {', '.join(others)}.", style="dim", soft_wrap=True)
    print_remarks(read.left_out, read.assumed)


@tables.command()
def show(file: Source, which: Which = None, as_json: JsonFlag = False) -> None:
    """Show what was understood: each table's dice and rows, and any lines left out."""
    read = load_tables(file)
    shown = [read.content.named(which)] if which else read.content.tables
    if as_json:
        print_json({"tables": [_understood(table) for table in shown]} | _remarks(read))
        return
    out = console()
    for place, table in enumerate(shown):
        if place:
            out.print()
        out.print(Text.assemble((table.name, "bold"), f" ({table.formula})"), soft_wrap=True)
        if table.about:
            out.print(table.about, style="dim", soft_wrap=True)
        labels = [span_text(low, high) for low, high in table.spans]
        width = max(4, *map(len, labels))
        for label, row in zip(labels, table.rows, strict=True):
            once = ("  once only" if table.once or row.once else "", "dim")
            out.print(Text.assemble((f"{label:>{width}}  ", f"bold {AMBER}"), row.text, once), soft_wrap=True)
    print_remarks(read.left_out, read.assumed)


def _understood(table: RandomTable) -> dict[str, object]:
    rows = [
        {"low": low, "high": high, "text": row.text, "once": table.once or row.once}
        for row, (low, high) in zip(table.rows, table.spans, strict=True)
    ]
    return {"name": table.name, "about": table.about, "dice": table.formula, "rows": rows}


@tables.command("import")
def import_(file: Source, output: Output, force: Force = False, as_json: JsonFlag = False) -> None:
    """Turn a table into Farstar's YAML."""
    check_yaml(output)
    read = load_tables(file)
    TABLES.save(read.content, output, force)
    report_exchange(output, read.left_out, as_json, read.assumed)


@tables.command()
def export(
    file: Source, output: Output, which: Which = None, force: Force = False, as_json: JsonFlag = False
) -> None:
    """Write a table for Foundry (.json) or a spreadsheet (.csv, .tsv)."""
    read = load_tables(file)
    made = write_table(read.content.named(which), output.suffix.lower().lstrip("."), read.content.tables)
    write_bytes(output, made.content, force)
    others = [f"The file's other tables ({n})." for n in [len(read.content.tables) - 1] if n and not which]
    report_exchange(output, [*read.left_out, *made.left_out, *others], as_json, read.assumed)


def _remarks(read: Converted[object]) -> dict[str, object]:
    return {"left_out": list(read.left_out), "assumed": list(read.assumed)}
