"""What carries out each of this folder's commands."""

from farstar.campaign.commands import thing_commands
from farstar.campaign.core.context import Handlers
from farstar.campaign.things import chases, owning, refereeing

HANDLERS: Handlers = {
    thing_commands.SetOutThing: refereeing.set_out,
    thing_commands.ChangeThing: refereeing.change_thing,
    thing_commands.TakeAlong: owning.take_along,
    thing_commands.GiveUp: owning.give_up,
    thing_commands.GetVehicle: owning.get_vehicle,
    thing_commands.BuyBuild: owning.buy_build,
    thing_commands.Recharge: owning.recharge,
    thing_commands.StartChase: chases.start_chase,
}
