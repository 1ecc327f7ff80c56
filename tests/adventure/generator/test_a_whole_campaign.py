"""Adventures in a row: that they repeat nothing, and that each can grow from the last."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from farstar.adventure.generator import generate, material, repeats, reroll
from farstar.adventure.maps import Interior
from farstar.adventure.model import THEMES, Adventure
from farstar.adventure.played import Hook, played, who_is
from farstar.adventure.renaming import renamed
from farstar.systems import get_system
from tests.adventure.generator.support import PLOTS, assert_sound, peaceful, telling

FRONTIER = peaceful(get_system("frontier"))
NAMELESS = ("gang", "robot", "beast", "enemy")
CAMPAIGNS = {
    "any theme": [[]] * 12,
    "each theme in turn": [[theme] for theme in THEMES] * 2,
    **{f"always {theme}": [[theme]] * 12 for theme in THEMES},
}


@cache
def campaign(name, system="frontier", length="medium", seed=0):
    made = []
    for number, themes in enumerate(CAMPAIGNS[name]):
        asked = {"seed": seed + number, "length": length, "avoid": made}
        made.append(generate(peaceful(get_system(system)), themes, **asked))
    return made


def shared(adventures, of):
    """All that more than one of them has."""
    seen = Counter(one for adventure in adventures for one in set(of(adventure)))
    return [one for one, count in seen.items() if count > 1]


def passages(adventure):
    """Each run of twelve words in what is read aloud, so that a scene is not new for having other names in it."""
    scenes = [one.read_aloud for one in (*adventure.events, *adventure.rooms)]
    for words in map(str.split, [*scenes, *(one.look for one in adventure.settings)]):
        yield from (" ".join(words[start : start + 12]) for start in range(max(len(words) - 11, 1)))


def people(adventure):
    return [one for one in adventure.cast if one.id not in NAMELESS]


def assert_nothing_repeats(made):
    assert shared(made, lambda one: [one.origin.facts["plot/id"], one.title]) == []
    assert shared(made, passages) == []
    assert shared(made, lambda one: (person.name for person in people(one))) == []
    assert shared(made, lambda one: (person.motive for person in people(one))) == []


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_twelve_in_a_row_share_no_plot_scene_or_character(name):
    made = campaign(name)
    assert_nothing_repeats(made)
    assert all(set(asked) <= set(one.themes) for one, asked in zip(made, CAMPAIGNS[name], strict=True))
    assert [repeats(one) for one in made] == [""] * 12


@pytest.mark.slow
@pytest.mark.parametrize("system", ["frontier-bx", "d30"])
@pytest.mark.parametrize("length", ["short", "long"])
def test_nor_do_they_at_another_length_or_in_another_game(system, length):
    assert_nothing_repeats(campaign("any theme", system, length, seed=50))


def test_the_first_six_have_six_shapes():
    assert len({material.plot(one.origin.facts["plot/id"]).shape for one in campaign("any theme")[:6]}) == 6


def test_no_two_maps_are_alike():
    plans = [chart.cells for one in campaign("any theme") for chart in one.maps.values()]
    assert len(plans) == len(set(plans)) > 20


def test_no_two_ships_are_alike():
    ships = [telling(FRONTIER, "ransom", seed=seed).maps["lair-map"] for seed in range(10)]
    assert all(isinstance(one, Interior) and one.look == "ship" for one in ships)
    assert all(one.cells != other.cells for one, other in combinations(ships, 2))


def test_when_every_plot_has_been_played_the_earliest_comes_again_and_says_so():
    made = [telling(FRONTIER, plot, length="short") for plot in PLOTS]
    again = generate(FRONTIER, [], seed=1, avoid=made)
    assert again.origin.facts["plot/id"] == PLOTS[0]
    assert "Every plot that could serve has been played" in repeats(again)


def test_a_reroll_still_avoids_what_was_played():
    *earlier, last = campaign("any theme")
    assert_nothing_repeats([*earlier, reroll(FRONTIER, last, None, seed=1)])


FIRST = telling(FRONTIER, "ransom")


def left_behind(adventure, *kinds):
    villain, ally, clue = adventure.parts["villain"], adventure.parts["patron"], adventure.clues[0]
    hooks = [
        Hook(kind="escaped", name=villain.name, text=villain.look, who=who_is(adventure, villain)),
        Hook(kind="saved", name=ally.name, text=ally.look, who=who_is(adventure, ally)),
        Hook(kind="unfollowed", name=clue.name, text=clue.text),
        Hook(kind="crossed", name="the Grey Sisters"),
    ]
    return played(adventure).model_copy(update={"hooks": tuple(one for one in hooks if one.kind in kinds)})


@pytest.mark.parametrize("kind", ["escaped", "saved", "unfollowed", "crossed"])
def test_a_sequel_grows_from_what_play_left_behind_and_in_a_new_way_each_time(kind):
    past, made = left_behind(FIRST, kind), []
    for seed in range(3):
        made.append(sequel := generate(FRONTIER, [], seed=seed, sequel_to=past, avoid=made))
        assert_sound(FRONTIER, sequel)
        assert past.hooks[0].name in sequel.briefing + sequel.before
        assert FIRST.title in sequel.briefing + sequel.before
        assert not any(end in sequel.briefing for end in FIRST.loose_ends)
    assert len({one.parts[f"{kind}-lead"].name for one in made}) == 3


def test_whoever_comes_back_has_the_name_that_the_referee_gave():
    past = left_behind(renamed(FIRST, "villain", "Black Meg").adventure, "escaped", "saved")
    sequel = generate(FRONTIER, [], seed=1, sequel_to=past)
    assert sequel.parts["escaped-old"].name == "Black Meg"
    assert FIRST.parts["villain"].name.split()[0] not in " ".join([sequel.briefing, sequel.before])
    assert sequel.parts["saved-old"].look == FIRST.parts["patron"].look


def test_twelve_sequels_in_a_row_repeat_no_scene():
    made = [FIRST]
    for seed in range(11):
        last = made[-1] if "villain" not in made[-1].parts else left_behind(made[-1], "escaped", "crossed")
        made.append(generate(FRONTIER, [], seed=seed, sequel_to=last, avoid=made))
    assert shared(made, passages) == []


@pytest.mark.parametrize("plot", PLOTS)
def test_without_play_a_sequel_takes_up_a_loose_end(plot):
    first = telling(FRONTIER, plot)
    for number, end in enumerate(first.loose_ends):
        sequel = generate(FRONTIER, [], seed=PLOTS.index(plot) + number, sequel_to=first, loose_end=number)
        assert_sound(FRONTIER, sequel)
        assert end in sequel.briefing
        assert first.parts["patron"].name.endswith(sequel.parts["sequel-guest"].name)
        assert sequel.origin.facts["plot/id"] != plot


def test_a_sequel_can_follow_an_adventure_written_by_hand():
    own = Adventure(id="x", system="d30", title="Mine", loose_ends=("A <villain> left a glass key.",))
    sequel = generate(FRONTIER, ["explore"], seed=1, sequel_to=own)
    assert "left a glass key." in sequel.briefing
    assert_sound(FRONTIER, sequel)
