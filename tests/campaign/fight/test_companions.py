"""Hirelings, tamed creatures and allies."""

import pytest

from farstar.campaign import fight_views
from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.campaign.goods import locker
from farstar.campaign.state_check import fault
from farstar.combat import orders
from farstar.errors import RuleError
from tests.campaign.clock.party import (
    SYSTEMS,
    act,
    combatant,
    fighting,
    hurt,
    order,
    said,
    seated,
    thug,
    wait,
)
from tests.campaign.journal.journals import names
from tests.campaign.players import ANN, BOB, RIK, TESS
from tests.campaign.story.test_adventuring import ADVENTURE


def hired(table, **terms):
    return f"m{table.do(REFEREE, 'recruit', opponent=thug(table.founded.system), name='Bex', **terms)}"


def card(table, seat=BOB):
    return table.view(seat).companions[0]


@pytest.mark.parametrize("system", SYSTEMS)
def test_it_joins_each_fight_keeps_its_wounds_and_rests(system):
    table = seated(system)
    key = hired(table)
    hurt(fighting(table), 2, key)
    order(table, "end")
    table.do(REFEREE, "clear-fight")
    assert card(table).most_health - card(table).health == 2 and not fault(table.campaign)
    fighting(table)
    seen = combatant(table, key, BOB)
    assert (seen.side, seen.name, seen.full_health - seen.health) == ("Party", "Bex", 2)
    table.do(REFEREE, "clear-fight")
    wait(table, days=2, resting=True)
    assert card(table).condition == ""


def test_its_ammunition_stays_spent():
    table = seated()
    gunner = thug(gear={"automatic-pistol": 1, "pistol-bulletclip": 1})
    key = f"m{table.do(REFEREE, 'recruit', opponent=gunner, name='Bex')}"
    act(fighting(table), key, "automatic-pistol", "thug-1")
    table.do(REFEREE, "clear-fight")
    # Its clip holds 20, and it fires three shots in a turn.
    assert card(table).notes == ("Automatic pistol: 17 rounds loaded",)


def test_the_player_who_is_handed_it_plays_it_and_nobody_else():
    table = seated()
    key = hired(table)
    table.do(REFEREE, "new-fight")
    order(table, "add", opponent=thug(), distance=2)
    order(table, "start", faces="10 1")
    with pytest.raises(NotAllowed):
        act(table, key, "unarmed", "thug-1", by=ANN)
    table.do(REFEREE, "terms", companion=key, seat=ANN)
    with pytest.raises(NotAllowed):
        fight_views.offered(table.campaign, BOB, key)
    assert combatant(table, key, ANN).own and fight_views.offered(table.campaign, ANN, key)
    for who in (RIK, TESS):
        order(table, "end-turn", who=who)
    assert fight_views.proposed(table.campaign, REFEREE) == []
    assert "Bex" in said(table, act(table, key, "unarmed", "thug-1", by=ANN), BOB)


def test_it_stands_by_the_party_on_a_map_and_its_player_moves_it():
    table = seated()
    key = hired(table, seat=ANN)
    table.do(REFEREE, "run", adventure=ADVENTURE | {"start": "hall"})
    table.do(REFEREE, "stage", event="ambush")
    assert combatant(table, key).position <= 4
    table.do(ANN, "token", token=key, at=(4, 2))
    order(table, "start", faces="10 1")
    table.do(ANN, "token", token=key, at=(3, 1))
    assert combatant(table, key, BOB).at == (3, 1)


def test_a_beaten_foe_is_won_over_as_it_is():
    table = fighting(seated(), 2)
    hurt(table, 5, "thug-1")
    with pytest.raises(RuleError, match="End the fight first"):
        table.do(REFEREE, "recruit", foe="thug-1")
    order(table, "end")
    number = table.do(REFEREE, "recruit", foe="thug-1", name="Fang")
    assert {one.name for one in table.campaign.fight.combatants if one.group} == {"Fang", "Thug 2"}
    assert card(table).most_health - card(table).health == 5
    table.do(REFEREE, "undo", event=number)
    assert not table.view(BOB).companions and combatant(table, "thug-1").condition == "wounded"


def test_wages_fall_due_a_day_after_hiring_and_what_cannot_be_paid_is_owed():
    table = seated()
    wait(table, hours=7)
    key = hired(table, wage=400, payer=RIK)
    wait(table, hours=19)
    assert table.count(RIK, "credits") == 1000
    assert "Bex: draws 1000 Cr in wages from Rik, and is owed 200 Cr" in said(
        table, wait(table, days=2, hours=1), BOB
    )
    table.do(REFEREE, "terms", companion=key, payer=TESS)
    wait(table, days=1)
    assert (table.count(RIK, "credits"), table.count(TESS, "credits"), card(table).owed) == (0, 400, 0)


def test_the_purse_pays_by_default_and_the_dead_draw_nothing_and_fight_no_more():
    table = seated()
    key = hired(table, wage=30)
    wait(table, days=1)
    assert (card(table).payer, card(table).owed, locker.purse(table.campaign)) == ("the purse", 30, 0)
    hurt(table, 500, key)
    wait(table, days=3)
    table.do(REFEREE, "new-fight")
    assert card(table).owed == 30 and key not in {one.id for one in table.campaign.fight.combatants}


def test_it_can_leave_a_fight_rejoin_be_renamed_and_be_dismissed():
    table = seated()
    key = hired(table, seat=ANN)
    hurt(fighting(table), 3, key)
    with pytest.raises(RuleError, match="leave it first"):
        table.do(REFEREE, "dismiss", companion=key)
    order(table, "leave", who=[key])
    order(table, "join", by=ANN, who=[key])
    table.do(REFEREE, "terms", companion=key, name="Bexley")
    assert (combatant(table, key).name, combatant(table, key).condition) == ("Bexley", "wounded")
    order(table, "end")
    number = table.do(REFEREE, "dismiss", companion=key)
    assert (
        "Bexley" not in str(fight_views.fight_view(table.campaign, REFEREE))
        and not table.campaign.between_fights
    )
    table.do(REFEREE, "undo", event=number)
    assert card(table).condition == "wounded" and not fault(table.campaign)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("ended", [False, True])
def test_one_hired_beside_a_fight_can_attack_and_be_attacked(system, ended):
    table = seated(system)
    table.do(REFEREE, "new-fight")
    order(table, "add", opponent=thug(system), distance=1)
    order(table, "leave", who=[TESS])
    for step in ("start", "end") * ended:
        order(table, step)
    key = hired(table)
    if not ended:
        assert TESS not in [one.id for one in table.campaign.fight.combatants]
        order(table, "start")
    foe = next(one.id for one in table.campaign.fight.combatants if one.group and not one.companion)
    for actor, target in (key, foe), (foe, key):
        attack = orders.Act(actor=actor, manoeuvre="unarmed", targets=(target,), extra=True)
        expected = fight_views.previewed(table.campaign, REFEREE, attack)
        assert expected.chance or (ended and expected.refusal)


def test_it_enters_the_journal_under_its_own_name():
    table = seated()
    hired(table)
    table.do(REFEREE, "new-fight")
    assert names(table, BOB) == ["Bex"]
