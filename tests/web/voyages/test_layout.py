"""Nothing on the star map covers anything else. Shapely is the judge."""

from itertools import combinations
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import box

from farstar.rules.stars.atlas import Atlas, Star
from farstar.systems import get_system
from farstar.web.voyages.layout import FRAMES, GAP, STAR, layout_of

FRONTIER = get_system("frontier").atlas()
NAMES = st.text("Wi 星-", min_size=1, max_size=80)
PLACES = st.integers(-5, 40) | st.sampled_from([0, 20, 1_000_000])


def with_stars(atlas, stars):
    added = (
        Star(id=f"s{n}", name=name, x=x, y=y, provenance="house") for n, (name, x, y) in enumerate(stars)
    )
    return Atlas(stars=atlas.stars | {star.id: star for star in added}, routes=atlas.routes)


def assert_clear(layout):
    texts = [spot.label for spot in layout.spots] + [length for length in layout.lengths if length]
    shapes = [box(one.left, one.top, one.right, one.bottom) for one in texts]
    shapes += [box(spot.x - STAR, spot.y - STAR, spot.x + STAR, spot.y + STAR) for spot in layout.spots]
    assert all(box(0, 0, layout.width, layout.height).covers(shape) for shape in shapes)
    # Places are rounded to a tenth of a pixel.
    assert not [
        pair for pair in combinations([one.buffer(-0.1) for one in shapes], 2) if pair[0].intersects(pair[1])
    ]
    for one, other in combinations(layout.spots, 2):
        assert dist((one.x, one.y), (other.x, other.y)) >= max(GAP, one.reach + other.reach) - 0.1


@pytest.mark.parametrize("frame", FRAMES, ids=lambda frame: frame.name)
def test_the_frontier_fits_its_frame_with_north_up(frame):
    layout = layout_of(FRONTIER, frame)
    assert_clear(layout)
    assert layout.width == frame.width and layout.height <= frame.height
    spots = dict(zip(FRONTIER.stars, layout.spots, strict=True))
    assert spots["gruna-garu"].y < spots["fromeltar"].y and spots["araks"].x < spots["theseus"].x


@settings(max_examples=25, deadline=None)
@given(
    st.sampled_from([FRONTIER, Atlas()]), st.lists(st.tuples(NAMES, PLACES, PLACES), min_size=1, max_size=12)
)
def test_any_added_stars_find_room(atlas, stars):
    assert_clear(layout_of(with_stars(atlas, stars), FRAMES[0]))


def test_a_hundred_long_names_on_one_spot_find_room():
    assert_clear(layout_of(with_stars(FRONTIER, [("W" * 80, 19, 20)] * 100), FRAMES[0]))
