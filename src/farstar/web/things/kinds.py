"""What is asked about each kind of thing, in the workshop and at the table."""

from farstar.combat.machines.rules import MachineRules
from farstar.rules.system import RuleSystem

KINDS = {
    "lock": "Lock or door",
    "alarm": "Alarm or camera",
    "computer": "Computer",
    "robot": "Robot",
    "machinery": "Machinery",
    "container": "Container",
    "vehicle": "Vehicle",
    "charge": "Explosive charge",
    "tracks": "Tracks",
    "sample": "Sample",
}
BREAKAGES = {
    "": "In working order",
    "minor": "Needs a minor repair",
    "major": "Needs a major repair",
    "total": "Needs a total rebuild",
}
STRENGTHS = {
    "": "The usual",
    "light": "Light",
    "fortified": "Fortified",
    "safe": "A safe",
    "vault": "A vault",
}
_FIELDS = {
    "lock": "level strength alarm sets_off reveals leads_to",
    "alarm": "level camera sets_off",
    "computer": "level security alien broken sets_off",
    "robot": "model level security mission functions alien broken",
    "machinery": "broken strength sets_off reveals leads_to",
    "container": "level unlocked contents credits strength alarm reveals leads_to",
    "vehicle": "model speed seats flies unlocked broken leads_to",
    "charge": "level charges timer leads_to",
    "tracks": "reveals leads_to",
    "sample": "reveals leads_to",
}
_UNLISTED = ("speed", "seats", "flies")


def asked_of(system: RuleSystem, machines: MachineRules, kind: str) -> list[str]:
    """Its fields, in order. A game with no list of skills or vehicles is asked for the skill and the speed."""
    names = ["name", "look", *_FIELDS[kind].split(), "hidden", *([] if system.skills else ["skill"])]
    if kind == "vehicle":
        left_out = _UNLISTED if machines.vehicles else ("model",)
        return [name for name in names if name not in left_out]
    return [name for name in names if name != "alien" or system.skills]


def models_of(machines: MachineRules, kind: str) -> dict[str, str]:
    if kind == "vehicle":
        return {key: one.name for key, one in machines.vehicles.items()}
    return {
        one.id: f"{one.name}, level {one.levels[0]} to {one.levels[1]}"
        for one in machines.bestiary.robot_kinds
    }
