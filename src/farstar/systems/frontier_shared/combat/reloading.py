"""Reloading weapons and recharging packs, in both Frontier games."""

from collections.abc import Iterator

from farstar.combat.offers import Manoeuvre, Offer, simple
from farstar.combat.scene import Fighter, Scene
from farstar.rules.names import quantity
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.characters.item_kinds import with_own
from farstar.systems.frontier_shared.gear_records import Weapon


def reload(book: Book, scene: Scene, actor: Fighter, weapon: Weapon, barred: str) -> Offer:
    name, left = weapon.name.lower(), supplies.loaded(book, actor.body, weapon)

    def run() -> None:
        while not (ready := supplies.reload(actor.body, weapon)) and not scene.running:
            pass
        scene.say(f"{actor.name} {'reloads' if ready else 'starts to reload'} the {name}.", actor)

    note = f"throws away {quantity(left, supplies.unit(weapon))}" if left and not barred else ""
    return simple(
        Manoeuvre(f"reload:{weapon.id}", f"Reload {name}", "gear", note=note, barred=barred, when="always"),
        run,
    )


def recharge(book: Book, scene: Scene, actor: Fighter) -> Iterator[Offer]:
    body, packs = actor.body, with_own(book, actor.body).power_packs
    drawn = {key: body.count(f"drawn:{key}") for key in supplies.charges(book, body)}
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
    yield simple(
        Manoeuvre("recharge", "Recharge packs", "gear", note=f"{price} Cr", barred=poor, when="calm"), run
    )
