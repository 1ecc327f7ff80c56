"""The journal's pages: its list, an entry, and the form for one."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from farstar.adventure.picture_files import illustration_from
from farstar.campaign.commands.journal_commands import WriteEntry
from farstar.campaign.core.patches import Put
from farstar.campaign.journal.writing import NO_ENTRY, must_have_table
from farstar.campaign.journal_views import ENTRIES_A_PAGE, KINDS, SeenJournal
from farstar.rules.limits import MAX_NAME, MAX_TEXT
from farstar.web.journal.linking import Linker
from farstar.web.server import forms
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import from_script, go, once, show, table_page
from farstar.web.storage import store
from farstar.web.table import panels
from farstar.web.table.pages import acknowledged

_KIND_NAMES = {kind: kind.title() for kind in KINDS}


@table_page("GET")
def journal(request: HttpRequest, here: Seated) -> HttpResponse:
    """The entries that match the query's `q` and `kind`. A script gets only the list."""
    must_have_table(here.campaign)
    seen, query = SeenJournal(here.campaign, here.seat), request.GET.get("q", "")
    kind = next((one for one in KINDS if one == request.GET.get("kind")), None)
    page = max(forms.whole(request.GET.get("page") or "1", "page"), 1)
    found, linker = seen.search(query, kind, page), Linker(here, seen)

    def address(**changes: object) -> str:
        return f"{request.path}?{urlencode({'q': query, 'kind': kind or '', 'page': page} | changes)}"

    tabs = [("", "All", sum(found.counts.values())), *((k, KINDS[k], n) for k, n in found.counts.items())]
    context = {
        "here": here,
        "query": query,
        "kind": kind or "",
        "tabs": [(one, title, count, address(kind=one, page=1)) for one, title, count in tabs],
        "lines": [(line, linker.url(line.key)) for line in found.entries],
        "unwritten": not seen.entries,
        "again": address(),
        "previous_page": address(page=page - 1) if page > 1 else "",
        "next_page": address(page=page + 1) if page * ENTRIES_A_PAGE < found.total else "",
    }
    if from_script(request):
        return show(request, "journal/parts/found", **context)
    return show(request, "journal/journal", **context | panels.live_page(here, []))


@table_page("GET")
def entry(request: HttpRequest, here: Seated, key: str) -> HttpResponse:
    """A script gets only the entry, to keep the page up to date."""
    seen = SeenJournal(here.campaign, here.seat)
    view, linker = seen.entry(key), Linker(here, seen)
    context: dict[str, Any] = {"here": here, "entry": view, "url": linker.url(key)}
    if view:
        context |= {
            "text": linker.html(view.text, key),
            "secret": linker.html(view.secret, key),
            "mentioned_by": [(one.name, linker.url(one.key)) for one in view.mentioned_by],
        }
    if from_script(request):
        return show(request, "journal/parts/entry", **context)
    response = show(request, "journal/entry", **context | panels.live_page(here, []))
    response.status_code = 200 if view else 404
    return response


@table_page("GET", "POST")
def write(request: HttpRequest, here: Seated, key: str = "") -> HttpResponse:
    """The form for an entry or, without a key, for a new one, whose `name` and `kind` the query may suggest."""
    must_have_table(here.campaign)
    if request.method == "POST":
        event = store.perform(here.table, here.seat, _command(request, here, key), once=once(request))
        if key:
            return acknowledged(here, event)
        made = next(one.key for one in event.patches if isinstance(one, Put) and one.shelf == "journal")
        return go(request, reverse("journal:entry", args=[here.handle, made]))
    view = SeenJournal(here.campaign, here.seat).entry(key)
    if key and not view:
        raise Missing(NO_ENTRY)
    return show(
        request,
        "journal/parts/form",
        here=here,
        action=request.path,
        entry=view,
        name=view.name if view else request.GET.get("name", "")[:MAX_NAME],
        kind=view.kind if view else request.GET.get("kind") or "note",
        kinds=_KIND_NAMES,
        draft=f"{here.table.origin} {here.seat} journal {key}",
        most_name=MAX_NAME,
        most_text=MAX_TEXT,
    )


def _command(request: HttpRequest, here: Seated, key: str) -> WriteEntry:
    """An empty box counts here, and so does a tick that is not set."""
    form = {name: text.replace("\r\n", "\n") for name, text in request.POST.dict().items()}
    names = ("name", "kind", "text", "secret")
    fields: dict[str, Any] = {name: form[name] for name in names if name in form}
    seen = {name: form[f"seen-{name}"] for name in (*names, "hidden") if key and f"seen-{name}" in form}
    if "seen-hidden" in form:
        fields["hidden"] = "hidden" in form
    if request.FILES.get("file"):
        fields["picture"] = illustration_from(*forms.upload(request))
    elif "no-picture" in form:
        fields["picture"] = ""
    return WriteEntry.model_validate({"entry": key, "seen": seen, **fields})
