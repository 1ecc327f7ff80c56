"""The fight tracker at the table."""

from collections.abc import Iterable

from farstar.campaign.core import fight_commands
from farstar.campaign.core.context import CommandContext, at_table, system_of
from farstar.campaign.core.events import EVERYONE, PLAYERS, Announcement
from farstar.campaign.core.state import NOW, REFEREE, Campaign, NotAllowed
from farstar.campaign.fight import tokens
from farstar.combat import CombatRules, Fight, Order, Report, combat_rules, forbidden, orders, play, view
from farstar.combat.model.fight import PARTY, Departed
from farstar.combat.tracker.views import CombatantView
from farstar.dice import RandomRoller, TypedRoller
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.names import either


def scene_of(campaign: Campaign, origin: str = "") -> tuple[CombatRules, Fight, dict[str, Character]]:
    """What the tracker's functions take. Where tokens stand on a map, distances from `origin` are theirs."""
    rules, fight = combat_rules(system_of(campaign)), campaign.fight or Fight.calm(campaign.party)
    characters = {key: at_table(campaign, one) for key, one in campaign.characters.items()}
    return rules, tokens.measured(campaign, fight, origin, rules.distance_unit), characters


def new_fight(context: CommandContext, command: fight_commands.NewFight) -> None:
    if context.campaign.fight and context.campaign.fight.phase != "over":
        raise RuleError("A fight is on already. End it first.")
    _set_fight(context, Fight())
    context.tell(Announcement(kind="fight", who="", text="A fight is brewing."))
    if context.campaign.party:
        give(context, orders.Join(who=tuple(context.campaign.party)), quietly=True)


def fighting(context: CommandContext, command: fight_commands.Fighting) -> None:
    order, campaign = command.order, context.campaign
    if context.seat != REFEREE and (
        why := forbidden(*scene_of(campaign), order, campaign.played_by(context.seat))
    ):
        raise NotAllowed(why)
    if not campaign.fight and not isinstance(
        order, orders.Act | orders.Damage | orders.Heal | orders.Reaction
    ):
        raise RuleError("There is no fight on. Set one up first.")
    give(context, order)
    if isinstance(order, orders.End) and campaign.story:
        _sum_up(context)


def stage(context: CommandContext, event: str) -> None:
    """Readies a fight for this event's foes, who can join it only once."""
    if is_staged(context.campaign, event):
        raise RuleError("Those foes are in the fight already. For more, use Add foes on the Fight page.")
    if not context.campaign.fight or context.campaign.fight.phase == "over":
        new_fight(context, fight_commands.NewFight())
    fight = scene_of(context.campaign)[1]
    _set_fight(context, fight.model_copy(update={"staged": (*fight.staged, event)}))


def is_staged(campaign: Campaign, event: str) -> bool:
    fight = campaign.fight
    return bool(fight and fight.phase != "over" and event in fight.staged)


def clear_fight(context: CommandContext, command: fight_commands.ClearFight) -> None:
    if not context.campaign.fight:
        raise RuleError("There is no fight on.")
    _set_fight(context, None)
    context.tell(Announcement(kind="fight", who="", text="The fight is put away."))


def give(context: CommandContext, order: Order, quietly: bool = False) -> None:
    rules, fight, characters = scene_of(
        context.campaign, order.actor if isinstance(order, orders.Act) else ""
    )
    upkeep = RandomRoller() if isinstance(context.roller, TypedRoller) else None
    outcome = play(rules, fight, characters, order, context.roller, upkeep)
    for key, changed in outcome.characters.items():
        context.record(key, changed)
    if context.campaign.fight:
        tokens.follow(context, order, fight, outcome.fight)
        _set_fight(context, outcome.fight)
    if not quietly:
        _report(context, outcome.reports)


def _set_fight(context: CommandContext, fight: Fight | None) -> None:
    context.put("fights", NOW, fight)
    kept = {*context.campaign.characters, *(one.id for one in (fight.combatants if fight else ()))}
    for key in [
        key for key in context.campaign.tokens if key not in kept and not key.startswith(tokens.PARTY_ON)
    ]:
        context.put("tokens", key, None)


def _report(context: CommandContext, reports: Iterable[Report]) -> None:
    for report in reports:
        alike = report.players == report.referee
        tellings = {EVERYONE: report.referee} if alike else {REFEREE: report.referee, PLAYERS: report.players}
        for to, telling in tellings.items():
            if telling:
                context.tell(
                    Announcement(
                        to=to, kind="fight", who="", text=telling.text, detail="\n".join(telling.working)
                    )
                )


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
