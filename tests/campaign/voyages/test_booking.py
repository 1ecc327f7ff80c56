"""Booking passage: who pays, what moves, and forms that have gone stale."""

import pytest

from farstar.campaign.clock.passing import Peril
from farstar.campaign.core.belongings import Purse
from farstar.campaign.core.state import NOW, REFEREE, NotAllowed
from farstar.campaign.goods.locker import purse
from farstar.campaign.voyages.booking import living
from farstar.campaign.voyages.views import quote, star_map_view
from farstar.combat import orders
from farstar.errors import RuleError
from farstar.rules.packs.model import Pack
from tests.campaign.clock.test_one_clock import dying
from tests.campaign.players import ANN, RIK, TESS, Table, quick

HOUR = 3600


@pytest.fixture
def table():
    """Rik and Tess have 1,000 Cr each, on Gran Quivera."""
    table = Table()
    table.do(REFEREE, "reward", credits=900)
    table.do(REFEREE, "locate", world="Prenglar")
    return table


def book(table, **fields):
    return table.do(REFEREE, "book", **{"to": "Triad", "ticket": "journey"} | fields)


def standing(table):
    money = table.count(RIK, "credits"), table.count(TESS, "credits")
    return star_map_view(table.campaign).party, table.campaign.seconds, *money


def test_one_event_pays_moves_and_passes_time_and_can_be_undone(table):
    number = book(table)
    assert standing(table) == ("triad", 140 * HOUR, 300, 300)
    story = table.heard(ANN, number)[0]
    assert (story.kind, story.secret) == ("story", False)
    assert "to Triad (Cassidine) in 7 days, arriving on Year 1, Day 8" in story.text
    assert "2 tickets for 1400 Cr, paid by Rik (700) and Tess (700)" in story.detail
    undo = table.do(REFEREE, "undo", event=number)
    assert standing(table) == ("gran-quivera", 0, 1000, 1000)
    table.do(REFEREE, "undo", event=undo)
    assert standing(table) == ("triad", 140 * HOUR, 300, 300)


def test_only_those_named_pay_and_they_share_the_extra_tickets(table):
    book(table, ticket="Storage class", passengers=[TESS, TESS], extra=2)
    assert standing(table)[2:] == (1000, 1000 - 3 * 210)


def test_what_will_not_divide_is_still_paid(table):
    pack = Pack(name="Cheap", system="frontier", change={"tickets": [{"id": "journey", "fare": 1}]})
    table.do(REFEREE, "packs", attach=[pack])
    book(table, extra=1)
    assert standing(table)[2:] == (1000 - 11, 1000 - 10)


def test_the_purse_or_someone_else_can_pay(table):
    table.campaign = table.campaign.model_copy(update={"purses": {NOW: Purse(credits=1500)}})
    book(table, payer="purse")
    assert (purse(table.campaign), *standing(table)[2:]) == (100, 1000, 1000)
    with pytest.raises(RuleError, match="cost 1400 Cr, and the party's purse holds 100"):
        book(table, to="Prenglar", payer="purse")
    book(table, to="Prenglar", ticket="first", payer="other")
    assert (purse(table.campaign), *standing(table)) == (100, "gran-quivera", 280 * HOUR, 1000, 1000)


def test_everyone_who_is_short_is_named(table):
    with pytest.raises(RuleError, match="Rik has only 1000 of 1400 Cr and Tess has only 1000 of 1400 Cr"):
        book(table, ticket="first")


def test_the_dead_buy_no_ticket(table):
    table.change(REFEREE, TESS, "wound", points=500)
    with pytest.raises(RuleError, match="Tess is dead"):
        book(table, passengers=[RIK, TESS])
    book(table)
    assert standing(table)[2:] == (300, 1000)
    table.change(REFEREE, RIK, "wound", points=500)
    with pytest.raises(RuleError, match="whole party is dead"):
        book(table, to="Prenglar", payer="other")


def test_a_trip_within_a_system_needs_no_ticket(table):
    book(table, to="Morgaine's World", ticket=None)
    assert standing(table) == ("morgaines-world", 0, 1000, 1000)


def test_a_stale_form_does_nothing(table):
    shown = {"start": "gran-quivera", "cost": 1400, "arrival": quote(table.campaign, "Triad").arrival}
    dearer = Pack(name="Dear", system="frontier", change={"tickets": [{"id": "journey", "fare": 110}]})
    for do, fields, cause in (
        ("packs", {"attach": [dearer]}, "now come to 1540 Cr"),
        ("locate", {"world": "Kdikit"}, "is now on Kdikit"),
        ("book", {"to": "Triad", "ticket": "storage"}, "on Triad already"),
    ):
        meanwhile = table.do(REFEREE, do, **fields)
        with pytest.raises(RuleError, match=cause):
            book(table, **shown)
        table.do(REFEREE, "undo", event=meanwhile)
    for world in "Laco", "Gran Quivera":
        book(table, to=world, payer="other")
    with pytest.raises(RuleError, match="would now arrive on Year 1, Day 18"):
        book(table, **shown)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"ticket": None}, "Choose a ticket: First class"),
        ({"ticket": "deck"}, "no ticket class"),
        ({"to": "Earth"}, "no world or star system"),
        ({"passengers": ["c99"]}, "not one of your characters"),
    ],
)
def test_bad_bookings_say_why(table, fields, cause):
    with pytest.raises(RuleError, match=cause):
        book(table, **fields)


def test_the_party_must_be_somewhere_and_only_the_referee_moves_it():
    table = Table()
    with pytest.raises(RuleError, match="Say first"):
        book(table)
    assert quote(table.campaign, "Triad", "Prenglar").days == 7
    for do, fields in ("locate", {"world": "Pale"}), ("book", {"to": "Pale"}):
        with pytest.raises(NotAllowed):
            table.do(ANN, do, **fields)


@pytest.mark.parametrize(("system", "ticket"), [("frontier-bx", "storage"), ("d30", "steerage")])
def test_the_other_games_sail_by_their_own_calendars(system, ticket):
    table = Table(system, [quick(system, 1), quick(system, 2)])
    table.do(REFEREE, "reward", credits=1000)
    table.do(REFEREE, "add-world", details={"name": "Home"})
    table.do(REFEREE, "add-world", details={"name": "Away"}, near="Home", light_years=4)
    table.do(REFEREE, "locate", world="Home")
    before, fare = table.count(RIK, "credits"), {"storage": 30, "steerage": 3}[ticket]
    book(table, to="Away", ticket=ticket)
    assert table.count(RIK, "credits") == before - 4 * fare
    assert quote(table.campaign, "Away").arrival == "Year 1, Day 5"


def test_no_ship_leaves_during_a_fight(table):
    thug = {"id": "thug", "system": "frontier", "name": "Thug"}
    table.do(REFEREE, "new-fight")
    table.do(REFEREE, "fight", order=orders.AddFoes(opponent=thug))
    table.do(REFEREE, "fight", order=orders.Start())
    with pytest.raises(RuleError, match="End the fight"):
        book(table)


def test_a_voyage_that_would_kill_asks_first():
    table = dying("frontier-bx")
    table.do(REFEREE, "locate", world="Prenglar")
    with pytest.raises(Peril, match="Rik would die"):
        book(table, payer="other")
    book(table, payer="other", regardless=True)
    assert star_map_view(table.campaign).party == "triad"
    assert RIK not in living(table.campaign)
