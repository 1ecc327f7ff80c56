"""A fight played to its end in each system, with a player on a phone."""

import pytest
from playwright.sync_api import expect

from farstar import characters
from tests.browser.pages import button, dialog, follow, live, submit, usable


def add_foes(page, count=1, hidden=False):
    follow(page, page.locator("#add-foes"))
    usable(page)
    page.get_by_label("How many", exact=True).fill(str(count))
    page.get_by_label("Distance in").fill("2")
    page.get_by_label("Hidden from the players").set_checked(hidden)
    page.get_by_label("Role").select_option("civilian")
    follow(page, button(page, "Add NPC"))
    live(page)


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_a_fight_to_its_end(server, laptop, phone, system):
    table = server.campaign(system)
    ana = table.invite("Ana")
    hero = ana.quick(name="Rax")
    screen, hand = laptop(table), phone(ana)
    follow(screen, "Fight")
    add_foes(screen)
    expect(screen.locator("#forecast")).to_contain_text("that the party wins")
    expect(screen.locator("#forecast")).to_contain_text("Tactics assumed")
    expect(screen.get_by_text("Tactics assumed")).to_be_hidden()
    screen.locator("#forecast-fold > summary").click()
    expect(screen.get_by_text("Expect it to last about")).to_be_visible()
    expect(screen.locator("#margins p")).to_be_hidden()
    screen.get_by_text("How sure is this?").click()
    screen.get_by_role("button", name="make a fair fight").click()
    expect(screen.locator("#fair")).to_contain_text("The party wins")
    expect(screen.locator("#fair")).to_be_visible()
    expect(screen.locator("#margins p")).to_be_visible()
    screen.locator("#forecast-fold > summary").click()
    follow(hand, hand.locator("#to-fight"))
    live(hand)
    button(screen, "Roll initiative and start").click()
    expect(hand.get_by_role("heading", name="Round")).to_be_visible()
    expect(hand.locator(".roster .foe")).to_have_count(1)
    expect(hand.locator(".roster .foe .pool")).to_have_count(0)
    usable(hand)

    # The foe holds its fire, so that the player's own taps decide it whatever the dice do.
    for _ in range(60):
        fight = table.get("/fight")
        if fight["decided"]:
            break
        if fight["turn"] != hero:
            table.do("fight", order={"do": "end-turn"})
            continue
        expect(hand.get_by_role("heading", name=f"Round {fight['round']}")).to_be_visible()
        aim = hand.locator(".acting .aim:enabled").last
        expect(aim).to_contain_text("%")
        with hand.expect_response("**/do") as reply:
            aim.press("Enter")
        assert reply.value.ok, reply.value.text()
        if fight["round"] >= 3 and not table.get("/fight")["decided"]:
            foe = next(one for one in fight["combatants"] if one["foe"])
            finishing = dialog(screen, screen.locator(f"#combatant-{foe['id']}"))
            finishing.get_by_role("spinbutton", name="Points").fill("500")
            submit(screen, "Damage")
    for page in (hand, screen):
        expect(page.locator("#verdict")).to_have_text("Last side standing: Party.")
    button(screen, "End the fight").click()
    expect(hand.get_by_role("heading", name="The fight is over")).to_be_visible()


def test_real_dice_a_hidden_foe_and_one_undo(server, laptop, phone):
    table = server.campaign()
    ana = table.invite("Ana")
    paper = characters.enter(
        "frontier",
        "Rax",
        {"DEX": 50, "RS": 100},
        skills={"beam": 2},
        gear={"laser pistol": 1, "powerclip": 1},
    )
    ana.do("bring", character=paper.model_dump(mode="json"))
    screen, hand = laptop(table), phone(ana)
    follow(screen, "Fight")
    add_foes(screen, hidden=True)
    follow(hand, "Fight")
    live(hand)
    table.do("fight", faces="10 1", order={"do": "start"})
    expect(hand.get_by_role("heading", name="Round 1")).to_be_visible()
    assert "civilian" not in hand.content().lower()
    dialog(screen, screen.locator(".roster .foe button"))
    submit(screen, "Reveal to the players")

    expect(hand.locator("#fight [role=status]")).to_have_text("Your turn")
    shot = dialog(hand, "Laser pistol: options and real dice")
    # Half of DEX 50, 20 for the skill, and point blank.
    expect(shot.locator(".big")).to_contain_text("45%")
    usable(hand)
    shot.get_by_text("I rolled real dice").click()
    shot.get_by_label("What the dice show").fill("45")
    button(shot, "Do it").click()
    expect(shot.locator(".problem")).to_contain_text("more d10")
    shot.get_by_label("Roll any further dice").check()
    submit(hand, "Do it")
    expect(hand.locator(".roster .foe")).not_to_contain_text("Unhurt")
    button(screen.locator("#log .entry").first, "Undo").click()
    expect(hand.locator(".roster .foe")).to_contain_text("Unhurt")
    expect(hand.locator(".acting")).to_contain_text("20")


def test_an_opponent_of_ones_own(server, laptop):
    page = laptop()
    follow(page, page.get_by_role("link", name="Opponents"))
    follow(page, button(page, "Copy Sand shark"))
    usable(page)
    page.get_by_label("Name", exact=True).first.fill("Dune <b>king</b>")
    page.get_by_text("Add an attack").first.click()
    attack = page.locator("details[open]")
    attack.get_by_label("Name").fill("Tail")
    attack.get_by_label("Damage dice").fill("3d")
    button(page, "Save").click()
    expect(page.locator(".problem")).not_to_be_empty()
    attack.get_by_label("Damage dice").fill("3d10")
    button(page, "Save").click()
    expect(page.locator(".block")).to_contain_text("Tail 50%, damage 3d10")
    page.goto(f"{server.campaign().url}/fight/foes")
    follow(page, button(page, "Add Dune <b>king</b>").first)
    expect(page.locator(".roster")).to_contain_text("Dune <b>king</b>")


def test_a_turn_says_what_bars_an_attack_and_a_toast_shields_its_buttons(server, laptop, phone):
    table = server.campaign()
    ana = table.invite("Ana")
    hero = ana.quick(name="Rax")
    screen, hand = laptop(table), phone(ana)
    follow(screen, "Fight")
    add_foes(screen)
    add_foes(screen, hidden=True)
    follow(hand, "Fight")
    live(hand)
    table.do("fight", order={"do": "surprise", "side": "Party", "roll": False})
    table.do("fight", order={"do": "start"})
    table.do("fight", order={"do": "end-turn"})
    expect(hand.locator(".hindrances")).to_contain_text("surprised")
    table.do("fight", order={"do": "end-turn"})
    if table.get("/fight")["turn"] != hero:
        table.do("fight", order={"do": "end-turn"})
    expect(screen.get_by_label("What Rax does").locator(".aim").first).to_be_visible()
    expect(screen.locator(".aim", has_text="hidden")).to_have_count(0)
    expect(screen.locator("#toasts > *")).to_have_count(0)

    table.do("say", text="Look out")
    toast = hand.locator("#toasts > *", has_text="Look out")
    toast.tap()
    assert not toast.count()
    assert table.get("/fight")["turn"] == hero
