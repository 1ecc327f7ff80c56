"""The forecast panel beside a fight."""

from collections.abc import Mapping
from typing import Any

from django.template.defaultfilters import floatformat, pluralize

from farstar.campaign.core.state import Campaign
from farstar.campaign.fight.scenes import scene_of
from farstar.combat import CombatRules, Fight, off_the_map
from farstar.combat.forecast import Fate, Forecast, fair_count, forecast_fight
from farstar.errors import RuleError
from farstar.rules.character.model import Character

FIGHTS = 5000
BARS = 30
CHART_WIDTH, CHART_HEIGHT = 300, 50


def forecast_of(campaign: Campaign, fair: str) -> dict[str, Any]:
    """What `fights/parts/forecast.html` draws, or nothing if there is no fight to forecast.

    `fair` is the id of a group of foes, to ask how many of them would make a fair fight.
    """
    rules, fight, characters = scene_of(campaign)
    groups = dict.fromkeys(one.group for one in fight.combatants if one.group and not one.companion)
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
            context |= _fair_fight(rules, fight, characters, fair)
    except RuleError as error:
        return {"refusal": str(error)} if not fight.round else {}
    return context | {
        "margins": [] if forecast.exact else _margins(forecast),
        "length": _length(forecast),
        "fates": [(fate, _spent(fate)) for fate in forecast.characters],
        "bars": _bars(forecast.round_chances),
    }


def _margins(forecast: Forecast) -> list[tuple[str, str, str]]:
    """Each sampled figure by name, with its value and its 95% margin of error."""
    chances = [("The party wins", forecast.win, forecast.win_error)]
    chances += [(f"{fate.name} falls", fate.fall, fate.fall_error) for fate in forecast.characters]
    return [
        *((name, f"{chance:.1%}", f"{error:.1%}") for name, chance, error in chances),
        ("Rounds", f"{forecast.rounds:.2f}", f"{forecast.rounds_error:.2f}"),
    ]


def _length(forecast: Forecast) -> str:
    rounds = max(round(forecast.rounds), 1)
    length = f"Expect it to last about {rounds} round{pluralize(rounds)}."
    # Anything rarer would show as 0%.
    if forecast.stalemate >= 0.005:
        return f"{length} In {forecast.stalemate:.0%} of fights neither side can finish it."
    return length


def _spent(fate: Fate) -> str:
    # Anything less would show as 0.0.
    used = (spent for spent in fate.ammunition if spent.mean >= 0.05)
    return ", ".join(f"{floatformat(spent.mean, 1)} {spent.what}" for spent in used) or "–"


def _fair_fight(
    rules: CombatRules, fight: Fight, characters: Mapping[str, Character], group: str
) -> dict[str, Any]:
    """Foes who are not there yet have no squares, so this is played without the map."""
    foe, party = fight.opponents[group], [characters[key] for key in fight.characters]
    on_the_line = off_the_map(rules, fight, characters).combatants
    distance = [abs(one.position) for one in on_the_line if one.group == group][-1]
    fair = fair_count(rules, party, foe, distance=distance, seed=0)
    return {
        "fair": fair,
        "fair_name": foe.name,
        "fair_ground": f"That is on open ground, {distance} {rules.distance_unit} apart."
        if fight.layout
        else "",
        "fair_number": f"{fair.count} or more" if fair.capped else str(fair.count),
        "trials": [f"{trial.win:.0%} against {trial.count}" for trial in fair.tried],
    }


def _bars(chances: tuple[float, ...]) -> list[dict[str, Any]]:
    """The chance of ending in each round. The last bar takes all the later ones."""
    last = max((n for n, chance in enumerate(chances) if chance >= 0.004), default=0)
    count = min(max(last + 1, 6), BARS)
    padded = [*chances, *[0.0] * count]
    shown = [*padded[: count - 1], sum(padded[count - 1 :])]
    width, tallest = CHART_WIDTH / count, max(shown) or 1
    return [
        {
            "round": f"{count}+" if n == count - 1 else str(n + 1),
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
