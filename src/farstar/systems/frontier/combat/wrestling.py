"""Getting a hold, tightening it, and breaking free."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from farstar import plugin as fs
from farstar.combat.movement import STAY
from farstar.combat.scene import rolled
from farstar.errors import RuleError
from farstar.systems.frontier.characters import derived
from farstar.systems.frontier.combat import chances, hits, stances
from farstar.systems.frontier.combat.attacks import MODIFIER, FrontierAttacks


def offers(attacks: FrontierAttacks, mover: fs.Mover) -> Iterator[fs.Offer]:
    book, scene, actor, strikes = attacks.gear, mover.scene, mover.actor, attacks.strikes(mover.actor)
    hands = next((strike for strike in strikes if strike.id == "unarmed"), None)
    grip = replace(hands or strikes[0], melee=True, blunt=False) if strikes else None
    punch, hold = derived.punching_score(actor.body).number, actor.effect(stances.HELD)

    def contest(
        target: fs.Fighter,
        picked: fs.Picked,
        win: Callable[[], None],
        won: str,
        lost: str,
        step: fs.Movement = STAY,
    ) -> fs.Plan:
        if not grip:
            raise RuleError(f"{actor.name} has no limbs to wrestle with.")
        check, shown = chances.to_hit(book, actor, grip, [target], picked)

        def run() -> None:
            mover.close(step)
            stances.let_go(scene, actor)
            result = check.roll(scene.roller)
            public = [] if actor.stranger else [f"Rolled {result.roll} against {shown.working}"]
            text = f"{actor.name} {won if result.success else lost}."
            scene.say(
                text,
                actor,
                working=[rolled(result)],
                shown=public,
                private=target.unseen,
                roll=result.roll,
                success=result.success,
            )
            if result.success:
                win()

        return fs.Plan(run, check, shown, notes=mover.closing(step), path=step.path)

    def wrestle(picked: fs.Picked) -> fs.Plan:
        target, name = picked.target, picked.target.name
        seize = partial(target.affect, fs.Effect(name="Held", kind=stances.HELD, source=actor.id))
        step = mover.approach(target)
        return contest(target, picked, seize, f"gets a hold on {name}", f"fails to hold {name}", step)

    def escape(picked: fs.Picked) -> fs.Plan:
        holder = scene.find(hold.source if hold else "") or actor

        def free() -> None:
            actor.relieve(stances.HELD)
            if actor.body.skills.get("martial-arts") and grip:
                holder.set(stance="prone")
                scene.say(f"{holder.name} is thrown to the ground.", holder)
                hits.land(book, scene, actor, grip, holder, punch)

        return contest(holder, picked, free, "breaks free", "fails to break free")

    def squeeze() -> None:
        for one in stances.held_by(scene, actor):
            scene.say(f"{actor.name} tightens the hold on {one.name}.", actor, one)
            scene.hurt(one, punch)

    if hold:
        yield fs.Offer(fs.Manoeuvre("escape", "Break free", "attack", settings=(MODIFIER,)), escape)
    if stances.held_by(scene, actor):
        tighten = fs.Manoeuvre("squeeze", "Tighten the hold", "attack", note=f"{punch} damage")
        yield fs.Offer.simple(tighten, squeeze)
        release = partial(stances.let_go, scene, actor)
        yield fs.Offer.simple(fs.Manoeuvre("release", "Let go", "move", free=True), release)
    if hands:
        targets = fs.Option.of(scene.targets(actor))
        settings = fs.Setting.switch("behind", "From behind"), MODIFIER
        grab = fs.Manoeuvre("wrestle", "Wrestle", "attack", targets, 1, settings, barred=mover.hindered)
        yield fs.Offer(grab, wrestle)
