"""The forecast against its speed goals. Run `PYTHONPATH=. .venv/bin/python benchmarks/forecast.py`.

A miss exits 1. The tracker's autopilot and the icepool duel are the ones that the tests check the forecast by.
"""

import sys
import time
import timeit
import tracemalloc
from collections.abc import Callable
from functools import partial
from importlib import import_module

from ratios import best_of, report

from farstar.combat import combat_rules
from farstar.combat.forecast import FIGHTS, fair_count, forecast
from farstar.dice import SeededRoller
from farstar.rules.creation.drafts import quick_character
from farstar.systems import get_system

TRACKED = 20
FOES = {"frontier": "typical-human", "frontier-bx": "typical-human", "d30": "typical-thug"}


def peak_megabytes(work: Callable[[], object]) -> float:
    """Of what it allocates, NumPy's arrays included."""
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def processor_seconds(work: Callable[[], object], number: int) -> float:
    return timeit.timeit(work, number=number, timer=time.process_time) / number


def four_against_six(key: str) -> list[bool]:
    system = get_system(key)
    rules = combat_rules(system)
    party = [quick_character(system, SeededRoller(seed), seed=seed) for seed in range(4)]
    foes = [rules.bestiary.named(FOES[key])] * 6
    usual, tenfold = (partial(forecast, rules, party, foes, fights=n, seed=1) for n in (FIGHTS, 10 * FIGHTS))
    pilot = import_module("tests.combat.forecast.autopilot").Autopilot(rules, party, foes)
    one_by_one, seconds = best_of(pilot.play, 2, TRACKED), best_of(usual)
    fair = best_of(partial(fair_count, rules, party, foes[0], seed=1), 3)
    detail = f"{FIGHTS:,} in {seconds:.2f} s; tracker {1 / one_by_one:.1f} a second; fair count {fair:.2f} s"
    met = [report(f"{key}: 4 against 6, to the tracker", one_by_one * FIGHTS / seconds, 50, detail=detail)]
    if key == "frontier":
        assert tenfold().fights == 10 * FIGHTS
        # Taken by turns and in processor time, since a margin of a tenth is easily lost to other programs.
        pairs = [(processor_seconds(tenfold, 1), processor_seconds(usual, 10)) for _ in range(3)]
        longer, shorter = map(min, zip(*pairs, strict=True))
        small, large = peak_megabytes(usual), peak_megabytes(tenfold)
        times, sizes = f"{shorter:.2f} s, then {longer:.2f} s", f"{small:.0f} MB, then {large:.0f} MB"
        met.append(report("Ten times the fights: time", longer / shorter, 11, at_most=True, detail=times))
        met.append(report("Ten times the fights: memory", large / small, 2, at_most=True, detail=sizes))
    return met


def duel() -> bool:
    oracle = import_module("tests.combat.forecast.oracle")
    kara, beast = oracle.duellists(20)
    solve = partial(forecast, combat_rules(get_system("frontier")), [kara], [beast], distance=2)
    seconds, start = best_of(solve, 20), time.perf_counter()
    expected = oracle.icepool_win(20)
    slow, gap = time.perf_counter() - start, abs(solve().win - expected)
    detail = f"{seconds * 1000:.1f} ms against {slow:.1f} s; they differ by {gap:.0e}"
    return (
        report("20 against 20 Stamina duel, to icepool", slow / seconds, 1000, detail=detail) and gap < 1e-9
    )


if __name__ == "__main__":
    results = [met for key in FOES for met in four_against_six(key)]
    sys.exit(not all([*results, duel()]))
