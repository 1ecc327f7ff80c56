"""The kinds of item that a player can describe, and the book with a character's own among its records.

The B/X conversion shares it.
"""

from functools import partial
from typing import get_args

from farstar.errors import RuleError
from farstar.rules.character.actions import OwnItem
from farstar.rules.character.model import OWN_ITEM_BYTES, Character
from farstar.rules.gear.figures import Figure
from farstar.rules.gear.own_items import Fields, ItemKind, Items, blank_record, own_records
from farstar.rules.identity_cache import IdentityKey
from farstar.rules.records import Item, Named
from farstar.rules.sized_cache import cached_by_size
from farstar.rules.system import REBUILT_BYTES
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.gear_records import (
    BANDS,
    Ammunition,
    AttackKind,
    Defense,
    Gear,
    PowerPack,
    Weapon,
)

SHELVES = {
    "weapons": Weapon,
    "ammunition": Ammunition,
    "power_packs": PowerPack,
    "defenses": Defense,
    "gear": Gear,
}
STUN_TURNS = "1d100"
ATTACKS = tuple(
    Named(id=kind, name="Bullets and blades" if kind == "inertia" else kind.capitalize())
    for kind in get_args(AttackKind)
)
AIMED = tuple(kind for kind in ATTACKS if kind.id not in ("gas", "smoke", "tangle"))
STUNS = (Named(id="option", name="When set to", aliases=("yes",)), Named(id="always", name="Always"))

DAMAGE = Figure(id="damage", name="Damage", shape="dice", common=True)
RANGES = Figure(
    id="ranges",
    name="Ranges in metres",
    aliases=("range",),
    shape="numbers",
    count=5,
    bounds=(1, 100_000),
    needed=True,
    common=True,
    hint="point blank / short / medium / long / extreme, with - for a band it lacks",
    part_names=BANDS,
)
THROWN = RANGES.model_copy(update={"name": "Ranges if thrown", "needed": False, "common": False})
ATTACK = Figure(id="attack", name="Kind of attack", shape="choice", choices=AIMED, needed=True)
STUN = Figure(id="stun", name="Stuns", shape="choice", choices=STUNS, common=True)
STUN_DAMAGE = Figure(id="stun_damage", name="Damage when it stuns", shape="dice")
LONG = Figure(id="long", name="Long, like a rifle or spear", shape="switch")
STOPS = Figure(id="stops", name="Stops", shape="choices", choices=ATTACKS, empty=(), common=True)
HALVES = Figure(id="halves", name="Halves", shape="choices", choices=ATTACKS, empty=(), common=True)


def _whole(key: str, name: str, low: int = 0, high: int = 10_000, common: bool = False) -> Figure:
    return Figure(
        id=key, name=name, shape="number", bounds=(low, high), empty=0, needed=low > 0, common=common
    )


def with_own(book: Book, character: Character) -> Book:
    """The book in which to look up this character's gear. Two characters' own items may share a key."""
    return _with_own(IdentityKey(book), tuple(character.own_items.items())) if character.own_items else book


# The book may be one that packs have rebuilt, which the key keeps alive.
@cached_by_size(32, lambda made, held, own_items: REBUILT_BYTES + OWN_ITEM_BYTES * len(own_items))
def _with_own(held: IdentityKey[Book], own_items: tuple[tuple[str, OwnItem], ...]) -> Book:
    book = held.thing
    records = own_records(dict(own_items), partial(item_kinds, book), book.items)
    shelves = {
        shelf: getattr(book, shelf) | {key: one for key, one in records.items() if isinstance(one, model)}
        for shelf, model in SHELVES.items()
    }
    return book.model_copy(update=shelves)


def item_kinds(book: Book, items: Items) -> list[ItemKind]:
    sight = _whole("bands_nearer", "As a sight: range bands nearer", high=4)
    implant = Figure(id="anti_shock", name="Stops electric and sonic stuns", shape="switch")
    rounds = _whole("rounds", "Rounds in each", 1, common=True)
    return [
        ItemKind(
            "gear",
            "Equipment",
            blank_record(Gear),
            (sight, implant, STOPS.model_copy(update={"common": False})),
            lambda item: isinstance(item, Gear) and not item.contents,
        ),
        *_weapons(book, items),
        *_defenses(),
        ItemKind(
            "ammunition",
            "Ammunition",
            blank_record(Ammunition, rounds=20),
            (rounds,),
            lambda item: isinstance(item, Ammunition),
        ),
        ItemKind(
            "power",
            "Power clip or pack",
            blank_record(PowerPack, seu=20),
            (
                _whole("seu", "SEU in each", 1, 100_000, common=True),
                Figure(id="weapon_ports", name="Worn, like a beltpack", shape="switch", common=True),
                _whole("recharge_cost", "Credits to recharge a SEU"),
            ),
            lambda item: isinstance(item, PowerPack),
            _complete_pack,
        ),
    ]


def _weapons(book: Book, items: Items) -> list[ItemKind]:
    def start(skill: str, like: str) -> Item:
        return blank_record(Weapon, skill=skill, attack="inertia", ranges=book.weapons[like].ranges)

    def holds(item: Item, kind: str) -> bool:
        if not isinstance(item, Weapon):
            return False
        return kind == ("grenade" if item.grenade else "melee" if item.melee else "ranged")

    feeds = tuple(item for item in items.values() if _feeds_weapons(item))
    skills = tuple(skill for skill in book.skills.values() if skill.attack == "RW" or skill.id == "melee")
    ammo = Figure(id="ammo", name="Ammunition", shape="choice", choices=feeds, common=True)
    seu = _whole("seu", "SEU a use", high=100, common=True)
    melee = (
        DAMAGE,
        _whole("to_hit", "Bonus to hit, in %", -100, 100, common=True),
        ammo,
        seu,
        STUN,
        ATTACK,
        THROWN,
        STUN_DAMAGE,
        Figure(id="blunt", name="Blunt: can knock out", shape="switch"),
        LONG,
    )
    ranged = (
        Figure(id="skill", name="Skill", shape="choice", choices=skills, empty="", common=True),
        DAMAGE,
        _whole("rate", "Shots a turn", high=20, common=True),
        RANGES,
        ammo,
        seu,
        STUN,
        Figure(
            id="dial",
            name="SEU setting",
            aliases=("setting",),
            shape="numbers",
            count=2,
            bounds=(1, 100),
            common=True,
            hint="least/most, such as 1/10; the damage is then for each SEU",
        ),
        ATTACK,
        Figure(
            id="damage_by_band",
            name="Damage by range",
            shape="dice list",
            count=5,
            empty=(),
            hint="from point blank outwards, such as 6d10/4d10/2d10/1d10",
            part_names=BANDS,
        ),
        Figure(id="burst_damage", name="Damage of a burst", shape="dice"),
        _whole("burst_rounds", "Rounds in a burst"),
        STUN_DAMAGE,
        _whole("reload_turns", "Turns between shots", high=100),
        Figure(id="heavy", name="Heavy: one skill level lower", shape="switch"),
        LONG,
    )
    blast = _whole("blast_radius", "Blast radius in metres", 1, 100, common=True)
    grenade = start("thrown", "fragmentation-grenade").model_copy(update={"blast_radius": 3})
    complete = partial(_complete_weapon, items)
    return [
        ItemKind(
            "melee",
            "Melee weapon",
            blank_record(Weapon, skill="melee", attack="inertia"),
            melee,
            partial(holds, kind="melee"),
            complete,
        ),
        ItemKind(
            "ranged",
            "Ranged weapon",
            start("", "automatic-pistol"),
            ranged,
            partial(holds, kind="ranged"),
            complete,
        ),
        ItemKind(
            "grenade",
            "Grenade",
            grenade,
            (DAMAGE, blast, RANGES, STUN.model_copy(update={"choices": STUNS[1:]}), ATTACK),
            partial(holds, kind="grenade"),
            complete,
        ),
    ]


def _defenses() -> list[ItemKind]:
    drains = (
        _whole("seu_per_hit", "SEU a hit", common=True),
        _whole("damage_per_seu", "Or: points absorbed a SEU", common=True),
        _whole("seu_per_minute", "SEU a minute", common=True),
    )
    return [
        ItemKind(
            "suit",
            "Protective suit",
            blank_record(Defense, slot="suit", wear=50),
            (STOPS, HALVES, _whole("wear", "Points before it is ruined", 1, common=True)),
            lambda item: isinstance(item, Defense) and item.slot == "suit",
        ),
        ItemKind(
            "screen",
            "Power screen",
            blank_record(Defense, slot="screen", seu_per_hit=2),
            (STOPS, HALVES, *drains),
            lambda item: isinstance(item, Defense) and item.slot == "screen",
            _complete_screen,
        ),
    ]


def _feeds_weapons(item: Item) -> bool:
    # A parabattery has no port for a weapon, and is too big to be its clip.
    return isinstance(item, Ammunition) or (
        isinstance(item, PowerPack) and not item.id.startswith("parabattery")
    )


def _complete_screen(fields: Fields, given: set[str]) -> None:
    if fields["damage_per_seu"] and "damage_per_seu" in given:
        if "seu_per_hit" in given and fields["seu_per_hit"]:
            raise RuleError("A screen drains by the hit or by the points absorbed. Give one, not both.")
        fields["seu_per_hit"] = 0


def _complete_pack(fields: Fields, given: set[str]) -> None:
    if "weapon_ports" in given:
        fields["weapon_ports"] = fields["screen_ports"] = int(fields["weapon_ports"])


def _complete_weapon(items: Items, fields: Fields, given: set[str]) -> None:
    if "skill" in given:
        if "attack" not in given and fields["skill"] == "beam" and fields["attack"] == "inertia":
            fields["attack"] = "laser"
        if "ranges" not in given and fields["skill"] == "melee":
            fields["ranges"] = None
    if "stun" in given and fields["stun"]:
        fields["effect_turns"] = fields["effect_turns"] or STUN_TURNS
        if fields["attack"] in ("electric", "sonic"):
            fields["anti_shock"] = fields["anti_shock"] or "stun"
    if "damage" in given and "damage_by_band" not in given:
        fields["damage_by_band"] = ()
    if "damage_by_band" in given and fields["damage_by_band"] and "damage" not in given:
        fields["damage"] = None
    if given & {"ammo", "seu", "dial", "reload_turns"}:
        _feed(items, fields, given)
    _check_weapon(fields)


def _feed(items: Items, fields: Fields, given: set[str]) -> None:
    """Works out, from the one kind of ammunition that was named, what else feeds it and what a load holds."""
    if "ammo" in given:
        feed = items.get(fields["ammo"])
    elif fields["ammo"]:
        feed = items[fields["ammo"][0]]
    else:
        feed = items["powerclip"] if fields["seu"] or fields["dial"] else None
    if fields["dial"] and None in fields["dial"]:
        raise RuleError("The SEU setting needs its least and its most, such as 1/10.")
    if fields["dial"] and fields["seu"] and "seu" in given:
        if "dial" in given:
            raise RuleError("Give it a SEU setting or a fixed number of SEU, not both.")
        fields["dial"] = None
    if isinstance(feed, PowerPack):
        packs = [key for key, item in items.items() if isinstance(item, PowerPack) and item.weapon_ports]
        fields["seu"] = 0 if fields["dial"] else fields["seu"] or 1
        fields["ammo"] = tuple(dict.fromkeys((feed.id, *packs)))
        load = 0 if feed.weapon_ports else feed.seu
        shot = fields["dial"][1] if fields["dial"] else fields["seu"]
    else:
        if any(fields[field] for field in given & {"seu", "dial"}):
            raise RuleError("It uses SEU, so its ammunition must be a power clip or pack.")
        fields |= {"ammo": (feed.id,) if feed else (), "seu": 0, "dial": None}
        load, shot = feed.rounds if isinstance(feed, Ammunition) else 0, 1
    # A slow weapon, like a bow, holds one shot at a time.
    fields["capacity"] = min(load, shot) if fields["reload_turns"] else load
    if fields["reload_turns"] and not load:
        raise RuleError("A weapon that takes turns to reload needs ammunition or a power clip.")


def _check_weapon(fields: Fields) -> None:
    single = fields["damage"] or fields["damage_by_band"] or fields["fires_grenades"]
    if not (single or fields["burst_damage"] or fields["stun"] or fields["avoid_with"]):
        raise RuleError("A weapon needs its damage, unless it only stuns.")
    if fields["dial"] and not fields["damage"]:
        raise RuleError("A weapon with a SEU setting needs its damage for each SEU.")
    if not fields["rate"] and not fields["burst_damage"]:
        raise RuleError("It must fire at least one shot a turn, unless it has a burst.")
    if fields["burst_damage"] and not (fields["ammo"] and fields["burst_rounds"]):
        raise RuleError("A burst needs ammunition, and the number of rounds in it.")
    bands = max((place for place, edge in enumerate(fields["ranges"] or (), 1) if edge), default=0)
    if fields["damage_by_band"] and len(fields["damage_by_band"]) < bands:
        raise RuleError(f"It reaches {bands} range bands, so its damage by range needs {bands} sets of dice.")
    edges = [edge for edge in fields["ranges"] or () if edge]
    if fields["ranges"] and (not edges or edges != sorted(edges)):
        raise RuleError("Its ranges must rise, from point blank outwards.")
