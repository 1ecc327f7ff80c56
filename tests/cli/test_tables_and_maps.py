import pytest

from tests.support import farstar

TABLES, HUT = "tests/samples/tables-v1.yaml", "tests/samples/map-v1.yaml"


def test_roll_with_real_dice():
    assert farstar("table", "roll", TABLES, "--times", 2, "--dice", "61,3,4,4,00", "--json").json[
        "results"
    ] == [
        {"roll": 61, "text": "7 raiders carrying a laser pistol"},
        {"roll": 100, "text": "Kaźmierz the hermit"},
    ]


def test_an_imported_table_runs_out(tmp_path):
    (tmp_path / "t.txt").write_text("1-3 [bold]a\n4-6 b")
    assert farstar("table", "import", tmp_path / "t.txt", "-o", tmp_path / "t.yaml").code == 0
    run = farstar("table", "roll", tmp_path / "t.yaml", "--once", "--times", 3, "--dice", "1,6")
    assert run.out.split()[2:10] == ["1", "[bold]a", "6", "b", "The", "table", "is", "exhausted:"]


def test_export_says_what_it_left_out(tmp_path):
    left_out = farstar("table", "export", TABLES, "-o", tmp_path / "t.json", "--json").json["left_out"]
    assert "Once-only marks on single rows (1)." in left_out


@pytest.mark.parametrize("kind", ["outpost", "ship", "laboratory", "cave", "wilderness"])
def test_generate_then_export_for_referee_and_players(kind, tmp_path):
    chart, svg = tmp_path / "m.yaml", tmp_path / "m.svg"
    farstar("map", "generate", kind, "--key", "Gate", "--key", "Hoard", "--seed", 1, "-o", chart)
    farstar("map", "export", chart, "-o", svg)
    assert "Hoard" in svg.read_text()
    farstar("map", "export", chart, "-o", svg, "--player", "--force")
    assert "Hoard" not in svg.read_text()


def test_a_picture_needs_its_columns(tmp_path):
    farstar("map", "export", HUT, "-o", tmp_path / "m.png", "--reveal", 1)
    importing = ("map", "import", tmp_path / "m.png", "-o", tmp_path / "m.yaml")
    assert "how many columns" in farstar(*importing).err
    assert farstar(*importing, "--columns", 20).code == 0
    assert "width: 20" in (tmp_path / "m.yaml").read_text()
