"""Shooting and blasting doors, walls and machines."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from farstar.combat.attacks import pipeline
from farstar.combat.attacks.strike import Attack, Strike
from farstar.combat.fighter import REACH
from farstar.combat.machines.jobs import Bench
from farstar.combat.machines.rules import MachineRules
from farstar.combat.offers import Offer, Picked, Plan
from farstar.combat.scene import Scene
from farstar.combat.workpiece import Workpiece
from farstar.dice import roll
from farstar.rules.names import quantity

KINDS = ("lock", "wall", "alarm", "computer", "machinery", "container")


def shots(bench: Bench) -> Iterator[Offer]:
    machines, piece, distance = bench.machines, bench.piece, bench.distance
    if piece.dead == "wrecked" or not machines.structure_points(piece.thing):
        return

    def points(strike: Strike) -> int:
        return machines.structure_damage(strike, placed=distance <= REACH)

    def land(attack: Attack[Any]) -> None:
        batter(machines, bench.scene, piece, points(attack.strike))

    def plan(offer: Offer, picked: Picked) -> Plan:
        bench.must_see()
        strike = next(one for one in machines.attacks.strikes(bench.actor) if one.id == offer.manoeuvre.id)
        each = points(machines.attacks.adjusted(bench.actor, strike, picked))
        return replace(offer.plan(picked), damage=quantity(each, "structure points"), dice=str(each))

    target = machines.stand_in(piece, bench.actor, distance)
    for offer in pipeline.offers_on_thing(
        machines.attacks, bench.mover, target, lambda one: points(one) > 0, land
    ):
        yield Offer(offer.manoeuvre, partial(plan, offer))


def batter(machines: MachineRules, scene: Scene, piece: Workpiece, points: int) -> None:
    """Takes structure points, which are rolled when they are first needed. A wrecked lock no longer holds."""
    dice = machines.structure_points(piece.thing)
    full = piece.state.points or max(roll(dice or "1", scene.upkeep).total, 1)
    lost = min(piece.damage.points + points, full)
    piece.set(points=full)
    piece.set_damage(points=lost)
    if lost < full:
        text = f"{piece.name} takes {quantity(points, 'structure points')}, and holds."
        scene.say(text, secret=f"{full - lost} of {full} are left.", private=not piece.known)
        return
    kind = piece.thing.kind
    piece.set_damage(broken="total")
    piece.set(ringing=False, watched=False, overcome=piece.state.overcome or kind in ("lock", "container"))
    how = "is breached" if kind in ("lock", "wall", "container") else "is wrecked"
    scene.say(f"{piece.name} {how}.", private=not piece.known)
