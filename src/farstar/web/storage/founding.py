"""Making tables and adding characters: what the pages and the API share."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from functools import partial
from typing import Literal

from django.urls import reverse
from django.utils.crypto import salted_hmac

from farstar.campaign.commands import table_commands
from farstar.campaign.core.events import Event, after
from farstar.campaign.core.patches import Arrived, Updated
from farstar.campaign.core.state import REFEREE, Campaign, Settings
from farstar.campaign.deciding import decide
from farstar.campaign.table.party import AlreadyHere
from farstar.dice import RandomRoller, SeededRoller
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.creation.drafts import quick_character
from farstar.rules.system import RuleSystem
from farstar.systems import get_system
from farstar.web.models import Table
from farstar.web.server.access import HOST, Seated, Visitor
from farstar.web.storage import copies, seating, store

Twice = Literal["update", "both"] | None
MAX_OWN_CHARACTERS = 200


def new_campaign(visitor: Visitor, name: str, system_id: str, options: Iterable[str], once: str) -> Table:
    visitor.must_host()
    system, key = get_system(system_id), visitor.new_id(once)
    founded = Settings(name=name, system=system.id, options=system.option_ids(options))
    return store.found(campaign_table(key, key, founded), Campaign(settings=founded))


def restore(visitor: Visitor, table: Table, twice: Twice) -> None:
    """Takes it out of the bin. Where its players have moved to another copy, `twice` says if they come back."""
    with store.writing():
        restored, rival = copies.Copy.of(table), copies.in_play(visitor, table)
        if rival and rival.players and not restored.damaged:
            if not twice:
                raise AlreadyHere(copies.restoring_question(rival))
            if twice == "update":
                seating.hand_over(rival.table, table, everyone=True)
        elif heir := copies.binned_with_players_of(visitor, restored):
            seating.hand_over(heir.table, table, everyone=True)
        store.set_deleted(table, False)


def add_character(
    visitor: Visitor, here: Seated | None, character: Character, once: str, twice: Twice = None
) -> str:
    """Adds it to the party, or gives it a home of its own. Returns its sheet's address."""
    command = table_commands.Bring(character=character, twice=twice)
    if here:
        return _sheet_url(here.table, store.perform(here.table, here.seat, command, once=once))
    founded = Settings(name=character.name or "Unnamed", system=character.system, solo=True)
    table = Table(
        id=visitor.new_id(once),
        origin=character.id,
        owner=visitor.owner,
        solo=True,
        founded=founded.model_dump_json(),
    )
    empty = Campaign(settings=founded)
    event = decide(empty, REFEREE, command, RandomRoller(), datetime.now(UTC), lambda number: None)
    with store.writing():
        if not visitor.host and Table.objects.filter(owner=visitor.owner).count() >= MAX_OWN_CHARACTERS:
            raise RuleError(
                f"One device can make at most {MAX_OWN_CHARACTERS} characters outside a campaign."
            )
        twin = _twin(visitor, table)
        if twin and not twice:
            raise AlreadyHere(copies.character_question(twin, character))
        if twin and twice == "update":
            store.set_deleted(twin.table, True)
        return _sheet_url(store.found(table, after(empty, event), [event]), event)


def add_quick(
    visitor: Visitor, here: Seated | None, system: RuleSystem, choose: Mapping[str, str], once: str
) -> str:
    """A repeated request rolls a character with the very same id, which is then added once."""
    once = once or store.new_code()
    seed = int(salted_hmac("quick character", f"{visitor.owner} {once}").hexdigest(), 16)
    roll = partial(quick_character, system, SeededRoller(seed), seed=seed, given=choose)
    if not here:
        return add_character(visitor, None, roll(), once)
    # Players who press at the same moment must see each other's names.
    with store.writing():
        campaign = store.current(here.table)
        names = [one.name for one in campaign.party.values()]
        character = roll(options=campaign.settings.options, taken=names)
        for key, made in campaign.characters.items():
            if made.id == character.id:
                return f"{here.url}/characters/{key}"
        return add_character(visitor, here, character, once)


def campaign_table(key: str, origin: str, founded: Settings) -> Table:
    return Table(
        id=key,
        origin=origin,
        owner=HOST,
        solo=False,
        founded=founded.model_dump_json(),
        invitation=store.new_code(),
    )


def _twin(visitor: Visitor, table: Table) -> copies.Copy | None:
    """The copy that this one may replace. A repeated request has replaced it already."""
    return None if Table.objects.filter(id=table.id).exists() else copies.in_play(visitor, table)


def _sheet_url(table: Table, event: Event) -> str:
    key = next(patch.key for patch in event.patches if isinstance(patch, Arrived | Updated))
    return reverse("characters:sheet", args=[table.id, key])
