"""Offering spare characters, and picking one."""

import pytest

from farstar.campaign.core.events import replay
from farstar.campaign.core.state import REFEREE, NotAllowed, Ownership
from farstar.errors import RuleError
from tests.campaign.players import ANN, RIK, Table, from_paper, quick


class Newcomers(Table):
    """Cy and Di have no characters, and the referee has Vex."""

    def __init__(self):
        super().__init__()
        self.cy, self.di = (f"s{self.do(REFEREE, 'seat', name=name)}" for name in ("Cy", "Di"))
        self.vex = self.add(from_paper("Vex", 50, medical=1, beam=2))

    def add(self, character):
        return f"c{self.do(REFEREE, 'bring', character=character)}"

    def offer(self, key="", **fields):
        return self.do(REFEREE, "offer", characters=[key or self.vex], **fields)

    def offered_to(self, seat):
        return [one.name for one in self.view(seat).on_offer]

    def player_of_vex(self):
        return self.campaign.owners[self.vex].seat


@pytest.fixture
def table():
    return Newcomers()


def test_the_referees_character_is_not_takeable_until_it_is_offered(table):
    assert table.offered_to(table.cy) == []
    for key in table.vex, "c999":
        with pytest.raises(RuleError, match="That character is not on offer"):
            table.do(table.cy, "pick", character=key)
    with pytest.raises(NotAllowed):
        table.do(table.cy, "offer", characters=[table.vex])


def test_the_first_to_pick_gets_it_and_the_second_is_told_who(table):
    table.offer()
    (spare,) = table.view(table.cy).on_offer
    assert (spare.name, spare.kind, set(spare.good_at)) == ("Vex", "Human", {"Medical", "Beam Weapons"})
    picked = table.do(table.cy, "pick", character=table.vex)
    assert [(line.who, line.text) for line in table.heard(ANN, picked)] == [("Cy", "picked Vex to play")]
    with pytest.raises(RuleError, match="Cy got to Vex first"):
        table.do(table.di, "pick", character=table.vex)
    assert table.player_of_vex() == table.cy and table.offered_to(table.di) == []
    assert replay(table.founded, table.events) == table.campaign


def test_only_a_player_with_no_living_character_picks(table):
    table.offer()
    assert table.offered_to(ANN) == []
    with pytest.raises(RuleError, match="You play Rik already"):
        table.do(ANN, "pick", character=table.vex)
    with pytest.raises(RuleError, match="Only a player"):
        table.do(REFEREE, "pick", character=table.vex)
    table.change(REFEREE, RIK, "wound", points=500)
    table.do(ANN, "pick", character=table.vex)
    assert table.player_of_vex() == ANN


@pytest.mark.parametrize("by_the_referee", [True, False])
def test_an_undone_pick_is_on_offer_again_and_can_be_redone(table, by_the_referee):
    table.offer()
    seat = REFEREE if by_the_referee else table.cy
    undone = table.do(seat, "undo", event=table.do(table.cy, "pick", character=table.vex))
    assert table.offered_to(table.di) == ["Vex"]
    table.do(seat, "undo", event=undone)
    assert table.player_of_vex() == table.cy


def test_a_redo_is_no_way_round_the_rules_of_picking(table):
    table.offer()
    undone = table.do(table.cy, "undo", event=table.do(table.cy, "pick", character=table.vex))
    table.change(REFEREE, table.vex, "describe", detail="notes", text="A traitor")
    with pytest.raises(RuleError, match="not on offer"):
        table.do(table.cy, "undo", event=undone)


@pytest.mark.parametrize("detail", ["notes", "true master"])
@pytest.mark.parametrize("rubbed_out", [False, True])
def test_private_words_written_after_the_offer_end_it(table, detail, rubbed_out):
    table.offer()
    for text in ["A traitor", ""][: 1 + rubbed_out]:
        table.change(REFEREE, table.vex, "describe", detail=detail, text=text)
    assert table.offered_to(table.cy) == []
    with pytest.raises(RuleError, match="not on offer"):
        table.do(table.cy, "pick", character=table.vex)
    with pytest.raises(RuleError, match=r"has notes|may be private"):
        table.offer()


def test_notes_are_kept_back_from_whoever_picks(table):
    table.change(REFEREE, table.vex, "describe", detail="notes", text="A traitor")
    table.offer(keep_notes=True)
    table.do(table.cy, "pick", character=table.vex)
    assert "traitor" not in table.campaign.characters[table.vex].model_dump_json()
    assert "traitor" not in str(table.log(table.cy))
    assert "A traitor" in table.view(REFEREE).notes


def test_an_offer_ends_when_withdrawn_or_the_character_is_gone(table):
    for end in (
        lambda: table.offer(offered=False),
        lambda: table.do(REFEREE, "retire", character=table.vex),
        lambda: table.do(REFEREE, "assign", character=table.vex, seat=ANN),
        lambda: table.change(REFEREE, table.vex, "wound", points=500),
    ):
        table.vex = table.add(from_paper("Vex", 50))
        table.offer()
        assert table.offered_to(table.cy) == ["Vex"]
        end()
        assert table.offered_to(table.cy) == []


def test_a_players_character_cannot_be_offered(table):
    with pytest.raises(RuleError, match="Rik is played by Ann"):
        table.offer(RIK)


def test_one_with_no_skills_is_known_by_its_best_ability(table):
    table.offer(table.add(from_paper("Ox", 70)))
    assert table.view(table.cy).on_offer[0].good_at[0] == "Strength"


def test_an_older_record_of_an_owner_offers_nothing():
    assert not Ownership.model_validate({"seat": REFEREE}).offered


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_a_quick_character_of_any_game_can_be_offered_and_keeps_its_alignment(system):
    table = Table(system, (quick(system, 1), quick(system, 2)))
    cy = f"s{table.do(REFEREE, 'seat', name='Cy')}"
    key = f"c{table.do(REFEREE, 'bring', character=quick(system, 3))}"
    table.do(REFEREE, "offer", characters=[key])
    (spare,) = table.view(cy).on_offer
    assert spare.good_at and spare.kind not in ("", "Law") and "·" not in spare.kind
