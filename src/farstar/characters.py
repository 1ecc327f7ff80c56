"""The library's front door for characters. `docs/programming/library.md` shows it in use."""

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
    """Make a legal, equipped character, choosing sensibly wherever you do not.

    Args:
        system: A system's id or name, such as `frontier`.
        choose: Answers to creation steps, by step id, as in `{"race": "vrusk", "name": "Kix"}`.
        options: The optional rules to turn on.
        packs: House rules, from `load_packs`. The character carries them from then on.
        seed: Fixes the choices, and the dice too unless `roller` is given.
        roller: Throws the dice. It does not fix the choices: for the same character twice, give `seed`.

    Raises:
        RuleError: The system or an option is unknown, or the rules forbid an answer in `choose`.
    """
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
    """Copy in a character from paper. What is left out takes typical values.

    The numbers are taken on trust, within each field's bounds. Gear costs nothing, and a kit does not bring
    its contents, since a paper sheet lists those itself.

    Args:
        system: A system's id or name.
        name: The character's name.
        values: Scores, and such things as race, credits and notes. Scores are final: no racial modifier is
            added to them.
        skills: Each skill's level or percentage, by name.
        gear: Counts of listed items, or lines such as `3 powerclips`. Only lines may name unlisted things.
        options: The optional rules to turn on.
        packs: House rules, from `load_packs`.

    Raises:
        RuleError: A field, skill or item is unknown, or a number is out of bounds.
    """
    written = {key: str(value) for key, value in (values or {}).items()}
    rules, counts = get_system(system, packs), gear if isinstance(gear, Mapping) else {}
    entry = actions.Enter(name=name, values=written, skills=dict(skills or {}), gear=dict(counts))
    if gear and not counts:
        entry = read_gear(rules, [gear] if isinstance(gear, str) else gear).onto(entry)
    return drafts.entered_character(rules, entry, options)


def act(character: Character, action: actions.Action, roller: Roller | None = None) -> Character:
    """Do one of `actions` to a character, by the rules.

    Args:
        character: It does not change, so keep the result: `ada = act(ada, ...)`.
        action: Such as `actions.Buy(item="rope")`.
        roller: Throws any dice that the action needs. By default they are random.

    Returns:
        A new character, whose history ends with this action and its dice.

    Raises:
        RuleError: The rules forbid it. The message says why.
    """
    return acting.act(system_of(character), character, action, roller)


def sheet(character: Character) -> Sheet:
    """Work out the character's sheet, on which each number comes with its terms.

    Derived numbers are here and never on the `Character`. A sheet does not follow later actions: ask again.

    Returns:
        A sheet with `values` by key, `value(name)` to find one by any name, `pools` and `sections`.

    Raises:
        RuleError: The character lacks a score, or has something that its system does not know.
    """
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
    """Set up a check. Nothing is rolled until you call `roll` on the result.

    Args:
        character: Who makes it.
        what: An ability, skill, save or weapon, by id, name or alias.
        modifier: A positive one always helps, even where the die must roll high and the target therefore
            falls.
        against: The rating of what resists, such as a lock's level, for a check that takes one.
        when: The names of situations that the rules put a number on, such as `short range`.
        skill: A skill that the referee lets help an ability check, in a system that allows it.

    Returns:
        The check, with its `target` and `chance`.

    Raises:
        RuleError: There is no such check, the character cannot make it now, or it does not take one of the
            arguments.
    """
    return reading.check_for(
        system_of(character), character, what, modifier, against=against, when=when, skill=skill
    )


def audit(character: Character) -> list[auditing.Finding]:
    """Replay the character's history with its recorded dice, and report what the rules would not allow.

    Returns:
        The findings, errors first. A legal character may still have some: a `note` marks what was taken on
        trust, such as an override. It is legal if no finding's `level` is `error`.
    """
    return auditing.audit(system_of(character), character)


def convert(character: Character, to: str) -> "Conversion":
    """Make the nearest equivalent of a character in another built-in system.

    The new one starts unhurt, and with a new history. Converting it back need not give the original.

    Args:
        character: It does not change.
        to: The other system's id or name.

    Returns:
        Not the character itself, but a conversion: the new `character`, and lines saying what was `mapped`,
        `assumed` and `dropped`.

    Raises:
        RuleError: The character is of that system already, or there is no conversion between the two.
    """
    # Imported late, since it loads every built-in system.
    from farstar.systems import conversion

    return conversion.convert(system_of(character), character, get_system(to))


def load(path: str | Path) -> Character:
    """Read a character's file. This does not check that it is legal: `audit` does.

    Raises:
        FileError: The file is missing, damaged, too large, of another kind, or from a newer Farstar.
    """
    return CHARACTER.load(path)


def save(character: Character, path: str | Path, overwrite: bool = False) -> None:
    """Write a character's file, with its history and house rules. A crash leaves the old file or the new one.

    Args:
        character: The one to write.
        path: A file in a folder that exists.
        overwrite: Whether to replace a file that is there, as you must to save a loaded character back.

    Raises:
        FileError: The file exists without `overwrite`, or cannot be written.
    """
    CHARACTER.save(character, path, overwrite)


def pdf(*party: Character, paper: Literal["a4", "letter"] = "a4") -> Printed:
    """Typeset character sheets as one PDF. No file is written.

    Args:
        *party: The characters. Each starts a page.
        paper: The size of the pages.

    Returns:
        The PDF's bytes in `data`, and in `warnings` anything that its reader should be told.
    """
    portraits = [b64decode(character.portrait) if character.portrait else None for character in party]
    return sheets_pdf([sheet(character) for character in party], paper, portraits)


def roster(*party: Character) -> bytes:
    """CSV for a spreadsheet, with a row for each character.

    Returns:
        UTF-8 with a byte order mark, which Excel needs. Decode it as `utf-8-sig`.
    """
    return roster_csv([sheet(character) for character in party])


def markdown(character: Character) -> str:
    """The character's sheet as Markdown, with GitHub-style tables. It is for reading: `load` cannot take it back."""
    return sheet_markdown(sheet(character))
