"""What carries out each of this folder's commands."""

from farstar.campaign.commands import fight_commands
from farstar.campaign.core.context import Handlers
from farstar.campaign.fight import companions, fighting, playing_turns
from farstar.campaign.things import working

HANDLERS: Handlers = {
    fight_commands.NewFight: fighting.new_fight,
    fight_commands.Fighting: working.give_order,
    fight_commands.PlayTurns: playing_turns.play_turns,
    fight_commands.ClearFight: fighting.clear_fight,
    fight_commands.Recruit: companions.recruit,
    fight_commands.SetTerms: companions.set_terms,
    fight_commands.Dismiss: companions.dismiss,
}
