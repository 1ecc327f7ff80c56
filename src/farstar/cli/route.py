"""`farstar route`: the way between two worlds, and what it costs."""

from typing import Annotated

import typer
from rich.text import Text

from farstar.cli.common import AMBER, JsonFlag, console, print_json
from farstar.cli.common.characters import read_pack_files, system_under_packs
from farstar.cli.common.listings import legend, listing
from farstar.cli.common.options import Packs
from farstar.errors import RuleError
from farstar.rules.names import quantity
from farstar.rules.records import SIGNS
from farstar.rules.stars.passages import WITHIN_A_SYSTEM, Passage, passage, passage_report
from farstar.rules.system import RuleSystem
from farstar.systems import all_systems

app = typer.Typer()


@app.command()
def route(
    start: Annotated[str, typer.Argument(metavar="FROM", help="A world or a star system.")],
    end: Annotated[str, typer.Argument(metavar="TO", help="Another. Put a name with spaces in quotes.")],
    system: Annotated[
        str | None, typer.Option(help="The rule system. By default, the first that takes the packs.")
    ] = None,
    pack: Packs = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the shortest passage between two worlds, with its days and fares."""
    if not system:
        packs = read_pack_files(pack)
        system = next(one.id for one in all_systems() if all(map(one.takes, packs)))
    rules = system_under_packs(system, pack)
    atlas = rules.atlas()
    if not atlas.stars:
        raise RuleError(f"The star map of {rules.name} is empty. Add worlds and routes to it with --pack.")
    found = passage(atlas, atlas.place(start), atlas.place(end))
    if as_json:
        print_json({"system": rules.id, **passage_report(found).model_dump()})
    else:
        _show(rules, found)


def _show(rules: RuleSystem, found: Passage) -> None:
    out, names = console(), map(rules.atlas().full_name, (found.start, found.end))
    out.print(Text(" to ".join(names), f"bold {AMBER}"))
    out.print(
        f"{quantity(found.light_years, 'light-years')}{SIGNS[found.mark]}, {quantity(found.days, 'days')}"
    )
    if not found.legs:
        out.print(WITHIN_A_SYSTEM)
        return
    legs = listing("From", "To", "Light-years")
    for leg in found.legs:
        legs.add_row(Text(leg.start), Text(leg.end), Text(f"{leg.light_years}{SIGNS[leg.mark]}"))
    out.print("", legs)
    if found.fares:
        fares = listing("Ticket", "Fare each", "")
        for fare in found.fares:
            price = Text(f"{fare.price} {rules.money}{SIGNS[fare.mark]}", AMBER)
            fares.add_row(Text(fare.name, "bold"), price, Text(fare.about))
        out.print("", fares)
    out.print(legend([*(leg.mark for leg in found.legs), *(fare.mark for fare in found.fares)]))
