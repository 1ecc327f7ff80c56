"""A module as it was understood, before it is part of any adventure."""

from dataclasses import dataclass, field

from farstar.adventure.tables import RandomTable
from farstar.combat.model.opponent import Opponent


@dataclass
class Entry:
    """A room's text, or that at the head of a section. `foes` are counted by name.

    `stairs` and `lift` hold the numbers of the rooms that its text says they go to.
    """

    key: str = ""
    name: str = ""
    aloud: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    foes: dict[str, int] = field(default_factory=dict)
    loot: dict[str, int] = field(default_factory=dict)
    credits: int = 0
    stairs: list[str] = field(default_factory=list)
    lift: list[str] = field(default_factory=list)

    @property
    def everything(self) -> str:
        return "\n\n".join([*self.aloud, *self.notes])


@dataclass
class Section:
    """A level, a deck or a building."""

    name: str
    opening: Entry
    rooms: list[Entry] = field(default_factory=list)


@dataclass
class Module:
    """`opponents` are by name. `assumed` and `left_out` are sentences for the referee."""

    title: str = ""
    briefing: str = ""
    before: str = ""
    sections: list[Section] = field(default_factory=list)
    opponents: dict[str, Opponent] = field(default_factory=dict)
    tables: list[RandomTable] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    @property
    def rooms(self) -> list[Entry]:
        return [room for section in self.sections for room in section.rooms]
