"""The referee's manoeuvres: falls, other harm, saves, afflictions and the passing of time."""

from collections.abc import Iterator
from functools import partial

from farstar import plugin as fs
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.combat import elapsed_time, hits
from farstar.systems.frontier_shared.characters import ailments

METRES_A_DIE = 3


def offers(book: Book, scene: fs.Scene) -> Iterator[fs.Offer]:
    def save(picked: fs.Picked, one: fs.Fighter) -> None:
        hits.saves(book, scene, one, picked.text("save"))

    hazard, amount, expose = partial(fs.Offer.hazard, scene), fs.Setting.amount, partial(hits.expose, book)
    saves = {key: one.name for key, one in book.saves.items()}
    yield hazard("save", "Saving throw", save, fs.Setting.choice("save", "Against", saves, common=True))
    yield hazard("fall", "Fall", partial(_fall, scene), amount("metres", "Metres", METRES_A_DIE, 300))
    halving = fs.Setting.choice("save", "A save halves it", {"none": "No save", **saves}, common=True)
    harm = amount("dice", "Dice", 1), amount("sides", "Sides", 6), halving
    yield hazard("harm", "Blast, beam or fire", partial(_harm, book, scene), *harm)
    yield fs.Offer.affliction(scene, "poison", expose, ("Damage a round", 1), ("Rounds", 10))
    yield fs.Offer.affliction(scene, "infection", expose, ("Damage a day", 1), ("Days", 4))
    yield fs.Offer.affliction(scene, "disease", expose, ("Penalty to hit and save", 2), ("Days", 4))
    yield fs.Offer.time(scene, "rounds", partial(_rounds, scene), 6, 360)
    for rest in (False, True):
        yield fs.Offer(fs.Manoeuvre.time("days", 1, rest=rest), partial(_days, scene, rest))


def _fall(scene: fs.Scene, picked: fs.Picked, one: fs.Fighter) -> None:
    if not (dice := picked.number("metres") // METRES_A_DIE):
        scene.say(f"{one.name} lands safely.", one)
        return
    tumbling = one.body.skills.get("martial-arts", 0) // 2
    thrown = roll(f"{dice}d6-{tumbling}".removesuffix("-0"), scene.roller)
    scene.say(f"{one.name} falls {picked.number('metres')} m.", one, working=[thrown.working])
    if thrown.total > 0:
        scene.hurt(one, thrown.total)


def _harm(book: Book, scene: fs.Scene, picked: fs.Picked, one: fs.Fighter) -> None:
    thrown = roll(f"{picked.number('dice')}d{picked.number('sides')}", scene.roller)
    saved = picked.text("save") != "none" and hits.saves(book, scene, one, picked.text("save"))
    scene.hurt(one, max(thrown.total // 2 if saved else thrown.total, 1), [thrown.working])


def _rounds(scene: fs.Scene, one: fs.Fighter, count: int) -> None:
    elapsed_time.rounds(scene, one, count)
    one.elapse(count)


def _days(scene: fs.Scene, resting: bool, picked: fs.Picked) -> fs.Plan:
    # One tap on Rest should not be the death of a character.
    for one in (one for one in scene.living if not one.foe):
        if elapsed_time.dying(one) or one.body.count(ailments.POISON):
            state = "dying" if elapsed_time.dying(one) else "poisoned"
            raise RuleError(f"{one.name} is {state}. Treat that first, or let rounds pass.")

    def run() -> None:
        for one in scene.fighters:
            _rounds(scene, one, elapsed_time.ROUNDS_A_DAY)
        for day in range(1, picked.number("days") + 1):
            scene.say(f"Day {day}{' of rest' if resting else ''} goes by.")
            for one in scene.living:
                if one.kind != "robot":
                    elapsed_time.day(scene, one, resting)
            if any(elapsed_time.dying(one) for one in scene.fighters):
                scene.say("Time stops here, so that the dying can be treated.")
                break

    return fs.Plan(run)
