"""How far the party has got in an adventure."""

from pydantic import Field

from farstar.campaign.core.sites import Cells, Marker, Site
from farstar.campaign.core.timekeeping import RunningCountdown, Seconds
from farstar.combat import Fight
from farstar.combat.model.things import ThingState
from farstar.rules.limits import Line, Name
from farstar.rules.records import Model
from farstar.rules.timers import HOUR

MAX_PAUSED = 20


class Story(Model):
    """`told` holds the ids of what the players have heard, and `sprung` of events that came up by themselves.

    `used` holds the once-only events and rows, and `counted` the countdowns that have begun. While the party is on
    its way somewhere it has no `setting`, and `left` is the last. `rooms` are those that it has been in, and off a map
    it is in the last of them. `escaped` are those of the cast who left their last fight on their feet.
    """

    began: int = Field(ge=0)
    setting: Line = ""
    left: Line = ""
    map: Line = ""
    # Only in campaigns from earlier releases. See `Campaign.clock`.
    seconds: Seconds = 0
    walked: int = Field(default=0, ge=0, le=24 * HOUR)
    told: tuple[Line, ...] = ()
    sprung: tuple[Line, ...] = ()
    done: tuple[Line, ...] = ()
    used: tuple[Line, ...] = ()
    counted: tuple[Line, ...] = ()
    rooms: tuple[Line, ...] = ()
    escaped: tuple[Line, ...] = ()
    awarded: bool = False

    @property
    def reached(self) -> set[str]:
        """The ids of all that the party has come to."""
        return {*self.told, *self.done, *self.sprung, *self.rooms}


class Pause(Model):
    """All that the party left of an adventure `at` this second of the clock.

    The maps' parts are as a campaign's shelves hold them. `lurking` is an ended fight of the foes yet to be met.
    The adventure itself is large, and stays in the `event` that paused it until it is wanted.
    """

    adventure: Name
    title: Name
    event: int = Field(ge=1)
    at: Seconds
    story: Story
    revealed: dict[Name, Cells] = {}
    found: dict[Name, Cells] = {}
    sites: dict[Name, Site] = {}
    tokens: dict[Line, Marker] = {}
    countdowns: dict[Line, RunningCountdown] = {}
    thing_states: dict[Line, ThingState] = {}
    lurking: Fight | None = None
