"""`--lan` between two network namespaces: a laptop with a VPN and a virtual machine, and a phone on its Wi-Fi."""

import ctypes
import re
import secrets
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest

from tests.web.server import Seat, Server

CLONE_NEWNET = 0x40000000
WIFI = "172.20.10.2"
# By their numbers alone, both would be likelier than the Wi-Fi.
OTHERS = {"vboxnet0": "192.168.56.1", "tun0": "10.8.0.2"}


class Machine:
    def __init__(self):
        self.name = f"farstar-{secrets.token_hex(4)}"

    def ip(self, words):
        subprocess.run(["ip", "-n", self.name, *words.split()], check=True, capture_output=True)

    def connect(self, adapter, address):
        self.ip(f"address add {address}/24 dev {adapter}")
        self.ip(f"link set {adapter} up")

    @contextmanager
    def at(self):
        """The sockets and processes that this thread makes meanwhile are this machine's."""
        with Path("/proc/thread-self/ns/net").open() as home, Path("/run/netns", self.name).open() as there:
            setns = ctypes.CDLL(None).setns
            assert setns(there.fileno(), CLONE_NEWNET) == 0
            try:
                yield
            finally:
                assert setns(home.fileno(), CLONE_NEWNET) == 0


@pytest.fixture
def machines():
    laptop, phone = Machine(), Machine()
    with ExitStack() as made:
        try:
            for machine in laptop, phone:
                subprocess.run(["ip", "netns", "add", machine.name], check=True, capture_output=True)
                made.callback(subprocess.run, ["ip", "netns", "delete", machine.name])
                machine.ip("link set lo up")
            for adapter in OTHERS:
                laptop.ip(f"link add {adapter} type veth peer name {adapter}-end")
            laptop.ip(f"link add wlan0 type veth peer name wlan0 netns {phone.name}")
        except (OSError, subprocess.CalledProcessError) as error:
            said = getattr(error, "stderr", b"").decode().strip() or error
            pytest.skip(f"Making network namespaces needs Linux, iproute2 and root: {said}")
        for adapter, address in (OTHERS | {"wlan0": WIFI}).items():
            laptop.connect(adapter, address)
        phone.connect("wlan0", "172.20.10.3")
        yield laptop, phone


def invitations(referee):
    """Each link on the Players page, with the name over it."""
    page = referee.client.get(f"{referee.url}/players").text
    return re.findall(r'<small>([^<]*)</small>\s*<input readonly\s+value="([^"]*)"', page)


def join(link, name):
    """As a browser does it, with its cookies and its origin."""
    origin = link.partition("/join/")[0]
    client = httpx.Client(base_url=origin, trust_env=False, follow_redirects=True, timeout=60)
    client.get(link).raise_for_status()
    client.headers.update({"Origin": origin, "X-CSRFToken": client.cookies["farstar_csrf"]})
    assert "Make or bring a character" in client.post(link, data={"name": name}).text
    return client


def test_a_phone_joins_by_the_first_code_and_plays(machines, tmp_path):
    laptop, phone = machines
    with laptop.at(), Server(tmp_path, "--lan") as server:
        referee = server.campaign()
        names, links = zip(*invitations(referee), strict=True)
        assert names == ("Wi-Fi (wlan0)", "VPN (tun0)", "Virtual network (vboxnet0)")
        assert links[0] == f"http://{WIFI}:{server.port}/join/{referee.invitation}"
        with phone.at():
            ann = Seat(server, join(links[0], "Ann"), referee.campaign, "")
            assert ann.client.post(f"{ann.url}/do", data={"do": "say", "text": "I am in"}).status_code == 200
            assert ann.client.get(f"{ann.url}/players").status_code == 403
            with ann.stream() as messages:
                with laptop.at():
                    referee.do("say", text="Welcome aboard")
                assert any("Welcome aboard" in str(message) for message in messages)
        assert "I am in" in referee.lines()


def test_the_invitation_follows_the_laptop_to_another_network(machines, tmp_path):
    laptop, phone = machines
    with laptop.at(), Server(tmp_path, "--lan") as server:
        referee = server.campaign()
        assert WIFI in invitations(referee)[0][1]
        for machine, address in (laptop, "192.168.43.5"), (phone, "192.168.43.1"):
            machine.ip("address flush dev wlan0")
            machine.connect("wlan0", address)
        link = invitations(referee)[0][1]
        assert link.startswith("http://192.168.43.5:")
        with phone.at():
            join(link, "Ann")


def test_without_lan_a_phone_cannot_connect(machines, tmp_path):
    laptop, phone = machines
    with laptop.at(), Server(tmp_path) as server:
        assert [name for name, _ in invitations(server.campaign())] == ["This computer only"]
        with phone.at(), pytest.raises(httpx.ConnectError, match="refused"):
            httpx.get(f"http://{WIFI}:{server.port}/healthz", trust_env=False)
