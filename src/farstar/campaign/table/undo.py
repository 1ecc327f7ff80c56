"""Reversing an event. The undo is an event too, so the log keeps both, and reversing that is a redo."""

from farstar.campaign.battlefield.board import Board
from farstar.campaign.commands import table_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.differences import applied
from farstar.campaign.core.events import EVERYONE, Announcement, Event
from farstar.campaign.core.patches import Arrived, Changed, Edit, Put, Updated, edited
from farstar.campaign.core.shelves import Shelf, Shelved, on_shelf, shelved_from, stored_form
from farstar.campaign.core.sites import Marker
from farstar.campaign.core.state import REFEREE, Campaign, NotAllowed, Ownership, Seat
from farstar.campaign.core.stored_form import lean
from farstar.campaign.goods import halves
from farstar.campaign.table import spares
from farstar.errors import RuleError
from farstar.rules.character import actions
from farstar.rules.character.history import differences, standing_since
from farstar.rules.character.model import Character
from farstar.space import path

# How many events a refusal reads back through, to name the one that is in the way.
SEARCHED = 500
SHELVES: dict[Shelf, str] = {
    "settings": "The campaign's settings have",
    "packs": "The house rules have",
    "seats": "That seat has",
    "owners": "That character's place in the party has",
    "portraits": "That portrait has",
    "calls": "That call has",
    "notes": "The private notes have",
    "fights": "The fight has",
    "adventures": "The adventure has",
    "stories": "The story has",
    "pauses": "That paused adventure has",
    "countdowns": "A countdown has",
    "companions": "That companion has",
    "between_fights": "The party's condition has",
    "maps": "The map has",
    "laid": "The map in use has",
    "revealed": "The map has",
    "sites": "The map has",
    "found": "The map has",
    "tokens": "The map has",
    "clocks": "The clock has",
    "purses": "The purse has",
    "showing": "The picture on show has",
    "whereabouts": "The party's world has",
    "locker": "The locker has",
    "journal": "That entry of the journal has",
    "evenings": "That evening has",
    "worlds": "That world has",
    "routes": "That route has",
    "own_things": "That thing has",
    "thing_states": "That thing has",
    "played": "The record of that adventure has",
}


def may_undo(campaign: Campaign, seat: str, event: Event) -> bool:
    """A redo cannot be undone, since the event that it restored can be."""
    if event.redoes or event.number in campaign.undone:
        return False
    if campaign.settings.solo:
        return any(isinstance(patch, Changed) for patch in event.patches) or event.own
    return seat == REFEREE or (event.own and event.seat == seat)


def undo(context: CommandContext, command: table_commands.Undo) -> None:
    event = context.recall(command.event)
    if not event or not may_undo(context.campaign, context.seat, event):
        raise NotAllowed("That is undone already, or is not yours to undo.")
    for patch in reversed(event.patches):
        if isinstance(patch, Changed):
            _change_back(context, patch)
        elif isinstance(patch, Put | Edit):
            _put_back(context, event, patch)
        else:
            _swap_back(context, patch)
    context.undoes, context.redoes, context.own = event.number, event.undoes, event.own
    restored = context.recall(event.undoes) if event.undoes else None
    _report(context, "redid" if restored else "undid", restored or event)


def _report(context: CommandContext, verb: str, event: Event) -> None:
    """Each audience hears of it only in words that it heard before, and the common ones serve for all."""
    heard = [told for told in event.told if told.to == EVERYONE] or event.told
    for told in {told.to: told for told in reversed(heard)}.values():
        text = f"{verb} {_quoted(told)}"
        if more := sum(other.to == told.to for other in heard) - 1:
            text += f" and {more} more"
        context.tell(Announcement(to=told.to, kind="undo", who=context.speaker, text=text))


def _quoted(told: Announcement) -> str:
    return f"“{': '.join(filter(None, (told.who, told.text[:200])))}”"


def _change_back(context: CommandContext, patch: Changed) -> None:
    if context.seat != REFEREE and not halves.may_take_back(context, patch):
        context.character(patch.character)
    character, party = context.campaign.characters[patch.character], context.campaign.party
    # In older campaigns, an update retired the character and brought in the file's copy beside it.
    copied = patch.character not in party and any(one.id == character.id for one in party.values())
    if copied or character.history[patch.number - 1 : patch.number] != (patch.entry,):
        raise RuleError(
            f"{character.name} has since been updated from a file, or handed over. Undo that first."
        )
    context.change(patch.character, actions.Undo(entry=patch.number))


def _swap_back(context: CommandContext, patch: Arrived | Updated) -> None:
    """A newcomer is not forgotten, only retired. A copy gives way to the one that it replaced."""
    if isinstance(patch, Arrived) and not patch.before:
        return
    now = context.campaign.characters[patch.key]
    known = patch.entries if isinstance(patch, Updated) else len(patch.character.history)
    if later := standing_since(now, known):
        raise RuleError(
            f"{now.name} has changed since, with “{later[-1].summary}”. Undo the later one first."
        )
    if not (replaced := _replaced(patch, now.model_copy(update={"history": now.history[:known]}))):
        raise RuleError(
            f"{now.name} has since been updated from a file, or changed by an undo. Undo that first."
        )
    context.arrive(patch.key, replaced)


def _replaced(patch: Arrived | Updated, copy: Character) -> Character | None:
    """The character whose place was taken, if `copy` is still the one that took it."""
    if isinstance(patch, Updated):
        data = lean(copy)
        return Character.model_validate(applied(data, patch.delta.back)) if patch.delta.led_to(data) else None
    same = copy.history == patch.character.history and not differences(patch.character, copy)
    return patch.before if same else None


def _put_back(context: CommandContext, event: Event, patch: Put | Edit) -> None:
    now = on_shelf(context.campaign, patch.shelf, patch.key)
    if isinstance(patch, Put) and patch.shelf == "calls" and now is None:
        # A call that was itself undone stays away, whatever becomes of its answer.
        answered = patch.before is None and not event.undoes
        called = patch.key.partition("-")[0]
        if answered or (called != str(event.undoes) and called in map(str, context.campaign.undone)):
            return
    if patch.shelf == "owners" and context.seat != REFEREE and isinstance(now, Ownership) and now.offered:
        # To redo a pick is to pick again.
        spares.must_be_free_to_pick(context, patch.key)
    elif patch.shelf in ("portraits", "owners") and context.seat != REFEREE:
        _must_play(context, patch.key)
    if patch.shelf == "tokens" and context.seat != REFEREE:
        _must_be_free_to_move(context, event, patch)
    if not _may_put_back(context, event, patch, now):
        if patch.shelf == "revealed" and _only_moves(event):
            # Others have seen more since, and so what this move showed stays explored.
            return
        raise RuleError(_blocked(context, event, patch))
    if isinstance(patch, Edit):
        before = edited(context.campaign, patch, patch.delta.back, event.attached)
    else:
        before = shelved_from(patch.shelf, patch.key, patch.before, event.attached)
    # Seats and characters are never forgotten, so that what they did still has a name and can be restored.
    if before is None and isinstance(now, Seat):
        before = now.model_copy(update={"revoked": True})
    if before is None and isinstance(now, Ownership):
        before = now.model_copy(update={"retired": True})
    context.put(patch.shelf, patch.key, before)


def _may_put_back(context: CommandContext, event: Event, patch: Put | Edit, now: Shelved) -> bool:
    """Only while the thing is as the event left it."""
    if isinstance(patch, Edit):
        return patch.delta.led_to(stored_form(patch.shelf, now, {}))
    # Older events move tokens without a word in the log, and so cannot be undone first.
    if patch.shelf == "tokens" and context.seat == REFEREE:
        return True
    return now == shelved_from(patch.shelf, patch.key, patch.after, event.attached)


def _shelves(event: Event) -> set[Shelf]:
    return {patch.shelf for patch in event.patches if isinstance(patch, Put | Edit)}


def _only_moves(event: Event) -> bool:
    return _shelves(event) == {"tokens", "revealed"}


def _must_be_free_to_move(context: CommandContext, event: Event, patch: Put | Edit) -> None:
    """An undo is no way to move out of turn, or back through a door that has since been shut."""
    campaign = context.settled
    if campaign.fight and campaign.fight.running and "fights" not in _shelves(event):
        raise NotAllowed("A fight has begun since. Only the referee can undo that now.")
    now, board = campaign.tokens.get(patch.key), Board.of(campaign)
    was = shelved_from("tokens", patch.key, patch.before, {}) if isinstance(patch, Put) else None
    if board and now and isinstance(was, Marker) and not path(board.ground, now.at, [was.at]):
        raise NotAllowed("The way back is shut. Only the referee can undo that now.")


def _must_play(context: CommandContext, key: str) -> None:
    if context.campaign.owners[key].seat != context.seat:
        raise NotAllowed("That is not one of your characters.")


def _blocked(context: CommandContext, event: Event, put: Put | Edit) -> str:
    """Names the latest event that has changed the same thing, in words that this seat has heard."""
    latest = context.campaign.events
    for number in range(latest, max(event.number, latest - SEARCHED), -1):
        later = None if number in context.campaign.undone else context.recall(number)
        # An undo cancels out with the event that it reversed, unless that came before ours.
        if not later or (later.undoes and not later.redoes and later.undoes > event.number):
            continue
        touched = [(one.shelf, one.key) for one in later.patches if isinstance(one, Put | Edit)]
        heard = [told for told in later.told if told.reaches(context.seat)]
        if (put.shelf, put.key) in touched and heard:
            return f"{SHELVES[put.shelf]} changed since, with {_quoted(heard[0])}. Undo the later one first."
    return f"{SHELVES[put.shelf]} changed since. Undo the later one first."
