"""Days that use food and water, where the adventure or the referee says that they do."""

from dataclasses import dataclass
from functools import partial
from math import ceil

from farstar.adventure.model import Adventure, Supplies
from farstar.campaign.battlefield import tokens
from farstar.campaign.clock.larder import Larder, mouths
from farstar.campaign.commands import clock_commands
from farstar.campaign.core.context import CommandContext, calendar_of, system_of
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.state import Campaign
from farstar.campaign.fight import company, scenes
from farstar.campaign.goods import locker
from farstar.combat import combat_rules, has_fights
from farstar.combat.fighter import Fighter
from farstar.combat.scene import Scene
from farstar.errors import RuleError
from farstar.rules.names import either, quantity
from farstar.rules.provisions import (
    DESERT_LITRES,
    FIRST_HUNGRY_DAY,
    HUNGER,
    LITRES,
    PRIVATION,
    SHARE_LOST,
    THIRST,
    Provisions,
)

DESERTS = ("dunes",)
# The party is warned once it has no more than so many days of either.
LOW = 2
# Whom an adventure's stores are for, if it begins before anyone has a character.
USUAL_PARTY = 4


@dataclass(frozen=True)
class Stock:
    """All the party's rations and litres, and how many of each it uses in a day."""

    rations: int
    litres: int
    daily_rations: int
    daily_litres: int

    @property
    def days(self) -> dict[str, int]:
        """For which everyone has enough, by the name of the supply."""
        return {"food": self.rations // self.daily_rations, "water": self.litres // self.daily_litres}


def provisions_of(campaign: Campaign) -> Provisions | None:
    system = system_of(campaign)
    return combat_rules(system).provisions if has_fights(system) else None


def rule_of(campaign: Campaign) -> Supplies:
    """The one in force."""
    rule, adventure, story = campaign.clock.rationing.rule, campaign.adventure, campaign.story
    if rule == "adventure":
        rule = adventure.supplies if adventure and story and not story.awarded else "uncounted"
    return rule if rule == "uncounted" or provisions_of(campaign) else "uncounted"


def counted(campaign: Campaign) -> Provisions | None:
    """What counts as food and water, if they are being counted."""
    return None if rule_of(campaign) == "uncounted" else provisions_of(campaign)


def litres(campaign: Campaign) -> int:
    """What each will drink at the end of this day."""
    return DESERT_LITRES if campaign.clock.rationing.parched or _in_a_desert(campaign) else LITRES


def _in_a_desert(campaign: Campaign) -> bool:
    return rule_of(campaign) == "desert" or tokens.terrain(campaign) in DESERTS


def stock(campaign: Campaign) -> Stock | None:
    """None if supplies are not counted, or nobody needs them."""
    if not (provisions := counted(campaign)):
        return None
    scene = scenes.everyone(campaign)
    food, water = _larders(campaign, scene, provisions)
    eaters = len(mouths(campaign, scene))
    return Stock(food.total, water.total, eaters, eaters * litres(campaign)) if eaters else None


def _larders(campaign: Campaign, scene: Scene, provisions: Provisions) -> tuple[Larder, Larder]:
    """The dead need nothing, but what they carry is shared out."""
    ours = set(company.members(campaign))
    bearers = [one for one in scene.fighters if one.id in ours]
    return (
        Larder(campaign, bearers, provisions.ration, provisions.hampers),
        Larder(campaign, bearers, provisions.water, {}),
    )


def set_rule(context: CommandContext, command: clock_commands.CountSupplies) -> None:
    if not provisions_of(context.campaign):
        raise RuleError(f"{context.system.name} has no food or water to count.")
    update(context, rule=command.rule)
    _announce(context)


def begin(context: CommandContext, adventure: Adventure) -> None:
    """An adventure that counts supplies does so whatever the referee said before, and may bring some."""
    if not (provisions := provisions_of(context.campaign)):
        return
    if adventure.stores:
        rations = adventure.stores * (
            len(mouths(context.campaign, scenes.everyone(context.campaign))) or USUAL_PARTY
        )
        water = rations * (DESERT_LITRES if adventure.supplies == "desert" else LITRES)
        put_by(context, provisions, rations, water)
    if adventure.supplies != "uncounted":
        update(context, rule="adventure")
        _announce(context)


def put_by(context: CommandContext, provisions: Provisions, rations: int, water: int) -> None:
    locker.stock(context, provisions.ration, rations)
    locker.stock(context, provisions.water, water)
    text = f"{quantity(rations, 'rations')} and {quantity(water, 'litres')} of water go into the locker."
    context.tell(Announcement(kind="change", who="", text=text))


def _announce(context: CommandContext) -> None:
    text = "Food and water are not counted."
    if counted(context.campaign):
        text = f"Each day now uses a ration and {litres(context.campaign)} litres of water for everyone."
    context.tell(Announcement(kind="table", who="", text=text))
    _warn(context)


def update(context: CommandContext, **changes: object) -> None:
    context.update_clock(rationing=context.campaign.clock.rationing.model_copy(update=changes))


def next_meal(campaign: Campaign) -> int | None:
    """The second of the clock at which the day's supplies are next used."""
    if not counted(campaign):
        return None
    return campaign.seconds + max(calendar_of(campaign).day - campaign.clock.rationing.unfed, 1)


def count(context: CommandContext, seconds: int) -> bool:
    """Counts time that has passed, and uses a day's supplies if that ends one. True if too little is then left."""
    campaign = context.campaign
    if not (provisions := counted(campaign)):
        return False
    unfed, day = campaign.clock.rationing.unfed + seconds, calendar_of(campaign).day
    update(context, unfed=unfed, parched=litres(campaign) == DESERT_LITRES)
    if unfed < day or (campaign.fight and campaign.fight.running):
        return False
    had = stock(context.campaign)
    scenes.befall_all(context, partial(_meal, context, provisions))
    update(context, unfed=unfed % day, parched=False)
    left = _warn(context)
    return bool(had and left and any(had.days[name] and not days for name, days in left.days.items()))


def _meal(context: CommandContext, provisions: Provisions, scene: Scene) -> None:
    eaters = mouths(context.campaign, scene)
    fed, watered = _serve(context, provisions, scene, eaters, eaters)
    for lack, served, words in ((THIRST, watered, "water"), (HUNGER, fed, "food")):
        for one in eaters:
            one.body.put(lack, 0 if one.id in served else one.body.count(lack) + 1)
        if without := [one.name for one in eaters if one.id not in served]:
            scene.say(f"A day without {words} for {either(without, 'and')}.")
    for one in eaters:
        lacks = [one.body.count(THIRST) > 0, one.body.count(HUNGER) >= FIRST_HUNGRY_DAY]
        if points := sum(lacks) * ceil(one.health.pool.maximum.number / SHARE_LOST):
            one.body.put(PRIVATION, min(one.body.count(PRIVATION), one.health.lost) + points)
            scene.hurt(one, points)
        _recover(one)


def _serve(
    context: CommandContext,
    provisions: Provisions,
    scene: Scene,
    hungry: list[Fighter],
    thirsty: list[Fighter],
) -> tuple[set[str], set[str]]:
    """Returns the ids of those who ate, and of those who drank."""
    food, water = _larders(context.campaign, scene, provisions)
    served = food.serve(hungry, 1), water.serve(thirsty, litres(context.campaign))
    for larder in (food, water):
        for key in larder.kinds:
            locker.stock(context, key, larder.stored.get(key, 0) - locker.held(context.campaign, key))
    return served


def _recover(fighter: Fighter) -> None:
    if not (fighter.body.count(THIRST) or fighter.body.count(HUNGER)):
        fighter.body.clear(PRIVATION)


def relieve(context: CommandContext, lodged: bool) -> None:
    """Those who have gone without eat and drink as soon as they can. It costs nothing where nothing is counted."""
    campaign = context.campaign
    counters = [one.counters for one in campaign.party.values()]
    counters += [company.state_of(campaign, key).counters for key in campaign.companions]
    if any(THIRST in held or HUNGER in held for held in counters):
        scenes.befall_all(context, partial(_relief, context, None if lodged else counted(campaign)))


def _relief(context: CommandContext, provisions: Provisions | None, scene: Scene) -> None:
    eaters = mouths(context.campaign, scene)
    hungry, thirsty = ([one for one in eaters if one.body.count(lack)] for lack in (HUNGER, THIRST))
    everybody = {one.id for one in eaters}
    fed, watered = (
        _serve(context, provisions, scene, hungry, thirsty) if provisions else (everybody, everybody)
    )
    for lack, lacking, served, words in ((HUNGER, hungry, fed, "Food"), (THIRST, thirsty, watered, "Water")):
        if relieved := [one for one in lacking if one.id in served]:
            scene.say(f"{words} at last for {either((one.name for one in relieved), 'and')}.")
        for one in relieved:
            one.body.clear(lack)
            _recover(one)


def _warn(context: CommandContext) -> Stock | None:
    left = stock(context.campaign)
    for name, days in left.days.items() if left else ():
        if days <= LOW:
            text = (
                f"will last {quantity(days, 'days')} more" if days else "will not last everyone another day"
            )
            context.tell(Announcement(kind="call", who="", text=f"The {name} {text}."))
    return left
