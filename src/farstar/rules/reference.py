"""The rules reference: records laid out for reading."""

from collections.abc import Iterable

from farstar.rules.names import fold, matches
from farstar.rules.records import SIGNS, Model, Named, Provenance, Record


class Fact(Model):
    label: str
    text: str
    mark: Provenance = "book"


class Article(Named):
    """`kind` is a singular noun: ability, race, skill, item, table, option and so on."""

    kind: str
    about: str = ""
    provenance: Provenance
    facts: tuple[Fact, ...] = ()
    columns: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()

    @property
    def marks(self) -> list[Provenance]:
        """The signs that its facts and cells carry."""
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
    return f"{kind[:-1]}ies" if kind.endswith("y") else f"{kind}es" if kind.endswith("s") else f"{kind}s"


def search(query: str, articles: Iterable[Article]) -> list[Article]:
    """Exact names first, then names that hold the query, then articles that hold all its words."""
    articles = list(articles)
    words = [fold(word) for word in query.split()]
    exact = matches(query, articles)
    named = [a for a in articles if any(fold(query) in fold(name) for name in (a.name, *a.aliases))]
    mentioned = [a for a in articles if all(word in _all_text(a) for word in words)]
    return list({(a.kind, a.id): a for a in (*exact, *named, *mentioned)}.values())


def _all_text(found: Article) -> str:
    facts = (f"{fact.label} {fact.text}" for fact in found.facts)
    return fold(" ".join((found.name, found.kind, found.about, *facts, *map(" ".join, found.rows))))
