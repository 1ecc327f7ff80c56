"""Freezes a database and campaign files, each in mid-fight, as the server of some checkout makes them.

    python -m tools.freeze_samples CHECKOUT NAME

writes `tests/samples/in-play/NAME/`, or for a name in `SCRIPTS` the one campaign that it plays.
Beside them goes what that server itself showed along the way.
"""

import gzip
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.web.frozen_campaign import campaign_seen, season
from tests.web.frozen_maps import boarding, map_seen
from tests.web.frozen_play import adventure_file, errand, evening, noise, seen
from tests.web.frozen_things import break_in, things_seen
from tests.web.server import Server
from tests.web.support import upload
from tests.web.workshop.tabs import Tab

SYSTEMS = ("frontier", "frontier-bx", "d30")
SCRIPTS = {"maps": (boarding, map_seen), "season": (season, campaign_seen), "things": (break_in, things_seen)}
THUG = """
import random, sys
from farstar.combat import combat_rules
from farstar.systems import get_system
print(combat_rules(get_system(sys.argv[1])).bestiary.npc("thug", 1, random.Random(1)).model_dump_json())
"""


def delete_a_map(client):
    """Leaves an adventure with a picture in the library, and another picture that only Undo can bring back."""
    adventure = errand("frontier", noise(40, 4))
    adventure["maps"]["annex"] = adventure["maps"]["deck"] | {"name": "Annex", "image": noise(40, 5)}
    page = upload(client, "/adventures/import", adventure_file(adventure))
    assert list(Tab(client, f"{page.url.path}?part=annex").press("Delete").stored().maps) == ["deck"]


def freeze(checkout, target):
    target.mkdir(parents=True, exist_ok=True)
    env, shown = os.environ | {"PYTHONPATH": str(checkout / "src")}, {}
    with TemporaryDirectory() as folder:
        with Server(folder, env=env) as server:
            for system in SYSTEMS:
                foe = json.loads(subprocess.check_output([sys.executable, "-c", THUG, system], env=env))
                referee, before = evening(server, system, foe)
                shown[system] = {"now": seen(referee), "before": before}
                file = referee.client.get(f"{referee.url}/export").raise_for_status().content
                if file.startswith(b"PK"):
                    (target / f"{system}.farstar").write_bytes(file)
                else:
                    (target / f"{system}.json.gz").write_bytes(gzip.compress(file))
            delete_a_map(referee.client)
        with closing(sqlite3.connect(Path(folder, "farstar.sqlite3"))) as database:
            (target / "database.sql.gz").write_bytes(gzip.compress("\n".join(database.iterdump()).encode()))
    (target / "shown.json.gz").write_bytes(gzip.compress(json.dumps(shown).encode()))


def freeze_script(checkout, target):
    play, look = SCRIPTS[target.name]
    target.mkdir(parents=True, exist_ok=True)
    env = os.environ | {"PYTHONPATH": str(checkout / "src")}
    with TemporaryDirectory() as folder, Server(folder, env=env) as server:
        referee, before = play(server)
        shown = {"now": look(referee), "before": before}
        (target / "frontier.farstar").write_bytes(referee.client.get(f"{referee.url}/export").content)
    (target / "shown.json.gz").write_bytes(gzip.compress(json.dumps(shown).encode()))


if __name__ == "__main__":
    checkout, name = Path(sys.argv[1]).absolute(), sys.argv[2]
    samples = Path(__file__).parents[1] / "tests" / "samples" / "in-play"
    (freeze_script if name in SCRIPTS else freeze)(checkout, samples / name)
