"""What each seat sees. Every field is put there on purpose; nothing is a filtered copy of the state."""

from collections.abc import Iterable
from datetime import datetime
from zlib import crc32

from farstar.campaign.clock import wages
from farstar.campaign.clock_views import ClockView, clock_view
from farstar.campaign.core.context import date_of, system_of
from farstar.campaign.core.events import EVERYONE, PLAYERS, Event
from farstar.campaign.core.state import REFEREE, Campaign
from farstar.campaign.fight import company
from farstar.campaign.fight.scenes import everyone
from farstar.campaign.table import house_rules, spares
from farstar.campaign.table.rolls import called_check
from farstar.campaign.table.undo import may_undo
from farstar.combat import combat_rules
from farstar.combat.model.layout import Cue
from farstar.errors import RuleError
from farstar.rules.character.history import bytes_held
from farstar.rules.character.model import OWN_ITEM_BYTES, Character
from farstar.rules.identity_cache import cached_by_identity
from farstar.rules.records import Model
from farstar.rules.sheet.model import Sheet
from farstar.rules.sheet.reading import sheet_of
from farstar.systems import get_system

SHEET_BYTES = 60_000
MOST_SKILLS_NAMED = 4


class Glance(Model):
    key: str
    name: str
    text: str


class Member(Model):
    """A character in the party. Only its player and the referee get `numbers`."""

    key: str
    name: str
    player: str
    emblem: str
    portrait: str
    kind: str
    health: int
    most_health: int
    condition: str
    yours: bool
    numbers: tuple[Glance, ...] = ()
    effects: tuple[str, ...] = ()


class Spare(Model):
    """A character that is on offer, with enough to choose by."""

    key: str
    name: str
    emblem: str
    portrait: str
    kind: str
    good_at: tuple[str, ...]
    background: str


class CompanionView(Model):
    """`key` is also its id in a fight. Its `wage` is for a day, and comes from the `payer`, who is named."""

    key: str
    name: str
    kind: str
    player: str
    yours: bool
    health: int
    most_health: int
    condition: str
    effects: tuple[str, ...]
    notes: tuple[str, ...]
    wage: int
    payer: str
    owed: int


class OpenCall(Model):
    key: str
    character: str
    name: str
    check: str
    modifier: int
    reason: str
    needs: str
    chance: float


class Player(Model):
    key: str
    name: str


class PausedView(Model):
    """An adventure that can be resumed, by its `id`. Only the referee is given these."""

    id: str
    title: str
    since: str


class TableView(Model):
    name: str
    system: str
    options: tuple[str, ...]
    rules: str
    seat: str
    players: tuple[Player, ...]
    party: tuple[Member, ...]
    calls: tuple[OpenCall, ...]
    clock: ClockView
    companions: tuple[CompanionView, ...]
    paused: tuple[PausedView, ...] = ()
    notes: str = ""
    on_offer: tuple[Spare, ...] = ()


class LogLine(Model):
    kind: str
    who: str
    text: str
    detail: str
    roll: int | None
    success: bool | None
    secret: bool
    cue: Cue | None = None
    foes_roll: bool = False


class LogEntry(Model):
    """To undo an entry that `undoes` another is to redo that one. `whisper` marks one sent to this seat."""

    number: int
    at: datetime
    lines: tuple[LogLine, ...]
    undoes: int | None
    redoes: int | None
    undone: bool
    can_undo: bool
    real_dice: bool
    whisper: bool


def _sheet_bytes(sheet: Sheet, character: Character) -> int:
    packs = sum(pack.bytes_held for pack in character.packs.values())
    own = sum(map(len, character.details.values())) + OWN_ITEM_BYTES * len(character.own_items)
    return SHEET_BYTES + bytes_held(character.history) + packs + own


@cached_by_identity(24, _sheet_bytes)
def sheet(character: Character) -> Sheet:
    """Cached, since a campaign never changes a character in place."""
    return sheet_of(get_system(character.system), character)


def table_view(campaign: Campaign, seat: str) -> TableView:
    return TableView(
        name=campaign.settings.name,
        system=campaign.settings.system,
        options=campaign.settings.options,
        rules=house_rules.stamp(campaign.packs),
        seat=seat,
        players=tuple(
            Player(key=key, name=one.name) for key, one in campaign.seats.items() if not one.revoked
        ),
        party=tuple(member(campaign, seat, key) for key in campaign.party),
        calls=tuple(open_calls(campaign, seat)),
        clock=clock_view(campaign, seat),
        companions=tuple(companions(campaign, seat)),
        paused=tuple(paused(campaign) if seat == REFEREE else ()),
        notes=campaign.notes.get(REFEREE, "") if seat == REFEREE else "",
        on_offer=tuple(on_offer(campaign, seat)),
    )


def member(campaign: Campaign, seat: str, key: str) -> Member:
    drawn, owner = sheet(campaign.characters[key]), campaign.owners[key].seat
    yours, health = seat in (REFEREE, owner), drawn.pools[0]
    shown = [value for section in drawn.sections if section.kind == "scores" for value in section.values]
    shown += [drawn.values[name] for name in ("AC", "credits", "xp") if name in drawn.values]
    return Member(
        key=key,
        name=drawn.name,
        player=_player(campaign, owner),
        emblem=drawn.emblem,
        # Changes with the picture, so that a browser fetches the new one.
        portrait=str(crc32(campaign.portraits.get(key, "").encode()) or ""),
        # Later lines of an identity can be private, as an alignment is.
        kind=drawn.subtitle if yours else next((text for _, text in drawn.identity[:1]), ""),
        health=health.current,
        most_health=health.maximum.number,
        condition=health.condition,
        yours=yours,
        numbers=tuple(Glance(key=v.key, name=v.short or v.name, text=v.text) for v in shown if yours),
        effects=_effects(campaign, seat, key),
    )


def on_offer(campaign: Campaign, seat: str) -> Iterable[Spare]:
    """For the referee, and for a player who may pick one."""
    keys = [key for key in campaign.owners if spares.is_on_offer(campaign, key)]
    if not keys or (seat != REFEREE and spares.playing(campaign, seat)):
        return
    for key in keys:
        character = campaign.characters[key]
        yield Spare(
            **member(campaign, seat, key).model_dump(include={"key", "name", "emblem", "portrait", "kind"}),
            good_at=_good_at(sheet(character)),
            background=character.details.get("background", ""),
        )


def _good_at(drawn: Sheet) -> tuple[str, ...]:
    """Its skills, without their subskills. With none, its two best abilities."""
    rows = [row for section in drawn.sections if section.id == "skills" for row in section.rows]
    if skills := [row for row in rows if row.heading] or rows:
        return tuple(row.texts[0] for row in skills[:MOST_SKILLS_NAMED])
    scores = [value for section in drawn.sections if section.kind == "scores" for value in section.values]
    return tuple(value.name for value in sorted(scores, key=lambda value: -value.number)[:2])


def _player(campaign: Campaign, seat: str) -> str:
    return campaign.seat_name(seat) if seat != REFEREE else system_of(campaign).referee.title()


def _effects(campaign: Campaign, seat: str, key: str) -> tuple[str, ...]:
    """Those left over from a fight. While one is under way, its own view has them."""
    if campaign.fight and campaign.fight.running:
        return ()
    return tuple(
        one.name for one in company.state_of(campaign, key).effects if seat == REFEREE or not one.secret
    )


def companions(campaign: Campaign, seat: str) -> Iterable[CompanionView]:
    if not campaign.companions:
        return
    rules, scene = combat_rules(system_of(campaign)), everyone(campaign)
    for key, one in sorted(campaign.companions.items(), key=lambda item: item[1].name):
        fighter = scene.get(key)
        health = fighter.health.pool
        yield CompanionView(
            key=key,
            name=one.name,
            kind=one.opponent.name,
            player=_player(campaign, one.seat),
            yours=seat in (REFEREE, one.seat),
            health=health.current,
            most_health=health.maximum.number,
            condition=health.condition,
            effects=_effects(campaign, seat, key),
            notes=tuple(rules.states(fighter)),
            wage=one.wage,
            payer=wages.payer_name(campaign, one),
            owed=one.owed,
        )


def paused(campaign: Campaign) -> Iterable[PausedView]:
    for pause in campaign.pauses.values():
        yield PausedView(id=pause.adventure, title=pause.title, since=date_of(campaign, pause.at))


def open_calls(campaign: Campaign, seat: str) -> Iterable[OpenCall]:
    for key, call in campaign.calls.items():
        try:
            check = called_check(campaign, seat, call)
        except RuleError:  # Another player's, or no longer possible.
            continue
        name = campaign.characters[call.character].name
        facts = call.model_dump(include={"character", "modifier", "reason"})
        yield OpenCall(key=key, name=name, check=check.name, needs=check.needs, chance=check.chance, **facts)


def log_view(campaign: Campaign, seat: str, events: Iterable[Event]) -> list[LogEntry]:
    entries = []
    for event in events:
        # A fight tells the referee more than the players, which is no secret worth a tag.
        public = (EVERYONE, PLAYERS, *(REFEREE for told in event.told if told.to == PLAYERS))
        lines = tuple(
            LogLine(secret=told.to not in public, **told.model_dump(exclude={"to"}))
            for told in event.told
            if told.reaches(seat)
        )
        if lines:
            undone, can_undo = event.number in campaign.undone, may_undo(campaign, seat, event)
            entries.append(
                LogEntry(
                    number=event.number,
                    at=event.at,
                    lines=lines,
                    undoes=event.undoes,
                    redoes=event.redoes,
                    undone=undone,
                    can_undo=can_undo,
                    real_dice=event.real_dice,
                    whisper=event.seat != seat and any(line.kind == "chat" and line.secret for line in lines),
                )
            )
    return entries
