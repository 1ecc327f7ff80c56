import re
import socket
from itertools import islice
from pathlib import Path

import httpx
import pytest

from tests.web.routes import addresses
from tests.web.server import Server
from tests.web.support import picture, upload


def test_every_form_needs_its_csrf_token_and_our_own_origin(server, referee):
    browser = server.client(host=True)
    del browser.headers["Authorization"]
    said = {"do": "say", "text": "Hello"}
    foreign = browser.post(f"{referee.url}/do", data=said, headers={"Origin": "http://example.invalid"})
    assert foreign.status_code == 403
    del browser.headers["X-CSRFToken"]
    for address in addresses(table=[referee.campaign], key=["c1"], name=["notes"]):
        refusals = (401, 403, 404, 405, 400) if address.startswith("/api") else (403,)
        assert browser.post(address, data=said).status_code in refusals, address
    assert referee.lines() == []


def test_the_api_ignores_cookies(server, referee):
    browser = server.client(host=True)
    del browser.headers["Authorization"]
    assert browser.get(f"/api/campaigns/{referee.campaign}").status_code == 401


@pytest.mark.parametrize("address", ["/", "/nowhere", "/api/openapi.json", "/static/farstar/console.css"])
def test_every_reply_forbids_loading_from_elsewhere(server, address):
    headers = server.client().get(address).headers
    policy = headers["content-security-policy"]
    assert (
        policy.startswith("default-src 'self';")
        and "unsafe" not in policy
        and "frame-ancestors 'none'" in policy
    )
    assert headers["x-content-type-options"] == "nosniff"


def test_a_pdf_has_no_policy_for_safari_to_hold_its_viewer_to(referee):
    reply = referee.client.get("/characters/blank?system=d30")
    assert reply.content.startswith(b"%PDF") and reply.headers["x-content-type-options"] == "nosniff"
    assert "content-security-policy" not in reply.headers


def test_keys_are_kept_from_scripts_and_pages_from_caches(server):
    reply = httpx.get(server.link, trust_env=False)
    cookies = reply.headers.get_list("set-cookie")
    assert len(cookies) == 2 and all("HttpOnly" in one and "SameSite=Lax" in one for one in cookies)
    assert reply.headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:1", 200),
        ("[::1]:1", 200),
        ("example.invalid", 400),
        ("192.0.2.7", 400),
        ("a b", 400),
        ("", 400),
    ],
)
def test_only_our_own_host_names_are_answered(server, host, status):
    assert server.client().get("/healthz", headers={"Host": host}).status_code == status


@pytest.mark.parametrize(
    ("header", "status"),
    [(f"Content-Length: {12 * 1024 * 1024 + 1}", b"413"), ("Transfer-Encoding: chunked", b"411")],
)
def test_a_large_or_endless_body_is_refused_before_it_is_sent(server, header, status):
    with socket.create_connection(("127.0.0.1", int(server.port)), timeout=20) as line:
        line.sendall(f"POST /campaigns/import HTTP/1.1\r\nHost: localhost\r\n{header}\r\n\r\n".encode())
        assert line.recv(100).split()[1] == status


@pytest.mark.parametrize(
    ("host", "path", "megabytes"),
    [
        (True, "/adventures/import", 40),
        (True, "/campaigns/import", 65536),
        (False, "/tables/any/characters/c1/portrait", 40),
        (False, "/characters/import", 12),
    ],
)
def test_the_referee_and_a_portrait_have_room_for_a_photo(server, host, path, megabytes):
    cookies = "; ".join(f"{name}={value}" for name, value in server.client(host=host).cookies.items())
    with socket.create_connection(("127.0.0.1", int(server.port)), timeout=20) as line:
        line.sendall(
            f"POST {path} HTTP/1.1\r\nHost: localhost\r\nCookie: {cookies}\r\nConnection: close\r\n"
            f"Content-Type: multipart/form-data\r\nContent-Length: {megabytes * 1024 * 1024 + 1}\r\n\r\n".encode()
        )
        assert f"limit of {megabytes} MB" in line.makefile().read()


def test_a_portrait_of_20_megabytes_is_taken(ann):
    photo = picture(kind="JPEG") + bytes(20 * 1024 * 1024)
    assert upload(ann.client, f"{ann.url}/characters/{ann.quick()}/portrait", photo).status_code == 200


@pytest.mark.parametrize(("length", "status"), [(2000, 200), (2001, 422)])
def test_chat_has_a_limit(ann, length, status):
    assert ann.send("say", text="a" * length).status_code == status


def test_a_device_that_floods_is_slowed_and_the_others_play_on(server, referee, ann):
    with httpx.Client(base_url=server.url, headers=ann.client.headers, trust_env=False) as hasty:
        replies = islice(iter(lambda: hasty.post("/healthz"), None), 900)
        taken = next(place for place, reply in enumerate(replies) if reply.status_code == 429)
    assert taken >= 100
    assert referee.do("say", text="Carry on")


def listening_on(server):
    sockets = Path("/proc/net/tcp")
    if not sockets.exists():
        pytest.skip("Only Linux lists its sockets in a file.")
    found = re.findall(rf"(\w{{8}}):{int(server.port):04X} 0+:0+ 0A", sockets.read_text())
    return [socket.inet_ntoa(bytes.fromhex(one)[::-1]) for one in found]


def test_phones_are_let_in_only_with_lan(server, referee, tmp_path):
    assert "--lan" in server.said and "--lan" in referee.client.get(f"{referee.url}/players").text
    assert listening_on(server) == ["127.0.0.1"]
    with Server(tmp_path, "--lan") as opened:
        assert listening_on(opened) == ["0.0.0.0"]
        hosts = ("192.0.2.7:8642", "example.invalid")
        assert [opened.client().get("/", headers={"Host": host}).status_code for host in hosts] == [200, 400]
