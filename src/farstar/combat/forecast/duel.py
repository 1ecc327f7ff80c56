"""One against one, solved exactly.

Moving, loading and spending follow from the turn order alone, so each `Moment` of them is followed separately.
Within one, a matrix holds the chance of every pair of bodies: wounds and what is left of the defences. A blow
multiplies it along the target's axis. The last body on each axis is the fallen one.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from farstar.combat.forecast.armoury import Armoury
from farstar.combat.forecast.lineup import MAX_ROUNDS, Entrant
from farstar.combat.forecast.tables import Tables
from farstar.combat.forecast.tactics import ENDLESS
from farstar.combat.forecast.tally import LOSS, STALEMATE, WIN, Tally
from farstar.combat.profiles import BOOSTED, TARGET_MOVED, WOUNDED, Blow, spread
from farstar.combat.rules import CombatRules

MOST_BODIES = 400
MOST_MOMENTS = 16
# Less chance than this is rounding error, and is dropped.
NEGLIGIBLE = 1e-15
TOGETHER = 2

Matrix = NDArray[np.float64]


class NotSimpleError(Exception):
    """This duel has to be sampled."""


class Moment(NamedTuple):
    gap: int
    moved: tuple[int, ...]
    boosted: tuple[int, ...]
    stock: tuple[bytes, ...]
    first: int


class DuelTurn(NamedTuple):
    """`effects` and `paid` are for an actor that is unhurt, then wounded, and by the target's body."""

    after: Moment
    stirred: bool
    effects: tuple[Matrix, ...] = ()
    paid: tuple[Matrix, ...] = ()


class Bodies:
    """Every state that one duellist can be left in by the other's blows, least wounded first."""

    def __init__(self, tables: Tables, kind: int, blows: Sequence[Blow]) -> None:
        self.profile, wounds = tables.kinds[kind].profile, tables.kinds[kind].wounds
        self.stores = sorted({shield.store for blow in blows for shield in blow.shields} - {""})
        start = (wounds, *(self.profile.stores[store] for store in self.stores))
        found, fresh = {start}, [start]
        distinct = {(blow.damage, blow.shields): blow for blow in blows}.values()
        while fresh:
            reached = {
                body
                for blow in distinct
                for body in map(tuple, self._struck(np.array(fresh), blow)[0].tolist())
                if body[0] < self.profile.health
            }
            fresh = list(reached - found)
            found |= reached
            if len(found) > MOST_BODIES:
                raise NotSimpleError
        self.all = sorted(found)
        self.index = {body: n for n, body in enumerate(self.all)}
        self.start, self.fallen = self.index[start], len(self.all)
        self.unhurt = sum(body[0] < (self.profile.wounded_at or ENDLESS) for body in self.all)

    def _struck(self, bodies: NDArray[np.int64], blow: Blow) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
        """Each body after each amount of damage, and whether the hit was stopped."""
        if len(bodies) * len(blow.damage) > MOST_BODIES**2:
            raise NotSimpleError
        after = np.repeat(bodies, len(blow.damage), axis=0)
        damage = np.tile([min(amount, ENDLESS) for amount, _ in blow.damage], len(bodies))
        stopped = np.zeros(len(after), bool)
        for shield in blow.shields:
            column = self.stores.index(shield.store) + 1 if shield.store else 0
            damage, cost, stops = shield.soak(damage, after[:, column] if column else ENDLESS, np.minimum)
            if column:
                after[:, column] -= cost * ~stopped
            stopped |= stops
        after[:, 0] += damage
        return after, stopped

    def effect(self, blow: Blow, situation: int) -> Matrix:
        """The chance that one use takes each body to each other."""
        after, stopped = self._struck(np.array(self.all), blow)
        source = np.repeat(np.arange(self.fallen), len(blow.damage))
        result = [self.index.get(body, self.fallen) for body in map(tuple, after.tolist())]
        chance = np.tile([share for _, share in blow.damage], self.fallen) * blow.hit[situation]
        save = blow.save
        resists = (
            np.clip(save.chance - save.per_wound * after[:, 0], save.low, save.high) if blow.stuns else 1
        )
        stays = np.where(stopped, 1, (1 - blow.knockout[situation]) * resists)
        matrix = np.diag([1 - blow.hit[situation]] * self.fallen + [1.0])
        for ends, share in ((np.array(result), stays), (self.fallen, 1 - stays)):
            matrix.ravel()[:] += np.bincount(source * len(matrix) + ends, chance * share, matrix.size)
        return matrix


class Duel:
    def __init__(self, rules: CombatRules, tables: Tables, entrants: Sequence[Entrant]) -> None:
        if len(entrants) != 2 or not entrants[0].party or tables.patience > 1:
            raise NotSimpleError
        self.rules, self.tables, self.entrants = rules, tables, entrants
        self.kinds = [tables.kinds[one.kind] for one in entrants]
        self.gap = abs(entrants[0].position - entrants[1].position)
        self.bodies = [Bodies(tables, entrants[side].kind, self._blows_at(side)) for side in (0, 1)]
        for one, kind, bodies in zip(entrants, self.kinds, self.bodies, strict=True):
            profile = kind.profile
            changing = {attack.supply.pack for attack in profile.attacks if attack.supply}
            drained = profile.drain and profile.drain[0] in changing | {*bodies.stores}
            if one.out_for or profile.poison[1] or drained or changing & {*bodies.stores}:
                raise NotSimpleError
        self._turns: dict[tuple[Moment, int], DuelTurn] = {}
        self._volleys: dict[tuple[int, int, tuple[int, ...]], tuple[Matrix, Matrix]] = {}
        self.tally = Tally.empty(2, tables.width)

    def _blows_at(self, side: int) -> list[Blow]:
        actor, target = self.kinds[1 - side], self.kinds[side]
        weighed = (actor.weigh(one, target, edge) for one in actor.profile.attacks for edge in one.edges)
        return [blow for blow, worth in weighed if worth]

    def _orders(self) -> dict[int | None, float]:
        """The chance of who goes first. None is a tie that keeps the order as it was."""
        speeds = [kind.speed for kind in self.kinds]
        found: dict[int | None, float] = defaultdict(float)
        for (one, p), (other, q) in product(*(spread(speed.dice, -ENDLESS) for speed in speeds)):
            ours, theirs = (
                (n + s.modifier.number, s.tiebreak) for n, s in zip((one, other), speeds, strict=True)
            )
            tie = TOGETHER if self.rules.dead_heats else None
            found[tie if ours == theirs else int(theirs > ours)] += p * q
        return found

    def _openings(self) -> Iterator[tuple[Moment, Matrix]]:
        stock = tuple(self.tables.stock[one.kind].tobytes() for one in self.entrants)
        boosts = [((0, 1 - kind.profile.boost), (BOOSTED, kind.profile.boost)) for kind in self.kinds]
        for (ours, p), (theirs, q) in product(*boosts):
            if p * q:
                chances = np.zeros([bodies.fallen + 1 for bodies in self.bodies])
                chances[self.bodies[0].start, self.bodies[1].start] = p * q
                yield Moment(self.gap, (0, 0), (ours, theirs), stock, 0), chances

    def solve(self) -> Tally:
        moments, orders, rules = dict(self._openings()), self._orders(), self.rules
        remembers = None in orders or not rules.initiative_each_round
        for round_ in range(1, MAX_ROUNDS + 1):
            following: dict[Moment, Matrix] = {}
            for moment, chances in moments.items():
                rolls = orders if round_ == 1 or rules.initiative_each_round else {None: 1.0}
                for rolled, share in rolls.items():
                    first = moment.first if rolled is None else rolled
                    after, result, stirred = self._round(moment, chances * share, first)
                    self._end(result, round_, stirred and round_ < MAX_ROUNDS)
                    after = after._replace(first=first) if remembers else after
                    following[after] = following[after] + result if after in following else result
            moments = {key: left for key, left in following.items() if left.sum() > NEGLIGIBLE}
            if len(moments) > MOST_MOMENTS:
                raise NotSimpleError
            if not moments:
                break
        self.tally.fights = 1
        return self.tally

    def _end(self, chances: Matrix, round_: int, goes_on: bool) -> None:
        """Counts the fights that are over, and takes them out of `chances`."""
        tally, lost, won = self.tally, chances[-1].sum(), chances[:-1, -1].sum()
        tally.endings[WIN, round_] += won
        tally.endings[LOSS, round_] += lost
        tally.falls[0] += lost
        tally.falls[1] += won + chances[-1, -1]
        chances[-1] = chances[:, -1] = 0
        if not goes_on:
            tally.endings[STALEMATE, round_] += chances.sum()
            chances[:] = 0

    def _round(self, moment: Moment, chances: Matrix, first: int) -> tuple[Moment, Matrix, bool]:
        side = 1 if first == TOGETHER else first
        opener = self._turn(moment, side)
        reply = self._turn(opener.after, 1 - side)
        if first != TOGETHER:
            result = self._strike(self._strike(chances, opener, side), reply, 1 - side)
        else:
            # Each acts as it stood when the round began, so the reply's situation is fixed before the first blow.
            result = np.zeros_like(chances)
            unhurt = np.arange(len(chances))[:, None] < self.bodies[0].unhurt
            for wounded, part in enumerate((chances * unhurt, chances * ~unhurt)):
                part = self._strike(part, opener, 1)
                if reply.effects:
                    self.tally.stock[0] += part.sum(axis=0) @ reply.paid[wounded]
                    part = part @ reply.effects[wounded]
                result += part
        return reply.after, result, opener.stirred or reply.stirred

    def _strike(self, chances: Matrix, turn: DuelTurn, side: int) -> Matrix:
        if not turn.effects:
            return chances
        result, unhurt = chances.copy(), self.bodies[side].unhurt
        facing = result.T if side else result
        for part, effect, paid in zip(
            (facing[:unhurt], facing[unhurt:-1]), turn.effects, turn.paid, strict=True
        ):
            self.tally.stock[side] += part.sum(axis=0) @ paid
            part[:] = part @ effect
        return result

    def _turn(self, moment: Moment, side: int) -> DuelTurn:
        if (moment, side) not in self._turns:
            self._turns[moment, side] = self._plan(moment, side)
        return self._turns[moment, side]

    def _plan(self, moment: Moment, side: int) -> DuelTurn:
        tables, profile, gap = self.tables, self.kinds[side].profile, moment.gap
        armoury, base = Armoury(tables, np.frombuffer(moment.stock[side], np.int32).copy()), np.zeros(1, int)
        actor, target = (np.array([self.entrants[n].kind]) for n in (side, 1 - side))
        menu = tables.menus(actor, target, np.array([gap]))
        main = armoury.choose(base, menu, 0)
        rows = [*main[main >= 0], *range(tables.extras[menu[0]], tables.end[menu[0]])]
        uses, stirred = [], False
        for number in rows:
            choice, row = tables.choices[number], np.array([number])
            if choice.blow.poison[0] or (choice.attack.supply and choice.attack.supply.only_hits):
                raise NotSimpleError
            if not armoury.usable(base, row, 0)[0]:
                continue
            stirred = True
            if choice.far:
                gap -= min(profile.run, max(gap - profile.contact, 1))
            elif not armoury.ready(base, row)[0]:
                armoury.reload(base, row)
            else:
                gap = min(gap, choice.attack.edges[-1])
                for _ in range(choice.attack.rate):
                    if armoury.ready(base, row)[0]:
                        armoury.spend(base, row)
                        uses.append(int(number))
        moved, stock = list(moment.moved), list(moment.stock)
        if moment.gap - gap > profile.walk:
            moved[side] = TARGET_MOVED
        elif not profile.leaves_cover:
            moved[side] = 0
        stock[side] = armoury.stock.tobytes()
        after = moment._replace(gap=gap, moved=tuple(moved), stock=tuple(stock))
        if not uses:
            return DuelTurn(after, stirred)
        situation = moment.boosted[side] + moment.moved[1 - side]
        effects, paid = zip(
            *(self._volley(side, situation + n, tuple(uses)) for n in (0, WOUNDED)), strict=True
        )
        return DuelTurn(after, stirred, effects, paid)

    def _volley(self, side: int, situation: int, uses: tuple[int, ...]) -> tuple[Matrix, Matrix]:
        """A whole turn's uses as one matrix, and what they cost. Nothing is spent on a target that is down."""
        if (side, situation, uses) not in self._volleys:
            bodies, rows = self.bodies[1 - side], self.tables.rows
            each = {row: bodies.effect(self.tables.choices[row].blow, situation) for row in set(uses)}
            effect, paid = np.eye(bodies.fallen + 1), np.zeros((bodies.fallen + 1, self.tables.width))
            for row in uses:
                paid[:, rows["spent"][row]] += rows["cost"][row] * effect[:, :-1].sum(axis=1)
                effect = effect @ each[row]
            self._volleys[side, situation, uses] = effect, paid
        return self._volleys[side, situation, uses]
