"""The data sheet of a robot or a computer that has been built."""

from dataclasses import asdict, replace

from farstar.combat import CombatRules, Opponent
from farstar.combat.machines.building import Design
from farstar.formats.printing.booklet.content import BookletItem, stat_block_item
from farstar.formats.printing.typesetting import Paper, Printed, typeset
from farstar.rules.records import MEANINGS, SIGNS


def design_pdf(rules: CombatRules, design: Design, paper: Paper = "a4") -> Printed:
    """Raises RuleError for a design that is not legal."""
    made, price = design.legal(), design.price
    facts = tuple((fact.label, fact.text + SIGNS[fact.mark]) for fact in design.facts)
    parts = tuple((f"{term.amount:,.0f}", term.label) for term in price.terms)
    entries = [
        BookletItem("", facts=facts),
        BookletItem(f"Price: {price.text}{SIGNS[price.mark]}", facts=parts),
    ]
    if isinstance(made, Opponent):
        entries.append(
            replace(
                stat_block_item(rules.bestiary.stat_block(made)),
                name="As an opponent, with typical weapons",
                tag="",
            )
        )
    marks = {price.mark, *(fact.mark for fact in design.facts)}
    data = {
        "title": design.name,
        "system": rules.system.name,
        "icons": {},
        "entries": [asdict(one) for one in entries],
        "legend": [f"{sign} {MEANINGS[mark]}" for mark, sign in SIGNS.items() if sign and mark in marks],
    }
    return typeset("design.typ", data, paper, {})
