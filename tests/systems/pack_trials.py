"""Odd values for each field of each record that a pack can set, and a fight to try them in."""

import re
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from farstar.combat import Opponent, combat_rules, orders
from farstar.dice import SeededRoller
from farstar.rules.creation.drafts import quick_character
from farstar.rules.packs.model import Pack
from farstar.rules.records import MARKS, Model
from farstar.rules.sheet.reading import sheet_of
from farstar.systems.record_corrections import every_shelf
from tests.combat.table import Table

DICE = [
    "",
    "1d10 + 2",
    "D6",
    "0",
    "1d4-9",
    "1d6/(1d2-1)",
    "1000d10",
    "1d10*1000000*1000000",
    "1d4+" * 49 + "1d4",
]
DICE += ["2d10 # fire", "1d100<=45"]
NUMBERS = [0, -1_000_000, 1_000_000]
PLAIN_MANOEUVRES = ("move", "dodge", "defend", "wrestle", "flee", "unarmed")
LONGEST_NAME = "W" * 80


class Loaded:
    """The first roll to hit succeeds and every save fails. Other dice show their lowest face or their highest."""

    def __init__(self, high):
        self.high, self.checks = high, {100: [3], 20: [20], 30: [30]}

    def faces(self, count, sides):
        if sides not in self.checks:
            return [sides if self.high else 1] * count
        return [self.checks[sides].pop() if self.checks[sides] else {100: 95}.get(sides, 1)] * count


def kinds_of(annotation):
    if get_origin(annotation) is Annotated:
        return kinds_of(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [kind for part in get_args(annotation) for kind in kinds_of(part)]
    return [annotation]


def odd_values(annotation, now, ids):
    """Each is of the field's type, so that the type alone does not refuse it."""
    dice = "notation" in repr(annotation) or re.match(r"[0-9]+d[0-9]", str(now))
    for kind in kinds_of(annotation):
        origin, parts = get_origin(kind) or kind, get_args(kind)
        if kind is NoneType:
            yield None
        elif kind is bool:
            yield not now
        elif kind in (int, float):
            yield from NUMBERS
        elif origin is Literal:
            yield from parts
        elif kind is str:
            yield from DICE if dice else ("", "0", *ids)
        elif origin is tuple:
            yield from _odd_lists(parts, now, ids)
        elif origin is dict:
            for key in list(now or ids)[:1]:
                yield {key: None}
                yield from ({**now, key: odd} for odd in odd_values(parts[1], now.get(key), ids))
        elif issubclass(kind, Model) and now:
            for field, about in kind.model_fields.items():
                yield from (
                    {**now, field: odd} for odd in odd_values(about.rebuild_annotation(), now[field], ids)
                )


def _odd_lists(parts, now, ids):
    yield []
    if now:
        yield from (now[:1], now[:-1], now + now[-1:])
    if parts[-1] is not ...:
        yield from ([odd] * len(parts) for odd in odd_values(parts[0], None, ids))
    for place in range(len(now or [None]))[:2]:
        part, was = (
            parts[0] if parts[-1] is ... else parts[place],
            now or [None] * (len(parts) - (... in parts)),
        )
        yield from ([*was[:place], odd, *was[place + 1 :]] for odd in odd_values(part, was[place], ids))


def changes(system, kind, key, ids=()):
    """A pack for each odd value of each field of this record, with a label."""
    record = every_shelf(system)[kind].records[key]
    values = record.model_dump(mode="json")
    for field, about in type(record).model_fields.items():
        if field in (*MARKS, "id", "system", "about", "aliases", "category", "playable"):
            continue
        odd = (
            [LONGEST_NAME] if field == "name" else odd_values(about.rebuild_annotation(), values[field], ids)
        )
        for value in {repr(value): value for value in odd}.values():
            if value != values[field]:
                change = {kind: [{"id": key, field: value}]}
                yield f"{key}: {field} = {value!r}"[:200], Pack(name="Odd", system=system.id, change=change)


def fight(system, gear, foe=None, race=None):
    """Plays all that this gear, or this foe, adds to a fight, with low dice and with high."""
    hero = quick_character(system, SeededRoller(1), seed=1, given={"race": race} if race else {})
    hero.name, hero.gear = "Kara", dict.fromkeys(gear, 5)
    hero.skills |= {"medical": 1} if "medkit" in gear else {}
    start = Table(hero, rules=combat_rules(system))
    twin = Opponent(id="twin", system=system.id, name="Twin", gear=hero.gear)
    start.do(orders.AddFoes(opponent=foe or twin, distance=2))
    start.do(orders.Start(), SeededRoller(1))
    start.do(orders.Damage(who=("kara",), points=1))
    other = next(one.id for one in start.fight.combatants if one.group)
    actor, target = (other, "kara") if foe else ("kara", other)
    for manoeuvre in start.manoeuvres(actor).values():
        if not manoeuvre.barred and manoeuvre.id not in PLAIN_MANOEUVRES:
            for high in False, True:
                _play(start, actor, manoeuvre, actor if manoeuvre.group == "care" else target, high)


def _play(start, actor, manoeuvre, target, high):
    table = Table(*start.characters.values(), rules=start.rules, calm=True)
    table.fight, table.upkeep = start.fight, Loaded(high)
    settings = {one.id: one.high for one in manoeuvre.settings if high and one.id in ("seu", "timer")}
    settings |= {one.id: high for one in manoeuvre.settings if one.id in ("stun", "merge")}
    targets = (target,) if manoeuvre.most else ()
    if high and manoeuvre.group == "attack":
        # From as far away as it allows, since damage may go by the range band.
        for distance in (200, 40, 2):
            table.do(orders.Place(who=(start.fight.combatants[-1].id,), distance=distance))
            if not table.preview(actor, manoeuvre.id, *targets, extra=True, **settings).refusal:
                break
    if table.preview(actor, manoeuvre.id, *targets, extra=True, **settings).refusal:
        return
    table.act(actor, manoeuvre.id, *targets, dice=Loaded(high), extra=True, **settings)
    for _ in range(3):
        if table.fight.running and any(one.effects for one in table.fight.combatants):
            table.do(orders.EndTurn())
    for one in table.characters.values():
        sheet_of(table.rules.system, one)
    table.view()
