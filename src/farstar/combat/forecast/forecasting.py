"""The questions that a forecast answers."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

import numpy as np

from farstar.combat.fighter import Fighter
from farstar.combat.forecast.battle import Battle
from farstar.combat.forecast.duel import Duel, NotSimpleError
from farstar.combat.forecast.lineup import MAX_ROUNDS, Entrant, Foe, line_up, muster
from farstar.combat.forecast.results import FairCount, Forecast, Trial, report
from farstar.combat.forecast.tables import Tables
from farstar.combat.forecast.tally import STALEMATE, Tally
from farstar.combat.model.fight import MAX_COMBATANTS, PARTY, Fight
from farstar.combat.model.opponent import Opponent
from farstar.combat.rules import CombatRules
from farstar.combat.scene import Scene
from farstar.combat.tracker.positions import off_the_map
from farstar.dice import TypedRoller
from farstar.errors import RuleError
from farstar.rules.character.model import Character

FIGHTS = 20_000
MAX_FIGHTS = 1_000_000
# Combatants in a batch, over all its fights. Memory depends on this, and not on the fights asked for.
BATCH_CELLS = 200_000
# No more batches are begun once the fights have had this many turns for each one asked for.
TURNS_A_FIGHT = 150


def forecast(
    rules: CombatRules,
    party: Sequence[Character],
    foes: Sequence[Opponent | Character | Foe],
    *,
    distance: int | None = None,
    fights: int = FIGHTS,
    seed: int | None = None,
    exact: bool = True,
) -> Forecast:
    """How a fight between these would go. List a foe once for each of its kind.

    Characters enter with their present wounds and supplies, and are not changed. `distance` is by default the
    system's usual one. A simple duel is solved without sampling, unless `exact` is off.
    """
    return _forecast(rules, muster(rules, party, foes, distance), fights, seed, exact)


def forecast_fight(
    rules: CombatRules,
    fight: Fight,
    characters: Mapping[str, Character],
    *,
    fights: int = FIGHTS,
    seed: int | None = None,
) -> Forecast:
    """How a tracked fight would go from the start of a new round, with everyone where and as they are now.

    Hidden foes count, so the result is for the referee. Each `Fate.id` is a combatant's id.
    """
    fighters = Scene(rules, off_the_map(rules, fight, characters), characters, TypedRoller([])).fighters
    return _forecast(rules, fighters, fights, seed, True)


def fair_count(
    rules: CombatRules,
    party: Sequence[Character],
    foe: Opponent | Character | Foe,
    *,
    beside: Sequence[Opponent | Character | Foe] = (),
    chance: float = 0.5,
    distance: int | None = None,
    fights: int = 1000,
    seed: int | None = None,
) -> FairCount:
    """The most of `foe`, with any others `beside` them, that the party beats with at least this `chance`."""
    _check(fights)
    if not 0 < chance < 1:
        raise RuleError("The chance of winning must be above 0 and below 1.")
    fixed = len(party) + len(beside)
    most = max(MAX_COMBATANTS - fixed, 1)
    kinds, entrants = line_up(rules, muster(rules, party, [*beside, *[foe] * most], distance))
    tables, rng = Tables(kinds), _generator(seed)
    tried: dict[int, Trial] = {}
    beaten, too_many, count = 0, most + 1, min(max(len(party), 1), most)
    while too_many - beaten > 1:
        found = _run(rules, tables, entrants[: fixed + count], fights, rng, False)
        tried[count] = Trial(count=count, win=found.win, win_error=found.win_error)
        beaten, too_many = (count, too_many) if found.win >= chance else (beaten, count)
        count = min(beaten * 2, most) if too_many > most else (beaten + too_many) // 2
    return FairCount(count=beaten, capped=beaten == most, tried=tuple(tried[key] for key in sorted(tried)))


def _check(fights: int) -> None:
    if not 1 <= fights <= MAX_FIGHTS:
        raise RuleError(f"A forecast plays from 1 to {MAX_FIGHTS:,} fights.")


def _generator(seed: int | None) -> np.random.Generator:
    return np.random.default_rng(None if seed is None else (abs(seed), seed < 0))


def _forecast(
    rules: CombatRules, fighters: Sequence[Fighter], fights: int, seed: int | None, exact: bool
) -> Forecast:
    _check(fights)
    notes = [
        f"{effect.name} on {one.name} counts only for the chance to hit, and never ends."
        for one in fighters
        for effect in one.state.effects
        if not effect.out
    ]
    if len({one.side for one in fighters}) > 2:
        notes.append("Quarrels between the other sides: they all fight the party together.")
    kinds, entrants = line_up(rules, sorted(fighters, key=lambda one: one.side != PARTY))
    return _run(rules, Tables(kinds), entrants, fights, _generator(seed), exact, notes)


def _run(
    rules: CombatRules,
    tables: Tables,
    entrants: Sequence[Entrant],
    fights: int,
    rng: np.random.Generator,
    exact: bool,
    notes: Sequence[str] = (),
) -> Forecast:
    tally = None
    if exact:
        with suppress(NotSimpleError):
            tally = Duel(rules, tables, entrants).solve()
    exact, tally = tally is not None, tally or _sample(rules, tables, entrants, fights, rng)
    if tally.endings[STALEMATE, MAX_ROUNDS] >= tally.fights / 1000:
        notes = [*notes, f"Anything after round {MAX_ROUNDS}: a fight still going then is a stalemate."]
    return report(tally, tables, entrants, fights, exact, notes)


def _sample(
    rules: CombatRules, tables: Tables, entrants: Sequence[Entrant], fights: int, rng: np.random.Generator
) -> Tally:
    tally, turns = Tally.empty(len(entrants), tables.width), 0
    # Finding a target looks over everyone, so a turn in a crowd counts for more.
    weight = max(len(entrants) / 20, 1)
    batch = int(BATCH_CELLS / len(entrants) / weight**2)
    while tally.fights < fights and turns * weight < TURNS_A_FIGHT * max(fights, FIGHTS):
        battle = Battle(rules, tables, entrants, min(batch, fights - tally.fights), rng)
        battle.play(tally)
        turns += battle.turns
    return tally
