"""The vehicles that the party travels in."""

from collections.abc import Sequence
from dataclasses import dataclass

from farstar.campaign.core.context import CommandContext, system_of
from farstar.campaign.core.state import Campaign
from farstar.campaign.fight import scenes
from farstar.campaign.things import keeping
from farstar.combat import combat_rules
from farstar.errors import RuleError
from farstar.rules.names import either, quantity
from farstar.rules.vehicles import KPH_A_SPEED


@dataclass(frozen=True)
class Convoy:
    """It keeps together. `speeds` are its km an hour, by each class of terrain that all of it can cross."""

    keys: tuple[str, ...]
    name: str
    speeds: dict[str, float]

    @classmethod
    def of(cls, campaign: Campaign, keys: Sequence[str]) -> "Convoy":
        """Raises RuleError if these cannot take the party."""
        machines, keys = combat_rules(system_of(campaign)).machines, tuple(dict.fromkeys(keys))
        each, seats, names = [], 0, []
        for key in keys:
            if not ((own := campaign.own_things.get(key)) and own.owned and own.kind == "vehicle"):
                raise RuleError("The party has no such vehicle.")
            piece, kind = keeping.take_up(campaign, key), machines.figures(own)
            damage = piece.damage
            top = (kind.top_speed - damage.top_speed) * KPH_A_SPEED
            if piece.dead or damage.jammed or damage.fades or damage.grounded or top <= 0:
                raise RuleError(f"{own.name} must be repaired first.")
            cruise = min(kind.cruise_kph, top) if damage.top_speed else kind.cruise_kph
            each.append({terrain: cruise * share for terrain, share in machines.going(kind).items()})
            seats += kind.seats
            names.append(own.name)
        party = scenes.everyone(campaign)
        if len(party.living) > seats:
            raise RuleError(f"That is {quantity(seats, 'seats')}, for a party of {len(party.living)}.")
        if len(party.standing) < len(keys):
            raise RuleError("There are too few fit to drive.")
        crossed = (terrain for terrain in each[0] if all(terrain in one for one in each))
        return cls(
            keys, either(names, "and"), {terrain: min(one[terrain] for one in each) for terrain in crossed}
        )

    def short_of(self, campaign: Campaign, metres: int) -> str:
        """The name of a vehicle that has too little power left to go so far, if any has."""
        machines = combat_rules(system_of(campaign)).machines
        pieces = (keeping.take_up(campaign, key) for key in self.keys)
        flat = (
            one for one in pieces if one.state.driven + metres > machines.figures(one.thing).range_km * 1000
        )
        return next((one.name for one in flat), "")

    def drive(self, context: CommandContext, metres: int) -> None:
        for key in self.keys:
            keeping.change(context, key, driven=keeping.take_up(context.campaign, key).state.driven + metres)
