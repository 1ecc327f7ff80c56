"""The one way from a job to its result: it is offered with its chance, toolkit and time, and then rolled."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from farstar.combat.battlefield import IN_A_METRE
from farstar.combat.fighter import REACH, Fighter
from farstar.combat.machines.rules import MachineRules
from farstar.combat.machines.terms import Duration, JobTerms
from farstar.combat.model.fight import WORKING, Effect
from farstar.combat.model.things import Attempt
from farstar.combat.movement import STAY, Mover
from farstar.combat.offers import Manoeuvre, Offer, Picked, Plan, Setting, Takes
from farstar.combat.scene import Scene, rolled
from farstar.combat.workpiece import Workpiece
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.rules.checks import Check, Result
from farstar.rules.names import quantity
from farstar.rules.timers import HOUR
from farstar.space import Square, distance, field_of_view

MODIFIER = Setting.number("modifier", "Other modifier", 0, -200, 200)


@dataclass(frozen=True)
class Bench:
    """Someone beside a thing."""

    machines: MachineRules
    mover: Mover
    piece: Workpiece

    @property
    def scene(self) -> Scene:
        return self.mover.scene

    @property
    def actor(self) -> Fighter:
        return self.mover.actor

    @property
    def stand(self) -> Square | None:
        """The actor's square, in a fight or out of one."""
        return self.actor.at or self.scene.surroundings.stands(self.actor.id)

    @property
    def distance(self) -> int:
        """To the thing, in the system's unit. With no squares to go by, it is at hand."""
        ground, here, there = self.scene.surroundings.ground, self.piece.at and self.stand, self.piece.at
        if not (ground and here and there):
            return REACH
        return round(distance(ground, here, there) * IN_A_METRE.get(self.scene.rules.distance_unit, 1))

    def must_see(self) -> None:
        ground, here, there = self.scene.surroundings.ground, self.stand, self.piece.at
        if ground and here and there and not field_of_view(ground, here)[there[1], there[0]]:
            raise RuleError(f"{self.actor.name} cannot see {self.piece.name}.")

    def say(self, text: str) -> None:
        self.scene.say(text, self.actor)


@dataclass(frozen=True)
class Work:
    """A job as it turned out. `result` is None if nothing was rolled, and `seconds` is how long it takes."""

    picked: Picked
    result: Result | None = None
    seconds: int = 0


def _nothing(work: Work) -> None:
    pass


@dataclass(frozen=True)
class Job:
    """Something to do to a thing.

    Attributes:
        attempt: Follows `manages to` or `fails to`. With none, only the roll is reported, and not how it went.
        skill: The id by which the system knows the roll. With none, nothing is rolled and no time is taken.
        against: The level that makes it harder, or how to get that from what is picked.
        barred: Why it cannot be done as things stand.
        check_picks: Raises RuleError for settings that cannot be carried out.
        time: In place of the system's.
        beside: Whether the actor must be next to the thing.
    """

    id: str
    name: str
    attempt: str
    works: Callable[[Work], None]
    fails: Callable[[Work], None] = _nothing
    skill: str = ""
    against: int | Callable[[Picked], int] | None = None
    settings: tuple[Setting, ...] = ()
    barred: str = ""
    notes: tuple[str, ...] = ()
    check_picks: Callable[[Picked], object] | None = None
    time: Duration | None = None
    beside: bool = True
    free: bool = False

    @classmethod
    def rolled(cls, skill: str, name: str, attempt: str, works: Callable[[Work], None], **rest: Any) -> "Job":
        """One that is named for its roll."""
        return cls(skill, name, attempt, works, skill=skill, **rest)


def offer(bench: Bench, job: Job) -> Offer:
    terms = _terms(bench, job, None)
    situations = terms.check.situations if terms.check else ()
    switches = (Setting.switch(one.id, one.name) for one in situations)
    manoeuvre = Manoeuvre(
        job.id,
        job.name,
        "job",
        settings=(*job.settings, *switches, *([MODIFIER] if job.skill else [])),
        note=_note(job, terms),
        barred=terms.barred or bench.mover.hindered or job.barred or _too_soon_or_slow(bench, job, terms),
        when="always",
        free=job.free,
        beside=job.beside,
        lacks=terms.lacks,
    )
    return Offer(manoeuvre, partial(_plan, bench, job))


def _terms(bench: Bench, job: Job, picked: Picked | None) -> JobTerms:
    if not job.skill:
        return JobTerms()
    level = (job.against(picked) if picked else None) if callable(job.against) else job.against
    terms = bench.machines.terms(bench.actor, job.skill, bench.piece.thing, level)
    return replace(terms, time=job.time) if job.time else terms


def _note(job: Job, terms: JobTerms) -> str:
    if not job.skill or terms.lacks:
        return ""
    return " · ".join(filter(None, (terms.toolkit, terms.time.text, "one try" if terms.once else "")))


def _too_soon_or_slow(bench: Bench, job: Job, terms: JobTerms) -> str:
    name, now = bench.actor.name, bench.scene.surroundings.seconds
    for last in (
        one for one in bench.piece.state.attempts if (one.who, one.job) == (bench.actor.id, job.skill)
    ):
        if terms.once:
            return f"{name} has had the one try at that."
        if now < last.at + terms.retry_hours * HOUR:
            return f"{name} has tried that within the last {quantity(terms.retry_hours, 'hours')}."
    if bench.scene.running and terms.time.unit == "hours":
        return "That takes hours, and cannot be done in a fight."
    return ""


def _plan(bench: Bench, job: Job, picked: Picked) -> Plan:
    scene, piece, terms = bench.scene, bench.piece, _terms(bench, job, picked)
    if job.check_picks:
        job.check_picks(picked)
    step = bench.mover.approach(piece.fighter) if piece.fighter and job.beside else STAY
    check = terms.check and _as_picked(terms.check, picked)

    def run() -> None:
        bench.mover.close(step)
        piece.find()
        if not check:
            job.works(Work(picked))
            return
        result = check.roll(scene.roller)
        _report(bench, job, result)
        _count(bench, job, terms)
        work = Work(picked, result, _take_time(bench, terms.time))
        (job.works if result.success else job.fails)(work)

    notes = (*bench.mover.closing(step), *job.notes)
    if not check:
        return Plan(run, notes=notes)
    if scene.running and terms.time != Duration(mark=terms.time.mark):
        notes = (
            *notes,
            f"Rushed in a fight: busy for {replace(terms.time, unit='turns', mark='default').text}",
        )
    longest = terms.time.seconds(terms.time.most, scene.rules.system.round_seconds)
    return Plan(run, check, check.target, notes=notes, takes=Takes(longest))


def _as_picked(check: Check, picked: Picked) -> Check:
    return check.modified(picked.number("modifier"), when=[s.id for s in check.situations if picked.on(s.id)])


def _report(bench: Bench, job: Job, result: Result) -> None:
    name = bench.actor.name
    text = f"{name} {'manages' if result.success else 'fails'} to {job.attempt}."
    # A search is never said to fail: that would tell that there was something to find.
    text, success = (text, result.success) if job.attempt else (f"{name} searches.", None)
    bench.scene.say(text, bench.actor, working=[rolled(result)], roll=result.roll, success=success)


def _count(bench: Bench, job: Job, terms: JobTerms) -> None:
    if terms.once or terms.retry_hours:
        now = Attempt(who=bench.actor.id, job=job.skill, at=bench.scene.surroundings.seconds)
        others = (one for one in bench.piece.state.attempts if (one.who, one.job) != (now.who, now.job))
        bench.piece.set(attempts=(*others, now))


def _take_time(bench: Bench, time: Duration) -> int:
    """Returns the seconds. In a fight the result comes at once, and each minute keeps the actor busy for a turn."""
    scene, turn = bench.scene, bench.scene.rules.system.round_seconds
    count = max(roll(time.dice, scene.upkeep).total, 1)
    if not scene.running:
        scene.seconds_taken = time.seconds(count, turn)
        return scene.seconds_taken
    if count > 1:
        bench.actor.affect(Effect(name="Busy with a job", kind=WORKING, rounds=count))
        bench.say(f"{bench.actor.name} is busy with that for {quantity(count, 'turns')}.")
    return count * turn


def raise_alarm(piece: Workpiece) -> None:
    """Whoever keeps the things sees to what it sets off."""
    piece.set(raised=piece.state.raised + 1, ringing=True)
