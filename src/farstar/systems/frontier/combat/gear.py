"""Manoeuvres with gear: reloading, a screen's switch, and solvaway."""

from collections.abc import Iterator

from farstar import plugin as fs
from farstar.systems.frontier.combat import stances
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.combat import reloading
from farstar.systems.frontier_shared.combat.weapons import WeaponAttacks


def offers(attacks: WeaponAttacks, mover: fs.Mover) -> Iterator[fs.Offer]:
    scene, actor, body, stance = mover.scene, mover.actor, mover.actor.body, mover.actor.state.stance
    hurrying = scene.running and stance in ("running", "dodging")
    too_busy = f"{actor.name} cannot reload while {stance}." if hurrying else ""
    yield from reloading.reloads(attacks, mover, too_busy)
    if screen := supplies.worn(attacks.gear, body, "screen"):
        way, name = "on" if body.count(supplies.SCREEN_OFF) else "off", screen.name.lower()

        def flip() -> None:
            body.put(supplies.SCREEN_OFF, 1 if way == "off" else 0)
            scene.say(f"{actor.name} turns the {name} {way}.", actor)

        switch = fs.Manoeuvre("screen", f"Turn {name} {way}", "gear", when="always", free=True)
        yield fs.Offer.simple(switch, flip)
    yield from reloading.recharge(attacks.gear, scene, actor)

    def dissolve(picked: fs.Picked) -> fs.Plan:
        step = mover.approach(picked.target)

        def run() -> None:
            mover.close(step)
            supplies.use_up(body, "solvaway")
            picked.target.relieve(stances.TANGLED)
            scene.say(f"{actor.name} frees {picked.target.name}.", actor, picked.target)

        return fs.Plan(run)

    if "solvaway" in body.carried:
        tangled = fs.Option.of(one for one in scene.fighters if one.effect(stances.TANGLED))
        manoeuvre = fs.Manoeuvre(
            "solvaway", "Solvaway", "gear", tangled, 1, barred=mover.hindered, when="always"
        )
        yield fs.Offer(manoeuvre, dissolve)
