"""A campaign's packs, which hold for every character in its party."""

from zlib import crc32

from farstar.campaign.commands import table_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.combat import combat_rules
from farstar.errors import RuleError
from farstar.rules.character.acting import act
from farstar.rules.character.model import Character
from farstar.rules.identity_cache import cached_by_identity
from farstar.rules.packs import attaching
from farstar.rules.packs.model import Packs, titles
from farstar.rules.sheet.reading import pack_facts
from farstar.systems import system_of
from farstar.systems.pack_check import prove
from farstar.systems.pack_faults import check_figures

MAX_DETAIL = 4000
CHANGED = (
    "The house rules have changed since this was shown, and prices may have too. Take a fresh look first."
)


@cached_by_identity(8, lambda stamp, packs: sum(pack.bytes_held for pack in packs.values()))
def stamp(packs: Packs) -> str:
    """Changes with the house rules, so that a page can say which ones its prices came from."""
    return str(crc32("".join(packs[name].model_dump_json() for name in sorted(packs)).encode()))


def set_packs(context: CommandContext, command: table_commands.SetPacks) -> None:
    if context.campaign.settings.solo:
        raise RuleError("That is a character, not a campaign.")
    before = context.campaign.packs
    now = attaching.packs_after(before, command.attach, command.remove)
    system = context.system.with_packs(now.values())
    check_figures(system, command.attach)
    prove(system)
    for name in before | now:
        context.put("packs", name, now.get(name))
    facts = (fact for name in now if before.get(name) != now[name] for fact in pack_facts(system, now[name]))
    detail = "\n".join(f"{fact.label}: {fact.text}" for fact in facts)[:MAX_DETAIL]
    text = f"changed the house rules: {attaching.describe_pack_change(before, now)}"
    context.tell(Announcement(kind="table", who=context.speaker, text=text, detail=detail))


def align(context: CommandContext) -> None:
    """Ends every command, so that no undo or return to the party leaves anyone under other rules."""
    campaign = context.campaign
    if campaign.settings.solo:
        return
    for key, character in campaign.party.items():
        if action := attaching.action_to_match(character, campaign.packs):
            context.change(key, action)
    if context.changed_keys("packs"):
        foes = [*campaign.fight.opponents.values()] if campaign.fight else []
        cast = campaign.adventure.cast if campaign.adventure else ()
        for foe in (*foes, *(one.statistics for one in cast if one.statistics)):
            try:
                combat_rules(context.system).verify(foe)
            except RuleError as error:
                raise RuleError(
                    f"The fight or adventure in play depends on these house rules. {error}"
                ) from None


def admitted(context: CommandContext, character: Character) -> Character:
    """The character as it enters: under the campaign's packs, and no others."""
    if context.campaign.settings.solo:
        prove(system_of(character))
        return character
    if not (action := attaching.action_to_match(character, context.campaign.packs)):
        return character
    try:
        return act(system_of(character), character, action)
    except RuleError as error:
        referee = context.system.referee
        raise RuleError(f"{error} The {referee} can add the same pack in the campaign's settings.") from None


def disclose(context: CommandContext, character: Character, seat: str) -> None:
    """Tells the referee of packs that shaped a newcomer but are not this campaign's, even if named alike."""
    campaign = context.campaign
    foreign = [pack for pack in attaching.packs_ever_used(character) if campaign.packs.get(pack.name) != pack]
    if foreign and not campaign.settings.solo:
        context.tell(
            Announcement(
                to=seat,
                kind="table",
                who=character.name,
                text=f"comes from other house rules: {titles(foreign)}",
                detail="They do not hold here, but what was rolled, bought or learned under them is kept.",
            )
        )
