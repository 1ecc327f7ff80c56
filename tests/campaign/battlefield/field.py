"""A table with a map laid, drawn in letters: `R` is Rik, `T` is Tess, and a digit is that thug."""

from farstar import characters
from farstar.campaign import fight_views, map_views
from farstar.campaign.battlefield.board import revealed
from farstar.campaign.core.state import REFEREE
from farstar.combat import orders
from tests.campaign.players import ANN, BOB, RIK, TESS, Table
from tests.web.frozen_play import noise

GEAR = {
    "frontier": {
        "laser pistol": 1,
        "powerclip": 1,
        "automatic rifle": 1,
        "rifle-bulletclip": 2,
        "fragmentation grenade": 3,
        "smoke grenade": 1,
        "club": 1,
    },
    "frontier-bx": {
        "laser pistol": 1,
        "powerclip": 1,
        "fragmentation grenade": 3,
        "smoke grenade": 1,
        "club": 1,
    },
    "d30": {"pistol": 1, "pistol-magazine": 1, "knife": 1},
}
GUNS = {"frontier": "laser-pistol", "frontier-bx": "laser-pistol", "d30": "pistol"}
# Initiative dice with which the party goes first, Rik before Tess.
FIRST = {"frontier": "10 1", "frontier-bx": "6 5 1", "d30": "30 29 1"}
FRAG, SMOKE = "fragmentation-grenade", "smoke-grenade"


def soldier(system, name, rifle=True):
    """In Star Frontiers, each weapon's chance starts from 25%."""
    gear = {item: count for item, count in GEAR[system].items() if rifle or "rifle" not in item}
    return characters.enter(system, name, {"DEX": 50} if system == "frontier" else {}, gear=gear)


def thug(system="frontier", gear=None, **fields):
    stats = {"STA": 100} if system == "frontier" else {}
    gear = gear or {"knife": 1}
    return {"id": "thug", "system": system, "name": "Thug", "stats": stats, "gear": gear, **fields}


def picture(**fields):
    return {"kind": "picture", "name": "Photo", "width": 12, "height": 6, "image": noise(48, 1), **fields}


class Field(Table):
    def __init__(self, drawing, system="frontier", foe=None, chart=None, metres=2, start=True):
        super().__init__(system, (soldier(system, "Rik"), soldier(system, "Tess")))
        self.system, self.gun, rows = system, GUNS[system], drawing.split()
        marks = {
            sign: (x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign in "RT123456789"
        }
        cells = "\n".join(rows).translate({ord(sign): "." for sign in marks})
        self.do(
            REFEREE,
            "lay-map",
            map=chart or {"kind": "interior", "name": "Deck", "cells": cells, "metres": metres},
        )
        self.do(REFEREE, "fog", fog="manual")
        self.put(RIK, marks.pop("R"))
        self.put(TESS, marks.pop("T"))
        self.do(REFEREE, "uncover", hide=True)
        self.do(REFEREE, "fog", fog="sight")
        if marks:
            self.do(REFEREE, "new-fight")
            self.order(do="add", opponent=foe or thug(system), count=len(marks), hidden=True)
            for number in sorted(marks):
                self.put(f"thug-hidden-{number}", marks[number])
            self.order(do="reveal", who=[f"thug-hidden-{number}" for number in sorted(marks)])
            if start:
                self.order(do="start", faces=FIRST[system])

    def order(self, by=REFEREE, faces=None, **order):
        return self.do(by, "fight", faces=faces, order=order)

    def put(self, key, at):
        return self.do(REFEREE, "token", token=key, at=at)

    def walk(self, key, at, faces=None):
        return self.do(ANN if key == RIK else BOB, "token", faces=faces, token=key, at=at)

    def door(self, by, at, state):
        return self.do(
            by, "door", door=at if isinstance(at, str) else f"{at[0] + 0.5},{at[1] + 0.5}", state=state
        )

    def act(self, actor, manoeuvre, *targets, by=REFEREE, faces=None, **fields):
        return self.order(by, faces, do="act", actor=actor, manoeuvre=manoeuvre, targets=targets, **fields)

    def preview(self, actor, manoeuvre, *targets, by=REFEREE, **fields):
        act = orders.Act(actor=actor, manoeuvre=manoeuvre, targets=targets, **fields)
        return fight_views.previewed(self.campaign, by, act)

    def shot(self, target="thug-1", **fields):
        return self.preview(RIK, self.gun, target, **fields)

    def seen(self, seat=REFEREE):
        return {one.id: one for one in fight_views.fight_view(self.campaign, seat).combatants}

    def map(self, seat=ANN):
        return map_views.map_view(self.campaign, seat)

    def at(self, key):
        return self.campaign.tokens[key].at

    def explored(self):
        return revealed(self.campaign)

    def said(self, seat=REFEREE):
        """The lines of the latest event."""
        return [line.text for line in self.heard(seat, self.campaign.events)]

    def undo(self, number=None, by=REFEREE):
        return self.do(by, "undo", event=number or self.campaign.events)
