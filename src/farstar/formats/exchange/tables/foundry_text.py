"""The HTML, inline rolls and links in Foundry's text, as a row's plain words and back."""

import html
import re
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field

from farstar.adventure.tables import INSERT, Link, is_dice
from farstar.dice import parse
from farstar.errors import DiceError
from farstar.formats.exchange.common import one_line
from farstar.formats.exchange.tables.foundry_dice import from_foundry, to_foundry

_DOCUMENT = re.compile(r"[@&](\w{1,30})\[((?:[^\[\]]|\[[^\[\]]{0,40}\]){0,300})\](?:\{([^}]{0,300})\})?")
_INLINE = re.compile(r"\[\[(?:/(\w+)\s*)?((?:[^\[\]]|\[[^\[\]]{0,40}\]){0,300})\]\](?:\{([^}]{0,200})\})?")
_BREAK = re.compile(r"</?(?:p|br|li|div|td|tr|h[1-6])\b[^<>]*>", re.IGNORECASE)
_OPTION = re.compile(r"""(\w+)=("[^"]*"|\S*)""")
_ID = re.compile(r"[a-zA-Z0-9]{16}")
_ROLLS = ("", "r", "roll", "pr", "publicroll", "gmr", "gmroll", "br", "broll", "blindroll", "sr", "selfroll")
_ABILITIES = {
    name[:3].lower(): name
    for name in ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
}
_NOUNS = ("item", "actor", "scene", "macro")
# Options that only say how Foundry draws its button.
_LOOKS = ("format", "average", "extended", "inline", "caption", "cite", "apply", "long", "short")

LINKS = "Links to other Foundry documents, whose names are kept"


@dataclass
class TextReader:
    """Reads one file's text. `names` has its tables by id, and `lost` counts what does not carry over."""

    names: dict[str, str]
    lost: Counter[str] = field(default_factory=Counter)

    def plain(self, markup: str) -> str:
        words = html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", _BREAK.sub(" ", markup[:20_000])))
        return one_line(_DOCUMENT.sub(self._document, _INLINE.sub(self._inline, words)), 20_000)

    def table(self, target: str, label: str) -> str:
        """A link that draws from a table if it is there, and otherwise says to roll on it."""
        name = self.names.get(target) or one_line(re.sub(r"[\[\]|]", " ", label), 80)
        if not name:
            self.lost["Links to Foundry tables that are not named"] += 1
            return "Roll on another table"
        if is_dice(name) or not INSERT.fullmatch(f"[[{name}]]"):
            return f"Roll on {name}"
        return f"[[{name}]]" if target in self.names else f"[[{name}|Roll on {name}]]"

    def _document(self, found: re.Match[str]) -> str:
        kind, inside, label = found.groups("")
        address = (inside.split() or [""])[0].partition("#")[0]
        *path, target = address.split(".")
        label = label or _options(inside).get("label", "")
        if "RollTable" in (kind, *path[-1:]):
            return self.table(target, label or ("" if path or _ID.fullmatch(target) else inside))
        if not (path or _ID.fullmatch(target)) or kind in ("Check", "Damage", "Template"):
            return label or _enricher(kind.lower(), re.sub(r"(\w+):", r"\1=", inside.replace("|", " ")))
        self.lost[LINKS if label else "Links to Foundry documents that are not named"] += 1
        if label or not _ID.fullmatch(target):
            return label or target
        noun = [kind, *path][-1].lower()
        return f"(unnamed {noun if noun in _NOUNS else 'entry'} in Foundry)"

    def _inline(self, found: re.Match[str]) -> str:
        command, inside, label = found.groups("")
        if command.lower() not in _ROLLS:
            return label or _enricher(command.lower(), inside)
        formula = inside.partition("#")[0].strip()
        dice = from_foundry(formula)
        if dice and is_dice(dice):
            return f"[[{dice}]] ({label})" if label and from_foundry(label) is None else f"[[{dice}]]"
        self.lost["Inline rolls that Farstar cannot make, kept as text"] += 1 if dice is None else 0
        return label or ("" if formula.startswith("lookup ") else formula)


def _options(inside: str) -> dict[str, str]:
    return {key.lower(): value.strip('"') for key, value in _OPTION.findall(inside)}


def _enricher(command: str, inside: str) -> str:
    """A game system's button, such as `/save ability=con dc=15`, as the words on it."""
    options = {key: value for key, value in _options(inside).items() if key not in _LOOKS}
    loose = [word for word in _OPTION.sub("", inside).split() if word.lower() not in _LOOKS]
    difficulty = options.pop("dc", "")
    words = [word for word in (*loose, *options.values()) if not _ID.fullmatch(word.rpartition(".")[2])]
    if command in ("save", "check", "skill", "tool", "concentration"):
        difficulty = difficulty or next(filter(str.isdecimal, words), "")
        named = [_ABILITIES.get(word.lower(), word.capitalize()) for word in words if word != difficulty]
        test = "saving throw" if command == "save" else "check"
        return " ".join([*([f"DC {difficulty}"] if difficulty else []), *named, test])
    if command in ("damage", "heal", "healing"):
        noun = "damage" if command == "damage" and "healing" not in words else "healing"
        said = " ".join(word for word in words if word != noun)
        amount = re.match(r"(?:[0-9d()+*\s-]|[0-9][a-z]{1,2}\b)*[0-9)]", said)
        dice = from_foundry(amount[0]) if amount else None
        if amount and dice and is_dice(dice):
            said = f"[[{dice}]]{said[amount.end() :]}"
        return f"{said} {noun}".strip()
    return " ".join(words if words and command != "attack" else [*words, command])


def markup(words: str, names: Container[str] | None, lost: Counter[str]) -> str:
    """A row or description as Foundry's HTML. `names` are those of the tables it may link to, if they are known."""

    def translated(found: re.Match[str]) -> str:
        if not is_dice(found[1]):
            link = Link(found[1].strip())
            if names is not None and not link.key_in(names):
                return link.words
            lost['Links to tables, which now read "roll on"'] += 1
            return f"(roll on {link.name})"
        try:
            theirs = to_foundry(found[1])
        except DiceError:
            return found[1]
        lost["Inline rolls that Foundry would roll differently, kept as text"] += 1 if theirs is None else 0
        return f"[[{theirs}]]" if theirs else parse(found[1]).notation

    return html.escape(INSERT.sub(translated, words), quote=False).replace("\n", "<br>")
