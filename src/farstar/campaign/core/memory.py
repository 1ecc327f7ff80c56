"""What the journal, the evenings and the picture on show store."""

import re
from functools import cached_property
from typing import Literal
from unicodedata import normalize

from pydantic import AwareDatetime, Field

from farstar.campaign.core.pictures import stamp_of
from farstar.campaign.core.timekeeping import Seconds
from farstar.combat.model.things import Attitude
from farstar.rules.limits import Amount, Illustration, Line, Name, Text
from farstar.rules.records import Model

EntryKind = Literal["person", "faction", "place", "note"]
ACCENTS = "\u0300-\u036f"
_ACCENT, _WORD = re.compile(f"[{ACCENTS}]"), re.compile(r"[^\W_]+")
# Unicode counts these as letters of their own, and not as accented ones.
_PLAIN_LETTERS = {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "\u0131": "i", "æ": "ae", "œ": "oe"}


def plain(text: str) -> str:
    """Its words, without case, accents or punctuation, and with a space on each side of every one."""
    text = _ACCENT.sub("", normalize("NFKD", text)).casefold()
    for letter, simple in _PLAIN_LETTERS.items():
        text = text.replace(letter, simple)
    return " ".join(("", *_WORD.findall(text), ""))


def secret_key(entry: str) -> str:
    """Where an entry's secret part is, among the referee's private notes.

    It is kept apart so that a change to it never blocks a player's undo, which would give it away.
    """
    return f"journal {entry}"


class JournalEntry(Model):
    """All that players see of an entry, unless it is `hidden`. Change one with `changed`.

    It was made by event `number`, at `seconds` on the clock if that is known. `author` is the seat that began it,
    if one did. `sources` stand for what the party met that is noted here. Such an entry is only marked as
    `removed`, so that it is not noted again. A person has an `attitude` once the party knows it.
    """

    name: Name
    kind: EntryKind = "note"
    text: Text = ""
    picture: Illustration = ""
    hidden: bool = False
    removed: bool = False
    author: Line = ""
    number: Amount = 0
    seconds: Seconds | None = None
    sources: tuple[Line, ...] = ()
    attitude: Attitude | None = None

    def changed(self, **fields: object) -> "JournalEntry":
        """`model_copy` would carry over what is cached below."""
        return JournalEntry.model_validate(self.model_dump() | fields)

    @cached_property
    def plain_name(self) -> str:
        return plain(self.name)

    @cached_property
    def plain_text(self) -> str:
        return plain(self.text)

    @cached_property
    def picture_stamp(self) -> str:
        return stamp_of(self.picture)


class Evening(Model):
    """What the referee has said of the evening that starts at the event whose number is its key.

    `begun` is when the referee began it by hand. `recap` covers the events up to number `through`.
    """

    begun: AwareDatetime | None = None
    title: Line = ""
    recap: Text = ""
    through: Amount = 0


class Showing(Model):
    """`number` is that of the event that put it up, so that showing it again reaches those who closed it."""

    picture: Illustration = Field(min_length=1)
    caption: Line = ""
    number: Amount = 0
