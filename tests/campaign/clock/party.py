"""A table of two plain characters in any system, and short ways to hurt them and wait."""

from functools import partial

from farstar.campaign import fight_views
from farstar.campaign.core.state import REFEREE
from tests.campaign.players import RIK, Table
from tests.combat.bouts import foe_in
from tests.combat.table import hero

SYSTEMS = ["frontier", "frontier-bx", "d30"]
HOUR, DAY = 3600, 20 * 3600
# Each comes to 40 points of health.
_HEROES = {
    "frontier": partial(hero, STA=40, credits=1000),
    "frontier-bx": partial(hero, system="frontier-bx", hit_points=40, credits=1000),
    "d30": partial(hero, system="d30", LSP=40, END=15, level=2, credits=1000),
}


def seated(system="frontier", gear=(), skills=None, spare=()):
    """Rik has the `gear`, and Tess has the `skills` and what is `spare`."""
    return Table(system, (_HEROES[system]("Rik", gear), _HEROES[system]("Tess", spare, skills)))


def thug(system="frontier", **fields):
    return foe_in(system, **fields)


def order(table, do, by=REFEREE, faces=None, **fields):
    return table.do(by, "fight", faces=faces, order={"do": do, **fields})


def act(table, actor, manoeuvre, *targets, by=REFEREE, faces=None, **settings):
    return order(
        table, "act", by, faces, actor=actor, manoeuvre=manoeuvre, targets=targets, settings=settings
    )


def hurt(table, points, key=RIK):
    order(table, "damage", who=[key], points=points)


def wait(table, faces=None, **span):
    return table.do(REFEREE, "time", faces=faces, **span)


def combatant(table, key, seat=REFEREE):
    return next(one for one in fight_views.fight_view(table.campaign, seat).combatants if one.id == key)


def fighting(table, count=1):
    """Starts a fight with thugs."""
    table.do(REFEREE, "new-fight")
    order(table, "add", opponent=thug(table.founded.system), count=count)
    order(table, "start")
    return table


def rounds(table, count):
    last = table.campaign.fight.round + count
    while table.campaign.fight.round < last:
        order(table, "end-turn")


def said(table, number, seat=REFEREE):
    return " ".join(f"{line.who}: {line.text}" for line in table.heard(seat, number))
