"""The chance to hit as things stand, the rolls that knock out, and the rolls that avoid."""

from collections.abc import Iterable, Sequence

from farstar.combat.scene import Fighter
from farstar.rules.checks import Check
from farstar.rules.records import Named
from farstar.rules.values import Term, Value, total
from farstar.systems.frontier.characters import attacks, derived, states
from farstar.systems.frontier.combat.strikes import Strike
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import skills, supplies
from farstar.systems.frontier_shared.gear_records import BANDS

WOUNDED = -10
AIM = 15
COVER = {"soft": -10, "hard": -20}
# Its name, and the modifiers to shoot from it and at it.
STANCES = {
    "walking": ("Walking", 0, 0),
    "still": ("Standing still", 0, 10),
    "running": ("Running", -10, -10),
    "dodging": ("Dodging", -20, -20),
    "prone": ("Prone", 0, 10),
    "vehicle": ("In a moving vehicle", -10, -10),
    "speeding": ("In a speeding vehicle", -20, -10),
}
STANCE_NAMES = tuple(Named(id=key, name=name) for key, (name, _, _) in STANCES.items())

# Kinds of effect.
UNCONSCIOUS, TANGLED, HELD, DEFENDING, RAGING = "unconscious", "tangled", "held", "defending", "raging"
CHOKING, SMOKE, BUSY = "choking", "smoke", "busy"


def wounded_at(fighter: Fighter) -> int | None:
    """The wounds from which it attacks at WOUNDED. A robot feels none."""
    return None if stats.kind(fighter) == "robot" else (fighter.body.score("STA") + 1) // 2


def to_hit(
    book: Book,
    actor: Fighter,
    strike: Strike,
    targets: Sequence[Fighter],
    extra: Iterable[Term] = (),
    *,
    behind: bool = False,
    crowd: bool = False,
    stance: str = "",
) -> tuple[Check, Value]:
    """The check, and its target with whatever players cannot see of a foe made into one term.

    The targets must be in range. Of several, the worst of each kind of modifier counts. `stance` replaces the
    attacker's own.
    """
    state, limit = actor.state, wounded_at(actor)
    wounds = actor.body.count("wounds") if state.together is None else state.together
    terms = [*strike.terms, Term(WOUNDED * (limit is not None and wounds >= limit), "wounded")]
    if strike.melee:
        terms.append(
            Term(book.racial_abilities["battle-rage"].melee_bonus * bool(actor.effect(RAGING)), "battle rage")
        )
        each = [_in_melee(book, target, behind) for target in targets]
    else:
        name, modifier, _ = STANCES[stance or state.stance]
        terms.append(Term(modifier, name.lower()))
        each = [_at_range(book, actor, strike, target, crowd) for target in targets]
    terms += [min(kind, key=lambda term: term.amount) for kind in zip(*each, strict=True)]
    terms += extra
    evasion = Term(-max(_evasion(target, strike) for target in targets), "for the target")
    effects = [(Term(effect.modifier, effect.name.lower()), effect.secret) for effect in state.effects]
    shown = (Term(term.amount, "modifier") if secret else term for term, secret in effects)
    full = total(strike.id, strike.name, [*terms, *(term for term, _ in effects), evasion], style="{}%")
    # Evasion is one of the foe's numbers, and the rest of the sum would give it away.
    public = Value(strike.id, strike.name, full.value, style="{}%")
    if not evasion.amount:
        public = total(strike.id, strike.name, [*terms, *shown], style="{}%")
    return attacks.attack_check(full), public


def range_term(book: Book, actor: Fighter, strike: Strike, distance: int) -> Term:
    band = strike.band(distance) or 0
    sights = (gear.bands_nearer for gear in supplies.equipment(book, actor.body))
    thrown = not strike.weapon or not strike.weapon.ammo
    seen = band if thrown else max(band - max(sights, default=0), strike.band(0) or 0)
    return Term(
        attacks.BAND_MODIFIERS[BANDS[seen]], f"{BANDS[seen]} range" + " by the sight" * (seen != band)
    )


def _at_range(book: Book, actor: Fighter, strike: Strike, target: Fighter, crowd: bool) -> list[Term]:
    fallen = target.effect(UNCONSCIOUS) or derived.current_stamina(target.body).number <= 0
    fallen = fallen and target.state.together is None
    stance = "prone" if fallen else "still" if target.effect(TANGLED) else target.state.stance
    name, _, moving = STANCES[stance]
    if stance == "running" and stats.kind(target) == "creature":
        moving = stats.MOVES[target.body.choices["move"]][1]
    cover = target.state.cover
    if cover not in COVER and (crowd or target.effect(SMOKE)):
        cover = "soft"
    size = target.body.choices.get("size", "medium")
    return [
        range_term(book, actor, strike, actor.distance(target)),
        Term(moving, "target stationary" if moving > 0 else f"target {name.lower()}"),
        Term(-5 * (stance == "prone"), "target prone"),
        Term(COVER.get(cover, 0), f"{cover} cover"),
        Term(stats.SIZES[size], f"{size} target"),
    ]


def _in_melee(book: Book, target: Fighter, behind: bool) -> list[Term]:
    stunned = bool(target.effect(UNCONSCIOUS)) and target.state.together is None
    return [
        Term(20 * (behind or stunned), "target stunned" if stunned else "from behind"),
        Term(10 * bool(stats.burden(book, target)), "target encumbered"),
        Term(-15 * bool(target.effect(DEFENDING)), "target defending"),
    ]


def _evasion(target: Fighter, strike: Strike) -> int:
    traits = target.foe.traits if target.foe else ()
    return sum(
        t.amount for t in traits if t.effect == "evades" and (not t.against or strike.tags & {*t.against})
    )


def knockout_rolls(book: Book, strike: Strike, target: Fighter) -> frozenset[int]:
    """The rolls that knock the target out, if they hit and its defences do not stop the whole blow."""
    if strike.blast or stats.immune(target, "stun"):
        return frozenset()
    person = stats.kind(target) == "npc" and book.races[target.body.choices["race"]].playable
    return frozenset([*range(1, 3 + strike.nerve * person), *(range(10, 100, 10) if strike.blunt else ())])


def ability_check(fighter: Fighter, ability: str, modifier: int = 0) -> Check:
    """STA is current Stamina, as every avoidance roll has it."""
    body = fighter.body
    scored = (
        derived.current_stamina(body).terms if ability == "STA" else (Term(body.score(ability), ability),)
    )
    choking = fighter.effect(CHOKING)
    terms = [
        *scored,
        Term(-body.count(states.strength(states.DISEASE)), "disease"),
        Term(int(choking.detail) if choking else 0, "smoke"),
        Term(modifier, "modifier"),
    ]
    return skills.percentile_check(body, total(ability, ability, terms, style="{}%"))


def avoid_with(strike: Strike) -> str:
    """The ability rolled against its stun, poison or blast."""
    return (strike.effects and strike.effects.avoid_with) or "STA"
