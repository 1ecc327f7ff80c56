"""The party and its companions as combatants, whether or not they are in the fight."""

from collections.abc import Iterable

from farstar.campaign.core.context import CommandContext, system_of
from farstar.campaign.core.state import Campaign
from farstar.combat import Fight, combat_rules
from farstar.combat.model.fight import MAX_COMBATANTS, PARTY, Combatant


def members(campaign: Campaign) -> list[str]:
    """The keys of the characters in the party, and then of the companions."""
    return [*campaign.party, *campaign.companions]


def state_of(campaign: Campaign, key: str) -> Combatant:
    """A member as it is in the fight or, if it is not in one, as it left the last."""
    fighting = (one for one in (campaign.fight.combatants if campaign.fight else ()) if one.id == key)
    return next(fighting, None) or campaign.between_fights.get(key) or Combatant(id=key, side=PARTY)


def calm(campaign: Campaign, keys: Iterable[str]) -> Fight:
    """No fight, but these members: the tracker offers them care and hazards."""
    rules, stored = combat_rules(system_of(campaign)), (state_of(campaign, key) for key in keys)
    at_ease = {"stance": rules.usual_stance, "cover": rules.no_cover}
    states = tuple(one if one.stance or one.cover else one.model_copy(update=at_ease) for one in stored)
    opponents = {one.group: campaign.companions[one.id].opponent for one in states if one.group}
    return Fight(phase="calm").model_copy(update={"combatants": states, "opponents": opponents})


def absent(campaign: Campaign) -> Fight:
    """As `calm`, of the members who are not in the fight."""
    present = {one.id for one in campaign.fight.combatants} if campaign.fight else set()
    return calm(campaign, (key for key in members(campaign) if key not in present))


def reunited(campaign: Campaign, fight: Fight) -> Fight:
    """An ended fight with those back in it who left or never joined, so that they can tend and be tended."""
    others = absent(campaign)
    if not (back := others.combatants[: MAX_COMBATANTS - len(fight.combatants)]):
        return fight
    opponents = fight.opponents | {one.group: others.opponents[one.group] for one in back if one.group}
    return fight.model_copy(update={"combatants": (*fight.combatants, *back), "opponents": opponents})


def keep(context: CommandContext, states: Iterable[Combatant]) -> None:
    """Stores what these members, who are in no fight, still have about them."""
    for state in states:
        lasting = state.between_fights()
        kept = lasting if lasting.effects or state.id in context.campaign.companions else None
        if kept != context.campaign.between_fights.get(state.id):
            context.put("between_fights", state.id, kept)
