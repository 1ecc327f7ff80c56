"""The numbers that follow from a D30 character's attributes."""

from farstar.rules.character.model import Character
from farstar.rules.records import Provenance
from farstar.rules.values import Term, Value, total
from farstar.systems.d30.book import Book

LOWEST, HIGHEST = 3, 30
PSIONIC_FROM = 15
BASE_CHANCE = 40

# Key: name, chart, column.
CHARTED = {
    "strength_hit": ("To hit, from STR", "A1", "To hit"),
    "dexterity_hit": ("To hit, from PD", "A2", "To hit"),
    "damage_bonus": ("Melee damage", "A1", "Damage"),
    "parry": ("Parry", "A2", "Parry"),
    "dodge": ("Dodge", "A2", "Dodge"),
    "roll": ("Roll with a blow", "A2", "Roll"),
}


def level(character: Character) -> int:
    return character.scores.get("level", 1)


def times(character: Character, attribute: str, factor: int) -> Term:
    score = character.score(attribute)
    label = f"{attribute} {score} × {factor}"
    if score < 0:
        return Term(0, f"{label}, at least 0")
    return Term(score * factor, label)


def divided(character: Character, attribute: str, divisor: int) -> Term:
    score = character.score(attribute)
    ending = "at least 0" if score < 0 else "rounded down"
    return Term(max(score, 0) // divisor, f"{attribute} {score} / {divisor}, {ending}")


def charted(book: Book, character: Character, key: str) -> Value:
    name, chart_id, column = CHARTED[key]
    chart = book.charts[chart_id]
    score, table = character.score(chart.attribute), chart.table
    term = Term(table.nearest(score)[chart.columns.index(column)], f"for {chart.attribute} {score}")
    note, mark = f"From chart {chart.id}.", chart.mark()
    if not table.low <= score <= table.high:
        end, row = (table.high, "top") if score > table.high else (table.low, "bottom")
        note = f"Chart {chart.id} ends at {end}, so {chart.attribute} {score} stays at its {row} row."
        mark = "default"
    return total(key, name, [term], style="{:+}", note=note, mark=mark)


def percentage(key: str, name: str, terms: list[Term], note: str, mark: Provenance = "book") -> Value:
    if sum(term.amount for term in terms) >= 100:
        note += " At 100% or more it always succeeds."
    return total(key, name, terms, style="{}%", note=note, mark=mark)


def chances(character: Character) -> tuple[Value, ...]:
    """Each is rolled on d100."""

    def score(attribute: str) -> Term:
        return Term(character.score(attribute), attribute)

    base = Term(BASE_CHANCE, "base")
    return (
        percentage(
            "mind_save", "Mind save", [score("IE"), base], "Resists magic and psionics aimed at the mind."
        ),
        percentage(
            "shock_save", "Shock save", [score("END"), base], "Resists shock when a weapon penetrates."
        ),
        percentage("charm", "Charm", [times(character, "CA", 4)], "To impress, intimidate or seduce."),
        percentage("attractiveness", "Attractiveness", [score("COM"), base], "To catch someone's eye."),
        percentage("luck", "Luck", [score("INT"), score("FOR")], "For secret doors, escapes and odd finds."),
    )


def skill_advancement(character: Character) -> Value:
    term, note = divided(character, "INT", 6), "Every skill gains this at each new level."
    return total("skill_advancement", "Skill gain per level", [term], style="{:+}%", note=note)


def bench_press(character: Character) -> Value:
    return total("bench_press", "Bench press", [times(character, "STR", 10)], style="{} lb")


def carry(character: Character) -> Value:
    return total(
        "carry", "Can carry", [times(character, "STR", 20)], style="{} lb", note="Twice the bench press."
    )


def run_speed(character: Character) -> Value:
    return total("run_speed", "Running speed", [times(character, "RUN", 10)], style="{} yd/min")


def psionic(character: Character) -> Value:
    score = character.score("PSI")
    gifted = score >= PSIONIC_FROM
    why = f"PSI {score} is {PSIONIC_FROM} or more" if gifted else f"PSI {score} is under {PSIONIC_FROM}"
    return Value("psionic", "Psionic", gifted, (Term(int(gifted), why),))
