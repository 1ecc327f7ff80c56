"""The reference's pages on vehicles, robots, computers and structures."""

from collections.abc import Iterator

from farstar.rules.names import either, quantity
from farstar.rules.records import SIGNS, Record
from farstar.rules.reference.articles import Article, Fact, article
from farstar.rules.vehicles import Mishap, VehicleKind
from farstar.systems.frontier_shared.book import MACHINE_NOUNS, Book

_TABLES = {
    "control": (
        "Losing control",
        "When a driver fails a check, roll d100 and add the speed.",
        "control table",
    ),
    "ground": (
        "Vehicle damage",
        "For each hit, roll 2d10 and add the attack's number of damage dice.",
        "ground vehicle damage",
    ),
    "air": (
        "Flying vehicle damage",
        "For each hit, roll 2d10 and add the attack's number of damage dice.",
        "aircraft damage",
    ),
}
# The fields that have no line of their own, and the labels of those whose names will not do.
_UNLISTED = {*Record.model_fields, "arms", "better_arms", "better_from", "table", "level"}
_LABELS = {
    "cost": "Cost (Cr)",
    "limbs_cost": "An extra pair of limbs (Cr)",
    "cost_a_point": "A function point (Cr)",
    "least_points": "Function points, from",
    "kg": "Mass (kg)",
    "speed": "Top speed (m a turn)",
    "battery": "Parabattery type",
    "least": "From a total of",
    "per_seu": "For each SEU",
    "vehicle": "Moves as",
    "slows": "Speed lost",
    "slides": "Slides (m)",
    "fades": "Speed lost each turn",
}


def articles(book: Book) -> Iterator[Article]:
    for shelf, noun in MACHINE_NOUNS.items():
        # A job's time is on the page of its subskill.
        for record in getattr(book, shelf).values() if shelf != "jobs" else ():
            facts = _vehicle(book, record) if isinstance(record, VehicleKind) else _fields(record)
            yield article(record, noun, facts)
    for key, (name, about, alias) in _TABLES.items():
        rows = sorted((one for one in book.mishaps.values() if one.table == key), key=lambda one: one.least)
        cells = tuple((_band(rows, place), one.name + SIGNS[one.mark()]) for place, one in enumerate(rows))
        yield Article(
            id=f"{key}-mishaps",
            name=name,
            aliases=(alias,),
            kind="table",
            about=about,
            provenance="unverified",
            columns=("Total", "Result"),
            rows=cells,
        )


def job_facts(book: Book, subskill: str) -> Iterator[Fact]:
    if not (job := book.jobs.get(subskill)):
        return
    time = quantity(int(job.time), job.unit) if job.time.isdigit() else f"{job.time} {job.unit}"
    time += ", plus the robot's level" if job.by_level else ", less the skill's level" if job.by_skill else ""
    yield Fact(label="Takes", text=time, mark=job.mark("time", "unit"))
    if job.once:
        yield Fact(label="Tries", text="One on each machine", mark=job.mark("once"))
    elif job.retry_hours:
        yield Fact(
            label="Tries", text=f"One in {quantity(job.retry_hours, 'hours')}", mark=job.mark("retry_hours")
        )
    yield from (Fact(label=label, text=text) for label, text in job.origins)


def _band(rows: list[Mishap], place: int) -> str:
    low = max(rows[place].least, 2)
    if place + 1 == len(rows):
        return f"{low}+"
    high = rows[place + 1].least - 1
    return str(low) if high <= low else f"{low}-{high}"


def _fields(record: Record) -> Iterator[Fact]:
    for field, value in record:
        if field not in _UNLISTED and (value or isinstance(value, float)):
            label = _LABELS.get(field, field.replace("_", " ").capitalize())
            yield Fact(label=label, text=_text(field, value), mark=record.mark(field))


def _text(field: str, value: object) -> str:
    if isinstance(value, tuple):
        return (
            "{} to {}".format(*value)
            if field == "levels"
            else either((v.replace("-", " ") for v in value), "and")
        )
    if isinstance(value, bool):
        return "yes"
    if isinstance(value, float):
        return f"× {value:g}" if value else "impassable"
    return f"{value:,}" if isinstance(value, int) else str(value).replace("-", " ")


def _vehicle(book: Book, kind: VehicleKind) -> Iterator[Fact]:
    power = book.items[kind.battery].name if kind.battery else f"Fuel, {kind.refuel} Cr a tank"
    tricks = [name for name, can in (("pivot", kind.pivots), ("skid turn", kind.skids)) if can]
    lines = {
        "Cost": (f"{kind.cost:,} Cr", "cost"),
        "Rent": ("{} Cr, and {} Cr a day".format(*kind.rent), "rent"),
        "Km an hour": (f"{kind.cruise_kph} cruising, {kind.top_kph} at most", "cruise_kph top_kph"),
        "Seats": (str(kind.seats), "seats"),
        "Cargo": (f"{kind.cargo_kg:,} kg, {kind.cargo_m3:g} m³", "cargo_kg"),
        "Power": (f"{power}: {kind.range_km:,} km", "battery range_km refuel"),
        "Top speed": (f"{kind.top_speed:,} m a turn", "top_speed"),
        "Acceleration": (str(kind.acceleration), "acceleration"),
        "Deceleration": (str(kind.deceleration), "deceleration"),
        "Turn speed": (str(kind.turn_speed), "turn_speed"),
        "Can": (either(tricks, "and") if tricks else "", "pivots skids"),
        "Terrain": (book.goings[kind.going].name if kind.going else "", "going"),
    }
    for label, (text, fields) in lines.items():
        if text:
            yield Fact(label=label, text=text, mark=kind.mark(*fields.split()))
