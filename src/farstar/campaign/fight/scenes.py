"""Handing the campaign's fight to the tracker, and taking back what it returns."""

from collections.abc import Callable, Collection, Iterable

from farstar.campaign.battlefield import tokens
from farstar.campaign.battlefield.board import Board
from farstar.campaign.core.context import CommandContext, at_table, system_of
from farstar.campaign.core.events import EVERYONE, PLAYERS, Announcement
from farstar.campaign.core.state import NOW, REFEREE, Campaign
from farstar.campaign.fight import company
from farstar.campaign.things import keeping
from farstar.campaign.things.around import Around
from farstar.combat import CombatRules, Fight, Outcome, Report, befall, combat_rules, orders, play
from farstar.combat.model.fight import Combatant
from farstar.combat.scene import Scene
from farstar.dice import TypedRoller
from farstar.rules.character.model import Character
from farstar.rules.names import either


def scene_of(campaign: Campaign, seat: str = REFEREE) -> tuple[CombatRules, Fight, dict[str, Character]]:
    """What the tracker's functions take. The fight is on the map in use, as far as this seat knows it."""
    fight = campaign.fight or company.absent(campaign)
    if fight.phase == "over":
        fight = company.reunited(campaign, fight)
    if campaign.fight and (board := Board.of(campaign)):
        fight = fight.on(tokens.layout(board, seat))
    return scene_with(campaign, fight)


def scene_with(
    campaign: Campaign, fight: Fight, on_map: str = ""
) -> tuple[CombatRules, Fight, dict[str, Character]]:
    """Its doors and walls are those of the map in use, or else of the one named."""
    characters = {key: at_table(campaign, one) for key, one in campaign.characters.items()}
    return combat_rules(system_of(campaign)), fight.among(Around(campaign, on_map)), characters


def everyone(campaign: Campaign) -> Scene:
    """The party and its companions, to ask questions of."""
    return Scene(*scene_with(campaign, company.calm(campaign, company.members(campaign))), TypedRoller([]))


def befall_all(context: CommandContext, work: Callable[[Scene], None], on_map: str = "") -> None:
    """Has `work` change the party and its companions all together, in one scene with any others in the fight."""
    campaign, away = context.campaign, company.absent(context.campaign)
    fight = campaign.fight or away
    if campaign.fight:
        joined = {
            "combatants": (*fight.combatants, *away.combatants),
            "opponents": fight.opponents | away.opponents,
        }
        fight = fight.model_copy(update=joined)
    outcome = befall(*scene_with(campaign, fight, on_map), context.roller, work, context.upkeep)
    take_in(context, outcome, {one.id for one in away.combatants}, on_map)


def take_in(
    context: CommandContext, outcome: Outcome, outside: Collection[str] = (), on_map: str = ""
) -> None:
    """Stores and tells what the tracker returned. Those `outside` were only lent to its fight."""
    for key, changed in outcome.characters.items():
        context.record(key, changed)
    fight = outcome.fight
    if context.campaign.fight and fight.phase != "calm":
        inside = [one.id for one in fight.combatants if one.id not in outside]
        set_fight(context, with_only(fight, inside) if outside else fight)
    company.keep(context, (one for one in fight.combatants if fight.phase == "calm" or one.id in outside))
    report(context, outcome.reports)
    for piece in outcome.things:
        keeping.store(context, piece, on_map)


def set_combatant(context: CommandContext, changed: Combatant) -> None:
    """Stores one who is in the fight, or else one of the party who is not."""
    fight = context.campaign.fight
    if fight and any(one.id == changed.id for one in fight.combatants):
        states = tuple(changed if one.id == changed.id else one for one in fight.combatants)
        set_fight(context, fight.model_copy(update={"combatants": states}))
    else:
        company.keep(context, [changed])


def with_only(fight: Fight, keys: Collection[str]) -> Fight:
    combatants = tuple(one for one in fight.combatants if one.id in keys)
    opponents = {one.group: fight.opponents[one.group] for one in combatants if one.group}
    return fight.model_copy(update={"combatants": combatants, "opponents": opponents})


def set_fight(context: CommandContext, fight: Fight | None) -> None:
    """Stores it, with its tokens. Those of foes who have left it go, and the party keeps what lasts."""
    campaign, present = context.campaign, {one.id for one in fight.combatants} if fight else set()
    ours = {*campaign.characters, *campaign.companions}
    before = campaign.fight.combatants if campaign.fight else ()
    company.keep(context, (one for one in before if one.id in ours and one.id not in present))
    for key in campaign.between_fights:
        if key in present:
            context.put("between_fights", key, None)
    context.put("fights", NOW, fight)
    kept = {*campaign.characters, *present}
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
    dead = {one.id for one in everyone(context.campaign).fighters if one.foe and one.health.beyond_help}
    if party := tuple(key for key in company.members(campaign) if key not in dead):
        order, waiting = orders.Join(who=party), company.absent(context.campaign)
        set_fight(context, play(*scene_of(context.campaign), order, context.roller, absent=waiting).fight)


def move_on(context: CommandContext) -> None:
    """The party leaves an ended fight behind. Foes whom it has yet to meet stay where they are."""
    if not (fight := context.campaign.fight) or fight.phase != "over":
        return
    scene = Scene(*scene_with(context.campaign, fight), TypedRoller([]))
    unmet = [one.id for one in scene.standing if one.state.unknown and one.id in context.campaign.tokens]
    staying = [*unmet, *company.members(context.campaign)]
    set_fight(context, with_only(fight, staying).model_copy(update={"departed": ()}) if unmet else None)
    if left := [one.name for one in scene.fighters if one.stranger and one.id not in unmet]:
        text = f"Left behind, with anything still on them: {either(left, 'and')}."
        context.tell(Announcement(to=REFEREE, kind="fight", who="", text=text))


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
                    Announcement(
                        to=to,
                        kind="fight",
                        who="",
                        text=telling.text,
                        detail=detail,
                        roll=telling.roll,
                        success=telling.success,
                        foes_roll=one.foes_roll,
                        cue=one.cue,
                    )
                )
