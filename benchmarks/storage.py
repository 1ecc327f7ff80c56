"""What a long campaign of real fights costs: on disk, after a restart, and going out and coming in.

    python benchmarks/storage.py [FIGHTS]

The fights are played in memory by the rules, and imported. Then more are played through a real server.
"""

import re
import sqlite3
import sys
import tempfile
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter, sleep
from uuid import uuid4

from pydantic import TypeAdapter
from ratios import report

from farstar.adventure.generator import generate
from farstar.campaign import fight_views
from farstar.campaign.commands import Command
from farstar.campaign.core.events import after
from farstar.campaign.core.snapshots import SNAPSHOT_EVERY
from farstar.campaign.core.state import REFEREE, Campaign, Settings
from farstar.campaign.deciding import decide
from farstar.combat import combat_rules
from farstar.dice import SeededRoller
from farstar.errors import FarstarError
from farstar.formats.native.campaigns import campaign_chunks
from farstar.rules.creation.drafts import quick_character
from farstar.systems import get_system

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.web.frozen_play import adventure_file, noise
from tests.web.server import Seat, Server
from tests.web.support import upload
from tests.web.workshop.tabs import Tab

SYSTEM, PARTY, FOES, MOST_ROUNDS = get_system("frontier"), 4, 3, 5
FIGHTS_AN_ADVENTURE, FIGHTS_AT_THE_SERVER, RESTARTS = 50, 5, 5
# Noise of this many pixels a side makes a PNG of 3 MB.
MAP_SIDE = 1024
COMMAND = TypeAdapter(Command)


def adventure(seed):
    """A generated one, which starts on a picture map of 3 MB."""
    made = generate(SYSTEM, ["rescue"], seed=seed).model_dump(mode="json")
    made["maps"]["photo"] = {"kind": "picture", "name": "Hangar", "width": 20, "height": 20}
    made["maps"]["photo"] |= {"keys": [{"label": "1", "name": "Bay", "at": [9, 9]}]}
    made["maps"]["photo"] |= {"image": noise(MAP_SIDE, seed, "PNG")}
    made["settings"][0] |= {"map": "photo", "key": "1"}
    return made | {"start": made["settings"][0]["id"]}


class Game:
    """A campaign played in memory."""

    def __init__(self, name):
        self.founded = Settings(name=name, system=SYSTEM.id)
        self.campaign, self.roller, self.chooser = Campaign(settings=self.founded), SeededRoller(1), Random(1)
        self.events, self.pictures, self.orders = [], {}, 0
        for seed in range(PARTY):
            character = quick_character(SYSTEM, self.roller, seed=seed)
            self.do("bring", character=character.model_copy(update={"portrait": noise(384, seed)}))

    def do(self, do, **fields):
        command = COMMAND.validate_python({"do": do, **fields})
        event = decide(self.campaign, REFEREE, command, self.roller, datetime.now(UTC), lambda _: None)
        self.campaign = after(self.campaign, event)
        self.events.append(event.text)
        self.pictures |= event.attached

    def attempt(self, do, **fields):
        with suppress(FarstarError):
            self.do(do, **fields)
            return True

    def fight(self):
        return fight_views.fight_view(self.campaign, REFEREE).model_dump()

    def offered(self, actor):
        offers = fight_views.offered(self.campaign, REFEREE, actor)
        return [
            {"id": one.id, "barred": one.barred, "targets": [{"id": t.id} for t in one.targets]}
            for one in offers
        ]

    def play(self, fights, seed=0):
        for number in range(fights):
            if number % FIGHTS_AN_ADVENTURE == 0:
                self.do("run", adventure=adventure(seed + number))
            play_a_fight(self, self.chooser)
        return self

    def file(self):
        pictures = map(b64decode, self.pictures.values())
        return b"".join(campaign_chunks(self.founded.name, self.founded, self.events, pictures))


class AtTheServer:
    """The same moves as a `Game` has, through the API, each with a key as a browser sends."""

    def __init__(self, seat):
        self.seat, self.orders = seat, 0

    def attempt(self, do, **fields):
        return self.seat.send(do, once=uuid4().hex, **fields).status_code == 200

    def fight(self):
        return self.seat.get("/fight")

    def offered(self, actor):
        return self.seat.get(f"/fight/manoeuvres?actor={actor}")


def play_a_fight(game, chooser):
    """Everyone attacks until one side is down. Then the party is healed, paid and given more to shoot."""

    def order(do, **fields):
        accepted = game.attempt("fight", order={"do": do, **fields})
        if accepted:
            game.orders += 1
        return accepted

    foe = combat_rules(SYSTEM).bestiary.npc("thug", 1, chooser).model_dump(mode="json")
    assert (
        game.attempt("new-fight") and order("add", opponent=foe, count=FOES, distance=10) and order("start")
    )
    while (fight := game.fight())["round"] <= MOST_ROUNDS and fight["phase"] == "fighting":
        standing = {one["id"]: one["foe"] for one in fight["combatants"] if not one["out"]}
        if len(set(standing.values())) < 2:
            break
        actor = fight["turn"]
        for offer in game.offered(actor):
            foes = [
                one["id"] for one in offer["targets"] if standing.get(one["id"]) is (not standing.get(actor))
            ]
            if (
                foes
                and not offer["barred"]
                and order("act", actor=actor, manoeuvre=offer["id"], targets=foes[:1])
            ):
                break
        assert order("end-turn")
    order("end")
    assert game.attempt("clear-fight")
    for one in fight["combatants"]:
        if not one["foe"]:
            for action in ({"do": "heal", "points": 200}, {"do": "gain", "item": "powerclip"}):
                game.attempt("change", character=one["id"], action=action)
    game.attempt("reward", experience=1, credits=20)


def stored_bytes(folder):
    """All the database's pages that are in use: rows, indexes, snapshots and what they leave unfilled."""
    with closing(sqlite3.connect(folder / "farstar.sqlite3")) as database:
        pages, free, size = (
            database.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_count", "freelist_count", "page_size")
        )
    return (pages - free) * size


def megabytes(pid):
    """The most memory that a process and its running children have each had, added up. Only Linux tells."""
    with suppress(OSError, TypeError):
        own = int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
        children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
        return own + sum(map(megabytes, children.split()))
    return 0


def timed(request, *arguments, **fields):
    start = perf_counter()
    request(*arguments, **fields).raise_for_status()
    return (perf_counter() - start) * 1000


def imported(server, client, file):
    page = client.post("/campaigns/import", files={"file": file}, data={"twice": "both"}, timeout=900)
    return Seat(server, client, page.raise_for_status().url.path.split("/")[2], REFEREE)


def costs(server, seat, game, file):
    """Bytes for an order: over the whole campaign with all else but its pictures, and then played at the server."""
    pictures = sum(len(b64decode(one)) for one in game.pictures.values())
    each = (stored_bytes(server.folder) - pictures) / game.orders
    detail = f"{each:.0f} bytes, over {game.orders:,} orders; the file is {len(file) / 2**20:.1f} MB"
    yield report("An order against 2 KB", each / 2048, 1, at_most=True, detail=detail)
    live, before = AtTheServer(seat), stored_bytes(server.folder)
    for _ in range(FIGHTS_AT_THE_SERVER):
        play_a_fight(live, game.chooser)
    each = (stored_bytes(server.folder) - before) / live.orders
    detail = f"{each:.0f} bytes, over {live.orders} orders"
    yield report("The same, played at the server", each / 2048, 1, at_most=True, detail=detail)

    written = adventure(1)
    page = upload(seat.client, "/adventures/import", adventure_file(written)).raise_for_status()
    tab, taken = Tab(seat.client, f"{page.url.path}?step=outline"), {"adventure": page.url.path.split("/")[2]}
    seat.client.post(f"{seat.url}/story/run", data=taken).raise_for_status()
    before, words, most = stored_bytes(server.folder), written["briefing"].split(" "), 0
    for place in range(10):
        words[place] = "changed"
        tab.reload().type("briefing", " ".join(words)).raise_for_status()
        seat.client.post(f"{seat.url}/story/run", data=taken).raise_for_status()
        most, before = max(most, stored_bytes(server.folder) - before), stored_bytes(server.folder)
    assert seat.get("/story")["briefing"] == " ".join(words)
    detail = f"{most / 1024:.0f} KB for the dearest of 10"
    yield report("A one-word edit against 50 KB", most / 51200, 1, at_most=True, detail=detail)


def first_openings(folder, client, campaigns):
    """Each is opened once after each restart, in turn, once another has warmed up the server's code."""
    warm, *compared = campaigns
    times = {campaign: [] for campaign in compared}
    for restart in range(RESTARTS):
        with Server(folder) as server:
            client.base_url = server.url
            client.get(f"/tables/{warm}").raise_for_status()
            for campaign in compared[:: 1 if restart % 2 else -1]:
                times[campaign].append(timed(client.get, f"/tables/{campaign}"))
    new, empty, long = (median(times[campaign]) for campaign in compared)
    detail = f"medians of {long:.0f} ms and {new:.0f} ms; an empty campaign, {empty:.0f} ms"
    return report("First opening against a new campaign's", long / new, 1.5, at_most=True, detail=detail)


def out_and_in(server, client, campaign):
    other = server.campaign(name="Next door")
    key = other.quick()

    def act():
        sleep(0.1)
        return timed(other.send, "check", character=key, what="STR")

    quiet = [act() for _ in range(110)][10:]
    start = perf_counter()
    file = client.get(f"/tables/{campaign}/export", timeout=900).raise_for_status().content
    exported, busy, peak = perf_counter(), [], 0
    with ThreadPoolExecutor(1) as pool:
        importing = pool.submit(imported, server, client, file)
        while not importing.done():
            busy.append(act())
            peak = max(peak, megabytes(server.process.pid))
    importing.result()
    if peak:
        detail = (
            f"{peak:.0f} MB; out in {exported - start:.1f} s, and in in {perf_counter() - exported:.1f} s"
        )
        yield report("Memory, out and in, against 300 MB", peak / 300, 1, at_most=True, detail=detail)
    calm, crowded = (quantiles(times, n=20, method="inclusive")[-1] for times in (quiet, busy))
    detail = (
        f"95th percentile {crowded:.0f} ms against {calm:.0f} ms; slowest of {len(busy)}, {max(busy):.0f} ms"
    )
    yield report("Another table, during an import", crowded / calm, 3, at_most=True, detail=detail)


def main(folder, fights):
    game = Game("Long").play(fights)
    with Server(folder) as server:
        client, file = server.client(host=True), game.file()
        seat = imported(server, client, file)
        yield from costs(server, seat, game, file)
        # A new campaign has the same party and kind of adventure, and one fight to fill its page of the log.
        # The warm-up has another map, or it would leave the new campaign's picture in memory.
        short = Game("Warm").play(1, seed=2), Game("New").play(1)
        campaigns = [imported(server, client, one.file()).campaign for one in short]
        campaigns.append(server.campaign(name="Empty").campaign)
        # Both end with the same kind of events, and the long one with as many since its snapshot as can be.
        play_a_fight(AtTheServer(seat), game.chooser)
        while seat.get("/log")[-1]["number"] % SNAPSHOT_EVERY != SNAPSHOT_EVERY - 1:
            seat.do("reward", credits=1)
    yield first_openings(folder, client, [*campaigns, seat.campaign])
    with Server(folder) as server:
        client.base_url = server.url
        yield from out_and_in(server, client, seat.campaign)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if all(list(main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 500))) else 1)
