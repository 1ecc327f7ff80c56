"""The three ways to a new character: the wizard, a quick one, and one from paper."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from farstar.cli.character.sheets import draw_sheet
from farstar.cli.character.show import write_sheets
from farstar.cli.common import Faces, JsonFlag, Seed, console, print_json
from farstar.cli.common.characters import system_under_packs
from farstar.cli.common.options import SYSTEMS, Force, OptionalOutput, Options, Packs, named_values
from farstar.dice import roller_for
from farstar.errors import FarstarError
from farstar.formats.native.characters import CHARACTER
from farstar.formats.native.files import check_free, file_name
from farstar.rules.character.actions import Enter
from farstar.rules.character.model import Character
from farstar.rules.creation.drafts import entered_character, quick_character
from farstar.rules.creation.presets import amounts
from farstar.rules.gear.lists import read_gear
from farstar.rules.sheet.reading import sheet_of
from farstar.rules.sheet.reports import sheet_report
from farstar.systems import get_system

app = typer.Typer()
Race = Annotated[str | None, typer.Option(help="The race, or in the B/X conversion the class.")]


@app.command(rich_help_panel="Make")
def new(
    system: Annotated[str | None, typer.Option(help=SYSTEMS)] = None,
    race: Race = None,
    name: Annotated[str | None, typer.Option(help="The character's name.")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Ask nothing, and choose sensibly.")] = False,
    choose: Annotated[
        list[str] | None,
        typer.Option(metavar="STEP=ANSWER", help="Answer a step, as in skills=medical,gyrojet."),
    ] = None,
    option: Options = None,
    pack: Packs = None,
    output: OptionalOutput = None,
    pdf: Annotated[
        bool, typer.Option("--pdf", help="Also write the sheet as a PDF beside the file.")
    ] = False,
    force: Force = False,
    seed: Seed = None,
    faces: Faces = None,
    as_json: JsonFlag = False,
) -> None:
    """Make a character, step by step or with --quick."""
    if output:
        check_free(output, force)
    given = {step.lower(): answer for step, answer in named_values(choose).items()}
    given |= {key: text for key, text in (("race", race), ("name", name)) if text is not None}
    if quick:
        if not system:
            raise FarstarError(f"Say which system with --system: {SYSTEMS}")
        with roller_for(seed, faces) as roller:
            character = quick_character(
                system_under_packs(system, pack), roller, seed=seed, options=option or (), given=given
            )
        _keep(character, output, force, as_json, pdf)
        return
    if not sys.stdin.isatty():
        raise FarstarError(
            "The wizard needs a terminal to ask in. Add --quick to have the choices made for you."
        )
    from farstar.cli.character.wizard import run_wizard

    draft = output.with_name(f"{output.name}.draft") if output else Path("unfinished-character.draft")
    character = run_wizard(draft, system, option or [], given, seed, faces, pack)
    _keep(character, output, force, as_json, pdf)
    draft.unlink(missing_ok=True)


@app.command(rich_help_panel="Make")
def enter(
    system: Annotated[str, typer.Option(help=SYSTEMS)],
    name: Annotated[str, typer.Option(help="The character's name.")],
    race: Race = None,
    values: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="NAME=VALUE",
            help="A final score, or such as credits=120, wounds=8 or psa=military.",
        ),
    ] = None,
    skill: Annotated[list[str] | None, typer.Option(metavar="NAME=LEVEL", help="A skill.")] = None,
    gear: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ITEM", help='Such as rope=2 or "3 powerclips". What no list has is kept as unlisted.'
        ),
    ] = None,
    more: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME=VALUE]...", help="More to --set.")
    ] = None,
    option: Options = None,
    pack: Packs = None,
    output: OptionalOutput = None,
    force: Force = False,
    as_json: JsonFlag = False,
) -> None:
    """Copy in a character from paper. What you leave out takes typical values."""
    written = named_values([*(values or ()), *(more or ()), *([f"race={race}"] if race is not None else [])])
    rules = system_under_packs(system, pack)
    things = read_gear(rules, gear or ())
    entry = things.onto(Enter(name=name, values=written, skills=amounts(skill or [])))
    _keep(
        entered_character(rules, entry, option or ()),
        output,
        force,
        as_json,
        unlisted=things.remarks,
        readings=things.readings,
    )


def _keep(
    character: Character,
    output: Path | None,
    force: bool,
    as_json: bool,
    pdf: bool = False,
    unlisted: Sequence[str] = (),
    readings: Sequence[str] = (),
) -> None:
    sheet = sheet_of(get_system(character.system), character)
    path, copy = output or Path(file_name(character.name, "json")), 1
    while not output and path.exists() and not force:
        copy += 1
        path = Path(file_name(f"{character.name[:50]} {copy}", "json"))
    CHARACTER.save(character, path, overwrite=force)
    printed = write_sheets([character], path.with_suffix(".pdf"), "a4") if pdf else None
    if as_json:
        print_json({"file": str(path), "unlisted": list(unlisted), **sheet_report(character, sheet)})
        return
    console().print(draw_sheet(sheet, console().width))
    for reading in readings:
        console().print(reading, style="yellow", soft_wrap=True)
    for remark in unlisted:
        console().print(f"Taken as unlisted: {remark}", style="yellow", soft_wrap=True)
    if unlisted:
        console().print("To give one its figures: farstar character edit", style="dim")
    hint = f"The sheet to print is {printed}" if printed else f'To print: farstar character export "{path}"'
    console().print(f"Saved {path}. {hint}", soft_wrap=True)
