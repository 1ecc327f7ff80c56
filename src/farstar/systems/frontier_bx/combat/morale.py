"""Reactions and morale."""

from collections.abc import Sequence

from farstar.combat.scene import Fighter, Scene
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.rules.checks import Check
from farstar.rules.values import Term, total
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import derived
from farstar.systems.frontier_bx.opponents import stats

NEVER_FIGHTS, MOST_MODIFIER, PASSES_TO_STAY = 2, 2, 2
PASSED, REMINDED = "morale-passed", "morale-due"


def reaction(book: Book, scene: Scene, speaker: Fighter, modifier: int) -> None:
    if out := scene.out(speaker):
        raise RuleError(f"{speaker.name} is {out}.")
    thrown, charm = roll("2d6", scene.roller), derived.charted(book, speaker.body, "reaction_adjustment")
    result = total(
        "reaction", "Reaction", [Term(thrown.total, "on 2d6"), *charm.terms, Term(modifier, "modifier")]
    )
    text = f"The reaction to {speaker.name}: {book.charts['reactions'].row(result.number)[0]}."
    scene.say(text, speaker, working=[result.working])


def _tests(foe: Fighter) -> bool:
    return stats.morale(foe) < stats.FEARLESS and foe.state.memo.get(PASSED, 0) < PASSES_TO_STAY


def morale(scene: Scene, side: Sequence[Fighter], modifier: int) -> list[Fighter]:
    """One roll for each group of like foes."""
    if abs(modifier) > MOST_MODIFIER:
        raise RuleError(f"A morale modifier runs from -{MOST_MODIFIER} to +{MOST_MODIFIER}.")
    if not any(one.foe for one in side):
        raise RuleError("Players' characters do not test morale.")
    groups: dict[str, list[Fighter]] = {}
    for one in side:
        if one.foe and _tests(one):
            groups.setdefault(one.state.group, []).append(one)
    if not groups:
        raise RuleError("These foes fight to the end: they have morale 12, or have passed two tests.")
    return [one for group in groups.values() if not _holds(scene, group, modifier) for one in group]


def _holds(scene: Scene, group: list[Fighter], modifier: int) -> bool:
    first = min(group, key=lambda one: one.state.hidden)
    if (score := stats.morale(first)) <= NEVER_FIGHTS:
        return False
    check = Check(total("morale", "Morale", [Term(score, "morale")]), "2d6").modified(modifier)
    name = first.foe.name if first.foe else first.name
    if held := scene.check(first, check, f"{name}: morale holds.", f"{name}: morale breaks."):
        for one in group:
            one.remember(PASSED, one.state.memo.get(PASSED, 0) + 1)
    return held


def remind(scene: Scene) -> None:
    """Tells the referee when a test is due: at a side's first loss, and when half of it is down."""
    for name in dict.fromkeys(one.side for one in scene.fighters if one.foe):
        side = scene.side(name)
        testing = [one for one in side if one.foe and not scene.out(one) and _tests(one)]
        fallen = sum(map(scene.helpless, side))
        stage = bool(fallen) + (fallen * 2 >= len(side))
        if testing and stage > max(one.state.memo.get(REMINDED, 0) for one in side):
            why = "half are down" if stage > 1 else "the first has fallen"
            scene.say(f"A morale test is due for {name}: {why}.", private=True)
            for one in side:
                one.remember(REMINDED, stage)
