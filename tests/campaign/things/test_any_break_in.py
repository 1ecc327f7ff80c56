"""Whatever is done to things, in whatever order, the promises of any evening hold."""

from random import Random

import pytest

from farstar.campaign import chase_views, fight_views, thing_views
from farstar.campaign.core.state import REFEREE
from farstar.campaign.fight import company
from farstar.campaign.goods.views import goods_view
from farstar.errors import FarstarError
from tests.campaign.players import ANN, BOB, RIK, TESS
from tests.campaign.test_any_evening import SECRET, Evening
from tests.campaign.things.bench import DOOR, Bench

CHANGES = ("open", "shut", "switch-on", "switch-off", "set-off", "break", "mend", "retry", "retry", "hide")
CONTROLS = ["door", "eye", "guard", "box", "car", "pump", "relay"]
THINGS = [
    {"id": "door", "kind": "lock", "at": [5, 2], "alarm": "eye"},
    {"id": "eye", "kind": "alarm", "camera": True, "at": [8, 2], "sets_off": ["guard", "count"]},
    {"id": "guard", "kind": "robot", "level": 2, "security": 1, "at": [3, 3]},
    {"id": "box", "kind": "container", "at": [1, 1], "contents": {"knife": 2}, "credits": 9},
    {"id": "car", "kind": "vehicle", "model": "ground-car", "at": [2, 3]},
    {"id": "pump", "kind": "machinery", "broken": "minor", "sets_off": ["door"]},
    {"id": "relay", "kind": "computer", "at": [9, 3], "files": [{"name": "Log"}]},
    {"id": "bomb", "kind": "charge", "at": [9, 1], "timer": "count"},
    {"id": "prints", "kind": "tracks", "hidden": True},
    {"id": "desk", "kind": "computer", "at": [2, 1], "security": 1, "files": [{"name": "Menu"}]}
    | {"programs": [{"name": "Doors", "controls": CONTROLS}], "sets_off": ["guard"]},
    {"id": SECRET, "kind": "container", "hidden": True, "at": [4, 1], "strength": "vault"},
]
PROMISES = (
    Evening.bob_knows_no_secret,
    Evening.whatever_can_block_an_undo_is_in_the_log,
    Evening.history_explains_the_money,
    Evening.everyone_in_a_fight_on_a_map_has_a_token_on_open_ground,
)


class BreakIn(Evening):
    def __init__(self, system, seed):
        super().__init__(system)
        counter = {"id": "count", "name": "Count", "amount": 3, "unit": "times"}
        self.table, self.chooser = Bench(system, level=4).run(*THINGS, countdowns=[counter]), Random(seed)

    def step(self):
        chooser = self.chooser
        way = chooser.choices((self.job, self.turn, self.referee, self.own, self.undo), (10, 5, 3, 2, 1))[0]
        if order := way(self.table.campaign, chooser.choice):
            self.attempt(*order, regret=way != self.undo and chooser.random() < 0.3)
        for promise in PROMISES:
            promise(self)
        seen = (
            thing_views.things_view(self.table.campaign, BOB),
            chase_views.chase_view(self.table.campaign, BOB),
        )
        assert SECRET not in str(seen).lower()

    def keys(self):
        return [*self.table.seen(ANN), "here", "wall:5,1", f"door:{DOOR}"]

    def act(self, campaign, pick, actor, thing=""):
        try:
            able = [one for one in fight_views.offered(campaign, REFEREE, actor, thing) if not one.barred]
        except FarstarError:
            return None
        if not able:
            return None
        chosen = pick(able)
        settings = {
            one.id: pick([one.low, one.high]) for one in chosen.settings if one.id in ("speed", "climb")
        }
        settings |= {one.id: "Obey" for one in chosen.settings if one.id == "words"}
        order = {"do": "act", "actor": actor, "thing": thing, "manoeuvre": chosen.id, "settings": settings}
        order["targets"] = [pick(chosen.targets).id] if chosen.most else []
        return pick([REFEREE, ANN]), {"do": "fight", "order": order}

    def job(self, campaign, pick):
        return self.act(campaign, pick, pick([RIK, RIK, RIK, TESS]), pick([*self.keys(), "desk", "desk"]))

    def turn(self, campaign, pick):
        if not (campaign.fight and campaign.fight.phase == "fighting"):
            return ANN, {"do": "token", "token": RIK, "at": [pick(range(1, 10)), pick(range(1, 4))]}
        acting = self.act(campaign, pick, fight_views.fight_view(campaign, REFEREE).turn)
        return pick([acting, (REFEREE, {"do": "fight", "order": {"do": "end-turn"}})])

    def referee(self, campaign, pick):
        foe = "level-1-service-robot" if self.table.system == "d30" else "typical-human"
        crew = {"vehicle": pick(["car", "jetcopter"]), "speed": 90, "driver": RIK}
        crew["riders"] = list(company.members(campaign))
        commands = [
            {"do": "change-thing", "thing": pick(self.keys()), "change": pick(CHANGES)},
            {"do": "fight", "order": {"do": pick(["start", "end"])}},
            {"do": pick(["new-fight", "clear-fight"])},
            {"do": "time", pick(["minutes", "days"]): 1, "regardless": True},
            {"do": "chase", "crews": [crew], "foes_ride": "hovercycle", "foes_speed": 90, "opponent": foe},
            {"do": "thing", "kind": pick(["lock", "robot", "vehicle"]), "name": "New", "at": [3, 2]},
            {"do": "map", "map": "depot"},
        ]
        return REFEREE, pick(commands)

    def own(self, campaign, pick):
        holds = [one.key for one in goods_view(campaign, ANN).vehicles] or ["locker"]
        commands = [
            {"do": pick(["take-along", "give-up"]), "thing": pick(self.keys())},
            {"do": "get-vehicle", "model": "hovercycle", "rent": pick([True, False]), "payer": RIK},
            {"do": "give", "source": RIK, "to": pick(holds), "item": "detonator"},
        ]
        return ANN, pick(commands)

    def undo(self, campaign, pick):
        return REFEREE, {"do": "undo", "event": max(campaign.events - pick(range(6)), 6)}


def play(system, seed, steps=60):
    """Returns the number of commands that were accepted."""
    evening = BreakIn(system, seed)
    for _ in range(steps):
        evening.step()
    evening.teardown()
    return len(evening.table.events)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_any_break_in(system, seed):
    assert play(system, seed) > 25
