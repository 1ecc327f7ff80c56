"""The referee's hand on things: setting one out, and changing one without a roll."""

from typing import Any

from farstar.adventure.maps import grid
from farstar.campaign.battlefield.board import Board
from farstar.campaign.commands import thing_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import EVERYONE, Announcement
from farstar.campaign.core.state import REFEREE
from farstar.campaign.fight.scenes import set_combatant
from farstar.campaign.things import blasting, keeping, owning, robots, working
from farstar.campaign.things.around import Around
from farstar.combat import combat_rules
from farstar.combat.machines.jobs import raise_alarm
from farstar.combat.model.things import Damage, Thing, ThingState
from farstar.combat.workpiece import Workpiece
from farstar.errors import RuleError
from farstar.rules.names import find

# By change: the log's verb, and what it sets.
_CHANGES: dict[str, tuple[str, dict[str, Any]]] = {
    "show": ("revealed", {"shown": True}),
    "hide": ("hid", {"shown": False, "watched": False}),
    "open": ("opened", {"overcome": True, "unguarded": True}),
    "shut": ("shut", {"overcome": False, "unguarded": False, "commanded": 0}),
    "switch-on": ("switched on", {"off": False, "ringing": False}),
    "switch-off": ("switched off", {"off": True, "ringing": False}),
    "break": ("broke", {"damage": Damage(broken="major"), "watched": False}),
    "mend": (
        "mended",
        {"damage": Damage(), "relapse": None, "malfunction": "", "lost_programs": (), "disarmed": False},
    ),
    "retry": ("allowed new tries at", {"attempts": ()}),
}


def set_out(context: CommandContext, command: thing_commands.SetOutThing) -> None:
    campaign = context.campaign
    if campaign.settings.solo:
        raise RuleError("That is a character, not a campaign.")
    if command.id and command.id not in campaign.own_things:
        raise RuleError("That is no thing of the table's own. The adventure's are changed in the workshop.")
    _check(context, command)
    if old := campaign.own_things.get(command.id):
        if old.kind != command.kind:
            raise RuleError(f"{old.name} cannot become another kind of thing. Remove it, and add a new one.")
        kept = old.model_dump(include={"setting", "map", "at", "adventure", "owned", "borrowed"})
        kept |= {
            name: getattr(old, name) for name in _NOT_ON_THE_FORM if name not in command.model_fields_set
        }
        keeping.add(context, old.id, command, **kept)
    elif command.owned:
        owning.own(context, command, ThingState())
    else:
        if command.at:
            grid.check_cell(Board.needed(campaign).chart, command.at)
        here = {"setting": "", "map": ""} | keeping.place(campaign, command.at)
        keeping.add(context, Around(campaign).new_key(), command, **here)
    text = f"{'changed' if old else 'added'} {command.name}"
    context.tell(
        Announcement(to=EVERYONE if command.owned else REFEREE, kind="table", who=context.speaker, text=text)
    )


_NOT_ON_THE_FORM = ("statistics", "target", "thrown")


def _check(context: CommandContext, thing: Thing) -> None:
    rules = combat_rules(context.system)
    if thing.kind == "robot":
        rules.verify(rules.machines.robot(thing))
    if thing.kind == "vehicle" and thing.model:
        find(thing.model, rules.machines.vehicles.values(), "vehicle")
    if len({file.name for file in thing.files}) < len(thing.files):
        raise RuleError("Two of its files have the same name.")


def change_thing(context: CommandContext, command: thing_commands.ChangeThing) -> None:
    piece = working.piece_of(context.campaign, REFEREE, command.thing)
    written = command.thing in context.campaign.things
    if command.change in ("remove", "set-off", "show", "hide") and not written:
        raise RuleError(f"That cannot be done to {piece.name}.")
    if command.change == "remove":
        _tell(context, piece, f"removed {piece.name}")
        blasting.stop_timer(context, piece.thing)
        owning.remove(context, piece.key)
    elif command.change == "set-off":
        _set_off(context, piece)
    else:
        _alter(context, piece, command)
        if piece.fighter:
            set_combatant(context, piece.fighter.state)
        else:
            keeping.store(context, piece)


def _alter(context: CommandContext, piece: Workpiece, command: thing_commands.ChangeThing) -> None:
    if command.attitude and piece.thing.kind == "person":
        piece.set(attitude=command.attitude, identified=True)
        _tell(context, piece, f"noted that {piece.name} is {command.attitude}")
    elif command.change:
        verb, changes = _CHANGES[command.change]
        piece.set(**changes)
        piece.known = changes.get("shown", piece.known)
        _tell(context, piece, f"{verb} {piece.name}")
    else:
        raise RuleError("Say what to change.")


def _set_off(context: CommandContext, piece: Workpiece) -> None:
    kind = piece.thing.kind
    if (
        piece.dead
        or kind not in ("robot", "charge", "alarm", "computer")
        or (kind == "charge" and piece.state.overcome)
    ):
        raise RuleError(
            f"{piece.name} cannot be set off{f', since it is {piece.dead}' if piece.dead else ''}."
        )
    context.tell(Announcement(to=REFEREE, kind="table", who=context.speaker, text=f"set off {piece.name}"))
    if kind == "robot":
        robots.wake(context, piece.key)
    elif kind == "charge":
        blasting.fire(context, piece.key)
    else:
        raise_alarm(piece)
        keeping.store(context, piece)


def _tell(context: CommandContext, piece: Workpiece, text: str) -> None:
    seen = (
        piece.known
        and Around(context.campaign).is_here(piece.key)
        and not (piece.fighter and piece.fighter.unseen)
    )
    context.tell(Announcement(to=EVERYONE if seen else REFEREE, kind="table", who=context.speaker, text=text))
