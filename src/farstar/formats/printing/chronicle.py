"""A campaign's chronicle as a PDF: its evenings, and then its journal."""

from base64 import b64decode
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any
from zlib import crc32

from farstar.adventure.picture_files import jpeg_text, read_picture
from farstar.campaign.core.context import date_of, system_of
from farstar.campaign.core.events import PLAYERS
from farstar.campaign.core.state import REFEREE, Campaign
from farstar.campaign.journal.evenings import EveningView
from farstar.campaign.journal_views import KINDS, SeenJournal
from farstar.errors import FileError
from farstar.formats.printing.notes import note_lines
from farstar.formats.printing.typesetting import Paper, Printed, typeset

# In pixels, which is sharp enough for one column.
_PICTURE_SIDE = 900


def chronicle_pdf(
    campaign: Campaign, evenings: Sequence[EveningView], secrets: bool, paper: Paper = "a4"
) -> Printed:
    """With `secrets` it is the referee's edition. Otherwise it is made from a player's view of the journal."""
    system, journal = system_of(campaign), SeenJournal(campaign, REFEREE if secrets else PLAYERS)
    pictures: dict[str, bytes] = {}
    chapters: dict[str, list[dict[str, Any]]] = {title: [] for title in KINDS.values()}
    for key, entry in sorted(journal.entries.items(), key=lambda pair: pair[1].plain_name):
        file = ""
        if picture := _redrawn(entry.picture):
            pictures[file := f"picture-{len(pictures)}.jpg"] = picture
        chapters[KINDS[entry.kind]].append(
            {
                "name": entry.name,
                "date": journal.date(entry),
                "hidden": entry.hidden,
                "picture": file,
                "text": _lines(entry.text),
                "secret": _lines(journal.secret(key)),
            }
        )
    data = {
        "title": campaign.settings.name,
        "system": system.name,
        "edition": f"for the {system.referee} alone" if secrets else "for the players",
        "date": date_of(campaign),
        "party": [one.name for one in campaign.party.values()],
        "sky": crc32(campaign.settings.name.encode()),
        "evenings": [_evening(one) for one in evenings],
        "chapters": [{"title": title, "entries": entries} for title, entries in chapters.items() if entries],
    }
    return typeset("chronicle.typ", data, paper, pictures)


def _evening(evening: EveningView) -> dict[str, Any]:
    day = evening.began.astimezone()
    return {
        "number": str(evening.number),
        "title": evening.title or f"Evening {evening.number}",
        "dates": f"{day.day} {day:%B %Y} · {evening.game_date}",
        "recap": _lines(evening.recap),
    }


def _lines(text: str) -> list[dict[str, Any]]:
    return [asdict(line) for line in note_lines(text)] if text else []


def _redrawn(picture: str) -> bytes:
    """Empty for one that cannot be read, as an imported campaign may hold, so that the rest still prints."""
    try:
        return b64decode(jpeg_text(read_picture(b64decode(picture), _PICTURE_SIDE))) if picture else b""
    except FileError:
        return b""
