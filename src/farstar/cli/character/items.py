"""Commands that get an item, from the list or of the character's own, and edit an own one."""

from typing import Annotated, Any

import typer
from rich.text import Text

from farstar.cli.character.change import Count, ItemName, Price
from farstar.cli.common import JsonFlag, console, print_json
from farstar.cli.common.characters import change_character, open_character
from farstar.cli.common.listings import listing
from farstar.cli.common.options import CharacterFile, named_values
from farstar.rules.character import actions
from farstar.rules.gear.inventory import own_item
from farstar.rules.gear.own_items import kind_and_base

app = typer.Typer()
PANEL = "An item that no list has"
Own = Annotated[bool, typer.Option("--own", help="It is on no list.", rich_help_panel=PANEL)]
Like = Annotated[
    str | None,
    typer.Option(metavar="ITEM", help="The listed item that it works like.", rich_help_panel=PANEL),
]
Kind = Annotated[
    str | None, typer.Option(help="Or its kind, such as melee, ranged or suit.", rich_help_panel=PANEL)
]
Weight = Annotated[float | None, typer.Option(help="Its weight.", rich_help_panel=PANEL)]
Damage = Annotated[str | None, typer.Option(metavar="DICE", help="Its damage.", rich_help_panel=PANEL)]
Ranged = Annotated[bool, typer.Option("--ranged", help="It is used at range.", rich_help_panel=PANEL)]
About = Annotated[str | None, typer.Option(help="Its description.", rich_help_panel=PANEL)]
Figures = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="FIGURE=VALUE",
        help="Such as skill=beam or ranges=5/20/50/100/200. `edit` lists them.",
        rich_help_panel=PANEL,
    ),
]


@app.command(rich_help_panel="Gear")
def buy(
    file: CharacterFile,
    item: ItemName,
    count: Count = 1,
    price: Price = None,
    own: Own = False,
    like: Like = None,
    kind: Kind = None,
    weight: Weight = None,
    damage: Damage = None,
    ranged: Ranged = False,
    about: About = None,
    figures: Figures = None,
    as_json: JsonFlag = False,
) -> None:
    """Buy an item. `farstar rules items` lists them, and any other needs a --price."""
    name = " ".join(item)
    given = _given(like=like, kind=kind, weight=weight, damage=damage, about=about)
    made = _described(name, own, ranged, given, figures)
    change_character(file, actions.Buy(item=name, count=count, price=price, own=made), as_json=as_json)


@app.command(rich_help_panel="Gear")
def gain(
    file: CharacterFile,
    item: ItemName,
    count: Count = 1,
    own: Own = False,
    like: Like = None,
    kind: Kind = None,
    weight: Weight = None,
    damage: Damage = None,
    ranged: Ranged = False,
    about: About = None,
    figures: Figures = None,
    as_json: JsonFlag = False,
) -> None:
    """Take an item without paying, from the list or of your own."""
    name = " ".join(item)
    given = _given(like=like, kind=kind, weight=weight, damage=damage, about=about)
    made = _described(name, own, ranged, given, figures)
    change_character(file, actions.Gain(item=name, count=count, own=made), as_json=as_json)


@app.command(rich_help_panel="Gear")
def edit(
    file: CharacterFile,
    item: ItemName,
    name: Annotated[str | None, typer.Option(help="Its new name.", rich_help_panel=PANEL)] = None,
    like: Like = None,
    kind: Kind = None,
    weight: Weight = None,
    damage: Damage = None,
    about: About = None,
    figures: Figures = None,
    as_json: JsonFlag = False,
) -> None:
    """Change an item of your own. With no options, list its figures."""
    system, character = open_character(file)
    record = own_item(system, character, " ".join(item))
    own, kinds = character.own_items[record.id], system.item_kinds(system.gear_of(character))
    changes = _given(name=name, like=like, kind=kind, weight=weight, damage=damage, about=about)
    if not changes and not figures:
        known, _ = kind_and_base(own, kinds, system.items)
        lines = [(one.id, one.name, system.figure_text(one, record)) for one in known.figures]
        _list(f"{record.name}: {known.name.lower()}", lines, as_json)
        return
    fields = dict(own) | changes
    if kind and not like:
        fields["like"] = None
    if like and weight is None and not own.weight:
        fields["weight"] = None
    # Empty text returns a figure to the usual.
    texts = (own.figures or {}) | named_values(figures)
    if damage is not None:
        texts.pop("damage", None)
    fields["figures"] = {figure: text for figure, text in texts.items() if text} or None
    change_character(
        file, actions.Edit(item=record.id, own=actions.OwnItem.model_validate(fields)), as_json=as_json
    )


def _given(**options: object) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _described(
    name: str, own: bool, ranged: bool, given: dict[str, Any], figures: list[str] | None
) -> actions.OwnItem | None:
    if not (own or figures or any(given.values())):
        return None
    fields = {"name": name, "ranged": ranged, "figures": named_values(figures) or None}
    return actions.OwnItem.model_validate(fields | given)


def _list(title: str, lines: list[tuple[str, str, str]], as_json: bool) -> None:
    if as_json:
        print_json({"figures": {key: text for key, _, text in lines}})
        return
    table = listing("--set", "Figure", "Now")
    for key, name, text in lines:
        table.add_row(Text(key), Text(name), Text(text or "–"))
    console().print(title, style="bold")
    console().print(table)
