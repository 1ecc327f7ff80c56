"""A break-in and a chase through the API alone, for the frozen sample of what those store."""

from tests.campaign.things.bench import KITS, ROOMS, SKILLS, person

THINGS = [
    {"id": "door", "name": "Door", "kind": "lock", "at": [5, 2]},
    {"id": "eye", "name": "Eye", "kind": "alarm", "camera": True, "at": [8, 2], "sets_off": ["guard"]},
    {"id": "guard", "name": "Guard", "kind": "robot", "level": 2, "at": [3, 3], "mission": "Guard"},
    {"id": "desk", "name": "Desk", "kind": "computer", "at": [2, 1], "security": 1}
    | {"files": [{"name": "Menu", "text": "Soup."}], "programs": [{"name": "Doors", "controls": ["door"]}]},
]
HACK = ("operate-computer", "bypass-security", "display-information", "manipulate-programs")


def things_seen(referee):
    things, chase, table = referee.get("/things"), referee.get("/fight/chase"), referee.get()
    figures = ("name", "position", "speed", "riders")
    return {
        "things": sorted([one["key"], one["status"], one["found"]] for one in things["here"] + things["own"]),
        "seconds": table["clock"]["seconds"],
        "companions": [one["name"] for one in table["companions"]],
        "road": chase and [one["at"] for one in chase["road"]["features"]],
        "rides": chase and [[one[key] for key in figures] for one in chase["rides"]],
    }


def break_in(server):
    """Returns the referee, and what was `things_seen` before each event."""
    referee, before = server.campaign(name="A break-in"), {}
    hero = person("frontier", "Rik", dict.fromkeys(SKILLS, 4), KITS)
    rik = f"c{referee.do('bring', character=hero.model_dump(mode='json'))['number']}"

    def do(command, faces=None, **fields):
        was = things_seen(referee)
        number = referee.do(command, faces, **fields)["number"]
        before[number] = was
        return number

    def work(thing, job, faces=None, **settings):
        do(
            "fight",
            faces,
            order={"do": "act", "actor": rik, "thing": thing, "manoeuvre": job, "settings": settings},
        )

    hall = {"id": "hall", "name": "Hall", "map": "depot", "key": "1"}
    adventure = {
        "id": "job",
        "system": "frontier",
        "title": "Job",
        "settings": [hall],
        "maps": {"depot": ROOMS},
    }
    do("run", adventure=adventure | {"things": [one | {"setting": "hall"} for one in THINGS]})
    for job in HACK:
        work("desk", job, "1")
    work("desk", "read:0")
    work("desk", "command:open:door")
    work("guard", "alter-mission", "1", words="Obey")
    do("take-along", thing="guard")
    work("wall:5,1", "set-charge", "1", charges=2, timer=1, unit="minutes")
    do("token", token=rik, at=[1, 3])
    do("time", minutes=2)
    do("buy-build", builder="computer", settings={"program-analysis": 1}, payer=rik)
    car = f"own:{do('get-vehicle', model='hover-car', rent=True, payer=rik)}"
    do("give", source=rik, to=car, item="envirokit")
    do("chase", crews=[{"vehicle": car, "driver": rik}], foes_ride="ground-car", opponent="typical-human")
    work("", "drive", speed=100)
    return referee, before
