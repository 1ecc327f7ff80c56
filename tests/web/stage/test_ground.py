"""The ground comes in pieces, which show what has been seen and nothing else."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image

from farstar.adventure.maps import generate_interior
from tests.web.stage.decks import DECK, HALL_COLOUR, PIXELS, SECRET_DOOR, Deck, drawn, painted
from tests.web.stage.screens import Screen, cells


def colours(screen):
    """The colour in the middle of each square of which a piece has come."""
    found = {}
    for (left, top, width, height), piece in screen.fetch_ground().items():
        image = Image.open(BytesIO(piece))
        for x in range(width):
            for y in range(height):
                found[left + x, top + y] = image.getpixel((int((x + 0.5) * PIXELS), int((y + 0.5) * PIXELS)))
    return found


def like(colour, other):
    """Near enough for a JPEG."""
    return all(abs(a - b) < 40 for a, b in zip(colour, other, strict=True))


def test_a_piece_is_kept_by_the_browser_alone_and_for_good(server):
    screen = Screen(Deck(server).ann)
    (name,) = screen.pieces
    assert screen.piece(name).headers["cache-control"] == "private, max-age=31536000, immutable"


@pytest.mark.parametrize("chart", [drawn, painted])
def test_a_name_opens_nothing_that_the_seat_cannot_see_now(server, chart):
    deck = Deck(server, chart())
    opened = deck.open_door()["number"]
    more = Screen(deck.ann).pieces
    deck.referee.do("undo", event=opened)
    anns, referees = Screen(deck.ann), Screen(deck.referee)
    withdrawn = more.keys() - anns.pieces.keys()
    assert withdrawn and {anns.piece(name).status_code for name in (*withdrawn, *referees.pieces)} == {404}
    stranger = server.campaign().invite("Eve")
    assert {stranger.client.get(anns.start["pieces"] + name).status_code for name in anns.pieces} == {404}


def test_a_picture_shows_the_explored_squares_and_no_others(server):
    deck = Deck(server, painted())
    deck.open_door()
    screen = Screen(deck.ann)
    seen, shown = cells(screen.state), colours(screen)
    assert {at for at, colour in shown.items() if not like(colour, (10, 15, 26))} == seen < shown.keys()
    assert like(shown[2, 2], HALL_COLOUR) and (12, 2) in seen and (10, 7) not in seen


def test_a_secret_door_is_wall_until_it_is_found(server):
    deck, plain = Deck(server), Deck(server, drawn(DECK.replace("S", "#")))
    assert Screen(deck.ann).fetch_ground() == Screen(plain.ann).fetch_ground()
    deck.referee.do("uncover", at=SECRET_DOOR)
    assert list(SECRET_DOOR) in [door["at"] for door in Screen(deck.ann).state["doors"].values()]
    assert Screen(deck.ann).fetch_ground() != Screen(plain.ann).fetch_ground()


def test_opening_and_locking_a_door_changes_no_ground_that_was_known(server):
    deck = Deck(server)
    before = Screen(deck.referee).pieces
    deck.open_door()
    deck.referee.do("door", door=deck.door, state="locked")
    assert Screen(deck.referee).pieces == before


def test_hiding_a_room_leaves_its_neighbours_walls(server):
    deck = Deck(server)
    before = Screen(deck.ann).fetch_ground()
    deck.referee.do("uncover", at=(14, 1))
    assert Screen(deck.ann).fetch_ground() != before
    deck.referee.do("uncover", at=(14, 1), hide=True)
    assert Screen(deck.ann).fetch_ground() == before


def test_revealing_a_room_replaces_only_the_pieces_near_it(server):
    chart = generate_interior("outpost", Random(1), [f"Room {n}" for n in range(24)])
    referee = server.campaign()
    referee.do("lay-map", map=chart.model_dump(mode="json"))
    referee.do("uncover")
    referee.do("uncover", at=chart.keys[5].at, hide=True)
    with Screen(referee.invite("Ann")).following() as screen:
        before = set(screen.pieces)
        referee.do("uncover", at=chart.keys[5].at)
        enclosed = screen.hear()["stage"]["enclosed"]
    assert set(enclosed) == screen.state["map"]["pieces"].keys() - before
    assert 0 < len(enclosed) <= 4 < len(before)
