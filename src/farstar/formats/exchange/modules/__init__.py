"""A published-style module, from its numbered room text as copied out of a PDF or notes.

The text is cleaned and made into lines (`lines`). Its tables are taken out (`tables`), since their rows are numbered
too, and the rest is cut at its headings (`headings`). Each room's paragraphs are then sorted (`passages`) and searched
for opponents (`stat_lines`). `building` adds what was read to an adventure.
"""

from farstar.combat import combat_rules, has_fights
from farstar.errors import FileError
from farstar.formats.exchange.modules import headings, lines, passages, tables
from farstar.formats.exchange.modules.building import with_module
from farstar.formats.exchange.modules.model import Module, Section
from farstar.formats.exchange.modules.stat_lines import StatLineReader
from farstar.rules.system import RuleSystem

__all__ = ["MOST_LETTERS", "Module", "read_module", "with_module"]

MOST_LETTERS = 500_000


def read_module(system: RuleSystem, text: str, source: str = "The text") -> Module:
    """Every word is kept somewhere, but for what `Module.left_out` lists. Raises FileError."""
    if len(text) > MOST_LETTERS:
        raise FileError(
            f"{source} has more than the limit of {MOST_LETTERS:,} characters. Paste it in parts."
        )
    module = Module()
    reader = StatLineReader(combat_rules(system).bestiary if has_fights(system) else None, module)
    cleaned = list(reader.untabled(lines.without_page_furniture(lines.cleaned(text), module)))
    title, before, sections = headings.divided(tables.without_tables(cleaned, module), source)
    width = lines.usual_width(cleaned)
    start = passages.read(before, width, reader)
    module.title, module.briefing, module.before = title, "\n\n".join(start.aloud), "\n\n".join(start.notes)
    for name, opening, rooms in sections:
        section = Section(name, passages.read(opening, width, reader))
        section.rooms = [passages.read(body, width, reader, key, called) for key, called, body in rooms]
        module.sections.append(section)
    if reader.unread and not module.opponents:
        module.assumed.insert(0, f"No stat line could be used in {system.name}. Is this for another game?")
    return module
