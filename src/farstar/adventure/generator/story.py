"""A story before it is written out: its plot, world, people and places, and the words that stand for them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from farstar.adventure.generator import material
from farstar.adventure.generator.checks import CheckChooser
from farstar.adventure.generator.choosing import planet_for, plot_for
from farstar.adventure.generator.country import Country, surveyed
from farstar.adventure.generator.facts import Facts
from farstar.adventure.generator.material import (
    Climate,
    Lieutenant,
    RoomOutline,
    Shape,
    Site,
    listed,
    read,
    stock,
)
from farstar.adventure.generator.opposition import Opposition
from farstar.adventure.generator.people import CastMember, cast, cast_all, words_of
from farstar.adventure.generator.slots import SlotFiller, without_slots
from farstar.adventure.generator.strands import strands_of
from farstar.adventure.hours import Calendar
from farstar.adventure.model import Origin, Supplies
from farstar.rules.adventure_profile import Approach, Backdrop
from farstar.rules.character.model import Character
from farstar.rules.names import mid_sentence
from farstar.rules.system import RuleSystem

REGION, LAIR, TRAIL, TREK = "region-map", "lair", "trail", "trek"
# Adventures whose facts lack this were written from other material, and cannot be written again.
EDITION = "edition/number"
CULPRIT = "culprit/slot"
STOPS = {"short": 1, "medium": 2, "long": 3}
DAYS = {"short": 3, "medium": 5, "long": 8}
# Days of stores beyond the deadline, for the way home. A trek has so many fewer than it takes.
SPARE_STORES, TREK_SHORTFALL = 2, 2


@dataclass
class Place:
    """A site in this story. `tell` also knows its landmark, rooms and people, and `way` where it lies."""

    id: str
    site: Site
    name: str
    mark: str
    rooms: list[RoomOutline]
    people: dict[str, CastMember]
    tell: SlotFiller
    way: dict[str, str]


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
        self.system, self.origin, self.facts, self.rules = system, origin, facts, system.adventuring()
        self.backdrop = _backdrop(self.rules.backdrop)
        self.checks = CheckChooser(system, facts, party)
        self.opposition = Opposition(system, origin, facts, party)
        facts.pick(EDITION, ["2"])
        self.plot_id = plot_for(facts, themes[0] if themes else "")
        self.plot = plot = material.plot(self.plot_id)
        self.shape = read(Shape, "shapes", plot.shape)
        self.themes = list(
            dict.fromkeys([*themes, *([] if set(themes[:1]) & set(plot.themes) else plot.themes[:1])])
        )
        self.planet, self.climate_id = planet_for(facts, plot, self.backdrop.planets)
        self.climate = read(Climate, "climates", self.climate_id)
        self.people = cast_all(facts, self.rules, plot.people)
        self.second = self._lieutenant()
        self.strands = list(strands_of(facts, self.rules, themes, plot, origin.length == "long"))
        sites = self._sites()
        suspects = [site.suspect for _, site in sites.values() if site.suspect]
        self.culprit = facts.pick(CULPRIT, suspects) if suspects else "villain"
        self.country = self._country(len(sites))
        self.hours = self.country.hours if self.country else plot.hours
        self.words = self._words()
        self.tell = SlotFiller(self.words)
        self.places = [self._place(n, key, *site) for n, (key, site) in enumerate(sites.items())]
        self.lair = next(place for place in self.places if place.id == LAIR)
        for place in self.places:
            self.words[f"at-{place.id}"] = mid_sentence(place.name)
        self.words[LAIR] = self.words[f"at-{LAIR}"]
        for place in self.places:
            place.tell = self.tell.given({**place.tell.words, **self.words}, place.tell.rooms)

    @property
    def supplies(self) -> Supplies:
        """They are counted on a journey through harsh country, and on any trek."""
        if self.plot.shape == TREK and self.climate.supplies == "uncounted":
            return "counted"
        return self.climate.supplies if self.country else "uncounted"

    @property
    def stores(self) -> int:
        if not self.country or self.supplies == "uncounted":
            return 0
        if self.plot.shape == TREK:
            return max(self.country.needed // self.system.day_hours - TREK_SHORTFALL, 1)
        return math.ceil(self.hours / self.system.day_hours) + SPARE_STORES

    def _lieutenant(self) -> Lieutenant | None:
        """A trail's is any of several. Other plots have their own."""
        if self.plot.shape != TRAIL:
            return None
        key = self.facts.fresh("lieutenant/id", self.plot.seconds or listed("seconds"))
        second = read(Lieutenant, "seconds", key)
        self.people["lieutenant"] = cast(self.facts, self.rules, "lieutenant", second)
        return second

    def _sites(self) -> dict[str, tuple[str, Site]]:
        """By id, in the order of play: the name of its file, and the site."""
        own = {key: (self.plot_id, read(Site, "plots", self.plot_id, key)) for key in self.plot.sites}
        first, *rest = (
            (key, one) for key, one in own.items() if not one[1].extra or self.origin.length != "short"
        )
        stops = {}
        for number in range(1, STOPS[self.origin.length] + 1) if self.plot.shape == TRAIL else ():
            fact = f"stop-{number}/site"
            taken = self.facts.others(fact, "/site")
            key = self.facts.fresh(fact, [site for site in listed("sites") if site not in taken])
            stops[f"stop-{number}"] = key, read(Site, "sites", key)
        return dict([first, *stops.items(), *rest])

    def _country(self, sites: int) -> Country | None:
        if not (way := self.shape.way):
            return None
        salt = self.facts.salt(f"{REGION}/layout")
        return surveyed(self.shape, way, self.climate_id, sites, salt, Calendar.of(self.system))

    def _place(self, number: int, key: str, source: str, site: Site) -> Place:
        # A name is kept under its source, so that it goes when the site does.
        own = self.facts.name(f"{key}/{source} name", site.names)
        name = self.tell(own) if own in site.names else without_slots(own)
        mark = self.tell.phrase(self.facts.choose(f"{key}/mark", site.marks)) if site.marks else ""
        rooms = list(site.rooms)
        for strand in self.strands if key == LAIR else ():
            if strand.staged and (room := strand.thread.room):
                tell = self.tell.given(strand.words)
                texts = {"say": tell(room.say), "note": tell(room.note), "below": rooms[-1].below}
                rooms.insert(-1, room.model_copy(update=texts))
        people = cast_all(self.facts, self.rules, site.people, f"{key}-")
        tell = self.tell.given({"mark": mark, **words_of(people)}, tuple(room.name for room in rooms))
        return Place(
            key, site, name, mark, rooms, people, tell, self.country.way_to(number) if self.country else {}
        )

    def _words(self) -> dict[str, str]:
        facts, plot, rules, money = self.facts, self.plot, self.rules, self.system.money
        days, villain = DAYS[self.origin.length], self.people[self.culprit]
        self.daily = daily = rules.wage * self.origin.strength + facts.choose("awards/danger", rules.danger)
        self.pay = daily * days
        corp = facts.pick("world/corp", self.backdrop.companies)
        return {
            **self.backdrop.words,
            **facts.choose("before/version", plot.versions),
            **villain.person.guilt,
            **words_of(self.people | {"villain": villain, "second": self.people["lieutenant"]}),
            **{f"check {key}": self.checks.in_words(key) for key in get_args(Approach)},
            "planet": self.planet.name,
            "port": self.planet.port,
            "region": self.planet.regions[self.climate_id],
            "sky": self.planet.sky,
            "corp": corp,
            "rival": facts.pick("world/rival", [one for one in self.backdrop.companies if one != corp]),
            "beast": without_slots(facts.name(f"beast/{self.climate_id} name", self.climate.beasts)),
            "gang": plot.gang,
            "boss": plot.boss,
            "robot": plot.robot.lower(),
            "badge": facts.fresh("gang/use", stock().badges),
            "hurt": f"{rules.hurt} damage",
            "harm": f"{rules.harm} damage",
            "bonus": f"+{self.checks.step}",
            "penalty": f"-{self.checks.step}",
            "skill-bonus": f"+{rules.skilled_step}",
            "money": money,
            "days": str(days),
            "hours": str(self.hours),
            "needed": str(self.country.needed if self.country else self.hours),
            "daily": f"{daily} {money}",
            "pay": f"{self.pay} {money}",
            "reward": f"{daily * 2} {money}",
            "tip": f"{daily // 10 * 5 or 1} {money}",
        }


def _backdrop(own: Backdrop) -> Backdrop:
    """A game's own, with the plain one wherever it is silent."""
    plain = material.plain_backdrop()
    given = {"planets": own.planets or plain.planets, "companies": own.companies or plain.companies}
    return own.model_copy(update=given | {"words": plain.words | own.words})
