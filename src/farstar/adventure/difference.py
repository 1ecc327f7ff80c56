"""What differs between two states of an adventure, so that an edit costs no more for being in a large one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from farstar.adventure.maps import PictureMap
from farstar.adventure.model import GROUPS, Adventure


@dataclass(frozen=True)
class Difference:
    """`was` and `now` lack the parts and maps that are the same in both.

    A group is cut down like that only if nothing in it was added, removed or moved. `places` then says where in the
    whole group each part that is left belongs.
    """

    was: Adventure
    now: Adventure
    places: dict[str, list[int]]

    @classmethod
    def between(cls, was: Adventure, now: Adventure) -> Self:
        """Nothing is left out if a picture has come or gone, since another part may have the same one."""
        places = {}
        for group in (*GROUPS, "maps"):
            (old_ids, old), (new_ids, new) = _listed(was, group), _listed(now, group)
            if old_ids == new_ids:
                places[group] = [n for n, one in enumerate(old) if one is not new[n] and one != new[n]]
        less, more = _only(was, places), _only(now, places)
        return cls(less, more, places) if _pictures(less) == _pictures(more) else cls(was, now, {})

    @property
    def fields(self) -> set[str]:
        """The names of those that differ."""
        return {name for name, value in self.was if value != getattr(self.now, name)}

    def restored(self, whole: dict[str, Any], cut: dict[str, Any]) -> dict[str, Any]:
        """The fields of a `cut` adventure, with what was left out taken from the `whole`. Both may be plain data."""
        fields = dict(cut)
        for group, places in self.places.items():
            if isinstance(held := whole.get(group), dict):
                fields[group] = held | cut.get(group, {})
            elif held:
                changed = dict(zip(places, cut.get(group, ()), strict=True))
                fields[group] = [changed.get(n, one) for n, one in enumerate(held)] if changed else held
        return fields

    def whole_path(self, path: str) -> str:
        """For a JSON pointer into `was` or `now`, the one to the same spot in the whole adventure."""
        _, group, place, *rest = [*path.split("/"), "", ""]
        if group == "maps" or group not in self.places:
            return path
        return "/".join(("", group, str(self.places[group][int(place)]), *rest[:-2]))


def _listed(adventure: Adventure, group: str) -> tuple[list[str], Sequence[object]]:
    if group == "maps":
        return list(adventure.maps), list(adventure.maps.values())
    parts = getattr(adventure, group)
    return [part.id for part in parts], parts


def _only(adventure: Adventure, places: dict[str, list[int]]) -> Adventure:
    maps = list(adventure.maps.items())
    groups = {
        group: dict(maps[n] for n in kept)
        if group == "maps"
        else tuple(getattr(adventure, group)[n] for n in kept)
        for group, kept in places.items()
    }
    return adventure.model_copy(update=groups)


def _pictures(adventure: Adventure) -> set[str]:
    images = (chart.image for chart in adventure.maps.values() if isinstance(chart, PictureMap))
    return {*adventure.pictures.values(), *images}
