import subprocess
import sys

import pytest

from farstar.dice import TypedRoller, roll
from farstar.errors import DiceError


@pytest.mark.parametrize(
    ("expression", "faces", "total"),
    [
        ("3D8", [8, 1, 2], 11),
        ("d%", [100], 100),
        ("3d6 x 10 + 170", [1, 2, 3], 230),
        ("2+d6×2X3", [5], 32),
        ("(2+d6)*2", [5], 14),
        ("10-d4-d4", [3, 2], 5),
        ("100/d4/2", [3], 16),
        ("d6/2", [5], 2),
        ("-d6/2", [5], -3),
        ("+1--d6", [5], 6),
        ("4d6KH3", [1, 5, 3, 6], 14),
        ("4d6k2", [1, 5, 3, 6], 11),
        ("4d6kl", [1, 5, 3, 6], 1),
        ("4d6dh2", [1, 5, 3, 6], 4),
        ("4d6dl1", [3, 3, 3, 3], 9),
        ("4d6dl1dh1", [1, 5, 3, 6], 8),
        ("4d6kh3kl1", [1, 5, 3, 6], 3),
        ("2d6!", [6, 2, 6, 1], 15),
        ("d6!>4", [5, 6, 4], 15),
        ("d6!>=4+1", [4, 3], 8),
        ("d6!1", [1, 6], 7),
        ("d6r1", [1, 1, 4], 4),
        ("d6rr<3", [2, 1, 3], 3),
        ("d6ro<=2", [2, 1], 1),
        ("2d6kh1!r1", [6, 5, 1, 2], 8),
    ],
)
def test_worked_rolls(expression, faces, total):
    result = roll(expression, TypedRoller(faces))
    assert (result.expression, result.total, list(result.faces)) == (expression, total, faces)


@pytest.mark.parametrize(
    ("expression", "faces", "working"),
    [
        ("3D6*10+170", "4 2 6", "3d6 [4, 2, 6] x 10 + 170"),
        ("4d6kh3", "5 1 3 6", "4d6kh3 [5, 1 dropped, 3, 6]"),
        ("2d6!", "6 2 3", "2d6! [6!+3, 2]"),
        ("-(d6ro1-d4)/2", "1 4 2", "-(d6ro1 [1 rerolled to 4] - d4 [2]) / 2"),
    ],
)
def test_the_working_shows_each_die(expression, faces, working):
    assert roll(expression, TypedRoller(faces)).working == working


def test_dividing_by_a_rolled_zero_is_refused():
    with pytest.raises(DiceError, match="divides by zero"):
        roll("6/(d6-1)", TypedRoller("1"))


def test_rolling_loads_nothing_heavy():
    script = "import sys, farstar.dice as d; d.roll('3d6', d.RandomRoller()); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "icepool", "pydantic"} & set(loaded)
