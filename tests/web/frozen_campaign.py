"""Play with all that outlasts an evening, through the API alone, for the frozen sample of what that stores."""

from tests.campaign.battlefield.field import soldier, thug
from tests.web.frozen_play import errand, noise


def campaign_seen(referee):
    """What is stored of time, goods, memory and place, and little that is worked out from it."""
    table, goods, stars = referee.get(), referee.get("/goods"), referee.get("/stars")
    holders = (goods["locker"], *goods["characters"], *goods["companions"])
    entries = [referee.get(f"/journal/{line['key']}") for line in referee.get("/journal")["entries"]]
    story, showing = referee.get("/story"), referee.get("/showing")
    return {
        "date": table["clock"]["date"],
        "countdowns": [
            [one[key] for key in ("name", "seconds", "steps")] for one in table["clock"]["countdowns"]
        ],
        "companions": [[one[key] for key in ("name", "health", "owed")] for one in table["companions"]],
        "credits": [one["credits"] for one in holders],
        "lots": [sorted([lot["item"], lot["count"], lot["used"]] for lot in one["lots"]) for one in holders],
        "journal": sorted([one[key] for key in ("name", "text", "secret", "picture")] for one in entries),
        "titles": [one["title"] for one in referee.get("/evenings") if one["title"]],
        "story": story and [story["title"], [one["at"] for one in story["tokens"]]],
        "showing": showing and showing["picture"],
        "stars": [stars["party"], sorted(stars["own"])],
    }


def season(server):
    """Returns the referee, and what was `campaign_seen` before each event."""
    referee, before = server.campaign(name="A season"), {}
    rik = f"c{referee.do('bring', character=soldier('frontier', 'Rik').model_dump(mode='json'))['number']}"

    def do(command, **fields):
        was = campaign_seen(referee)
        number = referee.do(command, **fields)["number"]
        before[number] = was
        return number

    fuse = {"id": "fuse", "name": "Fuse", "amount": 50, "secret": True}
    do("find", item="water-pack", count=20, credits=1000)
    do("run", adventure=errand("frontier", noise(40, 3)) | {"countdowns": [fuse], "supplies": "desert"})
    do("countdown", name="Warnings", amount=3, unit="times")
    bex = f"m{do('recruit', opponent=thug(), name='Bex', wage=150)}"
    do("change", character=rik, action={"do": "tally", "counters": {"fired:laser-pistol": 7}})
    do("give", source=rik, to=bex, item="laser-pistol")
    do("time", days=1, hours=3, resting=True)
    entry = f"e{do('entry', name='Port', text='Busy.', secret='Smugglers.', picture=noise(16, 6))}"
    do("show", entry=entry)
    do("recap", start=1, title="Thirst", text="We dug.")
    do("next-evening")
    do("run", adventure=errand("frontier", noise(40, 4)) | {"id": "second", "title": "Second errand"})
    do("add-world", details={"name": "Cinder"}, near="Zebulon", light_years=6)
    do("locate", world="Volturnus")
    do("book", to="Cinder", ticket="storage", payer="purse")
    return referee, before
