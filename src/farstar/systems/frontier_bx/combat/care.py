"""Treatment: first aid, drugs and surgery. Anyone can give a staydose or a stimdose."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from farstar.combat.offers import Manoeuvre, Offer, Picked, Plan, number, options, switch
from farstar.combat.scene import Fighter, Scene
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.rules.checks import find_check
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import states
from farstar.systems.frontier_bx.combat import chances, elapsed_time
from farstar.systems.frontier_bx.combat.attacking import feet
from farstar.systems.frontier_bx.opponents import stats
from farstar.systems.frontier_shared.characters import skills
from farstar.systems.frontier_shared.combat.bedside import MAJOR, MINOR, Bedside

DOSE = "1d4"
MINOR_DOSES = 2


class Ward(Bedside):
    def has(self, item: str) -> bool:
        return item in self.medic.body.carried

    def dose(self, drug: str, most: int) -> int:
        self.use(drug)
        thrown = roll(DOSE, self.scene.roller)
        self.scene.say(
            f"Healing {thrown.working} = {thrown.total}.", self.patient, private=bool(self.patient.foe)
        )
        self.scene.rules.heal(self.scene, self.patient, points := min(thrown.total, most))
        return points

    def stabilise(self) -> None:
        if elapsed_time.dying(self.scene, self.patient):
            self.put(states.STABLE, 1)
            self.scene.say(f"{self.patient.name} is stable.", self.patient)


@dataclass(frozen=True)
class Treatment:
    """`needless` gives the reason against it, to follow the patient's name. `apply` is told if the roll passed.

    One that is `rolled` takes the Medical subskill of its own id.
    """

    id: str
    name: str
    items: tuple[str, ...]
    needless: Callable[[Ward], str]
    apply: Callable[[Ward, bool], None]
    medical: bool = True
    rolled: bool = False
    calm: bool = False


def _no_biocort(ward: Ward) -> str:
    if not ward.wounds:
        return "has no wounds to treat"
    if ward.count(states.TREATED):
        return "has had first aid today"
    return "" if ward.has("biocort") else f"is not dying, and {ward.medic.name} has no biocort"


def _no_first_aid(ward: Ward) -> str:
    return "" if elapsed_time.dying(ward.scene, ward.patient) else _no_biocort(ward)


def _first_aid(ward: Ward, _: bool) -> None:
    if not _no_biocort(ward):
        ward.put(states.TREATED, 1)
        ward.dose("biocort", ward.wounds)
    ward.stabilise()


def _no_staydose(ward: Ward) -> str:
    return "" if elapsed_time.dying(ward.scene, ward.patient) else "is not dying"


def _staydose(ward: Ward, _: bool) -> None:
    ward.use("staydose")
    ward.stabilise()


def _no_stimdose(ward: Ward) -> str:
    if ward.count(states.STIMMED):
        return "has had a stimdose today"
    if ward.patient.effect(chances.STUNNED):
        return ""
    if not ward.count(states.AILING):
        return "is not stunned, and has lost nothing to poison or infection"
    return "must be cured first" * bool(ward.count(states.POISON) or ward.count(states.INFECTION))


def _stimdose(ward: Ward, _: bool) -> None:
    ward.put(states.STIMMED, 1)
    if ward.patient.effect(chances.STUNNED):
        ward.use("stimdose")
        ward.patient.relieve(chances.STUNNED)
        ward.scene.say(f"{ward.patient.name} is no longer stunned.", ward.patient)
    else:
        ward.patient.body.add(states.AILING, -ward.dose("stimdose", ward.count(states.AILING)))


def _not_tangled(ward: Ward) -> str:
    return "" if ward.patient.effect(chances.TANGLED) else "is not tangled"


def _solvaway(ward: Ward, _: bool) -> None:
    ward.use("solvaway")
    ward.patient.relieve(chances.TANGLED)


def _operation(key: str, name: str, kind: int) -> Treatment:
    def needless(ward: Ward) -> str:
        if ward.patient is ward.medic:
            return "cannot be both surgeon and patient"
        if ward.count(states.OPERATED) & kind:
            return "has had that operation for these wounds"
        return "" if ward.wounds else "has no wounds to treat"

    def apply(ward: Ward, passed: bool) -> None:
        ward.use("anesthetic")
        ward.put(states.OPERATED, ward.count(states.OPERATED) | kind)
        if not passed:
            ward.use("biocort")
            return
        for _ in range(MINOR_DOSES if kind == MINOR else ward.wounds):
            if ward.wounds and ward.has("biocort"):
                ward.dose("biocort", ward.wounds)
        ward.stabilise()

    return Treatment(key, name, ("anesthetic", "biocort"), needless, apply, rolled=True, calm=True)


def _cure(key: str, name: str, drug: str, affliction: str, calm: bool) -> Treatment:
    def needless(ward: Ward) -> str:
        return "" if ward.count(affliction) else f"has no {affliction}"

    def apply(ward: Ward, passed: bool) -> None:
        ward.use(drug)
        if passed:
            ward.put(affliction, 0)

    return Treatment(key, name, (drug,), needless, apply, rolled=True, calm=calm)


TREATMENTS = (
    Treatment("first-aid", "First aid", (), _no_first_aid, _first_aid),
    Treatment("staydose", "Staydose", ("staydose",), _no_staydose, _staydose, medical=False),
    Treatment("stimdose", "Stimdose", ("stimdose",), _no_stimdose, _stimdose, medical=False),
    Treatment("solvaway", "Solvaway", ("solvaway",), _not_tangled, _solvaway, medical=False),
    _operation("minor-surgery", "Minor surgery", MINOR),
    _operation("major-surgery", "Major surgery", MAJOR),
    _cure("neutralize-toxins", "Neutralize toxins", "antitox", states.POISON, False),
    _cure("control-infection", "Control infection", "omnimycin", states.INFECTION, True),
    _cure("cure-disease", "Cure disease", "antibody-plus", states.DISEASE, True),
)


def offers(book: Book, scene: Scene, medic: Fighter) -> Iterator[Offer]:
    body, gear = medic.body, book.frontier
    patients = sorted(
        scene.fighters, key=lambda one: (one.side != medic.side, not one.foe and -one.body.count("wounds"))
    )
    for treatment in TREATMENTS:
        lacking = [key for key in treatment.items if key not in body.carried]
        if "medical" not in body.skills if treatment.medical else lacking:
            continue
        situations = gear.situations_for(treatment.id) if treatment.rolled else []
        modifier = [number("modifier", "Other modifier (%)", 0, -200, 200)] * treatment.rolled
        drug = ("biocort", *treatment.items)[-1]
        manoeuvre = Manoeuvre(
            treatment.id,
            treatment.name,
            "care",
            options(one for one in patients if stats.kind(one) != "robot" or drug == "solvaway"),
            1,
            (*(switch(one.id, one.name) for one in situations), *modifier),
            note=f"{body.carried.get(drug, 0)} {gear.items[drug].name.lower()}",
            barred=f"{medic.name} has no {gear.items[lacking[0]].name.lower()}." if lacking else "",
            when="calm" if treatment.calm else "always",
        )
        yield Offer(manoeuvre, partial(_plan, book, scene, medic, treatment))


def _plan(book: Book, scene: Scene, medic: Fighter, treatment: Treatment, picked: Picked) -> Plan:
    patient, legs, check = picked.target, feet(book, scene, medic), None
    ward = Ward(scene, medic, patient)
    if why := "is beyond help" * scene.rules.health(patient).beyond_help or treatment.needless(ward):
        raise RuleError(f"{patient.name} {why}.")
    step = legs.approach(patient)
    if treatment.rolled:
        when = [one.id for one in book.frontier.situations_for(treatment.id) if picked.on(one.id)]
        check = find_check(treatment.id, skills.subskill_checks(book.frontier, medic.body))
        check = check.modified(picked.number("modifier"), when=when)

    def run() -> None:
        legs.step(step)
        done = f"{medic.name} treats {patient.name}: {treatment.name.lower()}"
        if not check:
            scene.say(f"{done}.", medic, patient)
        treatment.apply(
            ward, not check or scene.check(medic, check, f"{done} works.", f"{done} fails.", patient)
        )

    return Plan(run, check, check.target if check else None, notes=legs.closing(step))
