"""Deciding some of a story afresh, without contradicting what the referee wants to keep.

The adventure is written again from its facts, which shows what has been edited by hand. A fact is then changed
only if every part that is kept would still be written just as it was.
"""

from collections.abc import Iterable, Mapping
from hashlib import sha256

from farstar.adventure.generator.facts import Facts
from farstar.adventure.generator.merging import Pieces, links_of, merged, piece_name, pieces
from farstar.adventure.generator.writing import write
from farstar.adventure.maps import Interior, Wilderness
from farstar.adventure.model import THEMES, Adventure, Clue, Event, Figure, Origin, Part, Pictured, Setting
from farstar.errors import RuleError
from farstar.rules.system import RuleSystem

THEMES_ASKED = "themes/ids"
# Facts that no reroll touches.
GIVEN = ("party/", "sequel/", "ends/", "themes/", "avoid/", "edition/", "sequel-guest/who")
# The facts behind a piece that has none of its own.
BEHIND = {
    "briefing": ("patron/who",),
    "before": ("villain/who", "culprit/"),
    "goal": ("before/",),
    "obstacles": ("lieutenant/",),
    "outline": ("stop-1/", "stop-2/", "stop-3/", "culprit/"),
    "shape-rule": ("region-map/",),
    "deadline": ("region-map/",),
    "the-lever": ("lieutenant/id",),
    "the-truth": ("before/",),
    "lair-gate": ("lieutenant/id",),
    "lair-turn": ("lieutenant/id",),
}


def themes_asked(adventure: Adventure, origin: Origin) -> list[str]:
    themes = origin.facts.get(THEMES_ASKED, "").split()
    if not themes or not set(themes) <= set(THEMES):
        raise RuleError(f"The origin of {adventure.title} is damaged, so it cannot be rerolled.")
    return themes


def with_serials(result: Adventure, replaced: Iterable[str], seed: int) -> Adventure:
    """Each serial follows from the seed and the one before, so that a seeded reroll can be repeated."""
    serials = dict(result.serials)
    for key in dict.fromkeys(replaced):
        serials[key] = "s" + sha256(f"{seed} {serials.get(key, key)}".encode()).hexdigest()[:8]
    return result.model_copy(update={"serials": serials})


def _face(piece: object) -> tuple[str, str] | None:
    """What the players may have been shown of a piece."""
    if isinstance(piece, Interior | Wilderness):
        return piece.name, piece.cells
    return (piece.name, piece.told) if isinstance(piece, Part) else None


def _unpictured(piece: object) -> object:
    return piece.model_copy(update={"picture": ""}) if isinstance(piece, Pictured) else piece


class Reroll:
    def __init__(self, system: RuleSystem, adventure: Adventure, origin: Origin, seed: int) -> None:
        self.system, self.adventure, self.origin, self.seed = system, adventure, origin, seed
        self.themes, self.now = themes_asked(adventure, origin), pieces(adventure)
        self.generated = self._written(origin.facts)
        self.first = pieces(self.generated)
        self.story = self._written(self._renamed())
        self.base = pieces(self.story)

    def everything(self) -> Adventure:
        kept = {key for key in self.now if key in self.adventure.locked or key not in self.first}
        facts = [key for key in self._facts() if not key.startswith(GIVEN)]
        if not self._redraw(facts, kept):
            for owner in dict.fromkeys(key.partition("/")[0] for key in facts):
                self._redraw_some([key for key in facts if key.startswith(f"{owner}/")], kept)
        result = merged(self.adventure, self.generated, self.story, kept, gone=set())
        return with_serials(result, [key for key in pieces(result) if key not in kept], self.seed)

    def one(self, target: str) -> Adventure:
        name = piece_name(self.now[target]) or target
        if target in self.adventure.locked:
            raise RuleError(f"“{name}” is locked. Unlock it to reroll it.")
        if target not in self.base:
            raise RuleError(f"“{name}” is your own, so the generator has nothing to put in its place.")
        edited = {
            key for key, piece in self.now.items() if piece not in (self.first.get(key), self.base.get(key))
        }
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
        result = merged(
            self.adventure, self.generated, self.story, kept, gone=set(self.first) - set(self.now)
        )
        if pieces(result).get(target) == _unpictured(self.now[target]):
            why = "the plot and by what is locked or edited" if kept else "the plot"
            raise RuleError(f"“{name}” is fixed by {why}. Edit it, or reroll the whole adventure.")
        # What only follows the change is still itself, unless the players would now be shown something else.
        others = [key for key, piece in pieces(result).items() if _face(piece) != _face(self.now.get(key))]
        return with_serials(result, [target, *others], self.seed)

    def _facts(self) -> dict[str, str]:
        assert self.story.origin
        return self.story.origin.facts

    def _written(self, known: Mapping[str, str], former: Mapping[str, str] | None = None) -> Adventure:
        facts = Facts(self.origin.seed if former is None else self.seed, known, former)
        facts.used[THEMES_ASKED] = " ".join(self.themes)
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
                facts[fact] = value if name == was else "|".join((name, name, *rest))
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
        """Whether something would be gone that the referee's own words name or point to, or that leads to them."""
        added = self.now.keys() - self.first.keys()
        if any(key not in fresh and links_of(self.now[key], added) for key in self.now.keys() - added):
            return True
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
