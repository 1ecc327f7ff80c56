"""Whatever is done at a table, in whatever order, these promises hold."""

from base64 import b64decode
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from farstar.campaign import clock_views, fight_views, map_views, story_views
from farstar.campaign.battlefield.board import Board
from farstar.campaign.core.events import replay
from farstar.campaign.core.state import REFEREE, Campaign
from farstar.campaign.goods.views import goods_view
from farstar.campaign.journal_views import SeenJournal, showing_view
from farstar.campaign.state_check import fault
from farstar.campaign.voyages.views import star_map_view
from farstar.combat import combat_rules
from farstar.errors import FarstarError
from farstar.formats.native.campaigns import campaign_chunks
from farstar.rules.character.history import history_terms
from farstar.systems import get_system
from tests.campaign.goods.ledger import totals
from tests.campaign.journal.test_evenings import listed
from tests.campaign.players import ANN, BOB, RIK, TESS, Table, quick
from tests.campaign.story.test_adventuring import ADVENTURE, BASE
from tests.web.campaign_files import opened
from tests.web.frozen_play import noise

SECRET = "xyzzy"
SEATS, PLAYERS = st.sampled_from([REFEREE, ANN, BOB]), st.sampled_from([ANN, BOB])
KEYS, SMALL = st.sampled_from([RIK, TESS]), st.integers(1, 40)
ITEMS = st.sampled_from(["knife", "rope"])


def shaped(do, **fields):
    fields = {
        name: one if isinstance(one, st.SearchStrategy) else st.just(one) for name, one in fields.items()
    }
    return st.fixed_dictionaries({"do": st.just(do), **fields})


ACTIONS = st.one_of(
    shaped("wound", points=SMALL),
    shaped("heal", points=SMALL),
    shaped("pay", credits=st.integers(-50, 50)),
    *(shaped(do, item=ITEMS) for do in ("buy", "sell", "gain", "lose", "stow")),
    shaped("improve", what=st.sampled_from(["STR", "medical", "level"])),
    shaped("override", what="STR", value=st.sampled_from([-5, 0, 1, 12, 31, 101, 10**9])),
    shaped(
        "effect",
        name="Drug",
        effect=st.sampled_from([None, *({"ability": "STR", "amount": n} for n in (-1000, 1000))]),
    ),
    shaped("describe", detail="name", text=st.sampled_from(["Zed", "007"])),
)
COMMANDS = st.one_of(
    shaped("say", text="Hello"),
    shaped("check", character=KEYS, what="STR"),
    shaped("call", what="STR"),
    shaped("contest", first={"character": RIK, "what": "STR"}, second={"character": TESS}),
    shaped("reward", experience=st.integers(0, 3), credits=SMALL),
    shaped("retire", character=KEYS, back=st.booleans()),
    shaped("assign", character=st.just(TESS), seat=SEATS),
    shaped("offer", characters=st.just([TESS]), offered=st.booleans()),
    shaped("pick", character=KEYS),
    shaped("portrait", character=KEYS, portrait=st.sampled_from([None, noise(8, 1)])),
    shaped("revoke", seat=PLAYERS, back=st.booleans()),
    shaped("seat", name=st.sampled_from(["Cy", "Di"])),
    shaped("configure", name=st.sampled_from(["The Rim", "The Core"])),
)
CELLS = st.tuples(st.integers(0, 18), st.integers(0, 4))
PLAY = st.one_of(
    shaped("new-fight"),
    shaped("clear-fight"),
    shaped("fight", order=st.sampled_from([{"do": do} for do in ("start", "start", "end-turn", "end")])),
    shaped("go", setting=st.sampled_from(["camp", "hall"])),
    shaped("tell", part=st.sampled_from(["note", "ambush"])),
    shaped("tick", event="ambush"),
    shaped("stage", event="ambush", check=st.sampled_from([None, 0])),
    shaped("uncover", at=st.none() | CELLS, hide=st.booleans()),
    shaped("token", token=KEYS, at=CELLS),
    shaped("door", door="14.5,1.5", state=st.sampled_from(["open", "closed", "locked"])),
    shaped("fog", fog=st.sampled_from(["sight", "manual"])),
    shaped("lay-map", map=BASE),
    shaped("map", map=st.sampled_from(["", "base", "wilds"])),
    shaped("time", hours=SMALL, resting=st.booleans()),
    shaped("travel", at=st.tuples(st.just(0), st.integers(0, 4))),
    shaped("conclude"),
    shaped("run"),
)
ADVENTURES, WORLDS = st.sampled_from(["a", "b"]), st.sampled_from(["Ash", "Brine"])
# The commands that only the referee gives, for what outlasts an evening.
CAMPAIGN = st.one_of(
    shaped("time", turns=SMALL, minutes=SMALL, days=st.integers(0, 3), regardless=st.booleans()),
    shaped("date", year=SMALL, day=SMALL),
    shaped("supplies", rule=st.sampled_from(["adventure", "uncounted", "counted", "desert"])),
    shaped("forage", character=KEYS),
    shaped("countdown", name="Tide", amount=SMALL, unit=st.sampled_from(["turns", "hours", "times"])),
    shaped("start-countdown", part="fuse"),
    *(shaped(do, adventure=ADVENTURES) for do in ("resume", "abandon")),
    shaped("find", item=st.none() | ITEMS, credits=SMALL),
    shaped("discard", credits=SMALL),
    shaped("split", pay=SMALL),
    shaped("next-evening"),
    shaped("recap", start=1, text="We set out."),
    shaped("show", part="note"),
    shaped("take-down"),
    shaped("locate", world=WORLDS),
    shaped("edit-world", world="Brine", details={"name": "Brine", "about": "Wet."}),
    shaped("remove-world", world=WORLDS),
    shaped("edit-route", start="Ash", end="Brine", light_years=st.integers(1, 3)),
    shaped("remove-route", start="Ash", end="Brine"),
    shaped("add-route", start="Ash", end="Brine", light_years=2),
)
# Bob may learn none of these. Rik is never handed to him.
SECRETS = st.sampled_from(
    [
        (REFEREE, {"do": "notes", "text": SECRET}),
        (REFEREE, {"do": "say", "text": SECRET, "to": ANN}),
        (REFEREE, {"do": "call", "what": "STR", "reason": SECRET, "secret": True}),
        (
            REFEREE,
            {
                "do": "contest",
                "first": {"character": TESS, "what": "STR"},
                "second": {"name": SECRET, "target": 9},
                "secret": True,
            },
        ),
        (REFEREE, {"do": "countdown", "name": SECRET, "amount": 1, "secret": True}),
        (REFEREE, {"do": "countdown", "name": "Dusk", "amount": 1, "text": SECRET}),
        (REFEREE, {"do": "entry", "name": SECRET, "text": SECRET, "hidden": True}),
        (REFEREE, {"do": "entry", "name": "Port", "text": "Busy.", "secret": SECRET}),
        (ANN, {"do": "say", "text": SECRET, "to": REFEREE}),
        (
            ANN,
            {
                "do": "change",
                "character": RIK,
                "action": {"do": "describe", "detail": SECRET, "text": SECRET},
            },
        ),
    ]
)


def standing(campaign):
    """What play can see. History, and the seats and characters that have left, are kept through an undo."""
    party = {key: one.model_dump(exclude={"history"}) for key, one in campaign.party.items()}
    seats = {key: seat for key, seat in campaign.seats.items() if not seat.revoked}
    rest = campaign.model_dump(exclude={"events", "undone", "seats", "characters", "owners"})
    return party, {key: campaign.owners[key] for key in party}, seats, rest


class Evening(RuleBasedStateMachine):
    def __init__(self, system):
        super().__init__()
        self.table = Table(system, (quick(system, 1), quick(system, 2)))
        self.transfers = set()

    def attempt(self, seat, command, regret=False):
        table, before = self.table, self.table.campaign
        unchanged = before.model_dump_json()
        try:
            number = table.do(seat, **command)
        except FarstarError:
            number = None
        assert before.model_dump_json() == unchanged
        moves_goods = command["do"] in ("give", "take-all", "split") and "pay" not in command
        if moves_goods or (command["do"] == "undo" and command["event"] in self.transfers):
            assert totals(table.campaign) == totals(before)
            self.transfers.add(number)
        # In a fight, one character's action may wound or heal another.
        elif seat != REFEREE and command["do"] != "fight":
            others = before.characters.keys() - before.played_by(seat).keys()
            assert all(table.campaign.characters[key] == before.characters[key] for key in others)
        if number and regret:
            # To regret a redo, undo once more what it restored.
            done, target = table.campaign, table.events[-1].redoes or number
            undone = table.do(REFEREE, "undo", event=target)
            assert standing(table.campaign) == standing(before)
            if not table.events[-1].redoes:
                table.do(REFEREE, "undo", event=undone)
                assert standing(table.campaign) == standing(done)
                table.do(REFEREE, "undo", event=target)
                assert standing(table.campaign) == standing(before)

    @rule(seat=SEATS, key=KEYS, action=ACTIONS, regret=st.booleans())
    def change(self, seat, key, action, regret):
        self.attempt(seat, {"do": "change", "character": key, "action": action}, regret)

    @rule(seat=st.just(REFEREE) | SEATS, command=COMMANDS, regret=st.booleans())
    def command(self, seat, command, regret):
        self.attempt(seat, command, regret)

    @rule(secret=SECRETS, regret=st.booleans())
    def hide(self, secret, regret):
        self.attempt(*secret, regret)

    @rule(seat=SEATS, regret=st.booleans())
    def answer(self, seat, regret):
        self.attempt(seat, {"do": "answer", "call": next(iter(self.table.campaign.calls), "none")}, regret)

    @rule(seat=SEATS, twice=st.sampled_from(["update", "both"]), regret=st.booleans())
    def bring(self, seat, twice, regret):
        self.attempt(
            seat, {"do": "bring", "character": self.table.campaign.characters[TESS], "twice": twice}, regret
        )

    @initialize(setting=st.sampled_from([None, "camp", "hall"]), fighting=st.booleans())
    def begin(self, setting, fighting):
        system = get_system(self.table.founded.system)
        self.foe = combat_rules(system).bestiary.npc("thug", 1, Random(1))
        self.adventure = ADVENTURE | {
            "system": system.id,
            "supplies": "counted",
            "cast": [{"id": "thug", "name": SECRET, "statistics": self.foe}],
            "random_events": [{"id": "r", "name": SECRET, "chance": 50, "hours": 3, "text": SECRET}],
            "countdowns": [{"id": "fuse", "name": SECRET, "amount": 5, "secret": True, "event": "ambush"}],
            "clues": [ADVENTURE["clues"][0] | {"picture": noise(8, 2)}, *ADVENTURE["clues"][1:]],
        }
        self.table.do(REFEREE, "add-world", details={"name": "Ash"})
        self.table.do(REFEREE, "add-world", details={"name": "Brine"}, near="Ash", light_years=1)
        self.table.do(REFEREE, "locate", world="Ash")
        self.table.do(REFEREE, "find", item="knife", count=2, credits=300)
        if setting:
            for key in "b", "a":
                self.table.do(REFEREE, "run", adventure=self.adventure | {"id": key})
            self.table.do(REFEREE, "go", setting=setting)
            self.table.do(REFEREE, "show", part="note")
            if fighting:
                self.table.do(REFEREE, "stage", event="ambush")

    @rule(to=WORLDS, payer=st.sampled_from(["passengers", "purse", "other"]), regret=st.booleans())
    def sail(self, to, payer, regret):
        ticket = "steerage" if self.table.founded.system == "d30" else "storage"
        self.attempt(REFEREE, {"do": "book", "to": to, "ticket": ticket, "payer": payer}, regret)

    @rule(key=ADVENTURES, regret=st.booleans())
    def change_adventure(self, key, regret):
        self.attempt(REFEREE, {"do": "run", "adventure": self.adventure | {"id": key}}, regret)

    @rule(command=CAMPAIGN, regret=st.booleans())
    def campaign_on(self, command, regret):
        self.attempt(REFEREE, command, regret)

    @rule(data=st.data(), regret=st.booleans())
    def change_a_countdown(self, data, regret):
        key = st.sampled_from(list(self.table.campaign.countdowns) or ["none"])
        command = st.one_of(
            shaped("change-countdown", countdown=key, steps=st.integers(-2, 40)),
            shaped("change-countdown", countdown=key, minutes=st.integers(-400, 400)),
            shaped("stop-countdown", countdown=key),
        )
        self.attempt(REFEREE, data.draw(command), regret)

    @rule(data=st.data(), regret=st.booleans())
    def keep_company(self, data, regret):
        key = st.sampled_from(list(self.table.campaign.companions) or ["none"])
        command = st.one_of(
            shaped(
                "recruit", opponent=self.foe, name=st.sampled_from(["Bex", "Cor"]), seat=SEATS, wage=SMALL
            ),
            shaped("recruit", foe=f"{self.foe.id}-1", name="Turncoat"),
            shaped("terms", companion=key, seat=SEATS, payer=st.sampled_from(["purse", RIK])),
            shaped("dismiss", companion=key),
        )
        self.attempt(REFEREE, data.draw(command), regret)

    @rule(seat=SEATS, data=st.data(), regret=st.booleans())
    def move_goods(self, seat, data, regret):
        view = goods_view(self.table.campaign, REFEREE)
        holders = (view.locker, *view.characters, *view.companions, *view.fallen, *view.others)
        source, to = data.draw(st.sampled_from(holders)), st.sampled_from([one.key for one in holders])
        item = st.sampled_from([lot.item for lot in source.lots] or ["knife"])
        command = st.one_of(
            shaped("give", source=source.key, to=to, item=item),
            shaped("give", source=source.key, to=to, credits=SMALL),
            shaped("take-all", sources=st.sampled_from([[], [source.key]]), to=to),
            shaped("split"),
        )
        self.attempt(seat, data.draw(command), regret)

    @rule(seat=SEATS, data=st.data(), regret=st.booleans())
    def write(self, seat, data, regret):
        key = st.sampled_from(list(SeenJournal(self.table.campaign, REFEREE).entries) or ["none"])
        command = st.one_of(
            shaped("entry", name=st.sampled_from(["Port", "Camp"]), text="Near Hall."),
            shaped("entry", entry=key, text="Near Port."),
            shaped("remove-entry", entry=key),
        )
        self.attempt(seat, data.draw(command), regret)

    @rule(command=PLAY, regret=st.booleans())
    def play(self, command, regret):
        self.attempt(REFEREE, command, regret)

    @rule(at=CELLS, regret=st.booleans())
    def walk(self, at, regret):
        self.attempt(ANN, {"do": "token", "token": RIK, "at": at}, regret)

    @rule(regret=st.booleans())
    def play_the_foes(self, regret):
        campaign = self.table.campaign
        if campaign.fight and campaign.fight.phase == "fighting":
            turns = [one.turn for one in fight_views.proposed(campaign, REFEREE)]
            if turns:
                self.attempt(
                    REFEREE, {"do": "play-turns", "round": campaign.fight.round, "turns": turns}, regret
                )

    @invariant()
    def everyone_in_a_fight_on_a_map_has_a_token_on_open_ground(self):
        campaign = self.table.campaign
        if (board := Board.of(campaign)) and campaign.fight and campaign.fight.phase != "over":
            for one in fight_views.fight_view(campaign, REFEREE).combatants:
                assert board.ground.holds(one.at)

    @rule(hidden=st.booleans(), regret=st.booleans())
    def add_a_foe(self, hidden, regret):
        foe = self.foe.model_copy(update={"id": SECRET, "name": SECRET}) if hidden else self.foe
        self.attempt(
            REFEREE, {"do": "fight", "order": {"do": "add", "opponent": foe, "hidden": hidden}}, regret
        )

    @rule(seat=st.just(REFEREE) | SEATS, data=st.data(), regret=st.booleans())
    def manoeuvre(self, seat, data, regret):
        campaign = self.table.campaign
        actors = ["", *(one.id for one in fight_views.fight_view(campaign, REFEREE).combatants)]
        actor = data.draw(st.sampled_from(actors))
        if able := [one for one in fight_views.offered(campaign, REFEREE, actor) if not one.barred]:
            chosen = data.draw(st.sampled_from(able))
            targets = [data.draw(st.sampled_from(chosen.targets)).id] if chosen.most else []
            order = {"do": "act", "actor": actor, "manoeuvre": chosen.id, "targets": targets}
            self.attempt(seat, {"do": "fight", "order": order}, regret)

    @rule(seat=SEATS, back=st.integers(0, 8))
    def undo_an_earlier_one(self, seat, back):
        self.attempt(seat, {"do": "undo", "event": max(self.table.campaign.events - back, 1)})

    @invariant()
    def whatever_can_block_an_undo_is_in_the_log(self):
        event = self.table.events[-1]
        if any(getattr(patch, "shelf", "") != "tokens" for patch in event.patches):
            assert self.table.heard(REFEREE, event.number)

    @invariant()
    def bob_knows_no_secret(self):
        campaign = self.table.campaign
        seen = [self.table.view(BOB), *self.table.log(BOB), fight_views.fight_view(campaign, BOB)]
        seen += [story_views.story_view(campaign, BOB), map_views.map_view(campaign, BOB)]
        seen += [clock_views.clock_view(campaign, BOB), goods_view(campaign, BOB), star_map_view(campaign)]
        journal = SeenJournal(campaign, BOB)
        seen += [*map(journal.entry, journal.entries), *listed(self.table), showing_view(campaign)]
        assert not journal.search(SECRET).total
        assert SECRET not in str(seen).lower()

    @invariant()
    def history_explains_the_money(self):
        for character in self.table.campaign.characters.values():
            assert "edited by hand" not in [
                term.label for term in history_terms(character, "counters", "credits")
            ]

    def teardown(self):
        table = self.table
        assert not fault(table.campaign)
        assert replay(table.founded, table.events) == table.campaign
        assert Campaign.model_validate_json(table.campaign.model_dump_json()) == table.campaign
        exported = export(table.founded, table.events)
        campaign, events = opened(exported)
        assert campaign == table.campaign
        assert export(table.founded, events) == exported


def export(founded, events):
    pictures = (b64decode(event.attached[digest]) for event in events for digest in event.pictures)
    return b"".join(campaign_chunks("rim", founded, (event.text for event in events), pictures))


@pytest.mark.slow
@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_any_evening(system):
    run_state_machine_as_test(
        lambda: Evening(system), settings=settings(max_examples=40, stateful_step_count=50)
    )
