"""Keeping unfinished characters."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet

from farstar.formats.characters import DRAFT
from farstar.rules.creation import Creation
from farstar.systems import get_system
from farstar.web import store
from farstar.web.access import Missing, Seated, Visitor, seat_at
from farstar.web.models import Unfinished


@dataclass(frozen=True)
class Summary:
    id: str
    system: str
    emblem: str
    so_far: str
    next_step: str
    changed: datetime


def owned(visitor: Visitor, seats: Iterable[Seated]) -> QuerySet[Unfinished]:
    mine = Q(table=None, owner__in=visitor.owners)
    for here in seats:
        mine |= Q(table=here.table, owner=here.seat)
    return Unfinished.objects.filter(mine).order_by("-changed")


def opened(visitor: Visitor, key: str) -> tuple[Unfinished, Seated | None]:
    row = Unfinished.objects.filter(id=key, deleted=False).first()
    here = seat_at(visitor, row.table_id) if row and row.table_id else None
    if not row or row.owner not in ((here.seat,) if here else visitor.owners):
        raise Missing("That character is finished or discarded. The home page lists what you have.")
    return row, here


def creation_of(row: Unfinished) -> Creation:
    draft = DRAFT.loads(row.draft.encode())
    if row.table:
        draft.packs = store.current(row.table).packs
    return Creation(get_system(draft.system), draft)


def keep(row: Unfinished, creation: Creation) -> None:
    row.draft = DRAFT.dumps(creation.draft).decode()
    row.save()


def summary(row: Unfinished) -> Summary:
    creation = creation_of(row)
    system, character = creation.system, creation.character
    so_far = " · ".join(text for _, text in system.identity(character) if text)
    return Summary(
        row.id, system.name, system.emblem(character), so_far, creation.stages[-1].step.title, row.changed
    )
