"""Putting one answer back into the adventure, without losing what another tab has answered."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from django.http import QueryDict
from pydantic import TypeAdapter

from farstar.adventure.maps import Interior
from farstar.adventure.model import Adventure, AdventureThing, Part
from farstar.adventure.renaming import renamed
from farstar.errors import RuleError
from farstar.systems import get_system
from farstar.web.server import conflicts, forms
from farstar.web.server.access import Missing
from farstar.web.things import lines
from farstar.web.workshop import edits
from farstar.web.workshop.fields import GONE, Field, FieldMaker, loose_end
from farstar.web.workshop.questions import LOOSE_END
from farstar.web.workshop.versions import AdventureEdit, Version

_TEXTS = TypeAdapter(list[str])


class Saved(NamedTuple):
    """`seen` is the answer that the page's next edit of the field begins from."""

    change: AdventureEdit
    seen: list[str]


@dataclass(frozen=True)
class Answer:
    """`name` is the field's path in its part, and `seen` what it held when the edit began, if the page says."""

    name: str
    texts: list[str]
    seen: list[str] | None
    row: str
    choice: str

    @classmethod
    def of(cls, form: QueryDict) -> Self:
        texts = [text.replace("\r\n", "\n") for text in form.getlist("value")]
        seen = _TEXTS.validate_json(form.get("seen", "")) if "seen" in form else None
        return cls(form.get("field", ""), texts, seen, form.get("row", ""), form.get("choice", ""))

    @property
    def picks(self) -> list[str]:
        return list(dict.fromkeys(text.strip() for text in self.texts if text.strip()))

    def settled(self, field: Field, changes_nothing: Callable[[list[str]], bool]) -> list[str]:
        """The texts to save, given that `field` may no longer hold what was seen."""
        mine, theirs = self.picks if field.is_list else self.texts[-1:], field.texts
        if self.seen is None:
            return mine
        if field.question.among and set(mine) - {*field.names, *self.seen}:
            raise Missing(edits.GONE)
        if field.is_list:
            unticked = set(self.seen) - set(mine)
            ticked = [key for key in mine if key not in self.seen and key not in theirs]
            return [key for key in theirs if key not in unticked] + ticked
        if self.seen == theirs or changes_nothing(mine):
            return mine
        clash = conflicts.Clash(field.question.label, _words(field, mine), _words(field, theirs))
        choice = conflicts.settle([clash], self.choice, joinable=field.question.kind == "text")
        return {"mine": mine, "theirs": theirs, "both": ["\n\n".join([*theirs, *mine]).strip()]}[choice]


def _words(field: Field, texts: list[str]) -> str:
    if field.question.kind == "flag":
        return "Yes" if texts else "No"
    text = "".join(texts)
    return field.names.get(text, GONE if field.question.among else text)


def answered(now: Version, part: str, answer: Answer) -> Saved:
    """With one answer changed. Nothing else is touched, whatever the page last saw."""
    adventure, path = now.adventure, now.followed(part, answer.name.split("."), answer.row)
    field = _field(adventure, part, path)

    def put(texts: list[str]) -> Any:
        return _with(adventure, part, path, field, texts)

    changed = put(answer.settled(field, lambda texts: put(texts) == adventure))
    called = (
        "a loose end" if field.question.name == LOOSE_END.name else edits.name_of(adventure, part or path[0])
    )
    # A list goes on showing its own ticks, so its next edit is measured against those.
    seen = answer.picks if field.is_list else _field(changed, part, path).texts
    return Saved(AdventureEdit(changed, f"editing {called}"), seen)


def _field(adventure: Adventure, part: str, path: list[str]) -> Field:
    *inner, last = path
    if not part and inner == [LOOSE_END.name]:
        return loose_end(edits.read(adventure, path), int(last))
    holder = edits.read(adventure, [*edits.path_of(adventure, part), *inner])
    if not (field := FieldMaker(get_system(adventure.system), adventure).field(holder, last)):
        raise RuleError(conflicts.NONSENSE)
    return field


def _with(adventure: Adventure, part: str, path: list[str], field: Field, texts: list[str]) -> Any:
    home, name, text = edits.path_of(adventure, part), field.question.name, "".join(texts)
    if name == LOOSE_END.name:
        return edits.put(adventure, path, text)
    holder = edits.read(adventure, place := [*home, *path[:-1]])
    values: dict[str, Any] = {name: text}
    if name == "name" and isinstance(holder, Part):
        return renamed(adventure, part, text).adventure
    if name == "place":
        values["map"], _, values["key"] = values.pop(name).partition(":")
    elif name == "site":
        values["region"], _, values["site"] = text.partition(":")
    elif field.question.among == "whereabouts":
        values = edits.whereabouts(adventure, holder, text)
    elif isinstance(holder, AdventureThing) and name in (*lines.FIELDS, "at", "hidden"):
        values[name] = bool(text) if name == "hidden" else lines.read(name, text)
    elif field.is_list:
        values[name] = texts
    elif name == "metres" and isinstance(holder, Interior):
        values[name] = forms.whole(text, "scale")
    elif field.question.kind in ("number", "flag"):
        values[name] = text or None
    changed = edits.put(adventure, place, edits.revised(holder, **values))
    return edits.with_map(adventure, part, changed.maps[part]) if home[:1] == ["maps"] else changed
