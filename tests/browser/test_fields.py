"""What Safari on a phone needs of a field. It zooms in on small text, and greys out files of unknown kinds."""

import re
from pathlib import Path

import pytest

import farstar.web
from tests.web.maps.dialog import upload
from tests.web.routes import DIALOGS, TEMPLATES, addresses

# Hidden fields count too, since a fold or a tab may show them.
SIZES = """(html) => {
    if (html) document.getElementById("dialog-body").innerHTML = html;
    const typed = "select, textarea, input:not([type=hidden], [type=checkbox], [type=radio], [type=file])";
    return [...document.querySelectorAll(html ? `#dialog :is(${typed})` : typed)]
        .map((field) => [field.name || field.outerHTML.slice(0, 80), parseFloat(getComputedStyle(field).fontSize)]);
}"""
NOT_PAGES = re.compile(r"^/api|/stream|pdf|/export|/referee/")


@pytest.mark.slow
def test_no_field_on_any_page_or_dialog_is_under_16_px(server, phone):
    referee = server.campaign()
    key, page = referee.quick(), phone(host=True)
    upload(referee)
    story = referee.client.post("/try").url.path.removesuffix("/story")
    adventure = re.search(r'href="(/adventures/\w{16})', referee.client.get("/adventures").text)[1]
    steps = set(re.findall(r"\?step=\w+", referee.client.get(adventure).text))
    paths = [*addresses(table=[referee.campaign], key=[key], name=DIALOGS), f"{story}/story"]
    paths += ["/characters/paper?system=frontier", *(adventure + step for step in sorted(steps))]

    fields, dialogs = {}, {}
    for path in (path for path in paths if not NOT_PAGES.search(path)):
        reply = referee.client.get(path, headers={"HX-Request": "true"} if "dialog" in path else {})
        if reply.status_code != 200 or not re.search("<(input|select|textarea)", reply.text):
            continue
        if "<html" in reply.text:
            page.goto(path)
            fields[path] = page.evaluate(SIZES)
        else:
            dialogs[path] = reply.text
    page.goto(referee.url)
    fields |= {path: page.evaluate(SIZES, html) for path, html in dialogs.items()}

    assert len(steps) >= 7 and len(dialogs) >= 15 and fields[f"{referee.url}/players"]
    assert [(path, *field) for path, found in fields.items() for field in found if field[1] < 16] == []


def test_no_file_field_asks_for_an_extension():
    asked = [kinds for one in TEMPLATES for kinds in re.findall(r' accept="([^"]*)"', one.read_text("utf-8"))]
    assert asked and all(kind.startswith("image/") for kinds in asked for kind in kinds.split(","))


def test_user_select_always_has_its_prefix():
    for sheet in Path(farstar.web.__file__).parent.rglob("*.css"):
        for rule in sheet.read_text("utf-8").split("}"):
            assert len(re.findall(r"(?<!-)user-select:", rule)) == rule.count("-webkit-user-select:"), rule
