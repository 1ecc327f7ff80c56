"""The fields of a thing that are typed as lines of text."""

import re
from typing import Any

from farstar.adventure.model import PlacedThing
from farstar.errors import RuleError
from farstar.rules.names import capitalised, singular
from farstar.web.server import forms

FIELDS = ("contents", "functions")


def written(thing: PlacedThing, name: str) -> Any:
    """A field as a form shows it."""
    if name == "contents":
        return "\n".join(f"{item} = {count}" if count > 1 else item for item, count in thing.contents.items())
    if name == "functions":
        return "\n".join(thing.functions)
    if name == "at":
        return f"{thing.at[0]}, {thing.at[1]}" if thing.at else ""
    return thing.must_be_sought if name == "hidden" else getattr(thing, name)


def read(name: str, text: object) -> Any:
    if not isinstance(text, str):
        raise RuleError("That form does not make sense. Reload the page.")
    if name == "at":
        return [forms.whole(part, "square") for part in text.replace(",", " ").split()] or None
    typed = [line.strip() for line in text.splitlines() if line.strip()]
    if name == "functions":
        return typed
    contents: dict[str, int] = {}
    for item, _, count in map(_counted, typed):
        more = forms.whole(count, f"number of “{item.strip()[:40]}”") if count.strip() else 1
        contents[item.strip()] = contents.get(item.strip(), 0) + more
    return contents


def _counted(line: str) -> tuple[str, str, str]:
    """From `Rope = 2` or `2 ropes`. A number that begins a name, as in `10 m rope`, is no count."""
    if found := re.fullmatch(r"(\d{1,4}) ?[x×]? ([^=]{3,}s)", line):
        return capitalised(singular(found[2])), "=", found[1]
    return line.partition("=")
