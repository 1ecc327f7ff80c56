"""The things around the party: those that are written, and those that the map and the journal give."""

import re
from functools import cached_property

from farstar import space
from farstar.adventure.maps import Cell, Interior, Wilderness, grid
from farstar.adventure.maps.breaches import has_wall, runs_by
from farstar.adventure.maps.doors import Door
from farstar.adventure.maps.model import GROUND, VOID
from farstar.adventure.model import AdventureThing, Figure, PlacedThing
from farstar.campaign.battlefield import fog, tokens
from farstar.campaign.battlefield.board import Board
from farstar.campaign.core.memory import JournalEntry, plain
from farstar.campaign.core.own_things import OWN
from farstar.campaign.core.state import Campaign
from farstar.campaign.journal.noting import Journal
from farstar.combat.model.fight import PARTY
from farstar.combat.model.opponent import Opponent
from farstar.combat.model.surroundings import HERE, Lent, Surroundings
from farstar.combat.model.things import UNTOUCHED, Attitude, Strength, Thing
from farstar.space import Mask

DOOR, WALL, PERSON = "door:", "wall:", "person:"
# How far a search reaches on a map.
SEARCH_METRES = 10


class Around(Surroundings):
    """Its squares, doors and walls are those of the map in use, or of the one named."""

    def __init__(self, campaign: Campaign, on_map: str = "") -> None:
        self.campaign, self.map_key = campaign, on_map or campaign.map_key
        self._other_maps: dict[str, Around] = {}

    def _on_map(self, key: str) -> "Around":
        return self if key == self.map_key else self._other_maps.setdefault(key, Around(self.campaign, key))

    @property
    def seconds(self) -> int:
        return self.campaign.seconds

    @cached_property
    def things(self) -> dict[str, PlacedThing]:
        return self.campaign.things

    @cached_property
    def board(self) -> Board | None:
        chart = self.campaign.charts.get(self.map_key)
        return (
            Board(self.campaign, self.map_key, chart) if chart and not isinstance(chart, Wilderness) else None
        )

    @cached_property
    def _seen(self) -> Mask | None:
        return tokens.known_ground(self.board) if self.board else None

    @property
    def ground(self) -> space.Ground | None:
        return self.board.ground if self.board else None

    def stands(self, who: str) -> Cell | None:
        return tokens.places(self.board).get(who) if self.board else None

    def new_key(self) -> str:
        stem, taken = f"{OWN}{self.campaign.events + 1}", self.campaign.own_things
        return next(key for n in range(len(taken) + 1) if (key := f"{stem}-{n}" if n else stem) not in taken)

    def find(self, key: str) -> Lent | None:
        if key in self.things:
            return self._written(key, self.things[key])
        if key == HERE:
            return Lent(Thing(id=HERE, name="This place", kind="place"))
        if key.startswith(PERSON):
            return self._person(key)
        if self.board and key.startswith(DOOR) and (door := self.board.doors.get(key.removeprefix(DOOR))):
            return None if self.lock_of(door) else self._door(self.board, key, door)
        found = re.fullmatch(rf"{WALL}(0|[1-9][0-9]{{0,3}}),(0|[1-9][0-9]{{0,3}})", key)
        return self._wall(self.board, key, (int(found[1]), int(found[2]))) if found and self.board else None

    # Where things are.

    def square_of(self, thing: PlacedThing) -> Cell | None:
        on_board = self.board and thing.at and self.campaign.map_of(thing) == self.map_key
        return (
            thing.at
            if on_board and self.board and thing.at and grid.on_map(self.board.chart, thing.at)
            else None
        )

    def is_here(self, key: str) -> bool:
        """Whether the party could work on it. One that is nowhere in particular always is."""
        if not (thing := self.things.get(key)):
            return True
        state, fight, story = (
            self.campaign.thing_states.get(key, UNTOUCHED),
            self.campaign.fight,
            self.campaign.story,
        )
        if state.linked or self.square_of(thing) or (fight and key in fight.rides):
            return True
        if fight and fight.road and fight.running and (thing.setting or thing.map):
            return False  # A chase has left it far behind.
        if thing.setting:
            return bool(story and story.setting == thing.setting)
        return not thing.map or thing.map == self.map_key

    @cached_property
    def here(self) -> dict[str, Lent]:
        """The written things that are here, found or not."""
        lent = {key: self._written(key, thing) for key, thing in self.things.items() if self.is_here(key)}
        return {key: one for key, one in lent.items() if not one.state.gone}

    def hidden_near(self, who: str) -> list[str]:
        stand = self.stands(who)

        def near(at: Cell | None) -> bool:
            if not (self.board and at and stand):
                return not at
            ground = self.board.ground
            return (
                space.distance(ground, stand, at) <= SEARCH_METRES
                and space.field_of_view(ground, stand)[at[1], at[0]]
            )

        placed = (
            key
            for key in self.here
            if self.things[key].setting or self.things[key].map or key.startswith(OWN)
        )
        sought = (key for key in placed if self.here[key].at or self._room_is_reached(self.things[key]))
        return [key for key in sought if not self.here[key].known and near(self.here[key].at)]

    def _written(self, key: str, thing: PlacedThing) -> Lent:
        state, at = self.campaign.thing_states.get(key, UNTOUCHED), self.square_of(thing)
        if thing.kind == "lock" and (owner := self._with_door(thing)):
            board, door = owner
            state = state.model_copy(update={"overcome": board.state(door.id) != "locked"})
        return Lent(thing, state, self._known(key, thing, at) if state.shown is None else state.shown, at)

    def _known(self, key: str, thing: PlacedThing, at: Cell | None) -> bool:
        story = self.campaign.story
        if thing.must_be_sought:
            return False
        if thing.at and not at and (home := self.campaign.map_of(thing)) not in ("", self.map_key):
            # Its own map says what has been seen, though that map is put away.
            there = self._on_map(home)
            if square := there.square_of(thing):
                return there._known(key, thing, square)
        if at and self.board and self._seen is not None:
            door = self.door_at(at)
            return self._shows(self.board, door) if door else bool(self._seen[at[1], at[0]])
        if thing.setting:
            return bool(story and story.setting == thing.setting) and self._room_is_reached(thing)
        return thing.map == self.map_key if thing.map else key.startswith(OWN)

    def _room_is_reached(self, thing: PlacedThing) -> bool:
        room, story = thing.room if isinstance(thing, AdventureThing) else "", self.campaign.story
        return not room or bool(story and room in story.rooms)

    # Doors and walls.

    def door_at(self, at: Cell) -> Door | None:
        return self._doors_by_square.get(at)

    @cached_property
    def _doors_by_square(self) -> dict[Cell, Door]:
        return {door.at: door for door in self.board.doors.values()} if self.board else {}

    def _with_door(self, lock: PlacedThing) -> tuple[Board, Door] | None:
        """The door that a lock is on, on whichever map."""
        if not (lock.at and (key := self.campaign.map_of(lock))):
            return None
        around = self._on_map(key)
        door = around.door_at(lock.at)
        return (around.board, door) if around.board and door else None

    def lock_of(self, door: Door) -> str:
        """The key of the written lock on a door, if it has one."""
        locks = (key for key, one in self.things.items() if one.kind == "lock" and one.at == door.at)
        return next((key for key in locks if self.square_of(self.things[key])), "")

    def _shows(self, board: Board, door: Door) -> bool:
        return self._seen is not None and not board.is_wall(door) and fog.shows(board, self._seen, door)

    def _door(self, board: Board, key: str, door: Door) -> Lent:
        """One with no written lock has a lock of level 1. Until it has been tried, it does not look locked."""
        state = board.site.structures.get(key, UNTOUCHED)
        state = state.model_copy(update={"overcome": board.remembered(door.id) != "locked"})
        return Lent(Thing(id=key, name="Door"), state, self._shows(board, door), door.at)

    def _wall(self, board: Board, key: str, at: Cell) -> Lent | None:
        """A secret door passes for wall."""
        chart = board.chart
        if not grid.on_map(chart, at) or self._seen is None:
            return None
        disguised = (door for door in board.doors.values() if board.is_wall(door))
        if not (has_wall(chart, at) or any(runs_by(door, at) for door in disguised)):
            return None
        strength: Strength = "light"
        if isinstance(chart, Interior):
            beside = (chart.rows[y][x] if grid.on_map(chart, (x, y)) else VOID for x, y in grid.sides(at))
            strength = "fortified" if {VOID, GROUND} & set(beside) else "light"
        wall = Thing(id=key, name="Wall", kind="wall", strength=strength)
        return Lent(wall, board.site.structures.get(key, UNTOUCHED), bool(self._seen[at[1], at[0]]), at)

    # People.

    @cached_property
    def people(self) -> dict[str, JournalEntry]:
        """Those in the players' journal, by their keys as things. Robots are worked on, and not talked round."""
        entries = Journal.of(self.campaign).seen_by("")
        found = {PERSON + key: one for key, one in entries.items() if one.kind == "person"}
        return {key: one for key, one in found.items() if not self._is_robot(one)}

    def _is_robot(self, entry: JournalEntry) -> bool:
        statistics = self._statistics(entry)
        return bool(statistics and statistics.kind == "robot")

    @cached_property
    def _cast(self) -> dict[str, Figure]:
        return (
            {plain(one.name): one for one in self.campaign.adventure.cast} if self.campaign.adventure else {}
        )

    @cached_property
    def _foes(self) -> dict[str, Opponent]:
        fighting = self.campaign.fight.opponents.values() if self.campaign.fight else ()
        along = {plain(one.name): one.opponent for one in self.campaign.companions.values()}
        return {plain(one.name): one for one in fighting} | along

    def _statistics(self, entry: JournalEntry) -> Opponent | None:
        figure = self._cast.get(entry.plain_name)
        return self._foes.get(entry.plain_name) or (figure.statistics if figure else None)

    def _person(self, key: str) -> Lent | None:
        if not (entry := self.people.get(key)):
            return None
        feeling = {
            "attitude": entry.attitude or self._first_attitude(entry),
            "identified": bool(entry.attitude),
        }
        person = Thing(id=key, name=entry.name, kind="person", statistics=self._statistics(entry))
        return Lent(person, self.campaign.thing_states.get(key, UNTOUCHED).model_copy(update=feeling))

    def _first_attitude(self, entry: JournalEntry) -> Attitude:
        fight = self.campaign.fight
        enemies = (one for one in (fight.combatants if fight and fight.running else ()) if one.side != PARTY)
        if fight and any(
            one.group and plain(fight.opponents[one.group].name) == entry.plain_name for one in enemies
        ):
            return "hostile"
        figure = self._cast.get(entry.plain_name)
        return figure.attitude if figure else "neutral"
