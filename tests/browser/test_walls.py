"""Walls are drawn on an uploaded picture, 12 squares by 8, and the players' sight obeys them."""

from playwright.sync_api import expect

from tests.browser.battlefield import Battle, Finger, Mouse, ready, stands, view_of
from tests.browser.pages import button, dialog, follow, live, usable
from tests.web.maps.dialog import YARD, upload
from tests.web.maps.drawing import cells, squares

FILE = {"name": "Yard.png", "mimeType": "image/png", "buffer": YARD}


def corner(x, y):
    """A point of the picture, as the mouse and fingers of the battlefield take it: by a square's middle."""
    return x - 0.5, y - 0.5


def take(page, tool):
    expect(page.locator("#lines")).to_have_attribute("aria-busy", "false")
    page.get_by_role("radio", name=tool, exact=True).check()


def shows(page, kind, path):
    expect(page.locator(f"#lines .{kind} .edge")).to_have_attribute("d", path)


def test_a_room_and_a_door_by_mouse_and_a_wall_by_finger(server, laptop, phone):
    referee = server.campaign()
    ann = referee.invite("Ann")
    rik, page, player = ann.quick(), laptop(referee), phone(ann)
    follow(player, "Fight")
    follow(page, "Fight")
    live(page)
    dialog(page, "Map").locator("#map-file").set_input_files(FILE)
    follow(page, "Draw walls and doors")
    assert not cells(ann.get("/map"), "explored")

    page.get_by_label("Squares across").fill("12")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Players see")).to_have_value("manual")
    mouse = Mouse(page)
    mouse.drag(corner(1.2, 0.9), corner(6.8, 5.1))
    take(page, "Door")
    mouse.tap(corner(7.1, 2.4))
    take(page, "Party")
    mouse.tap((2, 2))
    usable(page)
    follow(page, button(page, "Save"))
    stands(ready(player), rik, (2, 2))
    expect(player.locator(".door")).to_have_attribute("data-door", "7,2.5")
    assert cells(ann.get("/map"), "explored") == squares(1, 1, 7, 5)

    tablet = phone(referee)
    follow(tablet, "Story")
    follow(ready(tablet), "Walls")
    usable(tablet)
    finger, whole = Finger(tablet), view_of(tablet)
    take(tablet, "Wall")
    finger.pinch((4, 3), 40, 50)
    assert view_of(tablet)[2] < whole[2]
    expect(button(tablet, "Undo")).to_be_disabled()
    finger.drag(corner(4, 1), corner(4, 5))
    with tablet.expect_navigation(url="**/story"):
        finger.press(button(tablet, "Save"))
    assert cells(ann.get("/map"), "in_sight") == squares(1, 1, 4, 5)
    expect(player.locator(".out-of-sight")).to_have_attribute(
        "d", "".join(f"M4 {y}h3v1h-3z" for y in range(1, 5))
    )


def test_keys_eraser_and_undo_and_a_drawing_that_outlasts_a_reload(server, laptop):
    referee = server.campaign()
    upload(referee)
    page = laptop(referee)
    page.goto(f"{referee.url}/maps/walls")
    mouse = Mouse(page)
    take(page, "Wall")
    for at in (1, 1), (4, 1), (4, 1):
        mouse.tap(corner(*at))
    shows(page, "wall", "M1,1L4,1")
    take(page, "Erase")
    mouse.drag(corner(1.9, 1.05), corner(3.1, 0.95))
    shows(page, "wall", "M1,1L2,1M3,1L4,1")
    mouse.tap(corner(3.5, 1))
    shows(page, "wall", "M1,1L2,1")
    mouse.drag(corner(0.5, 0.5), corner(3, 3))
    shows(page, "wall", "")
    page.reload()
    for _ in range(3):
        page.keyboard.press("Control+z")
    shows(page, "wall", "M1,1L4,1")

    # The cursor starts halfway down, and stops at the picture's edge.
    page.locator("#board").focus()
    for key in "4", *["Shift+ArrowLeft"] * 2, "ArrowRight", "Space", "ArrowDown", "Enter":
        page.keyboard.press(key)
    shows(page, "locked", "M1,4L1,5")
    page.get_by_label("Squares across").fill("0")
    page.keyboard.press("Enter")
    expect(page.locator("#refusal")).to_contain_text("from 1 to 200")
    assert not referee.get("/map")["doors"]
    follow(page, button(page, "Save"))
    assert [(one["id"], one["state"]) for one in referee.get("/map")["doors"]] == [("1,4.5", "locked")]
    follow(ready(page), "Walls")
    expect(button(page, "Undo")).to_be_disabled()


def test_foes_gather_round_a_square_that_the_referee_taps(server, laptop):
    battle = Battle(server, start=False)
    page = laptop(battle.referee)
    follow(battle.show(page), "Add foes")
    page.get_by_label("Where").select_option("square")
    chart = page.locator("#square-map svg")
    expect(chart).to_have_css("width", "306px")
    # A square is 18 pixels, inside a margin of 9.
    chart.click(position={"x": 18 + 14 * 18, "y": 18 + 18})
    usable(page)
    follow(page, page.locator("button[aria-label^='Add ']").first)
    assert [14, 1] in [one["at"] for one in battle.referee.get("/map")["tokens"]]
