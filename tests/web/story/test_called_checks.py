"""Checks that an event of the adventure calls for."""

from tests.web.support import tried


def test_spare_characters_are_passed_over_and_a_second_press_calls_nobody_twice(server):
    referee = tried(server)
    keys = [one["key"] for one in referee.get()["party"]]
    for name, key in zip(("Ann", "Bob"), keys, strict=False):
        referee.invite(name).do("pick", character=key)
    referee.do("stage", event="harbour-office", check=0)
    assert "waiting to be rolled" in referee.send("stage", event="harbour-office", check=0).text
    assert [call["character"] for call in referee.get()["calls"]] == keys[:2]
    cancelled = referee.do("withdraw", call="all")
    assert referee.get()["calls"] == [] and referee.send("withdraw", call="all").status_code == 422
    referee.do("undo", event=cancelled["number"])
    assert len(referee.get()["calls"]) == 2
