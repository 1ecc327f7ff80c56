"""Remakes the pictures in docs/images from a real server and Chromium. Run it with `make screenshots`."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import expect, sync_playwright

from farstar import characters
from farstar.dice import SeededRoller
from farstar.formats.native.bundled import bundled
from farstar.rules.creation.drafts import quick_character
from farstar.systems import get_system
from tests.browser.battlefield import Finger, Mouse, chance_on, ready
from tests.browser.pages import (
    LAPTOP,
    PHONE,
    Devices,
    button,
    dialog,
    follow,
    launch,
    live,
    open_log,
    tab,
    visit,
)
from tests.web.server import Server
from tests.web.support import display_code

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PARTY = {
    "Ana": {"race": "vrusk", "skills": "medical,gyrojet"},
    "Bo": {"race": "yazirian"},
    "Cleo": {"race": "dralasite"},
    "Dev": {"race": "human"},
}
MARGIN = 16
KIT = {"laser pistol": 1, "powerclip": 2, "fragmentation grenade": 2}
# By player: the character, its race and gear, and where it stands.
BOARDERS = {
    "Ana": ("Kix", "vrusk", KIT, (8, 7)),
    "Bo": ("Yalua", "yazirian", KIT, (8, 9)),
    "Cleo": ("Dromond", "dralasite", KIT, (8, 5)),
    "Dev": ("Marsh", "human", KIT, (5, 7)),
}
PIRATES = ((15, 5), (14, 9), (16, 8), (21, 7))
HOLD = """\
------#############------
------#b.b.b#t..cc#------
--#####.....#.....#####--
--#v.e###+#####+###c.c#--
###...#.....x.....#...###
#e....#..x....x...#....c#
#e....#..x......o.#.t..c#
#.....+...........+....c#
#e....#........x..#.t..c#
#e....#..xx..x....#....c#
###...#.........xx#...###
--#v.e###+#####L###c.c#--
--#####.....#x....#####--
------#t.t.b#xx..v#------
------#############------"""


def mid_game(server):
    """The referee's seat and Ana's. Seeds and typed dice make it the same game each time."""
    referee, seats, keys = server.campaign(name="Trouble on the Rim"), [], []
    for seed, (name, given) in enumerate(PARTY.items(), 1):
        character = quick_character(get_system("frontier"), SeededRoller(seed), seed=seed, given=given)
        seats.append(referee.invite(name))
        keys.append(f"c{seats[-1].do('bring', character=character.model_dump(mode='json'))['number']}")
    ana, bo, cleo, _ = seats
    referee.do("say", text="The freighter hangs dark. Its airlock stands open.")
    ana.do("check", "23", character=keys[0], what="INT")
    cleo.do("say", text="After you.")
    bo.do("check", "88", character=keys[1], what="RS")
    bo.do("change", character=keys[1], action={"do": "wound", "points": 12, "reason": "steam"})
    referee.do("roll", "6 9", dice="2d10", secret=True)
    referee.do("call", what="DEX", modifier=-10, reason="Crossing the gantry", characters=[keys[0]])
    return referee, ana


def boarding(server):
    """The referee's seat and Ana's, in a cargo hold, with her turn to come."""
    referee, seats, keys = server.campaign(name="Trouble on the Rim"), [], []
    for player, (name, race, gear, _) in BOARDERS.items():
        character = characters.enter(
            "frontier", name, {"race": race, "DEX": 60, "STA": 50}, skills={"beam": 3, "thrown": 2}, gear=gear
        )
        seats.append(referee.invite(player))
        keys.append(f"c{seats[-1].do('bring', character=character.model_dump(mode='json'))['number']}")

    def order(do, faces=None, **fields):
        referee.do("fight", faces, order={"do": do, **fields})

    referee.do("lay-map", map={"kind": "interior", "name": "The Gullwing", "look": "ship", "cells": HOLD})
    for key, (*_, at) in zip(keys, BOARDERS.values(), strict=True):
        referee.do("token", token=key, at=at)
    referee.do("door", door="6.5,7.5", state="open")
    referee.do("new-fight")
    pirate = {"id": "pirate", "system": "frontier", "name": "Pirate", "stats": {"STA": 30, "DEX": 45}}
    pirate |= {"skills": {"beam": 2}, "gear": {"laser-pistol": 1, "powerclip": 1}}
    for at in PIRATES:
        order("add", opponent=pirate, at=at)
    order("start", "9 3")
    order(
        "act",
        "21 8 3 5",
        actor=keys[1],
        manoeuvre="laser-pistol",
        targets=["pirate-2"],
        settings={"shots": 1},
    )
    order("end-turn", who=keys[1])
    order("damage", who=[keys[2]], points=18)
    seats[2].do("say", text="Mind the one behind the crates!")
    return referee, seats[0]


def shot(page):
    page.mouse.move(0, 0)
    return Image.open(BytesIO(page.screenshot()))


def save(name, *screens):
    width = sum(screen.width + MARGIN for screen in screens) + MARGIN
    picture, left = Image.new("RGB", (width, screens[0].height + 2 * MARGIN), "#2a3a59"), MARGIN
    for screen in screens:
        rounded = Image.new("L", screen.size)
        ImageDraw.Draw(rounded).rounded_rectangle((0, 0, screen.width - 1, screen.height - 1), 14, fill=255)
        picture.paste(screen, (left, MARGIN), rounded)
        left += screen.width + MARGIN
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(IMAGES / name, optimize=True)


def battlefield(devices, server):
    referee, ana = boarding(server)
    laptop = devices.open(LAPTOP, referee, viewport={"width": 1200, "height": 740})
    phone = devices.open(PHONE, ana)
    for page in laptop, phone:
        follow(page, "Fight")
        ready(page)
    television = devices.open({"viewport": {"width": 1280, "height": 720}})
    television.goto(f"/display/{display_code(referee)}")
    save("display.png", shot(ready(television)))
    hand = Finger(phone)
    expect(laptop.get_by_text("to win")).to_be_visible()
    button(laptop, "Act for Kix").click()
    expect(chance_on(laptop, "pirate-1")).to_be_visible()

    for pointer in Mouse(laptop), hand:
        pointer.tap((12, 7))
        expect(chance_on(pointer.page, "pirate-2")).to_contain_text("▲")
    moving = shot(phone)
    hand.press(button(phone, "Cancel"))
    hand.tap(PIRATES[0])
    expect(phone.locator("#card .working")).to_be_visible()
    save("battlefield.png", shot(laptop), attacking := shot(phone))
    hand.press(phone.locator("#card-close"))
    hand.press(button(phone, "Throw"))
    hand.tap((15, 8))
    expect(phone.locator("#bar")).to_contain_text("Catches")
    save("turn.png", moving, attacking, shot(phone))


def campaign(devices, server):
    referee, ana = mid_game(server)
    referee.do("withdraw", call=referee.get()["calls"][0]["key"])
    referee.do("date", year=61, day=112)
    referee.do("locate", world="Gran Quivera")
    referee.do("countdown", name="The ransom falls due", amount=12, unit="days")
    referee.do("entry", name="Captain Orsk", kind="person", text="Master of the Gullwing. Owes the Red Hand.")
    referee.do(
        "entry", name="The Red Hand", kind="faction", text="Smugglers, said to work out of Outer Reach."
    )
    ana.do("entry", name="The Gullwing", kind="place", text="Found adrift, with no sign of Captain Orsk.")
    laptop = devices.open(LAPTOP, referee, viewport={"width": 1200, "height": 740})
    phone = devices.open(PHONE, ana)
    tab(laptop, "Stars")
    laptop.get_by_role("link", name="Dramune", exact=True).click()
    expect(button(laptop, "Book passage")).to_be_visible()
    laptop.evaluate("scrollTo(0, 0)")
    tab(phone, "Journal")
    save("campaign.png", shot(laptop), shot(phone))


def machines(devices, server):
    adventure, party = bundled("the-quiet-ledger")
    referee, seats, keys = server.campaign(name="The Quiet Ledger"), {}, {}
    for character in party:
        name = character.name.split()[0]
        seats[name] = referee.invite(name)
        keys[name] = f"c{seats[name].do('bring', character=character.model_dump(mode='json'))['number']}"

    def act(who, manoeuvre, faces=None, **fields):
        referee.do("fight", faces, order={"do": "act", "actor": keys[who], "manoeuvre": manoeuvre, **fields})

    referee.do("run", adventure=adventure.model_dump(mode="json"))
    referee.do("go", setting="house")
    for lock in ("front-door", "counting-door"):
        referee.do("change-thing", thing=lock, change="open")
    for name, at in zip(keys, ((9, 6), (4, 8), (5, 6), (10, 3)), strict=True):
        referee.do("token", token=keys[name], at=at)
    for job in ("operate-computer", "bypass-security", "display-information", "manipulate-programs"):
        act("Zix", job, "20", thing="tally")
    laptop = devices.open(LAPTOP, referee, viewport={"width": 1200, "height": 740})
    tab(laptop, "Story")
    ready(laptop)
    terminal = f"/things/terminal?key=tally&who={keys['Zix']}"
    save("things.png", shot(laptop), shot(visit(devices.open(PHONE, seats["Zix"]), seats["Zix"], terminal)))

    referee.do("change-thing", thing="skimmer", change="open")
    for countdown in referee.get()["clock"]["countdowns"]:
        referee.do("stop-countdown", countdown=countdown["key"])
    crews = [{"vehicle": "skimmer", "driver": keys["Sable"], "riders": list(keys.values())}]
    referee.do("chase", crews=crews, event="getaway", foes_ride="hovercycle", ground="streets", gap=60)
    while not any(one["may_act"] and one["own"] for one in seats["Sable"].get("/fight")["combatants"]):
        referee.do("fight", order={"do": "end-turn"})
    phone = visit(devices.open(PHONE, seats["Sable"]), seats["Sable"], "/fight")
    save("chase.png", shot(visit(laptop, referee, "/fight")), shot(phone))


def main():
    with TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        devices, (referee, ana) = Devices(launch(playwright), server), mid_game(server)
        laptop = devices.open(LAPTOP, referee, viewport={"width": 1200, "height": 740})
        phone = devices.open(PHONE, ana)
        follow(phone, "My sheet")
        live(phone)
        save("table.png", shot(laptop), sheet := shot(phone))

        button(dialog(phone, phone.locator("#n-str")), "Modifier: more").click()
        expect(phone.locator("#dialog .terms")).to_contain_text("modifier")
        rolling = shot(phone)
        phone.keyboard.press("Escape")
        open_log(phone)
        save("phone.png", sheet, rolling, shot(phone))

        laptop.goto("/characters/new")
        follow(laptop, laptop.get_by_role("button", name="Guide me").first)
        laptop.get_by_text("I will roll real dice").click()
        for place, tens in enumerate(("40", "70", "60", "20")):
            laptop.get_by_label("Tens die").nth(place).select_option(tens)
            laptop.get_by_label("Ones die").nth(place).select_option("4")
        button(laptop, "Use these dice").click()
        with laptop.expect_navigation():
            button(laptop, "Continue").press("Enter")
        laptop.get_by_role("radio", name="Yazirian").check()
        expect(laptop.locator(".preview")).to_contain_text("Gliding")
        save("wizard.png", shot(laptop))
        battlefield(devices, server)
        campaign(devices, server)
        machines(devices, server)
        devices.close()
        assert not devices.faults, devices.faults


if __name__ == "__main__":
    main()
