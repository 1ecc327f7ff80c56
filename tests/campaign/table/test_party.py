import pytest

from farstar.campaign.core.state import MAX_SEATS, REFEREE, NotAllowed
from farstar.campaign.table.party import AlreadyHere
from farstar.errors import RuleError
from tests.campaign.players import ANN, BOB, RIK, TESS, Table, from_paper, quick

FORBIDDEN_TO_ANN = [
    {"do": "change", "character": TESS, "action": {"do": "wound", "points": 1}},
    {"do": "check", "character": TESS, "what": "STR"},
    {"do": "retire", "character": TESS},
    {"do": "portrait", "character": TESS},
    {"do": "undo", "event": 4},
    {"do": "change", "character": RIK, "action": {"do": "award", "amount": 5}},
    {"do": "change", "character": RIK, "action": {"do": "override", "what": "STR", "value": 99}},
    {"do": "change", "character": RIK, "action": {"do": "tally", "counters": {"wounds": 1}}},
    {"do": "change", "character": RIK, "action": {"do": "undo"}},
    {"do": "call", "what": "STR"},
    {"do": "withdraw", "call": "5-0"},
    {"do": "contest", "first": {"character": RIK, "what": "STR"}, "second": {"target": 1}},
    {"do": "reward", "experience": 5},
    {"do": "assign", "character": TESS, "seat": ANN},
    {"do": "seat", "name": "Eve"},
    {"do": "revoke", "seat": BOB},
    {"do": "configure", "name": "Mine"},
    {"do": "notes", "text": "Mine"},
]


@pytest.mark.parametrize("command", FORBIDDEN_TO_ANN, ids=lambda command: command["do"])
def test_a_player_may_not(table, command):
    with pytest.raises(NotAllowed):
        table.do(ANN, **command)


def test_a_revoked_player_can_do_nothing_until_let_back(table):
    table.do(REFEREE, "revoke", seat=ANN)
    with pytest.raises(NotAllowed):
        table.do(ANN, "say", text="Hello")
    assert [player.name for player in table.view(BOB).players] == ["Bob"]
    table.do(REFEREE, "revoke", seat=ANN, back=True)
    assert table.heard(BOB, table.do(ANN, "say", text="Hello"))


@pytest.mark.parametrize("name", ["ann", " ANN ", "Referee"])
def test_nobody_joins_under_anothers_name(table, name):
    with pytest.raises(RuleError, match="at this table already"):
        table.do(REFEREE, "seat", name=name)


def test_the_table_fills_up(table):
    for number in range(MAX_SEATS - 2):
        table.do(REFEREE, "seat", name=f"Player {number}")
    with pytest.raises(RuleError, match="at most 40"):
        table.do(REFEREE, "seat", name="One more")


def test_a_reward_goes_to_all_or_to_those_named(table):
    table.do(REFEREE, "reward", experience=3, credits=50)
    table.do(REFEREE, "reward", credits=7, characters=[TESS, TESS])
    assert [(table.count(key, "xp"), table.count(key, "credits")) for key in (RIK, TESS)] == [
        (3, 150),
        (3, 157),
    ]


def test_a_handed_over_character_has_only_its_new_player(table):
    wound = table.change(ANN, RIK, "wound", points=1)
    table.do(REFEREE, "assign", character=RIK, seat=BOB)
    table.change(BOB, RIK, "wound", points=2)
    with pytest.raises(NotAllowed):
        table.do(ANN, "undo", event=wound)
    assert [member.yours for member in table.view(ANN).party] == [False, False]


@pytest.mark.parametrize(("twice", "names"), [("update", ["Rik", "Tess"]), ("both", ["Rik", "Tess", "Rik"])])
def test_bringing_a_character_twice_asks_first(table, twice, names):
    rik = table.campaign.characters[RIK]
    with pytest.raises(AlreadyHere):
        table.do(ANN, "bring", character=rik)
    table.do(ANN, "bring", character=rik, twice=twice)
    assert [member.name for member in table.view(ANN).party] == names


def test_a_file_cannot_replace_another_players_character(table):
    table.do(BOB, "bring", character=table.campaign.characters[RIK], twice="update")
    assert list(table.campaign.played_by(ANN)) == [RIK]


def test_a_character_of_another_system_is_refused(table):
    with pytest.raises(RuleError, match="was not made for"):
        table.do(ANN, "bring", character=quick("d30", 1))


def test_the_referee_is_told_of_an_edited_character(table):
    cheat = from_paper("Max", 50)
    cheat.scores["STR"] = 99
    number = table.do(ANN, "bring", character=cheat)
    assert [line.text for line in table.heard(REFEREE, number)] == ["joined the party", "breaks the rules"]
    assert len(table.heard(BOB, number)) == 1


@pytest.mark.parametrize("detail", ["notes", "заметки", "???"])
def test_a_stale_edit_keeps_what_was_written_meanwhile(table, detail):
    for text in ("From the phone", "From the laptop"):
        table.do(
            ANN, "change", character=RIK, seen="", action={"do": "describe", "detail": detail, "text": text}
        )
    (notes,) = table.campaign.characters[RIK].details.values()
    assert "From the phone" in notes and "From the laptop" in notes


def test_others_see_health_but_not_numbers_or_alignment():
    table = Table("frontier-bx", (quick("frontier-bx", 1), quick("frontier-bx", 2)))
    alignment = table.campaign.characters[RIK].choices["alignment"].title()
    own, others = table.view(ANN).party[0], table.view(BOB).party[0]
    assert alignment in own.kind and own.numbers
    assert alignment not in others.model_dump_json() and not others.numbers
    assert others.health == own.health > 0


def test_a_new_portrait_of_the_same_size_gets_a_new_address(table):
    marks = set()
    for picture in ("AAAA", "BBBB"):
        table.do(ANN, "portrait", character=RIK, portrait=picture)
        marks.add(table.view(BOB).party[0].portrait)
    assert len(marks) == 2


def test_the_campaigns_options_rule_its_checks(table):
    def lucky():
        number = table.do(ANN, "check", "1", character=RIK, what="STR", modifier=-100)
        return table.heard(ANN, number)[0].success

    assert not lucky()
    table.do(REFEREE, "configure", name="The Rim", options=["automatic_checks"])
    assert lucky()
