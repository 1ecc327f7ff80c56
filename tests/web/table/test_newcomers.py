"""The referee's approval of each newcomer."""

import re

import pytest

from tests.web.server import Seat
from tests.web.support import together


@pytest.fixture
def referee(server):
    referee = server.campaign()
    referee.client.post(f"{referee.url}/approval", data={"required": "on"}).raise_for_status()
    return referee


def ask(referee, name, client=None):
    client = client or referee.server.client()
    return client, client.post(f"/join/{referee.invitation}", data={"name": name})


def questions(referee):
    return re.findall(r'hx-post="([^"]+/newcomers/\d+)"', referee.client.get(referee.url).text)


def answer(referee, question, word):
    return referee.client.post(question, data={"answer": word})


def test_a_newcomer_sees_nothing_until_let_in(referee):
    with referee.stream(panels="newcomers") as messages:
        next(messages)
        ann, page = ask(referee, "<i>Ann")
        assert "&lt;i&gt;Ann asks to join" in next(messages)["panels"]["newcomers"]
    waiting = f"/waiting?at={referee.campaign}"
    assert "has been asked to let you in" in page.text and "<i>" not in page.text
    assert (ann.get(waiting).status_code, ann.get(referee.url).status_code) == (204, 404)
    assert referee.get()["players"] == []
    [question] = questions(referee)
    assert ann.post(question, data={"answer": "yes"}).status_code == 404
    replies = together(*[lambda: answer(referee, question, "yes")] * 2)
    assert sorted(reply.status_code for reply in replies) == [204, 404]
    assert ann.get(waiting).headers["HX-Refresh"] == "true"
    assert ann.get(f"/join/{referee.invitation}").url.path == referee.url
    assert [one["name"] for one in referee.get()["players"]] == ["<i>Ann"] and not questions(referee)


def test_one_who_is_turned_away_is_told_and_may_ask_again(referee):
    eve, _ = ask(referee, "Eve")
    [first] = questions(referee)
    answer(referee, first, "no")
    assert "did not let Eve in" in eve.get(f"/join/{referee.invitation}").text and not questions(referee)
    ask(referee, "Evelyn", eve)
    assert answer(referee, first, "yes").status_code == 404
    assert len(questions(referee)) == 1 and referee.get()["players"] == []


def test_players_can_neither_see_nor_answer_the_question(referee):
    ann, _ = ask(referee, "Ann")
    answer(referee, questions(referee)[0], "yes")
    ask(referee, "Xyzzy")
    assert "Xyzzy" not in ann.get(referee.url).text
    assert ann.post(questions(referee)[0], data={"answer": "yes"}).status_code == 403
    assert ann.post(f"{referee.url}/approval").status_code == 403
    with Seat(referee.server, ann, referee.campaign, "").stream(panels="newcomers") as messages:
        assert list(messages) == ["gone"]


def test_a_name_that_will_not_do_is_refused_before_the_wait(referee):
    ask(referee, "Ann")
    assert "waiting already" in ask(referee, "ANN")[1].text
    assert "at this table already" in ask(referee, "Referee")[1].text
    assert ask(referee, "a" * 81)[1].status_code == 422
    assert len(questions(referee)) == 1


def test_twenty_can_wait_and_a_new_invitation_clears_them(referee):
    assert [ask(referee, f"P{number}")[1].status_code for number in range(21)] == [200] * 20 + [422]
    referee.client.post(f"{referee.url}/invitation")
    assert questions(referee) == []


def test_the_apis_token_works_once_its_bearer_is_let_in(referee, server):
    reply = referee.client.post("/api/join", json={"invitation": referee.invitation, "name": "Bot"})
    assert (reply.status_code, reply.json()["seat"]) == (202, "")
    bot = server.client(reply.json()["token"])
    assert bot.get("/api/campaigns").json() == []
    answer(referee, questions(referee)[0], "yes")
    assert [one["id"] for one in bot.get("/api/campaigns").json()] == [referee.campaign]


def test_approval_can_be_switched_off_again(referee):
    referee.client.post(f"{referee.url}/approval")
    assert ask(referee, "Ann")[1].url.path == referee.url
