"""Moving the party from world to world."""

from dataclasses import dataclass

from farstar.campaign.clock.passing import take_passage
from farstar.campaign.commands.voyage_commands import BookPassage, Locate
from farstar.campaign.core.context import CommandContext, calendar_of, living, system_of
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.star_map import Whereabouts
from farstar.campaign.core.state import NOW, REFEREE, Campaign
from farstar.campaign.goods.locker import fund, purse
from farstar.campaign.voyages.campaign_atlas import atlas_of, party_world, world_called
from farstar.errors import RuleError
from farstar.rules.character.actions import Pay
from farstar.rules.character.model import Character
from farstar.rules.limits import MAX_TEXT
from farstar.rules.names import either, find, quantity
from farstar.rules.stars.atlas import Atlas
from farstar.rules.stars.passages import Fare, Passage, passage

LOOK_AGAIN = "Nothing is booked. Close this, and take a fresh look."


@dataclass(frozen=True)
class Booking:
    """A voyage that can be paid for. `shares` are what each character pays, by key, if the passengers do."""

    passage: Passage
    fare: Fare | None
    tickets: int
    cost: int
    shares: dict[str, int]
    arrival: str


def locate(context: CommandContext, command: Locate) -> None:
    atlas = atlas_of(context.campaign)
    world = world_called(atlas, command.world)
    if world == party_world(context.campaign, atlas):
        raise RuleError(f"The party is on {world.name} already.")
    context.put("whereabouts", NOW, Whereabouts(world=world.id))
    context.tell(Announcement(kind="story", who="The party", text=f"is on {atlas.full_name(world)}"))


def book(context: CommandContext, command: BookPassage) -> None:
    booking = planned(context.campaign, command)
    end = booking.passage.end
    # Told first, so that an undo quotes the voyage rather than something that happened on it.
    context.tell(_story(context.campaign, command, booking))
    for key, share in booking.shares.items():
        context.change(key, Pay(credits=-share, reason=f"Passage to {end.name}"))
    if command.payer == "purse":
        fund(context, -booking.cost)
    take_passage(context, _seconds(context.campaign, booking.passage), command.regardless)
    context.put("whereabouts", NOW, Whereabouts(world=end.id))


def planned(campaign: Campaign, command: BookPassage) -> Booking:
    """What the command would come to. The form's preview reads the same plan that then runs."""
    atlas, money = atlas_of(campaign), system_of(campaign).money
    found = _passage(campaign, atlas, command)
    fare, passengers = _fare(atlas, found, command.ticket), _passengers(campaign, command.passengers)
    tickets = len(passengers) + command.extra
    cost, arrival = tickets * fare.price if fare else 0, arrival_of(campaign, found)
    if command.cost not in (None, cost):
        raise RuleError(f"The tickets now come to {cost} {money}. {LOOK_AGAIN}")
    if command.arrival not in (None, arrival):
        raise RuleError(f"The party would now arrive on {arrival}. {LOOK_AGAIN}")
    if command.payer == "purse" and purse(campaign) < cost:
        raise RuleError(f"The tickets cost {cost} {money}, and the party's purse holds {purse(campaign)}.")
    shares = _shares(passengers, cost, money) if command.payer == "passengers" and cost else {}
    return Booking(found, fare, tickets, cost, shares, arrival)


def arrival_of(campaign: Campaign, found: Passage) -> str:
    """The date, if the party leaves now."""
    return calendar_of(campaign).date(campaign.seconds + _seconds(campaign, found))


def _seconds(campaign: Campaign, found: Passage) -> int:
    return found.days * calendar_of(campaign).day


def _passage(campaign: Campaign, atlas: Atlas, command: BookPassage) -> Passage:
    if not (start := party_world(campaign, atlas)):
        raise RuleError("Say first which world the party is on.")
    if (end := world_called(atlas, command.to)) == start:
        raise RuleError(f"The party is on {end.name} already.")
    if command.start and world_called(atlas, command.start) != start:
        raise RuleError(f"The party is now on {start.name}. {LOOK_AGAIN}")
    return passage(atlas, start, end)


def _fare(atlas: Atlas, found: Passage, ticket: str | None) -> Fare | None:
    """There is none within one system, or in a game that has no tickets."""
    if not (found.legs and found.fares):
        return None
    if not ticket:
        raise RuleError(f"Choose a ticket: {either(fare.name for fare in found.fares)}.")
    chosen = find(ticket, atlas.tickets.values(), "ticket class")
    return next(fare for fare in found.fares if fare.ticket == chosen.id)


def _passengers(campaign: Campaign, keys: tuple[str, ...]) -> dict[str, Character]:
    alive = living(campaign)
    if campaign.party and not alive:
        raise RuleError("The whole party is dead, and the dead buy no tickets.")
    for key in keys:
        if key not in alive:
            raise RuleError(f"{campaign.controlled(REFEREE, key).name} is dead, and buys no ticket.")
    return {key: one for key, one in alive.items() if key in keys or not keys}


def _shares(passengers: dict[str, Character], cost: int, money: str) -> dict[str, int]:
    """Extra tickets are split evenly, and what will not divide falls on the first."""
    if not passengers:
        raise RuleError("There are no characters in the party to pay for that.")
    each, odd = divmod(cost, len(passengers))
    shares = {key: each + 1 if place < odd else each for place, key in enumerate(passengers)}
    short = [
        f"{one.name} has only {one.count('credits')} of {shares[key]} {money}"
        for key, one in passengers.items()
        if one.count("credits") < shares[key]
    ]
    if short:
        raise RuleError(f"{either(short, 'and')}. Choose a cheaper ticket, or have someone else pay.")
    return shares


def _story(campaign: Campaign, command: BookPassage, booking: Booking) -> Announcement:
    atlas, found, money = atlas_of(campaign), booking.passage, system_of(campaign).money
    text = f"travelled from {atlas.full_name(found.start)} to {atlas.full_name(found.end)}"
    if found.days:
        text += f" in {quantity(found.days, 'days')}, arriving on {booking.arrival}"
    lines = []
    if between := found.stops[1:-1]:
        lines.append(f"By way of {either((star.name for star in between), 'and')}.")
    if booking.fare and booking.cost:
        shares = (f"{campaign.characters[key].name} ({share})" for key, share in booking.shares.items())
        payer = {"purse": "the party's purse", "other": "someone else"}.get(command.payer)
        tickets = f"{quantity(booking.tickets, 'tickets')} for {booking.cost} {money}"
        lines.append(f"{booking.fare.name}: {tickets}, paid by {payer or either(shares, 'and')}.")
    return Announcement(kind="story", who="The party", text=text, detail="\n".join(lines)[:MAX_TEXT])
