"""Finding the names of the journal's entries in a text, whatever their case and accents."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from farstar.campaign.core.memory import ACCENTS, JournalEntry, plain

_WORD = re.compile(rf"(?:[^\W_]|[{ACCENTS}])+")


class Mention(NamedTuple):
    """The letters from `start` up to `end` name the entry with this `key`."""

    start: int
    end: int
    key: str


class Names:
    """Those of the entries that one seat sees. No other entry can then make or break a link."""

    def __init__(self, entries: Mapping[str, JournalEntry]) -> None:
        # Of two with one name, a mention means the one that the players have.
        ordered = sorted(entries.items(), key=lambda pair: not pair[1].hidden)
        self._keys = {entry.plain_name: key for key, entry in ordered if entry.plain_name.strip()}
        self._most_words = max((name.count(" ") - 1 for name in self._keys), default=0)

    def mentions(self, text: str) -> Iterator[Mention]:
        """In order. Where names overlap, the longest counts."""
        found = list(_WORD.finditer(text))
        words, place = [plain(word[0]).strip() for word in found], 0
        while place < len(words):
            ends = range(min(place + self._most_words, len(words)), place, -1)
            end = next((end for end in ends if _joined(words[place:end]) in self._keys), None)
            if end:
                yield Mention(
                    found[place].start(), found[end - 1].end(), self._keys[_joined(words[place:end])]
                )
            place = end or place + 1

    def mentioning(self, entry: JournalEntry, plain_texts: Mapping[str, str]) -> list[str]:
        """The keys of those of the texts that name the entry, other than within a longer name."""
        name = entry.plain_name
        longer = [other for other in self._keys if name in other and other != name]

        def mentions(text: str) -> bool:
            for other in longer:
                # Neighbours share the space between them, so one pass can miss every second one.
                text = text.replace(other, " | ").replace(other, " | ")
            return name in text

        return [key for key, text in plain_texts.items() if name.strip() and name in text and mentions(text)]


def _joined(words: list[str]) -> str:
    return f" {' '.join(words)} "
