"""What follows from a change to a thing: doors open, alarms wake robots, and the story moves on."""

from collections.abc import Iterable

from farstar.adventure.model import Clue, Event, PlacedThing
from farstar.campaign.battlefield import settling
from farstar.campaign.clock import countdowns
from farstar.campaign.commands import story_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.state import REFEREE
from farstar.campaign.goods import locker
from farstar.campaign.story import adventuring
from farstar.campaign.things import alarms, blasting, keeping, locks, owning, robots, upkeep
from farstar.campaign.things.around import Around
from farstar.combat.model.things import UNTOUCHED, Thing
from farstar.combat.workpiece import Workpiece
from farstar.rules.character.actions import Lot
from farstar.rules.gear.transfers import listed
from farstar.rules.names import matches


def catch_up(context: CommandContext) -> None:
    """Ends every command. Things and countdowns can set each other off, so it goes on until both are still."""
    countdowns.catch_up(context)
    if context.undoes:
        owning.must_not_strand(context)
        return
    owning.drop_missing_rides(context)
    locks.fit(context)
    robots.stand_down(context)
    upkeep.catch_up(context)
    blasting.fire_those_due(context)
    while context.worked_on:
        _follow(context, *context.worked_on.pop(0))
        countdowns.catch_up(context)
        blasting.fire_those_due(context)
        context.own = False
    upkeep.return_borrowed(context)


def _follow(context: CommandContext, on_map: str, piece: Workpiece) -> None:
    thing, was, now = piece.thing, piece.was or UNTOUCHED, piece.state
    if piece.fuse:
        blasting.start_timer(context, piece)
    if now.shown and not was.shown and thing.look:
        context.tell(Announcement(kind="story", who=thing.name, text=thing.look))
    locks.follow(context, on_map, piece)
    if now.raised > was.raised:
        _sound(context, piece)
    if now.overcome and not was.overcome:
        _overcome(context, piece)
    for file in thing.files:
        if file.name in now.read and file.name not in was.read and file.leads_to:
            _lead_on(context, piece.key, file.leads_to)
    if now.malfunction == "haywire" != was.malfunction and thing.kind == "robot":
        robots.wake(context, piece.key)


def _sound(context: CommandContext, piece: Workpiece) -> None:
    """One that the players have not found is only heard."""
    text = f"{piece.name} raises the alarm." if piece.known else "An alarm goes off."
    context.tell(Announcement(kind="story", who="", text=text))
    if not piece.known:
        context.tell(Announcement(to=REFEREE, kind="table", who=piece.name, text="is what went off"))
    _set_off(context, piece.thing)


def _overcome(context: CommandContext, piece: Workpiece) -> None:
    thing = piece.thing
    if thing.reveals:
        context.tell(Announcement(kind="story", who=thing.name, text=thing.reveals))
    if thing.kind == "container" and not (piece.was and piece.was.identified):
        _empty(context, piece)
    if thing.kind == "charge":
        blasting.stop_timer(context, thing)
    _set_off(context, thing)
    _lead_on(context, piece.key, thing.leads_to if isinstance(thing, PlacedThing) else ())


def _empty(context: CommandContext, piece: Workpiece) -> None:
    """A container is `identified` once it has been emptied, so that shutting it again does not refill it."""
    items, lots, unlisted = context.system.items.values(), [], []
    for name, count in piece.thing.contents.items():
        if not (found := matches(name, items)):
            unlisted.append(f"{count} × {name}" if count > 1 else name)
            continue
        lots.append(Lot(item=found[0].id, count=count))
        lots += [Lot(item=inside, count=each * count) for inside, each in found[0].contents.items()]
    for lot in lots:
        locker.put_in(context, lot)
    locker.fund(context, piece.thing.credits)
    keeping.change(context, piece.key, identified=True)
    if lots or piece.thing.credits:
        text = f"held {listed(context.system, lots, piece.thing.credits)}, now with the party's goods"
        context.tell(Announcement(kind="change", who=piece.name, text=text))
    if unlisted:
        context.tell(Announcement(kind="change", who=piece.name, text=f"held {', '.join(unlisted)}"))


def _set_off(context: CommandContext, thing: Thing) -> None:
    alarms.trip(context, thing.alarm)
    for key in dict.fromkeys(thing.sets_off):
        adventure = context.campaign.adventure
        other = Around(context.campaign).find(key) if key in context.campaign.things else None
        part = adventure.parts.get(key) if adventure else None
        if isinstance(part, Event):
            context.update_story(sprung=tuple(dict.fromkeys((*context.running()[1].sprung, key))))
            context.tell(Announcement(to=REFEREE, kind="call", who=thing.name, text=f"Play “{part.name}”."))
        elif not other:
            countdowns.push(context, key)
        elif other.state.gone:
            continue
        elif other.thing.kind == "robot":
            if not other.state.serves:
                robots.wake(context, key)
        elif other.thing.kind == "alarm":
            alarms.trip(context, key)
        elif other.thing.kind == "charge":
            blasting.fire(context, key)
        elif not other.state.overcome and key not in _opened(context):
            keeping.change(context, key, overcome=True)
    settling.settle(context)


def _opened(context: CommandContext) -> set[str]:
    """A door's lock reads as shut until its door has caught up, and must not be opened twice meanwhile."""
    return {piece.key for _, piece in context.worked_on if piece.state.overcome}


def _lead_on(context: CommandContext, key: str, leads: Iterable[str]) -> None:
    """The thing counts as played, so that events which wait for it can come. Its clues are told."""
    adventure, story = context.campaign.adventure, context.campaign.story
    if not (adventure and story):
        return
    parts = adventure.parts
    if key in parts:
        context.update_story(done=tuple(sorted({*story.done, key})))
    for lead in leads:
        if isinstance(parts.get(lead), Clue) and lead not in context.running()[1].told:
            adventuring.tell(context, story_commands.Tell(part=lead))
