"""The live panels of an adventure: the scene, the map, and the tokens above it."""

from collections import Counter
from typing import Any

from django.utils.safestring import mark_safe

from farstar.adventure import maps
from farstar.adventure.maps import Wilderness, grid
from farstar.adventure.maps.drawing.marks import token_mark
from farstar.adventure.maps.drawing.svg import HEX, MARGIN, SQUARE, THEMES, extent
from farstar.campaign import map_views, story_views
from farstar.campaign.battlefield import tokens
from farstar.campaign.battlefield.board import map_in_use, revealed
from farstar.rules.identity_cache import IdentityKey
from farstar.rules.sized_cache import SizedCache
from farstar.web.server.access import Seated
from farstar.web.story.scene import RefereeScene

# How many of a map's keys are named while their list is folded away.
KEYS_IN_SUMMARY = 12

# A map is slow to draw, and changes far less often than the table.
_DRAWINGS: SizedCache[str] = SizedCache(48)


def story(here: Seated, key: str) -> dict[str, Any]:
    """The scene. Players get only what they have been told, and the referee a `RefereeScene` too."""
    view = story_views.story_view(here.campaign, here.seat)
    adventure, progress = here.campaign.adventure, here.campaign.story
    if here.referee and adventure and progress:
        return {"view": view, "scene": RefereeScene(here, adventure, progress)}
    clues = view.clues if view else ()
    return {"view": view, "latest_clue": clues[-1] if clues else None, "earlier_clues": clues[:-1]}


def chart(here: Seated, key: str) -> dict[str, Any]:
    campaign = here.campaign
    name = campaign.map_key
    seen = (
        ()
        if here.referee
        else (campaign.revealed.get(name), campaign.found.get(name), campaign.story and campaign.story.told)
    )
    view = here.referee, seen, IdentityKey(campaign.chart)
    # The key keeps the map alive, so its picture counts too.
    picture = campaign.chart.bytes_held if isinstance(campaign.chart, maps.PictureMap) else 0
    svg = _DRAWINGS.get(
        view, lambda: story_views.map_svg(campaign, here.seat), lambda svg: len(svg) + picture
    )
    return {"svg": mark_safe(svg)}


def keys(here: Seated, key: str) -> dict[str, Any]:
    """The map's numbered rooms, for the referee alone."""
    chart = here.campaign.chart
    keys = chart.keys if chart and here.referee else ()
    return {"keys": keys, "first_keys": keys[:KEYS_IN_SUMMARY], "more_keys": len(keys) > KEYS_IN_SUMMARY}


def markers(here: Seated, key: str) -> dict[str, Any]:
    """The layer above the map: the tokens, the grid's measures for `map.js`, and the referee's fog."""
    campaign = here.campaign
    if not (chart := campaign.chart) or not (here.referee or revealed(campaign)):
        return {}
    placed, crowd = [], Counter[tuple[int, int]]()
    for token in map_views.tokens_seen(campaign, here.seat):
        (x, y), shift = maps.centre_of(chart, token.at), min(crowd[token.at], 3) * 5
        crowd[token.at] += 1
        mine = here.referee or token.id in campaign.played_by(here.seat)
        placed.append((token, mark_safe(token_mark(token, (x + shift, y - shift), THEMES["console"])), mine))
    hexes, standing = isinstance(chart, Wilderness), {token.id for token, _, _ in placed}
    party = {key: one.name for key, one in campaign.party.items()}
    pieces = {tokens.PARTY_ON + campaign.map_key: "Party"} if hexes else party
    return {
        "size": extent(chart),
        "chart": chart,
        "hexes": hexes,
        "cell": HEX if hexes else SQUARE,
        "margin": MARGIN,
        "placed": placed,
        "waiting": [
            {"id": key, "name": name}
            for key, name in pieces.items()
            if key not in standing and (here.referee or key in campaign.played_by(here.seat))
        ],
        "fog": _fog(here) if here.referee else "",
    }


def _fog(here: Seated) -> str:
    """A path over what the players cannot see."""
    chart = map_in_use(here.campaign)[1]
    half, corner = HEX / 2, HEX / 3**0.5
    side, slant = f"{corner:.1f}", f"{corner / 2:.1f}"
    hexagon = f"m-{side} 0l{slant} -{half}h{side}l{slant} {half}l-{slant} {half}h-{side}z"
    shape = (
        hexagon
        if isinstance(chart, Wilderness)
        else f"m{-SQUARE // 2} {-SQUARE // 2}h{SQUARE}v{SQUARE}h{-SQUARE}z"
    )
    centres = (
        maps.centre_of(chart, cell) for cell in sorted(grid.all_cells(chart) - revealed(here.campaign))
    )
    return "".join(f"M{x:.0f} {y:.0f}{shape}" for x, y in centres)
