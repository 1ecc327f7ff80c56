"""Fights that put wounds, ammunition, knockouts and defences in play, in each system."""

from dataclasses import dataclass

from farstar.combat import Opponent, combat_rules
from farstar.systems import get_system
from tests.combat.table import hero


@dataclass
class Match:
    """`spent` reads how much of the ammunition `what` the tracker took from the first character."""

    party: list
    foes: list
    distance: int
    what: str
    spent: object

    @property
    def rules(self):
        return combat_rules(get_system(self.party[0].system))


def foe(system="frontier", name="Thug", **fields):
    return Opponent.model_validate({"id": name.lower(), "system": system, "name": name, **fields})


def hurt(character, wounds, **counters):
    character.counters |= {"wounds": wounds, **counters}
    return character


def fired(clip, counter, size):
    def left(character):
        return character.gear.get(clip, 0) * size - character.count(f"fired:{counter}")

    return lambda before, after: left(before) - left(after)


def frontier():
    gear = {"gyrojet-pistol": 1, "pistol-jetclip": 2, "military-skeinsuit": 1}
    worn = {"fired:gyrojet-pistol": 6, "wear:military-skeinsuit": 38}
    kara = hurt(hero(gear=gear, skills={"gyrojet": 1}, STA=40, DEX=50), 12, **worn)
    brute = foe(stats={"STA": 30, "STR": 60}, skills={"melee": 1}, gear={"nightstick": 1})
    yield Match([kara], [brute], 40, "gyrojet pistol rounds", fired("pistol-jetclip", "gyrojet-pistol", 10))
    gear = {"laser-pistol": 1, "beltpack": 1, "inertia-screen": 1, "doze-grenade": 1}
    zed = hurt(hero("Zed", gear, {"beam": 3}, race="yazirian", STA=35), 5, **{"drawn:beltpack": 30})
    gunner = foe(
        stats={"STA": 22}, gear={"automatic-pistol": 1, "pistol-bulletclip": 1, "club": 1, "albedo-suit": 1}
    )
    sting = {
        "name": "Sting",
        "damage": "1d10",
        "affliction": {"kind": "poison", "strength": 5, "duration": 3},
    }
    tail = {"name": "Tail", "damage": "1d10", "extra": True, "every": 2}
    beast = foe(name="Beast", kind="creature", stats={"STA": 30, "attack": 55}, attacks=[sting, tail])
    yield Match(
        [kara, zed],
        [gunner, beast],
        10,
        "gyrojet pistol rounds",
        fired("pistol-jetclip", "gyrojet-pistol", 10),
    )


def frontier_bx():
    system, gear = "frontier-bx", {"gyrojet-pistol": 1, "pistol-jetclip": 2, "military-skeinsuit": 1}
    kara = hero(gear=gear, skills={"gyrojet": 3}, system=system, hit_points=12, DEX=16)
    kara, spent = hurt(kara, 3, **{"fired:gyrojet-pistol": 8}), fired("pistol-jetclip", "gyrojet-pistol", 10)
    shock = {"name": "Shock", "damage": "1d6", "stuns": True, "to_hit": 15}
    eel = foe(
        system,
        "Eel",
        kind="creature",
        stats={"hit_points": 8, "AC": 7},
        choices={"cover": "hard"},
        attacks=[shock],
    )
    yield Match([kara], [eel], 45, "gyrojet pistol rounds", spent)
    gear = {"sword": 1, "fragmentation-grenade": 1}
    zed = hero("Zed", gear, {"melee": 2}, race="yazirian", system=system, hit_points=8, STR=16)
    gunner = foe(system, gear={"laser-pistol": 1, "powerclip": 1, "doze-grenade": 1}, skills={"beam": 1})
    yield Match([kara, zed], [gunner, gunner, eel], 15, "gyrojet pistol rounds", spent)


def d30():
    gear = {"rifle": 1, "rifle-magazine": 1, "sword": 1}
    size = get_system("d30").items["rifle-magazine"].shots
    kara = hero(gear=gear, system="d30", PD=24, STR=20, END=12, PSI=10, LSP=26)
    kara = hurt(kara, 6, **{"fired:rifle-magazine": size - 2})
    spent, what = fired("rifle-magazine", "rifle-magazine", size), "shots (rifle magazine)"
    maul = {"name": "Maul", "damage": "2d10", "stuns": True, "to_hit": 2}
    hide = [{"effect": "evades", "against": ["ranged"], "amount": 3}]
    bear = foe("d30", "Bear", kind="creature", stats={"LSP": 16, "RUN": 12}, attacks=[maul], traits=hide)
    yield Match([kara], [bear], 30, what, spent)
    zed = hero("Zed", {"knife": 1}, system="d30", PSI=16, LSP=20)
    gunner = foe("d30", stats={"LSP": 12}, gear={"pistol": 1, "pistol-magazine": 1})
    yield Match([kara, zed], [gunner, bear], 20, what, spent)


SYSTEMS = {"frontier": frontier, "frontier-bx": frontier_bx, "d30": d30}
