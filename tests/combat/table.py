"""A table for tests: it holds a fight and its characters, and plays orders with the dice given."""

from functools import partial

from farstar.combat import (
    Fight,
    Opponent,
    befall,
    combat_rules,
    forbidden,
    manoeuvres,
    orders,
    play,
    preview,
    view,
    wait,
)
from farstar.dice import SeededRoller, TypedRoller
from farstar.rules.character.actions import Enter
from farstar.rules.creation.drafts import entered_character
from farstar.rules.timers import Span
from farstar.systems import get_system


def hero(name="Kara", gear=(), skills=None, race="human", system="frontier", **scores):
    values = {"race": race, **{key: str(value) for key, value in scores.items()}}
    gear = gear if isinstance(gear, dict) else dict.fromkeys(gear, 1)
    return entered_character(
        get_system(system), Enter(name=name, values=values, skills=skills or {}, gear=gear)
    )


def thug(gear=(), stats=None, name="Thug", **fields):
    gear = gear if isinstance(gear, dict) else dict.fromkeys(gear, 1)
    return Opponent(id="thug", system="frontier", name=name, gear=gear, stats=stats or {}, **fields)


class Table:
    """Characters go by their names in lower case. Every die typed must be used."""

    def __init__(self, *characters, rules=None, calm=False):
        self.rules = rules or combat_rules(get_system(characters[0].system))
        self.characters = {one.name.lower(): one for one in characters}
        self.fight, self.upkeep, self.reports = Fight(), SeededRoller(1), []
        if calm:
            self.fight = Fight.calm(self.characters)
        else:
            self.do(orders.Join(who=tuple(self.characters)))

    def do(self, order, dice=()):
        roller = dice if hasattr(dice, "faces") else TypedRoller(dice)
        outcome = play(self.rules, self.fight, self.characters, order, roller, self.upkeep)
        self._take(outcome)
        if takes := outcome.takes:
            work = partial(wait, self.rules, Span(takes.seconds, resting=takes.resting), takes.patients)
            self._take(befall(self.rules, self.fight, self.characters, roller, work))
        if isinstance(roller, TypedRoller):
            roller.finish()
        return outcome

    def _take(self, outcome):
        self.fight = Fight.model_validate_json(outcome.fight.model_dump_json())
        assert self.fight == outcome.fight
        self.characters |= outcome.characters
        self.reports += outcome.reports

    def act(self, actor, manoeuvre, *targets, dice=(), extra=False, **settings):
        return self.do(self.order(actor, manoeuvre, *targets, extra=extra, **settings), dice)

    def order(self, actor, manoeuvre, *targets, extra=False, **settings):
        settings = {key.replace("_", "-"): value for key, value in settings.items()}
        return orders.Act(actor=actor, manoeuvre=manoeuvre, targets=targets, settings=settings, extra=extra)

    def preview(self, *what, referee=True, **settings):
        return preview(self.rules, self.fight, self.characters, self.order(*what, **settings), referee)

    def chance(self, *what, **settings):
        found = self.preview(*what, **settings)
        assert not found.refusal
        return found.target.number

    def manoeuvres(self, actor, referee=True):
        return {one.id: one for one in manoeuvres(self.rules, self.fight, self.characters, actor, referee)}

    def forbidden(self, order, *own):
        return forbidden(self.rules, self.fight, self.characters, order, own)

    def view(self, referee=True, own=()):
        return view(self.rules, self.fight, self.characters, referee, own)

    def __getitem__(self, key):
        return next(one for one in self.view().combatants if one.id == key)

    def effects(self, key):
        return {effect.name: effect.rounds for effect in self[key].effects}

    def rounds(self, count=1):
        """Lets this many rounds end."""
        last = self.fight.round + count
        while self.fight.round < last:
            self.do(orders.EndTurn())


def duel(character, foe=None, distance=2, count=1, friends=()):
    """A fight in its first round, with the party to act."""
    table = Table(character, *friends)
    table.do(orders.AddFoes(opponent=foe or thug(), distance=distance, count=count))
    table.do(orders.Start(), [10, 1])
    return table
