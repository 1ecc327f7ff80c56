"""An adventure, its tables, its pictures and its maps as files."""

from base64 import b64decode

from django.http import HttpRequest, HttpResponse

from farstar.adventure.leads import first_key
from farstar.adventure.maps import player_svg, referee_svg
from farstar.campaign.core.pictures import digest_of_picture
from farstar.formats.exchange.maps.universal_vtt import write_uvtt
from farstar.formats.exchange.tables import write_table
from farstar.formats.native.adventures import ADVENTURE
from farstar.formats.native.maps import png
from farstar.formats.printing.booklet import booklet_markdown, booklet_pdf
from farstar.formats.printing.booklet.maps import for_players
from farstar.systems import get_system
from farstar.web.server.access import Missing, Visitor
from farstar.web.server.replies import YEAR, download, page, show
from farstar.web.storage import library
from farstar.web.workshop import edits


@page("GET")
def file(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    visitor.must_host()
    adventure = library.adventure(key)
    return download(ADVENTURE.dumps(adventure), adventure.title, "yaml", "application/yaml")


@page("GET")
def markdown(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    visitor.must_host()
    adventure = library.adventure(key)
    text = booklet_markdown(get_system(adventure.system), adventure)
    return download(text.encode(), adventure.title, "md", "text/markdown; charset=utf-8")


@page("GET")
def pdf(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    visitor.must_host()
    adventure, paper = library.adventure(key), request.GET.get("paper", "")
    printed = booklet_pdf(get_system(adventure.system), adventure, "letter" if paper == "letter" else "a4")
    if printed.warnings and "anyway" not in request.GET:
        return show(request, "shared/unprintable", warnings=printed.warnings, paper=paper)
    return download(printed.data, adventure.title, "pdf", "application/pdf", attachment=False)


@page("GET")
def table(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    """The query's `part`, a random table, as CSV or for Foundry."""
    visitor.must_host()
    adventure = library.adventure(key)
    found = edits.member(adventure, "tables", request.GET.get("part", ""))
    extension, kind = (
        ("csv", "text/csv") if request.GET.get("type") == "csv" else ("json", "application/json")
    )
    return download(write_table(found, extension, adventure.tables).content, found.name, extension, kind)


@page("GET")
def picture(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    """The picture of the query's `part`. If `v` begins its digest, the browser may keep it."""
    visitor.must_host()
    part = edits.pictured(library.adventure(key), request.GET.get("part", ""))
    if not part.picture:
        raise Missing(f"{part.name} has no picture.")
    data = b64decode(part.picture)
    extension, kind = ("png", "image/png") if data.startswith(b"\x89PNG") else ("jpg", "image/jpeg")
    response = download(data, part.name, extension, kind, attachment=False)
    if (version := request.GET.get("v")) and digest_of_picture(part.picture).startswith(version):
        response["Cache-Control"] = f"private, max-age={YEAR}, immutable"
    return response


@page("GET")
def chart(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    """The query's `part`, a map, as the `type` of file asked for. With `players`, it holds no secrets."""
    visitor.must_host()
    adventure, part = library.adventure(key), request.GET.get("part", "")
    found, kind = edits.member(adventure, "maps", part), request.GET.get("type")
    if kind == "dd2vtt":
        return download(write_uvtt(found).content, found.name, kind, "application/json")
    if "players" in request.GET:
        start = next(first_key(adventure, name) for name, one in adventure.maps.items() if one == found)
        name, svg = f"{found.name} for players", player_svg(*for_players(found, start), "print")
    else:
        name, svg = found.name, referee_svg(found, "print")
    if kind == "png":
        return download(png(svg), name, "png", "image/png")
    return download(svg.encode(), name, "svg", "image/svg+xml")
