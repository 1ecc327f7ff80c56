"""Manoeuvres other than attacks and care: moving, fleeing, rage and gear."""

from collections.abc import Iterator

from farstar.combat.model.fight import Effect
from farstar.combat.offers import Manoeuvre, Offer, simple
from farstar.combat.scene import Fighter, Scene
from farstar.rules.checks import Check
from farstar.rules.values import Term, total
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import checks
from farstar.systems.frontier_bx.combat import chances
from farstar.systems.frontier_bx.combat.attacking import feet
from farstar.systems.frontier_bx.damage import gear_book
from farstar.systems.frontier_bx.opponents import stats
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.combat import rage, reloading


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
        yield simple(
            Manoeuvre("flee", "Flee", "move", note="+2 to be hit in melee", barred=legs.rooted), flee
        )
    if stats.gifted(book, actor, "battle-rage"):
        yield rage.offer(scene, actor, Check(rage.chance(actor)), chances.rage_bonus(book), chances.RAGING)
    weapons = gear_book(book, actor.body).weapons
    for key in actor.body.carried:
        if (weapon := weapons.get(key)) and weapon.capacity:
            barred = supplies.reload_barred(book.frontier, actor.body, weapon)
            yield reloading.reload(book.frontier, scene, actor, weapon, barred)
    yield from reloading.recharge(book.frontier, scene, actor)
