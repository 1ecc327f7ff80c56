"""The Game Lord's manoeuvres: harm, saves, poison and the passing of time."""

from collections.abc import Iterator
from functools import partial

from farstar.combat.offers import Manoeuvre, Offer, Picked, Plan, dial, hazard, number, options
from farstar.combat.scene import Fighter, Scene
from farstar.errors import RuleError
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters import health, states
from farstar.systems.d30.combat import hits
from farstar.systems.d30.combat.strikes import Strike
from farstar.systems.d30.opponents import stats

ROUNDS_A_DAY = 24 * 60 * states.ROUNDS_A_MINUTE


def offers(book: Book, scene: Scene) -> Iterator[Offer]:
    living = options(one for one in scene.fighters if not one.body.count(states.DEAD))
    each = partial(hazard, living)

    def harm(picked: Picked, one: Fighter) -> None:
        dice = f"{picked.number('dice')}d{picked.number('sides')}"
        hits.land(book, scene, None, Strike("harm", "Harm", (), False, dice), one)

    def poison(picked: Picked, one: Fighter) -> None:
        hits.poison(scene, one, picked.number("strength"), picked.number("duration"))

    modifier = number("modifier", "Modifier (%)", 0, -100, 100)
    yield each("harm", "Fall, blast or fire", harm, dial("dice", "Dice", 2), dial("sides", "Sides", 6))
    yield each(
        "shock", "Shock save", lambda picked, one: hits.shock(scene, one, picked.number("modifier")), modifier
    )
    yield each(
        "mind",
        "Mind save",
        lambda picked, one: hits.saves(scene, one, "mind_save", picked.number("modifier")),
        modifier,
    )
    yield each("poison", "Poison", poison, dial("strength", "LSP a round", 2), dial("duration", "Rounds", 5))
    minutes, days = (dial("minutes", "Minutes", 10, 1440),), (dial("days", "Days", 1),)
    yield Offer(
        Manoeuvre("minutes", "Minutes pass", "care", settings=minutes, when="calm"), partial(_minutes, scene)
    )
    yield Offer(Manoeuvre("rest", "Rest", "care", settings=days, when="calm"), partial(_rest, scene))


def _minutes(scene: Scene, picked: Picked) -> Plan:
    minutes = picked.number("minutes")

    def run() -> None:
        scene.say("1 minute goes by." if minutes == 1 else f"{minutes} minutes go by.")
        for one in scene.fighters:
            hits.pass_rounds(scene, one, minutes * states.ROUNDS_A_MINUTE)
            one.elapse(minutes * states.ROUNDS_A_MINUTE)

    return Plan(run)


def _rest(scene: Scene, picked: Picked) -> Plan:
    days = picked.number("days")
    # One tap on Rest should not be the death of a character.
    if patient := next((one for one in scene.fighters if not one.foe and one.body.count(states.SHOCK)), None):
        raise RuleError(f"{patient.name} is in shock. Treat that first, or let minutes pass.")

    def run() -> None:
        scene.say("1 day of rest goes by." if days == 1 else f"{days} days of rest go by.")
        for one in scene.fighters:
            body = one.body
            hits.pass_rounds(scene, one, days * ROUNDS_A_DAY)
            one.elapse(days * ROUNDS_A_DAY)
            states.clear(body, states.TREATED, "psi")
            if body.count("wounds") and not body.count(states.DEAD) and stats.kind(one) != "robot":
                scene.rules.heal(
                    scene, one, days * (health.lsp_per_level(body).number + body.scores["level"])
                )

    return Plan(run)
