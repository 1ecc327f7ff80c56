"""Nothing typed is lost, and each control does what it shows: two tabs, two seats, Enter and a second press."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, dialog, follow, live, open_log, submit, usable
from tests.browser.test_wizard import begin, onward, pick, step
from tests.campaign.fight.test_fighting import THUG, gunner
from tests.campaign.story.test_adventuring import ADVENTURE
from tests.web.support import change, value


@pytest.fixture
def referee(server):
    return server.campaign()


@pytest.fixture
def ann(referee):
    return referee.invite("Ann")


@pytest.fixture
def rik(ann):
    """The key of Ann's character, who has a laser pistol and 1,000 Cr."""
    key = f"c{ann.do('bring', character=gunner('Rik').model_dump(mode='json'))['number']}"
    change(ann, key, "pay", credits=1000 - value(ann, key, "credits"))
    return key


def at(page, address):
    page.goto(address)
    live(page)
    return page


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_an_old_draft_of_notes_does_not_erase_newer_ones(phone, referee, ann, rik):
    page = at(phone(ann), f"{ann.url}/characters/{rik}#details")
    dialog(page, "Notes").get_by_label("Your notes").fill("My draft")
    page.keyboard.press("Escape")
    change(referee, rik, "describe", detail="notes", text="The referee's line")
    box = dialog(page, "Notes")
    expect(box.get_by_label("Your notes")).to_have_value("My draft")
    expect(box.locator("blockquote")).to_have_text("The referee's line")
    usable(page)
    submit(page, "Save the notes")
    expect(dialog(page, "Notes").get_by_label("Your notes")).to_have_value(
        re.compile(r"My draft[\s\S]*referee's line")
    )
    expect(box.locator(".draft")).to_have_count(0)


def test_an_old_draft_of_private_notes_can_be_merged_or_discarded(laptop, referee):
    page = laptop(referee)
    for newer, discard in ("First", True), ("Second", False):
        dialog(page, "Private notes").get_by_role("textbox").fill("Draft")
        page.keyboard.press("Escape")
        referee.do("notes", text=newer)
        box = dialog(page, "Private notes")
        if discard:
            button(box, "Discard my draft").click()
        submit(page, "Save")
        assert newer in referee.get()["notes"] and ("Draft" in referee.get()["notes"]) != discard


def test_name_and_other_details_are_saved_together(phone, ann, rik):
    page = at(phone(ann), f"{ann.url}/characters/{rik}#details")
    box = dialog(page, "Notes")
    box.get_by_label("Your notes").fill("Owes 5 Cr")
    box.get_by_text("Name and other details").click()
    for label, text in ("Name", "Rikki"), ("New detail", "Homeworld"), ("What it says", "Pale"):
        box.get_by_label(label, exact=True).fill(text)
    submit(page, "Save the notes")
    saved = ann.client.get(f"{ann.url}/characters/{rik}/file").json()
    assert (saved["name"], saved["details"]) == ("Rikki", {"notes": "Owes 5 Cr", "homeworld": "Pale"})


def test_a_slow_reply_leaves_the_next_message_alone(laptop, referee):
    page, held = laptop(referee), []
    page.route("**/do", lambda route: held.append(route), times=1)
    box = page.get_by_label("Say something")
    for text in "One", "Two":
        box.press_sequentially(text)
        box.press("Enter")
    box.press_sequentially("Thr")
    held[0].continue_()
    expect(page.locator("#log .said")).to_have_text(["Two", "One"])
    expect(box).to_have_value("Thr")
    follow(page, "Story")
    expect(box).to_have_value("Thr")


def test_undo_stays_under_the_pointer_and_can_be_redone(laptop, referee, ann, rik):
    change(ann, rik, "pay", credits=-7)
    page = laptop(referee)
    spent = page.locator("#log .entry", has=page.get_by_text("Spent 7 Cr", exact=True))
    button(spent, "Undo").hover()
    place = centre(button(spent, "Undo"))
    change(ann, rik, "pay", credits=-100)
    expect(page.locator("#log")).to_contain_text("Spent 100 Cr")
    for _ in range(2):
        page.mouse.click(*place)
        expect(spent).to_contain_text("undone")
        page.wait_for_timeout(500)
        assert value(ann, rik, "credits") == 900
    page.mouse.move(5, 5)
    button(page, "Redo").click()
    expect(button(spent, "Undo")).to_be_visible()
    assert value(ann, rik, "credits") == 893


def test_an_open_shop_follows_a_corrected_price(phone, referee, ann, rik):
    page = at(phone(ann), f"{ann.url}/characters/{rik}/shop")
    page.get_by_label("Search the shop").fill("knife")
    referee.client.post(f"{referee.url}/correct?kind=item&key=knife", data={"field-cost": "250"})
    expect(page.locator("li:has(#buy-knife) .price")).to_contain_text("250 Cr")
    expect(page.locator("#buy-axe")).to_be_hidden()
    page.locator("#buy-knife").click()
    expect(page.locator("#purse")).to_contain_text("750 Cr left")


def test_enter_neither_spends_nor_drops_nor_wounds(phone, ann, rik):
    page, before = at(phone(ann), f"{ann.url}/characters/{rik}#gear"), ann.lines()
    for opener in button(page, "Money"), button(page, "Powerclip").first, page.locator("#pool-wounds"):
        dialog(page, opener).get_by_role("spinbutton").first.fill("1")
        for _ in range(3):
            page.keyboard.press("Enter")
        expect(page.locator("#dialog")).to_be_visible()
        page.keyboard.press("Escape")
    assert ann.lines() == before


def test_whispers_remember_their_player_and_are_marked_until_read(laptop, phone, referee, ann):
    bob = referee.invite("Bob")
    screen, his, hers = laptop(referee), phone(bob), phone(ann)
    dialog(screen, "Whisper").get_by_label("Player").select_option(label="Bob")
    for text in "One", "Two":
        screen.get_by_label("Message").fill(text)
        submit(screen, "Whisper it")
        expect(dialog(screen, "Whisper").get_by_label("Player")).to_have_value(bob.seat)
    expect(his.locator("#unread")).to_have_text("2 unread whispers")
    follow(his, "Story")
    usable(his)
    his.locator("#unread").click()
    expect(open_log(his).locator(".new .said")).to_have_text(["Two", "One"])
    his.reload()
    for page in his, hers, screen:
        expect(page.locator("#unread")).to_be_hidden()


def test_handing_over_asks_about_notes_without_showing_them(laptop, referee, ann):
    key = referee.quick(name="Spy")
    change(referee, key, "describe", detail="notes", text="Xyzzy")
    page = at(laptop(referee), f"{referee.url}/players")
    expect(dialog(page, "Give Spy to Ann")).to_contain_text("Spy has notes")
    assert "Xyzzy" not in page.content()
    submit(page, "Hand over")
    assert "Xyzzy" not in ann.client.get(f"{ann.url}/characters/{key}/file").raise_for_status().text


def test_start_the_fight_becomes_a_way_back_to_it(laptop, referee, rik):
    referee.do("run", adventure=ADVENTURE)
    referee.do("go", setting="hall")
    page = at(laptop(referee), f"{referee.url}/story")
    for _ in range(2):
        follow(page, page.locator("#fight-ambush"))
        expect(page.locator("#order .foe")).to_have_count(1)
        follow(page, "Story")


def test_start_the_fight_leads_there_even_if_the_stream_outruns_the_reply(laptop, referee, rik):
    referee.do("run", adventure=ADVENTURE)
    referee.do("go", setting="hall")
    page, held = at(laptop(referee), f"{referee.url}/story"), []
    page.route("**/do", lambda route: held.append((route, route.fetch())))
    page.locator("#fight-ambush").click()
    expect(page.locator("#fight-ambush")).to_have_text("Back to this fight")
    while not held:
        page.wait_for_timeout(20)
    with page.expect_navigation(url="**/fight"):
        held[0][0].fulfill(response=held[0][1])


def test_a_quick_attack_says_how_many_shots_it_fires(phone, referee, ann, rik):
    referee.do("new-fight")
    referee.do("fight", order={"do": "add", "opponent": THUG, "distance": 10})
    referee.do("fight", "10 1", order={"do": "start"})
    page = at(phone(ann), f"{ann.url}/fight")
    expect(page.locator(f"#aim-{rik}-laser-pistol-thug-1")).to_contain_text("2 shots")
    usable(page)


def to_d30_skills(page):
    begin(page, "D30 Basic")
    button(page, "Roll for me").click()
    onward(page, "Exchange scores")
    expect(button(page, "Suggest something")).to_have_count(0)
    onward(page, "class category")
    pick(page, "Men at arms")
    onward(page, "light structure points")
    button(page, "Roll for me").click()
    onward(page, "Name your skills")


def in_a_new_tab(page):
    """Closes the tab at once, and carries on from the home page."""
    other = page.context.new_page()
    with page.context.expect_event("response", lambda reply: reply.status == 204):
        page.evaluate("dispatchEvent(new Event('pagehide'))")
    page.close()
    other.goto("/")
    follow(other, other.get_by_role("link", name="Carry on"))
    return other


def test_half_done_steps_wait_and_choosing_the_rest_keeps_them(phone):
    page = phone()
    to_d30_skills(page)
    follow(page, "Exchanges")
    expect(page.locator(".moves")).to_have_count(0)
    follow(page, "Skills")
    page.get_by_label("Skill 1").fill("Basket weaving")
    page = in_a_new_tab(page)
    expect(page.get_by_label("Skill 1")).to_have_value("Basket weaving")
    page.get_by_label("Skill 2").fill("Yodelling")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Skill 3")).to_be_focused()
    follow(page, button(page, "Choose the rest for me"))
    for skill in "Basket weaving", "Yodelling":
        expect(page.get_by_role("row", name=skill)).to_be_visible()


@pytest.mark.parametrize("device", ["phone", "laptop"])
def test_buy_stays_under_the_finger_and_the_basket_waits(request, device):
    page = request.getfixturevalue(device)(host=False)
    to_d30_skills(page)
    onward(page, "starting money")
    button(page, "Roll for me").click()
    onward(page, "equipment")
    cheap = page.locator("#catalogue li:not([hidden])[data-cost='5'] button").first
    cheap.evaluate("button => button.scrollIntoView({block: 'center'})")
    place, name = centre(cheap), cheap.get_attribute("aria-label").removeprefix("Buy ")
    for bought in name, f"2 × {name}":
        page.mouse.click(*place)
        expect(page.locator(".basket button")).to_have_text([f"{bought} ✕"])
        page.wait_for_timeout(400)
    page.goto("/")
    follow(page, page.get_by_role("link", name="Carry on"))
    step(page, "equipment")
    expect(page.locator(".basket button")).to_have_text([f"2 × {name} ✕"])


def test_a_message_still_waiting_is_not_lost_with_the_page(laptop, referee):
    page = laptop(referee, flaky=True)
    page.route("**/do", lambda route: None, times=1)
    box = page.get_by_label("Say something")
    for text in "One", "Two":
        box.fill(text)
        box.press("Enter")
    follow(page, "Story")
    expect(box).to_have_value(re.compile("Two$"))


def test_one_tab_does_not_erase_the_draft_of_another(laptop, referee):
    first = laptop(referee)
    second = at(first.context.new_page(), referee.url)
    dialog(first, "Private notes").get_by_role("textbox").fill("First")
    first.keyboard.press("Escape")
    dialog(second, "Private notes").get_by_role("textbox").fill("Second")
    submit(second, "Save")
    expect(dialog(first, "Private notes").get_by_role("textbox")).to_have_value("First")
    submit(first, "Save")
    assert {"First", "Second"} <= set(referee.get()["notes"].split())


def test_a_second_tap_on_undo_does_not_land_on_redo(phone, ann, rik):
    change(ann, rik, "pay", credits=-7)
    page = phone(ann)
    spent = open_log(page).locator(".entry", has=page.get_by_text("Spent 7 Cr", exact=True))
    place = centre(button(spent, "Undo"))
    for _ in range(2):
        page.touchscreen.tap(*place)
        expect(spent).to_contain_text("undone")
        page.wait_for_timeout(600)
    assert value(ann, rik, "credits") == 1000


def test_the_paper_form_waits_until_the_sheet_is_made(phone):
    page = phone()
    page.goto("/characters/paper?system=frontier")
    name, race = page.get_by_label("Character's name"), page.get_by_role("combobox", name="Race")
    name.fill("Old Hand")
    race.select_option(label="Vrusk")
    page.reload()
    expect(name).to_have_value("Old Hand")
    follow(page, button(page, "Make the sheet"))
    expect(page.locator(".who")).to_contain_text("Vrusk")
    page.goto("/characters/paper?system=frontier")
    expect(name).to_have_value("")
