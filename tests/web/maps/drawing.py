"""Strokes to draw on a picture, and the squares that a seat then sees."""


def tracing(*strokes, **grid):
    """Each stroke is a tool, and the two points' four numbers."""
    return {"strokes": [{"tool": tool, "ends": [[a, b], [c, d]]} for tool, a, b, c, d in strokes], **grid}


def squares(left, top, right, bottom):
    """Those between these lines of the grid."""
    return {(x, y) for x in range(left, right) for y in range(top, bottom)}


def cells(view, part):
    """The `explored` or `in_sight` of the API's map, read as the manual says."""
    bits, width = int(view[part], 16), view["width"]
    return {(x, y) for x, y in squares(0, 0, width, view["height"]) if bits >> (y * width + x) & 1}
