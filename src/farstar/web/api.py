"""The JSON API: the same commands and views as the pages, for bots and scripts."""

from dataclasses import asdict
from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI, Query, Status, errors
from ninja.security import HttpBearer
from pydantic import Field, ValidationError

from farstar.campaign import fight_views, map_views, story_views, views
from farstar.campaign.commands import Command
from farstar.combat import FightView, Manoeuvre, orders
from farstar.errors import FarstarError
from farstar.rules.limits import Line, Name
from farstar.rules.records import Model
from farstar.rules.sheet.reports import sheet_report
from farstar.web.characters import panels
from farstar.web.goods.api import router as goods
from farstar.web.journal.api import router as journal
from farstar.web.server.access import Seated, Visitor, api_seat, api_visitor, guessing, seat_at, seats_of
from farstar.web.server.public import is_public
from farstar.web.server.replies import once, refusal
from farstar.web.storage import founding, newcomers, seating, store
from farstar.web.things.api import router as things
from farstar.web.voyages.api import router as voyages


class Token(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Visitor:
        return Visitor.bearing(token, is_public(request))


api = NinjaAPI(
    title="Farstar",
    version="1",
    description="Send the secret at the end of the referee's link, or a token from /join, as a bearer token. "
    "A POST that repeats an Idempotency-Key header acts once; a repeated /join is refused.",
    auth=Token(),
    docs_url=None,
)
for router in (journal, goods, things, voyages):
    api.add_router("", router)


class Founding(Model):
    name: Name
    system: Name
    options: tuple[Name, ...] = ()


class Listing(Model):
    """Only the referee is given the invitation."""

    id: str
    name: str
    system: str
    seat: str
    invitation: str = ""


class Joining(Model):
    invitation: Name
    name: Name


class Joined(Model):
    """`seat` is empty while the referee has yet to let you in. The token works from then on."""

    campaign: str
    seat: str
    token: str


class Order(Model):
    """A command, and the faces of real dice if they were rolled for it."""

    command: Command
    dice: str | None = Field(default=None, max_length=2000)


class Quick(Model):
    choose: dict[Name, Line] = {}


def _refuse(request: HttpRequest, error: Any) -> HttpResponse:
    message, status = refusal(error)
    return api.create_response(request, {"detail": message}, status=status)


def _malformed(request: HttpRequest, error: Any) -> HttpResponse:
    """One sentence like any other refusal, in place of a list of problems."""
    first = error.errors[0]
    place = " > ".join(str(part)[:40] for part in first["loc"][2:] or first["loc"])
    return api.create_response(request, {"detail": f"{place}: {first['msg'][:300]}"}, status=422)


api.add_exception_handler(errors.ValidationError, _malformed)
api.add_exception_handler(FarstarError, _refuse)
api.add_exception_handler(ValidationError, _refuse)


def _listing(here: Seated) -> Listing:
    settings, invitation = here.campaign.settings, here.table.invitation if here.referee else ""
    return Listing(
        id=here.table.id, name=settings.name, system=settings.system, seat=here.seat, invitation=invitation
    )


@api.get("/campaigns", response=list[Listing])
def list_campaigns(request: HttpRequest) -> list[Listing]:
    """The campaigns where you have a seat."""
    return [_listing(here) for here in seats_of(api_visitor(request)) if not here.table.solo]


@api.post("/campaigns", response=Listing)
def create_campaign(request: HttpRequest, asked: Founding) -> Listing:
    """For the referee only."""
    table = founding.new_campaign(
        api_visitor(request), asked.name, asked.system, asked.options, once(request)
    )
    return _listing(api_seat(request, table.id))


@api.post("/join", response={200: Joined, 202: Joined}, auth=None)
def join(request: HttpRequest, asked: Joining) -> Status[Joined]:
    """Takes a player's seat with the code at the end of an invitation. With 202, the referee must approve first."""
    visitor = Visitor()
    with guessing(request):
        table = seating.invited_to(asked.invitation)
    newcomers.join(visitor, table, asked.name)
    held = seating.held(visitor, table)
    return Status(
        200 if held else 202, Joined(campaign=table.id, seat=held.key if held else "", token=visitor.token)
    )


@api.get("/campaigns/{campaign}", response=views.TableView)
def view_table(request: HttpRequest, campaign: str) -> views.TableView:
    """The table as your seat sees it."""
    here = api_seat(request, campaign)
    return views.table_view(here.campaign, here.seat)


@api.get("/campaigns/{campaign}/fight", response=FightView)
def view_fight(request: HttpRequest, campaign: str) -> FightView:
    """The fight as your seat sees it. With no fight on, its phase is `calm`."""
    here = api_seat(request, campaign)
    return fight_views.fight_view(here.campaign, here.seat)


@api.get("/campaigns/{campaign}/fight/manoeuvres", response=list[Manoeuvre])
def list_manoeuvres(request: HttpRequest, campaign: str, actor: str = "", thing: str = "") -> list[Manoeuvre]:
    """What a combatant of yours can do now, or do to a thing. No actor gives the referee's hazards."""
    here = api_seat(request, campaign)
    return fight_views.offered(here.campaign, here.seat, actor, thing)


@api.post("/campaigns/{campaign}/fight/preview")
def preview_act(request: HttpRequest, campaign: str, order: orders.Act) -> dict[str, Any]:
    """The chance and damage of a manoeuvre, or its refusal. Nothing is rolled."""
    here = api_seat(request, campaign)
    return asdict(fight_views.previewed(here.campaign, here.seat, order))


@api.get("/campaigns/{campaign}/fight/proposals")
def propose_turns(request: HttpRequest, campaign: str, who: Query[list[str]] = []) -> list[dict[str, Any]]:  # noqa: B006
    """For the referee: a turn for each foe named, or else for those who are up. `play-turns` takes the `turn`s."""
    here = api_seat(request, campaign)
    return [asdict(one) for one in fight_views.proposed(here.campaign, here.seat, who)]


@api.get("/campaigns/{campaign}/map", response=map_views.MapView | None)
def view_map(request: HttpRequest, campaign: str) -> map_views.MapView | None:
    """The tokens, doors and fog of the map in use, as your seat sees them."""
    here = api_seat(request, campaign)
    return map_views.map_view(here.campaign, here.seat)


@api.get("/campaigns/{campaign}/map/prospects")
def view_prospects(
    request: HttpRequest, campaign: str, actor: str, x: int | None = None, y: int | None = None
) -> dict[str, Any]:
    """Where a combatant of yours can walk and run, and its chance on each enemy: now, or from the square x, y."""
    here, at = api_seat(request, campaign), None if x is None or y is None else (x, y)
    return asdict(map_views.prospects(here.campaign, here.seat, actor, at))


@api.get("/campaigns/{campaign}/story", response=story_views.StoryView | None)
def view_story(request: HttpRequest, campaign: str) -> story_views.StoryView | None:
    """What the players have been told of the adventure, if one is being run."""
    here = api_seat(request, campaign)
    return story_views.story_view(here.campaign, here.seat)


@api.get("/campaigns/{campaign}/log", response=list[views.LogEntry])
def read_log(request: HttpRequest, campaign: str, after: int | None = None) -> list[views.LogEntry]:
    """Up to 50 entries, oldest first: those following `after`, or else the latest."""
    here = api_seat(request, campaign)
    events = store.told_to(here.table, here.seat, after or 0, here.campaign.events, oldest=after is not None)
    return views.log_view(here.campaign, here.seat, sorted(events, key=lambda event: event.number))


@api.post("/campaigns/{campaign}/commands", response=list[views.LogEntry])
def give_command(request: HttpRequest, campaign: str, order: Order) -> list[views.LogEntry]:
    """Returns what the log tells you of it, once it is on disk."""
    here = api_seat(request, campaign)
    event = store.perform(here.table, here.seat, order.command, order.dice, once(request))
    return views.log_view(store.current(here.table), here.seat, [event])


@api.post("/campaigns/{campaign}/characters")
def quick_character(request: HttpRequest, campaign: str, asked: Quick) -> dict[str, Any]:
    """Adds a quick character at your seat, and returns its sheet. `choose` fixes steps such as race and name."""
    visitor = api_visitor(request)
    here = seat_at(visitor, campaign)
    url = founding.add_quick(visitor, here, here.system, asked.choose, once(request))
    return read_sheet(request, campaign, url.rpartition("/")[2])


@api.get("/campaigns/{campaign}/characters/{key}")
def read_sheet(request: HttpRequest, campaign: str, key: str) -> dict[str, Any]:
    """The sheet of a character you control, as `farstar character show --json` gives it, and its checks' chances."""
    here = api_seat(request, campaign)
    character = here.campaign.controlled(here.seat, key)
    chances = {name: check.modified().chance for name, check in panels.rollable(here, key).items()}
    return {"key": key, **sheet_report(character, views.sheet(character)), "checks": chances}
