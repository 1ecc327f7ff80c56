"""What carries out each of this folder's commands."""

from farstar.campaign.battlefield import choosing, doors, fog, tracing, walking
from farstar.campaign.commands import map_commands
from farstar.campaign.core.context import Handlers

HANDLERS: Handlers = {
    map_commands.ShowMap: choosing.show_map,
    map_commands.LayMap: choosing.lay_map,
    map_commands.TraceMap: tracing.trace_map,
    map_commands.ForgetMap: choosing.forget_map,
    map_commands.Uncover: fog.uncover,
    map_commands.SetFog: fog.set_fog,
    map_commands.MoveToken: walking.move,
    map_commands.SetDoor: doors.set_door,
}
