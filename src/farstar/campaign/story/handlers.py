"""What carries out each of this folder's commands."""

from farstar.campaign.commands import story_commands
from farstar.campaign.core.context import Handlers
from farstar.campaign.story import adventuring, pausing, random_events

HANDLERS: Handlers = {
    story_commands.Run: adventuring.run,
    story_commands.GoTo: adventuring.go_to,
    story_commands.EnterRoom: adventuring.enter,
    story_commands.Tell: adventuring.tell,
    story_commands.Tick: adventuring.tick,
    story_commands.Stage: adventuring.stage,
    story_commands.Conclude: adventuring.conclude,
    story_commands.Resume: pausing.resume,
    story_commands.Abandon: pausing.abandon,
    story_commands.RollTable: random_events.roll_table,
}
