"""Lines that belong to no table: footnotes, sources, page numbers and block ids."""

import re
from itertools import takewhile

from farstar.formats.exchange.tables.pasted.lines import ImportReport, Line
from farstar.formats.exchange.tables.pasted.rolls import RollSpan, tiles

_ASIDE = re.compile(
    r"\^[\w-]+$|\[\^\w+\]:|[†‡§¹²³⁴©]|(?:foot)?notes?:\s*\S|(?:source|credits?|tags|edit):|https?://\S+$"
    r"|copyright\b|page [0-9]+(?: of [0-9]+)?$|#[a-z][\w/-]*(?: #[\w/-]+)*$|\[[^\]]+\]: *https?://"
    r"|\*{1,3} ?[^*]+$|%%.*%%$",
    re.IGNORECASE,
)


def without_asides(lines: list[Line], report: ImportReport) -> list[Line]:
    kept: list[Line] = []
    in_aside = False
    for line in lines:
        runs_on = in_aside and not line.apart and line.kind in ("prose", "nested") and line.text[:1].islower()
        could_be = line.kind in ("prose", "cells") and not (line.roll and len(line.filled) > 1)
        in_aside = runs_on or (could_be and bool(_ASIDE.match(line.text)))
        if in_aside:
            report.leave_out(line)
        elif line.text or line.kind == "header":
            kept.append(line)
    return kept


def without_footnotes(lines: list[Line], report: ImportReport) -> list[Line]:
    """Leaves out the lines that count from 1 again at the foot of a table, in brackets or as sentences."""
    start = max((place for place, line in enumerate(lines) if line.roll and line.roll.low == 1), default=0)
    above = [line for line in lines[:start] if line.roll]
    notes = list(takewhile(lambda line: line.roll, lines[start:]))
    if len(above) < 2 or lines[start - 1] is not above[-1] or not tiles(_rolls(above)):
        return lines
    counted = [roll.amount for roll in _rolls(notes)] == list(range(1, len(notes) + 1))
    if not counted or any(line.kind == "cells" for line in notes):
        return lines
    bracketed = all(map(_is_bracketed, notes)) and not any(map(_is_bracketed, above))
    # After a blank line, plain numbers may as well be another table.
    sentences = not notes[0].apart and all(line.text.endswith(".") for line in notes)
    if not (bracketed or (sentences and not all(line.text.endswith(".") for line in above))):
        return lines
    report.leave_out(*notes)
    return lines[:start] + lines[start + len(notes) :]


def _rolls(lines: list[Line]) -> list[RollSpan]:
    return [line.roll for line in lines if line.roll]


def _is_bracketed(line: Line) -> bool:
    return line.text.startswith(("(", "["))
