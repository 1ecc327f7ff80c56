"""What enters the journal by itself."""

from farstar.campaign.core.context import CommandContext


def catch_up(context: CommandContext) -> None:
    """Ends every command."""
