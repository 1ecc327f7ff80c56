"""Running an adventure: where the party is, and what the players are told."""

from collections.abc import Iterable
from typing import TypeVar

from farstar.adventure import maps
from farstar.adventure.leads import Lead, leads_of
from farstar.adventure.maps import AnyMap, Cell, Wilderness, grid
from farstar.adventure.model import Adventure, Clue, Event, Figure, Part, Room, Setting
from farstar.adventure.picture_files import check_illustration
from farstar.adventure.places import sites_of
from farstar.campaign.battlefield import choosing, fog, tokens, tracing
from farstar.campaign.battlefield.rooms import Rooms
from farstar.campaign.clock import supplies
from farstar.campaign.commands import story_commands, table_commands
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.events import Announcement
from farstar.campaign.core.progress import Story
from farstar.campaign.core.sites import Marker, packed, unpacked
from farstar.campaign.core.state import NOW, REFEREE
from farstar.campaign.fight import fighting, scenes
from farstar.campaign.story import editions, pausing, random_events, remembering
from farstar.campaign.table import party, rolls
from farstar.combat import orders
from farstar.combat.model.fight import PARTY
from farstar.errors import RuleError
from farstar.rules.names import unit_for

P = TypeVar("P", bound=Part)


def run(context: CommandContext, command: story_commands.Run) -> None:
    if not (new := command.adventure):
        context.running()
        pausing.set_aside(context)
        return
    if new.system != context.system.id:
        raise RuleError(f"{new.title} was not written for {context.system.name}, which this campaign plays.")
    if resumed := bool(pausing.key_of(context.campaign, new.id)):
        pausing.resume(context, story_commands.Resume(adventure=new.id))
    old = context.campaign.adventure
    if not old or old.id != new.id:
        _begin(context, new)
    elif not resumed or old != new:
        _take_in(context, old, new)


def _begin(context: CommandContext, adventure: Adventure) -> None:
    maps.check_pictures(adventure.maps.values())
    _check_illustrations(adventure.pictures.values())
    pausing.set_aside(context)
    context.put("adventures", NOW, adventure)
    context.put("stories", NOW, Story(began=context.number))
    remembering.remember(context, adventure)
    context.tell(
        Announcement(kind="story", who=adventure.title, text=adventure.briefing or "The adventure begins.")
    )
    if isinstance(adventure.parts.get(adventure.first_setting), Setting):
        go_to(context, story_commands.GoTo(setting=adventure.first_setting))
    supplies.begin(context, adventure)


def _take_in(context: CommandContext, old: Adventure, new: Adventure) -> None:
    maps.check_pictures(chart for chart in new.maps.values() if chart not in old.maps.values())
    _check_illustrations({*new.pictures.values()} - {*old.pictures.values()})
    new = tracing.with_drawings(context, old, new)
    editions.take_in(context, old, new)
    context.put("adventures", NOW, new)
    remembering.remember(context, new)
    text = f"took in the latest copy of {new.title}"
    context.tell(Announcement(to=REFEREE, kind="table", who=context.speaker, text=text))


def _check_illustrations(pictures: Iterable[str]) -> None:
    for picture in pictures:
        check_illustration(picture, "A picture of the adventure")


def go_to(context: CommandContext, command: story_commands.GoTo) -> None:
    adventure, _ = context.running()
    _arrive(context, _part(adventure, command.setting, Setting))


def _arrive(context: CommandContext, setting: Setting, by_its_entrance: bool = True) -> None:
    adventure, story = context.running()
    chart = adventure.maps.get(setting.map)
    told = tuple(dict.fromkeys((*story.told, setting.id)))
    choosing.back_to_the_story(context)
    if setting.id != story.setting:
        scenes.move_on(context)
    context.update_story(setting=setting.id, left="", told=told, map=setting.map if chart else "")
    context.tell(Announcement(kind="story", who=setting.name, text=setting.look or "The party arrives."))
    if chart and by_its_entrance and (at := _way_in(chart, setting)):
        fog.reveal_around(context, at)
        if isinstance(chart, Wilderness):
            context.put("tokens", tokens.PARTY_ON + setting.map, Marker(map=setting.map, at=at))
        else:
            tokens.gather(context, context.campaign.party, at)
    _mark_outdoors(context, adventure, setting)
    random_events.on_entering(context, setting.id)


def _way_in(chart: AnyMap, setting: Setting) -> Cell | None:
    """The key that the setting names or, without one, a place that gives no secret away."""
    try:
        return grid.key_of(chart, setting.key or setting.name).at
    except RuleError:
        return maps.entrance(chart)


def _mark_outdoors(context: CommandContext, adventure: Adventure, setting: Setting) -> None:
    """A setting with a map of its own may also be a site on the region's, where the party then stands."""
    for name, key in sites_of(adventure, setting).items():
        if name != setting.map:
            chart = adventure.maps[name]
            seen = unpacked(chart, context.campaign.revealed.get(name, "")) | maps.area_at(chart, key.at)
            context.put("revealed", name, packed(chart, seen))
            context.put("tokens", tokens.PARTY_ON + name, Marker(map=name, at=key.at))


def enter(context: CommandContext, command: story_commands.EnterRoom) -> None:
    adventure, story = context.running()
    room = _part(adventure, command.room, Room)
    name, was_on = adventure.map_of(room), context.campaign.map_key
    fight = context.campaign.fight
    foes = fight and fight.phase != "over" and any(one.side != PARTY for one in fight.combatants)
    if foes and name in adventure.maps and name != was_on:
        raise RuleError("End the fight before the party leaves this map, or the foes would come too.")
    if room.setting and room.setting != story.setting:
        _arrive(context, _part(adventure, room.setting, Setting), by_its_entrance=False)
    if name in adventure.maps and name != was_on:
        scenes.move_on(context)
        choosing.back_to_the_story(context)
        context.update_story(map=name)
    if at := Rooms(context.campaign).way_into(room.id, from_afar=name != was_on):
        fog.reveal_around(context, at)
        tokens.gather(context, context.campaign.party, at)
    context.update_story(rooms=(*(key for key in story.rooms if key != room.id), room.id))
    if room.read_aloud and room.id not in story.told:
        tell(context, story_commands.Tell(part=room.id))
    context.tell(Announcement(to=REFEREE, kind="table", who=context.speaker, text=f"went to {room.title}"))


def tell(context: CommandContext, command: story_commands.Tell) -> None:
    adventure, story = context.running()
    part = _part(adventure, command.part, Part)
    if not (words := words_for_players(part)):
        raise RuleError(f"{part.name} has nothing written for the players.")
    context.update_story(told=tuple(dict.fromkeys((*story.told, part.id))))
    context.tell(Announcement(kind="story", who=words[0], text=words[1]))


def words_for_players(part: Part) -> tuple[str, str] | None:
    """A heading and a text. The name of an event or a room is left out, since it can give much away."""
    match part:
        case Clue():
            return part.name, part.text
        case Setting() | Figure():
            return part.name, part.look
        case Event() | Room() if part.read_aloud:
            return "", part.read_aloud
    return None


def awaited(adventure: Adventure, story: Story) -> dict[str, list[Lead]]:
    """The events that some lead points to, with those leads, until the party has come by one of them."""
    events = {event.id for event in adventure.events}
    passed = {*story.done, *story.rooms, *(set(story.told) - events)}
    begun = {*story.done, *story.told, *story.sprung}
    leads: dict[str, list[Lead]] = {}
    for lead in leads_of(adventure):
        if lead.target in events and lead.target not in begun and lead.target != lead.source:
            leads.setdefault(lead.target, []).append(lead)
    return {key: ways for key, ways in leads.items() if not any(way.source in passed for way in ways)}


def tick(context: CommandContext, command: story_commands.Tick) -> None:
    adventure, story = context.running()
    event = _part(adventure, command.event, Event)
    played = event.id not in story.done if command.played is None else command.played
    done = {*story.done, event.id} if played else {*story.done} - {event.id}
    context.update_story(done=tuple(sorted(done)))
    text = f"marked {event.name} as {'played' if played else 'not played'}"
    context.tell(Announcement(to=REFEREE, kind="table", who=context.speaker, text=text))


def stage(context: CommandContext, command: story_commands.Stage) -> None:
    adventure, _ = context.running()
    event = _part(adventure, command.event, Event)
    if command.check is not None:
        if command.check >= len(event.checks):
            raise RuleError(f"{event.name} has no such check.")
        asked = event.checks[command.check].model_dump(include={"what", "modifier", "against"})
        rolls.call_for(context, table_commands.CallFor(**asked), again=False)
        return
    if not event.foes:
        raise RuleError(f"{event.name} has no fight.")
    fighting.stage(context, event.id)
    for foes in event.foes:
        figure = _part(adventure, foes.who, Figure)
        if not (foe := figure.foe):
            raise RuleError(f"{figure.name} has no statistics. Give some in the workshop.")
        added = orders.AddFoes(
            opponent=foe,
            count=foes.count,
            hidden=foes.hidden,
            distance=foes.distance,
            at=Rooms(context.campaign).place_for_foes(event.room),
            in_sight=True,
        )
        fighting.give(context, added)


def conclude(context: CommandContext, command: story_commands.Conclude) -> None:
    adventure, story = context.running()
    if story.awarded:
        raise RuleError("The awards have been given. Undo that in the log to give others.")
    remembering.remember(
        context, adventure, command.aftermath or remembering.as_played(context.campaign, adventure, story)
    )
    context.update_story(awarded=True)
    experience = adventure.awards.experience if command.experience is None else command.experience
    pay = adventure.awards.pay if command.credits is None else command.credits
    unit = unit_for(experience, context.system.experience)
    earned = f"Each character earns {experience} {unit} and {pay} {context.system.money}."
    context.tell(Announcement(kind="story", who=adventure.title, text=f"The adventure is over. {earned}"))
    if (experience or pay) and context.living():
        party.reward(
            context, table_commands.Reward(experience=experience, credits=pay, reason=adventure.title)
        )


def _part(adventure: Adventure, key: str, kind: type[P]) -> P:
    part = adventure.parts.get(key)
    if not isinstance(part, kind):
        raise RuleError(f"The adventure has no {kind.__name__.lower()} {key!r}.")
    return part
