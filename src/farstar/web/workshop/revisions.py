"""Saving each change to an adventure, and undoing the latest ones."""

from collections.abc import Callable
from dataclasses import dataclass
from json import loads

from farstar.adventure.model import Adventure
from farstar.errors import RuleError
from farstar.web import kept, store
from farstar.web.models import Revision

MOST_UNDONE = 30


@dataclass(frozen=True)
class Change:
    """`label` follows the word "Undo". `part` is the one to open next, and `notices` are told to the referee."""

    adventure: Adventure
    label: str
    part: str | None = None
    notices: tuple[str, ...] = ()


def change(key: str, edit: Callable[[Adventure], Change], run: str = "") -> Change:
    """Makes the edit to the adventure as it now is, so that another tab's work is never written over."""
    # A reroll takes a while, so it is tried first without holding up the live tables.
    made = edit(seen := kept.adventure(key))
    with store.writing():
        if (before := kept.adventure(key)) != seen:
            made = edit(before)
        if not (changed := {name for name, value in before if value != getattr(made.adventure, name)}):
            return made
        kept.keep(key, made.adventure)
        last = latest(key)
        if not (run and last and last.run == run and changed <= loads(last.before).keys()):
            Revision(
                kept=key, label=made.label, run=run, before=before.model_dump_json(include=changed)
            ).save()
            newest = Revision.objects.filter(kept=key).order_by("-id").values("id")[:MOST_UNDONE]
            Revision.objects.filter(kept=key).exclude(id__in=newest).delete()
    return made


def latest(key: str) -> Revision | None:
    return Revision.objects.filter(kept=key).defer("before").order_by("id").last()


def is_repeat(key: str, run: str) -> bool:
    return bool(run) and Revision.objects.filter(kept=key, run=run).exists()


def undo(key: str, revision: str) -> Change:
    """`revision` is the one that the page offered, which must still be the latest."""
    with store.writing():
        adventure, last = kept.adventure(key), latest(key)
        if not last or str(last.id) != revision:
            raise RuleError("That is no longer the latest change. Reload the page to see what is.")
        kept.keep(key, restored := Adventure.model_validate({**dict(adventure), **loads(last.before)}))
        last.delete()
    return Change(restored, "", notices=(f"Undid {last.label}.",))
