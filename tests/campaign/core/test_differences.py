"""Events hold what changed, and that is enough to replay, undo and redo."""

import json
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from farstar.campaign.core.differences import applied
from farstar.campaign.core.events import Event, replay
from farstar.campaign.core.progress import Story
from farstar.campaign.core.state import REFEREE
from farstar.campaign.core.stored_form import Delta, lean
from farstar.errors import RuleError
from tests.campaign.players import Table
from tests.web.frozen_play import errand, noise
from tests.web.in_play import SYSTEMS, played

TEXT = st.text("ab/~🎲", max_size=3) | st.text("ab", max_size=3).map(
    lambda middle: f"{'x' * 60}{middle}{'x' * 60}"
)
DATA = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | TEXT,
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text("ab/~0", max_size=2), inner, max_size=4)
    ),
    max_leaves=12,
)


@given(DATA, DATA)
def test_a_delta_leads_exactly_there_and_back(old, new):
    untouched = deepcopy((old, new))
    delta = Delta.model_validate_json(Delta.between(old, new, lambda data: data).model_dump_json())
    assert json.dumps(applied(old, delta.forward)) == json.dumps(new)
    assert json.dumps(applied(new, delta.back)) == json.dumps(old)
    assert (old, new) == untouched and delta.led_to(new)


def test_a_list_in_a_new_order_is_not_stored_again():
    old = {"combatants": [{"id": name, "notes": name * 70, "initiative": 1} for name in "abcd"], "round": 1}
    new = {"combatants": [one | {"initiative": 2} for one in reversed(old["combatants"])], "round": 2}
    delta = Delta.between(old, new, lambda data: data)
    assert (applied(old, delta.forward), applied(new, delta.back)) == (new, old)
    assert "aaa" not in delta.model_dump_json()


def test_a_field_that_a_later_release_adds_changes_no_stored_delta():
    class LaterStory(Story):
        weather: str = "fair"

    delta = Delta.between(lean(Story(began=1)), lean(Story(began=1, seconds=60)), lambda data: data)
    now = LaterStory.model_validate(applied(lean(LaterStory(began=1)), delta.forward))
    assert now == LaterStory(began=1, seconds=60) and delta.led_to(lean(now))
    assert not delta.led_to(lean(now.model_copy(update={"weather": "foul"})))


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_stored_text_replays_and_an_order_is_small(system):
    table = played(system)
    assert (
        replay(table.founded, (Event.model_validate_json(one.text) for one in table.events)) == table.campaign
    )
    orders = table.events[-5:-1]
    assert any(event.patches for event in orders) and sum(len(event.text) for event in orders) < 4 * 2048


def test_a_word_in_long_notes_and_a_room_in_a_large_fog_are_small():
    table, notes = Table(), "The pilot lies. " * 1000
    table.do(REFEREE, "notes", text=f"{notes}Rik knows. {notes[:2000]}")
    table.do(REFEREE, "notes", text=f"{notes}Tess knows. {notes[:2000]}")
    assert len(table.events[-1].text) < 500
    adventure = errand("frontier", noise(200, 1))
    square = [[50, 50], [52, 50], [52, 52], [50, 52], [50, 50]]
    adventure["maps"]["deck"] |= {"width": 100, "height": 100, "walls": [square]}
    table.do(REFEREE, "run", adventure=adventure)
    fog = table.campaign.revealed["deck"]
    revealed = table.do(REFEREE, "uncover", at=[50, 50])
    assert len(fog) > 2000 and len(table.events[-1].text) < 1000 and table.campaign.revealed["deck"] != fog
    table.do(REFEREE, "undo", event=revealed)
    assert table.campaign.revealed["deck"] == fog


def test_a_later_change_to_another_part_of_the_same_thing_blocks_an_undo():
    table, first = Table(), errand("frontier", noise(40, 1))
    table.do(REFEREE, "run", adventure=first)
    retitled = table.do(REFEREE, "run", adventure=first | {"title": "Rescue"})
    redrawn = table.do(REFEREE, "run", adventure=errand("frontier", noise(40, 2)) | {"title": "Rescue"})
    with pytest.raises(RuleError, match="The adventure has changed since, with “Referee: set aside"):
        table.do(REFEREE, "undo", event=retitled)
    for number in redrawn, retitled:
        table.do(REFEREE, "undo", event=number)
    assert (table.campaign.adventure.title, table.campaign.chart.image) == ("Errand", noise(40, 1))


@given(st.integers(0, 2**600), st.integers(0, 2**600))
def test_a_delta_of_fog_leads_exactly_there_and_back(old, new):
    old, new = f"{old:x}", f"{new:x}"
    delta = Delta.between(old, new, lambda data: data)
    assert (applied(old, delta.forward), applied(new, delta.back)) == (new, old)


def test_a_view_down_the_whole_of_a_large_map_is_stored_in_a_few_hundred_bytes():
    def fog(columns):
        return f"{sum(1 << (200 * row + column) for row in range(200) for column in columns):x}"

    assert (
        len(Delta.between(fog(range(5)), fog([*range(5), 90, 91]), lambda data: data).model_dump_json()) < 400
    )
