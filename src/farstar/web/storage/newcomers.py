"""Joining a table by its invitation: at once, or when the referee has approved."""

from datetime import UTC, datetime

from farstar.campaign.commands.table_commands import AddSeat
from farstar.campaign.core.state import REFEREE
from farstar.campaign.deciding import decide
from farstar.campaign.table.party import AlreadyHere
from farstar.dice import RandomRoller
from farstar.errors import RuleError
from farstar.web.models import Newcomer, Table
from farstar.web.server import notify
from farstar.web.server.access import Missing, Seated, Visitor
from farstar.web.storage import seating, store

MOST_WAITING = 20


def join(visitor: Visitor, table: Table, name: str) -> None:
    """Seats the visitor, or has them wait. Joining again under the same name, as by a second tap, changes nothing."""
    command = AddSeat(name=name)
    seating.not_the_referee(visitor)
    with store.writing():
        mine = seating.held(visitor, table)
        if mine and not mine.revoked:
            if mine.name.casefold() != command.name.casefold():
                raise AlreadyHere(
                    f"This device has {mine.name}'s seat already, and can hold only one. "
                    f"{command.name} needs another phone, or another browser."
                )
        elif table.approval:
            _ask(visitor, table, command)
        else:
            seating.give_seat(table, visitor.device, command.name)
    notify.ring(table.id)


def _ask(visitor: Visitor, table: Table, command: AddSeat) -> None:
    # Tried out and thrown away, so that a name that will not do is refused now and not after the wait.
    decide(store.current(table), REFEREE, command, RandomRoller(), datetime.now(UTC), lambda number: None)
    others = [one.name.casefold() for one in waiting(table) if one.device != visitor.device]
    if command.name.casefold() in others:
        raise RuleError(f"Someone called {command.name} is waiting already. Choose another name.")
    if len(others) >= MOST_WAITING:
        raise RuleError(f"{MOST_WAITING} people are waiting for the referee already. Try again later.")
    # A new row, so that an answer to the earlier name cannot let in the later one.
    Newcomer.objects.filter(table=table, device=visitor.device).delete()
    Newcomer.objects.create(table=table, device=visitor.device, name=command.name)


def waiting(table: Table) -> list[Newcomer]:
    return list(Newcomer.objects.filter(table=table, refused=False).order_by("id"))


def request_of(visitor: Visitor, table_id: str) -> Newcomer | None:
    """What this device has asked at that table, unless it has been let in."""
    return Newcomer.objects.filter(table=table_id, table__deleted=False, device=visitor.device).first()


def answer(here: Seated, key: str, let_in: bool) -> None:
    here.must_referee()
    with store.writing():
        newcomer = next((one for one in waiting(here.table) if str(one.id) == key), None)
        if not newcomer:
            raise Missing("They are no longer waiting.")
        if let_in:
            seating.give_seat(here.table, newcomer.device, newcomer.name)
        else:
            Newcomer.objects.filter(id=newcomer.id).update(refused=True)
    notify.ring(here.table.id)


def require_approval(here: Seated, required: bool) -> None:
    """Those who are waiting still need an answer when it is no longer required."""
    here.must_referee()
    with store.writing():
        Table.objects.filter(id=here.table.id).update(approval=required)
