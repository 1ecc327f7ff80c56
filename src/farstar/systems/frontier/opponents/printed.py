"""The stat lines of Star Frontiers modules: a creature's or robot's `ATT 50; DM 3d10`, and an NPC's `RW 45; M 45`."""

from collections.abc import Callable
from math import ceil

from farstar import plugin as fs
from farstar.combat.opponents.printed import COMMON_LABELS, Printed
from farstar.systems.frontier.opponents.stats import MOVES, SIZES, UNLISTED
from farstar.systems.frontier_shared.book import Book

LABELS = COMMON_LABELS | {
    "STA": ("STAMINA",),
    "ATT": ("ATTACK",),
    "M": ("MW",),
    **dict.fromkeys(("RW", "PS", "IM", "RS", "STR", "DEX", "INT", "LOG", "PER", "LDR", "SIZE"), ()),
}
USUAL_WEAPON = "automatic-pistol"
_A_LEVEL, _STR_A_POINT = 10, 20
Arming = Callable[[dict[str, int]], dict[str, int]]


def opponent(book: Book, system: str, printed: Printed, armed: Arming) -> fs.Opponent | None:
    """None unless it gives Stamina, and some way to tell the chance to hit."""
    stats = printed.numbers(**{key: key for key in book.abilities})
    if "RS" not in stats and (modifier := printed.number("IM")):
        stats["RS"] = modifier * 10
    plain = fs.Opponent(id="printed", system=system, name=printed.name, traits=tuple(printed.traits()))
    if "STA" not in stats:
        return None
    if attack := printed.number("ATT"):
        return _creature(book, plain, printed, stats, attack)
    return _person(book, plain, printed, stats, armed) if printed.number("RW", "M", "DEX") else None


def _creature(
    book: Book, plain: fs.Opponent, printed: Printed, stats: dict[str, int], attack: int
) -> fs.Opponent:
    written = {"move": printed.figures.get("MV", ""), "size": printed.figures.get("SIZE", "")}
    choices: dict[str, str] = {}
    for name, options in (("move", MOVES), ("size", SIZES)):
        words = fs.slug(written[name]).replace("v-", "very-")
        if found := next((one for one in options if words.startswith(one)), ""):
            choices[name] = found
    if "move" not in choices and (metres := printed.number("MV")):
        choices["move"] = min(MOVES, key=lambda one: abs(MOVES[one][0] - metres))
    if not (attacks := printed.attacks()):
        attacks = [fs.NaturalAttack(name="Attack", damage="1d10")]
        printed.assumed.append(f"{printed.name} is given no damage, so does 1d10.")
    # A robot's `DM 4d10 laser rifle` reaches as far as that weapon does.
    guns = {one.name.casefold(): one.ranges for one in book.weapons.values()}
    attacks = [one.model_copy(update={"ranges": guns.get(one.name.casefold(), ())}) for one in attacks]
    stats = {key: score for key, score in stats.items() if key in ("STA", "RS")} | {"attack": attack}
    return plain.model_copy(
        update={"kind": "creature", "stats": stats, "choices": choices, "attacks": tuple(attacks)}
    )


def _person(
    book: Book, plain: fs.Opponent, printed: Printed, stats: dict[str, int], armed: Arming
) -> fs.Opponent:
    """A line gives chances to hit, from which scores and skills that come to the same are worked back."""
    ranged, melee, punch = (printed.number(label) for label in ("RW", "M", "PS"))
    gear = armed({one.id: 1 for one in printed.mentioned(book.items.values())})
    if ranged and not any(book.weapons[key].ranges for key in gear if key in book.weapons):
        gear |= armed({USUAL_WEAPON: 1})
        printed.assumed.append(
            f"{printed.name} is given no gun, so has an {book.items[USUAL_WEAPON].name.lower()}."
        )
    weapons = [book.weapons[key] for key in gear if key in book.weapons]
    level = _level(ranged, stats.get("DEX", UNLISTED)) if ranged else 0
    if ranged:
        stats["DEX"] = min(2 * (ranged - _A_LEVEL * level), 200)
    skills = {one.skill: level for one in weapons if one.ranges and one.skill in book.skills}
    stats.setdefault("STR", max(punch * _STR_A_POINT - _STR_A_POINT // 2, 1) if punch else UNLISTED)
    attacks = printed.attacks()
    if melee and any(not one.ranges for one in weapons):
        skills["melee"] = _melee_level(printed, stats, melee)
    elif melee and not attacks:
        attacks = [fs.NaturalAttack(name="Blow", damage=str(ceil(stats["STR"] / _STR_A_POINT)))]
    races = printed.mentioned(book.races.values())
    fields = {
        "stats": stats,
        "choices": {"race": races[0].id} if races else {},
        "skills": {key: one for key, one in skills.items() if one},
        "gear": gear,
        "attacks": tuple(one.model_copy(update={"to_hit": melee}) for one in attacks),
    }
    return plain.model_copy(update=fields)


def _level(chance: int, score: int) -> int:
    """The level of skill that leaves a score nearest to this one."""
    levels = (level for level in range(7) if not level or chance > _A_LEVEL * level)
    return min(levels, key=lambda level: abs(2 * (chance - _A_LEVEL * level) - score))


def _melee_level(printed: Printed, stats: dict[str, int], chance: int) -> int:
    """Strength moves within its punching score, if that makes the chance exact."""
    top, dexterity = ceil(stats["STR"] / _STR_A_POINT) * _STR_A_POINT, stats.get("DEX", UNLISTED)
    strengths = [stats["STR"]] if printed.number("STR") else range(top - _STR_A_POINT + 1, top + 1)

    def reached(level: int, strength: int) -> int:
        return ceil(max(strength, dexterity) / 2) + _A_LEVEL * level

    ways = ((level, strength) for level in range(7) for strength in strengths)
    level, stats["STR"] = min(ways, key=lambda way: (abs(reached(*way) - chance), abs(way[1] - stats["STR"])))
    if (nearest := reached(level, stats["STR"])) != chance:
        printed.assumed.append(
            f"{printed.name} has {nearest}% in melee, the nearest to {chance} that the scores allow."
        )
    return level
