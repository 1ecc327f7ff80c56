"""All that the referee's search looks through. It holds the campaign's secrets."""

from collections.abc import Container, Iterator, Sequence

from farstar.adventure.maps import AnyMap
from farstar.adventure.model import Adventure, Part, Room
from farstar.adventure.places import rooms_on
from farstar.campaign import views
from farstar.campaign.core.state import REFEREE
from farstar.campaign.journal_views import SeenJournal
from farstar.campaign.voyages.campaign_atlas import atlas_of
from farstar.rules.identity_cache import cached_by_identity
from farstar.rules.reference import articles
from farstar.rules.reference.articles import Article
from farstar.web.reference.pages import articles_for
from farstar.web.search import actions
from farstar.web.search.ranking import Fit, Match, Query
from farstar.web.search.results import Address, Result, dialog
from farstar.web.server.access import Seated
from farstar.web.story.reading import kind_of

PARTY, PLACES, THINGS = "The party", "Places", "Things"
# By the adventure's list: the heading for its parts.
_GROUPS = {
    "cast": "People and foes",
    "settings": PLACES,
    "rooms": PLACES,
    "events": "Events",
    "things": THINGS,
    "clues": "Clues",
    "random_events": "Events",
    "countdowns": "Events",
    "special_rules": "Rules",
}
_ARTICLE_GROUPS = {"item": "Gear", "vehicle": "Gear", "opponent": "Ready-made foes"}
# The star map shows these better.
_ON_THE_STAR_MAP = ("world", "star system", "route")
# In play, `rest` more likely means the action than the rule, and `door` one of the adventure's doors.
_GIVING_WAY = {Fit.NAME: Fit.ALIAS, Fit.ALIAS: Fit.WORDS_OF_NAME, Fit.START_OF_NAME: Fit.WORDS_OF_NAME}
_PROSE = (
    *("look", "read_aloud", "text", "notes", "purpose", "when", "learned", "inhabitants", "features"),
    *("elements", "reactions", "motive", "reaction", "reveals"),
)
_RESULT_BYTES = 1500


def matches(here: Seated, query: Query) -> Iterator[Match]:
    """Of two that fit equally well, the one that comes first here is listed first."""
    adventure = here.campaign.adventure
    yield from query.among(_company(here))
    yield from query.among(_combatants(here))
    yield from query.among(actions.available(here))
    yield from query.among(_written(adventure) if adventure else ())
    yield from query.among(_own_things(here))
    for key, chart in here.campaign.maps.items():
        yield from query.among(_keyed_places(key, chart))
    yield from _journal(here, query)
    yield from query.among(_worlds(here))
    yield from _rules(here, query)


def _company(here: Seated) -> Iterator[Result]:
    campaign = here.campaign
    for key, character in campaign.party.items():
        seat = campaign.owners[key].seat
        player = "" if seat == REFEREE else campaign.seat_name(seat)
        note = " · ".join(filter(None, (views.sheet(character).subtitle, player and f"played by {player}")))
        yield Result(PARTY, character.name, Address("characters:sheet", (key,)), note, aliases=player)
    for key, one in campaign.companions.items():
        yield Result(PARTY, one.name, dialog("companions:terms", who=key), f"Companion · {one.opponent.name}")
    for seat_key, sitter in campaign.seats.items():
        if not (sitter.revoked or campaign.played_by(seat_key)):
            yield Result(PARTY, sitter.name, Address("table:players"), "A player with no character yet")


def _combatants(here: Seated) -> Iterator[Result]:
    fight = here.campaign.fight
    for one in fight.combatants if fight else ():
        if one.group and not one.companion:
            address = dialog("fights:dialog", "combatant", who=one.id)
            yield Result("In the fight", one.name, address, f"Side: {one.side}")


def _bytes_held(results: Sequence[Result], adventure: Adventure) -> int:
    # The cache keeps the adventure alive, pictures and all.
    pictures = sum(map(len, adventure.pictures.values()))
    return pictures + sum(_RESULT_BYTES + 3 * len(one.text) for one in results)


@cached_by_identity(64, _bytes_held)
def _written(adventure: Adventure) -> Sequence[Result]:
    """Kept, since folding its text is most of the work of a search."""
    parts, results = adventure.parts, []
    for name, group in _GROUPS.items():
        for part in getattr(adventure, name):
            is_room = isinstance(part, Room)
            results.append(
                Result(
                    group,
                    part.title if is_room else part.name,
                    dialog("story:dialog", "part", key=part.id),
                    note=" · ".join((kind_of(part), *_whereabouts(part, parts))),
                    aliases=f"{part.name},room {part.key}" if is_room else "",
                    text=" ".join(getattr(part, field, "") for field in _PROSE),
                )
            )
    for key, chart in adventure.maps.items():
        results += _keyed_places(key, chart, rooms_on(adventure, key))
    for table in adventure.tables:
        address = dialog("story:dialog", "table", table=table.name)
        results.append(Result("Tables", table.name, address, "Random table", text=table.about))
    return results


def _keyed_places(key: str, chart: AnyMap, written_up: Container[str] = ()) -> Iterator[Result]:
    """Many a room is no more than a numbered key on a map. Those whose labels are `written_up` are left out."""
    for one in chart.keys:
        if one.label not in written_up:
            yield Result(
                PLACES,
                f"{one.label}. {one.name}",
                dialog("story:dialog", "keyed", map=key, label=one.label),
                note=f"On the map · {chart.name}",
                aliases=f"{one.name},room {one.label}",
                text=one.note,
            )


def _whereabouts(part: Part, parts: dict[str, Part]) -> list[str]:
    keys = (getattr(part, field, "") for field in ("room", "setting"))
    return [parts[key].name for key in keys if key in parts]


def _own_things(here: Seated) -> Iterator[Result]:
    for key, thing in here.campaign.things.items():
        if key in here.campaign.own_things:
            address = dialog("story:dialog", "part", key=key)
            yield Result(THINGS, thing.name, address, kind_of(thing), text=thing.look)


def _journal(here: Seated, query: Query) -> Iterator[Match]:
    """The journal's own search picks the candidates."""
    for line in SeenJournal(here.campaign, here.seat).search(query.typed).entries:
        address = Address("journal:journal", tail=f"/entries/{line.key}")
        result = Result("Journal", line.name, address, f"{line.kind.capitalize()} in the journal")
        if (fit := query.fit(result)) or query.is_long:
            yield fit or Fit.MENTION, result


def _worlds(here: Seated) -> Iterator[Result]:
    atlas = atlas_of(here.campaign)
    for key, world in atlas.worlds.items():
        star = atlas.star_of(world).name
        yield Result("Worlds", world.name, Address("voyages:stars", query={"to": key}), f"World of {star}")
    for key, one in atlas.stars.items():
        if one.name not in (world.name for world in atlas.worlds_of(key)):
            yield Result("Worlds", one.name, Address("voyages:stars", query={"to": key}), "Star system")


def _rules(here: Seated, query: Query) -> Iterator[Match]:
    """The reference's own search picks them, since it knows word endings, spellings and questions."""
    listed = (one for one in articles_for(here.system) if one.kind not in _ON_THE_STAR_MAP)
    found = articles.search(query.typed, listed)
    bare = (one.model_copy(update={"kind": "", "about": "", "facts": (), "rows": ()}) for one in found)
    by_name = {one.id for one in articles.search(query.typed, bare)}
    for article in found:
        result = _article(here, article)
        fit = query.fit(result) or Fit.MENTION
        fit = _GIVING_WAY.get(fit, fit)
        if query.is_long:
            yield min(fit, Fit.INSIDE_NAME) if article.id in by_name else fit, result
        elif fit != Fit.MENTION:
            yield fit, result


def _article(here: Seated, article: Article) -> Result:
    parts = here.system.id, article.kind, article.id
    return Result(
        _ARTICLE_GROUPS.get(article.kind, "Rules"),
        article.name,
        Address("reference:article", parts, is_dialog=True, outside=True),
        note=" · ".join(filter(None, (article.kind.capitalize(), article.about[:120]))),
        aliases=",".join(article.aliases),
    )
