"""What carries out each of this folder's commands."""

from farstar.campaign.commands import table_commands
from farstar.campaign.core.context import Handlers
from farstar.campaign.table import arrivals, house_rules, notes, party, rolls, seats, spares, undo

HANDLERS: Handlers = {
    table_commands.Say: rolls.say,
    table_commands.Roll: rolls.roll_dice,
    table_commands.RollCheck: rolls.check,
    table_commands.CallFor: rolls.call_for,
    table_commands.AnswerCall: rolls.answer,
    table_commands.Withdraw: rolls.withdraw,
    table_commands.Contest: rolls.contest,
    table_commands.ChangeCharacter: party.change,
    table_commands.Reward: party.reward,
    table_commands.Bring: arrivals.bring,
    table_commands.Retire: party.retire,
    table_commands.Assign: party.assign,
    table_commands.OfferCharacters: spares.offer,
    table_commands.PickCharacter: spares.pick,
    table_commands.SetPortrait: party.set_portrait,
    table_commands.AddSeat: seats.add_seat,
    table_commands.Revoke: seats.revoke,
    table_commands.Configure: seats.configure,
    table_commands.SetPacks: house_rules.set_packs,
    table_commands.WriteNotes: notes.write_private,
    table_commands.WriteDetails: notes.write_details,
    table_commands.Undo: undo.undo,
}
