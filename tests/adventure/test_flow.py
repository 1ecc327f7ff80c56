from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstar.adventure.flow import flow_sheets, flow_svg
from farstar.adventure.flow.layout import lay_out
from farstar.adventure.labels import labels_of
from farstar.adventure.model import Adventure
from farstar.errors import RuleError
from farstar.formats.native.bundled import bundled


def adventure(**fields):
    return Adventure(id="a", system="d30", title="A", **fields)


def parts_in(svg):
    return [part for element in ElementTree.fromstring(svg).iter() if (part := element.get("data-part"))]


@pytest.mark.parametrize("theme", ["console", "print"])
def test_every_part_is_drawn_once_without_css(theme):
    whole = bundled()[0]
    svg = flow_svg(whole, theme)
    expected = [part.id for part in (*whole.settings, *whole.events, *whole.clues, *whole.countdowns)]
    assert sorted(parts_in(svg)) == sorted([*expected, "goal"])
    assert "style" not in svg


def test_an_unknown_theme_is_refused():
    with pytest.raises(RuleError, match="console, print"):
        flow_svg(adventure(), "neon")


def test_an_empty_adventure_offers_the_next_step():
    assert "Add a setting" in flow_svg(adventure())


def test_names_stay_text_and_what_is_out_of_reach_is_marked():
    places = [{"id": "a", "name": "<b>&\uffff</b>"}, {"id": "b", "name": "W" * 80, "leads_to": ["b", "gone"]}]
    texts = [
        element.text or "" for element in ElementTree.fromstring(flow_svg(adventure(settings=places))).iter()
    ]
    assert {"<b>&\ufffd</b>", "NO WAY IN", "GOAL: OUT OF REACH"} <= set(texts)
    assert max(map(len, texts)) < 30


def test_a_huge_tangle_keeps_its_width_and_is_cut_into_sheets():
    places = [
        {"id": f"s{n}", "name": "S", "leads_to": [f"s{(n * step + 1) % 300}" for step in (1, 7, 31)]}
        for n in range(300)
    ]
    sheets = flow_sheets(adventure(settings=places), tallest=1000)
    assert sorted(part for sheet in sheets for part in parts_in(sheet)) == sorted(
        [*(p["id"] for p in places), "goal"]
    )
    for sheet in map(ElementTree.fromstring, sheets):
        assert int(sheet.get("height")) < 1200 and int(sheet.get("width")) < 2000
    assert "Leads left out" in sheets[-1]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.sets(st.tuples(st.sampled_from("abcdefg"), st.sampled_from("abcdefgz")), max_size=20))
def test_boxes_never_overlap_and_arrows_join_their_boxes(arrows):
    arrows = sorted((a, b) for a, b in arrows if a != b)
    layout = lay_out({key: (100 + 20 * n, 30 + 9 * n) for n, key in enumerate("abcdefgz")}, arrows, "z")
    for a, b in combinations(layout.boxes.values(), 2):
        assert abs(a.x - b.x) >= (a.width + b.width) / 2 or a.y + a.height < b.y or b.y + b.height < a.y
    for arrow in arrows:
        for key, (x, y) in zip(arrow, (layout.paths[arrow][0], layout.paths[arrow][-1]), strict=True):
            box = layout.boxes[key]
            assert abs(x - box.x) < box.width / 2 and y in (box.y, box.y + box.height)


def test_clues_are_lettered_past_z():
    labels = labels_of(adventure(clues=[{"id": f"c{n}", "name": "C"} for n in range(28)]))
    assert [labels[f"c{n}"] for n in (0, 25, 26, 27)] == ["A", "Z", "AA", "AB"]
