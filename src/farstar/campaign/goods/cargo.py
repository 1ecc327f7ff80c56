"""The hold of one of the party's vehicles."""

from collections import Counter
from collections.abc import Iterable

from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.state import Campaign
from farstar.campaign.goods.holders import Goods, Holder
from farstar.combat import combat_rules
from farstar.combat.model.things import UNTOUCHED
from farstar.errors import RuleError
from farstar.rules.character.actions import Lot, Transfer
from farstar.rules.system import KILOGRAMS, RuleSystem


class Hold(Holder):
    """Its key is the vehicle's."""

    def goods(self, campaign: Campaign) -> Goods:
        return Goods(campaign.thing_states.get(self.key, UNTOUCHED).cargo)

    def change(self, context: CommandContext, half: Transfer) -> None:
        if half.credits:
            raise RuleError("Money goes in the purse, and not in a vehicle.")
        if unlisted := next((lot.own for lot in half.lots if lot.own), None):
            raise RuleError(f"{unlisted.name} is unlisted, so only a character or the locker can hold it.")
        state = context.campaign.thing_states.get(self.key, UNTOUCHED)
        held = Counter({(lot.item, lot.used): lot.count for lot in state.cargo})
        for lot in half.lots:
            held[lot.item, lot.used] += lot.count if half.way == "in" else -lot.count
        cargo = tuple(Lot(item=item, used=used, count=count) for (item, used), count in held.items() if count)
        most = combat_rules(context.system).machines.figures(context.campaign.own_things[self.key]).cargo_kg
        if half.way == "in" and (load := weight_of(context.system, cargo)) > most:
            raise RuleError(f"{self.name} takes a load of {most:,} kg, and that would make it {load:,g}.")
        context.put("thing_states", self.key, state.model_copy(update={"cargo": cargo}))


def weight_of(system: RuleSystem, cargo: Iterable[Lot]) -> float:
    """In kilograms, as a vehicle's load is, whatever the game weighs in."""
    weight = sum(
        lot.count * system.weight(system.items[lot.item]) for lot in cargo if lot.item in system.items
    )
    return round(weight * KILOGRAMS.get(system.weight_unit, 1), 2)


def holds(campaign: Campaign) -> list[Hold]:
    own = campaign.own_things.items()
    return [Hold(key, one.name) for key, one in own if one.owned and one.kind == "vehicle"]
