"""The parts of a page that stay live. None holds a field to type in, so an update can never wipe one."""

from collections.abc import Callable, Iterable
from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse

from farstar.campaign import views
from farstar.campaign.core.context import at_table
from farstar.campaign.core.state import REFEREE
from farstar.campaign.table import notes
from farstar.rules.checks import Check
from farstar.rules.sheet.reading import open_checks
from farstar.web.characters.catalogue import catalogue
from farstar.web.fights import panels as fight_panels
from farstar.web.server.access import Seated
from farstar.web.storage import store
from farstar.web.story import panels as story_panels

Context = dict[str, Any]


def rollable(here: Seated, key: str) -> dict[str, Check]:
    character = at_table(here.campaign, here.campaign.controlled(here.seat, key))
    return {check.id: check for check in open_checks(here.system, character)}


def about(here: Seated, key: str) -> Context:
    character = here.campaign.controlled(here.seat, key)
    member = views.member(here.campaign, here.seat, key)
    return {
        "key": key,
        "character": character,
        "sheet": views.sheet(character),
        "member": member,
        "url": reverse("characters:sheet", args=[here.handle, key]),
        "number_url": reverse("characters:number", args=[here.handle, key]),
    }


def _party(here: Seated, key: str) -> Context:
    return {"party": [views.member(here.campaign, here.seat, one) for one in here.campaign.party]}


def _calls(here: Seated, key: str) -> Context:
    return {"calls": list(views.open_calls(here.campaign, here.seat))}


def _players(here: Seated, key: str) -> Context:
    here.must_referee()
    campaign = here.campaign
    seats = [
        (seat, one, [c.name for c in campaign.played_by(seat).values()], here.watch_url(seat))
        for seat, one in campaign.seats.items()
    ]
    spare = [
        (key, one.name, notes.has_private_words(here.system, one))
        for key, one in campaign.played_by(REFEREE).items()
    ]
    return {"seats": seats, "spare": spare}


def _sheet(here: Seated, key: str) -> Context:
    return about(here, key) | {"checks": rollable(here, key)}


def _purse(here: Seated, key: str) -> Context:
    character = here.campaign.controlled(here.seat, key)
    return about(here, key) | {"load": here.system.load(character)}


def _wares(here: Seated, key: str) -> Context:
    character = here.campaign.controlled(here.seat, key)
    correctable = here.referee and not here.table.solo
    return {"catalogue": catalogue(here.system, character), "system": here.system, "correctable": correctable}


def _improvements(here: Seated, key: str) -> Context:
    return about(here, key) | {"offers": here.system.improvements(here.campaign.controlled(here.seat, key))}


# By the id of its element: each panel's template, and what fills it.
PANELS: dict[str, tuple[str, Callable[[Seated, str], Context]]] = {
    "party": ("table/panels/party.html", _party),
    "calls": ("table/panels/calls.html", _calls),
    "players": ("table/panels/players.html", _players),
    "sheet": ("characters/panels/sheet.html", _sheet),
    "purse": ("characters/panels/purse.html", _purse),
    "wares": ("characters/panels/wares.html", _wares),
    "improvements": ("characters/panels/improvements.html", _improvements),
    "turn": ("fights/panels/turn.html", fight_panels.turn),
    "fight": ("fights/panels/fight.html", fight_panels.fight),
    "story": ("story/panels/story.html", story_panels.story),
    "map": ("story/panels/map.html", story_panels.chart),
    "keys": ("story/panels/keys.html", story_panels.keys),
    "tokens": ("story/panels/tokens.html", story_panels.markers),
}


def drawn(here: Seated, names: Iterable[str], character: str = "") -> dict[str, str]:
    return {
        name: render_to_string(template, {"here": here, **fill(here, character)})
        for name, (template, fill) in PANELS.items()
        if name in names
    }


def log_entry(here: Seated, entry: views.LogEntry) -> str:
    return render_to_string("table/parts/log_entry.html", {"here": here, "entry": entry})


def log_page(here: Seated, until: int) -> Context:
    events = store.told_to(here.table, here.seat, until=until)
    earlier = events[-1].number - 1 if len(events) == store.PAGE else 0
    return {"here": here, "entries": views.log_view(here.campaign, here.seat, events), "earlier": earlier}


def live_page(here: Seated, names: Iterable[str], character: str = "") -> Context:
    """What a page of a table needs: its panels as they are now, the log, and where its stream starts.

    The players crowd round the page of their invitation, so that one has no log and no calls.
    """
    public = "players" in (names := list(names))
    panels = drawn(here, names if public else ["calls", "turn", *names], character)
    query = {"panels": ",".join(panels), "character": character, "log": "no" if public else "yes"}
    mine = [] if here.referee else list(here.campaign.played_by(here.seat).items())
    return {
        **({"here": here} if public else log_page(here, here.campaign.events)),
        **(about(here, character) if character else {}),
        "public": public,
        "panels": panels,
        "stream": reverse("table:stream", args=[here.handle], query=query),
        "mine": mine,
    }
