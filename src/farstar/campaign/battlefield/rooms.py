"""The adventure's rooms on the map in use: which the party is in, which it sees into, and where to stand."""

import math
from collections.abc import Iterable
from functools import cached_property

from farstar.adventure.maps import Cell, Interior, Wilderness
from farstar.adventure.maps.areas import floors
from farstar.adventure.maps.model import STAIRS
from farstar.adventure.model import Room
from farstar.adventure.places import rooms_on
from farstar.campaign.battlefield import tokens
from farstar.campaign.battlefield.board import Board
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.sites import cells_in, unpacked_mask
from farstar.campaign.core.state import REFEREE, Campaign
from farstar.space import Mask

# Foes gather round their room's key, unless one of the party is within so many squares of it.
_ELBOW_ROOM = 2


class Rooms:
    """There are none on a wilderness, or on one of the table's own maps."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.board, adventure = Board.of(campaign), campaign.adventure
        self.keyed = rooms_on(adventure, campaign.map_key) if adventure and not campaign.laid else {}
        # As it was drawn, since a breach does not make two rooms one.
        drawn = adventure.maps[campaign.map_key] if adventure and self.keyed else None
        self.floors = floors(drawn) if drawn and not isinstance(drawn, Wilderness) else {}

    def holding(self, cells: Iterable[Cell]) -> list[Room]:
        cells = set(cells)
        return [room for label, room in self.keyed.items() if not cells.isdisjoint(self.floors[label])]

    def showing(self, squares: Mask) -> list[Room]:
        return self.holding(cells_in(squares))

    @cached_property
    def party(self) -> list[Cell]:
        return list(tokens.eyes(self.board).values()) if self.board and self.keyed else []

    @cached_property
    def occupied(self) -> list[Room]:
        return self.holding(self.party)

    @cached_property
    def around_party(self) -> list[Room]:
        """Those that it stands in or, off the map, the last that it entered."""
        adventure, story = self.campaign.adventure, self.campaign.story
        if self.occupied or not (adventure and story and story.rooms):
            return self.occupied
        last = (one for one in adventure.rooms if one.id == story.rooms[-1] and one.setting == story.setting)
        return [one for one in last if one not in self.keyed.values()]

    @cached_property
    def in_sight(self) -> list[Room]:
        return self.showing(tokens.in_sight(self.board)) if self.board and self.keyed else []

    def way_into(self, key: str, from_afar: bool) -> Cell | None:
        """Where the party steps into a room: on the side where it is now or, from another map, by the stairs."""
        if not (floor := self._floor(key)):
            return None
        if self.party and not from_afar:
            return min(floor, key=self._gap)
        return next((cell for cell in floor if self._is_stairs(cell)), floor[0])

    def place_for_foes(self, key: str) -> Cell | None:
        if not (floor := self._floor(key)):
            return None
        return floor[0] if self._gap(floor[0]) > _ELBOW_ROOM else max(floor, key=self._gap)

    def _floor(self, key: str) -> list[Cell]:
        """The squares of the room with this id where someone could stand, from its key outward."""
        label = next((label for label, room in self.keyed.items() if room.id == key), None)
        if not (label and self.board):
            return []
        middle = next(one.at for one in self.board.chart.keys if one.label == label)
        squares = filter(self.board.ground.holds, self.floors[label])
        return sorted(squares, key=lambda cell: (math.dist(cell, middle), cell))

    def _gap(self, cell: Cell) -> float:
        return min((math.dist(cell, at) for at in self.party), default=math.inf)

    def _is_stairs(self, cell: Cell) -> bool:
        chart = self.board and self.board.chart
        return isinstance(chart, Interior) and chart.rows[cell[1]][cell[0]] == STAIRS


def notice(context: CommandContext, before: Campaign) -> None:
    """Tells the referee of each room that has just been seen into, and notes those that have been entered."""
    rooms, story = Rooms(context.campaign), context.campaign.story
    if not (rooms.keyed and rooms.board and story):
        return
    board = rooms.board
    if (was := before.revealed.get(board.key, "")) != context.campaign.revealed.get(board.key, ""):
        known = {room.id for room in rooms.showing(unpacked_mask(board.chart, was))}
        for room in rooms.showing(board.explored):
            if room.id not in known and room.id not in story.told:
                context.tell(Announcement(to=REFEREE, kind="call", who=room.name, text="comes into view"))
    if entered := [room.id for room in rooms.occupied if room.id not in story.rooms]:
        context.update_story(rooms=(*story.rooms, *entered))
