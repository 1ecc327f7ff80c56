"""What befalls combatants between orders, such as time passing."""

from collections.abc import Callable, Collection, Mapping

from farstar.combat.fighter import Fighter
from farstar.combat.model.fight import Fight
from farstar.combat.rules import CombatRules
from farstar.combat.scene import Scene
from farstar.combat.tracker.playing import Outcome, recorded, worked_on
from farstar.combat.tracker.scene import TrackerScene
from farstar.dice import Roller
from farstar.rules.character.model import Character
from farstar.rules.timers import Span


def befall(
    rules: CombatRules,
    fight: Fight,
    characters: Mapping[str, Character],
    roller: Roller,
    work: Callable[[Scene], None],
    upkeep: Roller | None = None,
) -> Outcome:
    """The fight once `work` has changed its scene. No turn is taken."""
    scene = TrackerScene(rules, fight, characters, roller, upkeep)
    work(scene)
    rules.settle(scene)
    changed = recorded(scene, fighting=False)
    return Outcome(scene.fight(), changed, tuple(scene.reports), things=worked_on(scene))


def wait(rules: CombatRules, span: Span, patients: Collection[str], scene: Scene) -> None:
    """Work for `befall`: lets the span pass for all but the `patients`. Nothing is said of the party's foes."""
    for one in scene.fighters:
        told = len(scene.reports)
        if one.stranger:
            with scene.as_upkeep():
                rules.pass_time(scene, one, span)
        elif one.id not in patients:
            rules.pass_time(scene, one, span)
        _wear_off(scene, one, span.rounds(rules.system.round_seconds))
        if one.stranger:
            del scene.reports[told:]


def _wear_off(scene: Scene, fighter: Fighter, rounds: int) -> None:
    """Runs down the effects left over from a fight, without the harm that their counts would do."""
    for effect in fighter.state.effects:
        if effect.rounds is None:
            continue
        left = effect.model_copy(update={"rounds": max(effect.rounds - rounds, 0)})
        effects = (left if other is effect else other for other in fighter.state.effects)
        fighter.set(effects=tuple(other for other in effects if other.rounds != 0))
        if not left.rounds and not fighter.health.beyond_help:
            scene.say(f"{fighter.name}: {effect.name} ends.", fighter, private=effect.secret)
