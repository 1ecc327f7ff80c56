"""The map dialog and the wall editor, used as their pages use them."""

import json

from tests.web.maps.drawing import tracing
from tests.web.support import picture
from tests.web.workshop.tabs import parsed

YARD = picture((240, 160))


def opened(referee):
    """The first tap."""
    return parsed(referee.client.get(f"{referee.url}/maps").raise_for_status().text)


def press(seat, page, label, **typed):
    """The second tap: a button, by its label, with whatever its form holds."""
    button = next(one for one in page.all("button") if label in (one["aria-label"], one.text))
    form = button.closest("hx-post")
    return seat.client.post(
        form["hx-post"], data={**dict(form.entries), button["name"]: button["value"], **typed}
    )


def upload(seat, data=YARD, name="Yard.png", columns=12):
    return seat.client.post(
        f"{seat.url}/maps/upload", files={"file": (name, data)}, data={"columns": columns}
    )


def editor(referee):
    """The wall editor's address for the map in use."""
    return referee.client.get(f"{referee.url}/maps/walls").raise_for_status().headers["HX-Redirect"]


def draw(client, address, *strokes, grid=None, **fields):
    return client.post(address, data={"tracing": json.dumps(tracing(*strokes, **grid or {})), **fields})


def kept(referee):
    """The names of the table's own maps, newest first."""
    labels = (one["aria-label"] for one in opened(referee).all("button"))
    return [label.removeprefix("Delete ") for label in labels if label.startswith("Delete ")]
