"""Reading and reversing what a character's history records."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress

from farstar.errors import RuleError
from farstar.rules.character.actions import Create, Enter, Undo
from farstar.rules.character.model import PARTS, Character, Difference, Entry, History, Part, Stored, tally
from farstar.rules.character.paged_history import Causes, PagedHistory
from farstar.rules.identity_cache import cached_by_identity
from farstar.rules.values import Term

# Counts can be reversed in any order. Other facts only while nothing later has changed them.
COUNTED: tuple[Part, ...] = ("counters", "gear")
LONG_HISTORY = 50
ENTRY_BYTES = 3000
# The most entries in all that `_RECENT` keeps alive, unless one history alone has more.
MOST_RECENT = 10_000
_RECENT: deque[tuple[tuple[Entry, ...], Causes]] = deque(maxlen=128)


def differences(before: Character, after: Character) -> tuple[Difference, ...]:
    """Each stored fact that differs between the two. Options, the history and the portrait are not compared."""
    changes = [
        Difference(part=part, key=key, before=old.get(key), after=new.get(key))
        for part in PARTS
        if (old := before.part(part)) != (new := after.part(part))
        for key in {**old, **new}
        if old.get(key) != new.get(key)
    ]
    if before.name != after.name:
        changes.append(Difference(part="name", key="name", before=before.name, after=after.name))
    return tuple(changes)


def undone(history: Iterable[Entry]) -> set[int]:
    """The numbers, counted from 1, of the entries that stay reversed. Reversing an undo redoes its entry."""
    gone: set[int] = set()
    reverses: dict[int, int] = {}
    for number, entry in enumerate(history, 1):
        if target := _target(entry):
            reverses[number] = target
            gone.add(target)
            gone.discard(reverses.get(target, 0))
    return gone


def _target(entry: Entry) -> int | None:
    """The number of the entry that this one reverses, if it is an undo."""
    return entry.action.entry if isinstance(entry.action, Undo) else None


def standing(history: History) -> dict[int, Entry]:
    """The entries still in force, by number."""
    gone = undone(history)
    numbered = enumerate(history, 1)
    return {n: entry for n, entry in numbered if n not in gone and not isinstance(entry.action, Undo)}


def standing_since(character: Character, known: int) -> list[Entry]:
    """The entries in force that follow the first `known`."""
    return [entry for number, entry in standing(character.history).items() if number > known]


def undoable(character: Character) -> list[int]:
    return [
        n for n, entry in standing(character.history).items() if not isinstance(entry.action, Create | Enter)
    ]


def redoable(character: Character) -> list[int]:
    """The numbers of the undos that can themselves be reversed."""
    history, gone = character.history, undone(character.history)
    reverses = {n: target for n, entry in enumerate(history, 1) if (target := _target(entry))}
    return [n for n, target in reverses.items() if n not in gone and target not in reverses]


def step(change: Difference) -> int:
    """By how much a number changed."""
    before, after = (side if isinstance(side, int) else 0 for side in (change.before, change.after))
    return after - before


def history_terms(character: Character, part: Part, key: str) -> list[Term]:
    """How a stored number came to be, to hand to `total`.

    Args:
        character: Whose number it is.
        part: Where it is stored, such as `scores` or `counters`.
        key: Its key there.

    Returns:
        A term for each cause, such as `rolled` or `awards`, and none for a cause that comes to 0. They add up
        to the stored number, without effects. What the history cannot explain is `edited by hand`.
    """
    causes = dict(causes_of(character.history).get((part, key), {}))
    causes["edited by hand"] = character.part(part).get(key, 0) - sum(causes.values())
    return [Term(amount, label) for label, amount in causes.items() if amount]


def bytes_held(history: History) -> int:
    """About how much memory it takes. Pages that are left on disk take none."""
    return ENTRY_BYTES * len(history.latest if isinstance(history, PagedHistory) else history)


@cached_by_identity(8, lambda causes, history: bytes_held(history))
def causes_of(history: History) -> Causes:
    """Carries on from sums made earlier, so that a long career costs no more than a short."""
    if isinstance(history, PagedHistory):
        known, found = history.summed, history.causes
    else:
        earlier = ((len(old), sums) for old, sums in tuple(_RECENT) if _extends(history, old))
        known, found = next(earlier, (0, Causes()))
    found = {place: dict(causes) for place, causes in found.items()}
    for entry in history[known:]:
        label = first_cause(history, entry).label
        for change in entry.changes:
            causes = found.setdefault((change.part, change.key), {})
            causes[label] = causes.get(label, 0) + step(change)
    if isinstance(history, tuple) and len(history) >= LONG_HISTORY:
        _RECENT.appendleft((history, found))
        with suppress(IndexError):  # Another thread may be trimming it too.
            while len(_RECENT) > 1 and sum(len(old) for old, _ in tuple(_RECENT)) > MOST_RECENT:
                _RECENT.pop()
    return found


def first_cause(history: History, entry: Entry) -> Entry:
    """The entry itself, or the one that it undoes or redoes: a redo is two steps from it."""
    for _ in range(2):
        if target := _target(entry):
            entry = history[min(target, len(history)) - 1]
    return entry


def _extends(history: tuple[Entry, ...], old: tuple[Entry, ...]) -> bool:
    return len(old) <= len(history) and history[len(old) - 1] is old[-1] and history[: len(old)] == old


def undo(character: Character, number: int) -> str:
    """Reverses an entry. If that entry is an undo, this is a redo."""
    redo = number in redoable(character)
    if not redo and number not in undoable(character):
        raise RuleError(
            f"Entry {number} cannot be undone: it is missing, undone already, or part of creation."
        )
    entry = character.history[number - 1]
    for change in entry.changes:
        if not _reverse(character, change):
            raise RuleError(_blocked(character, number, change))
    return f"{'Redid' if redo else 'Undid'}: {entry.summary.removeprefix('Undid: ')}"


def _reverse(character: Character, change: Difference) -> bool:
    """False if something later stands in the way."""
    if change.part in COUNTED:
        counts = character.part(change.part)
        tally(counts, change.key, -step(change))
        return bool(counts.get(change.key, 0) >= 0)
    now = character.name if change.part == "name" else character.part(change.part).get(change.key)
    _store(character, change, change.before)
    still_owned = change.part == "own_items" and change.before is None and change.key in character.gear
    return now == change.after and not still_owned


def _blocked(character: Character, number: int, change: Difference) -> str:
    """Names the latest entry that stands in the way of reversing `change`."""

    def hinders(other: Difference) -> bool:
        if other.key != change.key:
            return False
        if change.part in COUNTED:
            return other.part == change.part and step(other) < 0
        return other.part == change.part or (change.part, other.part) == ("own_items", "gear")

    # A redone entry counts from its redo, so one with a lower number may be the later change.
    others = [entry for n, entry in standing(character.history).items() if n != number]
    later = next((entry for entry in reversed(others) if any(map(hinders, entry.changes))), None)
    if not later:
        return f"{character.name} has changed too much since for that to be reversed."
    return f"A later change depends on this one: “{later.summary}”, for {character.name}. Undo the later one first."


def repeat(character: Character, entry: Entry) -> None:
    """Makes the changes that an entry recorded, without asking the rules."""
    for change in entry.changes:
        if change.part in COUNTED:
            tally(character.part(change.part), change.key, step(change))
        else:
            _store(character, change, change.after)


def _store(character: Character, change: Difference, value: Stored) -> None:
    if change.part == "name":
        character.name = str(value)
    elif value is None:
        character.part(change.part).pop(change.key, None)
    else:
        character.part(change.part)[change.key] = value
