"""What each seat sees of the map in use."""

from typing import Literal

from farstar import space
from farstar.adventure.maps import Cell, Token, Wilderness, grid
from farstar.adventure.maps.doors import Door, DoorState, Plan, bytes_held, doors_of
from farstar.adventure.maps.model import Point
from farstar.campaign.battlefield import doors, tokens, walking
from farstar.campaign.battlefield.board import Board, map_in_use, revealed
from farstar.campaign.core.sites import Fog, packed_mask
from farstar.campaign.core.state import REFEREE, Campaign
from farstar.campaign.fight import company
from farstar.campaign.fight.scenes import scene_of
from farstar.combat import Outlook, Preview, look, outlook
from farstar.combat.model.fight import Combatant
from farstar.errors import RuleError
from farstar.rules.identity_cache import cached_by_identity
from farstar.rules.records import Model
from farstar.space import Mask


class DoorView(Model):
    """On a drawn map it fills the square `at`, and on a picture it runs between its `ends`.

    Players get its `state` as they last saw it. Only the referee sees one that is still `secret`.
    """

    id: str
    at: Cell
    ends: tuple[Point, Point] | None
    state: DoorState
    secret: bool = False


class AreaView(Model):
    """Smoke or a live grenade, by the `squares` that it covers or threatens. Players get only those in sight."""

    kind: Literal["smoke", "fuse"]
    name: str
    squares: tuple[Cell, ...]
    at: Cell | None = None
    rounds: int | None = None


class MapView(Model):
    """`explored` is what the players have seen, and `in_sight` what they see now.

    Each is a number in hexadecimal whose bit `row * width + column` stands for that cell.
    """

    kind: Literal["interior", "picture", "wilderness"]
    width: int
    height: int
    metres: float
    fog: Fog
    explored: str
    in_sight: str
    tokens: tuple[Token, ...]
    doors: tuple[DoorView, ...] = ()
    areas: tuple[AreaView, ...] = ()


def map_view(campaign: Campaign, seat: str) -> MapView | None:
    """Every player gets the same one. None if no map is in use."""
    if not (chart := campaign.chart):
        return None
    size = {"kind": chart.kind, "width": chart.width, "height": chart.height, "metres": chart.metres}
    if not (board := Board.of(campaign)):
        seen = campaign.revealed.get(campaign.map_key, "0")
        return MapView(
            **size, fog="manual", explored=seen, in_sight=seen, tokens=tuple(tokens_seen(campaign, seat))
        )
    sight = tokens.in_sight(board)
    return MapView(
        **size,
        fog=board.fog,
        explored=packed_mask(tokens.known_ground(board)),
        in_sight=packed_mask(sight),
        tokens=tuple(tokens_seen(campaign, seat)),
        doors=tuple(doors_seen(board, seat)),
        areas=tuple(areas_seen(board, None if seat == REFEREE else sight)),
    )


def tokens_seen(campaign: Campaign, seat: str) -> list[Token]:
    """The `side` of a foe is `other` where the referee sees it and the players do not."""
    key, chart = map_in_use(campaign)
    if isinstance(chart, Wilderness):
        at = tokens.standing(campaign).get(tokens.PARTY_ON + key)
        shown = at and (seat == REFEREE or at in revealed(campaign))
        return [Token(id=tokens.PARTY_ON + key, name="Party", at=at)] if at and shown else []
    board = Board.needed(campaign)
    places, sight, fight = tokens.places(board), tokens.in_sight(board), campaign.fight
    if fight and fight.phase != "over" and any(one.id not in places for one in fight.combatants):
        # A stored fight's foes have no tokens until the next command.
        places = {**places, **_provisional(campaign)}
    found = [
        Token(id=k, name=_label(one.name), at=places[k]) for k, one in campaign.party.items() if k in places
    ]
    for one in fight.combatants if fight else ():
        if (
            one.group
            and one.id in places
            and ((shown := _shows(one, sight, places[one.id])) or seat == REFEREE)
        ):
            found.append(
                Token(id=one.id, name=_label(one.name), at=places[one.id], side="foe" if shown else "other")
            )
    return found


def _provisional(campaign: Campaign) -> dict[str, Cell]:
    layout = look(*scene_of(campaign)).fight.layout
    return dict(layout.places) if layout else {}


def _shows(foe: Combatant, sight: Mask, at: Cell) -> bool:
    return not (foe.unknown or foe.out_of_sight(bool(sight[at[1], at[0]])))


def _label(name: str) -> str:
    """A foe's number can take its name past a token's limit, and an old character's name may be blank."""
    return name.strip()[:80] or "?"


def doors_seen(board: Board, seat: str) -> list[DoorView]:
    """A large map has thousands, of which play has touched few."""
    referee, site = seat == REFEREE, board.site
    untouched, touched = _untouched_doors(board.chart)[referee], site.doors.keys() | site.remembered.keys()

    def seen(key: str, door: Door) -> DoorView:
        state = board.state(key) if referee else board.remembered(key)
        return DoorView(id=key, at=door.at, ends=door.ends, state=state, secret=board.is_wall(door))

    known = board.doors if referee else doors.known_doors(board)
    return [
        seen(key, door) if door.secret or key in touched else untouched[key] for key, door in known.items()
    ]


@cached_by_identity(32, lambda views, chart: 2000 * len(views[True]) + bytes_held(chart))
def _untouched_doors(chart: Plan) -> dict[bool, dict[str, DoorView]]:
    """By whether it is the referee who looks, and then by id. To the players a locked one is just closed."""
    true = {
        k: DoorView(id=k, at=door.at, ends=door.ends, state=door.state) for k, door in doors_of(chart).items()
    }
    locked = (one for one in true.values() if one.state == "locked")
    return {True: true, False: true | {one.id: one.model_copy(update={"state": "closed"}) for one in locked}}


def areas_seen(board: Board, sight: Mask | None) -> list[AreaView]:
    """With no `sight`, as the referee sees them."""
    fight, seen = board.campaign.fight, []
    for area in fight.areas if fight else ():
        covered = space.blast(board.ground, area.at, area.metres)
        squares = tuple(sorted((x, y) for x, y in covered if sight is None or sight[y, x]))
        if area.at in squares or (squares and area.kind == "smoke"):
            at, rounds = (
                area.at if area.at in squares else None,
                area.rounds if sight is None or area.source else None,
            )
            seen.append(AreaView(kind=area.kind, name=area.name, squares=squares, at=at, rounds=rounds))
    return seen


def prospects(campaign: Campaign, seat: str, actor: str, at: Cell | None = None) -> Outlook:
    """Where `actor` can go and whom it can hit, from where it is or from the square `at`.

    Outside a fight there is only the `move`: the walk to that square.
    """
    campaign.must_command(seat, actor)
    board = Board.of(campaign)
    if at and not (board and grid.on_map(board.chart, at)):
        raise RuleError("There is no such square.")
    if campaign.fight and campaign.fight.running:
        return outlook(*scene_of(campaign, seat), actor, at, seat == REFEREE)
    if not (board and at and actor in company.members(campaign) and actor in tokens.places(board)):
        return Outlook((), (), {})
    try:
        path = walking.route(board, actor, [at])
    except RuleError as error:
        return Outlook((), (), {}, Preview(refusal=str(error)))
    return Outlook((), (), {}, Preview(path=path), walking.length(board, path))
