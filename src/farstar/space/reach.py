"""How far apart two squares are, and whether anything parts them."""

import math

from farstar.space.grid import Square, centre_of
from farstar.space.ground import Ground
from farstar.space.sight import sees


def distance(ground: Ground, a: Square, b: Square) -> float:
    """Metres in a straight line between the centres, whatever is in the way."""
    return math.dist(a, b) * ground.metres


def unbarred(ground: Ground, a: Square, b: Square) -> bool:
    """Whether the line between the centres touches no wall or window."""
    key = ("unbarred", min(a, b), max(a, b))
    return ground.memo.recall(key, lambda: not ground.barriers.bar(centre_of(a), centre_of(b)))


def neighbours(ground: Ground, a: Square, b: Square) -> bool:
    """Whether two squares are the same, or touch with no wall or window to part them."""
    if a == b:
        return True
    (ax, ay), (bx, by) = a, b
    if max(abs(ax - bx), abs(ay - by)) > 1 or not (ground.holds(a) and ground.holds(b)):
        return False
    if unbarred(ground, a, b):
        return True
    # Diagonal neighbours can reach round one corner, by way of a square that is beside them both.
    ways_round = ((ax, by), (bx, ay))
    open_side = any(unbarred(ground, a, side) and unbarred(ground, side, b) for side in ways_round)
    return open_side and sees(ground, a, b)
