"""A turn's prospects on a map: where one can go, and the chance on each enemy from here or from there."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from farstar.combat.fighter import Fighter
from farstar.combat.model.fight import Fight
from farstar.combat.movement import MOVE
from farstar.combat.offers import Manoeuvre, Offer
from farstar.combat.orders import Act
from farstar.combat.rules import CombatRules
from farstar.combat.tracker.manoeuvring import Preview, actor_in, offers, still_scene, tried
from farstar.combat.tracker.scene import TrackerScene
from farstar.combat.ways import SLACK
from farstar.rules.character.model import Character
from farstar.space import Square


@dataclass(frozen=True)
class Aim:
    """One attack on one target, with its usual settings. A blast takes a `square`, and is aimed at the target's."""

    manoeuvre: str
    name: str
    note: str
    square: bool
    expected: Preview

    @property
    def drawbacks(self) -> tuple[bool, bool, bool]:
        """Worst first: it is refused; it spends a grenade for good; it means leaving one's square."""
        return bool(self.expected.refusal), self.square, bool(self.expected.path)


@dataclass(frozen=True)
class Outlook:
    """`walk` and `run` are the squares where the actor can stop. `best` is its best attack on each standing enemy.

    Where a square was asked about, `move` is the move there and `distance` its length. The attacks are then from
    that square, unless the move is refused.
    """

    walk: tuple[Square, ...]
    run: tuple[Square, ...]
    best: Mapping[str, Aim]
    move: Preview | None = None
    distance: int = 0
    offered: tuple[Manoeuvre, ...] = ()


def outlook(
    rules: CombatRules,
    fight: Fight,
    characters: Mapping[str, Character],
    actor: str,
    at: Square | None = None,
    referee: bool = False,
) -> Outlook:
    """What `actor` can do now, or could do after moving to the square `at`. Nothing is rolled."""
    scene = still_scene(rules, fight, characters, referee)
    actor_in(scene, actor, referee)
    fighter = scene.get(actor)
    offered = list(offers(scene, fighter))
    move = next((one for one in offered if one.manoeuvre.id == MOVE), None)
    walk, run = _reach(scene, fighter) if move and fighter.at and not move.manoeuvre.barred else ((), ())
    going, distance = tried(scene, move, Act(manoeuvre=MOVE, at=at), referee) if at and move else None, 0
    if going and not going.refusal:
        mover = rules.mover(scene, fighter)
        step = mover.along(going.path)
        # The scene is only for asking, so that it may as well have the doors that the asker remembers.
        scene.map.ground = scene.map.layout.remembered or scene.map.ground
        scene.stir()
        mover.step(step)
        scene.stir()
        offered, distance = list(offers(scene, fighter)), step.distance
    best = _best_aims(scene, fighter, offered, referee)
    return Outlook(walk, run, best, going, distance, tuple(one.manoeuvre for one in offered))


def attacks_on(
    rules: CombatRules,
    fight: Fight,
    characters: Mapping[str, Character],
    actor: str,
    enemy: str,
    referee: bool = False,
) -> list[Aim]:
    """Each attack that `actor` has on `enemy`, best first."""
    scene = still_scene(rules, fight, characters, referee)
    return aims(scene, list(offers(scene, actor_in(scene, actor, referee))), scene.get(enemy), referee)


def _reach(scene: TrackerScene, fighter: Fighter) -> tuple[tuple[Square, ...], tuple[Square, ...]]:
    mover = scene.rules.mover(scene, fighter)
    ends = mover.ways.ends
    if mover.stroll >= mover.pace:
        return tuple(ends), ()
    walking = scene.map.metres(mover.stroll) - fighter.turn.covered + SLACK
    return tuple(at for at in ends if ends[at] <= walking), tuple(at for at in ends if ends[at] > walking)


def enemies(scene: TrackerScene, fighter: Fighter) -> list[Fighter]:
    """Those who are standing, and of whom it knows, likeliest first."""
    standing = [one for one in scene.targets(fighter) if one.side != fighter.side and not scene.out(one)]
    return [one for one in standing if not (fighter.foe and one.state.hidden)]


def aims(scene: TrackerScene, offered: list[Offer], enemy: Fighter, referee: bool) -> list[Aim]:
    """Each of the attacks among these offers, on one enemy, best first."""
    found = []
    for offer in offered:
        one = offer.manoeuvre
        if one.group == "attack" and one.most and not one.barred:
            expected = tried(scene, offer, Act(manoeuvre=one.id, targets=(enemy.id,)), referee)
            found.append(Aim(one.id, one.name, one.note, one.square, replace(expected, area=())))
    return sorted(found, key=lambda aim: (*aim.drawbacks, -aim.expected.expected_damage))


def _best_aims(scene: TrackerScene, fighter: Fighter, offered: list[Offer], referee: bool) -> dict[str, Aim]:
    """Grenades and charges are weighed only where nothing else will do, since there may be dozens of enemies."""
    best = {}
    for enemy in enemies(scene, fighter):
        in_reach = (one for one in offered if one.reach is None or fighter.reaches(enemy, one.reach))
        found = aims(scene, [one for one in in_reach if not one.manoeuvre.square], enemy, referee)
        if not found or any(found[0].drawbacks):
            found = aims(scene, offered, enemy, referee)
        if found:
            best[enemy.id] = found[0]
    return best
