"""What newcomers meet: a player picks a spare character, and the referee gets hints."""

from playwright.sync_api import expect

from tests.browser.battlefield import ready
from tests.browser.pages import button, dialog, follow, link, live, open_log, submit, tab, usable, visit
from tests.web.support import change, tried


def test_two_players_pick_and_the_referee_undoes_one(server, laptop, phone):
    referee = tried(server)
    screen, ann, bob = laptop(referee), phone(referee.invite("Ann")), phone(referee.invite("Bob"))
    expect(ann.get_by_text("You need a character")).to_be_hidden()
    expect(link(ann, "Make your own")).to_be_in_viewport()
    usable(ann)

    # Bob's press is on its way while Ann's arrives.
    held = []
    bob.route("**/do", lambda route: held.append(route))
    with bob.expect_request("**/do"):
        button(bob, "Play Juno Varga").tap()
    follow(ann, button(ann, "Play Juno Varga"))
    expect(ann.get_by_role("heading", level=1)).to_contain_text("Juno Varga")
    expect(button(bob, "Play Juno Varga")).to_have_count(0)
    held[0].continue_()
    expect(bob.get_by_role("alert")).to_contain_text("Ann got to Juno Varga first")

    button(screen.locator("#log li").filter(has_text="picked Juno Varga"), "Undo").click()
    expect(button(bob, "Play Juno Varga")).to_be_visible()


def test_the_referee_offers_a_character_and_takes_it_back(server, laptop, phone):
    referee = server.campaign("d30")
    change(referee, referee.quick(name="Vex"), "describe", detail="notes", text="A traitor")
    screen, ann = laptop(referee), phone(referee.invite("Ann"))
    expect(dialog(screen, "Offer to the players: Vex")).to_contain_text("notes will move")
    submit(screen, "Offer Vex")
    expect(button(ann, "Play Vex")).to_be_visible()
    button(screen, "Stop offering Vex").click()
    expect(link(ann, "Make or bring a character")).to_be_visible()


def hint(page):
    return page.get_by_role("complementary", name="Hint")


def test_each_hint_leads_on_and_the_device_remembers(server, laptop):
    referee = tried(server, "the-quiet-ledger")
    referee.do("go", setting="house")
    page = ready(visit(laptop(referee), referee, "/story"))
    board, log = page.locator("#board").bounding_box(), referee.get("/log")
    assert page.evaluate("document.activeElement === document.body")
    follow(page, link(hint(page), "Show the code"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Invite your players")
    tab(page, "Story")
    for label, title in ("Read the outline", "The Quiet Ledger"), ("See the controls", "How to use the map"):
        expect(dialog(page, button(hint(page), label))).to_contain_text(title)
        page.keyboard.press("Escape")
    button(hint(page), "Show me where").click()
    page.keyboard.press("Enter")
    expect(page.locator(".pointed-at")).to_have_text("Undo")
    expect(page.locator(".pointed-at")).to_be_in_viewport()
    button(hint(page), "Got it").dblclick()
    button(hint(page), "Try it").click()
    expect(page.locator("#search-box input")).to_be_focused()
    page.keyboard.press("Escape")
    expect(hint(page)).to_be_hidden()
    assert page.locator("#board").bounding_box() == board and referee.get("/log") == log

    expect(hint(visit(page, referee, ""))).to_be_hidden()
    expect(hint(laptop(referee))).to_be_visible()
    tab(page, "Settings")
    follow(page, "Show the hints again")
    button(hint(page), "No more hints").click()
    page.reload()
    live(page)
    expect(hint(page)).to_be_hidden()


def test_a_new_campaigns_hint_leads_to_an_adventure(server, laptop):
    page = laptop(server.campaign("frontier-bx"))
    expect(dialog(page, button(hint(page), "See the adventures"))).to_contain_text("Choose an adventure")


def test_on_a_phone_a_hint_takes_no_room_from_the_map(server, phone):
    referee = tried(server, "the-quiet-ledger")
    referee.do("go", setting="house")
    page = phone(referee)
    usable(page)
    button(hint(page), "Show me where").tap()
    expect(open_log(page).locator(".pointed-at")).to_be_in_viewport()
    expect(hint(ready(visit(page, referee, "/story")))).to_be_hidden()
    page.locator("#scene-toggle").tap()
    expect(hint(page)).to_be_visible()
