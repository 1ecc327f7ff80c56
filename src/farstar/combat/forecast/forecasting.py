"""The questions that a forecast answers."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from farstar.combat.fighter import Fighter
from farstar.combat.forecast.battle import Battle
from farstar.combat.forecast.duel import Duel, NotSimpleError
from farstar.combat.forecast.lineup import MAX_ROUNDS, Entrant, Foe, line_up, muster
from farstar.combat.forecast.results import FairCount, Forecast, Trial, report
from farstar.combat.forecast.survey import TACTICS, Survey, survey
from farstar.combat.forecast.tables import Tables
from farstar.combat.forecast.tally import STALEMATE, Tally
from farstar.combat.model.fight import MAX_COMBATANTS, PARTY, Fight
from farstar.combat.model.opponent import Opponent
from farstar.combat.rules import CombatRules
from farstar.combat.scene import Scene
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

    On a map, each pair starts at its own distance, in or out of sight, and in the cover that the map gives.
    Hidden foes count, so the result is for the referee. Each `Fate.id` is a combatant's id.
    """
    scene = Scene(rules, fight, characters, TypedRoller([]))
    fighters = sorted(scene.fighters, key=lambda one: one.side != PARTY)
    if not (scene.field and all(one.at for one in fighters)):
        return _forecast(rules, _unplaced(fighters), fights, seed, True)
    surveyed = survey(scene.field, fighters, rules.usual_distance)
    result = _forecast(rules, _unplaced(fighters), fights, seed, True, surveyed)
    return result.model_copy(
        update={"tactics": TACTICS + result.tactics, "not_modelled": surveyed.left_out + result.not_modelled}
    )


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


def _unplaced(fighters: Sequence[Fighter]) -> list[Fighter]:
    """A profile asks the rules about each distance in turn, which the map must not answer for it."""
    return [replace(one, field=None, at=None) for one in fighters]


def _forecast(
    rules: CombatRules,
    fighters: Sequence[Fighter],
    fights: int,
    seed: int | None,
    exact: bool,
    surveyed: Survey | None = None,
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
    kinds, entrants = line_up(rules, fighters)
    if surveyed and surveyed.in_the_open and len(entrants) == 2:
        # Two with nothing between them are on a line, where their duel can be solved.
        entrants = [replace(one, position=int(surveyed.gaps[0, n])) for n, one in enumerate(entrants)]
        surveyed = None
    tables = Tables(kinds, surveyed.covers) if surveyed else Tables(kinds)
    return _run(rules, tables, entrants, fights, _generator(seed), exact and not surveyed, notes, surveyed)


def _run(
    rules: CombatRules,
    tables: Tables,
    entrants: Sequence[Entrant],
    fights: int,
    rng: np.random.Generator,
    exact: bool,
    notes: Sequence[str] = (),
    surveyed: Survey | None = None,
) -> Forecast:
    tally = None
    if exact:
        with suppress(NotSimpleError):
            tally = Duel(rules, tables, entrants).solve()
    exact, tally = tally is not None, tally or _sample(rules, tables, entrants, fights, rng, surveyed)
    if tally.endings[STALEMATE, MAX_ROUNDS] >= tally.fights / 1000:
        notes = [*notes, f"Anything after round {MAX_ROUNDS}: a fight still going then is a stalemate."]
    return report(tally, tables, entrants, fights, exact, notes)


def _sample(
    rules: CombatRules,
    tables: Tables,
    entrants: Sequence[Entrant],
    fights: int,
    rng: np.random.Generator,
    surveyed: Survey | None,
) -> Tally:
    tally, turns = Tally.empty(len(entrants), tables.width), 0
    # Finding a target looks over everyone, so a turn in a crowd counts for more.
    weight = max(len(entrants) / 20, 1)
    batch = int(BATCH_CELLS / len(entrants) / weight**2)
    while tally.fights < fights and turns * weight < TURNS_A_FIGHT * max(fights, FIGHTS):
        battle = Battle(rules, tables, entrants, min(batch, fights - tally.fights), rng, surveyed)
        battle.play(tally)
        turns += battle.turns
    return tally
