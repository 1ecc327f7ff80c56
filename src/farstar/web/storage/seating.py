"""Which device holds which seat: invitations, seat links, and moving everyone to another copy of a campaign."""

from collections.abc import Mapping
from dataclasses import dataclass

from farstar.campaign.commands import table_commands
from farstar.campaign.core.events import Event
from farstar.campaign.core.state import REFEREE, NotAllowed, Seat
from farstar.campaign.deciding import seated
from farstar.campaign.table.party import AlreadyHere
from farstar.web.models import Newcomer, SeatHolder, StoredDraft, Table
from farstar.web.server import notify
from farstar.web.server.access import Missing, Seated, Visitor
from farstar.web.storage import salvage, store


@dataclass(frozen=True)
class Held:
    key: str
    name: str
    revoked: bool


def invited_to(invitation: str) -> Table:
    table = Table.objects.filter(invitation=invitation, deleted=False).first() if invitation else None
    if not table:
        raise Missing("This invitation is no longer open. Ask the referee for a new one.")
    return table


def held(visitor: Visitor, table: Table) -> Held | None:
    """A device holds one seat at a table, so taking another gives this one up."""
    holder = SeatHolder.objects.filter(table=table, device=visitor.device).first()
    seat = store.current(table).seats.get(holder.seat) if holder else None
    return Held(holder.seat, seat.name, seat.revoked) if holder and seat else None


def give_seat(table: Table, device: str, name: str) -> None:
    """A new seat, in place of any revoked one that the device had."""

    def sit(event: Event) -> None:
        SeatHolder.objects.filter(table=table, device=device).update(device="")
        SeatHolder.objects.create(table=table, seat=f"s{event.number}", device=device)
        Newcomer.objects.filter(table=table, device=device).delete()

    store.perform(table, REFEREE, table_commands.AddSeat(name=name), also=sit)


def set_invitation(here: Seated, open: bool) -> str:
    """The old link stops working either way, and those who were waiting with it must ask again."""
    here.must_referee()
    invitation = store.new_code() if open else ""
    with store.writing():
        Table.objects.filter(id=here.table.id).update(invitation=invitation)
        Newcomer.objects.filter(table=here.table).delete()
    notify.ring(here.table.id)
    return invitation


def seat_link(here: Seated, seat: str) -> str:
    here.must_referee()
    if seat not in here.campaign.seats:
        raise Missing("There is no such seat at this table.")
    link = store.new_code()
    with store.writing():
        SeatHolder.objects.update_or_create(table=here.table, seat=seat, defaults={"link": link})
    return link


def linked_seat(link: str) -> SeatHolder:
    holder = SeatHolder.objects.filter(link=link, table__deleted=False).first() if link else None
    if not holder:
        raise Missing("This seat link has been used or replaced. Ask the referee for a new one.")
    if not seated(store.current(holder.table), holder.seat):
        raise Missing("This seat has been revoked. Ask the referee to let you back in.")
    return holder


def take_seat(visitor: Visitor, link: str, giving_up: str = "") -> Table:
    """Moves the seat to this device, which must name any seat that it gives up. The old device is shut out."""
    with store.writing():
        holder = linked_seat(link)
        not_the_referee(visitor)
        mine = held(visitor, holder.table)
        if mine and not mine.revoked and mine.key not in (holder.seat, giving_up):
            raise AlreadyHere(
                f"This device has {mine.name}'s seat, and would lose it. Reload this page to choose."
            )
        SeatHolder.objects.filter(table=holder.table, device=visitor.device).update(device="")
        holder.device, holder.link = visitor.device, ""
        holder.save()
        Newcomer.objects.filter(table=holder.table, device=visitor.device).delete()
    notify.ring(holder.table.id)
    return holder.table


def not_the_referee(visitor: Visitor) -> None:
    """The referee's browser stays the referee's, so a seat that it took would be lost to everyone."""
    if visitor.host:
        raise NotAllowed("This browser is the referee's. Open the link on the player's own phone.")


def counterparts(old: Mapping[str, Seat], new: Mapping[str, Seat]) -> dict[str, str]:
    """For each seat that both copies of a campaign have, its key in the new one."""
    # Two copies number their seats apart, so the name decides. Only revoked seats can share one.
    by_name = {seat.name.casefold(): key for key, seat in new.items() if not seat.revoked}
    found = {}
    for key, seat in old.items():
        if not seat.revoked and seat.name.casefold() in by_name:
            found[key] = by_name[seat.name.casefold()]
        elif seat.revoked and new.get(key) == seat:
            found[key] = key
    return found


def hand_over(old: Table, new: Table, everyone: bool = False) -> None:
    """`new` takes the invitation, display, players and drafts, and `old` goes to the bin.

    A player who has no seat in `new` stays behind, unless `everyone` is to be given one.
    """
    seats, holders = salvage.seats(old), SeatHolder.objects.filter(table=old)
    if everyone:
        placed = counterparts(seats, store.current(new).seats)
        for key, seat in seats.items():
            if key not in placed and not seat.revoked:
                store.perform(new, REFEREE, table_commands.AddSeat(name=seat.name))
    moves = counterparts(seats, store.current(new).seats)
    # Whatever these devices once held in `new`, the copy that was in play knows better.
    SeatHolder.objects.filter(table=new, device__in=holders.values("device")).update(device="")
    for before, now in moves.items():
        if holders.filter(seat=before).exists():
            SeatHolder.objects.filter(table=new, seat=now).delete()
            holders.filter(seat=before).update(table=new, seat=now)
    holders.update(link="")
    for before, now in {REFEREE: REFEREE, **moves}.items():
        StoredDraft.objects.filter(table=old, owner=before).update(table=new, owner=now)
    Table.objects.filter(id=new.id).update(
        invitation=old.invitation, approval=old.approval, display=old.display
    )
    Table.objects.filter(id=old.id).update(invitation="", display="")
    Newcomer.objects.filter(table=old).delete()
    store.set_deleted(old, True)
