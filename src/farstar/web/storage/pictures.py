"""The pictures of the whole database, each stored once under its hash.

Whatever names a picture is one of its holders, and a picture with none is deleted. No address serves one by
its hash: pages get it from a campaign's state, through the view of their seat. Write inside `store.writing`.
"""

from base64 import b64decode, b64encode
from collections.abc import Iterable
from functools import cache
from hashlib import sha256

from PIL import Image

from farstar.adventure.picture_files import jpeg_text
from farstar.campaign.core.pictures import Pictures
from farstar.rules.sized_cache import cached_by_size
from farstar.web.models import PictureHolder, StoredPicture


class _Lost(Exception):
    """Missing or damaged. That is not remembered, since the picture may be brought again."""


def of_table(key: str) -> str:
    """The holder for a campaign's events and snapshot. It never lets go, since any event may be undone."""
    return f"table {key}"


def of_item(key: str) -> str:
    return f"item {key}"


def of_revision(key: int) -> str:
    return f"revision {key}"


def hold(holder: str, pictures: Pictures) -> None:
    """Stores those that are new. A stored one that is damaged is mended."""
    for digest, picture in pictures.items():
        data = b64decode(picture)
        if not StoredPicture.objects.filter(digest=digest, data=data).exists():
            StoredPicture(digest=digest, data=data).save()
        PictureHolder.objects.get_or_create(holder=holder, picture_id=digest)


def hold_only(holder: str, pictures: Pictures) -> None:
    hold(holder, pictures)
    let_go([holder], keeping=pictures)


def let_go(holders: Iterable[str], keeping: Iterable[str] = ()) -> None:
    """Deletes the pictures that only these held."""
    held = PictureHolder.objects.filter(holder__in=list(holders)).exclude(picture__in=list(keeping))
    for digest in set(held.values_list("picture", flat=True)):
        held.filter(picture=digest).delete()
        StoredPicture.objects.filter(digest=digest, holders=None).only("digest").delete()


def held_by(holder: str) -> list[str]:
    return sorted(PictureHolder.objects.filter(holder=holder).values_list("picture", flat=True))


def fetch(digest: str) -> str:
    """In base64. A lost picture is plain grey, so that it shuts no campaign or adventure."""
    try:
        return _text(digest)
    except _Lost:
        return _grey()


def fetch_bytes(digest: str) -> bytes:
    """As `fetch`, but remembers nothing."""
    try:
        return _bytes(digest)
    except _Lost:
        return b64decode(_grey())


@cached_by_size(16, lambda picture, digest: len(picture))
def _text(digest: str) -> str:
    return b64encode(_bytes(digest)).decode()


def _bytes(digest: str) -> bytes:
    data = StoredPicture.objects.filter(digest=digest).values_list("data", flat=True).first()
    if not isinstance(data, bytes) or sha256(data).hexdigest() != digest:
        raise _Lost
    return data


@cache
def _grey() -> str:
    return jpeg_text(Image.new("RGB", (400, 400), "grey"))
