from pathlib import Path

import pytest

from farstar.formats.native.adventures import ADVENTURE
from tests.support import farstar


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "story.yaml"
    run = farstar("adventure", "generate", "--system", "d30", "--theme", "rescue", "--seed", 1, "-o", path)
    assert ADVENTURE.load(path).title in run.out
    return path


def test_a_generated_adventure_passes_review_and_is_not_overwritten(file):
    assert farstar("adventure", "review", file, "--json").json["findings"] == []
    again = (
        "adventure",
        "generate",
        "--system",
        "d30",
        "--theme",
        "explore",
        "--theme",
        "retrieve",
        "-o",
        file,
    )
    assert "already exists" in farstar(*again).err
    assert farstar(*again, "--force", "--json").json["themes"] == ["explore", "retrieve"]


def test_a_party_and_a_sequel_bring_their_system(file, tmp_path):
    party = [tmp_path / f"{n}.json" for n in range(2)]
    for path in party:
        farstar("character", "new", "--system", "d30", "--quick", "--seed", 1, "-o", path)
    out = tmp_path / "next.yaml"
    assert farstar("adventure", "generate", "--party", *party, "--sequel-to", file, "-o", out).code == 0
    sequel = ADVENTURE.load(out)
    assert (sequel.system, sequel.origin.party_size) == ("d30", 2)
    assert ADVENTURE.load(file).loose_ends[0] in sequel.briefing


def test_lock_and_reroll(file):
    assert farstar("adventure", "lock", file, "title", "--json").json["locked"] == ["title"]
    assert "lair-map" in farstar("adventure", "lock", file).out
    before = file.read_bytes()
    refused = farstar("adventure", "reroll", file, "title")
    assert (refused.code, file.read_bytes()) == (2, before)
    assert farstar("adventure", "reroll", file, "lair-map", "--json").json["changed"][0] == "lair-map"
    assert farstar("adventure", "lock", file, "title", "--unlock", "--json").json["locked"] == []


def test_an_unknown_theme_writes_nothing(tmp_path):
    run = farstar("adventure", "generate", "--system", "d30", "--theme", "explor", "-o", tmp_path / "a.yaml")
    assert (run.code, list(tmp_path.iterdir())) == (2, [])
    assert "Did you mean explore?" in run.err


def test_it_avoids_the_adventures_that_it_is_given(file, tmp_path):
    files = [file]
    for number in range(3):
        files.append(out := tmp_path / f"{number}.yaml")
        asked = ("adventure", "generate", "--theme", "rescue", "--seed", 1, "-o", out, "--json")
        assert farstar(*asked, "--avoid", *files[:-1]).json["repeats"] is False
    assert len({ADVENTURE.load(one).origin.facts["plot/id"] for one in files}) == 4


def test_a_campaigns_file_says_what_to_avoid(tmp_path):
    campaign = Path(__file__).parents[2] / "samples" / "in-play" / "rooms" / "frontier.farstar"
    out = tmp_path / "next.yaml"
    assert farstar("adventure", "generate", "--avoid", campaign, "--theme", "rescue", "-o", out).code == 0
    facts = ADVENTURE.load(out).origin.facts
    assert "ransom" in facts["avoid/material"].split("|") and facts["plot/id"] != "ransom"
