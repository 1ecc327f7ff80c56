"""The forecast panel beside a fight."""

from typing import Any

from farstar.campaign.core.state import Campaign
from farstar.campaign.fight.fighting import scene_of
from farstar.combat.forecast import fair_count, forecast_fight
from farstar.errors import RuleError

FIGHTS = 5000
BARS = 30
CHART_WIDTH, CHART_HEIGHT = 300, 50


def forecast_of(campaign: Campaign, fair: str) -> dict[str, Any]:
    """`fair` is a group of foes, to ask how many of them would make a fair fight."""
    rules, fight, characters = scene_of(campaign)
    groups = {one.group: one.position for one in fight.combatants if one.group}
    if fight.phase == "over" or not groups or not fight.characters:
        return {}
    context: dict[str, Any] = {
        "groups": {key: fight.opponents[key].name for key in groups},
        "round": fight.round,
    }
    try:
        # One seed, so that the figures move only when the fight does.
        context["forecast"] = forecast = forecast_fight(rules, fight, characters, fights=FIGHTS, seed=0)
        if fair in groups:
            party = [characters[key] for key in fight.characters]
            context["fair"] = fair_count(
                rules, party, fight.opponents[fair], distance=abs(groups[fair]), seed=0
            )
            context["fair_name"] = fight.opponents[fair].name
    except RuleError as error:
        return {"refusal": str(error)} if not fight.round else {}
    return context | {"bars": _bars(forecast.round_chances)}


def _bars(chances: tuple[float, ...]) -> list[dict[str, Any]]:
    """The chance of ending in each round. The last bar takes all the later ones."""
    last = max((n for n, chance in enumerate(chances) if chance >= 0.004), default=0)
    count = min(max(last + 1, 6), BARS)
    padded = [*chances, *[0.0] * count]
    shown = [*padded[: count - 1], sum(padded[count - 1 :])]
    width, tallest = CHART_WIDTH / count, max(shown) or 1
    return [
        {
            "round": f"{n + 1}{'+' * (n == count - 1)}",
            "labelled": count <= 15 or n % 3 == 0,
            "chance": chance,
            "x": f"{n * width + 1:.1f}",
            "middle": f"{(n + 0.5) * width:.1f}",
            "y": f"{CHART_HEIGHT * (1 - chance / tallest):.1f}",
            "width": f"{width - 2:.1f}",
            "height": f"{CHART_HEIGHT * chance / tallest:.1f}",
        }
        for n, chance in enumerate(shown)
    ]
