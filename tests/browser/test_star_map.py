"""A voyage across the Frontier, and a Game Lord's own map."""

from playwright.sync_api import expect

from tests.browser.pages import button, dialog, link, submit, usable, visit


def test_a_voyage_is_planned_on_a_phone_and_booked_once(server, laptop, phone):
    referee = server.campaign()
    ann = referee.invite("Ann")
    ann.quick(name="Rik")
    referee.do("countdown", name="The ransom", amount=6, unit="days")
    table, hand = visit(laptop(referee), referee, "/stars"), visit(phone(ann), ann, "/stars")
    link(table, "Prenglar").click()
    button(table, "Put the party here").click()
    expect(link(hand, "Prenglar, where the party is")).to_be_visible()

    link(hand, "Dramune").tap()
    expect(hand.locator(".way .big")).to_contain_text("Arrives on Year 1, Day 12")
    expect(hand.locator(".way .big")).to_be_in_viewport()
    expect(hand.locator(".sky:visible path.taken")).to_have_count(2)
    link(hand, "Outer Reach").tap()
    expect(hand.locator("#world")).to_contain_text("five moons")
    usable(hand)

    link(table, "Cassidine").press("Enter")
    form = dialog(table, "Book passage")
    form.get_by_label("First class").check()
    expect(form).to_contain_text("of 1400 Cr")
    expect(button(form, "Book")).to_be_disabled()
    form.get_by_label("Rik").uncheck()
    expect(form).to_contain_text("Tick at least one")
    form.get_by_label("Rik").check()
    form.get_by_label("Who pays").select_option("other")
    form.get_by_label("Extra tickets").fill("1")
    expect(form.locator("#sail")).to_contain_text("Book 2 tickets for 2800 Cr")
    expect(form).to_contain_text("“The ransom” runs out meanwhile: 6 days left.")
    form.get_by_label("Extra tickets").press("Enter")
    usable(table)

    other = table.context.new_page()
    other.goto(table.url)
    stale = dialog(other, "Book passage")
    stale.get_by_label("Who pays").select_option("other")
    expect(stale.locator("#sail")).to_be_visible()
    form.locator("#sail").click()
    expect(form).to_be_hidden()
    stale.locator("#sail").click()
    expect(stale.locator(".problem")).to_have_text("The party is on Rupert's Hole already.")

    # The player's choice stays, and is worked out afresh from the new port.
    expect(hand.locator(".way .big")).to_contain_text("4 light-years from Rupert's Hole")
    expect(hand.locator("#whereabouts")).to_contain_text("Year 1, Day 8")
    table.locator("#log").get_by_role("button", name="Undo").first.click()
    expect(hand.locator(".way .big")).to_contain_text("11 light-years from Gran Quivera")


def test_a_game_lord_draws_a_map_from_nothing(server, phone):
    referee = server.campaign("d30")
    page = visit(phone(referee), referee, "/stars")
    dialog(page, "Add the first world").get_by_label("Name", exact=True).fill("Home")
    submit(page, "Add the world")
    link(page, "Home").tap()
    button(page, "Put the party here").tap()
    expect(link(page, "Home, where the party is")).to_be_visible()

    form = dialog(page, "Add a world")
    form.get_by_label("Name", exact=True).fill("Away")
    form.get_by_label("Light-years").fill("9")
    usable(page)
    submit(page, "Add the world")
    link(page, "Away").tap()
    expect(page.locator(".way .big")).to_contain_text("9 days")

    form = dialog(page, "Edit this world")
    form.get_by_label("Description").fill("All ocean.")
    form.get_by_label("Gravity").fill("1.25")
    submit(page, "Save the world")
    expect(page.locator("#world")).to_contain_text("1.25 g")
    expect(page.locator("#world")).to_contain_text("All ocean.")

    dialog(page, "Edit the route to Home").get_by_label("Light-years").fill("3")
    submit(page, "Save the route")
    expect(page.locator(".way .big")).to_contain_text("3 days")
    dialog(page, "Edit the route to Home")
    submit(page, "Remove the route")
    expect(page.locator("#world")).to_contain_text("No route leads from Home to Away")
    form = dialog(page, "Add a route")
    form.locator("[name=end]").select_option(label="Home")
    form.get_by_label("Light-years").fill("2")
    submit(page, "Add the route")
    expect(page.locator(".way .big")).to_contain_text("2 days")

    dialog(page, "Edit this world")
    submit(page, "Remove the world")
    expect(link(page, "Away")).to_have_count(0)
    usable(page)
