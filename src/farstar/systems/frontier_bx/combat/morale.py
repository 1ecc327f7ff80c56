"""Surprise, reactions and morale."""

from collections.abc import Sequence

from farstar import plugin as fs
from farstar.combat.model.fight import SURPRISED
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import derived
from farstar.systems.frontier_bx.opponents import stats

NEVER_FIGHTS, MOST_MODIFIER, PASSES_TO_STAY = 2, 2, 2
SURPRISED_ON = 2


def surprised(scene: fs.Scene, side: Sequence[fs.Fighter]) -> list[fs.Fighter]:
    face, seen = roll("1d6", scene.roller).total, [one for one in side if not one.state.unknown]
    scene.say(f"Surprise roll for {side[0].side}: {face}, where 1 or 2 is caught out.", *seen or side)
    return [one for one in side if face <= SURPRISED_ON and not scene.out(one)]


def cancel_mutual_surprise(scene: fs.Scene) -> None:
    standing = [one for one in scene.fighters if not scene.out(one)]
    if len({one.side for one in standing}) > 1 and all(one.effect(SURPRISED) for one in standing):
        for one in standing:
            one.relieve(SURPRISED)
        scene.say("Everyone is surprised, so nobody loses a round.")


def reaction(book: Book, scene: fs.Scene, speaker: fs.Fighter, modifier: int) -> None:
    thrown, charm = roll("2d6", scene.roller), derived.charted(book, speaker.body, "reaction_adjustment")
    terms = fs.Term(thrown.total, "on 2d6"), *charm.terms, fs.Term(modifier, "modifier")
    result = fs.total("reaction", "Reaction", terms)
    text = f"The reaction to {speaker.name}: {book.charts['reactions'].row(result.number)[0]}."
    scene.say(text, speaker, working=[result.working])


def _tests(foe: fs.Fighter) -> bool:
    return stats.morale(foe) < stats.FEARLESS and foe.state.morale_passes < PASSES_TO_STAY


def test(scene: fs.Scene, side: Sequence[fs.Fighter], modifier: int) -> list[fs.Fighter]:
    """One roll for each group of like foes."""
    if abs(modifier) > MOST_MODIFIER:
        raise RuleError(f"A morale modifier runs from -{MOST_MODIFIER} to +{MOST_MODIFIER}.")
    if not any(one.foe for one in side):
        raise RuleError("Players' characters do not test morale.")
    groups: dict[str, list[fs.Fighter]] = {}
    for one in side:
        if one.foe and _tests(one):
            groups.setdefault(one.state.group, []).append(one)
    if not groups:
        raise RuleError("These foes fight to the end: they have morale 12, or have passed two tests.")
    return [one for group in groups.values() if not _holds(scene, group, modifier) for one in group]


def _holds(scene: fs.Scene, group: list[fs.Fighter], modifier: int) -> bool:
    first = min(group, key=lambda one: one.state.unknown)
    if (score := stats.morale(first)) <= NEVER_FIGHTS:
        return False
    check = fs.Check(fs.total("morale", "Morale", [fs.Term(score, "morale")]), "2d6").modified(modifier)
    name = first.foe.name if first.foe else first.name
    if held := scene.check(first, check, f"{name}: morale holds.", f"{name}: morale breaks."):
        for one in group:
            one.set(morale_passes=one.state.morale_passes + 1)
    return held


def remind(scene: fs.Scene) -> None:
    """Tells the referee when a test is due: at a side's first loss, and when half of it is down."""
    for name in dict.fromkeys(one.side for one in scene.fighters if one.foe):
        side = scene.side(name)
        testing = [one for one in side if one.foe and not scene.out(one) and _tests(one)]
        fallen = sum(map(scene.helpless, side))
        stage = 2 if fallen * 2 >= len(side) else min(fallen, 1)
        if testing and stage > max(one.state.morale_reminders for one in side):
            why = "half are down" if stage > 1 else "the first has fallen"
            scene.say(f"A morale test is due for {name}: {why}.", private=True)
            for one in side:
                one.set(morale_reminders=stage)
