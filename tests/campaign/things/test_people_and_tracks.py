import pytest

from farstar.campaign import fight_views
from farstar.campaign.core.state import REFEREE
from farstar.errors import RuleError
from tests.campaign.players import ANN, RIK, TESS
from tests.campaign.things.bench import Bench

THUG = {"id": "thug", "system": "frontier", "name": "Thug", "gear": {"laser-pistol": 1, "powerclip": 1}}


def meeting(attitude="wary"):
    cast = [{"id": "clerk", "name": "Clerk", "look": "Inky.", "attitude": attitude}]
    events = [{"id": "desk", "name": "Desk", "setting": "hall", "read_aloud": "A clerk.", "cast": ["clerk"]}]
    table = Bench().run(cast=cast, events=events)
    assert table.seen() == {}
    table.do(REFEREE, "tell", part="desk")
    (key,) = table.seen()
    return table, key


def noted(table):
    return next(one.attitude for one in table.campaign.journal.values() if one.name == "Clerk")


def test_the_books_chances():
    table, key = meeting()
    chances = {"empathy": 30, "persuasion": 30, "communication": 60, "hypnosis": 35, "psycho-pathology": 50}
    chances |= {"stealth": 40, "concealment": 30}
    assert {job: table.preview(key, job).target.number for job in chances} == chances
    assert table.preview(key, "persuasion", translator=True).target.number == 20


def test_an_attitude_is_secret_until_empathy_reads_it_once_in_an_encounter():
    table, key = meeting()
    table.work(key, "empathy", "31")
    assert (table.seen()[key].status, noted(table)) == ("", None)
    with pytest.raises(RuleError, match="within the last 1 hour"):
        table.work(key, "empathy", "1")
    table.do(REFEREE, "time", hours=1)
    table.work(key, "empathy", "30")
    assert (table.seen()[key].status, noted(table)) == ("wary", "wary")


@pytest.mark.parametrize(("face", "attitude"), [(30, "friendly"), (31, None), (79, None), (80, "hostile")])
def test_persuasion_moves_them_a_step_and_a_miss_by_50_angers_them(face, attitude):
    table, key = meeting("neutral")
    number = table.work(key, "persuasion", str(face))
    assert noted(table) == attitude
    assert table.jobs(key)["persuasion"].barred
    table.undo(number)
    assert noted(table) is None and not table.jobs(key)["persuasion"].barred


def test_only_the_unwilling_resist_hypnosis():
    table, key = meeting()
    assert "is in a trance" in table.said(number := table.work(key, "hypnosis", "35", willing=True))
    assert "suspects" not in table.said(number)
    said = table.said(table.work(key, "hypnosis", "35"))
    assert ("shakes it off" in said) != ("is in a trance" in said)


def test_tracks_are_found_by_a_search_and_followed_to_their_clue():
    prints = {"id": "prints", "kind": "tracks", "hidden": True, "leads_to": ["den"]}
    table = Bench().run(prints, clues=[{"id": "den", "name": "The den", "text": "North."}], chart=None)
    assert "finds no tracks" in table.said(table.work("here", "tracking", "51"))
    assert "finds no alarm" in table.said(table.work("here", "detect-alarm", "1"))
    assert "finds Prints" in table.said(table.work("here", "tracking", "70", modifier=20))
    assert "North." in table.said(table.work("prints", "tracking", "50"))


def test_stealth_gets_one_past_a_camera_and_nobody_else():
    table = Bench().run({"id": "eye", "kind": "alarm", "hidden": False, "at": [4, 2]})
    table.work("eye", "stealth", "40")
    table.do(ANN, "token", token=RIK, at=[4, 2])
    assert table.campaign.tokens[RIK].at == (4, 2) and not table.state("eye").ringing
    table.do(REFEREE, "token", token=TESS, at=[2, 1])
    table.do("s2", "token", token=TESS, at=[3, 1])
    assert table.state("eye").ringing


def test_foes_cannot_pick_one_who_has_slipped_past_them_until_that_one_attacks():
    table = Bench()
    table.do(REFEREE, "new-fight")
    table.order("add", opponent=THUG, distance=2)
    (key,) = table.seen()
    table.work(key, "stealth", "40")
    table.fight()

    def targets():
        return {one.id for one in fight_views.offered(table.campaign, REFEREE, "thug-1")[0].targets}

    assert targets() == {TESS}
    table.order("act", actor=RIK, manoeuvre="unarmed", targets=["thug-1"])
    assert RIK in targets()


def test_concealment_holds_four_times_in_five_and_ends_with_a_move():
    table, key = meeting()
    hidden = 0
    for _ in range(60):
        table.do(REFEREE, "change-thing", thing=key, change="retry")
        table.work(key, "concealment", modifier=200)
        hidden += table.view(ANN).party[0].effects == ("Hidden from Clerk",)
        table.do(ANN, "token", token=RIK, at=[4, 1] if table.campaign.tokens[RIK].at != (4, 1) else [4, 3])
        assert table.view(ANN).party[0].effects == ()
    assert 38 <= hidden <= 57
