"""Commands for the star map."""

from typing import Literal

from farstar.campaign.commands.authority import Reserved


class BookPassage(Reserved):
    do: Literal["book"] = "book"


VoyageCommand = BookPassage
