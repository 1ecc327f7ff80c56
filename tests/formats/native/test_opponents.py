from pathlib import Path

import pytest

from farstar.combat import combat_rules
from farstar.errors import FileError
from farstar.formats.native.opponents import OPPONENT, load_fighter
from farstar.rules.character.model import Character
from farstar.systems import all_systems, get_system

SAMPLES = Path(__file__).parents[2] / "samples"


def test_version_1_still_opens():
    foe = load_fighter(SAMPLES / "opponent-v1.json")
    block = combat_rules(get_system(foe.system)).bestiary.stat_block(foe)
    assert (foe.name, foe.stats["STA"]) == ("Quickdeath", 180)
    reach = "point blank to 10 m, short to 20 m, medium to 30 m, long to 40 m, extreme to 50 m"
    assert block.attacks[1].cells == ("Dart", "60%", "none", reach, "poison S10/T3")


def test_every_known_opponent_survives_saving():
    for system in all_systems():
        for foe in combat_rules(system).bestiary.known():
            assert OPPONENT.loads(OPPONENT.dumps(foe)) == foe


def test_a_character_is_a_fighter_too():
    assert isinstance(load_fighter(SAMPLES / "character-v1-d30.json"), Character)


@pytest.mark.parametrize(
    ("data", "why"),
    [
        ((SAMPLES / "draft-v1.json").read_bytes(), "not a Farstar character or opponent file"),
        (b"[]", "not a Farstar character or opponent file"),
        (b"", "is empty"),
        (b'{"format": "farstar-opponent", "version": 2}', "newer Farstar"),
        (b'{"format": "farstar-opponent", "version": 1}', "damaged at id"),
        (b" " * (OPPONENT.most_bytes + 1), "larger than the limit"),
    ],
    ids=range(6),
)
def test_other_files_are_refused(tmp_path, data, why):
    (tmp_path / "foe.json").write_bytes(data)
    with pytest.raises(FileError, match=why):
        load_fighter(tmp_path / "foe.json")
