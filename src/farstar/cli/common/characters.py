"""Opening a character's file or a system under house rules, and changing a character."""

from pathlib import Path

from farstar.cli.common import console, print_json
from farstar.dice import roller_for
from farstar.formats.native.characters import CHARACTER
from farstar.rules.character.acting import act
from farstar.rules.character.actions import Action, UsePacks
from farstar.rules.character.model import Character
from farstar.rules.packs.model import Pack
from farstar.rules.sheet.reading import sheet_of
from farstar.rules.sheet.reports import sheet_report
from farstar.rules.system import RuleSystem
from farstar.systems import get_system, system_of


def read_pack_files(files: list[Path] | None, system: RuleSystem | None = None) -> list[Pack]:
    if not files:
        return []
    # Imported late, since most commands read no pack.
    from farstar.formats.native.packs import load_packs

    return load_packs(files, system)


def system_under_packs(name: str, files: list[Path] | None) -> RuleSystem:
    return get_system(name, read_pack_files(files, get_system(name)))


def open_character(file: Path, packs: list[Path] | None = None) -> tuple[RuleSystem, Character]:
    """`packs` hold as well as its own, for this command only."""
    character = CHARACTER.load(file)
    given = read_pack_files(packs, system_of(character))
    if new := tuple(pack for pack in given if character.packs.get(pack.name) != pack):
        character = act(system_of(character), character, UsePacks(attach=new))
    return system_of(character), character


def change_character(
    file: Path, *actions: Action, as_json: bool, seed: int | None = None, faces: str | None = None
) -> None:
    """Does all of `actions` or none, saves, and says what happened."""
    character = CHARACTER.load(file)
    with roller_for(seed, faces) as roller:
        for action in actions:
            character = act(system_of(character), character, action, roller)
    sheet = sheet_of(system_of(character), character)
    CHARACTER.save(character, file, overwrite=True)
    entries = character.history[-len(actions) :]
    if as_json:
        summary, dice = "; ".join(e.summary for e in entries), [face for e in entries for face in e.dice]
        print_json({"summary": summary, "dice": dice, **sheet_report(character, sheet)})
        return
    for entry in entries:
        line = f"{character.name}: {entry.summary}."
        if entry.dice:
            line += f" Dice: {', '.join(map(str, entry.dice))}."
        if any(change.key == "credits" for change in entry.changes):
            line += f" {sheet.values['credits'].text} in hand."
        console().print(line, soft_wrap=True)
    if (
        any(c.part in ("gear", "stowed") for e in entries for c in e.changes)
        and "encumbrance" in sheet.values
    ):
        console().print(sheet.values["encumbrance"].working, style="yellow")
