"""A plain, sensible turn for a foe, for the referee to accept or change.

It makes the attack that does the most harm, from cover if that costs nothing. With none to make, it reloads or
closes in. It never throws a grenade that would catch its own side.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from farstar import space
from farstar.combat.fighter import Fighter
from farstar.combat.machines.vehicles import driving, pursuit
from farstar.combat.machines.vehicles.vehicle import Vehicle
from farstar.combat.model.fight import Fight
from farstar.combat.model.layout import Spot
from farstar.combat.movement import MOVE, STAY, Mover, Step
from farstar.combat.orders import Act
from farstar.combat.rules import CombatRules
from farstar.combat.tracker.manoeuvring import Preview, offers, seen_scene, tried
from farstar.combat.tracker.outlook import aims, enemies
from farstar.combat.tracker.scene import TrackerScene
from farstar.combat.ways import SLACK, clear_part
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.limits import Line
from farstar.rules.records import Model

# How many of the likeliest enemies it weighs up, and how many squares it looks at for cover.
TARGETS_WEIGHED = 3
SQUARES_WEIGHED = 40
# What it does when it cannot attack, by the start of a manoeuvre's id.
REMEDIES = ("escape", "reload:")
BARE_HANDS = "unarmed"


class PlannedTurn(Model):
    """A `move`, and then an `action`. In place of that, it `opens` the door on its way to a square, and goes on."""

    actor: Line
    move: Act | None = None
    action: Act | None = None
    opens: Spot | None = None


@dataclass(frozen=True)
class Proposal:
    """A turn, and what it comes to: in `words` that follow the foe's `name`, and as a `path` on the map."""

    turn: PlannedTurn
    name: str
    words: str
    chance: float | None = None
    path: tuple[space.Square, ...] = ()


@dataclass(frozen=True)
class _Action:
    order: Act
    words: str
    expected: Preview


def propose(
    rules: CombatRules, fight: Fight, characters: Mapping[str, Character], who: Iterable[str]
) -> list[Proposal]:
    """A turn for each of these, in order, so that no two end on one square. Nothing is rolled."""
    scene = seen_scene(rules, fight, characters, referee=True)
    if scene.phase != "fighting":
        raise RuleError("No round is under way.")
    return [_propose(scene, one) for one in scene.several(who) if scene.able(one) and not one.state.done]


def _propose(scene: TrackerScene, actor: Fighter) -> Proposal:
    if driven := _drive(scene, actor):
        turn = PlannedTurn(actor=actor.id, action=driven.order)
        return Proposal(turn, actor.name, driven.words, driven.expected.chance)
    mover = scene.rules.mover(scene, actor)
    free = any(one.manoeuvre.id == MOVE and not one.manoeuvre.barred for one in offers(scene, actor))
    step, opens, action = STAY, None, _attack(scene, actor)
    if action and free and action.expected.path:
        step, action = _shot_or_charge(scene, mover, action)
    elif action and free:
        step, action = _from_cover(scene, mover, action)
    elif not (action := action or _remedy(scene, actor)) and free and not mover.engaged:
        step, opens = _advance(mover)
        step, action = _on_the_way(scene, mover, step)
    path = step.path or (action.expected.path if action else ())
    if path:
        actor.stand(path[-1])
    opens = None if action else opens
    words = [f"moves {step.distance} {scene.rules.distance_unit}"] if step else []
    if action:
        words.append(action.words)
    elif opens:
        words.append("opens the door, and goes on until it could attack")
    turn = PlannedTurn(
        actor=actor.id, move=_order(scene, actor, step), action=action and action.order, opens=opens
    )
    return Proposal(
        turn, actor.name, ", then ".join(words) or "waits", action.expected.chance if action else None, path
    )


def _drive(scene: TrackerScene, actor: Fighter) -> _Action | None:
    aboard = offers(scene, actor) if actor.state.aboard else ()
    offered = {one.manoeuvre.id: one for one in aboard if not one.manoeuvre.barred}
    if driving.DRIVE not in offered:
        return None
    vehicle = Vehicle.of(scene.rules.machines, scene, actor.state.aboard)
    if pursuit.faces_the_wrong_way(vehicle) and driving.TURN_ABOUT in offered:
        return _Action(
            Act(actor=actor.id, manoeuvre=driving.TURN_ABOUT), f"turns {vehicle.name} about", Preview()
        )
    speed, climb = pursuit.course(vehicle)
    settings = {"speed": speed, **({"climb": climb} if vehicle.kind.flies else {})}
    order = Act(actor=actor.id, manoeuvre=driving.DRIVE, settings=dict(settings))
    expected = tried(scene, offered[driving.DRIVE], order, referee=True)
    return None if expected.refusal else _Action(order, f"drives {vehicle.name} at {speed}", expected)


def _order(scene: TrackerScene, actor: Fighter, step: Step) -> Act | None:
    if step.path:
        return Act(actor=actor.id, manoeuvre=MOVE, at=step.path[-1])
    if not step:
        return None
    move = next(one.manoeuvre for one in offers(scene, actor) if one.manoeuvre.id == MOVE)
    length = next(one.id for one in move.settings if one.kind == "number")
    return Act(actor=actor.id, manoeuvre=MOVE, settings={length: step.distance})


def _attack(scene: TrackerScene, actor: Fighter) -> _Action | None:
    """The best that it can make from where it is, which in melee may close the distance first."""
    best = max(_attacks(scene, actor), key=lambda one: one.expected.expected_damage, default=None)
    return best if best and best.expected.chance else None


def _attacks(scene: TrackerScene, actor: Fighter) -> Iterator[_Action]:
    friends = {one.id for one in scene.fighters if one.side == actor.side}
    offered = list(offers(scene, actor))
    for enemy in enemies(scene, actor)[:TARGETS_WEIGHED]:
        for aim in aims(scene, offered, enemy, referee=True):
            # Nobody charges with bare hands while there may be a gun to reload, or a shot from the next corner.
            if aim.manoeuvre == BARE_HANDS and aim.expected.path:
                continue
            # Smoke and holds do no harm, and are the referee's to choose.
            if aim.expected.damage not in ("", "no damage") and friends.isdisjoint(aim.expected.caught):
                order = Act(actor=actor.id, manoeuvre=aim.manoeuvre, targets=(enemy.id,))
                verb = "closes on" if aim.expected.path else "attacks"
                yield _Action(order, f"{verb} {enemy.name} ({aim.name.lower()})", aim.expected)


def _remedy(scene: TrackerScene, actor: Fighter) -> _Action | None:
    offered = list(offers(scene, actor))
    stuck = any(one.manoeuvre.group == "attack" and one.manoeuvre.barred for one in offered)
    for offer in offered:
        manoeuvre = offer.manoeuvre
        # A reload's note says what it would throw away.
        if manoeuvre.id.startswith(REMEDIES) and (stuck or manoeuvre.id == "escape") and not manoeuvre.note:
            order = Act(actor=actor.id, manoeuvre=manoeuvre.id)
            if not (expected := tried(scene, offer, order, referee=True)).refusal:
                return _Action(order, f"takes the action “{manoeuvre.name}”", expected)
    return None


def _attack_after(scene: TrackerScene, mover: Mover, step: Step) -> _Action | None:
    """The attack that it could make after this step, which is then taken back."""
    actor = mover.actor
    states, at = [(one, one.state) for one in scene.fighters], actor.at
    mover.step(step)
    action = _attack(scene, actor)
    for one, state in states:
        one.state = state
    if at:
        actor.stand(at)
    return action


def _shot_or_charge(scene: TrackerScene, mover: Mover, charge: _Action) -> tuple[Step, _Action]:
    """A shot from the first square that offers one, if that does more harm than the charge."""
    step, shot = _on_the_way(scene, mover, mover.along(charge.expected.path))
    if shot and not shot.expected.path and shot.expected.expected_damage > charge.expected.expected_damage:
        return step, shot
    return STAY, charge


def _from_cover(scene: TrackerScene, mover: Mover, action: _Action) -> tuple[Step, _Action]:
    """A walk to cover from the target, if the attack from there is no worse."""
    actor, target, field = mover.actor, scene.get(action.order.targets[0]), scene.field
    if not (field and actor.at and target.at) or mover.engaged:
        return STAY, action
    if field.shelter(target.at, actor.at).cover:
        return STAY, action
    enemy, walk = target.at, field.metres(mover.stroll) - actor.turn.covered + SLACK
    near = set(islice((at for at, far in mover.ways.ends.items() if far <= walk), SQUARES_WEIGHED))

    def sheltered(at: space.Square) -> bool:
        # Only walls and furniture will do: nobody hides behind a friend.
        return (
            at in near
            and bool(space.cover(field.ground, enemy, at).cover)
            and space.sees(field.ground, at, enemy)
        )

    step = mover.along(mover.ways.nearest(sheltered))
    there = _attack_after(scene, mover, step) if step else None
    if (
        there
        and not there.expected.path
        and there.expected.expected_damage >= action.expected.expected_damage
    ):
        return step, there
    return STAY, action


def _advance(mover: Mover) -> tuple[Step, Spot | None]:
    """As far toward the enemy as it can go, and the square beyond the door that stops it, if one does."""
    standing = [one for one in mover.enemies if not mover.scene.out(one)]
    if not (standing and mover.actor.at):
        return (mover.closer(mover.stride) if standing and mover.stride else STAY), None
    ways, doors_open = mover.ways, mover.scene.map.layout.doors_open
    enemies = [one.at for one in standing if one.at]
    if (path := ways.toward(enemies)) or not doors_open:
        return mover.along(ways.cut(path, ways.metres)), None
    through = replace(ways, as_if=doors_open()).toward(enemies)
    to_door = clear_part(mover.scene.map.ground, through)
    path = ways.cut(to_door, ways.metres)
    arrives = len(through) > len(to_door) == max(len(path), 1)
    return mover.along(path), through[len(to_door)] if arrives else None


def _on_the_way(scene: TrackerScene, mover: Mover, step: Step) -> tuple[Step, _Action | None]:
    """It stops for a shot at the first square that shows it an enemy, or else goes the whole way."""
    if not step:
        return step, None
    enemies = [one.at for one in mover.enemies if one.at and not scene.out(one)]
    for count, at in enumerate(step.path[1:-1], 2):
        if at not in mover.ways.taken and any(space.sees(scene.map.ground, at, enemy) for enemy in enemies):
            shorter = mover.along(step.path[:count])
            if action := _attack_after(scene, mover, shorter):
                return shorter, action
            break
    return step, _attack_after(scene, mover, step)
