"""Time in many runs of an adventure at once: journeys, nights in camp, and the food and water that they use."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from farstar.adventure import maps
from farstar.adventure.hours import MARCH, Calendar, km_an_hour
from farstar.adventure.maps import Wilderness
from farstar.adventure.maps.grid import WALKING
from farstar.adventure.model import Adventure, AdventureThing, Setting
from farstar.adventure.places import sites_of
from farstar.combat.forecast.company import Company
from farstar.combat.forecast.tables import Ints
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.names import matches
from farstar.rules.provisions import DESERT_LITRES, FIRST_HUNGRY_DAY, LITRES, SHARE_LOST
from farstar.rules.timers import HOUR

FOOD, WATER = 0, 1
# Past so many days in one stretch, everyone is either dead or well.
_MOST_DAYS = 400


class Days:
    """`clock` is each run's seconds since the start, and `went_dry` whether anyone has had a day without water."""

    def __init__(self, adventure: Adventure, party: Sequence[Character], company: Company) -> None:
        self.adventure, self.company, self.system = adventure, company, company.rules.system
        self.calendar, count = Calendar.of(self.system), len(company.wounds)
        self.pace = min(km_an_hour(self.system, one) for one in party)
        self.clock, self.walked, self.rested = (np.zeros(count, np.int64) for _ in range(3))
        self.provisions = company.rules.provisions if adventure.supplies != "uncounted" else None
        self.helpings = (1, DESERT_LITRES if adventure.supplies == "desert" else LITRES)
        packed = sum((self._held(one.gear) for one in party), np.zeros(2, int))
        self.stores = np.tile(packed + np.array(self.helpings) * adventure.stores * len(party), (count, 1))
        self.days_without = np.zeros((count, 2, len(party)), int)
        self.went_dry = np.zeros(count, bool)

    def _held(self, gear: dict[str, int]) -> Ints:
        if not (provisions := self.provisions):
            return np.zeros(2, int)
        rations = sum(
            gear.get(key, 0) * size for key, size in {provisions.ration: 1, **provisions.hampers}.items()
        )
        return np.array([rations, gear.get(provisions.water, 0)])

    def provisions_in(self, thing: AdventureThing) -> Ints:
        """Its rations and its litres."""
        items = self.system.items.values() if self.provisions else ()
        return self._held(
            {found[0].id: n for name, n in thing.contents.items() if (found := matches(name, items))}
        )

    def moving(self, one: Setting, other: Setting) -> int:
        """The seconds on the move between two settings, which is none unless they are on one wilderness."""
        starts, ends = sites_of(self.adventure, one), sites_of(self.adventure, other)
        for name in starts.keys() & ends.keys():
            chart = self.adventure.maps[name]
            assert isinstance(chart, Wilderness)
            with suppress(RuleError, ZeroDivisionError):
                legs = maps.terrain_along(chart, maps.route(chart, starts[name].at, ends[name].at))
                hours = (leg.metres / 1000 / (chart.riding or self.pace * WALKING[leg.kind]) for leg in legs)
                return sum(round(hour * HOUR) for hour in hours)
        return 0

    def travel(self, runs: Ints, moving: int) -> None:
        """With a night in camp after each ten hours on the move."""
        nights = (
            np.maximum(self.walked[runs] + moving - 1, 0) // MARCH if moving else np.zeros(len(runs), int)
        )
        self.walked[runs] += moving - nights * MARCH
        self.rested[runs] += nights * self.calendar.night
        self.spend(runs, moving + nights * self.calendar.night)

    def spend(self, runs: Ints, seconds: int | Ints) -> None:
        day, before = self.calendar.day, self.clock[runs]
        self.clock[runs] += seconds
        days = self.clock[runs] // day - before // day
        for number in range(min(days.max(initial=0), _MOST_DAYS)):
            living = runs[days > number]
            rested = living[self.rested[living] >= day]
            self.rested[rested] -= day
            self.company.rest(rested[~self.days_without[rested].any(axis=(1, 2))])
            if self.provisions:
                self._meal(living)

    def _meal(self, runs: Ints) -> None:
        """The first in the party are served first. Those who are down are fed like the rest."""
        places = np.arange(len(self.company.health))
        for kind, helping in enumerate(self.helpings):
            served = places < (self.stores[runs, kind] // helping)[:, None]
            self.stores[runs, kind] -= served.sum(axis=1) * helping
            self.days_without[runs, kind] = np.where(served, 0, self.days_without[runs, kind] + 1)
        thirsty, starving = (
            self.days_without[runs, WATER] > 0,
            self.days_without[runs, FOOD] >= FIRST_HUNGRY_DAY,
        )
        self.company.wounds[runs] += (thirsty.astype(int) + starving) * -(-self.company.health // SHARE_LOST)
        self.went_dry[runs] |= thirsty.any(axis=1)
