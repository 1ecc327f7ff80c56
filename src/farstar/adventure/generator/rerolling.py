"""Deciding some of a story afresh, without contradicting what the referee wants to keep.

The adventure is written again from its facts, which shows what has been edited by hand. A fact is then changed
only if every part that is kept would still be written just as it was.
"""

from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import Any

from farstar.adventure.generator.facts import Facts
from farstar.adventure.generator.story import PROSE, TIMING
from farstar.adventure.generator.writing import write
from farstar.adventure.maps import Interior, PictureMap, Wilderness
from farstar.adventure.model import (
    GROUPS,
    THEMES,
    Adventure,
    Clue,
    Event,
    Figure,
    Origin,
    Part,
    Pictured,
    Setting,
)
from farstar.errors import RuleError
from farstar.rules.names import find
from farstar.rules.records import Named
from farstar.rules.system import RuleSystem

FIELDS = ("title", "briefing", "before", "goal", "obstacles", "outline", "awards", "loose_ends", "tables")
# Facts that no reroll touches.
GIVEN = ("party/", "sequel/", "ends/", "themes/", "sequel-guest/who")
# The facts behind a piece that has none of its own.
BEHIND = {
    "briefing": ("patron/who",),
    "before": ("villain/who",),
    "goal": ("before/",),
    "obstacles": ("lieutenant/",),
    "outline": ("outline/", "stop-1/", "stop-2/", "stop-3/", "stop-4/"),
    "clock": ("region-map/",),
    "deadline": ("region-map/",),
    "the-lever": ("lieutenant/id",),
    "the-truth": ("before/",),
    "lair-gate": ("lieutenant/id",),
    "lair-turn": ("lieutenant/id",),
}
Pieces = dict[str, Any]


def pieces(adventure: Adventure) -> Pieces:
    """All that can be locked or rerolled, by id."""
    return {**{name: getattr(adventure, name) for name in FIELDS}, **adventure.maps, **adventure.parts}


def piece_name(piece: object) -> str:
    """The name of a map or a part. A field, such as the briefing, has none."""
    return piece.name if isinstance(piece, Part | Interior | Wilderness | PictureMap) else ""


def piece_id(adventure: Adventure, name: str) -> str:
    """The id of the field, map or part with this id or name."""
    every = pieces(adventure)
    named = (Named(id=key, name=key, aliases=(piece_name(one) or key,)) for key, one in every.items())
    return find(name, named, "part of this adventure").id


def _face(piece: object) -> tuple[str, str] | None:
    """What the players may have been shown of a piece."""
    if isinstance(piece, Interior | Wilderness):
        return piece.name, piece.cells
    return (piece.name, piece.told) if isinstance(piece, Part) else None


def _unpictured(piece: object) -> object:
    return piece.model_copy(update={"picture": ""}) if isinstance(piece, Pictured) else piece


class Reroll:
    def __init__(self, system: RuleSystem, adventure: Adventure, origin: Origin, seed: int) -> None:
        origin = origin.model_copy(update={"facts": {TIMING: PROSE} | origin.facts})
        self.system, self.adventure, self.origin, self.seed = system, adventure, origin, seed
        self.themes = origin.facts.get("themes/ids", "").split()
        if not self.themes or not set(self.themes) <= set(THEMES):
            raise RuleError(f"The origin of {adventure.title} is damaged, so it cannot be rerolled.")
        self.now = pieces(adventure)
        first = self._written(origin.facts)
        self.first = pieces(first)
        self.own_supplies = (adventure.supplies, adventure.stores) != (first.supplies, first.stores)
        self.story = self._written(self._renamed())
        self.base = pieces(self.story)

    def everything(self) -> Adventure:
        kept = {key for key in self.now if key in self.adventure.locked or key not in self.first}
        facts = [key for key in self._facts() if not key.startswith(self._given())]
        if not self._redraw(facts, kept):
            for owner in dict.fromkeys(key.partition("/")[0] for key in facts):
                self._redraw_some([key for key in facts if key.startswith(f"{owner}/")], kept)
        result = self._merged(kept, gone=set())
        return self._with_serials(result, [key for key in pieces(result) if key not in kept])

    def one(self, target: str) -> Adventure:
        name = piece_name(self.now[target]) or target
        if target in self.adventure.locked:
            raise RuleError(f"“{name}” is locked. Unlock it to reroll it.")
        if target not in self.base:
            raise RuleError(f"“{name}” is your own, so the generator has nothing to put in its place.")
        edited = {key for key, piece in self.now.items() if piece != self.first.get(key)}
        kept = (edited | set(self.adventure.locked)) - {target}
        starts = (f"{target}/", *BEHIND.get(target, ()))
        if isinstance(clue := self.base[target], Clue):
            starts += tuple(f"{to}/mark" for to in clue.leads_to)
        facts = [key for key in self._facts() if key.startswith(starts)]
        if isinstance(self.base[target], Event):
            self._redraw_some([key for key in facts if not key.endswith("/wrinkle")], kept)
            unchanged = pieces(self.story).get(target) == self.base[target]
            facts = [f"{target}/wrinkle"] if unchanged else []
        self._redraw_some(facts, kept)
        result = self._merged(kept, gone=set(self.first) - set(self.now))
        if pieces(result).get(target) == _unpictured(self.now[target]):
            why = "the plot and by what is locked or edited" if kept else "the plot"
            raise RuleError(f"“{name}” is fixed by {why}. Edit it, or reroll the whole adventure.")
        # What only follows the change is still itself, unless the players would now be shown something else.
        others = [key for key, piece in pieces(result).items() if _face(piece) != _face(self.now.get(key))]
        return self._with_serials(result, [target, *others])

    def _with_serials(self, result: Adventure, replaced: Iterable[str]) -> Adventure:
        """Each serial follows from the seed and the one before, so that a seeded reroll can be repeated."""
        serials = dict(result.serials)
        for key in dict.fromkeys(replaced):
            serials[key] = "s" + sha256(f"{self.seed} {serials.get(key, key)}".encode()).hexdigest()[:8]
        return result.model_copy(update={"serials": serials})

    def _given(self) -> tuple[str, ...]:
        # A sequel stays on its world.
        return (*GIVEN, "world/") if "sequel/found" in self.origin.facts else GIVEN

    def _facts(self) -> dict[str, str]:
        assert self.story.origin
        return self.story.origin.facts

    def _written(self, known: Mapping[str, str], former: Mapping[str, str] | None = None) -> Adventure:
        facts = Facts(self.origin.seed if former is None else self.seed, known, former)
        facts.used["themes/ids"] = " ".join(self.themes)
        return write(self.system, self.themes, self.origin, facts)

    def _renamed(self) -> dict[str, str]:
        """The facts, with the names that the referee has given to people and places."""
        facts = dict(self.origin.facts)
        for fact, value in self.origin.facts.items():
            key = fact.partition("/")[0]
            now, first = self.now.get(key), self.first.get(key)
            if not (isinstance(now, Figure | Setting) and first and now.name != first.name):
                continue
            if fact.endswith(" name"):
                facts[fact] = now.name
            elif fact.endswith("/who"):
                was, _, *rest = value.split("|")
                name = now.name.removeprefix(first.name.removesuffix(was)).replace("|", " ")
                facts[fact] = "|".join((name, name, *rest))
        return facts

    def _redraw_some(self, keys: list[str], kept: set[str]) -> None:
        if keys and not self._redraw(keys, kept) and len(keys) > 1:
            for key in keys:
                self._redraw([key], kept)

    def _redraw(self, keys: Iterable[str], kept: set[str]) -> bool:
        """Draws these facts again, unless a kept piece would notice."""
        facts = self._facts()
        former = {key: facts.get(key, "") for key in keys if key in facts or key.endswith("/wrinkle")}
        if len(former) > 1:
            former = {key: value for key, value in former.items() if not key.endswith("/wrinkle")}
        story = self._written({key: value for key, value in facts.items() if key not in keys}, former)
        fresh = pieces(story)
        # A piece of the referee's own is in neither story, unless the new one wants its id.
        if any(fresh.get(key) != self.base.get(key) for key in kept):
            return False
        if self._strands(fresh, kept):
            return False
        self.story = story
        return True

    def _strands(self, fresh: Pieces, kept: set[str]) -> bool:
        """Whether the referee's own words name or point to something that would be gone."""
        own = " ".join(
            repr(self.now[key]) for key in kept if self.now.get(key) != self.base.get(key) and key in self.now
        )
        for key, piece in self.base.items():
            if key not in fresh and repr(key) in own:
                return True
            if isinstance(piece, Figure | Setting) and piece_name(fresh.get(key)) != piece.name:
                short = self._facts().get(f"{key}/who", "|").split("|")[1]
                if piece.name.removeprefix("The ") in own or (short and short in own):
                    return True
        return False

    def _merged(self, kept: set[str], gone: set[str]) -> Adventure:
        fresh, old = self.story, self.adventure
        fields = {name: getattr(old if name in kept else fresh, name) for name in FIELDS}
        for group in GROUPS:
            parts = self._mixed(
                {p.id: p for p in getattr(fresh, group)}, {p.id: p for p in getattr(old, group)}, kept, gone
            )
            fields[group] = tuple(parts.values())
        supplied = old if self.own_supplies else fresh
        fields |= {"supplies": supplied.supplies, "stores": supplied.stores}
        fields["maps"] = self._mixed(fresh.maps, old.maps, kept, gone)
        return Adventure.model_validate({**dict(old), **fields, "origin": fresh.origin})

    @staticmethod
    def _mixed(fresh: Pieces, old: Pieces, kept: set[str], gone: set[str]) -> Pieces:
        mixed = {key: piece for key, piece in fresh.items() if key not in gone}
        return mixed | {key: piece for key, piece in old.items() if key in kept}
