"""The words that head a table's columns, and the dice named among them."""

import re

from farstar.formats.exchange.tables.pasted.rolls import plainly

_DIE = r"[0-9]{0,2}d(?:[0-9]{1,4}|%|(?<=[0-9]d)f)"
_DICE = re.compile(
    rf"(?<![a-z0-9]){_DIE}(?:(?:k[hl]|d[hl])[0-9]{{0,2}})?(?: ?[-+*] ?{_DIE}|[-+*][0-9]+| [-+*] [0-9]+$){{0,5}}"
    r"(?![a-z0-9])",
    re.IGNORECASE,
)
_ROLLS = re.compile(r"(?:(?:rolls?|range|die|dice|no\.?|number|score|total|a|on)\b|[#()\s:.`])*", re.I)
WEIGHTS = re.compile(r"(?:weights?|chances?|odds|frequency|probability|percent(?:age)?|[ %():])+", re.I)
TEXTS = re.compile(
    r"(?:(?:text|result|event|encounter|description|outcome|entry|item|effect)s?|entries):?", re.IGNORECASE
)
TOTAL = re.compile(r"(?:grand )?(?:totals?|sum):?(?: [0-9.,]+ ?%?| =.*)?", re.IGNORECASE)
FROM = re.compile(r"(?:roll )?(?:min(?:imum)?|from|low)(?: roll)?", re.IGNORECASE)
TO = re.compile(r"(?:roll )?(?:max(?:imum)?|to|high)(?: roll)?", re.IGNORECASE)


def dice_in(words: str) -> str:
    found = _DICE.search(plainly(words))
    return found[0].replace(" ", "") if found else ""


def names_rolls(cell: str) -> bool:
    """`Roll`, `#`, `d100`, `Die roll (2d6)`, `dice: 1d2` and the like."""
    if not 0 < len(cell) < 40 or cell.lower() in ("a", "on", "total", "score"):
        return False
    return bool(re.search(r"[\w#]", cell) and _ROLLS.fullmatch(_DICE.sub("", plainly(cell))))


def names_numbers(cell: str) -> bool:
    return names_rolls(cell) or (len(cell) < 40 and bool(WEIGHTS.fullmatch(cell) or FROM.fullmatch(cell)))


def header_cells(text: str) -> list[str]:
    """The columns of a header in plain text, such as `d100 Event`. Empty if the line is not one."""
    text = text.strip()
    if len(text) > 200:
        return []
    if names_numbers(text) or TEXTS.fullmatch(text):
        return [text]
    wide = re.split(r"\s{2,}|\t", text)
    if len(wide) > 1 and (names_numbers(wide[0]) or names_numbers(wide[-1])):
        return wide
    words = re.split(r"[\s,;|]+", text)
    if len(words) == 4 and names_rolls(words[0]) and names_rolls(words[2]):
        return words
    if len(words) > 1 and names_numbers(" ".join(words[:-1])):
        return [" ".join(words[:-1]), words[-1]]
    return words if len(words) == 2 and TEXTS.fullmatch(words[0]) and names_numbers(words[1]) else []
