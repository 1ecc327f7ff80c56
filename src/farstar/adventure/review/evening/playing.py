"""Playing an adventure through many times at once, by its leads, its checks and its fights."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress

import numpy as np

from farstar.adventure.leads import leads_of, takes_a_roll
from farstar.adventure.model import (
    GOAL,
    Adventure,
    AdventureThing,
    Challenge,
    Countdown,
    Event,
    Part,
    Room,
    Setting,
)
from farstar.adventure.review.evening.days import Days
from farstar.adventure.review.things import chance_with
from farstar.combat import CombatRules
from farstar.combat.forecast import Foe
from farstar.combat.forecast.company import Company, Lineup
from farstar.combat.forecast.tables import Flags, Ints, which
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.checks import find_check
from farstar.rules.timers import HOUR, MINUTE

SCENE = 20 * MINUTE
# How often the party goes round the settings, and round one, for what has opened up behind it.
_ROUNDS = 4
_NEVER = np.iinfo(np.int64).max


class Playing:
    """`opened` and `played` hold, by each part's id, the runs in which it has been led to and has been played.

    `ended` counts the runs that went wrong, by the id of where and by how: `beaten`, `worn out` or `stuck`.
    """

    def __init__(
        self, rules: CombatRules, adventure: Adventure, party: Sequence[Character], count: int
    ) -> None:
        self.rules, self.adventure, self.party, self.parts = rules, adventure, party, adventure.parts
        # One seed, so that the figures change only when the adventure or the party does.
        self.rng = np.random.default_rng(0)
        self.company = Company(rules, party, count, self.rng)
        self.days = Days(adventure, party, self.company)
        self.going, self.place = np.ones(count, bool), np.zeros(count, int)
        self.opened: dict[str, Flags] = defaultdict(lambda: np.zeros(count, bool))
        self.played: dict[str, Flags] = defaultdict(lambda: np.zeros(count, bool))
        self.ended: Counter[tuple[str, str]] = Counter()
        self.unfought: dict[str, None] = {}
        self._checks = [rules.system.checks(one) for one in party]
        self._lineups: dict[str, Lineup | None] = {}
        self._onward: dict[str, list[str]] = defaultdict(list)
        for lead in leads_of(adventure):
            self._onward[lead.source].append(lead.target)
        self._awaited = {key for source, keys in self._onward.items() for key in keys if key != source}
        self._inside: dict[str, list[Part]] = defaultdict(list)
        for part in adventure.furnishings:
            self._inside[part.setting].append(part)
        for room in adventure.rooms:
            self._inside[room.setting].append(room)
        timed = [one for one in adventure.countdowns if one.unit not in ("turns", "times") and one.amount]
        self._timers = [one for one in timed if isinstance(self.parts.get(one.event), Event)]
        self._due = {one.id: np.full(count, _NEVER) for one in self._timers}
        self._starts: dict[str, list[Countdown]] = defaultdict(list)
        for timer in self._timers:
            for key in timer.started_by or (
                [] if timer.id in adventure.triggered else [adventure.first_setting]
            ):
                self._starts[key].append(timer)
        self.holds_out = any(GOAL in self._onward[one.event] for one in self._timers)
        self.route = self._route()
        from_the_start = (one for one in timed if not one.started_by and one.id not in adventure.triggered)
        self.deadline = min(
            (one for one in from_the_start if GOAL in one.stopped_by and not self.holds_out),
            key=lambda one: (one.secret, self.length(one)),
            default=None,
        )

    def _route(self) -> list[Setting]:
        """Where the goal will come to the party, it does not go out after it."""
        start = self.adventure.first_setting
        settings = sorted(self.adventure.settings, key=lambda one: one.id != start)

        def has_the_goal(setting: Setting) -> bool:
            return any(GOAL in self._onward[one.id] for one in (setting, *self._inside[setting.id]))

        return [one for one in settings if one.id == start or not (self.holds_out and has_the_goal(one))]

    def length(self, countdown: Countdown) -> int:
        return (
            countdown.amount
            * {"minutes": MINUTE, "hours": HOUR, "days": self.days.calendar.day}[countdown.unit]
        )

    def play(self) -> None:
        self.opened[self.route[0].id][:] = True
        for _ in range(_ROUNDS):
            for number, setting in enumerate(self.route):
                self._visit(number, setting)
        while self._wait():
            pass
        for number, count in Counter(self.place[self.going].tolist()).items():
            self.ended[self.route[number].id, "stuck"] = count

    def _visit(self, number: int, setting: Setting) -> None:
        """By those who have yet to be there, or who have an event to come back for."""
        wanted = ~self.played[setting.id]
        for event in self._inside[setting.id]:
            if event.id in self._awaited and event.id in self.opened and isinstance(event, Event):
                wanted = wanted | (self.opened[event.id] & ~self.played[event.id])
        if not len(runs := which(self.going & self.opened[setting.id] & wanted)):
            return
        for last in np.unique(self.place[runs]):
            self.days.travel(runs[self.place[runs] == last], self.days.moving(self.route[last], setting))
        self.place[runs] = number
        self._worn_out(runs, setting.id)
        self._ring()
        self._finish(setting, runs[self.going[runs]], setting.leads_to)
        for _ in range(_ROUNDS):
            for part in self._inside[setting.id]:
                waits = isinstance(part, Event) and part.id in self._awaited
                ready = self.going & ~self.played[part.id] & (self.opened[part.id] if waits else True)
                if len(some := runs[ready[runs]]):
                    self._play(part, some)

    def _play(self, part: Part, runs: Ints) -> None:
        if isinstance(part, Event):
            self._event(part, runs)
        elif isinstance(part, AdventureThing):
            self._thing(part, runs)
        elif isinstance(part, Room):
            self._finish(part, runs, self._onward[part.id])

    def _event(self, event: Event, runs: Ints) -> None:
        if event.foes and (leads := [self.opened[key] for key in self._onward[event.id]]):
            # Nobody fights for a way that is open already.
            needless = np.logical_and.reduce(leads)[runs]
            self.played[event.id][runs[needless]], runs = True, runs[~needless]
        self.days.spend(runs, SCENE)
        peace, outcomes = np.zeros(len(runs), bool), []
        for check in event.checks:
            passed = self._check(check, runs)
            peace |= passed & check.avoids_fight
            outcomes += [(runs[passed], check.success_leads_to), (runs[~passed], check.failure_leads_to)]
        self._worn_out(runs, event.id)
        if (
            len(fighting := runs[~peace & self.going[runs]])
            and event.foes
            and (lineup := self._lineup(event))
        ):
            self._lose(fighting[~self.company.fight(fighting, lineup)], event.id, "beaten")
        self.company.treat(runs[self.going[runs]], self.days.clock, self.days.calendar.day)
        for some, keys in outcomes:
            self._open(some[self.going[some]], keys)
        self._finish(event, runs, event.leads_to)

    def _check(self, check: Challenge, runs: Ints) -> Flags:
        chances = np.zeros(len(self.party))
        for number, offered in enumerate(self._checks):
            with suppress(RuleError):
                chances[number] = (
                    find_check(check.what, offered).modified(check.modifier, check.against).chance
                )
        passed, who = self._tried(chances, runs)
        failed = runs[~passed]
        self.company.wounds[failed, who[~passed]] += self.company.thrown(check.failure_damage, len(failed))
        self.days.spend(failed, round(check.failure_hours * HOUR))
        return passed

    def _tried(self, chances: Ints, runs: Ints) -> tuple[Flags, Ints]:
        """Whether the likeliest who is standing passes, and who that is."""
        able = np.where(self.company.standing(runs), chances, -1)
        return self.rng.random(len(runs)) < able.max(axis=1), able.argmax(axis=1)

    def _thing(self, thing: AdventureThing, runs: Ints) -> None:
        self.played[thing.id][runs] = True
        held = self.days.provisions_in(thing)
        if not (self._onward[thing.id] or held.any()):
            return
        if takes_a_roll(thing):
            self.days.spend(runs, SCENE)
            chances = np.array([chance_with(self.rules, thing, one) or 0 for one in self.party])
            runs = runs[self._tried(chances, runs)[0]]
        self.days.stores[runs] += held
        self._open(runs, (key for key in self._onward[thing.id] if key not in thing.sets_off))

    def _lineup(self, event: Event) -> Lineup | None:
        if event.id not in self._lineups:
            cast, self._lineups[event.id] = {one.id: one.foe for one in self.adventure.cast}, None
            foes = [
                Foe(foe, one.distance)
                for one in event.foes
                if (foe := cast.get(one.who))
                for _ in range(one.count)
            ]
            with suppress(RuleError):
                self._lineups[event.id] = None if event.chase else self.company.against(foes)
        if not self._lineups[event.id]:
            self.unfought[event.name] = None
        return self._lineups[event.id]

    def _finish(self, part: Part, runs: Ints, leads: Iterable[str]) -> None:
        self.played[part.id][runs] = True
        self._start(part.id, runs)
        self._open(runs[self.going[runs]], leads)

    def _open(self, runs: Ints, keys: Iterable[str]) -> None:
        """A clue is followed at once. There may be a long chain of them."""
        waiting = [(key, runs) for key in keys]
        while waiting:
            key, some = waiting.pop()
            if not len(some := some[~self.opened[key][some]]):
                continue
            self.opened[key][some] = True
            if key == GOAL:
                self.going[some] = False
            elif key in self.parts and not isinstance(self.parts[key], Setting | Event):
                self.played[key][some] = True
                self._start(key, some)
                waiting += [(onward, some) for onward in self._onward[key]]

    def _start(self, key: str, runs: Ints) -> None:
        for timer in self._starts.get(key, ()):
            fresh = runs[~self.opened[timer.id][runs]]
            self.opened[timer.id][fresh] = True
            self._due[timer.id][fresh] = self.days.clock[fresh] + self.length(timer)

    def _ring(self) -> None:
        """Plays the event of each countdown that has run out, the shortest first."""
        for timer in sorted(self._timers, key=self.length):
            if len(runs := which(self.going & (self._due[timer.id] <= self.days.clock))):
                self._due[timer.id][runs] = _NEVER
                done = np.logical_or.reduce([self.played[key] for key in (timer.event, *timer.stopped_by)])
                if len(runs := runs[~done[runs]]):
                    self._play(self.parts[timer.event], runs)

    def _wait(self) -> bool:
        """With nowhere left to go, the party waits for the next countdown. False if there is none."""
        due = np.minimum.reduce([np.full(len(self.going), _NEVER), *self._due.values()])
        runs = which(self.going & (due < _NEVER))
        self.days.spend(runs, np.maximum(due[runs] - self.days.clock[runs], 0))
        self._ring()
        for number, setting in enumerate(self.route if len(runs) else ()):
            self._visit(number, setting)
        return bool(len(runs))

    def _worn_out(self, runs: Ints, where: str) -> None:
        self._lose(runs[self.going[runs] & ~self.company.standing(runs).any(axis=1)], where, "worn out")

    def _lose(self, runs: Ints, where: str, how: str) -> None:
        self.going[runs] = False
        self.ended[where, how] += len(runs)
