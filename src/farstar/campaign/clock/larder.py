"""The food and water that the party has, wherever it is carried."""

from collections.abc import Mapping, Sequence

from farstar.campaign.core.state import Campaign
from farstar.campaign.goods import locker
from farstar.combat.fighter import Fighter
from farstar.combat.scene import Scene
from farstar.rules.character.model import tally


def mouths(campaign: Campaign, scene: Scene) -> list[Fighter]:
    """Those of the party and its companions who need food and water."""
    ours = {*campaign.party, *campaign.companions}
    return [one for one in scene.living if one.id in ours and one.kind != "robot"]


class Larder:
    """One kind of supply, in the party's packs and its locker.

    Taking some changes the bearers' working copies at once, and `stored`, which the caller must write back.

    Args:
        item: The id of one helping.
        hampers: By id, items that hold several. What is left of an opened one goes to the locker.
    """

    def __init__(
        self, campaign: Campaign, bearers: Sequence[Fighter], item: str, hampers: Mapping[str, int]
    ) -> None:
        self._item, self._sizes = item, {item: 1, **hampers}
        self._packs = {one.id: one.body.gear for one in bearers}
        self.stored = {key: count for key in self._sizes if (count := locker.held(campaign, key))}

    @property
    def kinds(self) -> list[str]:
        return list(self._sizes)

    @property
    def total(self) -> int:
        return sum(map(self._in, (self.stored, *self._packs.values())))

    def _in(self, pack: Mapping[str, int]) -> int:
        return sum(pack.get(key, 0) * size for key, size in self._sizes.items())

    def serve(self, eaters: Sequence[Fighter], helpings: int) -> set[str]:
        """Gives each so many helpings or none, and returns the ids of those who got them.

        Whoever carries most is served first, from their own pack, then the locker, and then the others' packs.
        """
        served = set()
        for one in sorted(eaters, key=lambda one: -self._in(self._packs[one.id])):
            if self.total < helpings:
                break
            for _ in range(helpings):
                self._take(one.id)
            served.add(one.id)
        return served

    def _take(self, eater: str) -> None:
        others = sorted(self._packs.values(), key=lambda pack: -self._in(pack))
        packs = (self._packs[eater], self.stored, *others)
        loose = (pack for pack in packs[:2] if pack.get(self._item))
        pack = next(loose, None) or next(pack for pack in packs if self._in(pack))
        key = next(key for key in self._sizes if pack.get(key))
        tally(pack, key, -1)
        tally(self.stored, self._item, self._sizes[key] - 1)
