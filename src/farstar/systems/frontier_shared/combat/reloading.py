"""Reloading weapons and recharging packs, in both Frontier games."""

from collections.abc import Iterator
from functools import partial

from farstar import plugin as fs
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.characters.item_kinds import with_own
from farstar.systems.frontier_shared.combat.weapons import WeaponAttacks
from farstar.systems.frontier_shared.gear_records import Weapon


def reloads(attacks: WeaponAttacks, mover: fs.Mover, too_busy: str = "") -> Iterator[fs.Offer]:
    """`too_busy` is the game's own reason against any reload that could otherwise be made."""
    book, body = attacks.gear, mover.actor.body
    for weapon in (one for one in attacks.carried(mover.actor) if one.capacity):
        barred = mover.hindered or supplies.reload_barred(book, body, weapon) or too_busy
        left, name = supplies.loaded(book, body, weapon), f"Reload {weapon.name.lower()}"
        note = f"throws away {supplies.amount(weapon, left)}" if left and not barred else ""
        manoeuvre = fs.Manoeuvre(f"reload:{weapon.id}", name, "gear", note=note, barred=barred, when="always")
        yield fs.Offer.simple(manoeuvre, partial(_reload, mover.scene, mover.actor, weapon))


def _reload(scene: fs.Scene, actor: fs.Fighter, weapon: Weapon) -> None:
    # Outside a fight there is time to finish.
    while not (ready := supplies.reload(actor.body, weapon)) and not scene.running:
        pass
    scene.say(f"{actor.name} {'reloads' if ready else 'starts to reload'} the {weapon.name.lower()}.", actor)


def recharge(book: Book, scene: fs.Scene, actor: fs.Fighter) -> Iterator[fs.Offer]:
    body, packs, purse = actor.body, with_own(book, actor.body).power_packs, actor.body.count("credits")
    drawn = {key: supplies.DRAWN.of(body, key) for key in supplies.charges(book, body)}

    def run() -> None:
        body.add("credits", -price)
        for key in drawn:
            supplies.DRAWN.put(body, key, 0)
        scene.say(f"{actor.name} recharges for {price} Cr.", actor)

    if price := sum(seu * (packs[key].recharge_cost or 0) for key, seu in drawn.items()):
        poor = f"That costs {price} Cr, and {actor.name} has {purse}." if price > purse else ""
        manoeuvre = fs.Manoeuvre(
            "recharge", "Recharge packs", "gear", note=f"{price} Cr", barred=poor, when="calm"
        )
        yield fs.Offer.simple(manoeuvre, run)
