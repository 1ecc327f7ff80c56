"""Writing locks, computers, vehicles and loot, and finding each a square."""

import math
from collections import Counter

from farstar.adventure.generator.material import ThingOutline
from farstar.adventure.generator.writing.draft import Draft, Scope
from farstar.adventure.maps import Cell, Interior
from farstar.adventure.maps.areas import floors
from farstar.adventure.maps.grid import sides
from farstar.adventure.maps.model import DOORS, FLOOR, GROUND
from farstar.adventure.model import AdventureThing
from farstar.combat import combat_rules, has_fights
from farstar.combat.model.things import File, Program
from farstar.rules.limits import MAX_NAME
from farstar.rules.names import capitalised

# For a game with no list of vehicles: km an hour, and seats.
_VEHICLES = {"car": (150, 6), "truck": (90, 6), "crawler": (60, 8), "bike": (120, 2), "flyer": (250, 5)}
_APPROACHES = {
    **dict.fromkeys(("lock", "alarm", "container"), "lock"),
    **dict.fromkeys(("machinery", "vehicle"), "machine"),
    **{
        "computer": "computer",
        "robot": "robot",
        "charge": "explosives",
        "tracks": "track",
        "sample": "science",
    },
}
# The furniture that a thing is likeliest to be.
_FURNITURE = {"computer": "c", "machinery": "ev", "container": "xb"}
# Goods that are counted by the day, for each of the party.
_DAILY = {"food": 1, "water": 4}


def add_thing(draft: Draft, key: str, outline: ThingOutline, scope: Scope) -> None:
    story, tell, room = draft.story, scope.tell, scope.room(outline.room)
    level = min(outline.level + (story.origin.strength - 1) * 2 // 3, 6)
    controlled = draft.named(outline.controls, scope)
    thing = AdventureThing(
        id=key,
        name=tell(outline.name)[:MAX_NAME],
        look=tell(outline.look),
        reveals=tell(outline.reveals),
        mission=tell(outline.mission),
        setting=scope.place.id if scope.place else "",
        room=room,
        at=_square(draft, room, outline.kind),
        level=level,
        contents=_goods(draft, outline),
        credits=outline.money * story.daily,
        files=tuple(
            File(name=tell(one.name), text=tell(one.text), leads_to=draft.named(one.to, scope))
            for one in outline.files
        ),
        programs=(Program(name="Installation Security", controls=controlled),) if controlled else (),
        sets_off=draft.named(outline.sets_off, scope),
        leads_to=draft.named(outline.gives, scope),
        timer=scope.ids.get(outline.timer, outline.timer),
        **outline.model_dump(
            include={"kind", "security", "strength", "broken", "unlocked", "camera", "hidden"}
        ),
    )
    draft.things.append(thing.model_copy(update=_model(draft, outline, level)))
    if not outline.unlocked:
        draft.moments[_APPROACHES[outline.kind]].append(thing.name)


def ride(draft: Draft, event: str, slot: str, scope: Scope) -> str:
    """What the foes of a chase are in: a model or, in a game that has none, a vehicle made for the purpose."""
    if model := draft.story.backdrop.vehicles.get(slot):
        return model
    name = capitalised(scope.tell.phrase(f"their <{slot}>"))
    outline = ThingOutline(
        id="ride", kind="vehicle", name=name, look="", model=slot, unlocked=True, hidden=True
    )
    home = scope if scope.place else Scope(scope.tell, draft.story.lair)
    add_thing(draft, f"{event}-ride", outline, home)
    return f"{event}-ride"


def _model(draft: Draft, outline: ThingOutline, level: int) -> dict[str, object]:
    system = draft.story.system
    if outline.kind == "vehicle":
        speed, seats = _VEHICLES[outline.model]
        made_up = {"speed": speed, "seats": seats, "flies": outline.model == "flyer"}
        model = draft.story.backdrop.vehicles.get(outline.model)
        return {"model": model} if model else dict(made_up)
    kinds = (
        combat_rules(system).bestiary.robot_kinds if outline.kind == "robot" and has_fights(system) else ()
    )
    if not (kind := next((one for one in kinds if one.id == outline.model), next(iter(kinds), None))):
        return {}
    return {"model": kind.id, "level": min(max(level, kind.levels[0]), kind.levels[1])}


def _goods(draft: Draft, outline: ThingOutline) -> dict[str, int]:
    """A kind that the game has no item for is left out."""
    story, goods = draft.story, Counter[str]()
    for kind, count in outline.goods.items():
        if name := story.backdrop.goods.get(kind):
            goods[name] += count * _DAILY[kind] * story.origin.party_size if kind in _DAILY else count
    return dict(goods)


def _square(draft: Draft, key: str, kind: str) -> Cell | None:
    """A lock is on the room's door, and an alarm just inside. The rest are on or by the furniture."""
    room = next((one for one in draft.rooms if one.id == key), None)
    chart = draft.maps.get(room.map or f"{room.setting}-map") if room else None
    if not (room and isinstance(chart, Interior)):
        return None
    signs, floor = chart.signs(), floors(chart)[room.key]
    middle, entrance = (
        next(one.at for one in chart.keys if one.label == label) for label in (room.key, chart.keys[0].label)
    )
    taken = {one.at for one in draft.things if one.setting == room.setting}
    doors = sorted(
        {at for cell in floor for at in sides(cell) if signs.get(at) in (DOORS["door"], DOORS["locked"])}
    )
    door = min(
        doors,
        key=lambda at: (at in taken, signs[at] != DOORS["locked"], math.dist(at, entrance)),
        default=None,
    )
    if kind == "lock":
        return door
    free = sorted(cell for cell in floor - taken if cell != middle and math.dist(cell, middle) < 6)
    furniture = [cell for cell in free if signs[cell] in _FURNITURE.get(kind, "")]
    bare = [cell for cell in free if signs[cell] in (FLOOR, GROUND)]
    if kind == "alarm" and door:
        # Its zone reaches a square each way, and must not catch those who are only opening the door.
        return min(bare, key=lambda cell: abs(math.dist(cell, door) - 2.1), default=None)
    return max(furniture or bare, key=lambda cell: math.dist(cell, door or middle), default=None)
