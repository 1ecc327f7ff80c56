"""A batch of fights played side by side. Each step is one place in the turn order, in all of them at once.

State is flat: combatant `c` of fight `f` is cell `f * size + c`. A step touches each fight at most once, so no
index repeats in an update.
"""

from collections.abc import Sequence

import numpy as np

from farstar.combat.forecast.armoury import Armoury
from farstar.combat.forecast.lineup import MAX_DISTANCE, MAX_ROUNDS, Entrant
from farstar.combat.forecast.places import OnLine, OnMap
from farstar.combat.forecast.survey import Survey
from farstar.combat.forecast.tables import EMPTY, MOST_SHIELDS, Flags, Ints, Tables, which
from farstar.combat.forecast.tactics import ENDLESS
from farstar.combat.forecast.tally import LOSS, STALEMATE, WIN, Tally
from farstar.combat.profiles import BOOSTED, TARGET_MOVED, WOUNDED, spread
from farstar.combat.rules import CombatRules

_NOBODY = np.float32(1e9)
_OUT_OF_SIGHT = np.float32(2 * MAX_DISTANCE)
_TIEBREAKS = 1 << 20


class Battle:
    def __init__(
        self,
        rules: CombatRules,
        tables: Tables,
        entrants: Sequence[Entrant],
        fights: int,
        rng: np.random.Generator,
        survey: Survey | None = None,
    ) -> None:
        self.rules, self.tables, self.fights, self.rng = rules, tables, fights, rng
        self.size, self.round, self.turns = len(entrants), 0, 0
        self.kinds = [tables.kinds[one.kind] for one in entrants]
        profiles = [kind.profile for kind in self.kinds]
        self.kind = np.array([one.kind for one in entrants])
        self.party = np.array([one.party for one in entrants])
        self.group = np.array([one.group for one in entrants])
        self.walk, self.run, self.contact = np.array([(p.walk, p.run, p.contact) for p in profiles]).T
        self.leaves_cover = np.array([p.leaves_cover for p in profiles])
        self.wounded_at = np.array([p.wounded_at or ENDLESS for p in profiles])
        self.unharmed = np.where(tables.harms[np.ix_(self.kind, self.kind)], np.float32(0), _NOBODY)

        def cells(values: Sequence[int]) -> Ints:
            return np.tile(np.array(values, np.int32), fights)

        self.health = cells([p.health for p in profiles])
        self.wounds = cells([kind.wounds for kind in self.kinds])
        self.map = OnMap(survey, fights) if survey else None
        self.places = self.map or OnLine([one.position for one in entrants], fights)
        self.out_until = cells([one.out_for for one in entrants])
        self.venom, self.venom_rounds = (cells([p.poison[n] for p in profiles]) for n in (0, 1))
        self.standing = (self.wounds < self.health) & (self.out_until == 0)
        self.fell = ~self.standing
        self.moved = np.zeros(fights * self.size, np.int8)
        self.boosted = (rng.random((fights, self.size)) < [p.boost for p in profiles]).ravel() * np.int8(
            BOOSTED
        )
        self.armoury = Armoury(tables, np.tile(tables.stock[self.kind].ravel(), fights))
        self.last_stirred = np.zeros(fights, np.int32)
        self.won = np.zeros(fights, bool)

    def take_up(self, wounds: Ints, stock: Ints) -> None:
        """Before it is played: the first few combatants have, in each fight, these wounds and these stores."""
        _, count, width = stock.shape
        self._by_fight(self.wounds)[:, :count] = wounds
        self.armoury.stock.reshape(self.fights, self.size, -1)[:, :count, :width] = stock
        self.standing = (self.wounds < self.health) & (self.out_until == 0)
        self.fell = ~self.standing

    def _by_fight(self, cells: Ints) -> Ints:
        return cells.reshape(self.fights, self.size)

    def play(self, tally: Tally) -> None:
        live = self._judge(np.arange(self.fights), tally)
        order = np.tile(np.arange(self.size), (self.fights, 1))
        ranks = np.zeros_like(order)
        while len(live):
            self.round += 1
            if self.round == 1 or self.rules.initiative_each_round:
                self._roll_initiative(live, order, ranks)
            self._play_round(live, order[live].T.copy(), ranks[live].T.copy())
            self._wear(live)
            live = self._judge(live, tally)
            self.standing = (self.wounds < self.health) & (self.out_until <= self.round)
        stock = self.armoury.stock.reshape(self.fights, self.size, -1)
        tally.fights += self.fights
        tally.falls += self._by_fight(self.fell).sum(axis=0)
        tally.stock += stock.sum(axis=0)
        tally.stock_squared += np.einsum("fcs,fcs->cs", stock, stock, dtype=float)

    def _roll_initiative(self, live: Ints, order: Ints, ranks: Ints) -> None:
        """A group goes by the best of its members who stand. Ties keep the order of the round before,
        but the foes move first in a dead heat.
        """
        standing, rank = self._by_fight(self.standing)[live].T, np.empty((self.size, len(live)), np.int64)
        for group in np.unique(self.group):
            members = which(self.group == group)
            speeds = [self.kinds[member].speed for member in members]
            faces, chances = zip(*spread(speeds[0].dice, -ENDLESS), strict=True)
            rolled = self.rng.choice(faces, len(live), p=chances)
            bonus, tiebreak = (
                np.where(standing[members], np.array(numbers)[:, None], min(numbers)).max(axis=0)
                for numbers in ([s.modifier.number for s in speeds], [s.tiebreak for s in speeds])
            )
            rank[members] = -((rolled + bonus) * _TIEBREAKS + tiebreak)
        before = order[live]
        place = self.party[before].astype(int) if self.rules.dead_heats else np.arange(self.size)
        # One plain sort, of the rank with the old place and the combatant packed in beneath it.
        packed = (np.take_along_axis(rank.T, before, 1) << 12) + (place << 6) + before
        packed.sort(axis=1)
        order[live], ranks[live] = packed & 63, packed >> 12

    def _play_round(self, live: Ints, order: Ints, ranks: Ints) -> None:
        able, felt, heats = self.standing, self.wounds, self.rules.dead_heats
        if heats:
            able, felt = able.copy(), felt.copy()
        for place, actors in enumerate(order):
            if heats and place:
                # Those of one rank act as they stood when its turn began.
                fresh = live[ranks[place] != ranks[place - 1]]
                self._by_fight(able)[fresh] = self._by_fight(self.standing)[fresh]
                self._by_fight(felt)[fresh] = self._by_fight(self.wounds)[fresh]
            cell = live * self.size + actors
            self.moved[cell] *= self.leaves_cover[actors]
            if len(up := which(able[cell])):
                cell, actors = cell[up], actors[up]
                situation = np.where(felt[cell] >= self.wounded_at[actors], WOUNDED, 0) + self.boosted[cell]
                self._turn(live[up], actors, situation)

    def _turn(self, fight: Ints, actor: Ints, situation: Ints) -> None:
        tables, armoury = self.tables, self.armoury
        self.turns += len(fight)
        cell = fight * self.size + actor
        gaps = self.places.gaps(fight, cell)
        keys = gaps.astype(np.float32) + self.unharmed.take(actor, 0)
        if self.map:
            keys += np.where(self.map.unseen(cell), _OUT_OF_SIGHT, np.float32(0))
        keys += ~self._by_fight(self.standing).take(fight, 0) * _NOBODY
        keys += self.rng.random(keys.shape, np.float32) * np.float32(0.9)
        target = keys.argmin(axis=1)
        chosen = np.arange(len(fight)) * self.size + target
        found = which(keys.ravel()[chosen] < _NOBODY)
        fight, actor, cell, target, situation = (a[found] for a in (fight, actor, cell, target, situation))
        gap, victim = gaps.ravel()[chosen[found]], fight * self.size + target
        cover = self.map.cover(cell, victim) if self.map else 0
        menu = tables.menus(self.kind[actor], self.kind[target], gap, cover)
        row = armoury.choose(cell * tables.width, menu, self.round)
        situation += self.moved[victim]
        if self.map:
            free = self._seek(self.map, cell, victim, menu, row)
            fight, actor, cell, victim, gap, menu, row, situation = (
                a[free] for a in (fight, actor, cell, victim, gap, menu, row, situation)
            )

        acts = which(row >= 0)
        self.last_stirred[fight[acts]] = self.round
        far = tables.rows["far"][row[acts]]
        runs, acts = acts[far], acts[~far]
        if len(runs):
            step = np.minimum(self.run[actor[runs]], np.maximum(gap[runs] - self.contact[actor[runs]], 1))
            self._move(cell[runs], victim[runs], step)
        ready = armoury.ready(cell[acts] * tables.width, row[acts])
        loads, acts = acts[~ready], acts[ready]
        armoury.reload(cell[loads] * tables.width, row[loads])
        self._attack(cell[acts], victim[acts], row[acts], situation[acts])

        row, end = tables.extras[menu], tables.end[menu]
        while len(more := which((row < end) & self.standing[victim])):
            base = cell[more] * tables.width
            more = more[armoury.usable(base, row[more], self.round) & armoury.ready(base, row[more])]
            self.last_stirred[fight[more]] = self.round
            self._attack(cell[more], victim[more], row[more], situation[more])
            row += 1

    def _seek(self, places: OnMap, cell: Ints, victim: Ints, menu: Ints, row: Ints) -> Flags:
        """Those who cannot see their victims go round to them. Gives the rest, and those who simply charge."""
        tables, run = self.tables, self.run[cell % self.size]
        charges = np.zeros(len(cell), bool)
        charges[row >= 0] = tables.rows["melee"][row[row >= 0]]
        blind = places.unseen(cell)[np.arange(len(cell)), victim % self.size] & ~(charges & (run > 0))
        armed = (row >= 0) | (tables.extras[menu] < tables.end[menu])
        if len(goes := which(blind & armed & (run > 0))):
            self.last_stirred[cell[goes] // self.size] = self.round
            step = np.minimum(run[goes], places.walk_to_sight(cell[goes], victim[goes]))
            self._move(cell[goes], victim[goes], step)
        free: Flags = ~blind
        return free

    def _move(self, cell: Ints, victim: Ints, step: Ints) -> None:
        self.places.approach(cell, victim, step)
        self.moved[cell] = np.where(step > self.walk[cell % self.size], TARGET_MOVED, 0)

    def _attack(self, cell: Ints, victim: Ints, row: Ints, situation: Ints) -> None:
        rows, armoury = self.tables.rows, self.armoury
        short = self.places.gap(cell, victim) - rows["reach"][row]
        if len(closes := which(short > 0)):
            self._move(cell[closes], victim[closes], short[closes])
        base, uses = cell * self.tables.width, 0
        if self.tables.patience > 1:
            armoury.rest(base, row, self.round)
        while len(row):
            hit = self.rng.random(len(row)) < rows["hit"][row, situation]
            if len(pays := which((rows["cost"][row] > 0) & (hit | ~rows["only_hits"][row]))):
                armoury.spend(base[pays], row[pays])
            hits = which(hit)
            self._land(victim[hits], row[hits], situation[hits])
            uses += 1
            again = which((rows["rate"][row] > uses) & self.standing[victim])
            again = again[armoury.ready(base[again], row[again])]
            base, victim, row, situation = base[again], victim[again], row[again], situation[again]

    def _land(self, victim: Ints, row: Ints, situation: Ints) -> None:
        rows, rng = self.tables.rows, self.rng
        damage = self.tables.draw(rows["damage"][row], rng)
        open_ = ~self._soak(victim, row, damage)
        wounds = self.wounds[victim] + damage
        self.wounds[victim] = wounds
        down = wounds >= self.health[victim]
        out = open_ & (rng.random(len(row)) < rows["knockout"][row, situation])
        if len(risk := which(open_ & (rows["stuns"][row] | (rows["venom"][row] > 0)))):
            chance, per_wound, low, high = rows["save"][row[risk]].T
            save = np.clip(chance - per_wound * wounds[risk], low, high)
            stunned, poisoned = (risk[fails] for fails in rng.random((2, len(risk))) >= save)
            out[stunned] |= rows["stuns"][row[stunned]]
            self._poison(victim[poisoned], row[poisoned])
        if len(outs := which(out)):
            self.out_until[victim[outs]] = self.round - 1 + self.tables.draw(rows["lasts"][row[outs]], rng)
        fallen = victim[down | out]
        self.standing[fallen], self.fell[fallen] = False, True

    def _soak(self, victim: Ints, row: Ints, damage: Ints) -> Flags:
        """Takes what shields absorb off `damage`, and gives the hits that were wholly stopped."""
        tables, stock, stopped = self.tables, self.armoury.stock, np.zeros(len(row), bool)
        for layer in range(MOST_SHIELDS):
            soak = np.where(stopped, -1, tables.rows["soak"][row, layer])
            if not len(guarded := which(soak >= 0)):
                break
            for number in which(np.bincount(soak[guarded])):
                met = guarded[soak[guarded] == number]
                store = tables.rows["reserve"][row[met], layer]
                place = victim[met] * tables.width + store
                reserve = np.where(store == EMPTY, ENDLESS, stock[place])
                damage[met], cost, stopped[met] = tables.soaks[number](damage[met], reserve, np.minimum)
                stock[place] -= np.where(store == EMPTY, 0, cost)
        return stopped

    def _poison(self, victim: Ints, row: Ints) -> None:
        """Of two doses, the one with more harm left in it stays."""
        venom, rounds = self.tables.rows["venom"][row], self.tables.rows["venom_rounds"][row]
        worse = (venom > 0) & (venom * rounds >= self.venom[victim] * self.venom_rounds[victim])
        self.venom[victim[worse]], self.venom_rounds[victim[worse]] = venom[worse], rounds[worse]

    def _wear(self, live: Ints) -> None:
        """The end of a round: poison works, and screens drain."""
        if len(sick := which(self.venom_rounds)):
            self.wounds[sick] += self.venom[sick]
            self.venom_rounds[sick] -= 1
            self.last_stirred[sick // self.size] = self.round
            fallen = sick[self.wounds[sick] >= self.health[sick]]
            self.standing[fallen], self.fell[fallen] = False, True
        for n, kind in enumerate(self.kinds):
            if (drain := kind.profile.drain) and self.round % drain[2] == 0:
                place = (live * self.size + n) * self.tables.width + self.tables.stores[self.kind[n]][
                    drain[0]
                ]
                self.armoury.stock[place] = np.maximum(self.armoury.stock[place] - drain[1], 0)

    def _judge(self, live: Ints, tally: Tally) -> Ints:
        """Counts the fights that are over, and gives the rest."""
        standing = self._by_fight(self.standing)[live]
        lost = ~standing[:, self.party].any(axis=1)
        won = ~lost & ~standing[:, ~self.party].any(axis=1)
        stuck = self.round - self.last_stirred[live] >= self.tables.patience
        if stuck.any():
            waking = (
                (self.out_until >= self.round) & (self.out_until < MAX_ROUNDS) & (self.wounds < self.health)
            )
            stuck &= ~self._by_fight(waking)[live].any(axis=1)
        stuck = (stuck | (self.round == MAX_ROUNDS)) & ~lost & ~won
        for result, ended in ((WIN, won), (LOSS, lost), (STALEMATE, stuck)):
            tally.endings[result, self.round] += ended.sum()
        self.won[live[won]] = True
        over = won | lost | stuck
        self._by_fight(self.venom_rounds)[live[over]] = 0
        going: Ints = live[~over]
        return going
