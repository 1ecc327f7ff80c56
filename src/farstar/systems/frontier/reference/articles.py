"""Star Frontiers' records, laid out for the rules reference."""

from farstar.rules.gear.range_bands import reach_text
from farstar.rules.records import SIGNS, Item, Record
from farstar.rules.reference.articles import Article, Fact, article
from farstar.rules.stars.articles import atlas_articles
from farstar.systems.frontier.characters.attacks import damage_text
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.gear_records import BANDS, Ammunition, Defense, PowerPack, Weapon
from farstar.systems.frontier_shared.machines import articles as machines
from farstar.systems.frontier_shared.records import Race, Skill, Subskill


def articles(book: Book) -> list[Article]:
    # Imported late, since it reads the rules of combat, and most commands never fight.
    from farstar.systems.frontier.reference import procedures

    return [
        *(article(a, "ability", [Fact(label="Pair", text=a.pair)]) for a in book.abilities.values()),
        *(_race(book, race) for race in book.races.values()),
        *(
            article(
                area,
                "career",
                (),
                ("Level", "XP as PSA", "XP otherwise"),
                zip(range(1, 7), area.xp, area.xp_outside, strict=True),
            )
            for area in book.areas.values()
        ),
        *skill_articles(book),
        *(article(item, "item", item_facts(book, item)) for item in book.items.values()),
        *(article(table, "table", (), table.columns, table.rows) for table in book.tables.values()),
        *procedures.articles(book),
        *atlas_articles(book),
        *machines.articles(book),
    ]


def skill_articles(book: Book) -> list[Article]:
    """Skills, subskills and racial abilities, which the B/X conversion shares."""
    return [
        *(_skill(book, skill) for skill in book.skills.values()),
        *(_subskill(book, subskill) for subskill in book.subskills.values()),
        *(
            article(
                ability,
                "racial ability",
                _facts(
                    ability,
                    ("Starts at", ability.chance and f"{ability.chance}%", "chance"),
                    ("Rule", "unverified" in ability.mark() and "partly unchecked", "about"),
                ),
            )
            for ability in book.racial_abilities.values()
        ),
    ]


def _facts(record: Record, *lines: tuple[str, object, str]) -> list[Fact]:
    """From (label, text, the fields it comes from), leaving out those with no text."""
    return [
        Fact(label=label, text=str(text), mark=record.mark(*fields.split()))
        for label, text, fields in lines
        if text
    ]


def race_facts(book: Book, race: Race) -> list[Fact]:
    return _facts(
        race,
        ("Abilities", ", ".join(book.racial_abilities[key].name for key in race.abilities), "abilities"),
        ("Movement", f"walk {race.walk} m, run {race.run} m a turn; {race.km_per_hour} km an hour", "walk"),
        ("Body", f"{race.size}; {race.mass}", "size"),
        ("Lifespan", race.lifespan and f"{race.lifespan} years", "lifespan"),
        ("Languages", f"Pan-Galactic and {race.language}", "language"),
    )


def _race(book: Book, race: Race) -> Article:
    changes = ", ".join(f"{pair} {change:+}" for pair, change in race.modifiers.items() if change)
    return article(race, "race", [Fact(label="Scores", text=changes or "as rolled"), *race_facts(book, race)])


def _formula(subskill: Subskill) -> str:
    if not subskill.rolled:
        return "no roll"
    formula = f"{subskill.base}%"
    if subskill.per_level:
        formula += f" + {subskill.per_level} × level"
    if subskill.against:
        formula += f" - 10 × {subskill.against} level"
    return formula


def _skill(book: Book, skill: Skill) -> Article:
    weapons = ", ".join(weapon.name for weapon in book.weapons.values() if weapon.skill == skill.id)
    facts = _facts(
        skill,
        ("Area", book.areas[skill.area].name, "area"),
        ("Toolkit", skill.toolkit and book.toolkits[skill.toolkit].name, "toolkit"),
        ("Weapons", weapons, "name"),
    )
    rows = [(s.name + SIGNS[s.mark("base", "against")], _formula(s)) for s in book.subskills_of(skill.id)]
    return article(skill, "skill", facts, ("Subskill", "Chance") if rows else (), rows)


def _subskill(book: Book, subskill: Subskill) -> Article:
    facts = _facts(
        subskill,
        ("Skill", book.skills[subskill.skill].name, "skill"),
        ("Chance", _formula(subskill), "base per_level against"),
        ("Toolkit", subskill.toolkit and book.toolkits[subskill.toolkit].name, "toolkit"),
    )
    facts += [
        Fact(label=s.name, text=f"{s.modifier:+}", mark=s.mark()) for s in book.situations_for(subskill.id)
    ]
    return article(subskill, "subskill", [*facts, *machines.job_facts(book, subskill.id)])


def item_facts(book: Book, item: Item) -> list[Fact]:
    items = book.items
    inside = ", ".join(f"{count} × {items[key].name}" for key, count in item.contents.items())
    lines = [
        ("Kind", item.category, "category"),
        ("Cost", f"{item.cost:,} Cr", "cost"),
        ("Mass", f"{item.kg:g} kg" if item.kg else "negligible", "kg"),
        ("Holds", inside, "contents"),
    ]
    if isinstance(item, Weapon):
        power = "{}-{}".format(*item.dial) if item.dial else item.seu
        rate = (
            f"1 in {item.reload_turns + 1} turns"
            if item.reload_turns
            else f"{item.rate or 'one burst'} a turn"
        )
        skill = book.skills[item.skill].name
        if item.heavy:
            skill += " (heavy: one level lower)"
        lines += [
            ("Skill", skill, "skill"),
            ("Damage", damage_text(item), "damage damage_by_band burst_damage stun"),
            ("To hit", f"{item.to_hit:+}" if item.melee else "", "to_hit"),
            ("Ranges", reach_text(item.ranges or (), BANDS, "m"), "ranges"),
            ("Rate", rate, "rate reload_turns"),
            ("Ammunition", ", ".join(items[key].name for key in item.ammo), "ammo"),
            ("SEU each use", str(power or ""), "seu dial"),
            ("Attack", item.attack or "", "attack"),
            ("Resisted by", f"{item.avoid_with} check" if item.avoid_with else "", "avoid_with"),
        ]
    elif summary := item_summary(book, item):
        lines.append(("Effect", summary, "stops halves wear rounds seu"))
    return _facts(item, *lines)


def item_summary(book: Book, item: Item) -> str:
    match item:
        case Weapon():
            reach = f"to {max(edge or 0 for edge in item.ranges)} m" if item.ranges else ""
            feed = f"needs {book.items[item.ammo[0]].name.lower()}" if item.ammo else ""
            parts = [damage_text(item), f"{item.to_hit:+} to hit" if item.to_hit else "", reach]
            return ", ".join(filter(None, [*parts, book.skills[item.skill].name, feed]))
        case Defense():
            effects = [f"stops {kind}" for kind in item.stops] + [f"halves {kind}" for kind in item.halves]
            if item.wear:
                effects.append(f"takes {item.wear} points")
            return ", ".join(effects)
        case Ammunition():
            return f"{item.rounds} rounds" if item.rounds > 1 else "1 round"
        case PowerPack():
            return f"{item.seu} SEU"
    return ""
