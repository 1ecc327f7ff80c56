"""D30 Basic for the adventure generator. Skills are freely named, so every check is on an attribute."""

from farstar.rules.adventure_profile import AdventureProfile

ADVENTURING = AdventureProfile(
    checks={
        "notice": "IE",
        "reason": "INT",
        "persuade": "CA",
        "command": "CA",
        "strength": "STR",
        "agility": "PD",
        "endure": "END",
        "sneak": "PD",
        "computer": "INT",
        "machine": "INT",
        "robot": "INT",
        "lock": "PD",
        "medicine": "INT",
        "science": "INT",
        "explosives": "PD",
    },
    step=3,
    hurt="1d6",
    harm="2d6",
    experience=(1, 1, 2),
)
