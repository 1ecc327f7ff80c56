"""Playing one order."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from pydantic import ValidationError

from farstar.combat import orders
from farstar.combat.machines.vehicles import riding
from farstar.combat.model.fight import MAX_EFFECTS, PARTY, ROUTED, SURPRISED, Effect, Fight, Turn
from farstar.combat.offers import Takes
from farstar.combat.orders import Order
from farstar.combat.rules import CombatRules
from farstar.combat.scene import NOBODY, Report
from farstar.combat.tracker import manoeuvring, positions, roster, rounds
from farstar.combat.tracker.scene import TrackerScene
from farstar.combat.workpiece import Workpiece
from farstar.dice import Roller, TypedRoller
from farstar.errors import RuleError
from farstar.rules.character.acting import act
from farstar.rules.character.actions import Tally
from farstar.rules.character.model import Character
from farstar.rules.limits import first_problem
from farstar.rules.names import fold
from farstar.space import Square


@dataclass(frozen=True)
class Outcome:
    """`characters` holds only those that changed. Each has exactly one more history entry.

    On a map, the fight's layout has everyone's new place, and `walked` the squares that each has crossed.

    The time that the order `takes` outside a fight has yet to pass: see `wait`. `things` are those that it has
    changed or made, for whoever keeps them.
    """

    fight: Fight
    characters: dict[str, Character]
    reports: tuple[Report, ...]
    walked: Mapping[str, tuple[Square, ...]] = field(default_factory=dict)
    takes: Takes | None = None
    things: tuple[Workpiece, ...] = ()


def play(
    rules: CombatRules,
    fight: Fight,
    characters: Mapping[str, Character],
    order: Order,
    roller: Roller,
    upkeep: Roller | None = None,
    absent: Fight | None = None,
) -> Outcome:
    """The fight after `order`. Nothing passed in is changed, so a RuleError or DiceError costs nothing.

    It plays with the referee's authority, who may act for anyone out of turn: ask `forbidden` first for a
    player. A turn ends by itself once its action is spent. `upkeep`, if given, throws the dice that merely
    follow from the order, such as the next round's initiative, so that nobody is asked to type those.

    Whoever joins and is in the fight `absent` comes as they are there: a character with its effects, or a companion.
    """
    scene = TrackerScene(rules, fight, characters, roller, upkeep)
    won = [rounds.winner(scene, scene.fighters), _seen_winner(scene)]
    try:
        idle = isinstance(order, orders.EndTurn) and not rounds.current(scene)
        takes = None
        if isinstance(order, orders.Act):
            takes = manoeuvring.perform(scene, order)
        else:
            _obey(scene, order, absent or Fight())
        scene.meet()
        rules.settle(scene)
        rounds.advance(scene, pass_round=idle)
        _announce(scene, *won)
        walked = scene.field.walked if scene.field else {}
        changed = recorded(scene, fight.running)
        return Outcome(scene.fight(), changed, tuple(scene.reports), walked, takes, worked_on(scene))
    except ValidationError as error:
        raise RuleError(f"That is out of bounds. {first_problem(error)}") from None


def look(rules: CombatRules, fight: Fight, characters: Mapping[str, Character]) -> Outcome:
    """The fight once its map has changed without an order: everyone has a place, and those in sight are met."""
    scene = TrackerScene(rules, fight, characters, TypedRoller([]))
    scene.meet()
    return Outcome(scene.fight(), {}, tuple(scene.reports))


def forbidden(
    rules: CombatRules, fight: Fight, characters: Mapping[str, Character], order: Order, own: Collection[str]
) -> str:
    """Why a player who controls the characters `own` may not give this order. Empty if they may."""
    scene = TrackerScene(rules, fight, characters, TypedRoller([]))
    acting, only = [one.id for one in rounds.may_act(scene)], f"That is for the {rules.system.referee} to do."
    match order:
        case orders.Join(side=side, distance=0) if side == PARTY:
            return "" if set(order.who) <= set(own) else only
        case orders.Initiative():
            return "" if order.who in own else only
        case orders.Act(extra=False, ruling=None):
            if not all((one := scene.find(key)) and not one.unseen for key in order.targets):
                return NOBODY
            who = [order.actor]
        case orders.EndTurn():
            who = [order.who] if order.who else acting[:1] or [""]
        case orders.Place(distance=None, at=None, sight=None):
            if scene.field and order.cover not in (None, orders.BY_THE_MAP):
                return "On a map, your cover comes from where you stand."
            who = list(order.who)
        case _:
            return only
    if not set(who) <= set(own):
        return only
    return "It is not your turn." if scene.running and not set(who) <= set(acting) else ""


def _obey(scene: TrackerScene, order: Order, absent: Fight) -> None:
    match order:
        case orders.Join():
            roster.join(scene, order, absent)
        case orders.AddFoes():
            roster.add_foes(scene, order)
        case orders.Reveal():
            roster.reveal(scene, order)
        case orders.Leave():
            roster.leave(scene, order)
        case orders.Surprise():
            _surprise(scene, order)
        case orders.Initiative():
            _initiative(scene, order)
        case orders.Start():
            _start(scene, order)
        case orders.EndTurn():
            _end_turn(scene, order)
        case orders.Damage():
            for one in scene.several(order.who):
                scene.hurt(one, order.points)
        case orders.Heal():
            for one in scene.several(order.who):
                scene.heal(one, order.points)
        case orders.AddEffect():
            _add_effect(scene, order)
        case orders.EndEffect():
            _end_effect(scene, order)
        case orders.Reorder():
            _reorder(scene, order)
        case orders.Place():
            positions.place(scene, order)
        case orders.Reaction():
            _reaction(scene, order)
        case orders.Morale():
            _morale(scene, order)
        case orders.End():
            _end(scene)


def _surprise(scene: TrackerScene, order: orders.Surprise) -> None:
    if scene.phase != "setup":
        raise RuleError("Surprise is settled before the fight starts.")
    side = scene.side(order.side)
    for one in side:
        one.relieve(SURPRISED)
    for one in scene.rules.surprised(scene, side) if order.roll else side:
        one.affect(Effect(name="Surprised", kind=SURPRISED, rounds=1))
        scene.say(f"{one.name} is surprised.", one)


def _initiative(scene: TrackerScene, order: orders.Initiative) -> None:
    fighter = scene.get(order.who)
    if scene.phase not in ("setup", "initiative"):
        raise RuleError("No initiative roll is needed now.")
    if fighter.state.initiative is not None:
        raise RuleError(f"Initiative has already been rolled for {fighter.name}.")
    rounds.roll_initiative(scene, fighter, scene.roller)


def _start(scene: TrackerScene, order: orders.Start) -> None:
    if scene.phase not in ("setup", "initiative"):
        raise RuleError("The fight has already started." if scene.round else "There is no fight to start.")
    if all(one.state.unknown for one in scene.fighters):
        raise RuleError("Add someone to the fight first.")
    scene.round = scene.round or 1
    scene.by_hand = scene.by_hand if order.by_hand is None else order.by_hand
    rounds.begin_round(scene, scene.roller)


def _end_turn(scene: TrackerScene, order: orders.EndTurn) -> None:
    if scene.phase != "fighting":
        raise RuleError("No round is under way.")
    if fighter := scene.get(order.who) if order.who else rounds.current(scene):
        if fighter.state.done:
            raise RuleError(f"{fighter.name}'s turn is already over.")
        fighter.set(done=True)
        scene.say(f"{fighter.name}'s turn ends.", fighter)


def _add_effect(scene: TrackerScene, order: orders.AddEffect) -> None:
    until = order.until and scene.get(order.until).id
    fields = order.model_dump(include={"name", "modifier", "out", "secret"})
    effect = Effect(**fields, until=until, rounds=order.rounds or (1 if until else None))
    for one in scene.several(order.who):
        one.affect(effect)
        if len(one.state.effects) > MAX_EFFECTS:
            raise RuleError(f"A combatant can have at most {MAX_EFFECTS} effects.")
        scene.say(f"{one.name}: {effect.name}.", one, private=effect.secret)


def _end_effect(scene: TrackerScene, order: orders.EndEffect) -> None:
    fighter = scene.get(order.who)
    effect = next((one for one in fighter.state.effects if fold(one.name) == fold(order.name)), None)
    if not effect:
        raise RuleError(f"{fighter.name} has no effect called {order.name!r}.")
    fighter.set(effects=tuple(one for one in fighter.state.effects if one != effect))
    scene.say(f"{fighter.name}: {effect.name} ends.", fighter, private=effect.secret)


def _reorder(scene: TrackerScene, order: orders.Reorder) -> None:
    fighter, other = scene.get(order.who), scene.get(order.before) if order.before else None
    if scene.phase != "fighting":
        raise RuleError("The order can be changed once initiative has set it.")
    if other is not fighter:
        scene.fighters.remove(fighter)
        scene.fighters.insert(scene.fighters.index(other) if other else len(scene.fighters), fighter)
    scene.say(f"{fighter.name} changes place in the order.", fighter)


def _reaction(scene: TrackerScene, order: orders.Reaction) -> None:
    speaker = scene.get(order.who)
    if out := scene.out(speaker):
        raise RuleError(f"{speaker.name} is {out}.")
    scene.rules.reaction(scene, speaker, order.modifier)


def _morale(scene: TrackerScene, order: orders.Morale) -> None:
    if not (standing := [one for one in scene.side(order.side) if not scene.out(one)]):
        raise RuleError(f"Nobody on the side {order.side!r} is still fighting.")
    for one in scene.rules.morale(scene, standing, order.modifier):
        one.affect(Effect(name="Routed", kind=ROUTED, out=True))
        scene.say(f"{one.name} flees or surrenders.", one)


def _end(scene: TrackerScene) -> None:
    if scene.phase in ("over", "calm"):
        raise RuleError("There is no fight to end.")
    scene.phase = "over"
    if scene.rides:
        with scene.as_upkeep():
            riding.park_all(scene.rules.machines, scene)
    if scene.field:
        scene.field.areas = ()
    for one in scene.fighters:
        one.set(acted=False, done=False, turn=Turn(), together=None)
    scene.say("The fight is over.")


def _seen_winner(scene: TrackerScene) -> str | None:
    return rounds.winner(scene, (one for one in scene.fighters if not one.state.unknown))


def _announce(scene: TrackerScene, before: str | None, seen_before: str | None) -> None:
    now, seen = rounds.winner(scene, scene.fighters), _seen_winner(scene)
    side = seen if seen is not None and seen != seen_before else now if now != before else None
    if side is not None:
        text = f"Last side standing: {side}." if side else "Nobody is left standing."
        secret = "Hidden foes remain." if now is None else ""
        scene.say(text, secret=secret, private=seen is None or seen == seen_before)


def recorded(scene: TrackerScene, fighting: bool) -> dict[str, Character]:
    """Each character's changes as one history entry, which never says who caused them."""
    changed = {}
    for one in scene.fighters:
        if not one.foe:
            before = scene.characters[one.id]
            counters, gear = _gap(before.counters, one.body.counters), _gap(one.body.gear, before.gear)
            if counters or gear:
                tally = Tally(counters=counters, used=gear, reason="in a fight" if fighting else "")
                changed[one.id] = act(scene.rules.system, before, tally)
    return changed


def worked_on(scene: TrackerScene) -> tuple[Workpiece, ...]:
    return tuple(piece for piece in scene.workpieces.values() if piece.state != piece.was)


def _gap(old: Mapping[str, int], new: Mapping[str, int]) -> dict[str, int]:
    return {key: step for key in {**old, **new} if (step := new.get(key, 0) - old.get(key, 0))}
