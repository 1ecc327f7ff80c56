"""Rolls that tumble, being called on, sound, and the theme."""

import pytest
from playwright.sync_api import expect

from tests.browser.battlefield import Battle
from tests.browser.pages import button, live, visit
from tests.campaign.battlefield.field import FIRST
from tests.web.support import tried

# Counts what is over too soon to be seen reliably.
WATCH = """
window.seen = { notes: 0, glows: 0, animations: [] };
OscillatorNode.prototype.start = () => seen.notes++;
OscillatorNode.prototype.stop = () => {};
addEventListener("animationstart", ({ animationName, target }) => {
  seen.animations.push(animationName);
  if (target.matches(".summons")) seen.glows++;
});
"""


def watched(page):
    page.add_init_script(WATCH)
    page.reload()
    live(page)
    return page


def until(page, condition):
    page.wait_for_function(f"() => {condition}")


def shows(locator, pseudo):
    return locator.evaluate("(element, pseudo) => getComputedStyle(element, pseudo).content", pseudo)


@pytest.mark.parametrize(("motion", "tumbles"), [("no-preference", True), ("reduce", False)])
def test_a_roll_tumbles_unless_motion_is_reduced_and_says_how_it_went(server, phone, motion, tumbles):
    ann = server.campaign().invite("Ann")
    key, hand = ann.quick(), watched(phone(ann, reduced_motion=motion))
    for faces, outcome, word, mark in (("1", "won", "Success", "✓"), ("100", "lost", "Failure", "✗")):
        ann.do("check", faces, character=key, what="STR")
        line = hand.locator(f"#toasts .{outcome}")
        expect(line.locator(".die")).to_have_text(faces)
        assert (shows(line.locator("> p"), "::before"), shows(line.locator(".die"), "::after")) == (
            f'"{word}"',
            f'"{mark}"',
        )
    hand.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert ("tumble" in hand.evaluate("seen.animations")) == tumbles
    assert hand.evaluate("seen.notes") == 0


def test_a_called_check_glows_once_marks_the_title_and_chimes_if_chosen(server, phone):
    referee = server.campaign()
    ann = referee.invite("Ann")
    ann.quick()
    hand = watched(phone(ann))
    referee.do("call", what="STR")
    expect(hand).to_have_title("● Roll Strength · The Rim · Farstar")
    until(hand, "seen.glows === 1")
    referee.do("time", hours=1)
    hand.locator("#calls .primary").tap()
    expect(hand).to_have_title("The Rim · Farstar")
    assert hand.evaluate("[seen.glows, seen.notes]") == [1, 0]

    button(hand, "Theme and sound").tap()
    hand.get_by_label("Dice, and a chime").check()
    sample = hand.evaluate("seen.notes")
    referee.do("call", what="DEX")
    until(hand, f"seen.glows === 2 && seen.notes > {sample}")


@pytest.mark.parametrize("tab", ["fight", "goods"])
def test_your_turn_calls_for_you_on_any_page(server, phone, tab):
    battle = Battle(server, start=False)
    hand = phone(battle.ann)
    hand.goto(f"{battle.ann.url}/{tab}")
    watched(hand)
    battle.order("start", faces=FIRST["frontier"])
    until(hand, "seen.glows === 1 && document.title.startsWith('● Your turn, Rik')")
    battle.order("end-turn", who=battle.rik)
    until(hand, "!document.title.startsWith('●')")


def test_the_theme_follows_the_device_until_one_is_chosen_and_then_every_tab(laptop):
    page = laptop(color_scheme="light")
    other = page.context.new_page()
    other.goto("/rules")

    def all_are(theme):
        for tab in page, other:
            expect(tab.locator("html")).to_have_css("color-scheme", theme)

    all_are("light")
    button(page, "Theme and sound").click()
    page.get_by_label("Dark", exact=True).check()
    all_are("dark")
    page.reload()
    all_are("dark")
    button(page, "Theme and sound").click()
    expect(page.get_by_label("Dark", exact=True)).to_be_checked()
    page.get_by_label("As this device prefers").check()
    all_are("light")


def test_what_waits_is_in_view_above_a_long_scene(server, laptop, phone):
    referee = tried(server)
    ann = referee.invite("Ann")
    ann.do("pick", character="c1")
    referee.client.post(f"{referee.url}/approval", data={"required": "on"})
    desk, hand = visit(laptop(referee), referee, "/story"), visit(phone(ann), ann, "/story")
    expect(button(hand, "Show the map")).to_be_visible()
    referee.client.post("/api/join", json={"invitation": referee.invitation, "name": "Bob"})
    referee.do("call", what="STR")
    for waiting in button(desk, "Let them in"), hand.locator("#calls .primary"):
        expect(waiting).to_be_in_viewport(ratio=1)
        waiting.click()
        expect(waiting).to_be_hidden()
