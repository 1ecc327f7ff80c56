"""The referee's manoeuvres: falls, other harm, saves, afflictions and the passing of time."""

from collections.abc import Iterator
from functools import partial

from farstar import plugin as fs
from farstar.dice import roll
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.combat import hits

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
    yield fs.Offer.time(scene, "rounds", 6, 360)
    for rest in (False, True):
        yield fs.Offer.time(scene, "days", 1, rest=rest)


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
