"""Mending what copying from a page does to text: odd letters, page numbers and broken lines."""

import re
import sys
from collections import Counter
from collections.abc import Sequence

from farstar.formats.exchange.modules.model import Module

_LETTERS = str.maketrans(
    {
        "ﬀ": "ff",
        "ﬁ": "fi",
        "ﬂ": "fl",
        "ﬃ": "ffi",
        "ﬄ": "ffl",
        "\u2013": "-",
        "\u2212": "-",
        "\u2011": "-",
        "\u00ad": "-",
    }
)
# A joiner stays after a letter that is not plain, since emoji and some scripts are spelt with them.
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u200e\u200f\ufeff\ud800-\udfff]|(?<![^\x00-\x7f])[\u200c\u200d]+"
)
_PAGE_NUMBER = re.compile(r"((?:[^.:;]{1,60} )?Page |page |PAGE )?-? ?(\d{1,3}) ?-?(?: of \d{1,3})?")
# These keep their hyphen when a line ends at it.
_WHOLE_WORD = re.compile(r"\b(well|self|half|ill|semi|non|long|high|low|two|three|four)-$", re.IGNORECASE)
_ENDS_A_SENTENCE = re.compile(r"""[.!?:]["”)*_\]]{0,2}$""")
# A line that keeps its own line: an item of a list, or a row of a table that is not one to roll on.
_ITEM = re.compile(r"[-*•|] |\d{1,2}[.)] [A-Z]")
_SUBHEADING = re.compile(r"[A-Z][A-Z' ]{5,50}")
# A line of a creature's block, such as `STAMINA: 80`.
_FIGURE = re.compile(r"[A-Z][A-Z/ ]{1,20}: ")
_LABELLED = re.compile(r"[*_]{0,2}[A-Z][A-Za-z -]{2,20}[*_]{0,2}:|[>\[]")
# A line that had room for the next word is the last of its paragraph. Letters differ in width, hence the margin.
_SHORT = 0.95
# Text is taken for a page's if this share of its lines go on with a sentence.
_BROKEN = 0.05
_TIMES_A_HEADER = 3


def cleaned(text: str) -> list[str]:
    """Its lines, each with single spaces but for tabs. A soft hyphen counts only at a line's end."""
    lines = re.sub("\u00ad(?![\r\n])", "", text).translate(_LETTERS).splitlines()
    return [re.sub(r"[^\S\t]+", " ", _UNSEEN.sub("", line)).strip() for line in lines]


def without_page_furniture(lines: list[str], module: Module) -> list[str]:
    """Without page numbers, or a header that stands beside several of them."""
    written = [place for place, line in enumerate(lines) if line]
    alone = {n: found for n, place in enumerate(written) if (found := _PAGE_NUMBER.fullmatch(lines[place]))}
    values = {int(found[2]) for found in alone.values()}
    # A bare number may be the safe's combination, unless the next page or the last has one too.
    numbers = {n for n, found in alone.items() if found[1] or values & {int(found[2]) - 1, int(found[2]) + 1}}
    beside = [written[n + step] for n in numbers for step in (-1, 1) if 0 <= n + step < len(written)]
    title = lines[written[0]].casefold() if written else ""
    times = Counter(lines[place] for place in set(beside))
    headers = {
        place
        for place in beside
        if times[lines[place]] >= _TIMES_A_HEADER or lines[place].casefold() == title
    }
    headers -= set(written[:1])
    gone = {written[n] for n in numbers} | headers
    if numbers:
        listed = ", ".join(lines[written[n]][:60] for n in sorted(numbers)[:12])
        module.left_out.append(f"Lines taken for page numbers: {listed}.")
    module.left_out += [
        f"The page header “{line[:80]}”." for line in sorted({lines[place] for place in headers})
    ]
    return [line for place, line in enumerate(lines) if place not in gone]


def usual_width(lines: Sequence[str]) -> int:
    """That of the page that they were copied from. Typed notes have none, and each line has room to spare."""
    lengths = sorted(len(line) for line in lines if line)
    if sum(line[:1].islower() for line in lines) <= _BROKEN * len(lengths):
        return sys.maxsize
    return lengths[len(lengths) * 9 // 10]


def paragraphs(lines: Sequence[str], width: int) -> list[str]:
    """With broken lines and words joined. A PDF marks a paragraph's end only by a short line."""
    found: list[list[str]] = []
    last, gap = "", False
    for line in lines:
        if not line.strip("> "):
            gap = True
            continue
        if not found or _begins_another(last, line, gap, width):
            found.append([line])
        elif _ITEM.match(line) or _FIGURE.match(line):
            found[-1].append(f"\n{line}")
        else:
            _join(found[-1], line.removeprefix(">").strip() if last.startswith(">") else line)
        last, gap = line, False
    return ["".join(pieces) for pieces in found]


def _begins_another(last: str, line: str, gap: bool, width: int) -> bool:
    ended = bool(_ENDS_A_SENTENCE.search(last[-4:]))
    if last.startswith(">") or line.startswith(">"):
        return gap or last.startswith(">") != line.startswith(">")
    if gap:
        # A sentence may run on over the foot of a page.
        return ended or not line[0].islower()
    if _SUBHEADING.fullmatch(last) and not (line[0].islower() or _LABELLED.match(line)):
        return True
    if _ITEM.match(line):
        return not _ITEM.match(last) and ended
    # A stat line often follows the colon after its owner's name.
    if not ended or line[0].islower() or (last.endswith(":") and re.match(r"\S{1,6}:? \S", line)):
        return False
    had_room = len(last) + len(line.split()[0]) < width * _SHORT
    return had_room or bool(_LABELLED.match(line)) or last.endswith(('."', ".”", "]"))


def _join(pieces: list[str], line: str) -> None:
    if (
        re.search(r"[a-z]-$", pieces[-1][-2:])
        and line[:1].islower()
        and not _WHOLE_WORD.search(pieces[-1][-8:])
    ):
        pieces[-1] = pieces[-1][:-1]
        pieces.append(line)
    else:
        pieces.append(line if re.search(r"\w[-/]$", pieces[-1][-2:]) else f" {line}")
