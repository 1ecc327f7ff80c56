"""Reversing an event. The undo is an event too, so the log keeps both, and reversing that is a redo."""

from farstar.campaign.core import commands
from farstar.campaign.core.context import Ruling
from farstar.campaign.core.events import EVERYONE, Arrived, Changed, Event, Put, Shelf, Told, patched, stored
from farstar.campaign.core.state import REFEREE, Campaign, NotAllowed
from farstar.errors import RuleError
from farstar.rules.character import actions
from farstar.rules.character.history import differences, standing_since

# How many events a refusal reads back through, to name the one that is in the way.
SEARCHED = 500
SHELVES: dict[Shelf, str] = {
    "settings": "The campaign's settings have",
    "packs": "The house rules have",
    "seats": "That seat has",
    "places": "That character's place in the party has",
    "portraits": "That portrait has",
    "calls": "That call has",
    "notes": "The private notes have",
    "fights": "The fight has",
    "adventures": "The adventure has",
    "stories": "The story has",
    "revealed": "The map has",
    "found": "The map has",
    "tokens": "The map has",
}


def may_undo(campaign: Campaign, seat: str, event: Event) -> bool:
    """A redo cannot be undone, since the event that it restored can be."""
    if event.redoes or event.number in campaign.undone:
        return False
    if campaign.settings.solo:
        return any(isinstance(patch, Changed) for patch in event.patches) or event.own
    return seat == REFEREE or (event.own and event.seat == seat)


def undo(ruling: Ruling, command: commands.Undo) -> None:
    event = ruling.recall(command.event)
    if not event or not may_undo(ruling.campaign, ruling.seat, event):
        raise NotAllowed("That is undone already, or is not yours to undo.")
    for patch in reversed(event.patches):
        if isinstance(patch, Changed):
            _change_back(ruling, patch)
        elif isinstance(patch, Put):
            _put_back(ruling, event, patch)
        else:
            _swap_back(ruling, patch)
    ruling.undoes, ruling.redoes, ruling.own = event.number, event.undoes, event.own
    restored = ruling.recall(event.undoes) if event.undoes else None
    _report(ruling, "redid" if restored else "undid", restored or event)


def _report(ruling: Ruling, verb: str, event: Event) -> None:
    """Each audience hears of it only in words that it heard before, and the common ones serve for all."""
    heard = [told for told in event.told if told.to == EVERYONE] or event.told
    for told in {told.to: told for told in reversed(heard)}.values():
        text = f"{verb} {_quoted(told)}"
        if more := sum(other.to == told.to for other in heard) - 1:
            text += f" and {more} more"
        ruling.tell(Told(to=told.to, kind="undo", who=ruling.speaker, text=text))


def _quoted(told: Told) -> str:
    return f"“{': '.join(filter(None, (told.who, told.text[:200])))}”"


def _change_back(ruling: Ruling, patch: Changed) -> None:
    if ruling.seat != REFEREE:
        ruling.character(patch.character)
    character, party = ruling.campaign.characters[patch.character], ruling.campaign.party
    # In older campaigns, an update retired the character and brought in the file's copy beside it.
    copied = patch.character not in party and any(one.id == character.id for one in party.values())
    if copied or character.history[patch.number - 1 : patch.number] != (patch.entry,):
        raise RuleError(
            f"{character.name} has since been updated from a file, or handed over. Undo that first."
        )
    ruling.change(patch.character, actions.Undo(entry=patch.number))


def _swap_back(ruling: Ruling, patch: Arrived) -> None:
    """A newcomer is not forgotten, only retired by its place. A copy gives way to the one that it replaced."""
    if not patch.before:
        return
    now, known = ruling.campaign.characters[patch.key], len(patch.character.history)
    if later := standing_since(now, known):
        raise RuleError(
            f"{now.name} has changed since, with “{later[-1].summary}”. Undo the later one first."
        )
    if now.history[:known] != patch.character.history or differences(patch.character, now):
        raise RuleError(
            f"{now.name} has since been updated from a file, or changed by an undo. Undo that first."
        )
    ruling.arrive(patch.key, patch.before)


def _put_back(ruling: Ruling, event: Event, put: Put) -> None:
    now = stored(ruling.campaign, put.shelf, put.key)
    if put.shelf == "calls" and now is None:
        # A call that was itself undone stays away, whatever becomes of its answer.
        answered = put.before is None and not event.undoes
        called = put.key.partition("-")[0]
        if answered or (called != str(event.undoes) and called in map(str, ruling.campaign.undone)):
            return
    if put.shelf in ("portraits", "places") and ruling.seat != REFEREE:
        _must_play(ruling, put.key)
    # Read back as today's model has it, since an older event may lack fields added since.
    left = stored(patched(ruling.campaign, put), put.shelf, put.key)
    # Tokens move without a word in the log, so a later move could not be undone first.
    if now != left and put.shelf != "tokens":
        raise RuleError(_blocked(ruling, event, put))
    before = put.before
    # Seats and characters are never forgotten, so that what they did still has a name and can be restored.
    if before is None and isinstance(now, dict) and put.shelf in ("seats", "places"):
        before = now | {"revoked" if put.shelf == "seats" else "retired": True}
    ruling.patch(Put(shelf=put.shelf, key=put.key, before=now, after=before))


def _must_play(ruling: Ruling, key: str) -> None:
    if ruling.campaign.places[key].seat != ruling.seat:
        raise NotAllowed("That is not one of your characters.")


def _blocked(ruling: Ruling, event: Event, put: Put) -> str:
    """Names the latest event that has changed the same thing, in words that this seat has heard."""
    latest = ruling.campaign.events
    for number in range(latest, max(event.number, latest - SEARCHED), -1):
        later = None if number in ruling.campaign.undone else ruling.recall(number)
        # An undo cancels out with the event that it reversed, unless that came before ours.
        if not later or (later.undoes and not later.redoes and later.undoes > event.number):
            continue
        same = (p for p in later.patches if isinstance(p, Put) and (p.shelf, p.key) == (put.shelf, put.key))
        heard = [told for told in later.told if told.reaches(ruling.seat)]
        if any(same) and heard:
            return f"{SHELVES[put.shelf]} changed since, with {_quoted(heard[0])}. Undo the later one first."
    return f"{SHELVES[put.shelf]} changed since. Undo the later one first."
