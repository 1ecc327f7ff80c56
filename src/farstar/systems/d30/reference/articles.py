"""D30 Basic's records, laid out for the rules reference."""

from farstar.rules.reference.articles import Article, Fact, article
from farstar.rules.stars.articles import atlas_articles
from farstar.systems.d30.book import Book, Category, Chart, Gear

FORMULAS = {
    "INT": {"Skill gain per level": "INT / 6 %, rounded down", "New skill": "INT or less on 1d30"},
    "IE": {"Mind save": "IE + 40 %"},
    "CA": {"Charm": "CA × 4 %"},
    "STR": {"Bench press": "STR × 10 lb", "Can carry": "STR × 20 lb", "Melee": "chart A1"},
    "PD": {"To hit, parry, dodge, roll": "chart A2"},
    "END": {"Shock save": "END + 40 %", "LSP bonus per level": "END / 5, rounded down"},
    "COM": {"Attractiveness": "COM + 40 %"},
    "FOR": {"Luck": "INT + FOR %"},
    "PSI": {"Psionic points": "PSI, if it is 15 or more"},
    "RUN": {"Running speed": "RUN × 10 yards a minute"},
}


def articles(book: Book) -> list[Article]:
    # Imported late, since it reads the rules of combat, and most commands never fight.
    from farstar.systems.d30.reference import procedures

    return [
        *(article(a, "ability", _attribute_facts(a.id)) for a in book.attributes.values()),
        *map(_category, book.categories.values()),
        *map(_chart, book.charts.values()),
        *(
            article(r, "rule", [Fact(label="Figure", text=r.figure, mark=r.mark())])
            for r in book.rules.values()
        ),
        *(_item(book, item) for item in book.items.values()),
        *procedures.articles(book),
        *atlas_articles(book),
    ]


def item_summary(book: Book, item: Gear) -> str:
    parts = []
    if item.damage:
        parts.append(f"{item.damage} damage")
    if item.yards:
        parts.append(f"{item.yards} yd")
    if item.heals:
        parts.append(f"heals {item.heals}")
    if item.ammo:
        parts.append(f"needs {book.items[item.ammo].name.lower()}")
    if item.shots:
        parts.append(f"{item.shots} shots")
    return ", ".join(parts)


def _attribute_facts(attribute: str) -> list[Fact]:
    return [
        *(Fact(label=label, text=text) for label, text in FORMULAS.get(attribute, {}).items()),
        Fact(label="Check", text=f"{attribute} or less on 1d30", mark="default"),
    ]


def _category(category: Category) -> Article:
    facts = (
        Fact(label="LSP each level", text=f"{category.dice} + END / 5", mark=category.mark("dice")),
        Fact(label="Suits a high", text=" and ".join(category.favours), mark=category.mark("favours")),
        Fact(label="Skills to consider", text=", ".join(category.hints), mark=category.mark("hints")),
    )
    return article(category, "category", facts)


def _chart(chart: Chart) -> Article:
    rows = ((span, *(f"{cell:+}" if cell else "0" for cell in cells)) for span, cells in chart.rows.items())
    return article(chart, "table", (), (chart.attribute, *chart.columns), rows)


def _item(book: Book, item: Gear) -> Article:
    lines = (
        ("Kind", item.category, "category"),
        ("Cost", f"{item.cost:,} Cr", "cost"),
        ("Weight", f"{item.lb:g} lb", "lb"),
        ("Use", item_summary(book, item), "damage"),
    )
    facts = (Fact(label=label, text=text, mark=item.mark(field)) for label, text, field in lines if text)
    return article(item, "item", facts)
