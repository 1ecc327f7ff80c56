"""A veteran copied from paper on a phone, then armed, corrected and rolled."""

from playwright.sync_api import expect

from tests.browser.pages import button, dialog, follow, from_paper, live, part, submit, usable


def number(within, name):
    return within.get_by_role("spinbutton", name=name, exact=True)


def choose(within, name, label):
    within.get_by_role("combobox", name=name, exact=True).select_option(label=label)


def test_an_unlisted_beam_pistol_from_paper_to_a_shot(phone):
    page = phone()
    page.goto("/characters/paper?system=frontier")
    page.get_by_label("Character's name").fill("Vex")
    for name, figure in {"Dexterity": "70", "Beam Weapons": "4", "Wounds": "5"}.items():
        number(page, name).fill(figure)
        number(page, name).press("Enter")
    page.get_by_label("What you carry").fill("3 powerclips\nBlaster\nknief")
    expect(page.locator("main")).to_contain_text("From the list: 3 × Powerclip")
    expect(page.locator("main")).to_contain_text("knief (did you mean Knife?)")
    page.get_by_label("Notes").fill("Owes **Kix**.\nA lot.")
    usable(page)
    follow(page, button(page, "Make the sheet"))
    live(page)
    expect(page.locator("#pool-wounds")).to_contain_text("40 / 45")
    expect(page.locator(".prose strong")).to_have_text("Kix")

    box = dialog(part(page, "Gear"), "Blaster")
    button(box, "Edit").click()
    box.get_by_label("Description").fill("Dented.")
    choose(box, "Kind", "Ranged weapon")
    choose(box, "Skill", "Beam Weapons")
    box.get_by_label("Damage", exact=True).fill("1d10")
    box.get_by_label("SEU setting").fill("1/10")
    box.get_by_label("Ranges in metres").fill("5/20")
    usable(page)
    button(box, "Save it").click()
    expect(box.get_by_role("alert")).to_contain_text("takes 5 numbers")
    box.get_by_label("Ranges in metres").fill("5/20/50/100/200")
    submit(page, "Save it")
    expect(page.locator(".wide tr", has_text="Blaster")).to_contain_text("75% 1d10 per SEU 1 60 SEU")
    expect(page.locator(".chart tr", has_text="Blaster")).to_contain_text("5 m 20 m 50 m 100 m 200 m")

    box = dialog(part(page, "Rolls"), page.locator("#n-own-blaster"))
    choose(box, "Range", "Long range -40 (to 100 m)")
    choose(box, "Range", "Short range -10 (to 20 m)")
    expect(box).to_contain_text("Roll 65 or less")
    submit(page, "Roll")

    box = dialog(part(page, "Gear"), "Blaster")
    expect(box).to_contain_text("Dented.")
    expect(box).to_contain_text("point blank 5, short 20, medium 50, long 100, extreme 200")
    button(box, "Edit").click()
    expect(box.get_by_role("combobox", name="Skill", exact=True)).to_have_value("beam")
    expect(box.get_by_label("SEU setting")).to_have_value("1/10")
    choose(box, "Works like", "Laser rifle")
    expect(box.get_by_label("Shots a turn")).to_have_attribute("placeholder", "2")
    box.get_by_label("Shots a turn").fill("3")
    submit(page, "Save it")
    expect(page.locator(".wide tr", has_text="Blaster")).to_contain_text("per SEU 3 60 SEU")


def test_an_unlisted_item_is_paid_for_and_a_race_corrected(phone):
    page = phone()
    from_paper(page, "Ria", Credits=100)
    follow(part(page, "Gear"), "Shop")
    box = dialog(page, "Add something unlisted")
    box.get_by_label("Name").fill("Flak vest")
    choose(box, "Kind", "Protective suit")
    expect(box.get_by_label("Points before")).to_be_visible()
    choose(box, "Works like", "Military skeinsuit")
    expect(box).to_contain_text("differs from the listed Military skeinsuit")
    box.get_by_role("group", name="Stops").get_by_label("Fire").check()
    box.get_by_label("Price of each").fill("60")
    usable(page)
    submit(page, "Pay for it")
    expect(page.locator(".funds")).to_contain_text("40 Cr left")
    follow(page, "Sheet")
    expect(dialog(part(page, "Gear"), "Flak vest").locator(".stats")).to_have_text(
        "Stops Fire Halves Bullets and blades Points before it is ruined 50"
    )
    button(page, "Close").click()

    button(dialog(part(page, "Details"), "More"), "Correct the race, career or better hand").click()
    choose(page.locator("#dialog"), "Race", "Vrusk")
    submit(page, "Correct it")
    expect(page.locator(".who")).to_contain_text("Vrusk · Military")


def test_d30_takes_any_number_of_skills_and_rolls_a_weapon(phone):
    page = phone()
    page.goto("/characters/paper?system=d30")
    page.get_by_label("Character's name").fill("Lir")
    for place in range(10):
        if place == 8:
            button(page, "More skills").click()
        page.get_by_label(f"Skill {place + 1}", exact=True).fill(f"Lore {place + 1}")
        page.get_by_label("Its percentage").nth(place).fill(str(31 + place))
    page.get_by_label("What you carry").fill("sword")
    usable(page)
    follow(page, button(page, "Make the sheet"))
    live(page)
    expect(page.locator("#n-skill-lore-10")).to_contain_text("40%")

    for key, faces, told in (("hit", "20 5", "Sword to hit: success"), ("damage", "7", "Sword damage")):
        box = dialog(page, page.locator(f"#n-{key}-sword"))
        box.get_by_text("I rolled real dice").click()
        box.get_by_label("Your dice").fill(faces)
        submit(page, "Roll")
        expect(page.locator("#log .entry").first).to_contain_text(told)
