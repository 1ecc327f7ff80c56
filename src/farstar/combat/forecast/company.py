"""One party in many runs of an adventure, each with the wounds and ammunition that its own fights have left it."""

from collections.abc import Sequence

import numpy as np

from farstar.combat.forecast.battle import Battle
from farstar.combat.forecast.forecasting import BATCH_CELLS
from farstar.combat.forecast.lineup import Entrant, Foe, line_up, muster
from farstar.combat.forecast.tables import Flags, Ints, Tables, which
from farstar.combat.forecast.tactics import ENDLESS
from farstar.combat.forecast.tally import Tally
from farstar.combat.profiles import spread
from farstar.combat.rules import CombatRules
from farstar.dice import odds
from farstar.rules.character.model import Character

Lineup = tuple[Tables, list[Entrant]]


class Company:
    """Arrays are by run, and then by character. `runs` is always some of the runs' numbers."""

    def __init__(
        self, rules: CombatRules, party: Sequence[Character], count: int, rng: np.random.Generator
    ) -> None:
        self.rules, self.party, self.rng = rules, party, rng
        fighters = muster(rules, party, [], None)
        self.recoveries = [rules.recovery(one) for one in fighters]
        self.health = np.array([one.health.pool.maximum.number for one in fighters])
        self.wounds = np.tile(np.array([one.health.lost for one in fighters], np.int32), (count, 1))
        self.doses = np.tile(
            [ENDLESS if one.doses is None else one.doses for one in self.recoveries], (count, 1)
        )
        # The second of the clock from which first aid will work again.
        self.treatable = np.zeros((count, len(party)))
        self.stock: Ints | None = None

    def standing(self, runs: Ints) -> Flags:
        standing: Flags = self.wounds[runs] < self.health
        return standing

    def thrown(self, dice: str, count: int) -> Ints:
        amounts, chances = zip(*spread(dice), strict=True)
        return self.rng.choice(
            np.minimum(amounts, ENDLESS), count, p=np.array(chances) / sum(chances)
        ).astype(np.int32)

    def against(self, foes: Sequence[Foe]) -> Lineup:
        """Raises RuleError if there can be no such fight, or no forecast of it."""
        kinds, entrants = line_up(self.rules, muster(self.rules, self.party, foes, None))
        return Tables(kinds), entrants

    def fight(self, runs: Ints, lineup: Lineup) -> Flags:
        """Whether each run wins."""
        batches = np.array_split(runs, -(-len(runs) * len(lineup[1]) // BATCH_CELLS))
        return np.concatenate([self._battle(batch, *lineup) for batch in batches])

    def _battle(self, runs: Ints, tables: Tables, entrants: list[Entrant]) -> Flags:
        ours = [one.kind for one in entrants[: len(self.party)]]
        width = max(len(tables.stores[kind]) for kind in ours)
        if self.stock is None:
            self.stock = np.tile(tables.stock[ours, :width], (len(self.wounds), 1, 1))
        battle = Battle(self.rules, tables, entrants, len(runs), self.rng)
        battle.take_up(self.wounds[runs], self.stock[runs])
        battle.play(Tally.empty(len(entrants), tables.width))
        self.wounds[runs] = battle.wounds.reshape(len(runs), -1)[:, : len(ours)]
        self.stock[runs] = battle.armoury.stock.reshape(len(runs), len(entrants), -1)[:, : len(ours), :width]
        return battle.won

    def treat(self, runs: Ints, clock: Ints, day: int) -> None:
        """First aid from the best medic who is standing, for whoever is down or would get all the good of it."""
        medics = [(n, one.first_aid) for n, one in enumerate(self.recoveries) if one.first_aid]
        for medic, dice in sorted(medics, key=lambda pair: -odds(pair[1]).mean):
            for patient, health in enumerate(self.health):
                able = self.standing(runs)[:, medic] & (self.doses[runs, medic] > 0)
                needy = self.wounds[runs, patient] >= min(odds(dice).mean, health)
                due = runs[which(able & needy & (self.treatable[runs, patient] <= clock[runs]))]
                self._heal(due, patient, dice)
                self.doses[due, medic] -= 1
                self.treatable[due, patient] = clock[due] + day

    def rest(self, runs: Ints) -> None:
        """A whole day of it, for those who are standing."""
        for patient, recovery in enumerate(self.recoveries):
            self._heal(runs[self.standing(runs)[:, patient]], patient, recovery.rest)

    def _heal(self, runs: Ints, patient: int, dice: str) -> None:
        self.wounds[runs, patient] = np.maximum(self.wounds[runs, patient] - self.thrown(dice, len(runs)), 0)
