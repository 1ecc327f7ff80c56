"""The second bundled adventure, from the spoil heaps to the judge, with each specialist on a phone.

Rolls that the story needs are typed as real dice.
"""

from playwright.sync_api import expect

from farstar.formats.native.bundled import bundled
from tests.browser.battlefield import Finger, ready, stands, unhurried
from tests.browser.pages import button, dialog, follow, live, submit, tab, usable, visit


class Crew:
    def __init__(self, server, laptop, phone):
        adventure, party = bundled("the-quiet-ledger")
        self.table = server.campaign()
        self.seats, self.keys = {}, {}
        for character in party:
            name = character.name.split()[0]
            self.seats[name] = seat = self.table.invite(name)
            seat.do("bring", character=character.model_dump(mode="json"))
            self.keys[name] = next(one["key"] for one in seat.get()["party"] if one["yours"])
        self.table.do("run", adventure=adventure.model_dump(mode="json"))
        self.referee = visit(laptop(self.table), self.table, "/story")
        self.phones = {name: visit(phone(seat), seat, "/story") for name, seat in self.seats.items()}

    def things(self):
        return {one["key"]: one["status"] for one in self.seats["Zix"].get("/things")["here"]}

    def heard(self):
        return " ".join(self.seats["Zix"].lines())

    def at(self, name):
        tokens = self.table.get("/map")["tokens"]
        return next(tuple(one["at"]) for one in tokens if one["id"] == self.keys[name])


def roll(page, job, faces, **settings):
    """Opens a job's form, from the dialog or the terminal, and types its dice."""
    unhurried(page)
    options = page.locator(f"[id$='options-{job}']")
    expect(page.locator(f"[id$='job-{job}']")).to_be_enabled()
    (options if options.count() else page.locator(f"[id$='job-{job}']")).click()
    form = page.locator("#dialog #act")
    for name, value in settings.items():
        field = form.locator(f"[name='order.settings.{name}']")
        field.select_option(value) if field.evaluate("one => one.tagName") == "SELECT" else field.fill(value)
    form.get_by_text("I rolled real dice").click()
    form.locator("[name=faces]").fill(faces)
    form.locator("[name=rest]").check()
    usable(page)
    submit(page, "Do it")


def tap(page, at):
    ready(page)
    Finger(page).tap(at)
    expect(page.locator("#dialog")).to_be_visible()


def walk(page, crew, name, at):
    crew.seats[name].do("token", token=crew.keys[name], at=at)
    stands(page, crew.keys[name], crew.at(name))


def pick(page, name):
    unhurried(page)
    button(dialog(page, page.locator("#things-here")), name).click()
    expect(page.locator("#dialog-title")).to_have_text(name)


def scout(crew):
    kerra = crew.phones["Kerra"]
    tab(kerra, "Things")
    expect(kerra.locator("#things")).not_to_contain_text("prints")
    dialog(kerra, "Search here")
    usable(kerra)
    roll(kerra, "tracking", "10")
    dialog(kerra, kerra.locator("#thing-prints"))
    roll(kerra, "tracking", "60")
    dialog(kerra, kerra.locator("#thing-dust"))
    roll(kerra, "analyze-samples", "80")
    assert "tapping on it" in crew.heard() and "cinderglass" in crew.heard()
    usable(kerra)
    tab(kerra, "Story")


def get_in(crew):
    referee, mulo, sable = crew.referee, crew.phones["Mulo"], crew.phones["Sable"]
    crew.table.do("go", setting="house")
    crew.table.do("tell", part="hatch")
    pick(mulo, "Porter Benedek")
    usable(mulo)
    roll(mulo, "persuasion", "50")
    assert "Porter Benedek is now neutral." in crew.heard()
    ready(referee)
    usable(referee)

    pick(sable, "Front door")
    expect(sable.locator("#job-open-locks")).to_contain_text("60%")
    usable(sable)
    roll(sable, "open-locks", "60")
    crew.seats["Sable"].do("door", door="4.5,7.5", state="open")
    walk(sable, crew, "Sable", (4, 6))
    assert "plate" not in crew.things()
    dialog(sable, sable.locator("#things-here"))
    roll(sable, "detect-alarm", "70")
    expect(sable.locator("[data-thing=plate]")).to_be_visible()
    usable(sable)
    tap(sable, (7, 6))
    roll(sable, "deactivate-alarm", "50")
    pick(sable, "Counting room door")
    roll(sable, "open-locks", "70")
    assert crew.things()["plate"] == "switched off"


def hack(crew):
    zix = crew.phones["Zix"]
    walk(zix, crew, "Zix", (10, 4))
    pick(zix, "TALLY")
    follow(zix, "Open its terminal")
    live(zix)
    usable(zix)
    roll(zix, "operate-computer", "99")
    expect(zix.locator("#terminal")).to_contain_text("Access denied")
    usable(zix)
    roll(zix, "bypass-security", "50")
    roll(zix, "display-information", "90")
    expect(zix.locator("#job-read1")).to_be_visible()
    assert "412,000" not in zix.content()
    unhurried(zix)
    zix.locator("#job-read1").click()
    expect(zix.locator(".file")).to_contain_text("412,000")
    assert "boathouse" not in zix.content()
    roll(zix, "manipulate-programs", "70", level="1")
    for command in ("lookgarage-eye", "stopcorridor-eye", "opencold-door", "opengarage-door"):
        unhurried(zix)
        zix.locator(f"[id$='job-command{command}']").click()
    expect(crew.phones["Mulo"].locator("[data-thing=skimmer]")).to_be_attached()
    expect(zix.locator(".device", has_text="Garage door")).to_contain_text("unlocked")
    zix.locator("#programs-title").scroll_into_view_if_needed()
    usable(zix)
    tab(zix, "Story")


def rescue_and_blast(crew):
    mulo, kerra = crew.phones["Mulo"], crew.phones["Kerra"]
    walk(mulo, crew, "Mulo", (3, 3))
    crew.table.do("tell", part="bookkeeper")
    crew.table.do("stage", event="bookkeeper", check=1)
    expect(mulo.locator("#calls")).to_contain_text("Neutralize Toxins")
    crew.seats["Mulo"].do("answer", "50", call=crew.seats["Mulo"].get()["calls"][0]["key"])
    crew.table.do("tell", part="oath")

    walk(kerra, crew, "Kerra", (13, 3))
    unhurried(kerra)
    button(dialog(kerra, kerra.locator("#things-here")), "Wall to the east").click()
    roll(kerra, "set-charge", "60", charges="2", timer="30")
    expect(kerra.locator("#clock")).to_contain_text("Charge on Wall")
    walk(kerra, crew, "Kerra", (9, 3))
    crew.table.do("time", minutes=1)
    expect(kerra.locator("[data-thing=safe]")).to_be_attached()
    usable(kerra)


def robots(crew):
    zix = crew.phones["Zix"]
    walk(zix, crew, "Zix", (10, 6))
    crew.seats["Zix"].do("door", door="10.5,7.5", state="open")
    crew.table.do("change-thing", thing="tally", change="set-off")
    crew.table.do("fight", "10,1", order={"do": "start"})
    tab(zix, "Fight")
    ready(zix)
    button(dialog(zix, zix.locator("#actions")), "Things here").click()
    button(zix.locator("#dialog"), "Tick").click()
    expect(zix.locator("#job-alter-mission")).to_contain_text("50%")
    usable(zix)
    roll(zix, "alter-mission", "50", words="Guard the witness")
    assert "Tick goes over to the party." in crew.heard()
    crew.table.do("fight", order={"do": "end"})
    pick(zix, "Tock")
    roll(zix, "activate-robot", "100")
    pick(zix, "Tick")
    submit(zix, "Take it along")
    assert [one["name"] for one in crew.table.get()["companions"]] == ["Tick"]


def getaway(crew):
    referee, sable, kerra = crew.referee, crew.phones["Sable"], crew.phones["Kerra"]
    pick(sable, "The Comptroller's skimmer")
    roll(sable, "operate-machinery", "80")
    referee.locator("details", has=referee.locator("#fight-getaway")).evaluate("one => one.open = true")
    form = dialog(referee, referee.locator("#fight-getaway"))
    expect(form.locator("[name='crews[].0.driver']")).to_have_value(crew.keys["Sable"])
    usable(referee)
    follow(referee, button(form, "Start the chase"))
    live(referee)
    expect(referee.locator("#road")).to_be_visible()
    for phone in (sable, kerra):
        tab(phone, "Fight")
    while not any(one["may_act"] and one["own"] for one in crew.seats["Sable"].get("/fight")["combatants"]):
        crew.table.do("fight", order={"do": "end-turn"})
    expect(sable.locator(".pace").first).to_be_visible()
    for page in (sable, kerra, referee):
        usable(page)
    kerra.locator("[id^=shoot-]").first.click()
    sable.locator(".pace:not(.risky)").last.click()
    expect(sable.locator("#log")).to_contain_text("The Comptroller's skimmer goes at")
    expect(sable.locator("#log")).to_contain_text("Kerra Voy")
    crew.table.do("fight", order={"do": "end"})


def test_a_break_in_and_getaway_from_four_phones(server, laptop, phone):
    crew = Crew(server, laptop, phone)
    for scene in (scout, get_in, hack, rescue_and_blast, robots, getaway):
        scene(crew)
    crew.table.do("go", setting="field")
    crew.table.do("conclude")
    expect(visit(crew.phones["Mulo"], crew.seats["Mulo"], "/story").locator("#story")).to_contain_text(
        "is over"
    )
    assert "The true figures" in [clue["heading"] for clue in crew.seats["Mulo"].get("/story")["clues"]]
