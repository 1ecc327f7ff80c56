"""A forecast as its reader gets it. Chances run from 0 to 1, and an `error` is half of a 95% interval."""

from collections.abc import Iterable, Sequence
from math import sqrt

import numpy as np

from farstar.combat.forecast.lineup import Entrant
from farstar.combat.forecast.tables import Tables, spent
from farstar.combat.forecast.tactics import STATED
from farstar.combat.forecast.tally import Tally
from farstar.rules.records import Model

Z = 1.96
# The distribution of rounds stops where less than this is left.
_TAIL = 1e-6
_LEAST_SPENT = 0.005
_MOST_NAMED = 4
_VERDICTS = (
    (0.95, "An easy fight"),
    (0.65, "The party is favoured"),
    (0.35, "An even fight"),
    (0.05, "The foes are favoured"),
)
ALWAYS_LEFT_OUT = "Surprise, morale, retreat, first aid, and clever use of the ground."


class Spent(Model):
    """`what` is such as `SEU` or `Automatic pistol rounds`."""

    what: str
    mean: float
    error: float


class Fate(Model):
    """To `fall` is to be dropped or knocked out at any point, even in a fight that is won."""

    id: str
    name: str
    fall: float
    fall_error: float
    ammunition: tuple[Spent, ...]


class Forecast(Model):
    """`fights` is how many were played. If it is `exact`, none were: it is the number asked for, for which
    the chances hold without error. `round_chances[n]` is the chance that the fight ends in round n + 1.
    """

    win: float
    loss: float
    stalemate: float
    win_error: float
    loss_error: float
    stalemate_error: float
    fights: int
    exact: bool
    rounds: float
    rounds_error: float
    round_chances: tuple[float, ...]
    characters: tuple[Fate, ...]
    tactics: tuple[str, ...]
    not_modelled: tuple[str, ...]

    @property
    def verdict(self) -> str:
        """A few words, such as `An even fight`."""
        if self.stalemate > 0.5:
            return "A stalemate: neither side can finish the other"
        share = self.win / (self.win + self.loss)
        return next((words for least, words in _VERDICTS if share >= least), "A deadly fight")


class Trial(Model):
    count: int
    win: float
    win_error: float


class FairCount(Model):
    """`count` is the most that the party beats at least as often as was asked: 0 if even one is too many.

    It is `capped` if a fight could hold no more. `tried` is in order of count.
    """

    count: int
    capped: bool
    tried: tuple[Trial, ...]


def chance_error(chance: float, fights: int) -> float:
    """The far side of Wilson's interval, which stays honest where nothing or everything was seen."""
    width = Z * sqrt(max(chance * (1 - chance), 0) / fights + (Z / fights / 2) ** 2)
    return (width + abs(0.5 - chance) * Z**2 / fights) / (1 + Z**2 / fights)


def report(
    tally: Tally, tables: Tables, entrants: Sequence[Entrant], asked: int, exact: bool, notes: Iterable[str]
) -> Forecast:
    count = tally.fights

    def chance(total: float) -> tuple[float, float]:
        share = min(round(float(total) / count, 13), 1.0)
        return share, 0.0 if exact else chance_error(share, count)

    def mean(total: float, squares: float) -> tuple[float, float]:
        average = round(float(total) / count, 12)
        return average, 0.0 if exact else Z * sqrt(max(squares / count - average**2, 0) / count)

    def fate(n: int, one: Entrant) -> Fate:
        attacks, used = tables.kinds[one.kind].profile.attacks, []
        for label in dict.fromkeys(attack.supply.label for attack in attacks if attack.supply):
            store = tables.stores[one.kind][spent(label)]
            average, error = mean(tally.stock[n, store], tally.stock_squared[n, store])
            if average >= _LEAST_SPENT:
                used.append(Spent(what=label, mean=average, error=error))
        fall, error = chance(tally.falls[n])
        return Fate(id=one.id, name=one.name, fall=fall, fall_error=error, ammunition=tuple(used))

    (win, win_error), (loss, loss_error), (stalemate, stalemate_error) = map(
        chance, tally.endings.sum(axis=1)
    )
    lengths = tally.endings.sum(axis=0)
    numbers = np.arange(len(lengths))
    rounds, rounds_error = mean(lengths @ numbers, lengths @ numbers**2)
    shares = lengths[1:] / count
    kinds = [tables.kinds[kind] for kind in dict.fromkeys(one.kind for one in entrants)]
    named = [
        (kind.fighter.foe.name if kind.fighter.foe else kind.fighter.name, kind.profile) for kind in kinds
    ]
    return Forecast(
        win=win,
        loss=loss,
        stalemate=stalemate,
        win_error=win_error,
        loss_error=loss_error,
        stalemate_error=stalemate_error,
        fights=asked if exact else count,
        exact=exact,
        rounds=rounds,
        rounds_error=rounds_error,
        round_chances=tuple(shares[shares[::-1].cumsum()[::-1] > _TAIL].tolist()),
        characters=tuple(fate(n, one) for n, one in enumerate(entrants) if one.party),
        tactics=(*STATED, *_sentences((name, one.tactics) for name, one in named)),
        not_modelled=(ALWAYS_LEFT_OUT, *_sentences((name, one.left_out) for name, one in named), *notes),
    )


def _sentences(told: Iterable[tuple[str, Iterable[str]]]) -> list[str]:
    """Each sentence once, naming all that it is true of."""
    names: dict[str, dict[str, None]] = {}
    for name, sentences in told:
        for sentence in sentences:
            names.setdefault(sentence, {})[name] = None
    return [sentence.replace("{name}", listed(list(who))) for sentence, who in names.items()]


def listed(names: list[str]) -> str:
    """Such as `Kara, Zed and Wobgo`. A long list is cut short."""
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
