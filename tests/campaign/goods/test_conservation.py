"""Whatever is given, fired, undone or updated, the sum of all goods is what was there, less what was used."""

from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from farstar.campaign.core.context import system_of
from farstar.campaign.core.events import replay
from farstar.campaign.core.state import REFEREE
from farstar.campaign.goods.views import goods_view
from farstar.errors import RuleError
from farstar.systems import get_system
from farstar.systems.d30.characters import supplies as magazines
from farstar.systems.frontier_shared.characters import supplies
from farstar.systems.frontier_shared.characters.item_kinds import with_own
from tests.campaign.goods.crew import Crew
from tests.campaign.goods.ledger import totals
from tests.campaign.players import ANN, BOB, RIK, TESS

FRONTIER = {"laser-pistol": 1, "sonic-knife": 1, "powerclip": 2, "beltpack": 1, "military-skeinsuit": 1}
D30 = {"pistol": 1, "pistol-magazine": 2, "arrows": 1}
HOLDERS = st.sampled_from([RIK, TESS, "locker", "pirate-1", "pirate-2"])
CHARACTERS = st.sampled_from([RIK, TESS])
SEATS = st.sampled_from([REFEREE, REFEREE, ANN, BOB])
PICK = st.integers(0, 40)


def pick(things, number):
    things = list(things)
    return things[number % len(things)] if things else None


def use_up(system, body, number, amount):
    """Fires a gun or wears a suit as a fight does, and returns how much that came to."""
    if system == "d30":
        book = get_system(system).book
        ammo = pick((key for key in body.gear if magazines.shots(book, body, key)), number)
        shots = min(amount, magazines.shots(book, body, ammo)) if ammo else 0
        for _ in range(shots):
            magazines.fire(book, body, ammo)
        return shots
    book = get_system("frontier").book
    gear = with_own(book, body)
    key = pick((key for key in body.gear if key in gear.weapons or key in gear.defenses), number)
    if key in gear.defenses:
        points = min(amount, supplies.reserve(book, body, gear.defenses[key]))
        supplies.drain(book, body, gear.defenses[key], points)
        return points
    shots = 0
    while key and shots < amount:
        if supplies.RELOADING.of(body, key):
            supplies.reload(body, gear.weapons[key])
        if not supplies.shots_ready(book, body, gear.weapons[key], 1):
            break
        supplies.spend(book, body, gear.weapons[key], 1)
        shots += 1
    return shots


class Goods(RuleBasedStateMachine):
    def __init__(self, system):
        super().__init__()
        kit = D30 if system == "d30" else FRONTIER
        self.system, self.crew = system, Crew(kit, kit, system)
        figure, skill = ("shots", {}) if system == "d30" else ("rounds", {"skill": "projectile"})
        for key, size in ((RIK, 6), (TESS, 9)):
            self.crew.own(key, "Darts", 2, kind="ammunition", figures={figure: size})
            self.crew.own(key, "Dart gun", kind="ranged", damage="1d10", figures={"ammo": "Darts", **skill})
            for number in range(4):
                self.use(key, number, 4 + number, counted=False)
        self.crew.foes(kit, count=2)
        self.crew.fell("pirate-1")
        self.start, self.first = totals(self.crew.campaign), self.crew.campaign.events + 1
        # By event: what it made or used up. Only those that are not undone count.
        self.changes, self.files = {}, []

    def attempt(self, seat, do, **fields):
        with suppress(RuleError):
            return self.crew.do(seat, do, **fields)

    def changing(self, key, do, **fields):
        before = totals(self.crew.campaign)
        if number := self.attempt(REFEREE, "change", character=key, action={"do": do, **fields}):
            self.changes[number] = Counter(totals(self.crew.campaign))
            self.changes[number].subtract(before)
            # An older file rightly undoes such things, which is no matter of goods changing hands.
            self.files.clear()
        return number

    def left(self):
        """The shots, SEU and points that remain among all holders."""
        system, found = system_of(self.crew.campaign), totals(self.crew.campaign)
        total = 0
        for key, number in found.items():
            if key[0] == "used":
                total -= number
            elif key[0] == "count" and (item := system.items.get(key[1])):
                names = ("shots", "rounds", "wear") if hasattr(item, "ammo") else ("rounds", "wear", "seu")
                total += number * sum(getattr(item, name, 0) for name in names)
            elif key[0] == "count" and "'Dart gun'" not in key[1]:
                total += number * (6 if "'6'" in key[1] else 9)
        return total

    @rule(key=CHARACTERS, number=PICK, amount=st.integers(1, 25))
    def use(self, key, number, amount, counted=True):
        before = self.crew.campaign.characters[key]
        body = before.working_copy()
        if spent := use_up(self.system, body, number, amount):
            counters = {
                one: body.count(one) - before.count(one) for one in {*before.counters, *body.counters}
            }
            used = {
                one: gone for one, count in before.gear.items() if (gone := count - body.gear.get(one, 0))
            }
            if not counted:
                self.crew.change(REFEREE, key, "tally", counters=counters, used=used)
                return
            left = self.left()
            assert self.changing(key, "tally", counters=counters, used=used)
            assert self.left() == left - spent

    @rule(key=CHARACTERS, credits=st.integers(1, 150))
    def spend(self, key, credits):
        self.changing(key, "pay", credits=-credits)

    @rule(seat=SEATS, source=HOLDERS, to=HOLDERS, number=PICK, count=st.integers(1, 2), exact=st.booleans())
    def give(self, seat, source, to, number, count, exact):
        view = goods_view(self.crew.campaign, REFEREE)
        holder = next(
            one for one in (view.locker, *view.characters, *view.fallen, *view.others) if one.key == source
        )
        if lot := pick(holder.lots, number):
            used = lot.used if exact else None
            self.attempt(
                seat, "give", source=source, to=to, item=lot.item, used=used, count=min(count, lot.count)
            )

    @rule(seat=SEATS, source=HOLDERS, to=HOLDERS, credits=st.integers(1, 120))
    def hand_over_money(self, seat, source, to, credits):
        self.attempt(seat, "give", source=source, to=to, credits=credits)

    @rule(seat=SEATS, sources=st.lists(HOLDERS, max_size=2), to=HOLDERS)
    def take_all(self, seat, sources, to):
        self.attempt(seat, "take-all", sources=sources, to=to)

    @rule(seat=SEATS)
    def split(self, seat):
        self.attempt(seat, "split")

    @rule(seat=SEATS, back=st.integers(0, 6))
    def undo(self, seat, back):
        event = self.crew.campaign.events - back
        undone = event >= self.first and self.attempt(seat, "undo", event=event)
        if undone and {event, self.crew.events[-1].redoes} & self.changes.keys():
            self.files.clear()

    @rule(source=HOLDERS, to=CHARACTERS, number=PICK, amount=st.integers(1, 25))
    def undo_a_gift_that_was_used(self, source, to, number, amount):
        """The other rules seldom come in this order."""
        given = self.attempt(REFEREE, "take-all", sources=[source], to=to)
        self.use(to, number, amount)
        if given:
            self.attempt(REFEREE, "undo", event=given)

    @rule(key=CHARACTERS)
    def save_a_file(self, key):
        self.files.append(self.crew.campaign.characters[key])

    @rule(number=PICK)
    def update_from_a_file(self, number):
        if file := pick(self.files, number):
            self.attempt(REFEREE, "bring", character=file, twice="update")

    @invariant()
    def nothing_is_made_or_lost(self):
        expected = Counter(self.start)
        for number, change in self.changes.items():
            if number not in self.crew.campaign.undone:
                expected.update(change)
        assert totals(self.crew.campaign) == {key: number for key, number in expected.items() if number}

    @invariant()
    def all_use_is_on_something_that_is_owned(self):
        system = system_of(self.crew.campaign)
        for character in self.crew.campaign.characters.values():
            settled = character.working_copy()
            system.settle(settled)
            kept = [key for key in character.counters if not key.startswith("empty:")]
            assert [settled.count(key) for key in kept] == [character.count(key) for key in kept]

    def teardown(self):
        assert self.crew.breaches() == []
        assert replay(self.crew.founded, self.crew.events) == self.crew.campaign


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_goods_are_conserved(system):
    run_state_machine_as_test(
        lambda: Goods(system), settings=settings(max_examples=20, stateful_step_count=40)
    )
