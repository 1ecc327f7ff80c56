"""What each seat sees of things. A player's view holds only those that have been found."""

from collections.abc import Iterable, Iterator

from farstar.adventure.maps import Cell, grid
from farstar.adventure.model import AdventureThing, PlacedThing
from farstar.adventure.thing_facts import LEVELLED, facts_of
from farstar.campaign.battlefield import fog, tokens
from farstar.campaign.battlefield.rooms import Rooms
from farstar.campaign.core.context import system_of
from farstar.campaign.core.memory import plain
from farstar.campaign.core.own_things import OwnThing
from farstar.campaign.core.state import REFEREE, Campaign
from farstar.campaign.goods.cargo import weight_of
from farstar.campaign.things import keeping, owning, working
from farstar.campaign.things.around import DOOR, WALL, Around
from farstar.combat import combat_rules, has_fights
from farstar.combat.machines import robots, workpieces
from farstar.combat.model.things import UNTOUCHED, Kind
from farstar.combat.workpiece import Workpiece
from farstar.rules.names import either, quantity
from farstar.rules.records import Model

_OVERCOME: dict[str, tuple[str, str]] = {
    "lock": ("locked", "unlocked"),
    "container": ("shut", "open"),
    "machinery": ("idle", "running"),
    "charge": ("live", "defused"),
    "tracks": ("", "followed"),
    "sample": ("", "analyzed"),
}
_SIDES = ("east", "south", "west", "north")


class ThingView(Model):
    """`key` is what an `act` gives as its `thing`. `status` is a word or two, such as `locked`.

    `facts` are labelled lines. Only the referee is given things that are not `found`, and their secrets.
    """

    key: str
    name: str
    kind: Kind
    level: int | None = None
    look: str = ""
    status: str = ""
    facts: dict[str, str] = {}
    at: Cell | None = None
    found: bool = True
    owned: bool = False
    can_take: bool = False


class ThingsView(Model):
    """What is `here`, with the robots in the fight; the `people` who are; and what the party has of its `own`."""

    here: tuple[ThingView, ...] = ()
    people: tuple[ThingView, ...] = ()
    own: tuple[ThingView, ...] = ()


def things_view(campaign: Campaign, seat: str) -> ThingsView:
    if not has_fights(system_of(campaign)):
        return ThingsView()
    around, machines = Around(campaign), combat_rules(system_of(campaign)).machines
    pieces = [Workpiece.of(key, one) for key, one in around.here.items() if one.known or seat == REFEREE]
    pieces += [workpieces.of_robot(machines, one) for one in working.robots(campaign, seat).values()]
    seen = [view_of(campaign, seat, piece) for piece in pieces]
    people = (keeping.take_up(campaign, key) for key in _present(around))
    return ThingsView(
        here=tuple(one for one in seen if not one.owned),
        people=tuple(view_of(campaign, seat, piece) for piece in people),
        own=tuple(one for one in seen if one.owned),
    )


def at_hand(campaign: Campaign, things: Iterable[ThingView]) -> list[ThingView]:
    """Of those that are here, the ones in the party's room or in its sight, and any with no place of their own."""
    rooms, around = Rooms(campaign), Around(campaign)
    entered = {room.id for room in rooms.around_party}
    board = around.board
    sight = tokens.in_sight(board) if board else None

    def is_near(one: ThingView) -> bool:
        thing = around.things.get(one.key)
        room = thing.room if isinstance(thing, AdventureThing) else ""
        if not thing or room in entered or campaign.thing_states.get(one.key, UNTOUCHED).linked:
            return True
        if not (one.at and board and sight is not None):
            return not room
        door = around.door_at(one.at)
        in_sight = fog.shows(board, sight, door) if door else bool(sight[one.at[1], one.at[0]])
        return in_sight or any(holder.id in entered for holder in rooms.holding([one.at]))

    return list(filter(is_near, things))


def _present(around: Around) -> list[str]:
    """Of the people whom the party has met: the foes in its fight, and the cast of this setting's events."""
    campaign, names = around.campaign, set[str]()
    if fight := campaign.fight:
        strangers = (one for one in fight.combatants if one.group and not (one.companion or one.unknown))
        names |= {plain(fight.opponents[one.group].name) for one in strangers}
    if campaign.adventure and (story := campaign.story):
        events = (
            one for one in campaign.adventure.events if one.setting == story.setting and one.id in story.told
        )
        cast = {key for event in events for key in event.cast}
        names |= {plain(one.name) for one in campaign.adventure.cast if one.id in cast}
    return [key for key, one in around.people.items() if one.plain_name in names] if names else []


def piece_for(campaign: Campaign, seat: str, key: str) -> Workpiece:
    """Raises RuleError for a thing that this seat does not know of."""
    working.must_know(campaign, seat, key)
    return working.piece_of(campaign, seat, key)


def view_of(campaign: Campaign, seat: str, piece: Workpiece) -> ThingView:
    thing, state, referee = piece.thing, piece.state, seat == REFEREE
    has_level = thing.kind in LEVELLED and (thing.kind != "robot" or state.identified or referee)
    companion = bool(piece.fighter and piece.fighter.state.companion)
    return ThingView(
        key=piece.key,
        name=piece.name,
        kind=thing.kind,
        level=thing.level if has_level else None,
        look=thing.look,
        status=status_of(piece, referee),
        facts={**(_secrets(campaign, piece) if referee else {}), **dict(_known_facts(campaign, piece))},
        at=piece.at,
        found=piece.known,
        owned=companion or (isinstance(thing, OwnThing) and thing.owned),
        can_take=not companion and not owning.cannot_take(thing, state, referee),
    )


def status_of(piece: Workpiece, referee: bool = False) -> str:
    state, kind = piece.state, piece.thing.kind
    if piece.dead == "wrecked" and kind in ("lock", "container"):
        return "blown open"
    if piece.dead or state.ringing:
        return piece.dead or "alarm ringing"
    if kind == "robot":
        return state.malfunction or (
            "serves the party" if state.serves else "active" if piece.fighter else "standing by"
        )
    if kind == "person":
        return (state.attitude or "") if state.identified or referee else ""
    if kind == "alarm":
        return "watching for the party" if state.watched else "armed"
    if kind == "vehicle":
        return (
            "damaged"
            if piece.damage.faults
            else "ready"
            if state.overcome or piece.thing.unlocked
            else "locked"
        )
    if piece.key.startswith(DOOR) and state.overcome:
        return ""
    return _OVERCOME.get(kind, ("", ""))[state.overcome]


def _known_facts(campaign: Campaign, piece: Workpiece) -> Iterator[tuple[str, str]]:
    system, state = system_of(campaign), piece.state
    machines = combat_rules(system).machines
    if state.overcome and piece.thing.reveals:
        yield "Reveals", piece.thing.reveals
    if piece.damage.points and not piece.dead:
        yield "Damage", quantity(piece.damage.points, "structure points")
    if piece.thing.kind == "robot" and (state.identified or state.listed):
        inside = robots.programming_of(machines, piece)
        yield from (
            [("Programs", either(inside.programs, "and"))] if inside.programs and state.identified else ()
        )
        yield from [("Mission", inside.mission)] if inside.mission and state.listed else ()
        yield from [("Functions", "; ".join(inside.functions))] if inside.functions and state.listed else ()
    if piece.thing.kind == "vehicle":
        kind = machines.figures(piece.thing)
        yield "Model", f"{kind.name}, {quantity(kind.seats, 'seats')}, {kind.cruise_kph} km an hour"
        yield "Range", f"{max(kind.range_km - state.driven // 1000, 0):,} of {kind.range_km:,} km left"
        yield "Cargo", f"{weight_of(system, state.cargo):,g} of {kind.cargo_kg:,} kg"
        yield from [("Faults", ", ".join(piece.damage.faults))] if piece.damage.faults else ()
    if rental := state.rental:
        owed = f", with {rental.owed:,} owed" if rental.owed else ""
        yield "Rent", f"{rental.rate:,} {system.money} a day{owed}"


def _secrets(campaign: Campaign, piece: Workpiece) -> dict[str, str]:
    if not isinstance(thing := piece.thing, PlacedThing):
        return {}
    names = {key: one.name for key, one in campaign.adventure.parts.items()} if campaign.adventure else {}
    names |= {key: one.name for key, one in campaign.countdowns.items()}
    names |= {key: one.name for key, one in campaign.own_things.items()}

    def named(keys: Iterable[str]) -> str:
        return ", ".join(names.get(key, key) for key in keys)

    files = {"Files": ", ".join(one.name for one in thing.files)} if thing.files else {}
    return facts_of(combat_rules(system_of(campaign)).machines, thing, named) | files


def on_the_map(campaign: Campaign, seat: str) -> list[ThingView]:
    """Those that have a square, with no more than a map shows."""
    if not (campaign.own_things or (campaign.adventure and campaign.adventure.things)):
        return []
    placed = {
        key: one for key, one in Around(campaign).here.items() if one.at and (one.known or seat == REFEREE)
    }
    pieces = (Workpiece.of(key, one) for key, one in placed.items())
    return [
        ThingView(
            key=one.key, name=one.name, kind=one.thing.kind, status=status_of(one), at=one.at, found=one.known
        )
        for one in pieces
    ]


def structures_beside(campaign: Campaign, who: str) -> dict[str, str]:
    """By key, the names of the doors and walls that one of the party stands next to."""
    around = Around(campaign)
    if not (around.board and (stand := tokens.places(around.board).get(who))):
        return {}
    found = {}
    for side, (x, y) in (*zip(_SIDES, grid.sides(stand), strict=True), ("", stand)):
        door = around.door_at((x, y))
        keys = (around.lock_of(door) or DOOR + door.id) if door else "", f"{WALL}{x},{y}"
        lent = next((one for one in map(around.find, keys) if one and one.known), None)
        if lent and lent.thing.id not in around.things:
            found[lent.thing.id] = f"{lent.thing.name} to the {side}" if side else f"{lent.thing.name} here"
    return found
