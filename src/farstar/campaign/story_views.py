"""What each seat sees of the adventure."""

from collections.abc import Iterable

from farstar.adventure import maps
from farstar.adventure.maps import Key, Token
from farstar.adventure.model import Clue, Part, Pictured
from farstar.campaign.battlefield.board import revealed
from farstar.campaign.core.context import calendar_of
from farstar.campaign.core.events import EVERYONE, Event
from farstar.campaign.core.pictures import stamp_of
from farstar.campaign.core.sites import unpacked, unpacked_mask
from farstar.campaign.core.state import REFEREE, Campaign
from farstar.campaign.map_views import tokens_seen
from farstar.campaign.story.adventuring import words_for_players
from farstar.rules.names import fold
from farstar.rules.records import Model


class Passage(Model):
    """`part` is the id by which to ask for its picture, and `picture` a stamp of that. Both are empty for none."""

    heading: str
    text: str
    part: str = ""
    picture: str = ""


class StoryView(Model):
    """What the players have been told. `heard` is all of it but the clues."""

    title: str
    briefing: str
    clock: str
    setting: Passage | None
    clues: tuple[Passage, ...]
    heard: tuple[Passage, ...]
    tokens: tuple[Token, ...]
    over: bool


def story_view(campaign: Campaign, seat: str) -> StoryView | None:
    adventure, story = campaign.adventure, campaign.story
    if not (adventure and story):
        return None
    parts = adventure.parts
    said = {key: words for key in story.told if key in parts and (words := words_for_players(parts[key]))}
    passages = {key: _passage(parts[key], *words) for key, words in said.items()}
    return StoryView(
        title=adventure.title,
        briefing=adventure.briefing,
        clock=_day_and_time(campaign),
        setting=passages.get(story.setting),
        clues=tuple(one for key, one in passages.items() if isinstance(parts[key], Clue)),
        heard=tuple(
            one for key, one in passages.items() if not isinstance(parts[key], Clue) and key != story.setting
        ),
        tokens=tuple(tokens_seen(campaign, seat)) if campaign.chart else (),
        over=story.awarded,
    )


def _passage(part: Part, heading: str, text: str) -> Passage:
    if isinstance(part, Pictured) and part.picture:
        return Passage(heading=heading, text=text, part=part.id, picture=stamp_of(part.picture))
    return Passage(heading=heading, text=text)


def part_picture(campaign: Campaign, seat: str, key: str) -> str:
    """That of a setting, a clue or one of the cast. Empty if it has none, or a player has not been told of it."""
    adventure, story = campaign.adventure, campaign.story
    if not (adventure and story and (seat == REFEREE or key in story.told)):
        return ""
    part = adventure.parts.get(key)
    return part.picture if isinstance(part, Pictured) else ""


def _day_and_time(campaign: Campaign) -> str:
    calendar = calendar_of(campaign)
    return f"Day {campaign.seconds // calendar.day + 1}, {calendar.time(campaign.seconds)}"


def known_keys(campaign: Campaign) -> list[Key]:
    """A key's name is the referee's own. Players get those on revealed cells that name a setting they have reached."""
    chart, adventure, story = campaign.chart, campaign.adventure, campaign.story
    if not (chart and adventure and story):
        return []
    reached = [one for one in adventure.settings if one.id in story.told]
    visited = {fold(one.name) for one in reached}
    sites = {one.site: one.name for one in reached if one.region == campaign.map_key}
    seen = unpacked_mask(chart, campaign.revealed.get(campaign.map_key, ""))
    keys = (
        key.model_copy(update={"name": sites[key.label]}) if key.label in sites else key for key in chart.keys
    )
    return [key for key in keys if seen[key.at[1], key.at[0]] and fold(key.name) in visited]


def map_svg(campaign: Campaign, seat: str) -> str:
    """The map in use, without tokens. A player's is drawn from the revealed cells alone."""
    if not (chart := campaign.chart):
        return ""
    if seat == REFEREE:
        return maps.referee_svg(chart, legend=False)
    keys = [key.label for key in known_keys(campaign)]
    found = unpacked(chart, campaign.found.get(campaign.map_key, ""))
    seen = revealed(campaign)
    return maps.player_svg(chart, seen, legend=False, keys=keys, found=found) if seen else ""


def recap(campaign: Campaign, events: Iterable[Event]) -> list[Passage]:
    """The story so far, from the log's public lines."""
    standing = (event for event in events if event.number not in campaign.undone)
    lines = (
        told for event in standing for told in event.told if told.kind == "story" and told.to == EVERYONE
    )
    return [Passage(heading=told.who, text=told.text) for told in lines]
