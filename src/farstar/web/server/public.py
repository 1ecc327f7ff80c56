"""The public address: an HTTPS proxy or tunnel on this computer, which passes requests on from the internet."""

from collections.abc import Awaitable, Callable, MutableMapping
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from django.http import HttpRequest
from django.http.request import split_domain_port
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from farstar.errors import FarstarError

Message = MutableMapping[str, Any]
Send = Callable[[Message], Awaitable[None]]
Receive = Callable[[], Awaitable[Message]]
App = Callable[[Any, Any, Any], Awaitable[None]]

LOOPBACK = ["127.0.0.0/8", "::1"]
# A proxy may put its own name for Farstar in `Host`. Any of these then shows that it came from outside.
FORWARDING = {b"forwarded", b"x-forwarded-for", b"x-forwarded-host", b"x-forwarded-proto", b"x-real-ip"}


def public_host(url: str) -> str:
    """The host of `--public-url` as a browser would send it: in lower case, and with no port if that is 443."""
    try:
        parts = urlsplit(url.strip() if "://" in url else f"https://{url.strip()}")
        name, port = split_domain_port((parts.hostname or "").encode("idna").decode())[0], parts.port
    except ValueError:
        name = ""
    if not name or parts.username or parts.query or parts.fragment:
        raise FarstarError("--public-url needs an address such as https://table.example.org.")
    if parts.scheme != "https":
        raise FarstarError("--public-url must begin with https://, or anyone on the way could take a seat.")
    if parts.path.strip("/"):
        raise FarstarError(f"Farstar needs the whole of https://{name}, and cannot live under a path there.")
    return name if port in (None, 443) else f"{name}:{port}"


def is_public(request: HttpRequest) -> bool:
    """Whether it came through the public address. Nothing else reaches Farstar by HTTPS."""
    return request.is_secure()


def behind_proxy(app: App, host: str) -> App:
    """Makes a request that came through the proxy look as its browser sent it, and keeps its cookies to HTTPS."""
    with_real_address: App = ProxyHeadersMiddleware(app, trusted_hosts=LOOPBACK)

    async def serve(scope: Message, receive: Receive, send: Send) -> None:
        async def send_securely(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [
                    (name, value + b"; Secure" if name.lower() == b"set-cookie" else value)
                    for name, value in message["headers"]
                ]
            await send(message)

        if not _came_through(scope, host):
            return await app(scope, receive, send)
        others = [header for header in scope["headers"] if header[0] not in (b"host", b"x-forwarded-proto")]
        scope["scheme"], scope["headers"] = "https", [(b"host", host.encode()), *others]
        return await with_real_address(scope, receive, send_securely)

    return serve


def _came_through(scope: Message, host: str) -> bool:
    """Being taken for public only ever costs a request rights, so a doubtful one is."""
    headers = dict(scope["headers"])
    if headers.get(b"host", b"").decode("latin-1").lower().removesuffix(":443") == host:
        return True
    from_here = bool(scope.get("client")) and ip_address(scope["client"][0]).is_loopback
    return from_here and not FORWARDING.isdisjoint(headers)
