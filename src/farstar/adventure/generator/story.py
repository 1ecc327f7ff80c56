"""A story before it is written out: its plot, world, people and places, and the words that stand for them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import get_args

from farstar.adventure.generator.balance import CheckChooser, Opposition
from farstar.adventure.generator.facts import Facts
from farstar.adventure.generator.people import CastMember, cast
from farstar.adventure.generator.slots import SlotFiller, mid_sentence, without_slots
from farstar.adventure.generator.story_data import (
    Lieutenant,
    Person,
    Plot,
    SidePlot,
    Site,
    World,
    common,
    in_prose,
    listed,
    read,
)
from farstar.adventure.hours import Calendar, nights_within
from farstar.adventure.maps import Wilderness, distance, generate_wilderness, route
from farstar.adventure.maps.grid import hex_centre
from farstar.adventure.model import Origin, Supplies
from farstar.rules.adventure_profile import Approach
from farstar.rules.character.model import Character
from farstar.rules.system import RuleSystem
from farstar.rules.timers import HOUR

REGION = "region-map"
SEQUEL = "sequel"
PLOT = "plot/id"
# How time is kept. An adventure whose facts do not say was generated before there were countdowns.
TIMING, COUNTDOWNS, PROSE = "timing/kept", "countdowns", "prose"
# The settings between the opening and the secret, and the days of pay.
STOPS = {"short": ("1",), "medium": ("2", "3"), "long": ("4",)}
DAYS = {"short": 3, "medium": 5, "long": 8}
SPARE_HOURS = 7
HEXES_AN_HOUR = 2
# A hex off the route, a hex back, and an hour in which to see the mistake.
LOST_HOURS = 2
# Beyond the deadline: for the way home, and for what is spoiled.
SPARE_STORES = 2
BEARINGS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")


@dataclass
class StorySite:
    """A site in this story. `tell` also knows its landmark, rooms and people."""

    id: str
    site: Site
    name: str
    mark: str
    rooms: dict[str, str]
    people: dict[str, CastMember]
    tell: SlotFiller
    km: int = 0
    bearing: str = ""


@dataclass
class StorySidePlot:
    """A side plot in this story."""

    id: str
    thread: SidePlot
    people: dict[str, CastMember]
    words: dict[str, str]


class Story:
    """The first theme gives the plot, and each of the others a strand."""

    def __init__(
        self,
        system: RuleSystem,
        themes: Sequence[str],
        origin: Origin,
        facts: Facts,
        party: Sequence[Character] = (),
    ) -> None:
        self.system, self.themes, self.origin, self.facts = system, themes, origin, facts
        self.rules = system.adventuring()
        self.checks, self.opposition = (
            CheckChooser(system, facts, party),
            Opposition(system, origin, facts, party),
        )
        timing = facts.made(TIMING, lambda _: COUNTDOWNS, lambda known: known in (COUNTDOWNS, PROSE))
        self.has_countdowns = timing == COUNTDOWNS
        self.phrases = common().phrases | ({} if self.has_countdowns else in_prose().phrases)
        self.plot_id = plot_of(facts, themes[0])
        self.plot = plot = read(Plot, "plots", self.plot_id)
        self.world_id = facts.pick("world/id", listed("worlds"))
        self.world = read(World, "worlds", self.world_id)
        self.second = read(
            Lieutenant, "seconds", facts.pick("lieutenant/id", plot.seconds or listed("seconds"))
        )
        self.people = self._cast(plot.people) | {"second": cast(facts, self.rules, "lieutenant", self.second)}
        self.strands = [self._strand(theme) for theme in themes[1:]] + self._sequel()
        self.words = self._words()
        self.tell = SlotFiller(self.words)
        sites = {"opening": (self.plot_id, plot.opening), **self._stops()}
        sites |= {"secret": (self.plot_id, plot.secret), "lair": (self.plot_id, plot.lair)}
        self.places = [self._place(key, *site) for key, site in sites.items()]
        self.lair = self.places[-1]
        self.region = self._survey()
        self.words["lair"] = mid_sentence(self.lair.name)
        self.words["lair.back"] = self.lair.tell.phrase(plot.lair.back)
        for place in self.places:
            place.tell = self.tell.given({**place.tell.words, **self.words}, place.tell.rooms)

    @property
    def supplies(self) -> Supplies:
        """They are counted on a harsh world, and on any that is being explored."""
        if not self.has_countdowns:
            return "uncounted"
        if self.world.supplies == "uncounted" and self.themes[0] == "explore":
            return "counted"
        return self.world.supplies

    @property
    def stores(self) -> int:
        if self.supplies == "uncounted":
            return 0
        return math.ceil(self.hours / self.system.day_hours) + SPARE_STORES

    def way(self, key: str, to: StorySite) -> str:
        """Where a place lies, as the map has it."""
        words = {"km": str(to.km), "bearing": to.bearing}
        return self.tell.given(words).phrase(self.facts.choose(f"{key}/way", common().ways))

    def _cast(self, people: Mapping[str, Person], prefix: str = "") -> dict[str, CastMember]:
        actors: dict[str, CastMember] = {}
        for slot, person in people.items():
            actors[slot] = cast(self.facts, self.rules, prefix + slot, person, actors.get(person.kin))
        return actors

    def _strand(self, theme: str) -> StorySidePlot:
        key = self.facts.pick(f"{theme}-lead/id", _of_theme(SidePlot, "threads", theme))
        return self._woven(theme, read(SidePlot, "threads", key), {})

    def _sequel(self) -> list[StorySidePlot]:
        keys = {word: f"{SEQUEL}/{word}" for word in ("earlier", "found", "thing", "answer")}
        if not all(self.facts.known.get(key) for key in keys.values()):
            return []
        words = {word: self.facts.made(key, str) for word, key in keys.items()}
        # An answer from other material may have slots that this story lacks. The rest may be a referee's words.
        if words["answer"] not in answers():
            words["answer"] = common().phrases["answer"]
        words |= {word: without_slots(words[word]) for word in ("earlier", "found", "thing")}
        return [self._woven(SEQUEL, common().sequel, words)]

    def _woven(self, key: str, thread: SidePlot, words: dict[str, str]) -> StorySidePlot:
        people = self._cast({"guest": thread.guest, **thread.people}, f"{key}-")
        return StorySidePlot(key, thread, people, words | _words_of(people))

    def _stops(self) -> dict[str, tuple[str, Site]]:
        stops = {}
        for number in range(1, int(self.facts.pick("outline/stops", STOPS[self.origin.length])) + 1):
            fact = f"stop-{number}/site"
            taken = self.facts.others(fact, "/site")
            key = self.facts.pick(fact, [site for site in listed("sites") if site not in taken])
            stops[f"stop-{number}"] = key, read(Site, "sites", key)
        return stops

    def _place(self, key: str, source: str, site: Site) -> StorySite:
        # A name is kept under its source, so that it goes when the site does.
        fact = f"{key}/{source} name"
        own = self.facts.name(fact, site.names)
        name = self.tell(own) if own in site.names else without_slots(own)
        mark = self.tell.phrase(self.facts.choose(f"{key}/mark", site.marks))
        rooms = list(site.rooms.items())
        if key == "lair":
            for strand in self.strands:
                tell = self.tell.given(strand.words)
                rooms[-1:-1] = [(room, tell(note)) for room, note in strand.thread.room.items()]
        people = self._cast(site.people, f"{key}-")
        tell = self.tell.given({"mark": mark, **_words_of(people)}, tuple(room for room, _ in rooms))
        return StorySite(key, site, name, mark, dict(rooms), people, tell)

    def _survey(self) -> Wilderness:
        chart, hexes = _country(self.facts.salt(f"{REGION}/layout"), len(self.places), self.world.climate)
        port = chart.keys[0].at
        for place, key in zip(self.places, chart.keys, strict=True):
            (x1, y1), (x2, y2) = hex_centre(port), hex_centre(key.at)
            place.km = distance(chart, port, key.at) // 1000
            place.bearing = BEARINGS[round(math.atan2(y2 - y1, x2 - x1) / math.tau * 8) % 8]
        driving = math.ceil(hexes / HEXES_AN_HOUR)
        night = Calendar.of(self.system).night // HOUR

        def journey(moving: int) -> int:
            return moving + nights_within(moving * HOUR) * night + 2 * len(self.places)

        longest = journey(driving + LOST_HOURS if self.has_countdowns else driving)
        self.hours = math.ceil((longest + SPARE_HOURS) / 5) * 5
        self.words |= {"needed": str(journey(driving)), "hours": str(self.hours)}
        return chart.model_copy(update={"riding": chart.metres * HEXES_AN_HOUR // 1000})

    def _words(self) -> dict[str, str]:
        facts, plot, world, rules, money = self.facts, self.plot, self.world, self.rules, self.system.money
        days = DAYS[self.origin.length]
        daily = rules.wage * self.origin.strength + facts.choose("awards/danger", rules.danger)
        self.pay = daily * days
        beast = facts.name(f"beast/{self.world_id} name", world.beasts)
        return {
            **facts.choose("before/version", plot.versions),
            **_words_of(self.people),
            **{f"check {key}": self.checks.in_words(key) for key in get_args(Approach)},
            "planet": facts.pick("world/planet", world.planets),
            "port": facts.pick("world/port", world.ports),
            "region": facts.pick("world/region", world.regions),
            "sky": world.sky,
            "beast": without_slots(beast),
            "gang": plot.gang,
            "boss": plot.boss,
            "robot": plot.robot.lower(),
            "badge": facts.pick("gang/badge", common().badges),
            "hurt": f"{rules.hurt} damage",
            "harm": f"{rules.harm} damage",
            "bonus": f"+{self.checks.step}",
            "penalty": f"-{self.checks.step}",
            "skill-bonus": f"+{rules.skilled_step}",
            "money": money,
            "days": str(days),
            "daily": f"{daily} {money}",
            "pay": f"{self.pay} {money}",
            "reward": f"{daily * 2} {money}",
            "tip": f"{daily // 10 * 5 or 1} {money}",
        }


def answers() -> set[str]:
    """Every answer to a loose end that the generator has."""
    ends = (*common().ends, *(read(Plot, "plots", key).end for key in listed("plots")))
    return {common().phrases["answer"], *(end.answer for end in ends)}


def plot_of(facts: Facts, theme: str) -> str:
    return facts.pick(PLOT, _of_theme(Plot, "plots", theme))


def _of_theme(model: type[Plot | SidePlot], folder: str, theme: str) -> list[str]:
    return [key for key in listed(folder) if read(model, folder, key).theme == theme]


def _words_of(people: Mapping[str, CastMember]) -> dict[str, str]:
    return {key: word for slot, actor in people.items() for key, word in actor.words(slot).items()}


@lru_cache(maxsize=32)
def _country(salt: str, sites: int, climate: str) -> tuple[Wilderness, int]:
    """The region, and the hexes on a journey through all its sites."""
    chart = generate_wilderness(Random(salt), [str(n) for n in range(sites)], climate=climate)
    return chart, sum(len(route(chart, one.at, other.at)) - 1 for one, other in pairwise(chart.keys))
