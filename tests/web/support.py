"""What the tests over HTTP share."""

import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO

from PIL import Image
from pypdf import PdfReader

from tests.web.server import Seat


def together(*jobs):
    with ThreadPoolExecutor(len(jobs)) as pool:
        return [job.result() for job in [pool.submit(job) for job in jobs]]


def rows_in(folder):
    """Everything in a server's database, by table."""
    with closing(sqlite3.connect(folder / "farstar.sqlite3")) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: database.execute(f"SELECT * FROM {name}").fetchall() for (name,) in tables}


def picture(size=(40, 30), kind="PNG", mode="RGB", **how):
    saved = BytesIO()
    Image.new(mode, size).save(saved, kind, **how)
    return saved.getvalue()


def upload(client, address, data, **fields):
    return client.post(address, files={"file": ("upload.json", data)}, data=fields)


def text_of(reply):
    if reply.headers.get("content-type") == "application/pdf":
        return " ".join(page.extract_text() for page in PdfReader(BytesIO(reply.content)).pages)
    return reply.text


def change(seat, key, do, **fields):
    return seat.do("change", character=key, action={"do": do, **fields})


def value(seat, key, name):
    return seat.get(f"/characters/{key}")["values"][name]["value"]


def tried(server, adventure=""):
    """The referee's seat after "Try it now"."""
    client = server.client(host=True)
    opened = client.post("/try", data={"adventure": adventure}).raise_for_status()
    listed = next(one for one in client.get("/api/campaigns").json() if one["id"] in opened.url.path)
    return Seat(server, client, listed["id"], "referee", listed["invitation"])


def display_code(referee, change="open"):
    """Presses a button of the display's dialog, and returns the code in its link, if it has one."""
    found = re.search(
        r"/display/(\w+)", referee.client.post(f"{referee.url}/display", data={"change": change}).text
    )
    return found[1] if found else ""
