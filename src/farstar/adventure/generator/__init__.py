"""Whole adventures from a seed, and rerolling their parts."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from secrets import randbelow

from pydantic import ValidationError

from farstar.adventure.generator.facts import Facts
from farstar.adventure.generator.rerolling import Reroll, piece_id, piece_name, pieces
from farstar.adventure.generator.story import PLOT, plot_of
from farstar.adventure.generator.story_data import common
from farstar.adventure.generator.writing import LENGTHS, write
from farstar.adventure.model import THEMES, Adventure, Origin
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.limits import first_problem
from farstar.rules.names import either, find
from farstar.rules.records import Named
from farstar.rules.system import RuleSystem

__all__ = ["LENGTHS", "changes", "generate", "lock", "reroll", "rerollable"]

SEEDS = 1_000_000_000
SEEDS_TRIED = 300


def generate(
    system: RuleSystem,
    themes: Sequence[str],
    *,
    seed: int | None = None,
    party_size: int = 4,
    strength: int = 1,
    length: str = "medium",
    party: Sequence[Character] = (),
    sequel_to: Adventure | None = None,
    loose_end: int = 0,
    unlike: Sequence[Adventure] = (),
) -> Adventure:
    """The first theme gives the plot and each other one a side plot. With none, one is drawn.

    A `party` overrides `party_size`: fights are sized to those very characters, and checks use their skills.
    `strength` is that of the opponents, from 1 to 6. A sequel takes up `sequel_to.loose_ends[loose_end]`.
    Without a `seed`, one is drawn whose plot the adventures in `unlike` have used least.
    """
    known = [Named(id=key, name=key, aliases=(name,)) for key, name in THEMES.items()]
    ids = list(dict.fromkeys(find(theme, known, "theme").id for theme in themes))
    seed = _fresh_seed(ids, unlike) if seed is None else seed % SEEDS
    ids = ids or [_any_theme(seed)]
    if length not in LENGTHS:
        raise RuleError(f"An adventure is {either(LENGTHS)}, not {length[:40]!r}.")
    for character in party:
        if character.system != system.id:
            raise RuleError(f"{character.name} is not a {system.name} character.")
        system.serving(character).verify(character)
    try:
        asked = {"seed": seed, "party_size": len(party) or party_size, "strength": strength, "length": length}
        origin = Origin.model_validate(asked)
    except ValidationError as error:
        raise RuleError(f"The {first_problem(error).replace('_', ' ').replace(':', '', 1)}.") from None
    known_facts, former = _inherited(sequel_to, loose_end) if sequel_to else ({}, {})
    facts = Facts(seed, known_facts, former)
    facts.used["themes/ids"] = " ".join(ids)
    return write(system, ids, origin, facts, party)


def _any_theme(seed: int) -> str:
    return Random(seed).choice(list(THEMES))


def _fresh_seed(themes: Sequence[str], unlike: Sequence[Adventure]) -> int:
    """Choosing among seeds, rather than among plots, keeps each seed to its one adventure."""
    told = Counter(one.origin.facts.get(PLOT) for one in unlike if one.origin)
    seeds = (randbelow(1_000_000) for _ in range(SEEDS_TRIED if told else 1))
    return min(
        seeds, key=lambda seed: told[plot_of(Facts(seed, {}), themes[0] if themes else _any_theme(seed))]
    )


def reroll(system: RuleSystem, adventure: Adventure, part: str | None, seed: int | None = None) -> Adventure:
    """Rerolls one field, map or part or, with None, all that is not locked or added by hand.

    Untouched text follows any change of name or place. What a locked part says stays true, and so does what an
    edited one says when a single part is rerolled.
    """
    if adventure.system != system.id:
        raise RuleError(f"{adventure.title} is for the system {adventure.system!r}, not for {system.name}.")
    if adventure.origin is None:
        raise RuleError(f"{adventure.title} was not generated, so it has nothing to reroll from.")
    target = None if part is None else piece_id(adventure, part)
    work = Reroll(system, adventure, adventure.origin, randbelow(SEEDS) if seed is None else seed)
    return work.everything() if target is None else work.one(target)


def lock(adventure: Adventure, parts: Sequence[str], locked: bool = True) -> Adventure:
    """Locks or unlocks fields, maps and parts, by id or name."""
    ids = [part if part in adventure.locked else piece_id(adventure, part) for part in parts]
    now = dict.fromkeys([*adventure.locked, *ids])
    return adventure.model_copy(update={"locked": tuple(key for key in now if locked or key not in ids)})


def rerollable(adventure: Adventure) -> dict[str, str]:
    """The id and name of every field, map and part."""
    return {key: piece_name(piece) for key, piece in pieces(adventure).items()}


def changes(before: Adventure, after: Adventure) -> list[str]:
    """The ids of all that a reroll changed, added or removed."""
    old, new = pieces(before), pieces(after)
    return [key for key in old | new if old.get(key) != new.get(key)]


def _inherited(earlier: Adventure, number: int) -> tuple[dict[str, str], dict[str, str]]:
    """What a sequel keeps of the earlier story, and what it should not repeat."""
    if not earlier.loose_ends:
        raise RuleError(f"{earlier.title} has no loose ends. Add one for the sequel to take up.")
    if not 0 <= number < len(earlier.loose_ends) or not earlier.loose_ends[number].strip():
        raise RuleError(f"{earlier.title} has no such loose end. It has {len(earlier.loose_ends)}.")
    found, facts = earlier.loose_ends[number].strip(), earlier.origin.facts if earlier.origin else {}
    phrases = common().phrases
    ours = (value.split("|") for key, value in facts.items() if key.startswith("ends/"))
    thing, answer = next(
        (end[1:] for end in ours if len(end) == 3 and end[0] == found), (phrases["thing"], phrases["answer"])
    )
    kept = {key: value for key, value in facts.items() if key.startswith(("world/", "beast/"))}
    if "patron/who" in facts:
        kept["sequel-guest/who"] = facts["patron/who"]
    told = {"earlier": earlier.title, "found": found[:2000], "thing": thing, "answer": answer}
    former = {key: value for key, value in facts.items() if key.endswith(("/id", "/site", "/who"))}
    return kept | {f"sequel/{key}": text for key, text in told.items()}, former
