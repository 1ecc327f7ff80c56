from xml.etree import ElementTree

import pytest

from farstar.formats.printing.emblems import emblem_svg

IDS = [
    "dralasite",
    "human",
    "vrusk",
    "yazirian",
    "sathar",
    "pmp",
    "mmw",
    "ts",
    "dr",
    "robot",
    "creature",
    "farstar",
]


def test_each_emblem_is_its_own():
    assert len({emblem_svg(name) for name in IDS}) == len(IDS)


@pytest.mark.parametrize("unknown", ["", "zuraqqor", "../emblems/human", "human.svg"])
def test_an_unknown_id_gets_the_logo(unknown):
    assert emblem_svg(unknown) == emblem_svg("farstar")


@pytest.mark.parametrize("name", IDS)
def test_an_emblem_is_one_colour_and_can_be_inlined_under_a_strict_policy(name):
    root = ElementTree.fromstring(emblem_svg(name))
    assert root.get("viewBox") == "0 0 64 64"
    for element in root.iter():
        assert element.tag.rpartition("}")[2] in {"svg", "g", "path", "circle", "ellipse"}
        assert not {"style", "id", "class"} & set(element.attrib)
        assert {element.get("fill"), element.get("stroke")} <= {None, "none", "currentColor"}
