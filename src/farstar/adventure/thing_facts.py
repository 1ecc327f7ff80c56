"""A thing in a few labelled lines, for the referee: in the booklet, and at the table."""

from collections.abc import Callable, Iterable

from farstar.adventure.model import PlacedThing
from farstar.combat.machines.rules import MachineRules
from farstar.errors import RuleError
from farstar.rules.names import quantity

LEVELLED = ("lock", "container", "alarm", "computer", "robot", "charge")


def facts_of(
    machines: MachineRules, thing: PlacedThing, named: Callable[[Iterable[str]], str]
) -> dict[str, str]:
    """Without the empty ones. `named` turns ids into words."""
    programs = (
        f"{one.name} {one.level}" + (f", for {named(one.controls)}" if one.controls else "")
        for one in thing.programs
    )
    security = machines.security(thing) if thing.kind == "computer" else 0
    facts = {
        "Worked by": thing.skill,
        "Model": _model(machines, thing),
        "Security": f"level {security}" if security else "a lock" if thing.security else "",
        "Also": ", ".join(
            word
            for word, holds in (
                ("alien", thing.alien),
                ("a camera", thing.camera),
                ("unlocked", thing.unlocked),
                (f"needs a {thing.broken} repair", thing.broken),
                (f"{thing.strength} strength", thing.strength),
            )
            if holds
        ),
        "Programs": "; ".join(programs),
        "Mission": thing.mission,
        "Functions": "; ".join(thing.functions),
        "Holds": holdings(thing, machines.rules.system.money),
        "Explosive": quantity(thing.charges, "charges") if thing.kind == "charge" else "",
        "Fired by": named(filter(None, [thing.timer])),
        "Reveals": thing.reveals,
        "Wired to": named(filter(None, [thing.alarm])),
        "Sets off": named(thing.sets_off),
        "Leads to": named(thing.leads_to),
    }
    return {label: text for label, text in facts.items() if text.strip()}


def holdings(thing: PlacedThing, money: str) -> str:
    """Such as `2 × Stimdose, 40 Cr`."""
    held = [f"{count} × {name}" if count > 1 else name for name, count in thing.contents.items()]
    return ", ".join([*held, *([f"{thing.credits:,} {money}"] if thing.credits else [])])


def _model(machines: MachineRules, thing: PlacedThing) -> str:
    if thing.kind == "vehicle":
        kind = machines.figures(thing)
        speeds = f"top speed {kind.top_speed}, acceleration {kind.acceleration}, turn speed {kind.turn_speed}"
        return f"{kind.name}: {quantity(kind.seats, 'seats')}, {speeds}"
    try:
        foe = machines.robot(thing) if thing.kind == "robot" else None
    except RuleError as error:
        return str(error)
    return foe.id.replace("-", " ").capitalize() if foe else ""
