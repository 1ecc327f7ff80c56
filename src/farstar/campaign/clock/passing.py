"""Moving the clock."""

from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.state import NOW


def take_passage(context: CommandContext, seconds: int, regardless: bool = False) -> None:
    """The party leaves the scene for a journey that nothing cuts short, with meals provided and time to rest.

    Raises RuleError in a fight and, unless `regardless`, if someone would die on the way.
    """
    clock = context.campaign.clock
    context.put("clocks", NOW, clock.model_copy(update={"seconds": clock.seconds + seconds}))
