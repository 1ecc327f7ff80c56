"""The battlefield as plain data for a screen: one state for the referee, and one that all the players share."""

from typing import Any

import numpy as np
from django.urls import reverse

from farstar.adventure.maps import AnyMap, Interior, Wilderness
from farstar.adventure.maps.doors import doors_of
from farstar.adventure.maps.model import DOORS, WALL
from farstar.campaign import fight_views, map_views, story_views, thing_views, views
from farstar.campaign.battlefield import tokens, walking
from farstar.campaign.core.events import PLAYERS
from farstar.campaign.core.sites import unpacked_mask
from farstar.campaign.core.state import REFEREE
from farstar.campaign.goods.cargo import holds
from farstar.campaign.map_views import MapView
from farstar.combat import FightView
from farstar.combat.battlefield import IN_A_METRE
from farstar.combat.model.fight import PARTY
from farstar.combat.tracker.views import CombatantView
from farstar.formats.printing.emblems import LOGO
from farstar.rules.identity_cache import cached_by_identity
from farstar.space import Mask
from farstar.web.server.access import Seated
from farstar.web.stage import ground
from farstar.web.stage.pieces import secret_name

State = dict[str, Any]
_OF_A_THING = {"name", "kind", "status", "at", "found"}


def state_for(here: Seated) -> State:
    """Made only from the seat's views. Of which player asks, it uses nothing."""
    campaign, seat = here.campaign, REFEREE if here.referee else PLAYERS
    chart, view = campaign.chart, map_views.map_view(campaign, seat)
    fight = None
    if campaign.fight and here.fights:
        fight = (
            fight_views.fight_view(campaign, REFEREE) if here.referee else fight_views.party_view(campaign)
        )
    return {
        "map": _map(here, chart, view) if chart and view else None,
        "figures": _figures(here, view, fight),
        "doors": _doors(chart, view) if chart and view else {},
        "things": {
            one.key: one.model_dump(include=_OF_A_THING) for one in thing_views.on_the_map(campaign, seat)
        },
        "areas": [area.model_dump() for area in view.areas] if view else [],
        "fight": _fight(fight) if fight else None,
    }


def _map(here: Seated, chart: AnyMap, view: MapView) -> State:
    campaign, unit = here.campaign, walking.unit_of(here.campaign)
    explored, pieces = unpacked_mask(chart, view.explored), ground.pieces_for(campaign, here.referee)
    keys = chart.keys if here.referee else story_views.known_keys(campaign)
    story = campaign.adventure.id if campaign.adventure and campaign.map_key not in campaign.maps else ""
    shared = {
        # A map's key can give away what it is.
        "id": secret_name(here.table.id, story, campaign.map_key),
        "kind": view.kind,
        "width": view.width,
        "height": view.height,
        "metres": view.metres,
        "unit": unit,
        "per_metre": IN_A_METRE.get(unit, 1),
        "fog": view.fog,
        "known": _bounds(explored),
        "explored": _rows(explored),
        "in_sight": _rows(unpacked_mask(chart, view.in_sight)),
        "whole": here.referee,
        "pieces": {name: {"kind": one.kind, "box": one.box} for name, one in pieces.items()},
        "keys": [{"label": key.label, "name": key.name, "at": key.at} for key in keys],
    }
    if not here.referee:
        return shared
    if isinstance(chart, Wilderness):
        return {**shared, "name": chart.name, "riding": chart.riding, "convoys": _convoys(here)}
    return {**shared, "name": chart.name, "riding": None}


def _convoys(here: Seated) -> list[State]:
    """Each of the party's vehicles, and then all of them together."""
    own = {one.key: one.name for one in holds(here.campaign)}
    together = [{"keys": list(own), "name": "All the vehicles"}] if len(own) > 1 else []
    return [*({"keys": [key], "name": name} for key, name in own.items()), *together]


def _bounds(cells: Mask) -> list[int] | None:
    """The first and last column and row that hold any."""
    columns, rows = np.flatnonzero(cells.any(axis=0)), np.flatnonzero(cells.any(axis=1))
    return [int(n) for n in (columns[0], rows[0], columns[-1], rows[-1])] if len(rows) else None


def _rows(cells: Mask) -> dict[str, str]:
    """Each row that holds any, in hexadecimal with its first column as the highest bit. A move changes few."""
    packed = np.packbits(cells, axis=1)
    text, size = packed.tobytes().hex(), 2 * packed.shape[1]
    held = np.flatnonzero(packed.any(axis=1)).tolist()
    return {str(y): text[y * size : (y + 1) * size].rstrip("0") for y in held}


def _doors(chart: AnyMap, view: MapView) -> dict[str, State]:
    across = _lying_across(chart) if isinstance(chart, Interior) else frozenset()
    return {
        door.id: {
            "at": door.at,
            "ends": door.ends,
            "state": door.state,
            "secret": door.secret,
            "across": door.id in across,
        }
        for door in view.doors
    }


@cached_by_identity(4, lambda doors, chart: 100 * len(doors) + len(chart.cells))
def _lying_across(chart: Interior) -> frozenset[str]:
    """The ids of the doors whose wall runs from left to right. A secret door is wall, or its neighbour would tell."""
    walls = {cell for cell, sign in chart.signs().items() if sign in (WALL, DOORS["secret"])}

    def lies_across(x: int, y: int) -> bool:
        return len(walls & {(x - 1, y), (x + 1, y)}) >= len(walls & {(x, y - 1), (x, y + 1)})

    return frozenset(key for key, door in doors_of(chart).items() if lies_across(*door.at))


def _fight(fight: FightView) -> State:
    return {
        "phase": fight.phase,
        "round": fight.round,
        "turn": fight.turn,
        "order": [one.id for one in fight.combatants],
        "may_act": [one.id for one in fight.combatants if one.may_act],
        "done": [one.id for one in fight.combatants if one.done],
        "decided": fight.decided,
        "winner": fight.winner,
        "initiative_due": fight.initiative_due,
    }


def _figures(here: Seated, view: MapView | None, fight: FightView | None) -> dict[str, State]:
    campaign, fighting = here.campaign, {one.id: one for one in fight.combatants} if fight else {}
    places = {token.id: token.at for token in view.tokens} if view else {}
    figures = {key: _character(here, key, key in fighting) for key in campaign.party}
    for key, one in fighting.items():
        figures[key] = figures.get(key, _figure(here, one.name)) | _combatant(here, one)
    if view and view.kind == "wilderness":
        figures[tokens.PARTY_ON + campaign.map_key] = _figure(here, "Party") | {"emblem": LOGO}
    return {key: figure | {"at": places.get(key)} for key, figure in figures.items()}


def _figure(here: Seated, name: str) -> State:
    """One of the party's side of whom nothing more is known."""
    return {
        "name": name,
        "side": PARTY,
        "foe": False,
        "seat": REFEREE,
        "portrait": "",
        "emblem": "",
        "condition": "",
        "out": False,
        "effects": [],
        "stance": "",
        "cover": "",
        "in_fight": False,
        "out_of_sight": False,
        "health": None,
        "full_health": None,
        **({"hidden": False, "unmet": False} if here.referee else {}),
    }


def _character(here: Seated, key: str, fighting: bool) -> State:
    member = views.member(here.campaign, PLAYERS, key)
    address = member.portrait and reverse(
        "characters:portrait", args=[here.handle, key], query={"v": member.portrait}
    )
    return _figure(here, member.name) | {
        "seat": here.campaign.owners[key].seat,
        "portrait": address,
        "emblem": member.emblem,
        "condition": member.condition or "unhurt",
        "out": not fighting and bool(walking.out_of_action(here.campaign, key)),
        "health": member.health,
        "full_health": member.most_health,
    }


def _combatant(here: Seated, one: CombatantView) -> State:
    return {
        "name": one.name,
        "side": one.side,
        "foe": one.foe,
        **({"seat": here.campaign.companions[one.id].seat} if one.id in here.campaign.companions else {}),
        "condition": one.condition,
        "out": one.out,
        "effects": [effect.name for effect in one.effects],
        "stance": one.stance,
        "cover": one.cover,
        "in_fight": True,
        "out_of_sight": one.out_of_sight,
        "health": one.health,
        "full_health": one.full_health,
        **({"hidden": one.hidden, "unmet": one.unmet} if here.referee else {}),
    }
