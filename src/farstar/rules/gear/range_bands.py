"""A weapon's range bands, and the damage that goes by them, in words."""

from collections.abc import Sequence

from farstar.rules.names import either


def reach_text(edges: Sequence[int | None], bands: Sequence[str], unit: str) -> str:
    """Such as `short to 5 m, long to 20 m`, or `to 5 m, to 20 m` where the bands have no names.

    `edges` has each band's far edge, or None for a band that the weapon lacks.
    """
    names = [*bands, *[""] * len(edges)]
    return ", ".join(
        f"{name} to {edge} {unit}".strip() for name, edge in zip(names, edges, strict=False) if edge
    )


def falling_damage_text(dice: Sequence[str]) -> str:
    """Such as `3d10, 2d10 or 1d10 by range`, from the nearest band outwards. Empty if there are no dice."""
    return f"{either(dice)} by range" if dice else ""
