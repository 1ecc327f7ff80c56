"""What the workshop's buttons do. Each takes the adventure as it now is, and the part that is open."""

from collections.abc import Callable

from django.http import HttpRequest

from farstar.adventure import generator
from farstar.adventure.model import GROUPS, Adventure
from farstar.adventure.picture_files import illustration_from
from farstar.combat import combat_rules
from farstar.errors import RuleError
from farstar.rules.names import either, quantity
from farstar.systems import get_system
from farstar.web.opponents import editor as opponent_editor
from farstar.web.opponents import picker as opponent_picker
from farstar.web.server import forms
from farstar.web.server.conflicts import NONSENSE
from farstar.web.workshop import edits, map_editor, room_editor, table_editor
from farstar.web.workshop.versions import AdventureEdit, Version

Action = Callable[[HttpRequest, Version, str], AdventureEdit]
_ROWS = {
    "checks": "a check",
    "foes": "foes",
    "loose_ends": "a loose end",
    "files": "a file",
    "programs": "a program",
}
_MOST_NAMED = 6


def add(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    """A new part of the form's `group`, which is then opened."""
    group, name = request.POST.get("group", ""), request.POST.get("name", "").strip()
    if group not in GROUPS:
        raise RuleError(NONSENSE)
    fields = {"id": edits.fresh_id(now.adventure, name, now.retired), "name": name}
    if group in ("events", "things"):
        fields |= edits.whereabouts(now.adventure, None, request.POST.get("setting", ""))
    if group == "rooms":
        fields |= room_editor.place_in(now.adventure, request.POST.get("setting", ""))
    if group == "things":
        fields["kind"] = request.POST.get("kind", "lock")
    changed = edits.with_new_serial(edits.appended(now.adventure, [group], fields), fields["id"])
    return AdventureEdit(changed, f"adding {name}", fields["id"])


def delete(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    group = edits.group_of(now.adventure, part)
    name = edits.member(now.adventure, group or "settings", part).name
    changed = (table_editor if group == "tables" else edits).without(now.adventure, part)
    notices = [f"Deleted {name}, and every reference to it."]
    for countdown in now.adventure.countdowns:
        if countdown.id != part and set(countdown.started_by) == {part}:
            notices.append(f"Nothing else starts “{countdown.name}”, so it now begins with the adventure.")
    return AdventureEdit(changed, f"deleting {name}", "", tuple(notices))


def move_up(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    if part not in now.adventure.parts:
        raise RuleError(NONSENSE)
    return AdventureEdit(edits.moved_up(now.adventure, part), f"moving {now.adventure.parts[part].name}")


def add_row(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    """A new check, foes or loose end, in the list that the form's `rows` names."""
    rows, pick = request.POST.get("rows", ""), request.POST.get("pick", "")
    if rows not in _ROWS:
        raise RuleError(NONSENSE)
    row = {
        "checks": {"what": pick},
        "foes": {"who": pick},
        "files": {"name": pick},
        "programs": {"name": pick},
    }.get(rows, "")
    changed = edits.appended(now.adventure, [*edits.path_of(now.adventure, part), rows], row)
    return AdventureEdit(changed, f"adding {_ROWS[rows]}")


def drop_row(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    path = request.POST.get("row", "").split(".")
    if len(path) != 2 or path[0] not in _ROWS:
        raise RuleError(NONSENSE)
    rows, place = now.followed(part, path, request.GET.get("row", ""))
    changed = edits.dropped(now.adventure, [*edits.path_of(now.adventure, part), rows, place])
    return AdventureEdit(changed, f"removing {_ROWS[rows]}", removed=int(place))


def pick_statistics(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    """Gives one of the cast the statistics that the picker asks for or, with no `make`, removes them."""
    figure, foe = edits.member(now.adventure, "cast", part), None
    if "make" in request.POST:
        made = opponent_picker.chosen_for(now.adventure.system, request.POST)
        foe = edits.revised(made, id=figure.id, name=figure.name)
    changed = edits.put(now.adventure, [*edits.path_of(now.adventure, part), "statistics"], foe)
    return AdventureEdit(
        changed, f"{'giving statistics to' if foe else 'removing the statistics of'} {figure.name}"
    )


def edit_statistics(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    figure = edits.member(now.adventure, "cast", part)
    if not figure.foe:
        raise RuleError(f"{figure.name} no longer has statistics.")
    foe = opponent_editor.edited(combat_rules(get_system(now.adventure.system)), figure.foe, request.POST)
    # Under any other name than its own, it is in disguise.
    foe = edits.revised(foe, id=figure.id if foe.name == figure.name else f"{figure.id}-disguised")
    changed = edits.put(now.adventure, [*edits.path_of(now.adventure, part), "statistics"], foe)
    return AdventureEdit(changed, f"editing the statistics of {figure.name}")


def put_picture(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    pictured = edits.pictured(now.adventure, part)
    changed = now.adventure.with_picture(part, illustration_from(*forms.upload(request)))
    return AdventureEdit(
        changed, f"{'replacing' if pictured.picture else 'adding'} the picture of {pictured.name}"
    )


def remove_picture(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    name = edits.pictured(now.adventure, part).name
    return AdventureEdit(now.adventure.with_picture(part, ""), f"removing the picture of {name}")


def lock(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    """Locks the form's `piece` against rerolling, or unlocks it."""
    piece, locked = request.POST.get("piece", ""), request.GET.get("do") == "lock"
    changed = generator.lock(now.adventure, [piece], locked)
    return AdventureEdit(
        changed, f"{'locking' if locked else 'unlocking'} {edits.name_of(now.adventure, piece)}"
    )


def reroll(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    """Rerolls the form's `piece` or, with none, all that is not locked."""
    piece = request.POST.get("piece") or None
    changed = generator.reroll(get_system(now.adventure.system), now.adventure, piece)
    if not piece:
        notices = ("Rerolled all that is not locked.", *_pictures_lost(now.adventure, changed))
        return AdventureEdit(changed, "rerolling everything", notices=notices, afresh=True)
    others = [
        edits.name_of(changed, key) for key in generator.changes(now.adventure, changed) if key != piece
    ]
    if len(others := [name for name in others if name]) > _MOST_NAMED:
        others[_MOST_NAMED - 1 :] = [f"{len(others) - _MOST_NAMED + 1} more"]
    name = edits.name_of(now.adventure, piece)
    notice = f"Rerolled {name}." + (f" To match, it also changed {either(others, 'and')}." if others else "")
    notices = (notice, *_pictures_lost(now.adventure, changed))
    return AdventureEdit(changed, f"rerolling {name}", notices=notices, afresh=True)


def _pictures_lost(before: Adventure, after: Adventure) -> list[str]:
    if not (lost := len(before.pictures.keys() - after.pictures.keys())):
        return []
    return [f"{quantity(lost, 'pictures')} went with what was replaced. Undo takes the reroll back."]


ACTIONS: dict[str, Action] = {
    "add": add,
    "delete": delete,
    "up": move_up,
    "add-row": add_row,
    "drop-row": drop_row,
    "pick-statistics": pick_statistics,
    "statistics": edit_statistics,
    "picture": put_picture,
    "remove-picture": remove_picture,
    "lock": lock,
    "unlock": lock,
    "reroll": reroll,
    "open-room": room_editor.tap,
    "room-foes": room_editor.add_foes,
    "room-event": room_editor.add_event,
    "room-thing": room_editor.add_thing,
    "room-loot": room_editor.add_loot,
    "draw-rooms": room_editor.draw,
    "add-table": table_editor.add,
    "rename-table": table_editor.rename,
    "generate-map": map_editor.generate,
    "blank-map": map_editor.blank,
    "import-map": map_editor.from_file,
    "resize": map_editor.resize,
    "remove-key": map_editor.remove_key,
}
