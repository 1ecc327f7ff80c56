"""An adventure's random tables: typed, pasted or read from a file."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest

from farstar.adventure.generator import lock
from farstar.adventure.model import Adventure
from farstar.adventure.tables import INSERT, RandomTable
from farstar.errors import FileError, RuleError
from farstar.formats.tables import parse_table, read_tables, write_table
from farstar.web import forms
from farstar.web.workshop import edits
from farstar.web.workshop.edits import TABLE
from farstar.web.workshop.revisions import Change


def shown(table: RandomTable) -> dict[str, Any]:
    return {"text": as_text(table), "lost": write_table(table, "json").left_out}


def as_text(table: RandomTable) -> str:
    """The plainest wording that reads back as the same table."""
    spans = [str(low) if low == high else f"{low}-{high}" for low, high in table.spans]
    rows = [(span, " ".join(row.text.split()), row.once) for span, row in zip(spans, table.rows, strict=True)]
    # Long rows wrap, and without numbers they would run together.
    plain = ("\n\n" if any(len(text) > 60 for _, text, _ in rows) else "\n").join(text for _, text, _ in rows)
    numbered = "\n".join([f"{table.formula}  Result", *(f"{span}  {text}" for span, text, _ in rows)])
    for wording in [numbered] if table.rows[0].roll else [plain, numbered]:
        with suppress(FileError):
            if _meaning(parse_table(wording)) == _meaning(table):
                return wording
    cells = [(span, text.replace("|", "\\|"), "yes" * once) for span, text, once in rows]
    return "\n".join(" | ".join(line) for line in [(table.formula, "Result", "Once"), *cells])


def _meaning(table: RandomTable) -> object:
    return table.formula, table.spans, [(row.text.split(), row.once) for row in table.rows]


def add(request: HttpRequest, adventure: Adventure, part: str) -> Change:
    name, left_out = request.POST.get("name", "").strip(), tuple[str, ...]()
    if request.FILES:
        read = read_tables(*forms.upload(request))
        tables, left_out = list(read.content.tables), read.left_out
    else:
        tables = [parse_table(request.POST.get("rows", ""), name or f"Table {len(adventure.tables) + 1}")]
    if name and len(tables) == 1:
        tables = [edits.revised(tables[0], name=name)]
    for table in tables:
        _must_be_free(adventure, table.name)
    changed = edits.appended(adventure, ["tables"], *tables)
    # Tables are rerolled as one, which would lose the referee's own.
    changed = lock(changed, ["tables"]) if adventure.origin else changed
    notices = tuple(f"Left out: {line}" for line in left_out)
    return Change(changed, f"adding {tables[0].name}", TABLE + tables[0].name, notices)


def answered(adventure: Adventure, part: str, name: str, texts: list[str]) -> Change:
    table, text = edits.member(adventure, "tables", part), "".join(texts[-1:]).replace("\r\n", "\n")
    if name == "rows":
        typed = parse_table(text)
        table = edits.revised(table, rows=typed.rows, dice=typed.dice)
    else:
        table = edits.revised(table, **({"once": bool(text)} if name == "once" else {"about": text}))
    return Change(edits.put(adventure, edits.path_of(adventure, part), table), f"editing {table.name}")


def rename(request: HttpRequest, adventure: Adventure, part: str) -> Change:
    old = edits.member(adventure, "tables", part)
    new = edits.revised(old, name=request.POST.get("name", ""))
    if new.name.casefold() != old.name.casefold():
        _must_be_free(adventure, new.name)
    changed = _repointed(edits.put(adventure, edits.path_of(adventure, part), new), old.name, new.name)
    return Change(changed, f"renaming {old.name}", TABLE + new.name)


def without(adventure: Adventure, part: str) -> Any:
    return _repointed(edits.dropped(adventure, edits.path_of(adventure, part)), part.removeprefix(TABLE), "")


def _repointed(adventure: Adventure, old: str, new: str) -> Any:
    """With no new name, a row that drew from the table keeps the old one as plain words."""

    def is_old(name: str) -> bool:
        return name.strip().casefold() == old.casefold()

    def relinked(text: str) -> str:
        return INSERT.sub(
            lambda found: (f"[[{new}]]" if new else old) if is_old(found[1]) else found[0], text
        )

    tables = [
        edits.revised(table, rows=[edits.revised(row, text=relinked(row.text)) for row in table.rows])
        for table in adventure.tables
    ]
    events = [edits.revised(one, table=new) if is_old(one.table) else one for one in adventure.random_events]
    return edits.revised(adventure, tables=tables, random_events=events)


def _must_be_free(adventure: Adventure, name: str) -> None:
    if any(table.name.casefold() == name.casefold() for table in adventure.tables):
        raise RuleError(f"There is a table called {name} already. Give this one another name.")
