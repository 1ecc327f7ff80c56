"""What each seat sees of the journal, and of the picture on show. A player's is made from public parts alone."""

from collections.abc import Callable
from functools import cached_property

from farstar.campaign.core.context import calendar_of
from farstar.campaign.core.memory import EntryKind, JournalEntry, plain, secret_key
from farstar.campaign.core.pictures import stamp_of
from farstar.campaign.core.state import NOW, REFEREE, Campaign
from farstar.campaign.journal.links import Names
from farstar.campaign.journal.noting import Journal
from farstar.campaign.journal.writing import may_remove
from farstar.combat.model.things import Attitude
from farstar.rules.identity_cache import cached_by_identity
from farstar.rules.records import Model

KINDS: dict[EntryKind, str] = {"person": "People", "faction": "Factions", "place": "Places", "note": "Notes"}
ENTRIES_A_PAGE = 24
MOST_QUERY_LETTERS = 200
_EXCERPT_WORDS = 22
_STRIDE = 10


class EntryName(Model):
    key: str
    name: str


class EntryLine(EntryName):
    """An entry in a list. `picture` is a stamp that changes with its picture, or empty if it has none."""

    kind: EntryKind
    hidden: bool
    picture: str
    excerpt: str


class Found(Model):
    """One page of a search. `counts` are by kind, and `total` is of the kind asked for, on all pages."""

    entries: tuple[EntryLine, ...]
    total: int
    counts: dict[EntryKind, int]


class EntryView(EntryName):
    """`date` is the game's, when it was entered. Only the referee gets `secret`."""

    kind: EntryKind
    attitude: Attitude | None = None
    hidden: bool
    picture: str
    text: str
    secret: str
    date: str
    author: str
    can_remove: bool
    mentions: tuple[EntryName, ...]
    mentioned_by: tuple[EntryName, ...]


class ShowingView(Model):
    number: int
    caption: str
    picture: str


def showing_view(campaign: Campaign) -> ShowingView | None:
    """The same for every seat."""
    if not (showing := campaign.showing.get(NOW)):
        return None
    return ShowingView(number=showing.number, caption=showing.caption, picture=stamp_of(showing.picture))


class SeenJournal:
    """The journal as one seat sees it. `entries` are by key."""

    def __init__(self, campaign: Campaign, seat: str) -> None:
        self._campaign, self._seat, self._journal = campaign, seat, Journal.of(campaign)
        self.entries = self._journal.seen_by(seat)

    @cached_property
    def names(self) -> Names:
        return Names(self.entries)

    def secret(self, key: str) -> str:
        return self._journal.secret(key) if self._seat == REFEREE else ""

    def date(self, entry: JournalEntry) -> str:
        return "" if entry.seconds is None else calendar_of(self._campaign).date(entry.seconds)

    def search(self, query: str = "", kind: EntryKind | None = None, page: int = 1) -> Found:
        """The entries that hold every word of the query, or a part of a word.

        Those with the words in their names come first. With neither query nor kind, the latest do.
        """
        words = list(dict.fromkeys(plain(query[:MOST_QUERY_LETTERS]).split()))
        keys = self._holding(words) if words or not query.strip() else self._called(query.strip())
        kinds = [self.entries[key].kind for key in keys]
        if kind:
            keys = [key for key in keys if self.entries[key].kind == kind]
        keys.sort(key=self._order(words, latest_first=not (words or kind)))
        shown = keys[(max(page, 1) - 1) * ENTRIES_A_PAGE :][:ENTRIES_A_PAGE]
        return Found(
            entries=tuple(self._line(key, words) for key in shown),
            total=len(keys),
            counts={one: kinds.count(one) for one in KINDS},
        )

    def entry(self, key: str) -> EntryView | None:
        if not (entry := self.entries.get(key)):
            return None
        secret = self.secret(key)
        mentioned = {one.key for text in (entry.text, secret) for one in self.names.mentions(text)}
        texts = {other: one.plain_text + self._secrets.get(other, "") for other, one in self.entries.items()}
        return EntryView(
            key=key,
            **entry.model_dump(include={"name", "kind", "attitude", "hidden", "text"}),
            picture=entry.picture_stamp,
            secret=secret,
            date=self.date(entry),
            author=self._campaign.seats[entry.author].name if entry.author in self._campaign.seats else "",
            can_remove=may_remove(self._seat, entry),
            mentions=self._listed(mentioned - {key}),
            mentioned_by=self._listed({*self.names.mentioning(entry, texts)} - {key}),
        )

    @cached_property
    def _secrets(self) -> dict[str, str]:
        """As plain words, by entry."""
        if self._seat != REFEREE:
            return {}
        unstored = {key: plain(text) for key, text in self._journal.new_secrets.items()}
        return _plain_secrets(self._campaign.notes) | unstored

    def _holding(self, words: list[str]) -> list[str]:
        found, secrets = list(self.entries.items()), self._secrets if words else {}
        for word in words:
            found = [
                (key, one)
                for key, one in found
                if word in one.plain_name or word in one.plain_text or word in secrets.get(key, "")
            ]
        return [key for key, _ in found]

    def _called(self, signs: str) -> list[str]:
        """For a query without a letter, such as `???`."""
        return [key for key, entry in self.entries.items() if signs in entry.name]

    def _order(self, words: list[str], latest_first: bool) -> Callable[[str], tuple[int, str]]:
        whole, starts = f" {' '.join(words)} ", [f" {word}" for word in words]

        def place(key: str) -> tuple[int, str]:
            entry = self.entries[key]
            if latest_first:
                return -entry.number, entry.plain_name
            name = entry.plain_name
            fit = 0
            for word, start in zip(words, starts, strict=True):
                if word in name:
                    fit += 2 if start in name else 1
            return -fit - (name == whole), name

        return place

    def _line(self, key: str, words: list[str]) -> EntryLine:
        entry = self.entries[key]
        sought = next((word for word in words if word not in entry.plain_name), "")
        # A list is often on a screen that players can see, so it quotes a secret part only when asked to.
        text = entry.text if sought in entry.plain_text else self.secret(key)
        return EntryLine(
            key=key,
            name=entry.name,
            kind=entry.kind,
            hidden=entry.hidden,
            picture=entry.picture_stamp,
            excerpt=_excerpt(text, sought),
        )

    def _listed(self, keys: set[str]) -> tuple[EntryName, ...]:
        ordered = sorted(keys, key=lambda key: (self.entries[key].plain_name, key))
        return tuple(EntryName(key=key, name=self.entries[key].name) for key in ordered)


@cached_by_identity(16, lambda secrets, notes: sum(200 + 2 * len(text) for text in notes.values()))
def _plain_secrets(notes: dict[str, str]) -> dict[str, str]:
    prefix = secret_key("")
    return {key.removeprefix(prefix): plain(text) for key, text in notes.items() if key.startswith(prefix)}


def _excerpt(text: str, sought: str) -> str:
    """A few words around the first that holds `sought`, or else from the beginning, without Markdown's marks."""
    words = text.replace("**", "").split()
    # Folding is slow, so the text is folded a few words at a time.
    starts = range(0, len(words), _STRIDE) if sought else ()
    found = next((at for at in starts if sought in plain(" ".join(words[at : at + _STRIDE]))), 0)
    start = max(found - 3, 0)
    end = start + _EXCERPT_WORDS
    return " ".join((*(["…"] if start else []), *words[start:end], *(["…"] if end < len(words) else [])))[
        :300
    ]
