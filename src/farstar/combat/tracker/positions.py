"""The referee's say over place: putting a combatant somewhere, and taking a fight off its map."""

from collections.abc import Mapping, Sequence

from farstar.combat import orders
from farstar.combat.fighter import Fighter
from farstar.combat.model.fight import Fight
from farstar.combat.rules import CombatRules
from farstar.combat.tracker import roster
from farstar.combat.tracker.scene import TrackerScene
from farstar.dice import TypedRoller
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.names import find

_SIGHTS = {"map": "seen as the map says", "seen": "in sight of all", "unseen": "out of everyone's sight"}


def place(scene: TrackerScene, order: orders.Place) -> None:
    if order.distance is None and not (order.stance or order.cover or order.at or order.sight):
        raise RuleError("Give a distance, a stance or cover.")
    for one in scene.several(order.who):
        was_unseen = one.unseen
        said = [
            *_set_stance(scene, one, order),
            *_set_cover(scene, one, order),
            *_set_place(scene, one, order),
        ]
        if order.sight and scene.map:
            one.set(sight="" if order.sight == orders.BY_THE_MAP else order.sight)
            said.append(_SIGHTS[order.sight])
        scene.say(f"{one.name}: {', '.join(said)}.", one)
        if one.unseen and not was_unseen:
            scene.say(f"{one.name} is lost from sight.")


def _set_stance(scene: TrackerScene, one: Fighter, order: orders.Place) -> list[str]:
    if not order.stance:
        return []
    stance = find(order.stance, scene.rules.stances, "stance")
    one.set(stance=stance.id)
    return [stance.name.lower()]


def _set_cover(scene: TrackerScene, one: Fighter, order: orders.Place) -> list[str]:
    if not order.cover:
        return []
    if order.cover == orders.BY_THE_MAP and scene.map:
        if one.state.cover_ruled:
            one.set(cover=one.body.choices.get("cover") or scene.rules.no_cover, cover_ruled=False)
        return ["cover as the map says"]
    cover = find(order.cover, scene.rules.covers, "cover")
    one.set(cover=cover.id, cover_ruled=bool(scene.field))
    return [cover.name.lower()]


def _set_place(scene: TrackerScene, one: Fighter, order: orders.Place) -> list[str]:
    unit, party = scene.rules.distance_unit, [other for other in scene.fighters if not other.foe]
    if order.at:
        one.stand(roster.open_square(scene, order.at))
        return ["placed on the map"]
    if order.distance is None:
        return []
    if one.state.aboard and order.distance != one.state.position:
        raise RuleError(f"{one.name} is aboard a vehicle, and goes where that does.")
    if not scene.field:
        one.set(position=order.distance)
        return [f"at {order.distance} {unit}"]
    # A form sends the distance that it showed, whatever else was changed in it.
    if not one.at or abs(order.distance) != on_the_line(one, party):
        one.stand(scene.squares_for(1, abs(order.distance), in_sight=False, but=one)[0])
    return [f"at {on_the_line(one, party) if one.foe else order.distance} {unit}"]


def on_the_line(fighter: Fighter, party: Sequence[Fighter]) -> int:
    """Its position or, on a map, how far it is from the nearest of the party."""
    if not fighter.at:
        return fighter.state.position
    return min((fighter.distance(one) for one in party if one.at), default=fighter.state.position)


def off_the_map(rules: CombatRules, fight: Fight, characters: Mapping[str, Character]) -> Fight:
    """The fight on the line, with each foe as far from the party as it was on the map.

    Those that only the walls kept from the players are hidden.
    """
    if not fight.layout:
        return fight
    scene = TrackerScene(rules, fight, characters, TypedRoller([]))
    party = [one for one in scene.fighters if not one.foe]
    for one in scene.fighters:
        one.set(position=on_the_line(one, party), cover_ruled=False, sight="")
        one.set(hidden=one.state.unknown, unmet=False)
    scene.field = None
    return scene.fight()
