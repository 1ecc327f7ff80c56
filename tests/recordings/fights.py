"""Seeded fights in which the combatants try everything that they are offered.

Each order is one line: what was ordered, what the referee read, and a digest of all else that any seat could see.
"""

import json
from contextlib import suppress
from hashlib import sha256
from random import Random

from pydantic_core import to_jsonable_python

from farstar.combat import Opponent, orders
from farstar.dice import SeededRoller
from farstar.errors import FarstarError
from farstar.rules.character.acting import act
from farstar.rules.character.actions import Gain
from farstar.rules.creation.drafts import quick_character
from farstar.systems import get_system
from tests.combat.table import Table

ORDERS, CALM_FROM = 90, 72
PREVIEWED = ("refusal", "chance", "target", "damage", "notes")


def oddity(rules, chooser):
    """A creature with a few of everything that an opponent's own attacks and traits can do."""
    kinds = [kind.id for kind in rules.attack_kinds]

    def affliction():
        kind = chooser.choice([kind for kind in ("poison", "infection", "disease") if kind in kinds])
        return {"kind": kind, "strength": 3, "duration": 2, "fatal": chooser.random() < 0.3}

    attacks = [
        {"name": "Bite", "damage": "1d6", "rate": 2, "merges": True},
        {"name": "Tail", "damage": "1d4-2", "extra": True, "every": 2, "reach": 5},
        {"name": "Spit", "damage": "1d6", "ranges": [5, 10, 20], "shots": 3, "kind": chooser.choice(kinds)},
        {"name": "Quills", "damage": "1d4", "ranges": [8], "rate": 3, "merges": True, "extra": True},
        {"name": "Shock", "stuns": True, "kind": chooser.choice(kinds)},
        {"name": "Sting", "damage": "1d4", "affliction": affliction()},
        {"name": "Breath", "ranges": [6, 12], "affliction": affliction(), "stuns": True},
        {"name": "Leech", "damage": "1", "later_damage": "1d4+1", "later_rounds": "1d2"},
        {"name": "Coil", "damage": "1d4", "snares": "STR"},
    ]
    traits = [
        {"effect": effect, "against": chooser.sample(kinds, 1), "amount": 3}
        for effect in ("immune", "halves", "evades")
    ]
    fields = {"attacks": chooser.sample(attacks, 5), "traits": traits, "kind": "creature"}
    return Opponent.model_validate({"id": "oddity", "system": rules.system.id, "name": "Oddity", **fields})


class Recorder:
    def __init__(self, system_id, seed):
        self.system, self.dice, self.chooser = get_system(system_id), SeededRoller(seed), Random(seed)
        self.table = Table(*(self.hero(seed * 3 + n) for n in range(3)))
        self.rules, self.lines, self.seen = self.table.rules, [], []

    def hero(self, seed):
        character = quick_character(self.system, self.dice, seed=seed)
        for item in self.chooser.sample(sorted(self.system.items), len(self.system.items) // 4):
            with suppress(FarstarError):  # Some races cannot carry some weapons.
                character = act(self.system, character, Gain(item=item, count=self.chooser.randint(1, 2)))
        return character

    def foes(self):
        chooser, bestiary = self.chooser, self.rules.bestiary
        npc = bestiary.npc(chooser.choice(bestiary.roles).id, chooser.randint(1, 6), chooser)
        gear = dict.fromkeys(chooser.sample(sorted(self.system.items), 14), 2)
        yield npc.model_copy(update={"gear": npc.gear | gear})
        yield chooser.choice([*bestiary.known(), *bestiary.every_robot(), bestiary.creature(chooser)])
        yield oddity(self.rules, chooser)

    def play(self):
        chooser = self.chooser
        for foe in self.foes():
            distance, hidden = chooser.choice([1, 2, 4, 9, 20, 45]), chooser.random() < 0.1
            count = chooser.randint(1, 2)
            self.order(orders.AddFoes(opponent=foe, distance=distance, hidden=hidden, count=count))
        if chooser.random() < 0.3:
            self.order(orders.Surprise(side=chooser.choice(["Party", "Foes"])))
        self.order(orders.Start())
        for step in range(ORDERS):
            if step == CALM_FROM:
                self.order(orders.End())
            elif chooser.random() < 0.12:
                self.order(self.ruling())
            else:
                self.turn()
        return self

    def ruling(self):
        chooser, rules = self.chooser, self.rules
        who = chooser.choice(self.table.fight.combatants).id
        stance, cover = (
            chooser.choice(named).id if named else None for named in (rules.stances, rules.covers)
        )
        return chooser.choice(
            [
                orders.Place(
                    who=(who,), stance=stance, cover=cover, distance=chooser.choice([None, 0, 2, 12])
                ),
                orders.Place(who=(who,), cover=cover),
                orders.Heal(who=(who,), points=40),
                orders.Heal(who=(who,), points=40),
                orders.Damage(who=(who,), points=chooser.randint(1, 12)),
                orders.AddEffect(who=(who,), name="Dazzled", rounds=2, modifier=-2),
                orders.Reveal(who=(who,)),
                orders.Reaction(who=who),
                orders.Morale(),
            ]
        )

    def turn(self):
        chooser, table = self.chooser, self.table
        anyone = chooser.choice([*(one.id for one in table.fight.combatants), ""])
        actor = table.view().turn if table.fight.running and chooser.random() < 0.85 else anyone
        offered = list(table.manoeuvres(actor).values())
        self.seen.append([offered, actor in table.characters and table.manoeuvres(actor, referee=False)])
        allowed = [one for one in offered if not one.barred]
        for manoeuvre in chooser.sample(allowed, min(len(allowed), 4)):
            targets = [one.id for one in manoeuvre.targets[:4]]
            targets = chooser.sample(targets, min(len(targets), manoeuvre.most, chooser.randint(1, 3)))
            settings = {one.id: self.setting(one) for one in manoeuvre.settings if chooser.random() < 0.3}
            what = actor, manoeuvre.id, *targets
            previews = [table.preview(*what, referee=referee, **settings) for referee in (True, False)]
            self.seen.append(
                [what, settings, [{key: vars(one)[key] for key in PREVIEWED} for one in previews]]
            )
            if not previews[0].refusal:
                return self.order(table.order(*what, extra=chooser.random() < 0.05, **settings))
        return self.order(orders.EndTurn())

    def setting(self, setting):
        if setting.kind == "choice":
            return self.chooser.choice(setting.options).id
        if setting.kind == "switch":
            return True
        return self.chooser.randint(setting.low, min(setting.high, max(setting.low, setting.default) + 12))

    def order(self, order):
        table = self.table
        try:
            earlier = len(table.reports)
            table.do(order, self.dice)
            reports = table.reports[earlier:]
            told = " ".join(report.referee.text for report in reports)
        except FarstarError as refusal:
            reports, told = (), f"Refused: {refusal}"
        bodies = [(one.counters, one.gear) for one in (*table.characters.values(), *table.fight.combatants)]
        self.seen.append([reports, table.view(), table.view(referee=False), bodies])
        everything = json.dumps(to_jsonable_python(self.seen), sort_keys=True)
        self.keep(order, told, everything)
        self.seen = []

    def keep(self, order, told, everything):
        what = f"{order.actor} {order.manoeuvre}" if isinstance(order, orders.Act) else order.do
        self.lines.append(f"{sha256(everything.encode()).hexdigest()[:8]} {what.strip()}: {told}".strip())


def fight(system_id, seed):
    return "\n".join(Recorder(system_id, seed).play().lines) + "\n"
