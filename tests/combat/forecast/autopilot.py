"""Plays whole fights through the real tracker, by the tactics that the forecast states.

It takes only the order of preference from the forecast. The tracker decides what is allowed, and rolls it all.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from farstar.combat import Fight, manoeuvres, orders, play
from farstar.combat.forecast.lineup import MAX_ROUNDS, line_up
from farstar.combat.forecast.tactics import choices
from farstar.combat.model.fight import PARTY
from farstar.combat.scene import Scene
from farstar.combat.tracker import rounds
from farstar.dice import SeededRoller
from farstar.errors import RuleError


@dataclass
class Played:
    won: bool
    rounds: int
    fell: set
    before: dict
    after: dict


class Autopilot:
    def __init__(self, rules, party, foes, distance=None, seed=1, layout=None):
        """On a `layout`, each foe is added at the place that it has under its number, counted from 1."""
        self.rules, self.dice, self.chooser = rules, SeededRoller(seed), Random(seed)
        self.characters, self.fight = {f"hero-{n}": one for n, one in enumerate(party)}, Fight()
        if layout:
            self.fight = self.fight.on(
                replace(layout, places={key: layout.places[key] for key in self.characters})
            )
        self.do(orders.Join(who=tuple(self.characters)))
        counts = Counter(map(id, foes))
        for foe in () if layout else {id(foe): foe for foe in foes}.values():
            self.do(orders.AddFoes(opponent=foe, count=counts[id(foe)], distance=distance))
        for number, foe in enumerate(foes if layout else (), 1):
            self.do(orders.AddFoes(opponent=foe, at=layout.places[str(number)]))
        self.opening = self.fight, self.characters
        kinds, entrants = line_up(rules, [replace(one, field=None, at=None) for one in self.scene().fighters])
        self.kinds = {one.id: kinds[one.kind] for one in entrants}
        self.choices = cache(
            lambda one, other, cover, gap: choices(one, other.in_cover(cover) if cover else other, gap)
        )

    def scene(self):
        return Scene(self.rules, self.fight, self.characters, self.dice)

    def do(self, order):
        outcome = play(self.rules, self.fight, self.characters, order, self.dice)
        self.fight, self.characters = outcome.fight, self.characters | outcome.characters

    def tries(self, actor, manoeuvre, *targets, **settings):
        with suppress(RuleError):
            self.do(orders.Act(actor=actor.id, manoeuvre=manoeuvre, targets=targets, settings=settings))
            return True
        return False

    def play(self):
        self.fight, self.characters = self.opening
        self.do(orders.Start())
        fell, round_ = set(), 1
        while True:
            scene = self.scene()
            fell |= {one.id for one in scene.fighters if scene.out(one)}
            if (winner := rounds.winner(scene, scene.fighters)) is not None or scene.round > MAX_ROUNDS:
                return Played(winner == PARTY, round_, fell, self.opening[1], self.characters)
            actor, round_ = rounds.current(scene), scene.round
            self.turn(scene, actor)
            if self.waiting(actor, round_):
                self.do(orders.EndTurn(who=actor.id))

    def waiting(self, actor, round_):
        done = next(one.done for one in self.fight.combatants if one.id == actor.id)
        return self.fight.round == round_ and not done

    def turn(self, scene, actor):
        kind = self.kinds[actor.id]
        enemies = [one for one in scene.fighters if one.side != actor.side and not scene.out(one)]
        enemies = [one for one in enemies if kind.harms(self.kinds[one.id])]
        if kind.profile.boost and scene.round == 1:
            self.tries(actor, "rage")
        if not enemies:
            return
        gap = min(map(actor.distance, enemies))
        target = self.chooser.choice([one for one in enemies if actor.distance(one) == gap])
        mains, extras = self.choices(
            kind, self.kinds[target.id], target.cover_from(actor) if scene.field else "", gap
        )
        for choice in mains:
            attack = choice.attack
            reload = f"reload:{attack.id.partition(':')[0]}"
            if choice.far:
                offered = manoeuvres(self.rules, self.fight, self.characters, actor.id, referee=True)
                if any(one.id in (attack.id, reload) and not one.barred for one in offered):
                    pace = next(one for one in offered if one.id == "move").settings[1]
                    self.tries(actor, "move", **{pace.id: pace.high})
                    break
            elif self.tries(actor, attack.id, target.id, **attack.settings) or self.tries(actor, reload):
                break
        for choice in extras:
            now = self.scene()
            if self.waiting(actor, scene.round) and not now.out(now.get(target.id)):
                self.tries(actor, choice.attack.id, target.id)
