"""Everything that can be asked of a campaign. The pages and the API both send these."""

from typing import Annotated

from pydantic import Field

from farstar.campaign.commands.clock_commands import ClockCommand
from farstar.campaign.commands.fight_commands import FightCommand
from farstar.campaign.commands.goods_commands import GoodsCommand
from farstar.campaign.commands.journal_commands import JournalCommand
from farstar.campaign.commands.map_commands import MapCommand
from farstar.campaign.commands.story_commands import StoryCommand
from farstar.campaign.commands.table_commands import TableCommand
from farstar.campaign.commands.thing_commands import ThingCommand
from farstar.campaign.commands.voyage_commands import VoyageCommand

Command = Annotated[
    TableCommand
    | FightCommand
    | StoryCommand
    | MapCommand
    | ClockCommand
    | JournalCommand
    | GoodsCommand
    | ThingCommand
    | VoyageCommand,
    Field(discriminator="do"),
]
