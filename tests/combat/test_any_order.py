from random import Random

import pytest

from farstar.combat import orders
from farstar.dice import SeededRoller
from farstar.rules.creation.drafts import quick_character
from farstar.systems import get_system
from tests.combat.bouts import foe_in
from tests.combat.table import Table


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("system_id", ["frontier-bx", "d30"])
def test_whatever_the_preview_allows_can_be_played(system_id, seed):
    system, dice, chooser = get_system(system_id), SeededRoller(seed), Random(seed)
    table = Table(*(quick_character(system, dice, seed=seed * 3 + n) for n in range(3)))
    for hidden in (False, True):
        gear = dict.fromkeys(chooser.sample(sorted(system.items), 25), 2)
        table.do(orders.AddFoes(opponent=foe_in(system_id, gear), hidden=hidden, distance=6))
    table.do(orders.Start(), dice)
    played = 0
    for step in range(120):
        if step == 90:
            table.do(orders.End())
        actor = chooser.choice([*(one.id for one in table.fight.combatants), ""])
        pick = chooser.choice(list(table.manoeuvres(actor).values()) or [None])
        what = pick and (
            actor,
            pick.id,
            *(one.id for one in chooser.sample(pick.targets, pick.most and min(len(pick.targets), 1))),
        )
        if what and not table.preview(*what).refusal:
            table.act(*what, dice=dice)
            played += 1
        elif table.fight.running:
            table.do(orders.EndTurn())
    assert played > 10
    assert not any("hidden" in one.players.model_dump_json() for one in table.reports if one.players)
