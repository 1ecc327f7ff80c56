"""`farstar opponent`: NPCs, robots and creatures."""

from pathlib import Path
from random import Random
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from farstar.cli.common import AMBER, CYAN, JsonFlag, Seed, console, print_json
from farstar.cli.common.characters import system_under_packs
from farstar.cli.common.listings import legend, listing
from farstar.cli.common.options import SYSTEMS, Force, OptionalOutput, Packs, named_values
from farstar.combat import CombatRules, Opponent, combat_rules
from farstar.combat.opponents.editing import Changes, edited
from farstar.combat.opponents.stat_blocks import COLUMNS
from farstar.errors import FarstarError
from farstar.formats.native.files import file_name
from farstar.formats.native.opponents import OPPONENT
from farstar.rules.creation.presets import amounts
from farstar.rules.names import either, find
from farstar.rules.records import SIGNS

app = typer.Typer()
opponent = typer.Typer(help="Make, read and change NPCs, robots and creatures.", no_args_is_help=True)
app.add_typer(opponent, name="opponent")

USUAL_STRENGTH = 2
CHANGES = "Changes"
File = Annotated[Path, typer.Argument(metavar="FILE", help="An opponent file.")]
System = Annotated[str, typer.Option(help=SYSTEMS)]


def _change(flag: str, metavar: str, about: str) -> object:
    return typer.Option(flag, metavar=metavar, help=about, rich_help_panel=CHANGES)


Name = Annotated[str | None, _change("--name", "TEXT", "Its name.")]
About = Annotated[str | None, _change("--about", "TEXT", "Its description.")]
Number = Annotated[str | None, _change("--number", "DICE", "How many are usually met.")]
Stats = Annotated[list[str] | None, _change("--set", "STAT=VALUE", "A number, or such as size=large.")]
Skills = Annotated[list[str] | None, _change("--skill", "NAME=LEVEL", "A skill. 0 removes it.")]
Gear = Annotated[list[str] | None, _change("--gear", "ITEM=COUNT", "An item. 0 removes it.")]
Attacks = Annotated[
    list[str] | None, _change("--attack", "NAME=DICE", "Such as Bite=2d10 or Bite.reach=5. Bite= removes it.")
]
Notes = Annotated[list[str] | None, _change("--note", "TEXT", "A special rule. An empty one clears them.")]


@opponent.command("list")
def list_(system: System, pack: Packs = None, as_json: JsonFlag = False) -> None:
    """List the ready-made opponents, and what new ones can be made from."""
    rules = combat_rules(system_under_packs(system, pack))
    bestiary = rules.bestiary
    known = bestiary.known()
    choices = {
        "roles": bestiary.roles,
        "races": bestiary.races,
        "sizes": bestiary.sizes,
        "diets": bestiary.diets,
    }
    if as_json:
        print_json(
            {
                "opponents": [foe.model_dump(include={"id", "name", "kind", "about"}) for foe in known],
                "robots": {kind.id: kind.levels for kind in bestiary.robot_kinds},
                **{key: [one.id for one in named] for key, named in choices.items()},
            }
        )
        return
    robots = {foe.id for foe in bestiary.every_robot()}
    table, shown = listing(rules.system.name, ""), [foe for foe in known if foe.id not in robots]
    for foe in shown:
        table.add_row(Text(foe.name + SIGNS[foe.provenance], "bold"), Text(foe.about.partition(" ◊")[0]))
    made = Table.grid(padding=(0, 2))
    levels = (f"{k.id} ({'-'.join(map(str, dict.fromkeys(k.levels)))})" for k in bestiary.robot_kinds)
    made.add_row(Text("--robot (--level)", CYAN), Text(", ".join(levels)))
    for key, named in choices.items():
        if named:
            made.add_row(Text(f"--{key[:-1]}", CYAN), Text(", ".join(one.id for one in named)))
    console().print(table, "", "Or make one with `farstar opponent new` and:", made, sep="\n")
    console().print(legend(foe.provenance for foe in shown))


@opponent.command()
def new(
    system: System,
    known: Annotated[list[str] | None, typer.Argument(metavar="[NAME]", help="A ready-made one.")] = None,
    role: Annotated[str | None, typer.Option(help="Make an NPC, such as a guard or medic.")] = None,
    strength: Annotated[int | None, typer.Option(help="Of an NPC or creature, from 1 to 6.")] = None,
    race: Annotated[str | None, typer.Option(help="Of an NPC.")] = None,
    robot: Annotated[str | None, typer.Option(help="Make a robot of this kind.")] = None,
    level: Annotated[int | None, typer.Option(help="Of a robot. By default, its lowest.")] = None,
    creature: Annotated[bool, typer.Option("--creature", help="Invent a creature.")] = False,
    size: Annotated[str | None, typer.Option(help="Of a creature, from tiny to giant.")] = None,
    diet: Annotated[str | None, typer.Option(help="Herbivore, carnivore or omnivore.")] = None,
    blank: Annotated[str | None, typer.Option(help="Start from a plain npc, robot or creature.")] = None,
    name: Name = None,
    about: About = None,
    number: Number = None,
    stats: Stats = None,
    skill: Skills = None,
    gear: Gear = None,
    attack: Attacks = None,
    note: Notes = None,
    output: OptionalOutput = None,
    force: Force = False,
    seed: Seed = None,
    pack: Packs = None,
    as_json: JsonFlag = False,
) -> None:
    """Save a ready-made opponent, or make an NPC, robot or creature."""
    rules, chooser = combat_rules(system_under_packs(system, pack)), Random(seed)
    bestiary = rules.bestiary
    ways = {"a name": known, "--role": role, "--robot": robot, "--creature": creature, "--blank": blank}
    if sum(map(bool, ways.values())) != 1:
        raise FarstarError(f"Give just one of {either(ways)}. See `farstar opponent list --system {system}`.")
    for flag, given, needs in (
        ("--strength", strength, ("--role", "--creature")),
        ("--race", race, ("--role",)),
        ("--level", level, ("--robot",)),
        ("--size", size, ("--creature",)),
        ("--diet", diet, ("--creature",)),
    ):
        if given is not None and not any(ways[way] for way in needs):
            raise FarstarError(f"{flag} goes with {either(needs)}. To change any number, use --set.")
    if known:
        foe = bestiary.named(" ".join(known))
    elif role:
        foe = bestiary.npc(role, USUAL_STRENGTH if strength is None else strength, chooser, race)
    elif robot:
        lowest = find(robot, bestiary.robot_kinds, "kind of robot").levels[0]
        foe = bestiary.robot(robot, lowest if level is None else level)
    elif blank:
        kind = find(blank, rules.opponent_kinds, "kind of opponent")
        foe = Opponent(id=kind.id, system=rules.system.id, name=kind.name, kind=kind.id)
    else:
        foe = bestiary.creature(chooser, size, diet, strength)
    foe = edited(rules, foe, _changes(name, about, number, stats, skill, gear, attack, note))
    path, copy = output or Path(file_name(foe.name, "json")), 1
    while not output and path.exists() and not force:
        copy += 1
        path = Path(file_name(f"{foe.name[:50]} {copy}", "json"))
    OPPONENT.save(foe, path, overwrite=force)
    _show(rules, foe, as_json, path)


@opponent.command()
def show(file: File, pack: Packs = None, as_json: JsonFlag = False) -> None:
    """Show an opponent's stat block."""
    foe = OPPONENT.load(file)
    _show(combat_rules(system_under_packs(foe.system, pack)), foe, as_json)


@opponent.command()
def edit(
    file: File,
    name: Name = None,
    about: About = None,
    number: Number = None,
    stats: Stats = None,
    skill: Skills = None,
    gear: Gear = None,
    attack: Attacks = None,
    note: Notes = None,
    pack: Packs = None,
    as_json: JsonFlag = False,
) -> None:
    """Change an opponent's name, numbers, skills, gear or attacks."""
    foe, changes = OPPONENT.load(file), _changes(name, about, number, stats, skill, gear, attack, note)
    rules = combat_rules(system_under_packs(foe.system, pack))
    if changes == Changes():
        settable = either(stat.id for stat in rules.stats if not stat.kinds or foe.kind in stat.kinds)
        raise FarstarError(f"Say what to change. For {foe.name}, --set takes {settable}.")
    foe = edited(rules, foe, changes)
    OPPONENT.save(foe, file, overwrite=True)
    _show(rules, foe, as_json, file)


def _changes(
    name: str | None,
    about: str | None,
    number: str | None,
    stats: list[str] | None,
    skills: list[str] | None,
    gear: list[str] | None,
    attacks: list[str] | None,
    notes: list[str] | None,
) -> Changes:
    return Changes(
        name=name,
        about=about,
        number=number,
        stats=named_values(stats),
        skills=amounts(skills or []),
        gear=amounts(gear or []),
        attacks=named_values(attacks),
        notes=tuple(notes or ()),
    )


def _show(rules: CombatRules, foe: Opponent, as_json: bool, saved: Path | None = None) -> None:
    block, out = rules.bestiary.stat_block(foe), console()
    if as_json:
        where = {"file": str(saved)} if saved else {}
        print_json({**where, "system": foe.system, **block.model_dump(), "opponent": foe.model_dump()})
        return
    sign = SIGNS[block.provenance]
    out.print(
        Text.assemble((block.name, f"bold {AMBER}"), (f"{sign}  {block.kind} in {rules.system.name}", "dim"))
    )
    if block.about:
        out.print(block.about)
    lines = Table.grid(padding=(0, 2))
    for line in block.lines:
        lines.add_row(Text(line.label, "bold"), Text(line.text + SIGNS[line.mark]))
    for place, trait in enumerate(block.traits):
        lines.add_row(Text("Special" if place == 0 else "", "bold"), Text(trait))
    attacks = listing(*COLUMNS)
    for attack in block.attacks:
        attacks.add_row(*map(Text, attack.cells))
    out.print("", lines, "", attacks, sep="\n")
    if signs := legend([block.provenance, *(line.mark for line in block.lines)]):
        out.print(signs)
    if saved:
        out.print(f"Saved {saved}.", soft_wrap=True)
