"""A table is shown as it was read before it is kept, and foes stand off in the system's own unit."""

import pytest

from tests.web.workshop.tabs import choice, parsed, shelved

LOOT = {"name": "Loot", "once": True, "rows": ["Gold", "Tin"]}
PASTED = "d6\tResult\n1-4\tDust\n5-6\tA <b>hermit</b>"
READ = [("1-4", "Dust"), ("5-6", "A <b>hermit</b>")]


@pytest.fixture
def tab(server):
    return shelved(server.client(host=True), tables=[LOOT]).at("part=table:Loot")


def rows_in(reply):
    return [tuple(cell.text for cell in row.all("th", "td")) for row in parsed(reply.text).all("tr")]


def texts(tab):
    return [[row.text for row in table.rows] for table in tab.stored().tables]


@pytest.mark.parametrize("given", [{"rows": PASTED}, {"files": {"file": ("dust.tsv", PASTED.encode())}}])
def test_a_new_table_is_shown_before_it_is_added(tab, given):
    button = tab.button("Preview the table")
    asked = tab.send(button, **given)
    assert (rows_in(asked), "d6" in asked.text, len(texts(tab))) == (READ, True, 1)
    accept = choice(asked, "Add this table")
    assert rows_in(tab.send(button, rows="Other\nRows", choice=accept)) == [("1", "Other"), ("2", "Rows")]
    tab.send(button, **given, choice=accept)
    assert texts(tab) == [["Gold", "Tin"], ["Dust", "A <b>hermit</b>"]]


def test_new_rows_are_shown_before_they_replace_the_old(tab):
    asked = tab.type("rows", f"Desert finds\n{PASTED}")
    assert (asked.status_code, rows_in(asked), texts(tab)) == (409, READ, [["Gold", "Tin"]])
    assert "Desert finds" in parsed(asked.text).all("li")[0].text
    tab.type("rows", f"Desert finds\n{PASTED}", choice=choice(asked, "Use these rows"))
    assert texts(tab) == [["Dust", "A <b>hermit</b>"]]


TWO = """## Weather

| d4 | Result |
|---|---|
| 1-2 | Rain |
| 3-4 | Sun |

## Tracks

| d6 | Result |
|---|---|
| 1-4 | Boots |
| 5-6 | Claws |
"""


def test_every_table_found_and_every_line_left_out_is_shown(tab):
    button = tab.button("Preview the table")
    assert "See page 12." in parsed(tab.send(button, rows=f"{PASTED}\n* See page 12.").text).all("li")[0].text
    asked = tab.send(button, rows=TWO)
    assert [text for _, text in rows_in(asked)] == ["Rain", "Sun", "Boots", "Claws"]
    assert choice(asked, "Add these 2 tables")
    tab.type("rows", TWO, choice=choice(tab.type("rows", TWO), "Use the first, and add 1 table"))
    assert texts(tab) == [["Rain", "Sun"], ["Boots", "Claws"]]


@pytest.mark.parametrize("dice", ["d66", "1d66"])
def test_a_tables_own_text_reads_back_as_itself(server, dice):
    rolls = ("11-36", "41-66") if dice == "d66" else ("1-30", "31-66")
    rows = [{"roll": roll, "text": text} for roll, text in zip(rolls, ("Dust", "Rain"), strict=True)]
    tab = shelved(server.client(host=True), tables=[{"name": "Sky", "dice": dice, "rows": rows}]).at(
        "part=table:Sky"
    )
    before = tab.stored()
    assert tab.type("rows", f"{tab.shows('rows')[0]}\n").status_code == 200
    assert tab.stored() == before


def test_rows_that_another_tab_saved_are_shown_too(tab):
    other = tab.at("part=table:Loot")
    other.type("rows", "Gold\nSilver", choice=choice(other.type("rows", "Gold\nSilver"), "Use"))
    assert [one.text for one in parsed(tab.type("rows", PASTED).text).all("blockquote")] == ["Gold\nSilver"]


def test_a_used_row_stays_used_through_a_rename_and_a_new_row(server, tab):
    referee, rows = server.campaign(), "Lead\nGold\nTin"

    def run():
        referee.client.post(f"{referee.url}/story/run", data={"adventure": tab.home.rpartition("/")[2]})

    run()
    referee.do("table", "1", table="Loot")
    tab.type("rows", rows, choice=choice(tab.type("rows", rows), "Use"))
    tab.press("Rename", name="Metals")
    run()
    drawn = {referee.do("table", table="Metals")["lines"][0]["text"] for _ in range(3)}
    assert drawn == {"Lead", "Tin", "Metals is exhausted."}


@pytest.mark.parametrize(("system", "label"), [("frontier", "Metres away"), ("d30", "Yards away")])
def test_foes_distance_is_asked_in_the_unit_that_is_printed(server, system, label):
    event = {"id": "fight", "name": "Fight", "foes": [{"who": "rat"}]}
    tab = shelved(
        server.client(host=True), system=system, events=[event], cast=[{"id": "rat", "name": "Rat"}]
    )
    assert tab.at("part=fight").box("foes.0.distance").label == label


def test_the_review_names_a_check_that_a_file_gives_by_its_id(server):
    check = {"what": "display-information", "success_leads_to": ["goal"]}
    event = {"id": "hack", "name": "Hack", "setting": "hall", "checks": [check]}
    tab = shelved(server.client(host=True), settings=[{"id": "hall", "name": "Hall"}], events=[event])
    words = tab.at("part=hack").page.text
    assert ("the Display Information check" in words, "display-information" in words) == (True, False)


def test_a_guess_is_shown_before_the_table_is_added(tab):
    asked = tab.send(tab.button("Preview the table"), rows="30% Rain\n30% Sun")
    assert "they are taken as shares" in asked.text


def test_negative_ranges_are_written_as_the_terminal_writes_them(tab):
    asked = tab.send(tab.button("Preview the table"), rows="4dF Luck\n-4 to -3 Bad\n-2 to 4 Fair")
    assert rows_in(asked) == [("-4 to -3", "Bad"), ("-2 to 4", "Fair")]
