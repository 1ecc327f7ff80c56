"""Whatever a pack sets on a machine's record works in play, or is refused."""

from contextlib import suppress

import pytest

from farstar.campaign.core.state import REFEREE
from farstar.combat import combat_rules
from farstar.errors import FarstarError, RuleError
from farstar.rules.packs.model import Pack
from farstar.systems import get_system
from farstar.systems.frontier_shared.book import MACHINE_NOUNS
from farstar.systems.pack_faults import check_figures
from tests.campaign.players import ANN, RIK, TESS
from tests.campaign.things.bench import Bench
from tests.systems.pack_trials import changes
from tests.systems.test_pack_faults import checked


def build(table):
    robot = {"model": "security", "level": 4, "movement": "hover", "limbs": 1, "program-security-lock": True}
    for builder, settings in (("robot", robot), ("computer", {"program-analysis": 1})):
        with suppress(RuleError):
            table.do(REFEREE, "buy-build", builder=builder, settings=settings, payer="nobody")
    table.work(table.add("robot", level=4), "alter-mission")


def break_in(table):
    lock = table.add("lock")
    table.work(lock, "laser-pistol", who=TESS)
    table.work(table.add("computer"), "laser-pistol", who=TESS)
    table.work(lock, "open-locks")


def drive(table):
    key = f"own:{table.do(REFEREE, 'get-vehicle', model='hover-car', rent=True, payer='nobody')}"
    plain = {"kind": "wilderness", "name": "Plain", "metres": 5000, "cells": ".."}
    with suppress(RuleError):
        table.run(chart=plain | {"keys": [{"label": "1", "name": "Hall", "at": [0, 0]}]})
        table.do(REFEREE, "travel", at=[1, 0], vehicles=[key])
        table.do(ANN, "recharge", thing=key, payer=RIK)
    crews = [{"vehicle": key, "driver": RIK, "riders": [TESS]}]
    table.do(REFEREE, "chase", crews=crews, foes_ride="hover-car", opponent="typical-human")
    table.seen()
    # A failed stunt, and then the first row of the control table.
    table.order("act", "100,1", actor=RIK, manoeuvre="stunt")
    for _ in range(4):
        table.order("end-turn")
    table.order("end")


SWEPT = {
    "jobs": ("open-locks", break_in),
    "structures": ("light", break_in),
    "structure_damage": ("lasers", break_in),
    "robot_models": ("security", build),
    "robot_levels": ("level-4-robot", build),
    "robot_bodies": ("standard", build),
    "robot_movements": ("hover", build),
    "robot_programs": ("security-lock", build),
    "computer_levels": ("level-1-computer", build),
    "computer_programs": ("analysis", build),
    "vehicles": ("hover-car", drive),
    "goings": ("hover", drive),
    "mishaps": ("slowed", drive),
}


def under(*packs):
    table = Bench()
    if packs:
        table.do(REFEREE, "packs", attach=packs)
    return table


def test_the_sweep_has_every_kind_of_record():
    assert SWEPT.keys() == MACHINE_NOUNS.keys()


@pytest.mark.slow
@pytest.mark.parametrize("kind", SWEPT)
def test_each_field_works_or_is_refused(kind):
    """A command may be refused with a reason too, as a car of one seat is for two."""
    (key, play), plain, let_through = SWEPT[kind], get_system("frontier"), []
    play(under())
    for label, pack in changes(plain, kind, key, ids=["restrain", "knife"]):
        try:
            check_figures(plain.with_packs([pack]), [pack])
            play(under(pack))
        except FarstarError:
            continue
        except Exception as crash:
            with suppress(FarstarError):
                checked(pack)
                let_through.append(f"{label}: {crash!r}")
    assert let_through == []


@pytest.mark.parametrize("system", ["frontier", "frontier-bx"])
def test_a_pack_changes_a_price_and_adds_a_vehicle(system):
    sled = {"id": "sled", "name": "Ice sled", "cost": 900, "top_kph": 60, "cruise_kph": 40, "seats": 2}
    sled |= {"top_speed": 100, "acceleration": 30, "deceleration": 20, "turn_speed": 40}
    cheaper = {"robot_bodies": [{"id": "standard", "cost": 1500}]}
    packs = checked(Pack(name="Ours", system="frontier", add={"vehicles": [sled]}, change=cheaper))
    machines = combat_rules(get_system(system, packs)).machines
    price = machines.builders[0].design({"model": "combat", "level": 4}).price
    assert (price.number, price.mark) == (4500, "house")
    assert (machines.vehicles["sled"].cost, machines.vehicles["sled"].provenance) == (900, "house")
