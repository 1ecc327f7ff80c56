"""What enters the journal by itself.

The journal is what is stored, and whatever else the party has met by the campaign's present state. So a campaign
from an older release has one at once, and a player's move stores nothing that could stand in the way of its undo.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.memory import JournalEntry, plain, secret_key
from farstar.campaign.core.state import REFEREE, Campaign
from farstar.campaign.journal.meetings import Meeting, meetings, same_meetings
from farstar.rules.limits import MAX_TEXT


@dataclass
class Journal:
    """A campaign's journal, secrets included. `new_entries` and `new_secrets`, by entry, are not stored yet."""

    campaign: Campaign
    new_entries: dict[str, JournalEntry] = field(default_factory=dict)
    new_secrets: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, campaign: Campaign) -> "Journal":
        journal = cls(campaign)
        if not campaign.settings.solo:
            journal.note(meetings(campaign).values(), campaign.seconds, just_now=False)
        return journal

    def seen_by(self, seat: str) -> dict[str, JournalEntry]:
        entries, referee = self.campaign.journal | self.new_entries, seat == REFEREE
        return {key: one for key, one in entries.items() if not one.removed and (referee or not one.hidden)}

    def secret(self, key: str) -> str:
        return self.new_secrets.get(key, self.campaign.notes.get(secret_key(key), ""))

    def note(self, met: Iterable[Meeting], seconds: int, just_now: bool) -> None:
        """Takes in what is not noted yet. It gets the date of `seconds` if it was met `just_now`, or is present."""
        for meeting in met:
            if meeting.source not in self._keys:
                self._enter(meeting, seconds if just_now or meeting.present else None)
            key = self._keys[meeting.source]
            # A player's edit stores an entry without its secret part.
            unwritten = key not in self.new_secrets and secret_key(key) not in self.campaign.notes
            if meeting.secret and unwritten and not self._entry(key).removed:
                self.new_secrets[key] = meeting.secret

    def revise(self, old: Meeting, new: Meeting) -> None:
        """Follows an edit of the adventure, wherever nobody has written over what was noted."""
        key = self._keys[old.source]
        if (entry := self._entry(key)).removed:
            return
        fields = (name for name in ("name", "text", "picture") if getattr(entry, name) == getattr(old, name))
        self.new_entries[key] = entry.changed(**{name: getattr(new, name) for name in fields})
        if self.secret(key) == old.secret != new.secret:
            self.new_secrets[key] = new.secret

    def _entry(self, key: str) -> JournalEntry:
        return self.new_entries.get(key) or self.campaign.journal[key]

    @cached_property
    def _keys(self) -> dict[str, str]:
        """By source."""
        return {source: key for key, entry in self.campaign.journal.items() for source in entry.sources}

    def _enter(self, meeting: Meeting, seconds: int | None) -> None:
        if key := self._namesake(meeting):
            known = self._entry(key)
            entry = known.changed(
                text=_added(known.text, meeting.text),
                picture=known.picture or meeting.picture,
                sources=(*known.sources, meeting.source),
            )
            if meeting.secret:
                self.new_secrets[key] = _added(self.secret(key), meeting.secret)
        else:
            key = meeting.source
            entry = JournalEntry(
                name=meeting.name,
                kind=meeting.kind,
                text=meeting.text,
                picture=meeting.picture,
                number=0 if seconds is None else self.campaign.events + 1,
                seconds=seconds,
                sources=(meeting.source,),
            )
        self.new_entries[key], self._keys[meeting.source] = entry, key

    def _namesake(self, meeting: Meeting) -> str | None:
        """An entry that the players have for it already. A wholly secret one stays the referee's own."""
        name = plain(meeting.name)
        for key, entry in (self.campaign.journal | self.new_entries).items():
            if entry.plain_name == name and name.strip() and not (entry.hidden or entry.removed):
                # Two clues may well both be called "A note".
                alike = entry.kind == meeting.kind and (entry.kind != "note" or meeting.text in entry.text)
                if alike or not entry.sources:
                    return key
        return None


def _added(written: str, more: str) -> str:
    both = f"{written}\n\n{more}".strip()
    return written if more.strip() in written or len(both) > MAX_TEXT else both


def catch_up(context: CommandContext) -> None:
    """Ends every command. Stores what the party had met before it and has after it, if the two differ."""
    before, now = context.before, context.campaign
    if context.undoes or (context.own and context.seat != REFEREE) or now.settings.solo:
        return
    if same_meetings(before, now):
        return
    earlier, later, journal = meetings(before), meetings(now), Journal(now)
    journal.note(earlier.values(), before.seconds, just_now=False)
    journal.note(later.values(), now.seconds, just_now=True)
    if before.adventure is not now.adventure:
        for source, meeting in later.items():
            if earlier.get(source, meeting) != meeting:
                journal.revise(earlier[source], meeting)
    for key, entry in journal.new_entries.items():
        context.put("journal", key, entry)
    for key, secret in journal.new_secrets.items():
        context.put("notes", secret_key(key), secret)
