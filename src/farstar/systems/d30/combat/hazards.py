"""The Game Lord's manoeuvres: harm, saves, poison and the passing of time."""

from collections.abc import Iterator
from functools import partial

from farstar import plugin as fs
from farstar.systems.d30.characters import health, states
from farstar.systems.d30.combat import hits

MINUTES_A_DAY = 24 * 60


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
    yield fs.Offer.time(scene, "minutes", partial(_minutes, scene), 10, 1440)
    # One tap on Rest should not be the death of a character.
    shocked = next((one.name for one in scene.fighters if not one.foe and one.body.count(states.SHOCK)), "")
    refusal = f"{shocked} is in shock. Treat that first, or let minutes pass." if shocked else ""
    yield fs.Offer.time(scene, "days", partial(_rest, scene), 1, rest=True, refusal=refusal)


def _minutes(scene: fs.Scene, one: fs.Fighter, minutes: int) -> None:
    hits.pass_rounds(scene, one, minutes * states.ROUNDS_A_MINUTE)
    one.elapse(minutes * states.ROUNDS_A_MINUTE)


def _rest(scene: fs.Scene, one: fs.Fighter, days: int) -> None:
    _minutes(scene, one, days * MINUTES_A_DAY)
    one.body.clear(states.TREATED, "psi")
    if one.health.lost and not one.health.beyond_help and one.kind != "robot":
        scene.heal(one, days * (health.lsp_per_level(one.body).number + one.body.scores["level"]))
