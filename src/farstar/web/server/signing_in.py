"""The referee's other devices. Proxies log addresses, so the link that signs one in works once and not for long."""

import secrets
from threading import Lock

from cachetools import TTLCache
from django.conf import settings
from django.urls import reverse

from farstar.web.models import RemoteReferee
from farstar.web.server.access import Missing, digest, remote_digest
from farstar.web.storage import store

LINK_MINUTES = 60
_UNUSED: TTLCache[str, bool] = TTLCache(maxsize=20, ttl=LINK_MINUTES * 60)
_LOCK = Lock()


def new_link() -> str:
    code = secrets.token_urlsafe(24)
    with _LOCK:
        _UNUSED[digest(code)] = True
    return f"https://{settings.FARSTAR_PUBLIC_HOST}{reverse('campaigns:sign_in', args=[code])}"


def check_link(code: str) -> None:
    if digest(code) not in _UNUSED:
        raise Missing(
            "This link has been used, or is more than an hour old. Make another on the home page of the "
            "referee's own computer, or start Farstar again."
        )


def sign_in(code: str) -> str:
    """Uses the link up, and returns the key that makes a browser the referee's."""
    key = secrets.token_urlsafe(32)
    with _LOCK, store.writing():
        check_link(code)
        RemoteReferee.objects.create(digest=remote_digest(key))
        del _UNUSED[digest(code)]
    return key


def sign_out_all() -> None:
    """Links that have not been used yet stop working too."""
    with _LOCK, store.writing():
        RemoteReferee.objects.all().delete()
        _UNUSED.clear()
