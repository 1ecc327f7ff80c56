"""Handing the campaign's fight to the tracker, and taking back what it returns."""

from collections.abc import Collection, Iterable

from farstar.campaign.battlefield import tokens
from farstar.campaign.battlefield.board import Board
from farstar.campaign.core.context import CommandContext, at_table, system_of
from farstar.campaign.core.events import EVERYONE, PLAYERS, Announcement
from farstar.campaign.core.state import NOW, REFEREE, Campaign
from farstar.combat import CombatRules, Fight, Report, combat_rules, orders, play
from farstar.combat.scene import Scene
from farstar.dice import TypedRoller
from farstar.rules.character.model import Character


def scene_of(campaign: Campaign, seat: str = REFEREE) -> tuple[CombatRules, Fight, dict[str, Character]]:
    """What the tracker's functions take. The fight is on the map in use, as far as this seat knows it."""
    rules, fight = combat_rules(system_of(campaign)), campaign.fight or Fight.calm(campaign.party)
    characters = {key: at_table(campaign, one) for key, one in campaign.characters.items()}
    if campaign.fight and (board := Board.of(campaign)):
        fight = fight.on(tokens.layout(board, seat))
    return rules, fight, characters


def set_fight(context: CommandContext, fight: Fight | None) -> None:
    """Stores it, with its tokens. Those of foes who have left it go."""
    context.put("fights", NOW, fight)
    kept = {*context.campaign.characters, *(one.id for one in (fight.combatants if fight else ()))}
    for key in list(context.campaign.tokens):
        if key not in kept and not key.startswith(tokens.PARTY_ON):
            context.put("tokens", key, None)
    if fight and fight.layout:
        tokens.store(context, fight.layout.places)


def brew(context: CommandContext, staying: Collection[str]) -> None:
    """Sets up a new fight, with the whole party. The last one's foes of these ids are in it, where they stand."""
    campaign, last = context.campaign, context.campaign.fight or Fight()
    foes = tuple(one.afresh() for one in last.combatants if one.id in staying)
    set_fight(
        context, Fight(combatants=foes, opponents={one.group: last.opponents[one.group] for one in foes})
    )
    context.tell(Announcement(kind="fight", who="", text="A fight is brewing."))
    if party := tuple(campaign.party):
        set_fight(context, play(*scene_of(context.campaign), orders.Join(who=party), context.roller).fight)


def lurkers(campaign: Campaign) -> dict[str, str]:
    """By id, the names of the foes who are standing on the map in use, unknown to the players."""
    if not campaign.fight or not any(one.unknown for one in campaign.fight.combatants):
        return {}
    scene, placed = Scene(*scene_of(campaign), TypedRoller([])), tokens.standing(campaign)
    return {one.id: one.name for one in scene.standing if one.state.unknown and one.id in placed}


def report(context: CommandContext, reports: Iterable[Report]) -> None:
    for one in reports:
        alike = one.players == one.referee
        tellings = {EVERYONE: one.referee} if alike else {REFEREE: one.referee, PLAYERS: one.players}
        for to, telling in tellings.items():
            if telling:
                detail = "\n".join(telling.working)
                context.tell(
                    Announcement(to=to, kind="fight", who="", text=telling.text, detail=detail, cue=one.cue)
                )
