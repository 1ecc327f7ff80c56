"""The rules that Farstar applies in code, written out for the reference."""

from collections.abc import Iterable, Mapping
from functools import cache
from string import Formatter

from farstar.rules.records import Named, Provenance, Record, load_data
from farstar.rules.reference.articles import Article, Fact

KIND = "rule"


class _Quoter(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        """A pack may leave a figure out, which the rules then take as 0."""
        return format(value or 0, format_spec)


class Procedure(Named):
    """`facts` maps a label to a sentence. It has the mark of the whole, unless its label is listed under another.

    A figure that is kept elsewhere is written in braces, as `{reach}` or `{biocort.heals}`, so that the text
    cannot disagree with it. `aliases` hold the words that people search by, and the names of its manoeuvres.
    """

    about: str
    provenance: Provenance
    facts: dict[str, str] = {}
    book: tuple[str, ...] = ()
    unverified: tuple[str, ...] = ()
    default: tuple[str, ...] = ()

    def article(self, figures: Mapping[str, object]) -> Article:
        facts = (
            Fact(
                label=label,
                text=_Quoter().vformat(text, (), figures),
                mark=_marked(text, self._mark(label), figures),
            )
            for label, text in self.facts.items()
        )
        return Article(
            id=self.id,
            name=self.name,
            aliases=self.aliases,
            kind=KIND,
            about=_Quoter().vformat(self.about, (), figures),
            provenance=_marked(self.about, self.provenance, figures),
            facts=tuple(facts),
        )

    def _mark(self, label: str) -> Provenance:
        listed: dict[Provenance, tuple[str, ...]] = {
            "book": self.book,
            "unverified": self.unverified,
            "default": self.default,
        }
        return next((mark for mark, labels in listed.items() if label in labels), self.provenance)


@cache
def load_procedures(package: str, *files: str) -> tuple[Procedure, ...]:
    """From `data/procedures/` in that package."""
    rows = (row for name in files for row in load_data(package, f"procedures/{name}"))
    return tuple(map(Procedure.model_validate, rows))


def procedure_articles(procedures: Iterable[Procedure], figures: Mapping[str, object]) -> list[Article]:
    """With those that hold in every system."""
    common = load_procedures("farstar.rules.reference", "common")
    return [procedure.article(figures) for procedure in (*procedures, *common)]


def _marked(text: str, mark: Provenance, figures: Mapping[str, object]) -> Provenance:
    """A sentence becomes a house rule when a pack changes one of its figures."""
    for _, figure, _, _ in Formatter().parse(text):
        key, _, field = (figure or "").partition(".")
        if isinstance(record := figures.get(key), Record) and record.mark(field) == "house":
            return "house"
    return mark
