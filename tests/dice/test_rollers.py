from collections import Counter

import pytest

from farstar.dice import (
    RandomRoller,
    RecordingRoller,
    SeededRoller,
    TypedRoller,
    percentile,
    roll,
    roller_for,
)
from farstar.errors import DiceError


@pytest.mark.parametrize("roller", [RandomRoller(), SeededRoller(1)])
def test_every_face_comes_up_about_as_often(roller):
    counts = Counter(roller.faces(6000, 6))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(780 < count < 1220 for count in counts.values())


def test_a_seed_fixes_the_faces():
    first, again, other = (SeededRoller(seed).faces(20, 100) for seed in (7, 7, -7))
    assert first == again != other


@pytest.mark.parametrize("typed", ["4,2,6", "4 2 6", " 4, 2,  6 ", "04,02,06", [4, 2, 6]])
def test_typed_faces_come_in_order(typed):
    roller = TypedRoller(typed)
    assert (roller.faces(2, 6), roller.faces(1, 6)) == ([4, 2], [6])
    roller.finish()


@pytest.mark.parametrize(("typed", "sides", "face"), [("00", 100, 100), ("100", 100, 100), ("0", 10, 10)])
def test_zeros_are_the_top_face(typed, sides, face):
    assert TypedRoller(typed).faces(1, sides) == [face]


@pytest.mark.parametrize(
    ("typed", "sides", "cause"),
    [
        ("7 1", 6, "d6 has no face 7"),
        ("1 0", 6, "d6 has no face 0"),
        ("0 1", 100, "Type 00 for 100"),
        ("3", 8, "1 more d8"),
        ("", 8, "2 more d8"),
        ("3 four", 6, "'four' is not the face"),
        ("-1 2", 6, "'-1' is not the face"),
        pytest.param("9" * 5000, 6, "is not the face", id="endless digits"),
    ],
)
def test_typed_faces_must_fit(typed, sides, cause):
    with pytest.raises(DiceError, match=cause):
        TypedRoller(typed).faces(2, sides)


def test_a_recording_replays_the_roll():
    recorder = RecordingRoller(SeededRoller(3))
    first = roll("8d6r1!kh3+d%", recorder)
    assert roll("8d6r1!kh3+d%", TypedRoller(recorder.rolled)) == first
    assert tuple(recorder.rolled) == first.faces


def test_roller_for_picks_the_roller():
    for seed, faces, kind in [(None, None, RandomRoller), (0, None, SeededRoller), (None, "", TypedRoller)]:
        with roller_for(seed, faces) as roller:
            assert isinstance(roller, kind)
    with pytest.raises(DiceError, match="not both"), roller_for(0, "1"):
        pass


def test_spare_faces_are_refused_but_do_not_mask_another_error():
    with pytest.raises(DiceError, match="Left over: 5"), roller_for(None, "4,5") as roller:
        roller.faces(1, 6)
    with pytest.raises(KeyError), roller_for(None, "4,5"):
        raise KeyError


def test_percentile_pairs():
    assert [percentile(0, 2), percentile(60, 0), percentile(0, 0), percentile(6, 3)] == [2, 60, 100, 63]
    totals = [percentile(tens, ones) for tens in range(0, 100, 10) for ones in range(10)]
    assert sorted(totals) == list(range(1, 101))


@pytest.mark.parametrize(("tens", "ones"), [(15, 1), (100, 1), (-1, 1), (10, 10), (10, -1)])
def test_percentile_refuses_faces_the_dice_lack(tens, ones):
    with pytest.raises(DiceError, match="has no face"):
        percentile(tens, ones)
