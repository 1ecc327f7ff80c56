"""From nothing to a finished character, with real dice so that the rules give every expected number."""

from playwright.sync_api import expect

from tests.browser.pages import button, link, usable


def begin(page, system):
    page.goto("/characters/new")
    page.get_by_role("region", name=system, exact=True).get_by_role("button", name="Guide me").click()


def step(page, prompt):
    expect(page.get_by_role("heading", level=1)).to_contain_text(prompt)
    page.wait_for_load_state()
    usable(page)


def onward(page, prompt):
    # By key, since a second tap on the same spot so soon would count as a double tap.
    page.locator("#next").press("Enter")
    step(page, prompt)


def pick(page, *names):
    for name in names:
        page.locator(".choice", has=page.locator("b", has_text=name)).first.click()


def throw(page, *dice):
    """Types each throw: a pair is the tens die and the ones die."""
    page.get_by_text("I will roll real dice").click()
    for place, faces in enumerate(dice):
        if isinstance(faces, tuple):
            page.get_by_label("Tens die").nth(place).select_option(faces[0])
            page.get_by_label("Ones die").nth(place).select_option(faces[1])
        else:
            page.get_by_label("Your dice").nth(place).fill(faces)
    button(page, "Use these dice").click()
    expect(page.locator("#next")).to_be_visible()


def scores(page):
    return page.locator(".scores b")


def finish(page, name):
    page.get_by_role("textbox", name="Name", exact=True).fill(name)
    button(page, "Finish").click()
    step(page, name)


def test_star_frontiers(phone):
    page = phone()
    begin(page, "Star Frontiers")
    step(page, "Roll your abilities")
    throw(page, ("00", "2"), ("60", "0"), ("00", "0"), ("40", "5"))
    expect(page.locator(".die")).to_have_text(["2", "60", "100", "45"])
    onward(page, "Choose a race")
    pick(page, "Dralasite")
    expect(scores(page)).to_have_text(["35", "35", "45", "45", "70", "70", "45", "45"])
    onward(page, "Move up to 10 points")
    link(page, "Back").click()
    step(page, "Choose a race")
    pick(page, "Human")
    expect(scores(page)).to_have_text(["30", "30", "50", "50", "70", "70", "45", "45"])
    page.get_by_label("Optional rule: Human bonus").check()
    page.locator("#next").click()
    expect(page.locator("[aria-current=step]")).to_contain_text("bonus")
    page.wait_for_load_state()
    pick(page, "Stamina")
    onward(page, "Move up to 10 points")
    page.get_by_label("DEX/RS").focus()
    page.get_by_label("DEX/RS").select_option("10")
    expect(scores(page)).to_have_text(["30", "35", "60", "40", "70", "70", "45", "45"])
    expect(page.get_by_label("DEX/RS")).to_be_focused()
    onward(page, "better side")
    pick(page, "Left")
    onward(page, "Choose a career")
    pick(page, "Military")
    onward(page, "Choose two skills")
    pick(page, "Projectile Weapons")
    page.locator("#next").click()
    expect(page.get_by_role("alert")).to_contain_text("choose 2")
    pick(page, "Medical")
    onward(page, "starting money")
    throw(page, ("50", "0"))
    onward(page, "Buy your equipment")
    page.get_by_label("Search the shop").fill("automatic pistol")
    button(page, "Buy Automatic pistol").click()
    expect(page.locator(".funds")).to_contain_text("100 Cr left")
    expect(page.get_by_label("Search the shop")).to_have_value("automatic pistol")
    onward(page, "Who is this?")
    finish(page, "Kaźmierz Čech")
    expect(page.locator("#pool-wounds")).to_contain_text("35 / 35")
    # Half of DEX 60, and 10 for the skill's level.
    expect(page.locator(".wide tr", has_text="Automatic pistol").locator(".chance")).to_have_text("40%")


def test_frontier_bx(phone):
    page = phone(color_scheme="light")
    begin(page, "Star Frontiers B/X")
    step(page, "Roll your abilities")
    throw(page, "4 4 4", "4 4 4", "3 3 3", "3 3 4", "6 6 4", "3 4 4")
    onward(page, "Choose a class")
    pick(page, "Dralasite")
    onward(page, "Trade points")
    page.locator("summary", has_text="Intelligence").click()
    page.locator("details[open] button", has_text="STR").click()
    expect(scores(page).first).to_have_text("13")
    button(page, "Undo the last change").press("Enter")
    expect(scores(page)).to_have_text(["12", "12", "9", "10", "16", "11"])
    onward(page, "hit points")
    throw(page, "5")
    onward(page, "alignment")
    pick(page, "Law")
    onward(page, "starting money")
    throw(page, "1 2 3")
    onward(page, "career")
    pick(page, "Military")
    onward(page, "two skills")
    pick(page, "Melee Weapons", "Thrown Weapons")
    onward(page, "equipment")
    expect(page.locator(".funds")).to_contain_text("230 Cr left")
    button(page, "Pick a kit that suits me").click()
    expect(page.get_by_role("button", name="Put back").first).to_be_visible()
    onward(page, "Who is this?")
    finish(page, "Grod")
    # The die's 5, and 2 for CON 16.
    expect(page.locator("#pool-wounds")).to_contain_text("7 / 7")


def test_d30(phone):
    page = phone()
    begin(page, "D30 Basic")
    step(page, "Roll your attributes")
    expect(page.locator("#roll")).to_be_focused()
    expect(page.get_by_role("heading", level=1)).to_be_in_viewport()
    page.get_by_text("I will roll real dice").click()
    page.get_by_label("Your dice").first.fill("9 1 1")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Intelligence: A d8 has no face 9")
    page.reload()
    expect(page.get_by_label("Your dice").first).to_have_value("9 1 1")
    page.get_by_text("I will roll real dice").click()
    throw(page, "8 8 8 3", "1 2 3", *["4 4 4"] * 8)
    onward(page, "Exchange scores")
    page.locator("summary", has_text="Intelligence").click()
    page.locator("details[open] button", has_text="STR").click()
    expect(scores(page)).to_have_text(["12", "6", "12", "27", *["12"] * 6])
    onward(page, "class category")
    pick(page, "Men at arms")
    onward(page, "light structure points")
    button(page, "Roll for me").click()
    onward(page, "Name your skills")
    page.get_by_label("Skill 1").fill("Piloting")
    onward(page, "starting money")
    throw(page, "6 6 6")
    onward(page, "equipment")
    expect(page.locator(".funds")).to_contain_text("280 Cr left")
    onward(page, "Who is this?")
    button(page, "Give me an idea").click()
    expect(page.get_by_role("textbox", name="Name", exact=True)).not_to_have_value("")
    finish(page, "Wren Galt")
    expect(page.get_by_role("row", name="Piloting")).to_contain_text("30%")


def test_a_draft_keeps_its_dice_after_the_tab_is_closed(laptop):
    page = laptop(host=False)
    begin(page, "Star Frontiers")
    step(page, "Roll your abilities")
    button(page, "Roll for me").click()
    expect(page.locator("#next")).to_be_focused()
    dice = page.locator(".die").all_inner_texts()
    page.reload()
    expect(page.locator(".die")).to_have_text(dice)

    closed, page = page, page.context.new_page()
    closed.close()
    page.goto("/")
    page.get_by_role("link", name="Carry on").click()
    step(page, "Choose a race")
    link(page, "Back").click()
    step(page, "Roll your abilities")
    expect(page.locator(".die")).to_have_text(dice)
    onward(page, "Choose a race")
    pick(page, "Yazirian")
    button(page, "Choose the rest for me").click()
    expect(page.locator(".who")).to_contain_text("Yazirian")
