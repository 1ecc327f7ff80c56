"""What treatments share in both Frontier games: how one is offered and rolled, the cures, and who needs none."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from farstar import plugin as fs
from farstar.errors import RuleError
from farstar.rules.checks import find_check
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import ailments, skills, supplies

# Bits of the counter OPERATED.
MINOR, MAJOR = 1, 2
SURGERY_MINUTES = {MINOR: 60, MAJOR: 180}
CURE_MINUTES = 10


@dataclass(frozen=True)
class Bedside:
    """A medic beside a patient. `count` and `put` are of the patient's counters."""

    book: Book
    scene: fs.Scene
    medic: fs.Fighter
    patient: fs.Fighter

    @property
    def wounds(self) -> int:
        """Those that biocort can heal."""
        return self.patient.health.lost - self.count(ailments.AILING)

    def count(self, counter: str) -> int:
        return self.patient.body.count(counter)

    def put(self, counter: str, number: int) -> None:
        self.patient.body.put(counter, number)

    def use(self, item: str, count: int = 1) -> None:
        supplies.use_up(self.medic.body, item, count)


@dataclass(frozen=True)
class Treatment:
    """`needless` gives the reason against it, to follow the patient's name. `apply` is told if the roll passed.

    One with no `subskill` is not rolled. One that takes `minutes` cannot be given in a fight.
    """

    id: str
    name: str
    subskill: str
    items: tuple[str, ...]
    needless: Callable[[Bedside], str]
    apply: Callable[[Bedside, bool], None]
    minutes: int = 0


def _cure(key: str, drug: str, ailment: str, minutes: int) -> Treatment:
    def needless(bed: Bedside) -> str:
        return "" if bed.count(ailment) else f"has no {ailment}"

    def apply(bed: Bedside, passed: bool) -> None:
        bed.use(drug)
        if passed:
            bed.put(ailment, 0)

    return Treatment(key, key.replace("-", " ").capitalize(), key, (drug,), needless, apply, minutes)


CURES = (
    _cure("neutralize-toxins", "antitox", ailments.POISON, 0),
    _cure("control-infection", "omnimycin", ailments.INFECTION, CURE_MINUTES),
    _cure("cure-disease", "antibody-plus", ailments.DISEASE, CURE_MINUTES),
)


def surgeries(
    mend: Callable[[Bedside, int], None], unfit: Callable[[Bedside], str] | None = None
) -> list[Treatment]:
    """`mend` does a MINOR or MAJOR operation that has succeeded. `unfit` gives a game's own reason against one."""

    def needless(kind: int, bed: Bedside) -> str:
        if bed.patient is bed.medic:
            return "cannot be both surgeon and patient"
        if unfit and (why := unfit(bed)):
            return why
        if bed.count(ailments.OPERATED) & kind:
            return "has had that operation for these wounds"
        return "" if bed.wounds else "has no wounds to treat"

    def apply(kind: int, bed: Bedside, passed: bool) -> None:
        bed.use("anesthetic")
        bed.put(ailments.OPERATED, bed.count(ailments.OPERATED) | kind)
        if passed:
            mend(bed, kind)
        else:
            bed.use("biocort")

    kinds = (("minor-surgery", "Minor surgery", MINOR), ("major-surgery", "Major surgery", MAJOR))
    return [
        Treatment(
            key,
            name,
            key,
            ("anesthetic", "biocort"),
            partial(needless, kind),
            partial(apply, kind),
            SURGERY_MINUTES[kind],
        )
        for key, name, kind in kinds
    ]


def no_stimdose(stun: str, lately: str, bed: Bedside) -> str:
    """`stun` is the kind of effect that a stimdose ends."""
    if bed.count(ailments.STIMDOSE):
        return f"has had a stimdose {lately}"
    if bed.patient.effect(stun):
        return ""
    if not bed.count(ailments.AILING):
        return f"is not {stun}, and has lost nothing to poison or infection"
    return "must be cured first" if bed.count(ailments.POISON) or bed.count(ailments.INFECTION) else ""


@dataclass(frozen=True)
class Medicine:
    """How a game gives treatments. `lost` is said of a patient beyond help. A chance of `sure` is not rolled."""

    modifier: fs.Setting
    lost: str
    sure: int | None = None

    def offer(self, book: Book, mover: fs.Mover, treatment: Treatment, barred: str) -> fs.Offer:
        medic, drug = mover.actor, book.items[treatment.items[-1] if treatment.items else "biocort"]
        patients = (
            one for one in mover.scene.patients(medic) if one.kind != "robot" or drug.id == "solvaway"
        )
        switches = (fs.Setting.switch(one.id, one.name) for one in book.situations_for(treatment.subskill))
        manoeuvre = fs.Manoeuvre(
            treatment.id,
            treatment.name,
            "care",
            fs.Option.of(patients),
            1,
            (*switches, self.modifier) if treatment.subskill else (),
            note=f"{medic.body.carried.get(drug.id, 0)} {drug.name.lower()}",
            barred=barred,
            when="calm" if treatment.minutes else "always",
        )
        return fs.Offer(manoeuvre, partial(self._plan, book, mover, treatment))

    def _plan(self, book: Book, mover: fs.Mover, treatment: Treatment, picked: fs.Picked) -> fs.Plan:
        scene, medic, patient, check = mover.scene, mover.actor, picked.target, None
        bed = Bedside(book, scene, medic, patient)
        if why := self.lost if patient.health.beyond_help else treatment.needless(bed):
            raise RuleError(f"{patient.name} {why}.")
        step = mover.approach(patient)
        if treatment.subskill:
            when = [one.id for one in book.situations_for(treatment.subskill) if picked.on(one.id)]
            check = find_check(treatment.subskill, skills.subskill_checks(book, medic.body))
            check = check.modified(picked.number("modifier"), when=when)
        sure = bool(check and self.sure and check.target.number >= self.sure)

        def run() -> None:
            mover.close(step)
            done = f"{medic.name} treats {patient.name}: {treatment.name.lower()}"
            if check and not sure:
                treatment.apply(bed, scene.check(medic, check, f"{done} works.", f"{done} fails.", patient))
            else:
                scene.say(f"{done}.", medic, patient)
                treatment.apply(bed, True)

        shown = check.target if check else None
        notes, takes = mover.closing(step), _takes(treatment, patient)
        if takes:
            notes = (*notes, f"Takes {treatment.minutes} minutes")
        return fs.Plan(run, check, shown, 1.0 if sure else None, notes=notes, takes=takes)


def _takes(treatment: Treatment, patient: fs.Fighter) -> fs.Takes | None:
    """A patient who is down gets no worse under the medic's hands."""
    if not treatment.minutes:
        return None
    return fs.Takes(
        treatment.minutes * fs.timers.MINUTE, patients=(patient.id,) if patient.health.down else ()
    )


def first_aid_doses(book: Book, medic: fs.Fighter) -> int:
    """How often it could give first aid that heals."""
    able = "medical" in medic.body.skills and not lacking(book, medic, "medkit", "biocort")
    return medic.body.carried["biocort"] if able else 0


def lacking(book: Book, medic: fs.Fighter, *items: str) -> str:
    """The refusal for the first of these that the medic does not carry, or else nothing."""
    missing = (book.items[key].name.lower() for key in items if key not in medic.body.carried)
    return next((f"{medic.name} has no {name}." for name in missing), "")
