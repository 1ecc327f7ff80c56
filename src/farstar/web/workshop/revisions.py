"""Saving each change to an adventure, and undoing and redoing the latest ones."""

import json
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from django.db.models import QuerySet

from farstar.adventure.difference import Difference
from farstar.adventure.model import Adventure
from farstar.campaign.core.differences import Step, applied
from farstar.campaign.core.patches import edit_between
from farstar.campaign.core.pictures import Pictures, filled_in
from farstar.campaign.core.state import NOW
from farstar.campaign.core.stored_form import Delta, lean
from farstar.errors import RuleError
from farstar.formats.native.files import MEGABYTE
from farstar.web.models import Revision
from farstar.web.storage import library, pictures, store
from farstar.web.storage.kept_adventure import KeptAdventure
from farstar.web.workshop import edits
from farstar.web.workshop.versions import AdventureEdit, Version

# So many changes can always be undone. Up to the most are kept while they are small, pictures included.
LEAST_UNDONE, MOST_UNDONE, MOST_BYTES = 30, 200, 20 * MEGABYTE
# Each save in a spell of typing adds a step to its change. After so many, another change begins.
_MOST_STEPS = 200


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
        difference = Difference.between(before.adventure, made.adventure)
        if not difference.fields:
            return Outcome(made, before, before)
        after = before.after(difference, before.row_ids_after(made, difference))
        redoable, last = _delete(_history(key).filter(undone=True)), to_undo(key)
        if not redoable and last and (further := _continued(last, run, before, difference)):
            _hold(last, difference, after, further)
        else:
            revision = Revision(kept=key, label=made.label, run=run, row_ids=json.dumps(before.row_ids))
            _hold(revision, difference, after)
        # Last, so that a picture which the edit took out has its new holder first.
        library.keep_edited(key, after.kept, after.row_ids)
        _trim(key)
    return Outcome(made, before, after)


def _continued(last: Revision, run: str, before: Version, difference: Difference) -> tuple[Step, ...]:
    """The steps that undo the last change, if this one only carries that on."""
    if not (run and last.run == run and last.delta and _typed_on(difference)):
        return ()
    delta = Delta.model_validate_json(last.delta)
    return delta.back if delta.digest == before.kept.digest and len(delta.back) < _MOST_STEPS else ()


def _typed_on(difference: Difference) -> bool:
    """Typing on is one change. Taking anything out begins another, so that Undo can bring it back."""
    old, new = (one.model_dump_json(include=difference.fields) for one in (difference.was, difference.now))
    shared = bisect_left(range(len(old)), True, key=lambda place: not new.startswith(old[: place + 1]))
    return len(new) > len(old) and new.endswith(old[shared:])


def _hold(revision: Revision, difference: Difference, after: Version, further: tuple[Step, ...] = ()) -> None:
    """Makes the revision hold the way back through this difference, and then any `further` steps."""
    differing: Pictures = {}
    # As it will be read back, which is what the steps must start from.
    now = Adventure.model_validate(lean(difference.now))
    steps = edit_between("adventures", NOW, difference.was, now, differing).delta.back
    back = (*(step._replace(path=difference.whole_path(step.path)) for step in steps), *further)
    gone = {digest: differing[digest] for digest in differing.keys() - after.kept.pictures.keys()}
    revision.before, revision.delta = "", Delta(back=back, digest=after.kept.digest).model_dump_json()
    revision.size = len(revision.delta) + sum(map(len, gone.values()))
    revision.save()
    pictures.hold_only(pictures.of_revision(revision.id), gone)


def _reversed(revision: Revision, now: KeptAdventure) -> Adventure | None:
    """What the revision leads back to, or None if the adventure is not as the revision left it."""
    if revision.delta is None:
        fields: Any = filled_in("adventures", json.loads(revision.before), pictures.fetch)
        older: Adventure = edits.revised(now.adventure, **fields)
        return older
    delta = Delta.model_validate_json(revision.delta)
    if delta.digest != now.digest:
        return None
    return Adventure.model_validate(filled_in("adventures", applied(now.data, delta.back), pictures.fetch))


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
        if not (adventure := _reversed(revision, now.kept)):
            raise RuleError("The adventure has been replaced since that change, which no longer fits it.")
        notice = f"{'Redid' if redo else 'Undid'} {revision.label}."
        made = AdventureEdit(adventure, "", notices=(notice,), afresh=True)
        difference = Difference.between(now.adventure, adventure)
        # A change saved before rows had ids does not say which they were.
        row_ids = json.loads(revision.row_ids) if revision.row_ids else now.row_ids_after(made, difference)
        after = now.after(difference, row_ids)
        revision.undone, revision.row_ids = not redo, json.dumps(now.row_ids)
        _hold(revision, difference, after)
        library.keep_edited(key, after.kept, after.row_ids)
    return Outcome(made, now, after)
