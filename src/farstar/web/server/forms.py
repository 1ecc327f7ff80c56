"""Reading forms. A field named `action.points` fills that place in a command, and pydantic checks the rest."""

from typing import Any

from django.http import HttpRequest, QueryDict
from pydantic import TypeAdapter

from farstar.campaign.commands import Command
from farstar.dice import percentile
from farstar.errors import DiceError, FileError, RuleError
from farstar.web.server.real_dice import REST
from farstar.web.storage.founding import Twice

NOT_FIELDS = ("csrfmiddlewaretoken", "faces", "tens", "ones", "negate", "rest", "as")
MAY_BE_EMPTY = ("text", "seen", "crossed")
MAX_DEPTH = 4
_COMMAND: TypeAdapter[Command] = TypeAdapter(Command)


def fields_of(form: QueryDict) -> dict[str, Any]:
    """A name that ends in `[]` is a list, and `rows[].0.text` is a field of a list's first row.

    `negate` names a number to subtract rather than add.
    """
    fields: dict[str, Any] = {}
    for name, texts in form.lists():
        *path, last = name.split(".", MAX_DEPTH)
        given = [text.replace("\r\n", "\n") for text in texts if text or last in MAY_BE_EMPTY]
        if name in NOT_FIELDS or not given:
            continue
        place = fields
        for step in path:
            place = place.setdefault(step, {})
            if not isinstance(place, dict):
                raise RuleError("That form does not make sense. Reload the page.")
        text = str(-whole(given[-1], last)) if name == form.get("negate") else given[-1]
        place[last.removesuffix("[]")] = given if last.endswith("[]") else text
    return {
        name.removesuffix("[]"): [*held.values()] if name.endswith("[]") else held
        for name, held in fields.items()
    }


def command_of(form: QueryDict) -> Command:
    """The command that a form describes, whose kind is in `do`. Raises pydantic's error if it is none."""
    return _COMMAND.validate_python(fields_of(form))


def faces_of(form: QueryDict, suffix: str = "") -> str | None:
    """Real dice, if any were typed: a list of faces, or the tens and ones of a percentile pair."""
    tens, ones = (form.get(f"{name}{suffix}", "").strip() for name in ("tens", "ones"))
    if bool(tens) != bool(ones):
        raise DiceError("Give both the tens die and the ones die.")
    if tens:
        return str(percentile(whole(tens, "tens die"), whole(ones, "ones die")))
    faces = form.get(f"faces{suffix}", "").strip()
    if not faces:
        return None
    return faces + REST if "rest" in form else faces


def whole(text: str, name: str) -> int:
    """The whole number that was typed. `name` says what it is, for the refusal: "The width must be…"."""
    try:
        return int(text[:12])
    except ValueError:
        raise RuleError(f"The {name} must be a whole number.") from None


def square_of(query: QueryDict) -> tuple[int, int] | None:
    """The square that `at` names, as in `3,12`, if it is given."""
    if not (text := query.get("at")):
        return None
    column, _, row = text.partition(",")
    return whole(column, "column"), whole(row, "row")


def upload(request: HttpRequest) -> tuple[bytes, str]:
    """The bytes and the name of the form's `file`, which is read whole."""
    if not (file := request.FILES.get("file")):
        raise FileError("Choose a file first.")
    file.seek(0)
    return file.read(), file.name or "The file"


def twice_of(request: HttpRequest) -> Twice:
    """What to do with an import that is here already: `update` it, keep `both`, or None to ask."""
    chosen = request.POST.get("twice")
    return "update" if chosen == "update" else "both" if chosen == "both" else None
