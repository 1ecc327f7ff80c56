"""The live table over loopback: many tables at once, and one very long campaign."""

import asyncio
import json
import re
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from time import perf_counter, sleep

import httpx
from pydantic import TypeAdapter
from ratios import report

from farstar.campaign.commands import Command
from farstar.campaign.core.events import after
from farstar.campaign.core.state import REFEREE, Campaign, Settings
from farstar.campaign.deciding import decide
from farstar.dice import SeededRoller
from farstar.formats.native.campaigns import campaign_chunks
from farstar.rules.creation.drafts import quick_character
from farstar.systems import get_system

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.web.server import Seat, Server

PLAYERS = 5


def evening(keys):
    """Commands without end, each with its player's place: 40% checks, 25% chat, 15% dice, 20% changes."""
    chooser, hurt = Random(1), set()
    while True:
        place, draw = chooser.randrange(len(keys)), chooser.random()
        key = keys[place]
        if draw < 0.4:
            yield place, {"do": "check", "character": key, "what": chooser.choice(["STR", "DEX", "LOG"])}
        elif draw < 0.65:
            yield place, {"do": "say", "text": "I open the hatch and look down the corridor."}
        elif draw < 0.8:
            yield place, {"do": "roll", "dice": "3d10"}
        elif draw < 0.88:
            yield place, {"do": "change", "character": key, "action": {"do": "pay", "credits": 5}}
        else:
            hurt ^= {key}
            action = {"do": "wound" if key in hurt else "heal", "points": 4}
            yield place, {"do": "change", "character": key, "action": action}


def seated_table(server):
    referee = server.campaign()
    players = [referee.invite(f"Player {number}") for number in range(PLAYERS)]
    keys = [player.quick() for player in players]
    return referee, players, keys, evening(keys)


async def play(server, tables, each_second, actions):
    """Seconds from sending each action to each screen's message, and how many messages never came."""
    sent, arrived, opened = {}, [], asyncio.Semaphore(0)

    async def listen(web, seat, key, seen):
        query = {"seen": seen, "panels": "calls,sheet" if key else "calls,party", "character": key}
        cookies = {"Cookie": "; ".join(f"{name}={text}" for name, text in seat.client.cookies.items())}
        async with web.stream("GET", f"{seat.url}/stream", params=query, headers=cookies) as reply:
            opened.release()
            async for line in reply.aiter_lines():
                if line.startswith("data: {"):
                    now = perf_counter()
                    arrived.extend(
                        ((seat.campaign, one["number"]), now) for one in json.loads(line[5:])["log"]
                    )

    async def act(web, seat, command):
        address, start = f"/api/campaigns/{seat.campaign}/commands", perf_counter()
        reply = await web.post(
            address, json={"command": command}, headers={"Authorization": f"Bearer {seat.token}"}
        )
        sent[seat.campaign, reply.raise_for_status().json()[0]["number"]] = start

    how = {
        "base_url": server.url,
        "trust_env": False,
        "timeout": 60,
        "limits": httpx.Limits(max_connections=None),
    }
    async with httpx.AsyncClient(**how) as screens, httpx.AsyncClient(**how) as hands:
        listeners, acts, chooser = [], [], Random(2)
        for referee, players, keys, _ in tables:
            seen = referee.get("/log")[-1]["number"]
            for seat, key in zip([referee, *players], ["", *keys], strict=True):
                listeners.append(asyncio.create_task(listen(screens, seat, key, seen)))
                await opened.acquire()
        await asyncio.sleep(2)
        for _ in range(actions):
            _, players, _, commands = chooser.choice(tables)
            place, command = next(commands)
            acts.append(asyncio.create_task(act(hands, players[place], command)))
            await asyncio.sleep(chooser.uniform(0.5, 1.5) / each_second)
        await asyncio.gather(*acts)
        await asyncio.sleep(1)
        for listener in listeners:
            listener.cancel()
        await asyncio.gather(*listeners, return_exceptions=True)
    return [at - sent[event] for event, at in arrived], actions * (PLAYERS + 1) - len(arrived)


def many_tables(folder):
    with Server(folder) as server:
        tables = [seated_table(server) for _ in range(20)]
        # Untimed, or the quiet table would pay for the server's first use of each template.
        asyncio.run(play(server, tables[:1], 4, 40))
        quiet, missed = asyncio.run(play(server, tables[:1], 4, 60))
        busy, lost = asyncio.run(play(server, tables, 10, 200))
        status = Path(f"/proc/{server.process.pid}/status")
        peak = int(re.search(r"VmHWM:\s+(\d+)", status.read_text())[1]) / 1024 if status.exists() else None
    alone, crowded = (quantiles(times, n=20)[-1] * 1000 for times in (quiet, busy))
    detail = f"95th percentile {crowded:.0f} ms against {alone:.0f} ms; {missed + lost} lost"
    quick = report("20 busy tables against 1 quiet", crowded / alone, 3, at_most=True, detail=detail)
    yield quick and not missed + lost
    if peak:
        yield report("Server memory against 300 MB", peak / 300, 1, at_most=True, detail=f"{peak:.0f} MB")


def campaign_file(entries):
    """Returns the file, and the commands that would come next."""
    founded, adapter, roller = (
        Settings(name="The Rim", system="frontier"),
        TypeAdapter(Command),
        SeededRoller(1),
    )
    campaign, events, now = Campaign(settings=founded), [], datetime.now(UTC)
    party = [quick_character(get_system("frontier"), roller, seed=seed) for seed in range(PLAYERS)]
    commands = evening([f"c{place + 1}" for place in range(PLAYERS)])
    played = {}
    for number in range(entries):
        command = {"do": "bring", "character": party[number]} if number < PLAYERS else next(commands)[1]
        # Rolls and chat change nothing, so each kind is played once and its event copied.
        if event := played.get(str(command)):
            event = event.model_copy(update={"number": number + 1})
        else:
            event = decide(campaign, REFEREE, adapter.validate_python(command), roller, now, lambda _: None)
            played[str(command)] = None if event.patches else event
        campaign = after(campaign, event)
        events.append(event.text)
    return b"".join(campaign_chunks(f"long-{entries}", founded, events)), commands


def timed(request, *arguments, **fields):
    start = perf_counter()
    request(*arguments, **fields).raise_for_status()
    return (perf_counter() - start) * 1000


def long_campaign(folder):
    made = []
    with Server(folder) as server:
        client = server.client(host=True)
        for entries in (100, 100_000):
            file, commands = campaign_file(entries)
            page = client.post("/campaigns/import", files={"file": file}, timeout=300).raise_for_status()
            made.append((page.url.path.split("/")[2], commands))
    with Server(folder) as server:
        # Not by way of the home page, which would read every campaign before the timing starts.
        client.base_url = server.url
        warm = client.post("/api/campaigns", json={"name": "Warm-up", "system": "frontier"}).json()["id"]
        Seat(server, client, warm, REFEREE).quick()
        client.get(f"/tables/{warm}")
        seats = [Seat(server, client, campaign, REFEREE) for campaign, _ in made]
        first = [[timed(client.get, seat.url)] for seat in seats]
        opens, acts = ([], []), ([], [])
        for _ in range(100):
            for place, seat in enumerate(seats):
                acts[place].append(timed(seat.send, **next(made[place][1])[1]))
                opens[place].append(timed(client.get, seat.url))
                # Keeps under the limit on one device's actions.
                sleep(0.03)
    for label, times, average in (
        ("acts (median)", acts, median),
        ("acts (mean)", acts, mean),
        ("opens (median)", opens, median),
        ("first opens", first, mean),
    ):
        short, long = map(average, times)
        detail = f"{long:.1f} ms against {short:.1f} ms for 100"
        yield report(f"100,000 entries: {label}", long / short, 1.5, at_most=True, detail=detail)


if __name__ == "__main__":
    met = []
    for benchmark in (many_tables, long_campaign):
        with tempfile.TemporaryDirectory() as scratch:
            met += benchmark(Path(scratch))
    sys.exit(0 if all(met) else 1)
