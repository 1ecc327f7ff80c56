"""A link for another device, at each address where Farstar can be reached."""

from dataclasses import dataclass
from functools import lru_cache

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import mark_safe

from farstar.web.server.addresses import own_addresses

ANYWHERE = "From anywhere"


@dataclass(frozen=True)
class Link:
    url: str
    network: str = ANYWHERE

    @property
    def code(self) -> str:
        return _qr_code(self.url)


@lru_cache(maxsize=64)
def _qr_code(url: str) -> str:
    return mark_safe(segno.make_qr(url).svg_inline(omitsize=True, light="#fff", title="QR code"))


def links_from_elsewhere(path: str) -> list[Link]:
    """The likeliest to work comes first. There are none without `--public-url` or `--lan`."""
    host, addresses = settings.FARSTAR_PUBLIC_HOST, own_addresses() if settings.FARSTAR_LAN else []
    nearby = [Link(f"http://{one.ip}:{settings.FARSTAR_PORT}{path}", one.name) for one in addresses]
    return [Link(f"https://{host}{path}"), *nearby] if host else nearby


def links_to(request: HttpRequest, path: str) -> list[Link]:
    """As `links_from_elsewhere`, or else the one that works on this computer."""
    return links_from_elsewhere(path) or [Link(request.build_absolute_uri(path), "This computer only")]
