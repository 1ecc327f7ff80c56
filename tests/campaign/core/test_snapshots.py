"""A screen is redrawn when a part of the campaign is a new object, so a snapshot must not renew one idly."""

from farstar.campaign.core import snapshots
from farstar.campaign.core.memory import JournalEntry
from farstar.rules.character.paged_history import ENTRIES_A_PAGE
from tests.campaign.players import ANN, RIK, TESS


def pay(table, times):
    for _ in range(times):
        table.change(ANN, RIK, "pay", credits=1)


def take(table, disk):
    taken = snapshots.take(table.campaign, lambda name: snapshots.entries_of(disk[name]))
    disk |= taken.pages
    return taken


def test_the_characters_are_left_alone_until_a_page_of_history_fills(table):
    disk = {}
    assert take(table, disk).campaign.characters is table.campaign.characters
    pay(table, ENTRIES_A_PAGE)
    paged = take(table, disk).campaign
    assert len(disk) == 1 and len(paged.characters[RIK].history.latest) == 1
    assert paged.characters[TESS] is table.campaign.characters[TESS]
    table.campaign = paged
    pay(table, 3)
    assert take(table, disk).campaign.characters is table.campaign.characters


def test_each_snapshot_restores_the_campaign_as_it_stood(table):
    disk = {}
    for _ in range(8):
        pay(table, 7)
        taken = take(table, disk)
        restored = snapshots.restore(taken.text, lambda name: snapshots.entries_of(disk[name]), {}.get)
        assert restored == taken.campaign == table.campaign
        paid = restored.characters[RIK].history[1:]
        assert 100 + len(paid) == restored.characters[RIK].count("credits")
        table.campaign = taken.campaign
    assert len(disk) == 2


def test_a_large_journal_makes_snapshots_rarer_but_never_stops_them(table):
    def due(entries):
        journal = dict.fromkeys(map(str, range(entries)), JournalEntry(name="Vex", text="x" * 500))
        states = (table.campaign.model_copy(update={"journal": journal, "events": n}) for n in range(1, 641))
        return sum(map(snapshots.due, states))

    assert due(0) == due(100) == 64 > due(500) > due(2000) >= due(5000) == 2
