"""Joining two edits of one own item, as when two tabs have it open."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from farstar.errors import RuleError
from farstar.rules.character.actions import OwnItem
from farstar.rules.character.model import Character
from farstar.rules.gear.own_items import PLAIN, ItemKind, by_ids, figures_of, kind_and_base, naming, typed
from farstar.rules.system import RuleSystem
from farstar.rules.values import tidy

_KIND = ("kind", "like", "ranged")


@dataclass(frozen=True)
class ItemPart:
    """What can be changed by itself. Parts are equal if they mean the same, however they were typed."""

    value: object = None
    shown: str = field(default="blank", compare=False)
    fields: dict[str, Any] = field(default_factory=dict, compare=False)
    figures: dict[str, str] = field(default_factory=dict, compare=False)


def item_at_version(character: Character, key: str, version: str) -> OwnItem | None:
    """The own item when it had this version."""
    changes = (change for entry in character.history for change in entry.changes if change.key == key)
    held = (character.own_items[key], *(side for one in changes for side in (one.before, one.after)))
    return next((own for own in held if isinstance(own, OwnItem) and own.version == version), None)


def joined_edits(
    system: RuleSystem, character: Character, key: str, seen: OwnItem, mine: OwnItem, overrule: bool
) -> OwnItem:
    """The item as it stands, with what `mine` changes of `seen`. Only `overrule` replaces another's change."""
    was, now, wanted = _in_parts(system, character, (seen, character.own_items[key], mine))
    fields: dict[str, Any] = {}
    figures: dict[str, str] = {}
    clashes = []
    for label in was | now | wanted:
        old, theirs, own = (parts.get(label, ItemPart()) for parts in (was, now, wanted))
        if own != old and theirs not in (old, own):
            clashes.append(f"{label} is {theirs.shown} there and {own.shown} here")
        kept = theirs if own == old else own
        fields |= kept.fields
        figures |= kept.figures
    if clashes and not overrule:
        raise RuleError(
            f"{seen.name} was edited elsewhere meanwhile: {'; '.join(clashes)}. Save again to use yours."
        )
    return OwnItem.model_validate(fields | {"damage": figures.pop("damage", ""), "figures": figures or None})


def changes_since(system: RuleSystem, character: Character, key: str, seen: OwnItem) -> list[str]:
    """A line for each part of the own item `key` that differs from `seen`, saying what it is now."""
    was, now = _in_parts(system, character, (seen, character.own_items[key]))
    changed = (label for label in was | now if was.get(label) != now.get(label))
    return [f"{label} is now {now.get(label, ItemPart()).shown}" for label in changed]


def _in_parts(
    system: RuleSystem, character: Character, edits: Sequence[OwnItem]
) -> list[dict[str, ItemPart]]:
    kinds, found, kind_ids = system.item_kinds(system.gear_of(character)), [], set()
    for edit in edits:
        own = by_ids(edit, kinds, system.items)
        with naming(own):
            kind, start = kind_and_base(own, kinds, system.items)
            sort = ItemPart((kind.id, start.id), start.name or kind.name, own.model_dump(include=set(_KIND)))
            found.append((own, sort, _figures(own, kind)))
        kind_ids.add(kind.id)
    # One kind's figures mean nothing to another, so they go with the kind.
    if len(kind_ids) > 1:
        return [_common(own) | {"Kind": _whole(own, sort, figures)} for own, sort, figures in found]
    return [_common(own) | {"What it works like": sort} | figures for own, sort, figures in found]


def _common(own: OwnItem) -> dict[str, ItemPart]:
    weight = own.weight if own.like else own.weight or None
    about = " ".join((own.about or "").split())
    return {
        "Name": ItemPart(own.name, f"“{own.name}”", {"name": own.name}),
        "Weight": ItemPart(weight, "blank" if weight is None else str(tidy(weight)), {"weight": own.weight}),
        "Description": ItemPart(about, f"“{about}”" if about else "blank", {"about": own.about}),
    }


def _figures(own: OwnItem, kind: ItemKind) -> dict[str, ItemPart]:
    if kind is PLAIN:
        return {
            name.capitalize(): ItemPart(text, text, figures={name: text}) for name, text in typed(own).items()
        }
    values, texts = figures_of(own, kind), typed(own)
    return {
        one.name: ItemPart(
            (values[one.id],), one.shown(values[one.id]) or "none", figures={one.id: texts[one.id]}
        )
        for one in kind.figures
        if one.id in values
    }


def _whole(own: OwnItem, sort: ItemPart, figures: dict[str, ItemPart]) -> ItemPart:
    listed = ", ".join(f"{label} {part.shown}" for label, part in figures.items())
    return ItemPart(
        (sort, figures), f"{sort.shown} ({listed})" if listed else sort.shown, sort.fields, typed(own)
    )
