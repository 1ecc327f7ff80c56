"""A character joining the party, or being updated from a file, and what the referee is told of it."""

from farstar.campaign.commands import table_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.state import MAX_CHARACTERS, MAX_CHARACTERS_A_SEAT, REFEREE, Ownership
from farstar.campaign.goods import halves
from farstar.campaign.state_check import try_character
from farstar.campaign.table import house_rules
from farstar.campaign.table.party import AlreadyHere
from farstar.errors import RuleError
from farstar.rules.character import actions
from farstar.rules.character.audit import HOUSE_RULES, audit
from farstar.rules.character.history import standing_since
from farstar.rules.character.model import Character, Entry
from farstar.rules.limits import check_name

MOST_LISTED = 20


def bring(context: CommandContext, command: table_commands.Bring) -> None:
    campaign, system = context.campaign, context.system
    character = command.character.model_copy(update={"portrait": None})
    check_name(character.name)
    if character.system != system.id:
        raise RuleError(f"{character.name} was not made for {system.name}, which this campaign plays.")
    if campaign.settings.solo and campaign.characters:
        raise RuleError("That is a character, not a campaign.")
    character = house_rules.admitted(context, character)
    try_character(character)
    reachable = campaign.party if context.seat == REFEREE else campaign.played_by(context.seat)
    twin = next((key for key, other in reachable.items() if other.id == character.id), None)
    if twin and not command.twice:
        raise AlreadyHere(update_or_both(campaign.characters[twin], character))
    # An update keeps the key, and with it the character's turn, token, calls and owner in the log.
    key = twin if twin and command.twice == "update" else _new_key(context)
    earlier = campaign.characters.get(key)
    if earlier and not campaign.settings.solo:
        character = halves.brought_into_step(context, earlier, character)
    context.arrive(key, character)
    if command.character.portrait:
        context.put("portraits", key, command.character.portrait)
    text = "was updated from a file" if earlier else "joined the party"
    context.tell(
        Announcement(kind="table", who=character.name, text="is ready" if campaign.settings.solo else text)
    )
    _disclose(context, key, earlier)


def update_or_both(here: Character, brought: Character) -> str:
    """The question for a character that is here already, with what an update would lose."""
    lost = _lost(here, brought)
    warning = ""
    if lost:
        changes = "1 change" if len(lost) == 1 else f"{len(lost)} changes"
        warning = f" The file is older: it lacks {changes} made here, ending with “{lost[-1].summary}”."
    return f"{here.name} is here already.{warning} Update that one, or keep both?"


def _new_key(context: CommandContext) -> str:
    owners = context.campaign.owners
    if len(owners) >= MAX_CHARACTERS:
        raise RuleError(f"A campaign holds at most {MAX_CHARACTERS} characters.")
    held = sum(owner.seat == context.seat for owner in owners.values())
    if context.seat != REFEREE and held >= MAX_CHARACTERS_A_SEAT:
        raise RuleError(
            f"One player can bring at most {MAX_CHARACTERS_A_SEAT} characters, counting those who have left. "
            f"The {context.system.referee} can add another and hand it over."
        )
    key = f"c{context.number}"
    context.put("owners", key, Ownership(seat=context.seat))
    return key


def _disclose(context: CommandContext, key: str, earlier: Character | None) -> None:
    """Tells the referee and its player all that the character got, or shed, away from this table."""
    character, seat = context.campaign.characters[key], context.campaign.owners[key].seat

    def tell(text: str, lines: list[str]) -> None:
        if lines:
            more = [f"and {len(lines) - MOST_LISTED} more"] if len(lines) > MOST_LISTED else []
            detail = "\n".join(line[:500] for line in (*lines[:MOST_LISTED], *more))
            context.tell(Announcement(to=seat, kind="table", who=character.name, text=text, detail=detail))

    house_rules.disclose(context, character, seat)
    findings = [one for one in audit(context.system, character) if not one.message.startswith(HOUSE_RULES)]
    illegal = any(one.level == "error" for one in findings)
    tell("breaks the rules" if illegal else "has numbers taken on trust", [one.message for one in findings])
    if context.campaign.settings.solo:
        return
    shared = _shared(earlier, character) if earlier else 0
    unseen = standing_since(character, shared)
    # Experience first, so that a long list of finds cannot crowd it out.
    awards = [entry for entry in unseen if isinstance(entry.action, actions.Award)]
    tell("brings awards from elsewhere", [entry.summary for entry in awards])
    if earlier:
        kept = halves.transfers(earlier).values()
        others = [one for one in unseen if not (isinstance(one.action, actions.Award) or one.action in kept)]
        tell("was changed elsewhere", [entry.summary for entry in others])
        tell("has lost changes made here", [entry.summary for entry in _lost(earlier, character)])
    else:
        tell(
            "brings pay and finds from elsewhere", [entry.summary for entry in unseen if _is_windfall(entry)]
        )


def _lost(here: Character, brought: Character) -> list[Entry]:
    """What an update undoes. Goods that changed hands are not among it."""
    later = standing_since(here, _shared(here, brought))
    return [entry for entry in later if not isinstance(entry.action, actions.Transfer)]


def _is_windfall(entry: Entry) -> bool:
    action = entry.action
    if isinstance(action, actions.Transfer):
        return action.way == "in"
    return isinstance(action, actions.Gain) or (isinstance(action, actions.Pay) and action.credits > 0)


def _shared(one: Character, other: Character) -> int:
    """How many entries their histories have in common, from the start."""
    pairs = enumerate(zip(one.history, other.history, strict=False))
    return next((count for count, (a, b) in pairs if a != b), min(len(one.history), len(other.history)))
