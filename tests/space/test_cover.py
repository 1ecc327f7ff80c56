import pytest
from hypothesis import given

from farstar.space import Cover, Shelter, cover, neighbours, sees
from tests.space.plans import drawn, picture, stood_on

NONE = Shelter(Cover.NONE, "")
WALL = Shelter(Cover.HARD, "wall")
CRATES = Shelter(Cover.HARD, "furniture")
TABLE = Shelter(Cover.SOFT, "furniture")
FIGURE = Shelter(Cover.SOFT, "figure")
SMOKE = Shelter(Cover.SOFT, "smoke")

# A shoots at B. F is another figure, and S is smoke. Each word is a row.
SHOTS = {
    "in the open": ("A....B", NONE),
    "wholly behind a wall": ("A..#.B", WALL),
    "peering round a corner": ("A..... ....#B", WALL),
    "back to a wall": ("A....B#", NONE),
    "side to a wall": ("###### A....B ######", NONE),
    "the shooter's own corner": ("B..... ....#A", NONE),
    "behind crates": ("A...cB", CRATES),
    "behind a table": ("A...tB", TABLE),
    "crates at its back": ("A....Bc", NONE),
    "crates at its side": ("A....B .....c", NONE),
    "crates far from it": ("A.c..B", NONE),
    "the shooter's own crates": ("Ac...B", NONE),
    "crates on a diagonal": ("A... .... ..c. ...B", CRATES),
    "a diagonal past crates": ("A... .... ...c ...B", NONE),
    "a diagonal between crates and a table": ("A... .... ...c ..tB", TABLE),
    "behind someone": ("A..F.B", FIGURE),
    "in front of someone": ("A....BF", NONE),
    "someone behind the shooter": ("FA...B", NONE),
    "someone on a diagonal": ("A... .F.. .... ...B", FIGURE),
    "a diagonal past someone": ("A... .... ...F ...B", NONE),
    "through smoke": ("A.S..B", SMOKE),
    "beside smoke": ("A....B ..S...", NONE),
    "in front of smoke": ("A....BS", NONE),
    "the best cover counts": ("AS.FcB", CRATES),
    "melee round a corner": ("A# .B", NONE),
    "melee between crates": ("Ac cB", NONE),
    "melee past someone": ("AF .B", NONE),
}


@pytest.mark.parametrize("turned", [False, True], ids=["as drawn", "turned"])
@pytest.mark.parametrize("name", SHOTS)
def test_cover(name, turned):
    text, expected = SHOTS[name]
    if turned:
        text = " ".join(map("".join, zip(*reversed(text.split()), strict=True)))
    ground, at = drawn(text)
    figures = [at[mark] for mark in "ABF" if mark in at]
    smoke = [at["S"]] if "S" in at else []
    assert cover(ground, at["A"], at["B"], figures, smoke) == expected


def test_two_figures_half_behind_one_corner_see_each_other_in_cover():
    ground, at = drawn("A... .... ##.. ##.B")
    for shooter, target in ((at["A"], at["B"]), (at["B"], at["A"])):
        assert sees(ground, shooter, target)
        assert cover(ground, shooter, target) == WALL


def test_standing_in_smoke():
    ground = picture()
    assert cover(ground, (0, 0), (5, 0), smoke={(5, 0)}) == SMOKE
    assert cover(ground, (0, 0), (5, 0), smoke={(0, 0)}) == NONE
    assert cover(ground, (4, 0), (5, 0), smoke={(4, 0), (5, 0)}) == NONE


def test_the_end_of_a_wall_on_a_picture():
    ground = picture([((8, 0), (8, 4.5))])
    assert sees(ground, (1, 4), (8, 4))
    assert cover(ground, (1, 4), (8, 4)) == WALL
    assert cover(ground, (1, 6), (8, 6)) == NONE


def test_a_window_is_no_cover():
    assert cover(picture(windows=[((5, 0), (5, 10))]), (1, 4), (5, 4)) == NONE


def test_a_door_changes_cover_at_once():
    ground, at = drawn("A.D.B")
    assert cover(ground, at["A"], at["B"]) == NONE
    assert cover(ground.shut([at["D"]]), at["A"], at["B"]) == WALL


@given(stood_on())
def test_neighbours_have_no_cover_and_the_unseen_have_a_wall(scene):
    plan, here = scene
    for there in plan.open:
        if neighbours(plan.ground, here, there):
            assert cover(plan.ground, here, there, plan.open, plan.open) == NONE
        elif not sees(plan.ground, here, there):
            assert cover(plan.ground, here, there) == WALL
