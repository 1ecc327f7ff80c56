"""Input past a stated limit is refused in plain words, by a process that has only 1 GB to do it in."""

import json
import os
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from PIL import Image

SAMPLES = Path(__file__).parent / "samples"
GIGABYTE = 1024**3
CAPPED = f"""
import resource
resource.setrlimit(resource.RLIMIT_AS, ({GIGABYTE}, {GIGABYTE}))
"""
COMMAND = "from farstar.cli import main; main()"
PORTRAIT = """
import pathlib, sys
from farstar.errors import FileError
from farstar.formats.native.portraits import portrait_from
try:
    portrait_from(pathlib.Path("in.png").read_bytes())
except FileError as error:
    print(error, file=sys.stderr)
    sys.exit(2)
"""
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory cap")


def capped(folder, *arguments, code=COMMAND):
    return subprocess.run(
        [sys.executable, "-c", CAPPED + code, *map(str, arguments)],
        cwd=folder,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        timeout=300,
    )


def refusal(folder, *arguments, **how):
    before = set(folder.iterdir())
    done = capped(folder, *arguments, **how)
    assert (done.returncode, done.stdout) == (2, ""), done.stderr[-2000:]
    assert "Traceback" not in done.stderr
    assert len(done.stderr) < 500
    assert set(folder.iterdir()) == before
    return done.stderr


def png(side):
    """A small file that claims to be a vast picture."""

    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(bytes(9999))) + chunk(b"IEND", b"")


def test_the_cap_bites_and_leaves_room_for_honest_work(tmp_path):
    assert "MemoryError" in capped(tmp_path, code=f"bytearray({GIGABYTE})").stderr
    assert capped(tmp_path, "adventure", "review", SAMPLES / "adventure-v1.yaml").returncode == 0


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        ("character show in.json", "10 MB"),
        ("opponent show in.json", "10 MB"),
        ("adventure review in.yaml", "10 MB"),
        ("table roll in.yaml", "MB"),
        ("map import in.dd2vtt -o out.yaml", "40 MB"),
    ],
)
def test_file_size(command, limit, tmp_path):
    with (tmp_path / command.split()[2]).open("wb") as file:
        file.truncate(2 * GIGABYTE)
    assert limit in refusal(tmp_path, *command.split())


ADVENTURE = "format: farstar-adventure\nversion: 1\n"
TABLES = "format: farstar-tables\nversion: 1\n"
MAP = "format: farstar-map\nversion: 1\n"
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30))
DEEP = "[" * 100_000 + "]" * 100_000
VAST_VTT = {"format": 0.3, "resolution": {"map_size": {"x": 10**6, "y": 10**6}, "pixels_per_grid": 70}}
VAST_DUNGEON = {"version": "1.2", "title": "Pit", "rects": [{"x": 0, "y": 0, "w": 10**6, "h": 10**6}]}
FILES = {
    "nested JSON": ("character show in.json", DEEP, "nested"),
    "nested import": ("map import in.json -o out.yaml", f'{{"rects": {DEEP}}}', "nested"),
    "nested YAML": ("adventure review in.yaml", f"{ADVENTURE}title: {DEEP}", "40 levels"),
    "many YAML values": ("adventure review in.yaml", f"{ADVENTURE}themes: [{'a,' * 600_000}]", "500,000"),
    "aliases in an adventure": ("adventure review in.yaml", ADVENTURE + ALIASES, "alias"),
    "aliases in tables": ("table roll in.yaml", TABLES + ALIASES, "alias"),
    "aliases in a map": ("map export in.yaml -o out.svg", MAP + ALIASES, "alias"),
    "picture just too large": ("map import in.png --columns 9 -o out.yaml", png(7072), "50 million"),
    "vast picture": ("map import in.png --columns 9 -o out.yaml", png(100_000), "50 million"),
    "columns on a picture": ("map import in.png --columns 201 -o out.yaml", png(10), "200"),
    "wide map": (
        "map export in.yaml -o out.svg",
        f"{MAP}map: {{kind: interior, name: Hall, cells: '{'.' * 201}'}}",
        "200",
    ),
    "vast Universal VTT map": (
        "map import in.dd2vtt -o out.yaml",
        json.dumps(VAST_VTT | {"line_of_sight": [], "image": "AAAA"}),
        "200",
    ),
    "vast Watabou dungeon": (
        "map import in.json -o out.yaml",
        json.dumps(VAST_DUNGEON | {"doors": [], "notes": []}),
        "200",
    ),
    "long table": ("table roll in.txt", "".join(f"Result {n}\n" for n in range(1001)), "1,000"),
    "foes in an event": (
        "adventure review in.yaml",
        (SAMPLES / "adventure-v1.yaml").read_text(encoding="utf-8").replace("count: 2", "count: 61"),
        "at most 60",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", FILES)
def test_what_a_file_holds(case, tmp_path):
    command, content, limit = FILES[case]
    (tmp_path / command.split()[2]).write_bytes(content if isinstance(content, bytes) else content.encode())
    assert limit in refusal(tmp_path, *command.split())


@pytest.mark.slow
def test_the_largest_picture_allowed_fits_under_the_cap(tmp_path):
    Image.new("RGBA", (7071, 7071)).save(tmp_path / "in.png", compress_level=1)
    for done in (
        capped(tmp_path, "map", "import", "in.png", "--columns", 9, "-o", "out.yaml"),
        capped(tmp_path, code=PORTRAIT),
    ):
        assert done.returncode == 0, done.stderr[-2000:]


def test_portrait_size(tmp_path):
    (tmp_path / "in.png").write_bytes(png(13_000))
    assert "50 million pixels" in refusal(tmp_path, code=PORTRAIT)


@pytest.mark.parametrize(
    ("foes", "fights", "limit"), [(60, 10, "1 to 59"), (10**9 - 1, 10, "1 to 59"), (1, 10**9, "1,000,000")]
)
def test_combatants_and_fights(foes, fights, limit, tmp_path):
    party, foe = SAMPLES / "character-v1-frontier.json", SAMPLES / "opponent-v1.json"
    said = refusal(tmp_path, "forecast", "--party", party, "--foes", f"{foe}:{foes}", "--fights", fights)
    assert limit in said


@pytest.mark.parametrize(
    ("command", "dice", "limit"),
    [
        ("roll", "999999d6", "1,000"),
        ("roll", "1d999999", "1,000"),
        ("roll", "(" * 50 + "1" + ")" * 50, "20"),
        ("roll", "1+" * 150 + "1", "200"),
        ("odds", "100d100*100d100", "1,000,000 totals"),
        ("odds", "100d1000dl1dh1", "50,000,000,000 steps"),
    ],
    ids=["dice", "sides", "brackets", "length", "outcomes", "kept dice"],
)
def test_dice(command, dice, limit, tmp_path):
    assert limit in refusal(tmp_path, command, dice)
