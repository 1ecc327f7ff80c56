"""Which pieces of ground a seat may have, and sending them."""

from django.http import HttpRequest, HttpResponse

from farstar.campaign.battlefield import tokens
from farstar.campaign.battlefield.board import Board
from farstar.campaign.core.sites import packed_mask, unpacked_mask
from farstar.campaign.core.state import Campaign
from farstar.rules.identity_cache import IdentityKey
from farstar.rules.sized_cache import SizedCache
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import YEAR, table_page
from farstar.web.stage.pieces import Piece, cut

PIECE_BYTES = 1500
_CUT: SizedCache[dict[str, Piece]] = SizedCache(32)
_DRAWN: SizedCache[tuple[bytes, str]] = SizedCache(32)


def pieces_for(campaign: Campaign, referee: bool) -> dict[str, Piece]:
    """By name. All the players have the same."""
    if not (chart := campaign.chart):
        return {}
    found = campaign.found.get(campaign.map_key, "")
    explored = None if referee else _explored(campaign)

    def make() -> dict[str, Piece]:
        mask = None if explored is None else unpacked_mask(chart, explored)
        return {one.name: one for one in cut(chart, mask, unpacked_mask(chart, found))}

    # The key keeps the map alive, and the pieces their cells.
    held = chart.bytes_held if chart.kind == "picture" else 3 * len(chart.cells)
    return _CUT.get((IdentityKey(chart), explored, found), make, lambda made: held + PIECE_BYTES * len(made))


def _explored(campaign: Campaign) -> str:
    board = Board.of(campaign)
    return packed_mask(tokens.known_ground(board)) if board else campaign.revealed.get(campaign.map_key, "")


def drawn(piece: Piece) -> tuple[bytes, str]:
    """Its content and media type, made once for all who ask."""
    return _DRAWN.get(piece.name, piece.content, lambda made: len(made[0]))


@table_page("GET", on_display=True)
def piece(request: HttpRequest, here: Seated, name: str) -> HttpResponse:
    """Only a piece that this seat's own map has now, so that a name learnt elsewhere is worth nothing."""
    if not (wanted := pieces_for(here.campaign, here.referee).get(name)):
        raise Missing("The map has no such piece.")
    content, media_type = drawn(wanted)
    kept = {"Cache-Control": f"private, max-age={YEAR}, immutable"}
    return HttpResponse(content, content_type=media_type, headers=kept)
