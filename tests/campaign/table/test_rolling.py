import pytest

from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.errors import DiceError, FarstarError, RuleError
from tests.campaign.players import ANN, BOB, RIK, TESS


def audience(table, number):
    return [seat for seat in (REFEREE, ANN, BOB) if table.heard(seat, number)]


@pytest.mark.parametrize(
    ("seat", "command", "hearers"),
    [
        (ANN, {"do": "say", "text": "Hello"}, [REFEREE, ANN, BOB]),
        (ANN, {"do": "say", "text": "Psst", "to": REFEREE}, [REFEREE, ANN]),
        (REFEREE, {"do": "say", "text": "Psst", "to": BOB}, [REFEREE, BOB]),
        (BOB, {"do": "roll", "dice": "2d6"}, [REFEREE, ANN, BOB]),
        (BOB, {"do": "roll", "dice": "2d6", "secret": True}, [REFEREE, BOB]),
        (REFEREE, {"do": "roll", "dice": "2d6", "secret": True}, [REFEREE]),
        (REFEREE, {"do": "check", "character": RIK, "what": "STR", "secret": True}, [REFEREE]),
        (REFEREE, {"do": "call", "what": "STR", "secret": True}, [REFEREE]),
        (REFEREE, {"do": "notes", "text": "The butler"}, [REFEREE]),
    ],
)
def test_who_hears_of_an_action_and_of_its_undo(table, seat, command, hearers):
    number = table.do(seat, **command)
    assert audience(table, number) == hearers
    assert audience(table, table.do(REFEREE, "undo", event=number)) == hearers


def test_players_cannot_whisper_to_each_other(table):
    with pytest.raises(NotAllowed, match="Whispers pass only"):
        table.do(ANN, "say", text="Psst", to=BOB)


def test_real_dice_are_used_and_marked(table):
    number = table.do(ANN, "roll", "4,2", dice="2d6+1")
    assert table.heard(BOB, number)[0].roll == 7
    assert table.log(BOB)[-1].real_dice
    with pytest.raises(DiceError):
        table.do(ANN, "roll", "4,2,6", dice="2d6")


@pytest.mark.parametrize(("face", "success"), [("50", True), ("51", False)])
def test_a_check_takes_its_modifier(table, face, success):
    (line,) = table.heard(BOB, table.do(ANN, "check", face, character=RIK, what="STR", modifier=-10))
    assert (line.who, line.roll, line.success) == ("Rik", int(face), success)


def test_a_call_gives_each_player_their_own_button_once(table):
    table.do(REFEREE, "call", what="STR", modifier=10, reason="the hatch")
    (anns,), (bobs,) = table.view(ANN).calls, table.view(BOB).calls
    assert [(call.name, call.chance) for call in (anns, bobs)] == [("Rik", 0.7), ("Tess", 0.5)]
    with pytest.raises(NotAllowed):
        table.do(BOB, "answer", call=anns.key)
    (line,) = table.heard(BOB, table.do(ANN, "answer", "70", call=anns.key))
    assert line.success and "the hatch" in line.text
    assert [call.name for call in table.view(REFEREE).calls] == ["Tess"]
    with pytest.raises(RuleError, match="already"):
        table.do(ANN, "answer", call=anns.key)
    table.do(REFEREE, "withdraw", call=bobs.key)
    assert not table.view(BOB).calls


def test_a_call_to_all_for_a_skill_goes_to_those_who_have_it(table):
    table.do(REFEREE, "call", what="diagnosis")
    assert [call.name for call in table.view(REFEREE).calls] == ["Rik"]
    with pytest.raises(RuleError):
        table.do(REFEREE, "call", what="diagnosis", characters=[RIK, TESS])


def test_a_secret_call_is_rolled_at_once(table):
    number = table.do(REFEREE, "call", "60,41", what="STR", secret=True)
    assert [line.success for line in table.heard(REFEREE, number)] == [True, False]
    assert not table.view(REFEREE).calls


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [("30,11", "Rik wins"), ("30,9", "Tess wins"), ("30,10", "A tie"), ("61,41", "Both fail: no winner")],
)
def test_a_contest_goes_to_the_larger_margin(table, faces, verdict):
    number = table.do(
        REFEREE, "contest", faces, first={"character": RIK, "what": "STR"}, second={"character": TESS}
    )
    assert table.heard(ANN, number)[-1].text == verdict


def test_a_contest_against_a_bare_number(table):
    guard = {"name": "The guard", "target": 70, "modifier": 5}
    number = table.do(REFEREE, "contest", "30,44", first={"character": RIK, "what": "STR"}, second=guard)
    assert table.heard(ANN, number)[-1].text == "The guard wins"


@pytest.mark.parametrize(
    ("command", "faces", "expected"),
    [
        ({"do": "say", "text": "/r 2d10+3"}, "4 5", ("rolled 2d10+3", 12, None)),
        ({"do": "roll", "dice": "2d10 # damage"}, "4 5", ("rolled 2d10 for damage", 9, None)),
        (
            {"do": "roll", "dice": "1d100<=45"},
            "45",
            ("rolled 1d100<=45: success (needed 45 or less)", 45, True),
        ),
        (
            {"do": "roll", "dice": "1d100<=45"},
            "46",
            ("rolled 1d100<=45: failure (needed 45 or less)", 46, False),
        ),
        ({"do": "roll", "dice": "d66"}, "3 5", ("rolled d66", 35, None)),
    ],
)
def test_rolls_as_other_tools_write_them(table, command, faces, expected):
    (line,) = table.heard(BOB, table.do(ANN, faces=faces, **command))
    assert (line.text, line.roll, line.success) == expected


@pytest.mark.parametrize("text", ["/gmroll 1d100 # is the guide lying", "/w Ann the guide lies"])
def test_a_secret_typed_in_chat_is_not_said_aloud(table, text):
    with pytest.raises(FarstarError):
        table.do(REFEREE, "say", text=text)
