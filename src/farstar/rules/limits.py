"""Bounds on what a player may type or a file may hold."""

from typing import Annotated
from unicodedata import category

from pydantic import Field, StringConstraints, ValidationError

from farstar.errors import RuleError

MAX_NAME = 80
# Control characters are kept out at the door, so no terminal or header ever meets one.
Line = Annotated[str, StringConstraints(max_length=200, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]
Name = Annotated[
    str,
    StringConstraints(
        strip_whitespace=True, min_length=1, max_length=MAX_NAME, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$"
    ),
]
MAX_TEXT = 20_000
Text = Annotated[str, StringConstraints(max_length=MAX_TEXT, pattern=r"^[^\x00-\x08\x0b-\x1f\x7f-\x9f]*$")]
_BASE64 = r"^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$"
# A JPEG in base64: a portrait, and one large enough to fill a screen.
Picture = Annotated[str, StringConstraints(max_length=400_000, pattern=_BASE64)]
MAX_ILLUSTRATION = 1_000_000
Illustration = Annotated[str, StringConstraints(max_length=MAX_ILLUSTRATION, pattern=_BASE64)]
Number = Annotated[int, Field(ge=-1_000_000_000, le=1_000_000_000)]
Amount = Annotated[int, Field(ge=0, le=1_000_000_000)]
Count = Annotated[int, Field(ge=1, le=10_000)]


def visible(text: str) -> str:
    """Without the characters that take no room, such as a zero-width space."""
    return "".join(letter for letter in text if category(letter) != "Cf").strip()


def check_name(name: str) -> None:
    """Refuses a character's name that the table could not show. Stored characters may have one, and still open."""
    if not visible(name):
        raise RuleError("That character has no name. Give it one first.")
    if len(name) > MAX_NAME:
        raise RuleError(
            f"A name has at most {MAX_NAME} characters, and “{name[:20]}…” has {len(name)}. Shorten it first."
        )


def first_problem(error: ValidationError) -> str:
    """The first thing wrong, without pydantic's links and type names."""
    problem = error.errors(include_url=False)[0]
    # For a union, pydantic adds the name of the type that it tried.
    parts = (str(part) for part in problem["loc"] if not str(part).startswith(("literal[", "constrained-")))
    place, bounds = " > ".join(part[:40] for part in parts if part.isprintable()), problem.get("ctx", {})
    message = {
        "string_pattern_mismatch": "control characters are not allowed",
        "string_too_short": "must not be empty",
        "extra_forbidden": "Farstar does not know this key",
        "missing": "is missing",
        "greater_than_equal": f"must be at least {bounds.get('ge')}",
        "less_than_equal": f"must be at most {bounds.get('le')}",
        "string_too_long": f"must be at most {bounds.get('max_length')} characters",
        "too_long": f"must hold at most {bounds.get('max_length', 0):,} entries",
        "string_unicode": "is not valid text",
        **dict.fromkeys(("int_parsing", "int_type", "int_from_float"), "must be a whole number"),
    }.get(problem["type"], problem["msg"].removeprefix("Value error, "))
    message = "".join(letter for letter in message[:300] if letter.isprintable())
    return f"{place}: {message}" if place else message
