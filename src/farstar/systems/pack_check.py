"""Trying packs out before anyone plays with them, so that a fault shows now and not in the middle of a fight."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from farstar.combat import CombatRules, Opponent, combat_rules, has_fights
from farstar.dice import SeededRoller
from farstar.errors import FarstarError, RuleError
from farstar.rules.character.model import Character
from farstar.rules.creation.drafts import quick_character
from farstar.rules.packs.amending import blame
from farstar.rules.packs.model import Amendment, PackError, amendments
from farstar.rules.sheet.reading import articles_of, sheet_of
from farstar.rules.sized_cache import cached_by_size
from farstar.rules.system import RuleSystem

SAMPLES = 3


@cached_by_size(32, lambda nothing, system: system.bytes_held)
def prove(system: RuleSystem) -> None:
    """Makes characters and opponents with what the packs touch. Raises PackError if that cannot be done."""
    made = list(amendments(system.packs))
    if not made:
        return
    rules = combat_rules(system) if has_fights(system) else None
    gear = [one for one in made if one.row["id"] in system.items]
    with _blaming([one for one in made if one not in gear] or made):
        sample, *_ = (_sample(system, seed, {}) for seed in range(SAMPLES))
    races = {c.id for field in system.paper() if field.id == "race" for c in field.choices}
    for one in made:
        key, holder = one.row["id"], sample.working_copy()
        with _blaming([one]):
            if key in races and _playable(system, key):
                _sample(system, 0, {"race": key})
            if key in {skill.id for skill in system.skills}:
                holder.skills[key] = system.skill_bounds[0]
                _read(system, holder)
            if one in gear:
                holder.gear[key] = 1
                _read(system, holder)
                _arm(rules, key)
    with _blaming(made):
        articles_of(system)


def _playable(system: RuleSystem, race: str) -> bool:
    return all(getattr(s.records.get(race), "playable", True) for s in system.shelves().values())


def _sample(system: RuleSystem, seed: int, given: dict[str, str]) -> Character:
    character = quick_character(system, SeededRoller(seed), seed=seed, given=given)
    _read(system, character)
    return character


def _read(system: RuleSystem, character: Character) -> None:
    sheet_of(system, character)
    system.checks(character)
    system.improvements(character)


def _arm(rules: CombatRules | None, item: str) -> None:
    if rules:
        loads = getattr(rules.system.items[item], "ammo", ())
        gear = {item: 1} | dict.fromkeys(filter(None, [loads] if isinstance(loads, str) else loads), 1)
        kind = rules.opponent_kinds[0].id
        foe = Opponent(id="trial", system=rules.system.id, name="Anyone", kind=kind, gear=gear)
        rules.bestiary.stat_block(foe)
        with suppress(RuleError):  # A system need not have a forecast.
            rules.profile(rules.fresh(foe))


@contextmanager
def _blaming(suspects: Sequence[Amendment]) -> Iterator[None]:
    try:
        yield
    except PackError:
        raise
    except (FarstarError, ValueError, LookupError, TypeError, ArithmeticError, StopIteration) as error:
        raise blame(suspects, error) from None
