"""The Game Lord's manoeuvres: harm, saves, poison and the passing of time."""

from collections.abc import Iterator
from functools import partial

from farstar import plugin as fs
from farstar.systems.d30.combat import hits


def offers(scene: fs.Scene) -> Iterator[fs.Offer]:
    def harm(picked: fs.Picked, one: fs.Fighter) -> None:
        dice = f"{picked.number('dice')}d{picked.number('sides')}"
        hits.land(scene, None, fs.Strike("harm", "Harm", damage=dice, kind="physical"), one)

    def shock(picked: fs.Picked, one: fs.Fighter) -> None:
        hits.shock(scene, one, picked.number("modifier"))

    def mind(picked: fs.Picked, one: fs.Fighter) -> None:
        hits.saves(scene, one, "mind_save", picked.number("modifier"))

    hazard, amount = partial(fs.Offer.hazard, scene), fs.Setting.amount
    modifier = fs.Setting.number("modifier", "Modifier (%)", 0, -100, 100)
    yield hazard("harm", "Fall, blast or fire", harm, amount("dice", "Dice", 2), amount("sides", "Sides", 6))
    yield hazard("shock", "Shock save", shock, modifier)
    yield hazard("mind", "Mind save", mind, modifier)
    yield fs.Offer.affliction(scene, "poison", hits.poison, ("LSP a round", 2), ("Rounds", 5))
    yield fs.Offer.time(scene, "minutes", 10, 1440)
    yield fs.Offer.time(scene, "days", 1, rest=True)
