"""The modifiers to hit, the rolls that knock out, and the rolls that avoid. Nothing here rolls."""

from collections.abc import Iterable, Sequence

from farstar import plugin as fs
from farstar.systems.frontier.characters import attacks, derived
from farstar.systems.frontier.combat import stances
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import ailments, skills
from farstar.systems.frontier_shared.combat.strikes import WeaponStrike, bands_nearer
from farstar.systems.frontier_shared.gear_records import BANDS

WOUNDED = -10
AIM = 15
COVER = {"soft": -10, "hard": -20}


def wounded_at(fighter: fs.Fighter) -> int | None:
    """The wounds from which it attacks at WOUNDED. A robot feels none."""
    return None if fighter.kind == "robot" else (fighter.body.score("STA") + 1) // 2


def to_hit(
    book: Book,
    actor: fs.Fighter,
    strike: WeaponStrike,
    targets: Sequence[fs.Fighter],
    picked: fs.Picked,
    handling: Iterable[fs.Term] = (),
) -> tuple[fs.Check, fs.Value]:
    """The check, and its number as players may read it. Of several targets, the worst of each modifier counts."""
    state, limit, terms = actor.state, wounded_at(actor), list(strike.terms)
    if limit is not None and (actor.health.lost if state.together is None else state.together) >= limit:
        terms.append(fs.Term(WOUNDED, "wounded"))
    if strike.melee:
        if actor.effect(stances.RAGE.kind):
            terms.append(fs.Term(book.racial_abilities["battle-rage"].melee_bonus, "battle rage"))
        each = [_in_melee(book, target, picked.on("behind")) for target in targets]
    else:
        name, modifier, _ = stances.STANCES[state.stance]
        terms.append(fs.Term(modifier, name.lower()))
        each = [_at_range(book, actor, strike, target, picked.on("crowd")) for target in targets]
    terms += [min(kind, key=lambda term: term.amount) for kind in zip(*each, strict=True)]
    terms += [*handling, fs.Term(picked.number("modifier"), "modifier")]
    evasion = fs.Term(-max(_evasion(target, strike) for target in targets), "for the target")
    named = (fs.Term(one.modifier, one.name.lower()) for one in state.effects)
    full = fs.total(strike.id, strike.name, [*terms, *named, evasion], style="{}%")
    # Evasion is one of the foe's numbers, and the rest of the sum would give it away.
    shown = fs.Value(strike.id, strike.name, full.value, style="{}%")
    if not evasion.amount:
        shown = fs.total(strike.id, strike.name, [*terms, *actor.effect_terms], style="{}%")
    return attacks.attack_check(full), shown


def _at_range(
    book: Book, actor: fs.Fighter, strike: WeaponStrike, target: fs.Fighter, crowd: bool
) -> list[fs.Term]:
    band = strike.band(actor.distance(target)) or 0
    seen = max(band - bands_nearer(book, actor, strike), strike.band(0) or 0)
    by_range = fs.Term(
        attacks.BAND_MODIFIERS[BANDS[seen]], f"{BANDS[seen]} range{'' if seen == band else ' by the sight'}"
    )
    if target.is_mark:
        return [by_range]
    stance = "still" if target.effect(stances.TANGLED) else target.state.stance
    fallen = target.effect(stances.UNCONSCIOUS) or derived.current_stamina(target.body).number <= 0
    if fallen and target.state.together is None:
        stance = "prone"
    name, _, moving = stances.STANCES[stance]
    if stance == "running" and target.kind == "creature":
        moving = stats.MOVES[target.body.choices["move"]][1]
    cover, size = target.cover_from(actor), target.body.choices.get("size", "medium")
    if cover not in COVER and (crowd or (target.effect(stances.SMOKE) and not actor.ruling.cover)):
        cover = "soft"
    return [
        by_range,
        fs.Term(moving, "target stationary" if moving > 0 else f"target {name.lower()}"),
        fs.Term(-5 if stance == "prone" else 0, "target prone"),
        fs.Term(COVER.get(cover, 0), f"{cover} cover"),
        fs.Term(stats.SIZES[size], f"{size} target"),
    ]


def _in_melee(book: Book, target: fs.Fighter, behind: bool) -> list[fs.Term]:
    stunned = target.effect(stances.UNCONSCIOUS) and target.state.together is None
    return [
        fs.Term(20 if behind or stunned else 0, "target stunned" if stunned else "from behind"),
        fs.Term(10 if stats.burden(book, target) else 0, "target encumbered"),
        fs.Term(-15 if target.effect(stances.DEFENDING) else 0, "target defending"),
    ]


def _evasion(target: fs.Fighter, strike: WeaponStrike) -> int:
    """A trait that names no kind of attack holds against them all."""
    traits = [trait for trait in target.foe.traits if trait.effect == "evades"] if target.foe else []
    return sum(trait.amount for trait in traits if not trait.against or strike.tags & {*trait.against})


def knockout_rolls(book: Book, strike: WeaponStrike, target: fs.Fighter) -> frozenset[int]:
    """The rolls that knock the target out, if they hit and its defences do not stop the whole blow."""
    if strike.blast or target.immune("stun"):
        return frozenset()
    person = target.kind == "npc" and book.races[target.body.choices["race"]].playable
    low = range(1, 3 + (strike.martial_arts if person else 0))
    return frozenset([*low, *(range(10, 100, 10) if strike.blunt else ())])


def ability_check(fighter: fs.Fighter, ability: str, modifier: int = 0) -> fs.Check:
    """STA is current Stamina, as every avoidance roll has it."""
    body, choking = fighter.body, fighter.effect(stances.CHOKING)
    terms = [
        *(derived.current_stamina(body) if ability == "STA" else fighter.score(ability)).terms,
        fs.Term(-body.count(ailments.strength(ailments.DISEASE)), "disease"),
        fs.Term(choking.check_modifier if choking else 0, "smoke"),
        fs.Term(modifier, "modifier"),
    ]
    return skills.percentile_check(body, fs.total(ability, ability, terms, style="{}%"))


def avoid_with(strike: WeaponStrike) -> str:
    """The ability rolled against its stun, poison or blast."""
    return (strike.payload and strike.payload.avoid_with) or "STA"
