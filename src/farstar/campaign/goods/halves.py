"""A character's history holds only its own half of a transfer. Nothing may undo or redo one half alone."""

from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.patches import Changed
from farstar.campaign.core.state import NotAllowed
from farstar.errors import RuleError
from farstar.rules.character.acting import act
from farstar.rules.character.actions import Action, Transfer, Undo
from farstar.rules.character.history import first_cause, standing, standing_since, undoable
from farstar.rules.character.model import Character


def transfers(character: Character) -> dict[int, Transfer]:
    """Those that are in force, by their number in its history."""
    entries = standing(character.history).items()
    return {number: entry.action for number, entry in entries if isinstance(entry.action, Transfer)}


def refuse_half(context: CommandContext, character: Character, action: Action) -> None:
    """For an action that is asked of one character."""
    if isinstance(action, Transfer):
        raise RuleError("Goods change hands by the command “give”, which changes both holders.")
    if not isinstance(action, Undo) or context.campaign.settings.solo:
        return
    number = action.entry or max(undoable(character), default=0)
    if 0 < number <= len(character.history):
        cause = first_cause(character.history, character.history[number - 1])
        if isinstance(cause.action, Transfer):
            raise RuleError(
                f"“{cause.summary}” changed {cause.action.other} too. Use its entry in the log, which has both sides."
            )


def may_take_back(context: CommandContext, patch: Changed) -> bool:
    """Whether a player's undo may reach another's character: only one that it gave to, and only straight away."""
    campaign = context.campaign
    if patch.character in campaign.played_by(context.seat) or patch.character not in campaign.party:
        return False
    character = campaign.characters[patch.character]
    action = first_cause(character.history, patch.entry).action
    if not (isinstance(action, Transfer) and action.way == "in"):
        return False
    if standing_since(character, patch.number):
        raise NotAllowed(
            f"{character.name} has done something since. Ask for it back, "
            f"or ask the {context.system.referee} to undo it."
        )
    return True


def brought_into_step(context: CommandContext, here: Character, brought: Character) -> Character:
    """A copy from a file, with just those transfers in force that the other holders at this table have seen."""
    made_here, in_file = transfers(here).values(), transfers(brought)
    due: list[Action] = [Undo(entry=n) for n, one in reversed(in_file.items()) if _undone_here(context, one)]
    due += [one for one in made_here if one not in in_file.values()]
    for action in due:
        try:
            brought = act(context.system, brought, action)
        except RuleError as error:
            raise RuleError(
                f"{here.name} has given or received goods since that file was saved, and the file does not fit "
                f"that. {error} Use a newer file."
            ) from None
    return brought


def _undone_here(context: CommandContext, action: Transfer) -> bool:
    """Its number alone might be that of an event at another table."""
    event = context.recall(action.event) if action.event in context.campaign.undone else None
    patches = event.patches if event else ()
    return any(isinstance(patch, Changed) and patch.entry.action == action for patch in patches)
