"""Listing manoeuvres, previewing one, and carrying it out."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from farstar.combat.fighter import NO_RULING, Fighter
from farstar.combat.machines import offering, workpieces
from farstar.combat.machines.jobs import Bench
from farstar.combat.model.fight import SURPRISED, WORKING, Fight, Turn
from farstar.combat.model.layout import Ruling
from farstar.combat.offers import Manoeuvre, Offer, Picked, Plan, Takes
from farstar.combat.orders import Act
from farstar.combat.rules import CombatRules
from farstar.combat.scene import NOBODY
from farstar.combat.tracker.scene import TrackerScene
from farstar.combat.tracker.still_scene import StillScene
from farstar.dice import TypedRoller, odds
from farstar.errors import DiceError, RuleError
from farstar.rules.character.model import Character
from farstar.rules.names import find
from farstar.rules.values import Value
from farstar.space import Square


@dataclass(frozen=True)
class Preview:
    """Either a `refusal`, or what to expect. `chance` runs from 0 to 1, and is None if nothing is rolled.

    `target` is the number to roll against, with its terms, if this viewer may see them. `damage` is for reading,
    as in `2d10 and stun`, and `dice` is its notation alone. `path`, `area` and `caught` are as a `Plan` has them.
    `seconds` is the time that it takes outside a fight, if nothing can cut that short.
    """

    refusal: str = ""
    chance: float | None = None
    target: Value | None = None
    damage: str = ""
    notes: tuple[str, ...] = ()
    dice: str = ""
    path: tuple[Square, ...] = ()
    area: tuple[Square, ...] = ()
    caught: tuple[str, ...] = ()
    seconds: int = 0

    @property
    def expected_damage(self) -> float:
        """The chance times the dice's mean, before defences. A hit with no dice, such as a stun, counts as 1."""
        return (self.chance or 0) * _mean(self.dice)


@lru_cache(maxsize=256)
def _mean(dice: str) -> float:
    try:
        return odds(dice or "1").mean
    except DiceError:
        # A referee's own opponent may throw more dice than odds can be worked out for.
        return 1


def manoeuvres(
    rules: CombatRules,
    fight: Fight,
    characters: Mapping[str, Character],
    actor: str,
    referee: bool = False,
    thing: str = "",
) -> list[Manoeuvre]:
    """What `actor` can do now, or do to a `thing`, barred ones included. No `actor` gives the referee's hazards.

    Unless `referee` is set, unseen foes do not exist, and only a character's manoeuvres can be listed.
    """
    scene = still_scene(rules, fight, characters, referee)
    return [offer.manoeuvre for offer in offers(scene, actor_in(scene, actor, referee), thing)]


def preview(
    rules: CombatRules, fight: Fight, characters: Mapping[str, Character], order: Act, referee: bool = False
) -> Preview:
    """What `order` would come to. Nothing is rolled."""
    scene = seen_scene(rules, fight, characters, referee)
    try:
        if order.ruling and not referee:
            raise RuleError(f"That is for the {rules.system.referee} to do.")
        _, plan = _plan(scene, actor_in(scene, order.actor, referee), order)
    except RuleError as error:
        return Preview(refusal=str(error))
    return _expected(scene, plan, referee)


def tried(scene: TrackerScene, offer: Offer, order: Act, referee: bool) -> Preview:
    """As `preview`, for trying many orders on one of the `offers`."""
    try:
        return _expected(scene, _planned(scene, offer, order), referee)
    except RuleError as error:
        return Preview(refusal=str(error))


def rehearse(
    rules: CombatRules, fight: Fight, characters: Mapping[str, Character], who: Collection[str]
) -> None:
    """Plans the referee's hazards and every manoeuvre of these, so that a fault in stored data shows now."""
    scene = seen_scene(rules, fight, characters, referee=True)
    for actor in (None, *(one for one in scene.fighters if one.id in who)):
        for offer in list(offers(scene, actor)):
            targets = tuple(target.id for target in offer.manoeuvre.targets[:1])
            tried(scene, offer, Act(manoeuvre=offer.manoeuvre.id, targets=targets), referee=True)


def _expected(scene: TrackerScene, plan: Plan, referee: bool) -> Preview:
    explored = scene.field.layout.explored if scene.field else None
    area = tuple(sorted((x, y) for x, y in plan.area if explored is None or explored[y, x]))
    chance = plan.check.chance if plan.check and plan.chance is None else plan.chance
    target = plan.check.target if referee and plan.check else plan.shown
    seconds = plan.takes.seconds if plan.takes and not (plan.takes.idle or scene.running) else 0
    return Preview(
        "", chance, target, plan.damage, plan.notes, plan.dice, plan.path, area, plan.caught, seconds
    )


def perform(scene: TrackerScene, order: Act) -> Takes | None:
    actor = actor_in(scene, order.actor, True)
    before = actor.state if actor else None
    manoeuvre, plan = _plan(scene, actor, order)
    more = plan.run()
    if actor:
        actor.ruling = NO_RULING
    if actor and before and (order.extra or not scene.running):
        actor.set(turn=before.turn)
    elif actor and not manoeuvre.free:
        actor.set(acted=True, done=not more)
    if scene.running:
        return None
    return Takes(scene.seconds_taken) if scene.seconds_taken else plan.takes


def seen_scene(
    rules: CombatRules, fight: Fight, characters: Mapping[str, Character], referee: bool
) -> TrackerScene:
    """A scene to ask questions of and throw away. A player's holds nobody who is unseen."""
    scene = TrackerScene(rules, fight, characters, TypedRoller([]))
    _drop_unseen(scene, referee)
    return scene


def still_scene(
    rules: CombatRules, fight: Fight, characters: Mapping[str, Character], referee: bool
) -> StillScene:
    """As `seen_scene`, for many questions with no change between them."""
    scene = StillScene(rules, fight, characters, TypedRoller([]))
    _drop_unseen(scene, referee)
    scene.stir()
    return scene


def _drop_unseen(scene: TrackerScene, referee: bool) -> None:
    if not referee:
        scene.withheld = [one for one in scene.fighters if one.unseen]
        scene.fighters = [one for one in scene.fighters if one not in scene.withheld]


def actor_in(scene: TrackerScene, key: str, referee: bool) -> Fighter | None:
    actor = scene.get(key) if key else None
    if not referee and (not actor or actor.stranger):
        raise RuleError(f"That is for the {scene.rules.system.referee} to do.")
    return actor


def bench_of(scene: TrackerScene, actor: Fighter, thing: str) -> Bench:
    machines = scene.rules.machines
    return Bench(machines, scene.rules.mover(scene, actor), workpieces.get(machines, scene, thing))


def _all_offers(scene: TrackerScene, actor: Fighter | None, thing: str) -> Iterable[Offer]:
    if not actor:
        return () if thing else scene.rules.hazards(scene)
    if not thing:
        return scene.rules.offers(scene, actor)
    bench = bench_of(scene, actor, thing)
    return () if bench.piece.fighter is actor else offering.offers(bench)


def offers(scene: TrackerScene, actor: Fighter | None, thing: str = "") -> Iterator[Offer]:
    for offer in _all_offers(scene, actor, thing):
        manoeuvre = offer.manoeuvre
        if manoeuvre.when in ("always", "fight" if scene.running else "calm"):
            barred = (_unable(scene, actor, manoeuvre) if actor else "") or manoeuvre.barred
            if not barred and manoeuvre.most and not (manoeuvre.targets or manoeuvre.square):
                barred = "There is nobody to do that to."
            yield replace(offer, manoeuvre=replace(manoeuvre, barred=barred))


def _unable(scene: TrackerScene, actor: Fighter, manoeuvre: Manoeuvre) -> str:
    if not scene.able(actor):
        return f"{actor.name} is {scene.out(actor)}."
    if actor.state.machine and actor.state.machine.disarmed and manoeuvre.group == "attack":
        return f"{actor.name} has lost the program that it fought by."
    if not scene.running:
        return ""
    if actor.effect(WORKING):
        return f"{actor.name} is busy with a job."
    if scene.phase == "initiative":
        return "The round is waiting for initiative."
    if actor.effect(SURPRISED) and not (scene.rules.surprised_move and manoeuvre.group == "move"):
        return f"{actor.name} is surprised" + (", and can only move." if scene.rules.surprised_move else ".")
    spent = actor.state.done or (actor.state.acted and not manoeuvre.continues)
    return f"{actor.name} has already acted this round." if spent and not manoeuvre.free else ""


def _plan(scene: TrackerScene, actor: Fighter | None, order: Act) -> tuple[Manoeuvre, Plan]:
    if actor and order.extra:
        before = actor.state
        actor.set(acted=False, done=False, turn=Turn())
        manoeuvre, plan = _plan(scene, actor, order.model_copy(update={"extra": False}))
        actor.set(acted=before.acted, done=before.done)
        return manoeuvre, plan
    if actor and order.ruling:
        actor.ruling = _ruling(scene, order.ruling)
    offer = next(
        (one for one in offers(scene, actor, order.thing) if one.manoeuvre.id == order.manoeuvre), None
    )
    if not offer and order.thing:
        raise RuleError("That has been done already, or cannot be done to it now.")
    if not offer:
        who = actor.name if actor else f"The {scene.rules.system.referee}"
        moment = "now" if scene.running else "outside a fight"
        raise RuleError(f"{who} has no manoeuvre {order.manoeuvre!r} {moment}.")
    return offer.manoeuvre, _planned(scene, offer, order)


def _planned(scene: TrackerScene, offer: Offer, order: Act) -> Plan:
    if offer.manoeuvre.barred:
        raise RuleError(offer.manoeuvre.barred)
    return offer.plan(_picked(scene, offer.manoeuvre, order))


def _ruling(scene: TrackerScene, ruling: Ruling) -> Ruling:
    cover = ruling.cover and find(ruling.cover, scene.rules.covers, "cover").id
    return Ruling(**ruling.model_copy(update={"cover": cover}).model_dump(exclude_none=True))


def _picked(scene: TrackerScene, manoeuvre: Manoeuvre, order: Act) -> Picked:
    settings = {setting.id: setting for setting in manoeuvre.settings}
    if unknown := [key for key in order.settings if key not in settings]:
        raise RuleError(f"{manoeuvre.name} has no setting {unknown[0]!r}.")
    values = {key: one.read(order.settings.get(key, one.default)) for key, one in settings.items()}
    if not all(map(scene.find, order.targets)):
        raise RuleError(NOBODY)
    targets = scene.several(order.targets)
    if order.at and not manoeuvre.square:
        raise RuleError(
            f"{manoeuvre.name} takes no square{'' if scene.field else ', since there is no map'}."
        )
    if manoeuvre.most and not (targets or order.at):
        raise RuleError(f"{manoeuvre.name}: pick a target.")
    if len(targets) > manoeuvre.most:
        most = {0: "no target", 1: "one target"}.get(manoeuvre.most, f"at most {manoeuvre.most} targets")
        raise RuleError(f"{manoeuvre.name} takes {most}.")
    for target in targets:
        if not any(option.id == target.id for option in manoeuvre.targets):
            raise RuleError(f"{manoeuvre.name}: {target.name} cannot be its target now.")
    return Picked(targets, values, order.at)
