"""`farstar build`: a robot or a computer to order, with its price."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from farstar.cli.common import AMBER, JsonFlag, console, print_json
from farstar.cli.common.characters import read_pack_files, system_under_packs
from farstar.cli.common.listings import legend, listing
from farstar.cli.common.options import Force, Packs, Paper, PaperSize, named_values
from farstar.cli.common.writing import write_pdf
from farstar.combat import CombatRules, combat_rules
from farstar.combat.machines.building import PROGRAM, Builder, Design, builder_of
from farstar.errors import RuleError
from farstar.formats.native.files import write_bytes
from farstar.formats.native.things import file_of
from farstar.formats.printing.designs import design_pdf
from farstar.rules.names import find
from farstar.rules.records import SIGNS, Named
from farstar.systems import all_systems

app = typer.Typer()
build = typer.Typer(no_args_is_help=True, help="Build a robot or a computer, and see its price.")
app.add_typer(build, name="build")

System = Annotated[
    str | None, typer.Option(help="The rule system. By default, the first that takes the packs.")
]
Called = Annotated[str, typer.Option("--name", help="What to call it.")]
Written = Annotated[
    Path | None, typer.Option("--output", "-o", help="A .json file to write, or a .pdf to print.")
]


@build.command()
def robot(
    model: Annotated[str, typer.Option(help="Such as combat, security or maintenance.")],
    level: Annotated[int, typer.Option(help="From 1 to 6.")],
    body: Annotated[str, typer.Option(help="For a model that can have any.")] = "",
    movement: Annotated[str, typer.Option(help="hover, rotor or rocket.")] = "",
    limbs: Annotated[int, typer.Option(help="Extra pairs of limbs.")] = 0,
    program: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A program to add. Repeat for more.")
    ] = None,
    mission: Annotated[str, typer.Option(help="Its one job, as an order.")] = "",
    name: Called = "",
    output: Written = None,
    force: Force = False,
    paper: PaperSize = Paper.a4,
    system: System = None,
    pack: Packs = None,
    as_json: JsonFlag = False,
) -> None:
    """Price a robot. Its file is an opponent's."""
    rules, builder = _builder("robot", system, pack)
    asked = {"model": model, "body": body, "movement": movement}
    chosen = {key: _option(builder, key, text) for key, text in asked.items() if text}
    programs = {_program(builder, text): True for text in program or ()}
    given: dict[str, str | int | bool] = {
        "name": name,
        "level": level,
        "limbs": limbs,
        "mission": mission,
        **chosen,
        **programs,
    }
    _finish(rules, builder.design(given), output, force, paper, as_json)


@build.command()
def computer(
    program: Annotated[
        list[str], typer.Option(metavar="NAME=LEVEL", help="As in analysis=2. Repeat for more.")
    ],
    name: Called = "",
    output: Written = None,
    force: Force = False,
    paper: PaperSize = Paper.a4,
    system: System = None,
    pack: Packs = None,
    as_json: JsonFlag = False,
) -> None:
    """Price a computer from its programs."""
    rules, builder = _builder("computer", system, pack)
    asked = named_values(program)
    levels = {_program(builder, text): level for text, level in asked.items()}
    if len(levels) < len(asked):
        raise RuleError("One program is given twice.")
    if any(level.strip("0") == "" for level in levels.values()):
        raise RuleError("A program's level is from 1 to 6.")
    _finish(rules, builder.design({"name": name, **levels}), output, force, paper, as_json)


def _builder(kind: str, system: str | None, pack: list[Path] | None) -> tuple[CombatRules, Builder]:
    if not system:
        packs = read_pack_files(pack)
        system = next(one.id for one in all_systems() if all(map(one.takes, packs)))
    rules = combat_rules(system_under_packs(system, pack))
    return rules, builder_of(rules.machines.builders, kind, rules.system.name)


def _option(builder: Builder, key: str, text: str) -> str:
    options = next(one.options for one in builder.settings() if one.id == key)
    return find(text, (Named(id=one.id, name=one.name) for one in options), key).id


def _program(builder: Builder, text: str) -> str:
    programs = (one for one in builder.settings() if one.id.startswith(PROGRAM))
    return (
        PROGRAM
        + find(
            text, (Named(id=one.id.removeprefix(PROGRAM), name=one.label) for one in programs), "program"
        ).id
    )


def _finish(
    rules: CombatRules, design: Design, output: Path | None, force: bool, paper: Paper, as_json: bool
) -> None:
    made, price = design.legal(), design.price
    if output and output.suffix.lower() == ".pdf":
        write_pdf(design_pdf(rules, design, paper.value), output)
    elif output:
        write_bytes(output, file_of(made), force)
    if as_json:
        terms = [{"amount": term.amount, "label": term.label} for term in price.terms]
        written: Mapping[str, str] = {"file": str(output)} if output else {}
        figures = {"price": price.number, "terms": terms, "provenance": price.mark, **design.figures}
        print_json({"name": design.name, "system": rules.system.id, **figures, **written})
        return
    _show(design)
    if output:
        console().print(Text(f"Wrote {output}"), soft_wrap=True)


def _show(design: Design) -> None:
    out, price = console(), design.price
    out.print(Text(f"{design.name}: {price.text}{SIGNS[price.mark]}", f"bold {AMBER}"))
    terms, facts = listing("Price", "For"), listing("", "")
    terms.columns[0].justify, facts.show_header = "right", False
    for term in price.terms:
        terms.add_row(Text(f"{term.amount:,.0f}", AMBER), Text(term.label))
    for fact in design.facts:
        facts.add_row(Text(fact.label, "bold"), Text(fact.text + SIGNS[fact.mark]))
    out.print(terms, "", facts)
    out.print(legend([price.mark, *(fact.mark for fact in design.facts)]))
