"""A tab that was drawn before another's edit neither destroys that edit nor hits the wrong thing."""

import pytest

from tests.campaign.fight.test_fighting import THUG
from tests.campaign.story.test_adventuring import ADVENTURE, BASE
from tests.web.workshop.tabs import Tab, choice, parsed, shelved

EVENT = {
    "id": "ambush",
    "name": "Ambush",
    "elements": "A trap.",
    "checks": [{"what": "INT", "why": why} for why in "abc"],
    "foes": [{"who": "thug", "count": count} for count in (1, 2, 3)],
    "leads_to": ["note", "camp"],
}
KEYS = [{"label": str(n), "name": name, "at": (n, 1)} for n, name in enumerate("abc", 1)]
FIELDS = ADVENTURE | {"events": [EVENT], "loose_ends": list("abc"), "maps": {"base": BASE | {"keys": KEYS}}}
# The page, its Remove buttons, the second row's field, a new value, a reader, and the last two rows.
LISTS = {
    "checks": ("part=ambush", "Remove this check", "checks.1.why", "z",
             lambda a: [c.why for c in a.events[0].checks], "bc"),
    "foes": ("part=ambush", "Remove these foes", "foes.1.count", "9",
             lambda a: [str(f.count) for f in a.events[0].foes], "23"),
    "ends": ("step=outline", "Remove loose end", "loose_ends.1", "z",
             lambda a: list(a.loose_ends), "bc"),
    "keys": ("part=base", "Remove key", "keys.1.name", "z",
             lambda a: [k.name for k in a.maps["base"].keys], "bc"),
}  # fmt: skip


@pytest.fixture
def tabs(server):
    def opened(query, **changes):
        home = shelved(server.client(host=True), **FIELDS | changes)
        return home.at(query), home.at(query)

    return opened


@pytest.mark.parametrize("rows", LISTS)
def test_an_edit_or_removal_follows_its_row_when_an_earlier_one_goes(tabs, rows):
    query, remove, field, value, read, (_, third) = LISTS[rows]
    one, other = tabs(query)
    one.press(remove, 0)
    assert other.type(field, value).status_code == 200
    assert read(one.stored()) == [value, third]
    other.press(remove, 1)
    assert read(one.stored()) == [third]


@pytest.mark.parametrize("rows", LISTS)
def test_an_edit_of_a_row_that_is_gone_is_refused_until_undo_brings_the_row_back(tabs, rows):
    query, remove, field, value, read, (_, third) = LISTS[rows]
    one, other = tabs(query)
    left = read(one.press(remove, 1).stored())
    assert "no longer there" in other.type(field, value).text
    assert "Farstar-Not-Done" in other.send(other.button(remove, 1)).headers
    assert read(one.stored()) == left
    one.press("Undo")
    other.type(field, value)
    assert read(one.stored()) == [left[0], value, third]


def test_rows_that_say_the_same_are_told_apart(tabs):
    one, other = tabs("step=outline", loose_ends=["", "", ""])
    one.press("Remove loose end", 0).press("Add a loose end")
    assert other.type("loose_ends.0", "first").status_code == 404
    other.type("loose_ends.2", "third")
    assert one.stored().loose_ends == ("", "third", "")


def test_a_new_key_with_a_removed_ones_number_is_another_key(tabs):
    one, other = tabs("part=base")
    one.press("Remove key 2").save("stroke", {"tool": "key", "cells": "[[5, 1]]", "name": "b"})
    row = other.box("keys.1.note")["data-row"]
    assert other.type("keys.1.note", "Mined").status_code == 404
    assert other.save("stroke", {"tool": "key:2", "row": row, "cells": "[[9, 1]]"})[0].status_code == 404
    other.press("Remove key 2")
    assert one.stored().maps["base"].keys[-1].model_dump() == {
        "label": "2",
        "name": "b",
        "at": (5, 1),
        "note": "",
    }


def test_foes_keep_their_ids_when_a_deleted_figure_takes_others_away(tabs):
    foes = [{"who": "rat"}, {"who": "thug", "count": 2}, {"who": "thug", "count": 3}]
    cast = [*FIELDS["cast"], {"id": "rat", "name": "Rat"}]
    one, other = tabs("part=ambush", cast=cast, events=[EVENT | {"foes": foes}])
    one.at("part=rat").press("Delete Rat")
    other.type("foes.1.count", "7")
    assert [foes.count for foes in one.stored().events[0].foes] == [7, 3]


def test_a_sequel_takes_up_the_loose_end_that_was_picked(tabs):
    one, _ = tabs("step=outline")
    sequel = Tab(one.client, f"/adventures?sequel={one.home.rpartition('/')[2]}&end=1")
    one.press("Remove loose end", 0)
    made = Tab(one.client, sequel.send(sequel.button("Generate")).headers["HX-Redirect"])
    assert made.stored().origin.facts["sequel/found"] == "b"


def test_ticks_and_unticks_of_both_tabs_survive(tabs):
    one, other = tabs("part=ambush")
    one.type("leads_to", "camp", "goal")
    other.type("leads_to", "note", "camp", "hall")
    assert one.stored().events[0].leads_to == ("camp", "goal", "hall")
    other.type("leads_to", "note", "hall")
    assert one.stored().events[0].leads_to == ("goal", "hall")
    one.at("part=x").press("Delete Xyzzy")
    assert other.type("leads_to", "note", "hall", "x").status_code == 404


@pytest.mark.parametrize(
    ("button", "kept"),
    [("Keep mine", "A net."), ("Keep the other", "A pit."), ("Keep both", "A pit.\n\nA net.")],
)
def test_two_texts_for_one_field_are_both_shown_to_choose_from(tabs, button, kept):
    one, other = tabs("part=ambush")
    one.type("elements", "A pit.")
    asked = other.type("elements", "A net.")
    assert asked.status_code == 409
    assert [quote.text for quote in parsed(asked.text).all("blockquote")] == ["A net.", "A pit."]
    assert one.stored().events[0].elements == "A pit."
    other.type("elements", "A net.", choice=choice(asked, button))
    assert one.stored().events[0].elements == kept


def test_a_choice_does_not_cover_a_text_that_came_after_the_question(tabs):
    one, other = tabs("part=ambush")
    one.type("elements", "A pit.")
    asked = other.type("elements", "A net.")
    one.type("elements", "A deep pit.")
    assert "A deep pit." in other.type("elements", "A net.", choice=choice(asked, "Keep mine")).text
    assert one.stored().events[0].elements == "A deep pit."


def test_a_tab_is_never_in_conflict_with_itself_or_with_the_same_answer(tabs):
    one, other = tabs("part=ambush")
    for name, texts in {"name": [" Trap ", "Trap 2"], "checks.0.modifier": ["05", "", "-10"]}.items():
        assert [one.type(name, text).status_code for text in texts] == [200] * len(texts)
    assert other.type("name", "Trap 2 ").status_code == 200


@pytest.mark.parametrize(
    ("query", "field", "button"),
    [
        ("part=ambush", "elements", "Delete Ambush"),
        ("part=ambush", "checks.0.why", "Remove this check"),
        ("part=base", "keys.0.note", "Remove key 1"),
        ("part=base", "name", "Resize"),
    ],
)
def test_a_button_destroys_nothing_that_its_tab_has_not_seen(tabs, query, field, button):
    one, other = tabs(query)
    one.type(field, "An hour's work")
    saved = one.stored()
    assert "another tab has changed that" in other.press(button, width="9").page.text
    assert (one.stored(), other.shows(field)) == (saved, ["An hour's work"])
    assert one.press(button, width="9").stored() != saved


def test_requests_that_name_no_version_work_as_before(tabs):
    tab, _ = tabs("part=ambush")
    tab.post(f"{tab.address}&do=drop-row", {"row": "checks.0"})
    for field, value in {"checks.0.why": "z", "elements": "", "leads_to": ["goal"]}.items():
        data = {"owner": "ambush", "field": field, "value": value}
        tab.post(f"{tab.home}/save?part=ambush", data).raise_for_status()
    tab.post(f"{tab.home}?do=add-table", {"name": "Loot", "rows": "Gold\nTin"})
    tab.post(f"{tab.home}/save", {"owner": "table:Loot", "field": "rows", "value": "Gold\nTin\nLead"})
    tab.post(f"{tab.home}/save?part=thug&do=statistics", {"name": "Brute", "kind": "npc"})
    (event,), made = tab.stored().events, tab.stored()
    assert ([check.why for check in event.checks], event.elements, event.leads_to) == (
        ["z", "c"],
        "",
        ("goal",),
    )
    assert (len(made.tables[0].rows), made.cast[0].statistics.name) == (3, "Brute")


ATTACKS = [{"name": name, "damage": "1d10"} for name in ("Bite", "Claw", "Sting")]
BEAST = dict(THUG) | {"attacks": ATTACKS}


@pytest.fixture(params=["workshop", "editor"])
def editors(request, tabs):
    """Two tabs on one opponent, and a way to read what is saved."""
    one, other = tabs("part=thug", cast=[{"id": "thug", "name": "Thug", "statistics": BEAST}])
    if request.param == "workshop":
        return one, other, lambda: one.stored().cast[0].statistics.model_dump()
    made = one.client.post("/opponents/new?system=frontier", data={"make": "blank"})
    one.post(made.url.path, one.button("Save").closest("hx-post").entries | {"seen": ""}).raise_for_status()
    one, other = (Tab(one.client, made.url.path) for _ in range(2))
    return one, other, lambda: one.client.get(f"{one.home}/file").json()


def test_two_tabs_changes_to_one_opponent_both_survive(editors):
    one, other, saved = editors
    one.press(
        "Save",
        **{"about": "Scarred.", "attacks.1.name": "", "traits.1.effect": "note", "traits.1.about": "Flies"},
    )
    other.press("Save", **{"number": "2d4", "attacks.2.damage": "3d10", "traits.1.effect": "immune"})
    assert (saved()["about"], saved()["number"]) == ("Scarred.", "2d4")
    assert [(one["name"], one["damage"]) for one in saved()["attacks"]] == [
        ("Claw", "3d10"),
        ("Sting", "1d10"),
    ]
    assert {one["effect"] for one in saved()["traits"]} == {"note", "immune"}


@pytest.mark.parametrize(
    ("button", "about", "attacks"), [("Keep mine", "Tall.", 3), ("Keep the other", "Short.", 2)]
)
def test_two_tabs_changes_to_one_number_are_both_shown(editors, button, about, attacks):
    one, other, saved = editors
    one.press("Save", **{"about": "Short.", "attacks.1.name": ""})
    typed = {"about": "Tall.", "attacks.1.damage": "4d10", "number": "2d4"}
    asked = other.send(other.button("Save"), **typed)
    quoted = [quote.text for quote in parsed(asked.text).all("blockquote")]
    assert (quoted[:2], "4d10" in quoted[2], quoted[3]) == (["Tall.", "Short."], True, "(nothing)")
    assert saved()["about"] == "Short."
    other.press("Save", **typed, choice=choice(asked, button))
    assert (saved()["about"], len(saved()["attacks"]), saved()["number"]) == (about, attacks, "2d4")
