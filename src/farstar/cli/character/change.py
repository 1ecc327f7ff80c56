"""Commands that change a character. Each is one entry in its history, and can be undone."""

from typing import Annotated

import typer
from rich.text import Text

from farstar.cli.common import Faces, JsonFlag, Seed, console, print_json
from farstar.cli.common.characters import change_character, open_character
from farstar.cli.common.listings import listing
from farstar.cli.common.options import CharacterFile, named_values
from farstar.errors import FarstarError
from farstar.rules.character import actions

app = typer.Typer()
ItemName = Annotated[list[str], typer.Argument(metavar="ITEM", help="Its name. It needs no quotes.")]
Count = Annotated[int, typer.Option("--count", "-n", help="How many.")]
Price = Annotated[int | None, typer.Option(help="The price of each, if the referee sets another.")]
Reason = Annotated[str, typer.Option(help="A note for the history.")]
Points = Annotated[int, typer.Argument(metavar="POINTS")]
# Lets a negative number through as an argument.
SIGNED = {"ignore_unknown_options": True}


@app.command(rich_help_panel="Gear")
def sell(
    file: CharacterFile, item: ItemName, count: Count = 1, price: Price = None, as_json: JsonFlag = False
) -> None:
    """Sell an item, for half its price."""
    change_character(file, actions.Sell(item=" ".join(item), count=count, price=price), as_json=as_json)


@app.command(rich_help_panel="Gear")
def lose(file: CharacterFile, item: ItemName, count: Count = 1, as_json: JsonFlag = False) -> None:
    """Use up, drop or give away an item."""
    change_character(file, actions.Lose(item=" ".join(item), count=count), as_json=as_json)


@app.command(rich_help_panel="Gear")
def stow(
    file: CharacterFile,
    item: ItemName,
    carry: Annotated[bool, typer.Option("--carry", help="Take it up again.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Keep an item without carrying it."""
    change_character(file, actions.Stow(item=" ".join(item), stowed=not carry), as_json=as_json)


@app.command(rich_help_panel="Gear", context_settings=SIGNED)
def pay(file: CharacterFile, credits: int, reason: Reason = "", as_json: JsonFlag = False) -> None:
    """Pay the character, or with a minus sign take money away."""
    change_character(file, actions.Pay(credits=credits, reason=reason), as_json=as_json)


@app.command(rich_help_panel="Play", context_settings=SIGNED)
def wound(file: CharacterFile, points: Points, reason: Reason = "", as_json: JsonFlag = False) -> None:
    """Take damage."""
    change_character(file, actions.Wound(points=points, reason=reason), as_json=as_json)


@app.command(rich_help_panel="Play", context_settings=SIGNED)
def heal(file: CharacterFile, points: Points, reason: Reason = "", as_json: JsonFlag = False) -> None:
    """Heal damage."""
    change_character(file, actions.Heal(points=points, reason=reason), as_json=as_json)


@app.command(rich_help_panel="Play", context_settings=SIGNED)
def spend(file: CharacterFile, pool: str, points: Points, as_json: JsonFlag = False) -> None:
    """Spend from a pool such as psi, or with a minus sign regain."""
    change_character(file, actions.Spend(pool=pool, points=points), as_json=as_json)


@app.command(rich_help_panel="Play", context_settings=SIGNED)
def effect(
    file: CharacterFile,
    name: str,
    ability: Annotated[str | None, typer.Argument(help="Leave it out to end the effect.")] = None,
    amount: Annotated[int | None, typer.Argument()] = None,
    as_json: JsonFlag = False,
) -> None:
    """Start or end a named effect on an ability."""
    if ability and amount is None:
        raise FarstarError(f"Say by how much {name!r} changes {ability!r}.")
    started = actions.Effect(ability=ability, amount=amount or 0) if ability else None
    change_character(file, actions.SetEffect(name=name, effect=started), as_json=as_json)


@app.command(rich_help_panel="Play")
def describe(file: CharacterFile, detail: str, text: str, as_json: JsonFlag = False) -> None:
    """Set the name, the notes or any other detail."""
    change_character(file, actions.Describe(detail=detail, text=text), as_json=as_json)


@app.command(rich_help_panel="Experience", context_settings=SIGNED)
def award(
    file: CharacterFile,
    amount: Annotated[int, typer.Argument(help="XP or, in D30 Basic, levels.")],
    reason: Reason = "",
    seed: Seed = None,
    faces: Faces = None,
    as_json: JsonFlag = False,
) -> None:
    """Award experience."""
    change_character(
        file, actions.Award(amount=amount, reason=reason), as_json=as_json, seed=seed, faces=faces
    )


@app.command(rich_help_panel="Experience")
def improve(
    file: CharacterFile,
    what: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WHAT]", help="An ability or skill. Leave it out to see the prices."),
    ] = None,
    by: Annotated[int, typer.Option(help="How many points or levels.")] = 1,
    seed: Seed = None,
    faces: Faces = None,
    as_json: JsonFlag = False,
) -> None:
    """Spend experience on an ability or skill."""
    if what:
        change_character(
            file, actions.Improve(what=" ".join(what), times=by), as_json=as_json, seed=seed, faces=faces
        )
        return
    system, character = open_character(file)
    system.verify(character)
    offers = system.improvements(character)
    if as_json:
        print_json({"improvements": [offer.model_dump() for offer in offers]})
        return
    table = listing("Improve", "Now", "Next", "Price", "")
    for offer in offers:
        cells = (offer.name, offer.now, offer.then, offer.price, "not now" if offer.barred else "")
        table.add_row(*map(Text, cells), style="dim" if offer.barred else "")
    console().print(table)
    if system.experience == "XP":
        console().print(f"{character.name} has {character.count('xp')} XP to spend.")
    if any(offer.barred for offer in offers):
        console().print("Name one marked “not now” to be told why.", style="dim")


@app.command(rich_help_panel="Referee", context_settings=SIGNED)
def override(
    file: CharacterFile, what: str, value: int, reason: Reason = "", as_json: JsonFlag = False
) -> None:
    """Set a score, skill, credits, XP or wounds, whatever the rules say."""
    change_character(file, actions.Override(what=what, value=value, reason=reason), as_json=as_json)


@app.command(rich_help_panel="Referee")
def correct(
    file: CharacterFile,
    values: Annotated[
        list[str], typer.Argument(metavar="NAME=VALUE...", help="Such as race=vrusk hand=left.")
    ],
    reason: Reason = "",
    as_json: JsonFlag = False,
) -> None:
    """Put right the race, career, hand or the like. Scores stay as they are."""
    change_character(file, actions.Correct(values=named_values(values), reason=reason), as_json=as_json)


@app.command(rich_help_panel="Referee")
def undo(
    file: CharacterFile,
    entry: Annotated[int | None, typer.Option(help="An earlier entry's number in the history.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Undo the last change. Repeat to go further back."""
    change_character(file, actions.Undo(entry=entry), as_json=as_json)
