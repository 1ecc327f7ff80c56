"""Whatever the players and the referee try on a map, the battlefield stays sound and keeps its secrets."""

from random import Random

import pytest

from farstar import space
from farstar.adventure import maps
from farstar.campaign import fight_views, map_views
from farstar.campaign.battlefield.board import Board
from farstar.campaign.core.sites import unpacked
from farstar.campaign.core.state import REFEREE
from farstar.combat import combat_rules, orders
from farstar.errors import FarstarError
from farstar.systems import get_system
from tests.campaign.battlefield.field import picture, soldier
from tests.campaign.players import ANN, BOB, RIK, TESS, Table

SEATS = {RIK: ANN, TESS: BOB}
PLAYED_ON = ("fights", "tokens", "sites", "revealed", "found")
HALL = picture(
    walls=[((6, 0), (6, 2)), ((6, 3), (6, 4)), ((2.5, 3.5), (4.2, 5.1))],
    windows=[((6, 4), (6, 6))],
    doors=[{"ends": ((6, 2), (6, 3))}],
)


class Skirmish(Table):
    def __init__(self, system, chart, seed):
        super().__init__(system, (soldier(system, "Rik"), soldier(system, "Tess")))
        self.rng, bestiary = Random(seed), combat_rules(get_system(system)).bestiary
        self.do(REFEREE, "lay-map", map=chart)
        self.do(REFEREE, "new-fight")
        foes = [bestiary.npc("thug", 1, self.rng), self.rng.choice(list(bestiary.ready_made()))]
        for foe, distance in zip(foes, (None, 16), strict=True):
            self.do(REFEREE, "fight", order={"do": "add", "opponent": foe, "count": 2, "distance": distance})
        self.do(REFEREE, "fight", order={"do": "start"})

    def fight(self, seat=REFEREE):
        return fight_views.fight_view(self.campaign, seat)

    def run(self, steps):
        for _ in range(steps):
            if (fight := self.fight()).decided or fight.phase != "fighting":
                return
            before = self.campaign
            if fight.turn in SEATS:
                self.rng.choice([self.move, self.act, self.act, self.door, self.end_turn])(fight.turn)
            elif turns := [one.turn for one in fight_views.proposed(before, REFEREE)]:
                self.do(REFEREE, "play-turns", round=fight.round, turns=turns)
            else:
                self.do(REFEREE, "fight", order={"do": "end-turn"})
            self.check_the_ground()
            self.check_the_secrets()
            if self.campaign is not before and self.rng.random() < 0.2:
                self.do(REFEREE, "undo", event=self.campaign.events)
                assert all(getattr(self.campaign, part) == getattr(before, part) for part in PLAYED_ON)

    def move(self, actor):
        seen = map_views.prospects(self.campaign, SEATS[actor], actor)
        for enemy, best in seen.best.items():
            assert best == fight_views.attacks(self.campaign, SEATS[actor], actor, enemy)[0]
        if squares := [*seen.walk, *seen.run]:
            self.obey(orders.Act(actor=actor, manoeuvre="move", at=self.rng.choice(squares)), offered=True)

    def act(self, actor):
        one = self.rng.choice(fight_views.offered(self.campaign, SEATS[actor], actor))
        order = orders.Act(actor=actor, manoeuvre=one.id)
        if one.square and self.rng.random() < 0.7:
            order = order.model_copy(update={"at": self.rng.choice(sorted(self.in_sight()))})
        elif one.targets:
            order = order.model_copy(update={"targets": (self.rng.choice(one.targets).id,)})
        self.obey(order)

    def obey(self, order, offered=False):
        """An order is refused just when its preview is, unless something unseen is in the way."""
        seat = SEATS[order.actor]
        refusal = fight_views.previewed(self.campaign, seat, order).refusal
        assert not (offered and refusal)
        try:
            self.do(seat, "fight", order=order)
        except FarstarError as error:
            assert refusal or "Something is in" in str(error)
        else:
            assert not refusal

    def door(self, actor):
        if doors := map_views.map_view(self.campaign, ANN).doors:
            door = self.rng.choice(doors)
            state = "closed" if door.state == "open" else "open"
            try:
                self.do(SEATS[actor], "door", door=door.id, state=state)
            except FarstarError as error:
                assert str(error).endswith(".")

    def end_turn(self, actor):
        self.do(SEATS[actor], "fight", order={"do": "end-turn", "who": actor})

    def in_sight(self):
        return unpacked(self.campaign.chart, map_views.map_view(self.campaign, ANN).in_sight)

    def check_the_ground(self):
        ground, everyone = Board.needed(self.campaign).ground, self.fight().combatants
        assert all(ground.holds(one.at) for one in everyone)

    def check_the_secrets(self):
        ground = Board.needed(self.campaign).ground
        truth = {one.id: one for one in self.fight().combatants}
        shown = {one.id for one in map_views.map_view(self.campaign, ANN).tokens}
        told = {one.id: one for one in self.fight(ANN).combatants}
        for key, one in truth.items():
            if not any(space.sees(ground, truth[eye].at, one.at) for eye in SEATS):
                assert key not in shown
                assert (
                    key not in told or (told[key].at, told[key].distance, told[key].position) == (None,) * 3
                )


@pytest.mark.parametrize("look", ["ship", "laboratory", "picture"])
@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_any_fight_on_a_map(system, look):
    chart = HALL if look == "picture" else maps.generate_interior(look, Random(4), list("ABCD"))
    skirmish = Skirmish(system, chart, seed=1)
    skirmish.run(30)
    assert skirmish.campaign.fight.round > 1
