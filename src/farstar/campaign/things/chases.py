"""Setting up a chase: the vehicles, who rides, the gap and the ground."""

from functools import partial
from math import ceil

from farstar.adventure.model import Event
from farstar.campaign.battlefield import choosing, settling
from farstar.campaign.battlefield.board import Board
from farstar.campaign.commands import fight_commands, story_commands, thing_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.state import REFEREE
from farstar.campaign.fight import company, fighting
from farstar.campaign.fight.scenes import scene_of, take_in
from farstar.campaign.story import adventuring
from farstar.campaign.things import keeping
from farstar.campaign.things.around import Around
from farstar.combat import befall, combat_rules, orders
from farstar.combat.machines.vehicles import roads, starting
from farstar.combat.machines.vehicles.starting import Crew
from farstar.combat.model.chase import MAX_RIDES
from farstar.combat.model.fight import PARTY
from farstar.combat.model.things import Thing
from farstar.combat.scene import Scene
from farstar.dice import TypedRoller
from farstar.errors import RuleError
from farstar.rules.names import find, matches, same_name


def start_chase(context: CommandContext, command: thing_commands.StartChase) -> None:
    fight = context.campaign.fight
    if fight and fight.road and fight.phase != "over":
        raise RuleError("A chase is on already. End it first.")
    if not (chosen := [crew for crew in command.crews if crew.vehicle]):
        raise RuleError("Choose a vehicle for the party.")
    if not command.foes_ride:
        raise RuleError("Say what the other side rides.")
    seated = _seated(chosen)
    _gather(context, command, [key for riders in seated for key in riders])
    ours, theirs = (command.gap, 0) if command.ahead == "party" else (0, command.gap)
    keys = [_vehicle(context, crew.vehicle, crew.speed) for crew in chosen]
    crews = [
        Crew(key, riders, ours, command.ahead != "party") for key, riders in zip(keys, seated, strict=True)
    ]
    crews += _foes_crews(context, command, theirs)
    if len({crew.vehicle for crew in crews}) < len(crews):
        raise RuleError("One vehicle has been chosen twice.")
    if len(crews) > MAX_RIDES:
        raise RuleError(f"A chase holds at most {MAX_RIDES} vehicles.")
    work = partial(
        starting.start, combat_rules(context.system).machines, crews, roads.GROUNDS[command.ground]
    )
    take_in(context, befall(*scene_of(context.campaign), context.roller, work, context.upkeep))
    if context.campaign.fight and context.campaign.fight.phase == "setup":
        with context.as_upkeep():
            fighting.give(context, orders.Start())


def _seated(crews: list[thing_commands.Crew]) -> list[list[str]]:
    """Each crew with its driver first. One who is named in two rides with the later."""
    seated: list[list[str]] = []
    for crew in reversed(crews):
        taken = {key for riders in seated for key in riders}
        seated.insert(
            0, [key for key in dict.fromkeys((crew.driver, *crew.riders)) if key and key not in taken]
        )
    return seated


def _gather(context: CommandContext, command: thing_commands.StartChase, riders: list[str]) -> None:
    """A fight on the line, with the foes in it, and of the party only those who ride."""
    if not context.campaign.fight or context.campaign.fight.phase == "over":
        fighting.new_fight(context, fight_commands.NewFight())
    if Board.of(context.campaign):
        choosing.back_to_the_story(context)
        if context.campaign.story and Board.of(context.campaign):
            context.update_story(map="")
        settling.settle(context)
    if command.event:
        _only_the_foes_of(context, command.event)
    if command.opponent:
        foe = combat_rules(context.system).bestiary.named(command.opponent)
        fighting.give(context, orders.AddFoes(opponent=foe, count=command.count))
    members, present = company.members(context.campaign), {one.id for one in _scene(context).fighters}
    if joining := tuple(key for key in dict.fromkeys(riders) if key in members and key not in present):
        fighting.give(context, orders.Join(who=joining))
    if staying := tuple(key for key in members if key in present and key not in riders):
        fighting.give(context, orders.Leave(who=staying))


def _only_the_foes_of(context: CommandContext, key: str) -> None:
    """Any of its kinds of foe who are in the fight already give chase in place of new ones. The rest stay behind."""
    adventure, _ = context.running()
    event = adventure.parts.get(key)
    wanted = {foes.who for foes in event.foes} if isinstance(event, Event) else set()
    names = {foe.name for one in adventure.cast if one.id in wanted and (foe := one.foe)}
    foes = [one for one in _scene(context).standing if one.side != PARTY and not one.state.unknown]
    others = tuple(one.id for one in foes if not (one.foe and one.foe.name in names))
    if not fighting.is_staged(context.campaign, key):
        if len(others) < len(foes):
            fighting.stage(context, key)
        elif wanted or not isinstance(event, Event):
            adventuring.stage(context, story_commands.Stage(event=key))
    if wanted and others:
        fighting.give(context, orders.Leave(who=others))


def _scene(context: CommandContext) -> Scene:
    return Scene(*scene_of(context.campaign, REFEREE), TypedRoller([]))


def _foes_crews(context: CommandContext, command: thing_commands.StartChase, position: int) -> list[Crew]:
    foes = [one.id for one in _scene(context).standing if one.side != PARTY and not one.state.unknown]
    if not foes:
        raise RuleError("Choose whom the party flees from, or chases.")
    first = _vehicle(context, command.foes_ride, command.foes_speed)
    thing = context.campaign.things[first]
    seats = combat_rules(context.system).machines.figures(thing).seats
    count = min(max(command.foe_vehicles, ceil(len(foes) / seats)), len(foes))
    keys = [
        first,
        *(_borrow(context, thing.model_copy(update={"name": _stem(thing.name)})) for _ in range(count - 1)),
    ]
    return [
        Crew(key, foes[number::count], position, command.ahead == "party") for number, key in enumerate(keys)
    ]


def _vehicle(context: CommandContext, wanted: str, speed: int) -> str:
    """The key of the thing that is meant, which is made if it must be."""
    if (thing := context.campaign.things.get(wanted)) and thing.kind == "vehicle":
        return keeping.take_up(context.campaign, wanted).key
    catalogue = combat_rules(context.system).machines.vehicles.values()
    standing = (one.thing for one in Around(context.before).here.values() if one.thing.kind == "vehicle")
    if not catalogue and (named := next((one for one in standing if same_name(one.name, wanted)), None)):
        return named.id
    if catalogue and (matches(wanted, catalogue) or not speed):
        kind = find(wanted, catalogue, "vehicle")
        return _borrow(context, Thing(id="", name=kind.name, kind="vehicle", model=kind.id))
    if not speed:
        raise RuleError(f"Say how many km an hour {wanted} can go.")
    return _borrow(context, Thing(id="", name=wanted, kind="vehicle", speed=speed))


def _stem(name: str) -> str:
    return name.rstrip("0123456789 ")[:76] or "Vehicle"


def _borrow(context: CommandContext, vehicle: Thing) -> str:
    around = Around(context.campaign)
    taken = {one.thing.name for one in around.here.values()}
    names = (f"{vehicle.name[:76]} {n}" if n > 1 else vehicle.name for n in range(1, len(taken) + 2))
    plain = vehicle.model_dump(include={"kind", "model", "speed", "seats", "flies", "skill"})
    made = Thing(id="", name=next(name for name in names if name not in taken), unlocked=True, **plain)
    keeping.add(context, key := around.new_key(), made, borrowed=True)
    return key
