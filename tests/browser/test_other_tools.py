"""Other tools' files, in and out of the workshop."""

import json

from playwright.sync_api import expect

from tests.browser.pages import button
from tests.browser.test_workshop import begin, press, stored
from tests.formats.exchange.maps.test_map_imports import DUNGEON

FOUNDRY = {
    "name": "Weather",
    "formula": "1d6",
    "results": [{"range": [1, 4], "text": "Dust"}, {"range": [5, 5], "name": "Hail"}],
}


def upload(page, label, fields):
    file = {"name": "theirs.json", "mimeType": "application/json", "buffer": json.dumps(fields).encode()}
    page.get_by_label(label).set_input_files(file)


def test_a_foundry_table_comes_in_with_its_gap_named_and_goes_out(laptop):
    page = laptop()
    begin(page, "Borrowed table", "events")
    page.get_by_text("Add a table").click()
    upload(page, "Or open a file", FOUNDRY)
    button(page, "Preview the table").click()
    expect(page.locator(".adding .question")).to_contain_text("Gaps")
    assert not stored(page).tables
    press(page, "Add this table")
    expect(page.locator("#notices")).to_contain_text("Gaps")
    assert [row.text for row in stored(page).tables[0].rows] == ["Dust", "Hail", "Nothing"]
    exported = page.request.get(page.get_by_role("link", name="Foundry").get_attribute("href")).json()
    assert [result["range"] for result in exported["results"]] == [[1, 4], [5, 5], [6, 6]]


def test_a_watabou_dungeon_comes_in_with_its_notes_and_goes_out_as_universal_vtt(laptop):
    page = laptop()
    begin(page, "Borrowed map", "maps")
    page.get_by_text("Use a picture").click()
    upload(page, "Map file", DUNGEON)
    press(page, "Import map")
    (chart,) = stored(page).maps.values()
    assert (chart.name, [key.note for key in chart.keys]) == ("Salt mine", ["Long shut.", "A rusty cart."])
    exported = page.request.get(page.get_by_role("link", name="Universal VTT").get_attribute("href")).json()
    assert exported["resolution"]["map_size"] == {"x": chart.width, "y": chart.height}
