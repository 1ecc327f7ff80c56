"""Two tabs' changes to one opponent, joined number by number."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from farstar.combat import CombatRules, Opponent
from farstar.web.server import conflicts
from farstar.web.server.conflicts import Clash

Path = tuple[Any, ...]
# Where the editor's label is not just the field's name.
_LABELS = {
    "about": "description",
    "number": "number met",
    "rate": "attacks a round",
    "shots": "shots before it runs out",
    "every": "once in so many rounds",
    "affliction": "a hit also causes",
    "later_rounds": "rounds until the later damage",
    "snares": "roll to escape",
}


def merged(rules: CombatRules, seen: Opponent, mine: Opponent, theirs: Opponent, choice: str) -> Opponent:
    """`mine` and `theirs` both began as `seen`. If both changed one thing, the referee must choose."""
    if seen == theirs:
        return mine
    copies = [_by_name(foe) for foe in (seen, mine, theirs)]
    clashes: list[tuple[Path, Any, Any]] = []
    fields = _joined((), copies, clashes, keep_mine=True)
    if clashes:
        worded = [
            Clash(_label(rules, path), *(_words(rules, one) for one in both)) for path, *both in clashes
        ]
        if conflicts.settle(worded, choice) == "theirs":
            fields = _joined((), copies, [], keep_mine=False)
    return Opponent.model_validate(
        fields | {rows: [*fields[rows].values()] for rows in ("attacks", "traits")}
    )


def _by_name(foe: Opponent) -> dict[str, Any]:
    """An attack is known by its name and a defence by all that it says, so that neither is known by its place."""
    fields = foe.model_dump()
    fields["attacks"] = dict(zip(_numbered(one.name for one in foe.attacks), fields["attacks"], strict=True))
    fields["traits"] = dict(zip(_numbered(foe.traits), fields["traits"], strict=True))
    return fields


def _numbered(names: Iterable[object]) -> list[tuple[object, int]]:
    met, numbered = Counter[object](), []
    for name in names:
        numbered.append((name, met[name]))
        met[name] += 1
    return numbered


def _joined(path: Path, copies: list[Any], clashes: list[tuple[Path, Any, Any]], keep_mine: bool) -> Any:
    seen, mine, theirs = copies
    if mine in (seen, theirs):
        return theirs
    if theirs == seen:
        return mine
    if not (isinstance(mine, dict) and isinstance(theirs, dict)):
        clashes.append((path, mine, theirs))
        return mine if keep_mine else theirs
    inner = {
        key: _joined((*path, key), [(copy or {}).get(key) for copy in copies], clashes, keep_mine)
        for key in mine | theirs
    }
    return {key: value for key, value in inner.items() if value is not None}


def _label(rules: CombatRules, path: Path) -> str:
    group, *within = path
    if group == "attacks":
        (name, _), *fields = within
        return ": ".join([name, *map(_plain, fields)])
    if not within:
        return _plain(group).capitalize()
    named = {"gear": rules.system.items.values(), "skills": rules.system.skills}.get(group, rules.stats)
    return str(next((one.name for one in named if one.id == within[0]), within[0]))


def _plain(field: str) -> str:
    return _LABELS.get(field, field.replace("_", " "))


def _words(rules: CombatRules, value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{_plain(key)} {_words(rules, one)}" for key, one in value.items() if one)
    if isinstance(value, tuple):
        return "/".join(map(str, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    named = (*rules.opponent_kinds, *rules.attack_kinds, *(one for s in rules.stats for one in s.options))
    return next((one.name for one in named if one.id == value), "" if value is None else str(value))
