"""The referee's manoeuvres: falls, afflictions, other harm, time and the hospital."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from farstar import plugin as fs
from farstar.combat.model.fight import MAX_COMBATANTS
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.systems.frontier.characters import derived, states
from farstar.systems.frontier.combat import elapsed_time, hits
from farstar.systems.frontier_shared.book import HOURS_A_DAY, Book
from farstar.systems.frontier_shared.characters import ailments
from farstar.systems.frontier_shared.combat.kinds import gifted
from farstar.systems.frontier_shared.combat.strikes import WeaponStrike

SAFE_JUMP = 5
SPRAIN, BREAK, CONCUSSION = 15, 25, 30
HOSPITAL_POINTS, HOSPITAL_DAY, THAWING = 20, 50, 200


def offers(book: Book, scene: fs.Scene) -> Iterator[fs.Offer]:
    amount, periods = fs.Setting.amount, "Periods of 10 hours"
    fall = amount("metres", "Metres", 5, 1000), fs.Setting.switch("jump", "A deliberate jump", common=True)
    yield fs.Offer.hazard(scene, "fall", "Fall", partial(_fall, book, scene), *fall)
    kinds = {kind: kind.capitalize() for kind in ("inertia", "laser", "electric", "sonic", "fire")}
    harm = (
        amount("dice", "Dice (d10)", 2),
        fs.Setting.choice("kind", "Kind", kinds, common=True),
        fs.Setting.number("bonus", "Points added", 0, 0, 10_000),
    )
    yield fs.Offer.hazard(scene, "harm", "Blast, beam or fire", partial(_harm, book, scene), *harm)
    yield fs.Offer.affliction(scene, "poison", hits.afflict, ("Damage a turn", 5), ("Turns", 10))
    yield fs.Offer.affliction(scene, "infection", hits.afflict, ("Damage a period", 6), (periods, 8))
    yield fs.Offer.affliction(scene, "disease", hits.afflict, ("Penalty to checks", 10), (periods, 10))
    yield fs.Offer.time(scene, "turns", 10, 600)
    yield fs.Offer.time(scene, "hours", 1, 2000)
    yield fs.Offer.time(scene, "hours", HOURS_A_DAY, 2000, rest=True)
    stay = amount("days", "Days, at most", 10), fs.Setting.switch("free", "Someone else pays")
    patients = fs.Option.of(scene.living)
    hospital = fs.Manoeuvre("hospital", "Hospital", "care", patients, MAX_COMBATANTS, stay, when="calm")
    yield fs.Offer(hospital, partial(_hospital, scene))


def _fall(book: Book, scene: fs.Scene, picked: fs.Picked, one: fs.Fighter) -> None:
    metres, body = picked.number("metres") - (SAFE_JUMP if picked.on("jump") else 0), one.body
    if metres <= 0:
        scene.say(f"{one.name} lands safely.", one)
        return
    tumbling = body.skills.get("martial-arts", 0)
    thrown = roll(f"1d5+{metres}-{tumbling}".removesuffix("-0"), scene.roller)
    scene.say(f"{one.name} falls {picked.number('metres')} m.", one, working=[thrown.working])
    if (damage := thrown.total) > 0:
        scene.hurt(one, damage)
    if damage < SPRAIN or one.kind == "robot" or one.health.beyond_help:
        return
    injury, text = states.LAME, "sprains a leg"
    if damage >= BREAK:
        leg = roll("1d10", scene.roller).total <= 8
        injury, text = (states.BROKEN_LEG, "breaks a leg") if leg else (states.BROKEN_ARM, "breaks an arm")
    if damage >= BREAK and gifted(book, one, "elasticity"):
        text = "tears a limb, which grows back in 10 minutes"
    else:
        body.put(injury, 1)
    scene.say(f"{one.name} {text}.", one)
    if damage >= CONCUSSION and roll("1d100", scene.roller).total <= damage:
        hits.knock_out(scene, one, "1d10*10", "is knocked out")


def _harm(book: Book, scene: fs.Scene, picked: fs.Picked, one: fs.Fighter) -> None:
    dice = f"{picked.number('dice')}d10+{picked.number('bonus')}".removesuffix("+0")
    harm = WeaponStrike("harm", "Harm", damage=dice, kind=picked.text("kind"), direct=False)
    hits.befall(book, scene, harm, one)


def _hospital(scene: fs.Scene, picked: fs.Picked) -> fs.Plan:
    stays = [(one, *_stay(one, picked)) for one in picked.targets]
    notes = [
        f"{one.name}: {fs.quantity(days, 'days')} in hospital, {price} Cr" for one, days, _, price in stays
    ]

    def run() -> None:
        for (one, _, points, price), note in zip(stays, notes, strict=True):
            scene.say(f"{note}.", one, private=one.stranger)
            one.body.add("credits", -price)
            if points:
                scene.heal(one, points)
            one.body.clear(*ailments.AFFLICTIONS, ailments.STIMDOSE, *states.INJURIES)
            one.body.clear(states.BURNS, states.FROZEN, states.FIRST_AID)
            if derived.current_stamina(one.body).number <= 0:
                fs.timers.restart(one.body, states.STAYDOSE, HOURS_A_DAY)

    longest, patients = max(days for _, days, _, _ in stays), tuple(one.id for one in picked.targets)
    takes = fs.Takes(longest * elapsed_time.DAY, resting=True, lodged=True, patients=patients)
    return fs.Plan(run, notes=(*notes, "The clock moves on, and everyone else rests"), takes=takes)


def _stay(one: fs.Fighter, picked: fs.Picked) -> tuple[int, int, int]:
    """The days, the points healed and the price."""
    wounds, purse = one.health.lost, one.body.count("credits")
    if one.kind == "robot" or not (wounds or any(map(one.body.count, ailments.AFFLICTIONS))):
        raise RuleError(f"A hospital can do nothing for {one.name}.")
    days = max(min(picked.number("days"), ceil(wounds / HOSPITAL_POINTS)), 1)
    points = min(days * HOSPITAL_POINTS, wounds)
    if picked.on("free") or one.foe:
        return days, points, 0
    price = days * HOSPITAL_DAY + points + (THAWING if one.body.count(states.FROZEN) else 0)
    if price > purse:
        raise RuleError(f"{one.name}'s stay costs {price} Cr, and {one.name} has {purse}.")
    return days, points, price
