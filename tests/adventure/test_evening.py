"""The forecast of a whole adventure, against sums done by hand, the fight tracker and the table's own clock."""

import math
from random import Random

import pytest

from farstar import characters
from farstar.adventure.model import Adventure
from farstar.adventure.review import review
from farstar.adventure.review.evening import forecast_evening
from farstar.campaign.core.state import REFEREE
from farstar.combat import Opponent, combat_rules
from farstar.combat.forecast import forecast
from farstar.combat.model.fight import PARTY, Combatant
from farstar.systems import all_systems, get_system
from tests.campaign.players import RIK, TESS, Table, quick
from tests.combat.forecast.autopilot import Autopilot

FRONTIER = get_system("frontier")
AL = characters.enter("frontier", "Al", {"DEX": 50, "STA": 40, "LOG": 30})
RUNS = 4000


def adventure(*events, system="frontier", **fields):
    """Events in one setting, each leading to the next unless it says otherwise, and the last to the goal."""
    ids = [f"e{n}" for n in range(len(events))] + ["goal"]
    chained = [
        {"id": ids[n], "name": ids[n], "setting": "hall", "leads_to": [ids[n + 1]]} | one
        for n, one in enumerate(events)
    ]
    plain = {"id": "a", "system": system, "title": "A", "settings": [{"id": "hall", "name": "Hall"}]}
    return Adventure.model_validate(plain | {"events": chained} | fields)


def seen(story, *party):
    return forecast_evening(get_system(story.system), story, party or [AL], RUNS)


def near(chance, trials=RUNS):
    return pytest.approx(chance, abs=3.5 * math.sqrt(chance * (1 - chance) / trials) + 1e-9)


def test_two_checks_on_the_only_way():
    first = {"leads_to": [], "checks": [{"what": "DEX", "success_leads_to": ["e1"]}]}
    second = {"leads_to": [], "checks": [{"what": "LOG", "success_leads_to": ["goal"]}]}
    evening = seen(adventure(first, second))
    assert evening.goal == near(0.5 * 0.3)
    assert evening.troubles == {("hall", "stuck"): near(0.85)}


def test_wounds_add_up_from_scene_to_scene():
    fall = {"checks": [{"what": "DEX", "failure_damage": "25"}]}
    evening = seen(adventure(fall, fall))
    assert evening.goal == near(0.75)
    assert evening.troubles == {("e1", "worn out"): near(0.25)}


def test_a_medic_gives_first_aid_once_a_day():
    medic = characters.enter(
        "frontier", "Doc", {"DEX": 50, "STA": 40}, skills={"medical": 1}, gear={"medkit": 1, "biocort": 5}
    )
    falls = [{"checks": [{"what": "DEX", "modifier": -1000, "failure_damage": "15"}]}] * 2
    assert seen(adventure(*falls), medic).wounds == (15 - 10 + 15,)


def test_lost_hours_count_against_the_deadline():
    slow = {"checks": [{"what": "DEX", "failure_hours": 3}]}
    deadline = {"id": "t", "name": "T", "amount": 5, "unit": "hours", "stopped_by": ["goal"]}
    evening = seen(adventure(slow, slow, countdowns=[deadline]))
    assert (evening.goal, evening.in_time) == (1, near(0.75))


def test_a_check_can_spare_a_hopeless_fight():
    ogre = {"id": "ogre", "system": "frontier", "name": "Ogre", "kind": "creature"}
    ogre |= {"stats": {"STA": 900, "attack": 95}, "attacks": [{"name": "Fist", "damage": "10d10"}]}
    met = {"foes": [{"who": "ogre"}], "checks": [{"what": "LOG", "avoids_fight": True}]}
    evening = seen(adventure(met, cast=[{"id": "ogre", "name": "Ogre", "statistics": ogre}]))
    # A lucky punch can still knock it out.
    goal = 0.3 + 0.7 * forecast(combat_rules(FRONTIER), [AL], [Opponent(**ogre)], fights=20_000, seed=1).win
    assert (evening.goal, evening.troubles) == (near(goal), {("e0", "beaten"): near(1 - goal)})


@pytest.mark.parametrize(("stores", "dry"), [(4, 0), (1, 1)])
def test_a_desert_crossing_takes_the_time_and_the_toll_that_it_does_at_the_table(stores, dry):
    keys = [{"label": "1", "name": "Hall", "at": (0, 0)}, {"label": "2", "name": "Well", "at": (0, 15)}]
    story = adventure(
        settings=[
            {"id": "hall", "name": "Hall", "map": "waste", "key": "1", "leads_to": ["well"]},
            {"id": "well", "name": "Well", "map": "waste", "key": "2", "leads_to": ["goal"]},
        ],
        maps={"waste": {"kind": "wilderness", "name": "Waste", "cells": "=\n" * 16, "keys": keys}},
        supplies="desert",
        stores=stores,
    )
    table = Table(party=(AL, characters.enter("frontier", "Bo", {"STA": 60})))
    evening = seen(story, *table.campaign.party.values())
    table.do(REFEREE, "run", adventure=story)
    while table.campaign.story.setting != "well":
        assert len(table.events) < 30
        table.do(REFEREE, "travel", at=(0, 15))
    assert evening.hours == pytest.approx(table.campaign.seconds / 3600)
    assert evening.thirst == dry
    assert evening.wounds == tuple(table.count(key, "wounds") for key in (RIK, TESS))


@pytest.mark.slow
@pytest.mark.parametrize("system", all_systems(), ids=lambda system: system.id)
def test_two_fights_in_a_row_go_as_they_do_in_the_tracker(system):
    """Nobody is a medic. The second fight begins with the wounds and the ammunition that the first has left."""
    rules, evenings = combat_rules(system), 300
    everyone = [quick(system.id, seed) for seed in range(30)]
    recoveries = [rules.recovery(fighter(rules, one)) for one in everyone]
    party = [
        one for one, how in zip(everyone, recoveries, strict=True) if not how.first_aid or how.doses == 0
    ][:2]
    foe = rules.bestiary.npc("thug", 2, Random(1))
    fight = {"foes": [{"who": "foe", "distance": 10}]}
    cast = [{"id": "foe", "name": "Foe", "statistics": foe}]
    alone, both = (seen(adventure(*[fight] * n, system=system.id, cast=cast), *party).goal for n in (1, 2))

    pilot, won = Autopilot(rules, party, [foe], distance=10), 0
    fresh = pilot.opening
    for _ in range(evenings):
        pilot.opening = fresh
        if (first := pilot.play()).won:
            pilot.opening = fresh[0], first.after
            won += pilot.play().won
    assert won / evenings == near(both, evenings)
    assert both < alone**2 - 0.02


def fighter(rules, character):
    return rules.fighter(Combatant(id=character.id, side=PARTY), character)


def test_the_review_gives_the_chance_where_it_goes_wrong_and_what_it_assumes():
    story = adventure(*[{"checks": [{"what": "DEX", "failure_damage": "25"}]}] * 2)
    whole, trouble = (one for one in review(FRONTIER, story, [AL]) if one.code.startswith("evening"))
    assert (whole.chance, trouble.part) == (near(0.75, whole.fights), "e1")
    assert "Where it most often goes wrong: nobody is left standing by “e1”" in trouble.message
    assert any("Left out" in line for line in whole.assumes)
    assert [one for one in review(FRONTIER, story) if one.code.startswith("evening")] == []
