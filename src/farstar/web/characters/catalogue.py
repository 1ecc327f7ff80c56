"""The shop's list, as a sheet's shop and the wizard both draw it."""

from typing import Any

from farstar.rules.character.model import Character
from farstar.rules.system import RuleSystem
from farstar.rules.values import tidy


def catalogue(system: RuleSystem, character: Character) -> list[dict[str, Any]]:
    """A line for each listed item, by category. `barred` is why this character may not have it, if so."""
    kinds = list(dict.fromkeys(item.category for item in system.items.values()))
    return [
        {
            "item": item,
            "category": item.category,
            "summary": system.item_summary(item),
            "weight": tidy(system.weight(item)),
            "mark": item.mark("cost"),
            "barred": system.item_barred(character, item),
        }
        for item in sorted(system.items.values(), key=lambda item: kinds.index(item.category))
    ]
