"""An own item in another game's terms. It stays an own item, and its figures cross as a listed item's do."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from farstar.rules.character.actions import OwnItem
from farstar.rules.gear.own_items import ItemKind, figures_of, kind_and_base
from farstar.rules.records import Item
from farstar.systems.conversion.worksheet import Worksheet, equivalent
from farstar.systems.d30 import D30
from farstar.systems.d30.book import Gear
from farstar.systems.frontier import Frontier
from farstar.systems.frontier_bx import FrontierBX
from farstar.systems.frontier_bx.damage import damage_dice, percentile_dice, rediced
from farstar.systems.frontier_shared.combat.strikes import times
from farstar.systems.frontier_shared.combat.weapons import USUAL_DIAL
from farstar.systems.frontier_shared.gear_records import Ammunition, PowerPack, Weapon

METRES_A_YARD = 0.9144
# The far edge of each band as a share of the extreme range, as an automatic pistol has them.
BAND_SHARES = (1 / 30, 1 / 10, 1 / 5, 2 / 5, 1)
ENERGY = ("laser", "electric", "sonic", "fire")
FARTHEST = 100_000
MOST_SHOTS = 10_000
# The figures that D30 has a place for.
KEPT_IN_D30 = {"damage", "ranges", "attack", "ammo", "rounds", "seu", "dial", "damage_by_band"}


def converted(worksheet: Worksheet, key: str, keys: Mapping[str, str]) -> OwnItem:
    """All but the weight. `keys` gives the new key of each own item that has crossed already."""
    source, target, old = worksheet.source, worksheet.target, worksheet.character
    own, record = old.own_items[key], source.item(old, key)
    kind, _ = kind_and_base(own, source.item_kinds(source.gear_of(old)), source.items)
    feed = _feed(worksheet, record, keys)
    if not (own.like or own.kind or own.figures):
        new = own
    elif isinstance(target, D30):
        return _to_d30(worksheet, own, kind, record, feed)
    elif isinstance(source, D30):
        assert isinstance(record, Gear)
        new = _from_d30(worksheet, own, record, feed)
    else:
        new = _between_frontiers(worksheet, own, kind, record, feed)
    # No ruling converts dice to or from D30, so there they stay as they are rolled.
    if isinstance(source, FrontierBX) and isinstance(target, Frontier):
        return rediced(new, partial(percentile_dice, source.book))
    if isinstance(source, Frontier) and isinstance(target, FrontierBX):
        return rediced(new, partial(damage_dice, target.book))
    return new


def ammunition(record: Item) -> str:
    """The id of what usually feeds it, in any game."""
    if isinstance(record, Weapon):
        return record.ammo[0] if record.ammo else ""
    return record.ammo if isinstance(record, Gear) else ""


def _feed(worksheet: Worksheet, record: Item, keys: Mapping[str, str]) -> str:
    """The id of its ammunition in the new game."""
    if not (old := ammunition(record)) or old in keys:
        return keys.get(old, "")
    item = worksheet.source.item(worksheet.character, old)
    if new := equivalent(worksheet, item):
        return new.id
    worksheet.assumed.append(f"{record.name} needs no ammunition: {worksheet.target.name} has no {item.name}")
    return ""


def _between_frontiers(
    worksheet: Worksheet, own: OwnItem, kind: ItemKind, record: Item, feed: str
) -> OwnItem:
    given = figures_of(own, kind)
    figures = {one.id: one for one in kind.figures if one.id in given}
    if own.like and kind_and_base(own, [kind], worksheet.source.items)[1].id not in worksheet.target.items:
        # What it was like is a house rule that stays behind, so every figure is written out.
        own, figures = own.model_copy(update={"like": None, "kind": kind.id}), {f.id: f for f in kind.figures}
    texts = {key: worksheet.source.figure_text(figure, record) or "none" for key, figure in figures.items()}
    if "ammo" in texts:
        texts["ammo"] = feed or "none"
    if "skill" in texts and isinstance(record, Weapon):
        texts["skill"] = record.skill if record.skill in {s.id for s in worksheet.target.skills} else "none"
    return own.model_copy(update={"damage": texts.pop("damage", ""), "figures": texts or None})


def _to_d30(worksheet: Worksheet, own: OwnItem, kind: ItemKind, record: Item, feed: str) -> OwnItem:
    given = figures_of(own, kind)
    like = equivalent(worksheet, kind_and_base(own, [kind], worksheet.source.items)[1]) if own.like else None
    damage = _one_blow(record) if isinstance(record, Weapon) else ""
    if isinstance(worksheet.source, FrontierBX):
        damage = damage_dice(worksheet.source.book, damage)
    new, figures = "gear", dict[str, Any]()
    if isinstance(record, Ammunition | PowerPack):
        shots = record.rounds if isinstance(record, Ammunition) else record.seu
        new, figures = "ammunition", {"shots": min(shots, MOST_SHOTS)}
    elif isinstance(record, Weapon) and damage:
        new = "melee" if record.melee else "ranged"
        figures = {"kind": "energy" if record.attack in ENERGY else "physical"}
        if not record.melee:
            metres = max(edge or 0 for edge in record.ranges or ())
            figures |= {"yards": min(round(metres / METRES_A_YARD), FARTHEST), "ammo": feed or "none"}
        if record.dial and not like:
            worksheet.assumed.append(f"{own.name} always does {damage}, as at its usual setting")
    kinds = worksheet.target.item_kinds(worksheet.target.items)
    if like and not next(one for one in kinds if one.id == new).holds(like):
        like = None
    if like and not given.keys() & {"damage", "damage_by_band"}:
        damage = ""
    if like and "ranges" not in given:
        figures.pop("yards", None)
    lost = [
        figure.name.lower()
        for figure in kind.figures
        if getattr(record, figure.id) and figure.id not in KEPT_IN_D30 and (figure.id in given or not like)
        if figure.id != "rate" or figure.id in given
    ]
    if lost:
        worksheet.dropped.append(f"Of {own.name}: {'; '.join(lost)}")
    start = {"like": like.id} if like else {"kind": new}
    fields = {"name": own.name, "about": own.about, "damage": damage, "figures": figures or None}
    return OwnItem.model_validate(fields | start)


def _one_blow(weapon: Weapon) -> str:
    if weapon.dial:
        return times(weapon.damage or "", max(min(USUAL_DIAL, weapon.dial[1]), weapon.dial[0]))
    return weapon.damage or next(iter(weapon.damage_by_band), "") or weapon.burst_damage or ""


def _from_d30(worksheet: Worksheet, own: OwnItem, record: Gear, feed: str) -> OwnItem:
    source = worksheet.source
    kind, start = kind_and_base(own, source.item_kinds(source.gear_of(worksheet.character)), source.items)
    given, fields = figures_of(own, kind), dict[str, Any](name=own.name, about=own.about, kind=kind.id)
    like = equivalent(worksheet, start) if own.like else None
    if record.heals:
        worksheet.dropped.append(f"Of {own.name}: heals {record.heals}")
    if like and not given and kind.id != "gear":
        return OwnItem.model_validate(fields | {"kind": None, "like": like.id})
    figures: dict[str, Any] = {}
    if kind.id == "ammunition":
        figures = {"rounds": record.shots}
    elif kind.id == "melee":
        figures = {"attack": "electric" if record.kind == "energy" else "inertia"}
    elif kind.id == "ranged":
        skill = "beam" if record.kind == "energy" else "projectile"
        ranges = [max(round(record.yards * METRES_A_YARD * share), 1) for share in BAND_SHARES]
        figures = {"skill": skill, "ranges": ranges, "ammo": feed or "none"}
        name = next(one.name for one in worksheet.target.skills if one.id == skill)
        worksheet.assumed.append(f"{own.name} is fired with {name}, and has a pistol's spread of range bands")
    return OwnItem.model_validate(fields | {"damage": record.damage, "figures": figures or None})
