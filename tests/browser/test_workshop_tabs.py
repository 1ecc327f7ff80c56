"""Nothing typed in the workshop is lost: to another tab, to the next button, or to Undo."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, follow, usable
from tests.browser.test_workshop import answer, drag, press, saved, stored, unfold
from tests.web.workshop.tabs import shelved
from tests.web.workshop.test_two_tabs import FIELDS

LOOT = {"name": "Loot", "rows": ["Gold", "Tin"]}
GAPPED = "d6\n1-2 Dust\n4-6 A hermit"


@pytest.fixture
def tabs(server, laptop):
    """Two tabs of one browser."""

    def opened(query):
        home, one = shelved(server.client(host=True), **FIELDS, tables=[LOOT]).home, laptop()
        other = one.context.new_page()
        for page in (one, other):
            page.goto(f"{home}?{query}")
            unfold(page)
        return one, other

    return opened


def field(page, name):
    return page.locator(f"[data-owner] [name='{name}']").first


def test_each_tab_hits_the_check_that_it_shows(tabs):
    one, other = tabs("part=ambush")
    press(one, button(one, "Remove this check").first)
    answer(other, {"checks.1.why": "z"})
    assert [check.why for check in stored(other).events[0].checks] == ["z", "c"]
    answer(other, {"checks.0.success": "The door opens."})
    expect(other.locator("#part .problem")).to_contain_text("no longer there")
    press(other, button(other, "Remove this check").nth(1))
    expect(other.locator("#unsaved")).to_contain_text("The door opens.")
    expect(other.locator("#saving")).to_have_text("Not saved")
    button(other, "Discard this").click()
    assert [(check.why, check.success) for check in stored(other).events[0].checks] == [("c", "")]


def test_two_texts_are_shown_to_choose_from_and_ticks_are_joined(tabs):
    one, other = tabs("part=ambush")
    answer(one, {"elements": "A pit.", "leads_to": "The goal"})
    saved(one)
    other.get_by_role("checkbox", name="A A note").uncheck()
    answer(other, {"elements": "A net."})
    expect(other.locator(".clash blockquote")).to_have_text(["A net.", "A pit."])
    usable(other)
    other.reload()
    press(other, "Keep both")
    expect(field(other, "elements")).to_have_value("A pit.\n\nA net.")
    assert stored(other).events[0].leads_to == ("camp", "goal")
    press(one, "Delete Ambush")
    expect(one.locator("#notices")).to_contain_text("another tab has changed that")
    expect(field(one, "elements")).to_have_value("A pit.\n\nA net.")


def test_an_answer_that_was_typed_over_is_undone_and_redone(tabs):
    page, _ = tabs("step=theme")
    goal = field(page, "goal")
    for words in ("Bring the keeper", " home alive."):
        goal.press_sequentially(words)
        saved(page)
    goal.press("Control+a")
    goal.press("x")
    saved(page)
    press(page, "Undo editing the goal")
    expect(goal).to_have_value("Bring the keeper home alive.")
    press(page, "Redo editing the goal")
    expect(goal).to_have_value("x")


def test_refused_text_survives_buttons_other_steps_and_closing_the_tab(tabs):
    page, other = tabs("part=table:Loot")
    field(page, "rows").fill(GAPPED)
    expect(page.locator("#part .problem")).to_contain_text("3")
    page.get_by_text("Add a table").click()
    page.get_by_label("Type its rows").fill(GAPPED)
    button(page, "Preview the table").click()
    expect(page.locator(".adding .problem")).to_contain_text("3")
    page.get_by_label("Name of a new clue").fill("Tracks")
    press(page, "Add clue")
    expect(page.get_by_label("Name of a new clue")).to_have_value("")
    expect(page.get_by_label("Type its rows")).to_have_value(GAPPED)
    follow(page, "1 Theme")
    expect(page.locator("#unsaved blockquote")).to_have_text(GAPPED)
    page.close()

    other.goto(other.url.partition("?")[0])
    follow(other, "Go to it")
    expect(field(other, "rows")).to_have_value(GAPPED)
    field(other, "rows").fill(GAPPED.replace("4-6", "3-6"))
    expect(other.locator("#part .understood th")).to_have_text(["1-2", "3-6"])
    usable(other)
    press(other, "Use these rows")
    assert [row.text for row in stored(other).tables[0].rows] == ["Dust", "A hermit"]


def test_a_refused_edit_can_be_discarded(tabs):
    page, _ = tabs("part=ambush")
    answer(page, {"name": ""})
    press(page, "Add check")
    expect(field(page, "name")).to_have_value("")
    press(page, "Discard my edit")
    expect(field(page, "name")).to_have_value("Ambush")
    saved(page)


def test_a_maps_fields_save_and_enter_changes_nothing(tabs):
    page, _ = tabs("part=base")
    answer(page, {"name": "Depot", "metres": "5 m: a complex", "keys.1.name": "Pantry", "keys.0.name": ""})
    drag_key = page.get_by_role("radio", name="Number a room")
    drag_key.check()
    page.get_by_label("Name of the new key").fill("Vault")
    page.locator("#canvas").press("Space")
    expect(field(page, "keys.3.name")).to_have_value("Vault")
    expect(field(page, "keys.0.name")).to_have_value("")
    answer(page, {"keys.0.name": "Hall", "keys.3.note": "Locked."})
    drag(page, "Move key 4", (8, 2), (8, 2))
    for label in ("Width in cells", "Height in cells"):
        page.get_by_label(label).fill("3")
        page.get_by_label(label).press("Enter")
    press(page, "Remove key 3")
    chart = stored(page).maps["base"]
    assert (chart.name, chart.metres, chart.width, chart.keys[-1].at) == ("Depot", 5, 19, (8, 2))
    assert [(key.name, key.note) for key in chart.keys] == [
        ("Hall", ""),
        ("Pantry", ""),
        ("Vault", "Locked."),
    ]


def test_two_tabs_on_one_figures_statistics(tabs):
    one, other = tabs("part=thug")
    for page, number, about in ((one, "2d4", "Short."), (other, "", "Tall.")):
        page.get_by_text("Change the numbers").click()
        if number:
            page.get_by_label("Number met").fill(number)
        page.get_by_label("Description").fill(about)
        saved(one)
    expect(other.locator(".clash blockquote")).to_have_text(["Tall.", "Short."])
    press(other, "Keep mine")
    foe = stored(other).cast[0].statistics
    assert (foe.number, foe.about) == ("2d4", "Tall.")


def test_two_tabs_on_one_opponent(laptop):
    one, other = laptop(), laptop()
    one.goto("/opponents")
    follow(one, button(one, "Start from nothing"))
    other.goto(one.url)
    one.get_by_label("Number met").fill("2d4")
    for page, about in ((one, "Short."), (other, "Tall.")):
        page.get_by_label("Description").fill(about)
        button(page, "Save").click()
        expect(one.get_by_text("Saved.")).to_be_visible()
    expect(other.locator(".clash blockquote")).to_have_text(["Tall.", "Short."])
    expect(button(other, "Keep mine")).to_be_in_viewport()
    button(other, "Keep mine").press("Enter")
    expect(other.get_by_label("Number met")).to_have_value("2d4")
    expect(other.get_by_label("Description")).to_have_value("Tall.")
