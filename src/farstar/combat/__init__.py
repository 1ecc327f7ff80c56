"""Fights in any system: `play` an order, list and `preview` the `manoeuvres`, and `view` the result.

A system joins in by subclassing `CombatRules`, and `AttackRules` for its attacks.
"""

from farstar.combat import orders
from farstar.combat.model.fight import MAX_COMBATANTS, Fight
from farstar.combat.model.opponent import Opponent
from farstar.combat.offers import Manoeuvre
from farstar.combat.orders import Order
from farstar.combat.rules import CombatRules, combat_rules, has_fights
from farstar.combat.scene import Report
from farstar.combat.tracker.manoeuvring import Preview, manoeuvres, preview
from farstar.combat.tracker.playing import Outcome, forbidden, play
from farstar.combat.tracker.views import FightView, view

__all__ = [
    "MAX_COMBATANTS",
    "CombatRules",
    "Fight",
    "FightView",
    "Manoeuvre",
    "Opponent",
    "Order",
    "Outcome",
    "Preview",
    "Report",
    "combat_rules",
    "forbidden",
    "has_fights",
    "manoeuvres",
    "orders",
    "play",
    "preview",
    "view",
]
