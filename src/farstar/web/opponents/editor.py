"""The form for an opponent's numbers. The opponents' own page and the workshop share it."""

from typing import Any

from django.http import QueryDict

from farstar.combat import CombatRules, Opponent
from farstar.combat.model.opponent import Stat
from farstar.rules.creation.presets import amounts
from farstar.rules.names import find
from farstar.web.opponents import merging
from farstar.web.server import forms

SPARE_ROWS = 2
_ABOUT_THE_FORM = ("seen", "choice", "spell")


def context(rules: CombatRules, foe: Opponent) -> dict[str, Any]:
    """What `opponents/parts/fields.html` draws."""
    return {
        "rules": rules,
        "foe": foe,
        "seen": foe.model_dump_json(),
        "figures": rules.bestiary.stat_block(foe),
        "attacks": [*foe.attacks, *[None] * SPARE_ROWS],
        "traits": [(one, one.about or one.effect) for one in foe.traits]
        + [(None, "Add a defence")] * SPARE_ROWS,
        "stats": [stat for stat in rules.stats if _applies(stat, foe)],
        "effects": {effect: effect.capitalize() for effect in ("immune", "halves", "evades", "note")},
        "gear": "\n".join(_gear_line(rules.system.items[key].name, count) for key, count in foe.gear.items()),
        "free_skills": "\n".join(f"{name} = {level}" for name, level in foe.skills.items()),
    }


def _applies(stat: Stat, foe: Opponent) -> bool:
    """A number that belongs to another kind still shows while it is set, so that it can be emptied."""
    return not stat.kinds or foe.kind in stat.kinds or stat.id in foe.stats or stat.id in foe.choices


def _gear_line(name: str, count: int) -> str:
    return f"{name} = {count}" if count > 1 else name


def edited(rules: CombatRules, foe: Opponent, form: QueryDict) -> Opponent:
    """`foe` with what the form changed in the copy that it was drawn from. Another tab's changes are kept."""
    seen = Opponent.model_validate_json(form.get("seen", "")) if form.get("seen") else foe
    changed = merging.merged(rules, seen, typed(rules, foe, form), foe, form.get("choice", ""))
    rules.bestiary.stat_block(changed)
    return changed


def typed(rules: CombatRules, foe: Opponent, form: QueryDict) -> Opponent:
    """`foe` as the editor's form has it. A row with no name or effect is dropped."""
    fields = {name: value for name, value in forms.fields_of(form).items() if name not in _ABOUT_THE_FORM}
    lines = {
        key: amounts([line for line in str(fields.pop(key, "")).splitlines() if line.strip()])
        for key in ("gear", "skill_lines")
    }
    attacks = [row for row in _rows(fields.pop("attacks", {})) if row.get("name")]
    for attack in attacks:
        attack["ranges"] = str(attack.get("ranges", "")).replace("/", " ").replace(",", " ").split()
        if not isinstance(ill := attack.get("affliction"), dict) or not ill.get("kind"):
            attack.pop("affliction", None)
    return Opponent.model_validate(
        {
            "skills": lines["skill_lines"],
            **fields,
            "id": foe.id,
            "programming": foe.programming,
            "system": foe.system,
            "gear": {
                find(name, rules.system.items.values(), "item").id: n for name, n in lines["gear"].items()
            },
            "attacks": attacks,
            "traits": [row for row in _rows(fields.get("traits", {})) if row.get("effect")],
        }
    )


def _rows(numbered: object) -> list[dict[str, Any]]:
    return [row for row in numbered.values() if isinstance(row, dict)] if isinstance(numbered, dict) else []
