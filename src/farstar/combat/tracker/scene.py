"""The scene as the tracker has it."""

from farstar.combat.rules import CombatRules
from farstar.combat.scene import Scene


class TrackerScene(Scene):
    """A scene whose `rules` are the whole of a system's.

    The rules' own methods take a plain `Scene`, so that neither has to import the other.
    """

    rules: CombatRules
