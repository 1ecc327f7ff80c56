"""One room's dialog, for the referee to read ahead."""

from django.http import HttpRequest, HttpResponse

from farstar.adventure.model import Room
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import show
from farstar.web.story.scene import RefereeScene


def show_room(request: HttpRequest, here: Seated, key: str) -> HttpResponse:
    here.must_referee()
    adventure, story = here.campaign.adventure, here.campaign.story
    if not (adventure and story and isinstance(room := adventure.parts.get(key), Room)):
        raise Missing("The adventure has no such room.")
    scene = RefereeScene(here, adventure, story)
    card = scene.room_card(room)
    return show(request, "story/dialogs/room", here=here, one=card, stamps=scene.stamps([card]))
