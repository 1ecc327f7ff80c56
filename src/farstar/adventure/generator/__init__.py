"""Whole adventures from a seed, and rerolling their parts.

A story can be written again from its facts, which are the generator's decisions. Comparing that with the adventure
shows what the referee has changed, and a reroll may alter only facts that leave those parts as they are. So
rewriting a plot's text makes its older adventures look edited, which keeps them safe. An adventure whose facts lack
`edition/number` comes from material that is gone, and `older` rerolls it as it stands.

The material is in `data/`, and `material` describes its keys. A system gives its checks, pay and setting by
overriding `RuleSystem.adventuring`. One that does not gets checks matched by name and D30's setting, and one with no
bestiary gets no statistics.
"""

from collections.abc import Sequence
from secrets import randbelow

from pydantic import ValidationError

from farstar.adventure.generator import material, older
from farstar.adventure.generator.choosing import PLOT, plot_for
from farstar.adventure.generator.facts import AVOIDED, AVOIDED_NAMES, Facts
from farstar.adventure.generator.merging import piece_id, piece_name, pieces
from farstar.adventure.generator.rerolling import THEMES_ASKED, Reroll, themes_asked
from farstar.adventure.generator.story import EDITION
from farstar.adventure.generator.strands import inherited
from farstar.adventure.generator.writing import LENGTHS, write
from farstar.adventure.model import THEMES, Adventure, Origin
from farstar.adventure.played import Played, played
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.limits import MAX_TEXT, first_problem
from farstar.rules.names import either, find
from farstar.rules.records import Named
from farstar.rules.system import RuleSystem

__all__ = ["LENGTHS", "changes", "generate", "lock", "repeats", "reroll", "rerollable"]

SEEDS = 1_000_000_000


def generate(
    system: RuleSystem,
    themes: Sequence[str],
    *,
    seed: int | None = None,
    party_size: int = 4,
    strength: int = 1,
    length: str = "medium",
    party: Sequence[Character] = (),
    sequel_to: Adventure | Played | None = None,
    loose_end: int | None = None,
    avoid: Sequence[Adventure | Played] = (),
) -> Adventure:
    """The first theme gives the plot and each other one a side plot. With none, any plot may come.

    A `party` overrides `party_size`: fights are sized to those very characters, and checks use their skills.
    `strength` is that of the opponents, from 1 to 6. A sequel takes up what play left behind in `sequel_to`, and
    the `loose_end` at that place in its list. Nothing that those in `avoid` used is used while anything else will
    do, and then the earliest goes first.
    """
    known = [Named(id=key, name=key, aliases=(name,)) for key, name in THEMES.items()]
    ids = list(dict.fromkeys(find(theme, known, "theme").id for theme in themes))
    seed = randbelow(1_000_000) if seed is None else seed % SEEDS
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
    earlier = [_remembered(one) for one in (*avoid, *([sequel_to] if sequel_to else []))]
    facts = Facts(seed, _avoiding(earlier) | (inherited(earlier[-1], loose_end) if sequel_to else {}))
    ids = ids or [material.plot(plot_for(facts, "")).themes[0]]
    facts.used[THEMES_ASKED] = " ".join(ids)
    return write(system, ids, origin, facts, party)


def _remembered(one: Adventure | Played) -> Played:
    return played(one) if isinstance(one, Adventure) else one


def _avoiding(earlier: Sequence[Played]) -> dict[str, str]:
    """Each thing once, where it was last used. If there are too many to note, the earliest are let go."""
    used = dict.fromkeys(key for one in reversed(earlier) for key in reversed(one.material))
    names = dict.fromkeys(word for one in reversed(earlier) for name in one.names for word in name.split())
    noted = {AVOIDED: "|".join(reversed(used)), AVOIDED_NAMES: " ".join(reversed(names))}
    return {key: text[-MAX_TEXT // 2 :] for key, text in noted.items() if text}


def repeats(adventure: Adventure) -> str:
    """A sentence for the referee, if a generated adventure had to use again a plot that it was to avoid."""
    facts = adventure.origin.facts if adventure.origin else {}
    if not Facts(0, facts).staleness(facts.get(PLOT, "|")):
        return ""
    return "Every plot that could serve has been played, so this is the earliest of them again, with other people."


def reroll(system: RuleSystem, adventure: Adventure, part: str | None, seed: int | None = None) -> Adventure:
    """Rerolls one field, map or part or, with None, all that is not locked or added by hand.

    Untouched text follows any change of name or place. What a locked part says stays true, and so does what an
    edited one says when a single part is rerolled.
    """
    if adventure.system != system.id:
        raise RuleError(f"{adventure.title} is for the system {adventure.system!r}, not for {system.name}.")
    if (origin := adventure.origin) is None:
        raise RuleError(f"{adventure.title} was not generated, so it has nothing to reroll from.")
    target, themes = None if part is None else piece_id(adventure, part), themes_asked(adventure, origin)
    seed = randbelow(SEEDS) if seed is None else seed
    if EDITION in origin.facts:
        work = Reroll(system, adventure, origin, seed)
        return work.everything() if target is None else work.one(target)
    if target:
        return older.one(system, adventure, origin, target, seed)
    asked = origin.model_dump(include={"party_size", "strength", "length"})
    return older.everything(
        adventure, origin, lambda: generate(system, themes, seed=seed, avoid=[adventure], **asked), seed
    )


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
