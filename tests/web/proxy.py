"""Farstar behind Caddy on loopback, with a certificate from an authority that only these tests trust."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from itertools import count

import httpx
import pytest

from tests.web.server import Seat, Server

CADDYFILE = """
{{
    admin off
    skip_install_trust
    auto_https disable_redirects
    storage file_system {folder}
    servers {{
        protocols h1 h2
    }}
}}
localhost:{port} {{
    bind 127.0.0.1
    tls internal
    reverse_proxy 127.0.0.1:{upstream} {{
        {also}
    }}
}}
"""


class Proxy:
    """`also` is one more line for Caddy's `reverse_proxy`."""

    def __init__(self, folder, also=""):
        if not shutil.which("caddy"):
            if os.environ.get("FARSTAR_REQUIRE_BROWSER") == "1":
                pytest.fail("FARSTAR_REQUIRE_BROWSER=1, but there is no caddy on PATH.", pytrace=False)
            pytest.skip("The tests through a proxy did NOT run: there is no caddy on PATH.")
        self.addresses = (f"127.0.{n // 250}.{n % 250 + 2}" for n in count())
        # Held while Farstar starts, so that nothing else is given the port.
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
            self.url = f"https://localhost:{port}"
            self.server = Server(folder / "data", "--public-url", self.url)
        self.sign_in_link = re.search(r"https://\S+/sign-in/\S+", self.server.said)[0]
        home = folder / "caddy"
        config = folder / "Caddyfile"
        config.write_text(CADDYFILE.format(folder=home, port=port, upstream=self.server.port, also=also))
        self.caddy = subprocess.Popen(
            ["caddy", "run", "--adapter", "caddyfile", "--config", config],
            env=os.environ | {"XDG_CONFIG_HOME": str(home), "XDG_DATA_HOME": str(home)},
            stderr=subprocess.DEVNULL,
        )
        self.authority = home / "pki/authorities/local/root.crt"
        self._wait()

    def _wait(self):
        for _ in range(300):
            try:
                with self.client() as client:
                    return client.get("/healthz").raise_for_status()
            except (OSError, httpx.TransportError):
                time.sleep(0.1)
        self.__exit__()
        raise AssertionError("Caddy did not start.")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.server.stop()
        self.caddy.terminate()
        self.caddy.wait(20)

    def client(self):
        """A browser at an address of its own."""
        trusted = ssl.create_default_context(cafile=self.authority)
        transport = httpx.HTTPTransport(verify=trusted, local_address=next(self.addresses))

        def as_a_page_would(request):
            request.headers.setdefault("X-CSRFToken", client.cookies.get("farstar_csrf", ""))

        client = httpx.Client(
            base_url=self.url,
            transport=transport,
            headers={"Origin": self.url, "Accept": "text/html"},
            event_hooks={"request": [as_a_page_would]},
            trust_env=False,
            follow_redirects=True,
            timeout=60,
        )
        return client

    def join(self, referee, name):
        """By the invitation's page. The seat's client has both the cookie and the API's token."""
        client = self.client()
        client.get(f"/join/{referee.invitation}")
        client.post(f"/join/{referee.invitation}", data={"name": name}).raise_for_status()
        token = client.cookies["farstar_device"]
        client.headers["Authorization"] = f"Bearer {token}"
        player = Seat(self.server, client, referee.campaign, "", token=token)
        player.seat = player.get()["seat"]
        return player
