"""Treatment: first aid, drugs and surgery. Anyone can give a staydose or a stimdose."""

from collections.abc import Iterator
from functools import partial

from farstar import plugin as fs
from farstar.dice import roll
from farstar.systems.frontier_bx.characters import states
from farstar.systems.frontier_bx.combat import chances, elapsed_time
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import ailments
from farstar.systems.frontier_shared.combat import medicine
from farstar.systems.frontier_shared.combat.medicine import Bedside, Treatment

DOSE = "1d4"
MINOR_DOSES = 2
MODIFIER = fs.Setting.number("modifier", "Other modifier (%)", 0, -200, 200)
MEDICINE = medicine.Medicine(MODIFIER, lost="is beyond help")
FOR_ANYONE = ("staydose", "stimdose", "solvaway")


def _dose(bed: Bedside, drug: str, most: int) -> int:
    bed.use(drug)
    thrown = roll(DOSE, bed.scene.roller)
    bed.scene.say(f"Healing {thrown.working} = {thrown.total}.", bed.patient, private=bed.patient.stranger)
    bed.scene.heal(bed.patient, points := min(thrown.total, most))
    return points


def _stabilise(bed: Bedside) -> None:
    if elapsed_time.dying(bed.patient):
        bed.put(states.STABLE, 1)
        bed.scene.say(f"{bed.patient.name} is stable.", bed.patient)


def _no_biocort(bed: Bedside) -> str:
    if not bed.wounds:
        return "has no wounds to treat"
    if bed.count(states.TREATED):
        return f"has had today's first aid. The next works in {states.FIRST_AID_WAIT.hours_left(bed.patient.body)}"
    return "" if "biocort" in bed.medic.body.carried else f"is not dying, and {bed.medic.name} has no biocort"


def _no_first_aid(bed: Bedside) -> str:
    return "" if elapsed_time.dying(bed.patient) else _no_biocort(bed)


def _first_aid(bed: Bedside, _: bool) -> None:
    if not _no_biocort(bed):
        bed.put(states.TREATED, 1)
        _dose(bed, "biocort", bed.wounds)
    _stabilise(bed)


def _no_staydose(bed: Bedside) -> str:
    return "" if elapsed_time.dying(bed.patient) else "is not dying"


def _staydose(bed: Bedside, _: bool) -> None:
    bed.use("staydose")
    _stabilise(bed)


def _stimdose(bed: Bedside, _: bool) -> None:
    bed.put(ailments.STIMDOSE, 1)
    if bed.patient.effect(chances.STUNNED):
        bed.use("stimdose")
        bed.patient.relieve(chances.STUNNED)
        bed.scene.say(f"{bed.patient.name} is no longer stunned.", bed.patient)
    else:
        bed.patient.body.add(ailments.AILING, -_dose(bed, "stimdose", bed.count(ailments.AILING)))


def _not_tangled(bed: Bedside) -> str:
    return "" if bed.patient.effect(chances.TANGLED) else "is not tangled"


def _solvaway(bed: Bedside, _: bool) -> None:
    bed.use("solvaway")
    bed.patient.relieve(chances.TANGLED)


def _surgery(bed: Bedside, kind: int) -> None:
    for _ in range(MINOR_DOSES if kind == medicine.MINOR else bed.wounds):
        if bed.wounds and "biocort" in bed.medic.body.carried:
            _dose(bed, "biocort", bed.wounds)
    _stabilise(bed)


_no_stimdose = partial(medicine.no_stimdose, chances.STUNNED, "in the last 20 hours")
TREATMENTS = (
    Treatment("first-aid", "First aid", "", (), _no_first_aid, _first_aid),
    Treatment("staydose", "Staydose", "", ("staydose",), _no_staydose, _staydose),
    Treatment("stimdose", "Stimdose", "", ("stimdose",), _no_stimdose, _stimdose),
    Treatment("solvaway", "Solvaway", "", ("solvaway",), _not_tangled, _solvaway),
    *medicine.surgeries(_surgery),
    *medicine.CURES,
)


def offers(book: Book, mover: fs.Mover) -> Iterator[fs.Offer]:
    for treatment in TREATMENTS:
        lacking = medicine.lacking(book, mover.actor, *treatment.items)
        able = not lacking if treatment.id in FOR_ANYONE else "medical" in mover.actor.body.skills
        if able:
            yield MEDICINE.offer(book, mover, treatment, lacking)


def recovery(book: Book, fighter: fs.Fighter) -> fs.profiles.Recovery:
    return fs.profiles.Recovery(elapsed_time.DAILY_HEALING, DOSE, medicine.first_aid_doses(book, fighter))
