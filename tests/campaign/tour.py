"""One campaign in which every kind of command is given, for the tests of crashes, nonsense, limits and markup.

A new command needs a line here: `test_every_command.py` fails until it has one.
"""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from farstar.campaign.core.state import Campaign, Settings
from farstar.errors import FarstarError
from tests.campaign.battlefield.field import picture, thug
from tests.campaign.players import ANN, BOB, Table
from tests.campaign.things.bench import DOOR, GUNS, KITS, ROOMS, SKILLS, person
from tests.web.frozen_play import noise

STROKES = [{"tool": "wall", "ends": [[6, 0], [6, 6]]}, {"tool": "door", "ends": [[6, 2], [6, 3]]}]


def texts(write, owner, fields):
    return {field: write(f"{owner} {field}") for field in fields.split()}


def keys(write, owner, *squares):
    return [
        {"label": str(label), "at": at, **texts(write, f"{owner} key {label}", "name note")}
        for label, at in enumerate(squares, 1)
    ]


def foe(system, write):
    attack = {"name": write("attack"), "damage": "1d2"}
    traits = [{"effect": "note", "about": write("trait")}]
    return thug(system, attacks=[attack], traits=traits, **texts(write, "foe", "name about"))


def adventure(system, write):
    """It has one of every kind of part, and a map of each kind that is drawn in letters."""

    def part(key, fields, /, **rest):
        return {"id": key, **texts(write, key, f"name {fields}"), **rest}

    check = {"what": "STR", **texts(write, "check", "why success failure")}
    desk = {"security": 1, "files": [texts(write, "file", "name text")]}
    desk["programs"] = [{"name": write("program"), "controls": ["door"]}]
    guard = {"level": 2, "functions": [write("function")]}
    wilds = {"kind": "wilderness", "name": write("wilds"), "metres": 1000, "cells": ".\n.\n.\n."}
    return {
        "id": "job",
        "system": system,
        **texts(write, "adventure", "title briefing before goal obstacles outline"),
        "themes": [write("theme")],
        "loose_ends": [write("loose end")],
        "awards": {"pay": 50, "experience": 1, "terms": write("terms")},
        "settings": [
            part("hall", "purpose when learned look inhabitants features", map="depot", key="1"),
            part("camp", "look", map="wilds", key="1"),
        ],
        "rooms": [part("vault", "read_aloud notes", setting="hall", key="2")],
        "events": [
            part(
                "ambush",
                "read_aloud elements reactions",
                setting="hall",
                checks=[check],
                foes=[{"who": "thug"}],
                leads_to=["goal"],
            )
        ],
        "clues": [part("note", "text", picture=noise(8, 2))],
        "random_events": [part("patrol", "text", chance=100, settings=["camp"], once=True)],
        "countdowns": [part("fuse", "text", amount=9, unit="days", started_by=["ambush"])],
        "cast": [part("thug", "purpose motive look reaction", statistics=foe(system, write))],
        "things": [
            part("door", "look reveals", setting="hall", at=[5, 2]),
            part("desk", "look reveals", setting="hall", at=[2, 1], kind="computer", **desk),
            part("guard", "look mission", setting="hall", at=[3, 3], kind="robot", **guard),
        ],
        "special_rules": [part("rule", "text")],
        "tables": [{**texts(write, "table", "name about"), "rows": [{"text": write("row")}]}],
        "maps": {
            "depot": ROOMS | {"name": write("depot"), "keys": keys(write, "depot", [1, 2], [8, 2])},
            "wilds": wilds | {"keys": keys(write, "wilds", [0, 0])},
        },
    }


class Tour:
    """Plays it through `give`, which takes a seat, a command and real dice, and returns the event's number.

    `write` makes the text for the field that it is given the name of. Each leg leaves something different on the
    screens, and `legs` pauses after each.
    """

    def __init__(self, give, system="frontier", write=str.capitalize):
        self.give, self.system, self.write = give, system, write
        self.adventure = adventure(system, write)
        self.foe = self.adventure["cast"][0]["statistics"]

    def do(self, kind, faces=None, /, by="referee", **fields):
        return self.give(by, {"do": kind, **fields}, faces)

    def order(self, kind, faces=None, **fields):
        return self.do("fight", faces, order={"do": kind, **fields})

    def work(self, thing, job, faces=None, **settings):
        return self.order("act", faces, actor=self.rik, thing=thing, manoeuvre=job, settings=settings)

    def legs(self):
        self.gather()
        self.share()
        self.remember()
        self.chart_the_stars()
        for leg in self.travel, self.break_in, self.fight, self.chase, self.draw_a_map:
            leg()
            yield leg.__name__
        self.clear_up()
        yield "clear_up"

    def play(self):
        return list(self.legs())

    def gather(self):
        do, write = self.do, self.write
        do("seat", name=write("Ann"))
        do("seat", name=write("Bob"))
        hero = person(self.system, write("Rik"), dict.fromkeys(SKILLS, 4), KITS | GUNS)
        self.rik = rik = f"c{do('bring', by=ANN, character=hero.model_dump(mode='json'))}"
        friend = person(self.system, write("Tess"), {}, GUNS)
        self.tess = tess = f"c{do('bring', character=friend.model_dump(mode='json'))}"
        do("offer", characters=[tess])
        do("pick", by=BOB, character=tess)
        do("assign", character=tess, seat="referee")
        do("configure", name=write("campaign"))
        do("packs", attach=[{"system": self.system, **texts(write, "pack", "name about")}])
        do("portrait", by=ANN, character=rik, portrait=noise(8, 1))
        do("details", by=ANN, character=rik, details=[{"detail": "look", "text": write("Rik look")}])
        own = {"damage": "1d6", **texts(write, "own item", "name about")}
        do("change", by=ANN, character=rik, action={"do": "gain", "item": own["name"], "own": own})
        do("notes", text=write("notes"))
        do("say", by=ANN, text=write("chat"))
        do("roll", by=ANN, dice="2d6")
        do("check", by=ANN, character=rik, what="STR")
        called = do("call", what="STR", reason=write("call"))
        do("answer", by=ANN, call=f"{called}-0")
        do("withdraw", call=f"{called}-1")
        do("contest", first={"character": rik, "what": "STR"}, second={"name": write("rival"), "target": 9})
        do("undo", event=do("reward", credits=5, reason=write("reward")))

    def share(self):
        do, write = self.do, self.write
        self.bex = f"m{do('recruit', opponent=self.foe, name=write('Bex'))}"
        do("terms", companion=self.bex, seat=ANN, wage=5, payer="purse")
        do("find", item="knife", count=3, credits=90_000, reason=write("find"))
        idol = texts(write, "idol", "name about")
        do("find", item=idol["name"], own=idol)
        do("give", by=ANN, source="locker", to=self.rik, item="knife", credits=5)
        do("take-all", by=ANN, sources=[self.bex], to="locker")
        do("discard", item="knife", reason=write("discard"))
        do("split", by=ANN, credits=10, reason=write("split"))

    def remember(self):
        do, write = self.do, self.write
        self.entry = f"e{do('entry', picture=noise(8, 3), **texts(write, 'entry', 'name text secret'))}"
        self.jotting = f"e{do('entry', by=ANN, kind='place', **texts(write, 'jotting', 'name text'))}"
        do("show", entry=self.entry)
        do("recap", start=1, **texts(write, "recap", "title text"))
        do("next-evening")
        do("date", year=61, day=200)
        self.tide = f"own:{do('countdown', amount=3, unit='times', **texts(write, 'tide', 'name text'))}"
        do("change-countdown", countdown=self.tide, steps=1)

    def chart_the_stars(self):
        do, write = self.do, self.write
        ash = texts(write, "Ash", "name about colonisers population trade star_name")
        self.ash, self.brine = ash["name"], write("Brine")
        do("add-world", details=ash)
        do("add-world", details={"name": write("Cinder")}, star=ash["star_name"])
        do("add-world", details={"name": self.brine}, near=self.ash, direction="east")
        do("edit-world", world=self.brine, details={"name": self.brine, "about": write("Brine about")})
        do("add-route", start=self.ash, end=self.brine, light_years=2)
        do("edit-route", start=self.ash, end=self.brine, light_years=1)
        do("locate", world=self.brine)
        do("book", to=self.ash, ticket="storage", payer="purse")

    def travel(self):
        do = self.do
        do("run", adventure=self.adventure | {"id": "first"})
        do("run", adventure=self.adventure)
        do("resume", adventure="first")
        do("resume", adventure="job")
        do("start-countdown", part="fuse")
        do("table", table=self.adventure["tables"][0]["name"])
        do("go", setting="camp")
        do("supplies", rule="counted")
        do("forage", character=self.rik)
        do("supplies", rule="uncounted")
        do("travel", at=[0, 2])

    def break_in(self):
        do, write, work = self.do, self.write, self.work
        do("go", setting="hall")
        for part in "note", "thug", "ambush":
            do("tell", part=part)
        for job in "operate-computer", "bypass-security", "display-information", "manipulate-programs":
            work("desk", job, "1")
        work("desk", "read:0")
        work("desk", "command:open:door")
        do("door", door=DOOR, state="closed")
        work("guard", "alter-mission", "1", words=write("new mission"))
        do("take-along", by=ANN, thing="guard")
        chest = do(
            "thing", kind="container", at=[1, 1], credits=9, **texts(write, "chest", "name look reveals")
        )
        do("change-thing", thing=f"own:{chest}", change="open")
        work("wall:5,1", "set-charge", "1", charges=1, timer=9, unit="hours")
        do("token", by=ANN, token=self.rik, at=[2, 2])
        do("time", minutes=2)
        do("stage", event="ambush", check=0)

    def fight(self):
        do = self.do
        do("enter", room="vault")
        do("stage", event="ambush")
        self.order("start", "10,1")
        self.order("add-effect", who=[self.rik], name=self.write("effect"), rounds=9)
        do("play-turns", round=1, turns=[{"actor": self.rik}])

    def chase(self):
        do, write, rik = self.do, self.write, self.rik
        self.order("end")
        do("clear-fight")
        do("buy-build", builder="computer", settings={"program-analysis": 1, "name": write("computer")})
        self.car = f"own:{do('get-vehicle', by=ANN, model='hover-car', name=write('car'), payer=rik)}"
        do("go", setting="camp")
        do("travel", at=[0, 3], vehicles=[self.car])
        do("recharge", by=ANN, thing=self.car, payer=rik)
        do("give", by=ANN, source=rik, to=self.car, item="knife")
        crews = [{"vehicle": self.car, "driver": rik, "riders": [self.tess]}]
        do("chase", crews=crews, foes_ride=write("their car"), foes_speed=80, event="ambush")

    def draw_a_map(self):
        do, write = self.do, self.write
        self.order("end")
        do("clear-fight")
        photo = picture(name=write("photo"), keys=keys(write, "photo", [1, 1]))
        self.photo = f"table-map-{do('lay-map', map=photo, fog='manual')}"
        do("trace-map", tracing={"strokes": STROKES}, party=[1, 1])
        do("uncover", at=[8, 1])
        do("fog", fog="sight")
        do("new-fight")
        self.order("add", opponent=self.foe, at=[3, 3])

    def clear_up(self):
        do = self.do
        do("clear-fight")
        do("map", map="wilds")
        do("forget-map", map=self.photo)
        do("tick", event="ambush", played=False)
        do("conclude", aftermath={"escaped": ["thug"], "crossed": self.write("crossed")})
        do("abandon", adventure="first")
        do("give-up", by=ANN, thing=self.car)
        do("dismiss", companion=self.bex)
        do("stop-countdown", countdown=self.tide)
        do("take-down")
        do("remove-entry", by=ANN, entry=self.jotting)
        do("remove-route", start=self.ash, end=self.brine)
        do("remove-world", world=self.brine)
        do("retire", character=self.tess)
        do("revoke", seat=BOB)


@dataclass(frozen=True)
class Step:
    """A command that was accepted, and the campaign and the events that came before it."""

    campaign: Campaign
    events: tuple
    seat: str
    command: dict
    faces: str | None


class Midway(Table):
    def __init__(self, campaign, events=()):
        self.campaign, self.events = campaign, list(events)


@cache
def steps(system, write=str.capitalize):
    """The tour in memory. It is written for Star Frontiers, so in another game what is refused is passed over."""
    table, taken = Midway(Campaign(settings=Settings(name="The Rim", system=system))), []

    def give(seat, command, faces):
        step = Step(
            table.campaign, tuple(table.events), seat, command, faces if system == "frontier" else None
        )
        with suppress(() if system == "frontier" else FarstarError):
            table.do(seat, faces=step.faces, **command)
            taken.append(step)
        return table.campaign.events

    Tour(give, system, write).play()
    return taken
