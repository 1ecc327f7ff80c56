"""What the workshop's buttons do. Each takes the adventure as it now is, and the part that is open."""

from collections.abc import Callable
from random import Random

from django.http import HttpRequest

from farstar.adventure import generator
from farstar.adventure.model import Adventure
from farstar.combat import combat_rules
from farstar.errors import RuleError
from farstar.rules.names import either
from farstar.systems import get_system
from farstar.web.pages import opponents
from farstar.web.workshop import edits, mapping, tables
from farstar.web.workshop.revisions import Change

Action = Callable[[HttpRequest, Adventure, str], Change]
NONSENSE = "That form does not make sense. Reload the page."
_ROWS = {"checks": "a check", "foes": "foes", "loose_ends": "a loose end"}
_MOST_NAMED = 6


def add(request: HttpRequest, adventure: Adventure, part: str) -> Change:
    group, name = request.POST.get("group", ""), request.POST.get("name", "").strip()
    if group not in edits.GROUPS:
        raise RuleError(NONSENSE)
    fields = {"id": edits.fresh_id(adventure, name), "name": name}
    if group == "events":
        fields["setting"] = request.POST.get("setting", "")
    return Change(edits.appended(adventure, [group], fields), f"adding {name}", fields["id"])


def delete(request: HttpRequest, adventure: Adventure, part: str) -> Change:
    group = edits.group_of(adventure, part)
    name = edits.member(adventure, group or "settings", part).name
    changed = (tables if group == "tables" else edits).without(adventure, part)
    return Change(changed, f"deleting {name}", "", (f"Deleted {name}, and every reference to it.",))


def move_up(request: HttpRequest, adventure: Adventure, part: str) -> Change:
    if part not in adventure.parts:
        raise RuleError(NONSENSE)
    return Change(edits.moved_up(adventure, part), f"moving {adventure.parts[part].name}")


def add_row(request: HttpRequest, adventure: Adventure, part: str) -> Change:
    rows, pick = request.POST.get("rows", ""), request.POST.get("pick", "")
    if rows not in _ROWS:
        raise RuleError(NONSENSE)
    row = {"checks": {"what": pick}, "foes": {"who": pick}}.get(rows, "")
    changed = edits.appended(adventure, [*edits.path_of(adventure, part), rows], row)
    return Change(changed, f"adding {_ROWS[rows]}")


def drop_row(request: HttpRequest, adventure: Adventure, part: str) -> Change:
    rows, _, place = request.POST.get("row", "").partition(".")
    if rows not in _ROWS:
        raise RuleError(NONSENSE)
    changed = edits.dropped(adventure, [*edits.path_of(adventure, part), rows, place])
    return Change(changed, f"removing {_ROWS[rows]}")


def pick_statistics(request: HttpRequest, adventure: Adventure, part: str) -> Change:
    figure, foe = edits.member(adventure, "cast", part), None
    if "make" in request.POST:
        made = opponents.made(combat_rules(get_system(adventure.system)), request.POST, Random())
        if made.system != adventure.system:
            raise RuleError(f"{made.name} is for another game.")
        foe = edits.revised(made, id=figure.id, name=figure.name)
    changed = edits.put(adventure, [*edits.path_of(adventure, part), "statistics"], foe)
    return Change(changed, f"{'giving statistics to' if foe else 'removing the statistics of'} {figure.name}")


def edit_statistics(request: HttpRequest, adventure: Adventure, part: str) -> Change:
    figure = edits.member(adventure, "cast", part)
    if not figure.statistics:
        raise RuleError(f"{figure.name} no longer has statistics. Reload the page.")
    foe = opponents.edited(combat_rules(get_system(adventure.system)), figure.statistics, request.POST)
    changed = edits.put(adventure, [*edits.path_of(adventure, part), "statistics"], foe)
    return Change(changed, f"editing the statistics of {figure.name}")


def lock(request: HttpRequest, adventure: Adventure, part: str) -> Change:
    piece, locked = request.POST.get("piece", ""), request.GET.get("do") == "lock"
    changed = generator.lock(adventure, [piece], locked)
    return Change(changed, f"{'locking' if locked else 'unlocking'} {edits.called(adventure, piece)}")


def reroll(request: HttpRequest, adventure: Adventure, part: str) -> Change:
    piece = request.POST.get("piece") or None
    changed = generator.reroll(get_system(adventure.system), adventure, piece)
    if not piece:
        return Change(changed, "rerolling everything", notices=("Rerolled all that is not locked.",))
    others = [edits.called(changed, key) for key in generator.changes(adventure, changed) if key != piece]
    if len(others := [name for name in others if name]) > _MOST_NAMED:
        others[_MOST_NAMED - 1 :] = [f"{len(others) - _MOST_NAMED + 1} more"]
    name = edits.called(adventure, piece)
    notice = f"Rerolled {name}." + (f" To match, it also changed {either(others, 'and')}." if others else "")
    return Change(changed, f"rerolling {name}", notices=(notice,))


ACTIONS: dict[str, Action] = {
    "add": add,
    "delete": delete,
    "up": move_up,
    "add-row": add_row,
    "drop-row": drop_row,
    "pick-statistics": pick_statistics,
    "statistics": edit_statistics,
    "lock": lock,
    "unlock": lock,
    "reroll": reroll,
    "add-table": tables.add,
    "rename-table": tables.rename,
    "generate-map": mapping.generate,
    "blank-map": mapping.blank,
    "import-map": mapping.from_file,
    "resize": mapping.resize,
    "remove-key": mapping.remove_key,
}
