"""Star Frontiers for the adventure generator."""

from functools import cache, partial
from typing import Any

from farstar.rules.adventure_profile import AdventureProfile, Backdrop, People
from farstar.rules.records import load_data
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters.races import suitable_name


@cache
def _backdrop() -> tuple[Backdrop, dict[str, Any]]:
    data = dict(load_data(__package__, "backdrop"))
    peoples = data.pop("peoples")
    return Backdrop.model_validate(data), peoples


def adventure_profile(book: Book) -> AdventureProfile:
    backdrop, peoples = _backdrop()
    return AdventureProfile(
        checks={
            "notice": "INT",
            "reason": "LOG",
            "persuade": "PER",
            "command": "LDR",
            "strength": "STR",
            "agility": "RS",
            "endure": "STA",
            "sneak": "DEX",
            "computer": "LOG",
            "machine": "LOG",
            "robot": "LOG",
            "lock": "DEX",
            "medicine": "LOG",
            "science": "LOG",
            "explosives": "DEX",
            "track": "INT",
            "empathy": "INT",
        },
        skilled={
            "computer": "Defeat Security",
            "machine": "Operate Machinery",
            "robot": "Alter Function",
            "lock": "Open Locks",
            "medicine": "Diagnosis",
            "science": "Analyze Samples",
            "explosives": "Defuse Charge",
            "track": "Tracking",
            "empathy": "Empathy",
        },
        step=10,
        hurt="1d10",
        harm="2d10",
        peoples=[
            People(race.id, race.name, partial(suitable_name, book, race.id), **peoples[race.id])
            for race in book.races.values()
            if race.playable and race.id in peoples
        ],
        backdrop=backdrop,
    )
