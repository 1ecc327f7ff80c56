"""Finds every form and button that the table's pages and dialogs offer, submits it, and reads the value back.

The workshop's and the opponents' pages have a sweep of their own, and the wall editor has its own tests.
"""

import json
import re
from base64 import b64encode
from dataclasses import dataclass
from random import Random
from urllib.parse import urljoin, urlsplit
from uuid import uuid4

import pytest

from farstar import characters
from farstar.combat import combat_rules
from farstar.combat.model.things import Thing
from farstar.formats.native.characters import CHARACTER
from farstar.formats.native.things import THING
from farstar.systems import get_system
from tests.campaign.players import quick
from tests.campaign.story.test_adventuring import ADVENTURE, BASE, BEASTS, WILDS
from tests.web.campaign_files import exported_events
from tests.web.routes import TEMPLATES
from tests.web.server import Server
from tests.web.support import change, picture, upload
from tests.web.workshop.tabs import parsed

WORDS = "Zoë <b> & co"
YARD = {
    "kind": "picture",
    "name": "Yard",
    "width": 4,
    "height": 2,
    "image": b64encode(picture((200, 100))).decode(),
}
# Text fields that take something other than words, by the end of their names.
SPECIAL = {"dice": "7d4", "damage": "3d6", "at": "12:00"}
ELSEWHERE = re.compile(
    r"^/(static|adventures|opponents|rules/)|/(pdf|file|export|roster|blank|packs|forecast|walls)$"
)
# Real dice, and figures that must agree with one another.
LEFT_ALONE = re.compile(r"faces|action.values|field-(?!about)|value-(?!notes)|level|skill")
# The addresses whose forms give a command, and leave the page where it is.
COMMANDS = ("/do", "/things/edit")
# These are not stored as they were sent.
WORKED_ON = ("order.targets[]", "order.ruling.distance", "amount", "at")
# These take away what other forms need.
LAST = (
    "/players/*/link revoke",
    "/drafts/*/discard",
    "/invitation",
    "/characters/bring",
    "/campaigns/import",
    "/delete",
)
# A refusal in these words means that the form and its command disagree, which no player could put right.
MISFIT = re.compile(
    r"does not know this key|is missing|discriminator|tag|should be|make sense", re.IGNORECASE
)


@dataclass
class Press:
    """A button as it was served, with the element that posts for it."""

    client: object
    page: str
    button: object

    @property
    def poster(self):
        return self.button.closest("hx-post")

    @property
    def form(self):
        """Whose fields go with it."""
        element = self.button
        while element and element.tag != "form":
            element = element.parent
        return element or self.poster

    @property
    def entries(self):
        entries = self.form.entries
        entries |= {name: [value] for name, value in json.loads(self.poster["hx-vals"] or "{}").items()}
        if "hx-params" in self.poster:
            entries = {name: entries[name] for name in self.poster["hx-params"].split(",")}
        if "name" in self.button:
            entries[self.button["name"]] = [self.button["value"]]
        return entries

    @property
    def kind(self):
        """Its address without ids, and the command, action or order that it gives."""
        address = re.sub(r"\b([0-9a-f]{16}|[cs]\d+)\b", "*", urlsplit(self.poster["hx-post"]).path)
        verbs = [values[-1] for name, values in self.entries.items() if name.rpartition(".")[2] == "do"]
        return " ".join((address.removeprefix("/tables/*"), *verbs))

    @property
    def likeness(self):
        """Buttons that are alike in this differ only in whom or what they are for."""
        names = {re.sub(r"\d+", "", one["name"]) for one in self.form.controls}
        return self.kind, frozenset(names), self.button["name"], str(self.entries.get("order.manoeuvre"))

    def typed(self):
        """Words in each text field that is not a list of choices, and a number in each that is empty."""
        typed = {}
        for one in self.form.controls if self.form is self.poster else ():
            ending = one["name"].rpartition(".")[2]
            if LEFT_ALONE.match(one["name"]):
                continue
            if one["type"] == "checkbox" and ending == "targets[]":
                typed.setdefault(one["name"], one.value)
            elif one["type"] == "radio" and one["name"] not in self.entries:
                typed.setdefault(one["name"], one["value"])
            elif one.tag == "select" and "required" in one and not one.value:
                typed[one["name"]] = one.all("option")[-1]["value"]
            elif one["type"] == "number" and ending == "light_years":
                typed[one["name"]] = "13"
            elif one["type"] == "number" and not one.value and ending not in ("against",):
                typed[one["name"]] = str(max(min(13, int(one["max"] or 13)), int(one["min"] or 0)))
            elif one.tag != "select" and one["type"] in ("", "text") and "list" not in one:
                typed[one["name"]] = SPECIAL.get(ending, WORDS)
        if self.kind.startswith("/journal/") and "name" in typed:
            typed["name"] = uuid4().hex  # No two entries may share one.
        if self.kind == "/things/edit":
            # Nor may two files.
            typed |= {name: uuid4().hex for name in typed if re.fullmatch(r"files.*\.name", name)}
        if self.kind == "/do change correct":
            last = self.form.all("select")[-1]
            typed[last["name"]] = next(
                one["value"] for one in reversed(last.all("option")) if "selected" not in one
            )
        return typed

    def send(self, typed, files=None):
        headers = {"HX-Request": "true", "Idempotency-Key": uuid4().hex}
        data = self.entries | {name: [text] for name, text in typed.items()}
        return self.client.post(self.poster["hx-post"], data=data, files=files, headers=headers)


def posts(element):
    submits = element["type"] != "button" and element.closest("hx-post")
    return element.tag == "button" and "disabled" not in element and ("hx-post" in element or submits)


def presses(client, start):
    """Every kind of button on every kind of page and dialog that can be reached from `start`."""
    waiting, seen, found = [start], set(), {}
    while waiting:
        address = waiting.pop(0)
        place = urlsplit(address)
        kind = place.path, re.sub(r"\b(of|key|q|kind|until)=[^&]*", "", place.query)
        if ("/ask/" in place.path and "improve" not in place.path) or "/things/" in place.path:
            kind = address
        if kind in seen or ELSEWHERE.search(place.path) or "-as-" in address or place.netloc:
            continue
        seen.add(kind)
        reply = client.get(address)
        assert reply.status_code < 500, address
        if reply.status_code != 200 or "html" not in reply.headers["content-type"]:
            continue
        page = parsed(reply.text)
        for one in page.all("a", "button"):
            if (target := one["hx-get"] or one["href"]) and not target.startswith("#") and target != "/":
                waiting.append(urljoin(address, target))
            elif posts(one):
                press = Press(client, address, one)
                found.setdefault(press.likeness, press)
    return list(found.values())


def try_command(referee, press):
    """Whether it was accepted. Then all that was typed is in the stored event, which is undone again."""
    typed = press.typed()
    reply = press.send(typed)
    assert reply.status_code in (200, 403, 422), (press.page, press.kind, reply.text)
    if reply.status_code != 200:
        assert not MISFIT.search(reply.text), (press.page, press.kind, reply.text)
        return False
    if 'id="peril"' in reply.text:
        press.send(typed | {"regardless": "true"}).raise_for_status()
    event = exported_events(referee)[-1]
    # Not its time or number, which may hold the typed digits by chance.
    stored = json.dumps([event["told"], event.get("patches")], ensure_ascii=False)
    for name, text in typed.items():
        assert text in stored or name in WORKED_ON, (press.page, press.kind, name)
    referee.send("undo", event=event["number"])
    return True


def pack_for(system, name):
    return f"format: farstar-pack\nversion: 1\nname: {name}\nsystem: {system}\n".encode()


def bring(seat, character):
    return f"c{seat.do('bring', character=character.model_dump(mode='json'))['number']}"


def keep_house(referee, foe):
    """One of each thing that outlasts an evening."""
    referee.do("countdown", name="Tide", amount=300)
    referee.do("countdown", name="Warnings", amount=3, unit="times")
    referee.do("recruit", opponent=foe, name="Bex")
    referee.do("find", item="knife", credits=50_000)
    referee.do("entry", name="Port", picture=YARD["image"])
    referee.do("show", part="note")
    referee.do("add-world", details={"name": "Ash"})
    referee.do("add-world", details={"name": "Brine"}, near="Ash", light_years=1)
    referee.do("add-world", details={"name": "Cinder"})
    referee.do("locate", world="Ash")


def set_out_things(referee, system):
    for kind in "lock", "alarm", "computer", "robot", "container":
        referee.do("thing", kind=kind, name=kind.capitalize(), hidden=False)
    car = {"speed": 90} if system == "d30" else {"model": "hover-car"}
    for name, owned in ("Van", False), ("Car", True):
        key = referee.do("thing", kind="vehicle", name=name, owned=owned, unlocked=True, **car)["number"]
    return f"own:{key}"


def set_up(server, system):
    referee = server.campaign(system)
    ann, bob = referee.invite("Ann"), referee.invite("Bob")
    key, gone = bring(ann, quick(system, 1)), bring(referee, quick(system, 2))
    bring(referee, quick(system, 3))
    referee.do("offer", characters=[bring(referee, quick(system, 6))])
    if system != "d30":
        bring(referee, characters.enter(system, "Scout", skills={"environmental": 1}))
    referee.do("retire", character=gone)
    referee.do("revoke", seat=bob.seat)
    referee.do("reward", experience=2 if system == "d30" else 5000, credits=5000)
    change(referee, key, "wound", points=1)
    if system == "d30":
        change(referee, key, "override", what="PSI", value=20)
        change(referee, key, "spend", pool="psionic points", points=2)
    change(referee, key, "effect", name="Drug", effect={"ability": "STR", "amount": 1})
    foe = combat_rules(get_system(system)).bestiary.npc("thug", 1, Random(1)).model_dump(mode="json")
    adventure = ADVENTURE | {"system": system, "tables": [BEASTS]}
    adventure["cast"] = [{"id": "thug", "name": "Thug", "look": "Big.", "statistics": foe}]
    adventure["maps"] = {"base": BASE, "wilds": WILDS, "yard": YARD}
    adventure["rooms"] = [{"id": f"in-{key}", "name": "Nook", "setting": key} for key in ("camp", "hall")]
    adventure["countdowns"] = [{"id": "fuse", "name": "Fuse", "amount": 9, "started_by": ["x"]}]
    adventure["clues"] = [one | {"picture": YARD["image"]} for one in adventure["clues"]]
    referee.do("run", adventure=adventure | {"id": "paused"})
    referee.do("run", adventure=adventure | {"supplies": "counted"})
    keep_house(referee, foe)
    car = set_out_things(referee, system)
    referee.do("map", map="wilds")
    referee.do("travel", at=[0, 1], vehicles=[car])
    referee.do("go", setting="hall")
    referee.do("call", what="STR")
    upload(referee.client, f"{referee.url}/characters/{key}/portrait", picture()).raise_for_status()
    upload(referee.client, f"{referee.url}/packs", pack_for(system, "First")).raise_for_status()
    return referee, ann, foe


def stages(referee, foe):
    """Brings the table to each state in which it offers other forms."""
    yield ""
    for chart in "wilds", "yard":
        referee.do("map", map=chart)
        yield "/story"
    referee.do("lay-map", map=YARD)
    yield "/maps"
    referee.do("new-fight")
    for hidden in False, True:
        referee.do("fight", order={"do": "add", "opponent": foe, "distance": 2, "hidden": hidden})
    fighters = referee.get("/fight")["combatants"]
    referee.do("fight", order={"do": "add-effect", "who": [fighters[0]["id"]], "name": "Dazed"})
    referee.do("fight", order={"do": "leave", "who": [fighters[1]["id"]]})
    yield from on_the_map_and_off(referee)
    referee.do("fight", order={"do": "start"})
    yield from on_the_map_and_off(referee)


def on_the_map_and_off(referee):
    """On a map a script opens the roster, from which the other dialogs are reached."""
    referee.do("map", map="yard")
    yield from ("/fight", "/fight/ask/roster")
    referee.do("map")
    yield "/fight"


def commands_in_templates():
    """Every command, action and order that some template can send."""
    paths = [path for path in TEMPLATES if "workshop" not in path.parts[-3:]]
    ways = r'name="(?:\w+\.)?do" value="([\w-]+)"|"do": "([\w-]+)"|with (?:action|order)="([\w-]+)"'
    return {"".join(found) for path in paths for found in re.findall(ways, path.read_text())}


@pytest.mark.slow
@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_every_command_that_a_page_can_send(server, system):
    referee, ann, foe = set_up(server, system)
    accepted, newcomer = set(), referee.invite("Cy")
    for page in stages(referee, foe):
        # Only a player with no character is asked to pick one.
        for seat in (referee, ann) if page else (newcomer, referee, ann):
            for press in presses(seat.client, seat.url + page):
                if (
                    press.kind.startswith(COMMANDS)
                    and press.likeness not in accepted
                    and try_command(referee, press)
                ):
                    accepted.add(press.likeness)
    sent = {word for kind, *_ in accepted for word in kind.split()}
    assert sent >= set(COMMANDS)
    # Only D30 has psionic points to spend, and it sells no machines. Only an upload's reply offers to lift the fog.
    lacked = {"buy-build", "get-vehicle"} if system == "d30" else {"spend"}
    assert commands_in_templates() - sent == {"fog", *lacked}


def file_for(press, referee, system):
    character = CHARACTER.dumps(quick(system, 5).model_copy(update={"name": WORDS}))
    campaign = referee.client.get(f"{referee.url}/export").content
    data = {
        "/packs": pack_for(system, f'"{WORDS}"'),
        "/characters/import": character,
        "/campaigns/import": campaign,
        "/things/upload": THING.dumps(Thing(id="desk", name="Desk", kind="computer")),
    }
    takes_one = any(one["type"] == "file" for one in press.form.all("input"))
    return {"file": ("upload", data.get(press.kind) or picture())} if takes_one else None


@pytest.mark.slow
@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_every_other_form(tmp_path, system):
    """Those that lead somewhere else, or take a file. What was typed must show on the page that follows."""
    with Server(tmp_path) as server:
        referee, ann, _ = set_up(server, system)
        client, stranger = referee.client, server.client()
        upload(client, "/characters/import", CHARACTER.dumps(quick(system, 4))).raise_for_status()
        client.post(f"/drafts/new?system={system}").raise_for_status()
        client.post("/try").raise_for_status()
        client.post(f"{server.campaign(system).url}/delete").raise_for_status()
        link = re.search(r"/seat/[\w-]+", client.post(f"{referee.url}/players/{ann.seat}/link").text)[0]
        found = [*presses(stranger, f"/join/{referee.invitation}"), *presses(server.client(), link)]
        found += [*presses(client, referee.url), *presses(client, "/")]
        # Their browser journeys answer "Update it or keep both?", and type real dice.
        found = [press for press in found if press.button["name"] not in ("twice", "real")]
        others = {press.likeness: press for press in reversed(found) if not press.kind.startswith(COMMANDS)}
        in_order = [press for press in reversed(others.values()) if press.kind not in LAST]
        for press in in_order + [press for kind in LAST for press in others.values() if press.kind == kind]:
            typed = press.typed()
            reply = press.send(typed, file_for(press, referee, system))
            if reply.status_code == 409:
                reply = press.send(typed | {"twice": "both"}, file_for(press, referee, system))
            assert reply.status_code == 200, (press.page, press.kind, reply.text)
            after = press.client.get(reply.headers.get("HX-Redirect", press.page))
            assert after.status_code == 200, press.kind
            if WORDS in typed.values():
                shown = parsed(after.text)
                assert WORDS in shown.text + str([one.value for one in shown.controls]), press.kind
    expected = (
        "/characters/paper /characters/*/convert /campaigns/new /bin /try /correct /fight/foes /story/run"
    )
    assert {*expected.split(), *LAST} <= {press.kind for press in others.values()}
