"""Which weapons the forecast uses in either Frontier game, and what it tells its reader of them."""

from collections.abc import Iterator

from farstar import plugin as fs
from farstar.systems.frontier_shared.combat.strikes import WeaponStrike
from farstar.systems.frontier_shared.combat.weapons import USUAL_DIAL


def followed(strike: WeaponStrike) -> bool:
    """Blades stay in the hand, and grenades that burn, smoke or need a launcher stay on the belt."""
    if not (weapon := strike.weapon):
        return True
    thrown_blade = weapon.melee and not strike.melee
    return not (thrown_blade or weapon.fires_grenades or weapon.burn_damage or weapon.attack == "smoke")


def left_out(fighter: fs.Fighter, strikes: list[WeaponStrike]) -> Iterator[str]:
    for weapon in (strike.weapon for strike in strikes if strike.weapon and not followed(strike)):
        yield f"{'Throwing the' if weapon.melee else 'The'} {weapon.name.lower()} carried by {{name}}."
    yield from fs.unfollowed(fighter)


def tactics(strikes: list[WeaponStrike], rages: bool) -> Iterator[str]:
    for weapon in (strike.weapon for strike in strikes if strike.weapon and followed(strike)):
        if weapon.dial:
            yield f"Lasers are set to {USUAL_DIAL} SEU if they allow it, and lower only for the last shots."
        if weapon.stun == "option":
            yield "Weapons that can wound or stun are set to wound."
        if weapon.burst_damage or weapon.blast_radius:
            yield "Everyone is spread out, so a burst or a grenade catches one enemy."
    if rages:
        yield "Battle rage is tried at once, by {name}."
