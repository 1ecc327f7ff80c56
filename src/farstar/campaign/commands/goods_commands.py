"""Commands that move items and money."""

from typing import Literal

from farstar.campaign.commands.authority import Reserved


class Give(Reserved):
    do: Literal["give"] = "give"


GoodsCommand = Give
