"""Choosing an opponent: ready-made, made to order, or the referee's own. Fights and the workshop share it."""

from random import Random
from typing import Any

from django.http import QueryDict

from farstar.combat import CombatRules, Opponent, combat_rules
from farstar.combat.opponents.stat_blocks import StatBlock
from farstar.errors import RuleError
from farstar.systems import get_system
from farstar.web.server import forms
from farstar.web.storage import library

STRENGTHS = {1: "1: below a new character", 2: "2", 3: "3", 4: "4", 5: "5", 6: "6: deadly"}


def chosen(rules: CombatRules, form: QueryDict, chooser: Random) -> Opponent:
    """The opponent that the picker's form asks for. Its `make` names the button, as in `npc` or `own:ID`."""
    bestiary, (way, _, key) = rules.bestiary, form.get("make", "").partition(":")
    strength = forms.whole(form.get("strength") or "1", "strength")
    match way:
        case "own":
            return library.opponent(key)
        case "npc":
            return bestiary.npc(form.get("role", ""), strength, chooser, form.get("race") or None)
        case "robot":
            kind, _, level = form.get("robot", "").partition(":")
            return bestiary.robot(kind, forms.whole(level, "level"))
        case "creature":
            return bestiary.creature(chooser, form.get("size") or None, form.get("diet") or None, strength)
        case "blank":
            return Opponent(
                id="new", system=rules.system.id, name="New opponent", kind=rules.opponent_kinds[0].id
            )
    return bestiary.named(key)


def chosen_for(system: str, form: QueryDict) -> Opponent:
    """As `chosen`, for an adventure of the game with this id."""
    made = chosen(combat_rules(get_system(system)), form, Random())
    if made.system != system:
        raise RuleError(f"{made.name} is for another game.")
    return made


def context(rules: CombatRules) -> dict[str, Any]:
    """What `opponents/parts/picker.html` draws."""
    robots = [
        (kind, level)
        for kind in rules.bestiary.robot_kinds
        for level in range(kind.levels[0], kind.levels[1] + 1)
    ]
    blocks = [(foe, rules.bestiary.stat_block(foe)) for foe in rules.bestiary.known()]
    return {
        "rules": rules,
        "robots": robots,
        "strengths": STRENGTHS,
        "known": [(f"known:{foe.id}", foe, block, _gist(block)) for foe, block in blocks],
        "own": library.listed("opponent", rules.system.id),
    }


def _gist(block: StatBlock) -> str:
    if not block.attacks:
        return block.kind
    first = block.attacks[0]
    return f"{block.kind} · {first.name} {first.chance}, {first.damage}"
