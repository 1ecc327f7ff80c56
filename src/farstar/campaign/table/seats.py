"""Seats and settings."""

from farstar.campaign.commands import table_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.state import MAX_SEATS, REFEREE, Seat
from farstar.errors import RuleError
from farstar.rules.limits import visible
from farstar.rules.names import either


def add_seat(context: CommandContext, command: table_commands.AddSeat) -> None:
    seated = [visible(seat.name).casefold() for seat in context.campaign.seats.values() if not seat.revoked]
    referee = context.system.referee
    if not visible(command.name):
        raise RuleError("Type your name.")
    if visible(command.name).casefold() in (*seated, REFEREE, referee.casefold()):
        raise RuleError(
            f"{command.name} is at this table already. If that is you on a new phone, ask the {referee} "
            "for your seat link. Otherwise choose another name."
        )
    context.put("seats", f"s{context.number}", Seat(name=command.name))
    context.tell(Announcement(kind="table", who=command.name, text="sat down at the table"))


def revoke(context: CommandContext, command: table_commands.Revoke) -> None:
    if not (seat := context.campaign.seats.get(command.seat)):
        raise RuleError("There is no such seat at this table.")
    context.put("seats", command.seat, Seat(name=seat.name, revoked=not command.back))
    context.tell(
        Announcement(
            kind="table", who=seat.name, text="is back at the table" if command.back else "left the table"
        )
    )


def check_seats(context: CommandContext) -> None:
    """Ends every command, so that no return or undo seats two of one name, or too many."""
    seated = {
        key: visible(seat.name).casefold() for key, seat in context.campaign.seats.items() if not seat.revoked
    }
    for key in context.changed_keys("seats"):
        if key not in seated:
            continue
        if list(seated.values()).count(seated[key]) > 1:
            name = context.campaign.seat_name(key)
            raise RuleError(
                f"Another {name} has joined since. Revoke that seat first, or hand it this one's characters."
            )
        if len(seated) > MAX_SEATS:
            raise RuleError(f"A table seats at most {MAX_SEATS} players.")


def configure(context: CommandContext, command: table_commands.Configure) -> None:
    now = context.campaign.settings
    seen, wanted = command.seen or now, set(context.system.option_ids(command.options))
    name = now.name if command.name == seen.name else command.name
    ticked, unticked = wanted - set(seen.options), set(seen.options) - wanted
    options = context.system.option_ids(sorted((set(now.options) | ticked) - unticked))
    context.put("settings", "", now.model_copy(update={"name": name, "options": options}))
    names = [option.name for option in context.system.options if option.id in options]
    text = f"set up {name} with {either(names, 'and') if names else 'no optional rules'}"
    context.tell(Announcement(kind="table", who=context.speaker, text=text))
