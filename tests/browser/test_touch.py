"""Fingers as they really move: a second one lands, a call comes in, a swipe is meant to scroll.

These phones can zoom their pages, as real ones do. The plain gestures are in each screen's own journeys.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.battlefield import Battle, Finger, point, stands, view_of
from tests.browser.pages import button, link, visit
from tests.browser.test_walls import corner, shows, take
from tests.browser.test_workshop import begin, blank_map, spot, stored
from tests.web.maps.dialog import upload


class Fingers(Finger):
    """Fingers that are placed in pixels, and may land and lift one at a time."""

    def land(self, *points):
        self._touch("touchStart", *points)

    def slide(self, starts, ends):
        self._slide(starts, ends)

    def rest(self, place):
        """Stays still before letting go, so that the page is not flung."""
        self._touch("touchMove", place, after=0.5)

    def interrupted(self):
        self._touch("touchCancel")

    def spread(self, x, y):
        self.slide([(x - 20, y), (x + 20, y)], [(x - 80, y), (x + 80, y)])
        self.let_go()

    def hold(self, place):
        """Stays down until the browser itself has taken it for a long press."""
        x, y = place
        gesture = {"x": x, "y": y, "duration": 1200, "gestureSourceType": "touch"}
        self.session.send("Input.synthesizeTapGesture", gesture)


@pytest.fixture
def handset(phone):
    return lambda *seat, **how: phone(*seat, is_mobile=True, **how)


def unzoomed(page):
    return page.evaluate("visualViewport.scale === 1 && !String(getSelection())")


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("by", ["a second finger", "the phone"])
def test_a_drag_that_is_interrupted_moves_nobody(server, handset, by):
    battle = Battle(server)
    page = battle.show(handset(battle.ann))
    hand = Fingers(page)
    hand.pull((2, 2), (5, 2))
    expect(page.locator("#bar")).to_contain_text("Rik moves 6 m")
    if by == "the phone":
        hand.interrupted()
    else:
        hand.land(point(page, 5, 2), point(page, 5, 4))
        hand.let_go()
    expect(page.locator("#bar")).to_contain_text("Your turn, Rik")
    assert battle.combatant(battle.rik)["at"] == [2, 2]
    hand.drag((2, 2), (3, 3))
    stands(page, battle.rik, (3, 3))


def test_a_pinch_on_a_token_zooms_the_map_and_a_long_press_points(server, handset):
    battle = Battle(server)
    page = battle.show(handset(battle.ann))
    hand, width, (x, y) = Fingers(page), view_of(page)[2], point(page, 2, 2)
    hand.slide([(x, y), (x + 40, y)], [(x - 10, y), (x + 50, y)])
    hand.let_go()
    assert view_of(page)[2] == pytest.approx(width * 40 / 60, rel=0.02)
    hand.hold(point(page, 3, 3))
    expect(page.locator("#cursor-says")).to_have_text("Ann points at column 4, row 4.")
    expect(page.locator("#bar")).to_contain_text("Your turn, Rik")
    assert battle.combatant(battle.rik)["at"] == [2, 2] and unzoomed(page)


def test_walls_are_tapped_out_and_two_fingers_only_move_the_picture(server, handset):
    referee = server.campaign()
    upload(referee)
    page = handset(referee)
    page.goto(f"{referee.url}/maps/walls")
    hand = Fingers(page)
    take(page, "Wall")
    hand.tap(corner(4, 2))
    hand.hold(point(page, *corner(7, 2)))
    hand.tap(corner(7, 2))
    shows(page, "wall", "M4,2L7,2")

    hand.pinch((5, 3), 30, 60)
    (x, y), (left, _, width, _) = point(page, 5, 3), view_of(page)
    square = point(page, 6, 3)[0] - x
    hand.slide([(x, y), (x, y + 60)], [(x - square, y), (x - square, y + 60)])
    hand.let_go()
    assert view_of(page)[0::2] == pytest.approx([left + 1, width], abs=0.05)
    take(page, "Scroll")
    hand.drag((5, 3), (6, 3))
    assert view_of(page)[0] == pytest.approx(left, abs=0.05)

    # One Undo leaves nothing to undo, so the fingers drew nothing more.
    hand.press(button(page, "Undo"))
    shows(page, "wall", "")
    expect(button(page, "Undo")).to_be_disabled()
    assert unzoomed(page)


def test_a_pinch_paints_nothing_on_a_workshop_map(handset):
    page = handset(host=True)
    begin(page, "Sketches", "maps")
    blank_map(page, 6, 3)
    page.get_by_role("radio", name="Floor").check()
    hand = Fingers(page)
    hand.spread(*spot(page, 3, 2))
    hand.slide([spot(page, 0, 0)], [spot(page, 1, 0)])
    hand.let_go()
    expect(button(page, "Undo drawing on Outpost")).to_be_visible()
    assert stored(page).maps["outpost-map"].rows == ("..----", "------", "------")


def test_the_star_map_scrolls_and_zooms_with_its_page_and_only_a_tap_chooses(server, handset):
    ann = server.campaign().invite("Ann")
    page = visit(handset(ann), ann, "/stars")
    hand, sun = Fingers(page), link(page, "Prenglar").locator(".sun").first
    x, y = middle(sun)
    hand.slide([(x, y)], [(x, y - 90)])
    hand.rest((x, y - 91))
    hand.let_go()
    page.wait_for_function("() => scrollY > 0")
    hand.spread(*middle(sun))
    page.wait_for_function("() => visualViewport.scale > 1")
    chosen = page.locator(".sky:visible .star.chosen")
    expect(chosen).to_have_count(0)
    sun.tap()
    expect(chosen).to_contain_text("Prenglar")


def test_a_long_press_on_the_star_map_selects_no_text(server, handset):
    ann = server.campaign().invite("Ann")
    page = visit(handset(ann), ann, "/stars")
    Fingers(page).hold(middle(page.locator(".sky:visible .length").first))
    assert unzoomed(page)
