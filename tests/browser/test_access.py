"""Every page and dialog on a narrow screen, and a journey without a pointer."""

import pytest
from playwright.sync_api import expect

from farstar.formats.native.bundled import bundled
from tests.browser.pages import button, dialog, follow, live, open_log, part, tab, usable

LONG = "Wolfeschlegelsteinhausenbergerdorff" * 2


def look_into(page, opener, *further):
    box = dialog(page, opener)
    for name in further:
        button(box, name).click()
        expect(button(box, name)).to_have_count(0)
    box.evaluate("box => box.querySelectorAll('details').forEach((more) => (more.open = true))")
    usable(page)
    page.keyboard.press("Escape")
    expect(box).to_be_hidden()


def test_the_pages_outside_a_campaign(server, phone):
    page, host = phone(host=True), server.campaign(name=LONG)
    for path in "/", "/campaigns/new", "/characters/new", "/bin", "/nowhere":
        page.goto(path)
        usable(page)
    stranger = phone()
    stranger.goto(f"/join/{host.invitation}")
    usable(stranger)


def test_the_pages_and_dialogs_of_a_table(server, phone):
    host = server.campaign(name=LONG)
    ana = host.invite(LONG)
    ana.quick(name=LONG)
    ana.do("say", text=LONG * 3)
    host.do("call", what="DEX", reason=LONG)
    player, page = phone(ana), phone(host)
    usable(player)
    look_into(player, "Real dice")
    for name in "Call for a check", "Contest", "Reward", "Private notes":
        look_into(page, name)
    open_log(page)
    usable(page)
    for name in "Dice", "Whisper":
        look_into(page, name)
    for path in f"?as={ana.seat}", "/settings", "/players":
        page.goto(host.url + path)
        usable(page)
    look_into(page, "New phone")


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_the_pages_and_dialogs_of_a_character(server, phone, system):
    host = server.campaign(system)
    sheet = f"{host.url}/characters/{host.invite('Ana').quick(name=LONG)}"
    page = phone(host=True)
    for path in f"/characters/paper?system={system}", f"{sheet}/history", sheet:
        page.goto(path)
        usable(page)
    for opener in "button.chance", "button.number:not(.chance)", "button.pool", "#portrait":
        look_into(page, page.locator(opener).first)
    usable(part(page, "Gear"))
    for opener in page.locator("[id^=item-]").first, "Money":
        look_into(page, opener)
    usable(part(page, "Details"))
    for name in "Notes", "Print", "More":
        look_into(page, name)
    look_into(page, "More", "Effects on abilities")
    look_into(page, "More", "Override a number")
    for path, openers in {
        f"{sheet}/shop": ["text=Add something unlisted"],
        f"{sheet}/improve": ["#award", "[id^=improve-]"],
        f"/rules?system={system}&kind=table": ["#found .tile"],
    }.items():
        page.goto(path)
        usable(page)
        for opener in openers:
            look_into(page, page.locator(opener).first)


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_the_pages_and_dialogs_of_a_fight(server, phone, system):
    host = server.campaign(system)
    ana = host.invite("Ana")
    hero = ana.quick(name=LONG)
    page, player = phone(host), phone(ana)
    page.goto(f"{host.url}/fight/foes")
    usable(page)
    follow(page, button(page, "Add NPC"))
    expect(page.locator("#win")).to_be_visible()
    usable(page)
    for opener in "#real-start", "#sides", "#hazards", ".roster .foe button":
        look_into(page, page.locator(opener))
    player.goto(f"{host.url}/fight")
    look_into(player, "Initiative")
    host.do("fight", order={"do": "start"})
    if host.get("/fight")["turn"] != hero:
        host.do("fight", order={"do": "end-turn"})
    for one in page, player:
        expect(one.locator(f"#pass-{hero}")).to_be_visible()
        usable(one)
        for opener in f"#combatant-{hero}", ".acting [id^=options-]", ".acting .chips button":
            look_into(one, one.locator(opener).first)


def test_the_pages_and_dialogs_of_an_adventure(server, phone):
    host = server.campaign()
    ana = host.invite(LONG)
    adventure, party = bundled()
    host.do("bring", character=party[0].model_dump(mode="json"))
    host.do("run", adventure=adventure.model_dump(mode="json") | {"title": LONG})
    page, player = phone(host), phone(ana)
    page.goto(f"{host.url}/players")
    usable(page)
    button(page, f"Give {party[0].name} to {LONG}").click()
    expect(player.get_by_text("You need a character")).to_be_hidden()
    for one in player, page:
        for path in "/story/recap", "/story":
            one.goto(host.url + path)
            one.evaluate("document.querySelectorAll('details').forEach((more) => (more.open = true))")
            usable(one)
    for name in "Places", "Pass time", "Outline, clues, tables", "Finish and award", "Adventures":
        look_into(page, name)


@pytest.mark.parametrize("system", ["frontier", "d30"])
def test_the_pages_and_dialogs_of_what_outlasts_an_evening(server, phone, system):
    host, name = server.campaign(system), LONG[:60]
    host.quick(name=LONG)
    host.do("supplies", rule="desert")
    host.do("countdown", name=LONG, amount=719, unit="minutes")
    host.do("recruit", opponent={"id": "hand", "system": system, "name": name}, wage=5)
    host.do("find", own={"name": name}, credits=5)
    host.do("entry", name=LONG, text=LONG)
    page = phone(host)
    usable(page)
    for opener in "#date", "#countdown-1", "#supply-water", "[id^=terms-]":
        look_into(page, page.locator(opener))
    for heading in "Journal", "Goods", "Stars":
        tab(page, heading)
        expect(page.locator("#supply-water")).to_be_in_viewport(ratio=1)
        usable(page)


def tab_to(page, control):
    expect(control).to_be_visible()
    page.wait_for_load_state()
    for _ in range(150):
        if control.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {control}")


def enter(page, control):
    tab_to(page, control)
    page.keyboard.press("Enter")


def test_joining_making_a_character_and_playing_by_keyboard_alone(server, laptop):
    page = laptop(host=False)
    keys = page.keyboard
    page.goto(f"/join/{server.campaign().invitation}")
    tab_to(page, page.get_by_label("Your own name"))
    keys.type("Ana\n")
    enter(page, page.get_by_role("link", name="Make or bring"))
    enter(page, page.get_by_role("button", name="Guide me"))
    enter(page, button(page, "Roll for me"))
    enter(page, button(page, "Continue"))
    tab_to(page, page.get_by_role("radio", name="Dralasite"))
    keys.press("ArrowDown")
    keys.press("ArrowDown")
    expect(page.locator(".preview .tile")).to_contain_text("Vrusk")
    keys.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Move up to 10 points")
    enter(page, button(page, "Choose the rest for me"))
    live(page)

    enter(page, page.locator("#n-dex"))
    expect(button(page, "Roll")).to_be_focused()
    keys.press("Enter")
    expect(page.locator("#log .roll")).to_contain_text("Dexterity")
    expect(page.locator("#n-dex")).to_be_focused()
    enter(page, page.locator("#pool-wounds"))
    tab_to(page, page.get_by_label("Points", exact=True))
    keys.press("ArrowUp")
    enter(page, button(page, "Take damage"))
    expect(page.locator("#log")).to_contain_text("Took 2 damage")
    tab_to(page, page.get_by_label("Say something"))
    keys.type("Ouch\n")
    expect(page.locator("#log .chat")).to_contain_text("Ouch")
