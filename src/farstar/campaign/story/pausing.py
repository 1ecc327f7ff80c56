"""Setting an adventure aside with all the party's progress, and taking it up again."""

from farstar.adventure import maps
from farstar.adventure.model import Adventure
from farstar.campaign.battlefield import choosing
from farstar.campaign.commands import story_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.patches import Put
from farstar.campaign.core.progress import MAX_PAUSED, Pause
from farstar.campaign.core.shelves import shelved_from
from farstar.campaign.core.state import NOW, Campaign
from farstar.campaign.fight import scenes
from farstar.campaign.story import editions
from farstar.campaign.things import keeping
from farstar.errors import RuleError


def key_of(campaign: Campaign, adventure: str) -> str:
    """That of the pause of the adventure with this id, if it has one."""
    return next((key for key, one in campaign.pauses.items() if one.adventure == adventure), "")


def set_aside(context: CommandContext) -> None:
    """Leaves no adventure in play. The one that was is paused, unless it is over."""
    scenes.move_on(context)
    adventure, story = context.campaign.adventure, context.campaign.story
    if not (adventure and story):
        return
    # An earlier release kept the time in the story.
    context.update_clock()
    if story.awarded:
        keeping.forget_adventure(context, adventure.id)
        context.tell(
            Announcement(kind="table", who=context.speaker, text=f"stopped running {adventure.title}")
        )
    else:
        _pause(context, adventure)
    if (fight := context.campaign.fight) and fight.phase == "over":
        scenes.set_fight(context, None)
    editions.take_in(context, adventure, None)
    context.put("stories", NOW, None)
    context.put("adventures", NOW, None)


def _pause(context: CommandContext, adventure: Adventure) -> None:
    campaign, key = context.campaign, f"paused-{context.number}"
    if len(campaign.pauses) >= MAX_PAUSED:
        raise RuleError(f"At most {MAX_PAUSED} adventures can be paused. Abandon one first.")
    charts, fight = adventure.maps.keys() - campaign.maps.keys(), campaign.fight
    tokens = {who: one for who, one in campaign.tokens.items() if one.map in charts}
    foes = [one.id for one in fight.combatants if one.unknown] if fight and fight.phase == "over" else []
    pause = Pause(
        adventure=adventure.id,
        title=adventure.title,
        event=context.number,
        at=campaign.seconds,
        story=context.running()[1],
        revealed={name: cells for name, cells in campaign.revealed.items() if name in charts},
        found={name: cells for name, cells in campaign.found.items() if name in charts},
        sites={name: site for name, site in campaign.sites.items() if name in charts},
        tokens=tokens,
        countdowns={name: one for name, one in campaign.countdowns.items() if one.part},
        thing_states={
            one.id: state for one in adventure.things if (state := campaign.thing_states.get(one.id))
        },
        lurking=scenes.with_only(fight, foes) if fight and foes else None,
    )
    context.put("pauses", key, pause)
    context.tell(Announcement(kind="table", who=context.speaker, text=f"paused {adventure.title}"))


def resume(context: CommandContext, command: story_commands.Resume) -> None:
    key = _paused_key(context, command.adventure)
    if context.campaign.fight and context.campaign.fight.phase != "over":
        raise RuleError("End the fight first.")
    pause = _take(context, key)
    adventure = _as_it_was(context, pause)
    maps.check_pictures(adventure.maps.values())
    set_aside(context)
    choosing.back_to_the_story(context)
    context.put("adventures", NOW, adventure)
    context.put("stories", NOW, pause.story)
    _restore_maps(context, pause)
    for name, state in pause.thing_states.items():
        context.put("thing_states", name, state)
    waited = context.campaign.seconds - pause.at
    for name, one in pause.countdowns.items():
        ends = one.ends and one.ends + waited
        context.put("countdowns", name, one.model_copy(update={"began": one.began + waited, "ends": ends}))
    context.tell(
        Announcement(kind="story", who=adventure.title, text="The party takes up where it left off.")
    )


def _as_it_was(context: CommandContext, pause: Pause) -> Adventure:
    if event := context.recall(pause.event):
        for patch in event.patches:
            if isinstance(patch, Put) and (patch.shelf, patch.key) == ("adventures", NOW):
                was = shelved_from("adventures", NOW, patch.before, event.attached)
                if isinstance(was, Adventure) and (was.id, was.system) == (
                    pause.adventure,
                    context.system.id,
                ):
                    return was
    raise RuleError(f"The entry that paused {pause.title} is damaged. Abandon it, and run it afresh.")


def _restore_maps(context: CommandContext, pause: Pause) -> None:
    for name, cells in pause.revealed.items():
        context.put("revealed", name, cells)
    for name, cells in pause.found.items():
        context.put("found", name, cells)
    for name, site in pause.sites.items():
        context.put("sites", name, site)
    for who, marker in pause.tokens.items():
        context.put("tokens", who, marker)
    # This also drops the tokens of those who are no longer there.
    scenes.set_fight(context, pause.lurking)


def abandon(context: CommandContext, command: story_commands.Abandon) -> None:
    pause = _take(context, _paused_key(context, command.adventure))
    keeping.forget_adventure(context, pause.adventure)
    context.tell(Announcement(kind="table", who=context.speaker, text=f"abandoned {pause.title}"))


def _paused_key(context: CommandContext, adventure: str) -> str:
    if not (key := key_of(context.campaign, adventure)):
        raise RuleError("That adventure is not paused.")
    return key


def _take(context: CommandContext, key: str) -> Pause:
    pause = context.campaign.pauses[key]
    context.put("pauses", key, None)
    return pause
