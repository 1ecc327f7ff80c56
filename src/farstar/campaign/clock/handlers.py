"""What carries out each of this folder's commands."""

from farstar.campaign.clock import countdowns, passing, supplies, travel, woodcraft
from farstar.campaign.commands import clock_commands
from farstar.campaign.core.context import Handlers

HANDLERS: Handlers = {
    clock_commands.PassTime: passing.pass_time,
    clock_commands.SetDate: passing.set_date,
    clock_commands.Travel: travel.travel,
    clock_commands.CountSupplies: supplies.set_rule,
    clock_commands.Forage: woodcraft.forage,
    clock_commands.AddCountdown: countdowns.add,
    clock_commands.StartCountdown: countdowns.start,
    clock_commands.ChangeCountdown: countdowns.change,
    clock_commands.StopCountdown: countdowns.stop,
}
