"""Drawing on a picture at the table, whether it is the table's own or the adventure's."""

from farstar.adventure.maps import PictureMap, grid, traced
from farstar.adventure.maps.tracing import as_picture, scaled_keys
from farstar.adventure.model import Adventure
from farstar.campaign.battlefield import carrying, fog, tokens
from farstar.campaign.battlefield.board import UNPLAYED, Board
from farstar.campaign.commands import map_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.shelves import stored_form
from farstar.campaign.core.state import NOW, REFEREE, Campaign
from farstar.campaign.core.stored_form import digest_of
from farstar.errors import RuleError


class NothingNew(RuleError):
    """The map is already as the drawing would leave it."""


def picture_at(campaign: Campaign, key: str) -> PictureMap:
    if not (chart := campaign.charts.get(key)):
        raise RuleError("The table has no such map." if key else "No map is in use.")
    return as_picture(chart)


def trace_map(context: CommandContext, command: map_commands.TraceMap) -> None:
    before = context.campaign
    key = command.map or before.map_key
    was = picture_at(before, key)
    if (now := traced(was, command.tracing)) != was:
        _replace(context, key, was, now)
    if command.party:
        if key != before.map_key:
            raise RuleError(f"The party is not on {now.name}. Use that map first.")
        grid.check_cell(now, command.party)
        tokens.gather(context, before.party, command.party)
    if command.fog and command.fog != Board(context.campaign, key, now).fog:
        _update_site(context, key, fog=command.fog)
    if command.forget:
        context.put("revealed", key, None)
        if key == before.map_key:
            fog.lift(context)
    if context.campaign == before:
        raise NothingNew(f"That changes nothing on {was.name}.")
    text = f"drew on {now.name}" + (f", now {now.width} squares across" if now.width != was.width else "")
    context.tell(Announcement(to=REFEREE, kind="table", who=context.speaker, text=text))


def _replace(context: CommandContext, key: str, was: PictureMap, now: PictureMap) -> None:
    scale = now.width / was.width
    carrying.carry_map(
        context, key, was, now, lambda x, y: (x * scale, y * scale), lambda x, y: (x / scale, y / scale)
    )
    if key in context.campaign.maps:
        context.put("maps", key, now)
    else:
        adventure, site = context.running()[0], context.campaign.sites.get(key, UNPLAYED)
        context.put("adventures", NOW, adventure.model_copy(update={"maps": adventure.maps | {key: now}}))
        _update_site(context, key, drawn_over=site.drawn_over or _digest(was))
    if scale < 1 and key == context.campaign.map_key:
        _spread_out(context)


def _spread_out(context: CommandContext) -> None:
    """A coarser grid can bring several tokens on to one square."""
    taken = set()
    for who, at in tokens.standing(context.campaign).items():
        if at in taken:
            tokens.gather(context, [who], at)
        taken.add(at)


def with_drawings(context: CommandContext, old: Adventure, new: Adventure) -> Adventure:
    """A newer copy of the adventure in play. What was drawn at the table stays, on a picture that is as it was."""
    charts = dict(new.maps)
    for key, site in context.campaign.sites.items():
        ours, theirs = old.maps.get(key), new.maps.get(key)
        if not (site.drawn_over and isinstance(ours, PictureMap) and isinstance(theirs, PictureMap)):
            continue
        if _digest(theirs) == site.drawn_over:
            keys = scaled_keys(theirs.keys, ours.width / theirs.width, ours.height)
            charts[key] = ours.model_copy(update={"name": theirs.name, "metres": theirs.metres, "keys": keys})
            continue
        _update_site(context, key, drawn_over="")
        if _digest(theirs) != _digest(ours):
            text = f"set aside what was drawn at the table on {ours.name}, for the newer copy's own walls and grid"
            context.tell(Announcement(to=REFEREE, kind="table", who=context.speaker, text=text))
    return new.model_copy(update={"maps": charts})


def _digest(chart: PictureMap) -> str:
    """Of the picture, its grid, and what is drawn on it."""
    return digest_of(stored_form("maps", chart.model_copy(update={"name": "", "metres": 1, "keys": ()}), {}))


def _update_site(context: CommandContext, key: str, **changes: object) -> None:
    context.put("sites", key, context.campaign.sites.get(key, UNPLAYED).model_copy(update=changes))
