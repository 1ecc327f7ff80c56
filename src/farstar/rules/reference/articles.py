"""The rules reference: records laid out for reading."""

import re
from collections.abc import Iterable, Sequence

from farstar.rules.names import fold, matches
from farstar.rules.records import SIGNS, Model, Named, Provenance, Record

_SPELLINGS = {
    "armor": "armour",
    "defense": "defence",
    "maneuver": "manoeuvre",
    "meter": "metre",
    "stabiliz": "stabilis",
    "traveling": "travelling",
    "leveling": "levelling",
}
# The words of a question that say nothing of its subject.
_FILLERS = {
    "a",
    "an",
    "the",
    "how",
    "what",
    "when",
    "do",
    "does",
    "i",
    "is",
    "can",
    "much",
    "my",
    "work",
    "works",
}
_SHORT = 3
_LONGEST_FIGURE = 60


class Fact(Model):
    """A labelled line of an article, such as `Cost` and `600 Cr`. Its `mark` is `book` unless you give another."""

    label: str
    text: str
    mark: Provenance = "book"


class Article(Named):
    """A page of the rules reference. `article` makes one from a record.

    Attributes:
        kind: A singular noun that it is listed under: ability, race, skill, item, table, option and so on. An
            id need be unique only within its kind.
        columns: The headings of its table, if it has one.
        rows: That table's cells.
    """

    kind: str
    about: str = ""
    provenance: Provenance
    facts: tuple[Fact, ...] = ()
    columns: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()

    @property
    def in_sentences(self) -> bool:
        """Whether its facts are too long to be set beside their labels."""
        return any(len(fact.text) > _LONGEST_FIGURE or fact.text.endswith(".") for fact in self.facts)

    @property
    def marks(self) -> list[Provenance]:
        """The provenances whose signs its facts and cells carry, for a legend. Its own is not counted."""
        signs = "".join(
            (*(SIGNS[fact.mark] for fact in self.facts), *(cell for row in self.rows for cell in row))
        )
        return [mark for mark, sign in SIGNS.items() if sign and sign in signs]


def article(
    record: Record,
    kind: str,
    facts: Iterable[Fact] = (),
    columns: Iterable[str] = (),
    rows: Iterable[Iterable[object]] = (),
) -> Article:
    """A record's page in the reference, with its name, description and provenance.

    The record's other fields are not shown unless you give them as `facts`.

    Args:
        record: What the page is about.
        kind: A singular noun that it is listed under, such as `skill`.
        facts: Its labelled lines. A line is added for each pack that touched the record.
        columns: The headings of a table.
        rows: That table's cells, which are turned into text.
    """
    return Article(
        id=record.id,
        name=record.name,
        aliases=record.aliases,
        kind=kind,
        about=record.about,
        provenance="house" if record.house else "book" if "rows" in record.checked else record.provenance,
        facts=(*facts, *(Fact(label=label, text=text) for label, text in record.origins)),
        columns=tuple(columns),
        rows=tuple(tuple(map(str, row)) for row in rows),
    )


def of_kind(kind: str, articles: Iterable[Article]) -> list[Article]:
    """`kind` may be singular or plural."""
    return [a for a in articles if fold(kind) in (fold(a.kind), fold(plural(a.kind)))]


def plural(kind: str) -> str:
    """The plural of an article's kind, such as `abilities`."""
    return f"{kind[:-1]}ies" if kind.endswith("y") else f"{kind}es" if kind.endswith("s") else f"{kind}s"


def search(query: str, articles: Iterable[Article]) -> list[Article]:
    """Exact names first, then names that hold the query's words, then articles that hold them anywhere."""
    articles, typed = list(articles), _words(query)
    words = [word for word in typed if word not in _FILLERS] or typed
    stems = [_stem(word) for word in words]
    exact = [*matches(query, articles), *matches(" ".join(words), articles)]
    # An article's own name counts for more than another's alias.
    exact.sort(key=lambda a: fold(a.name) not in (fold(query), fold(" ".join(words))))
    named = [a for a in articles if any(_holds(name, stems) for name in (a.name, *a.aliases))]
    # A name may be typed with other spaces than its own, as in "power clip".
    joined = [a for a in articles if len(fold(query)) > _SHORT and fold(query) in fold(a.name)]
    mentioned = [a for a in articles if _holds(_all_text(a), stems)]
    return list({(a.kind, a.id): a for a in (*exact, *named, *joined, *mentioned)}.values())


def _words(text: str) -> list[str]:
    text = text.casefold()
    for american, british in _SPELLINGS.items():
        text = text.replace(american, british)
    return re.findall(r"[^\W_]+", text)


def _stem(word: str) -> str:
    """So that `healing` finds `heals`, and `dodges` finds `dodging`."""
    stem = re.sub("(ing|ed|es|e|s)$", "", word)
    return stem if len(stem) > _SHORT else word.removesuffix("s") or word


def _holds(text: str, stems: Sequence[str]) -> bool:
    """A short word such as `HP` must start a word. A longer one may be inside it, as `clip` is in `powerclip`."""
    spaced = " " + " ".join(_words(text))
    return all((stem if len(stem) > _SHORT else f" {stem}") in spaced for stem in stems)


def _all_text(found: Article) -> str:
    facts = (f"{fact.label} {fact.text}" for fact in found.facts)
    return " ".join((found.name, *found.aliases, found.kind, found.about, *facts, *map(" ".join, found.rows)))
