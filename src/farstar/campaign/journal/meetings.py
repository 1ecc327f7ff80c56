"""Whom and what the party has met, as far as a campaign's present state tells."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import sha256

from farstar.adventure.model import Adventure, Clue, Event, Figure, Setting
from farstar.campaign.core.memory import EntryKind, plain
from farstar.campaign.core.state import NOW, Campaign
from farstar.campaign.voyages.campaign_atlas import atlas_of, party_world
from farstar.combat.model.opponent import Opponent
from farstar.rules.limits import MAX_NAME, MAX_TEXT


@dataclass(frozen=True)
class Meeting:
    """`source` is the same each time that the party meets this, and gives nothing away.

    One that is `present` is being met now. Of any other, the state does not say when it was.
    """

    source: str
    kind: EntryKind
    name: str
    text: str = ""
    secret: str = ""
    picture: str = ""
    present: bool = False


def meetings(campaign: Campaign) -> dict[str, Meeting]:
    """By source."""
    met = (
        *_told(campaign),
        *_fought(campaign),
        *_companions(campaign),
        *_worlds(campaign),
        *_files(campaign),
    )
    return {one.source: one for one in met}


def same_meetings(before: Campaign, after: Campaign) -> bool:
    """A quick test, since every command asks. It may say no when they are the same."""
    return (
        before.adventure is after.adventure
        and before.companions.keys() == after.companions.keys()
        and before.thing_states is after.thing_states
        and before.whereabouts is after.whereabouts
        and (before.story and before.story.told) == (after.story and after.story.told)
        and (before.fights is after.fights or _known_foes(before).keys() == _known_foes(after).keys())
    )


def _told(campaign: Campaign) -> Iterator[Meeting]:
    adventure, story = campaign.adventure, campaign.story
    if not (adventure and story):
        return
    parts = adventure.parts
    for part in map(parts.get, story.told):
        cast = map(parts.get, _taking_part(adventure, part)) if isinstance(part, Event) else ()
        yield from (_of_part(adventure, one) for one in cast if isinstance(one, Figure))
        if isinstance(part, Setting | Clue | Figure):
            yield _of_part(adventure, part)


def _taking_part(adventure: Adventure, event: Event) -> list[str]:
    """Its foes may be lying in wait. They are met in the fight, unless the players have just heard their name."""
    heard = plain(event.read_aloud)
    named = {one.id for one in adventure.cast if one.id in event.cast and plain(one.name) in heard}
    waiting = {foes.who for foes in event.foes if foes.hidden or foes.who not in named}
    return [key for key in event.cast if key not in waiting]


def _of_part(adventure: Adventure, part: Setting | Clue | Figure) -> Meeting:
    source = _source(adventure.id, part.id, adventure.serials.get(part.id, ""))
    kind: EntryKind = "place" if isinstance(part, Setting) else "note" if isinstance(part, Clue) else "person"
    return Meeting(source, kind, part.name, part.told, _labelled(_referees_side(part)), part.picture)


def _referees_side(part: Setting | Clue | Figure) -> dict[str, str]:
    if isinstance(part, Figure):
        return {"Purpose": part.purpose, "Motive": part.motive, "Reaction": part.reaction}
    if isinstance(part, Setting):
        return {
            "Purpose": part.purpose,
            "To learn": part.learned,
            "Who is here": part.inhabitants,
            "Features": part.features,
        }
    return {}


def _labelled(facts: dict[str, str]) -> str:
    return "\n\n".join(f"**{label}:** {text}" for label, text in facts.items() if text.strip())[:MAX_TEXT]


def _known_foes(campaign: Campaign) -> dict[tuple[str, str], Opponent]:
    """By id and name."""
    if not (fight := campaign.fight):
        return {}
    strangers = (one for one in fight.combatants if one.group and not one.companion)
    foes = (fight.opponents[one.group] for one in strangers if not one.unknown)
    return {(foe.id, foe.name): foe for foe in foes}


def _fought(campaign: Campaign) -> Iterator[Meeting]:
    adventure = campaign.adventure
    for foe in _known_foes(campaign).values():
        cast = [one for one in (adventure.cast if adventure else ()) if _fights_as(one, foe)]
        # The players know a foe only by its name in the fight, which may be a disguise.
        namesake = next((one for one in cast if plain(one.name) == plain(foe.name)), None)
        if adventure and namesake:
            yield replace(_of_part(adventure, namesake), present=True)
        else:
            facts = {"In the cast as": cast[0].name, **_referees_side(cast[0])} if cast else {}
            secret = _labelled(facts | {"About": foe.about})
            yield Meeting(_source("foe", foe.name), "person", foe.name, secret=secret, present=True)


def _fights_as(figure: Figure, foe: Opponent) -> bool:
    return any(one and (one.id, one.name) == (foe.id, foe.name) for one in (figure.foe, figure.statistics))


def _companions(campaign: Campaign) -> Iterator[Meeting]:
    for key, one in campaign.companions.items():
        kind = "" if one.opponent.name == one.name else f"{one.opponent.name}. "
        yield Meeting(_source("companion", key), "person", one.name, f"{kind}Joined the party.", present=True)


def _worlds(campaign: Campaign) -> Iterator[Meeting]:
    if NOW in campaign.whereabouts and (world := party_world(campaign, atlas := atlas_of(campaign))):
        facts = {"System": atlas.star_of(world).name, "Population": world.population, "Trade": world.trade}
        text = f"{world.about}\n\n{_labelled(facts)}".strip()[:MAX_TEXT]
        yield Meeting(_source("world", world.id), "place", world.name[:MAX_NAME], text, present=True)


def _files(campaign: Campaign) -> Iterator[Meeting]:
    if not (read := {key: state.read for key, state in campaign.thing_states.items() if state.read}):
        return
    playing = campaign.adventure.id if campaign.adventure else ""
    for key, thing in campaign.things.items():
        for file in (one for one in thing.files if one.name in read.get(key, ())):
            source = _source("file", "" if key in campaign.own_things else playing, key, file.name)
            yield Meeting(
                source, "note", file.name, f"{file.text}\n\nRead on {thing.name}."[:MAX_TEXT].strip()
            )


def _source(*names: str) -> str:
    return sha256("\n".join(names).encode()).hexdigest()[:12]
