"""The referee's side of the map: playing the foes, overruling, doors, fog, and changing the map."""

import pytest
from playwright.sync_api import expect

from tests.browser.battlefield import Battle, Mouse, chance_on, never_scrolls, ready, stands, token
from tests.browser.pages import button, dialog, follow, live, submit, usable
from tests.campaign.battlefield.field import thug


def done(battle):
    return [one["id"] for one in battle.referee.get("/fight")["combatants"] if one["done"] and one["foe"]]


@pytest.mark.parametrize("device", ["laptop", "phone"])
def test_play_this_turn_for_a_side_but_one(server, request, device):
    battle = Battle(server)
    battle.to_the_foes()
    page = battle.show(request.getfixturevalue(device)(battle.referee))
    hand = Mouse(page)
    hand.press(button(page, "Play this turn"))
    expect(page.locator("[data-turn]")).to_have_count(2)
    expect(page.locator("[data-turn]").first).to_contain_text("Thug 1 closes on")
    expect(page.locator(".way.planned")).to_have_count(2)
    never_scrolls(page)
    usable(page)
    page.locator("#turn-thug-2").uncheck()
    expect(page.locator(".way.planned")).to_have_count(1)
    page.locator("#accept").dblclick()
    expect(page.locator("#bar")).to_contain_text("Thug 2's turn")
    assert done(battle) == ["thug-1"]
    assert battle.combatant("thug-2")["at"] == [7, 4]

    battle.undo(battle.referee)
    stands(page, "thug-1", (7, 2))
    hand.press(button(page, "Play this turn"))
    hand.press(button(page, "Do something else with Thug 2"))
    expect(page.locator("#bar")).to_contain_text("Thug 2's turn")
    expect(page.locator("#dialog")).to_be_hidden()
    hand.drag((7, 4), (5, 5))
    expect(page.locator("#log .entry").first).to_contain_text("Thug 2 moves 5 m")


def test_a_phone_hears_first_of_the_blow_that_lands(server, phone):
    battle = Battle(server)
    battle.to_the_foes()
    ann = battle.show(phone(battle.ann))
    turns = [one["turn"] for one in battle.referee.get("/fight/proposals")]
    battle.referee.do("play-turns", "95 5 1", round=1, turns=turns)
    expect(ann.locator("#toasts .line:visible").first).to_contain_text("Thug 2 hits")


def test_the_unseen_are_played_together_while_the_players_act(server, laptop, phone):
    battle = Battle(server, drawing="R..#................1 T..+................. ...#................2")
    page, ann = battle.show(laptop(battle.referee)), battle.show(phone(battle.ann))
    hand = Mouse(page)
    hand.press(button(page, "Play unseen foes"))
    expect(page.locator("[data-turn]")).to_have_count(2)
    hand.press(page.locator("#accept"))
    expect(button(page, "Play unseen foes")).to_be_hidden()
    assert done(battle) == ["thug-1", "thug-2"] and battle.combatant("thug-1")["at"][0] < 20
    expect(ann.locator("#bar")).to_contain_text("Your turn, Rik")
    assert "Thug" not in ann.content()


def test_play_this_turn_on_the_line(server, laptop):
    battle = Battle(server)
    battle.referee.do("map")
    battle.to_the_foes()
    page = laptop(battle.referee)
    follow(page, "Fight")
    live(page)
    expect(dialog(page, "Play this turn").locator("[data-turn]").first).to_contain_text("Thug 1")
    usable(page)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Round 2")).to_be_visible()


def test_the_referee_moves_by_the_rules_or_past_them(server, laptop):
    battle = Battle(server)
    page = battle.show(laptop(battle.referee))
    hand = Mouse(page)
    # The whole party is up, and of those the referee plays only Tess.
    expect(page.locator("#bar")).to_contain_text("Tess's turn")
    hand.drag((7, 2), (13, 1))
    stands(page, "thug-1", (13, 1))
    hand.drag((2, 4), (11, 5))
    expect(page.locator("#bar")).to_contain_text("Tess has no way there")
    hand.press(button(page, "Put there anyway"))
    stands(page, battle.tess, (11, 5))
    expect(page.locator("#bar")).to_contain_text("Tess's turn")
    page.keyboard.down("Shift")
    hand.drag((11, 5), (3, 5))
    page.keyboard.up("Shift")
    stands(page, battle.tess, (3, 5))
    expect(page.locator("#bar")).to_contain_text("Tess's turn")
    hand.tap((7, 4))
    hand.press(button(page, "Put elsewhere"))
    hand.tap((5, 1))
    stands(page, "thug-2", (5, 1))


def test_the_referee_overrules_sight_distance_and_cover(server, laptop, phone):
    battle = Battle(server)
    page, ann = battle.show(laptop(battle.referee)), battle.show(phone(battle.ann))
    hand = Mouse(page)
    battle.order("end-turn", who=battle.tess)
    hand.press(button(page, "Act for Rik"))
    hand.tap((12, 3))
    expect(page.locator("#aim-laser-pistol")).to_be_disabled()
    shot = dialog(page, "Laser pistol: working, options and real dice")
    expect(shot.get_by_role("radio", name="Thug 3")).to_be_checked()
    shot.get_by_text("Overrule the map").click()
    shot.get_by_role("combobox", name="Sight").select_option(label="In sight")
    shot.get_by_label("Distance in m").fill("4")
    shot.get_by_role("combobox", name="Cover").select_option(label="Soft cover")
    expect(shot.locator(".big")).to_contain_text("15%")
    page.keyboard.press("Escape")

    hand.tap((7, 2))
    foe = dialog(page, "Damage and more")
    foe.get_by_text("Stance, cover and sight").click()
    foe.get_by_role("combobox", name="Cover").select_option(label="Soft cover")
    submit(page, "Save")
    expect(chance_on(ann, "thug-1")).to_have_text("5%")


def test_locks_secret_doors_fog_and_the_key(server, laptop, phone):
    cells = "#########\n#...#...#\n#...S...#\n##+######\n#...#####\n#########"
    keys = [{"label": "1", "name": "Vault", "at": [6, 1], "note": "A *trap*"}]
    chart = {"kind": "interior", "name": "Keep", "cells": cells, "keys": keys}
    battle = Battle(server, drawing=".... .R.T", chart=chart)
    page, ann = battle.show(laptop(battle.referee)), battle.show(phone(battle.ann))
    hand = Mouse(page)
    hand.tap((2, 3))
    hand.press(button(page, "Lock it"))
    expect(page.locator(".door.locked")).to_be_visible()
    hand.tap((2, 3))
    hand.press(button(page, "Unlock it"))
    expect(page.locator(".door.locked")).to_have_count(0)
    expect(ann.locator(".door")).to_have_count(1)
    hand.tap((4, 2))
    hand.press(button(page, "Reveal it"))
    expect(ann.locator(".door")).to_have_count(2)

    hand.press(button(page, "Fog"))
    hand.press(button(page, "Lift fog only by hand"))
    expect(button(page, "Lift fog as the party sees")).to_be_visible()
    hand.press(button(page, "Hide all"))
    expect(ann.locator(".door")).to_have_count(0)
    hand.press(button(page, "Fog"))
    hand.press(button(page, "Reveal a part"))
    hand.tap((2, 4))
    expect(ann.locator(".door")).to_have_count(1)
    hand.press(button(page, "Done"))
    hand.tap((6, 1))
    expect(page.locator("#dialog em")).to_have_text("trap")
    assert "Vault" not in ann.content()


def test_pages_follow_the_map_as_it_is_laid_and_put_away(server, laptop, phone):
    table = server.campaign()
    ann = table.invite("Ann")
    hero = ann.quick(name="<b>Rax</b>")
    page, hand = laptop(table), phone(ann)
    for one in page, hand:
        follow(one, "Fight")
        live(one)
    page.get_by_label("Say something").fill("Half a thought")
    dialog(page, "Map")
    submit(page, "Open ground")
    for one in page, hand:
        expect(token(ready(one), hero)).to_be_in_viewport()
        expect(one.locator("#fight")).to_be_hidden()
    expect(page.locator(f"#chip-{hero} b")).to_have_text("<b>Rax</b>")
    table.do("new-fight")
    table.do("fight", order={"do": "add", "opponent": thug()})
    expect(hand.locator(".token .foe")).to_be_attached()
    expect(page.locator("#forecast")).to_contain_text("to win")
    never_scrolls(page)
    dialog(page, "Map")
    submit(page, "Play without a map")
    for one in page, hand:
        expect(one.get_by_role("heading", name="A fight is brewing")).to_be_visible()
        expect(one.locator("#stage")).to_be_hidden()
    expect(page.get_by_label("Say something")).to_have_value("Half a thought")


@pytest.mark.parametrize("on_the_map", [True, False])
def test_real_initiative_and_none_once_the_fight_is_won(server, laptop, phone, on_the_map):
    battle = Battle(server, start=False)
    if not on_the_map:
        battle.referee.do("map")
    page, ann = laptop(battle.referee), phone(battle.ann)
    for one in page, ann:
        follow(one, "Fight")
        live(one)
    assert button(ann, "Initiative").bounding_box()["height"] < 50
    dialog(ann, "Initiative").get_by_label("Your real die").fill("10")
    submit(ann, "Roll initiative")
    battle.order("start", "1", by_hand=True)
    battle.order("damage", who=["thug-1", "thug-2", "thug-3"], points=500)
    battle.to_the_foes()
    assert battle.referee.get("/fight")["phase"] == "initiative"
    battle.referee.do("say", text="Well fought")
    for one in page, ann:
        expect(one.locator("#log")).to_contain_text("Well fought")
        expect(one.locator("#bar" if on_the_map else "#verdict")).to_contain_text("Last side standing: Party")
        expect(
            one.get_by_role("button", name="nitiative").or_(button(one, "Roll the rest and go on"))
        ).to_have_count(0)
    button(page, "End the fight").click()
    expect(ann.locator("#bar" if on_the_map else "#fight")).to_contain_text("The fight is over")
