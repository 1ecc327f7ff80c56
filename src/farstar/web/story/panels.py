"""The live panel of an adventure: its scene."""

from typing import Any

from farstar.adventure.model import Pictured
from farstar.campaign import story_views
from farstar.campaign.core.pictures import stamp_of
from farstar.web.server.access import Seated
from farstar.web.story.scene import RefereeScene


def story(here: Seated, key: str) -> dict[str, Any]:
    """The scene. Players get only what they have been told, and the referee a `RefereeScene` too."""
    view = story_views.story_view(here.campaign, here.seat)
    adventure, progress = here.campaign.adventure, here.campaign.story
    if here.referee and adventure and progress:
        scene = RefereeScene(here, adventure, progress)
        shown = (scene.setting, *(figure for card in scene.events for figure in card.cast))
        stamps = {part.id: stamp_of(part.picture) for part in shown if isinstance(part, Pictured)}
        return {"view": view, "scene": scene, "stamps": stamps}
    clues = view.clues if view else ()
    return {"view": view, "latest_clue": clues[-1] if clues else None, "earlier_clues": clues[:-1]}
