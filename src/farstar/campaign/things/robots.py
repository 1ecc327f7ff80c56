"""A robot that stands by is a thing. Once it wakes it is a foe, and once it is taken along, a companion."""

from itertools import chain, count

from farstar.campaign.commands import fight_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.state import REFEREE
from farstar.campaign.fight import companions, company, fighting
from farstar.campaign.fight.scenes import set_combatant
from farstar.campaign.things import keeping, working
from farstar.campaign.things.around import Around
from farstar.combat import Opponent, combat_rules, orders, placing
from farstar.combat.model.fight import FOES, MAX_COMBATANTS, PARTY
from farstar.combat.model.things import Damage, ThingState
from farstar.errors import RuleError


def wake(context: CommandContext, key: str) -> None:
    """Brings it into the fight, which is set up if there is none. One that is off or broken sleeps on."""
    lent = Around(context.campaign).find(key)
    if not lent or lent.state.gone or (piece := keeping.take_up(context.campaign, key)).dead:
        return
    try:
        robot = combat_rules(context.system).machines.robot(piece.thing)
    except RuleError as error:
        # A fault in the adventure must not cost a player their move.
        context.tell(Announcement(to=REFEREE, kind="call", who=piece.name, text=f"cannot wake. {error}"))
        return
    if not context.campaign.fight or context.campaign.fight.phase == "over":
        fighting.new_fight(context, fight_commands.NewFight())
    before = {one.id for one in context.campaign.fight.combatants} if context.campaign.fight else set()
    if len(before) >= MAX_COMBATANTS:
        return
    board = Around(context.campaign).board
    at = placing.nearest_open(board.ground, piece.at) if board and piece.at else None
    side = "Haywire" if piece.state.malfunction == "haywire" else PARTY if piece.state.serves else FOES
    with context.as_upkeep():
        fighting.give(context, orders.AddFoes(opponent=robot, at=at, side=side))
    for one in context.campaign.fight.combatants if context.campaign.fight else ():
        if one.id not in before:
            set_combatant(context, one.model_copy(update={"thing": key, "machine": piece.state}))
    keeping.change(context, key, gone=True)


def stand_down(context: CommandContext) -> None:
    """A woken robot that has dropped out of the fight, and is no companion, is a thing again in its old place."""
    was, campaign = context.before.fight, context.campaign
    if not was or was is campaign.fight or not any(one.thing for one in was.combatants):
        return
    along = (company.state_of(campaign, key) for key in campaign.companions)
    awake = {one.thing for one in (*(campaign.fight.combatants if campaign.fight else ()), *along)}
    if all(one.thing in awake for one in was.combatants if one.thing):
        return
    for robot in working.robots(context.before, REFEREE).values():
        key = robot.state.thing
        if key in campaign.things and key not in awake and not robot.state.companion:
            state = robot.state.machine or ThingState()
            wreck = {"damage": Damage(broken="total")} if robot.health.beyond_help else {}
            shown = state.shown if robot.state.unknown else True
            context.put(
                "thing_states", key, state.model_copy(update={"gone": False, "shown": shown, **wreck})
            )


def enlist(
    context: CommandContext, name: str, robot: Opponent | None, state: ThingState | None = None, foe: str = ""
) -> None:
    """Makes a companion, for the seat that asks, of a new `robot` or of the `foe` of this id."""
    taken = {one.name for one in context.campaign.companions.values()}
    free = next(one for one in chain([name], (f"{name[:76]} {n}" for n in count(2))) if one not in taken)
    before = set(context.campaign.companions)
    companions.recruit(context, fight_commands.Recruit(opponent=robot, foe=foe, name=free, seat=context.seat))
    for key in context.campaign.companions.keys() - before if state else ():
        set_combatant(context, company.state_of(context.campaign, key).model_copy(update={"machine": state}))
