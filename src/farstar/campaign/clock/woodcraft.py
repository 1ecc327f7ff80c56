"""Skills for the wilds: finding food and water, and finding the way."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from farstar.campaign.clock import passing, supplies
from farstar.campaign.clock.larder import mouths
from farstar.campaign.commands import clock_commands
from farstar.campaign.core.context import CommandContext, at_table, calendar_of, system_of
from farstar.campaign.core.events import EVERYONE
from farstar.campaign.core.state import Campaign
from farstar.campaign.fight import scenes
from farstar.campaign.table import rolls
from farstar.combat import Takes
from farstar.errors import RuleError
from farstar.rules.checks import Check
from farstar.rules.names import either
from farstar.rules.provisions import LITRES
from farstar.rules.sheet.reading import check_for
from farstar.rules.timers import HOUR

FORAGING_HOURS = 4


def foragers(campaign: Campaign) -> dict[str, Check]:
    """By character, the check of each who could look for food and water now."""
    provisions, day = supplies.counted(campaign), calendar_of(campaign).day
    tired = {key for key, at in campaign.clock.rationing.foraged.items() if campaign.seconds < at + day}
    able = _able(campaign, provisions.foraging) if provisions else ()
    return {key: check for key, check in reversed(list(able)) if key not in tired}


def _able(campaign: Campaign, names: Iterable[str]) -> Iterator[tuple[str, Check]]:
    """Each of these checks, in order, with each character on their feet who can make it."""
    standing = [one.id for one in scenes.everyone(campaign).standing if not one.foe]
    for name in names:
        for key in standing:
            with suppress(RuleError):
                yield key, check_for(system_of(campaign), at_table(campaign, campaign.characters[key]), name)


def forage(context: CommandContext, command: clock_commands.Forage) -> None:
    passing.must_be_calm(context)
    campaign, key, name = context.campaign, command.character, context.character(command.character).name
    if not (provisions := supplies.counted(campaign)):
        raise RuleError("Food and water are not being counted, so there is no need to look for any.")
    if not (check := foragers(campaign).get(key)):
        needs = either(provisions.foraging)
        raise RuleError(f"{name} cannot look now. That takes {needs}, on one's feet, and only once in a day.")
    result = check.modified(command.modifier).roll(context.roller)
    rolls.report(context, name, result, EVERYONE, "looking for food and water")
    supplies.update(context, foraged=campaign.clock.rationing.foraged | {key: campaign.seconds})
    if result.success:
        eaters = len(mouths(campaign, scenes.everyone(campaign)))
        supplies.put_by(context, provisions, eaters, eaters * LITRES)
    with context.as_upkeep():
        passing.spend(context, Takes(FORAGING_HOURS * HOUR), command.regardless)


def loses_its_way(context: CommandContext) -> bool:
    """Where supplies are counted, the party's best guide rolls once a day to keep to the route."""
    campaign, provisions = context.campaign, supplies.counted(context.campaign)
    if not provisions or campaign.seconds < campaign.clock.rationing.on_course_until:
        return False
    if not (guides := list(_able(campaign, provisions.bearings))):
        return False
    key, check = max(guides, key=lambda guide: guide[1].chance)
    result = check.roll(context.roller)
    rolls.report(context, campaign.name_of(key), result, EVERYONE, "finding the way")
    supplies.update(context, on_course_until=campaign.seconds + calendar_of(campaign).day)
    return not result.success
