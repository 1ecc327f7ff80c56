"""Following tracks, analyzing samples, and slipping past those who might notice."""

from collections.abc import Iterator

from farstar.combat.machines.jobs import Bench, Job, Work
from farstar.combat.model.fight import CONCEALED, SNEAKING, Effect
from farstar.dice import roll
from farstar.rules.limits import MAX_NAME
from farstar.rules.timers import HOUR, MINUTE

SNEAKS_FOR, HIDES_FOR = 10 * MINUTE, HOUR
STAYS_UNSEEN = 80


def on_tracks(bench: Bench) -> Iterator[Job]:
    piece = bench.piece
    if not piece.state.overcome:
        yield Job.rolled(
            "tracking", "Follow them", f"follow {piece.name}", lambda _: piece.set(overcome=True)
        )


def on_sample(bench: Bench) -> Iterator[Job]:
    piece = bench.piece
    if not piece.state.overcome:
        attempt = f"analyze {piece.name}"
        yield Job.rolled("analyze-samples", "Analyze it", attempt, lambda _: piece.set(overcome=True))


def past_watcher(bench: Bench) -> Iterator[Job]:
    """The watcher is a person, a robot or an alarm. It stands for all the foes that share its name."""
    piece, actor, scene = bench.piece, bench.actor, bench.scene
    watcher = piece.fighter.foe.name if piece.fighter and piece.fighter.foe else piece.name
    if piece.dead or piece.state.serves or actor.slips_past(watcher):
        return

    def slip(kind: str, name: str, seconds: int, work: Work) -> None:
        rounds = (seconds + work.seconds) // scene.rules.system.round_seconds
        actor.affect(
            Effect(name=f"{name} {watcher}"[:MAX_NAME], kind=kind, rounds=rounds, unnoticed_by=watcher)
        )

    def hide(work: Work) -> None:
        face = roll("1d100", scene.upkeep).total
        text = "does not see through it" if face <= STAYS_UNSEEN else "spots the hiding place all the same"
        scene.say(f"{watcher} {text}.", actor, working=[f"Rolled {face} against {STAYS_UNSEEN}%"])
        if face <= STAYS_UNSEEN:
            slip(CONCEALED, "Hidden from", HIDES_FOR, work)

    fought = "They are on their guard already." if scene.running else ""
    yield Job.rolled(
        "stealth",
        "Sneak past",
        f"slip past {watcher}",
        lambda work: slip(SNEAKING, "Unnoticed by", SNEAKS_FOR, work),
        barred=fought,
        notes=("It lasts ten minutes, or until you attack",),
        beside=False,
    )
    if piece.thing.kind != "alarm":
        notes = (f"Then {STAYS_UNSEEN}% to stay unseen, until you move or attack",)
        yield Job.rolled("concealment", "Hide", f"hide from {watcher}", hide, notes=notes, beside=False)
