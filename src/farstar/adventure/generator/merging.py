"""Putting what the referee has kept or added together with a story that has been written afresh."""

from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel

from farstar.adventure.maps import Interior, PictureMap, Wilderness
from farstar.adventure.model import GROUPS, LISTS_OF_IDS, SINGLE_IDS, Adventure, Event, Part
from farstar.rules.names import find
from farstar.rules.records import Named

FIELDS = ("title", "briefing", "before", "goal", "obstacles", "outline", "awards", "loose_ends", "tables")
Pieces = dict[str, Any]
T = TypeVar("T")


def pieces(adventure: Adventure) -> Pieces:
    """All that can be locked or rerolled, by id."""
    return {**{name: getattr(adventure, name) for name in FIELDS}, **adventure.maps, **adventure.parts}


def piece_name(piece: object) -> str:
    """The name of a map or a part. A field, such as the briefing, has none."""
    return piece.name if isinstance(piece, Part | Interior | Wilderness | PictureMap) else ""


def piece_id(adventure: Adventure, name: str) -> str:
    """The id of the field, map or part with this id or name. In a mystery, `villain` is the culprit."""
    every = pieces(adventure)
    if name == "villain" and name not in every and adventure.origin:
        name = adventure.origin.facts.get("culprit/slot", name)
    named = (Named(id=key, name=key, aliases=(piece_name(one) or key,)) for key, one in every.items())
    return find(name, named, "part of this adventure").id


def links_of(piece: object, own: Collection[str]) -> dict[str, Any]:
    """By field, what a part says of these others. A check's leads count as its event's, since checks are replaced."""
    fields = dict(iter(piece)) if isinstance(piece, Part) else {}
    links: dict[str, Any] = {
        name: [key for key in fields.get(name, ()) if key in own] for name in LISTS_OF_IDS
    }
    links |= {name: fields[name] for name in SINGLE_IDS if fields.get(name) in own}
    if isinstance(piece, Event):
        rolled = (key for one in piece.checks for key in (*one.success_leads_to, *one.failure_leads_to))
        links["leads_to"] += [key for key in rolled if key in own]
        links["foes"] = [foes for foes in piece.foes if foes.who in own]
    return {name: held for name, held in links.items() if held}


def merged(old: Adventure, first: Adventure, fresh: Adventure, kept: set[str], gone: set[str]) -> Adventure:
    """`first` is what was generated, and `old` what the referee has made of it. What is `gone` stays deleted."""
    own = pieces(old).keys() - pieces(first).keys()
    fields = {name: getattr(old if name in kept else fresh, name) for name in FIELDS}
    if "tables" not in kept:
        added = [table for table in old.tables if all(table.identity != one.identity for one in first.tables)]
        names = {table.name.casefold() for table in added}
        fields["tables"] = (*(table for table in fresh.tables if table.name.casefold() not in names), *added)
    was = old.parts
    for group in GROUPS:
        olds, firsts, news = ({one.id: one for one in getattr(each, group)} for each in (old, first, fresh))
        news = {
            key: _linked(part, was.get(key), own)
            for key, part in news.items()
            if key not in kept or key in olds
        }
        fields[group] = tuple(_mixed(olds, firsts, news, kept, gone).values())
    fields["maps"] = _mixed(old.maps, first.maps, fresh.maps, kept, gone)
    supplied = fresh if (old.supplies, old.stores) == (first.supplies, first.stores) else old
    fields |= {"supplies": supplied.supplies, "stores": supplied.stores, "origin": fresh.origin}
    return Adventure.model_validate(dict(old) | fields)


def _linked(new: BaseModel, old: Part | None, own: Collection[str]) -> Any:
    """With the ways that led from the part which it replaces to the referee's own."""
    links = {name: held for name, held in links_of(old, own).items() if name in type(new).model_fields}
    for name, held in links.items():
        links[name] = held if name in SINGLE_IDS else tuple(dict.fromkeys((*getattr(new, name), *held)))
    return new.model_copy(update=links)


def _mixed(
    old: Mapping[str, T], first: Mapping[str, T], fresh: Mapping[str, T], kept: set[str], gone: set[str]
) -> dict[str, T]:
    """In the referee's order if that differs from the generator's.

    Each of the rest goes after whatever it followed or, if that is gone, as far down the list as it was.
    """
    things = {key: one for key, one in fresh.items() if key not in gone} | {
        key: old[key] for key in old if key in kept
    }
    reordered = [key for key in old if key in first] != [key for key in first if key in old]
    leading, following = (old, fresh) if reordered else (fresh, old)
    order, place = [key for key in leading if key in things], 0
    for number, key in enumerate(following, 1):
        if key in things and key not in order:
            order.insert(place, key)
        place = order.index(key) + 1 if key in things else number
    return {key: things[key] for key in order}
