"""Taking in edits: progress stays with what is the same thing, and passes to nothing else."""

from copy import deepcopy

import pytest

from farstar.adventure import maps
from farstar.adventure.generator import lock, reroll
from farstar.adventure.maps.pictures import picture_map
from farstar.adventure.model import Adventure
from farstar.campaign import story_views
from farstar.campaign.core.sites import unpacked
from farstar.campaign.core.state import REFEREE
from farstar.formats.native.adventures import ADVENTURE as FILE
from farstar.systems import get_system
from tests.adventure.generator.support import telling
from tests.campaign.players import ANN, RIK, Table
from tests.campaign.story.test_adventuring import ADVENTURE, BASE
from tests.web.support import picture

FRONTIER = get_system("frontier")
ERRAND = Adventure.model_validate(ADVENTURE)
BEASTS = {"name": "Beasts", "once": True, "rows": ["Wolves", "Bats", "Rats"]}


def begun(adventure):
    table = Table()
    table.do(REFEREE, "run", adventure=adventure)
    return table


def take(table, **changes):
    """Takes in the copy in play with these changes, by way of its file."""
    changed = Adventure.model_validate({**dict(table.campaign.adventure), **changes})
    return table.do(REFEREE, "run", adventure=FILE.loads(FILE.dumps(changed)))


def on_map(table, name="base"):
    campaign = table.campaign
    chart = campaign.adventure.maps[name]
    seen, found = (unpacked(chart, shelf.get(name, "")) for shelf in (campaign.revealed, campaign.found))
    return seen, found, {key: one.at for key, one in campaign.tokens.items() if one.map == name}


@pytest.fixture
def hall():
    table = begun(ERRAND)
    table.do(REFEREE, "go", setting="hall")
    table.do(REFEREE, "uncover", at=(14, 1))
    table.do(REFEREE, "token", token=RIK, at=(12, 2))
    assert on_map(table)[1] == {(14, 1)}
    return table


def clues(table):
    return [(one.heading, one.text) for one in story_views.story_view(table.campaign, ANN).clues]


@pytest.mark.parametrize("size", [(25, 4), (19, 9), (40, 30), (17, 4)])
def test_a_resized_map_keeps_its_fog_doors_and_tokens(hall, size):
    before = on_map(hall)
    take(hall, maps=ERRAND.maps | {"base": maps.resize(ERRAND.maps["base"], *size)})
    assert on_map(hall) == before
    assert hall.campaign.story.map == "base"


def test_what_a_smaller_map_cuts_off_is_dropped(hall):
    seen, _, standing = on_map(hall)
    del standing[RIK]
    take(hall, maps={"base": maps.resize(maps.remove_key(ERRAND.maps["base"], "2"), 10, 4)})
    assert on_map(hall) == ({(x, y) for x, y in seen if x < 10}, set(), standing)


def test_a_map_widened_at_the_left_in_its_file_carries_all_along(hall):
    seen, _, _ = on_map(hall)
    wider = {**BASE, "keys": [], "cells": "\n".join(f"---{row}" for row in BASE["cells"].split())}
    take(hall, maps={"base": wider})
    now, found, standing = on_map(hall)
    assert (now, found, standing[RIK]) == ({(x + 3, y) for x, y in seen}, {(17, 1)}, (15, 2))


def test_a_finer_grid_on_a_picture_keeps_the_same_ground_in_sight():
    secret = maps.Stroke(tool="secret", ends=((1, 0.5), (2, 0.5)))
    chart = maps.traced(picture_map(picture((400, 200)), "Yard", 4), maps.Tracing(strokes=[secret]))
    table = begun(ERRAND.model_copy(update={"maps": {"base": chart}}))
    table.do(REFEREE, "map", map="base")
    table.do(REFEREE, "uncover", at=(1, 0))
    table.do(REFEREE, "token", token=RIK, at=(3, 1))
    seen = on_map(table)[0]
    take(table, maps={"base": (finer := maps.resize(chart, 8, 4))})
    quarters = {(2 * x + a, 2 * y + b) for x, y in seen for a in (0, 1) for b in (0, 1)}
    assert seen
    assert on_map(table, "base") == (quarters, {finer.doors[0].at}, {RIK: (7, 3)})


def test_another_map_under_the_same_id_starts_hidden(hall):
    take(hall, maps={"base": {**BASE, "cells": "\n".join(["~" * 19] * 4)}})
    assert on_map(hall) == (set(), set(), {})
    assert story_views.map_svg(hall.campaign, ANN) == ""


def left(table, name):
    """The rows that can still be drawn."""
    start = len(table.events)
    for _ in range(6):
        table.do(REFEREE, "table", table=name)
    texts = {line.text for event in table.events[start:] for line in event.told}
    return texts - {f"{name} is exhausted."}


@pytest.mark.parametrize("by_hand", [True, False])
@pytest.mark.parametrize(
    ("name", "rows", "expected"),
    [
        ("Wildlife", ["Wolves", "Bats", "Rats"], {"Wolves", "Rats"}),
        ("Beasts", ["Owls", "Wolves", "Bats", "Rats"], {"Owls", "Wolves", "Rats"}),
        ("Wildlife", ["Owls", "Wolves", "Bats", "Rats"], {"Owls", "Wolves", "Rats"}),
        ("Beasts", ["Bats", "Rats"], {"Rats"}),
        ("Beasts", ["Wolves", "Owls", "Rats"], {"Wolves", "Owls", "Rats"}),
    ],
)
def test_a_used_row_stays_used_and_no_other_becomes_so(by_hand, name, rows, expected):
    table = begun(ADVENTURE | {"tables": [BEASTS]})
    table.do(REFEREE, "table", faces="2", table="Beasts")
    (old,) = table.campaign.adventure.tables
    typed = type(old).model_validate(BEASTS | {"name": name, "rows": rows})
    take(table, tables=[typed if by_hand else old.with_rows_of(typed).renamed(name)])
    assert left(table, name) == expected


def test_a_new_table_of_the_same_name_has_no_used_rows():
    table = begun(ADVENTURE | {"tables": [BEASTS]})
    table.do(REFEREE, "table", faces="2", table="Beasts")
    take(table, tables=[table.campaign.adventure.tables[0].anew()])
    assert left(table, "Beasts") == {"Wolves", "Bats", "Rats"}


@pytest.mark.parametrize(
    ("name", "text", "carried"),
    [
        ("A note", "Go south, and be quick.", True),
        ("The letter", "Go north.", True),
        ("A torn note", "Go north at dusk.", True),
        ("The ledger", "The mayor took the money.", False),
    ],
)
def test_a_corrected_clue_stays_told_but_another_with_its_id_is_not(name, text, carried):
    table = begun(ERRAND)
    table.do(REFEREE, "tell", part="note")
    take(table, clues=[{"id": "note", "name": name, "text": text}])
    assert clues(table) == ([(name, text)] if carried else [])


def test_a_clue_that_was_away_for_one_edition_comes_back_untold():
    table = begun(ERRAND)
    table.do(REFEREE, "tell", part="note")
    take(table, clues=[])
    take(table, clues=[{"id": "note", "name": "A note", "text": "The mayor did it."}])
    assert clues(table) == []


def test_another_event_with_a_staged_ones_id_can_bring_its_own_foes():
    table = begun(ERRAND)
    table.do(REFEREE, "stage", event="ambush")
    take(table, title="Errand II")
    assert table.campaign.fight.staged == ("ambush",)
    take(table, serials={"ambush": "s1"})
    assert table.campaign.fight.staged == ()


def test_a_story_rerolled_without_serials_is_new_wherever_it_differs(story):
    table = played_through(story)
    take(table, **dict(reroll(FRONTIER, story, None, seed=1)) | {"serials": {}})
    known = {(clue.name, clue.text) for clue in story.clues}
    assert set(clues(table)) <= known
    assert (table.campaign.story.setting, table.campaign.revealed) == ("", {})


def played_through(adventure):
    table = begun(adventure)
    for setting in adventure.settings:
        table.do(REFEREE, "go", setting=setting.id)
    for part in (*adventure.clues, *adventure.cast):
        table.do(REFEREE, "tell", part=part.id)
    for event in adventure.events:
        table.do(REFEREE, "tick", event=event.id)
    table.do(REFEREE, "table", table=adventure.tables[0].name)
    return table


@pytest.fixture(scope="module")
def story():
    return telling(FRONTIER, "black-box", seed=3, length="short")


def test_after_rerolling_everything_only_what_was_locked_is_known_and_it_can_be_undone(story):
    table = played_through(story)
    before = deepcopy(table.campaign)
    event = take(table, **dict(reroll(FRONTIER, lock(story, ["beast"]), None, seed=1)))
    view, progress = story_views.story_view(table.campaign, ANN), table.campaign.story
    assert (view.setting, view.clues, view.tokens) == (None, (), ())
    assert [one.heading for one in view.heard] == [story.parts["beast"].name]
    assert (progress.done, progress.sprung, progress.used, progress.map) == ((), (), (), "")
    assert (table.campaign.revealed, table.campaign.tokens) == ({}, {})
    shown = {one.name for one in table.campaign.adventure.countdowns if not (one.secret or one.started_by)}
    assert {line.who for line in table.heard(ANN, event)} == shown
    assert any(story.settings[0].name in line.text for line in table.heard(REFEREE, event))
    table.do(REFEREE, "undo", event=event)
    for shelf in ("adventures", "stories", "revealed", "found", "tokens"):
        assert getattr(table.campaign, shelf) == getattr(before, shelf)


@pytest.mark.parametrize("piece", ["stop-1", "villain", "region-map", "opening-event-1"])
def test_after_rerolling_one_piece_the_players_read_nothing_new(story, piece):
    def known():
        view = story_views.story_view(table.campaign, ANN)
        return {(one.heading, one.text) for one in (*view.clues, *view.heard, view.setting) if one}

    table = played_through(story)
    before = known()
    take(table, **dict(reroll(FRONTIER, story, piece, seed=2)))
    progress = table.campaign.story
    assert len(before) / 2 < len(known() & before) == len(known())
    assert piece not in (*progress.told, *progress.done, *table.campaign.revealed)


def test_a_seeded_reroll_gives_the_same_file_each_time(story):
    assert reroll(FRONTIER, story, None, seed=5) == reroll(FRONTIER, story, None, seed=5)
