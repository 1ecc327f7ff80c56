"""A move that reveals a room, with every screen following. Run `.venv/bin/python benchmarks/battlefield.py`.

The time is the server's own on the processor, so it holds all that the move sets off, and no waiting. It needs Linux.
"""

import sys
import tempfile
from base64 import b64encode
from contextlib import ExitStack
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from statistics import median
from time import clock_gettime, sleep

import numpy as np
from PIL import Image
from ratios import report

from farstar.adventure.maps.drawing.outlines import corners

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.campaign.battlefield.field import soldier, thug
from tests.web.server import Server
from tests.web.stage.screens import Screen, cells

# Eight of these lie on each side of a hall, from which the crooked way in hides them.
CABIN = [
    "########",
    "#b.....c",
    "#b.....c",
    "#...t...",
    "#.......",
    "#......x",
    "#/######",
    "#,,,,,##",
    "#####/##",
]
CABINS, HALL_DEPTH = 8, 8
# The rest of a large map is rooms like this one, all explored.
ROOM = ["###+###", "#x.....", "#......", "+...t..", "#......", "#......", "#.....c"]
PIXELS = 46


def deck(large=False):
    side = [row * CABINS + "#" for row in CABIN]
    rows = [*side, *["#" + "." * (len(side[0]) - 2) + "#"] * HALL_DEPTH, *reversed(side)]
    if large:
        rows[10] = rows[10].removesuffix("#") + "+"
        rest = [(ROOM[y % len(ROOM)] * 29)[:200] for y in range(200)]
        rows = [row + more[len(row) :] for row, more in zip(rows, rest, strict=False)] + rest[len(rows) :]
    return {"kind": "interior", "name": "Deck", "look": "ship", "cells": "\n".join(rows)}


def painted_deck():
    """The same walls on a picture, mottled and grainy so that it compresses about as a painted map does."""
    rows = deck()["cells"].split()
    floor = {(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign != "#"}
    width, height, chance = len(rows[0]), len(rows), np.random.default_rng(1)
    mottle = Image.fromarray(chance.integers(60, 160, (height * 4, width * 4, 3), dtype=np.uint8))
    smooth = np.asarray(mottle.resize((width * PIXELS, height * PIXELS), Image.Resampling.BICUBIC))
    grain = chance.integers(0, 16, (*smooth.shape[:2], 1), dtype=np.uint8)
    Image.fromarray(smooth + grain).save(saved := BytesIO(), "JPEG", quality=85)
    picture = {"width": width, "height": height, "image": b64encode(saved.getvalue()).decode()}
    walls = [[*loop, loop[0]] for loop in corners(floor)]
    sills = ((x, y + (inside[1] > y)) for _, (x, y), inside in cabins())
    doors = [{"ends": [(x, y), (x + 1, y)], "kind": "open"} for x, y in sills]
    return {"kind": "picture", "name": "Deck", "walls": walls, "doors": doors, **picture}


def cabins():
    """For each: the square of the hall outside it, its doorway, and a square within."""
    last = 2 * len(CABIN) + HALL_DEPTH - 1
    for left in range(0, CABINS * len(CABIN[0]), len(CABIN[0])):
        yield (left + 5, len(CABIN)), (left + 1, 6), (left + 2, 4)
        yield (left + 5, last - len(CABIN)), (left + 1, last - 6), (left + 2, last - 4)


@dataclass
class Costs:
    """Of each move: seconds until every screen has it and its ground, then with what the screens ask next."""

    chat: list[float] = field(default_factory=list)
    shown: list[float] = field(default_factory=list)
    whole: list[float] = field(default_factory=list)
    most_bytes: list[int] = field(default_factory=list)


class Case:
    """A table at which everyone has a screen and a character. With no foes, the party is exploring."""

    def __init__(self, server, chart, players=5, foes=8):
        self.server, self.foes, self.costs = server, foes, Costs()
        self.referee = referee = server.campaign()
        self.seats = {}
        for number in range(players):
            seat, character = referee.invite(f"Player {number}"), soldier("frontier", f"Soldier {number}")
            self.seats[f"c{seat.do('bring', character=character.model_dump(mode='json'))['number']}"] = seat
        self.posts = {key: (12 + n // 4, 11 + n % 4) for n, key in enumerate(self.seats)}
        referee.do("lay-map", map=chart)
        referee.do("fog", fog="manual")
        for key, at in self.posts.items():
            referee.do("token", token=key, at=at)
        referee.do("uncover")
        for _, _, inside in cabins():
            referee.do("uncover", at=inside, hide=True)
        referee.do("fog", fog="sight")
        page = "/fight" if foes else "/story"
        self.screens = [Screen(seat, page) for seat in (referee, *self.seats.values())]
        self.movers = []

    def order(self, faces=None, **order):
        self.referee.do("fight", faces, order=order)

    def next_mover(self):
        """Each moves once in a round. A new fight is the quickest way to the party's next turn."""
        if not self.movers:
            self.movers = list(self.seats)
            if self.foes:
                self.referee.send("clear-fight")
                self.referee.do("new-fight")
                self.order(do="add", opponent=thug(), count=self.foes, at=(32, 12))
                self.order("10 1", do="start")
        return self.movers.pop()

    def clock(self):
        """The server's seconds on the processor, once it has gone quiet."""
        # Linux's name for another process's clock, which Python has no function to ask for.
        own, last = ~self.server.process.pid << 3 | 2, -1.0
        while (now := clock_gettime(own)) - last > 0.0002:
            last = now
            sleep(0.03)
        return now

    def act(self, key, **form):
        """Posts as the page does, and returns when every screen has the outcome and its ground."""
        seat, latest = self.seats[key], self.screens[0].seen
        seat.client.post(f"{seat.url}/do", data=form, headers={"HX-Request": "true"}).raise_for_status()
        for screen in self.screens:
            screen.hear_until(latest + 1)
            screen.fetch_ground()

    def ask_prospects(self):
        """As each screen does that has someone who may act."""
        for key, screen in zip(self.seats, self.screens[1:], strict=True):
            if self.foes and key in screen.state["fight"]["may_act"]:
                reply = screen.seat.client.get(f"{screen.url}/stage/prospects", params={"who": key})
                screen.bytes_received += reply.raise_for_status().num_bytes_downloaded

    def measure(self, outside, doorway):
        key = self.next_mover()
        latest = self.referee.do("token", token=key, at=outside)["number"]
        with ExitStack() as streams:
            for screen in self.screens:
                streams.enter_context(screen.following()).hear_until(latest)
                screen.fetch_ground()
            self.ask_prospects()
            known, start = cells(self.screens[1].state), self.clock()
            self.act(key, do="say", text="I open the hatch and look down the corridor.")
            said = self.clock()
            for screen in self.screens:
                screen.bytes_received = 0
            self.act(key, do="token", token=key, **{"at[]": doorway})
            shown = self.clock()
            self.ask_prospects()
            whole = self.clock()
        self.referee.do("token", token=key, at=self.posts[key])
        # In a crowd, leaving a foe's reach draws a blow, which now and then fells the mover.
        if self.screens[0].state["figures"][key]["out"]:
            return
        assert len(cells(self.screens[1].state) - known) >= 25, "The move revealed no room."
        self.costs.chat.append(said - start)
        self.costs.shown.append(shown - said)
        self.costs.whole.append(whole - said)
        self.costs.most_bytes.append(max(screen.bytes_received for screen in self.screens))


def compare(label, costs, against, goal):
    """The first move of each case warms the server up."""
    one, other = (1000 * median(times[1:]) for times in (costs, against))
    return report(label, one / other, goal, at_most=True, detail=f"{one:.1f} ms against {other:.1f} ms")


def weigh(label, costs):
    usual, most = median(costs.most_bytes), max(costs.most_bytes)
    detail = f"{most / 1000:.1f} KB at most, and usually {usual / 1000:.1f} KB"
    return report(f"{label}: to a screen, of 20 KB", most / 20_000, 1, at_most=True, detail=detail)


def benchmark(server):
    fights = {"Fighting": Case(server, deck()), "On a picture": Case(server, painted_deck())}
    usual, exploring = fights["Fighting"], Case(server, deck(), foes=0)
    larger = {
        "200 x 200 map": (Case(server, deck(large=True)), 2),
        "60 combatants": (Case(server, deck(), foes=55), 3),
        "41 screens": (Case(server, deck(), players=40), 7),
    }
    # In turns, so that a busy spell of the machine falls on all alike.
    for outside, doorway, _ in cabins():
        for case in (exploring, *fights.values(), *(case for case, _ in larger.values())):
            case.measure(outside, doorway)
    yield compare("Exploring: against chat", exploring.costs.whole, exploring.costs.chat, 3)
    yield weigh("Exploring", exploring.costs)
    for label, case in fights.items():
        yield compare(f"{label}: against chat", case.costs.shown, case.costs.chat, 3)
        yield compare("  with the new chances", case.costs.whole, case.costs.chat, 3)
        yield weigh(label, case.costs)
    for label, (case, goal) in larger.items():
        yield compare(f"{label}: against the usual", case.costs.shown, usual.costs.shown, goal)
        yield compare("  with the new chances", case.costs.whole, usual.costs.whole, goal)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as running:
        met = list(benchmark(running))
    sys.exit(0 if all(met) else 1)
