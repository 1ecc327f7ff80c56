"""Star Frontiers for the adventure generator."""

from functools import partial

from farstar.rules.adventure_profile import AdventureProfile, People
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters.races import suitable_name


def adventure_profile(book: Book) -> AdventureProfile:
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
        },
        skilled={
            "computer": "Defeat Security",
            "machine": "Operate Machinery",
            "robot": "Alter Function",
            "lock": "Open Locks",
            "medicine": "Diagnosis",
            "science": "Analyze Samples",
            "explosives": "Defuse Charge",
        },
        step=10,
        hurt="1d10",
        harm="2d10",
        peoples=[
            People(race.id, race.name, partial(suitable_name, book, race.id))
            for race in book.races.values()
            if race.playable and race.id != "human"
        ],
    )
