"""Treatment with a kit. Anyone can give it, and the kit is not used up."""

from collections.abc import Iterator
from functools import partial

from farstar.combat.offers import Manoeuvre, Offer, Picked, Plan, options
from farstar.combat.scene import Fighter, Scene
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.systems.d30.book import Book, Gear
from farstar.systems.d30.characters import states
from farstar.systems.d30.characters.item_kinds import gear_of
from farstar.systems.d30.combat.attacking import feet
from farstar.systems.d30.opponents import stats

ANTIDOTES = "medical-kit"


def offers(book: Book, scene: Scene, medic: Fighter) -> Iterator[Offer]:
    patients = [one for one in scene.fighters if stats.kind(one) != "robot"]
    patients.sort(key=lambda one: (one.side != medic.side, not one.foe and -one.body.count("wounds")))
    gear = gear_of(book, medic.body)
    for key in medic.body.carried:
        if (kit := gear.get(key)) and kit.heals:
            manoeuvre = Manoeuvre(
                key, kit.name, "care", options(patients), 1, note=f"heals {kit.heals}", when="always"
            )
            yield Offer(manoeuvre, partial(_plan, scene, medic, kit))


def _plan(scene: Scene, medic: Fighter, kit: Gear, picked: Picked) -> Plan:
    patient, legs = picked.target, feet(scene, medic)
    body = patient.body
    ills = [ill for ill in (states.SHOCK, *[states.POISON] * (kit.id == ANTIDOTES)) if body.count(ill)]
    heals = bool(body.count("wounds")) and not body.count(states.TREATED)
    if body.count(states.DEAD):
        raise RuleError(f"{patient.name} is dead.")
    if not ills and not heals:
        why = "has been healed with a kit today" if body.count("wounds") else "has no wounds to treat"
        raise RuleError(f"{patient.name} {why}.")
    step = legs.approach(patient)

    def run() -> None:
        legs.step(step)
        scene.say(f"{medic.name} treats {patient.name} ({kit.name.lower()}).", medic, patient)
        for ill in ills:
            states.clear(body, ill, *[states.POISON_STRENGTH] * (ill == states.POISON))
            scene.say(f"{patient.name}'s {ill} is over.", patient)
        if heals:
            body.add(states.TREATED, 1)
            scene.rules.heal(scene, patient, roll(kit.heals, scene.roller).total)

    notes = (*legs.closing(step), *(f"Ends {ill}" for ill in ills), *[f"Heals {kit.heals}"] * heals)
    return Plan(run, notes=notes)
