"""A whole campaign in one file: how it was founded, and every event since."""

from collections.abc import Iterable, Iterator

from farstar.campaign.events import Event, replay
from farstar.campaign.ruling import system_of
from farstar.campaign.state import REFEREE, Campaign, Settings
from farstar.campaign.views import sheet, table_view
from farstar.errors import FarstarError, FileError
from farstar.formats.files import MEGABYTE, Format
from farstar.rules.limits import Name
from farstar.rules.records import Model
from farstar.systems.proving import prove


class CampaignFile(Model):
    id: Name
    founded: Settings
    events: tuple[Event, ...] = ()

    def campaign(self) -> Campaign:
        """Refuses events that do not make a campaign that can be shown."""
        try:
            campaign = replay(self.founded, self.events)
            system_of(campaign).option_ids(campaign.settings.options)
            prove(system_of(campaign))
            if any(one.packs != campaign.packs for one in campaign.party.values()):
                raise FileError("its characters and its house rules do not match.")
            if any(one.system != campaign.settings.system for one in campaign.characters.values()):
                raise FileError("it holds a character of another rule system.")
            if campaign.settings.solo or not campaign.places.keys() <= campaign.characters.keys():
                raise FileError("its party and its characters do not match.")
            for character in campaign.characters.values():
                sheet(character)
            table_view(campaign, REFEREE)
        except FarstarError as error:
            raise FileError(f"The campaign cannot be opened: {error}") from None
        return campaign


CAMPAIGN = Format("campaign", 1, CampaignFile, most_bytes=200 * MEGABYTE)


def campaign_chunks(identity: str, founded: Settings, events: Iterable[str]) -> Iterator[bytes]:
    """The file, from events that are JSON already, so that a long campaign is not parsed to be written."""
    head = CAMPAIGN.dumps(CampaignFile(id=identity, founded=founded))
    before, _, after = head.rpartition(b"[]")
    yield before + b"["
    for place, event in enumerate(events):
        yield (b",\n" if place else b"\n") + event.encode()
    yield b"\n]" + after
