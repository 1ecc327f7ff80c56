import pytest

from farstar import characters
from farstar.campaign import fight_views
from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.errors import DiceError, RuleError
from tests.campaign.players import ANN, BOB, RIK, TESS, Table, quick

THUG = {"id": "thug", "system": "frontier", "name": "Thug", "stats": {"STA": 47}, "gear": {"club": 1}}
LURKER = {**THUG, "id": "xyzzy", "name": "Xyzzy"}
SHOT = {"do": "act", "actor": RIK, "manoeuvre": "laser-pistol", "targets": ["thug-1"]}


def gunner(name):
    return characters.enter(
        "frontier", name, {"DEX": 50}, skills={"beam": 2}, gear={"laser pistol": 1, "powerclip": 1}
    )


@pytest.fixture
def table():
    table = Table(party=(gunner("Rik"), gunner("Tess")))
    table.do(REFEREE, "new-fight")
    table.do(REFEREE, "fight", order={"do": "add", "opponent": THUG, "count": 2, "distance": 10})
    return table


def start(table):
    table.do(REFEREE, "fight", faces="10 1", order={"do": "start"})


def foe(table, seat, key="thug-1"):
    return next(one for one in fight_views.fight_view(table.campaign, seat).combatants if one.id == key)


def test_a_shot_and_its_undo_take_in_the_foe_the_clip_and_the_turn(table):
    start(table)
    before = table.campaign
    shot = table.do(ANN, "fight", faces="35 4 5 6", order={**SHOT, "settings": {"seu": 3, "shots": 1}})
    assert foe(table, REFEREE).health == 47 - 15
    assert table.campaign.characters[RIK].counters != before.characters[RIK].counters
    table.do(REFEREE, "undo", event=shot)
    assert table.campaign.fight == before.fight
    assert table.campaign.characters[RIK].counters == before.characters[RIK].counters


def test_players_get_a_foes_condition_but_not_its_numbers(table):
    start(table)
    hit = table.do(REFEREE, "fight", order={"do": "damage", "who": ["thug-1"], "points": 30})
    assert (foe(table, ANN).condition, foe(table, ANN).health) == ("badly wounded", None)
    assert "17 of 47" in table.heard(REFEREE, hit)[0].text
    assert not any(number in str(table.heard(ANN, hit)) for number in ("17", "47", "30"))


def test_nothing_of_a_hidden_foe_reaches_a_player_even_when_undone(table):
    table.do(REFEREE, "fight", order={"do": "add", "opponent": LURKER, "hidden": True, "distance": 1})
    start(table)
    blow = table.do(
        REFEREE,
        "fight",
        order={"do": "act", "actor": "xyzzy-hidden-1", "manoeuvre": "club", "targets": [RIK]},
    )
    table.do(REFEREE, "undo", event=blow)
    seen = (
        table.log(ANN),
        fight_views.fight_view(table.campaign, ANN),
        fight_views.offered(table.campaign, ANN, RIK),
        table.campaign.characters[RIK],
    )
    assert "xyzzy" in str(table.log(REFEREE)).lower()
    assert "xyzzy" not in str(seen).lower()


@pytest.mark.parametrize(
    ("seat", "order"),
    [
        (BOB, SHOT),
        (ANN, {"do": "damage", "who": ["thug-1"], "points": 9}),
        (ANN, {**SHOT, "extra": True}),
        (ANN, {"do": "end"}),
    ],
)
def test_a_player_gives_orders_only_for_their_own_character(table, seat, order):
    start(table)
    with pytest.raises(NotAllowed):
        table.do(seat, "fight", order=order)


def test_too_few_real_dice_cost_nothing(table):
    start(table)
    before = table.campaign
    with pytest.raises(DiceError, match="more d10"):
        table.do(ANN, "fight", faces="35", order=SHOT)
    assert table.campaign is before


def test_initiative_sent_by_each_player_is_kept():
    table = Table("d30", party=(quick("d30", 1), quick("d30", 2)))
    table.do(REFEREE, "new-fight")
    for seat, key, face in ((BOB, TESS, "30"), (ANN, RIK, "1")):
        table.do(seat, "fight", faces=face, order={"do": "initiative", "who": key})
    table.do(REFEREE, "fight", order={"do": "start"})
    speeds = {key: table.campaign.characters[key].scores["PD"] for key in (RIK, TESS)}
    for seat in (REFEREE, ANN, BOB):
        order = [(one.id, one.initiative) for one in fight_views.fight_view(table.campaign, seat).combatants]
        assert order == [(TESS, 30 + speeds[TESS]), (RIK, 1 + speeds[RIK])]


def test_wounds_outlast_the_fight_and_rest_heals_them(table):
    table.do(REFEREE, "fight", order={"do": "damage", "who": [RIK], "points": 5})
    table.do(REFEREE, "clear-fight")
    table.do(REFEREE, "fight", order={"do": "act", "manoeuvre": "rest", "settings": {"hours": 40}})
    assert (table.count(RIK, "wounds"), table.campaign.fight) == (3, None)
    with pytest.raises(RuleError, match="no fight on"):
        table.do(REFEREE, "fight", order={"do": "start"})
