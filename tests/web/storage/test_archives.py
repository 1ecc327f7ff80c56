"""Version 2 of a campaign's file: whatever goes out comes in, and what is hostile or cut off loses nothing."""

import json
import os
import signal
import struct
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from io import BytesIO
from pathlib import Path
from time import sleep
from zipfile import ZIP_BZIP2, ZipFile

import httpx
import pytest

from tests.web.campaign_files import exported, imported, parts_of, zipped
from tests.web.frozen_play import errand, noise
from tests.web.server import Server
from tests.web.storage.rows import count, sql
from tests.web.support import together, upload

EVENTS = "events/1.jsonl"


@pytest.fixture(scope="module")
def whole(server):
    referee = server.campaign()
    referee.quick()
    referee.do("run", adventure=errand("frontier", noise(40, 1)))
    referee.do("run", adventure=errand("frontier", noise(40, 1), "Free the keeper."))
    return referee, exported(referee)


def chatter(entries, text="Word"):
    """A file made by hand, as the manual describes it."""
    told = [{"kind": "chat", "who": "Ann", "text": text}]
    events = (
        {"number": n + 1, "at": "2026-01-01T12:00:00Z", "seat": "referee", "told": told}
        for n in range(entries)
    )
    heading = {"format": "farstar-campaign", "version": 2, "id": f"chatter-{entries}", "events": entries}
    heading["founded"] = {"name": "Chatter", "system": "d30"}
    return zipped({"campaign.json": json.dumps(heading), EVENTS: "\n".join(map(json.dumps, events))}, 0)


def changed(data, name, change):
    """With the first part whose name starts so changed or, for None, left out."""
    parts = parts_of(data)
    name = next(one for one in parts if one.startswith(name))
    parts[name] = change(parts[name])
    return zipped({name: part for name, part in parts.items() if part is not None})


def understated(data):
    """A bomb whose listing says that it is small."""
    bomb = bytearray(zipped(parts_of(data) | {EVENTS: b" " * 50_000_000}))
    listing = bomb.rindex(EVENTS.encode()) - 46
    struct.pack_into("<I", bomb, listing + 24, 1000)
    return bytes(bomb)


def doubled(data):
    with warnings.catch_warnings(action="ignore"), ZipFile(file := BytesIO(data), "a") as archive:
        archive.writestr(EVENTS, b"")
    return file.getvalue()


def with_steps(data, steps):
    def change(part):
        *earlier, last = map(json.loads, part.splitlines())
        last["patches"][-1]["delta"]["forward"] = steps
        return "\n".join(map(json.dumps, [*earlier, last]))

    return changed(data, EVENTS, change)


HOSTILE = {
    "cut short": (lambda data: data[: len(data) // 2], "cut short"),
    "only a signature": (lambda data: b"PK", "cut short"),
    "a flipped byte": (lambda data: data[:200] + bytes([data[200] ^ 1]) + data[201:], "cut short or damaged"),
    "a bomb": (lambda data: zipped(parts_of(data) | {EVENTS: b" " * 20_000_000}), "would unpack to far more"),
    "a bomb that lies": (understated, "cut short or damaged"),
    "another compression": (lambda data: zipped(parts_of(data), ZIP_BZIP2), "compressed in a way"),
    "a name that climbs": (lambda data: zipped(parts_of(data) | {"../outside": b"x"}), "'../outside'"),
    "a name from the root": (
        lambda data: zipped(parts_of(data) | {"/events/2.jsonl": b"x"}),
        "which no campaign",
    ),
    "a name twice": (doubled, "lists one part twice"),
    "another archive": (lambda data: zipped({"word/document.xml": b"<a/>"}), "not a Farstar campaign"),
    "a wrong hash": (
        lambda data: changed(data, "pictures", lambda part: part + b"x"),
        "not the one that its name",
    ),
    "no picture": (lambda data: changed(data, "pictures", lambda part: None), "is missing"),
    "no events": (lambda data: changed(data, EVENTS, lambda part: None), "0 of its 3 entries"),
    "an event too many": (
        lambda data: changed(data, EVENTS, lambda part: part * 2),
        "more entries than it says",
    ),
    "a line of noise": (lambda data: changed(data, EVENTS, lambda part: b"[" * 500), "damaged in entry 1"),
    "a newer version": (
        lambda data: changed(data, "campaign", lambda part: part.replace(b'"version": 2', b'"version": 3')),
        "newer Farstar",
    ),
    "a step to nowhere": (lambda data: with_steps(data, [["remove", "/cast/9", None]]), "does not fit"),
    "a step that copies": (lambda data: with_steps(data, [["copy", "/a", ""]]), "damaged in entry 3"),
    "a sort that repeats": (lambda data: with_steps(data, [["sort", "/settings", [0, 0]]]), "does not fit"),
    "a splice of a number": (lambda data: with_steps(data, [["splice", "/maps", 7]]), "does not fit"),
    "a flip of no bits": (lambda data: with_steps(data, [["flip", "/title", "AAAA"]]), "does not fit"),
    "a step out of bounds": (lambda data: with_steps(data, [["replace", "/title", ""]]), "must not be empty"),
    "another campaign's picture": (
        lambda data: with_steps(data, [["replace", "/maps/deck/image", "sha256:" + "0" * 64]]),
        "A picture is missing",
    ),
    "version 1, deep": (lambda data: b'{"events":' + b"[" * 100_000, "nested too deeply"),
    "version 1, endless text": (lambda data: b'{"id":"' + b"a" * 40_000_000, "past the limit of 32 MB"),
    "version 1, endless number": (
        lambda data: b'{"version":' + b"9" * 100_000 + b"}",
        "not a Farstar campaign",
    ),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_file_is_refused_with_the_cause_and_loses_nothing(server, whole, name):
    (referee, data), (spoil, cause) = whole, HOSTILE[name]
    before = [count(server.folder, table) for table in ("table", "logged", "storedpicture")]
    reply = upload(referee.client, "/campaigns/import", spoil(data), twice="update")
    assert reply.status_code == 422 and cause in unescape(reply.text), reply.text
    assert [count(server.folder, table) for table in ("table", "logged", "storedpicture")] == before
    assert exported(referee) == data and not (server.folder / "importing").exists()


def test_a_campaign_as_repetitive_as_a_bomb_still_comes_back(referee):
    first = imported(referee, chatter(300, "a" * 20_000), twice="both")
    data = exported(first)
    assert sum("events/" in name for name in parts_of(data)) > 1
    assert exported(imported(referee, data, twice="both")) == data


def test_a_request_sent_twice_at_once_makes_one_campaign(referee):
    data, headers = chatter(7), {"Idempotency-Key": "twice"}

    def send():
        return referee.client.post("/campaigns/import", files={"file": data}, headers=headers)

    first, second = together(send, send)
    assert first.status_code == second.status_code == 200 and first.url == second.url


def under_way(referee, pool, data, stage):
    """Starts an import, and returns its future once it has reached that stage."""
    how = {"files": {"file": data}, "headers": {"Idempotency-Key": stage}, "timeout": 600}
    importing = pool.submit(referee.client.post, "/campaigns/import", **how)
    while referee.client.get("/campaigns/progress", params={"job": stage}).json()["stage"] != stage:
        assert not importing.done(), importing.result().text
        sleep(0.01)
    return importing


@pytest.mark.slow
def test_an_import_is_unseen_until_it_is_whole_and_a_crash_leaves_none_of_it(tmp_path):
    data = chatter(1400, "a" * 20_000)
    with Server(tmp_path) as server, ThreadPoolExecutor(1) as pool:
        referee = server.campaign()
        importing = under_way(referee, pool, data, "saving")
        assert referee.do("say", text="Meanwhile") and len(referee.client.get("/api/campaigns").json()) == 1
        server.process.kill()
        assert isinstance(importing.exception(), httpx.TransportError)
    assert count(tmp_path, "table") == 2 and count(tmp_path, "logged") > 1
    with Server(tmp_path):
        assert count(tmp_path, "table") == count(tmp_path, "logged") == 1
        assert not (tmp_path / "importing").exists()
        assert sql(tmp_path, "PRAGMA foreign_key_check") == []


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lists a process's children in a file.")
def test_an_import_whose_checker_dies_is_refused(own_server):
    referee = own_server.campaign()
    with ThreadPoolExecutor(1) as pool:
        importing = under_way(referee, pool, chatter(100_000), "checking")
        tasks = Path(f"/proc/{own_server.process.pid}/task")
        (checker,) = " ".join(path.read_text() for path in tasks.glob("*/children")).split()
        os.kill(int(checker), signal.SIGKILL)
    assert "stopped part way" in importing.result().text and count(own_server.folder, "table") == 1


def test_only_the_referee_follows_an_export(referee, ann):
    referee.client.get(f"{referee.url}/export?job=one").raise_for_status()
    assert referee.client.get("/campaigns/progress?job=one").json() == {"stage": "done", "share": 1}
    assert ann.client.get("/campaigns/progress?job=one").status_code == 403
