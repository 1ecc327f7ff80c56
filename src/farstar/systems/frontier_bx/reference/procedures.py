"""The B/X conversion's procedures for the reference, with the figures that the rules really use."""

from farstar.combat.attacks.blasts import BOUNCE
from farstar.combat.fighter import REACH
from farstar.rules.reference.articles import Article
from farstar.rules.reference.procedures import load_procedures, procedure_articles
from farstar.systems.frontier.reference import procedures as percentile
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import advancement, attacks, checks, derived, health, trades
from farstar.systems.frontier_bx.combat import attacks as special
from farstar.systems.frontier_bx.combat import care, chances, elapsed_time, hazards, hits, morale
from farstar.systems.frontier_bx.damage import damage_dice
from farstar.systems.frontier_bx.opponents import stats
from farstar.systems.frontier_shared.book import HOURS_A_DAY
from farstar.systems.frontier_shared.combat import weapons

_BORROWED = ("skill-checks", "power")


def articles(book: Book) -> list[Article]:
    own = load_procedures("farstar.systems.frontier_bx", "characters", "fights", "health")
    borrowed = (one for one in percentile.procedures() if one.id in _BORROWED)
    return procedure_articles((*own, *borrowed), percentile.records(book.frontier) | _figures(book))


def _figures(book: Book) -> dict[str, object]:
    gear, gifts = book.frontier.weapons, book.frontier.racial_abilities
    return {
        **chances.COVER,
        "top_score": trades.TOP_SCORE,
        "ability_xp": advancement.ABILITY_XP,
        "xp_scale": advancement.XP_SCALE,
        "good_reaction": checks.GOOD_REACTION,
        "surprised_on": morale.SURPRISED_ON,
        "day_hours": HOURS_A_DAY,
        "reach": REACH,
        "to_hit": attacks.TO_HIT_AC_0,
        "unarmed": attacks.UNARMED,
        "bands": percentile.modifiers(
            {band: int(amount) for band, amount in book.tables["range-bands"].rows}
        ),
        "unsteady": special.UNSTEADY,
        "dazzle": gifts["night-vision"].dazzle // attacks.PERCENT_A_FACE,
        "rage": chances.rage_bonus(book),
        "unarmoured": derived.UNARMOURED,
        "armour_bonus": derived.ARMOUR_BONUS,
        "choking": gear["smoke-grenade"].check_penalty // attacks.PERCENT_A_FACE,
        "burning": damage_dice(book, gear["incendiary-grenade"].burn_damage or "0"),
        "smoke_rounds": hits.SMOKE_ROUNDS,
        "smoke_grows": weapons.SMOKE_GROWS,
        "smoke_widest": weapons.SMOKE_WIDEST,
        "bounce": BOUNCE,
        "tangle_rounds": hits.TANGLE_ROUNDS,
        "huge": hits.HUGE,
        "stun_rounds": chances.STUN_ROUNDS,
        "morale_modifier": morale.MOST_MODIFIER,
        "passes": morale.PASSES_TO_STAY,
        "never_fights": morale.NEVER_FIGHTS,
        "fearless": stats.FEARLESS,
        "dead_at": health.DEAD_AT,
        "dose": care.DOSE,
        "minor_doses": care.MINOR_DOSES,
        "daily_healing": elapsed_time.DAILY_HEALING,
        "metres_a_die": hazards.METRES_A_DIE,
    }
