"""The parts of a `Profile` that are made alike in any system."""

from collections.abc import Iterator

from farstar.combat.profiles import Supply
from farstar.combat.scene import Fighter


def counted(label: str, left: int, stores: dict[str, int], cost: int = 1) -> Supply:
    """Things that are simply used up, which are added to `stores`."""
    stores[label] = max(left, 0)
    return Supply(label, cost, pack=label)


def plural(name: str) -> str:
    return f"{name.lower().removesuffix('s')}s"


def unfollowed(fighter: Fighter) -> Iterator[str]:
    """What a foe's own attacks and traits do that no forecast follows."""
    for attack in fighter.foe.attacks if fighter.foe else ():
        source = f"{{name}}'s {attack.name.lower()}"
        if attack.later_damage:
            yield f"The later damage from {source}."
        if attack.snares:
            yield f"Being trapped by {source}."
        if attack.affliction and attack.affliction.kind != "poison":
            yield f"The {attack.affliction.kind} from {source}."
    for trait in fighter.foe.traits if fighter.foe else ():
        if trait.effect == "note" and trait.about:
            yield f"{{name}}: {trait.about}"
