"""The Game Lord's manoeuvres: harm, saves, poison and the passing of time."""

from collections.abc import Iterator
from functools import partial

from farstar import plugin as fs
from farstar.errors import RuleError
from farstar.systems.d30.characters import health, states
from farstar.systems.d30.combat import hits

ROUNDS_A_DAY = 24 * 60 * states.ROUNDS_A_MINUTE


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
    yield fs.Offer.time(
        "minutes", "Minutes pass", amount("minutes", "Minutes", 10, 1440), partial(_minutes, scene)
    )
    yield fs.Offer.time("rest", "Rest", amount("days", "Days", 1), partial(_rest, scene))


def _minutes(scene: fs.Scene, minutes: int) -> fs.Plan:
    def run() -> None:
        scene.say("1 minute goes by." if minutes == 1 else f"{minutes} minutes go by.")
        for one in scene.fighters:
            hits.pass_rounds(scene, one, minutes * states.ROUNDS_A_MINUTE)
            one.elapse(minutes * states.ROUNDS_A_MINUTE)

    return fs.Plan(run)


def _rest(scene: fs.Scene, days: int) -> fs.Plan:
    # One tap on Rest should not be the death of a character.
    if patient := next((one for one in scene.fighters if not one.foe and one.body.count(states.SHOCK)), None):
        raise RuleError(f"{patient.name} is in shock. Treat that first, or let minutes pass.")

    def run() -> None:
        scene.say("1 day of rest goes by." if days == 1 else f"{days} days of rest go by.")
        for one in scene.fighters:
            hits.pass_rounds(scene, one, days * ROUNDS_A_DAY)
            one.elapse(days * ROUNDS_A_DAY)
            one.body.clear(states.TREATED, "psi")
            if one.health.lost and not one.health.beyond_help and one.kind != "robot":
                scene.heal(one, days * (health.lsp_per_level(one.body).number + one.body.scores["level"]))

    return fs.Plan(run)
