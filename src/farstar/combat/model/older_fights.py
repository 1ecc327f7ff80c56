"""Reading fights from version 1 campaign files, and from databases before version 5.

Those packed an effect's figures into the text `detail`, and a combatant's into `memo` and `used`, under keys such
as `dial:laser-pistol`. Whatever is not of that shape is passed on, for the model to refuse.
"""

from typing import Any

_DETAIL_FIELDS = {"lingering": "damage", "snared": "escape_with", "choking": "check_modifier", "fuse": "item"}
_TURN_KEYS = ("moved", "was-hit", "two-weapons", "weapons")


def effect(stored: Any) -> Any:
    if not isinstance(stored, dict) or not isinstance(stored.get("detail"), str):
        return stored
    fields = dict(stored)
    kind, detail = str(fields.get("kind")), fields.pop("detail")
    if kind == "burning":
        # Either dice alone, or a count of rounds and then the dice.
        count, _, dice = detail.partition(" ")
        counted = count.isdecimal() and dice[:1] not in ("", "+", "-", "*", "/")
        fields |= {"damage": dice, "damage_rounds": count} if counted else {"damage": detail}
    elif detail and kind in _DETAIL_FIELDS:
        fields[_DETAIL_FIELDS[kind]] = detail
    if kind == "lingering":
        fields["damage_rounds"] = 1
    return fields


def combatant(stored: Any) -> Any:
    if not isinstance(stored, dict):
        return stored
    fields = dict(stored)
    if isinstance(fields.get("memo"), dict):
        fields |= _from_memo(fields.pop("memo"))
    if isinstance(fields.get("used"), dict):
        fields["turn"] = _from_used(fields.pop("used"))
    return fields


def _from_memo(memo: dict[str, Any]) -> dict[str, Any]:
    return {
        "dials": _under(memo, "dial:"),
        "shots_fired": _under(memo, "shots:"),
        "ready_in_round": _under(memo, "ready:"),
        "brief_stances": _under(memo, "pace:"),
        "tried": tuple(_under(memo, "tried:")),
        "morale_passes": memo.get("morale-passed", 0),
        "morale_reminders": memo.get("morale-due", 0),
    }


def _from_used(used: dict[str, Any]) -> dict[str, Any]:
    hands = ("hand:", "off-hand:")
    return {
        "attacks": {key: n for key, n in used.items() if key not in _TURN_KEYS and not key.startswith(hands)},
        "moved": bool(used.get("moved")),
        "was_hit": bool(used.get("was-hit")),
        "weapons": tuple(_under(used, "hand:")),
        "two_weapons": bool(used.get("two-weapons")),
        "off_hand": tuple(key for key, count in _under(used, "off-hand:").items() if count),
    }


def _under(notes: dict[str, Any], prefix: str) -> dict[str, Any]:
    return {key.removeprefix(prefix): number for key, number in notes.items() if key.startswith(prefix)}
