"""An adventure's random tables: typed, pasted or read from a file."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from django.http import HttpRequest

from farstar.adventure.model import Adventure
from farstar.adventure.tables import RandomTable, relinked
from farstar.dice.ranges import span_text
from farstar.errors import FileError, RuleError
from farstar.formats.exchange.tables import parse_table, read_pasted, read_tables, write_table
from farstar.rules.names import unit_for
from farstar.web.server import conflicts, forms
from farstar.web.server.conflicts import NeedsChoice
from farstar.web.workshop import edits
from farstar.web.workshop.answers import Answer, Saved
from farstar.web.workshop.edits import TABLE
from farstar.web.workshop.fields import Field
from farstar.web.workshop.questions import TABLE_QUESTIONS
from farstar.web.workshop.versions import AdventureEdit, Version


def shown(table: RandomTable, others: Sequence[RandomTable]) -> dict[str, Any]:
    """What `workshop/editors/table.html` draws. `others` are the tables that its rows may draw from."""
    return {"asked": fields(table), "lost": write_table(table, "json", others).left_out}


def fields(table: RandomTable) -> dict[str, Field]:
    values = {"rows": as_text(table), "once": table.once, "about": table.about}
    return {
        question.name: Field(question, question.name, values[question.name]) for question in TABLE_QUESTIONS
    }


def _listed(table: RandomTable) -> list[tuple[str, str, bool]]:
    """The rolls and words of each row, and whether it is marked to come up once."""
    spans = [span_text(low, high) for low, high in table.spans]
    return [(span, " ".join(row.text.split()), row.once) for span, row in zip(spans, table.rows, strict=True)]


def as_text(table: RandomTable) -> str:
    """The plainest wording that reads back as the same table."""
    rows = _listed(table)
    # Long rows wrap, and without numbers they would run together.
    plain = ("\n\n" if any(len(text) > 60 for _, text, _ in rows) else "\n").join(text for _, text, _ in rows)
    numbered = "\n".join([f"{table.formula}  Result", *(f"{span}  {text}" for span, text, _ in rows)])
    for wording in [numbered] if table.rows[0].roll else [plain, numbered]:
        with suppress(FileError):
            if _meaning(parse_table(wording)) == _meaning(table):
                return wording
    cells = [(span, text.replace("|", "\\|"), "yes" if once else "") for span, text, once in rows]
    return "\n".join(" | ".join(line) for line in [(table.formula, "Result", "Once"), *cells])


def _meaning(table: RandomTable) -> object:
    return table.formula, table.spans, [(row.text.split(), row.once) for row in table.rows]


def add(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    """A form with `preview` is first shown what was understood, and adds it only once that is accepted."""
    form, adventure = request.POST, now.adventure
    name, text = form.get("name", "").strip(), form.get("rows", "")
    untitled = name or _free_name(adventure)
    read = read_tables(*forms.upload(request)) if request.FILES else read_pasted(text, untitled)
    tables, left_out = list(read.content.tables), list(read.left_out)
    if request.FILES and text.strip():
        left_out.append("The rows that are typed above, since a file is chosen.")
    if name and len(tables) == 1:
        tables = [tables[0].renamed(name)]
    changed = _with_more(adventure, tables)
    if "preview" in form:
        accept = "Add this table" if len(tables) == 1 else f"Add these {len(tables)} tables"
        _must_be_accepted(form.get("choice", ""), tables, left_out, read.assumed, accept)
    notices = tuple(f"Left out: {line}" for line in left_out)
    return AdventureEdit(changed, f"adding {tables[0].name}", TABLE + tables[0].name, notices)


def _with_more(adventure: Adventure, tables: Sequence[RandomTable]) -> Any:
    for table in tables:
        _must_be_free(adventure, table.name)
    return edits.appended(adventure, ["tables"], *(table.anew() for table in tables))


def _free_name(adventure: Adventure) -> str:
    taken = {table.name.casefold() for table in adventure.tables}
    return next(name for n in count(len(taken) + 1) if (name := f"Table {n}").casefold() not in taken)


def _must_be_accepted(
    choice: str,
    tables: Sequence[RandomTable],
    left_out: Sequence[str],
    assumed: Sequence[str],
    accept: str,
    theirs: str = "",
) -> None:
    """`theirs` holds the rows that another tab has saved meanwhile, which these would replace."""
    token = conflicts.digest([table.model_dump() for table in tables], left_out, theirs)
    if not conflicts.chosen(choice, token):
        raise NeedsChoice(
            "These rows wait for you to check how they were read.",
            "workshop/replies/table_as_read",
            token=token,
            tables=[(table, _gist(table), _listed(table)) for table in tables],
            left_out=left_out,
            assumed=assumed,
            accept=accept,
            theirs=theirs,
        )


def _gist(table: RandomTable) -> str:
    gist = f"Roll {table.formula} · {len(table.rows)} {unit_for(len(table.rows), 'rows')}"
    return f"{gist}, each only once" if table.once else gist


def answered(now: Version, part: str, answer: Answer) -> Saved:
    """As `answers.answered`, for a field of a table."""
    table = edits.member(now.adventure, "tables", part)
    if answer.name == "rows":
        return _retyped(now.adventure, part, answer)
    if not (field := fields(table).get(answer.name)):
        raise RuleError(conflicts.NONSENSE)

    def put(texts: list[str]) -> Any:
        text = "".join(texts)
        return edits.revised(table, **{field.name: bool(text) if field.question.kind == "flag" else text})

    changed = put(answer.settled(field, lambda texts: put(texts) == table))
    return Saved(_replaced(now.adventure, part, changed), fields(changed)[field.name].texts)


def _retyped(adventure: Adventure, part: str, answer: Answer) -> Saved:
    """The first table in the text gives the rows. Any others are added."""
    table, text = edits.member(adventure, "tables", part), "".join(answer.texts[-1:])
    if text == (before := as_text(table)):
        return Saved(AdventureEdit(adventure, ""), [before])
    read = read_pasted(text, table.name)
    (typed, *others), left_out = read.content.tables, list(read.left_out)
    if typed.name != table.name:
        left_out.append(f"“{typed.name}”, which was read as a title.")
    about = table.about if typed.about in table.about else f"{table.about}\n\n{typed.about}".strip()
    changed = edits.revised(table.with_rows_of(typed), about=about)
    made = _replaced(_with_more(adventure, others), part, changed)
    if answer.seen is not None and (made.adventure != adventure or left_out):
        accept = "Use these rows"
        if others:
            accept = f"Use the first, and add {len(others)} {unit_for(len(others), 'tables')}"
        theirs = "" if answer.seen == [before] else before
        shown = [edits.revised(typed, name=table.name), *others]
        _must_be_accepted(answer.choice, shown, left_out, read.assumed, accept, theirs)
    return Saved(made, [as_text(changed)])


def _replaced(adventure: Adventure, part: str, table: RandomTable) -> AdventureEdit:
    return AdventureEdit(edits.put(adventure, edits.path_of(adventure, part), table), f"editing {table.name}")


def rename(request: HttpRequest, now: Version, part: str) -> AdventureEdit:
    adventure = now.adventure
    old = edits.member(adventure, "tables", part)
    new = old.renamed(request.POST.get("name", ""))
    if new.name.casefold() != old.name.casefold():
        _must_be_free(adventure, new.name)
    changed = _repointed(edits.put(adventure, edits.path_of(adventure, part), new), old.name, new.name)
    return AdventureEdit(changed, f"renaming {old.name}", TABLE + new.name)


def without(adventure: Adventure, part: str) -> Any:
    """Without this table, and with nothing left that draws from it."""
    return _repointed(edits.dropped(adventure, edits.path_of(adventure, part)), part.removeprefix(TABLE), "")


def _repointed(adventure: Adventure, old: str, new: str) -> Any:
    """With no new name, a row that drew from the table keeps the old one as plain words."""

    def is_old(name: str) -> bool:
        return name.strip().casefold() == old.casefold()

    tables = [
        edits.revised(
            table, rows=[edits.revised(row, text=relinked(row.text, old, new)) for row in table.rows]
        )
        for table in adventure.tables
    ]
    events = [edits.revised(one, table=new) if is_old(one.table) else one for one in adventure.random_events]
    return edits.revised(adventure, tables=tables, random_events=events)


def _must_be_free(adventure: Adventure, name: str) -> None:
    if any(table.name.casefold() == name.casefold() for table in adventure.tables):
        raise RuleError(f"There is a table called {name} already. Give this one another name.")
