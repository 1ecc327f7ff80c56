"""Notes and details: text that two people may be editing at once."""

from collections.abc import Iterable
from typing import NamedTuple

from farstar.campaign.commands import table_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.differences import shared_start
from farstar.campaign.core.events import EVERYONE, Announcement, Event
from farstar.campaign.core.state import REFEREE
from farstar.errors import RuleError
from farstar.rules.character.acting import detail_key
from farstar.rules.character.actions import Describe
from farstar.rules.character.model import Character, Entry
from farstar.rules.limits import MAX_TEXT
from farstar.rules.system import RuleSystem

NOTES = "notes"
MEANWHILE = "(Written elsewhere meanwhile:)"


class Splice(NamedTuple):
    """An edit of some text: these `lines` take the place of those from `start` up to `end`."""

    start: int
    end: int
    lines: list[str]


def merged(now: str, seen: str | None, text: str) -> str:
    """`text`, an edit of `seen`, with what someone else has written since.

    Edits to different parts are joined. If they touch, the other's lines go beneath, under a heading.
    """
    if seen is None or now.strip() in (seen.strip(), text.strip()):
        return text
    if text.strip() == seen.strip():
        return now
    lines = seen.strip().splitlines()
    mine, theirs = _splice(lines, text), _splice(lines, now)
    first, second = sorted((mine, theirs))
    if first.end < second.start:
        for edit in second, first:
            lines[edit.start : edit.end] = edit.lines
        joined = "\n".join(lines)
    else:
        added = "\n".join(theirs.lines).strip()
        joined = f"{text}\n\n{MEANWHILE}\n\n{added}".strip() if added else text
    if len(joined) > MAX_TEXT:
        raise RuleError(
            f"With what was written elsewhere meanwhile, this would pass {MAX_TEXT:,} characters. Shorten it first."
        )
    return joined


def _splice(before: list[str], text: str) -> Splice:
    """From the first line that differs to the last."""
    after = text.strip().splitlines()
    start = shared_start(before, after)
    kept = shared_start(before[start:][::-1], after[start:][::-1])
    return Splice(start, len(before) - kept, after[start : len(after) - kept])


def write_private(context: CommandContext, command: table_commands.WriteNotes) -> None:
    text = merged(context.campaign.notes.get(REFEREE, ""), command.seen, command.text)
    context.put("notes", REFEREE, text or None)
    said = "saved the private notes"
    context.tell(
        Announcement(
            to=REFEREE, kind="table", who=context.speaker, text=said, detail=_both(text, command.text)
        )
    )


def write_details(context: CommandContext, command: table_commands.WriteDetails) -> None:
    context.character(command.character)
    for row in command.details:
        if row.text.strip() == (row.seen or "").strip() and row.seen is not None:
            continue
        if not row.detail.strip():
            raise RuleError("Say what the new detail is called, such as Homeworld.")
        describe(context, command.character, Describe(detail=row.detail, text=row.text), row.seen)


def describe(context: CommandContext, key: str, action: Describe, seen: str | None) -> None:
    """A new name is told to all. Other details are between the player and the referee."""
    character, to, text = context.character(key), EVERYONE, action.text
    if (detail := detail_key(action.detail)) != "name":
        to, text = context.campaign.owners[key].seat, merged(character.details.get(detail, ""), seen, text)
    entry = context.change(key, Describe(detail=action.detail, text=text))
    context.own = True
    context.tell(
        Announcement(
            to=to, kind="change", who=character.name, text=entry.summary, detail=_both(text, action.text)
        )
    )


def jot(context: CommandContext, key: str, line: str) -> None:
    """Adds a line to a character's notes."""
    notes = context.character(key).details.get(NOTES, "")
    context.change(key, Describe(detail=NOTES, text=f"{notes}\n\n{line}"))
    context.own = True


def with_jottings(character: Character, events: Iterable[Event]) -> Character:
    """With the lines that an older Farstar kept only in a lone character's log, as further details."""
    unfiled = (
        told.text for event in events if not event.patches for told in event.told if told.kind == "chat"
    )
    text = "\n\n".join(unfiled)
    pages = [text[start : start + MAX_TEXT] for start in range(0, len(text), MAX_TEXT)]
    jottings = {f"jottings-{n}" if n > 1 else "jottings": page for n, page in enumerate(pages, 1)}
    return character.model_copy(update={"details": character.details | jottings})


def withhold(context: CommandContext, key: str) -> None:
    """Moves a character's notes to the referee's own, and out of its history, which its file would show."""
    character = context.character(key)
    if notes := character.details.get(NOTES):
        private = context.campaign.notes.get(REFEREE, "")
        context.put("notes", REFEREE, f"{private}\n\n{character.name}:\n{notes}".strip())
    details = {detail: text for detail, text in character.details.items() if detail != NOTES}
    history = tuple(map(_without_notes, character.history))
    context.arrive(key, character.model_copy(update={"details": details, "history": history}))


def has_private_words(system: RuleSystem, character: Character) -> bool:
    return bool(private_details(system, character))


def private_details(system: RuleSystem, character: Character) -> set[str]:
    """Its notes, and any details beyond the description that whoever plays it needs.

    Those since rubbed out count too, because its history still holds their words.
    """
    description = {"background", *(field.id for field in system.paper())}
    written = set(character.details)
    for entry in character.history:
        written.update(one.key for one in entry.changes if one.part == "details")
        if isinstance(entry.action, Describe) and entry.action.text:
            written.add(detail_key(entry.action.detail))
    return written - description - {"name"}


def ever_noted(character: Character) -> bool:
    return NOTES in character.details or any(_without_notes(entry) != entry for entry in character.history)


def _without_notes(entry: Entry) -> Entry:
    action = entry.action
    if isinstance(action, Describe) and detail_key(action.detail) == NOTES:
        action = Describe(detail=action.detail, text="")
    changes = tuple(one for one in entry.changes if (one.part, one.key) != ("details", NOTES))
    return entry.model_copy(update={"action": action, "changes": changes})


def _both(kept: str, typed: str) -> str:
    if kept == typed or not typed.strip():
        return ""
    return "Someone else had changed this meanwhile, so both versions are kept."
