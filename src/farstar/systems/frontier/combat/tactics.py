"""Manoeuvres other than attacks and care: moving, wrestling, rage and gear."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from farstar.combat.model.fight import Effect
from farstar.combat.offers import Manoeuvre, Offer, Picked, Plan, choice, number, options, simple, switch
from farstar.combat.scene import Fighter, Scene, rolled
from farstar.errors import RuleError
from farstar.rules.values import Term
from farstar.systems.frontier.characters import derived
from farstar.systems.frontier.combat import chances, hits, moving
from farstar.systems.frontier.combat.attacking import MODIFIER
from farstar.systems.frontier.combat.strikes import REACH, strikes
from farstar.systems.frontier.combat.volleys import parting_blow
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import skills, supplies
from farstar.systems.frontier_shared.characters.item_kinds import with_own
from farstar.systems.frontier_shared.combat import rage, reloading
from farstar.systems.frontier_shared.gear_records import Weapon


def offers(book: Book, scene: Scene, actor: Fighter) -> Iterator[Offer]:
    yield from _holds(book, scene, actor)
    yield from _moves(book, scene, actor)
    if stats.gifted(book, actor, "battle-rage"):
        yield rage.offer(
            scene, actor, skills.percentile_check(actor.body, rage.chance(actor)), 20, chances.RAGING
        )
    weapons = with_own(book, actor.body).weapons
    for key in actor.body.carried:
        if (weapon := weapons.get(key)) and weapon.capacity:
            yield _reload(book, scene, actor, weapon)
    yield from _gear(book, scene, actor)


def _moves(book: Book, scene: Scene, actor: Fighter) -> Iterator[Offer]:
    walk, run = stats.paces(book, actor)
    enemies = [one for one in scene.targets(actor) if one.side != actor.side and not one.state.hidden]

    def plan(picked: Picked) -> Plan:
        ahead = enemies[0].state.position - actor.state.position if enemies else 0
        forward = (1 if ahead > 0 else -1) if ahead else -1 if actor.foe else 1
        metres = picked.number("metres")
        if picked.text("way") == "closer" and enemies:
            metres = min(metres, abs(ahead) - REACH)
            if metres <= 0:
                raise RuleError(f"{actor.name} is already within reach of {enemies[0].name}.")
        near = [one for one in enemies if actor.distance(one) <= REACH and not scene.out(one)]
        leaving = [one for one in near if not moving.hindered(one) and not one.effect("surprised")][:1]

        def go() -> None:
            for enemy in leaving:
                parting_blow(book, scene, enemy, actor)
            if scene.able(actor):
                moving.step(
                    book, scene, actor, metres * forward * (1 if picked.text("way") == "closer" else -1)
                )

        notes = ["Running"] * (metres > walk) + [f"{one.name} gets a free attack" for one in leaving]
        return Plan(go, notes=tuple(notes))

    settings = (
        choice("way", "Direction", {"closer": "Toward the enemy", "away": "Away"}, common=True),
        number("metres", f"Metres (over {walk} is running)", max(walk, 1), 1, max(run, 1), common=True),
    )
    yield Offer(
        Manoeuvre("move", "Move", "move", settings=settings, barred=moving.rooted(book, actor), free=True),
        plan,
    )

    def dodge() -> None:
        moving.take_pace(scene, actor, "dodging")
        scene.say(f"{actor.name} dodges.", actor)

    def defend() -> None:
        actor.affect(Effect(name="Defending", kind=chances.DEFENDING, rounds=1, until=actor.id))
        scene.say(f"{actor.name} defends.", actor)

    stuck = moving.hindered(actor)
    late = f"{actor.name} has already acted this round." * actor.state.acted
    yield simple(
        Manoeuvre("dodge", "Dodge", "move", note="-20 to shoot and be shot", barred=stuck or late, free=True),
        dodge,
    )
    yield simple(Manoeuvre("defend", "Defend", "attack", note="-15 to be hit in melee", barred=stuck), defend)


def _holds(book: Book, scene: Scene, actor: Fighter) -> Iterator[Offer]:
    hands = next((strike for strike in strikes(book, actor) if strike.id == "unarmed"), None)
    grip = (
        replace(hands or strikes(book, actor)[0], melee=True, blunt=False) if strikes(book, actor) else None
    )
    punch, hold, trap = (
        derived.punching_score(actor.body).number,
        actor.effect(chances.HELD),
        actor.effect(hits.SNARED),
    )

    def contest(
        target: Fighter, picked: Picked, won: Callable[[], None], texts: tuple[str, str], gap: int = 0
    ) -> Plan:
        if not grip:
            raise RuleError(f"{actor.name} has no limbs to wrestle with.")
        extra = [Term(picked.number("modifier"), "modifier")]
        check, shown = chances.to_hit(book, actor, grip, [target], extra, behind=picked.on("behind"))

        def run() -> None:
            moving.step(book, scene, actor, gap)
            moving.let_go(scene, actor)
            result = check.roll(scene.roller)
            public = [] if actor.foe else [f"Rolled {result.roll} against {shown.working}"]
            scene.say(
                texts[not result.success],
                actor,
                working=[rolled(result)],
                shown=public,
                private=target.state.hidden,
            )
            if result.success:
                won()

        return Plan(run, check, shown)

    def wrestle(picked: Picked) -> Plan:
        target = picked.target
        seize = partial(target.affect, Effect(name="Held", kind=chances.HELD, source=actor.id))
        texts = f"{actor.name} gets a hold on {target.name}.", f"{actor.name} fails to hold {target.name}."
        return contest(target, picked, seize, texts, moving.approach(book, actor, target, REACH))

    def escape(picked: Picked) -> Plan:
        holder = scene.find(hold.source if hold else "") or actor

        def free() -> None:
            actor.relieve(chances.HELD)
            if actor.body.skills.get("martial-arts") and grip:
                holder.set(stance="prone")
                scene.say(f"{holder.name} is thrown to the ground.", holder)
                hits.land(book, scene, actor, grip, holder, punch)

        return contest(
            holder, picked, free, (f"{actor.name} breaks free.", f"{actor.name} fails to break free.")
        )

    def squeeze() -> None:
        for one in moving.held_by(scene, actor):
            scene.say(f"{actor.name} tightens the hold on {one.name}.", actor, one)
            scene.rules.hurt(scene, one, punch)

    if hold:
        yield Offer(Manoeuvre("escape", "Break free", "attack", settings=(MODIFIER,)), escape)
    elif trap:
        check = chances.ability_check(actor, trap.detail)

        def get_out() -> None:
            if scene.check(actor, check, f"{actor.name} gets out.", f"{actor.name} is still trapped."):
                actor.relieve(hits.SNARED)

        yield simple(Manoeuvre("escape", "Get out", "attack"), get_out, check)
    if moving.held_by(scene, actor):
        yield simple(Manoeuvre("squeeze", "Tighten the hold", "attack", note=f"{punch} damage"), squeeze)
        yield simple(Manoeuvre("release", "Let go", "move", free=True), partial(moving.let_go, scene, actor))
    if hands:
        targets, settings = options(scene.targets(actor)), (switch("behind", "From behind"), MODIFIER)
        yield Offer(
            Manoeuvre("wrestle", "Wrestle", "attack", targets, 1, settings, barred=moving.hindered(actor)),
            wrestle,
        )


def _reload(book: Book, scene: Scene, actor: Fighter, weapon: Weapon) -> Offer:
    barred = moving.hindered(actor) or supplies.reload_barred(book, actor.body, weapon)
    if not barred and scene.running and actor.state.stance in ("running", "dodging"):
        barred = f"{actor.name} cannot reload while {actor.state.stance}."
    return reloading.reload(book, scene, actor, weapon, barred)


def _gear(book: Book, scene: Scene, actor: Fighter) -> Iterator[Offer]:
    body = actor.body
    if screen := supplies.worn(book, body, "screen"):
        way, label = "on" if body.count(supplies.SCREEN_OFF) else "off", screen.name.lower()

        def flip() -> None:
            supplies.put(body, supplies.SCREEN_OFF, int(way == "off"))
            scene.say(f"{actor.name} turns the {label} {way}.", actor)

        yield simple(Manoeuvre("screen", f"Turn {label} {way}", "gear", when="always", free=True), flip)

    yield from reloading.recharge(book, scene, actor)

    if "solvaway" in body.carried:

        def dissolve(picked: Picked) -> Plan:
            gap = moving.approach(book, actor, picked.target, REACH) if scene.running else 0

            def run() -> None:
                moving.step(book, scene, actor, gap)
                supplies.use_up(body, "solvaway")
                picked.target.relieve(chances.TANGLED)
                scene.say(f"{actor.name} frees {picked.target.name}.", actor, picked.target)

            return Plan(run)

        tangled = options(one for one in scene.fighters if one.effect(chances.TANGLED))
        yield Offer(
            Manoeuvre(
                "solvaway", "Solvaway", "gear", tangled, 1, barred=moving.hindered(actor), when="always"
            ),
            dissolve,
        )
