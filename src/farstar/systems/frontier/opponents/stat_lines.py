"""The lines of a Star Frontiers stat block."""

from collections.abc import Iterator

from farstar.combat.opponents.stat_blocks import AttackLine, bands, facts
from farstar.combat.rules import CombatRules
from farstar.combat.scene import Fighter
from farstar.rules.reference.articles import Fact
from farstar.systems.frontier.characters import derived
from farstar.systems.frontier.combat.strikes import Strike, strikes
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier_shared.book import Book

PAIRS = (("STR", "STA"), ("DEX", "RS"), ("INT", "LOG"), ("PER", "LDR"))


def lines(book: Book, fighter: Fighter) -> list[Fact]:
    body, kind, modifier = fighter.body, stats.kind(fighter), stats.initiative_modifier(fighter).number
    choices, (walk, run) = body.choices, stats.paces(book, fighter)
    texts: dict[str, object]
    if kind == "npc":
        texts = {"Race": book.races[choices["race"]].name}
        texts |= {"/".join(pair): "/".join(str(body.score(key)) for key in pair) for pair in PAIRS}
        texts |= {"IM": modifier, "PS": derived.punching_score(body).number}
    elif kind == "robot":
        texts = {"Level": body.scores["level"], "Body": choices["body"].capitalize()}
        texts |= {"STA": body.score("STA"), "IM": modifier}
    else:
        texts = {"Size": choices["size"].capitalize(), "STA": body.score("STA")}
        texts["IM/RS"] = f"{modifier}/{body.score('RS')}"
    texts["Move"] = f"{walk} m a turn, {run} running"
    if kind == "creature":
        texts["Move"] = f"{choices['move'].replace('-', ' ').capitalize()}, {run} m a turn"
    texts["Starts in"] = "" if choices["cover"] == "none" else f"{choices['cover'].capitalize()} cover"
    return facts(texts)


def attacks(rules: CombatRules, book: Book, fighter: Fighter) -> Iterator[AttackLine]:
    for strike in strikes(book, fighter):
        if strike.natural:
            yield AttackLine.of(strike.natural, f"{strike.chance}%", rules)
        else:
            yield AttackLine(
                name=strike.name,
                chance=f"{strike.chance}%",
                damage=_damage(strike),
                range=bands(strike.ranges, "m") or "melee",
                notes="; ".join(_notes(strike)),
            )


def _damage(strike: Strike) -> str:
    if not (weapon := strike.weapon):
        return strike.damage
    dice = "/".join(weapon.damage_by_band) or strike.damage + " per SEU" * bool(weapon.dial)
    other = "as grenade" if weapon.fires_grenades else "none"
    return " or ".join(filter(None, (dice, "stun" * bool(weapon.stun)))) or other


def _notes(strike: Strike) -> Iterator[str]:
    if strike.rate > 1:
        yield f"{strike.rate} a round"
    if strike.weapon and strike.weapon.dial:
        yield "{}-{} SEU".format(*strike.weapon.dial)
    if strike.burst:
        yield f"uses {strike.cost} rounds"
    if strike.blast:
        yield f"{strike.blast} m blast"
    if strike.weapon and strike.weapon.poison:
        yield "poison S{}/T{}".format(*strike.weapon.poison)
