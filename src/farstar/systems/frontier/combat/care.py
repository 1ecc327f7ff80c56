"""A medic's manoeuvres: first aid, drugs, surgery and the freeze field."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from math import ceil

from farstar.combat.model.fight import Effect
from farstar.combat.offers import Manoeuvre, Offer, Picked, Plan, options, switch
from farstar.combat.scene import Fighter, Scene
from farstar.errors import RuleError
from farstar.rules.checks import find_check
from farstar.systems.frontier.characters import derived, states
from farstar.systems.frontier.combat import chances, moving
from farstar.systems.frontier.combat.attacking import MODIFIER
from farstar.systems.frontier.combat.strikes import REACH
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import skills
from farstar.systems.frontier_shared.combat.bedside import MAJOR, MINOR, Bedside

MINOR_SURGERY = 20
FREEZE_HOURS = 200
FREEZE_STARTS_IN = 5


@dataclass(frozen=True)
class Ward(Bedside):
    book: Book

    def heal(self, points: int) -> None:
        if points:
            self.scene.rules.heal(self.scene, self.patient, points)


@dataclass(frozen=True)
class Treatment:
    """`needless` gives the reason against it, to follow the patient's name. `apply` is told if the roll passed."""

    id: str
    name: str
    subskill: str
    items: tuple[str, ...]
    needless: Callable[[Ward], str]
    apply: Callable[[Ward, bool], None]
    calm: bool = False


def _no_first_aid(ward: Ward) -> str:
    if ward.count(states.FROZEN):
        return "is frozen, and needs a hospital"
    if ward.count(states.FIRST_AID) and not ward.count(states.BROKEN_LEG):
        return "has had first aid in the last 20 hours"
    return "" if ward.wounds else "has no wounds to treat"


def _first_aid(ward: Ward, passed: bool) -> None:
    biocort = ward.book.drugs["biocort"]
    if passed and ward.count(states.BROKEN_LEG):
        ward.put(states.BROKEN_LEG, 0)
        ward.put(states.LAME, 1)
    if not ward.count(states.FIRST_AID):
        ward.use("biocort")
        ward.put(states.FIRST_AID, biocort.hours_between_doses * passed)
        ward.heal(min(biocort.heals, ward.wounds) * passed)


def _no_surgery(kind: int, ward: Ward) -> str:
    if ward.patient is ward.medic:
        return "cannot be both surgeon and patient"
    if ward.count(states.FROZEN):
        return "is frozen, and needs a hospital"
    if ward.count(states.OPERATED) & kind:
        return "has had that operation for these wounds"
    return "" if ward.wounds else "has no wounds to treat"


def _surgery(kind: int, ward: Ward, passed: bool) -> None:
    each = ward.book.drugs["biocort"].heals
    points = min(ward.wounds, ward.medic.body.carried["biocort"] * each)
    points = min(points, MINOR_SURGERY) if kind == MINOR else points
    ward.use("anesthetic")
    ward.use("biocort", ceil(points / each) if passed else 1)
    ward.put(states.OPERATED, ward.count(states.OPERATED) | kind)
    ward.heal(points * passed)


def _no_stimdose(ward: Ward) -> str:
    if ward.count(states.STIMDOSE):
        return "has had a stimdose in the last 20 hours"
    if ward.patient.effect(chances.UNCONSCIOUS):
        return ""
    if not ward.count(states.AILING):
        return "is not unconscious, and has lost nothing to poison or infection"
    return "must be cured first" * bool(ward.count(states.POISON) or ward.count(states.INFECTION))


def _stimdose(ward: Ward, passed: bool) -> None:
    drug = ward.book.drugs["stimdose"]
    ward.use("stimdose")
    ward.put(states.STIMDOSE, drug.hours_between_doses * passed)
    if passed and ward.patient.effect(chances.UNCONSCIOUS):
        ward.patient.relieve(chances.UNCONSCIOUS)
        ward.scene.say(f"{ward.patient.name} wakes.", ward.patient)
    elif passed:
        points = min(drug.heals, ward.count(states.AILING))
        ward.patient.body.add(states.AILING, -points)
        ward.heal(points)


def _not_dying(ward: Ward) -> str:
    if derived.current_stamina(ward.patient.body).number > 0:
        return "is not dying"
    return "is already frozen" * bool(ward.count(states.FROZEN))


def _no_staydose(ward: Ward) -> str:
    if ward.count(states.STAYDOSED):
        return "has had a staydose, and a second does nothing"
    late = ward.count(states.DYING) > states.STAYDOSE_TURNS
    return _not_dying(ward) or f"has been dead for over {states.STAYDOSE_TURNS} turns" * late


def _staydose(ward: Ward, passed: bool) -> None:
    ward.use("staydose")
    ward.put(states.STAYDOSED, int(passed))
    ward.put(states.STAYDOSE, ward.book.drugs["staydose"].hours * passed)


def _no_freeze(ward: Ward) -> str:
    late = ward.count(states.FREEZE_FAILED) and ward.count(states.DYING) > states.STAYDOSE_TURNS
    return _not_dying(ward) or "has too little time left for a second try" * bool(late)


def _freeze(ward: Ward, passed: bool) -> None:
    if ward.scene.running:
        ward.medic.affect(Effect(name="Starting a freeze field", kind=chances.BUSY, rounds=FREEZE_STARTS_IN))
    if passed:
        ward.use("freeze-field")
        ward.put(states.FROZEN, FREEZE_HOURS)
        ward.put(states.STAYDOSE, 0)
    elif ward.count(states.FREEZE_FAILED):
        ward.put(states.STAYDOSE, 0)
        ward.put(states.DYING, states.FREEZE_TURNS + 1)
        ward.scene.say(f"{ward.patient.name} is dead.", ward.patient)
    else:
        ward.put(states.FREEZE_FAILED, 1)
        if not ward.scene.running and not states.preserved(ward.patient.body):
            ward.patient.body.add(states.DYING, FREEZE_STARTS_IN)


def _cure(subskill: str, name: str, drug: str, affliction: str, calm: bool) -> Treatment:
    def apply(ward: Ward, passed: bool) -> None:
        ward.use(drug)
        if passed:
            ward.put(affliction, 0)

    return Treatment(
        subskill,
        name,
        subskill,
        (drug,),
        lambda w: f"has no {affliction}" * (not w.count(affliction)),
        apply,
        calm,
    )


def _operation(subskill: str, name: str, kind: int) -> Treatment:
    needs = ("anesthetic", "biocort")
    return Treatment(
        subskill, name, subskill, needs, partial(_no_surgery, kind), partial(_surgery, kind), True
    )


TREATMENTS = (
    Treatment("first-aid", "First aid", "first-aid", ("biocort",), _no_first_aid, _first_aid),
    Treatment("staydose", "Staydose", "administer-drugs", ("staydose",), _no_staydose, _staydose),
    Treatment("stimdose", "Stimdose", "administer-drugs", ("stimdose",), _no_stimdose, _stimdose),
    Treatment(
        "freeze-field", "Freeze field", "activate-freeze-field", ("freeze-field",), _no_freeze, _freeze
    ),
    _operation("minor-surgery", "Minor surgery", MINOR),
    _operation("major-surgery", "Major surgery", MAJOR),
    _cure("neutralize-toxins", "Neutralize toxins", "antitox", states.POISON, False),
    _cure("control-infection", "Control infection", "omnimycin", states.INFECTION, True),
    _cure("cure-disease", "Cure disease", "antibody-plus", states.DISEASE, True),
)


def offers(book: Book, scene: Scene, medic: Fighter) -> Iterator[Offer]:
    body = medic.body
    patients = [one for one in scene.fighters if stats.kind(one) != "robot"]
    patients.sort(key=lambda one: (one.side != medic.side, not one.foe and -one.body.count("wounds")))
    for treatment in TREATMENTS:
        # Others see only the doses that they carry, and why they cannot give them.
        if "medical" not in body.skills and not set(treatment.items) <= set(body.carried):
            continue
        lacking = [key for key in ("medkit", *treatment.items) if key not in body.carried]
        barred = moving.hindered(medic)
        if "medical" not in body.skills:
            barred = f"That needs the Medical skill, which {medic.name} does not have."
        elif lacking:
            barred = f"{medic.name} has no {book.items[lacking[0]].name.lower()}."
        settings = (*(switch(one.id, one.name) for one in book.situations_for(treatment.subskill)), MODIFIER)
        manoeuvre = Manoeuvre(
            treatment.id,
            treatment.name,
            "care",
            options(patients),
            1,
            settings,
            note=f"{body.carried.get(treatment.items[-1], 0)} {book.items[treatment.items[-1]].name.lower()}",
            barred=barred,
            when="calm" if treatment.calm else "always",
        )
        yield Offer(manoeuvre, partial(_plan, book, scene, medic, treatment))


def _plan(book: Book, scene: Scene, medic: Fighter, treatment: Treatment, picked: Picked) -> Plan:
    patient = picked.target
    ward = Ward(scene, medic, patient, book)
    if why := "is dead" * scene.rules.health(patient).beyond_help or treatment.needless(ward):
        raise RuleError(f"{patient.name} {why}.")
    gap = moving.approach(book, medic, patient, REACH) if scene.running else 0
    when = [one.id for one in book.situations_for(treatment.subskill) if picked.on(one.id)]
    check = find_check(treatment.subskill, skills.subskill_checks(book, medic.body))
    check = check.modified(picked.number("modifier"), when=when)
    # What cannot be missed is not rolled.
    sure = check.target.number >= 100

    def run() -> None:
        moving.step(book, scene, medic, gap)
        done = f"{medic.name} treats {patient.name}: {treatment.name.lower()}"
        if sure:
            scene.say(f"{done}.", medic, patient)
        treatment.apply(ward, sure or scene.check(medic, check, f"{done} works.", f"{done} fails.", patient))

    notes = (f"Closes {abs(gap)} m first",) * bool(gap)
    return Plan(run, check, check.target, 1.0 if sure else None, notes=notes)
