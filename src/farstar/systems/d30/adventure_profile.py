"""D30 Basic for the adventure generator. Skills are freely named, so every check is on an attribute."""

from farstar.rules.adventure_profile import AdventureProfile, Backdrop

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
        "track": "IE",
        "empathy": "CA",
    },
    step=3,
    hurt="1d6",
    harm="2d6",
    experience=(1, 1, 2),
    backdrop=Backdrop(
        goods={
            "medicine": "First aid kit",
            "stimulant": "First aid kit",
            "ammunition": "Pistol magazine",
            "gun": "Beam pistol",
            "rifle": "Rifle",
            "tools": "Tool kit",
            "food": "Day's ration",
            "water": "Litre of water",
        }
    ),
)
