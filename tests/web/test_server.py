"""Starting, stopping, crashing and updating."""

import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from threading import Timer

import httpx
import pytest

from tests.formats.exchange.maps.test_map_imports import CROPPED
from tests.support import farstar
from tests.web.campaign_files import exported_events
from tests.web.server import Seat, Server
from tests.web.support import picture, rows_in, together, upload, value
from tests.web.touring import tour_at
from tests.web.workshop.tabs import Tab, choice

SAMPLE = Path(__file__).parent.parent / "samples" / "database-v2.sql"
# Adds a migration after the latest, and starts on the folder given.
NEXT_VERSION = '''
import pathlib, shutil, sys
from farstar.web import migrations as known, settings
from farstar.web.server.startup import set_up

latest = max(path.stem for path in pathlib.Path(known.__path__[0]).glob("0*.py"))
shutil.copytree(known.__path__[0], "next_migrations")
pathlib.Path("next_migrations/9999_next.py").write_text(f"""
from django.db import migrations
class Migration(migrations.Migration):
    dependencies = [("web", "{latest}")]
    operations = [migrations.RunSQL("DELETE FROM web_logged")]
""")
settings.MIGRATION_MODULES = {"web": "next_migrations"}
set_up(pathlib.Path(sys.argv[1]))
'''


def query(path, statement):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(statement).fetchone()[0]


def refusal(folder):
    command = [sys.executable, "-m", "farstar", "serve", "--no-browser", "--port", "0", "--data", folder]
    run = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert run.returncode == 2 and "Traceback" not in run.stderr
    return " ".join(run.stderr.split())


def back_at(server, seat):
    return Seat(server, server.client(seat.token, host=not seat.token), seat.campaign, seat.seat)


@pytest.fixture
def version_2(tmp_path):
    with closing(sqlite3.connect(tmp_path / "farstar.sqlite3")) as database:
        database.executescript(SAMPLE.read_text("utf-8"))
    return tmp_path


def test_a_busy_port_gets_a_plain_message(server, tmp_path):
    run = farstar("serve", "--no-browser", "--port", server.port, "--data", tmp_path)
    assert run.code == 2 and "is in use" in run.err


def test_an_unusable_folder_or_database_gets_a_plain_message(tmp_path):
    (tmp_path / "farstar.sqlite3").write_text("Not a database. " * 100)
    assert "Cannot keep data in" in refusal(tmp_path / "farstar.sqlite3" / "inner")
    assert "Cannot open the data" in refusal(tmp_path)


def test_a_version_2_database_still_opens(version_2):
    with Server(version_2) as server:
        referee = server.client(host=True)
        (listed,) = referee.get("/api/campaigns").json()
        ann = Seat(server, server.client("a" * 32), listed["id"], "s1")
        assert [(one["name"], one["health"], one["yours"]) for one in ann.get()["party"]] == [
            ("Kaźmierz Čech", 33, True)
        ]
        assert ann.client.get(re.search(r"/drafts/\w+", ann.client.get("/").text)[0]).status_code == 200
        assert ann.do("answer", "60", call=ann.get()["calls"][0]["key"])["lines"][0]["success"]


def test_a_migration_is_backed_up_first_and_the_older_farstar_then_refuses(version_2):
    count = "SELECT count(*) FROM web_logged"
    events = query(version_2 / "farstar.sqlite3", count)
    said = subprocess.check_output([sys.executable, "-c", NEXT_VERSION, version_2], cwd=version_2, text=True)
    (backup,) = (version_2 / "backups").glob("*.sqlite3")
    assert str(backup) in said
    assert query(backup, count) == events > query(version_2 / "farstar.sqlite3", count)
    assert "newer Farstar" in refusal(version_2)


@pytest.mark.slow
def test_a_restart_keeps_seats_and_dice_and_can_replace_the_referees_link(tmp_path):
    def dice(reply):
        return re.findall(r'class="die">(\d+)', reply.raise_for_status().text)

    with Server(tmp_path) as first:
        ann = first.campaign().invite("Ann")
        step = ann.client.post(f"/drafts/new?table={ann.campaign}").url.path
        rolled = dice(ann.client.post(step))
        assert len(rolled) == 4 and dice(ann.client.get(step)) == rolled
    with Server(tmp_path, "--new-link") as second:
        ann = back_at(second, ann)
        assert dice(ann.client.get(step)) == dice(ann.client.post(step)) == rolled
        sheet = ann.client.post(step, data={"finish": "yes"}).url.path
        created = [
            one
            for one in ann.client.get(f"{sheet}/file").json()["history"]
            if one["action"]["step"] == "abilities"
        ]
        assert [one["dice"] for one in created] == [[int(face) for face in rolled]]
        assert ann.client.get(f"/referee/{first.secret}").status_code == 404
        assert os.name != "posix" or (tmp_path / "referee-secret").stat().st_mode & 0o077 == 0
        assert [path.name[:5] for path in (tmp_path / "backups").iterdir()] == ["daily"]


@pytest.mark.skipif(sys.platform != "linux", reason="Needs prlimit.")
def test_a_full_disk_is_said_plainly_and_leaves_the_data_whole(tmp_path):
    import resource

    with Server(tmp_path, stderr=subprocess.DEVNULL) as server:
        referee, kept = server.campaign(), []
        roomy = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        most = max(path.stat().st_size for path in tmp_path.iterdir()) + 100_000
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, roomy[1]))
        while (reply := referee.send("say", text=f"Line {len(kept)}")).status_code == 200:
            kept.append(f"Line {len(kept)}")
        assert reply.status_code == 507 and "could not be saved" in reply.json()["detail"]
        assert kept and referee.lines() == kept
        large = referee.client.post("/campaigns/import", files={"file": b" " * 4_000_000})
        assert large.status_code == 507 and "could not be saved" in large.text
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, roomy)
        assert referee.do("say", text="Room again")["number"] == len(kept) + 1
    assert query(tmp_path / "farstar.sqlite3", "PRAGMA integrity_check") == "ok"


def crash_again_and_again(folder, times):
    chooser, acknowledged = Random(times), set()
    with Server(folder) as server:
        referee = server.campaign()
        keys = [referee.quick() for _ in range(3)]
        start = [value(referee, key, "credits") for key in keys]

    def reward(seat, number):
        return seat.send("reward", once=f"reward {number}", experience=1, credits=1, reason=f"#{number}")

    for _ in range(times):
        with Server(folder) as server:
            seat = back_at(server, referee)
            # The first is the retry of the one that the last crash cut off.
            acknowledged.add(reward(seat, len(acknowledged)).raise_for_status().json()[0]["number"])
            Timer(chooser.uniform(0.005, 0.06), server.process.kill).start()
            with suppress(httpx.TransportError):
                while True:
                    acknowledged.add(reward(seat, len(acknowledged)).raise_for_status().json()[0]["number"])
            assert server.process.wait() == -signal.SIGKILL
    with Server(folder) as server:
        seat = back_at(server, referee)
        acknowledged.add(reward(seat, len(acknowledged)).json()[0]["number"])
        count, events = len(acknowledged), exported_events(seat)[3:]
        assert [re.search(r"#(\d+)", event["told"][0]["text"])[1] for event in events] == [
            *map(str, range(count))
        ]
        assert {event["number"] for event in events} == acknowledged
        assert [(value(seat, key, "xp"), value(seat, key, "credits")) for key in keys] == [
            (count, one + count) for one in start
        ]
    assert query(folder / "farstar.sqlite3", "PRAGMA integrity_check") == "ok"


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="Needs SIGKILL.")
def test_fifty_crashes_lose_nothing_and_leave_nothing_half_done(tmp_path):
    """A reward changes three characters twice each, so half of one would show. Two folders halve the wait."""
    together(*(lambda name=name: crash_again_and_again(tmp_path / name, 25) for name in "ab"))


class Crashing(Server):
    def __init__(self, folder):
        super().__init__(folder, module="tests.web.crashing", cwd=Path(__file__).parents[2])

    def client(self, *arguments, **how):
        """A connection that was kept might be to a server that is dying."""
        client = super().client(*arguments, **how)
        client.headers["Connection"] = "close"
        client.get("/healthz")
        return client


@pytest.fixture(scope="module")
def crashing(tmp_path_factory):
    if not hasattr(os, "fork"):
        pytest.skip("Needs fork and SIGKILL.")
    with Crashing(tmp_path_factory.mktemp("data")) as server:
        yield server


def through_crashes(server, look, request):
    """Makes a request with the server killed before its first commit, then before its second, and so on.

    No crash may leave a row behind, or change what `look` sees of all that was acknowledged before it.
    """
    fuse, before, commits = server.folder / "fuse", (rows_in(server.folder), look()), 0
    while True:
        fuse.write_text(str(commits))
        try:
            reply = request()
        except httpx.TransportError:
            assert (rows_in(server.folder), look()) == before
            commits += 1
        else:
            fuse.unlink()
            assert commits and rows_in(server.folder) != before[0], getattr(reply, "text", "")
            return reply


def looking(client, *addresses):
    return lambda: [client.get(address).raise_for_status().content for address in addresses]


def at_the_table(referee):
    views = ("", "/fight", "/map", "/story", "/goods", "/things", "/journal", "/stars")
    return looking(referee.client, *(f"/api/campaigns/{referee.campaign}{view}" for view in views))


@pytest.mark.slow
def test_a_crash_keeps_each_kind_of_command_whole_or_not_at_all(crashing):
    """Every sixth is cut off. The others would be too, if they took more than one commit."""
    referee, fuse = crashing.campaign(), crashing.folder / "fuse"
    survive = partial(through_crashes, crashing, at_the_table(referee))

    def in_one_commit(request):
        fuse.write_text("1")
        reply = request()
        assert fuse.read_text() == "0"
        fuse.unlink()
        return reply

    ways = cycle([survive, *[in_one_commit] * 5])
    tour_at(referee, lambda request: next(ways)(request)).play()
    survive(lambda: referee.send("say", text="This crash follows the last of them."))


@pytest.mark.slow
def test_a_crash_keeps_an_upload_or_a_build_whole_or_not_at_all(crashing):
    referee, robot = crashing.campaign(), {"settings.model": "combat", "settings.level": 2}
    survive = partial(through_crashes, crashing, at_the_table(referee))
    survive(referee.quick)
    for address, data in (
        ("/maps/upload", json.dumps(CROPPED)),
        ("/things/upload", SAMPLE.with_name("thing-v1.json").read_bytes()),
        ("/journal/new", picture()),
    ):
        survive(partial(upload, referee.client, referee.url + address, data, name="Port"))
    for use in "keep", "fight", "place":
        address = f"/build/robot/use?table={referee.campaign}"
        survive(partial(referee.client.post, address, data=robot | {"use": use}))
    survive(lambda: referee.send("clear-fight"))
    add = partial(referee.client.post, f"{referee.url}/fight/foes")
    assert add(data={"make": "known:typical-human", "count": 60}).status_code == 422
    assert referee.get("/fight")["phase"] == "calm"
    survive(partial(add, data={"make": "known:typical-human", "count": 2}))


@pytest.mark.slow
def test_a_crash_keeps_a_trial_a_display_or_a_newcomer_whole_or_not_at_all(crashing):
    referee, newcomer = crashing.campaign(), crashing.client()
    survive, post = partial(through_crashes, crashing, at_the_table(referee)), referee.client.post
    survive(partial(post, "/try"))
    survive(partial(post, f"{referee.url}/display", data={"change": "open"}))
    survive(partial(post, f"{referee.url}/approval", data={"required": "on"}))
    survive(partial(newcomer.post, f"/join/{referee.invitation}", data={"name": "Ann"}))
    question = re.search(r"/tables/\w+/newcomers/\d+", referee.client.get(referee.url).text)[0]
    survive(partial(post, question, data={"answer": "yes"}))
    assert newcomer.get(referee.url).status_code == 200


@pytest.mark.slow
def test_a_crash_keeps_a_change_in_the_workshop_whole_or_not_at_all(crashing):
    host, rooms = crashing.client(host=True), "1. Porch\nRead aloud: Dust.\n\n2. Hall\nThe Porch is near."
    paste = Tab(host, "/adventures/paste")
    send = partial(paste.send, paste.button("Preview the rooms"), text=rooms)
    made = through_crashes(crashing, list, partial(send, choice=choice(send(), "Make the")))
    tab = Tab(host, made.headers["HX-Redirect"])
    survive = partial(through_crashes, crashing, looking(host, f"{tab.home}/file"))
    first = tab.stored()

    def press(query, **fields):
        survive(partial(tab.post, f"{tab.home}?{query}", **fields))

    press("do=add", data={"group": "clues", "name": "Note"})
    press("do=picture&part=note", data={}, files={"file": picture()})
    survive(partial(tab.at(f"part={first.rooms[0].id}").type, "name", "Stoop"))
    last = tab.stored()
    assert last.pictures and last.rooms[1].notes == "The Stoop is near."
    for label, outcome in ("Undo", first), ("Redo", last):
        for _ in range(3):
            survive(partial(tab.send, tab.reload().button(label)))
        assert tab.stored() == outcome
    story = {"system": "frontier", "themes": "rescue", "length": "short", "seed": 1}
    earlier = survive(partial(host.post, "/adventures/generate", data=story)).url.path.rpartition("/")[2]
    survive(partial(host.post, "/adventures/generate", data=story | {"sequel": earlier}))
