"""Fights in any system: `play` an order, list and `preview` the `manoeuvres`, and `view` the result.

A fight is on one line, unless it has been put `on` the `Layout` of a map.
A system joins in by subclassing `CombatRules`, and `AttackRules` for its attacks.

For example:

    rules, fight = combat_rules(get_system("frontier")), Fight()
    for order in (orders.Join(who=("kara",)), orders.AddFoes(opponent=thug, count=2), orders.Start()):
        outcome = play(rules, fight, party, order, roller)
        fight, party = outcome.fight, party | outcome.characters

A `Fight` is immutable and round-trips through JSON, so undo only needs the one from before the order. It stores no
map: the next fight's `layout` has everyone's square after the order. Outside a fight, `Fight.calm` offers the same
manoeuvres for care and reloading. The time that such an order `takes` is passed by `befall` and `wait`.
"""

from farstar.combat import orders
from farstar.combat.model.fight import MAX_COMBATANTS, Fight
from farstar.combat.model.layout import Layout
from farstar.combat.model.opponent import Opponent
from farstar.combat.offers import Manoeuvre, Takes
from farstar.combat.orders import Order
from farstar.combat.rules import CombatRules, combat_rules, has_fights
from farstar.combat.scene import Report
from farstar.combat.tracker.manoeuvring import Preview, manoeuvres, preview, rehearse
from farstar.combat.tracker.outlook import Aim, Outlook, attacks_on, outlook
from farstar.combat.tracker.playing import Outcome, forbidden, look, play
from farstar.combat.tracker.positions import off_the_map
from farstar.combat.tracker.proposals import PlannedTurn, Proposal, propose
from farstar.combat.tracker.views import FightView, view
from farstar.combat.tracker.waiting import befall, wait

__all__ = [
    "MAX_COMBATANTS",
    "Aim",
    "CombatRules",
    "Fight",
    "FightView",
    "Layout",
    "Manoeuvre",
    "Opponent",
    "Order",
    "Outcome",
    "Outlook",
    "PlannedTurn",
    "Preview",
    "Proposal",
    "Report",
    "Takes",
    "attacks_on",
    "befall",
    "combat_rules",
    "forbidden",
    "has_fights",
    "look",
    "manoeuvres",
    "off_the_map",
    "orders",
    "outlook",
    "play",
    "preview",
    "propose",
    "rehearse",
    "view",
    "wait",
]
