"""The party's own vehicles, robots and computers: getting them, charging them and giving them up."""

from farstar.campaign.commands import thing_commands
from farstar.campaign.core.context import CommandContext, calendar_of
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.own_things import OwnThing
from farstar.campaign.core.state import NOW, REFEREE, Campaign
from farstar.campaign.goods import locker
from farstar.campaign.things import keeping, paying, robots, working
from farstar.campaign.things.around import Around
from farstar.combat import Opponent, combat_rules
from farstar.combat.machines.building import builder_of
from farstar.combat.model.things import Rental, Thing, ThingState
from farstar.errors import RuleError
from farstar.rules.names import find

# A computer of the party's own keeps nothing from it.
_OPEN_TO_ALL = {"unguarded": True, "listed": True, "commanded": 6}


def _must_be_at_leisure(context: CommandContext) -> None:
    if context.campaign.fight and context.campaign.fight.running:
        raise RuleError("That must wait until the fight is over.")


def _tell(context: CommandContext, text: str) -> None:
    context.tell(Announcement(kind="change", who=context.speaker, text=text))


def own(context: CommandContext, thing: Thing, state: ThingState) -> None:
    key = Around(context.campaign).new_key()
    nowhere = {
        "setting": "",
        "map": "",
        "at": None,
        "hidden": None,
        "sets_off": (),
        "alarm": "",
        "leads_to": (),
    }
    keeping.add(context, key, thing, owned=True, borrowed=False, adventure="", unlocked=True, **nowhere)
    state = state.model_copy(update=_OPEN_TO_ALL if thing.kind == "computer" else {})
    context.put("thing_states", key, state.model_copy(update={"shown": True}))


def get_vehicle(context: CommandContext, command: thing_commands.GetVehicle) -> None:
    _must_be_at_leisure(context)
    if not (catalogue := combat_rules(context.system).machines.vehicles):
        raise RuleError(
            f"{context.system.name} lists no vehicles. The {context.system.referee} adds them as things."
        )
    kind = find(command.model, catalogue.values(), "vehicle")
    name, rental = command.name.strip() or kind.name, None
    paid = paying.pay(context, command, sum(kind.rent) if command.rent else kind.cost, name)
    if command.rent and command.payer != paying.NOBODY:
        due = context.campaign.seconds + calendar_of(context.campaign).day
        rental = Rental(
            rate=kind.rent[1], due=due, payer="" if command.payer == paying.PURSE else command.payer
        )
        paid += f", and then {rental.rate} a day"
    own(context, Thing(id="", name=name, kind="vehicle", model=kind.id), ThingState(rental=rental))
    _tell(context, f"{'rented' if command.rent else 'bought'} {name} {paid}")


def buy_build(context: CommandContext, command: thing_commands.BuyBuild) -> None:
    _must_be_at_leisure(context)
    builders = combat_rules(context.system).machines.builders
    design = builder_of(builders, command.builder, context.system.name).design(command.settings)
    made = design.legal()
    _tell(context, f"bought {design.name} {paying.pay(context, command, design.price.number, design.name)}")
    if isinstance(made, Opponent):
        known = ThingState(identified=True, listed=True, serves=True)
        robots.enlist(context, design.name, made.model_copy(update={"gear": {}}), known)
    else:
        own(context, made, ThingState())


def take_along(context: CommandContext, command: thing_commands.TakeAlong) -> None:
    _must_be_at_leisure(context)
    key, referee = command.thing, context.seat == REFEREE
    working.must_know(context.campaign, context.seat, key)
    if robot := working.robots(context.campaign, context.seat).get(key):
        if not (referee or (robot.state.machine and robot.state.machine.serves)):
            raise RuleError(f"{robot.name} does not take the party's orders.")
        robots.enlist(context, robot.name[:80], None, foe=robot.id)
        return
    piece = keeping.take_up(context.campaign, key)
    if why := cannot_take(piece.thing, piece.state, referee):
        raise RuleError(why)
    if piece.thing.kind == "robot":
        made = combat_rules(context.system).machines.robot(piece.thing)
        robots.enlist(context, piece.name, made, piece.state.model_copy(update={"damage": None}))
    elif isinstance(piece.thing, OwnThing):
        mine = {"owned": True, "borrowed": False, "setting": "", "map": "", "at": None, "adventure": ""}
        keeping.add(context, key, piece.thing, **mine)
    else:
        own(context, piece.thing, piece.state)
    if piece.thing.kind != "robot":
        _tell(context, f"took {piece.name} for the party")
    if piece.thing.kind == "robot" or not isinstance(piece.thing, OwnThing):
        _leave_the_fight(context, key)
        keeping.change(context, key, gone=True)


def cannot_take(thing: Thing, state: ThingState, referee: bool) -> str:
    """Why the party cannot take a thing along, if it cannot."""
    if isinstance(thing, OwnThing) and thing.owned:
        return f"{thing.name} is the party's already."
    if thing.kind == "robot":
        if state.damage.broken if state.damage else thing.broken:
            return f"{thing.name} must be repaired first."
        return "" if referee or state.serves else f"{thing.name} does not take the party's orders."
    if isinstance(thing, OwnThing) and thing.borrowed and not referee:
        return f"Whether the party has won {thing.name} is for the referee to say."
    if thing.kind == "vehicle":
        return "" if referee or state.overcome or thing.unlocked else f"{thing.name} must be started first."
    return "" if referee and thing.kind == "computer" else "That cannot be taken along."


def _leave_the_fight(context: CommandContext, key: str) -> None:
    if (fight := context.campaign.fight) and key in fight.rides:
        rides = {name: ride for name, ride in fight.rides.items() if name != key}
        out = tuple(
            one.model_copy(update={"aboard": ""}) if one.aboard == key else one for one in fight.combatants
        )
        context.put("fights", NOW, fight.model_copy(update={"rides": rides, "combatants": out}))


def _missing_rides(campaign: Campaign) -> list[str]:
    if not (campaign.fight and campaign.fight.rides):
        return []
    present = {key for key, one in Around(campaign).here.items() if one.thing.kind == "vehicle"}
    return [key for key in campaign.fight.rides if key not in present]


def drop_missing_rides(context: CommandContext) -> None:
    """A vehicle goes from the fight when it goes from the adventure, by an edit or a pause."""
    for key in _missing_rides(context.campaign):
        _leave_the_fight(context, key)


def must_not_strand(context: CommandContext) -> None:
    """An undo may not take away a thing that has since been loaded, worked on or driven into the fight."""
    before, now = context.before, context.campaign
    used = [key for key in before.own_things.keys() - now.own_things.keys() if key in now.thing_states]
    if stranded := used or _missing_rides(now):
        name = before.things[stranded[0]].name if stranded[0] in before.things else "A vehicle"
        raise RuleError(f"That cannot be undone: {name} has been used since. Undo that first.")


def remove(context: CommandContext, key: str) -> None:
    """Takes a thing out of play. Its cargo goes to the locker."""
    piece, fight = keeping.take_up(context.campaign, key), context.campaign.fight
    if fight and fight.phase != "over" and key in fight.rides:
        raise RuleError(f"{piece.name} is in the fight. End that first.")
    _leave_the_fight(context, key)
    for lot in piece.state.cargo:
        locker.put_in(context, lot)
    if key in context.campaign.own_things:
        keeping.forget(context, key)
    else:
        keeping.change(context, key, gone=True)


def give_up(context: CommandContext, command: thing_commands.GiveUp) -> None:
    thing = _owned(context, command.thing)
    rental = keeping.take_up(context.campaign, command.thing).state.rental
    remove(context, command.thing)
    settled = _settle(context, thing.name, rental) if rental and rental.owed else ""
    _tell(context, f"{'returned' if rental else 'gave up'} {thing.name}{settled}")


def _settle(context: CommandContext, name: str, rental: Rental) -> str:
    """Pays the rent that is owed, which only the referee can let off. Returns the words for that."""
    payer, owed = paying.renter(context.campaign, rental), f"{rental.owed:,} {context.system.money}"
    if paying.funds(context.campaign, payer) >= rental.owed:
        return f", and paid {owed} from {paying.take(context, payer, rental.owed, f'Rent for {name}')}"
    if context.seat != REFEREE:
        raise RuleError(f"{name} cannot be returned until its {owed} of rent can be paid.")
    return f", with {owed} left unpaid"


def recharge(context: CommandContext, command: thing_commands.Recharge) -> None:
    _must_be_at_leisure(context)
    thing, machines = _owned(context, command.thing), combat_rules(context.system).machines
    if not (driven := keeping.take_up(context.campaign, command.thing).state.driven):
        raise RuleError(f"{thing.name} needs no charge.")
    kind = machines.figures(thing)
    paid = paying.pay(context, command, machines.recharge_price(kind, driven), thing.name)
    keeping.change(context, command.thing, driven=0)
    _tell(context, f"{'recharged' if kind.battery else 'refuelled'} {thing.name} {paid}")


def _owned(context: CommandContext, key: str) -> OwnThing:
    thing = context.campaign.own_things.get(key)
    if not (thing and thing.owned):
        raise RuleError("The party has no such thing.")
    return thing
