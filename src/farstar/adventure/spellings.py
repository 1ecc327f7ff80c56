"""The ways in which people type an adventure's times, units, supplies, terrains and pictures.

Each function gives the model's own spelling. What is not text is left for the model to refuse.
"""

import re
from typing import Any

from farstar.adventure.maps.model import TERRAINS
from farstar.rules.names import either

TERRAIN_NAMES = tuple(terrain.name for terrain in TERRAINS.values())

_TIME = re.compile(r"([0-9]{1,2})(?:[:.h]([0-5][0-9])(?::00)?)? ?(?:([ap])\.?m\.?)?")
_BASE64 = re.compile(r"[A-Za-z0-9+/]*+={0,2}")
_UNITS = {
    "turns": ("turn", "round"),
    "minutes": ("minute", "min"),
    "hours": ("hour", "hr", "h"),
    "days": ("day",),
    "times": ("time", "step"),
}
_SUPPLIES = {
    "uncounted": ("uncounted", "no", "off", "false"),
    "counted": ("counted", "yes", "on", "true"),
    "desert": ("desert",),
}


def time_of_day(typed: Any) -> Any:
    """`9:00`, `9.00` and `9 am` are all `09:00`."""
    if not isinstance(typed, str):
        return typed
    if not (text := " ".join(typed.lower().split())):
        return ""
    found = _TIME.fullmatch(text)
    if not found or (found[3] and not 1 <= int(found[1]) <= 12):
        raise ValueError(f"{typed[:40]!r} is not a time of day. Write hours and minutes, as in 09:30")
    hour = int(found[1])
    if found[3]:
        hour = hour % 12 + (12 if found[3] == "p" else 0)
    return f"{hour:02}:{found[2] or '00'}"


def unit(typed: Any) -> Any:
    if not isinstance(typed, str):
        return typed
    return _meant(typed, typed.strip().lower().removesuffix("s"), _UNITS)


def supplies(typed: Any) -> Any:
    if not isinstance(typed, str | bool):
        return typed
    return _meant(str(typed), str(typed).strip().lower(), _SUPPLIES)


def _meant(typed: str, word: str, spellings: dict[str, tuple[str, ...]]) -> str:
    for meant, words in spellings.items():
        if word in words:
            return meant
    raise ValueError(f"{typed[:40]!r} is not one of {either(spellings)}")


def terrains(typed: Any) -> Any:
    """A list, or one line with commas. A name that is no terrain is kept, for the review to report."""
    if isinstance(typed, str):
        typed = [name for name in typed.split(",") if name.strip()]
    if not isinstance(typed, list | tuple):
        return typed
    known = {name.removesuffix("s"): name for name in TERRAIN_NAMES}
    return [
        known.get(name.strip().lower().removesuffix("s"), name) if isinstance(name, str) else name
        for name in typed
    ]


def picture(typed: Any) -> Any:
    """Base64 as other tools write it: broken into lines, or as a `data:` address."""
    if not isinstance(typed, str):
        return typed
    text = "".join(typed.split())
    if text.startswith("data:"):
        text = text.partition(",")[2]
    if len(text) % 4 or not _BASE64.fullmatch(text):
        raise ValueError(
            "this is not a whole picture in base64. Put a picture's file in with the workshop, "
            "or with 'farstar adventure picture'"
        )
    return text


def label(given: Any) -> Any:
    """A key's label is text, though YAML reads `12` as a number."""
    return str(given) if type(given) is int else given
