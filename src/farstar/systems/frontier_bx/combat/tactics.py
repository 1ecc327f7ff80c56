"""Manoeuvres other than attacks and care: moving, fleeing, rage and gear."""

from collections.abc import Callable, Iterator

from farstar.combat.fight import Effect
from farstar.combat.offers import Manoeuvre, Offer, Plan
from farstar.combat.scene import Fighter, Scene
from farstar.rules.checks import Check
from farstar.rules.values import Term, total
from farstar.systems.frontier import supplies
from farstar.systems.frontier.gear_records import Weapon
from farstar.systems.frontier_bx import checks
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.combat import chances, foes
from farstar.systems.frontier_bx.combat.attacking import feet


def _simple(manoeuvre: Manoeuvre, run: Callable[[], None]) -> Offer:
    return Offer(manoeuvre, lambda _: Plan(run))


def offers(book: Book, scene: Scene, actor: Fighter) -> Iterator[Offer]:
    def ability(key: str) -> Check:
        return checks.ability_check(total(key, key, [Term(actor.body.score(key), key)]), ())

    legs = feet(book, scene, actor)
    yield from legs.escapes(ability)
    # Out of melee, a fighting withdrawal is at half speed.
    yield legs.move(legs.pace // 2 if legs.engaged else legs.pace)

    def flee() -> None:
        actor.affect(Effect(name="Fleeing", kind=chances.FLEEING, rounds=1, until=actor.id))
        legs.step(-legs.forward * legs.pace)

    if legs.engaged:
        yield _simple(
            Manoeuvre("flee", "Flee", "move", note="+2 to be hit in melee", barred=legs.rooted), flee
        )
    if foes.gifted(book, actor, "battle-rage"):
        yield _rage(book, scene, actor)
    for key in actor.body.carried:
        if (weapon := book.frontier.weapons.get(key)) and weapon.capacity:
            yield _reload(book, scene, actor, weapon)
    yield from _recharge(book, scene, actor)


def rage_check(actor: Fighter) -> Check:
    term = Term(actor.body.scores.get("battle-rage", 0), "Battle Rage")
    return Check(total("battle-rage", "Battle Rage", [term], style="{}%"))


def _rage(book: Book, scene: Scene, actor: Fighter) -> Offer:
    check = rage_check(actor)

    def run() -> None:
        actor.remember("tried:rage", 1)
        texts = f"{actor.name} flies into a battle rage.", f"{actor.name} fails to work up a rage."
        if scene.check(actor, check, *texts):
            actor.affect(Effect(name="Battle rage", kind=chances.RAGING))

    barred = "Battle rage can be tried once in a fight." * actor.state.memo.get("tried:rage", 0)
    note = f"{chances.rage_bonus(book):+} in melee"
    manoeuvre = Manoeuvre("rage", "Battle rage", "attack", note=note, barred=barred, free=True)
    return Offer(manoeuvre, lambda _: Plan(run, check, check.target))


def _reload(book: Book, scene: Scene, actor: Fighter, weapon: Weapon) -> Offer:
    name, left = weapon.name.lower(), supplies.loaded(book.frontier, actor.body, weapon)
    barred = supplies.reload_barred(book.frontier, actor.body, weapon)

    def run() -> None:
        while not (ready := supplies.reload(actor.body, weapon)) and not scene.running:
            pass
        scene.say(f"{actor.name} {'reloads' if ready else 'starts to reload'} the {name}.", actor)

    note = f"throws away {left} {supplies.unit(weapon)}" * bool(left and not barred)
    return _simple(
        Manoeuvre(f"reload:{weapon.id}", f"Reload {name}", "gear", note=note, barred=barred, when="always"),
        run,
    )


def _recharge(book: Book, scene: Scene, actor: Fighter) -> Iterator[Offer]:
    body, packs = actor.body, book.frontier.power_packs
    drawn = {key: body.count(f"drawn:{key}") for key in supplies.charges(book.frontier, body)}
    if not (price := sum(seu * (packs[key].recharge_cost or 0) for key, seu in drawn.items())):
        return

    def run() -> None:
        body.add("credits", -price)
        for key in drawn:
            supplies.put(body, f"drawn:{key}", 0)
        scene.say(f"{actor.name} recharges for {price} Cr.", actor)

    poor = f"That costs {price} Cr, and {actor.name} has {body.count('credits')}." * (
        price > body.count("credits")
    )
    yield _simple(
        Manoeuvre("recharge", "Recharge packs", "gear", note=f"{price} Cr", barred=poor, when="calm"), run
    )
