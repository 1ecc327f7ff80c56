"""How a fight is likely to go, before or while it is fought.

A system joins in by giving its `CombatRules` a `profile` method: see `farstar.combat.profiles`.
"""

from farstar.combat.forecast.forecasting import FIGHTS, MAX_FIGHTS, fair_count, forecast, forecast_fight
from farstar.combat.forecast.lineup import Foe
from farstar.combat.forecast.results import FairCount, Fate, Forecast, Spent, Trial

__all__ = [
    "FIGHTS",
    "MAX_FIGHTS",
    "FairCount",
    "Fate",
    "Foe",
    "Forecast",
    "Spent",
    "Trial",
    "fair_count",
    "forecast",
    "forecast_fight",
]
