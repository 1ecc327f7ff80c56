"""Filling the slots in a story's text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from farstar.rules.names import capitalised

SLOT = re.compile(r"<([@a-z][\w. -]*)>")
_ARTICLE = re.compile(r"\b[Aa](?= <([a-z][\w. -]*)>)")
_SENTENCE_START = re.compile(r'(?:^|[.!?]"? |\n|(?:^| )")$')


@dataclass(frozen=True)
class SlotFiller:
    """`<name>` is one of `words`, which may hold slots too. `<@vault>` is the room with that word in its name."""

    words: Mapping[str, str]
    rooms: tuple[str, ...] = field(default=())

    def __call__(self, text: str) -> str:
        """As sentences: a slot that opens one gets a capital."""

        def fill(slot: re.Match[str]) -> str:
            word = self._word(slot[1])
            return capitalised(word) if _SENTENCE_START.search(text[: slot.start()][-4:]) else word

        return SLOT.sub(fill, self._with_articles(text))

    def phrase(self, text: str) -> str:
        """For the middle of a sentence."""
        return SLOT.sub(lambda slot: self._word(slot[1]), self._with_articles(text))

    def _with_articles(self, text: str) -> str:
        """`a <crawler>` may have to be `an explorer`."""
        return _ARTICLE.sub(
            lambda found: f"{found[0]}n" if self._word(found[1])[:1] in "aeiouAEIOU" else found[0], text
        )

    def given(self, words: Mapping[str, str], rooms: tuple[str, ...] | None = None) -> "SlotFiller":
        return SlotFiller({**self.words, **words}, self.rooms if rooms is None else rooms)

    def _word(self, key: str) -> str:
        if not key.startswith("@"):
            return self.phrase(self.words[key])
        number = room_number(self.rooms, key[1:])
        return f"the {self.rooms[number - 1].lower()} (room {number})"


def room_number(rooms: Sequence[str], word: str) -> int:
    """From 1, that of the room whose name begins with this word or, failing that, holds it."""
    holding = (number for number, name in enumerate(rooms, 1) if word in name.lower())
    return min(holding, key=lambda number: not rooms[number - 1].lower().startswith(word))


def without_slots(text: str) -> str:
    """A referee's own words, made so that nothing in them is taken for a slot or a table's dice."""
    return text.replace("<", "(").replace(">", ")").replace("[[", "((").replace("]]", "))")
