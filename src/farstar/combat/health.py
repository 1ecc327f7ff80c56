"""What can be hurt and mended. The tracker knows nothing else of a combatant's health."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from farstar.rules.character.model import Character
from farstar.rules.sheet.model import Pool


class Health(ABC):
    """Points that damage takes away: a person's hit points, or a vehicle's structure.

    To hurt or heal someone in a fight, use `Scene.hurt` and `Scene.heal`, which also report it.
    """

    @property
    @abstractmethod
    def pool(self) -> Pool:
        """The points as they stand. Players read a foe's `condition`, so that must hold no number."""

    @abstractmethod
    def lose(self, points: int) -> None:
        """Takes damage that has got past every defence."""

    @abstractmethod
    def regain(self, points: int) -> None:
        """Gets back points, which are never more than it has `lost`."""

    @property
    def lost(self) -> int:
        """The damage that it carries."""
        return self.pool.spent

    @property
    def down(self) -> str:
        """The state that keeps it from fighting, such as `dead`, or else nothing. By default, having no points."""
        if not self.lost:
            return ""
        pool = self.pool
        return pool.condition if pool.current <= 0 else ""

    @property
    def beyond_help(self) -> bool:
        """Whether it is dead or wrecked, and so is neither attacked nor healed."""
        return self.pool.beyond_help


class Wounds(Health):
    """The health of a body, kept in its `wounds` counter as a character's sheet has it.

    Args:
        body: The character, or a foe's stand-in.
        pool: Works out the pool from the body as it then is.
        ended_by_harm: Counters that any new damage clears, such as having been stabilised.
    """

    def __init__(
        self, body: Character, pool: Callable[[], Pool], ended_by_harm: tuple[str, ...] = ()
    ) -> None:
        self.body, self._pool, self._ended_by_harm = body, pool, ended_by_harm

    @property
    def pool(self) -> Pool:
        return self._pool()

    @property
    def lost(self) -> int:
        return self.body.count("wounds")

    def lose(self, points: int) -> None:
        self.body.clear(*self._ended_by_harm)
        self.body.add("wounds", points)

    def regain(self, points: int) -> None:
        self.body.add("wounds", -points)
