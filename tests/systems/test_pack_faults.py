"""Whatever a pack sets either works in a fight or is refused."""

import pytest

from farstar import characters
from farstar.combat import combat_rules, orders
from farstar.errors import FarstarError, FileError, RuleError
from farstar.formats.native.packs import PACK, read_packs
from farstar.rules.character.actions import Enter
from farstar.rules.creation.drafts import entered_character
from farstar.rules.packs.model import Pack
from farstar.rules.sheet.reading import articles_of
from farstar.rules.stars.atlas import ATLAS_NOUNS
from farstar.systems import all_systems, get_system, record_corrections
from farstar.systems.frontier_shared.book import MACHINE_NOUNS
from farstar.systems.pack_check import prove
from farstar.systems.pack_faults import check_figures
from tests.combat.table import Table, thug
from tests.systems.pack_trials import Loaded, changes, fight

LASER = ["laser-pistol", "powerclip", "beltpack"]
# A record of each kind, with the gear that brings it into a fight. Of weapons, one for each way of using one.
FRONTIER = [
    ("weapons", "incendiary-grenade", []),
    ("weapons", "laser-pistol", LASER),
    ("weapons", "sword", []),
    ("explosives", "tornadium", []),
    ("ammunition", "pistol-bulletclip", ["automatic-pistol"]),
    ("power_packs", "powerclip", LASER),
    ("defenses", "albedo-screen", LASER),
    ("toolkits", "medkit", ["biocort"]),
    ("drugs", "biocort", ["medkit"]),
    ("gear", "telescopic-sight", LASER),
    ("races", "yazirian", ["sword"]),
    ("racial_abilities", "battle-rage", ["sword"]),
    ("names", "human", []),
    ("areas", "military", []),
    ("skills", "beam", LASER),
    ("subskills", "first-aid", ["medkit", "biocort"]),
    ("situations", "hospital", ["medkit", "biocort"]),
    ("tables", "range-bands", LASER),
    ("opponents", "air-whale", []),
]
SWEPT = {
    "frontier": FRONTIER,
    "frontier-bx": [
        FRONTIER[0],
        ("classes", "yazirian", ["sword"]),
        ("alignments", next(iter(get_system("frontier-bx").book.alignments)), []),
        ("trades", next(iter(get_system("frontier-bx").book.trades)), []),
        ("charts", "damage", ["knife"]),
        ("tables", "range-bands", LASER),
    ],
    "d30": [
        ("items", "bow", ["arrows"]),
        ("categories", "MMW", []),
        ("callings", "psion", []),
        ("charts", "A2", ["sword"]),
        ("rules", "new-skill", []),
        ("lists", "travelling-gear", []),
        ("opponents", "lantern-wasp", []),
    ],
}


def checked(pack):
    return read_packs([(PACK.dumps(pack), "ours.yaml")])


def changing(key, system="frontier", kind="weapons", **fields):
    return Pack(name="Ours", system=system, change={kind: [{"id": key, **fields}]})


@pytest.mark.parametrize("system", all_systems(), ids=lambda system: system.id)
def test_the_sweep_has_every_kind_of_record(system):
    borrowed = FRONTIER if system.id == "frontier-bx" else []
    # The star map and the machines have sweeps of their own.
    apart = {*ATLAS_NOUNS, *(MACHINE_NOUNS if system.id != "d30" else ())}
    assert {kind for kind, _, _ in (*SWEPT[system.id], *borrowed)} | apart == set(
        record_corrections.every_shelf(system)
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("system_id", "kind", "key", "gear"),
    [pytest.param(name, *one, id=f"{name} {one[1]}") for name, records in SWEPT.items() for one in records],
)
def test_each_field_works_in_a_fight_or_is_refused(system_id, kind, key, gear):
    def try_out(system):
        foe = record_corrections.every_shelf(system)[kind].records[key] if kind == "opponents" else None
        race = "yazirian" if kind in ("races", "classes", "racial_abilities") else None
        fight(system, [key, *gear] if key in system.items else gear, foe, race)

    plain, let_through = get_system(system_id), []
    try_out(plain)
    for label, pack in changes(plain, kind, key, ids=["melee", "arrows"]):
        try:
            system = plain.with_packs([pack])
            check_figures(system, [pack])
        except FarstarError:
            continue
        # The rest of the check is slow, so it is made only where the fight goes wrong.
        try:
            try_out(system)
        except Exception as crash:
            try:
                checked(pack)
                let_through.append(f"{label}: {crash!r}")
            except FarstarError:
                pass
    assert let_through == []


def test_burn_damage_with_spaces_burns_for_what_it_says():
    system = get_system("frontier", checked(changing("incendiary-grenade", burn_damage="1d10 + 2")))
    kara = entered_character(
        system, Enter(name="Kara", values={"race": "human"}, gear={"incendiary-grenade": 1})
    )
    table = Table(kara, rules=combat_rules(system))
    table.do(orders.AddFoes(opponent=thug(stats={"STA": 100}), distance=5))
    table.do(orders.Start(), [10, 1])
    table.act("kara", "incendiary-grenade", "thug-1", dice=[3, 1, 1, 1, 1, 99])
    table.upkeep = Loaded(high=True)
    table.rounds(5)
    assert table["thug-1"].health == 100 - 4 - 3 * (10 + 2)


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        (changing("sword", damage="1d6/(1d2-1)"), "damage: .*divide by zero"),
        (changing("sword", damage="1d10*1000000"), "more than the limit of 100,000"),
        (changing("laser-pistol", damage="200d10"), "rolled 10 times at once"),
        (changing("sonic-disruptor", damage_by_band=["6d10"]), "each of the weapon's 4 range bands"),
        (changing("laser-pistol", rate=0), "only for a weapon that fires bursts"),
        (changing("sword", capacity=6), "needs its ammo named"),
        (changing("smoke-grenade", effect_turns="1d4-2"), "can come to -1"),
        (changing("poison-grenade", poison=[0, 10]), "from 1 to 1,000"),
        (changing("medical-kit", "d30", "items", heals="1d4-1"), "can come to 0"),
        (changing("damage", "frontier-bx", "charts", rows={"1-5": ["lots"]}), "cannot use lots"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_line_and_the_cause(pack, cause):
    with pytest.raises(FileError, match=rf"^ours.yaml, line \d+: .*{cause}"):
        checked(pack)


def test_the_correction_form_refuses_the_same():
    system = get_system("frontier")
    subject = record_corrections.record_behind(
        system, next(one for one in articles_of(system) if one.id == "sword")
    )
    with pytest.raises(RuleError, match=r"^capacity: .*needs its ammo named"):
        record_corrections.correction(system, subject, {"capacity": "6"})


def test_what_holds_such_a_pack_already_still_opens(tmp_path):
    pack = changing("sonic-disruptor", damage_by_band=["6d10"])
    characters.save(characters.quick("frontier", seed=1, packs=[pack]), tmp_path / "old.json")
    again = characters.load(tmp_path / "old.json")
    prove(get_system("frontier", again.packs.values()))
    assert [finding for finding in characters.audit(again) if finding.level == "error"] == []
