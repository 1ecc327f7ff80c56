"""Seats and settings."""

from farstar.campaign.core import commands
from farstar.campaign.core.context import Ruling
from farstar.campaign.core.events import Put, Told
from farstar.campaign.core.state import MAX_SEATS, REFEREE, Seat
from farstar.errors import RuleError
from farstar.rules.limits import visible
from farstar.rules.names import either


def add_seat(ruling: Ruling, command: commands.AddSeat) -> None:
    seated = [visible(seat.name).casefold() for seat in ruling.campaign.seats.values() if not seat.revoked]
    referee = ruling.system.referee
    if not visible(command.name):
        raise RuleError("Type your name.")
    if visible(command.name).casefold() in (*seated, REFEREE, referee.casefold()):
        raise RuleError(
            f"{command.name} is at this table already. If that is you on a new phone, ask the {referee} "
            "for your seat link. Otherwise choose another name."
        )
    ruling.put("seats", f"s{ruling.number}", Seat(name=command.name))
    ruling.tell(Told(kind="table", who=command.name, text="sat down at the table"))


def revoke(ruling: Ruling, command: commands.Revoke) -> None:
    if not (seat := ruling.campaign.seats.get(command.seat)):
        raise RuleError("There is no such seat at this table.")
    ruling.put("seats", command.seat, Seat(name=seat.name, revoked=not command.back))
    ruling.tell(
        Told(kind="table", who=seat.name, text="is back at the table" if command.back else "left the table")
    )


def check_seats(ruling: Ruling) -> None:
    """Ends every command, so that no return or undo seats two of one name, or too many."""
    seated = {
        key: visible(seat.name).casefold() for key, seat in ruling.campaign.seats.items() if not seat.revoked
    }
    for patch in ruling.patches:
        if not (isinstance(patch, Put) and patch.shelf == "seats" and patch.key in seated):
            continue
        if list(seated.values()).count(seated[patch.key]) > 1:
            name = ruling.campaign.seat_name(patch.key)
            raise RuleError(
                f"Another {name} has joined since. Revoke that seat first, or hand it this one's characters."
            )
        if len(seated) > MAX_SEATS:
            raise RuleError(f"A table seats at most {MAX_SEATS} players.")


def configure(ruling: Ruling, command: commands.Configure) -> None:
    now = ruling.campaign.settings
    seen, wanted = command.seen or now, set(ruling.system.option_ids(command.options))
    name = now.name if command.name == seen.name else command.name
    ticked, unticked = wanted - set(seen.options), set(seen.options) - wanted
    options = ruling.system.option_ids(sorted((set(now.options) | ticked) - unticked))
    ruling.put("settings", "", now.model_copy(update={"name": name, "options": options}))
    names = [option.name for option in ruling.system.options if option.id in options]
    text = f"set up {name} with {either(names, 'and') if names else 'no optional rules'}"
    ruling.tell(Told(kind="table", who=ruling.speaker, text=text))
