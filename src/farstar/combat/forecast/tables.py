"""Everyone's choices as NumPy tables, so that one step serves thousands of different turns.

A row is one attack by one kind on another in one zone of distance, and in one cover if a map gives any. Rows are
made when a fight first needs them.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from farstar.combat.forecast.tactics import ENDLESS, Choice, Kind, choices
from farstar.combat.profiles import SITUATIONS, Spread

Ints = NDArray[Any]
Flags = NDArray[np.bool_]
# Every combatant's first store is always empty, and its second takes counts that nobody reads.
EMPTY, SINK = 0, 1
MOST_SHIELDS = 3

_WHOLE = ("reach", "rate", "cost", "capacity", "turns", "every", "damage", "lasts", "venom", "venom_rounds")
_STORES = ("pack", "loaded", "spare", "owed", "ready", "spent")
ROW = np.dtype(
    [
        *((name, np.intp) for name in _WHOLE + _STORES),
        *((name, np.bool_) for name in ("far", "melee", "only_hits", "stuns")),
        ("hit", float, len(SITUATIONS)),
        ("knockout", float, len(SITUATIONS)),
        ("save", float, 4),
        ("soak", np.intp, MOST_SHIELDS),
        ("reserve", np.intp, MOST_SHIELDS),
    ],
    align=True,
)


def which(flags: NDArray[Any]) -> Ints:
    """`numpy.flatnonzero` without its wrappers, which cost more than the work in a batch's last long fights."""
    return flags.nonzero()[0]


def spent(label: str) -> str:
    return f"spent:{label}"


def _stores(kind: Kind) -> dict[str, int]:
    names = ["", "sink", *kind.profile.stores]
    for attack in kind.profile.attacks:
        names += [spent(attack.supply.label)] if attack.supply else []
        if attack.every > 1:
            names.append(f"ready:{attack.id}")
    return {name: n for n, name in enumerate(dict.fromkeys(names))}


class Tables:
    def __init__(self, kinds: Sequence[Kind], covers: Sequence[str] = ("",)) -> None:
        """`covers` are those that a map may give a target. The first is empty, for the target's own."""
        self.kinds = list(kinds)
        self._targets = [kind.in_cover(cover) if cover else kind for cover in covers for kind in kinds]
        self.stores = [_stores(kind) for kind in kinds]
        self.width = max(map(len, self.stores))
        self.stock = np.zeros((len(kinds), self.width), np.int32)
        for stock, kind, places in zip(self.stock, kinds, self.stores, strict=True):
            for name, amount in kind.profile.stores.items():
                stock[places[name]] = min(amount, ENDLESS)
        attacks = [(kind.profile, attack) for kind in kinds for attack in kind.profile.attacks]
        edges = {edge + (one.run if attack.melee else 0) for one, attack in attacks for edge in attack.edges}
        self.edges = np.array([*sorted(edges), max(edges, default=0) + 1])
        self.zones = np.searchsorted(self.edges, np.arange(self.edges[-1] + 1))
        self.patience = max((attack.every for _, attack in attacks), default=1)
        self.harms = np.array(
            [
                [one.fighter.side != other.fighter.side and one.harms(other) for other in kinds]
                for one in kinds
            ]
        )
        size = len(kinds) * len(self._targets) * len(self.edges)
        # A menu's main attacks are the rows from `first` up to `extras`, and its extra ones run on to `end`.
        self.first, self.extras, self.end = (np.full(size, -1, np.intp) for _ in range(3))
        self.rows = np.zeros(0, ROW)
        self.choices: list[Choice] = []
        self.soaks: list[Callable[[Any, Any, Any], tuple[Any, Any, Any]]] = []
        self._spreads: dict[Spread, int] = {}
        self._amounts, self._bounds = np.zeros(0, np.int32), np.zeros(0)

    def menus(self, actor: Ints, target: Ints, distance: Ints, cover: Ints | int = 0) -> Ints:
        """The menu of each of these kinds against each of those, ready to look up."""
        zone = self.zones.take(distance, mode="clip")
        menu: Ints = (actor * len(self._targets) + target + cover * len(self.kinds)) * len(self.edges) + zone
        if (new := self.first[menu] < 0).any():
            rows = [row for key in np.unique(menu[new]) for row in self._menu(int(key))]
            self.rows = np.concatenate([self.rows, np.array(rows, ROW)])
        return menu

    def draw(self, spreads: Ints, rng: np.random.Generator) -> Ints:
        """One amount from each of these spreads. Spread n has its running chances between 2n and 2n + 1."""
        drawn: Ints = self._amounts[np.searchsorted(self._bounds, 2 * spreads + rng.random(len(spreads)))]
        return drawn

    def _menu(self, key: int) -> list[tuple[Any, ...]]:
        pair, zone = divmod(key, len(self.edges))
        actor, target = divmod(pair, len(self._targets))
        mains, extras = choices(self.kinds[actor], self._targets[target], int(self.edges[zone]))
        self.first[key], self.extras[key] = len(self.choices), len(self.choices) + len(mains)
        self.choices += mains + extras
        self.end[key] = len(self.choices)
        own, theirs = self.stores[actor], self.stores[target % len(self.kinds)]
        return [self._row(one, own, theirs) for one in mains + extras]

    def _row(self, choice: Choice, own: dict[str, int], theirs: dict[str, int]) -> tuple[Any, ...]:
        attack, blow, supply = choice.attack, choice.blow, choice.attack.supply
        clip, unused = supply and supply.clip, MOST_SHIELDS - len(blow.shields)
        self.soaks += [shield.soak for shield in blow.shields if shield.soak not in self.soaks]
        row = {
            "reach": attack.edges[-1],
            "rate": attack.rate,
            "every": attack.every,
            "ready": own.get(f"ready:{attack.id}", EMPTY),
            "far": choice.far,
            "melee": attack.melee,
            "hit": blow.hit,
            "knockout": blow.knockout,
            "damage": self._spread(blow.damage),
            "lasts": self._spread(blow.lasts),
            "stuns": blow.stuns,
            "venom": blow.poison[0],
            "venom_rounds": blow.poison[1],
            "save": (blow.save.chance, blow.save.per_wound, blow.save.low, blow.save.high),
            "soak": [self.soaks.index(shield.soak) for shield in blow.shields] + [-1] * unused,
            "reserve": [theirs.get(shield.store, EMPTY) for shield in blow.shields] + [EMPTY] * unused,
            "spent": own[spent(supply.label)] if supply else SINK,
        }
        if supply:
            row |= {"cost": supply.cost, "pack": own[supply.pack], "only_hits": supply.only_hits}
        if clip:
            row |= {"loaded": own[clip.loaded], "spare": own[clip.spare], "owed": own[clip.owed]}
            row |= {"capacity": clip.capacity, "turns": clip.turns}
        return tuple(row.get(name, 0) for name in ROW.names or ())

    def _spread(self, amounts: Spread) -> int:
        if amounts not in self._spreads:
            running = np.minimum(np.cumsum([chance for _, chance in amounts]), 1)
            running[-1] = 1
            self._bounds = np.append(self._bounds, 2 * len(self._spreads) + running)
            capped = np.array([min(amount, ENDLESS) for amount, _ in amounts], np.int32)
            self._amounts = np.append(self._amounts, capped)
            self._spreads[amounts] = len(self._spreads)
        return self._spreads[amounts]
