"""The lines of a Star Frontiers stat block."""

from collections.abc import Iterator

from farstar import plugin as fs
from farstar.combat.model.opponent import harm_text
from farstar.rules.gear.range_bands import falling_damage_text
from farstar.systems.frontier.characters import derived
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.combat.strikes import WeaponStrike

PAIRS = (("STR", "STA"), ("DEX", "RS"), ("INT", "LOG"), ("PER", "LDR"))


def lines(book: Book, fighter: fs.Fighter) -> dict[str, object]:
    body, kind, modifier = fighter.body, fighter.kind, stats.initiative_modifier(fighter).number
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
    return texts


def damage(strike: WeaponStrike) -> str:
    if not (weapon := strike.weapon):
        return strike.damage
    dice = falling_damage_text(weapon.damage_by_band) or strike.damage + (" per SEU" if weapon.dial else "")
    return harm_text(dice, bool(weapon.stun), "or") or ("as grenade" if weapon.fires_grenades else "none")


def notes(strike: WeaponStrike) -> Iterator[str]:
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
