"""The referee's manoeuvres: falls, other harm, saves, afflictions and the passing of time."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from farstar.combat.model.opponent import Affliction
from farstar.combat.offers import (
    Manoeuvre,
    Offer,
    Picked,
    Plan,
    choice,
    dial,
    hazard,
    options,
    switch,
)
from farstar.combat.scene import Fighter, Scene
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import states
from farstar.systems.frontier_bx.combat import elapsed_time, hits
from farstar.systems.frontier_bx.opponents import stats

METRES_A_DIE = 3


def _living(scene: Scene) -> list[Fighter]:
    return [one for one in scene.fighters if not scene.rules.health(one).beyond_help]


def offers(book: Book, scene: Scene) -> Iterator[Offer]:
    everyone, saves = options(_living(scene)), {key: save.name for key, save in book.saves.items()}
    each = partial(hazard, everyone)

    def expose(kind: Literal["poison", "infection", "disease"], picked: Picked, one: Fighter) -> None:
        strength, duration = picked.number("strength"), picked.number("duration")
        hits.expose(
            book,
            scene,
            one,
            Affliction(kind=kind, strength=strength, duration=duration, fatal=picked.on("fatal")),
        )

    def save(picked: Picked, one: Fighter) -> None:
        hits.saves(book, scene, one, picked.text("save"))

    days = dial("duration", "Days", 4)
    halving = choice("save", "A save halves it", {"none": "No save", **saves}, True)
    yield each("save", "Saving throw", save, choice("save", "Against", saves, True))
    yield each("fall", "Fall", partial(_fall, scene), dial("metres", "Metres", METRES_A_DIE, 300))
    yield each(
        "harm",
        "Blast, beam or fire",
        partial(_harm, book, scene),
        dial("dice", "Dice", 1),
        dial("sides", "Sides", 6),
        halving,
    )
    yield each(
        "poison",
        "Poison",
        partial(expose, "poison"),
        dial("strength", "Damage a round", 1),
        dial("duration", "Rounds", 10),
    )
    yield each(
        "infection", "Infection", partial(expose, "infection"), dial("strength", "Damage a day", 1), days
    )
    yield each(
        "disease",
        "Disease",
        partial(expose, "disease"),
        dial("strength", "Penalty to hit and save", 2),
        days,
        switch("fatal", "Fatal at the end", True),
    )
    rounds, day = (dial("rounds", "Rounds", 6, 360),), (dial("days", "Days", 1),)
    yield Offer(
        Manoeuvre("rounds", "Rounds pass", "care", settings=rounds, when="calm"), partial(_rounds, scene)
    )
    for key, name in (("days", "Days pass"), ("rest", "Rest")):
        yield Offer(
            Manoeuvre(key, name, "care", settings=day, when="calm"), partial(_days, scene, key == "rest")
        )


def _fall(scene: Scene, picked: Picked, one: Fighter) -> None:
    if not (dice := picked.number("metres") // METRES_A_DIE):
        scene.say(f"{one.name} lands safely.", one)
        return
    tumbling = one.body.skills.get("martial-arts", 0) // 2
    thrown = roll(f"{dice}d6" + f"-{tumbling}" * bool(tumbling), scene.roller)
    scene.say(f"{one.name} falls {picked.number('metres')} m.", one, working=[thrown.working])
    if thrown.total > 0:
        scene.rules.hurt(scene, one, thrown.total)


def _harm(book: Book, scene: Scene, picked: Picked, one: Fighter) -> None:
    thrown = roll(f"{picked.number('dice')}d{picked.number('sides')}", scene.roller)
    saved = picked.text("save") != "none" and hits.saves(book, scene, one, picked.text("save"))
    scene.rules.hurt(scene, one, max(thrown.total >> saved, 1), [thrown.working])


def _rounds(scene: Scene, picked: Picked) -> Plan:
    count = picked.number("rounds")

    def run() -> None:
        scene.say("1 round goes by." if count == 1 else f"{count} rounds go by.")
        for one in scene.fighters:
            elapsed_time.rounds(scene, one, count)
            one.elapse(count)

    return Plan(run)


def _days(scene: Scene, resting: bool, picked: Picked) -> Plan:
    def urgent(one: Fighter) -> str:
        return "dying" if elapsed_time.dying(scene, one) else "poisoned" * bool(one.body.count(states.POISON))

    # One tap on Rest should not be the death of a character.
    if patient := next((one for one in _living(scene) if not one.foe and urgent(one)), None):
        raise RuleError(f"{patient.name} is {urgent(patient)}. Treat that first, or let rounds pass.")

    def run() -> None:
        for one in scene.fighters:
            elapsed_time.rounds(scene, one, elapsed_time.ROUNDS_A_DAY)
            one.elapse(elapsed_time.ROUNDS_A_DAY)
        for day in range(1, picked.number("days") + 1):
            scene.say(f"Day {day}{' of rest' * resting} goes by.")
            for one in _living(scene):
                if stats.kind(one) != "robot":
                    elapsed_time.day(scene, one, resting)
            if any(elapsed_time.dying(scene, one) for one in scene.fighters):
                scene.say("Time stops here, so that the dying can be treated.")
                break

    return Plan(run)
