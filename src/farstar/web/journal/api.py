"""The JSON API's routes for the journal, the evenings and pictures. Commands change them."""

from django.http import HttpRequest, HttpResponse
from ninja import Router

from farstar.campaign.core.memory import EntryKind
from farstar.campaign.journal.evenings import EveningView, previous
from farstar.campaign.journal.writing import NO_ENTRY
from farstar.campaign.journal_views import EntryView, Found, SeenJournal, ShowingView, showing_view
from farstar.formats.printing.typesetting import Paper
from farstar.web.journal import evenings, pictures
from farstar.web.server.access import Missing, api_seat
from farstar.web.storage.timelines import evenings_of

router = Router()


@router.get("/campaigns/{campaign}/journal", response=Found)
def search_journal(
    request: HttpRequest, campaign: str, q: str = "", kind: EntryKind | None = None, page: int = 1
) -> Found:
    """The entries that your seat sees and that hold every word of `q`, 24 to a page."""
    here = api_seat(request, campaign)
    return SeenJournal(here.campaign, here.seat).search(q, kind, page)


@router.get("/campaigns/{campaign}/journal/{key}", response=EntryView)
def read_entry(request: HttpRequest, campaign: str, key: str) -> EntryView:
    """One entry, with those that it mentions and those that mention it."""
    here = api_seat(request, campaign)
    if not (view := SeenJournal(here.campaign, here.seat).entry(key)):
        raise Missing(NO_ENTRY)
    return view


@router.get("/campaigns/{campaign}/journal/{key}/picture")
def entry_picture(request: HttpRequest, campaign: str, key: str) -> HttpResponse:
    """A JPEG or PNG."""
    return pictures.of_entry(request, api_seat(request, campaign), key)


@router.get("/campaigns/{campaign}/story/pictures/{key}")
def part_picture(request: HttpRequest, campaign: str, key: str) -> HttpResponse:
    """That of a setting, a clue or one of the cast. A player gets it once told of it."""
    return pictures.of_part(request, api_seat(request, campaign), key)


@router.get("/campaigns/{campaign}/showing", response=ShowingView | None)
def view_showing(request: HttpRequest, campaign: str) -> ShowingView | None:
    """What the referee is showing everyone, if anything."""
    return showing_view(api_seat(request, campaign).campaign)


@router.get("/campaigns/{campaign}/showing/picture")
def showing_picture(request: HttpRequest, campaign: str) -> HttpResponse:
    """The picture on show."""
    return pictures.on_show(request, api_seat(request, campaign))


@router.get("/campaigns/{campaign}/evenings", response=list[EveningView])
def list_evenings(request: HttpRequest, campaign: str) -> list[EveningView]:
    """Oldest first, with their recaps."""
    here = api_seat(request, campaign)
    return evenings_of(here.table, here.campaign)


@router.get("/campaigns/{campaign}/previously", response=EveningView | None)
def view_previously(request: HttpRequest, campaign: str) -> EveningView | None:
    """The latest evening that is over and has a recap."""
    return previous(list_evenings(request, campaign))


@router.get("/campaigns/{campaign}/chronicle")
def print_chronicle(
    request: HttpRequest, campaign: str, secrets: bool = False, paper: Paper = "a4"
) -> HttpResponse:
    """A PDF of the evenings and the journal. Only the referee may ask for `secrets`."""
    here = api_seat(request, campaign)
    return evenings.chronicle_file(here, secrets, evenings.printed_chronicle(here, secrets, paper))
