"""One unlisted item, edited in two tabs at once."""

from playwright.sync_api import expect

from tests.browser.pages import button, dialog, follow, from_paper, live, part, submit, usable


def test_edits_are_joined_and_a_second_save_settles_a_clash(phone):
    page = phone()
    from_paper(page, "Ria")
    follow(part(page, "Gear"), "Shop")
    box = dialog(page, "Add something unlisted")
    box.get_by_label("Name").fill("Idol")
    box.get_by_label("Price of each").fill("0")
    submit(page, "Pay for it")
    follow(page, "← Ria")
    other = page.context.new_page()
    other.goto(page.url)
    live(other)
    mine, theirs = dialog(page, "Idol"), dialog(other, "Idol")
    for box, weight in ((mine, "2"), (theirs, "5")):
        button(box, "Edit").click()
        box.get_by_label("Weight in").fill(weight)
    theirs.get_by_label("Description").fill("Jade.")
    submit(other, "Save it")

    button(mine, "Save it").click()
    expect(mine.get_by_role("alert")).to_contain_text("Weight is 5 there and 2 here")
    expect(mine).to_contain_text("Description is now “Jade.”")
    usable(page)
    submit(page, "Save it")
    button(dialog(page, "Idol"), "Edit").click()
    expect(mine.get_by_label("Weight in")).to_have_value("2")
    expect(mine.get_by_label("Description")).to_have_value("Jade.")
