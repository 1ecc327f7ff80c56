"""A table whose first character has every skill that works on things at level 2, and whose second has none."""

from farstar import characters
from farstar.campaign import chase_views, fight_views, thing_views
from farstar.campaign.battlefield.board import Board
from farstar.campaign.core.state import REFEREE
from farstar.campaign.things.keeping import take_up
from farstar.combat import orders
from farstar.combat.model.things import Damage
from tests.campaign.players import ANN, BOB, RIK, TESS, Table

SKILLS = ("technician", "computer", "robotics", "demolitions", "psycho-social", "environmental")
KITS = {"techkit": 1, "robcomkit": 1, "envirokit": 1, "tornadium": 6, "detonator": 3}
GUNS = {"laser-pistol": 1, "powerclip": 3}
RIFLE = {"laser-rifle": 1, "backpack": 1}
SCORES = {
    "frontier": {"race": "human", "STR": 100, "STA": 100, "RS": 50, "DEX": 50, "credits": 60_000},
    "frontier-bx": {"race": "human", "STR": 18, "DEX": 12, "CON": 18, "WIS": 18, "credits": 60_000},
}
# A hall on the left and a vault on the right, with a door between them at 5, 2.
ROOMS = {
    "kind": "interior",
    "name": "Depot",
    "cells": "\n".join(["###########", "#....#....#", "#....+....#", "#....#....#", "###########"]),
    "keys": [{"label": "1", "name": "Hall", "at": [1, 2]}],
}
DOOR = "5.5,2.5"


def person(system, name, skills, gear):
    if system == "d30":
        return characters.enter("d30", name, {"INT": 15, "PD": 18}, skills={"Hacking": 60} if skills else {})
    return characters.enter(system, name, SCORES[system], skills=skills, gear=gear)


class Bench(Table):
    def __init__(self, system="frontier", level=2, gear=GUNS, kits=KITS):
        rik = person(system, "Rik", dict.fromkeys(SKILLS, level), kits)
        super().__init__(system, (rik, person(system, "Tess", {}, gear)))
        self.system = system

    def run(self, *things, chart=ROOMS, **parts):
        """An adventure of one setting, which holds these things."""
        hall = {"id": "hall", "name": "Hall", **({"map": "depot", "key": "1"} if chart else {})}
        written = [{"setting": "hall", "name": one["id"].capitalize(), **one} for one in things]
        adventure = {"id": "job", "system": self.system, "title": "The Job", "things": written, **parts}
        adventure = {"settings": [hall], "maps": {"depot": chart} if chart else {}} | adventure
        self.do(REFEREE, "run", adventure=adventure)
        return self

    def add(self, kind, **fields):
        """Returns the new thing's key."""
        return f"own:{self.do(REFEREE, 'thing', kind=kind, **{'name': kind.capitalize(), **fields})}"

    def order(self, do, faces=None, by=REFEREE, **fields):
        return self.do(by, "fight", faces, order={"do": do, **fields})

    def work(self, thing, job, faces=None, who=RIK, by=None, **settings):
        seat = by or {RIK: ANN, TESS: BOB}.get(who, REFEREE)
        return self.order("act", faces, seat, actor=who, thing=thing, manoeuvre=job, settings=settings)

    def jobs(self, thing, who=RIK):
        return {one.id: one for one in fight_views.offered(self.campaign, REFEREE, who, thing)}

    def preview(self, thing, job, who=RIK, **settings):
        order = orders.Act(actor=who, thing=thing, manoeuvre=job, settings=settings)
        return fight_views.previewed(self.campaign, REFEREE, order)

    def state(self, key):
        return take_up(self.campaign, key).state

    def damage(self, key):
        return take_up(self.campaign, key).damage

    def seen(self, seat=ANN):
        view = thing_views.things_view(self.campaign, seat)
        return {one.key: one for one in (*view.here, *view.people, *view.own)}

    def said(self, number, seat=ANN):
        return " ".join(f"{line.who} {line.text}".strip() for line in self.heard(seat, number))

    def door(self):
        return Board.needed(self.campaign).state(DOOR)

    def combatant(self, key):
        view = fight_views.fight_view(self.campaign, REFEREE)
        return next(one for one in view.combatants if key in (one.id, one.name))

    def undo(self, number):
        return self.do(REFEREE, "undo", event=number)

    def fight(self, *foes, first=True):
        """Starts one in which the party goes first."""
        if not self.campaign.fight:
            self.do(REFEREE, "new-fight")
        for foe in foes:
            self.order("add", opponent=foe, distance=2)
        self.order("start", "10,1" if self.system == "frontier" else None)
        return self


class Chase(Bench):
    """The party, with Rik at the wheel, is 100 m ahead of one guard on a road that the test lays out."""

    def __init__(
        self, model="hover-car", road=(), speed=None, height=None, system="frontier", foes="ground-car", **how
    ):
        super().__init__(system, **how)
        crews = [
            {"vehicle": model, "driver": RIK, "riders": [] if model == "glijet" else [TESS], "speed": 90}
        ]
        foe = "typical-human" if system != "d30" else "level-1-service-robot"
        self.do(
            REFEREE,
            "chase",
            crews=crews,
            foes_ride=foes,
            foes_speed=90,
            opponent=foe,
            count=1,
            ground="highway",
        )
        fight = self.campaign.fight
        self.ours, self.theirs = fight.rides
        features = [
            {
                "kind": kind,
                "name": kind.capitalize(),
                "at": 100 + at,
                "side": "" if kind == "obstacle" else "left",
            }
            for kind, at in road
        ]
        given = {name: value for name, value in (("speed", speed), ("height", height)) if value is not None}
        data = fight.model_dump()
        data["road"] |= {"features": features, "end": 100_000}
        data["rides"][self.ours] |= given
        self.campaign = self.campaign.model_copy(update={"fights": {"now": type(fight).model_validate(data)}})
        self.guard = next(one.id for one in fight.combatants if one.group)

    def act(self, manoeuvre, faces=None, who=RIK, thing="", **settings):
        """Out of turn if need be, and with no end to the round."""
        return self.order("act", faces, actor=who, manoeuvre=manoeuvre, thing=thing, settings=settings)

    def ride(self, key=None):
        return self.campaign.fight.rides[key or self.ours]

    def shown(self, key=None):
        return next(
            one for one in chase_views.chase_view(self.campaign, ANN).rides if one.key == (key or self.ours)
        )

    def end_round(self):
        number = self.campaign.fight.round
        while self.campaign.fight.round == number:
            self.order("end-turn")


def damaged(table, **damage):
    states = {table.ours: table.state(table.ours).model_copy(update={"damage": Damage(**damage)})}
    table.campaign = table.campaign.model_copy(update={"thing_states": table.campaign.thing_states | states})
    return table
