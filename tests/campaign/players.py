"""A campaign in memory, with two players who each have a character."""

from datetime import UTC, datetime

from pydantic import TypeAdapter

from farstar.campaign.commands import Command
from farstar.campaign.core.events import after
from farstar.campaign.core.state import REFEREE, Campaign, Settings
from farstar.campaign.deciding import decide
from farstar.campaign.views import log_view, table_view
from farstar.dice import SeededRoller, roller_for
from farstar.rules.character.actions import Enter
from farstar.rules.creation.drafts import entered_character, quick_character
from farstar.systems import get_system

COMMAND = TypeAdapter(Command)
NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)
ANN, BOB, RIK, TESS = "s1", "s2", "c3", "c4"


def quick(system, seed):
    return quick_character(get_system(system), SeededRoller(seed), seed=seed)


def from_paper(name, strength, **skills):
    values = {"race": "human", "STR": str(strength), "STA": "40", "credits": "100"}
    return entered_character(get_system("frontier"), Enter(name=name, values=values, skills=skills))


class Table:
    def __init__(self, system="frontier", party=None):
        self.founded = Settings(name="The Rim", system=system)
        self.campaign, self.events = Campaign(settings=self.founded), []
        self.do(REFEREE, "seat", name="Ann")
        self.do(REFEREE, "seat", name="Bob")
        party = party or (from_paper("Rik", 60, medical=1), from_paper("Tess", 40))
        for seat, character in zip((ANN, BOB), party, strict=True):
            self.do(seat, "bring", character=character)

    def do(self, by, /, do, faces=None, **fields):
        """Returns the event's number."""
        command = COMMAND.validate_python({"do": do, **fields})
        recall = {event.number: event for event in self.events}.get
        with roller_for(None if faces else len(self.events), faces) as roller:
            event = decide(self.campaign, by, command, roller, NOON, recall)
        self.campaign = after(self.campaign, event)
        self.events.append(event)
        return event.number

    def change(self, by, key, do, **fields):
        return self.do(by, "change", character=key, action={"do": do, **fields})

    def view(self, seat):
        return table_view(self.campaign, seat)

    def log(self, seat):
        return log_view(self.campaign, seat, self.events)

    def heard(self, seat, number):
        return [line for entry in self.log(seat) if entry.number == number for line in entry.lines]

    def count(self, key, counter):
        return self.campaign.characters[key].count(counter)
