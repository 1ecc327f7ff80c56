"""Telling which rows of a retyped table are rows that it had before."""

import re
from collections import defaultdict, deque
from difflib import SequenceMatcher

_ARTICLE = re.compile(r"^(?:an?|the)\s+")
# How alike two wordings must be for the difference to count as a mended slip.
_SLIP = 0.9


def match_rows(old: list[str], new: list[str]) -> list[int | None]:
    """For each new row, the place of the old row that it is, or None. No old row is given twice.

    A row is the same if its words are, if most of them are, or if only a letter here and there has changed.
    """
    places: dict[str, deque[int]] = defaultdict(deque)
    for place, text in enumerate(old):
        places[text].append(place)
    found = {row: places[text].popleft() for row, text in enumerate(new) if places[text]}

    def unmatched() -> tuple[list[int], list[int]]:
        gone = sorted(set(range(len(old))) - set(found.values()))
        return [row for row in range(len(new)) if row not in found], gone

    added, gone = unmatched()
    old_words, new_words = [_words(text) for text in old], [_words(text) for text in new]
    pairs = [
        (-len(shared) / len(new_words[row] | old_words[place]), abs(row - place), row, place)
        for row in added
        for place in gone
        if 2 * len(shared := new_words[row] & old_words[place])
        > min(len(new_words[row]), len(old_words[place]))
    ]
    taken = set()
    for _, _, row, place in sorted(pairs):
        if row not in found and place not in taken:
            found[row] = place
            taken.add(place)
    for row, place in zip(*unmatched(), strict=False):
        if SequenceMatcher(None, old[place][:200], new[row][:200], autojunk=False).ratio() >= _SLIP:
            found[row] = place
    return [found.get(row) for row in range(len(new))]


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", _ARTICLE.sub("", text.casefold())))
