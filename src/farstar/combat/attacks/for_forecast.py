"""A fighter's attacks as the forecast takes them, from the same rules that the tracker plays."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from farstar.combat.attacks.rules import AttackRules
from farstar.combat.attacks.strike import S
from farstar.combat.fighter import REACH, Fighter
from farstar.combat.offers import Picked
from farstar.combat.profiles import AttackProfile, Blow, Profile


def profile_of(
    rules: AttackRules[S],
    fighter: Fighter,
    strikes: Iterable[S],
    blow: Callable[[Fighter, S, Fighter, int], Blow],
    *,
    stores: dict[str, int] | None = None,
    left_out: Iterable[str] = (),
    **fields: Any,
) -> Profile:
    """The fighter's `Profile`, with its health and attacks filled in.

    Args:
        strikes: Those of its strikes that the forecast is to use.
        blow: Given the fighter, a strike as it is set, a target and a distance, works out the `Blow`.
        stores: Any supplies other than those that its attacks draw on.
        left_out: What the forecast ignores. Include `unfollowed(fighter)`.
        fields: The profile's other fields, such as `run`.
    """
    stores, attacks = dict(stores or {}), []
    for plain in strikes:
        edges = (plain.reach,) if plain.melee else tuple(sorted({edge for edge in plain.ranges if edge}))
        for settings in rules.forecast_settings(plain) if edges else ():
            strike = rules.adjusted(fighter, plain, Picked([], settings))
            attack = AttackProfile(
                strike.id,
                strike.name,
                edges,
                partial(blow, fighter, strike),
                strike.melee,
                strike.rate,
                rules.forecast_supply(fighter, strike, stores),
                strike.natural,
                settings,
            )
            attacks.append(attack)
    health = fighter.health.pool.maximum.number
    return Profile(health, tuple(attacks), stores, contact=REACH, left_out=tuple(left_out), **fields)


def unfollowed(fighter: Fighter) -> Iterator[str]:
    """What a foe's own attacks and traits do that no forecast follows, as sentences for `Profile.left_out`."""
    for attack in fighter.foe.attacks if fighter.foe else ():
        source = f"{{name}}'s {attack.name.lower()}"
        if attack.later_damage:
            yield f"The later damage from {source}."
        if attack.snares:
            yield f"Being trapped by {source}."
        if attack.affliction and attack.affliction.kind != "poison":
            yield f"The {attack.affliction.kind} from {source}."
    for trait in fighter.foe.traits if fighter.foe else ():
        if trait.effect == "note" and trait.about:
            yield f"{{name}}: {trait.about}"
