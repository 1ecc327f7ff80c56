"""The booklet as a PDF."""

from base64 import b64decode
from dataclasses import asdict
from zlib import crc32

from farstar.adventure.flow import flow_sheets
from farstar.adventure.flow.cards import ICONS
from farstar.adventure.maps import AnyMap, PictureMap, player_svg, referee_svg
from farstar.adventure.model import Adventure
from farstar.adventure.picture_files import illustration_from
from farstar.formats.printing.booklet.content import Booklet
from farstar.formats.printing.booklet.maps import MapHandout, handout, key_notes, with_things
from farstar.formats.printing.typesetting import Paper, Printed, typeset
from farstar.rules.system import RuleSystem

# In the diagram's units: any taller, and its small print could not be read on one page.
_TALLEST_FLOW = 1350


def booklet_pdf(system: RuleSystem, adventure: Adventure, paper: Paper = "a4") -> Printed:
    """The referee's pages, and then the players' handouts on pages of their own."""
    booklet = Booklet(system, adventure)
    # One that came in a file may be a PNG, on its side, or in colours that PDF/A refuses.
    pictures = {name: b64decode(illustration_from(b64decode(one))) for name, one in booklet.pictures.items()}

    def filed(svg: str) -> str:
        pictures[name := f"picture-{len(pictures)}.svg"] = svg.encode()
        return name

    maps, handouts = [], []
    for name, chart in adventure.maps.items():
        given = handout(adventure, name)
        maps.append(
            {
                "name": chart.name,
                "referee": filed(referee_svg(with_things(adventure, name), "print")),
                "remark": _remark(chart, given),
                "keys": [asdict(note) for note in key_notes(chart) if note.text],
            }
        )
        if given:
            svg = player_svg(given.chart, given.cells, "print", keys=given.keys)
            handouts.append({"picture": filed(svg), "wide": given.chart.width > 1.4 * given.chart.height})
    data = {
        "title": adventure.title,
        "system": system.name,
        "referee": system.referee,
        "themes": booklet.themes,
        "sky": crc32(adventure.title.encode()),
        "icons": ICONS,
        "story": [asdict(chapter) for chapter in booklet.story()],
        "flow": [filed(svg) for svg in flow_sheets(adventure, "print", _TALLEST_FLOW) if adventure.settings],
        "play": [asdict(chapter) for chapter in booklet.play()],
        "maps": maps,
        "map_handouts": handouts,
        "briefing": adventure.briefing.strip(),
        "clues": [asdict(clue) for clue in booklet.handouts()],
    }
    return typeset("booklet.typ", data, paper, pictures)


def _remark(chart: AnyMap, given: MapHandout | None) -> str:
    """Tells the referee why a picture is not handed out whole."""
    if not isinstance(chart, PictureMap):
        return ""
    if given:
        return "A picture may show secrets, so its handout has only the place where the party arrives."
    return "A picture may show secrets, and no key says where the party arrives, so this one has no handout."
