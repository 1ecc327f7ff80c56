"""What carries out each of this folder's commands."""

from farstar.campaign.commands import goods_commands
from farstar.campaign.core.context import Handlers
from farstar.campaign.goods import giving, sharing, stocking

HANDLERS: Handlers = {
    goods_commands.Give: giving.give,
    goods_commands.TakeAll: giving.take_all,
    goods_commands.Find: stocking.find,
    goods_commands.Discard: stocking.discard,
    goods_commands.Split: sharing.split,
}
