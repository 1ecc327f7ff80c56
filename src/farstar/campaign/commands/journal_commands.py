"""Commands for the journal, the evenings and showing pictures."""

from typing import Literal

from farstar.campaign.commands.authority import Reserved


class WriteEntry(Reserved):
    do: Literal["entry"] = "entry"


JournalCommand = WriteEntry
