"""A campaign's file as it is being read, whatever its version, and the trial that it must pass."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from farstar.campaign.core.events import Event, after
from farstar.campaign.core.patches import Put
from farstar.campaign.core.shelves import shelved_from
from farstar.campaign.core.state import Campaign, Settings
from farstar.campaign.state_check import showing, try_campaign, try_event
from farstar.errors import FarstarError, FileError
from farstar.formats.native.portraits import check_portrait
from farstar.rules.limits import Name
from farstar.rules.records import Model


class Heading(Model):
    """`id` is the same for every copy of the campaign, and `founded` holds its first settings."""

    id: Name
    founded: Settings


@dataclass(frozen=True)
class CampaignFile:
    """`events` can be read once. Each has its pictures attached, and comes with the share read so far.

    `size` is in bytes, unpacked. With `pictures_proven`, hashes show that the pictures are as they were at the
    table, so a map's is let in even if it could not be drawn there either.
    """

    heading: Heading
    events: Iterator[tuple[Event, float]]
    size: int
    pictures_proven: bool

    def played(self, each: Callable[[Event, Campaign, float], Campaign]) -> Campaign:
        """Replays the events, and refuses them unless they make a campaign that can be shown.

        Args:
            each: Is given every event, the campaign after it and the share read, and returns that campaign or
                an equal one. What it was given counts for nothing if the file is refused later.

        Returns:
            The campaign after the last event.
        """
        campaign, tried = Campaign(settings=self.heading.founded), set[int]()
        for event, share in self.events:
            with _opening():
                try_event(event)
                campaign = after(campaign, event)
                _try_portraits(event, tried)
            campaign = each(event, campaign, share)
        with _opening():
            if campaign.settings.solo or self.heading.founded.solo:
                raise FileError("It is a character, not a campaign.")
            try_campaign(campaign, map_pictures=not self.pictures_proven)
        return campaign


def _try_portraits(event: Event, tried: set[int]) -> None:
    """Every one that it shows, or that an undo would bring back."""
    for put in event.patches:
        if isinstance(put, Put) and put.shelf == "portraits":
            for side in put.before, put.after:
                with showing("A portrait"):
                    portrait = shelved_from(put.shelf, put.key, side, event.attached)
                if isinstance(portrait, str) and hash(portrait) not in tried:
                    check_portrait(portrait)
                    tried.add(hash(portrait))


@contextmanager
def _opening() -> Iterator[None]:
    try:
        yield
    except FarstarError as error:
        raise FileError(f"The campaign cannot be opened: {error}") from None
