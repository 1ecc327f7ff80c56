"""Spare characters: the referee offers them, and a player who has none picks one."""

from farstar.campaign.commands import table_commands
from farstar.campaign.core.context import CommandContext, living, system_of
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.state import REFEREE, Campaign, Ownership
from farstar.campaign.table import notes
from farstar.errors import RuleError
from farstar.rules.names import either


def is_on_offer(campaign: Campaign, key: str) -> bool:
    """It is worked out afresh, so that a note written after the offer is never handed to a player."""
    owner = campaign.owners.get(key)
    if not (owner and owner.offered and owner.seat == REFEREE and not owner.retired):
        return False
    system, character = system_of(campaign), campaign.characters[key]
    return not (system.pools(character)[0].beyond_help or notes.private_details(system, character))


def playing(campaign: Campaign, seat: str) -> list[str]:
    """The names of a seat's living characters."""
    return [one.name for key, one in living(campaign).items() if campaign.owners[key].seat == seat]


def offer(context: CommandContext, command: table_commands.OfferCharacters) -> None:
    if context.campaign.settings.solo:
        raise RuleError("Only a campaign has players to offer a character to.")
    names = []
    for key in dict.fromkeys(command.characters):
        name, owner = context.character(key).name, context.campaign.owners[key]
        if owner.seat != REFEREE:
            raise RuleError(f"{name} is played by {context.campaign.seat_name(owner.seat)}.")
        if command.offered:
            _make_ready(context, key, command.keep_notes)
        elif not owner.offered:
            raise RuleError(f"{name} is not on offer.")
        context.put("owners", key, Ownership(seat=REFEREE, offered=command.offered))
        names.append(name)
    listed = either(names, "and")
    text = f"offered {listed} to the players" if command.offered else f"took {listed} off offer"
    context.tell(Announcement(kind="table", who=context.speaker, text=text))


def _make_ready(context: CommandContext, key: str, keep_notes: bool) -> None:
    character = context.character(key)
    if is_on_offer(context.campaign, key):
        raise RuleError(f"{character.name} is on offer already.")
    if key not in context.living():
        raise RuleError(f"{character.name} is dead.")
    private = notes.private_details(context.system, character)
    if others := sorted(private - {notes.NOTES}):
        raise RuleError(
            f"{character.name} has, or once had, details that may be private: {either(others, 'and')}. "
            "Hand the character over to a player yourself."
        )
    if private and not keep_notes:
        raise RuleError(f"{character.name} has notes, which a player could read. Keep them back first.")
    if private:
        notes.withhold(context, key)


def pick(context: CommandContext, command: table_commands.PickCharacter) -> None:
    must_be_free_to_pick(context, command.character)
    context.put("owners", command.character, Ownership(seat=context.seat))
    context.own = True
    name = context.campaign.characters[command.character].name
    context.tell(Announcement(kind="table", who=context.speaker, text=f"picked {name} to play"))


def must_be_free_to_pick(context: CommandContext, key: str) -> None:
    campaign = context.campaign
    if context.seat == REFEREE:
        raise RuleError("Only a player picks a character. You can hand one over from its sheet.")
    if own := playing(campaign, context.seat):
        raise RuleError(f"You play {own[0]} already. The {context.system.referee} can hand you another.")
    if key in campaign.party and (seat := campaign.owners[key].seat) not in (REFEREE, context.seat):
        raise RuleError(
            f"{campaign.seat_name(seat)} got to {campaign.characters[key].name} first. "
            "Pick another, or make your own."
        )
    if not is_on_offer(campaign, key):
        raise RuleError("That character is not on offer. Pick another, or make your own.")
