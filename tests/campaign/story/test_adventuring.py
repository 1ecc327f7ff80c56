import re

import pytest

from farstar import characters
from farstar.campaign import fight_views, story_views
from farstar.campaign.battlefield.board import revealed
from farstar.campaign.core.events import replay
from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.campaign.story_views import story_view
from farstar.combat import orders
from farstar.errors import RuleError
from farstar.systems import get_system
from tests.adventure.generator.support import peaceful, telling
from tests.campaign.fight.test_fighting import THUG, gunner
from tests.campaign.players import ANN, BOB, RIK, TESS, Table, quick

BASE = {
    "kind": "interior",
    "name": "Base",
    "cells": "###################\n#.............S.t.#\n#.............#...#\n###################",
    "keys": [
        {"label": "1", "name": "Hall", "at": (1, 1)},
        {"label": "2", "name": "Xyzzy vault", "at": (15, 1)},
    ],
}
WILDS = {
    "kind": "wilderness",
    "name": "Wilds",
    "metres": 6000,
    "cells": ".\n.\nM\n.\n.",
    "keys": [{"label": "1", "name": "Camp", "at": (0, 0)}, {"label": "2", "name": "Hall", "at": (0, 4)}],
}
ADVENTURE = {
    "id": "a",
    "system": "frontier",
    "title": "Errand",
    "before": "Xyzzy did it.",
    "settings": [
        {"id": "camp", "name": "Camp", "look": "Tents.", "purpose": "Xyzzy", "map": "wilds"},
        {"id": "hall", "name": "Hall", "look": "Dust.", "features": "Xyzzy", "map": "base", "key": "1"},
    ],
    "events": [
        {"id": "ambush", "name": "Xyzzy strikes", "setting": "hall", "read_aloud": "A click.",
         "checks": [{"what": "INT", "modifier": -10, "why": "Xyzzy"}], "foes": [{"who": "thug", "distance": 10}]},
    ],
    "clues": [{"id": "note", "name": "A note", "text": "Go north."}, {"id": "x", "name": "Xyzzy", "text": "Xyzzy"}],
    "cast": [{"id": "thug", "name": "Thug", "motive": "Xyzzy", "statistics": THUG}],
    "awards": {"pay": 50, "experience": 4},
    "maps": {"base": BASE, "wilds": WILDS},
}  # fmt: skip
NIGHTS = {"id": "night", "name": "Night", "chance": 20, "hours": 20}
BEASTS = {
    "name": "Beasts",
    "once": True,
    "rows": [{"roll": "01-50", "text": "Wolves"}, {"roll": "51-00", "text": "Bats"}],
}


def running(party=None, **changes):
    table = Table(party=party or (gunner("Rik"), gunner("Tess")))
    table.do(REFEREE, "run", adventure=ADVENTURE | changes)
    return table


def said(table, number):
    return [line.text for line in table.heard(REFEREE, number)]


def test_players_get_only_what_is_revealed():
    table = running(random_events=[{"id": "r", "name": "Xyzzy", "chance": 100, "text": "Xyzzy"}])
    table.do(REFEREE, "go", setting="hall")
    for part in ("note", "ambush"):
        table.do(REFEREE, "tell", part=part)
    table.do(REFEREE, "stage", event="ambush", check=0)
    table.do(REFEREE, "undo", event=table.do(REFEREE, "tick", event="ambush"))
    view = story_views.story_view(table.campaign, ANN)
    assert (view.setting.text, [clue.text for clue in view.clues]) == ("Dust.", ["Go north."])
    assert [(call.check, call.chance) for call in table.view(ANN).calls] == [("Intuition", 0.35)]
    recap = story_views.recap(table.campaign, table.events)
    assert [line.text for line in recap][1:] == ["Tents.", "Dust.", "Go north.", "A click."]
    assert (
        "xyzzy"
        not in str((view, table.log(ANN), table.view(ANN), story_views.map_svg(table.campaign, ANN))).lower()
    )
    assert replay(table.founded, table.events) == table.campaign


def test_a_players_map_is_the_same_whatever_lies_behind_the_wall():
    other = BASE | {"cells": BASE["cells"].replace("S.t.", "#vvv")}
    drawn = []
    for base in (BASE, other):
        table = running(start="hall", maps={"base": base})
        drawn.append(story_views.map_svg(table.campaign, ANN))
        table.do(REFEREE, "uncover", at=(15, 2))
        drawn.append(story_views.map_svg(table.campaign, ANN))
    assert drawn[0] == drawn[2]
    assert drawn[1] != drawn[3]


def test_players_move_their_own_token_on_known_ground():
    table = running(start="hall")
    table.do(ANN, "token", token=RIK, at=(5, 2))
    assert table.campaign.tokens[RIK].at == (5, 2)
    for token, at in ((TESS, (6, 2)), (RIK, (0, 0)), (RIK, (14, 1)), (RIK, (15, 1))):
        with pytest.raises(NotAllowed):
            table.do(ANN, "token", token=token, at=at)
    table.do(REFEREE, "uncover", at=(14, 1))
    table.do(ANN, "door", door="14.5,1.5", state="open")
    table.do(ANN, "token", token=RIK, at=(14, 1))
    table.do(REFEREE, "token", token=RIK, at=(16, 2))
    assert {token.id: token.at for token in story_view(table.campaign, BOB).tokens} == {
        RIK: (16, 2),
        TESS: (2, 1),
    }


@pytest.mark.parametrize(("column", "chance"), [(3, 0.45), (4, 0.35), (11, 0.35), (12, 0.25)])
def test_the_distance_between_tokens_sets_the_range_band(column, chance):
    """A laser pistol's bands end at 5, 20 and 50 m, and a square is 2 m."""
    table = running(start="hall")
    table.do(BOB, "token", token=TESS, at=(1, 2))
    table.do(REFEREE, "stage", event="ambush")
    table.do(REFEREE, "fight", faces="10 1", order={"do": "start"})
    table.do(ANN, "token", token=RIK, at=(1, 1))
    table.do(REFEREE, "token", token="thug-1", at=(column, 1))
    shot = orders.Act(actor=RIK, manoeuvre="laser-pistol", targets=("thug-1",))
    assert fight_views.previewed(table.campaign, ANN, shot).chance == chance


def test_a_chance_for_each_interval_then_a_table_that_runs_out():
    table = running(random_events=[NIGHTS | {"table": "Beasts"}], tables=[BEASTS])
    assert len(said(table, table.do(REFEREE, "time", hours=19))) == 1
    assert said(table, table.do(REFEREE, "time", faces="21", hours=1))[1:] == ["nothing happens"]
    assert said(table, table.do(REFEREE, "time", faces="20 50", hours=20))[1:] == ["Wolves"]
    assert said(table, table.do(REFEREE, "time", faces="1 50 51", hours=40))[1:] == ["Bats"]
    assert story_view(table.campaign, REFEREE).clock == "Day 5, 00:00"


def test_a_once_only_event_on_entering_is_remembered_until_undone():
    table = running(
        random_events=[
            {"id": "r", "name": "Thief", "chance": 30, "settings": ["hall"], "once": True, "text": "A thief."}
        ]
    )
    first = table.do(REFEREE, "go", faces="30", setting="hall")
    again = table.do(REFEREE, "go", setting="hall")
    assert (said(table, first), said(table, again)) == (["Dust.", "A thief."], ["Dust."])
    for event in (again, first):
        table.do(REFEREE, "undo", event=event)
    assert said(table, table.do(REFEREE, "go", faces="1", setting="hall")) == ["Dust.", "A thief."]


@pytest.mark.parametrize(("race", "clock"), [("vrusk", "Day 1, 08:00"), ("dralasite", "Day 2, 06:00")])
def test_travel_goes_at_the_slowest_pace_and_sleeps_after_ten_hours(race, clock):
    """18 km of plain and 6 km of mountain at a fifth of the speed: 8 hours at 6 km/h, 16 and a night at 3."""
    party = [characters.enter("frontier", "Walker", {"race": one}) for one in ("vrusk", race)]
    table = running(party)
    table.do(REFEREE, "travel", at=(0, 4))
    assert (story_view(table.campaign, REFEREE).clock, table.campaign.story.setting) == (clock, "hall")


def test_travel_stops_where_something_happens():
    table = running(random_events=[NIGHTS | {"hours": 2, "chance": 100, "text": "A storm.", "once": True}])
    table.do(REFEREE, "travel", at=(0, 4))
    assert [token.at for token in story_views.story_view(table.campaign, ANN).tokens] == [(0, 2)]


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_a_days_rest_on_the_clock_heals(system):
    table = Table(system, party=(quick(system, 1), quick(system, 2)))
    table.do(REFEREE, "run", adventure={"id": "a", "system": system, "title": "Rest"})
    table.change(ANN, RIK, "wound", points=1)
    table.do(REFEREE, "time", hours=20)
    assert table.count(RIK, "wounds") == 1
    table.do(REFEREE, "time", hours=20, resting=True)
    assert table.count(RIK, "wounds") == 0


def test_awards_are_given_once():
    table = running()
    table.do(REFEREE, "conclude", credits=70)
    assert [(table.count(key, "xp"), table.count(key, "credits")) for key in (RIK, TESS)] == [(4, 370)] * 2
    with pytest.raises(RuleError, match="have been given"):
        table.do(REFEREE, "conclude")


def test_a_newer_copy_keeps_the_progress():
    table = running()
    table.do(REFEREE, "tell", part="note")
    table.do(REFEREE, "run", adventure=ADVENTURE | {"title": "Errand II", "maps": {}})
    view = story_views.story_view(table.campaign, ANN)
    assert (view.title, len(view.clues), view.tokens) == ("Errand II", 1, ())


def test_a_vehicle_keeps_its_own_speed():
    table = running()
    table.do(REFEREE, "travel", at=(0, 3), riding=12)
    assert story_view(table.campaign, REFEREE).clock == "Day 1, 01:30"


def test_going_indoors_moves_the_party_on_the_regions_map_too():
    table = running()
    table.do(REFEREE, "go", setting="hall")
    table.do(REFEREE, "map", map="wilds")
    assert [token.at for token in story_views.story_view(table.campaign, ANN).tokens] == [(0, 4)]


def test_the_dead_are_passed_over_unless_named():
    table = running()
    table.change(REFEREE, TESS, "wound", points=500)
    table.do(REFEREE, "conclude")
    assert [table.count(key, "xp") for key in (RIK, TESS)] == [4, 0]
    table.do(REFEREE, "reward", experience=1, characters=[TESS])
    assert table.count(TESS, "xp") == 1
    table.change(REFEREE, RIK, "wound", points=500)
    with pytest.raises(RuleError, match="whole party is dead"):
        table.do(REFEREE, "reward", experience=1)


@pytest.mark.parametrize(
    ("plot", "stay"), [("black-box", 2), ("star-stone", 2), ("heart", 1), ("tollkeeper", 1)]
)
def test_a_generated_deadline_can_be_met_by_the_tables_own_clock(plot, stay):
    story = telling(peaceful(get_system("frontier")), plot, seed=len(plot))
    # Neither an event nor losing the way may cut a journey short.
    quiet = {
        "random_events": (),
        "countdowns": (story.parts["deadline"],),
        "supplies": "uncounted",
        "stores": 0,
    }
    story = story.model_copy(update=quiet)
    region, table = story.maps["region-map"], Table()
    table.do(REFEREE, "run", adventure=story)
    for key in region.keys[1:]:
        table.do(REFEREE, "time", hours=stay)
        table.do(REFEREE, "map", map="region-map")
        table.do(REFEREE, "travel", at=key.at, riding=region.riding)
    assert table.campaign.story.setting == "lair"
    allowed = story.parts["deadline"].amount
    needed = int(re.search(r"(\d+) hours", story.parts["shape-rule"].text)[1])
    assert needed - 1 <= table.campaign.seconds / 3600 + stay <= needed < allowed


def test_an_events_foes_join_a_fight_only_once():
    table = running()
    staged = table.do(REFEREE, "stage", event="ambush")
    table.do(REFEREE, "fight", order={"do": "start"})
    with pytest.raises(RuleError, match="in the fight already"):
        table.do(REFEREE, "stage", event="ambush")
    for number in staged + 1, staged:
        table.do(REFEREE, "undo", event=number)
    for _ in range(2):
        table.do(REFEREE, "stage", event="ambush")
        assert [one.name for one in table.campaign.fight.combatants if one.group] == ["Thug"]
        for order in "start", "end":
            table.do(REFEREE, "fight", order={"do": order})


def test_marking_an_event_as_played_twice_leaves_it_played():
    table = running()
    for _ in range(2):
        table.do(REFEREE, "tick", event="ambush", played=True)
    assert table.campaign.story.done == ("ambush",)


def test_the_party_does_not_start_in_a_secret_room_that_happens_to_be_the_first_key():
    settings = [{"id": "base", "name": "The base", "map": "base"}]
    table = running(settings=settings, events=[], maps={"base": BASE | {"keys": BASE["keys"][::-1]}})
    seen = revealed(table.campaign)
    assert (1, 1) in seen and (15, 1) not in seen


def test_the_recap_tells_allies_from_enemies_and_remembers_who_left():
    table = running()
    table.do(REFEREE, "new-fight")
    for name, more in (
        ("Thug", {}),
        ("Coward", {}),
        ("Guide", {"side": "Party"}),
        ("Xyzzy", {"hidden": True}),
    ):
        table.do(REFEREE, "fight", order={"do": "add", "opponent": THUG | {"name": name}, **more})
    table.do(REFEREE, "fight", order={"do": "start"})
    table.do(REFEREE, "fight", order={"do": "damage", "who": ["thug-1"], "points": 200})
    table.do(REFEREE, "fight", order={"do": "leave", "who": ["coward-1", "xyzzy-hidden-1"]})
    table.do(REFEREE, "fight", order={"do": "end"})
    assert story_views.recap(table.campaign, table.events)[-1].text == (
        "The party fought Thug and Coward with the help of Guide, and put 1 out of the fight. Coward got away."
    )


def test_revealing_all_of_a_map_opens_the_side_on_which_the_adventure_starts():
    keys = [{"label": "1", "name": "West", "at": (1, 1)}, {"label": "2", "name": "East", "at": (15, 1)}]
    settings = [{"id": "east", "name": "East", "map": "base", "key": "2"}]
    table = running(settings=settings, events=[], maps={"base": BASE | {"keys": keys}})
    table.do(REFEREE, "uncover")
    seen = revealed(table.campaign)
    assert (15, 1) in seen and (1, 1) not in seen
