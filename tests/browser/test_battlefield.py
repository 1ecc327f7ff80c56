"""A player's turn on the map: by mouse, by finger and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.battlefield import (
    Battle,
    Finger,
    Mouse,
    chance_on,
    never_scrolls,
    point,
    stands,
    token,
    view_of,
)
from tests.browser.pages import button, dialog, submit, usable
from tests.campaign.battlefield.field import FRAG, SMOKE, picture

# A wall down the picture, with a door in it, and a thug on either side.
PHOTO = picture(walls=[[[8, 0], [8, 2]], [[8, 3], [8, 6]]], doors=[{"ends": [[8, 2], [8, 3]]}])
ON_THE_PHOTO = """
............
............
..R....1....
............
..T.......2.
............
"""


@pytest.fixture(params=["mouse", "finger"])
def play(request, laptop, phone):
    """Opens a battle on Ann's screen, and gives that page with what she points with."""

    def opened(battle, tab="fight"):
        device, pointer = (laptop, Mouse) if request.param == "mouse" else (phone, Finger)
        page = battle.show(device(battle.ann), tab)
        return page, pointer(page)

    return opened


def latest(page):
    return page.locator("#log .entry").first


@pytest.mark.parametrize("on_a_picture", [False, True], ids=["drawn", "picture"])
def test_a_move_and_a_shot(server, play, on_a_picture):
    battle = Battle(server, drawing=ON_THE_PHOTO, chart=PHOTO) if on_a_picture else Battle(server)
    page, hand = play(battle)
    expect(page.locator("#bar")).to_contain_text("Your turn, Rik")
    # Half of DEX 50, less 10 for short range.
    expect(chance_on(page, "thug-1")).to_have_text("15%")
    expect(page.locator(".dots.walk")).to_have_attribute("d", re.compile("M5.5,2.5h0"))
    expect(page.locator(".token")).to_have_count(3 if on_a_picture else 4)
    never_scrolls(page)
    usable(page)

    hand.pull((2, 2), (5, 2))
    expect(page.locator("#bar")).to_contain_text("Rik moves 6 m")
    expect(chance_on(page, "thug-1")).to_have_text("▲25%")
    assert battle.combatant(battle.rik)["at"] == [2, 2]
    hand.let_go()
    stands(page, battle.rik, (5, 2))
    expect(page.locator("#bar")).to_contain_text("Your turn, Rik")

    hand.tap((7, 2))
    expect(page.locator("#aim-laser-pistol")).to_contain_text("25%")
    expect(page.locator("#card .working")).to_contain_text("half DEX")
    never_scrolls(page)
    usable(page)
    hand.press(page.locator("#aim-laser-pistol"))
    expect(latest(page)).to_contain_text("Thug 1 (laser pistol)")
    expect(page.locator("#card")).to_be_hidden()
    battle.undo_any_knockout()
    expect(page.locator("#bar")).to_contain_text("Tess's turn")
    expect(page.locator(".dots, .plate.chance")).to_have_count(0)

    # Out of turn, a drag on the token only pans.
    before = view_of(page)
    hand.drag((5, 2), (4, 3))
    assert view_of(page) != before
    assert battle.combatant(battle.rik)["at"] == [5, 2]


def test_two_taps_move_and_a_way_that_is_barred_says_why(server, play):
    battle = Battle(server)
    page, hand = play(battle)
    hand.drag((2, 2), (2, 4))
    expect(page.locator("#bar")).to_contain_text("Someone is standing there")
    hand.tap((4, 1))
    expect(page.locator("#bar")).to_contain_text("Rik moves 5 m")
    assert battle.combatant(battle.rik)["at"] == [2, 2]
    hand.tap((4, 1))
    stands(page, battle.rik, (4, 1))
    battle.undo(battle.ann)
    stands(page, battle.rik, (2, 2))


def test_leaving_melee_is_asked_about_first(server, play):
    battle = Battle(server)
    battle.put("thug-1", (3, 2))
    page, hand = play(battle)
    hand.drag((2, 2), (1, 1))
    expect(page.locator("#bar")).to_contain_text("Thug 1 gets a free attack")
    assert battle.combatant(battle.rik)["at"] == [2, 2]
    hand.press(button(page, "Move here"))
    expect(latest(page)).to_contain_text("free attack")


def test_a_grenade_shows_whom_it_would_catch(server, play):
    battle = Battle(server)
    page, hand = play(battle)
    hand.press(button(page, "Throw"))
    hand.press(page.locator(f"#throw-{FRAG}"))
    hand.tap((3, 4))
    expect(page.locator("#bar")).to_contain_text("Catches Tess (a friend)")
    expect(page.locator(".token.friend")).to_have_id(f"token-{battle.tess}")
    hand.drag((3, 4), (7, 3))
    expect(page.locator("#bar")).to_contain_text("Catches Thug 1, Thug 2.")
    expect(page.locator(".blast-edge")).to_be_visible()
    never_scrolls(page)
    hand.press(button(page, "Throw"))
    expect(latest(page)).to_contain_text("goes off")


def test_smoke_thrown_with_real_dice_lies_where_it_was_aimed(server, phone):
    battle = Battle(server)
    page = battle.show(phone(battle.ann))
    hand = Finger(page)
    hand.press(button(page, "Throw"))
    hand.press(page.locator(f"#throw-{SMOKE}"))
    hand.tap((5, 3))
    throw = dialog(page, "Options")
    throw.get_by_text("I rolled real dice").click()
    throw.get_by_label("What the dice show").fill("1")
    submit(page, "Do it")
    expect(page.locator(".squares.smoke")).to_be_visible()
    assert battle.ann.get("/map")["areas"][0]["at"] == [5, 3]


@pytest.mark.parametrize("on_a_picture", [False, True], ids=["drawn", "picture"])
def test_a_door_opens_on_a_foe_and_closes_again(server, play, on_a_picture):
    battle = Battle(server, drawing=ON_THE_PHOTO, chart=PHOTO) if on_a_picture else Battle(server)
    beside, door, lurker = ((7, 2), (7.5, 2), "thug-2") if on_a_picture else ((8, 3), (9, 3), "thug-3")
    battle.put("thug-1", (4, 1))
    battle.put(battle.rik, beside)
    page, hand = play(battle)
    expect(token(page, lurker)).to_have_count(0)
    hand.tap(door)
    expect(token(page, lurker)).to_be_attached()
    hand.tap(door)
    hand.press(button(page, "Close it"))
    expect(token(page, lurker)).to_have_count(0)
    expect(page.locator(f"#chip-{lurker}")).to_have_accessible_name(re.compile("out of sight"))


def test_outside_a_fight_one_walks_freely_but_not_through_a_locked_door(server, play):
    battle = Battle(server, drawing="####### #R...T# #.....# ###L### #.....# #######")
    page, hand = play(battle, "story")
    hand.drag((1, 1), (4, 2))
    stands(page, battle.rik, (4, 2))
    hand.drag((4, 2), (3, 4))
    expect(page.locator("#bar")).to_contain_text("Rik cannot go there")
    hand.tap((3, 3))
    expect(latest(page)).to_contain_text("It is locked")
    expect(page.locator(".door.locked")).to_be_visible()


def test_the_ruler_and_the_ping(server, play, laptop):
    battle = Battle(server)
    screen = battle.show(laptop(battle.referee))
    page, hand = play(battle)
    hand.press(button(page, "Ruler"))
    hand.drag((2, 2), (6, 5))
    expect(page.locator("#bar")).to_contain_text("Ruler: 10 m")
    assert battle.combatant(battle.rik)["at"] == [2, 2]
    hand.press(button(page, "Ping"))
    hand.tap((5, 1))
    expect(screen.locator("#cursor-says")).to_have_text("Ann points at column 6, row 2.")


def test_fingers_pan_pinch_and_point_and_the_page_stays_still(server, phone):
    battle = Battle(server)
    page = battle.show(phone(battle.ann))
    hand, (left, _, width, _) = Finger(page), view_of(page)
    hand.drag((6, 1), (4, 1))
    assert view_of(page)[0] == pytest.approx(left + 2, abs=0.05)
    between = point(page, 6, 3)
    hand.pinch((6, 3), 30, 60)
    assert view_of(page)[2] == pytest.approx(width / 2, rel=0.02)
    assert point(page, 6, 3) == pytest.approx(between, abs=2)
    assert page.evaluate("[scrollY, visualViewport.scale]") == [0, 1]
    hand.tap((6, 3), seconds=1)
    expect(page.locator("#cursor-says")).to_have_text("Ann points at column 7, row 4.")
    hand.press(button(page, "Centre the view"))
    assert view_of(page)[2] == pytest.approx(width)


def test_the_wheel_zooms_on_the_pointer(server, laptop):
    battle = Battle(server)
    page = battle.show(laptop(battle.ann))
    under, before = point(page, 7, 4), page.locator("#board").get_attribute("viewBox")
    page.mouse.move(*under)
    page.mouse.wheel(0, -200)
    expect(page.locator("#board")).not_to_have_attribute("viewBox", before)
    assert view_of(page)[2] < float(before.split()[2])
    assert point(page, 7, 4) == pytest.approx(under, abs=2)


def test_a_whole_turn_by_keyboard(server, laptop):
    battle = Battle(server)
    page = battle.show(laptop(battle.ann))
    keys, says = page.keyboard, page.locator("#cursor-says")
    expect(chance_on(page, "thug-1")).to_be_visible()
    page.locator("#order button").last.press("Tab")
    expect(page.locator("#board")).to_be_focused()
    keys.press("r")
    keys.press("ArrowRight")
    expect(page.locator("#bar")).to_contain_text("Ruler: 2 m")
    keys.press("Escape")
    keys.press("ArrowRight")
    expect(says).to_have_text("Within a walk. 4 m away. Column 5, row 3")
    keys.press("Enter")
    expect(page.locator("#bar")).to_contain_text("Rik moves 4 m")
    keys.press("ArrowRight")
    expect(page.locator("#bar")).to_contain_text("Rik moves 6 m")
    assert battle.combatant(battle.rik)["at"] == [2, 2]
    keys.press("Enter")
    stands(page, battle.rik, (5, 2))
    expect(chance_on(page, "thug-1")).to_have_text("25%")
    expect(page.locator("#bar")).to_contain_text("Your turn")
    keys.press("n")
    expect(says).to_contain_text("Thug 1, Foes, unhurt, 25% to hit")

    # A key that is held down opens the attacks, and rolls none.
    events = len(battle.ann.get("/log"))
    keys.down("Enter")
    expect(page.locator("#aim-laser-pistol")).to_be_focused()
    keys.down("Enter")
    keys.up("Enter")
    keys.press("Escape")
    expect(page.locator("#board")).to_be_focused()
    assert len(battle.ann.get("/log")) == events
    keys.press("Enter")
    expect(page.locator("#aim-laser-pistol")).to_be_focused()
    keys.press("Enter")
    expect(latest(page)).to_contain_text("Thug 1 (laser pistol)")
    expect(page.locator("#board")).to_be_focused()


@pytest.mark.parametrize(("system", "far"), [("frontier-bx", "Rik moves 6 m"), ("d30", "Rik moves 7 yd")])
def test_the_other_systems_in_their_own_units(server, phone, system, far):
    battle = Battle(server, system)
    page = battle.show(phone(battle.ann))
    hand = Finger(page)
    hand.pull((2, 2), (5, 2))
    expect(page.locator("#bar")).to_contain_text(far)
    hand.let_go()
    stands(page, battle.rik, (5, 2))
    hand.press(button(page, "Attack"))
    expect(page.locator(f"#aim-{battle.gun}")).to_contain_text("%")
    hand.press(page.locator(f"#aim-{battle.gun}"))
    expect(latest(page)).to_contain_text("pistol")
    never_scrolls(page)


def test_a_second_press_a_second_tab_and_an_undo(server, laptop):
    battle = Battle(server)
    page = battle.show(laptop(battle.ann))
    other = battle.show(laptop(battle.ann))
    Mouse(other).tap((7, 2))
    expect(other.locator("#aim-laser-pistol")).to_contain_text("20 SEU")
    before = len(battle.ann.get("/log"))
    Mouse(page).tap((7, 2))
    page.locator("#aim-laser-pistol").dblclick()
    expect(other.locator("#card")).to_be_hidden()
    (shot,) = battle.ann.get("/log")[before:]
    battle.referee.do("undo", event=shot["number"])
    expect(chance_on(other, "thug-1")).to_have_text("15%")


def test_an_empty_gun_is_reloaded_from_the_attacks(server, phone):
    battle = Battle(server)
    battle.referee.do("change", character=battle.rik, action={"do": "gain", "item": "powerclip"})
    volley = {"actor": battle.rik, "manoeuvre": battle.gun, "targets": ["thug-1"], "extra": True}
    battle.order("act", "90", **volley, settings={"shots": 1, "seu": 10})
    battle.order("act", "90", **volley, settings={"shots": 1, "seu": 10})
    page = battle.show(phone(battle.ann))
    hand = Finger(page)
    hand.tap((7, 2))
    expect(page.locator("#card")).to_contain_text("The laser pistol is empty")
    hand.press(button(page, "Reload laser pistol"))
    expect(latest(page)).to_contain_text("Rik reloads the laser pistol")


@pytest.mark.parametrize(("motion", "shown"), [("no-preference", ["cue hit"]), ("reduce", [])])
def test_a_shot_is_shown_unless_motion_is_unwanted(server, laptop, motion, shown):
    battle = Battle(server)
    page = battle.show(laptop(battle.ann, reduced_motion=motion))
    seen = page.evaluate_handle(
        """() => {
            const seen = [], note = ({ addedNodes }) => addedNodes.forEach((cue) => seen.push(cue.classList.value));
            const watcher = new MutationObserver((changes) => changes.forEach(note));
            watcher.observe(document.getElementById("cues"), { childList: true });
            return seen;
        }"""
    )
    shot = {"actor": battle.rik, "manoeuvre": battle.gun, "targets": ["thug-1"], "settings": {"shots": 1}}
    battle.order("act", "5 +", **shot)
    expect(token(page, "thug-1").locator(".wound")).to_be_visible()
    page.wait_for_function("([seen, count]) => seen.length >= count", arg=[seen, len(shown)])
    expect(page.locator("#cues > *")).to_have_count(0)
    assert seen.json_value() == shown
