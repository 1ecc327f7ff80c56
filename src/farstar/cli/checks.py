"""`farstar check` and `farstar contest`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from farstar.cli.common import AMBER, Faces, JsonFlag, Seed, console, print_json
from farstar.cli.common.characters import open_character
from farstar.cli.common.listings import listing
from farstar.cli.common.options import CharacterFile, Options, Packs
from farstar.dice import roller_for
from farstar.rules.checks import Result, winner
from farstar.rules.sheet.reading import check_for, open_checks
from farstar.rules.sheet.reports import result_report

app = typer.Typer()
Modifier = Annotated[int, typer.Option(help="A bonus, or with a minus sign a penalty.")]
Skill = Annotated[
    str | None, typer.Option(help="A skill that the referee lets add 10 a level to an ability.")
]


@app.command()
def check(
    file: CharacterFile,
    what: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WHAT]", help="An ability, skill, save or weapon. Leave it out for a list."),
    ] = None,
    modifier: Modifier = 0,
    against: Annotated[
        int | None, typer.Option(help="The level of the robot, lock or so on; or the AC.")
    ] = None,
    when: Annotated[
        list[str] | None, typer.Option(metavar="SITUATION", help="A situation, such as hospital or long.")
    ] = None,
    skill: Skill = None,
    option: Options = None,
    pack: Packs = None,
    seed: Seed = None,
    faces: Faces = None,
    as_json: JsonFlag = False,
) -> None:
    """Roll a check for a character."""
    if not what:
        _list(file, pack, as_json)
        return
    system, character = open_character(file, pack)
    character.options += system.option_ids(option or ())
    ready = check_for(
        system, character, " ".join(what), modifier, against=against, when=when or (), skill=skill
    )
    with roller_for(seed, faces) as roller:
        result = ready.roll(roller)
    if as_json:
        print_json(result_report(result))
    else:
        _say(character.name, result)


@app.command()
def contest(
    file: CharacterFile,
    what: str,
    other_file: Annotated[Path, typer.Argument(help="The other character's file.")],
    other_what: Annotated[str | None, typer.Argument(help="The other's check, if it differs.")] = None,
    modifier: Modifier = 0,
    other_modifier: Modifier = 0,
    skill: Skill = None,
    other_skill: Skill = None,
    seed: Seed = None,
    faces: Faces = None,
    as_json: JsonFlag = False,
) -> None:
    """Roll two characters against each other. Whoever succeeds by more wins."""
    (system, one), (other_system, other) = open_character(file), open_character(other_file)
    checks = (
        check_for(system, one, what, modifier, skill=skill),
        check_for(other_system, other, other_what or what, other_modifier, skill=other_skill),
    )
    with roller_for(seed, faces) as roller:
        first, second = (ready.roll(roller) for ready in checks)
    won = winner(first, second)
    if as_json:
        print_json({"winner": won, "first": result_report(first), "second": result_report(second)})
        return
    _say(one.name, first)
    _say(other.name, second)
    verdicts = {"first": f"{one.name} wins.", "second": f"{other.name} wins.", "tie": "A tie."}
    console().print(verdicts.get(won, "Both fail, so nobody wins."), style=f"bold {AMBER}")


def _say(name: str, result: Result) -> None:
    rolled = result.check
    verdict = (result.verdict, "bold green" if result.success else "bold red")
    told = Text.assemble(
        f"{name}, {rolled.name}: rolled ", (str(result.roll), f"bold {AMBER}"), ", ", verdict
    )
    console().print(told, soft_wrap=True)
    console().print(f"  Needed {rolled.needs} ({rolled.chance:.0%}). {rolled.target.working}", style="dim")
    if rolled.target.note:
        console().print(f"  {rolled.target.note}", style="dim")


def _list(file: Path, pack: list[Path] | None, as_json: bool) -> None:
    system, character = open_character(file, pack)
    system.verify(character)
    checks = [one.modified() for one in open_checks(system, character)]
    if as_json:
        print_json(
            {
                "checks": [
                    {"id": c.id, "name": c.name, "target": c.target.number, "chance": c.chance}
                    for c in checks
                ]
            }
        )
        return
    if state := system.cannot_roll(character):
        console().print(f"{character.name} is {state}, and cannot roll.")
        return
    table = listing("Check", "Needs", "Chance", "Takes")
    for one in checks:
        takes = [f"--against {one.against.name}"] if one.against else []
        takes += [f"--when {'|'.join(s.id for s in one.situations)}"] if one.situations else []
        table.add_row(Text(one.name), one.needs, f"{one.chance:.0%}", Text(", ".join(takes), "dim"))
    console().print(table)
