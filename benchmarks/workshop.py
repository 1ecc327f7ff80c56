"""An edit saved in an adventure of 300 settings must take at most three times as long as in one of 6.

Each setting has its texts, two events, a clue and one of the cast. The time is that of the whole request to a real
server. The page then asks for the review, which reads every part and has no goal: its time is printed last.
"""

import sys
import tempfile
from pathlib import Path
from statistics import median
from time import sleep

from ratios import report

from farstar.adventure.model import GOAL
from tests.web.server import Server
from tests.web.workshop.tabs import Tab, shelved

SMALL, LARGE, GOAL_RATIO, SAVES, PAUSE = 6, 300, 3, 40, 0.15
TEXT = "Rain comes in where the roof was, and somebody has set out pans to catch it. "


def adventure(size):
    fields = {"goal": "Reach the end.", "settings": [], "events": [], "clues": [], "cast": []}
    for n in range(size):
        onward = f"place-{n + 1}" if n + 1 < size else GOAL
        texts = dict.fromkeys(("purpose", "look", "features"), f"{TEXT}{n}")
        fields["settings"].append({"id": f"place-{n}", "name": f"Place {n}", "leads_to": [onward], **texts})
        scene = {"setting": f"place-{n}", "read_aloud": TEXT * 2, "elements": TEXT}
        fields["events"] += [
            {
                "id": f"talk-{n}",
                "name": f"Talk {n}",
                "cast": [f"who-{n}"],
                "leads_to": [f"clue-{n}"],
                **scene,
            },
            {"id": f"climb-{n}", "name": f"Climb {n}", "checks": [{"what": "STR", "success": TEXT}], **scene},
        ]
        fields["clues"].append({"id": f"clue-{n}", "name": f"Clue {n}", "text": TEXT, "leads_to": [onward]})
        fields["cast"].append({"id": f"who-{n}", "name": f"Person {n}", "purpose": TEXT, "motive": TEXT})
    return fields


# The part, the field, and its answer at each save.
EDITS = {
    "typing on": ("place-3", "look", lambda n: TEXT + "word " * (n + 1)),
    "rewording": ("talk-3", "read_aloud", lambda n: f"Try number {n}."),
    "a new lead": ("clue-3", "leads_to", lambda n: f"place-{4 + n % 2}"),
}


def timed(tab: Tab, name, answer):
    """At a pace that the server's limit on requests allows, and without the time taken to read the reply."""
    sleep(PAUSE)
    return tab.type(name, answer).raise_for_status().elapsed.total_seconds()


def main():
    met = []
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        homes = [shelved(server.client(host=True), **adventure(size)) for size in (SMALL, LARGE)]
        for edit, (part, name, answer) in EDITS.items():
            tabs = [home.at(f"part={part}") for home in homes]
            times = [[timed(tab, name, answer(n + 1)) for tab in tabs] for n in range(SAVES)]
            small, large = map(median, zip(*times, strict=True))
            detail = f"{small * 1000:.0f} ms and {large * 1000:.0f} ms"
            met.append(
                report(f"300 settings: {edit}", large / small, GOAL_RATIO, at_most=True, detail=detail)
            )
        asked = [
            [one.client.get(f"{one.home}/review").elapsed.total_seconds() for one in homes]
            for _ in range(SAVES)
        ]
        small, large = map(median, zip(*asked, strict=True))
        print(f"The review that follows a save takes {small * 1000:.0f} ms and {large * 1000:.0f} ms.")
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
