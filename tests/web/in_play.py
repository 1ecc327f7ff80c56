"""A campaign in the middle of an evening's play, and its file with one field changed."""

from contextlib import suppress
from copy import deepcopy
from functools import cache
from random import Random

from farstar.adventure.generator import generate
from farstar.campaign import fight_views
from farstar.campaign.core.state import REFEREE
from farstar.errors import FarstarError
from farstar.systems import get_system
from tests.campaign.players import ANN, BOB, RIK, TESS, Table, quick
from tests.web.campaign_files import version_1

SYSTEMS = ("frontier", "frontier-bx", "d30")
ODD = {
    str: ["", " ", "zzz", "x" * 80, "x" * 200, "0", "a/b", "c3", "s1", "referee", None],
    int: [0, -1, 1, 31, 999, 10**9, -(10**9), 10**30, None],
    float: [0, -1, 1e300, float("nan"), None],
    list: [[], None],
    dict: [{}, None],
    type(None): [0, 1, 10**9, "zzz"],
}


def played(system, seed=1):
    """Ann and Bob are in a fight on a map, with an open call, notes, a wound and an undo behind them."""
    table, chooser = Table(system, (quick(system, seed), quick(system, seed + 1))), Random(seed)
    adventure = generate(get_system(system), ["rescue"], seed=seed, party_size=2, length="short")
    ambush = next(event for event in adventure.events if event.foes)
    table.do(REFEREE, "notes", text="The pilot lies.")
    table.do(REFEREE, "configure", name="The Rim")
    table.do(REFEREE, "reward", experience=1, credits=50)
    table.do(REFEREE, "undo", event=table.change(ANN, RIK, "wound", points=1))
    table.change(BOB, TESS, "wound", points=1)
    table.do(REFEREE, "run", adventure=adventure)
    table.do(REFEREE, "go", setting=ambush.setting)
    table.do(REFEREE, "tell", part=adventure.clues[0].id)
    table.do(REFEREE, "call", what=get_system(system).abilities[0].id)
    table.do(REFEREE, "stage", event=ambush.id)
    table.do(REFEREE, "fight", order={"do": "start"})
    table.do(REFEREE, "fight", order={"do": "add-effect", "who": [RIK], "name": "Dazed", "rounds": 9})
    for _ in range(3):
        take_a_turn(table, chooser)
    table.do(ANN, "say", text="Run!")
    return table


def take_a_turn(table, chooser):
    actor = fight_views.fight_view(table.campaign, REFEREE).turn
    offered = [one for one in fight_views.offered(table.campaign, REFEREE, actor) if not one.barred]
    with suppress(FarstarError):
        if offered:
            chosen = chooser.choice(offered)
            targets = [one.id for one in chosen.targets[:1]]
            order = {"do": "act", "actor": actor, "manoeuvre": chosen.id, "targets": targets}
            table.do(REFEREE, "fight", order=order)
    with suppress(FarstarError):
        table.do(REFEREE, "fight", order={"do": "end-turn"})


@cache
def _file(system):
    return version_1(played(system))


def in_play(system):
    return deepcopy(_file(system))


def places(value, path=()):
    """The path to every field of a file."""
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in inner:
        yield (*path, key)
        yield from places(child, (*path, key))


def mutate(file, path, chooser):
    """Removes, renames or spoils one field, and says what it did."""
    parent = file
    for step in path[:-1]:
        parent = parent[step]
    key, way = path[-1], chooser.random()
    if way < 0.1:
        del parent[key]
        return f"{path} removed"
    if way < 0.2 and isinstance(parent, dict):
        parent["zzz"] = parent.pop(key)
        return f"{path} renamed"
    old = parent[key]
    parent[key] = (not old) if isinstance(old, bool) else chooser.choice(ODD[type(old)])
    return f"{path} = {parent[key]!r}"
