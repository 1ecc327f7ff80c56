"""The format, version, system and encoding of a file, as people and their tools write them."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstar.combat import combat_rules
from farstar.errors import FileError
from farstar.formats.native.adventures import ADVENTURE
from farstar.formats.native.characters import CHARACTER, DRAFT
from farstar.formats.native.maps import MAP
from farstar.formats.native.opponents import OPPONENT, load_fighter
from farstar.formats.native.packs import PACK
from farstar.formats.native.tables import TABLES
from farstar.formats.native.things import THING
from farstar.formats.native.yaml_files import decode
from farstar.systems import get_system
from tests.web.campaign_files import opened

SAMPLES = Path(__file__).parents[2] / "samples"
FILES = {
    "adventure-v1.yaml": ADVENTURE,
    "campaign-v1.json": SimpleNamespace(loads=opened),
    "character-v1-frontier-bx.json": CHARACTER,
    "draft-v1.json": DRAFT,
    "map-v1.yaml": MAP,
    "opponent-v1.json": OPPONENT,
    "pack-v1.yaml": PACK,
    "tables-v1.yaml": TABLES,
    "thing-v1.json": THING,
}


def respelt(file, key, change):
    text = (SAMPLES / file).read_text(encoding="utf-8")
    return re.sub(
        rf'(\b{key}"?: )([^,\n]+)', lambda found: found[1] + change(found[2]), text, count=1
    ).encode()


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize(
    ("key", "change"),
    [
        ("version", lambda _: "1.0"),
        ("version", lambda _: '"1"'),
        ("format", str.title),
        ("system", str.upper),
        ("system", lambda id: '"' + get_system(id.strip('"')).name + '"'),
    ],
)
def test_every_format_reads_the_same_however_its_stamp_is_spelt(file, key, change):
    assert FILES[file].loads(respelt(file, key, change)) == FILES[file].loads((SAMPLES / file).read_bytes())


@pytest.mark.parametrize(("version", "cause"), [("1.5", "no valid"), ("0", "no valid"), ("2.0", "newer")])
def test_other_versions_are_still_refused(version, cause):
    with pytest.raises(FileError, match=cause):
        TABLES.loads(respelt("tables-v1.yaml", "version", lambda _: version))


def test_an_opponent_whose_system_has_a_capital_can_fight():
    foe, rules = (
        load_fighter(SAMPLES / "misread" / "opponent-system-case.json"),
        combat_rules(get_system("frontier")),
    )
    assert foe.system == "frontier"
    assert rules.bestiary.stat_block(foe).attacks[0].cells[:3] == ("Bite", "50%", "2d10")


@settings(max_examples=100, derandomize=True)
@given(
    st.text("ab 1\n,|é–’†×½€źč漢ж🎲", min_size=1), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"])
)
def test_unicode_is_read_as_it_is_however_odd_it_looks(text, encoding):
    assert decode(text.encode(encoding), "The file") == text


@pytest.mark.parametrize("text", ["é", "1–3 Café", "†‡ ½ × €", "a" * 5000 + " ñ"], ids=len)
def test_windows_1252_is_read(text):
    assert decode(text.encode("cp1252"), "The file") == text
