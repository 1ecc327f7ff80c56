"""A real Farstar server in a process of its own, and clients for it."""

import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass

import httpx


class Patient(httpx.HTTPTransport):
    """Waits when told that it asks too often, since tests are quicker than people."""

    def handle_request(self, request):
        request.read()
        while (reply := super().handle_request(request)).status_code == 429 and b"Wait" in reply.read():
            time.sleep(0.1)
        return reply


class Server:
    def __init__(self, folder, *arguments, port=0, module="farstar", **how):
        command = [
            sys.executable,
            "-m",
            module,
            "serve",
            "--no-browser",
            "--port",
            str(port),
            "--data",
            str(folder),
        ]
        self.folder = folder
        self.process = subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, text=True, **how)
        self.said = "".join(
            iter(lambda: (line := self.process.stdout.readline()) * ("Ctrl+C" not in line), "")
        )
        self.link, self.url, self.port, self.secret = re.search(
            r"((http://[\d.]+:(\d+))/referee/(\S+))", self.said
        ).groups()
        assert httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False, verify=False).status_code == 200

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=20)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def client(self, token=None, host=False):
        """Carries both a browser's cookies and the API's token."""
        client = httpx.Client(
            base_url=self.url,
            trust_env=False,
            timeout=60,
            follow_redirects=True,
            transport=Patient(verify=False),
        )
        if token and not host:
            client.cookies.set("farstar_device", token, domain="127.0.0.1")
        client.get(self.link if host else "/")
        client.headers["X-CSRFToken"] = client.cookies["farstar_csrf"]
        client.headers["Authorization"] = (
            f"Bearer {self.secret if host else token or client.cookies['farstar_device']}"
        )
        return client

    def campaign(self, system="frontier", name="The Rim", options=()):
        client = self.client(host=True)
        made = client.post(
            "/api/campaigns", json={"name": name, "system": system, "options": list(options)}
        ).json()
        return Seat(self, client, made["id"], "referee", made["invitation"])


def messages_in(lines):
    """Beats would keep a test waiting for ever for a message that never comes."""
    beats = 0
    for line in lines:
        if line == "event: gone" or line.startswith("data: {"):
            beats = 0
            yield "gone" if line == "event: gone" else json.loads(line[5:])
        elif line == "event: beat":
            beats += 1
            assert beats <= 12, "The stream has sent nothing but beats for two minutes."


@dataclass
class Seat:
    server: Server
    client: httpx.Client
    campaign: str
    seat: str
    invitation: str = ""
    token: str = ""

    @property
    def url(self):
        return f"/tables/{self.campaign}"

    def invite(self, name):
        joined = self.client.post("/api/join", json={"invitation": self.invitation, "name": name}).json()
        return Seat(
            self.server,
            self.server.client(joined["token"]),
            self.campaign,
            joined["seat"],
            token=joined["token"],
        )

    def get(self, path=""):
        return self.client.get(f"/api/campaigns/{self.campaign}{path}").raise_for_status().json()

    def send(self, do, faces=None, once=None, **fields):
        order, headers = (
            {"command": {"do": do, **fields}, "dice": faces},
            {"Idempotency-Key": once} if once else {},
        )
        return self.client.post(f"/api/campaigns/{self.campaign}/commands", json=order, headers=headers)

    def do(self, do, faces=None, **fields):
        """Gives a command that must be accepted, and returns its entry in the log."""
        reply = self.send(do, faces, **fields)
        assert reply.status_code == 200, reply.text
        return reply.json()[0]

    def lines(self):
        return [line["text"] for entry in self.get("/log") for line in entry["lines"]]

    @contextmanager
    def stream(self, seen=0, **query):
        """Yields the stream's messages once it is open: dictionaries, and last of all perhaps `gone`."""
        with self.client.stream("GET", f"{self.url}/stream", params={"seen": seen, **query}) as reply:
            lines = reply.raise_for_status().iter_lines()
            next(lines)
            yield messages_in(lines)

    def quick(self, **choose):
        reply = self.client.post(f"/api/campaigns/{self.campaign}/characters", json={"choose": choose})
        return reply.raise_for_status().json()["key"]
