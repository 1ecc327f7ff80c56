"""The library's front door for characters. `docs/library.md` shows it in use."""

from base64 import b64decode
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from farstar.dice import Roller, SeededRoller
from farstar.formats.exchange.rosters import roster_csv
from farstar.formats.native.characters import CHARACTER
from farstar.formats.native.packs import load_packs
from farstar.formats.printing.sheet_markdown import sheet_markdown
from farstar.formats.printing.sheet_pdf import Printed, sheets_pdf
from farstar.rules.character import acting, actions
from farstar.rules.character import audit as auditing
from farstar.rules.character.model import Character
from farstar.rules.checks import Check, winner
from farstar.rules.creation import drafts
from farstar.rules.gear.lists import read_gear
from farstar.rules.packs.model import Pack
from farstar.rules.sheet import reading
from farstar.rules.sheet.model import Sheet
from farstar.systems import get_system, system_of

if TYPE_CHECKING:
    from farstar.systems.conversion import Conversion

__all__ = [
    "Character",
    "act",
    "actions",
    "audit",
    "check",
    "convert",
    "enter",
    "load",
    "load_packs",
    "markdown",
    "pdf",
    "quick",
    "roster",
    "save",
    "sheet",
    "winner",
]


def quick(
    system: str,
    *,
    choose: Mapping[str, str] | None = None,
    options: Iterable[str] = (),
    packs: Iterable[Pack] = (),
    seed: int | None = None,
    roller: Roller | None = None,
) -> Character:
    """A legal, equipped character. `choose` answers steps, as in `{"race": "vrusk", "name": "Kix"}`."""
    roller = roller or (None if seed is None else SeededRoller(seed))
    return drafts.quick_character(get_system(system, packs), roller, seed=seed, options=options, given=choose)


def enter(
    system: str,
    name: str,
    values: Mapping[str, int | str] | None = None,
    *,
    skills: Mapping[str, int] | None = None,
    gear: Mapping[str, int] | Iterable[str] | None = None,
    options: Iterable[str] = (),
    packs: Iterable[Pack] = (),
) -> Character:
    """A character from paper. `values` holds final scores, and such things as race, credits and notes.

    `gear` is counts of listed items, or lines such as `3 powerclips`, which may also name unlisted things.
    """
    written = {key: str(value) for key, value in (values or {}).items()}
    rules, counts = get_system(system, packs), gear if isinstance(gear, Mapping) else {}
    entry = actions.Enter(name=name, values=written, skills=dict(skills or {}), gear=dict(counts))
    if gear and not counts:
        entry = read_gear(rules, [gear] if isinstance(gear, str) else gear).onto(entry)
    return drafts.entered_character(rules, entry, options)


def act(character: Character, action: actions.Action, roller: Roller | None = None) -> Character:
    """The character after `action`. The one passed in does not change."""
    return acting.act(system_of(character), character, action, roller)


def sheet(character: Character) -> Sheet:
    return reading.sheet_of(system_of(character), character)


def check(
    character: Character,
    what: str,
    modifier: int = 0,
    *,
    against: int | None = None,
    when: Iterable[str] = (),
    skill: str | None = None,
) -> Check:
    """A check with its target and chance, not yet rolled."""
    return reading.check_for(
        system_of(character), character, what, modifier, against=against, when=when, skill=skill
    )


def audit(character: Character) -> list[auditing.Finding]:
    """The character is legal if no finding's level is `error`."""
    return auditing.audit(system_of(character), character)


def convert(character: Character, to: str) -> "Conversion":
    """A new `character` in another system, with what was `mapped`, `assumed` and `dropped`."""
    # Imported late, since it loads every built-in system.
    from farstar.systems import conversion

    return conversion.convert(system_of(character), character, get_system(to))


def load(path: str | Path) -> Character:
    return CHARACTER.load(path)


def save(character: Character, path: str | Path, overwrite: bool = False) -> None:
    CHARACTER.save(character, path, overwrite)


def pdf(*party: Character, paper: Literal["a4", "letter"] = "a4") -> Printed:
    portraits = [b64decode(character.portrait) if character.portrait else None for character in party]
    return sheets_pdf([sheet(character) for character in party], paper, portraits)


def roster(*party: Character) -> bytes:
    """CSV for a spreadsheet, with a row for each character."""
    return roster_csv([sheet(character) for character in party])


def markdown(character: Character) -> str:
    return sheet_markdown(sheet(character))
