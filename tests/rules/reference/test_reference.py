"""Every rule that Farstar applies can be found."""

import re

import pytest

from farstar.adventure import hours
from farstar.adventure.hours import USUAL_KM_AN_HOUR
from farstar.adventure.maps.grid import WALKING
from farstar.combat import Opponent, combat_rules, orders
from farstar.combat.model.fight import Effect
from farstar.dice import SeededRoller
from farstar.rules.creation.drafts import quick_character
from farstar.rules.names import fold
from farstar.rules.packs.model import Pack
from farstar.rules.reference.articles import search
from farstar.rules.reference.procedures import load_procedures
from farstar.rules.sheet.reading import articles_of
from farstar.systems import get_system
from tests.combat.table import Table

SYSTEMS = ("frontier", "frontier-bx", "d30")
BOOKS = {name: articles_of(get_system(name)) for name in SYSTEMS}
every_system = pytest.mark.parametrize("system", SYSTEMS)
# What people type, and what each game must answer with.
WORDS = """
initiative | initiative | initiative | initiative
encumbrance | encumbrance | encumbrance | encumbrance
healing | healing | treatment | healing
saving throw | avoidance-rolls | saving-throws | saving-throws
save | avoidance-rolls | saving-throws | saving-throws
armor | suits-and-screens | armor-class | defence
armour | suits-and-screens | armor-class | defence
defense | suits-and-screens | armor-class | defence
XP | advancement | advancement | advancement
HP | damage | damage-and-wounds | damage
how does healing work? | healing | treatment | healing
how much can I carry | encumbrance | encumbrance | encumbrance
dying | dying | dying-and-death | shock
stabilize | dying | dying-and-death | shock
grenades | throwing-grenades | throwing-grenades | other-harm
opposed rolls | contests | contests | contests
ambush | surprise | surprise | surprise
fleeing | leaving-melee | leaving-melee | movement
"""
SUBJECTS = (
    "check, contest, modifier, surprise, movement, range, cover, melee, attack, damage, stun, death, rest, "
    "hospital, fall, fire, poison, disease, morale, reaction, load, travel, terrain, experience, level up, "
    "ammo, reload, selling, money, time, random events, hidden, dodge, unarmed, first aid, robots, convert"
)


def rules(system, query):
    return [one for one in search(query, BOOKS[system]) if one.kind == "rule"]


def rule(system, key, packs=()):
    found = next(one for one in articles_of(get_system(system, packs)) if (one.kind, one.id) == ("rule", key))
    return found, {fact.label: fact for fact in found.facts}


@pytest.mark.parametrize("line", WORDS.strip().splitlines(), ids=lambda line: line.split(" | ")[0])
def test_a_players_word_finds_the_rule_near_the_top(line):
    query, *wanted = line.split(" | ")
    for system, key in zip(SYSTEMS, wanted, strict=True):
        assert key in [one.id for one in search(query, BOOKS[system])[:3]], system


@every_system
def test_each_subject_has_a_rule(system):
    assert [query for query in SUBJECTS.split(", ") if not rules(system, query)] == []


def test_a_short_word_is_not_found_across_two_others():
    assert [one.id for one in search("hp", BOOKS["frontier"])] == ["damage"]
    assert search("power clip", BOOKS["frontier"])[0].id == "powerclip"
    assert "pistol-jetclip" in [one.id for one in search("clip", BOOKS["frontier"])]


def offered(system):
    """Every manoeuvre of someone who has all gear and skills, is holding a foe, and is then held or trapped."""
    races = {"race": "yazirian"} if system.skills else {}
    hero = quick_character(system, SeededRoller(1), seed=1, given=races)
    hero.name, hero.gear = "Kara", {key: 2 for key in system.items if key != "sungoggles"}
    hero.skills |= {skill.id: 1 for skill in system.skills}
    hero.scores |= {"PSI": 20} if "PSI" in hero.scores else {}
    hero.counters |= {"drawn:beltpack": 1} if "beltpack" in hero.gear else {}
    calm, table = Table(hero, calm=True), Table(hero)
    table.do(orders.AddFoes(opponent=Opponent(id="foe", system=system.id, name="Foe"), distance=1))
    table.do(orders.Start(), SeededRoller(1))
    found = [*calm.manoeuvres("kara").values(), *calm.manoeuvres("").values(), *table.manoeuvres("").values()]
    for kind in "held", "snared":
        effects = {"kara": Effect(name=kind, kind=kind, source="foe-1", detail="STR")}
        effects["foe-1"] = Effect(name="Held", kind="held", source="kara")
        fighters = tuple(
            one.model_copy(update={"effects": (effects[one.id],)}) for one in table.fight.combatants
        )
        table.fight = table.fight.model_copy(update={"combatants": fighters})
        found += table.manoeuvres("kara").values()
    return found


@every_system
def test_every_manoeuvre_hazard_stance_and_cover_has_an_article(system):
    played = get_system(system)
    fights, manoeuvres = combat_rules(played), offered(played)
    assert {"move", "escape", "rest", "poison"} <= {one.id for one in manoeuvres}
    # Without the item's name, "Reload laser pistol" is "Reload", and an attack with it is its own article.
    items = "|".join(sorted((re.escape(item.name) for item in played.items.values()), key=len, reverse=True))
    names = {re.sub(items, "", one.name, flags=re.IGNORECASE) for one in manoeuvres}
    names |= {one.name for one in (*fights.stances, *fights.covers)}
    known = {fold(name) for one in BOOKS[system] if one.kind == "rule" for name in (one.name, *one.aliases)}
    assert [name for name in names if fold(name) and fold(name) not in known] == []
    switches = {
        one.label.split(":")[0] for made in manoeuvres for one in made.settings if one.kind == "switch"
    }
    assert [label for label in switches if not search(label, BOOKS[system])] == []


def test_figures_are_the_books():
    hospital, facts = rule("frontier", "hospitals")
    assert "20 points a day, for 50 Cr a day and 1 Cr a point" in hospital.about
    assert (facts["Freeze field"].mark, facts["Also cured"].mark) == ("book", "default")
    assert rule("frontier", "shooting")[1]["Range"].text.startswith(
        "Point blank 0, short -10, medium -20, long -40, extreme -80."
    )
    assert "At -10 you are dead" in rule("frontier-bx", "dying-and-death")[0].about
    assert rule("d30", "saving-throws")[1]["Mind save"].text.startswith("IE + 40,")


def test_a_pack_changes_the_figure_and_marks_it():
    change = {
        "drugs": [{"id": "biocort", "heals": 15}],
        "racial_abilities": [{"id": "battle-rage", "melee_bonus": 30}],
    }
    packs = [Pack(name="Ours", system="frontier", change=change)]
    facts = rule("frontier", "healing", packs)[1]
    assert facts["First aid"].text.startswith("One biocort heals 15 points")
    assert (facts["First aid"].mark, facts["Minor surgery"].mark) == ("house", "book")
    assert rule("frontier", "raging", packs)[0].provenance == "house"
    assert "+6 to hit" in rule("frontier-bx", "raging", packs)[0].about


def test_travel_is_described_as_the_clock_runs_it():
    facts = {label: fact.text for label, fact in rule("d30", "travel")[1].items()}
    assert (
        "highway {highway}, broken {broken}, bog {bog} and rugged {rugged} ".format(**WALKING)
        in facts["Terrain"]
    )
    assert f"or {USUAL_KM_AN_HOUR} if" in facts["Pace"]
    assert f"After {hours.MARCH // hours.HOUR} hours on the move the party sleeps" in facts["A day's march"]
    assert f"days of {get_system('d30').day_hours} hours" in rule("d30", "the-clock")[0].about


@every_system
def test_marks_name_facts_and_no_two_rules_share_an_id(system):
    own = load_procedures(f"farstar.systems.{system.replace('-', '_')}", "characters", "fights", "health")
    procedures = [*own, *load_procedures("farstar.rules.reference", "common")]
    assert len({one.id for one in procedures}) == len(procedures)
    for one in procedures:
        assert {*one.book, *one.unverified, *one.default} <= one.facts.keys(), one.id


def test_a_pack_cannot_garble_an_article():
    add = {"gear": [{"id": "hospital", "name": "Field hospital", "category": "Gear", "cost": 900}]}
    change = {"weapons": [{"id": "incendiary-grenade", "burn_damage": None}]}
    packs = [Pack(name="Ours", system="frontier", add=add, change=change)]
    assert rule("frontier", "healing", packs)[1]["The roll"].text.startswith("+20 in a hospital")
    assert rule("frontier", "burns", packs)[1]["On fire"].text.endswith("for 0 a turn.")


def test_a_name_comes_before_an_alias():
    assert [one.name for one in search("healing", BOOKS["frontier-bx"])[:2]] == ["Healing", "Hit points"]
