from functools import cache


@cache
def peaceful(system):
    """The system without its fights, since sizing them takes nearly all the time."""
    return type("Peaceful", (type(system),), {"combat": lambda self: None})()
