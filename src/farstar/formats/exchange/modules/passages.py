"""Sorting a room's paragraphs into what is read aloud and what is for the referee, and noting its loot and stairs."""

import re
from collections.abc import Sequence

from farstar.errors import FileError
from farstar.formats.exchange.modules import lines
from farstar.formats.exchange.modules.model import Entry
from farstar.formats.exchange.modules.stat_lines import NUMBERS, StatLineReader
from farstar.rules.limits import MAX_TEXT
from farstar.rules.names import capitalised, singular

_CUE = re.compile(
    r"[*_]{0,2}(?:boxed text|read[- ]aloud(?: text)?|(?:read|paraphrase) (?:this|the following)[^.:]{0,50})"
    r"[*_]{0,2} ?:[*_]{0,2} ?",
    re.IGNORECASE,
)
_WRAPPED = re.compile(r"""> ?(.+)|\[([^\[\]]+)\]|["“]([^"“”]+)["”]|\*([^*]+)\*|_([^_]+)_""", re.DOTALL)
_TO_THE_PLAYERS = re.compile(r"\byour?\b", re.IGNORECASE)
_FOR_THE_REFEREE = re.compile(
    r"\b(\d*d\d+|characters?|PCs?|players?|party|referee|checks?|must|anyone who|"
    r"secret|hidden|trap(ped)?|level \d|room \d|table “)|%",
    re.IGNORECASE,
)
_LOOT = re.compile(r"\b(?:Treasure|Loot|TREASURE|LOOT)[*_]{0,2}:[*_]{0,2} (.{1,500}?)(?:\.(?: |$)|$)")
# Without that label, only a list that begins with money is surely loot.
_HELD = re.compile(
    r"\b(?:holds|contains) ((?:[\d,]{1,11} ?(?:cr|credits?|gp)\b).{0,500}?)(?:\.(?: |$)|$)", re.I
)
_MONEY = re.compile(r"(?<!worth )(?<![\w,])(\d{1,9}) ?(?:cr|credits?|coins?|gp)\.?$", re.IGNORECASE)
_WAY = re.compile(
    r"\b(stair\w*|ladder|lift|elevator)\b[^.]{0,80}?\b(?:room|area) ([A-Z]?\d{1,3}[a-z]?)\b", re.I
)
_MOST_KINDS = 50


def read(body: Sequence[str], width: int, reader: StatLineReader, key: str = "", name: str = "") -> Entry:
    if sum(len(line) + 2 for line in body) > MAX_TEXT:
        where = f"Room {key}" if key else "The text before a room"
        raise FileError(f"{where} has more than the limit of {MAX_TEXT:,} characters. Is a heading missing?")
    entry, cued = Entry(key, name), False
    for number, paragraph in enumerate(lines.paragraphs(body, width)):
        text, announced = _after_the_cue(paragraph, entry)
        if not text:
            cued = announced
            continue
        wrapped = _WRAPPED.fullmatch(text)
        if wrapped and not reader.holds_one(text):
            entry.aloud.append(next(filter(None, wrapped.groups())).strip())
        else:
            aloud, notes = _parted(text, reader)
            if not (cued or announced or (not number and _TO_THE_PLAYERS.search(aloud))):
                aloud, notes = "", text
            entry.aloud += filter(None, [aloud])
            entry.notes += filter(None, [notes])
        cued = False
    for before, note in zip(["", *entry.notes], entry.notes, strict=False):
        reader.read(note, before, entry)
        _note_loot(note, entry)
    for means, to in _WAY.findall(entry.everything):
        (entry.lift if means.lower() in ("lift", "elevator") else entry.stairs).append(to)
    return entry


def _parted(text: str, reader: StatLineReader) -> tuple[str, str]:
    """Before and from the first sentence that is plainly the referee's, since a paragraph's end may be lost."""
    sentences = re.split(r"(?<=[.!?]) (?=[A-Z])", text)
    secret = (n for n, one in enumerate(sentences) if _FOR_THE_REFEREE.search(one) or reader.holds_one(one))
    cut = next(secret, len(sentences))
    return " ".join(sentences[:cut]), " ".join(sentences[cut:])


def _after_the_cue(paragraph: str, entry: Entry) -> tuple[str, bool]:
    """What follows such words as `Read aloud:`, and whether there were any. What comes before them is a note."""
    if not (cue := _CUE.search(paragraph)):
        return paragraph, False
    if before := paragraph[: cue.start()].strip():
        entry.notes.append(before)
    return paragraph[cue.end() :], True


def _note_loot(note: str, entry: Entry) -> None:
    for listed in _LOOT.findall(note) or _HELD.findall(note):
        for item in filter(None, re.split(r"[,;] (?:and )?| and ", re.sub(r"(?<=\d),(?=\d{3})", "", listed))):
            first, _, rest = item.strip().partition(" ")
            count = int(first) if first.isdecimal() and len(first) < 5 else NUMBERS.get(first.lower(), 0)
            if money := _MONEY.search(item.strip()):
                entry.credits = min(entry.credits + int(money[1]), 10**9)
            elif len(entry.loot) < _MOST_KINDS and (name := (rest if count and rest else item).strip()[:80]):
                entry.loot[capitalised(singular(name) if count > 1 else name)] = max(count, 1)
