"""Nothing unseen reaches a player.

Two tables are alike in all that the party has seen, and differ in all else. So whatever a player asks, the two must
answer alike. That catches a leak of any shape: a name, a square, a distance, a pixel or the wording of a refusal.
"""

import json
import re
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.campaign.battlefield.field import FRAG, thug
from tests.web.routes import addresses
from tests.web.stage.decks import BEYOND, SECRET_DOOR, Deck, drawn, painted
from tests.web.stage.screens import Screen
from tests.web.support import text_of

SECRET = "xyzzy"
KEYS = [{"label": "7", "name": f"{SECRET} room", "at": BEYOND, "note": f"{SECRET} trap"}]
OTHER_DECK = """
    ###################
    #.......#...#.....#
    #.......L...+..v..#
    #.......#...#.....#
    ##############S####
    ---------#........#
    ---------#........#
    ---------##########
"""
TWINS = {
    "drawn": lambda: (drawn(name=SECRET, keys=KEYS), drawn(OTHER_DECK)),
    "picture": lambda: (painted(name=SECRET, keys=KEYS), painted((0, 255, 255), secret_door=False)),
}
# In sight, in a wall, where the foes are, in a room that only one of the two has, and off the map.
SQUARES = [(5, 2), (8, 1), SECRET_DOOR, BEYOND, (10, 3), (16, 3), (11, 1), (4, 6), (12, 6), (40, 40)]
# What differs between any two tables: times, form tokens, and the keyed names of a map and its pieces.
INCIDENTAL = re.compile(
    r'\d{4}-\d\d-\d\dT[\d:.]+|X-CSRFToken": "\w+|csrfmiddlewaretoken" value="\w+|\b[0-9a-f]{18}\b'
)


def planted(server, chart, name, lurks_at, fled_to):
    """One foe has never been seen. A thug has, and has since got out of sight."""
    deck, shown = Deck(server, chart), []
    with ExitStack() as stack:
        screens = [stack.enter_context(Screen(deck.ann, page).following()) for page in ("/fight", "/story")]
        steps = [
            lambda: deck.fight(),
            lambda: deck.order(do="add", opponent=thug() | {"id": name, "name": name}, at=lurks_at),
            lambda: deck.referee.do("token", token="thug-1", at=fled_to),
            lambda: deck.order(do="damage", who=["thug-1"], points=4 * fled_to[0]),
            lambda: deck.order(do="add-effect", who=["thug-1"], name=name),
            lambda: deck.ann.do("token", token=deck.rik, at=(4, 2)),
        ]
        for step in steps:
            step()
            marked = deck.mark()
            for screen in screens:
                screen.hear_until(marked)
                shown.append(all_on(deck, screen))
    return SimpleNamespace(deck=deck, screens=screens, shown=shown)


def all_on(deck, screen):
    """The state, the log, the panels and the ground, however they were split between messages."""
    messages = [json.loads(line[6:]) for line in screen.received if line.startswith(b"data: ")]
    log = [entry for message in messages for entry in message["log"]]
    panels = {name: html for message in messages for name, html in message["panels"].items()}
    return plain(
        deck, json.dumps([screen.state, log, panels, screen.cues], indent=0)
    ).splitlines(), screen.fetch_ground()


@pytest.fixture(scope="module", params=TWINS)
def twins(server, request):
    one, other = TWINS[request.param]()
    return planted(server, one, SECRET, BEYOND, (10, 3)), planted(server, other, "lurker", (11, 1), (16, 3))


def plain(deck, text):
    return INCIDENTAL.sub("", text.replace(deck.referee.campaign, "TABLE"))


def alike(twins, ask):
    """Asks both tables, and returns the first one's reply."""
    replies = [ask(one.deck) for one in twins]
    first, second = (
        (reply.status_code, plain(one.deck, text_of(reply)).splitlines())
        for one, reply in zip(twins, replies, strict=True)
    )
    assert first == second and first[0] < 500, replies[0].url
    return replies[0]


def get(deck, address, query):
    return deck.ann.client.get(address.replace("TABLE", deck.referee.campaign), params=query)


def test_the_stream_and_the_ground_are_alike(twins):
    one, other = twins
    assert one.shown == other.shown
    assert all(SECRET.encode() not in b"".join(screen.received) for screen in one.screens)


def test_every_address_answers_alike(twins):
    rik, opened = twins[0].deck.rik, 0
    for who in (rik, "thug-1", f"{SECRET}-1"):
        query = {"who": who, "actor": who, "manoeuvre": "laser-pistol", "label": "7", "until": 99}
        alike(twins, lambda deck: get(deck, "/tables/TABLE/stage/attacks", {"who": rik, "target": who}))  # noqa: B023
        for address in addresses(table=["TABLE"], key=[rik]):
            if "TABLE" in address and not address.endswith(("/stream", "/pdf")):
                reply = alike(twins, lambda deck: get(deck, address, query))  # noqa: B023
                opened += reply.status_code == 200
                assert SECRET not in reply.text or SECRET in who, address
    assert opened > 30


@pytest.mark.parametrize("at", SQUARES)
def test_asking_about_a_square_is_answered_alike(twins, at):
    rik, (x, y) = twins[0].deck.rik, at
    stage = {"who": rik, "at": f"{x},{y}", "manoeuvre": FRAG}
    alike(twins, lambda deck: get(deck, "/api/campaigns/TABLE/map/prospects", {"actor": rik, "x": x, "y": y}))
    alike(twins, lambda deck: get(deck, "/tables/TABLE/stage/prospects", stage))
    alike(twins, lambda deck: get(deck, "/tables/TABLE/stage/aim", stage))
    for manoeuvre in ("move", FRAG, "laser-pistol"):
        alike(twins, lambda deck: preview(deck, manoeuvre=manoeuvre, at=at))  # noqa: B023


def preview(deck, **order):
    address = f"/api/campaigns/{deck.referee.campaign}/fight/preview"
    return deck.ann.client.post(address, json={"actor": deck.rik, **order})


def test_refusals_are_alike(twins):
    rik = twins[0].deck.rik
    commands = [{"do": "token", "token": rik, "at": at} for at in SQUARES[3:]]
    commands += [{"do": "door", "door": door, "state": "open"} for door in ("4.5,4.5", "4.5,4", "12.5,2.5")]
    for foe in ("thug-1", f"{SECRET}-1"):
        commands.append({"do": "token", "token": foe, "at": (3, 3)})
        for manoeuvre in ("laser-pistol", "club", FRAG):
            shot = {"manoeuvre": manoeuvre, "targets": [foe]}
            alike(twins, lambda deck: preview(deck, **shot))  # noqa: B023
            commands.append({"do": "fight", "order": {"do": "act", "actor": rik, **shot}})
    for command in commands:
        assert alike(twins, lambda deck: deck.ann.send(**command)).is_client_error, command  # noqa: B023


@pytest.mark.parametrize("kind", TWINS)
def test_what_was_planted_comes_once_it_is_seen(server, kind):
    """Otherwise the tests above would prove nothing."""
    deck = planted(server, TWINS[kind]()[0], SECRET, BEYOND, (10, 3)).deck
    assert SECRET in str(Screen(deck.referee).state["map"]["keys"])
    with Screen(deck.ann).following() as screen:
        before = screen.fetch_ground()
        assert screen.state["figures"]["thug-1"]["at"] is None
        deck.open_door()
        screen.hear_until(deck.referee.do("token", token=deck.rik, at=(11, 2))["number"])
        places = {one["name"]: one["at"] for one in screen.state["figures"].values()}
        assert (places[SECRET], places["Thug"]) == (list(BEYOND), [10, 3])
        assert screen.fetch_ground() != before
