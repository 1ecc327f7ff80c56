"""Reading and writing the journal of a campaign in memory."""

from farstar.campaign.core.state import REFEREE
from farstar.campaign.journal_views import SeenJournal


def write(table, seat=REFEREE, **fields):
    """Returns the entry's key."""
    number = table.do(seat, "entry", **fields)
    return fields.get("entry") or f"e{number}"


def seen(table, seat):
    return SeenJournal(table.campaign, seat)


def names(table, seat):
    return sorted(entry.name for entry in seen(table, seat).entries.values())


def called(table, seat, name):
    journal = seen(table, seat)
    (key,) = (key for key, entry in journal.entries.items() if entry.name == name)
    return journal.entry(key)


def found(table, seat, query, **how):
    return [line.name for line in seen(table, seat).search(query, **how).entries]
