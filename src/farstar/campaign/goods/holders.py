"""Those who can have goods. Each reads the campaign that it is handed, and so is never out of date."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from farstar.campaign.commands.goods_commands import LOCKER
from farstar.campaign.core.context import CommandContext, system_of
from farstar.campaign.core.state import Campaign
from farstar.campaign.fight import company
from farstar.campaign.fight.scenes import set_combatant
from farstar.campaign.goods import locker
from farstar.errors import RuleError
from farstar.rules.character.actions import Lot, Transfer
from farstar.rules.character.model import Character
from farstar.rules.gear import transfers


@dataclass(frozen=True)
class Goods:
    lots: Sequence[Lot] = ()
    credits: int = 0

    def __bool__(self) -> bool:
        return bool(self.lots or self.credits)


@dataclass(frozen=True)
class Holder(ABC):
    """A holder as one seat may deal with it. `access.holders` lists them.

    Attributes:
        key: What commands call it.
        gives: Whether the seat may see its goods and take them.
        receives: Whether the seat may give it goods.
        secret: Whether the players must not hear its name.
        condition: Such as `dead`, if it is out of the fight.
    """

    key: str
    name: str
    gives: bool = True
    receives: bool = True
    secret: bool = False
    condition: str = ""

    @abstractmethod
    def goods(self, campaign: Campaign) -> Goods:
        """All that it has."""

    @abstractmethod
    def change(self, context: CommandContext, half: Transfer) -> None:
        """Makes its half of a transfer. What goes out is always part of its `goods`."""

    def inside(self, campaign: Campaign, item: str) -> tuple[str, int] | None:
        """What goes along with the last of this item: see `Wear.inside`."""
        return None

    def name_for(self, goods: Goods) -> str:
        """What a line about these goods calls it."""
        return self.name


@dataclass(frozen=True)
class Locker(Holder):
    """The party's locker, with its purse."""

    key: str = LOCKER
    name: str = "the locker"

    def goods(self, campaign: Campaign) -> Goods:
        lots = (lot for lot in campaign.locker.values() if lot.count)
        return Goods(sorted(lots, key=lambda lot: lot.used), locker.purse(campaign))

    def change(self, context: CommandContext, half: Transfer) -> None:
        move, sign = (locker.put_in, 1) if half.way == "in" else (locker.take_out, -1)
        for lot in half.lots:
            move(context, lot)
        locker.fund(context, sign * half.credits)

    def name_for(self, goods: Goods) -> str:
        if not goods.lots:
            return "the purse"
        return "the locker and purse" if goods.credits else self.name


class Carrier(Holder):
    """One whose goods are a body's gear and counters."""

    @abstractmethod
    def body(self, campaign: Campaign) -> Character: ...

    def goods(self, campaign: Campaign) -> Goods:
        body = self.body(campaign)
        return Goods(transfers.lots_of(system_of(campaign), body), max(body.count("credits"), 0))

    def inside(self, campaign: Campaign, item: str) -> tuple[str, int] | None:
        return system_of(campaign).wear().inside(self.body(campaign), item)


class PartyMember(Carrier):
    """A character, whose history records its half."""

    def body(self, campaign: Campaign) -> Character:
        return campaign.characters[self.key]

    def change(self, context: CommandContext, half: Transfer) -> None:
        context.change(self.key, half)


class StoredCombatant(Carrier):
    """One that is stored as a `Combatant`, in the fight or between fights."""

    def body(self, campaign: Campaign) -> Character:
        one = company.state_of(campaign, self.key)
        system, gear = campaign.settings.system, {item: count for item, count in one.gear.items() if count}
        return Character(id="stand-in", system=system, name=self.name, gear=gear, counters=one.counters)

    def change(self, context: CommandContext, half: Transfer) -> None:
        if unlisted := next((lot.own for lot in half.lots if lot.own), None):
            raise RuleError(f"{unlisted.name} is unlisted, so only a character or the locker can hold it.")
        body = self.body(context.campaign)
        move = transfers.add if half.way == "in" else transfers.remove
        move(context.system, body, half.lots, half.credits)
        carried = {"gear": body.gear, "counters": body.counters}
        set_combatant(context, company.state_of(context.campaign, self.key).model_copy(update=carried))


class PartyCompanion(StoredCombatant):
    """A hireling, tamed creature or ally who stays with the party."""


@dataclass(frozen=True)
class Foe(StoredCombatant):
    """A foe in the fight, on whichever side. One that has `fallen` is helpless, and the players can see it."""

    fallen: bool = False
    ally: bool = False
