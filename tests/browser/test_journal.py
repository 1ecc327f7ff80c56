"""The journal, the evenings and showing a picture, on a laptop and a phone."""

from playwright.sync_api import expect

from tests.browser.pages import button, dialog, follow, link, submit, usable, visit
from tests.campaign.story.test_adventuring import BASE
from tests.web.journal.test_journal_pages import errand
from tests.web.support import picture


def test_two_people_write_search_and_remove(server, laptop, phone):
    table = server.campaign()
    screen, hand = laptop(table), phone(table.invite("Ann"))
    table.do("entry", name="Port Loren", kind="place")
    for page in screen, hand:
        visit(page, table, "/journal")
    form = dialog(hand, "New entry")
    form.get_by_label("Name", exact=True).fill("Zoë Vex")
    form.get_by_label("What everyone knows").fill("Of port loren.\n\nTall.\n\nOwes us.")
    form.get_by_label("Picture").set_input_files(
        {"name": "vex.png", "mimeType": "image/png", "buffer": picture()}
    )
    usable(hand)
    follow(hand, button(form, "Save"))
    expect(link(hand.locator("#entry"), "port loren")).to_be_visible()

    expect(screen.locator(".journal-line")).to_have_count(2)
    screen.get_by_role("searchbox").press_sequentially("ZOE")
    expect(screen.locator(".journal-line")).to_have_count(1)
    follow(screen, screen.locator(".journal-line"))
    theirs, mine = dialog(screen, "Edit"), dialog(hand, "Edit")
    theirs.get_by_label("What everyone knows").fill("Of port loren.\n\nTall.\n\nPaid us.")
    theirs.get_by_label("Secret part").fill("A spy.")
    mine.get_by_label("What everyone knows").fill("Born in port loren.\n\nTall.\n\nOwes us.")
    submit(screen, "Save")
    submit(hand, "Save")
    for page in screen, hand:
        expect(page.locator("#entry")).to_contain_text("Born in port loren. Tall. Paid us.")
        usable(page)
    expect(screen.locator("#entry")).to_contain_text("A spy.")
    assert "A spy." not in hand.content()

    button(screen, "Remove").click()
    expect(hand.locator("#entry")).to_contain_text("not in the journal")
    button(screen.locator("#log .entry").first, "Undo").click()
    follow(hand, link(hand.locator("#entry"), "port loren"))
    expect(link(hand.locator("#entry"), "Zoë Vex")).to_be_visible()


def test_a_picture_covers_the_map_and_a_recap_opens_the_next_evening(server, laptop, phone):
    table, adventure = server.campaign(), errand() | {"maps": {"base": BASE}}
    adventure["settings"][0]["map"] = "base"
    screen, hand = laptop(table), phone(table.invite("Ann"))
    table.do("run", adventure=adventure)
    for page in screen, hand:
        visit(page, table, "/story")
    hand.locator("#scene-toggle").tap()
    button(screen, "Show everyone the picture of Hall").click()
    expect(hand.locator(".on-show img")).to_have_js_property("naturalWidth", 8)
    usable(hand)
    hand.locator("#close-picture").tap()
    visit(hand, table, "")
    expect(button(hand, "On show: Hall")).to_be_visible()
    screen.keyboard.press("Escape")
    dialog(screen, "Outline, clues, tables").get_by_text("Clues", exact=True).click()
    submit(screen, "Show everyone the picture of A note")
    expect(hand.locator(".on-show")).to_be_visible()
    assert table.get("/story")["clues"] == []
    button(screen, "Take it down for everyone").click()
    expect(hand.locator("picture-on-show")).to_have_count(0)

    visit(screen, table, "/journal/evenings")
    button(screen, "End this evening and begin the next").click()
    expect(hand.locator("#previously")).to_contain_text("Hall: Dust.")
    for title in "Dust", "":
        form = dialog(screen, "Edit the recap of evening 1")
        form.get_by_label("Title").fill(title)
        form.get_by_label("Everyone sees this").fill("We swept the hall.")
        submit(screen, "Save")
        expect(hand.locator("#previously h2")).to_have_text(f"Previously: {title}" if title else "Previously")
    expect(hand.locator("#previously")).to_contain_text("We swept the hall.")
    for page in screen, hand:
        usable(page)
    button(hand, "Close the recap").tap()
    with hand.expect_response("**/previously?*") as asked:
        hand.reload()
    assert asked.value.text() == ""
