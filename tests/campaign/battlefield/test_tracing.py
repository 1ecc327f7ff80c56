"""Drawing on a picture at the table. It is 12 squares by 8."""

import pytest

from farstar.adventure import maps
from farstar.adventure.model import Adventure
from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.errors import RuleError
from tests.campaign.battlefield.field import SMOKE, Field
from tests.campaign.players import ANN, RIK, TESS
from tests.campaign.story.test_adventuring import ADVENTURE
from tests.web.maps.drawing import cells, squares, tracing
from tests.web.support import picture

YARD = maps.picture_map(picture((240, 160)), "Yard", 12)
ROOMS = ("room", 0, 0, 4, 4), ("room", 4, 0, 8, 4), ("door", 4, 1, 4, 2), ("secret", 1, 4, 2, 4)
HALL = squares(0, 0, 4, 4)


@pytest.fixture
def field():
    return Field("....\n.R..\n.T..", chart=YARD)


def trace(field, *strokes, columns=None, **fields):
    return field.do(REFEREE, "trace-map", tracing=tracing(*strokes, columns=columns), **fields)


def seen(field, part="in_sight"):
    return cells(field.map().model_dump(), part)


def doors(field):
    return {door.id: (door.state, door.secret) for door in field.map(REFEREE).doors}


def test_sight_follows_new_walls_at_once_and_undo_takes_them_back(field):
    before = field.campaign
    trace(field, *ROOMS)
    assert (seen(field), seen(field, "explored")) == (HALL, squares(0, 0, 12, 8))
    assert field.said(ANN) == [] and field.said() == ["drew on Yard"]
    field.undo()
    assert field.campaign.maps == before.maps and seen(field) == squares(0, 0, 12, 8)


def test_an_erased_wall_lifts_the_fog_behind_it(field):
    trace(field, *ROOMS, forget=True)
    assert seen(field, "explored") == HALL
    trace(field, ("erase", 4, 0, 4, 4))
    assert seen(field, "explored") == squares(0, 0, 8, 4)
    field.undo()
    assert seen(field, "explored") == HALL


def test_the_party_is_moved_before_it_looks(field):
    field.do(REFEREE, "fog", fog="manual")
    field.do(REFEREE, "uncover", hide=True)
    trace(field, *ROOMS, party=(6, 2), fog="sight")
    assert seen(field, "explored") == squares(4, 0, 8, 4) >= {field.at(RIK), field.at(TESS)}


def test_doors_that_are_not_touched_stay_as_play_left_them(field):
    trace(field, *ROOMS)
    field.door(REFEREE, "4,1.5", "open")
    field.door(REFEREE, "1.5,4", "open")
    trace(field, ("room", 8, 0, 12, 4), ("locked", 8, 2, 8, 3))
    assert doors(field) == {"4,1.5": ("open", False), "1.5,4": ("open", False), "8,2.5": ("locked", False)}
    trace(field, ("erase", 1, 4, 2, 4), ("locked", 4, 1, 4, 2))
    trace(field, ("secret", 1, 4, 2, 4))
    assert doors(field) == {"4,1.5": ("locked", False), "1.5,4": ("closed", True), "8,2.5": ("locked", False)}


def test_a_new_grid_keeps_everything_on_the_same_ground(field):
    trace(field, *ROOMS, forget=True)
    field.door(REFEREE, "4,1.5", "locked")
    trace(field, columns=24)
    assert (field.at(RIK), field.at(TESS), doors(field)["8,3"]) == ((3, 3), (3, 5), ("locked", False))
    assert seen(field, "explored") == squares(0, 0, 8, 8)


def test_a_coarser_grid_in_a_fight_stacks_nobody_and_keeps_the_smoke_on_the_map():
    field = Field("R.........1\nT..........", chart=YARD)
    field.act(RIK, SMOKE, at=(6, 4), faces="1")
    trace(field, columns=6)
    assert len({field.at(key) for key in (RIK, TESS, "thug-1")}) == 3
    assert [area.at for area in field.map(REFEREE).areas] == [(3, 2)]


def test_an_event_holds_only_what_was_drawn():
    walls = [[(x / 10, 6 + y / 10), (x / 10 + 0.1, 6 + y / 10)] for x in range(100) for y in range(20)]
    field = Field("R.\nT.", chart={**vars(YARD), "walls": [[(0, 5), (3, 5)], *walls]})
    for stroke in ("erase", 0, 5, 3, 5), ("room", 0, 0, 4, 4), ("door", 4, 1, 4, 2):
        trace(field, stroke)
        assert len(field.events[-1].model_dump_json()) < 1500 and not field.events[-1].pictures


def test_refusals(field):
    with pytest.raises(NotAllowed):
        field.do(ANN, "trace-map", tracing=tracing(*ROOMS))
    trace(field, *ROOMS)
    with pytest.raises(RuleError, match="changes nothing"):
        trace(field, *ROOMS)
    with pytest.raises(RuleError, match="another grid"):
        field.do(REFEREE, "trace-map", tracing=tracing(columns=30, seen_columns=30))
    with pytest.raises(RuleError, match="no such map"):
        trace(field, *ROOMS, map="elsewhere")
    with pytest.raises(RuleError, match="only on a picture"):
        trace(Field("RT"), *ROOMS)


def errand(chart, **changes):
    return Adventure.model_validate({**ADVENTURE, "maps": {"base": chart}, **changes})


@pytest.fixture
def story(field):
    field.do(REFEREE, "run", adventure=errand(YARD))
    field.do(REFEREE, "map", map="base")
    trace(field, *ROOMS, party=(1, 1), forget=True)
    return field


def test_an_adventures_picture_is_walled_at_the_table_and_stays_so_in_a_newer_copy(story):
    assert seen(story, "explored") == HALL
    story.door(REFEREE, "4,1.5", "locked")
    trace(story, columns=24)
    story.do(REFEREE, "run", adventure=errand(maps.set_key(YARD, (5, 1), "Store"), title="Retold"))
    assert (story.campaign.adventure.title, story.campaign.chart.keys[0].at) == ("Retold", (11, 3))
    assert (seen(story), doors(story)["8,3"]) == (squares(0, 0, 8, 8), ("locked", False))


def test_a_newer_copy_with_walls_of_its_own_wins_and_the_log_says_so(story):
    walled = maps.traced(YARD, maps.Tracing(**tracing(("room", 0, 0, 3, 3))))
    story.do(REFEREE, "run", adventure=errand(walled))
    assert seen(story) == squares(0, 0, 3, 3)
    assert "set aside what was drawn at the table on Yard" in story.said()[0]
    story.undo()
    assert seen(story) == HALL
