"""Play on a table's own maps, through the API alone, for the frozen sample of what that stores."""

from tests.campaign.battlefield.field import SMOKE, picture, soldier, thug

# It is large, so that a change of fog is stored as the bits that turned.
HALLS = "\n".join(
    ["." * 20 + "#" + "." * 59] * 30 + ["." * 20 + "+" + "." * 59] + ["." * 20 + "S" + "." * 59]
)
STROKES = [{"tool": "wall", "ends": [[6, 0], [6, 6]]}, {"tool": "locked", "ends": [[6, 2], [6, 3]]}]


def map_seen(referee):
    """What play has done to the map in use, and nothing that is worked out from that."""
    if not (view := referee.get("/map")):
        return None
    return {
        "fog": [view["fog"], view["explored"]],
        "tokens": {one["id"]: one["at"] for one in view["tokens"]},
        "doors": {one["id"]: [one["state"], one["secret"]] for one in view["doors"]},
        "areas": [[one["kind"], one["at"]] for one in view["areas"]],
    }


def boarding(server):
    """Returns the referee, in mid-fight, and what was `map_seen` before each event."""
    referee, before = server.campaign(name="Boarding"), {}
    rik = f"c{referee.do('bring', character=soldier('frontier', 'Rik').model_dump(mode='json'))['number']}"

    def do(command, faces=None, **fields):
        was = map_seen(referee)
        before[referee.do(command, faces, **fields)["number"]] = was

    do("lay-map", map=picture(), fog="manual")
    do("trace-map", tracing={"strokes": STROKES}, party=[1, 1], fog="sight")
    do("lay-map", map={"kind": "interior", "name": "Halls", "cells": HALLS}, fog="manual")
    do("token", token=rik, at=[19, 30])
    do("fog", fog="sight")
    do("door", door="20.5,30.5", state="open")
    do("uncover", at=[20, 31])
    do("new-fight")
    do("fight", order={"do": "add", "opponent": thug(), "at": [30, 30]})
    do("fight", "10 1", order={"do": "start"})
    do("fight", order={"do": "act", "actor": rik, "manoeuvre": "move", "at": [21, 30]})
    do("fight", "1", order={"do": "act", "actor": rik, "manoeuvre": SMOKE, "at": [25, 30]})
    return referee, before
