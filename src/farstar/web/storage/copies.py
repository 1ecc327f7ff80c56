"""Telling copies of one campaign or character apart, and finding the one in play."""

from bisect import bisect_left
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.db.models import QuerySet
from django.utils.timesince import timesince

from farstar.campaign.core.state import Campaign
from farstar.campaign.table.arrivals import update_or_both
from farstar.rules.character.model import Character
from farstar.rules.names import either
from farstar.web.models import SeatHolder, Table
from farstar.web.server.access import Visitor
from farstar.web.storage import salvage, seating, staging, store

# More players than this are counted rather than named.
NAMED = 4
UPDATE_OR_KEEP = "Update that one, which goes to the bin, or keep both?"


def ago(moment: datetime) -> str:
    recent = datetime.now(UTC) - moment < timedelta(minutes=1)
    return "just now" if recent else f"{timesince(moment, depth=1)} ago"


@dataclass(frozen=True)
class Copy:
    """`campaign` is None if it is damaged. `players` holds the names, by seat, of those whose devices sit here.

    `number` counts the copies in the order of their making, and is 0 while there has been only one.
    """

    table: Table
    campaign: Campaign | None
    name: str
    number: int
    entries: int
    played: datetime | None
    players: dict[str, str]

    @classmethod
    def of(cls, table: Table) -> "Copy":
        try:
            campaign = store.current(table)
        except store.Damaged:
            campaign = None
        family = list(_family(table).order_by("created").values_list("id", flat=True))
        sitting = set(
            SeatHolder.objects.filter(table=table).exclude(device="").values_list("seat", flat=True)
        )
        seats, latest = salvage.seats(table), store.latest(table)
        return cls(
            table=table,
            campaign=campaign,
            name=store.name_of(table),
            number=family.index(table.id) + 1 if len(family) > 1 else 0,
            entries=latest.number if latest else 0,
            played=latest.at if latest else None,
            players={key: seat.name for key, seat in seats.items() if key in sitting and not seat.revoked},
        )

    @property
    def damaged(self) -> bool:
        return self.campaign is None

    @property
    def title(self) -> str:
        return f"{self.name} (copy {self.number})" if self.number else self.name

    @property
    def seated(self) -> str:
        names = list(self.players.values())
        if not names:
            return "nobody seated"
        return f"{len(names)} players seated" if len(names) > NAMED else f"{either(names, 'and')} seated"

    @property
    def facts(self) -> list[str]:
        """For its owner alone, since a count of entries and a time can give a secret roll away."""
        made = ago(self.table.created)
        if self.table.solo:
            changed = [f"last changed {ago(self.played)}"] if self.played and self.entries > 1 else []
            return [*changed, f"added {made}"]
        return [
            self.seated,
            f"{_entries(self.entries)}, last played {ago(self.played)}" if self.played else "not played yet",
            f"started {made}" if self.table.origin == self.table.id else f"imported {made}",
        ]

    @property
    def use(self) -> tuple[bool, float, float]:
        """Greatest for the one in play: where players sit, else the last played here, else the first made."""
        made = self.table.created
        played_here = self.played.timestamp() if self.played and self.played > made else 0
        return bool(self.players), played_here, -made.timestamp()


def _family(table: Table) -> QuerySet[Table]:
    return Table.objects.filter(owner=table.owner, origin=table.origin, solo=table.solo)


def _others(visitor: Visitor, table: Table, deleted: bool) -> list[Copy]:
    same = Table.objects.filter(
        owner__in=visitor.owners, origin=table.origin, solo=table.solo, deleted=deleted
    )
    return [Copy.of(other) for other in same.exclude(id=table.id)]


def most_used(copies: list[Copy]) -> Copy | None:
    return max(copies, key=lambda copy: copy.use, default=None)


def in_play(visitor: Visitor, table: Table) -> Copy | None:
    """Of the visitor's other copies of this table, the one that it would replace."""
    return most_used(_others(visitor, table, deleted=False))


def binned_with_players_of(visitor: Visitor, copy: Copy) -> Copy | None:
    """The copy that took over this one's invitation and players, if that has since gone to the bin too."""
    if copy.table.invitation or not copy.campaign:
        return None
    names = {seat.name for seat in copy.campaign.seats.values()}
    binned = _others(visitor, copy.table, deleted=True)
    return most_used([other for other in binned if names & set(other.players.values())])


def campaign_question(twin: Copy, staged: staging.Summary, path: Path) -> str:
    """For a file, staged at `path`, of a campaign that is here already."""

    def differs(number: int) -> bool:
        try:
            ours = store.recall(twin.table, number)
        except store.Damaged:
            return False
        theirs = staging.event_of(path, number)
        return not ours or (ours.at, ours.told) != (theirs.at, theirs.told)

    shared = bisect_left(range(1, min(staged.events, twin.entries) + 1), True, key=differs)
    sentences = [_here(twin), _difference(twin.entries - shared, staged.events - shared)]
    moves = seating.counterparts(salvage.seats(twin.table), staged.seats)
    if left := [name for key, name in twin.players.items() if key not in moves]:
        sentences.append(f"The file has no seat for {either(left)}, who would have to join again.")
    return "\n".join([*sentences, UPDATE_OR_KEEP])


def _difference(lost: int, gained: int) -> str:
    if lost and gained:
        return (
            f"The two have gone separate ways: updating loses {_entries(lost)} played here, "
            f"and adds {_entries(gained)} from the file."
        )
    if lost:
        return f"The file is older: updating loses the last {_entries(lost)}."
    if gained:
        return f"The file is newer: updating adds {_entries(gained)}, and loses nothing."
    return "The file holds the same entries."


def _entries(count: int) -> str:
    return "1 entry" if count == 1 else f"{count:,} entries"


def character_question(twin: Copy, character: Character) -> str:
    if not twin.campaign:
        return f"{_here(twin)}\n{UPDATE_OR_KEEP}"
    (here,) = twin.campaign.party.values()
    return f"{update_or_both(here, character)}\nUpdating puts {twin.title}, {twin.facts[0]}, in the bin."


def restoring_question(rival: Copy) -> str:
    return (
        f"The players are in {rival.title}: {'; '.join(rival.facts)}.\nMove them and the invitation to this "
        "copy, and put that one in the bin? Or keep both, and leave them where they are?"
    )


def _here(twin: Copy) -> str:
    state = "is here already, damaged" if twin.damaged else "is here already"
    return f"{twin.title} {state}: {'; '.join(twin.facts)}."
