"""The B/X conversion's records, laid out for the rules reference and the shop."""

from farstar.rules.names import either
from farstar.rules.records import Item
from farstar.rules.reference.articles import Article, Fact, article
from farstar.rules.stars.articles import atlas_articles
from farstar.systems.frontier.reference import articles as percentile
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters.advancement import XP_SCALE
from farstar.systems.frontier_bx.characters.attacks import damage_text
from farstar.systems.frontier_bx.characters.derived import ARMOUR_BONUS, guards
from farstar.systems.frontier_bx.damage import damage_dice
from farstar.systems.frontier_bx.records import CharacterClass, Chart, Trade
from farstar.systems.frontier_shared.gear_records import Defense, Explosive, Weapon
from farstar.systems.frontier_shared.machines import articles as machines
from farstar.systems.frontier_shared.records import Area

# Facts about an item that hold only in the percentile game.
_PERCENTILE_ONLY = ("Skill", "Damage", "To hit", "Rate", "Resisted by", "Effect")
# The percentile game's tables that its skills need here too.
_SHARED_TABLES = ("robot-malfunction", "security-levels", "repair-time", "pay")


def articles(book: Book) -> list[Article]:
    # Imported late, since it reads the rules of combat, and most commands never fight.
    from farstar.systems.frontier_bx.reference import procedures

    shared = (book.frontier.tables[key] for key in _SHARED_TABLES)
    return [
        *(
            article(a, "ability", (), book.charts[a.id].columns, _rows(book.charts[a.id]))
            for a in book.abilities.values()
        ),
        *(_class(book, one) for one in book.classes.values()),
        *(
            article(a, "alignment", [Fact(label="Language", text=a.language)])
            for a in book.alignments.values()
        ),
        *(article(trade, "trade", _trade(book, trade)) for trade in book.trades.values()),
        *map(_career, book.frontier.areas.values()),
        *percentile.skill_articles(book.frontier),
        *(article(item, "item", _item_facts(book, item)) for item in book.frontier.items.values()),
        *map(_chart, book.charts.values()),
        *(
            article(table, "table", (), table.columns, table.rows)
            for table in (*book.tables.values(), *shared)
        ),
        *procedures.articles(book),
        *atlas_articles(book.frontier),
        *machines.articles(book.frontier),
    ]


def _rows(chart: Chart) -> list[tuple[object, ...]]:
    return [
        (
            span,
            *(f"{cell:+}" if cell and column in chart.signed else cell for column, cell in enumerate(cells)),
        )
        for span, cells in chart.rows.items()
    ]


def _chart(chart: Chart) -> Article:
    # An ability's chart shares its id, which must go on meaning the ability alone.
    return article(chart, "table", (), chart.columns, _rows(chart)).model_copy(
        update={"id": f"{chart.id}-table"}
    )


def _class(book: Book, one: CharacterClass) -> Article:
    primes = f"your pick of {either(one.primes)}" if one.picks_prime else either(one.primes, "and")
    saves = book.charts[one.saves]
    facts = [
        Fact(label="Hit die", text=f"d{one.hit_die}", mark=one.mark("hit_die")),
        Fact(label="Prime requisite", text=primes, mark=one.mark("primes")),
    ]
    if not one.long_weapons:
        facts.append(Fact(label="Weapons", text="no long weapons in relaxed form"))
    facts += percentile.race_facts(book.frontier, book.frontier.races[one.id])
    facts.append(Fact(label="Saves", text=saves.name, mark=one.mark("saves")))
    return article(one, "class", facts, saves.columns, _rows(saves))


def _trade(book: Book, trade: Trade) -> list[Fact]:
    who = book.classes[trade.only].name if trade.only else "anyone"
    if trade.once:
        who += ", once"
    return [
        Fact(label="Give", text=f"{trade.cost} {either(trade.lower)}"),
        Fact(label="Get", text="1 of the other" if trade.lower == trade.lift else f"1 {either(trade.lift)}"),
        Fact(label="Who", text=who),
    ]


def _career(area: Area) -> Article:
    costs = enumerate(zip(area.xp, area.xp_outside, strict=True), 1)
    rows = ((level, own * XP_SCALE, other * XP_SCALE) for level, (own, other) in costs)
    scale = Fact(label="XP", text=f"{XP_SCALE} times the cost in the percentile game", mark="default")
    return article(area, "career", [scale], ("Level", "XP as PSA", "XP otherwise"), rows)


def _item_facts(book: Book, item: Item) -> list[Fact]:
    facts = [
        fact for fact in percentile.item_facts(book.frontier, item) if fact.label not in _PERCENTILE_ONLY
    ]
    if isinstance(item, Weapon):
        facts.append(Fact(label="Skill", text=book.frontier.skills[item.skill].name))
        facts.append(Fact(label="Damage", text=damage_text(book, item), mark="default"))
        if item.long:
            facts.append(Fact(label="Size", text="long weapon", mark="default"))
    elif summary := item_summary(book, item):
        ours = isinstance(item, Defense | Explosive)
        facts.append(
            Fact(label="Effect", text=summary, mark="default" if ours else item.mark("rounds", "seu"))
        )
    return facts


def item_summary(book: Book, item: Item) -> str:
    match item:
        case Weapon():
            reach = f"to {max(edge or 0 for edge in item.ranges)} m" if item.ranges else ""
            feed = f"needs {book.frontier.items[item.ammo[0]].name.lower()}" if item.ammo else ""
            parts = (
                damage_text(book, item),
                reach,
                book.frontier.skills[item.skill].name,
                "long" if item.long else "",
                feed,
            )
            return ", ".join(filter(None, parts))
        case Defense():
            return f"AC {ARMOUR_BONUS} better against {either(guards(item), 'and')}" if guards(item) else ""
        case Explosive():
            return damage_dice(book, item.damage)
    return percentile.item_summary(book.frontier, item)
