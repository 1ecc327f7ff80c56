"""The referee's manoeuvres: falls, afflictions, other harm, time and the hospital."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import Literal

from farstar.combat.model.fight import MAX_COMBATANTS
from farstar.combat.model.opponent import Affliction
from farstar.combat.offers import (
    Manoeuvre,
    Offer,
    Picked,
    Plan,
    choice,
    dial,
    hazard,
    number,
    options,
    switch,
)
from farstar.combat.scene import Fighter, Scene
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.systems.frontier.characters import derived, states
from farstar.systems.frontier.combat import elapsed_time, hits
from farstar.systems.frontier.combat.strikes import Strike
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import supplies

SAFE_JUMP = 5
SPRAIN, BREAK, CONCUSSION = 15, 25, 30
HOSPITAL_POINTS, HOSPITAL_DAY, THAWING = 20, 50, 200


def offers(book: Book, scene: Scene) -> Iterator[Offer]:
    everyone = options(one for one in scene.fighters if not scene.rules.health(one).beyond_help)
    each = partial(hazard, everyone)

    def afflict(kind: Literal["poison", "infection", "disease"], picked: Picked, one: Fighter) -> None:
        strength, duration = picked.number("strength"), picked.number("duration")
        hits.afflict(
            scene, one, Affliction(kind=kind, strength=strength, duration=duration, fatal=picked.on("fatal"))
        )

    periods = "Periods of 10 hours"
    kinds = {kind: kind.capitalize() for kind in ("inertia", "laser", "electric", "sonic", "fire")}
    yield each(
        "fall",
        "Fall",
        partial(_fall, book, scene),
        dial("metres", "Metres", 5, 1000),
        switch("jump", "A deliberate jump", True),
    )
    yield each(
        "harm",
        "Blast, beam or fire",
        partial(_harm, book, scene),
        dial("dice", "Dice (d10)", 2),
        choice("kind", "Kind", kinds, True),
        number("bonus", "Points added", 0, 0, 10_000),
    )
    yield each(
        "poison",
        "Poison",
        partial(afflict, "poison"),
        dial("strength", "Damage a turn", 5),
        dial("duration", "Turns", 10),
    )
    yield each(
        "infection",
        "Infection",
        partial(afflict, "infection"),
        dial("strength", "Damage a period", 6),
        dial("duration", periods, 8),
    )
    yield each(
        "disease",
        "Disease",
        partial(afflict, "disease"),
        dial("strength", "Penalty to checks", 10),
        dial("duration", periods, 10),
        switch("fatal", "Fatal at the end", True),
    )

    for key, name, setting in (
        ("turns", "Turns pass", dial("turns", "Turns", 10, 600)),
        ("hours", "Hours pass", dial("hours", "Hours", 1, 2000)),
        ("rest", "Rest", dial("hours", "Hours", elapsed_time.HOURS_A_DAY, 2000)),
    ):
        yield Offer(
            Manoeuvre(key, name, "care", settings=(setting,), when="calm"),
            partial(_time, scene, key == "rest"),
        )
    stay = (dial("days", "Days, at most", 10), switch("free", "Someone else pays"))
    yield Offer(
        Manoeuvre("hospital", "Hospital", "care", everyone, MAX_COMBATANTS, stay, when="calm"),
        partial(_hospital, scene),
    )


def _fall(book: Book, scene: Scene, picked: Picked, one: Fighter) -> None:
    metres, body = picked.number("metres") - SAFE_JUMP * picked.on("jump"), one.body
    if metres <= 0:
        scene.say(f"{one.name} lands safely.", one)
        return
    tumbling = body.skills.get("martial-arts", 0)
    thrown = roll(f"1d5+{metres}" + f"-{tumbling}" * bool(tumbling), scene.roller)
    scene.say(f"{one.name} falls {picked.number('metres')} m.", one, working=[thrown.working])
    if (damage := thrown.total) > 0:
        scene.rules.hurt(scene, one, damage)
    if damage < SPRAIN or stats.kind(one) == "robot" or scene.rules.health(one).beyond_help:
        return
    injury, text = states.LAME, "sprains a leg"
    if damage >= BREAK:
        leg = roll("1d10", scene.roller).total <= 8
        injury, text = (states.BROKEN_LEG, "breaks a leg") if leg else (states.BROKEN_ARM, "breaks an arm")
    if damage >= BREAK and stats.gifted(book, one, "elasticity"):
        text = "tears a limb, which grows back in 10 minutes"
    else:
        supplies.put(body, injury, 1)
    scene.say(f"{one.name} {text}.", one)
    if damage >= CONCUSSION and roll("1d100", scene.roller).total <= damage:
        hits.knock_out(scene, one, "1d10*10", "is knocked out")


def _harm(book: Book, scene: Scene, picked: Picked, one: Fighter) -> None:
    dice = f"{picked.number('dice')}d10" + f"+{picked.number('bonus')}" * bool(picked.number("bonus"))
    strike = Strike("harm", "Harm", (), False, dice, frozenset({picked.text("kind")}))
    hits.land(book, scene, None, strike, one, hits.roll_damage(scene, None, dice, one))


def _time(scene: Scene, resting: bool, picked: Picked) -> Plan:
    turns, hours = picked.number("turns"), picked.number("hours")

    def run() -> None:
        amount, unit = (hours, "hour") if hours else (turns, "turn")
        scene.say(f"{amount} {unit}{'s' * (amount != 1)}{' of rest' * resting} go{'es' * (amount == 1)} by.")
        for one in scene.fighters:
            elapsed_time.pass_time(scene, one, turns, hours, resting)
            one.elapse(turns + hours * elapsed_time.TURNS_AN_HOUR)

    return Plan(run)


def _hospital(scene: Scene, picked: Picked) -> Plan:
    bills = []
    for one in picked.targets:
        body = one.body
        ill = any(body.count(key) for key in (states.POISON, states.INFECTION, states.DISEASE))
        if stats.kind(one) == "robot" or not (body.count("wounds") or ill):
            raise RuleError(f"A hospital can do nothing for {one.name}.")
        days = max(min(picked.number("days"), ceil(body.count("wounds") / HOSPITAL_POINTS)), 1)
        points = min(days * HOSPITAL_POINTS, body.count("wounds"))
        price = days * HOSPITAL_DAY + points + THAWING * bool(body.count(states.FROZEN))
        price *= not (picked.on("free") or one.foe)
        if price > body.count("credits"):
            raise RuleError(
                f"{one.name}'s stay costs {price} Cr, and {one.name} has {body.count('credits')}."
            )
        bills.append((one, days, points, price))
    notes = [
        f"{one.name}: {days} day{'s' * (days != 1)} in hospital, {price} Cr" for one, days, _, price in bills
    ]

    def run() -> None:
        for (one, days, points, price), note in zip(bills, notes, strict=True):
            body = one.body
            scene.say(f"{note}.", one, private=bool(one.foe))
            body.add("credits", -price)
            if points:
                scene.rules.heal(scene, one, points)
            states.clear(body, states.POISON, states.INFECTION, states.DISEASE, states.BURNS, states.FROZEN)
            states.clear(body, states.FIRST_AID, states.STIMDOSE, *states.INJURIES)
            if derived.current_stamina(body).number <= 0:
                supplies.put(body, states.STAYDOSE, elapsed_time.HOURS_A_DAY)
            one.elapse(days * elapsed_time.HOURS_A_DAY * elapsed_time.TURNS_AN_HOUR)

    return Plan(run, notes=tuple(notes))
