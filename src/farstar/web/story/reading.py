"""A dialog for any one part of the adventure, for the referee to read ahead."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse

from farstar.adventure.model import (
    Adventure,
    Clue,
    Countdown,
    Event,
    Figure,
    Part,
    Pictured,
    PlacedThing,
    RandomEvent,
    Room,
    Setting,
    SpecialRule,
)
from farstar.adventure.places import is_site_of
from farstar.campaign import thing_views
from farstar.campaign.core.pictures import stamp_of
from farstar.campaign.things.around import Around
from farstar.combat import combat_rules
from farstar.combat.workpiece import Workpiece
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import show
from farstar.web.story.scene import RefereeScene

_KINDS = {
    Setting: "Setting",
    Room: "Room",
    Event: "Event",
    Clue: "Clue",
    RandomEvent: "Random event",
    Countdown: "Countdown",
    SpecialRule: "Special rule",
}
_GONE = "The adventure has no such part."


@dataclass(frozen=True)
class Reading:
    """`for_players` can be read aloud, and `tell` labels the button that shows it to them."""

    facts: Mapping[str, str] = field(default_factory=dict)
    for_players: str = ""
    tell: str = ""


def kind_of(part: Part | PlacedThing) -> str:
    """Such as `Room` or `Lock`."""
    if isinstance(part, PlacedThing):
        return part.kind.capitalize()
    if isinstance(part, Figure):
        return "In the cast, with statistics" if part.statistics else "In the cast"
    return _KINDS[type(part)]


def show_part(request: HttpRequest, here: Seated, key: str) -> HttpResponse:
    """`key` is the id of a part, or of one of the table's own things."""
    here.must_referee()
    campaign = here.campaign
    adventure, story = campaign.adventure, campaign.story
    if key in campaign.things:
        return _show_thing(request, here, key)
    if not (adventure and story and (part := adventure.parts.get(key))):
        raise Missing(_GONE)
    scene = RefereeScene(here, adventure, story)
    if isinstance(part, Room):
        room = scene.room_card(part)
        return show(request, "story/dialogs/room", here=here, one=room, stamps=scene.stamps(room.events))
    related = list(_related(adventure, part))
    if isinstance(part, Event):
        card = scene.event_card(part)
        stamps = scene.stamps([card])
        return show(request, "story/dialogs/event", here=here, card=card, related=related, stamps=stamps)
    foe = part.foe if isinstance(part, Figure) and here.fights else None
    return show(
        request,
        "story/dialogs/part",
        here=here,
        part=part,
        kind=kind_of(part),
        reading=_reading(part),
        related=related,
        figures=combat_rules(here.system).bestiary.stat_block(foe) if foe else None,
        stamps={key: stamp_of(part.picture)} if isinstance(part, Pictured) else {},
        party_is_here=key == story.setting,
        may_go=isinstance(part, Setting) and key != story.setting,
    )


def show_table(request: HttpRequest, here: Seated, name: str) -> HttpResponse:
    here.must_referee()
    tables = here.campaign.adventure.tables if here.campaign.adventure else ()
    if not (table := next((one for one in tables if one.name == name), None)):
        raise Missing(_GONE)
    return show(request, "story/dialogs/table", here=here, table=table)


def show_keyed(request: HttpRequest, here: Seated, map_key: str, label: str) -> HttpResponse:
    """A numbered place on any of the campaign's maps, in use or not."""
    here.must_referee()
    chart = here.campaign.charts.get(map_key)
    if not (chart and (place := next((one for one in chart.keys if one.label == label), None))):
        raise Missing("That place is no longer on a map.")
    settings = here.campaign.adventure.settings if here.campaign.adventure else ()
    keyed = [one for one in settings if is_site_of(place, one, map_key)]
    holding = keyed or [one for one in settings if one.map == map_key]
    return show(
        request,
        "story/dialogs/part",
        here=here,
        part=place,
        kind=f"Marked {label} on the map: {chart.name}",
        reading=Reading({"Notes": place.note}),
        related=[(one.id, kind_of(one), one.name) for one in holding],
    )


def _show_thing(request: HttpRequest, here: Seated, key: str) -> HttpResponse:
    """One that the party could work on has a dialog already. Any other is only described."""
    campaign, around = here.campaign, Around(here.campaign)
    thing, lent, facts = campaign.things[key], around.find(key), {}
    if here.fights and lent:
        if around.is_here(key) and not lent.state.gone:
            return HttpResponseRedirect(reverse("things:thing", args=[here.handle], query={"key": key}))
        view = thing_views.view_of(campaign, here.seat, Workpiece.of(key, lent))
        facts = {"Now": "gone" if lent.state.gone else view.status, **view.facts}
    return show(
        request,
        "story/dialogs/part",
        here=here,
        part=thing,
        kind=kind_of(thing),
        reading=Reading(facts, thing.look),
        related=list(_related(campaign.adventure, thing)) if campaign.adventure else [],
    )


def _reading(part: Part) -> Reading:
    match part:
        case Setting():
            facts = {
                "When": part.when,
                "Purpose": part.purpose,
                "To learn": part.learned,
                "Who is here": part.inhabitants,
                "Features": part.features,
            }
            return Reading(facts, part.look)
        case Figure():
            facts = {"Purpose": part.purpose, "Motive": part.motive, "Reaction": part.reaction}
            return Reading(facts, part.look, "Describe to the players" if part.look or part.picture else "")
        case Clue():
            return Reading(for_players=part.text, tell="Give the clue")
        case Countdown():
            return Reading({"Lasts": part.length, "Then": part.text})
        case RandomEvent():
            when = f"every {part.hours:g} h" if part.hours else "on arriving"
            return Reading({"Chance": f"{part.chance}% {when}", "Then": part.text, "Table": part.table})
        case SpecialRule():
            return Reading({"Rule": part.text})
    return Reading()


def _related(adventure: Adventure, part: Part | PlacedThing) -> Iterator[tuple[str, str, str]]:
    """The id, kind and name of where a part is, of what is in it, and of the events that it has a share in."""
    named = {getattr(part, name, "") for name in ("setting", "room", "event")}
    for key, other in adventure.parts.items():
        inside = getattr(other, "setting", "") == part.id and not getattr(other, "room", "")
        shares = isinstance(other, Event) and part.id in (
            *other.cast,
            *other.leads_to,
            *(foes.who for foes in other.foes),
        )
        if key != part.id and (key in named or inside or shares):
            yield key, kind_of(other), other.title if isinstance(other, Room) else other.name
