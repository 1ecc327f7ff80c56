"""The pages of a campaign's evenings: their recaps, "Previously", and the chronicle."""

from django.http import HttpRequest, HttpResponse

from farstar.campaign.journal.evenings import previous
from farstar.campaign.journal.writing import must_have_table
from farstar.campaign.journal_views import SeenJournal
from farstar.formats.printing.chronicle import chronicle_pdf
from farstar.formats.printing.typesetting import Paper, Printed
from farstar.rules.limits import MAX_TEXT
from farstar.web.journal.linking import Linker
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import download, from_script, show, table_page
from farstar.web.storage.timelines import evenings_of
from farstar.web.table import panels


@table_page("GET")
def evenings(request: HttpRequest, here: Seated) -> HttpResponse:
    """The latest first. A script gets only the list."""
    must_have_table(here.campaign)
    linker = Linker(here, SeenJournal(here.campaign, here.seat))
    listed = [(one, linker.html(one.recap)) for one in reversed(evenings_of(here.table, here.campaign))]
    if from_script(request):
        return show(request, "journal/parts/evenings", here=here, evenings=listed)
    return show(request, "journal/evenings", evenings=listed, **panels.live_page(here, []))


@table_page("GET")
def recap(request: HttpRequest, here: Seated, key: str) -> HttpResponse:
    """The form for the recap of the evening that starts at this event."""
    here.must_referee()
    evening = next((one for one in evenings_of(here.table, here.campaign) if str(one.start) == key), None)
    if not evening:
        raise Missing("There is no such evening.")
    return show(request, "journal/parts/recap_form", here=here, evening=evening, most_text=MAX_TEXT)


@table_page("GET")
def previously(request: HttpRequest, here: Seated) -> HttpResponse:
    """Nothing if there is none, or if the query's `read` says that this device has closed it."""
    evening = previous(evenings_of(here.table, here.campaign))
    if not evening or request.GET.get("read") == str(evening.start):
        return HttpResponse()
    recap = Linker(here, SeenJournal(here.campaign, here.seat)).html(evening.recap)
    return show(request, "journal/parts/previously", here=here, evening=evening, recap=recap)


@table_page("GET")
def chronicle(request: HttpRequest, here: Seated, secrets: bool) -> HttpResponse:
    paper = request.GET.get("paper", "")
    printed = printed_chronicle(here, secrets, "letter" if paper == "letter" else "a4")
    if printed.warnings and "anyway" not in request.GET:
        return show(request, "shared/unprintable", warnings=printed.warnings, paper=paper, for_table=here)
    return chronicle_file(here, secrets, printed)


def printed_chronicle(here: Seated, secrets: bool, paper: Paper) -> Printed:
    must_have_table(here.campaign)
    if secrets:
        here.must_referee()
    return chronicle_pdf(here.campaign, evenings_of(here.table, here.campaign), secrets, paper)


def chronicle_file(here: Seated, secrets: bool, printed: Printed) -> HttpResponse:
    name = f"{here.campaign.settings.name} chronicle{' with secrets' if secrets else ''}"
    return download(printed.data, name, "pdf", "application/pdf", attachment=False)
