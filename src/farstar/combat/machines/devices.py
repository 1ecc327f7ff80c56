"""A technician's jobs: locks, alarms and machinery."""

from collections.abc import Iterator

from farstar.combat.machines import workpieces
from farstar.combat.machines.jobs import Bench, Job, Work, raise_alarm


def on_lock(bench: Bench) -> Iterator[Job]:
    """A container's lock too."""
    piece = bench.piece

    def open_it(work: Work) -> None:
        piece.set(overcome=True)

    def lift_the_lid(work: Work) -> None:
        bench.say(f"{bench.actor.name} opens {piece.name}.")
        open_it(work)

    if piece.state.overcome:
        return
    if piece.thing.kind == "container" and piece.thing.unlocked:
        yield Job("open", "Open it", "", lift_the_lid)
    else:
        jammed = "Its lock is broken, and must be repaired or blasted." if piece.damage.broken else ""
        name, level = "Open the lock", piece.thing.level
        yield Job.rolled("open-locks", name, f"unlock {piece.name}", open_it, against=level, barred=jammed)


def on_alarm(bench: Bench) -> Iterator[Job]:
    piece = bench.piece
    if not piece.dead:
        yield Job.rolled(
            "deactivate-alarm",
            "Deactivate it",
            f"deactivate {piece.name}",
            lambda _: piece.set(off=True, ringing=False),
            fails=lambda _: raise_alarm(piece),
            against=piece.thing.level,
            notes=("Failure sets it off",),
        )


def on_machinery(bench: Bench) -> Iterator[Job]:
    """A vehicle that the party does not know too."""
    piece = bench.piece
    if not (piece.state.overcome or (piece.thing.kind == "vehicle" and piece.thing.unlocked)):
        yield Job.rolled(
            "operate-machinery",
            "Start it",
            f"start {piece.name}",
            lambda _: piece.set(overcome=True),
            barred=f"{piece.name} is {piece.dead}." if piece.dead else "",
        )


def searches(bench: Bench) -> Iterator[Job]:
    """One roll serves for all that is near, so that nothing in it says whether there was anything to find."""
    machines, scene, actor = bench.machines, bench.scene, bench.actor

    def search(skill: str, kinds: tuple[str, ...], what: str, work: Work) -> None:
        near = (workpieces.get(machines, scene, key) for key in scene.surroundings.hidden_near(actor.id))
        found = []
        for piece in (one for one in near if one.thing.kind in kinds):
            level = piece.thing.level if skill == "detect-alarm" else None
            plain = machines.terms(actor, skill, bench.piece.thing, None).check
            check = machines.terms(actor, skill, bench.piece.thing, level).check
            if work.result and plain and check:
                # The modifiers that were picked hold for each thing.
                bonus = work.result.margin - plain.margin(work.result.roll)
                if check.modified(bonus).succeeds(work.result.roll):
                    piece.find()
                    found.append(piece.name)
        bench.say(f"{actor.name} finds {', '.join(found) or f'no {what}'}.")

    def alarms(work: Work) -> None:
        search("detect-alarm", ("alarm", "charge"), "alarm", work)

    def tracks(work: Work) -> None:
        search("tracking", ("tracks",), "tracks", work)

    harder = ("Each level of an alarm makes it harder to find",)
    yield Job.rolled("detect-alarm", "Look for alarms", "", alarms, fails=alarms, notes=harder, beside=False)
    yield Job.rolled("tracking", "Look for tracks", "", tracks, fails=tracks, beside=False)
