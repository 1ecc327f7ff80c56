"""Who is in a fight: joining, being revealed, and leaving."""

from collections.abc import Sequence
from itertools import count

from farstar.combat import orders, placing
from farstar.combat.fighter import Fighter
from farstar.combat.model.fight import MAX_COMBATANTS, Combatant, Departed, Effect, Fight
from farstar.combat.model.opponent import Opponent
from farstar.combat.tracker import rounds
from farstar.combat.tracker.scene import TrackerScene
from farstar.errors import RuleError
from farstar.rules.names import fold, slug
from farstar.space import Square


def join(scene: TrackerScene, order: orders.Join, absent: Fight) -> None:
    waiting = {one.id: one for one in absent.combatants}
    for key in dict.fromkeys(order.who):
        if present := scene.find(key):
            raise RuleError(f"{present.name} is already in the fight.")
        state = waiting.get(key, Combatant(id=key, side=order.side))
        if state.group:
            scene.opponents[state.group] = absent.opponents[state.group]
        else:
            _check_character(scene, key)
        at = scene.field.layout.places.get(key) if scene.field and not order.distance else None
        if scene.field and not at:
            (at,) = scene.squares_for(1, abs(order.distance), in_sight=not order.distance)
        placed = state.model_copy(update={"side": _side(scene, order.side), "position": order.distance})
        fighter = _enter(scene, placed, at)
        scene.say(f"{fighter.name} joins the fight.", fighter)


def _check_character(scene: TrackerScene, key: str) -> None:
    system = scene.rules.system
    if not (character := scene.characters.get(key)):
        raise RuleError("There is no such character.")
    if character.system != system.id:
        raise RuleError(f"{character.name} is not a {system.name} character.")
    system.verify(character)


def add_foes(scene: TrackerScene, order: orders.AddFoes) -> None:
    rules, foe = scene.rules, order.opponent
    rules.verify(foe)
    group = next(key for n in count(1) if (key := f"group-{n}") not in scene.opponents)
    scene.opponents[group], body = foe, rules.body(foe)
    for at in _squares(scene, order):
        key, name = _naming(scene, foe, order.hidden, order.count == 1)
        state = Combatant(
            id=key,
            name=name,
            group=group,
            hidden=order.hidden,
            side=_side(scene, order.side),
            position=rules.usual_distance if order.distance is None else order.distance,
            cover=body.choices.get("cover", ""),
            counters=body.counters,
            gear=body.gear,
        )
        fighter = _enter(scene, state, at)
        scene.say(f"{name} joins the fight{', out of sight' if fighter.state.unmet else ''}.", fighter)


def _squares(scene: TrackerScene, order: orders.AddFoes) -> Sequence[Square | None]:
    if order.at:
        taken = {*scene.map.layout.places.values(), *(one.at for one in scene.fighters if one.at)}
        return placing.around(scene.map.ground, open_square(scene, order.at), order.count, taken)
    if not scene.field:
        return [None] * order.count
    distance = scene.rules.usual_distance if order.distance is None else abs(order.distance)
    return scene.squares_for(order.count, distance, order.in_sight or order.distance is None)


def open_square(scene: TrackerScene, at: Square) -> Square:
    if not scene.map.ground.holds(at):
        raise RuleError("Nobody can stand there.")
    return at


def reveal(scene: TrackerScene, order: orders.Reveal) -> None:
    for fighter in scene.several(order.who):
        if not fighter.foe or not fighter.state.unknown:
            raise RuleError(f"{fighter.name} is not hidden.")
        if fighter.state.unmet:
            fighter.set(unmet=False)
            scene.say(f"{fighter.name} is somewhere about.")
            continue
        old = fighter.id
        # One that was hidden when its map was put away may have its old number back.
        fighter.set(id="")
        key, name = _naming(scene, fighter.foe, False, len(order.who) == 1)
        fighter.set(id=key, name=name, hidden=False, unmet=fighter.out_of_sight)
        _refer(scene, old, key)
        scene.say(f"{name} appears.", fighter)


def leave(scene: TrackerScene, order: orders.Leave) -> None:
    for fighter in scene.several(order.who):
        if fighter.stranger and scene.round and not fighter.state.unknown:
            gone = Departed(name=fighter.name, side=fighter.side, out=bool(scene.out(fighter)))
            scene.departed = (*scene.departed, gone)[-MAX_COMBATANTS:]
        scene.fighters.remove(fighter)
        _refer(scene, fighter.id, "")
        scene.say(f"{fighter.name} leaves the fight.", fighter)


def _refer(scene: TrackerScene, old: str, new: str) -> None:
    for one in scene.fighters:
        one.set(effects=tuple(_referring(effect, old, new) for effect in one.state.effects))


def _referring(effect: Effect, old: str, new: str) -> Effect:
    until, source = (new if key == old else key for key in (effect.until, effect.source))
    return effect.model_copy(update={"until": until, "source": source})


def _side(scene: TrackerScene, name: str) -> str:
    return next((one.side for one in scene.fighters if fold(one.side) == fold(name)), name)


def _naming(scene: TrackerScene, foe: Opponent, hidden: bool, alone: bool) -> tuple[str, str]:
    """Hidden foes are numbered apart, so that players see no gap."""
    stem = f"{foe.name} (hidden)" if hidden else foe.name
    taken = {*scene.characters, *(one.id for one in scene.fighters)}
    key, n = next((key, n) for n in count(1) if (key := f"{slug(stem) or 'foe'}-{n}") not in taken)
    return key, stem if alone and n == 1 else f"{stem} {n}"


def _enter(scene: TrackerScene, state: Combatant, at: Square | None) -> Fighter:
    if len(scene.fighters) >= MAX_COMBATANTS:
        raise RuleError(f"A fight holds at most {MAX_COMBATANTS} combatants.")
    rules, turn = scene.rules, rounds.current(scene)
    fighter = scene.embody(state)
    fighter.set(stance=rules.usual_stance, cover=state.cover or rules.no_cover)
    if at:
        fighter.stand(at)
        fighter.set(unmet=not state.hidden and fighter.out_of_sight)
    scene.fighters.append(fighter)
    if scene.phase == "fighting":
        rounds.roll_initiative(scene, fighter, scene.roller)
        scene.fighters.pop()
        slower = (n for n, one in enumerate(scene.fighters) if rounds.rank(one) > rounds.rank(fighter))
        place = next(slower, len(scene.fighters))
        if turn and place <= scene.fighters.index(turn):
            # Its moment in this round has passed.
            fighter.set(started=True, done=not fighter.state.unknown)
        scene.fighters.insert(place, fighter)
    return fighter
