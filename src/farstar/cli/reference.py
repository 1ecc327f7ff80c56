"""`farstar rules`: look anything up."""

from collections import Counter
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from farstar.cli.common import AMBER, JsonFlag, console, print_json
from farstar.cli.common.characters import read_pack_files, system_under_packs
from farstar.cli.common.listings import legend, listing
from farstar.cli.common.options import Packs
from farstar.rules.names import find, matches
from farstar.rules.records import MEANINGS, SIGNS
from farstar.rules.reference.articles import Article, of_kind, plural, search
from farstar.rules.sheet.reading import articles_of
from farstar.rules.system import RuleSystem
from farstar.systems import all_systems

app = typer.Typer()

MOST_RELATED = 6


@app.command()
def rules(
    words: Annotated[
        list[str] | None, typer.Argument(help="A name, a kind such as items, or words to find.")
    ] = None,
    system: Annotated[str | None, typer.Option(help="By default, the first system that has it.")] = None,
    pack: Packs = None,
    as_json: JsonFlag = False,
) -> None:
    """Look up a rule, skill, item, race or table, and see where it comes from."""
    packs = [] if system else read_pack_files(pack)
    systems = (
        [system_under_packs(system, pack)]
        if system
        else [one.with_packs(packs) for one in all_systems() if all(map(one.takes, packs))]
    )
    books = {one: articles_of(one) for one in systems}
    query = " ".join(words or ())
    if not query:
        _contents(books, as_json)
        return
    hits = ((one, how, how(query, book)) for how in (matches, of_kind, search) for one, book in books.items())
    rule_system, how, found = next((hit for hit in hits if hit[2]), (None, None, []))
    if not rule_system:
        find(query, (one for book in books.values() for one in book), "rule")
    elif as_json:
        print_json({"system": rule_system.id, "results": [one.model_dump() for one in found]})
    elif how is matches or len(found) == 1:
        for one in found:
            _article(rule_system, one)
        if related := [one.name for one in search(query, books[rule_system]) if one not in found]:
            console().print(Text(f"See also: {'; '.join(related[:MOST_RELATED])}.", "dim"))
    else:
        _list(rule_system, found)
    if how and not as_json:
        others = [one.id for one, book in books.items() if one is not rule_system and how(query, book)]
        if others:
            console().print(f"More with --system {' or '.join(others)}.", style="dim")


def _contents(books: dict[RuleSystem, list[Article]], as_json: bool) -> None:
    kinds = {system: Counter(one.kind for one in book) for system, book in books.items()}
    if as_json:
        print_json({"systems": [{"id": s.id, "name": s.name, "kinds": kinds[s]} for s in books]})
        return
    for system, counts in kinds.items():
        console().print(Text.assemble((system.name, f"bold {AMBER}"), (f"  --system {system.id}", "dim")))
        console().print(
            ", ".join(f"{count} {plural(kind) if count > 1 else kind}" for kind, count in counts.items()),
            end="\n\n",
        )
    console().print("Try `farstar rules initiative`, `farstar rules items` or `farstar rules laser pistol`.")


def _list(system: RuleSystem, found: list[Article]) -> None:
    table = listing(system.name, "")
    for one in found:
        cost = "".join(f"{fact.text}{SIGNS[fact.mark]}. " for fact in one.facts if fact.label == "Cost")
        table.add_row(Text(one.name + SIGNS[one.provenance], "bold"), Text.assemble((cost, AMBER), one.about))
    marks = [one.provenance for one in found] + [
        f.mark for one in found for f in one.facts if f.label == "Cost"
    ]
    console().print(table, legend(marks))


def _article(system: RuleSystem, found: Article) -> None:
    out = console()
    out.print(Text.assemble((found.name, f"bold {AMBER}"), (f"  {found.kind} in {system.name}", "dim")))
    out.print(found.about)
    facts = Table.grid(padding=(0, 2))
    for fact in found.facts:
        facts.add_row(Text(fact.label, "bold"), Text.assemble(fact.text, (SIGNS[fact.mark], "dim")))
    facts.add_row(Text("Provenance", "bold"), Text(MEANINGS[found.provenance]))
    out.print(facts)
    if found.rows:
        table = listing(*found.columns)
        for row in found.rows:
            table.add_row(*map(Text, row))
        out.print("", table)
    cells = "".join(cell for row in found.rows for cell in row)
    out.print(
        legend([*(fact.mark for fact in found.facts), *(mark for mark in SIGNS if SIGNS[mark] in cells)])
    )
