"""The kinds of item that a player can describe, and the records of a character's own."""

from farstar.errors import RuleError
from farstar.rules.character.actions import OwnItem
from farstar.rules.character.model import OWN_ITEM_BYTES, Character
from farstar.rules.gear.figures import Figure
from farstar.rules.gear.own_items import Fields, ItemKind, Items, blank_record, own_records
from farstar.rules.identity_cache import IdentityKey
from farstar.rules.records import Item, Named
from farstar.rules.sized_cache import cached_by_size
from farstar.rules.system import REBUILT_BYTES
from farstar.systems.d30.book import Book, Gear

UNLISTED_YARDS = 100
ATTACKS = (Named(id="physical", name="Physical"), Named(id="energy", name="Energy"))
DAMAGE = Figure(id="damage", name="Damage", shape="dice", needed=True, common=True)
ATTACK = Figure(
    id="kind",
    name="Kind of attack",
    aliases=("attack",),
    shape="choice",
    choices=ATTACKS,
    needed=True,
    common=True,
)
YARDS = Figure(
    id="yards",
    name="Range in yards",
    aliases=("range", "ranges"),
    shape="number",
    bounds=(1, 100_000),
    needed=True,
    common=True,
)
SHOTS = Figure(id="shots", name="Shots in each", shape="number", bounds=(1, 10_000), needed=True, common=True)
HEALS = Figure(id="heals", name="Heals", shape="dice", empty="", hint="for a medical kit, such as 1d6")


def gear_of(book: Book, character: Character) -> dict[str, Gear]:
    """The list, with this character's own items."""
    return _gear(IdentityKey(book), tuple(character.own_items.items())) if character.own_items else book.items


# The book may be one that packs have rebuilt, which the key keeps alive.
@cached_by_size(32, lambda made, held, own_items: REBUILT_BYTES + OWN_ITEM_BYTES * len(own_items))
def _gear(held: IdentityKey[Book], own_items: tuple[tuple[str, OwnItem], ...]) -> dict[str, Gear]:
    records = own_records(dict(own_items), item_kinds, held.thing.items)
    return held.thing.items | {key: one for key, one in records.items() if isinstance(one, Gear)}


def item_kinds(items: Items) -> list[ItemKind]:
    def kind(key: str, name: str, figures: tuple[Figure, ...], **usual: object) -> ItemKind:
        start = blank_record(Gear, lb=0, **usual)
        complete = _complete_weapon if DAMAGE in figures else ItemKind.complete
        return ItemKind(key, name, start, figures, lambda item: _kind(item) == key, complete, "lb")

    feeds = tuple(item for item in items.values() if _kind(item) == "ammunition")
    ammo = Figure(id="ammo", name="Ammunition", shape="choice", choices=feeds, empty="", common=True)
    return [
        kind("gear", "Equipment", (HEALS,)),
        kind("melee", "Melee weapon", (DAMAGE, ATTACK)),
        kind("ranged", "Ranged weapon", (DAMAGE, YARDS, ammo, ATTACK), ranged=True, yards=UNLISTED_YARDS),
        kind("ammunition", "Ammunition", (SHOTS,), shots=20),
    ]


def _kind(item: Item) -> str:
    assert isinstance(item, Gear)
    if item.damage:
        return "ranged" if item.ranged else "melee"
    return "ammunition" if item.shots else "gear"


def _complete_weapon(fields: Fields, given: set[str]) -> None:
    if not fields["damage"]:
        raise RuleError("A weapon needs its damage.")
