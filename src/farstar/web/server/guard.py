"""The door: host, rate and size are checked before Django reads a request, and every reply gets its headers."""

import errno
import re
import socket
from collections.abc import Awaitable, Callable, MutableMapping
from functools import lru_cache
from ipaddress import ip_address
from time import monotonic
from typing import Any

from django.conf import settings
from django.http.cookie import parse_cookie
from django.http.request import split_domain_port

from farstar.formats.native.campaigns import MOST_FILE_BYTES
from farstar.formats.native.files import MEGABYTE
from farstar.web.server.access import DEVICE_COOKIE, host_cookie, is_secret

Message = MutableMapping[str, Any]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Any, Any, Any], Awaitable[None]]

MAX_UPLOAD = 12 * MEGABYTE
# A phone's photo of 50 million pixels, for a map or a portrait.
MAX_PHOTO = 40 * MEGABYTE
PORTRAIT = re.compile(r"/tables/[\w-]+/characters/[\w-]+/portrait")
# (each second, in a burst)
REQUESTS_BY_ADDRESS = (100, 1000)
ACTIONS_BY_DEVICE = (10, 100)
POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class Allowance:
    def __init__(self, each_second: int, burst: int) -> None:
        self.each_second, self.burst, self.left, self.at = each_second, burst, float(burst), monotonic()

    def take(self) -> bool:
        now = monotonic()
        self.left, self.at = min(self.left + (now - self.at) * self.each_second, self.burst), now
        if self.left < 1:
            return False
        self.left -= 1
        return True


@lru_cache(maxsize=4096)
def _allowance(who: str, rate: tuple[int, int]) -> Allowance:
    return Allowance(*rate)


def known_host(header: str) -> bool:
    """Only a name can be turned against us by someone else's DNS, so with `--lan` any bare address will do."""
    host = split_domain_port(header)[0].strip("[]")
    try:
        return ip_address(host).is_loopback or bool(settings.FARSTAR_LAN)
    except ValueError:
        own = socket.gethostname().lower().removesuffix(".local")
        return host == "localhost" or (settings.FARSTAR_LAN and host in (own, f"{own}.local"))


def _refusal(scope: Message) -> tuple[int, str] | None:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    cookies, address = parse_cookie(headers.get("cookie", "")), (scope.get("client") or ("",))[0]
    if not known_host(headers.get("host", "")):
        return 400, "Farstar does not answer to that host name. Use the link that it printed."
    if "transfer-encoding" in headers:
        return 411, "A request must state its length."
    device = (headers.get("authorization") or cookies.get(DEVICE_COOKIE) or address)[:100]
    acting = scope["method"] != "GET"
    if not _allowance(address, REQUESTS_BY_ADDRESS).take() or (
        acting and not _allowance(device, ACTIONS_BY_DEVICE).take()
    ):
        return 429, "That is too many requests. Wait a moment and try again."
    host = is_secret(cookies.get(host_cookie(), ""))
    most = _most_bytes(scope["path"], headers.get("content-type", ""), host)
    if int(headers.get("content-length", "0")) > most:
        return 413, f"That is larger than the limit of {most // MEGABYTE} MB."
    return None


def _most_bytes(path: str, content_type: str, host: bool) -> int:
    if not content_type.startswith("multipart/form-data"):
        return MAX_UPLOAD
    if host and path == "/campaigns/import":
        return MOST_FILE_BYTES
    return MAX_PHOTO if host or PORTRAIT.fullmatch(path) else MAX_UPLOAD


def _with_our_headers(headers: list[tuple[bytes, bytes]]) -> list[tuple[bytes, bytes]]:
    given, added = {name.lower(): value for name, value in headers}, [*HEADERS]
    # Safari holds its own PDF viewer to the policy, and then shows a sliver of the page or nothing.
    if given.get(b"content-type") != b"application/pdf":
        added.append((b"content-security-policy", POLICY.encode()))
    if b"cache-control" not in given:
        added.append((b"cache-control", b"no-store"))
    return [*headers, *added]


def guarded(app: App) -> App:
    async def serve(scope: Message, receive: Any, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = _with_our_headers(message["headers"])
            await send(message)

        if not (refused := _refusal(scope)):
            try:
                return await app(scope, receive, send_with_headers)
            except OSError as error:
                # Django puts a large upload on disk before any view runs.
                if error.errno not in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
                    raise
                refused = 507, "That could not be saved: the disk of the referee's computer is full."
        plain = [(b"content-type", b"text/plain; charset=utf-8")]
        await send_with_headers({"type": "http.response.start", "status": refused[0], "headers": plain})
        return await send({"type": "http.response.body", "body": refused[1].encode()})

    return serve
