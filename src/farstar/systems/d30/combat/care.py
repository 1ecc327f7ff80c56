"""Treatment with a kit. Anyone can give it, and the kit is not used up."""

from collections.abc import Iterator
from functools import partial

from farstar import plugin as fs
from farstar.dice import odds, roll
from farstar.errors import RuleError
from farstar.systems.d30.book import Book, Gear
from farstar.systems.d30.characters import states
from farstar.systems.d30.characters.item_kinds import gear_of
from farstar.systems.d30.combat import elapsed_time

ANTIDOTES = "medical-kit"


def offers(book: Book, mover: fs.Mover) -> Iterator[fs.Offer]:
    medic, gear = mover.actor, gear_of(book, mover.actor.body)
    patients = fs.Option.of(one for one in mover.scene.patients(medic) if one.kind != "robot")
    for key in medic.body.carried:
        if (kit := gear.get(key)) and kit.heals:
            note = f"heals {kit.heals}"
            manoeuvre = fs.Manoeuvre(key, kit.name, "care", patients, 1, note=note, when="always")
            yield fs.Offer(manoeuvre, partial(_plan, mover, kit))


def _plan(mover: fs.Mover, kit: Gear, picked: fs.Picked) -> fs.Plan:
    scene, medic, patient, body = mover.scene, mover.actor, picked.target, picked.target.body
    treats = (states.SHOCK, states.POISON) if kit.id == ANTIDOTES else (states.SHOCK,)
    ills = [ill for ill in treats if body.count(ill)]
    heals = patient.health.lost > 0 and not body.count(states.TREATED)
    if body.count(states.DEAD):
        raise RuleError(f"{patient.name} is dead.")
    if not ills and not heals:
        treated = f"has had today's healing from a kit. The next works in {states.KIT_WAIT.hours_left(body)}"
        raise RuleError(f"{patient.name} {treated if patient.health.lost else 'has no wounds to treat'}.")
    step = mover.approach(patient)

    def run() -> None:
        mover.close(step)
        scene.say(f"{medic.name} treats {patient.name} ({kit.name.lower()}).", medic, patient)
        for ill in ills:
            body.clear(ill, f"{ill}-strength")
            scene.say(f"{patient.name}'s {ill} is over.", patient)
        if heals:
            body.add(states.TREATED, 1)
            scene.heal(patient, roll(kit.heals, scene.roller).total)

    notes = (*mover.closing(step), *(f"Ends {ill}" for ill in ills))
    return fs.Plan(run, notes=(*notes, f"Heals {kit.heals}") if heals else notes)


def recovery(book: Book, fighter: fs.Fighter) -> fs.profiles.Recovery:
    gear = gear_of(book, fighter.body)
    kits = [kit.heals for key in fighter.body.carried if (kit := gear.get(key)) and kit.heals]
    best = max(kits, key=lambda dice: odds(dice).mean, default="")
    return fs.profiles.Recovery(str(max(elapsed_time.daily_healing(fighter.body), 0)), best)
