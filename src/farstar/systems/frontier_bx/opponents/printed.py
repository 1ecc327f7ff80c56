"""The stat lines of B/X modules, such as `AC 7; HD 2; hp 9; #AT 1; D 1-6; ML 8`."""

import re
from dataclasses import replace

from farstar import plugin as fs
from farstar.combat.opponents.printed import Printed
from farstar.systems.frontier.opponents.bestiary import FrontierBestiary

LABELS = {
    "AC": ("ARMOR CLASS", "ARMOUR CLASS"),
    "HD": ("HIT DICE",),
    "HP": ("HIT POINTS",),
    "ML": ("MORALE",),
    "SAVE": ("SV", "SAVE AS"),
    **dict.fromkeys(("THAC0", "AL", "XP"), ()),
}
_METRES_A_FOOT, _ROUNDS_A_MOVE = 0.3048, 3


def _in_the_older_style(printed: Printed) -> Printed:
    """Newer modules write `HD 4+1 (19hp), Att 1 x club (1d10)`."""
    figures = dict(printed.figures)
    if points := re.search(r"(\d{1,4}) ?hp", figures.get("HD", "")):
        figures.setdefault("HP", points[1])
    if blows := re.findall(r"(\d) ?[x×] ?([a-z ]{3,20})\(([^()]{1,30})\)", figures.get("ATT", "")):
        each = (f"{dice} {name.strip()}" for times, name, dice in blows for _ in range(int(times)))
        figures.setdefault("DM", "/".join(each))
    return replace(printed, figures=figures)


def opponent(system: str, printed: Printed, armoury: FrontierBestiary) -> fs.Opponent | None:
    """None unless it gives hit dice or hit points. As in the parent game, it attacks by its hit dice."""
    dice = re.match(
        r"(\d{1,2})(/\d)?\** ?([+-] ?\d{1,2})?", printed.figures.get("HD", "").replace("½", "1/2")
    )
    if not dice and not printed.number("HP"):
        return None
    printed = _in_the_older_style(printed)
    stats = printed.numbers(AC="AC", hit_points="HP", morale="ML")
    if dice:
        stats["hit-dice"] = 0 if dice[2] else int(dice[1])
        stats |= {"hit-bonus": int(dice[3].replace(" ", ""))} if dice[3] else {}
    if feet := [int(one) for one in re.findall(r"\d{1,4}", printed.figures.get("MV", ""))]:
        # The figure in brackets is for a round.
        stats["speed"] = round((feet[1] if feet[1:] else feet[0] / _ROUNDS_A_MOVE) * _METRES_A_FOOT)
    attacks = [one.model_copy(update={"to_hit": printed.number("THAC0")}) for one in printed.attacks()]
    gear = armoury.with_ammunition({one.id: 1 for one in printed.mentioned(armoury.book.weapons.values())})
    if not (attacks or gear):
        attacks = [fs.NaturalAttack(name="Attack", damage="1d6")]
        printed.assumed.append(f"{printed.name} is given no damage, so does 1d6.")
    return fs.Opponent(
        id="printed",
        system=system,
        name=printed.name,
        kind="creature",
        stats=stats,
        gear={} if attacks else gear,
        attacks=tuple(attacks),
        traits=tuple(printed.traits()),
    )
