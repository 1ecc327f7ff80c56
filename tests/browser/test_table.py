"""A referee's laptop and two players' phones, each a browser context of its own."""

from playwright.sync_api import expect

from tests.browser.pages import (
    button,
    dialog,
    follow,
    from_paper,
    link,
    live,
    open_log,
    part,
    percentile,
    submit,
)


def say(page, text):
    open_log(page)
    page.get_by_label("Say something").fill(text)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Say something")).to_have_value("")


def join(page, invitation, name):
    page.goto(invitation)
    page.get_by_label("Your own name").fill(name)
    follow(page, button(page, "Join the table"))
    live(page)
    return page


def test_an_evening_of_play(laptop, phone):
    referee = laptop()
    follow(referee, "Start a campaign")
    referee.get_by_label("Campaign name").fill("Trouble on the Rim")
    follow(referee, button(referee, "Create the campaign"))
    invitation = referee.get_by_label("The link", exact=True).input_value()
    ana, bo = join(phone(), invitation, "Ana"), join(phone(), invitation, "Bo")
    expect(referee.locator("#players li b")).to_have_text(["Ana", "Bo"])
    follow(referee, "Table")

    follow(ana, "Make or bring a character")
    from_paper(ana, "Ria", ana.url.partition("?")[2], Dexterity=55, Strength=50)
    follow(bo, "Make or bring a character")
    follow(bo, bo.get_by_role("button", name="Quick character"))
    expect(referee.locator(".member")).to_have_count(2)
    log = referee.locator("#log")

    box = dialog(referee, "Call for a check")
    box.get_by_role("combobox", name="Check").select_option(label="Dexterity")
    box.get_by_role("spinbutton", name="Modifier").fill("-10")
    submit(referee, "Call for it")
    expect(button(ana, "Roll · 45%")).to_be_visible()
    percentile(dialog(ana, "Real dice"), "40", "6")
    submit(ana, "Send the roll")
    expect(log.locator(".lost", has_text="Ria").locator(".die")).to_have_text("46")
    bo.get_by_role("button", name="Roll ·").click()
    for page in referee, ana, bo:
        expect(page.locator("#log .roll")).to_have_count(2)
        expect(page.locator("#calls form")).to_have_count(0)

    box = dialog(referee, "Contest")
    box.get_by_role("textbox", name="Name").fill("The guard")
    box.get_by_label("Their score").fill("40")
    box.get_by_text("I rolled real dice").click()
    box.get_by_label("What the dice show").fill("20 90")
    submit(referee, "Roll both")
    expect(bo.locator("#log")).to_contain_text("Ria wins")

    dialog(referee, "Reward").get_by_label("XP for each").fill("4")
    submit(referee, "Give the reward")
    expect(ana.locator("#n-xp")).to_have_text("4")
    button(log.locator(".entry", has_text="Awarded 4 XP"), "Undo").click()
    expect(ana.locator("#n-xp")).to_have_text("0")
    expect(bo.locator("#log .undone")).to_contain_text("Awarded 4 XP")

    follow(referee, "Ria")
    button(dialog(referee, "More"), "Override a number").click()
    referee.get_by_label("New value").fill("70")
    submit(referee, "Set it")
    expect(ana.locator("#n-str b")).to_have_text("70")

    follow(ana, "Rules")
    ana.get_by_label("Search the rules").fill("gyrojet")
    expect(ana.locator("#found .tile").first).to_contain_text("Gyrojet")
    follow(ana, "Races")
    follow(ana, "← Table")
    expect(ana.get_by_role("heading", level=1)).to_have_text("Trouble on the Rim")


def test_secrets_and_whispers_reach_only_their_own_screens(server, laptop, phone):
    host = server.campaign()
    referee, ana, bo = laptop(host), phone(host.invite("Ana")), phone(host.invite("Bo"))
    box = dialog(referee, "Dice")
    box.get_by_role("textbox", name="Dice").first.fill("7d13")
    box.get_by_label("In secret").check()
    submit(referee, "Roll")
    dialog(referee, "Private notes").get_by_role("textbox").fill("The captain is a Sathar agent")
    submit(referee, "Save")
    box = dialog(referee, "Whisper")
    box.get_by_role("combobox", name="Player").select_option(label="Ana")
    box.get_by_label("Message").fill("You hear ticking")
    submit(referee, "Whisper it")
    expect(open_log(ana)).to_contain_text("You hear ticking")
    dialog(ana, "Whisper").get_by_label("Message").fill("I pocket the gem")
    submit(ana, "Whisper it")
    expect(referee.locator("#log")).to_contain_text("I pocket the gem")
    expect(referee.locator("#log")).to_contain_text("7d13")
    say(referee, "Onward")
    expect(button(bo, "Log")).to_contain_text("Onward")

    follow(referee, "Players")
    follow(referee, link(referee.locator("#players li", has_text="Bo"), "See their screen"))
    expect(referee.locator(".banner")).to_contain_text("as Bo does")
    for page in bo, referee:
        for secret in "rolled 7d13", "Sathar agent", "ticking", "the gem":
            assert secret not in page.content()


def test_a_seat_moves_to_a_new_phone_and_can_be_revoked(server, laptop, phone):
    host = server.campaign()
    referee, old, new = laptop(host), phone(host.invite("Ana")), phone()
    follow(referee, "Players")
    new.goto(dialog(referee, "New phone").get_by_label("The link").input_value())
    follow(new, button(new, "I am Ana"))
    live(new)
    expect(old.locator("main")).to_contain_text("You have no seat")
    button(referee, "Close").click()
    button(referee, "Revoke seat").click()
    expect(new.locator("main")).to_contain_text("You have no seat")

    invitation = referee.get_by_label("The link").first.input_value()
    follow(referee, button(referee, "Revoke the link"))
    assert old.goto(invitation).status == 404


def test_a_brought_character_travels_in_an_exported_campaign(server, laptop, phone, tmp_path):
    host = server.campaign()
    ana = phone(host.invite("Ana"))
    from_paper(ana, "Ria")
    ana.goto(f"/characters/new?table={host.campaign}")
    follow(ana, button(ana, "Bring Ria"))

    referee = laptop(host)
    follow(referee, "Settings")
    with referee.expect_download() as saved:
        link(referee, "Export the campaign").click()
    saved.value.save_as(tmp_path / "kept.json")
    referee.goto("/campaigns/new")
    referee.get_by_label("Campaign file").set_input_files(tmp_path / "kept.json")
    button(referee, "Import the campaign").click()
    follow(referee, button(referee, "Keep both"))
    assert host.campaign not in referee.url
    expect(referee.locator(".member")).to_contain_text("Ria")


def test_a_phone_says_when_it_is_offline_and_catches_up(server, phone):
    host = server.campaign()
    ana = host.invite("Ana")
    key, page = ana.quick(), phone(ana, flaky=True)
    page.context.set_offline(True)
    expect(page.locator("#stream")).to_contain_text("Offline")
    host.do("say", text="The lights go out")
    host.do("call", what="INT", characters=[key])
    open_log(page)
    page.get_by_label("Say something").fill("Hello?")
    button(page, "Send").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")

    page.context.set_offline(False)
    live(page)
    expect(page.locator("#calls")).to_contain_text("Intuition")
    page.get_by_label("Say something").press("Enter")
    expect(page.locator("#log .chat .said")).to_have_text(["Hello?", "The lights go out"])


def test_an_update_spares_typing_and_focus_and_a_double_tap_acts_once(server, phone):
    host = server.campaign()
    ana = host.invite("Ana")
    key, page = ana.quick(), phone(ana)
    follow(page, "My sheet")
    page.locator("#n-dex").focus()
    host.do("reward", experience=1)
    expect(page.locator("#n-xp")).to_have_text("1")
    expect(page.locator("#n-dex")).to_be_focused()

    amount = dialog(part(page, "Gear"), "Money").get_by_label("Amount")
    page.keyboard.type("12")
    host.do("reward", experience=1)
    expect(page.locator("#n-xp")).to_have_text("2")
    page.keyboard.type("3")
    expect(amount).to_have_value("123")
    button(page, "Receive").dblclick()
    expect(page.locator("#dialog")).to_be_hidden()
    host.do("call", what="STR", characters=[key])
    expect(page.locator("#calls")).to_contain_text("Strength")
    expect(page.locator("#log .line", has_text="Received 123")).to_have_count(1)
