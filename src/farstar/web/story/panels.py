"""The live panels of an adventure: the scene, the map, and the tokens above it."""

from collections import Counter
from functools import lru_cache
from typing import Any

from django.utils.safestring import mark_safe

from farstar.adventure import maps
from farstar.adventure.maps import Wilderness, grid
from farstar.adventure.maps.drawing.marks import token_mark
from farstar.adventure.maps.drawing.svg import HEX, MARGIN, SQUARE, THEMES, extent
from farstar.adventure.model import GOAL, Adventure, Clue, Event, Setting
from farstar.adventure.review.checks import check_name
from farstar.campaign import play_views
from farstar.campaign.core.progress import Story
from farstar.campaign.fight import fighting, tokens
from farstar.campaign.story.adventuring import awaited
from farstar.rules.identity_cache import IdentityKey
from farstar.web.server.access import Seated


def story(here: Seated, key: str) -> dict[str, Any]:
    view, adventure, progress = (
        play_views.story_view(here.campaign, here.seat),
        here.campaign.adventure,
        here.campaign.story,
    )
    return {
        "view": view,
        **(_scene(here, adventure, progress) if here.referee and adventure and progress else {}),
    }


def _scene(here: Seated, adventure: Adventure, story: Story) -> dict[str, Any]:
    """The referee's side: the setting with its events, and a button for each thing that they lead to."""
    parts, waiting = adventure.parts, awaited(adventure, story)

    def leads(keys: tuple[str, ...]) -> list[dict[str, Any]]:
        kinds = {Clue: "clue", Setting: "setting", Event: "event"}
        found = [
            {"kind": kinds.get(type(parts[k]), ""), "part": parts[k], "told": k in story.told}
            for k in keys
            if k in parts
        ]
        return found + [{"kind": "goal"}] * (GOAL in keys)

    def scene(event: Event) -> dict[str, Any]:
        return {
            "event": event,
            "done": event.id in story.done,
            "told": event.id in story.told,
            "waits": list(
                dict.fromkeys((parts[way.source].name, way.how) for way in waiting.get(event.id, ()))
            ),
            "checks": [
                (one, check_name(here.system, one), leads(one.success_leads_to), leads(one.failure_leads_to))
                for one in event.checks
            ],
            "foes": [(foes, parts.get(foes.who)) for foes in event.foes],
            "staged": fighting.is_staged(here.campaign, event.id),
            "cast": [parts[key] for key in event.cast if key in parts],
            "leads": leads(event.leads_to),
        }

    setting = parts.get(story.setting)
    sprung = {key for key in story.sprung if key not in story.done}
    events = [event for event in adventure.events if event.setting == story.setting or event.id in sprung]
    events.sort(key=lambda event: (event.id in story.done, event.id in waiting, event.id not in sprung))
    clues = [part for key in story.told if isinstance(part := parts.get(key), Clue)]
    onward = (
        *(setting.leads_to if isinstance(setting, Setting) else ()),
        *(key for clue in clues for key in clue.leads_to),
    )
    return {
        "adventure": adventure,
        "progress": story,
        "setting": setting,
        "events": [scene(event) for event in events],
        "onward": [
            one
            for one in leads(tuple(dict.fromkeys(onward)))
            if one.get("part") is not setting and one["kind"] != "event"
        ],
    }


def chart(here: Seated, key: str) -> dict[str, Any]:
    campaign = here.campaign
    name = campaign.story.map if campaign.story else ""
    seen = (
        ()
        if here.referee
        else (campaign.revealed.get(name), campaign.found.get(name), campaign.story and campaign.story.told)
    )
    drawn = _drawing(here.referee, seen, IdentityKey(campaign.chart))
    if not drawn:
        drawn.append(mark_safe(play_views.map_svg(campaign, here.seat)))
    return {"svg": drawn[0]}


@lru_cache(maxsize=32)
def _drawing(referee: bool, seen: object, chart: object) -> list[str]:
    """A box for the drawing, since a map is slow to draw and changes far less often than the table."""
    return []


def keys(here: Seated, key: str) -> dict[str, Any]:
    chart = here.campaign.chart
    return {"keys": chart.keys if chart and here.referee else ()}


def markers(here: Seated, key: str) -> dict[str, Any]:
    campaign = here.campaign
    if not (chart := campaign.chart) or not (here.referee or tokens.revealed(campaign)):
        return {}
    placed, crowd = [], Counter[tuple[int, int]]()
    for token in tokens.seen_by(campaign, here.seat):
        (x, y), shift = maps.centre_of(chart, token.at), min(crowd[token.at], 3) * 5
        crowd[token.at] += 1
        mine = here.referee or token.id in campaign.played_by(here.seat)
        placed.append((token, mark_safe(token_mark(token, (x + shift, y - shift), THEMES["console"])), mine))
    hexes, standing = isinstance(chart, Wilderness), tokens.standing(campaign)
    return {
        "size": extent(chart),
        "chart": chart,
        "hexes": hexes,
        "cell": HEX if hexes else SQUARE,
        "margin": MARGIN,
        "placed": placed,
        "waiting": [
            one
            for k, one in tokens.pieces(campaign, here.seat).items()
            if k not in standing and (here.referee or k in campaign.played_by(here.seat))
        ],
        "fog": _fog(here) if here.referee else "",
    }


def _fog(here: Seated) -> str:
    """A path over what the players cannot see."""
    chart = tokens.map_in_use(here.campaign)[1]
    half, corner = HEX / 2, HEX / 3**0.5
    side, slant = f"{corner:.1f}", f"{corner / 2:.1f}"
    hexagon = f"m-{side} 0l{slant} -{half}h{side}l{slant} {half}l-{slant} {half}h-{side}z"
    shape = (
        hexagon
        if isinstance(chart, Wilderness)
        else f"m{-SQUARE // 2} {-SQUARE // 2}h{SQUARE}v{SQUARE}h{-SQUARE}z"
    )
    centres = (
        maps.centre_of(chart, cell) for cell in sorted(grid.all_cells(chart) - tokens.revealed(here.campaign))
    )
    return "".join(f"M{x:.0f} {y:.0f}{shape}" for x, y in centres)
