"""`farstar adventure generate`, `reroll` and `lock`."""

from pathlib import Path
from typing import Annotated

import typer

from farstar.adventure import generator
from farstar.adventure.model import THEMES, Adventure
from farstar.adventure.played import Played, played
from farstar.campaign.story import remembering
from farstar.cli.common import AMBER, JsonFlag, Seed, console, print_json
from farstar.cli.common.characters import open_character
from farstar.cli.common.listings import listing
from farstar.cli.common.options import Force
from farstar.errors import FarstarError
from farstar.formats.native.adventures import ADVENTURE
from farstar.formats.native.campaigns import open_campaign
from farstar.formats.native.files import check_free, file_name, read_bytes
from farstar.rules.names import unit_for
from farstar.systems import get_system

app = typer.Typer()
File = Annotated[Path, typer.Argument(metavar="FILE", help="An adventure file.")]


@app.command()
def generate(
    system: Annotated[
        str | None,
        typer.Option(help="frontier, frontier-bx or d30. By default, the party's or the last story's."),
    ] = None,
    theme: Annotated[
        list[str] | None, typer.Option(help=f"{', '.join(THEMES)}. Repeat to mix; the first leads.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file to write. By default, the title.")
    ] = None,
    party: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A character to fit it to. Repeat for each.")
    ] = None,
    more: Annotated[list[Path] | None, typer.Argument(hidden=True, metavar="FILE")] = None,
    party_size: Annotated[int, typer.Option(help="How many will play, if there is no --party.")] = 4,
    strength: Annotated[
        int, typer.Option(help="Of the opponents: 1 suits new characters, and 6 is the most.")
    ] = 1,
    length: Annotated[str, typer.Option(help="short, medium or long.")] = "medium",
    sequel_to: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="An adventure to follow on from, or a campaign's last as it was played."
        ),
    ] = None,
    loose_end: Annotated[int | None, typer.Option(help="Which of its loose ends to take up, from 1.")] = None,
    avoid: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE",
            help="An adventure or a campaign whose plots and scenes are not to come again. Repeat for more.",
        ),
    ] = None,
    seed: Seed = None,
    force: Force = False,
    as_json: JsonFlag = False,
) -> None:
    """Make up a whole adventure."""
    if output:
        check_free(output, force)
    # `--party *.json` or `--avoid *.yaml` arrives as one option and some arguments.
    if more and bool(party) == bool(avoid):
        raise FarstarError(f"Put -o before {more[0]} to write to it, or --party or --avoid to read it.")
    characters = [open_character(file)[1] for file in [*party, *(more or ())]] if party else []
    avoided = [_played(file) for file in [*avoid, *(more or ())]] if avoid else []
    game, earlier = _played(sequel_to) if sequel_to else ("", [])
    if sequel_to and not earlier:
        raise FarstarError(f"{sequel_to} has played no adventure yet.")
    system = system or (characters[0].system if characters else game or (avoided[-1][0] if avoided else ""))
    if not system:
        raise FarstarError("Say which system with --system: frontier, frontier-bx or d30.")
    adventure = generator.generate(
        get_system(system),
        theme or (),
        seed=seed,
        party_size=party_size,
        strength=strength,
        length=length,
        party=characters,
        sequel_to=earlier[-1] if earlier else None,
        loose_end=None if loose_end is None else loose_end - 1,
        avoid=[*(one for _, several in avoided for one in several), *earlier],
    )
    output = output or Path(file_name(adventure.title, "yaml"))
    ADVENTURE.save(adventure, output, overwrite=force)
    if as_json:
        print_json(_report(adventure, output) | {"repeats": bool(generator.repeats(adventure))})
        return
    console().print(adventure.title, style=f"bold {AMBER}")
    console().print(f"\n{adventure.briefing}\n")
    counts = {name: len(getattr(adventure, name)) for name in ("settings", "events", "countdowns", "maps")}
    sizes = ", ".join(f"{count} {unit_for(count, name)}" for name, count in counts.items())
    console().print(f"Wrote {output}: {sizes}, seed {_report(adventure, output)['seed']}.", soft_wrap=True)
    if again := generator.repeats(adventure):
        console().print(again)


def _played(file: Path) -> tuple[str, list[Played]]:
    """The game of an adventure's file or a campaign's, and the adventures in it."""
    start = read_bytes(file, 200)
    if not start.startswith(b"PK") and b"farstar-campaign" not in start:
        adventure = ADVENTURE.load(file)
        return adventure.system, [played(adventure)]
    with file.open("rb") as stream:
        campaign = open_campaign(stream, str(file)).played(lambda event, after, share: after)
    return campaign.settings.system, remembering.history(campaign)


@app.command()
def reroll(
    file: File,
    part: Annotated[
        str | None, typer.Argument(help="A part's id or name. Without one, all that is not locked.")
    ] = None,
    seed: Seed = None,
    as_json: JsonFlag = False,
) -> None:
    """Make up one part of a generated adventure again, or all that is not locked."""
    before = ADVENTURE.load(file)
    after = generator.reroll(get_system(before.system), before, part, seed)
    ADVENTURE.save(after, file, overwrite=True)
    changed = generator.changes(before, after)
    if as_json:
        print_json({**_report(after, file), "changed": changed})
    elif part is None:
        console().print(f"Rerolled {file}. It is now “{after.title}”.", soft_wrap=True)
    else:
        console().print(f"Rerolled {part}. Changed: {', '.join(changed)}.")


@app.command()
def lock(
    file: File,
    parts: Annotated[
        list[str] | None, typer.Argument(help="Ids or names. Without any, list them all.")
    ] = None,
    unlock: Annotated[bool, typer.Option("--unlock", help="Unlock them instead.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Keep parts of an adventure from being rerolled."""
    adventure = ADVENTURE.load(file)
    if parts:
        adventure = generator.lock(adventure, parts, not unlock)
        ADVENTURE.save(adventure, file, overwrite=True)
    if as_json:
        print_json({"locked": adventure.locked, "parts": generator.rerollable(adventure)})
    elif parts:
        console().print(f"Locked: {', '.join(adventure.locked) or 'nothing'}.")
    else:
        table = listing("Id", "Name", "")
        for key, name in generator.rerollable(adventure).items():
            table.add_row(key, name, "locked" if key in adventure.locked else "")
        console().print(table)


def _report(adventure: Adventure, file: Path) -> dict[str, object]:
    return {
        "file": str(file),
        "title": adventure.title,
        "system": adventure.system,
        "themes": adventure.themes,
        "seed": adventure.origin and adventure.origin.seed,
        "briefing": adventure.briefing,
        "settings": [setting.name for setting in adventure.settings],
    }
