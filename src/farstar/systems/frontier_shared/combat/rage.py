"""A Yazirian's battle rage, in both Frontier games."""

from farstar.combat.model.fight import Effect
from farstar.combat.offers import Manoeuvre, Offer, simple
from farstar.combat.scene import Fighter, Scene
from farstar.rules.checks import Check
from farstar.rules.values import Term, Value, total

TRIED = "tried:rage"


def chance(actor: Fighter) -> Value:
    term = Term(actor.body.scores.get("battle-rage", 0), "Battle Rage")
    return total("battle-rage", "Battle Rage", [term], style="{}%")


def tried(actor: Fighter) -> bool:
    return bool(actor.state.memo.get(TRIED))


def offer(scene: Scene, actor: Fighter, check: Check, bonus: int, kind: str) -> Offer:
    """`bonus` is only for the button. The game applies it to anyone under an effect of this `kind`."""

    def run() -> None:
        actor.remember(TRIED, 1)
        texts = f"{actor.name} flies into a battle rage.", f"{actor.name} fails to work up a rage."
        if scene.check(actor, check, *texts):
            actor.affect(Effect(name="Battle rage", kind=kind))

    barred = "Battle rage can be tried once in a fight." * tried(actor)
    manoeuvre = Manoeuvre(
        "rage", "Battle rage", "attack", note=f"{bonus:+} in melee", barred=barred, free=True
    )
    return simple(manoeuvre, run, check)
