"""Charges on the clock: each has a countdown, and goes off when that runs out."""

from functools import partial

from farstar import space
from farstar.campaign.battlefield import tokens
from farstar.campaign.clock import countdowns
from farstar.campaign.commands import clock_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.state import REFEREE, Campaign
from farstar.campaign.fight import scenes
from farstar.campaign.things import keeping
from farstar.campaign.things.around import DOOR, Around
from farstar.combat import combat_rules
from farstar.combat.machines import charges
from farstar.combat.model.things import UNTOUCHED, Thing
from farstar.combat.workpiece import Workpiece


def start_timer(context: CommandContext, charge: Workpiece) -> None:
    """Its fuse is counted from the moment at which the command began."""
    key = f"{charge.key} timer"
    own = context.campaign.own_things[charge.key]
    context.put("own_things", charge.key, own.model_copy(update={"timer": key}))
    countdowns.set_timer(context, key, charge.name, context.before.seconds + charge.fuse)


def stop_timer(context: CommandContext, charge: Thing) -> None:
    if charge.timer in context.campaign.countdowns:
        countdowns.stop(context, clock_commands.StopCountdown(countdown=charge.timer))


def _due(campaign: Campaign) -> list[str]:
    over = countdowns.over(campaign)
    things = campaign.things.items() if over else ()
    return [key for key, thing in things if thing.kind == "charge" and thing.timer in over]


def fire_those_due(context: CommandContext) -> None:
    for key in _due(context.campaign):
        if key in context.campaign.things:
            fire(context, key)


def about_to_be_caught(context: CommandContext) -> set[str]:
    """The keys of all who are in the blast of a charge whose time is up. An unfound charge gives no warning."""
    around, caught = Around(context.campaign), set[str]()
    for key in _due(context.campaign):
        if (charge := around.here.get(key)) and charge.known and not charge.state.overcome:
            _, radius = combat_rules(context.system).machines.blast(charge.thing.charges)
            caught.update(_within(around, charge.at, radius))
    return caught


def fire(context: CommandContext, key: str) -> None:
    """Unless it has been defused, or has gone off already."""
    campaign = context.campaign
    state, charge = campaign.thing_states.get(key, UNTOUCHED), campaign.things[key]
    if state.gone or state.overcome:
        return
    around, machines = Around(campaign, campaign.map_of(charge)), combat_rules(context.system).machines
    harm, radius = machines.blast(charge.charges)
    away = _within(around, around.square_of(charge), radius)
    with context.as_upkeep():
        scenes.befall_all(context, partial(charges.go_off, machines, key, away), around.map_key)
    if not around.square_of(charge) and around.is_here(key):
        text = f"Nobody is taken to be near it. It does {harm.dice}d10+{harm.bonus}, and half out to {radius:g} m."
        context.tell(Announcement(to=REFEREE, kind="table", who=charge.name, text=text.replace("+0,", ",")))
    if key in campaign.own_things:
        context.put("countdowns", charge.timer, None)
        keeping.forget(context, key)


def _within(around: Around, at: tuple[int, int] | None, metres: float) -> dict[str, float]:
    """By key, how far each combatant and thing is that the blast reaches. It is felt on both sides of a wall."""
    if not (at and (board := around.board)):
        return {}
    ground, metres = board.ground, max(metres, charges.FULL_BLAST)
    squares = {
        **(tokens.places(board) if board.key == around.campaign.map_key else {}),
        **{key: square for key, thing in around.things.items() if (square := around.square_of(thing))},
        **{DOOR + key: door.at for key, door in board.doors.items() if not board.is_wall(door)},
    }
    near = {
        key: far for key, square in squares.items() if (far := space.distance(ground, at, square)) <= metres
    }

    def exposed(square: tuple[int, int]) -> bool:
        start, end = (square, at) if ground.holds(square) else (at, square)
        return start == end or (
            ground.holds(start) and bool(space.field_of_view(ground, start)[end[1], end[0]])
        )

    return {key: far for key, far in near.items() if exposed(squares[key])}
