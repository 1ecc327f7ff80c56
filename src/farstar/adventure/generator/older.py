"""Rerolling an adventure that an earlier Farstar generated, from material that has since been rewritten.

It cannot be written again from its facts, so each reroll works on the adventure as it stands.
"""

import re
from collections.abc import Callable
from random import Random

from farstar.adventure.generator.material import stock
from farstar.adventure.generator.merging import FIELDS, merged, piece_name, pieces
from farstar.adventure.generator.rerolling import with_serials
from farstar.adventure.maps import Interior, generate_interior
from farstar.adventure.model import GROUPS, THEMES, Adventure, Figure, Origin
from farstar.adventure.renaming import renamed
from farstar.errors import RuleError
from farstar.rules.system import RuleSystem

# The ids that it gave. Any other is of something that the referee added.
_GENERATED = re.compile(
    rf"(opening|secret|lair|stop-\d|sequel|{'|'.join(THEMES)})(-(map|local|lead|payoff|guest|gate|turn|back|backer|"
    r"felon|savant|mole|captive|event-\d|(near-|far-)?clue))?(-timer)?|the-(truth|lever|back-way|password|rota)|"
    r"region-map|wildlife|ambush|too-late|forewarned|deadline|villain-warned|story-counter|on-the-road|patrol|rounds|"
    r"terrain-\d|gang|robot|beast|clock|warnings|(story|local)-rule"
)
_TABLE = "On the road"


def everything(adventure: Adventure, origin: Origin, fresh: Callable[[], Adventure], seed: int) -> Adventure:
    """A new story, with what the referee added. Nothing else of the old one could be kept true in it."""
    generated = {
        key
        for key in pieces(adventure)
        if key in FIELDS or _GENERATED.fullmatch(key) or f"{key}/who" in origin.facts
    }
    if locked := [
        key for key in adventure.locked if key in generated and key not in ("tables", "awards", "title")
    ]:
        name = piece_name(pieces(adventure)[locked[0]]) or locked[0]
        raise RuleError(
            f"An earlier Farstar generated {adventure.title}, so a new story cannot be fitted round “{name}”. "
            "Unlock it, or reroll single people and maps."
        )
    groups = {group: [one for one in getattr(adventure, group) if one.id in generated] for group in GROUPS}
    maps = {key: chart for key, chart in adventure.maps.items() if key in generated}
    tables = [table for table in adventure.tables if table.name == _TABLE]
    first = adventure.model_copy(update=groups | {"maps": maps, "tables": tables})
    kept = {*pieces(adventure).keys() - generated, *adventure.locked} - {"tables"}
    result = merged(adventure, first, fresh(), kept, gone=set())
    return with_serials(result, [key for key in pieces(result) if key not in kept], seed)


def one(system: RuleSystem, adventure: Adventure, origin: Origin, target: str, seed: int) -> Adventure:
    """A person gets another name, and an indoor map another plan."""
    piece = pieces(adventure)[target]
    name = piece_name(piece) or target
    if target in adventure.locked:
        raise RuleError(f"“{name}” is locked. Unlock it to reroll it.")
    if isinstance(piece, Figure) and origin.facts.get(f"{target}/who", "").count("|") == 3:
        result = _renamed(system, adventure, origin, piece, seed)
    elif isinstance(piece, Interior) and piece.keys:
        chart = generate_interior(piece.look, Random(seed), [key.name for key in piece.keys])
        keys = tuple(
            key.model_copy(update={"at": new.at}) for key, new in zip(piece.keys, chart.keys, strict=True)
        )
        redrawn = piece.model_copy(update={"cells": chart.cells, "keys": keys})
        result = adventure.model_copy(update={"maps": adventure.maps | {target: redrawn}})
    else:
        raise RuleError(
            f"An earlier Farstar generated {adventure.title}, so only its people, its indoor maps or all of it can be "
            f"rerolled. Edit “{name}” instead."
        )
    return with_serials(result, [target], seed)


def _renamed(
    system: RuleSystem, adventure: Adventure, origin: Origin, figure: Figure, seed: int
) -> Adventure:
    """Of the same sex and race, which the texts and the statistics have."""
    was, _, sex, race = origin.facts[f"{figure.id}/who"].split("|")
    chooser, taken = Random(seed), {word for one in adventure.cast for word in one.name.split()}
    people = next((one for one in system.adventuring().peoples if one.id == race), None)
    givens, families = stock().he if sex == "he" else stock().she, stock().families
    names = (
        people.namer(chooser) if people else f"{chooser.choice(givens)} {chooser.choice(families)}"
        for _ in range(50)
    )
    name = min(names, key=lambda one: len(taken & set(one.split())))
    title = figure.name.removesuffix(was) if figure.name.endswith(was) else ""
    result = renamed(adventure, figure.id, title + name).adventure
    if stuck := [key for key in adventure.locked if pieces(result).get(key) != pieces(adventure).get(key)]:
        raise RuleError(
            f"“{figure.name}” is named in “{piece_name(pieces(adventure)[stuck[0]]) or stuck[0]}”, which is locked."
        )
    return result
