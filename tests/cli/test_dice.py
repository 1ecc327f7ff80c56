import re

import pytest

from tests.support import farstar


def test_a_roll_shows_each_die():
    assert farstar("roll", "4d6kh3+2", "--dice", "5,1,3,6").out == "4d6kh3 [5, 1 dropped, 3, 6] + 2 = 16\n"


@pytest.mark.parametrize(
    ("words", "faces", "total"),
    [
        ("-1d6", "4", -4),
        ("-2d6r<=2kh1", "4,5", -5),
        ("3d6 + 2", "4,2,6", 14),
        ("d6 - 2 -d4", "4,1", 1),
        ("d%", "00", 100),
    ],
)
def test_notation_needs_no_quotes(words, faces, total):
    assert farstar("roll", *words.split(), "--dice", faces, "--json").json["total"] == total


def test_a_seed_repeats_the_roll():
    first, again, other = (farstar("roll", "9d%", "--seed", seed, "--json").json for seed in "112")
    assert first == again != other
    assert first["total"] == sum(first["faces"])


def test_odds_as_json():
    report = farstar("odds", "2d6", "--at-least", "10", "--at-most", "2", "--json").json
    assert report["outcomes"] == pytest.approx({str(n): (6 - abs(n - 7)) / 36 for n in range(2, 13)})
    assert (report["mean"], report["at_least"], report["at_most"]) == pytest.approx((7, 1 / 6, 1 / 36))


def test_the_histogram_has_a_bar_for_each_total():
    out = farstar("odds", "2d6", "--at-least", "10").out
    assert re.search(r"\n +7 +16\.67% +[█-]+ +58\.33%", out)
    assert "At least 10: 16.67%" in out


@pytest.mark.parametrize("expression", ["d%", "100d100", "d6!", "-3d20", "d20*d20", "2d20*1000000"])
def test_a_long_histogram_fits_a_screen_and_loses_no_chance(expression):
    chances = re.findall(r"^.*? (<?[\d.]+)% ", farstar("odds", expression).out, re.MULTILINE)
    assert 5 < len(chances) <= 32
    assert sum(float(chance) for chance in chances if chance[0] != "<") == pytest.approx(100, abs=0.1)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("roll 3d", "number is missing"),
        ("roll 999999d6", "too many"),
        ("roll [/bold]", "[/bold]"),
        ("roll d6 --dice 7", "no face 7"),
        ("roll d6 --dice 1,2", "Left over"),
        ("roll d6 --dice 1 --seed 1", "not both"),
        ("roll d6 --sede 1", "no option '--sede'"),
        ("odds 1d1!", "for ever"),
    ],
)
def test_bad_input_exits_2_and_prints_no_result(words, cause):
    result = farstar(*words.split())
    assert (result.code, result.out) == (2, "")
    assert cause in result.err
