"""No unfound thing and no unread file reaches a player.

Two tables are alike in all that the party has found, and differ in all else, so they must answer alike.
"""

import json
import re
from types import SimpleNamespace

import pytest

from tests.campaign.things.bench import KITS, ROOMS, SKILLS, person
from tests.web.routes import addresses
from tests.web.stage.screens import Screen
from tests.web.stage.test_unseen import alike, get, plain

SECRET = "xyzzy"
UNFOUND = (SECRET, "beam", "vault-guard", "hoard", "own:4")
KEYS = ("desk", "locked-desk", "box", "guard", "here", "door:5.5,2.5", "wall:5,1", *UNFOUND)
TAKES_A_THING = re.compile(r"/things|/manoeuvres$|/fight/ask/act$")
JOBS = ("deactivate-alarm", "open-locks", "list-functions", "read:1", "command:stop:beam", "set-charge")


def things(word):
    """`word` is in whatever the party has yet to learn of those that it has found."""
    files = [{"name": "Menu", "text": "Soup."}, {"name": "Diary", "text": word, "leads_to": [f"{word}-clue"]}]
    programs = [{"name": "Installation Security", "controls": ["beam"] if word == SECRET else ["box"]}]
    found = [
        {"id": "desk", "kind": "computer", "at": [2, 1], "files": files, "programs": programs},
        {"id": "locked-desk", "kind": "computer", "at": [3, 1], "files": [{"name": word, "text": word}]},
        {"id": "box", "kind": "container", "at": [1, 1], "reveals": word, "contents": {word: 1}},
        {"id": "guard", "kind": "robot", "at": [1, 3], "mission": word, "functions": [word]},
    ]
    unfound = [
        {"id": "beam", "kind": "alarm", "level": 6, "at": [4, 3]},
        {"id": "vault-guard", "kind": "robot", "at": [8, 2]},
        {"id": "hoard", "kind": "container", "hidden": True},
        {"id": SECRET, "kind": "lock", "at": [9, 1]},
    ]
    named = [one | {"name": one["id"].capitalize()} for one in found]
    named += [one | {"name": SECRET, "look": SECRET} for one in unfound if word == SECRET]
    return [one | {"setting": "hall"} for one in named]


def planted(server, word):
    referee = server.campaign()
    ann = referee.invite("Ann")
    hero = person("frontier", "Rik", dict.fromkeys(SKILLS, 2), KITS).model_copy(update={"id": "rik"})
    rik = f"c{ann.do('bring', character=hero.model_dump(mode='json'))['number']}"
    adventure = {"id": "job", "system": "frontier", "title": "Job", "maps": {"depot": ROOMS}}
    adventure["settings"] = [{"id": "hall", "name": "Hall", "map": "depot", "key": "1"}]
    adventure["clues"] = [{"id": f"{word}-clue", "name": word, "text": word}]
    referee.do("run", adventure=adventure | {"things": things(word)})
    referee.do("thing", kind="alarm", name=word, at=[4, 1] if word == SECRET else [8, 1])
    with Screen(ann, "/story").following() as screen:
        # Each of these takes a fixed time, so that the two clocks agree.
        for thing, job, faces in (
            ("here", "detect-alarm", "99"),
            ("desk", "operate-computer", "1"),
            ("desk", "display-information", "1"),
            ("desk", "read:0", None),
        ):
            done = ann.do("fight", faces, order={"do": "act", "actor": rik, "thing": thing, "manoeuvre": job})
        screen.hear_until(done["number"])
    return SimpleNamespace(deck=SimpleNamespace(referee=referee, ann=ann, rik=rik), screen=screen)


@pytest.fixture(scope="module")
def twins(server):
    return planted(server, SECRET), planted(server, "plugh")


def test_every_address_answers_alike(twins):
    rik, said = twins[0].deck.rik, ""
    every = [one for one in addresses(table=["TABLE"], key=[rik]) if "TABLE" in one]
    for key in KEYS:
        query = {"who": rik, "actor": rik, "key": key, "thing": key, "manoeuvre": "open-locks", "until": 99}
        for address in every if key == "desk" else filter(TAKES_A_THING.search, every):
            if not address.endswith(("/stream", "/pdf", "/chronicle")):
                reply = alike(twins, lambda deck: get(deck, address, query))  # noqa: B023
                assert SECRET not in reply.text or key == SECRET, address
                said += reply.text
    assert "Soup." in said and "Diary" in said


@pytest.mark.parametrize("key", KEYS)
def test_a_preview_of_any_job_is_answered_alike(twins, key):
    for job in JOBS:
        act = {"do": "act", "actor": twins[0].deck.rik, "thing": key, "manoeuvre": job}
        alike(
            twins,
            lambda deck: deck.ann.client.post(f"/api/campaigns/{deck.ann.campaign}/fight/preview", json=act),  # noqa: B023
        )


@pytest.mark.parametrize("key", UNFOUND)
def test_an_order_about_what_is_unfound_is_refused_alike(twins, key):
    act = {"do": "act", "actor": twins[0].deck.rik, "thing": key, "manoeuvre": "deactivate-alarm"}
    for do, fields in (
        ("fight", {"order": act}),
        *((do, {"thing": key}) for do in ("take-along", "give-up")),
    ):
        assert alike(twins, lambda deck: deck.ann.send(do, **fields)).status_code >= 400  # noqa: B023


def test_the_map_and_the_stream_are_alike(twins):
    def sent(one):
        subject = f"{one.deck.rik} desk"
        with one.deck.ann.stream(panels="things,nearby,terminal,story,clock", character=subject) as messages:
            return plain(one.deck, json.dumps([one.screen.state, next(messages)], indent=0)).splitlines()

    first, second = map(sent, twins)
    assert first == second and "Soup." in str(first)
    assert SECRET.encode() not in b"".join(twins[0].screen.received)


def test_the_referee_does_find_them(twins):
    referee = twins[0].deck.referee
    assert {one["key"] for one in referee.get("/things")["here"] if one["name"] == SECRET} >= set(UNFOUND)
    assert SECRET in json.dumps(Screen(referee, "/story").state)
