"""Companions joining the party, changing hands and leaving."""

from farstar.campaign.battlefield import tokens
from farstar.campaign.clock import wages
from farstar.campaign.commands import fight_commands
from farstar.campaign.core.companions import MAX_COMPANIONS, Companion
from farstar.campaign.core.context import CommandContext, calendar_of
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.state import REFEREE
from farstar.campaign.fight import company, fighting
from farstar.campaign.fight.scenes import scene_of, set_combatant, set_fight, with_only
from farstar.combat import Opponent, combat_rules, orders
from farstar.combat.model.fight import PARTY, Combatant
from farstar.combat.scene import Scene
from farstar.dice import TypedRoller
from farstar.errors import RuleError
from farstar.rules.limits import MAX_NAME, check_name

PURSE = "purse"


def recruit(context: CommandContext, command: fight_commands.Recruit) -> None:
    if len(context.campaign.companions) >= MAX_COMPANIONS:
        raise RuleError(f"A party has at most {MAX_COMPANIONS} companions.")
    if bool(command.opponent) == bool(command.foe):
        raise RuleError("Choose who joins: an opponent, or one of the foes in the fight.")
    at = tokens.standing(context.campaign).get(command.foe)
    opponent, state = (
        _newcomer(context, command.opponent) if command.opponent else _won_over(context, command.foe)
    )
    key, payday = f"m{context.number}", context.campaign.seconds + calendar_of(context.campaign).day
    companion = Companion(name=state.name[:MAX_NAME], opponent=opponent, seat=REFEREE, payday=payday)
    companion = _on_terms(context, companion, command)
    context.put("companions", key, companion)
    own = {"id": key, "group": key, "name": companion.name, "companion": True}
    company.keep(context, [state.model_copy(update=own | {"aboard": ""})])
    if at:
        tokens.store(context, {key: at})
    detail = _terms(context, companion)
    context.tell(Announcement(kind="story", who="", text=f"{companion.name} joins the party.", detail=detail))
    fight = context.campaign.fight
    if fight and fight.phase == "over":
        set_fight(context, company.reunited(context.campaign, fight))
    elif fight and not fight.running:
        fighting.give(context, orders.Join(who=(key,)))


def _newcomer(context: CommandContext, opponent: Opponent) -> tuple[Opponent, Combatant]:
    rules = combat_rules(context.system)
    rules.verify(opponent)
    body = rules.body(opponent)
    return opponent, Combatant(id="", side=PARTY, name=opponent.name, counters=body.counters, gear=body.gear)


def _won_over(context: CommandContext, key: str) -> tuple[Opponent, Combatant]:
    """Takes a foe out of the fight, as it is."""
    fight, one = context.campaign.fight, Scene(*scene_of(context.campaign), TypedRoller([])).get(key)
    if not (fight and one.foe and one.stranger):
        raise RuleError(f"{one.name} is one of the party already.")
    if fight.running:
        raise RuleError("End the fight first.")
    if one.state.unknown or one.health.beyond_help:
        raise RuleError(f"{one.name} is {'unknown to the party' if one.state.unknown else one.health.down}.")
    set_fight(context, with_only(fight, [other.id for other in fight.combatants if other.id != key]))
    return one.foe, one.state


def set_terms(context: CommandContext, command: fight_commands.SetTerms) -> None:
    key, was = command.companion, _companion(context, command.companion)
    now = _on_terms(context, was, command, key)
    if now.wage and not was.wage:
        now = now.model_copy(update={"payday": context.campaign.seconds + calendar_of(context.campaign).day})
    context.put("companions", key, now)
    set_combatant(context, company.state_of(context.campaign, key).model_copy(update={"name": now.name}))
    text = "has new terms" if now.name == was.name else f"is now called {now.name}"
    context.tell(Announcement(kind="table", who=was.name, text=text, detail=_terms(context, now)))


def _on_terms(
    context: CommandContext, companion: Companion, terms: fight_commands.Terms, key: str = ""
) -> Companion:
    campaign = context.campaign
    if terms.seat not in (None, REFEREE, *campaign.seats):
        raise RuleError("There is no such seat at this table.")
    if terms.payer not in (None, "", PURSE, *campaign.party):
        raise RuleError("Wages come from the party's purse, or from one of its characters.")
    given = terms.model_dump(include={"name", "seat", "wage", "payer"}, exclude_none=True)
    changed = companion.model_copy(update=given | {"payer": ""} if terms.payer == PURSE else given)
    check_name(changed.name)
    if any(one.name == changed.name for other, one in campaign.companions.items() if other != key):
        raise RuleError(
            f"The party has a companion called {changed.name} already. Give this one another name."
        )
    return changed


def _terms(context: CommandContext, companion: Companion) -> str:
    campaign = context.campaign
    player = (
        f"the {context.system.referee}" if companion.seat == REFEREE else campaign.seat_name(companion.seat)
    )
    payer = wages.payer_name(campaign, companion)
    wage = f" {companion.wage} {context.system.money} a day, from {payer}." if companion.wage else ""
    return f"Played by {player}.{wage}"


def dismiss(context: CommandContext, command: fight_commands.Dismiss) -> None:
    key, companion = command.companion, _companion(context, command.companion)
    if fight := context.campaign.fight:
        if fight.running and key not in context.campaign.between_fights:
            raise RuleError(f"{companion.name} is in the fight. Have them leave it first.")
        set_fight(context, with_only(fight, [one.id for one in fight.combatants if one.id != key]))
    context.put("between_fights", key, None)
    context.put("companions", key, None)
    detail = f"Still owed {companion.owed} {context.system.money}." if companion.owed else ""
    context.tell(
        Announcement(kind="story", who="", text=f"{companion.name} leaves the party.", detail=detail)
    )


def _companion(context: CommandContext, key: str) -> Companion:
    if key not in context.campaign.companions:
        raise RuleError("The party has no such companion.")
    return context.campaign.companions[key]
