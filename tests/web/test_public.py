"""Play through a public address, behind a real proxy."""

import json
import re
import socket
import subprocess
import sys

import httpx
import pytest

from farstar.errors import FarstarError
from farstar.web.server.public import public_host
from tests.web.proxy import Proxy
from tests.web.routes import addresses
from tests.web.server import Server
from tests.web.support import picture

NO_SEAT = "This table is for invited players"


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    with Proxy(tmp_path_factory.mktemp("public")) as running:
        yield running


@pytest.fixture
def referee(proxy):
    return proxy.server.campaign()


@pytest.mark.parametrize(
    ("url", "host"),
    [
        ("https://table.example.org", "table.example.org"),
        (" HTTPS://Table.Example.org:443/ ", "table.example.org"),
        ("table.example.org:8443", "table.example.org:8443"),
        ("https://würfel.example", "xn--wrfel-kva.example"),
    ],
)
def test_the_address_may_be_typed_in_many_ways(url, host):
    assert public_host(url) == host


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("http://table.example.org", "must begin with https"),
        ("https://example.org/farstar", "under a path"),
        ("https://", "an address such as"),
        ("https://a b", "an address such as"),
        ("https://example.org:port", "an address such as"),
        ("https://me:secret@example.org", "an address such as"),
    ],
)
def test_an_address_that_cannot_work_is_refused(url, cause):
    with pytest.raises(FarstarError, match=cause):
        public_host(url)


def test_a_bad_address_stops_the_command_before_it_makes_any_data(tmp_path):
    command = [sys.executable, "-m", "farstar", "serve", "--data", tmp_path / "d", "--public-url", "ftp://x"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2 and "https://" in done.stderr and not (tmp_path / "d").exists()


def test_a_player_joins_and_plays_with_secure_cookies_that_are_renewed(proxy, referee):
    assert f"{proxy.url}/join/{referee.invitation}" in referee.client.get(f"{referee.url}/players").text
    ann = proxy.join(referee, "Ann")
    said = ann.client.post(f"{ann.url}/do", data={"do": "say", "text": "From afar"})
    assert said.status_code == 200 and "From afar" in referee.lines()
    cookies = ann.client.get(ann.url).headers.get_list("set-cookie")
    assert all("; Secure" in one for one in cookies)
    assert any(
        one.startswith(f"farstar_device={ann.token};") and "Max-Age=31536000" in one for one in cookies
    )
    foreign = ann.client.post(
        f"{ann.url}/do", data={"do": "say"}, headers={"Origin": "https://example.invalid"}
    )
    assert foreign.status_code == 403


def test_the_referees_own_computer_works_as_before(referee):
    cookies = referee.client.get(referee.url).headers.get_list("set-cookie")
    assert any(one.startswith("farstar_referee_") for one in cookies)
    assert not any("Secure" in one for one in cookies)


def test_a_stranger_can_only_take_an_invitation(proxy, referee):
    key, stranger, answered = referee.quick(), proxy.client(), set()
    assert NO_SEAT in stranger.get("/").text
    query = {"system": "frontier", "table": referee.campaign}
    for number, address in enumerate(addresses(table=[referee.campaign], key=[key], name=["notes"])):
        if number % 40 == 0:  # Each has an allowance of its own.
            stranger = proxy.client()
            stranger.get("/")
        for method in ("GET", "POST"):
            reply = stranger.request(method, address, params=query, follow_redirects=False)
            assert reply.status_code < 500, address
            if reply.status_code < 400:
                answered.add(address.replace(referee.campaign, "ID").replace(key, "CODE"))
    assert answered == {"/", "/healthz", "/tables/ID/stream", "/waiting"}
    assert "event: gone" in stranger.get(f"{referee.url}/stream").text
    assert stranger.get("/static/farstar/console.css").status_code == 200


def test_a_seat_opens_characters_and_pdfs_until_it_is_revoked(proxy, referee):
    ann = proxy.join(referee, "Ann")
    own = ann.client.post("/characters/quick?system=d30").url.path
    assert ann.client.get(f"{own}/pdf").content.startswith(b"%PDF")
    referee.do("revoke", seat=ann.seat)
    for path in (f"{own}/pdf", "/characters/blank?system=d30", "/api/campaigns"):
        reply = ann.client.get(path)
        assert reply.status_code == 403 and NO_SEAT in reply.text


def ask_directly(proxy, *lines):
    """The status for a request's head alone, sent as the proxy would send it."""
    with socket.create_connection(("127.0.0.1", int(proxy.server.port)), timeout=20) as line:
        line.sendall(("\r\n".join(lines) + "\r\n\r\n").encode())
        return int(line.recv(100).split()[1])


@pytest.mark.parametrize(
    ("path", "length", "status"), [("/characters/import", 1000, 403), ("/join/any", 16 * 1024 + 1, 413)]
)
def test_a_strangers_upload_is_refused_before_it_is_sent(proxy, path, length, status):
    head = (
        f"POST {path} HTTP/1.1",
        f"Host: {proxy.url.removeprefix('https://')}",
        f"Content-Length: {length}",
    )
    assert ask_directly(proxy, *head) == status


@pytest.mark.parametrize(
    "header", ["X-Forwarded-For: 192.0.2.9", "X-Forwarded-Proto: http", "Forwarded: for=x"]
)
def test_a_proxy_that_renames_the_host_still_counts_as_public(proxy, header):
    head = ("GET /characters/new HTTP/1.1", "Host: 127.0.0.1")
    assert (ask_directly(proxy, *head), ask_directly(proxy, *head, header)) == (200, 403)


def test_without_the_option_forwarded_headers_mean_nothing(server):
    reply = server.client().get("/characters/new", headers={"X-Forwarded-Proto": "https"})
    assert reply.status_code == 200 and "Secure" not in reply.headers["set-cookie"]


def in_chunks(client, address, **how):
    whole = client.build_request("POST", address, **how)
    body = whole.read()
    parts = (body[start : start + 65536] for start in range(0, len(body), 65536))
    return client.post(address, content=parts, headers={"Content-Type": whole.headers["Content-Type"]})


def test_bodies_may_come_in_chunks(proxy, referee):
    ann = proxy.join(referee, "Ann")
    portrait = f"{ann.url}/characters/{ann.quick()}/portrait"
    assert in_chunks(ann.client, portrait, files={"file": ("me.png", picture())}).status_code == 200
    assert ann.client.get(portrait).headers["content-type"] == "image/jpeg"
    in_chunks(ann.client, f"{ann.url}/do", data={"do": "say", "text": "In pieces"})
    assert "In pieces" in referee.lines()


@pytest.mark.parametrize(("size", "status"), [(16 * 1024, 404), (16 * 1024 + 1, 413)])
def test_chunks_have_the_same_limit(proxy, size, status):
    stranger = proxy.client()
    stranger.get("/")
    assert in_chunks(stranger, "/join/wrong", data={"a": "b" * (size - 2)}).status_code == status


def test_the_referees_secret_is_worth_nothing_there(proxy, referee):
    server, outsider = proxy.server, proxy.join(referee, "Eve").client
    reply = outsider.get(f"/referee/{server.secret}")
    assert reply.status_code == 403 and "Referee from another device" in reply.text
    for name in (*(name for name in referee.client.cookies if "referee" in name), "farstar_remote_referee"):
        outsider.cookies.set(name, server.secret)
    assert outsider.get(f"{referee.url}/settings").status_code == 403
    assert (
        outsider.get("/api/campaigns", headers={"Authorization": f"Bearer {server.secret}"}).status_code
        == 403
    )


def signed_in(proxy, link):
    browser = proxy.client()
    assert "Sign in as the referee" in browser.get(link).text
    browser.post(link).raise_for_status()
    return browser


def test_a_one_time_link_signs_in_a_remote_referee_until_signed_out(proxy, referee):
    assert signed_in(proxy, proxy.sign_in_link).get(f"{referee.url}/settings").status_code == 200
    link = re.search(r'value="(https://[^"]+)"', referee.client.post("/remote/link").text)[1]
    browser, late = signed_in(proxy, link), proxy.client()
    assert proxy.server.secret not in browser.cookies.values()
    assert [late.get(link).status_code, late.post(link).status_code] == [404, 404]
    assert proxy.join(referee, "Ann").client.post("/remote/link").status_code == 403
    with browser.stream("GET", f"{referee.url}/stream?seen=1") as stream:
        lines = stream.iter_lines()
        next(lines)
        assert "Sign out 2 remote devices" in referee.client.get("/").text
        referee.client.post("/remote/sign-out")
        referee.do("roll", dice="1d6", secret=True)
        assert [line for line in lines if line.startswith(("id:", "event: gone"))] == ["event: gone"]
    assert browser.get(f"{referee.url}/settings").status_code == 403


def test_a_remote_referee_outlasts_a_kill_but_not_a_new_link(tmp_path):
    public = {"Host": "table.example", "Origin": "https://table.example", "X-CSRFToken": "a" * 32}

    def status(server, key):
        headers = public | {"Cookie": f"farstar_remote_referee={key}"}
        return httpx.get(f"{server.url}/campaigns/new", headers=headers, trust_env=False).status_code

    with Server(tmp_path, "--public-url", "table.example") as server:
        path = re.search(r"/sign-in/\S+", server.said)[0]
        headers = public | {"Cookie": f"farstar_csrf={'a' * 32}"}
        cookies = httpx.post(server.url + path, headers=headers, trust_env=False).headers["set-cookie"]
        key = re.search(r"farstar_remote_referee=([\w-]+)", cookies)[1]
        server.process.kill()
    with Server(tmp_path, "--public-url", "table.example") as server:
        assert status(server, key) == 200
    with Server(tmp_path, "--public-url", "table.example", "--new-link") as server:
        assert status(server, key) == 403


@pytest.mark.parametrize("way", ["/join/{}", "/seat/{}", "/sign-in/{}", "/display/{}", "api"])
def test_guessing_is_stopped_after_ten_and_only_for_the_guesser(proxy, referee, way):
    guesser = proxy.client()

    def guess(number):
        # The proxy must not pass on what a guesser says of its own address.
        headers = {"X-Forwarded-For": f"192.0.2.{number}"}
        if way == "api":
            return guesser.post(
                "/api/join", json={"invitation": f"no{number}", "name": "Eve"}, headers=headers
            )
        return guesser.get(way.format(f"no{number}"), headers=headers)

    assert [guess(number).status_code for number in range(11)] == [404] * 10 + [429]
    assert guesser.get(f"/join/{referee.invitation}").status_code == 429
    assert proxy.client().get(f"/join/{referee.invitation}").status_code == 200


def test_a_stream_is_passed_on_as_it_comes(proxy, referee):
    ann = proxy.join(referee, "Ann")
    with ann.stream(seen=1) as messages:
        referee.do("say", text="At once")
        assert "At once" in next(messages)["log"][0]["html"]
    with ann.client.stream("GET", f"{ann.url}/stream") as reply:
        assert reply.headers["x-accel-buffering"] == "no" and "no-transform" in reply.headers["cache-control"]


def poll(seat, seen, ticket=""):
    """The log's new entries, and the next ticket."""
    reply = seat.client.get(f"{seat.url}/stream", params={"seen": seen, "poll": ticket}).text
    entries = [one for data in re.findall(r"data: (\{.*)", reply) for one in json.loads(data)["log"]]
    return [one["number"] for one in entries], re.search(r"event: again\ndata: (\S+)", reply)[1]


def test_polling_misses_nothing_even_when_a_reply_is_lost(proxy, referee):
    ann = proxy.join(referee, "Ann")
    news, ticket = poll(ann, 1)
    assert news == []
    referee.do("roll", dice="1d6", secret=True)
    said = referee.do("say", text="Hello")["number"]
    assert poll(ann, 1, ticket)[0] == [said]
    news, ticket = poll(ann, 1, ticket)
    assert news == [said]
    referee.do("revoke", seat=ann.seat)
    assert "event: gone" in ann.client.get(f"{ann.url}/stream", params={"poll": ticket}).text
