"""Finding the tables in a module's text. Reading one is left to the importer of pasted tables."""

import re
from collections.abc import Sequence

from farstar.errors import FarstarError, FileError
from farstar.formats.exchange.modules.headings import is_title, plain
from farstar.formats.exchange.modules.model import Module
from farstar.formats.exchange.tables.pasted import read_pasted
from farstar.rules.names import free_key

_DICE = re.compile(r"\b(\d?)d(\d{1,3}\b|%)", re.IGNORECASE)
_ROW = re.compile(r"\|? ?(\d{1,3})(?: ?- ?(\d{1,3}))?(?:[.):]?[ \t|]+)(?=\S)")
_RULE = re.compile(r"[|:\- ]{3,}")
_COLUMNS = re.compile(r"\|? ?(\d?d[\d%]+|(die |dice )?roll)\b[^.:]{0,40}", re.IGNORECASE)
_MOST_LINES_A_ROW, _MOST_TABLES = 4, 100


def without_tables(lines: Sequence[str], module: Module) -> list[str]:
    """Each table joins the module's, and leaves a line that names it."""
    kept: list[str] = []
    place = 0
    while place < len(lines):
        above = [line for line in kept[-4:] if line and not _RULE.fullmatch(line)][-2:]
        dice = _dice_of(above)
        rows, end = _rows(lines, place, dice) if dice else ([], place)
        if dice and rows and _taken(rows, dice, kept, module):
            place = end
        else:
            kept.append(lines[place])
            place += 1
    return kept


def _dice_of(above: Sequence[str]) -> tuple[int, int] | None:
    """The count and sides named just above. The last line must be a heading, or announce what follows."""
    if not above or not (above[-1].endswith(":") or _COLUMNS.fullmatch(above[-1]) or _is_name(above[-1])):
        return None
    if not (found := _DICE.findall(" ".join(line[-200:] for line in above))):
        return None
    count, sides = found[-1]
    return int(count or 1), 100 if sides in ("%", "00") else int(sides)


def _is_name(line: str) -> bool:
    return is_title(_without_dice(line)) and not line[:1].isdigit()


def _without_dice(line: str) -> str:
    return plain(re.sub(r"\( ?(roll )?\d?d[\d%]+ ?\)", "", line[:200], flags=re.IGNORECASE))


def _rows(lines: Sequence[str], start: int, dice: tuple[int, int]) -> tuple[list[str], int]:
    """Rows that cover the dice exactly, and the line after them. There are none if they do not."""
    (count, sides), rows, place = dice, list[str](), start
    due = count
    while due <= count * sides and place < len(lines):
        row = _ROW.match(lines[place])
        if not row or (int(row[1]) or sides) != due or (high := int(row[2] or row[1]) or sides) < due:
            return [], start
        due, words = high + 1, [lines[place][row.end() :].strip("| ").replace(" | ", ": ")]
        place += 1
        while (
            place < len(lines)
            and len(words) < _MOST_LINES_A_ROW
            and _goes_on(lines[place], due, count * sides)
        ):
            words.append(lines[place])
            place += 1
        rows.append(f"{int(row[1]) or sides}-{high}\t{' '.join(words).replace(chr(9), ' ')}")
    return (rows, place) if due == count * sides + 1 and len(rows) > 1 else ([], start)


def _goes_on(line: str, due: int, most: int) -> bool:
    """After the last row, only a line that plainly continues its sentence."""
    row = _ROW.match(line)
    if due > most:
        return line[:1].islower()
    return bool(line) and not (row and (int(row[1]) or most) == due)


def _taken(rows: list[str], dice: tuple[int, int], kept: list[str], module: Module) -> bool:
    """The heading above it is taken too."""
    if len(module.tables) == _MOST_TABLES:
        raise FileError(f"That has more than the limit of {_MOST_TABLES} tables. Paste it in parts.")
    formula, top = "{}d{}".format(*dice), len(kept)
    while top and (not kept[top - 1] or _RULE.fullmatch(kept[top - 1]) or _is_columns(kept[top - 1])):
        top -= 1
    titled = bool(top) and _is_name(kept[top - 1])
    name = _without_dice(kept[top - 1]) if titled else f"Table {len(module.tables) + 1}"
    name = free_key((name.capitalize() if name.isupper() else name)[:70], {one.name for one in module.tables})
    try:
        (table,) = read_pasted("\n".join([f"{formula}\tResult", *rows]), name).content.tables
    except (FarstarError, ValueError):
        return False
    module.tables.append(table)
    kept[top - titled :] = ["", f"See the table “{table.name}”.", ""]
    return True


def _is_columns(line: str) -> bool:
    return bool(_COLUMNS.fullmatch(line)) and len(line.replace("|", " ").split()) <= 4
