"""D30 Basic's procedures for the reference, with the figures that the rules really use."""

from farstar.combat.fighter import REACH
from farstar.rules.reference.articles import Article
from farstar.rules.reference.procedures import load_procedures, procedure_articles
from farstar.systems.d30.book import CLOCK_HOURS, Book, load_book
from farstar.systems.d30.characters import derived, states
from farstar.systems.d30.combat import attacks, chances


def articles(book: Book) -> list[Article]:
    # A record that a pack adds could have the id of one that is quoted.
    plain = load_book()
    figures = {
        **{key: book.rules[key] for key in plain.rules},
        **{key: book.items[key] for key in plain.items},
        **chances.COVER,
        "base_chance": derived.BASE_CHANCE,
        "psionic_from": derived.PSIONIC_FROM,
        "most_points": attacks.MOST_POINTS,
        "mind_die": attacks.MIND_DIE,
        "mind_yards": attacks.MIND_YARDS,
        "day_hours": CLOCK_HOURS,
        "reach": REACH,
        "unarmed": attacks.UNARMED.damage,
        "guard_bonus": chances.GUARD_BONUS,
        "stun_rounds": chances.STUN_ROUNDS,
        "shock_minutes": states.SHOCK_ROUNDS // states.ROUNDS_A_MINUTE,
    }
    return procedure_articles(
        load_procedures("farstar.systems.d30", "characters", "fights", "health"), figures
    )
