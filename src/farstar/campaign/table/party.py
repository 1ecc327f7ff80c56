"""Characters changing, changing hands and leaving."""

from farstar.campaign.commands import table_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.state import REFEREE, NotAllowed, Ownership
from farstar.campaign.goods import halves
from farstar.campaign.table import house_rules, notes
from farstar.errors import RuleError
from farstar.rules.character import actions
from farstar.rules.character.model import Entry
from farstar.systems.pack_check import prove


class AlreadyHere(RuleError):
    """The same thing is brought a second time, and someone must say whether to update it or keep both."""


def change(context: CommandContext, command: table_commands.ChangeCharacter) -> None:
    character, action = context.character(command.character), command.action
    if not isinstance(action, actions.PLAYERS_OWN):
        context.referee_only()
    if command.rules not in (None, house_rules.stamp(context.campaign.packs)):
        raise RuleError(house_rules.CHANGED)
    if isinstance(action, actions.Describe):
        notes.describe(context, command.character, action, command.seen)
        return
    halves.refuse_half(context, character, action)
    entry = context.change(command.character, action)
    if any(one.part == "packs" for one in entry.changes):
        if not context.campaign.settings.solo:
            raise RuleError("House rules hold for the whole party. Change them in the campaign's settings.")
        prove(context.system)
    context.own = not entry.dice
    _report(context, character.name, entry)


def reward(context: CommandContext, command: table_commands.Reward) -> None:
    if not (command.experience or command.credits):
        raise RuleError(f"Give some {context.system.experience} or some pay.")
    for key, character in context.chosen(command.characters).items():
        if command.experience:
            award = actions.Award(amount=command.experience, reason=command.reason)
            _report(context, character.name, context.change(key, award))
        if command.credits:
            pay = actions.Pay(credits=command.credits, reason=command.reason)
            _report(context, character.name, context.change(key, pay))


def retire(context: CommandContext, command: table_commands.Retire) -> None:
    owner = context.campaign.owners.get(command.character)
    if not owner or context.seat not in (REFEREE, owner.seat):
        raise NotAllowed("That is not one of your characters.")
    name = context.campaign.characters[command.character].name
    if context.campaign.settings.solo:
        raise RuleError(f"{name} is in no party. Delete the character instead.")
    if owner.retired != command.back:
        raise RuleError(f"{name} is {'in' if command.back else 'out of'} the party already.")
    context.put("owners", command.character, Ownership(seat=owner.seat, retired=not command.back))
    context.own = True
    context.tell(
        Announcement(kind="table", who=name, text="rejoined the party" if command.back else "left the party")
    )


def assign(context: CommandContext, command: table_commands.Assign) -> None:
    name = context.character(command.character).name
    if command.seat not in (REFEREE, *context.campaign.seats):
        raise RuleError("There is no such seat at this table.")
    if command.keep_notes:
        notes.withhold(context, command.character)
    context.put("owners", command.character, Ownership(seat=command.seat))
    context.tell(
        Announcement(
            kind="table", who=name, text=f"is now played by {context.campaign.seat_name(command.seat)}"
        )
    )


def set_portrait(context: CommandContext, command: table_commands.SetPortrait) -> None:
    name = context.character(command.character).name
    context.put("portraits", command.character, command.portrait or None)
    context.own = True
    context.tell(
        Announcement(
            kind="change", who=name, text="has a new portrait" if command.portrait else "has no portrait now"
        )
    )


def _report(context: CommandContext, who: str, entry: Entry) -> None:
    detail = f"Dice: {', '.join(map(str, entry.dice))}" if entry.dice else ""
    context.tell(Announcement(kind="change", who=who, text=entry.summary, detail=detail))
