"""The map in use, with its doors and fog as play has left them."""

from dataclasses import dataclass
from functools import cached_property

from farstar.adventure.maps import AnyMap, Cell, PictureMap, Wilderness
from farstar.adventure.maps.doors import Door, DoorState, Plan, doors_of
from farstar.adventure.maps.ground import ground_of
from farstar.campaign.core.sites import Fog, Site, unpacked, unpacked_mask
from farstar.campaign.core.state import Campaign
from farstar.errors import RuleError
from farstar.rules.identity_cache import IdentityKey
from farstar.rules.sized_cache import SizedCache
from farstar.space import Ground, Mask

UNPLAYED = Site()
_SHUT: SizedCache[frozenset[str]] = SizedCache(16)


def map_in_use(campaign: Campaign) -> tuple[str, AnyMap]:
    if not (chart := campaign.chart):
        raise RuleError("No map is in use.")
    return campaign.map_key, chart


def revealed(campaign: Campaign) -> set[Cell]:
    key, chart = map_in_use(campaign)
    return unpacked(chart, campaign.revealed.get(key, ""))


@dataclass(frozen=True)
class Board:
    """A map with squares, at one moment of a campaign. A wilderness has hexes, and is no board."""

    campaign: Campaign
    key: str
    chart: Plan

    @classmethod
    def of(cls, campaign: Campaign) -> "Board | None":
        chart = campaign.chart
        return None if not chart or isinstance(chart, Wilderness) else cls(campaign, campaign.map_key, chart)

    @classmethod
    def needed(cls, campaign: Campaign) -> "Board":
        """As `of`, but raises RuleError if there is none."""
        if not (board := cls.of(campaign)):
            raise RuleError("No map with squares is in use.")
        return board

    @property
    def site(self) -> Site:
        return self.campaign.sites.get(self.key, UNPLAYED)

    @property
    def fog(self) -> Fog:
        """With no walls to stop sight, an adventure's picture would be given away at the first glance."""
        bare = (
            isinstance(self.chart, PictureMap) and not self.chart.walls and self.key not in self.campaign.maps
        )
        return self.site.fog or ("manual" if bare else "sight")

    @cached_property
    def explored(self) -> Mask:
        return unpacked_mask(self.chart, self.campaign.revealed.get(self.key, ""))

    @property
    def doors(self) -> dict[str, Door]:
        return doors_of(self.chart)

    def state(self, key: str) -> DoorState:
        return self.site.doors.get(key) or self.doors[key].state

    def remembered(self, key: str) -> DoorState:
        """As the players think it is. Until they try a locked door, it is just closed."""
        state = self.state(key)
        return self.site.remembered.get(key) or ("closed" if state == "locked" else state)

    @cached_property
    def found(self) -> set[Cell]:
        return unpacked(self.chart, self.campaign.found.get(self.key, ""))

    def is_wall(self, door: Door) -> bool:
        """Whether it is a secret door that has not been found."""
        return door.secret and door.at not in self.found

    @cached_property
    def ground(self) -> Ground:
        return self._with(self.site.doors)

    @cached_property
    def remembered_ground(self) -> Ground:
        return self._with(self.site.doors | self.site.remembered)

    def doors_open(self) -> Ground:
        """As it would be with every door open that is neither locked nor secret."""
        shut = (key for key, door in self.doors.items() if self.state(key) == "locked" or self.is_wall(door))
        return ground_of(self.chart, frozenset(shut))

    def _with(self, states: dict[str, DoorState]) -> Ground:
        def shut() -> frozenset[str]:
            return frozenset(key for key, door in self.doors.items() if states.get(key, door.state) != "open")

        # A large map has thousands of doors, of which play changes few.
        key = IdentityKey(self.doors), frozenset(states.items())
        return ground_of(self.chart, _SHUT.get(key, shut, lambda _: 500 * len(self.doors)))
