"""The door: host, rate and size are checked before Django reads a request, and every reply gets its headers."""

import errno
import re
import socket
from ipaddress import ip_address

from asgiref.sync import sync_to_async
from django.conf import settings
from django.http.cookie import parse_cookie
from django.http.request import split_domain_port

from farstar.formats.native.campaigns import MOST_FILE_BYTES
from farstar.formats.native.files import MEGABYTE
from farstar.web.server import strangers
from farstar.web.server.access import DEVICE_COOKIE, host_cookie, is_secret
from farstar.web.server.allowances import allowance
from farstar.web.server.public import App, Message, Receive, Send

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


class Refused(Exception):
    def __init__(self, status: int, message: str) -> None:
        self.status, self.message = status, message


def known_host(header: str) -> bool:
    """Only a name can be turned against us by someone else's DNS, so with `--lan` any bare address will do."""
    host = split_domain_port(header)[0].strip("[]")
    try:
        return ip_address(host).is_loopback or bool(settings.FARSTAR_LAN)
    except ValueError:
        own = socket.gethostname().lower().removesuffix(".local")
        return host == "localhost" or (settings.FARSTAR_LAN and host in (own, f"{own}.local"))


async def _admitted(scope: Message, receive: Receive) -> Receive:
    """Raises `Refused` for a request that is not to be read. Otherwise returns the way to read it."""
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    cookies, public = parse_cookie(headers.get("cookie", "")), scope["scheme"] == "https"
    if not (public or known_host(headers.get("host", ""))):
        raise Refused(400, "Farstar does not answer to that host name. Use the link that it printed.")
    _check_rate(scope, headers.get("authorization") or cookies.get(DEVICE_COOKIE))
    if public:
        most = await _most_bytes_in_public(scope, headers)
    else:
        most = _most_bytes(scope, headers, host=is_secret(cookies.get(host_cookie(), "")))
    if "transfer-encoding" not in headers:
        _check_size(int(headers.get("content-length", "0")), most)
        return receive
    if not public:
        raise Refused(411, "A request must state its length.")
    return _measuring(scope, receive, most)


def _check_rate(scope: Message, device: str | None) -> None:
    address, acting = (scope.get("client") or ("",))[0], scope["method"] != "GET"
    if not allowance(address, REQUESTS_BY_ADDRESS).take() or (
        acting and not allowance((device or address)[:100], ACTIONS_BY_DEVICE).take()
    ):
        raise Refused(429, "That is too many requests. Wait a moment and try again.")


def _check_size(size: int, most: int) -> None:
    if size > most:
        limit = f"{most // MEGABYTE} MB" if most >= MEGABYTE else f"{most // 1024} KB"
        raise Refused(413, f"That is larger than the limit of {limit}.")


def _most_bytes(scope: Message, headers: dict[str, str], host: bool) -> int:
    if not headers.get("content-type", "").startswith("multipart/form-data"):
        return MAX_UPLOAD
    if host and scope["path"] == "/campaigns/import":
        return MOST_FILE_BYTES
    return MAX_PHOTO if host or PORTRAIT.fullmatch(scope["path"]) else MAX_UPLOAD


async def _most_bytes_in_public(scope: Message, headers: dict[str, str]) -> int:
    """This is also where a stranger is refused, or sent to the page that says so."""
    if strangers.OPEN.fullmatch(scope["path"]):
        return strangers.MOST_OPEN_BYTES
    if visitor := await sync_to_async(strangers.known_visitor)(scope["path"], headers):
        return _most_bytes(scope, headers, visitor.host)
    if scope["method"] != "GET" or "text/html" not in headers.get("accept", ""):
        raise Refused(403, strangers.NO_SEAT)
    scope["path"] = strangers.CLOSED
    return 0


def _measuring(scope: Message, receive: Receive, most: int) -> Receive:
    """For a body that a tunnel has cut into chunks. Django reads it all first, and then needs to find its length."""
    size = 0

    async def receive_and_count() -> Message:
        nonlocal size
        message = await receive()
        if message["type"] == "http.request":
            size += len(message.get("body", b""))
            _check_size(size, most)
            if not message.get("more_body"):
                others = [header for header in scope["headers"] if header[0] != b"content-length"]
                scope["headers"] = [*others, (b"content-length", str(size).encode())]
        return message

    return receive_and_count


def _with_our_headers(headers: list[tuple[bytes, bytes]]) -> list[tuple[bytes, bytes]]:
    given, added = {name.lower(): value for name, value in headers}, [*HEADERS]
    # Safari holds its own PDF viewer to the policy, and then shows a sliver of the page or nothing.
    if given.get(b"content-type") != b"application/pdf":
        added.append((b"content-security-policy", POLICY.encode()))
    if b"cache-control" not in given:
        added.append((b"cache-control", b"no-store"))
    return [*headers, *added]


def guarded(app: App) -> App:
    async def serve(scope: Message, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = _with_our_headers(message["headers"])
            await send(message)

        try:
            return await app(scope, await _admitted(scope, receive), send_with_headers)
        except Refused as refusal:
            status, words = refusal.status, refusal.message
        except OSError as error:
            # Django puts a large upload on disk before any view runs.
            if error.errno not in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
                raise
            status, words = 507, "That could not be saved: the disk of the referee's computer is full."
        plain = [(b"content-type", b"text/plain; charset=utf-8")]
        await send_with_headers({"type": "http.response.start", "status": status, "headers": plain})
        return await send({"type": "http.response.body", "body": words.encode()})

    return serve
