"""A medic's manoeuvres: first aid, drugs, surgery and the freeze field."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from farstar import plugin as fs
from farstar.systems.frontier.characters import derived, states
from farstar.systems.frontier.combat import stances
from farstar.systems.frontier.combat.attacks import MODIFIER
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import ailments
from farstar.systems.frontier_shared.combat import medicine
from farstar.systems.frontier_shared.combat.medicine import Bedside, Treatment

MINOR_SURGERY = 20
FREEZE_HOURS = 200
FREEZE_STARTS_IN = 5
MEDICINE = medicine.Medicine(MODIFIER, lost="is dead", sure=100)


def _heal(bed: Bedside, points: int) -> None:
    if points:
        bed.scene.heal(bed.patient, points)


def _frozen(bed: Bedside) -> str:
    return "is frozen, and needs a hospital" if bed.count(states.FROZEN) else ""


def _no_first_aid(bed: Bedside) -> str:
    if bed.count(states.FIRST_AID) and not bed.count(states.BROKEN_LEG):
        return _frozen(bed) or "has had first aid in the last 20 hours"
    return _frozen(bed) or ("" if bed.wounds else "has no wounds to treat")


def _first_aid(bed: Bedside, passed: bool) -> None:
    biocort = bed.book.drugs["biocort"]
    if passed and bed.count(states.BROKEN_LEG):
        bed.put(states.BROKEN_LEG, 0)
        bed.put(states.LAME, 1)
    if not bed.count(states.FIRST_AID):
        bed.use("biocort")
        if passed:
            bed.put(states.FIRST_AID, biocort.hours_between_doses)
            _heal(bed, min(biocort.heals, bed.wounds))


def _surgery(bed: Bedside, kind: int) -> None:
    each = bed.book.drugs["biocort"].heals
    points = min(bed.wounds, bed.medic.body.carried["biocort"] * each)
    points = min(points, MINOR_SURGERY) if kind == medicine.MINOR else points
    bed.use("biocort", ceil(points / each))
    _heal(bed, points)


def _stimdose(bed: Bedside, passed: bool) -> None:
    drug = bed.book.drugs["stimdose"]
    bed.use("stimdose")
    if not passed:
        return
    bed.put(ailments.STIMDOSE, drug.hours_between_doses)
    if bed.patient.effect(stances.UNCONSCIOUS):
        bed.patient.relieve(stances.UNCONSCIOUS)
        bed.scene.say(f"{bed.patient.name} wakes.", bed.patient)
    else:
        points = min(drug.heals, bed.count(ailments.AILING))
        bed.patient.body.add(ailments.AILING, -points)
        _heal(bed, points)


def _not_dying(bed: Bedside) -> str:
    if derived.current_stamina(bed.patient.body).number > 0:
        return "is not dying"
    return "is already frozen" if bed.count(states.FROZEN) else ""


def _no_staydose(bed: Bedside) -> str:
    if bed.count(states.STAYDOSED):
        return "has had a staydose, and a second does nothing"
    late = bed.count(states.DYING) > states.STAYDOSE_TURNS
    return _not_dying(bed) or (f"has been dead for over {states.STAYDOSE_TURNS} turns" if late else "")


def _staydose(bed: Bedside, passed: bool) -> None:
    bed.use("staydose")
    bed.put(states.STAYDOSED, 1 if passed else 0)
    bed.put(states.STAYDOSE, bed.book.drugs["staydose"].hours if passed else 0)


def _no_freeze(bed: Bedside) -> str:
    late = bed.count(states.FREEZE_FAILED) and bed.count(states.DYING) > states.STAYDOSE_TURNS
    return _not_dying(bed) or ("has too little time left for a second try" if late else "")


def _freeze(bed: Bedside, passed: bool) -> None:
    if bed.scene.running:
        busy = fs.Effect(name="Starting a freeze field", kind=stances.BUSY, rounds=FREEZE_STARTS_IN)
        bed.medic.affect(busy)
    if passed:
        bed.use("freeze-field")
        bed.put(states.FROZEN, FREEZE_HOURS)
        bed.put(states.STAYDOSE, 0)
    elif bed.count(states.FREEZE_FAILED):
        bed.put(states.STAYDOSE, 0)
        bed.put(states.DYING, states.FREEZE_TURNS + 1)
        bed.scene.say(f"{bed.patient.name} is dead.", bed.patient)
    else:
        bed.put(states.FREEZE_FAILED, 1)
        if not bed.scene.running and not states.preserved(bed.patient.body):
            bed.patient.body.add(states.DYING, FREEZE_STARTS_IN)


_no_stimdose = partial(medicine.no_stimdose, stances.UNCONSCIOUS, "in the last 20 hours")
TREATMENTS = (
    Treatment("first-aid", "First aid", "first-aid", ("biocort",), _no_first_aid, _first_aid),
    Treatment("staydose", "Staydose", "administer-drugs", ("staydose",), _no_staydose, _staydose),
    Treatment("stimdose", "Stimdose", "administer-drugs", ("stimdose",), _no_stimdose, _stimdose),
    Treatment(
        "freeze-field", "Freeze field", "activate-freeze-field", ("freeze-field",), _no_freeze, _freeze
    ),
    *medicine.surgeries(_surgery, unfit=_frozen),
    *medicine.CURES,
)


def offers(book: Book, mover: fs.Mover) -> Iterator[fs.Offer]:
    medic = mover.actor
    for treatment in TREATMENTS:
        if "medical" in medic.body.skills:
            barred = medicine.lacking(book, medic, "medkit", *treatment.items) or mover.hindered
            yield MEDICINE.offer(book, mover, treatment, barred)
        elif not medicine.lacking(book, medic, *treatment.items):
            # Others see only the doses that they carry, and why they cannot give them.
            barred = f"That needs the Medical skill, which {medic.name} does not have."
            yield MEDICINE.offer(book, mover, treatment, barred)


def recovery(book: Book, fighter: fs.Fighter) -> fs.profiles.Recovery:
    return fs.profiles.Recovery(
        "1", str(book.drugs["biocort"].heals), medicine.first_aid_doses(book, fighter)
    )
