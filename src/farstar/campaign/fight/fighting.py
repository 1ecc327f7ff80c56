"""The fight tracker at the table."""

from collections.abc import Iterable

from farstar.campaign.battlefield import choosing, fog, settling, tokens
from farstar.campaign.clock import passing
from farstar.campaign.commands import fight_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.state import REFEREE, Campaign, NotAllowed
from farstar.campaign.fight import company
from farstar.campaign.fight.scenes import brew, lurkers, scene_of, set_fight, take_in
from farstar.campaign.story import remembering
from farstar.campaign.things import alarms
from farstar.combat import Fight, Order, forbidden, orders, play, view
from farstar.combat.machines.charges import DEFUSE
from farstar.combat.model.fight import PARTY, Departed
from farstar.combat.movement import MOVE
from farstar.combat.tracker.views import CombatantView
from farstar.errors import RuleError
from farstar.rules.names import either


def new_fight(context: CommandContext, command: fight_commands.NewFight) -> None:
    if context.campaign.fight and context.campaign.fight.phase != "over":
        raise RuleError("A fight is on already. End it first.")
    brew(context, lurkers(context.campaign))
    settling.settle(context)


def fighting(context: CommandContext, command: fight_commands.Fighting) -> None:
    order, campaign = command.order, context.campaign
    if context.seat != REFEREE and (
        why := forbidden(*scene_of(campaign), order, campaign.commanded_by(context.seat))
    ):
        raise NotAllowed(why)
    if not campaign.fight and not isinstance(
        order, orders.Act | orders.Damage | orders.Heal | orders.Reaction | orders.EndEffect
    ):
        raise RuleError("There is no fight on. Set one up first.")
    give(context, order, command.regardless and context.seat == REFEREE)
    if isinstance(order, orders.End):
        _sum_up(context)
        remembering.note_escapes(context)


def stage(context: CommandContext, event: str) -> None:
    """Readies a fight for this event's foes, who can join it only once."""
    if is_staged(context.campaign, event):
        raise RuleError("Those foes are in the fight already. For more, use Add foes on the Fight page.")
    if not context.campaign.fight or context.campaign.fight.phase == "over":
        new_fight(context, fight_commands.NewFight())
    fight = context.campaign.fight or Fight()
    set_fight(context, fight.model_copy(update={"staged": (*fight.staged, event)}))


def is_staged(campaign: Campaign, event: str) -> bool:
    fight = campaign.fight
    return bool(fight and fight.phase != "over" and event in fight.staged)


def clear_fight(context: CommandContext, command: fight_commands.ClearFight) -> None:
    if not context.campaign.fight:
        raise RuleError("There is no fight on.")
    unseen = lurkers(context.campaign)
    set_fight(context, None)
    if context.campaign.story:
        choosing.back_to_the_story(context)
    context.tell(Announcement(kind="fight", who="", text="The fight is cleared."))
    if unseen:
        text = f"Gone with it, unseen by the players: {either(unseen.values(), 'and')}."
        context.tell(Announcement(to=REFEREE, kind="fight", who="", text=text))


def give(context: CommandContext, order: Order, regardless: bool = False) -> None:
    rules, fight, characters = scene_of(context.campaign, context.seat)
    waiting = company.absent(context.campaign) if isinstance(order, orders.Join) else None
    outcome = play(rules, fight, characters, order, context.roller, context.upkeep, waiting)
    take_in(context, outcome)
    for key, path in outcome.walked.items():
        if key in tokens.lookers(context.campaign):
            fog.lift_along(context, path)
            alarms.cross(context, key, path)
    # A player may take back a move on a map, unless it drew a blow.
    moved = isinstance(order, orders.Act) and order.manoeuvre == MOVE and outcome.walked
    context.own = bool(moved and not any(one.cue for one in outcome.reports))
    settling.settle(context)
    if outcome.takes:
        # To refuse a failed try at a ticking charge would be to give another for nothing.
        defusing = isinstance(order, orders.Act) and order.manoeuvre == DEFUSE
        passing.spend(context, outcome.takes, regardless or defusing)
    elif fight.running and (outcome.fight.round > fight.round or not outcome.fight.running):
        passing.count_round(context)


def _sum_up(context: CommandContext) -> None:
    """A line for the recap, from what the players could see."""
    rules, fight, characters = scene_of(context.campaign)
    seen = view(rules, fight, characters).combatants
    ours = {PARTY, *(one.side for one in seen if not one.foe)}
    met: list[CombatantView | Departed] = [*(one for one in seen if one.foe), *fight.departed]
    enemies, allies = [one for one in met if one.side not in ours], [one for one in met if one.side in ours]
    if not enemies:
        return
    text = f"The party fought {_names(enemies)}"
    if allies:
        text += f" with the help of {_names(allies)}"
    if beaten := sum(one.out for one in enemies):
        text += f", and put {beaten} out of the fight"
    sentences = [text]
    if fled := [one for one in fight.departed if one in enemies and not one.out]:
        sentences.append(f"{_names(fled)} got away")
    if fallen := [one for one in (*(one for one in seen if not one.foe), *allies) if one.out]:
        sentences.append(f"{_names(fallen)} fell")
    context.tell(Announcement(kind="story", who="", text=f"{'. '.join(sentences)}."))


def _names(several: Iterable[CombatantView | Departed]) -> str:
    return either((one.name for one in several), "and")
