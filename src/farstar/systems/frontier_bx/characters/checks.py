"""The B/X checks other than attacks and skills: abilities, saves, exploring and dealing with people."""

from farstar.rules.character.model import Character
from farstar.rules.checks import Check
from farstar.rules.values import Term, Value, total
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import derived

GOOD_REACTION = 9


def ability_check(score: Value, aliases: tuple[str, ...]) -> Check:
    return Check(score, "1d20", aliases=aliases, passes=range(1, 2), fails=range(20, 21))


def saves(book: Book, character: Character) -> list[Check]:
    own, level = book.class_of(character), derived.level(character).number
    chart, checks = book.charts[own.saves], []
    for column, save in enumerate(book.saves.values()):
        term = Term(chart.number(level, column), f"for a {own.name} of level {level}")
        note = "Roll this or more on 1d20."
        target = total(save.id, save.name, [term], style="{}+", note=note, mark=chart.mark())
        checks.append(Check(target, "1d20", roll_high=True, aliases=save.aliases))
    return checks


def exploring(book: Book, character: Character) -> list[Check]:
    def in_six(key: str, name: str, term: Term, *aliases: str) -> Check:
        target = total(key, name, [term], style="{} in 6", note="Roll this or less on 1d6.", mark="default")
        return Check(target, "1d6", aliases=aliases)

    strength, anyone = character.score("STR"), Term(1, "for anyone")
    force = Term(book.charts["doors"].number(strength), f"for STR {strength}")
    return [
        in_six("doors", "Force a door", force, "door", "open doors", "open door", "force door"),
        in_six("listen", "Listen", anyone, "hear noise"),
        in_six("secret-doors", "Secret door or trap", anyone, "secret door", "search", "traps"),
    ]


def dealing(book: Book, character: Character) -> list[Check]:
    chart, charm = book.charts["reactions"], derived.charted(book, character, "reaction_adjustment").terms[0]

    def meeting(key: str, name: str, column: int, *aliases: str) -> Check:
        terms = (Term(GOOD_REACTION, "base"), Term(-charm.amount, charm.label))
        note = "On this or more on 2d6, it goes your way."
        target = total(key, name, terms, style="{}+", note=note, mark=chart.mark())
        *better, (_, worst) = (
            (low - GOOD_REACTION, str(row[column])) for low, _, row in chart.ranges.rows[::-1]
        )
        return Check(target, "2d6", roll_high=True, aliases=aliases, outcomes=(*better, (-10_000, worst)))

    morale = derived.charted(book, character, "retainer_morale")
    nerve = ((0, "the retainer stays"), (-10_000, "the retainer flees or quits"))
    return [
        meeting("reaction", "Reaction roll", 0, "reactions"),
        meeting("hiring", "Hiring roll", 1, "hire"),
        Check(morale, "2d6", aliases=("morale", "loyalty"), outcomes=nerve),
    ]
