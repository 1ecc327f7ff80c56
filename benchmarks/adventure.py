"""An adventure ten times the usual size must load, review, forecast and print in at most twelve times as long.

The forecast of a whole evening must take at most three times as long as the rest of a review with a party.
"""

import re
import sys
import time
from collections import defaultdict
from itertools import count
from typing import Any
from unittest.mock import patch

import numpy as np
from ratios import best_of, report

from farstar.adventure.generator import generate
from farstar.adventure.model import GOAL, GROUPS, Adventure
from farstar.adventure.review import review
from farstar.adventure.review.evening import forecast_evening
from farstar.combat.forecast.company import Company
from farstar.formats.native.adventures import ADVENTURE
from farstar.formats.native.bundled import bundled
from farstar.formats.printing.booklet import booklet_markdown, booklet_pdf
from farstar.systems import get_system

TIMES, GOAL_RATIO, REPEATS = 10, 12, 5
LISTS = (*GROUPS, "tables")
EVENING_RATIO, SHAPES = 3, 6
STEPS = {"load": (0, 1), "review": (1, 2), "evening": (2, 3), "print": (3, 4), "all four": (0, 4)}
serial = count(100)


def chained(usual: Adventure, copies: int) -> bytes:
    """Copies end to end, each one's goal leading to the next. No two share a name, text or map title, so
    that nothing laid out once can be used again."""
    ids, tables = {*usual.parts, *usual.maps}, {table.name for table in usual.tables}
    marks = [next(serial) for _ in range(copies)]

    def copy(value: Any, n: int, field: str = "") -> Any:
        if isinstance(value, dict):
            return {key: copy(inner, n, key) if key != "attacks" else inner for key, inner in value.items()}
        if isinstance(value, list):
            return [copy(inner, n, field) for inner in value]
        if not isinstance(value, str) or field == "cells":
            return value
        if value == GOAL:
            return f"{usual.start}-{marks[n + 1]}" if n + 1 < copies else GOAL
        if value in ids:
            return f"{value}-{marks[n]}"
        if value in tables or " " in value or field == "name":
            linked = re.sub(r"\[\[(\D+?)\]\]", rf"[[\1 {marks[n]}]]", value)
            return f"{linked} {marks[n]}"
        return value

    fields = usual.model_dump(mode="json")
    whole = {key: [part for n in range(copies) for part in copy(fields[key], n)] for key in LISTS}
    maps = {f"{key}-{marks[n]}": copy(one, n) for n in range(copies) for key, one in fields["maps"].items()}
    first = {key: copy(fields[key], 0) for key in ("title", "start", "briefing", "before", "goal", "outline")}
    return ADVENTURE.dumps(Adventure.model_validate({**fields, **whole, **first, "maps": maps}))


def never_lost(company, runs, lineup, fight=Company.fight):
    """A run that has gone wrong costs no more time, and no party would last through ten adventures unhealed."""
    fight(company, runs, lineup)
    company.wounds[:], company.stock = 0, None
    return np.ones(len(runs), bool)


def main() -> bool:
    (usual, party), best = bundled(), defaultdict(lambda: float("inf"))
    system = get_system(usual.system)
    booklet_pdf(system, usual)
    for _ in range(REPEATS):
        for copies in (1, TIMES):
            data = chained(usual, copies)
            # Processor time, which other programs disturb less than they do the clock.
            marks = [time.process_time()]
            adventure = ADVENTURE.loads(data)
            marks.append(time.process_time())
            findings = review(system, adventure, party, whole=False)
            marks.append(time.process_time())
            with patch.object(Company, "fight", never_lost):
                assert forecast_evening(system, adventure, party).goal > 0.9
            marks.append(time.process_time())
            booklet_pdf(system, adventure)
            booklet_markdown(system, adventure)
            marks.append(time.process_time())
            assert {finding.level for finding in findings} == {"note"}, findings[0]
            for step, (start, end) in STEPS.items():
                best[step, copies] = min(best[step, copies], marks[end] - marks[start])
    met = [
        report(
            f"Ten times the adventure: {step}",
            best[step, TIMES] / best[step, 1],
            GOAL_RATIO,
            at_most=True,
            detail=f"{best[step, 1] * 1000:,.0f} ms and {best[step, TIMES] * 1000:,.0f} ms",
        )
        for step in STEPS
    ]
    met += [evening("The bundled adventure", system, usual, party)]
    made = []
    for _ in range(SHAPES):
        made.append(one := generate(system, [], seed=len(made), party=party, avoid=made))
        met.append(evening(one.id, system, one, party))
    return all(met)


def evening(name, system, adventure, party):
    rest = best_of(lambda: review(system, adventure, party, whole=False), repeat=3)
    whole = best_of(lambda: forecast_evening(system, adventure, party), repeat=3)
    detail = f"{whole * 1000:,.0f} ms and {rest * 1000:,.0f} ms"
    return report(f"Evening to review: {name}", whole / rest, EVENING_RATIO, at_most=True, detail=detail)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
