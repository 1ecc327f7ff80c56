"""The live panel of an adventure: its scene."""

from typing import Any

from farstar.campaign import story_views
from farstar.web.server.access import Seated
from farstar.web.story.scene import RefereeScene


def story(here: Seated, key: str) -> dict[str, Any]:
    """The scene. Players get only what they have been told, and the referee a `RefereeScene` too."""
    view = story_views.story_view(here.campaign, here.seat)
    adventure, progress = here.campaign.adventure, here.campaign.story
    if here.referee and adventure and progress:
        scene = RefereeScene(here, adventure, progress)
        stamps = scene.stamps(card for room in scene.rooms for card in room.events)
        return {"view": view, "scene": scene, "stamps": stamps}
    clues = view.clues if view else ()
    return {"view": view, "latest_clue": clues[-1] if clues else None, "earlier_clues": clues[:-1]}
