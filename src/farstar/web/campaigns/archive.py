"""Whole campaigns going out, coming in, going to the bin, and coming back from it or from damage."""

from collections.abc import AsyncIterator, Generator
from dataclasses import asdict, dataclass

from asgiref.sync import sync_to_async
from django.http import HttpRequest, HttpResponse, JsonResponse, StreamingHttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header

from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.errors import FileError
from farstar.formats.native.campaigns import EXTENSION
from farstar.formats.native.files import file_name
from farstar.systems import all_systems
from farstar.web.models import LibraryItem, StoredDraft, Table
from farstar.web.server import forms
from farstar.web.server.access import Seated, Visitor, seat_at, seats_of, successor
from farstar.web.server.replies import go, once, page, show, table_page
from farstar.web.storage import copies, drafts, exporting, founding, importing, progress, salvage, store


@dataclass(frozen=True)
class Binned:
    id: str
    name: str
    facts: list[str]
    number: int = 0
    damaged: bool = False


@table_page("GET")
def export(request: HttpRequest, here: Seated) -> StreamingHttpResponse:
    here.must_referee()
    pieces = exporting.export_campaign(here.table, here.campaign, request.GET.get("job", ""))
    disposition = content_disposition_header(True, file_name(here.campaign.settings.name, EXTENSION)) or ""
    # Not named a ZIP archive, which Safari would unpack.
    headers = {"Content-Type": "application/octet-stream", "Content-Disposition": disposition}
    return StreamingHttpResponse(_as_they_are_taken(pieces), headers=headers)


async def _as_they_are_taken(pieces: Generator[bytes, None, None]) -> AsyncIterator[bytes]:
    """Django would gather all of an ordinary iterator before it sent any."""
    next_piece = sync_to_async(lambda: next(pieces, None))
    try:
        while (piece := await next_piece()) is not None:
            yield piece
    finally:
        await sync_to_async(pieces.close)()


@page("GET")
def job_progress(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """How far the import or export with this key has got."""
    visitor.must_host()
    return JsonResponse(asdict(progress.latest(request.GET.get("job", ""))))


@page("POST")
def import_campaign(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    visitor.must_host()
    if not (upload := request.FILES.get("file")):
        raise FileError("Choose a file first.")
    table = importing.import_campaign(visitor, upload, forms.twice_of(request), once(request))
    return go(request, reverse("table:table", args=[table.id]))


@page("GET", "POST")
def recover(request: HttpRequest, visitor: Visitor, table: str) -> HttpResponse:
    if newer := successor(visitor, table):
        return go(request, reverse("table:table", args=[newer.id]))
    copy = copies.Copy.of(_own(visitor, table))
    if not copy.damaged:
        return go(request, reverse("table:table", args=[table]))
    if request.method == "POST":
        return go(request, reverse("table:table", args=[importing.recover(visitor, copy.table).id]))
    try:
        good = salvage.last_good(copy.table).events
    except store.Damaged as error:
        return show(request, "campaigns/recover", copy=copy, cause=str(error))
    last = next((event.told[0] for event in store.told_to(copy.table, REFEREE, until=good)), None)
    return show(request, "campaigns/recover", copy=copy, good=good, lost=copy.entries - good, last=last)


@page("POST")
def delete(request: HttpRequest, visitor: Visitor, table: str) -> HttpResponse:
    store.set_deleted(_own(visitor, table), True)
    return go(request, reverse("campaigns:bin"))


def _own(visitor: Visitor, key: str) -> Table:
    """It is found without being read, since it may be damaged."""
    if table := Table.objects.filter(id=key, owner__in=visitor.owners, deleted=False).first():
        return table
    raise NotAllowed(f"Only the {seat_at(visitor, key).system.referee} can do that.")


@page("POST")
def discard(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    visitor.must_host()
    with store.writing():
        LibraryItem.objects.filter(id=key).update(deleted=True)
    return go(request, reverse("campaigns:bin"))


@page("GET", "POST")
def deleted(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    tables = Table.objects.filter(owner__in=visitor.owners, deleted=True).order_by("-created")
    unfinished = drafts.owned(visitor, seats_of(visitor)).filter(deleted=True)
    kept = (
        LibraryItem.objects.filter(deleted=True).defer("text") if visitor.host else LibraryItem.objects.none()
    )
    if request.method == "GET":
        binned = [*map(_table, tables), *map(_kept, kept.order_by("-changed")), *map(_draft, unfinished)]
        return show(request, "campaigns/bin", binned=binned)
    key = request.POST.get("restore", "")
    with store.writing():
        for table in tables.filter(id=key):
            founding.restore(visitor, table, forms.twice_of(request))
        unfinished.filter(id=key).update(deleted=False)
        kept.filter(id=key).update(deleted=False)
    restored = visitor.tables().filter(id=key).first()
    if restored and not copies.Copy.of(restored).damaged:
        return go(request, reverse("table:table", args=[key]))
    return go(request, reverse("campaigns:home"))


def _table(table: Table) -> Binned:
    copy = copies.Copy.of(table)
    game = [_game(copy.campaign.settings.system)] if copy.campaign else []
    facts = ["Character" if table.solo else "Campaign", *game, *copy.facts]
    return Binned(table.id, copy.name, facts, copy.number, copy.damaged)


def _kept(row: LibraryItem) -> Binned:
    family = LibraryItem.objects.filter(kind=row.kind, origin=row.origin).order_by("changed")
    keys = list(family.values_list("id", flat=True))
    facts = [row.kind.capitalize(), _game(row.system), f"last changed {copies.ago(row.changed)}"]
    if shelved := family.filter(deleted=False).defer("text").last():
        facts.append(f"{'older' if row.changed < shelved.changed else 'newer'} than the copy in use")
    return Binned(row.id, row.name, facts, keys.index(row.id) + 1 if len(keys) > 1 else 0)


def _draft(row: StoredDraft) -> Binned:
    draft = drafts.summary(row)
    facts = [draft.system, draft.so_far, f"last changed {copies.ago(row.changed)}"]
    return Binned(row.id, "Unfinished character", [fact for fact in facts if fact], damaged=bool(draft.fault))


def _game(system: str) -> str:
    return next((one.name for one in all_systems() if one.id == system), system)
