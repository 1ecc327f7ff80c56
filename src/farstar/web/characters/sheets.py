"""A character's pages and files. What opens over the sheet is in `dialogs.py`."""

from base64 import b64decode
from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse

from farstar import characters
from farstar.campaign import views
from farstar.campaign.commands import table_commands
from farstar.campaign.table import notes
from farstar.formats.exchange.rosters import roster_csv
from farstar.formats.native.characters import CHARACTER
from farstar.formats.native.portraits import portrait_from
from farstar.rules.character.history import undone
from farstar.rules.character.model import Character
from farstar.web.server import forms
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import download, once, show, table_page
from farstar.web.storage import store
from farstar.web.table import panels
from farstar.web.table.pages import acknowledged

HISTORY_PAGE = 200


@table_page("GET")
def sheet(request: HttpRequest, here: Seated, key: str) -> HttpResponse:
    return show(request, "characters/sheet", **panels.live_page(here, ["sheet"], key))


@table_page("GET")
def improve(request: HttpRequest, here: Seated, key: str) -> HttpResponse:
    return show(request, "characters/improve", **panels.live_page(here, ["improvements"], key))


@table_page("GET")
def history(request: HttpRequest, here: Seated, key: str) -> HttpResponse:
    """The character's own history and the check of its rules, newest first. It is not the table's log."""
    context = panels.live_page(here, [], key)
    character = context["character"]
    until = forms.whole(request.GET.get("until", str(len(character.history))), "entry")
    gone, entries = undone(character.history), list(enumerate(character.history, 1))[: max(until, 0)]
    lines = [(number, entry, number in gone) for number, entry in reversed(entries[-HISTORY_PAGE:])]
    findings, older = characters.audit(character), max(len(entries) - HISTORY_PAGE, 0)
    return show(request, "characters/history", lines=lines, findings=findings, older=older, **context)


@table_page("GET", "POST", on_display=True)
def portrait(request: HttpRequest, here: Seated, key: str) -> HttpResponse:
    if request.method == "POST":
        here.campaign.controlled(here.seat, key)
        command = table_commands.SetPortrait(character=key, portrait=portrait_from(forms.upload(request)[0]))
        return acknowledged(here, store.perform(here.table, here.seat, command, once=once(request)))
    if key not in here.campaign.party or key not in here.campaign.portraits:
        raise Missing("There is no such portrait.")
    kept = {"Cache-Control": "private, max-age=86400"}
    return HttpResponse(b64decode(here.campaign.portraits[key]), content_type="image/jpeg", headers=kept)


@table_page("GET")
def file(request: HttpRequest, here: Seated, key: str) -> HttpResponse:
    character = whole_character(here, key)
    return download(CHARACTER.dumps(character), character.name, "json", "application/json")


@table_page("GET")
def pdf(request: HttpRequest, here: Seated, key: str) -> HttpResponse:
    character = whole_character(here, key)
    return _printed(request, [character], character.name)


@table_page("GET")
def party_pdf(request: HttpRequest, here: Seated) -> HttpResponse:
    here.must_referee()
    return _printed(
        request, [whole_character(here, key) for key in here.campaign.party], here.campaign.settings.name
    )


@table_page("GET")
def roster(request: HttpRequest, here: Seated) -> HttpResponse:
    """The party as a spreadsheet."""
    here.must_referee()
    party = here.campaign.party
    players = [views.member(here.campaign, here.seat, key).player for key in party]
    data = roster_csv([views.sheet(character) for character in party.values()], players)
    return download(data, f"{here.campaign.settings.name[:50]} roster", "csv", "text/csv; charset=utf-8")


def _printed(request: HttpRequest, party: Sequence[Character], name: str) -> HttpResponse:
    printed = characters.pdf(*party, paper="letter" if request.GET.get("paper") == "letter" else "a4")
    if printed.warnings and "anyway" not in request.GET:
        return show(
            request, "shared/unprintable", warnings=printed.warnings, paper=request.GET.get("paper", "")
        )
    return download(printed.data, name, "pdf", "application/pdf", attachment=False)


def whole_character(here: Seated, key: str) -> Character:
    """The character with all that its table keeps beside it, for a file, for paper or for another table."""
    character = here.campaign.controlled(here.seat, key)
    if here.table.solo:
        character = notes.with_jottings(character, store.mentioning(here.table, '"kind":"chat"', 1))
    return character.model_copy(update={"portrait": here.campaign.portraits.get(key)})
