"""Seats, settings and the referee's notes."""

from farstar.campaign import commands
from farstar.campaign.events import Told
from farstar.campaign.party import merged
from farstar.campaign.ruling import Ruling
from farstar.campaign.state import MAX_SEATS, REFEREE, Seat
from farstar.errors import RuleError
from farstar.rules.names import either


def add_seat(ruling: Ruling, command: commands.AddSeat) -> None:
    seated = [seat.name.casefold() for seat in ruling.campaign.seats.values() if not seat.revoked]
    referee = ruling.system.referee
    if command.name.casefold() in (*seated, REFEREE, referee.casefold()):
        raise RuleError(
            f"{command.name} is at this table already. If that is you on a new phone, ask the {referee} "
            "for your seat link. Otherwise choose another name."
        )
    if len(seated) >= MAX_SEATS:
        raise RuleError(f"A table seats at most {MAX_SEATS} players.")
    ruling.put("seats", f"s{ruling.number}", Seat(name=command.name))
    ruling.tell(Told(kind="table", who=command.name, text="sat down at the table"))


def revoke(ruling: Ruling, command: commands.Revoke) -> None:
    if not (seat := ruling.campaign.seats.get(command.seat)):
        raise RuleError("There is no such seat at this table.")
    ruling.put("seats", command.seat, Seat(name=seat.name, revoked=not command.back))
    ruling.tell(
        Told(kind="table", who=seat.name, text="is back at the table" if command.back else "left the table")
    )


def configure(ruling: Ruling, command: commands.Configure) -> None:
    options = ruling.system.option_ids(command.options)
    ruling.put(
        "settings", "", ruling.campaign.settings.model_copy(update={"name": command.name, "options": options})
    )
    names = [option.name for option in ruling.system.options if option.id in options]
    text = f"set up {command.name} with {either(names, 'and') if names else 'no optional rules'}"
    ruling.tell(Told(kind="table", who=ruling.speaker, text=text))


def write_notes(ruling: Ruling, command: commands.WriteNotes) -> None:
    ruling.put(
        "notes", REFEREE, merged(ruling.campaign.notes.get(REFEREE, ""), command.seen, command.text) or None
    )
    ruling.tell(Told(to=REFEREE, kind="table", who=ruling.speaker, text="saved the private notes"))
