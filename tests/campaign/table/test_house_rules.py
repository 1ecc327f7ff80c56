import pytest

from farstar import characters
from farstar.campaign.commands.fight_commands import NewFight
from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.combat import Opponent
from farstar.combat.orders import AddFoes
from farstar.errors import RuleError
from farstar.formats.native.campaigns import campaign_chunks
from farstar.formats.native.packs import PACK, examples
from farstar.rules.packs.model import Pack
from tests.campaign.players import ANN, RIK, TESS
from tests.web.campaign_files import opened

TESSARINE, DEADLIER = (PACK.loads(examples()[name]) for name in ("tessarine", "deadlier-weapons"))


def prices(cost):
    return Pack(name="Prices", system="frontier", change={"weapons": [{"id": "knife", "cost": cost}]})


def test_a_pack_holds_for_the_party_travels_in_the_file_and_is_undone(table):
    attached = table.do(REFEREE, "packs", attach=[prices(30)])
    table.change(ANN, RIK, "buy", item="knife")
    newcomer = f"c{table.do(ANN, 'bring', character=characters.quick('frontier', seed=1))}"
    assert all(one.packs == {"Prices": prices(30)} for one in table.campaign.party.values())
    file = b"".join(campaign_chunks("it", table.founded, (event.text for event in table.events)))
    assert opened(file)[0] == table.campaign
    table.do(REFEREE, "undo", event=attached)
    table.change(ANN, RIK, "buy", item="knife")
    assert table.count(RIK, "credits") == 100 - 30 - 10
    assert table.campaign.packs == table.campaign.characters[newcomer].packs == {}
    assert all(f.level == "note" for one in table.campaign.party.values() for f in characters.audit(one))


def test_only_the_referee_changes_packs_and_only_for_everyone(table):
    with pytest.raises(NotAllowed):
        table.do(ANN, "packs", attach=[prices(1)])
    with pytest.raises(NotAllowed):
        table.change(ANN, RIK, "packs", attach=[prices(1)])
    with pytest.raises(RuleError, match="whole party"):
        table.change(REFEREE, RIK, "packs", attach=[prices(1)])


def test_a_newcomer_loses_its_own_packs_and_the_referee_is_told_even_of_a_namesake(table):
    table.do(REFEREE, "packs", attach=[prices(30)])
    number = table.do(ANN, "bring", character=characters.quick("frontier", seed=1, packs=[prices(0)]))
    assert table.campaign.characters[f"c{number}"].packs == {"Prices": prices(30)}
    assert "comes from other house rules: Prices" in [line.text for line in table.heard(REFEREE, number)]
    number = table.do(ANN, "bring", character=characters.quick("frontier", seed=2, packs=[prices(30)]))
    assert [line.text for line in table.heard(REFEREE, number)] == ["joined the party"]


def test_a_race_needs_its_pack_to_join_to_stay_and_to_come_back(table):
    esk = characters.quick("frontier", seed=1, packs=[TESSARINE], choose={"race": "tessarine"})
    with pytest.raises(RuleError, match="depends on Tessarine"):
        table.do(ANN, "bring", character=esk)
    table.do(REFEREE, "packs", attach=[TESSARINE])
    key = f"c{table.do(ANN, 'bring', character=esk)}"
    with pytest.raises(RuleError, match="depends on Tessarine"):
        table.do(REFEREE, "packs", remove=["Tessarine"])
    table.do(ANN, "retire", character=key)
    table.do(REFEREE, "packs", remove=["Tessarine"])
    assert table.campaign.characters[TESS].packs == {}
    with pytest.raises(RuleError, match="depends on Tessarine"):
        table.do(ANN, "retire", character=key, back=True)


def test_a_foe_in_the_fight_keeps_its_pack_in_use(table):
    table.do(REFEREE, "packs", attach=[DEADLIER])
    table.do(REFEREE, NewFight().do)
    foe = Opponent(id="thug", system="frontier", name="Thug", gear={"breaching-gun": 1})
    table.do(REFEREE, "fight", order=AddFoes(opponent=foe))
    with pytest.raises(RuleError, match=r"in play depends.*breaching-gun"):
        table.do(REFEREE, "packs", remove=[DEADLIER.name])
