"""Checking a character by playing its history again, with the same dice."""

from dataclasses import dataclass
from typing import Literal

from farstar.dice import TypedRoller
from farstar.errors import FarstarError
from farstar.rules.character import actions
from farstar.rules.character.acting import act
from farstar.rules.character.actions import Action
from farstar.rules.character.history import COUNTED, differences, repeat, undone
from farstar.rules.character.model import Character, Difference, Entry
from farstar.rules.creation.steps import next_step
from farstar.rules.packs.attaching import first_packs, packs_ever_used
from farstar.rules.packs.model import titles
from farstar.rules.system import RuleSystem

HOUSE_RULES = "Made or played under house rules:"


@dataclass(frozen=True)
class Finding:
    """An `error` is a breach of the rules. A `note` is something taken on trust."""

    level: Literal["error", "note"]
    message: str


def audit(system: RuleSystem, character: Character) -> list[Finding]:
    """Breaches first. The character is legal if there are none."""
    if not character.history or not isinstance(character.history[0].action, actions.Create | actions.Enter):
        return [Finding("error", "The history does not begin with creation, so nothing can be checked.")]
    replayed = Character(
        id=character.id, system=character.system, options=character.options, packs=first_packs(character)
    )
    # Each entry is judged under the packs of its day.
    system = system.with_packs(())
    breaches, notes, reversed_entries = [], [], undone(character.history)
    for number, entry in enumerate(character.history, 1):
        try:
            replayed = _replay(system, replayed, entry)
        except FarstarError as error:
            breaches.append(f"Entry {number} ({entry.summary}) breaks the rules: {error}")
            if isinstance(entry.action, actions.Create | actions.Enter):
                return [Finding("error", breach) for breach in breaches]
            repeat(replayed, entry)
            replayed.history += (entry,)
        if number not in reversed_entries and (note := _trusted(entry)):
            notes.append(note)
    if unfinished := next_step(system.serving(replayed), replayed):
        breaches.append(f"Creation stops before the {unfinished[0].id} step.")
    # Names and descriptions are the player's own, and no rule limits them.
    edits = (change for change in differences(replayed, character) if change.part not in ("name", "details"))
    breaches += [
        _edited(system.serving(character), character, change)
        for change in edits
        if change.before or change.after
    ]
    if packs := packs_ever_used(character):
        notes.append(f"{HOUSE_RULES} {titles(packs)}.")
    return [*(Finding("error", text) for text in breaches), *(Finding("note", text) for text in notes)]


def _replay(system: RuleSystem, character: Character, entry: Entry) -> Character:
    if not isinstance(entry.action, actions.Create | actions.Enter) and (
        open := next_step(system.serving(character), character)
    ):
        raise FarstarError(f"The {open[0].id} step of creation comes first.")
    roller = TypedRoller(entry.dice)
    after = act(system, character, _as_recorded(entry), roller)
    roller.finish()
    return after


def _as_recorded(entry: Entry) -> Action:
    """The action, naming by key what a player's own name for a thing was taken to mean that day.

    Names such as Sword +1 and Sword -1 once shared a key, and a history from then is still legal.
    """
    action = entry.action
    keys = {change.part: change.key for change in entry.changes}
    item = keys.get("gear") or keys.get("stowed") or ""
    match action:
        case actions.Gain() if "own_items" in keys:
            return action.model_copy(update={"key": keys["own_items"]})
        case actions.Gain() if item.startswith(actions.OWN):
            return action.model_copy(update={"item": item, "own": None})
        case actions.Lose() | actions.Sell() | actions.Stow() if item.startswith(actions.OWN):
            return action.model_copy(update={"item": item})
        case actions.Edit():
            # It may have been joined with another edit, so what came of it is judged.
            made = (change.after for change in entry.changes if change.part == "own_items")
            own = next(made, action.own) if action.seen else action.own
            return action.model_copy(update={"seen": None, "own": own or action.own})
        case actions.SetEffect() if "effects" in keys:
            return action.model_copy(update={"name": keys["effects"]})
        case actions.Override() if "skills" in keys:
            return action.model_copy(update={"what": keys["skills"]})
    return action


def _trusted(entry: Entry) -> str:
    match entry.action:
        case actions.Enter():
            return "Entered from paper: the starting scores, skills and gear are taken on trust."
        case actions.Override():
            return f"Override: {entry.summary}."
        case actions.Correct():
            return f"Correction: {entry.summary}."
        case actions.Buy(price=int()) | actions.Sell(price=int()):
            return f"At an agreed price: {entry.summary}."
    return ""


def _edited(system: RuleSystem, character: Character, change: Difference) -> str:
    names = {one.id: one.name for one in (*system.paper(), *system.skills, *system.items.values())}
    names |= {key: own.name for key, own in character.own_items.items()}
    name = names.get(change.key, change.key)
    if change.key in {ability.id for ability in system.abilities}:
        name = f"{change.key} ({name})"
    if change.part in ("effects", "own_items", "stowed", "packs"):
        return f"{name} differs from what the history records. Was it edited by hand?"
    absent = 0 if change.part in (*COUNTED, "skills") else "nothing"
    what = {"gear": f"The count of {name}", "health_rolls": f"The health roll for {name}"}.get(
        change.part, name
    )
    now, given = (absent if side is None else side for side in (change.after, change.before))
    return f"{what} is {now}, but the history gives {given}. Was it edited by hand?"
