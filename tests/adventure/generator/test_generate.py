import re
from collections import Counter

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from farstar import characters
from farstar.adventure.generator import LENGTHS, generate, material
from farstar.adventure.generator.choosing import side_plots
from farstar.adventure.maps import distance
from farstar.adventure.model import THEMES, Adventure
from farstar.adventure.review import review
from farstar.combat import combat_rules
from farstar.combat.forecast import Foe, forecast
from farstar.errors import RuleError
from farstar.formats.native.adventures import ADVENTURE
from farstar.rules.adventure_profile import AdventureProfile
from farstar.rules.sheet.reading import check_for
from farstar.systems import all_systems, get_system
from tests.adventure.generator.support import PLOTS, assert_sound, party_of, peaceful, telling, texts

FRONTIER = peaceful(get_system("frontier"))
SYSTEMS = pytest.mark.parametrize("system", all_systems(), ids=lambda system: system.id)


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


@pytest.mark.parametrize(("number", "plot"), list(enumerate(PLOTS)))
def test_every_piece_of_material_can_be_told(number, plot):
    frame, threads = material.plot(plot), {theme: side_plots("threads", theme) for theme in THEMES}
    for version in range(len(frame.versions)):
        turn = number * 3 + version

        def nth(options, shift=0, turn=turn):
            return options[(turn + shift) % len(options)]

        known = {
            "before/version": str(version),
            "lieutenant/id": nth(frame.seconds or material.listed("seconds")),
            "culprit/slot": nth([slot for slot, one in frame.people.items() if one.guilt] or [""]),
            **{f"stop-{n}/site": nth(material.listed("sites"), n * 3) for n in range(1, 4)},
            **{f"{theme}-lead/id": nth(keys) for theme, keys in threads.items()},
        }
        assert_sound(FRONTIER, telling(FRONTIER, plot, known, more=THEMES, seed=turn, length="long"))


def test_there_are_six_shapes_and_each_theme_has_several_plots():
    plots = [material.plot(key) for key in PLOTS]
    shapes = Counter(one.shape for one in plots)
    assert shapes == dict.fromkeys(["trail", "break-in", "trek", "mystery", "siege", "pursuit"], 3)
    assert all(sum(theme in one.themes for one in plots) >= 3 for theme in THEMES)


@pytest.mark.parametrize("plot", PLOTS)
def test_every_kind_of_specialist_has_a_moment(plot):
    adventure = telling(FRONTIER, plot)
    moments = dict(re.findall(r"^- (.+?): (.*)$", adventure.outline, re.M))
    named = {part.name for part in (*adventure.events, *adventure.things)}
    assert len(moments) == 7
    assert all({*re.findall("“(.+?)”", line)} & named for line in moments.values())


@pytest.mark.parametrize("plot", PLOTS)
def test_rooms_are_described_and_stocked(plot):
    adventure = telling(FRONTIER, plot)
    lair = [room for room in adventure.rooms if room.setting == "lair"]
    assert len(lair) >= 4
    assert all(len(room.read_aloud.split()) >= 10 and room.notes for room in adventure.rooms)
    assert sum(bool(thing.room) for thing in adventure.things) >= 2
    assert any(thing.kind == "container" for thing in adventure.things)


@pytest.mark.parametrize("plot", PLOTS)
def test_the_frontier_is_in_the_frontier_games_and_not_in_d30(plot):
    theirs = re.compile(
        r"Sathar|Star Law|Spacefleet|Frontier|Vrusk|Yazirian|Dralasite|Pan-Galactic|Streel|Federation|Tornadium|"
        r"skimmer|chronocom|jetcopter|parabatter|poly-vox|telol"
    )
    ours, plain = (
        " ".join(texts(telling(peaceful(get_system(key)), plot, more=THEMES, length="long").model_dump()))
        for key in ("frontier-bx", "d30")
    )
    assert theirs.findall(plain) == []
    assert all(race in ours for race in ("Human", "Vrusk", "Yazirian", "Dralasite"))
    assert not re.search(r"\b(truck|telephone)s?\b", ours)


@pytest.mark.slow
def test_a_fight_begins_where_its_scene_says():
    adventure = telling(get_system("frontier"), "star-stone", {"lieutenant/id": "hunter"})
    sniper, saleroom = adventure.parts["lair-gate"], adventure.parts["lair-event-1"]
    assert "hundred metres" in sniper.read_aloud and sniper.foes[0].distance == 100
    assert adventure.parts[saleroom.room].name == "Saleroom"


@pytest.mark.slow
@SYSTEMS
def test_a_villain_is_a_match_for_any_one_of_the_party(system):
    party = party_of(system)
    for plot in ("ransom", "tollkeeper", "landfall"):
        villain = telling(system, plot, party=party).parts["villain"].statistics
        duels = [forecast(combat_rules(system), [one], [villain], fights=300, seed=1).win for one in party]
        assert sum(duels) / len(duels) < 0.5


@pytest.mark.parametrize("plot", [key for key in PLOTS if material.plot(key).shape == "trail"])
def test_on_a_trail_a_clue_gives_the_name_landmark_and_distance_of_where_it_leads(plot):
    adventure = telling(FRONTIER, plot, seed=5, length="long")
    region, places = adventure.maps["region-map"], {setting.id: setting for setting in adventure.settings}
    keys = {key.name: key for key in region.keys}
    pointing = [(clue, places[to]) for clue in adventure.clues for to in clue.leads_to if to in places]
    assert len(pointing) == 9
    for clue, place in pointing:
        key = keys[place.name]
        landmark = re.sub(r"^Landmark: (an? )?|\.$", "", key.note)
        assert place.name.removeprefix("The ") in clue.text
        assert landmark in clue.text
        assert landmark in place.look
        assert f"{distance(region, region.keys[0].at, key.at) // 1000} km" in clue.text


@pytest.mark.parametrize("plot", ["black-box", "star-stone", "long-sleep"])
def test_rooms_in_the_text_are_on_the_map_under_that_number(plot):
    adventure = telling(FRONTIER, plot, more=THEMES, seed=8, length="long")
    named = [
        (event.setting, before, label)
        for event in adventure.events
        for before, label in re.findall(r"([^()]*) \(room (\d+)\)", event.elements)
    ]
    assert len(named) > 3
    for setting, before, label in named:
        room = next(one for one in adventure.rooms if (one.setting, one.key) == (setting, label))
        assert before.endswith(room.name.lower())
        assert (label, room.name) in {(key.label, key.name) for key in adventure.maps[f"{setting}-map"].keys}


def test_each_further_theme_adds_a_job_a_clue_and_a_room():
    plain, mixed = (
        generate(FRONTIER, themes, seed=3) for themes in (["rescue"], ["rescue", "Catch criminals"])
    )
    assert mixed.themes == ("rescue", "criminals")
    assert mixed.parts["criminals-guest"].name in mixed.briefing
    assert mixed.goal.startswith(plain.goal) and mixed.goal != plain.goal
    assert mixed.parts["criminals-clue"].leads_to == ("criminals-payoff",)
    assert len(mixed.rooms) == len(plain.rooms) + 1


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
    assert len(wins) > 18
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
    small, large = (telling(get_system("frontier"), "ransom", party_size=size) for size in (2, 8))
    assert large.parts["strike"].foes[0].count > sum(foes.count for foes in small.parts["strike"].foes)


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
    assert {"Dexterity", "Wisdom"} <= {challenge.what for challenge in challenges(adventure)}
    assert {challenge.modifier for challenge in challenges(adventure)} <= {-2, 0, 2}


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
