"""Input up to a stated limit is taken, and past it is refused in plain words. Files get only 1 GB to do it in."""

import json
import os
import struct
import subprocess
import sys
import zlib
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image
from pydantic import ValidationError

from farstar.campaign.core.shelves import Shelf
from farstar.campaign.core.state import REFEREE
from farstar.campaign.state_check import fault
from farstar.errors import RuleError
from farstar.rules.character.actions import Enter
from farstar.rules.creation.drafts import entered_character
from farstar.systems import get_system
from tests.campaign.battlefield.field import picture, thug
from tests.campaign.players import ANN, COMMAND, RIK, Table, quick
from tests.campaign.things.bench import ROOMS, Bench
from tests.campaign.tour import steps
from tests.formats.exchange.maps.test_map_exchange import uvtt

SAMPLES = Path(__file__).parent / "samples"
GIGABYTE = 1024**3
CAPPED = f"""
import resource
resource.setrlimit(resource.RLIMIT_AS, ({GIGABYTE}, {GIGABYTE}))
"""
FARSTAR = "from farstar.cli import main; main()"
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


def capped(folder, *arguments, code=FARSTAR):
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
        ("adventure paste in.txt", "MB"),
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
    "long module": ("adventure paste in.txt", "1. Hall\n" + "x" * 500_000, "500,000"),
    "wall points": (
        "map import in.dd2vtt -o out.yaml",
        json.dumps(uvtt([[(n % 5 + 0.5, n % 3 + 0.5) for n in range(20_001)]])),
        "20,000",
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


def change(do, **fields):
    return {"do": "change", "character": RIK, "action": {"do": do, **fields}}


def stars(table):
    for number in range(22):
        table.do(REFEREE, "add-world", details={"name": f"Isle {number}"})


def rich(table):
    table.do(REFEREE, "find", credits=10**9)


def running(table):
    table.run()


ISLES = list(combinations(range(22), 2))
ROBOT = {"model": "maintenance", "level": 1}
# By what grows: the most that there may be, who adds one, the command for the nth, and what must be done first.
GROWING = {
    "calls": (200, REFEREE, lambda n: {"do": "call", "what": "STR", "characters": [RIK]}, None),
    "companions": (20, REFEREE, lambda n: {"do": "recruit", "opponent": thug(), "name": f"Hand {n}"}, None),
    "companions, by building": (20, ANN, lambda n: {"do": "buy-build", "builder": "robot", "settings": ROBOT}, rich),
    "countdowns": (100, REFEREE, lambda n: {"do": "countdown", "name": "Tide", "amount": 9}, None),
    "maps": (30, REFEREE, lambda n: {"do": "lay-map", "map": ROOMS | {"cells": "." * (n + 3), "keys": []}}, None),
    "own_things": (300, REFEREE, lambda n: {"do": "thing", "name": "Lock"}, None),
    "own_things, by buying": (300, ANN, lambda n: {"do": "get-vehicle", "model": "ground-car"}, rich),
    "pauses": (
        20,
        REFEREE,
        lambda n: {"do": "run", "adventure": {"id": f"a{n}", "system": "frontier", "title": "Errand"}},
        running,
    ),
    "worlds": (100, REFEREE, lambda n: {"do": "add-world", "details": {"name": f"Isle {n}"}}, None),
    "routes": (
        200,
        REFEREE,
        lambda n: {"do": "add-route", "start": f"Isle {ISLES[n][0]}", "end": f"Isle {ISLES[n][1]}", "light_years": 1},
        stars,
    ),
    "effects": (100, ANN, lambda n: change("effect", name=f"Drug {n}", effect={"ability": "STR", "amount": 1}), None),
    "details": (100, ANN, lambda n: change("describe", detail=f"Scar {n}", text="Old."), None),
}  # fmt: skip
# The shelves that need no row above.
BOUNDED = {
    "by one": "settings fights adventures stories laid clocks purses showing whereabouts",
    "by another shelf": "owners portraits notes between_fights revealed found sites tokens thing_states",
    "by a limit that is tested beside its commands": "seats packs locker journal played",
    "by the referee's own hand": "evenings",
}


def test_every_shelf_of_a_campaign_has_a_bound():
    assert set(Shelf.__args__) - GROWING.keys() == set(" ".join(BOUNDED.values()).split())


@pytest.mark.slow
@pytest.mark.parametrize("what", GROWING)
def test_a_collection_fills_to_its_limit_and_no_further(what):
    (most, seat, nth, prepare), table = GROWING[what], Bench()
    if prepare:
        prepare(table)
    for number in range(most):
        last = table.do(seat, **nth(number))
    assert fault(table.campaign) == ""
    with pytest.raises(RuleError, match=rf"[Aa]t most {most}\b"):
        table.do(seat, **nth(most))
    table.undo(last)
    table.do(seat, **nth(most))


@pytest.mark.slow
def test_own_items_on_a_character():
    idols = [{"own": {"name": f"Idol {number}"}} for number in range(499)]
    hoarder = entered_character(get_system("frontier"), Enter(name="Rik", unlisted=idols))
    table = Table(party=[hoarder, quick("frontier", 1)])
    table.change(ANN, RIK, "gain", item="Mask", own={"name": "Mask"})
    with pytest.raises(RuleError, match="at most 500 own items"):
        table.change(ANN, RIK, "gain", item="Drum", own={"name": "Drum"})
    table.change(ANN, RIK, "lose", item="Mask")
    table.change(ANN, RIK, "gain", item="Drum", own={"name": "Drum"})


def fits(command):
    try:
        COMMAND.validate_python(command)
    except ValidationError:
        return False
    return True


@pytest.mark.slow
def test_every_text_may_be_as_long_as_its_limit_wherever_it_is_then_used():
    """A name of 80 characters must not overflow a log line, a journal's entry or a timer that is named after it."""
    sent = [json.dumps(step.command) for step in steps("frontier", "<{}>".format)]

    def taken(field, length):
        mark = f"<{field}>"
        return all(fits(json.loads(one.replace(mark, "w" * length))) for one in sent if mark in one)

    def longest(field):
        length = next(length for length in (20_000, 2000, 500, 200, 80) if taken(field, length))
        assert not taken(field, length + 1), field
        # The command takes a line for these names, and what it makes then holds them to a name's length.
        return field.ljust(80 if field in ("computer", "car", "their car") else length, "w")

    assert fault(steps("frontier", longest)[-1].campaign) == ""


def lines(count, tool):
    """Short ones, none of which touches another."""
    corners = ((n % 50 * 2, n // 50 * 2) for n in range(count))
    return [{"tool": tool, "ends": [[x, y], [x + 1, y]]} for x, y in corners]


@pytest.mark.slow
def test_strokes_and_doors_on_a_picture():
    table, doors = Bench(), lines(1001, "door")
    table.do(REFEREE, "lay-map", map=picture(width=100, height=100), fog="manual")
    assert not fits({"do": "trace-map", "tracing": {"strokes": doors[:501]}})
    for start in 0, 500:
        table.do(REFEREE, "trace-map", tracing={"strokes": doors[start : start + 500]})
    with pytest.raises(RuleError, match="at most 1,000 doors"):
        table.do(REFEREE, "trace-map", tracing={"strokes": doors[1000:]})


def test_vehicles_in_a_chase():
    table, crews = Bench(), [{"vehicle": "hover-car", "driver": RIK, "riders": ["c4"]}]
    chase = {"crews": crews, "foes_ride": "ground-car", "opponent": "typical-human", "count": 12}
    with pytest.raises(RuleError, match="at most 12 vehicles"):
        table.do(REFEREE, "chase", foe_vehicles=12, **chase)
    table.do(REFEREE, "chase", foe_vehicles=11, **chase)
    assert len(table.campaign.fight.rides) == 12
