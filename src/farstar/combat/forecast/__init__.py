"""How a fight is likely to go, before or while it is fought.

A system joins in by giving its `CombatRules` a `profile` method: see `farstar.combat.profiles`.

`forecast` takes a party and its foes, `forecast_fight` a tracked fight, and `fair_count` finds how many foes are fair.
A profile is made by the tracker's own rule code. Fights are sampled in batches of bounded size, so memory does not
grow with their number.

A simple duel is solved exactly: its margins are 0, and `fights` is just the number asked for. It is sampled instead
if it has cover or a wall from a map, poison, a melee weapon that uses power, an attack that needs rounds to recover,
a screen that drains by the minute or shares a pack with a weapon, or over 400 states for one side.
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
