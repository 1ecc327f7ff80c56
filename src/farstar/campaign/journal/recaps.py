"""What the referee says of evenings: where one ends, and its recap."""

from farstar.campaign.commands.journal_commands import NextEvening, WriteRecap
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.memory import Evening
from farstar.campaign.journal.writing import must_have_table
from farstar.campaign.table.notes import merged
from farstar.errors import RuleError


def next_evening(context: CommandContext, command: NextEvening) -> None:
    must_have_table(context.campaign)
    context.put("evenings", str(context.number), Evening(begun=context.at))
    context.tell(Announcement(kind="table", who=context.speaker, text="ended the evening"))


def write(context: CommandContext, command: WriteRecap) -> None:
    must_have_table(campaign := context.campaign)
    if command.start > campaign.events:
        raise RuleError("There is no such evening.")
    key = str(command.start)
    evening = campaign.evenings.get(key, Evening())
    # Until one is written, what its writer saw was the draft, which nobody else can have changed.
    recap = (merged(evening.recap, command.seen, command.text) if evening.recap else command.text).strip()
    through = campaign.events if command.through is None else min(command.through, campaign.events)
    changes = {
        "recap": recap,
        "through": max(through, evening.through) if recap else 0,
        "title": evening.title if command.title is None else command.title.strip(),
    }
    context.put("evenings", key, evening.model_copy(update=changes))
    context.tell(Announcement(kind="table", who=context.speaker, text="wrote the recap of an evening"))
