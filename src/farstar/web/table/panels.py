"""The parts of a page that stay live. None holds a field to type in, so an update can never wipe one."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse

from farstar.campaign import views
from farstar.campaign.core.state import REFEREE, Seat
from farstar.campaign.table import notes, spares
from farstar.rules.character.model import Character
from farstar.web.characters import panels as character_panels
from farstar.web.clock import panels as clock_panels
from farstar.web.companions import panels as companion_panels
from farstar.web.display import panels as display_panels
from farstar.web.fights import panels as fight_panels
from farstar.web.goods import panels as goods_panels
from farstar.web.hints.choosing import hints_for
from farstar.web.journal import panels as journal_panels
from farstar.web.server.access import Seated
from farstar.web.server.replies import Panels
from farstar.web.stage import feed as stage_feed
from farstar.web.storage import newcomers, store
from farstar.web.story import panels as story_panels
from farstar.web.table.log_lines import shown_lines
from farstar.web.things import panels as thing_panels
from farstar.web.voyages import panels as voyage_panels

Context = dict[str, Any]
# A page that names this among its panels follows the battlefield, which comes as data and not as HTML.
STAGE = "stage"


@dataclass(frozen=True)
class SeatLine:
    """A player in the referee's list. One who `could_be_given` a character has none, while some are spare."""

    key: str
    seat: Seat
    playing: str
    watch_url: str
    could_be_given: bool


def _party(here: Seated, key: str) -> Context:
    return {
        "party": [views.member(here.campaign, here.seat, one) for one in here.campaign.party],
        "own": _own_characters(here),
        "unplayed": here.campaign.played_by(REFEREE).keys(),
        "offered": [one for one in here.campaign.party if spares.is_on_offer(here.campaign, one)],
    }


def _spares(here: Seated, key: str) -> Context:
    return {"spares": [] if here.referee else list(views.on_offer(here.campaign, here.seat))}


def _own_characters(here: Seated) -> dict[str, Character]:
    """The referee may act for every character, but none is marked as the referee's own."""
    return {} if here.referee else here.campaign.played_by(here.seat)


def _calls(here: Seated, key: str) -> Context:
    return {"calls": list(views.open_calls(here.campaign, here.seat))}


def _players(here: Seated, key: str) -> Context:
    here.must_referee()
    campaign = here.campaign
    spare = [
        (key, one.name, notes.has_private_words(here.system, one))
        for key, one in campaign.played_by(REFEREE).items()
    ]
    seats = []
    for seat_key, seat in campaign.seats.items():
        names = ", ".join(one.name for one in campaign.played_by(seat_key).values())
        playing = "Shut out" if seat.revoked else names or "No character yet"
        could_be_given = bool(spare) and not names and not seat.revoked
        seats.append(SeatLine(seat_key, seat, playing, here.watch_url(seat_key), could_be_given))
    return {"seats": seats, "spare": spare}


def _newcomers(here: Seated, key: str) -> Context:
    here.must_referee()
    return {"newcomers": newcomers.waiting(here.table)}


PANELS: Panels = {
    "party": ("table/panels/party.html", _party),
    "spares": ("table/panels/spares.html", _spares),
    "calls": ("table/panels/calls.html", _calls),
    "players": ("table/panels/players.html", _players),
    "newcomers": ("table/panels/newcomers.html", _newcomers),
    "sheet": ("characters/panels/sheet.html", character_panels.sheet),
    "purse": ("characters/panels/purse.html", character_panels.purse),
    "wares": ("characters/panels/wares.html", character_panels.wares),
    "improvements": ("characters/panels/improvements.html", character_panels.improvements),
    "turn": ("fights/panels/turn.html", fight_panels.turn),
    "fight": ("fights/panels/fight.html", fight_panels.fight),
    "story": ("story/panels/story.html", story_panels.story),
    "clock": ("clock/panels/clock.html", clock_panels.clock),
    "companions": ("companions/panel.html", companion_panels.companions),
    **display_panels.PANELS,
    **journal_panels.PANELS,
    **goods_panels.PANELS,
    **thing_panels.PANELS,
    **voyage_panels.PANELS,
}
# Those that all the players see alike, and that are drawn once for them.
SHARED = {"story", "clock", "nearby", "things"}
# Those that can change with no event, and so are drawn whenever their stream is woken.
UNLOGGED = {"newcomers", "joining"}
# By panel: the parts of a campaign that it does not show. A step on the map then costs it nothing.
_PLACES = {"tokens", "revealed", "found", "sites"}
BLIND_TO = {
    **dict.fromkeys(
        ("calls", "players", "sheet", "purse", "wares", "improvements", "showing"),
        _PLACES | {"fights", "clocks"},
    ),
    **dict.fromkeys(("party", "spares", "companions"), _PLACES),
    "clock": _PLACES | {"fights"},
}


def drawn(here: Seated, names: Iterable[str], character: str = "") -> dict[str, str]:
    """The HTML of the named panels, as this seat sees them. Names that are not in `PANELS` are passed over.

    `character` is the key of the one whose page it is, for the panels of a sheet.
    """
    return {name: drawn_one(here, name, character) for name in PANELS if name in names}


def drawn_one(here: Seated, name: str, character: str) -> str:
    template, fill = PANELS[name]
    return render_to_string(template, {"here": here, **fill(here, character)})


def affected(names: Iterable[str], parts: set[str]) -> list[str]:
    """Those of the named panels that may look different once these parts of the campaign have changed."""
    asked = (name for name in PANELS if name in names)
    return [name for name in asked if name in UNLOGGED or parts - BLIND_TO.get(name, set())]


def open_to(here: Seated, names: list[str]) -> list[str]:
    """The table display has its own panels and the map, and no others. Nobody else has its panels."""
    if here.display:
        return [name for name in names if name in (*display_panels.PANELS, "clock", STAGE)]
    return [name for name in names if name not in display_panels.PANELS]


def readers(here: Seated, name: str) -> Hashable:
    """Equal for seats to which this panel looks the same."""
    return here.audience if name in SHARED else (here.handle, here.seat)


def log_entry(here: Seated, entry: views.LogEntry) -> str:
    """The entry's HTML. `entry` must come from this seat's own view of the log."""
    context = {"here": here, "entry": entry, "lines": shown_lines(entry, here.table.solo)}
    return render_to_string("table/parts/log_entry.html", context)


def log_page(here: Seated, until: int) -> Context:
    """A page of the log, newest first, from entry `until` back. `earlier` is where the next page starts, or 0."""
    events = store.told_to(here.table, here.seat, until=until)
    earlier = events[-1].number - 1 if len(events) == store.PAGE else 0
    entries = views.log_view(here.campaign, here.seat, events)
    return {
        "here": here,
        "entries": [(one, shown_lines(one, here.table.solo)) for one in entries],
        "earlier": earlier,
    }


def live_page(here: Seated, names: Iterable[str], character: str = "", subject: str = "") -> Context:
    """What a page of a table needs: its panels as they are now, the log, and where its stream starts.

    `names` are the page's own panels, to which the calls and the link to a fight are added. Its template
    extends `table/layout.html`, and must put each in an element with that id for the stream to find it.
    The players crowd round the page of their invitation, so that one has no log and no calls. A page
    that is no sheet may give its panels a `subject`, which they get in place of the character.
    """
    public = "players" in (names := list(names))
    # The fight's own page needs no link to it.
    usual = ["clock", "calls", "showing", *([] if "fight" in names else ["turn"])]
    asking = ["newcomers"] if here.referees_campaign else []
    panels = drawn(here, [*asking, *names] if public else [*asking, *usual, *names], character or subject)
    followed = [*panels, STAGE] if STAGE in names else panels
    query = {
        "panels": ",".join(followed),
        "character": character or subject,
        "log": "no" if public else "yes",
    }
    return {
        **({"here": here} if public else log_page(here, here.campaign.events)),
        **(character_panels.character_context(here, character) if character else {}),
        **({"stage_start": stage_feed.start(here)} if STAGE in names else {}),
        "public": public,
        "panels": panels,
        "stream": reverse("table:stream", args=[here.handle], query=query),
        "sheet_tabs": _sheet_tabs(here, character),
        "hints": hints_for(here, names),
    }


def _sheet_tabs(here: Seated, character: str) -> list[tuple[str, str]]:
    """The key and label of a player's tab, if they have a character.

    A phone has room for one, so it leads to the character in view or else the first, whose sheet links to the rest.
    """
    own = _own_characters(here)
    if not own:
        return []
    return [(character if character in own else next(iter(own)), "My sheets" if len(own) > 1 else "My sheet")]
