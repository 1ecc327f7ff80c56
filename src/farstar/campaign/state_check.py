"""Trying out a campaign that the rules did not make, as one from a file, before anyone has to look at it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError

from farstar.adventure.maps import PictureMap, check_pictures
from farstar.campaign import (
    chase_views,
    clock_views,
    fight_views,
    journal_views,
    map_views,
    story_views,
    thing_views,
    views,
)
from farstar.campaign.core.context import at_table, system_of
from farstar.campaign.core.events import Event
from farstar.campaign.core.state import NOW, REFEREE, Campaign
from farstar.campaign.fight import company
from farstar.campaign.fight.scenes import scene_of
from farstar.campaign.goods.cargo import holds
from farstar.campaign.goods.holders import Locker
from farstar.campaign.goods.views import holder_view
from farstar.campaign.voyages.views import star_map_view
from farstar.combat import has_fights, rehearse
from farstar.combat.model.fight import Combatant
from farstar.combat.scene import Scene
from farstar.dice import SeededRoller
from farstar.errors import FarstarError, RuleError
from farstar.rules.character.model import Character
from farstar.rules.limits import first_problem
from farstar.rules.sized_cache import cached_by_size
from farstar.systems import system_of as character_system
from farstar.systems.pack_check import prove

# Wide enough for any wrong clock, and narrow enough to be shown in any time zone.
YEARS = range(1900, 9000)


def try_event(event: Event) -> None:
    if event.at.year not in YEARS:
        raise RuleError(f"Entry {event.number} is dated in the year {event.at.year}.")
    if event.undoes is not None and not 0 < event.undoes < event.number:
        raise RuleError(f"Entry {event.number} undoes entry {event.undoes}, which does not come before it.")


def try_party(campaign: Campaign) -> None:
    """The little that every page needs. Raises RuleError with the cause."""
    with showing("The party"):
        system_of(campaign)
        if campaign.settings.solo and len(campaign.party) != 1:
            raise RuleError("It holds no character.")
        views.table_view(campaign, REFEREE)


def try_campaign(campaign: Campaign, map_pictures: bool = True, since: Campaign | None = None) -> None:
    """Works out all that any seat can be shown. Raises RuleError with the cause.

    Foes that are as they were in the campaign `since` are not tried again, for a fight may hold dozens.
    """
    system = system_of(campaign)
    _match(campaign)
    try_party(campaign)
    system.option_ids(campaign.settings.options)
    prove(system)
    for character in campaign.characters.values():
        try_character(at_table(campaign, character))
    if has_fights(system):
        with showing("The fight"):
            _try_fight(campaign, since)
    with showing("The adventure"):
        for chart in campaign.charts.values() if map_pictures else ():
            if isinstance(chart, PictureMap):
                _try_picture(chart)
        for seat in (REFEREE, *campaign.seats):
            story_views.story_view(campaign, seat)
    with showing("The map"):
        for seat in (REFEREE, *list(campaign.seats)[:1]):
            map_views.map_view(campaign, seat)
    with showing("The clock"):
        clock_views.clock_view(campaign, REFEREE)
    if not campaign.settings.solo:
        with showing("The journal"):
            journal_views.SeenJournal(campaign, REFEREE).search()
            journal_views.showing_view(campaign)
        with showing("A thing"):
            _try_things(campaign)
        with showing("The locker"):
            holder_view(campaign, Locker())
        with showing("The star map"):
            star_map_view(campaign)


def try_undo(before: Campaign, after: Campaign) -> None:
    """An import tries only the last state. Each earlier one is tried when an undo brings it back."""
    if (cause := fault(after, since=before)) and not fault(before):
        raise RuleError(f"That cannot be undone, since what came before it is damaged. {cause}")


def fault(campaign: Campaign, since: Campaign | None = None) -> str:
    try:
        try_campaign(campaign, since=since)
    except FarstarError as error:
        return str(error)
    return ""


def try_character(character: Character) -> None:
    with showing(character.name.strip() or "A character"):
        # Events change a character with no check of its bounds.
        Character.model_validate(character.model_dump(exclude={"history"}))
        views.sheet(character)
        system = character_system(character)
        for check in system.checks(character):
            if not check.barred:
                check.modified().chance  # noqa: B018
        system.improvements(character)


def _match(campaign: Campaign) -> None:
    """Its parts refer only to each other."""
    for keys, pattern, kind in (
        (campaign.seats, r"s\d+", "seat"),
        (campaign.characters, r"c\d+", "character"),
    ):
        for key in keys:
            if not re.fullmatch(pattern, key) or int(key[1:]) > campaign.events:
                raise RuleError(f"No entry makes a {kind} with the key {key!r}.")
    if campaign.owners.keys() != campaign.characters.keys():
        raise RuleError("Its party and its characters do not match.")
    for key, owner in campaign.owners.items():
        character = campaign.characters[key]
        if owner.seat not in (REFEREE, *campaign.seats):
            raise RuleError(f"{character.name} is played from the seat {owner.seat!r}, which is not there.")
        if character.system != campaign.settings.system:
            raise RuleError("It holds a character of another rule system.")
        if not (owner.retired or campaign.settings.solo or character.packs == campaign.packs):
            raise RuleError("Its characters and its house rules do not match.")
    in_play = {*campaign.fights, *campaign.adventures, *campaign.stories, *campaign.laid, *campaign.clocks}
    if in_play - {NOW}:
        raise RuleError("It holds a fight or an adventure that is not in play.")
    _match_companions(campaign)
    if set(campaign.laid.values()) - campaign.maps.keys():
        raise RuleError("The map that it uses is missing.")
    if any(one.system != campaign.settings.system for one in campaign.adventures.values()):
        raise RuleError("It holds an adventure of another rule system.")


def _match_companions(campaign: Campaign) -> None:
    for key in (*campaign.companions, *campaign.between_fights):
        state, group = company.state_of(campaign, key), key if key in campaign.companions else ""
        if (state.id, state.group, state.companion) != (key, group, bool(group)):
            raise RuleError("Its companions and its fight do not match.")


def _try_fight(campaign: Campaign, since: Campaign | None) -> None:
    rules, fight, characters = scene_of(campaign)
    for foe in (*fight.opponents.values(), *(one.opponent for one in campaign.companions.values())):
        rules.verify(foe)
        rules.bestiary.stat_block(foe)
    for one in fight.combatants:
        name = one.name or (campaign.characters[one.id].name if one.id in campaign.characters else one.id)
        held = (
            ("stance", filter(None, [one.stance]), [stance.id for stance in rules.stances]),
            ("cover", filter(None, [one.cover]), [cover.id for cover in rules.covers]),
            ("item", one.gear, list(rules.system.items)),
        )
        for what, keys, known in held:
            for key in keys:
                if key not in known:
                    raise RuleError(
                        f"{name} has the {what} {key!r}, which {rules.system.name} does not know."
                    )
    # What an effect does as it runs out is tried on a scene that is then thrown away.
    scene = Scene(rules, fight, characters, SeededRoller(0))
    for fighter in scene.fighters:
        for effect in fighter.state.effects:
            if effect.rounds is not None:
                rules.tick(scene, fighter, effect.model_copy(update={"rounds": 0}))
    for seat in (REFEREE, *campaign.seats):
        fight_views.fight_view(campaign, seat)
    alike = _unchanged_foes(since, campaign) if since else ()
    rehearse(rules, fight, characters, {one.id for one in fight.combatants if one not in alike})


def _try_things(campaign: Campaign) -> None:
    thing_views.things_view(campaign, REFEREE)
    chase_views.chase_view(campaign, REFEREE)
    for hold in holds(campaign):
        holder_view(campaign, hold)
    if any(key != one.id for key, one in campaign.own_things.items()):
        raise RuleError("Its things and their keys do not match.")


def _unchanged_foes(before: Campaign, after: Campaign) -> list[Combatant]:
    was, now = before.fight, after.fight
    if not (
        was and now and (was.phase, was.opponents, before.packs) == (now.phase, now.opponents, after.packs)
    ):
        return []
    return [one for one in was.combatants if one.group]


@cached_by_size(16, lambda nothing, chart: chart.bytes_held)
def _try_picture(chart: PictureMap) -> None:
    """Remembered, since pictures are slow to read and an undo seldom changes the adventure."""
    check_pictures([chart])


@contextmanager
def showing(what: str) -> Iterator[None]:
    """The rules trust their own data, so what they did not make can fail them in any way."""
    try:
        yield
    except FarstarError as error:
        raise RuleError(str(error)) from None
    except ValidationError as error:
        raise RuleError(f"{what} is out of bounds at {first_problem(error)}.") from None
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, StopIteration) as error:
        raise RuleError(f"{what} holds something that the rules cannot read ({error}).") from None
