"""Initiative, turns and rounds. Whose turn it is follows from the order and who is done; it is not stored."""

from collections.abc import Iterable

from farstar.combat.fighter import Fighter
from farstar.combat.machines.vehicles import moving
from farstar.combat.machines.vehicles.vehicle import Vehicle
from farstar.combat.model.fight import SURPRISED, Turn
from farstar.combat.tracker.scene import TrackerScene
from farstar.dice import Roller, roll
from farstar.rules.values import Term, added


def waiting(scene: TrackerScene, fighter: Fighter) -> bool:
    """Whether it is still owed a turn. Unknown foes are passed over, since a pause would betray them."""
    if fighter.state.done or fighter.state.unknown:
        return False
    if (machine := fighter.state.machine) and machine.malfunction == "short circuit" and scene.round % 2:
        return False
    return scene.able(fighter) and (scene.rules.surprised_move or not fighter.effect(SURPRISED))


def current(scene: TrackerScene) -> Fighter | None:
    if scene.phase != "fighting":
        return None
    return next((one for one in scene.fighters if waiting(scene, one)), None)


def may_act(scene: TrackerScene) -> list[Fighter]:
    """Whoever's turn it is and, where sides act as one, the rest of that side."""
    if not (first := current(scene)):
        return []
    if not scene.rules.by_side:
        return [first]
    return [o for o in scene.fighters if (o.side, rank(o)) == (first.side, rank(first)) and waiting(scene, o)]


def winner(scene: TrackerScene, fighters: Iterable[Fighter]) -> str | None:
    """The last side standing, an empty text if none is, or None while that is open."""
    fighters = list(fighters)
    standing = {one.side for one in fighters if scene.able(one)}
    if not scene.round or len(standing) > 1 or len({one.side for one in fighters}) < 2:
        return None
    return next(iter(standing), "")


def rank(fighter: Fighter) -> tuple[bool, int, int]:
    """Lower goes first."""
    return bool(fighter.effect(SURPRISED)), -(fighter.state.initiative or 0), -fighter.state.tiebreak


def sharing(scene: TrackerScene, fighter: Fighter) -> list[Fighter]:
    """Those who go on the same initiative roll, itself included."""
    if scene.rules.by_side:
        return [one for one in scene.fighters if one.side == fighter.side]
    group = fighter.state.group
    return [one for one in scene.fighters if one.state.group == group] if group else [fighter]


def roll_initiative(scene: TrackerScene, fighter: Fighter, roller: Roller) -> None:
    members = sharing(scene, fighter)
    if rolled := next((one.state for one in members if one.state.initiative is not None), None):
        fighter.set(initiative=rolled.initiative, tiebreak=rolled.tiebreak)
        return
    seen = [one for one in members if not one.state.unknown] or members
    speed = scene.rules.speed([one for one in seen if not scene.out(one)] or seen)
    thrown = roll(speed.dice, roller)
    result = thrown.total + speed.modifier.number
    for one in members:
        one.set(initiative=result, tiebreak=speed.tiebreak)
    group = fighter.foe.name if fighter.foe and fighter.stranger else fighter.name
    name = fighter.side if scene.rules.by_side else group
    terms = (Term(t.amount, f"for {t.label.removeprefix('for ')}") for t in speed.modifier.terms if t.amount)
    working = [thrown.working + added(terms)]
    scene.say(
        f"Initiative for {name}: {result}.", *seen, working=working, private=any(o.stranger for o in seen)
    )


def begin_round(scene: TrackerScene, roller: Roller) -> None:
    fresh = scene.phase != "fighting" or scene.rules.initiative_each_round
    scene.phase = "fighting"
    scene.say(f"Round {scene.round}.")
    for one in scene.fighters:
        if one.state.initiative is None:
            roll_initiative(scene, one, roller)
    if fresh:
        # Stable, so that ties keep one order however the rolls arrived.
        scene.fighters.sort(key=lambda one: (rank(one), one.side if scene.rules.by_side else ""))


def advance(scene: TrackerScene, pass_round: bool = False) -> None:
    """Moves on to the next who can act, by at most one round. Only `pass_round` leaves a round nobody had."""
    if scene.phase != "fighting" or _reach_turn(scene):
        return
    if pass_round or any(scene.able(one) and not one.state.unknown for one in scene.fighters):
        _end_round(scene)
        if scene.phase == "fighting":
            begin_round(scene, scene.upkeep)
            _reach_turn(scene)


def _reach_turn(scene: TrackerScene) -> bool:
    for one in scene.fighters:
        if not one.state.started:
            _start_turn(scene, one)
        if waiting(scene, one):
            return True
        if not one.state.unknown and not one.state.done:
            one.set(done=True)
    return False


def _start_turn(scene: TrackerScene, fighter: Fighter) -> None:
    fighter.set(started=True)
    _tick(scene, fighter.id)
    scene.rules.start_turn(scene, fighter)
    if scene.rules.dead_heats:
        tied = [one for one in scene.fighters if rank(one) == rank(fighter) and not one.state.unknown]
        tied = [one for one in tied if not scene.out(one)]
        if len({one.side for one in tied}) > 1 and all(one.state.together is None for one in tied):
            scene.say("A dead heat: damage lands together.")
            for one in tied:
                one.set(together=one.health.lost)


def _end_round(scene: TrackerScene) -> None:
    rules, surprise = scene.rules, any(one.effect(SURPRISED) for one in scene.fighters)
    with scene.as_upkeep():
        for vehicle in Vehicle.all_in(rules.machines, scene):
            moving.end_round(vehicle)
    for one in scene.fighters:
        rules.end_round(scene, one)
    _tick(scene, "")
    _age_areas(scene)
    for one in scene.fighters:
        one.set(started=False, acted=False, done=False, turn=Turn(), together=None)
        if rules.initiative_each_round:
            one.set(initiative=None)
    rules.settle(scene)
    scene.round += 1
    if surprise and not rules.initiative_each_round:
        scene.fighters.sort(key=rank)
    if scene.by_hand and rules.initiative_each_round:
        scene.phase = "initiative"
        scene.say("Roll initiative.")


def _age_areas(scene: TrackerScene) -> None:
    if not (field := scene.field):
        return
    aged = [area.later() for area in field.areas]
    field.areas = tuple(area for area in aged if area.rounds)
    with scene.as_upkeep():
        for area in aged:
            if not area.rounds:
                scene.rules.expire(scene, area)


def _tick(scene: TrackerScene, until: str) -> None:
    """Counts down the effects that wait for this combatant's turn or, given none, for the round's end."""
    for one in scene.fighters:
        for effect in one.state.effects:
            # One whose combatant has left counts by rounds instead.
            anchor = effect.until if effect.until and scene.find(effect.until) else ""
            if effect.rounds is None or anchor != until or effect not in one.state.effects:
                continue
            less = effect.model_copy(update={"rounds": max(effect.rounds - 1, 0)})
            kept = (less if other == effect else other for other in one.state.effects)
            one.set(effects=tuple(other for other in kept if other.rounds != 0))
            with scene.as_upkeep():
                scene.rules.tick(scene, one, less)
            if not less.rounds:
                scene.say(f"{one.name}: {effect.name} ends.", one, private=effect.secret)
