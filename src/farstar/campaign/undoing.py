"""Reversing an event. The undo is an event too, and the log keeps both."""

from farstar.campaign import commands
from farstar.campaign.events import EVERYONE, Changed, Event, Put, Told, patched, stored
from farstar.campaign.ruling import Ruling
from farstar.campaign.state import REFEREE, Campaign, NotAllowed
from farstar.errors import RuleError
from farstar.rules import actions


def may_undo(campaign: Campaign, seat: str, event: Event) -> bool:
    if event.undoes or event.number in campaign.undone:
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
            if ruling.seat != REFEREE:
                ruling.character(patch.character)
            ruling.change(patch.character, actions.Undo(entry=patch.number))
        elif isinstance(patch, Put):
            _put_back(ruling, patch)
    ruling.undoes = event.number
    # Each audience hears of the undo only in words that it heard before, and the common ones serve for all.
    heard = [told for told in event.told if told.to == EVERYONE] or event.told
    for told in {told.to: told for told in reversed(heard)}.values():
        more = sum(other.to == told.to for other in heard) - 1
        words = ": ".join(filter(None, (told.who, told.text[:200])))
        text = f"undid “{words}”" + f" and {more} more" * bool(more)
        ruling.tell(Told(to=told.to, kind="undo", who=ruling.speaker, text=text))


def _put_back(ruling: Ruling, put: Put) -> None:
    now = stored(ruling.campaign, put.shelf, put.key)
    # A call that was itself undone stays away, whatever becomes of its answer.
    gone = map(str, ruling.campaign.undone)
    if put.shelf == "calls" and now is None and (put.before is None or put.key.partition("-")[0] in gone):
        return
    if put.shelf == "portraits" and ruling.seat != REFEREE:
        ruling.character(put.key)
    # Read back as today's model has it, since an older event may lack fields added since.
    left = stored(patched(ruling.campaign, put), put.shelf, put.key)
    # Tokens move without a word in the log, so a later move could not be undone first.
    if now != left and put.shelf != "tokens":
        raise RuleError("Something later depends on that. Undo the later one first.")
    before = put.before
    # Seats and characters are never forgotten, so that what they did still has a name and can be restored.
    if before is None and isinstance(now, dict) and put.shelf in ("seats", "places"):
        before = now | {"revoked" if put.shelf == "seats" else "retired": True}
    ruling.patch(Put(shelf=put.shelf, key=put.key, before=now, after=before))
