"""A whole campaign in one file: how it was founded, and every event since."""

from collections.abc import Iterable, Iterator

from farstar.campaign.core.events import Event, Put, replay
from farstar.campaign.core.state import Campaign, Settings
from farstar.campaign.state_check import try_campaign, try_event
from farstar.errors import FarstarError, FileError
from farstar.formats.native.files import MEGABYTE, Format
from farstar.rules.limits import Name
from farstar.rules.records import Model


class CampaignFile(Model):
    id: Name
    founded: Settings
    events: tuple[Event, ...] = ()

    def campaign(self) -> Campaign:
        """Refuses events that do not make a campaign that can be shown."""
        try:
            for event in self.events:
                try_event(event)
            campaign = replay(self.founded, self.events)
            if campaign.settings.solo or self.founded.solo:
                raise FileError("It is a character, not a campaign.")
            try_campaign(campaign)
        except FarstarError as error:
            raise FileError(f"The campaign cannot be opened: {error}") from None
        return campaign

    def portraits(self) -> set[str]:
        """Every one that it shows, or that an undo would bring back."""
        patches = (patch for event in self.events for patch in event.patches)
        puts = (patch for patch in patches if isinstance(patch, Put) and patch.shelf == "portraits")
        return {side for put in puts for side in (put.before, put.after) if isinstance(side, str)}


CAMPAIGN = Format("campaign", 1, CampaignFile, most_bytes=200 * MEGABYTE)


def campaign_chunks(identity: str, founded: Settings, events: Iterable[str]) -> Iterator[bytes]:
    """The file, from events that are JSON already, so that a long campaign is not parsed to be written."""
    head = CAMPAIGN.dumps(CampaignFile(id=identity, founded=founded))
    before, _, after = head.rpartition(b"[]")
    yield before + b"["
    for place, event in enumerate(events):
        yield (b",\n" if place else b"\n") + event.encode()
    yield b"\n]" + after
