"""Campaign files taken apart and put together by their documented form, with none of Farstar's readers."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from farstar.campaign.core.events import after
from farstar.campaign.core.state import Campaign
from farstar.formats.native.campaigns import open_campaign
from tests.web.server import Seat


def parts_of(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts, compression=ZIP_DEFLATED):
    file = BytesIO()
    with ZipFile(file, "w", compression) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def exported(referee):
    return referee.client.get(f"{referee.url}/export").raise_for_status().content


def exported_text(referee):
    return b"".join(
        data for name, data in parts_of(exported(referee)).items() if "pictures" not in name
    ).decode()


def exported_events(referee):
    parts = parts_of(exported(referee))
    return [
        json.loads(line) for name, data in parts.items() if "events/" in name for line in data.splitlines()
    ]


def opened(data):
    """The campaign and the events of a file, as Farstar reads them."""
    events = []

    def each(event, campaign, share):
        events.append(event)
        return campaign

    return open_campaign(BytesIO(data)).played(each), events


def version_1(table):
    """A table in memory as the data of a version 1 file, whose events hold both sides of each change whole."""
    campaign, events = Campaign(settings=table.founded), []
    for event in table.events:
        sides = campaign, (campaign := after(campaign, event))
        data = event.model_dump(mode="json", exclude={"pictures"})
        data["patches"] = [_whole(patch, sides) for patch in data["patches"]]
        events.append(data)
    founded = table.founded.model_dump(mode="json")
    return {"format": "farstar-campaign", "version": 1, "id": "the-rim", "founded": founded, "events": events}


def _whole(patch, sides):
    if patch["do"] == "updated":
        before, now = (side.characters[patch["key"]].model_dump(mode="json") for side in sides)
        return {"do": "arrived", "key": patch["key"], "character": now, "before": before}
    if patch["do"] not in ("put", "edit"):
        return patch
    shelf, key = patch["shelf"], patch["key"]
    held = (side.model_dump(mode="json", include={shelf})[shelf] for side in sides)
    before, now = (things if shelf == "settings" else things.get(key) for things in held)
    return {"do": "put", "shelf": shelf, "key": key, "before": before, "after": now}


def imported(referee, data, **fields):
    """The referee's seat at the campaign that a file becomes."""
    page = referee.client.post(
        "/campaigns/import", files={"file": ("rim.farstar", data)}, data=fields, timeout=600
    )
    assert page.status_code == 200, page.text
    return Seat(referee.server, referee.client, page.url.path.split("/")[2], "referee")
