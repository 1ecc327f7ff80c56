"""Keeping unfinished characters."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet
from django.utils.encoding import force_bytes

from farstar.campaign.state_check import showing
from farstar.errors import FarstarError
from farstar.formats.native.characters import DRAFT
from farstar.rules.creation.drafts import Creation
from farstar.systems import get_system
from farstar.web.models import StoredDraft
from farstar.web.server.access import Missing, Seated, Visitor, seat_at
from farstar.web.storage import store


@dataclass(frozen=True)
class Summary:
    """One that cannot be carried on with has the cause in `fault`."""

    id: str
    system: str
    emblem: str
    so_far: str
    next_step: str
    changed: datetime
    fault: str = ""


def owned(visitor: Visitor, seats: Iterable[Seated]) -> QuerySet[StoredDraft]:
    mine = Q(table=None, owner__in=visitor.owners)
    for here in seats:
        mine |= Q(table=here.table, owner=here.seat)
    return StoredDraft.objects.filter(mine).order_by("-changed")


def opened(visitor: Visitor, key: str) -> tuple[StoredDraft, Seated | None]:
    row = StoredDraft.objects.filter(id=key, deleted=False).first()
    here = seat_at(visitor, row.table_id) if row and row.table_id else None
    if not row or row.owner not in ((here.seat,) if here else visitor.owners):
        raise Missing("That character is finished or discarded. The home page lists what you have.")
    return row, here


def creation_of(row: StoredDraft) -> Creation:
    draft = DRAFT.loads(force_bytes(row.draft), "This unfinished character")
    if row.table:
        draft.packs = store.current(row.table).packs
    return Creation(get_system(draft.system), draft)


def keep(row: StoredDraft, creation: Creation) -> None:
    row.draft = DRAFT.dumps(creation.draft).decode()
    row.save()


def summary(row: StoredDraft) -> Summary:
    try:
        with showing("This unfinished character"):
            creation = creation_of(row)
            system, character, step = creation.system, creation.character, creation.stages[-1].step
            so_far = " · ".join(text for _, text in system.identity(character) if text)
    except FarstarError as error:
        return Summary(row.id, "", "farstar", "", "Damaged character", row.changed, str(error))
    return Summary(row.id, system.name, system.emblem(character), so_far, step.title, row.changed)
