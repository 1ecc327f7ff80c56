"""Figures that a record can hold, but that a fight could not use.

They are looked for only as a pack comes in, so that a campaign or character that has one already still opens.
"""

from collections.abc import Iterable, Iterator
from math import isclose
from typing import Any, get_args

from pydantic import AfterValidator

from farstar.combat import combat_rules
from farstar.combat.model.opponent import NaturalAttack
from farstar.dice import odds, parse
from farstar.errors import DiceError, RuleError
from farstar.rules.packs.amending import OPPONENTS
from farstar.rules.packs.model import Amendment, Pack, Trail, amendments
from farstar.rules.records import Model, notation
from farstar.rules.system import RuleSystem
from farstar.systems import get_system
from farstar.systems.d30.book import Gear
from farstar.systems.frontier_bx.records import Chart
from farstar.systems.frontier_shared.combat.strikes import times
from farstar.systems.frontier_shared.gear_records import Weapon

MOST_TOTAL = 100_000
# Leaves room in a roll, and in an effect's name, for what a fight adds.
MOST_DICE_LETTERS = 60
MOST_GRENADE_NAME = 70
_LARGEST_BONUS = "+10d10"

# Where in the record, and what is wrong there.
Fault = tuple[Trail, str]


class FigureError(RuleError):
    def __init__(self, trail: Trail, cause: str) -> None:
        self.trail = trail
        fields = " > ".join(step for step in trail if isinstance(step, str))
        super().__init__(f"{fields}: {cause.rstrip('.')}.")


def check_figures(system: RuleSystem, packs: Iterable[Pack]) -> None:
    """Raises PackError for the first fault in a record that these packs touch. `system` plays by them."""
    for one in amendments(packs):
        try:
            check_record(_record(system, one))
        except FigureError as error:
            raise one.fault(f"{one.row['id']}: {error}", *error.trail) from None


def check_record(record: Model) -> None:
    if fault := next(_faults(record), None):
        raise FigureError(*fault)


def _record(system: RuleSystem, one: Amendment) -> Model:
    """As the pack's own game has it, since a game that borrows it may convert it."""
    own = get_system(one.pack.system)
    own = own.with_packs(pack for pack in system.packs if own.takes(pack))
    if one.kind == OPPONENTS:
        return next(foe for foe in combat_rules(own).bestiary.known() if foe.id == one.row["id"])
    record: Model = own.shelves()[one.kind].records[one.row["id"]]
    return record


def _faults(record: Model) -> Iterator[Fault]:
    for field, about in type(record).model_fields.items():
        value = getattr(record, field)
        parts = enumerate(value) if isinstance(value, tuple) else [(None, value)]
        for place, part in parts:
            trail = (field,) if place is None else (field, place)
            if isinstance(part, Model):
                yield from (((*trail, *inner), cause) for inner, cause in _faults(part))
            elif part and _holds_dice(about.rebuild_annotation()):
                yield from _dice_faults(trail, part)
    match record:
        case Weapon():
            yield from _weapon_faults(record)
        case NaturalAttack(merges=True):
            yield from _repeat_faults(record.damage, record.rate)
        case Gear():
            yield from _least_faults("heals", record.heals, 1)
        case Chart(id="damage"):
            for span, (dice, *_) in record.rows.items():
                yield from _dice_faults(("rows", span), str(dice))


def _holds_dice(annotation: Any) -> bool:
    if isinstance(annotation, AfterValidator):
        return annotation.func is notation
    return any(map(_holds_dice, get_args(annotation)))


def _dice_faults(trail: Trail, dice: str) -> Iterator[Fault]:
    if len(dice) > MOST_DICE_LETTERS:
        yield trail, f"dice may be written in at most {MOST_DICE_LETTERS} characters"
    try:
        plain = odds(dice)
        if max(map(abs, plain.outcomes)) > MOST_TOTAL:
            yield trail, f"{dice} can come to more than the limit of {MOST_TOTAL:,}"
        if not isclose(odds(f"{dice}+1").mean, plain.mean + 1, abs_tol=1e-6):
            yield trail, f"a fight must be able to add a bonus to {dice}, so give the dice alone"
        parse(dice + _LARGEST_BONUS)
    except DiceError as error:
        yield trail, f"a fight cannot use {dice}. {error}"


def _weapon_faults(weapon: Weapon) -> Iterator[Fault]:
    yield from _least_faults("effect_turns", weapon.effect_turns, 0)
    if weapon.dial:
        yield from _repeat_faults(weapon.damage, weapon.dial[1])
    bands = max((band for band, edge in enumerate(weapon.ranges or (), 1) if edge), default=0)
    if 0 < len(weapon.damage_by_band) < bands:
        yield ("damage_by_band",), f"it needs dice for each of the weapon's {bands} range bands"
    if weapon.capacity and not weapon.ammo:
        yield ("capacity",), "a weapon with a capacity needs its ammo named. Give 0 if it needs none"
    if not (weapon.rate or weapon.burst_damage):
        yield ("rate",), "0 is only for a weapon that fires bursts, so give 1 or more"
    if weapon.poison and not all(1 <= figure <= 1000 for figure in weapon.poison):
        yield ("poison",), "its damage and its turns each run from 1 to 1,000"
    if weapon.grenade and len(weapon.name) > MOST_GRENADE_NAME:
        yield ("name",), f"a grenade's name has at most {MOST_GRENADE_NAME} characters"


def _least_faults(field: str, dice: str | None, least: int) -> Iterator[Fault]:
    if dice and (lowest := min(odds(dice).outcomes)) < least:
        yield (field,), f"{dice} can come to {lowest}, and it must always be {least} or more"


def _repeat_faults(dice: str | None, count: int) -> Iterator[Fault]:
    try:
        parse(times(dice or "0", count) + _LARGEST_BONUS)
    except DiceError as error:
        yield ("damage",), f"at full power {dice} is rolled {count} times at once. {error}"
