"""How well a result fits what was typed, and the order of the list."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

from farstar.campaign.core.memory import plain
from farstar.web.search.results import Result

MOST_IN_A_GROUP = 6
MENTIONS = "Other matches"
# Fewer letters than this are inside too many words to mean anything there.
_FEWEST_LETTERS = 3


class Fit(IntEnum):
    """The best first."""

    NAME = auto()
    ALIAS = auto()
    START_OF_NAME = auto()
    WORDS_OF_NAME = auto()
    WORDS_OF_ALIASES = auto()
    INSIDE_NAME = auto()
    NAME_AND_NOTE = auto()
    MENTION = auto()


Match = tuple[Fit, Result]


@dataclass(frozen=True)
class Group:
    """`more` counts the matches that are left out."""

    title: str
    results: Sequence[Result]
    more: int = 0


class Query:
    """Case, accents and punctuation do not count, and any word may be unfinished."""

    def __init__(self, typed: str) -> None:
        self.typed, self._whole = typed, plain(typed)
        self._words = list(dict.fromkeys(self._whole.split()))
        self._starts = [f" {word}" for word in self._words]
        self.is_long = len(self._whole.strip()) >= _FEWEST_LETTERS

    def fit(self, result: Result) -> Fit | None:
        if not self._words:  # A name may be all signs, such as `???`.
            return Fit.INSIDE_NAME if self.typed in result.name else None
        name, aliases = result.plain_name, "".join(result.plain_aliases)
        if name == self._whole:
            return Fit.NAME
        if self._whole in result.plain_aliases:
            return Fit.ALIAS
        if name.startswith(self._whole.rstrip()):
            return Fit.START_OF_NAME
        if self._starts_words_of(name):
            return Fit.WORDS_OF_NAME
        if self._starts_words_of(name + aliases):
            return Fit.WORDS_OF_ALIASES
        if not self.is_long:
            return None
        # So that `tikchaa` finds Tik'chaa.
        if "".join(self._words) in name.replace(" ", ""):
            return Fit.INSIDE_NAME
        if any(start in name for start in self._starts) and self._starts_words_of(name + result.plain_note):
            return Fit.NAME_AND_NOTE
        return Fit.MENTION if self._starts_words_of(name + result.plain_note + result.plain_text) else None

    def among(self, results: Iterable[Result]) -> Iterable[Match]:
        return ((fit, result) for result in results if (fit := self.fit(result)))

    def _starts_words_of(self, text: str) -> bool:
        return all(start in text for start in self._starts)


def grouped(matches: Iterable[Match]) -> list[Group]:
    """Each group stands where its best match does, and equal matches keep their order.

    Mere mentions have the last group to themselves, so that they never come before a name.
    """
    groups: defaultdict[str, list[Result]] = defaultdict(list)
    for fit, result in sorted(matches, key=lambda match: match[0]):
        groups[MENTIONS if fit == Fit.MENTION else result.group].append(result)
    return [
        Group(title, results[:MOST_IN_A_GROUP], max(len(results) - MOST_IN_A_GROUP, 0))
        for title, results in groups.items()
    ]
