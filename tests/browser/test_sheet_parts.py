"""The sheet on a phone: one part at a time, and one tab for all of a player's characters."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, dialog, follow, link, live, part, usable, visit


def showing(page, name):
    expect(page.get_by_role("tab", selected=True)).to_have_text(name)
    expect(page.get_by_role("tabpanel")).to_have_accessible_name(name)


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_a_phone_opens_on_the_rolls_and_a_laptop_shows_everything(server, phone, laptop, system):
    ana = server.campaign(system).invite("Ana")
    sheet = f"/characters/{ana.quick()}"
    page, wide = visit(phone(ana), ana, sheet), visit(laptop(ana), ana, sheet)
    showing(page, "Rolls")
    expect(page.locator(".scores button").last).to_be_in_viewport()
    expect(page.get_by_role("heading", name="Skills")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="Weapons")).to_be_visible()
    expect(link(page, "Shop")).to_be_hidden()
    expect(button(page, "Print")).to_be_hidden()

    controls, reached = "#sheet :is(a, button):not([role=tab]):visible", set()
    names = "all => all.map((one) => one.id || one.textContent)"
    for name in "Rolls", "Gear", "Details":
        showing(part(page, name), name)
        reached.update(page.locator(controls).evaluate_all(names))
    expect(wide.get_by_role("tab")).to_have_count(0)
    assert reached == set(wide.locator(controls).evaluate_all(names))
    assert reached >= {"to-shop", "to-print", "to-history", "n-credits"}


def test_the_chosen_part_outlasts_a_redraw_a_reload_and_the_shop(server, phone):
    host = server.campaign()
    ana = host.invite("Ana")
    page = visit(phone(ana), ana, f"/characters/{ana.quick(name='Ria')}")
    other = page.context.new_page()
    other.goto(page.url)

    page.get_by_role("tab", name="Rolls").focus()
    for key, name in (
        ("ArrowLeft", "Details"),
        ("ArrowRight", "Rolls"),
        ("End", "Details"),
        ("ArrowLeft", "Gear"),
    ):
        page.keyboard.press(key)
        showing(page, name)
    host.do("reward", experience=3)
    expect(page.locator("#n-xp")).to_have_text("3")
    showing(page, "Gear")
    expect(page.get_by_role("tab", name="Gear")).to_be_focused()
    page.keyboard.press("Tab")
    expect(link(page, "Shop")).to_be_focused()

    page.reload()
    showing(page, "Gear")
    follow(page, "Shop")
    follow(page, "← Ria")
    showing(page, "Gear")
    showing(other, "Rolls")
    follow(page, "My sheet")
    showing(page, "Rolls")


def test_a_whole_tile_rolls_and_the_tabs_stay_in_reach(server, phone):
    ana = server.campaign().invite("Ana")
    page = visit(phone(ana), ana, f"/characters/{ana.quick(skills='medical,gyrojet')}")
    page.locator(".tiles tr", has_text="Diagnosis").tap(position={"x": 10, "y": 10})
    expect(page.locator("#dialog-title")).to_contain_text("Diagnosis")
    page.keyboard.press("Escape")
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(page.get_by_role("tab", name="Gear")).to_be_in_viewport()
    expect(link(part(page, "Gear"), "Shop")).to_be_in_viewport(ratio=1)
    expect(dialog(page, "Money")).to_contain_text("Amount")


def test_three_characters_share_one_tab(server, phone):
    ana = server.campaign().invite("Ana")
    names = "Marguerite Okonkwo-Vale", "Bolpo Uloon", "Cassian Drayland"
    for name in names:
        ana.quick(name=name)
    page = phone(ana)
    follow(page, "My sheets")
    for name in reversed(names):
        follow(page, link(page.get_by_role("navigation", name="Your characters"), name))
        live(page)
        expect(page.get_by_role("heading", level=1)).to_have_text(name)
        expect(link(page, "My sheets")).to_have_attribute("aria-current", "page")
    usable(page)
    spills = "all => all.map((tab) => tab.scrollWidth - tab.clientWidth)"
    assert max(page.locator(".tabs > :is(a, button)").evaluate_all(spills)) == 0
