"""Saving each change to an adventure, and undoing and redoing the latest ones."""

import json
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate

from django.db.models import QuerySet

from farstar.errors import RuleError
from farstar.formats.native.files import MEGABYTE
from farstar.web.models import Revision
from farstar.web.storage import library, store
from farstar.web.workshop import edits
from farstar.web.workshop.versions import AdventureEdit, Version

# So many changes can always be undone. Up to the most are kept while they are small, as without pictures.
LEAST_UNDONE, MOST_UNDONE, MOST_LETTERS = 30, 200, 20 * MEGABYTE


@dataclass(frozen=True)
class Outcome:
    made: AdventureEdit
    before: Version
    after: Version


def unchanged(key: str, *notices: str) -> Outcome:
    now = Version.of(key)
    return Outcome(AdventureEdit(now.adventure, "", notices=notices), now, now)


def change(key: str, edit: Callable[[Version], AdventureEdit], run: str = "") -> Outcome:
    """Makes the edit to the adventure as it now is, so that another tab's work is never written over."""
    # A reroll takes a while, so it is tried first without holding up the live tables.
    made = edit(seen := Version.of(key))
    with store.writing():
        if (before := Version.of(key)) != seen:
            made = edit(before)
        changed = {name for name, value in before.adventure if value != getattr(made.adventure, name)}
        if not changed:
            return Outcome(made, before, before)
        after = before.after(made)
        library.keep(key, after.adventure, after.row_ids)
        redoable, _ = _history(key).filter(undone=True).delete()
        if redoable or not _continues(to_undo(key), run, before, after, changed):
            _hold(Revision(kept=key, label=made.label, run=run), before, changed)
            _trim(key)
    return Outcome(made, before, after)


def _continues(last: Revision | None, run: str, before: Version, after: Version, changed: set[str]) -> bool:
    """Typing on is one change. Taking anything out begins another, so that Undo can bring it back."""
    if not (run and last and last.run == run and changed <= json.loads(last.before).keys()):
        return False
    old, new = (one.adventure.model_dump_json(include=changed) for one in (before, after))
    shared = bisect_left(range(len(old)), True, key=lambda place: not new.startswith(old[: place + 1]))
    return len(new) > len(old) and new.endswith(old[shared:])


def _hold(revision: Revision, version: Version, fields: set[str]) -> None:
    revision.before = version.adventure.model_dump_json(include=fields)
    revision.row_ids, revision.size = json.dumps(version.row_ids), len(revision.before)
    revision.save()


def _trim(key: str) -> None:
    newest = list(_history(key).reverse().values_list("id", "size")[:MOST_UNDONE])
    fitting = sum(total <= MOST_LETTERS for total in accumulate(size for _, size in newest))
    oldest, _ = newest[: max(fitting, LEAST_UNDONE)][-1]
    _history(key).filter(id__lt=oldest).delete()


def _history(key: str) -> QuerySet[Revision]:
    return Revision.objects.filter(kept=key).defer("before").order_by("id")


def to_undo(key: str) -> Revision | None:
    return _history(key).filter(undone=False).last()


def to_redo(key: str) -> Revision | None:
    return _history(key).filter(undone=True).first()


def is_repeat(key: str, run: str) -> bool:
    return bool(run) and _history(key).filter(run=run).exists()


def reverse(key: str, offered: str, redo: bool) -> Outcome:
    """Undoes or redoes a change. `offered` is the one on the page's button, which must still be the next."""
    with store.writing():
        now, revision = Version.of(key), to_redo(key) if redo else to_undo(key)
        if not revision or str(revision.id) != offered:
            raise RuleError("That is no longer the latest change. Reload the page to see what is.")
        fields = json.loads(revision.before)
        notice = f"{'Redid' if redo else 'Undid'} {revision.label}."
        made = AdventureEdit(edits.revised(now.adventure, **fields), "", notices=(notice,), afresh=True)
        # A change saved before rows had ids does not say which they were.
        row_ids = json.loads(revision.row_ids) if revision.row_ids else now.after(made).row_ids
        after = now.succeeded_by(made.adventure, row_ids)
        library.keep(key, after.adventure, after.row_ids)
        revision.undone = not redo
        _hold(revision, now, set(fields))
    return Outcome(made, now, after)
