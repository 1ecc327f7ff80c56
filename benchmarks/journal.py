"""A journal of 2,000 entries over loopback: searching it, and what it costs the rest of the table."""

import sys
import tempfile
from base64 import b64decode
from datetime import UTC, datetime
from itertools import cycle, product
from pathlib import Path
from random import Random
from statistics import mean, median
from time import sleep

from pydantic import TypeAdapter
from ratios import report
from table import PLAYERS, timed

from farstar.campaign.commands import Command
from farstar.campaign.core.events import after
from farstar.campaign.core.state import REFEREE, Campaign, Settings
from farstar.campaign.deciding import decide
from farstar.dice import SeededRoller
from farstar.formats.native.bundled import bundled
from farstar.formats.native.campaigns import campaign_chunks

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.web.frozen_play import noise
from tests.web.server import Seat, Server

ENTRIES = 2000
ROUNDS = 320
SYLLABLES = ("ka", "lo", "zé", "mir", "tal", "vex", "dru", "no", "shi", "bor", "ča", "wen", "il")
# As typed, letter by letter: some match nearly everything, and one nothing.
QUERIES = ("k", "ka", "kal", "kaloze", "t", "the", "the tide", "MIRČA", "lamp water", "xyzzy")


def entries(count):
    """Each has about 100 words of the bundled adventure's prose, which name three other entries.

    Half have a secret part, a tenth are wholly secret, and one in twenty has a picture.
    """
    chooser, adventure = Random(1), bundled()[0]
    prose = [text for part in adventure.parts.values() if len(text := part.told) > 100]
    names = chooser.sample(["".join(three).title() for three in product(SYLLABLES, repeat=3)], ENTRIES)
    for number, name in enumerate(names[:count]):
        known = "Known to {}, {} and {}.".format(*chooser.sample(names, 3))
        yield {
            "do": "entry",
            "name": name,
            "kind": chooser.choice(["person", "faction", "place", "note"]),
            "text": "\n\n".join((*chooser.sample(prose, 2), known)),
            "secret": chooser.choice(prose) if number % 2 else "",
            "hidden": number % 10 == 9,
            "picture": noise(300, number) if number % 20 == 0 else "",
        }


def seated_table(server, count):
    """A referee and a player, with a party, the bundled adventure and so many entries."""
    founded, adapter = Settings(name="The Rim", system="frontier"), TypeAdapter(Command)
    campaign, events, pictures = Campaign(settings=founded), [], {}
    for command in ({"do": "run", "adventure": bundled()[0]}, *entries(count)):
        given = adapter.validate_python(command)
        event = decide(campaign, REFEREE, given, SeededRoller(1), datetime.now(UTC), lambda _: None)
        campaign, pictures = after(campaign, event), pictures | event.attached
        events.append(event.text)
    file = b"".join(campaign_chunks(f"journal-{count}", founded, events, map(b64decode, pictures.values())))
    client = server.client(host=True)
    key = client.post("/campaigns/import", files={"file": file}, timeout=300).url.path.split("/")[2]
    listed = next(one for one in client.get("/api/campaigns").json() if one["id"] == key)
    referee = Seat(server, client, key, REFEREE, listed["invitation"])
    players = [referee.invite(f"Player {number}") for number in range(PLAYERS)]
    for player in players:
        player.quick()
    # A full page of the log, as any table in play has.
    for _ in range(50):
        players[1].do("say", text="I open the hatch and look down the corridor.")
    return referee, players[0]


def searching(referee, player):
    key = player.get("/journal?q=kal")["entries"][0]["key"]
    for label, seat in (("referee", referee), ("player", player)):
        opens, searches, edited, pages = [], [], [], []
        for number, query in zip(range(100), cycle(QUERIES)):
            asked = {"url": f"{seat.url}/journal", "params": {"q": query}}
            typed = asked | {"headers": {"HX-Request": "true"}}
            opens.append(timed(seat.client.get, seat.url))
            searches.append(timed(seat.client.get, **typed))
            pages.append(timed(seat.client.get, **asked))
            if number % 7 == 0:
                referee.do("entry", entry=key, text=f"Edit {number}", secret=f"Edit {number}")
                edited.append(timed(seat.client.get, **typed))
        slowest = max(median(searches[place :: len(QUERIES)]) for place in range(len(QUERIES)))
        cases = {"slowest query": slowest, "after an edit": median(edited), "as a whole page": median(pages)}
        for case, time in cases.items():
            detail = f"{time:.1f} ms against {median(opens):.1f} ms to open the table"
            yield report(f"Search, {label}: {case}", time / median(opens), 2, at_most=True, detail=detail)


def chatting(empty, full):
    times = [], []
    for _ in range(ROUNDS):
        for taken, seat in zip(times, (empty, full), strict=True):
            taken.append(timed(seat.send, "say", text="I open the hatch."))
        # Keeps under the limit on one device's actions.
        sleep(0.08)
    without, beside = map(mean, times)
    detail = f"{beside:.1f} ms against {without:.1f} ms with no entries"
    yield report("Chat beside the journal (mean)", beside / without, 1.5, at_most=True, detail=detail)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as server:
        (_, alone), (referee, player) = seated_table(server, 0), seated_table(server, ENTRIES)
        met = [*searching(referee, player), *chatting(alone, player)]
    sys.exit(0 if all(met) else 1)
