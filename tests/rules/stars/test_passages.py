"""Shortest routes, against worked examples and brute force."""

from itertools import combinations, pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from farstar.rules.stars.atlas import Atlas, Route, Star
from farstar.rules.stars.passages import NoRoute, passage
from farstar.systems import get_system

FRONTIER = get_system("frontier").atlas()
STARS = "abcdef"


def between(start, end, atlas=FRONTIER):
    return passage(atlas, atlas.place(start), atlas.place(end))


def atlas_with(lengths):
    routes = (Route(id=a + b, ends=(a, b), light_years=n, provenance="book") for (a, b), n in lengths.items())
    stars = {key: Star(id=key, name=key, provenance="book") for key in STARS}
    return Atlas(stars=stars, routes={route.id: route for route in routes})


def test_the_books_example():
    found = between("Prenglar", "Cassidine")
    assert (found.light_years, found.days, found.mark) == (7, 7, "book")
    assert [(fare.price, fare.mark) for fare in found.fares] == [(n, "unverified") for n in (1400, 700, 210)]


def test_the_way_with_fewer_light_years_wins():
    found = between("Gran Quivera", "Clarion")
    assert [star.name for star in found.stops] == ["Prenglar", "Timeon", "White Light"]
    assert (found.days, found.mark) == (8 + 10, "unverified")


def test_two_worlds_of_one_system_take_no_time_and_cost_nothing():
    found = between("Pale", "New Pale")
    assert (found.days, found.legs, [star.name for star in found.stops]) == (0, (), ["Truane's Star"])
    assert {fare.price for fare in found.fares} == {0}


@given(st.dictionaries(st.sampled_from(list(combinations(STARS, 2))), st.integers(1, 3)))
def test_it_agrees_with_brute_force_whichever_way_it_is_asked(lengths):
    atlas, both = atlas_with(lengths), lengths | {(b, a): n for (a, b), n in lengths.items()}
    ways = [("a", *middle, "f") for count in range(5) for middle in permutations("bcde", count)]
    open_ways = [
        (sum(both[leg] for leg in pairwise(way)), len(way)) for way in ways if set(pairwise(way)) <= set(both)
    ]
    if not open_ways:
        with pytest.raises(NoRoute, match="from a to f"):
            between("a", "f", atlas)
        return
    found = between("a", "f", atlas)
    assert (found.light_years, len(found.stops)) == min(open_ways)
    assert between("f", "a", atlas).stops == found.stops[::-1]
    assert between("a", "f", atlas_with(dict(reversed(lengths.items())))).stops == found.stops
