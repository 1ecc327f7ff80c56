import re

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from farstar import characters
from farstar.adventure.generator import LENGTHS, generate, story_data
from farstar.adventure.generator.facts import Facts
from farstar.adventure.generator.writing import write
from farstar.adventure.maps import connected, distance
from farstar.adventure.model import THEMES, Adventure, Origin
from farstar.adventure.review import review
from farstar.combat import combat_rules
from farstar.combat.forecast import Foe, forecast
from farstar.errors import RuleError
from farstar.formats.native.adventures import ADVENTURE
from farstar.rules.adventure_profile import AdventureProfile
from farstar.rules.sheet.reading import check_for
from farstar.systems import all_systems, get_system
from tests.adventure.generator.support import peaceful

FRONTIER = peaceful(get_system("frontier"))
SYSTEMS = pytest.mark.parametrize("system", all_systems(), ids=lambda system: system.id)
SLIPS = re.compile(
    r"[<>]|\b(a|an|the) (a|an|the)\b|\ba [aeio]|  |\.\.(?!\.)(?<!\.\.\.)| [,.]|(?<!\.)[.!?] [a-z]", re.A
)


def texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        for key, inner in value.items():
            if key not in ("origin", "cells", "statistics"):
                yield from texts(inner)
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from texts(inner)


def assert_sound(system, adventure):
    assert [finding.message for finding in review(system, adventure)] == []
    assert all(connected(chart) for chart in adventure.maps.values())
    assert 4 <= len(adventure.settings) <= 7
    assert {event.kind for event in adventure.events} == {"obstacle", "puzzle", "boon", "excitement"}
    assert [text for text in texts(adventure.model_dump()) if SLIPS.search(text)] == []


def party_of(system, size=4):
    return [characters.quick(system.id, seed=100 + n) for n in range(size)]


def challenges(adventure):
    return [challenge for event in adventure.events for challenge in event.checks]


REQUESTS = st.fixed_dictionaries(
    {
        "seed": st.integers(),
        "length": st.sampled_from(LENGTHS),
        "party_size": st.integers(1, 12),
        "strength": st.integers(1, 6),
    }
)
MIXES = st.lists(st.sampled_from(list(THEMES)), max_size=5)


def assert_sound_and_lasting(system, themes, asked):
    adventure = generate(system, themes, **asked)
    assert_sound(system, adventure)
    assert ADVENTURE.loads(ADVENTURE.dumps(adventure)) == adventure
    assert generate(system, themes, **asked) == adventure


@pytest.mark.slow
@SYSTEMS
@pytest.mark.parametrize("theme", THEMES)
@settings(max_examples=3, deadline=None, derandomize=True, phases=[Phase.generate])
@given(more=MIXES, asked=REQUESTS)
def test_any_story_is_sound_repeatable_and_survives_its_file(system, theme, more, asked):
    assert_sound_and_lasting(peaceful(system), [theme, *more], asked)


@pytest.mark.slow
@SYSTEMS
@settings(max_examples=2, deadline=None, derandomize=True, phases=[Phase.generate])
@given(themes=MIXES, asked=REQUESTS)
def test_and_so_is_any_with_its_fights(system, themes, asked):
    assert_sound_and_lasting(system, themes, asked)


@pytest.mark.parametrize(("number", "plot"), list(enumerate(story_data.listed("plots"))))
def test_every_piece_of_material_can_be_told(number, plot):
    frame = story_data.read(story_data.Plot, "plots", plot)
    for version in range(len(frame.versions)):
        turn = number * 3 + version

        def nth(options, shift=0, turn=turn):
            return options[(turn + shift) % len(options)]

        known = {
            "plot/id": plot,
            "before/version": str(version),
            "world/id": nth(story_data.listed("worlds")),
            "lieutenant/id": nth(frame.seconds or story_data.listed("seconds")),
            **{f"stop-{n}/site": nth(story_data.listed("sites"), n) for n in range(1, 5)},
        }
        themes = list(dict.fromkeys([frame.theme, *THEMES]))
        adventure = write(FRONTIER, themes, Origin(seed=turn, length="long"), Facts(turn, known))
        assert known.items() <= adventure.origin.facts.items()
        assert_sound(FRONTIER, adventure)


@pytest.mark.parametrize("theme", THEMES)
def test_a_clue_gives_the_name_landmark_and_distance_of_where_it_leads(theme):
    adventure = generate(FRONTIER, [theme], seed=5, length="long")
    region, places = adventure.maps["region-map"], {setting.id: setting for setting in adventure.settings}
    keys = {key.name: key for key in region.keys}
    pointing = [(clue, places[to]) for clue in adventure.clues for to in clue.leads_to if to in places]
    assert len(pointing) == 11
    for clue, place in pointing:
        key = keys[place.name]
        landmark = re.sub(r"^Landmark: (an? )?|\.$", "", key.note)
        assert place.name.removeprefix("The ") in clue.text
        assert landmark in clue.text
        assert landmark in place.look
        assert f"{distance(region, region.keys[0].at, key.at) // 1000} km" in clue.text


@pytest.mark.parametrize("theme", THEMES)
def test_rooms_in_the_text_are_on_the_map_under_that_number(theme):
    adventure = generate(FRONTIER, [theme, *THEMES], seed=8, length="long")
    rooms = [
        (adventure.maps[adventure.parts[event.setting].map], before, label)
        for event in adventure.events
        for before, label in re.findall(r"([^()]*) \(room (\d+)\)", event.elements)
    ]
    assert len(rooms) > 5
    for chart, before, label in rooms:
        assert before.endswith(next(key.name for key in chart.keys if key.label == label).lower())


def test_each_further_theme_adds_a_job_a_clue_and_a_room():
    plain, mixed = (
        generate(FRONTIER, themes, seed=3) for themes in (["rescue"], ["rescue", "Catch criminals"])
    )
    assert mixed.themes == ("rescue", "criminals")
    assert mixed.parts["criminals-guest"].name in mixed.briefing
    assert "arrest" in mixed.goal
    assert mixed.parts["criminals-clue"].leads_to == ("criminals-payoff",)
    assert len(mixed.maps["lair-map"].keys) == len(plain.maps["lair-map"].keys) + 1


@pytest.mark.parametrize("theme", THEMES)
def test_one_theme_has_more_than_one_story(theme):
    made = [generate(FRONTIER, [theme], seed=seed) for seed in range(8)]
    assert len({adventure.parts["lair-event-1"].name for adventure in made}) > 1
    assert len({adventure.parts["stop-1-event-1"].name for adventure in made}) > 2


@pytest.mark.slow
@SYSTEMS
def test_anyone_can_try_every_check_and_new_characters_win_their_fights(system):
    party, wins = party_of(system), []
    for seed, theme in enumerate(THEMES):
        adventure = generate(system, [theme], seed=seed)
        assert_sound(system, adventure)
        for challenge in challenges(adventure):
            assert 0 < check_for(system, party[seed % 4], challenge.what, challenge.modifier).chance <= 1
        for event in {event.foes: event for event in adventure.events}.values():
            foes = [
                Foe(adventure.parts[f.who].statistics, f.distance) for f in event.foes for _ in range(f.count)
            ]
            wins += [forecast(combat_rules(system), party, foes, fights=300, seed=1).win] if foes else []
    assert len(wins) > 24
    assert min(wins) > 0.5


@pytest.mark.slow
@SYSTEMS
@pytest.mark.parametrize("size", [1, 5])
def test_it_fits_a_given_party(system, size):
    party = party_of(system, size)
    adventure = generate(system, ["retrieve", "rescue"], seed=size, party=party)
    assert adventure.origin.party_size == size
    assert [f.message for f in review(system, adventure, party) if f.level != "note"] == []


def test_a_skill_is_called_for_only_when_someone_has_it():
    medic = characters.enter("frontier", "Doc", {"race": "human"}, skills={"medical": 1})
    called = {
        c.what
        for seed in range(6)
        for c in challenges(generate(FRONTIER, ["rescue"], seed=seed, party=[medic]))
    }
    assert "Diagnosis" in called
    assert "Open Locks" not in called


@pytest.mark.slow
def test_a_larger_party_meets_more_foes():
    small, large = (
        generate(get_system("frontier"), ["criminals"], seed=2, party_size=size) for size in (2, 8)
    )
    assert large.parts["ambush"].foes[0].count > sum(foes.count for foes in small.parts["ambush"].foes)


@pytest.mark.parametrize(
    ("length", "days", "experience"), [("short", 3, 3), ("medium", 5, 5), ("long", 8, 7)]
)
def test_awards_keep_to_the_book(length, days, experience):
    awards = generate(FRONTIER, ["explore"], seed=1, length=length, strength=3).awards
    assert 3 * 10 + 10 <= awards.pay / days <= 3 * 10 + 100
    assert awards.experience == experience


def test_a_system_that_says_nothing_and_has_no_fights_still_gets_an_adventure():
    class Stranger(type(get_system("frontier-bx"))):
        def combat(self):
            return None

        def adventuring(self):
            return AdventureProfile()

    adventure = generate(system := Stranger(), ["rescue"], seed=1)
    assert_sound(system, adventure)
    assert {"Dexterity", "Charisma"} <= {challenge.what for challenge in challenges(adventure)}
    assert {challenge.modifier for challenge in challenges(adventure)} <= {-2, 0, 2}


@pytest.mark.parametrize("end", [0, 1])
def test_a_sequel_takes_up_a_loose_end_on_the_same_world(end):
    first = generate(FRONTIER, ["rescue"], seed=1)
    sequel = generate(FRONTIER, ["rescue"], seed=1, sequel_to=first, loose_end=end)
    assert_sound(FRONTIER, sequel)
    assert first.loose_ends[end] in sequel.briefing
    assert sequel.parts["sequel-guest"].name == first.parts["patron"].name
    assert sequel.maps["region-map"].name == first.maps["region-map"].name
    assert sequel.parts["lair-event-1"].name != first.parts["lair-event-1"].name
    assert sequel.parts["villain"].name != first.parts["villain"].name


def test_a_sequel_can_follow_an_adventure_written_by_hand():
    own = Adventure(id="x", system="d30", title="Mine", loose_ends=("A <villain> left a glass key.",))
    sequel = generate(FRONTIER, ["explore"], seed=1, sequel_to=own)
    assert "left a glass key." in sequel.briefing
    assert_sound(FRONTIER, sequel)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"themes": ["rescu"]}, "Did you mean rescue"),
        ({"length": "epic"}, "short, medium or long"),
        ({"party_size": 0}, "party size must be at least 1"),
        ({"strength": 7}, "strength must be at most 6"),
        ({"party": party_of(get_system("d30"), 1)}, "not a Star Frontiers character"),
        ({"sequel_to": Adventure(id="x", system="d30", title="Mine")}, "no loose ends"),
        (
            {"sequel_to": Adventure(id="x", system="d30", title="Mine", loose_ends=("a",)), "loose_end": 1},
            "no such",
        ),
    ],
)
def test_bad_requests_are_refused(asked, message):
    with pytest.raises(RuleError, match=message):
        generate(FRONTIER, **{"themes": ["rescue"], **asked})


def test_the_plot_is_one_that_has_not_been_played():
    system, played = peaceful(get_system("frontier")), []
    for _ in range(12):
        played.append(generate(system, [], length="short", unlike=played))
    assert len({one.origin.facts["plot/id"] for one in played}) == 12
    assert generate(system, [], length="short", seed=played[-1].origin.seed) == played[-1]
