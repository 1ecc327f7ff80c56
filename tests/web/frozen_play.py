"""An evening's play through the API alone, so that any release's server can make a sample of it."""

import json
from base64 import b64encode
from io import BytesIO
from random import Random

from PIL import Image

# What the sample keeps of each state, since a release may add to the views.
COMBATANT = ("id", "name", "health", "out")
MEMBER = ("name", "player", "health", "portrait")


def noise(side, seed, kind="JPEG"):
    """A picture that does not compress, in base64."""
    saved = BytesIO()
    Image.frombytes("RGB", (side, side), Random(seed).randbytes(3 * side * side)).save(saved, kind)
    return b64encode(saved.getvalue()).decode()


def errand(system, image, briefing="Find the keeper."):
    """An adventure on a picture map."""
    keys = [{"label": "1", "name": "Hall", "at": [1, 1]}]
    deck = {"kind": "picture", "name": "Deck", "width": 8, "height": 8, "keys": keys, "image": image}
    deck["walls"] = [[[4, 0], [4, 8]]]
    return {
        "id": f"errand-{system}",
        "system": system,
        "title": "Errand",
        "briefing": briefing,
        "settings": [{"id": "hall", "name": "Hall", "map": "deck", "look": "A cold hall."}],
        "maps": {"deck": deck},
    }


def adventure_file(adventure):
    """JSON is YAML too."""
    return json.dumps({"format": "farstar-adventure", "version": 1, **adventure}).encode()


def seen(referee):
    fight, story, table = referee.get("/fight"), referee.get("/story"), referee.get()
    return {
        "fight": [fight["phase"], fight["round"], fight["turn"]],
        "combatants": [[one[key] for key in COMBATANT] for one in fight["combatants"]],
        "effects": [[effect["name"] for effect in one["effects"]] for one in fight["combatants"]],
        "party": [[one[key] for key in MEMBER] for one in table["party"]],
        "story": story and [story["briefing"], [[token["id"], token["at"]] for token in story["tokens"]]],
        "notes": table["notes"],
    }


def take_a_turn(referee):
    """An attack on the other side, if one can be made, and the end of the turn."""
    fight = referee.get("/fight")
    foes = {one["id"]: one["foe"] for one in fight["combatants"]}
    for manoeuvre in referee.get(f"/fight/manoeuvres?actor={fight['turn']}"):
        targets = [one["id"] for one in manoeuvre["targets"] if foes[one["id"]] != foes[fight["turn"]]]
        order = {"do": "act", "actor": fight["turn"], "manoeuvre": manoeuvre["id"], "targets": targets[:1]}
        if targets and not manoeuvre["barred"] and referee.send("fight", order=order).status_code == 200:
            break
    referee.do("fight", order={"do": "end-turn"})


def evening(server, system, foe):
    """Returns the referee, in mid-fight, and what was `seen` before each event that may be undone."""
    referee = server.campaign(system, name=system)
    ann = referee.invite("Ann")
    keys, before = [ann.quick(name="Rik"), referee.quick(name="Tess")], {}
    send = referee.send

    def noting(do, faces=None, **fields):
        was, reply = seen(referee), send(do, faces, **fields)
        if reply.status_code == 200 and reply.json():
            before[reply.json()[0]["number"]] = was
        return reply

    referee.send = noting
    for seed in 1, 2:
        referee.do("portrait", character=keys[0], portrait=noise(16, seed))
    referee.do("notes", text="The pilot lies.")
    referee.do("run", adventure=errand(system, noise(40, 3)))
    referee.do("run", adventure=errand(system, noise(40, 3), "Free the keeper."))
    referee.do("new-fight")
    referee.do("fight", order={"do": "add", "opponent": foe, "count": 2, "distance": 2})
    referee.do("fight", order={"do": "start"})
    referee.do("fight", order={"do": "add-effect", "who": [keys[1]], "name": "Dazed", "rounds": 9})
    for _ in range(5):
        take_a_turn(referee)
    referee.send = send
    return referee, before
