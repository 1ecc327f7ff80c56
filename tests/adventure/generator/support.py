import re
from functools import cache

from farstar import characters
from farstar.adventure.generator import material
from farstar.adventure.generator.facts import Facts
from farstar.adventure.generator.writing import write
from farstar.adventure.maps import connected
from farstar.adventure.model import Origin
from farstar.adventure.review import review

PLOTS = material.listed("plots")
SLIPS = re.compile(
    r"[<>]|\b(a|an|the) (a|an|the)\b|\ba [aeio]|  |\.\.(?!\.)(?<!\.\.\.)| [,.]|(?<!\.)[.!?] [a-z]", re.A
)


def texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        for key, inner in value.items():
            if key not in ("origin", "cells", "statistics"):
                yield from texts(inner)
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from texts(inner)


def assert_sound(system, adventure):
    assert [finding.message for finding in review(system, adventure)] == []
    assert all(connected(chart) for chart in adventure.maps.values())
    assert 3 <= len(adventure.settings) <= 7
    assert len({(room.setting, room.name) for room in adventure.rooms}) == len(adventure.rooms)
    assert [text for text in texts(adventure.model_dump()) if SLIPS.search(text)] == []


def party_of(system, size=4):
    return [characters.quick(system.id, seed=100 + n) for n in range(size)]


@cache
def peaceful(system):
    """The system without its fights, since sizing them takes nearly all the time."""
    return type("Peaceful", (type(system),), {"combat": lambda self: None})()


def telling(system, plot, known=(), *, more=(), seed=1, party=(), **asked):
    """An adventure of this plot, with these facts, and side plots of `more` themes."""
    themes = list(dict.fromkeys([material.plot(plot).themes[0], *more]))
    facts = Facts(seed, {"plot/id": plot, **dict(known)})
    facts.used["themes/ids"] = " ".join(themes)
    return write(system, themes, Origin(seed=seed, **asked), facts, party)
