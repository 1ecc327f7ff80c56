"""Carrying the party's progress over to a newer copy of the adventure in play."""

from collections.abc import Iterable

from farstar.adventure import edition_matching
from farstar.adventure.model import GOAL, Adventure, Countdown
from farstar.campaign.battlefield import carrying, choosing
from farstar.campaign.clock import countdowns
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.state import NOW, REFEREE
from farstar.rules.names import either

_MOST_NAMED = 8


def take_in(context: CommandContext, old: Adventure | None, new: Adventure | None) -> None:
    """Progress stays with what is still the same thing, and with nothing else. `new` is None for no successor."""
    campaign, same_maps = context.campaign, set()
    played = {
        *campaign.revealed,
        *campaign.found,
        *campaign.sites,
        *(one.map for one in campaign.tokens.values()),
    }
    for name in sorted(played - campaign.maps.keys()):
        if old and new and (moves := edition_matching.same_ground(old, new, name)):
            carrying.carry_map(context, name, old.maps[name], new.maps[name], *moves)
            same_maps.add(name)
        else:
            choosing.clear(context, name)
    same = edition_matching.same_parts(old, new) if old and new else set()
    _carry_countdowns(context, new, same)
    for thing in old.things if old else ():
        if thing.id not in same:
            context.put("thing_states", thing.id, None)
    if fight := campaign.fight:
        staged = tuple(key for key in fight.staged if key in same)
        context.put("fights", NOW, fight.model_copy(update={"staged": staged}))
    if old and new and (story := campaign.story):
        lost = [old.maps[name].name for name in campaign.revealed if name in old.maps.keys() - same_maps]
        if story.map not in same_maps and not edition_matching.same_ground(old, new, story.map):
            context.update_story(map="")
        _report(context, [*_carry_story(context, old, new, same), *lost])


def _carry_countdowns(context: CommandContext, new: Adventure | None, same: set[str]) -> None:
    """Those that are running keep their time and take their new words. The referee's own lose only a lost event."""
    parts = new.parts if new else {}
    for key, running in context.campaign.countdowns.items():
        written = parts.get(running.part) if running.part in same else None
        if isinstance(written, Countdown):
            context.put("countdowns", key, running.model_copy(update=countdowns.words_of(written)))
        elif running.part:
            context.put("countdowns", key, None)
        elif running.event and running.event not in same:
            context.put("countdowns", key, running.model_copy(update={"event": ""}))


def _carry_story(context: CommandContext, old: Adventure, new: Adventure, same: set[str]) -> list[str]:
    """Returns the names of what no longer counts as told or played."""
    story, rows = context.running()[1], edition_matching.same_rows(old, new)

    def kept(keys: Iterable[str]) -> tuple[str, ...]:
        return tuple(key for key in keys if key in same)

    context.update_story(
        setting=story.setting if story.setting in same else "",
        left=story.left if story.left in same else "",
        counted=kept(story.counted),
        told=kept(story.told),
        sprung=kept(story.sprung),
        done=kept(story.done),
        rooms=kept(story.rooms),
        escaped=kept(story.escaped),
        used=tuple(rows.get(mark, mark) for mark in story.used if mark in rows or mark in same),
        awarded=story.awarded and edition_matching.same_serial(old, new, GOAL),
    )
    reached = {*story.told, *story.done}
    return [part.name for key, part in old.parts.items() if key in reached and key not in same]


def _report(context: CommandContext, names: list[str]) -> None:
    if not (names := [f"“{name}”" for name in dict.fromkeys(names)]):
        return
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    text = f"set aside the party's progress with what is gone or replaced: {either(names, 'and')}"
    context.tell(Announcement(to=REFEREE, kind="table", who=context.speaker, text=text))
