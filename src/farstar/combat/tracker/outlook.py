"""A turn's prospects on a map: where one can go, and the chance on each enemy from here or from there."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from farstar.combat.fighter import Fighter
from farstar.combat.model.fight import Fight
from farstar.combat.movement import MOVE
from farstar.combat.offers import Offer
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


@dataclass(frozen=True)
class Outlook:
    """`walk` and `run` are the squares where the actor can stop. `aims` has each standing enemy's, best first.

    Where a square was asked about, `move` is the move there and `distance` its length. The aims are then from
    that square, unless the move is refused.
    """

    walk: tuple[Square, ...]
    run: tuple[Square, ...]
    aims: Mapping[str, tuple[Aim, ...]]
    move: Preview | None = None
    distance: int = 0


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
    if not (at and move):
        return Outlook(walk, run, aims(scene, fighter, offered, referee))
    going, distance = tried(scene, move, Act(manoeuvre=MOVE, at=at), referee), 0
    if not going.refusal:
        mover = rules.mover(scene, fighter)
        step = mover.along(going.path)
        # The scene is only for asking, so that it may as well have the doors that the asker remembers.
        scene.map.ground = scene.map.layout.remembered or scene.map.ground
        scene.stir()
        mover.step(step)
        scene.stir()
        offered, distance = list(offers(scene, fighter)), step.distance
    return Outlook(walk, run, aims(scene, fighter, offered, referee), going, distance)


def _reach(scene: TrackerScene, fighter: Fighter) -> tuple[tuple[Square, ...], tuple[Square, ...]]:
    mover = scene.rules.mover(scene, fighter)
    ends = mover.ways.ends
    if mover.stroll >= mover.pace:
        return tuple(ends), ()
    walking = scene.map.metres(mover.stroll) - fighter.turn.covered + SLACK
    return tuple(at for at in ends if ends[at] <= walking), tuple(at for at in ends if ends[at] > walking)


def aims(
    scene: TrackerScene, fighter: Fighter, offered: list[Offer], referee: bool, most: int | None = None
) -> dict[str, tuple[Aim, ...]]:
    """Each attack on each standing enemy, or on the `most` likeliest of them."""
    attacks = [one for one in offered if one.manoeuvre.group == "attack" and one.manoeuvre.most]
    attacks = [one for one in attacks if not one.manoeuvre.barred]
    enemies = [one for one in scene.targets(fighter) if one.side != fighter.side and not scene.out(one)]

    def aim(offer: Offer, enemy: Fighter) -> Aim:
        manoeuvre = offer.manoeuvre
        expected = tried(scene, offer, Act(manoeuvre=manoeuvre.id, targets=(enemy.id,)), referee)
        return Aim(manoeuvre.id, manoeuvre.name, manoeuvre.note, manoeuvre.square, replace(expected, area=()))

    def rank(one: Aim) -> tuple[bool, bool, float]:
        # A grenade is spent for good, so it is never the first thing offered.
        return bool(one.expected.refusal), one.square, -one.expected.expected_damage

    known = [one for one in enemies if not one.state.hidden or not fighter.foe]
    return {one.id: tuple(sorted((aim(offer, one) for offer in attacks), key=rank)) for one in known[:most]}
