"""Saving each change to an adventure, and undoing and redoing the latest ones."""

import json
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from django.db.models import QuerySet

from farstar.adventure.model import Adventure
from farstar.campaign.core.differences import applied
from farstar.campaign.core.patches import edit_between
from farstar.campaign.core.pictures import Pictures, filled_in
from farstar.campaign.core.shelves import stored_form
from farstar.campaign.core.state import NOW
from farstar.campaign.core.stored_form import Delta, lean
from farstar.errors import RuleError
from farstar.formats.native.files import MEGABYTE
from farstar.web.models import Revision
from farstar.web.storage import library, pictures, store
from farstar.web.workshop import edits
from farstar.web.workshop.versions import AdventureEdit, Version

# So many changes can always be undone. Up to the most are kept while they are small, pictures included.
LEAST_UNDONE, MOST_UNDONE, MOST_BYTES = 30, 200, 20 * MEGABYTE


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
        changed = _changed(before.adventure, made.adventure)
        if not changed:
            return Outcome(made, before, before)
        after = before.after(made)
        redoable, last = _delete(_history(key).filter(undone=True)), to_undo(key)
        if not redoable and last and (earlier := _continued(last, run, before, after, changed)):
            _hold(last, earlier, after.adventure)
        else:
            revision = Revision(kept=key, label=made.label, run=run, row_ids=json.dumps(before.row_ids))
            _hold(revision, before.adventure, after.adventure)
        # Last, so that a picture which the edit took out has its new holder first.
        library.keep(key, after.adventure, after.row_ids)
        _trim(key)
    return Outcome(made, before, after)


def _continued(
    last: Revision, run: str, before: Version, after: Version, changed: set[str]
) -> Adventure | None:
    """The adventure before the last change, if this one only carries that on."""
    if not (run and last.run == run and _typed_on(before, after, changed)):
        return None
    earlier = _reversed(last, before.adventure)
    return earlier if earlier and changed <= _changed(earlier, before.adventure) else None


def _changed(old: Adventure, new: Adventure) -> set[str]:
    return {name for name, value in old if value != getattr(new, name)}


def _typed_on(before: Version, after: Version, changed: set[str]) -> bool:
    """Typing on is one change. Taking anything out begins another, so that Undo can bring it back."""
    old, new = (one.adventure.model_dump_json(include=changed) for one in (before, after))
    shared = bisect_left(range(len(old)), True, key=lambda place: not new.startswith(old[: place + 1]))
    return len(new) > len(old) and new.endswith(old[shared:])


def _hold(revision: Revision, was: Adventure, now: Adventure) -> None:
    """Makes the revision hold the way back from `now` to `was`."""
    differing: Pictures = {}
    # As it will be read back, which is what the steps must start from.
    now = Adventure.model_validate(lean(now))
    delta = edit_between("adventures", NOW, was, now, differing).delta.model_copy(update={"forward": ()})
    gone = {digest: differing[digest] for digest in differing.keys() - _pictures_of(now).keys()}
    revision.before, revision.delta = "", delta.model_dump_json()
    revision.size = len(revision.delta) + sum(map(len, gone.values()))
    revision.save()
    pictures.hold_only(pictures.of_revision(revision.id), gone)


def _pictures_of(adventure: Adventure) -> Pictures:
    found: Pictures = {}
    stored_form("adventures", adventure, found)
    return found


def _reversed(revision: Revision, now: Adventure) -> Adventure | None:
    """What the revision leads back to, or None if the adventure is not as the revision left it."""
    if revision.delta is None:
        fields: Any = filled_in("adventures", json.loads(revision.before), pictures.fetch)
        older: Adventure = edits.revised(now, **fields)
        return older
    delta, data = Delta.model_validate_json(revision.delta), stored_form("adventures", now, {})
    if not delta.led_to(data):
        return None
    return Adventure.model_validate(filled_in("adventures", applied(data, delta.back), pictures.fetch))


def _delete(revisions: QuerySet[Revision]) -> int:
    """Returns how many there were."""
    pictures.let_go(map(pictures.of_revision, revisions.values_list("id", flat=True)))
    return revisions.delete()[0]


def _trim(key: str) -> None:
    newest = list(_history(key).reverse().values_list("id", "size")[:MOST_UNDONE])
    fitting = sum(total <= MOST_BYTES for total in accumulate(size for _, size in newest))
    oldest, _ = newest[: max(fitting, LEAST_UNDONE)][-1]
    _delete(_history(key).filter(id__lt=oldest))


def _history(key: str) -> QuerySet[Revision]:
    return Revision.objects.filter(kept=key).defer("before", "delta").order_by("id")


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
        if not (adventure := _reversed(revision, now.adventure)):
            raise RuleError("The adventure has been replaced since that change, which no longer fits it.")
        notice = f"{'Redid' if redo else 'Undid'} {revision.label}."
        made = AdventureEdit(adventure, "", notices=(notice,), afresh=True)
        # A change saved before rows had ids does not say which they were.
        row_ids = json.loads(revision.row_ids) if revision.row_ids else now.after(made).row_ids
        after = now.succeeded_by(made.adventure, row_ids)
        revision.undone, revision.row_ids = not redo, json.dumps(now.row_ids)
        _hold(revision, now.adventure, after.adventure)
        library.keep(key, after.adventure, after.row_ids)
    return Outcome(made, now, after)
