"""Star Frontiers' procedures for the reference, with the figures that the rules really use."""

from collections.abc import Mapping

from farstar.combat.attacks.blasts import BOUNCE
from farstar.combat.fighter import REACH
from farstar.rules.reference.articles import Article
from farstar.rules.reference.procedures import Procedure, load_procedures, procedure_articles
from farstar.systems.frontier.characters import advancement, attacks, creation, derived, states
from farstar.systems.frontier.combat import attacks as special
from farstar.systems.frontier.combat import care, chances, hazards, hits, stances
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier_shared.book import HOURS_A_DAY, Book, load_book
from farstar.systems.frontier_shared.characters import skills
from farstar.systems.frontier_shared.combat import weapons


def procedures() -> tuple[Procedure, ...]:
    return load_procedures("farstar.systems.frontier", "characters", "fights", "health")


def articles(book: Book) -> list[Article]:
    return procedure_articles(procedures(), records(book) | _figures())


def records(book: Book) -> dict[str, object]:
    """Those that a procedure may quote, by id. One that a pack adds could have the id of another kind's."""
    plain, items = load_book(), book.items
    return {
        **{key: book.situations[key] for key in plain.situations},
        **{key: book.racial_abilities[key] for key in plain.racial_abilities},
        **{key: items[key] for key in plain.items},
        "top_level": skills.TOP_LEVEL,
    }


def modifiers(named: Mapping[str, int]) -> str:
    """Such as `Short -10, long -40`."""
    return ", ".join(f"{name} {_signed(amount)}" for name, amount in named.items()).capitalize()


def _signed(amount: int) -> str:
    return f"{amount:+}" if amount else "0"


def _figures() -> dict[str, object]:
    postures = {
        key: f"{_signed(to_shoot)} to shoot, and {_signed(to_be_shot)} to be shot"
        for key, (_, to_shoot, to_be_shot) in stances.STANCES.items()
    }
    return {
        **postures,
        **chances.COVER,
        "most_shift": creation.MOST_SHIFT,
        "base_credits": creation.BASE_CREDITS,
        "top_score": advancement.TOP_SCORE,
        "bands": modifiers(attacks.BAND_MODIFIERS),
        "sizes": modifiers(stats.SIZES),
        "unlisted": stats.UNLISTED,
        "wounded": chances.WOUNDED,
        "aim": chances.AIM,
        "reach": REACH,
        "burst_bonus": special.BURST_BONUS,
        "burst_targets": special.BURST_TARGETS,
        "burst_width": special.BURST_WIDTH,
        "stun_turns": hits.STUN_TURNS,
        "bystander": special.BYSTANDER,
        "bounce": BOUNCE,
        "smoke_turns": hits.SMOKE_TURNS,
        "smoke_grows": weapons.SMOKE_GROWS,
        "smoke_widest": weapons.SMOKE_WIDEST,
        "tangle_stamina": hits.TOO_STRONG_TO_TANGLE,
        "period_hours": hits.HOURS_A_PERIOD,
        "revivable": derived.REVIVABLE_TO,
        "staydose_turns": states.STAYDOSE_TURNS,
        "freeze_turns": states.FREEZE_TURNS,
        "freeze_starts": care.FREEZE_STARTS_IN,
        "freeze_hours": care.FREEZE_HOURS,
        "minor_surgery": care.MINOR_SURGERY,
        "day_hours": HOURS_A_DAY,
        "hospital_points": hazards.HOSPITAL_POINTS,
        "hospital_day": hazards.HOSPITAL_DAY,
        "thawing": hazards.THAWING,
        "safe_jump": hazards.SAFE_JUMP,
        "sprain": hazards.SPRAIN,
        "fracture": hazards.BREAK,
        "concussion": hazards.CONCUSSION,
    }
