"""Giving a part another name, in every text that uses it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from farstar.adventure.model import GROUPS, Adventure, AdventureThing, Figure, Part, Room, Setting
from farstar.adventure.places import key_of_room, sites_of
from farstar.rules.names import capitalised, mid_sentence

# The fields that hold words for people to read, in whatever model. The rest hold ids, dice and pictures.
# fmt: off
_PROSE = {
    "name", "title", "briefing", "before", "goal", "obstacles", "outline", "loose_ends", "terms", "purpose", "when",
    "learned", "look", "inhabitants", "features", "read_aloud", "notes", "elements", "reactions", "why", "success",
    "failure", "text", "motive", "reaction", "note", "reveals", "mission", "functions", "about", "table", "key",
    "facts",
}
_TITLES = {
    "the", "dr", "doctor", "professor", "captain", "colonel", "major", "sergeant", "lieutenant", "commander", "admiral",
    "chief", "director", "governor", "mayor", "judge", "inspector", "marshal", "ranger", "mother", "father", "brother",
    "sister", "mr", "mrs", "ms", "miss", "sir", "lady", "lord", "old",
}
# fmt: on
_SENTENCE_START = re.compile(r"""(?:^|[.!?]["”]? |\n|(?:^|\s)["“])$""")
# Anything shorter, such as `A`, would be found where it is no name.
_SHORTEST = 3


@dataclass(frozen=True)
class Renaming:
    """`mentions` counts the texts that changed, besides the part's own name."""

    adventure: Adventure
    mentions: int


def is_proper(part: object) -> bool:
    """Whether texts call it by its name. An event or a clue is only quoted."""
    return isinstance(part, Setting | Room | Figure | AdventureThing)


def renamed(adventure: Adventure, key: str, name: str) -> Renaming:
    """Raises ValidationError for a name that is none, or that makes some text too long."""
    parts = adventure.parts
    old = parts[key]
    new = old.model_validate({**dict(old), "name": name})
    if new.name == old.name:
        return Renaming(adventure, 0)
    namesakes = [one for one in parts.values() if one.name == old.name and is_proper(one) == is_proper(old)]
    # Whoever shares a name may be the one that a text means. A thing is often named for its room or its driver.
    ambiguous = any(one is not old and type(one) is type(old) for one in namesakes)
    swaps = {} if ambiguous else _swaps(adventure, old, new.name)
    rewrite = _Rewriting(swaps, kept=[one.name for one in adventure.cast if _is_another(adventure, one, old)])
    fields = dict(rewrite.applied(adventure))
    group = next(group for group in GROUPS if any(one is old for one in getattr(adventure, group)))
    fields[group] = [_named(one, old.name, new.name) if one.id == key else one for one in fields[group]]
    fields["maps"] = _with_keys_named(adventure, old, new.name, fields["maps"])
    return Renaming(Adventure.model_validate(fields), max(rewrite.changed - is_proper(old), 0))


def _named(part: Part, old: str, new: str) -> Part:
    changes: dict[str, Any] = {"name": new}
    foe = part.statistics if isinstance(part, Figure | AdventureThing) else None
    if foe and (foe.id == part.id or foe.name == old):
        changes["statistics"] = foe.model_copy(update={"name": new})
    return part.model_copy(update=changes)


def _with_keys_named(adventure: Adventure, part: Part, name: str, maps: dict[str, Any]) -> dict[str, Any]:
    """A room's key, and a setting's on a wilderness, have its name whatever else does."""
    keys = sites_of(adventure, part) if isinstance(part, Setting) else {}
    if isinstance(part, Room) and (own := key_of_room(adventure, part)):
        keys = {adventure.map_of(part): own}
    for where, key in keys.items():
        if key.name == part.name or isinstance(part, Room):
            chart = maps[where]
            named = (
                one.model_copy(update={"name": name}) if one.label == key.label else one for one in chart.keys
            )
            maps = maps | {where: chart.model_copy(update={"keys": tuple(named)})}
    return maps


def _is_another(adventure: Adventure, figure: Figure, part: Part) -> bool:
    """Someone else, whose name must stay whole. In a generated story only kin share one, and they follow."""
    return figure.name != part.name and not _generated_short(adventure, part)


def _generated_short(adventure: Adventure, part: Part) -> str:
    """What a generated story calls one of its people after the first mention."""
    who = adventure.origin.facts.get(f"{part.id}/who", "") if adventure.origin else ""
    return who.split("|")[1] if who.count("|") > 1 else ""


def _swaps(adventure: Adventure, part: Part, name: str) -> dict[str, str]:
    """Each way in which a text may call it, with the new words for the middle of a sentence."""
    if not is_proper(part):
        return {f"“{part.name}”": f"“{name}”"}
    bare, new_bare, inside = _bare(part.name), _bare(name), mid_sentence(name)
    swaps = {bare: new_bare if bare != part.name else inside}
    swaps |= {
        f"{article} {bare}": inside if bare != part.name else f"the {new_bare}" for article in ("the", "The")
    }
    common, new_common = bare[:1].lower() + bare[1:], _common(new_bare)
    if isinstance(part, Room):
        swaps[f"{bare.lower()} (room {part.key})"] = f"{new_bare.lower()} (room {part.key})"
    elif not isinstance(part, Setting) and common.islower() and common != bare:
        # Only after an article, since `guard` is a verb too.
        swaps |= {f"{article} {common}": f"the {new_common}" for article in ("the", "The")}
    if isinstance(part, Figure) and (not part.statistics or part.statistics.kind == "npc"):
        swaps = dict(_short_names(adventure, part, name)) | swaps
    return {old: new for old, new in swaps.items() if len(old) >= _SHORTEST and not old.isdigit()}


def _bare(name: str) -> str:
    return re.sub("^[Tt]he ", "", name)


def _common(name: str) -> str:
    """`Dock robot` loses its capital inside a sentence, and `Old Tom` does not."""
    return name.lower() if " " in name and name[1:].islower() else name


def _own_words(name: str) -> list[str]:
    """A person's given and family names, or nothing for such as `Pirate captain`."""
    words = name.split()
    while len(words) > 1 and words[0].casefold().rstrip(".") in _TITLES:
        del words[0]
    return words if all(word[:1].isupper() for word in words) and not name.startswith("The ") else []


def _short_names(adventure: Adventure, figure: Figure, name: str) -> Iterator[tuple[str, str]]:
    if not (old := _own_words(figure.name)):
        return
    new, whole = _own_words(name), mid_sentence(name)
    others = {word for one in adventure.cast if one is not figure for word in one.name.split()}
    written = _every_word(adventure)
    yield " ".join(old), " ".join(new) or whole
    for end in (0, -1):
        distinct = old[end] not in others and old[end].lower() not in written
        if old[end] == _generated_short(adventure, figure) or (
            distinct and old[end].casefold() not in _TITLES
        ):
            # A short name that is someone else's could not be told apart at the next renaming.
            yield old[end], new[end] if new and new[end] not in others else " ".join(new) or whole


def _every_word(adventure: Adventure) -> set[str]:
    words: set[str] = set()

    def note(text: str) -> str:
        words.update(re.findall(r"\w+", text))
        return text

    _mapped(adventure.model_copy(update={"origin": None}), note)
    return words


class _Rewriting:
    def __init__(self, swaps: dict[str, str], kept: list[str]) -> None:
        self.swaps, self.changed = swaps, 0
        phrases = sorted({*swaps, *kept}, key=len, reverse=True)
        self.pattern = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, phrases))})(?![\w-])")

    def applied(self, adventure: Adventure) -> Any:
        return _mapped(adventure, self._text) if self.swaps else adventure

    def _text(self, text: str) -> str:
        def swap(found: re.Match[str]) -> str:
            words = self.swaps.get(found[0], found[0])
            opens = _SENTENCE_START.search(text[max(found.start() - 4, 0) : found.start()])
            return capitalised(words) if opens and found[0][0].isupper() else words

        rewritten = self.pattern.sub(swap, text)
        self.changed += rewritten != text
        return rewritten


def _mapped(value: Any, change: Callable[[str], str], is_prose: bool = False) -> Any:
    """With `change` made to all its prose. What is unchanged is the very same object, and the rest is checked."""
    if isinstance(value, str):
        return change(value) if is_prose else value
    if isinstance(value, tuple):
        items = tuple(_mapped(one, change, is_prose) for one in value)
        return value if items == value else items
    if isinstance(value, dict):
        return {key: _mapped(one, change, is_prose) for key, one in value.items()}
    if isinstance(value, BaseModel):
        fields = {name: _mapped(one, change, name in _PROSE) for name, one in vars(value).items()}
        return value if fields == vars(value) else value.model_validate(fields)
    return value
