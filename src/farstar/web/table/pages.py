"""The table: its page, its commands, and the referee's settings."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from farstar.campaign import views
from farstar.campaign.clock.passing import Peril
from farstar.campaign.core.events import Event
from farstar.campaign.table import notes
from farstar.web.characters.panels import rollable
from farstar.web.clock import pages as clock
from farstar.web.models import StoredDraft
from farstar.web.server import forms
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import from_script, go, once, show, table_page
from farstar.web.storage import drafts, store
from farstar.web.table import house_rules, panels

DIALOGS = ("dice", "whisper", "answer")
REFEREE_DIALOGS = ("call", "contest", "reward", "notes")


@table_page("GET")
def table(request: HttpRequest, here: Seated) -> HttpResponse:
    """The party and the log. A character with no campaign has no such page, and goes to its sheet."""
    if here.table.solo:
        if key := next(iter(here.campaign.party), None):
            return go(request, reverse("characters:sheet", args=[here.handle, key]))
        raise Missing("There is no such page.")
    rows = StoredDraft.objects.filter(table=here.table, owner=here.seat, deleted=False)
    unfinished = [drafts.summary(row) for row in rows]
    has_character = bool(here.campaign.played_by(here.seat))
    return show(
        request,
        "table/table",
        drafts=unfinished,
        needs_character=not has_character and not unfinished,
        may_add=here.referee or has_character,
        **panels.live_page(here, ["spares", "party", "companions"]),
    )


@table_page("POST")
def command(request: HttpRequest, here: Seated) -> HttpResponse:
    """Carries out the command that a form describes, and answers with its entry in the log.

    Nearly every button at the table posts here. The reply redraws nothing: the stream brings the new panels.
    """
    given = forms.command_of(request.POST)
    try:
        event = store.perform(here.table, here.seat, given, forms.faces_of(request.POST), once(request))
    except Peril as peril:
        if here.referee and from_script(request):
            return clock.ask_first(request, here, peril)
        raise
    return acknowledged(here, event)


def acknowledged(here: Seated, event: Event) -> HttpResponse:
    """The command's own line of the log, so that its sender sees it even while the stream is down."""
    entries = views.log_view(store.current(here.table), here.seat, [event])
    return HttpResponse(
        "".join(panels.log_entry(here, entry) for entry in entries),
        headers={"Farstar-Done": "yes", "HX-Reswap": "none"},
    )


@table_page("GET")
def earlier(request: HttpRequest, here: Seated) -> HttpResponse:
    """An older page of the log, from the query's entry `until` back."""
    return show(
        request,
        "table/parts/log_page",
        **panels.log_page(here, forms.whole(request.GET.get("until", "0"), "entry")),
    )


@table_page("GET")
def dialog(request: HttpRequest, here: Seated, name: str) -> HttpResponse:
    """Draws `table/dialogs/<name>.html`. For `answer`, the query's `of` is the key of an open call."""
    view = views.table_view(here.campaign, here.seat)
    if name == "hand_over":
        return _hand_over(request, here, view)
    if name == "offer":
        return _offer(request, here)
    if name in REFEREE_DIALOGS:
        here.must_referee()
        checks = {
            check.id: check.name for key in here.campaign.party for check in rollable(here, key).values()
        }
        return show(request, f"table/dialogs/{name}", here=here, view=view, checks=checks)
    call = next((call for call in view.calls if call.key == request.GET.get("of")), None)
    if name not in DIALOGS or (name == "answer" and not call):
        raise Missing("That is no longer there.")
    return show(
        request,
        f"table/dialogs/{name}",
        here=here,
        view=view,
        call=call,
        called_dice=call.needs.split()[-1] if call else "",
        nobody_to_hear=here.referee and not view.players,
        several_players=len(view.players) > 1,
    )


def _hand_over(request: HttpRequest, here: Seated, view: views.TableView) -> HttpResponse:
    """It says that there are notes without showing them, since a player may be looking on."""
    here.must_referee()
    key = request.GET.get("character", "")
    character = here.campaign.controlled(here.seat, key)
    return show(
        request,
        "table/dialogs/hand_over",
        here=here,
        view=view,
        key=key,
        character=character,
        seat=request.GET.get("seat") or here.campaign.owners[key].seat,
        noted=notes.ever_noted(character),
        details=[detail.replace("-", " ") for detail in character.details if detail != notes.NOTES],
    )


def _offer(request: HttpRequest, here: Seated) -> HttpResponse:
    """Like `_hand_over`, it says that there are private words without showing them."""
    here.must_referee()
    key = request.GET.get("character", "")
    character = here.campaign.controlled(here.seat, key)
    private = notes.private_details(here.system, character)
    return show(
        request,
        "table/dialogs/offer",
        here=here,
        key=key,
        character=character,
        noted=notes.NOTES in private,
        details=sorted(detail.replace("-", " ") for detail in private - {notes.NOTES}),
    )


@table_page("GET")
def settings(request: HttpRequest, here: Seated) -> HttpResponse:
    here.must_referee()
    campaign = here.campaign
    retired = [(key, campaign.characters[key]) for key, place in campaign.owners.items() if place.retired]
    return show(
        request,
        "table/settings",
        retired=retired,
        **house_rules.in_settings(here),
        **panels.live_page(here, []),
    )
