"""Timing that the benchmarks share. Goals are ratios from one run, so they carry between machines."""

import timeit
from collections.abc import Callable


def best_of(work: Callable[[], object], repeat: int = 5, number: int = 1) -> float:
    """Seconds for one call, from the quickest of `repeat` batches of `number` calls."""
    return min(timeit.repeat(work, repeat=repeat, number=number)) / number


def report(label: str, ratio: float, goal: float, *, at_most: bool = False, detail: str = "") -> bool:
    """Print a ratio against its goal, and say whether it was met."""
    met = ratio <= goal if at_most else ratio >= goal
    aim = f"goal {'at most' if at_most else 'at least'} {goal:g}x"
    print(f"{label:<40}{ratio:>9.2f}x  {aim:<20}{'met' if met else 'MISSED':<8}{detail}".rstrip(), flush=True)
    return met
