"""Telling a room's heading from a numbered list, or from a broken line that begins with a number."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from string import capwords

from farstar.adventure.model import MOST_PARTS
from farstar.errors import FileError

_HEADING = re.compile(
    r"(?P<word>(?:room|area|location|key) )?#?\(?(?P<wing>(?-i:[A-Z])?)(?P<number>\d{1,3})(?P<letter>[a-z]?)"
    r"(?:-(?P<last>\d{1,3})(?=[.):]))?"
    r"(?P<mark> ?[.):—-]+)?(?:[ \t]+|(?<=[.):])(?=\D)|$)(?P<rest>.*)",
    re.IGNORECASE,
)
_RUN_IN = re.compile(r"(.{2,60}?)(?:(?<!\bDr)(?<!\bSt)(?<!\bMr)\. |: | - | ?— ?|\t)(.+)")
_LEVEL = re.compile(r"\b(level|deck|floor|storey|basement|cellars?|wing|part)\b", re.IGNORECASE)
_SMALL_WORD = re.compile(r"(?<=\w )(A|An|And|At|In|Of|On|The|To)(?= )")
_MOST_WORDS, _LONGEST_JUMP = 8, 12

Room = tuple[str, str, list[str]]
Part = tuple[str, list[str], list[Room]]


@dataclass(frozen=True)
class Heading:
    """`order` sorts headings. One that is `titled` has a name, and not just a number before a sentence."""

    place: int
    key: str
    order: tuple[str, int, str]
    name: str
    rest: str
    titled: bool


def plain(line: str) -> str:
    """Without Markdown's marks for a heading or for bold."""
    return line.lstrip("#").replace("**", "").replace("__", "").strip()


def is_title(line: str) -> bool:
    words = line.split()
    return (
        0 < len(words) <= _MOST_WORDS and line[0].isupper() and line[-1] not in '.,;:!?"”' and ";" not in line
    )


def _tidy(name: str) -> str:
    if name.isupper():
        name = _SMALL_WORD.sub(lambda found: found[0].lower(), capwords(name))
    return name[:80].strip()


def divided(lines: Sequence[str], source: str) -> tuple[str, list[str], list[Part]]:
    """The title, the lines before any room, and each section: its name, its own lines and its rooms."""
    headings = _in_order(lines, [one for place, line in enumerate(lines) if (one := _heading(place, line))])
    if not headings:
        raise FileError(f"{source} has no numbered rooms. Begin each with a line like: 1. Airlock")
    if len(headings) > MOST_PARTS:
        raise FileError(f"{source} has more than the limit of {MOST_PARTS:,} rooms.")
    first = next(place for place, line in enumerate(lines) if line)
    has_title = first < headings[0].place and is_title(plain(lines[first]))
    title, before = _tidy(plain(lines[first])) if has_title else "", list[str]()
    parts: list[Part] = []
    start, body = first + has_title, before
    for last, heading in zip([None, *headings], headings, strict=False):
        restarts = last is not None and not _follows(last, heading)
        cut = _section_line(lines, start, heading.place, restarts)
        body += lines[start : heading.place if cut is None else cut]
        if cut is not None:
            parts.append((_tidy(plain(lines[cut])), list(lines[cut + 1 : heading.place]), []))
        elif restarts or not parts:
            parts.append((f"Part {len(parts) + 1}" if parts else "", [], []))
        body, start = [heading.rest] if heading.rest else [], heading.place + 1
        parts[-1][2].append((heading.key, heading.name, body))
    body += lines[start:]
    return title, before, parts


def _heading(place: int, line: str) -> Heading | None:
    bold = re.match(r"#* ?\*\*([^*]{2,90}?)[.:]?\*\*[.:]? ?(.*)", line)
    text, after = (bold[1], bold[2]) if bold and re.search("[A-Za-z]{3}", bold[1]) else (plain(line), "")
    if not (found := _HEADING.fullmatch(text)) or not (
        found["word"] or found["mark"] or found["rest"].isupper()
    ):
        return None
    key, rest = found["wing"] + str(int(found["number"])) + found["letter"].lower(), found["rest"].strip()
    if len(key) > 3 or not (rest[:1].isupper() or (found["word"] and not rest)):
        return None
    name, rest = rest, ""
    if (run_in := _RUN_IN.match(name)) and _is_a_name(run_in[1]):
        name, rest = run_in[1], run_in[2]
    elif not (is_title(name) or _is_a_name(name.rstrip(".:")) or not name):
        name, rest = "", name
    # The end of a broken sentence, as in “go to / room 4. The guards”, has a small r.
    if found["word"] and found["word"][0].islower() and not name:
        return None
    order, titled = (
        (found["wing"], int(found["number"]), found["letter"].lower()),
        bool(name or found["word"]),
    )
    # Several rooms under one heading are one room, with the first of their numbers.
    name = _tidy(name.rstrip(".:"))[:70] or f"Room {key}"
    name += f" ({key}-{found['last']})" if found["last"] else ""
    return Heading(place, key, order, name, f"{rest} {after}".strip(), titled)


def _is_a_name(words: str) -> bool:
    """Before a stop, it must be too short for a sentence, or in capitals."""
    capitals = all(word[0].isupper() for word in words.split() if len(word) > 3 and word[0].isalpha())
    return is_title(words) and (len(words.split()) <= 3 or capitals)


def _follows(last: Heading, heading: Heading) -> bool:
    if heading.order[0] != last.order[0]:
        return heading.order[0] > last.order[0] and heading.order[1] <= 1
    # Hotels and modules both begin a floor at the next ten or hundred.
    near = heading.order[1] - last.order[1] <= _LONGEST_JUMP or heading.order[1] % 10 <= 1
    return heading.order > last.order and near


def _in_order(lines: Sequence[str], found: list[Heading]) -> list[Heading]:
    """Those whose numbers rise, or begin again. Where rooms have names, a sentence is no room."""
    named = sum(one.titled for one in found)
    last_place = {one.order: one.place for one in found if one.titled}
    chosen: list[Heading] = []
    listing = None
    for one, following in zip(found, [*found[1:], None], strict=False):
        if not chosen:
            chosen += [one] if one.titled or named * 3 < len(found) else []
            continue
        last, due = chosen[-1], (one.order[0], chosen[-1].order[1] + 1, "")
        in_a_list = listing and one.order[1] == listing.order[1] + 1 and one.place - listing.place <= 3
        # The true heading, or the one that is due before it, may be yet to come.
        early = last_place.get(one.order if not one.titled or in_a_list else due, 0) > one.place
        if _follows(last, one):
            takes = (one.order == due or one.titled or not last.titled) and not (in_a_list and not one.titled)
            takes = takes and not (early and (not one.titled or in_a_list or _broken(lines, one)))
        else:
            takes = one.order[1] <= 1 and one.titled == last.titled
            # With no title over them, the items of a list have no text between them.
            described = following and following.titled and following.place > one.place + 1 and last.titled
            takes = takes and (_has_title(lines, last, one) or bool(described and due not in last_place))
        chosen += [one] if takes else []
        listing = None if takes else one
    return chosen


def _has_title(lines: Sequence[str], last: Heading, heading: Heading) -> bool:
    return _section_line(lines, max(last.place + 1, heading.place - 30), heading.place, True) is not None


def _broken(lines: Sequence[str], heading: Heading) -> bool:
    """Whether the line above runs on into it."""
    return lines[heading.place - 1][-1:].islower()


def _section_line(lines: Sequence[str], start: int, end: int, needed: bool) -> int | None:
    """The last line between two rooms that names a level. If one is `needed`, any title will do."""
    titles = [place for place in range(start, end) if _stands_alone(lines, place)]
    levels = [place for place in titles if _LEVEL.search(lines[place])]
    return next(reversed(levels or (titles if needed else [])), None)


def _stands_alone(lines: Sequence[str], place: int) -> bool:
    """A broken line of prose can be short too, but it is neither in capitals nor set apart."""
    line, above, below = plain(lines[place]), lines[place - 1] if place else "", lines[place + 1]
    if not is_title(line) or below[:1].islower() or above[-1:].islower():
        return False
    capitals = all(word[0].isupper() for word in line.split() if len(word) > 3 and word[0].isalpha())
    return capitals or lines[place].startswith(("#", "**")) or not (above or below)
