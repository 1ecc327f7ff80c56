"""What time does to things: rent falls due, and field repairs give out."""

from farstar.campaign.core.context import CommandContext, calendar_of
from farstar.campaign.core.events import EVERYONE, Announcement
from farstar.campaign.core.state import REFEREE
from farstar.campaign.things import keeping, paying
from farstar.campaign.things.around import Around
from farstar.combat.model.things import Damage, Relapse, Rental


def catch_up(context: CommandContext) -> None:
    now = context.campaign.seconds
    if now == context.before.seconds:
        return
    things = context.campaign.things if context.campaign.thing_states else {}
    for key, state in context.campaign.thing_states.items():
        if key not in things or state.gone:
            continue
        if state.rental and state.rental.due <= now:
            _pay_rent(context, key, things[key].name, state.rental)
        if state.relapse and state.relapse.at <= now:
            _give_out(context, key, state.relapse)


def _pay_rent(context: CommandContext, key: str, name: str, rental: Rental) -> None:
    """Each day is paid for as it begins."""
    day, money = calendar_of(context.campaign).day, context.system.money
    days = (context.campaign.seconds - rental.due) // day + 1
    payer = paying.renter(context.campaign, rental)
    due = rental.owed + days * rental.rate
    paid = min(due, paying.funds(context.campaign, payer))
    source = paying.take(context, payer, paid, f"Rent for {name}")
    keeping.change(
        context, key, rental=rental.model_copy(update={"due": rental.due + days * day, "owed": due - paid})
    )
    cost = f"costs {paid:,} {money} in rent, from {source}" if paid else "has rent that cannot be paid"
    owing = f", and {due - paid:,} {money} is owed" if due > paid else ""
    context.tell(Announcement(kind="change", who=name, text=cost + owing))


def _give_out(context: CommandContext, key: str, relapse: Relapse) -> None:
    """The old faults are back, beside any new ones."""
    piece, whole = keeping.take_up(context.campaign, key), Damage()
    old = {
        name: value
        for name, value in relapse.damage
        if value and getattr(piece.damage, name) == getattr(whole, name)
    }
    piece.set_damage(**old)
    piece.set(relapse=None)
    keeping.store(context, piece)
    seen = piece.known and Around(context.campaign).is_here(key)
    text = "breaks down again: its field repair has given out"
    context.tell(Announcement(to=EVERYONE if seen else REFEREE, kind="change", who=piece.name, text=text))


def return_borrowed(context: CommandContext) -> None:
    """The vehicles that were made for a chase go when it is put away."""
    fight = context.campaign.fight
    for key, thing in context.campaign.own_things.items():
        if thing.borrowed and not (fight and key in fight.rides):
            keeping.forget(context, key)
