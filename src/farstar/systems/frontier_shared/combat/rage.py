"""A Yazirian's battle rage, in both Frontier games."""

from farstar import plugin as fs
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.combat.kinds import gifted


def chance(actor: fs.Fighter) -> fs.Value:
    term = fs.Term(actor.body.scores.get("battle-rage", 0), "Battle Rage")
    return fs.total("battle-rage", "Battle Rage", [term], style="{}%")


def untried(book: Book, actor: fs.Fighter) -> bool:
    return gifted(book, actor, "battle-rage") and "rage" not in actor.state.tried


def offer(scene: fs.Scene, actor: fs.Fighter, check: fs.Check, bonus: int, rage: fs.Effect) -> fs.Offer:
    """`bonus` is only for the button. The game applies it to anyone under the effect `rage`."""

    def run() -> None:
        actor.set(tried=(*actor.state.tried, "rage"))
        texts = f"{actor.name} flies into a battle rage.", f"{actor.name} fails to work up a rage."
        if scene.check(actor, check, *texts):
            actor.affect(rage)

    barred = "Battle rage can be tried once in a fight." if "rage" in actor.state.tried else ""
    note = f"{bonus:+} in melee"
    manoeuvre = fs.Manoeuvre("rage", "Battle rage", "attack", note=note, barred=barred, free=True)
    return fs.Offer.simple(manoeuvre, run, check)
