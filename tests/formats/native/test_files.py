import os
from pathlib import Path

import pytest

from farstar import characters
from farstar.errors import FileError
from farstar.formats.native.characters import CHARACTER, DRAFT
from farstar.formats.native.files import file_name
from farstar.rules.creation.drafts import Creation
from farstar.systems import get_system

SAMPLES = Path(__file__).parents[2] / "samples"
GOOD = CHARACTER.dumps(characters.enter("frontier", "Kaźmierz Čech"))


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_version_1_characters_open_whole(system):
    character = characters.load(SAMPLES / f"character-v1-{system}.json")
    assert (character.name, character.system, character.count("wounds")) == ("Kaźmierz Čech", system, 2)
    assert character.details["notes"] == "Owes the pilot 20 Cr."
    assert characters.audit(character) == []


def test_a_version_1_draft_opens_where_it_stopped():
    creation = Creation(get_system("frontier"), DRAFT.load(SAMPLES / "draft-v1.json"))
    assert (creation.open.step.id, creation.character.scores["DEX"]) == ("shift", 50)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_windows_editor_reads_the_same(encoding):
    assert CHARACTER.loads(GOOD.decode().replace("\n", "\r\n").encode(encoding)) == CHARACTER.loads(GOOD)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (GOOD[:200], "cut short"),
        (GOOD.replace(b'"version": 1', b'"version": 2'), "newer Farstar"),
        (GOOD.replace(b'"version": 1', b'"version": true'), "no valid format version"),
        (GOOD.replace(b'"STR": 45', b'"STR": "mighty"'), "scores > STR"),
        (GOOD.replace(b'"scores": {', b'"score": {'), "does not know this key"),
        (GOOD.replace(b"Ka", b"\\u001b[2J"), "control characters"),
        (GOOD.decode().encode("cp1250"), "save it as UTF-8"),
        (b"[1]", "not a Farstar character"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * (10 * 1024 * 1024 + 1), "limit of 10 MB"),
    ],
    ids=lambda given: given if isinstance(given, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(FileError, match=cause):
        CHARACTER.loads(data)


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "hero.json").write_bytes(GOOD)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="No space left"):
        characters.save(characters.quick("d30"), path, overwrite=True)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (GOOD, [path])


def test_file_names_keep_accents_and_stay_in_their_folder():
    assert file_name("Kaźmierz Čech", "pdf") == "Kaźmierz Čech.pdf"
    assert file_name("../a/b: c?", "pdf") == "a b c.pdf"
