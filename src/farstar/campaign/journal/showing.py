"""Putting a picture on every screen."""

from farstar.adventure.model import Pictured
from farstar.campaign.commands.journal_commands import ShowPicture, TakeDown
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.memory import Showing
from farstar.campaign.core.state import NOW, REFEREE
from farstar.campaign.journal.noting import Journal
from farstar.campaign.journal.writing import NO_ENTRY, must_have_table
from farstar.errors import RuleError


def show(context: CommandContext, command: ShowPicture) -> None:
    must_have_table(context.campaign)
    picture, name, known = _chosen(context, command)
    if not picture:
        raise RuleError(f"{name} has no picture.")
    context.put(
        "showing", NOW, Showing(picture=picture, caption=name if known else "", number=context.number)
    )
    text = f"showed a picture of {name}" if known else "showed a picture"
    context.tell(Announcement(kind="table", who=context.speaker, text=text))


def _chosen(context: CommandContext, command: ShowPicture) -> tuple[str, str, bool]:
    """The picture, the name of what it shows, and whether the players know that name."""
    campaign = context.campaign
    if sum(map(bool, (command.entry, command.part, command.character))) != 1:
        raise RuleError("Say whose picture to show: that of one entry, part or character.")
    if command.character:
        return campaign.portraits.get(command.character, ""), context.character(command.character).name, True
    if command.entry:
        if not (entry := Journal.of(campaign).seen_by(REFEREE).get(command.entry)):
            raise RuleError(NO_ENTRY)
        return entry.picture, entry.name, not entry.hidden
    adventure, story = context.running()
    if not isinstance(part := adventure.parts.get(command.part), Pictured):
        raise RuleError(f"The adventure has no setting, clue or member of the cast {command.part!r}.")
    return part.picture, part.name, part.id in story.told


def take_down(context: CommandContext, command: TakeDown) -> None:
    if NOW not in context.campaign.showing:
        raise RuleError("No picture is on show.")
    context.put("showing", NOW, None)
    context.tell(Announcement(kind="table", who=context.speaker, text="took the picture down"))
