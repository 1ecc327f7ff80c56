"""Characters changing, changing hands and leaving."""

from farstar.campaign.core import commands
from farstar.campaign.core.context import Ruling
from farstar.campaign.core.events import Told
from farstar.campaign.core.state import REFEREE, NotAllowed, Place
from farstar.campaign.table import house_rules, notes
from farstar.errors import RuleError
from farstar.rules.character import actions
from farstar.rules.character.model import Entry
from farstar.systems.pack_check import prove


class AlreadyHere(RuleError):
    """The same thing is brought a second time, and someone must say whether to update it or keep both."""


def change(ruling: Ruling, command: commands.Change) -> None:
    character, action = ruling.character(command.character), command.action
    if not isinstance(action, actions.PLAYERS_OWN):
        ruling.referee_only()
    if command.rules not in (None, house_rules.stamp(ruling.campaign.packs)):
        raise RuleError(house_rules.CHANGED)
    if isinstance(action, actions.Describe):
        notes.describe(ruling, command.character, action, command.seen)
        return
    entry = ruling.change(command.character, action)
    if any(one.part == "packs" for one in entry.changes):
        if not ruling.campaign.settings.solo:
            raise RuleError("House rules hold for the whole party. Change them in the campaign's settings.")
        prove(ruling.system)
    ruling.own = not entry.dice
    _report(ruling, character.name, entry)


def reward(ruling: Ruling, command: commands.Reward) -> None:
    if not (command.experience or command.credits):
        raise RuleError(f"Give some {ruling.system.experience} or some pay.")
    for key, character in ruling.chosen(command.characters).items():
        if command.experience:
            award = actions.Award(amount=command.experience, reason=command.reason)
            _report(ruling, character.name, ruling.change(key, award))
        if command.credits:
            pay = actions.Pay(credits=command.credits, reason=command.reason)
            _report(ruling, character.name, ruling.change(key, pay))


def retire(ruling: Ruling, command: commands.Retire) -> None:
    place = ruling.campaign.places.get(command.character)
    if not place or ruling.seat not in (REFEREE, place.seat):
        raise NotAllowed("That is not one of your characters.")
    name = ruling.campaign.characters[command.character].name
    if ruling.campaign.settings.solo:
        raise RuleError(f"{name} is in no party. Delete the character instead.")
    if place.retired != command.back:
        raise RuleError(f"{name} is {'in' if command.back else 'out of'} the party already.")
    ruling.put("places", command.character, Place(seat=place.seat, retired=not command.back))
    ruling.own = True
    ruling.tell(Told(kind="table", who=name, text="rejoined the party" if command.back else "left the party"))


def assign(ruling: Ruling, command: commands.Assign) -> None:
    name = ruling.character(command.character).name
    if command.seat not in (REFEREE, *ruling.campaign.seats):
        raise RuleError("There is no such seat at this table.")
    if command.keep_notes:
        notes.withhold(ruling, command.character)
    ruling.put("places", command.character, Place(seat=command.seat))
    ruling.tell(
        Told(kind="table", who=name, text=f"is now played by {ruling.campaign.seat_name(command.seat)}")
    )


def set_portrait(ruling: Ruling, command: commands.SetPortrait) -> None:
    name = ruling.character(command.character).name
    ruling.put("portraits", command.character, command.portrait or None)
    ruling.own = True
    ruling.tell(
        Told(
            kind="change", who=name, text="has a new portrait" if command.portrait else "has no portrait now"
        )
    )


def _report(ruling: Ruling, who: str, entry: Entry) -> None:
    detail = f"Dice: {', '.join(map(str, entry.dice))}" * bool(entry.dice)
    ruling.tell(Told(kind="change", who=who, text=entry.summary, detail=detail))
