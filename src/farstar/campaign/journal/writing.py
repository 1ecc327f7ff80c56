"""Adding, changing and removing the journal's entries."""

from farstar.campaign.commands.journal_commands import RemoveEntry, WriteEntry
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import EVERYONE, Announcement
from farstar.campaign.core.memory import JournalEntry, secret_key
from farstar.campaign.core.state import REFEREE, Campaign, NotAllowed
from farstar.campaign.journal.noting import Journal
from farstar.campaign.table.notes import MEANWHILE, merged
from farstar.errors import RuleError
from farstar.rules.limits import visible
from farstar.rules.names import free_key

MOST_ENTRIES = 5000
MOST_LETTERS = 10_000_000
MOST_PICTURE_MEGABYTES = 60
# The same words whether it is secret or never was.
NO_ENTRY = "The journal has no such entry. It may have been removed."


def must_have_table(campaign: Campaign) -> None:
    if campaign.settings.solo:
        raise NotAllowed("Only a campaign has a journal and evenings. Use the character's own notes.")


def may_remove(seat: str, entry: JournalEntry) -> bool:
    return seat in (REFEREE, entry.author)


def write(context: CommandContext, command: WriteEntry) -> None:
    must_have_table(context.campaign)
    if command.secret is not None or command.hidden is not None:
        context.referee_only()
    journal = Journal.of(context.campaign)
    entries = journal.seen_by(context.seat)
    if command.entry and command.entry not in entries:
        raise RuleError(NO_ENTRY)
    key = command.entry or free_key(f"e{context.number}", context.campaign.journal)
    old = entries.get(key)
    new = _edited(old or _blank(context, command), command)
    others = [one for other, one in entries.items() if other != key]
    if not old or new.name != old.name:
        _check_name(new, others)
    _check_room(new, old, others)
    context.put("journal", key, new)
    secret = journal.secret(key)
    if command.secret is not None:
        secret = merged(secret, command.seen.secret, command.secret)
    if context.seat == REFEREE and (secret or journal.secret(key)):
        context.put("notes", secret_key(key), secret)
    context.own = True
    _report(context, command, old, new, secret)


def _blank(context: CommandContext, command: WriteEntry) -> JournalEntry:
    if not command.name:
        raise RuleError("Give the entry a name.")
    seconds = context.campaign.seconds
    return JournalEntry(name=command.name, author=context.seat, number=context.number, seconds=seconds)


def _edited(entry: JournalEntry, command: WriteEntry) -> JournalEntry:
    """A field that its writer left as they saw it keeps what it holds now."""
    seen = command.seen.model_dump()
    given = command.model_dump(include={"name", "kind", "hidden", "picture"}, exclude_none=True)
    changes = {name: value for name, value in given.items() if value != seen.get(name)}
    if command.text is not None:
        changes["text"] = merged(entry.text, command.seen.text, command.text)
    return entry.changed(**changes)


def _check_name(entry: JournalEntry, others: list[JournalEntry]) -> None:
    if not visible(entry.name):
        raise RuleError("Give the entry a name.")
    if entry.plain_name.strip() and (
        twin := next((o for o in others if o.plain_name == entry.plain_name), None)
    ):
        raise RuleError(
            f"The journal has an entry called {twin.name} already. Add to that, or use another name."
        )


def _check_room(new: JournalEntry, old: JournalEntry | None, others: list[JournalEntry]) -> None:
    """Only what the writer can see counts, so that a refusal tells nothing of the rest."""
    entries, was = [*others, new], old or JournalEntry(name=new.name)
    if not old and len(entries) > MOST_ENTRIES:
        raise RuleError(f"A journal holds at most {MOST_ENTRIES:,} entries. Remove one first.")
    if len(new.text) > len(was.text) and sum(len(one.text) for one in entries) > MOST_LETTERS:
        raise RuleError(
            f"A journal holds at most {MOST_LETTERS:,} characters. Shorten or remove an entry first."
        )
    megabytes = sum(len(one.picture) for one in entries) * 3 / 4 / 2**20
    if len(new.picture) > len(was.picture) and megabytes > MOST_PICTURE_MEGABYTES:
        raise RuleError(f"A journal holds at most {MOST_PICTURE_MEGABYTES} MB of pictures. Remove one first.")


def _report(
    context: CommandContext, command: WriteEntry, old: JournalEntry | None, new: JournalEntry, secret: str
) -> None:
    """Players hear only of a change that they can see, and never what an entry was while it was secret."""
    to = REFEREE if new.hidden or (new == old and context.seat == REFEREE) else EVERYONE
    if not old or (old.hidden and not new.hidden):
        text = f"added “{new.name}” to the journal"
    elif new.hidden and not old.hidden:
        text = f"made “{new.name}” secret in the journal"
    elif new.name != old.name:
        text = f"renamed “{old.name}” to “{new.name}” in the journal"
    else:
        text = f"wrote in the journal about “{new.name}”"
    pairs = [(command.text, new.text), *([(command.secret, secret)] if to == REFEREE else [])]
    clashed = any(
        typed is not None and kept.count(MEANWHILE) > typed.count(MEANWHILE) for typed, kept in pairs
    )
    detail = "Someone else had changed this meanwhile, so both versions are kept." if clashed else ""
    context.tell(Announcement(to=to, kind="table", who=context.speaker, text=text, detail=detail))


def remove(context: CommandContext, command: RemoveEntry) -> None:
    key = command.entry
    if not (entry := Journal.of(context.campaign).seen_by(context.seat).get(key)):
        raise RuleError(NO_ENTRY)
    if not may_remove(context.seat, entry):
        raise NotAllowed(f"Only the {context.system.referee}, or whoever began an entry, can remove it.")
    trace = JournalEntry(name=entry.name, removed=True, sources=entry.sources) if entry.sources else None
    context.put("journal", key, trace)
    # A player's command never touches the secret part, which an undo then finds where it was.
    if context.seat == REFEREE:
        context.put("notes", secret_key(key), None)
    context.own = True
    to, text = REFEREE if entry.hidden else EVERYONE, f"removed “{entry.name}” from the journal"
    context.tell(Announcement(to=to, kind="table", who=context.speaker, text=text))
