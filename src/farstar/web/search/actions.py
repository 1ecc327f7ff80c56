"""The referee's actions and pages, with the words that might be typed for each. None does more than open."""

from collections.abc import Iterator

from farstar.campaign.battlefield.board import Board
from farstar.combat import combat_rules
from farstar.web.search.ranking import MOST_IN_A_GROUP, Group
from farstar.web.search.results import Address, Result, dialog
from farstar.web.server.access import Seated

ACTIONS, PAGES = "Actions", "Pages"


def _action(name: str, address: Address, note: str, aliases: str) -> Result:
    return Result(ACTIONS, name, address, note, aliases)


def _page(name: str, address: Address, note: str, aliases: str = "") -> Result:
    return Result(PAGES, name, address, note, aliases)


# The commonest come first.
_ALWAYS = (
    _action(
        "Call for a check",
        dialog("table:dialog", "call"),
        "Ask players to roll",
        "check, skill check, ability check, save, saving throw, test, perception, secret roll",
    ),
    _action(
        "Reward",
        dialog("table:dialog", "reward"),
        "Give experience and pay",
        "xp, exp, experience, give xp, award xp, level up, pay, money, credits",
    ),
    _action(
        "Pass time",
        dialog("clock:dialog", "time"),
        "Wait, rest or sleep",
        "rest, long rest, short rest, sleep, wait, camp, night, heal, clock, date, calendar",
    ),
    _action(
        "Invite players",
        Address("table:players"),
        "The code that phones scan, and who has a seat",
        "join, qr code, link, invitation, seats, approve, new phone, revoke, kick, see their screen",
    ),
    _action("Roll dice", dialog("table:dialog", "dice"), "Any dice", "roll, die, d100, d30, d20, d10, d6"),
    _action("Contest", dialog("table:dialog", "contest"), "One check against another", "opposed, versus, vs"),
    _action("Whisper", dialog("table:dialog", "whisper"), "To one player", "private message, secret, chat"),
    _action("Private notes", dialog("table:dialog", "notes"), "No player sees them", "scratchpad, memo"),
    _action(
        "Add a character",
        Address("characters:new", outside=True),
        "Make one, or bring one from a file",
        "new character, create character, import character, pc, pregen",
    ),
    _action(
        "Choose an adventure",
        dialog("story:dialog", "adventures"),
        "Start, pause or resume one",
        "start adventure, run adventure, generate adventure, module, scenario, pause, resume",
    ),
    _action("Choose a map", dialog("maps:choose"), "Draw, upload or put away", "map, battle map, upload map"),
    _action(
        "Countdowns", dialog("clock:dialog", "countdowns"), "Start or stop one", "timer, counter, deadline"
    ),
    _action("Food and water", dialog("clock:dialog", "supplies"), "Supplies and foraging", "rations, forage"),
    _action(
        "Add found goods",
        dialog("goods:dialog", "find"),
        "Into the party's locker",
        "loot, treasure, give item, find",
    ),
    _action(
        "Pay the party", dialog("goods:dialog", "split", pay=""), "Split a sum", "split money, share credits"
    ),
    _action(
        "Table display", dialog("display:controls"), "For a TV or projector", "tv, projector, second screen"
    ),
    _action("New journal entry", dialog("journal:new"), "A person, place or note", "write, note, handout"),
    _action(
        "Show a picture",
        Address("journal:journal"),
        "Open an entry that has one, or add one",
        "picture, image, handout, illustration",
    ),
    _action(
        "End the evening",
        Address("journal:evenings"),
        "And write its recap",
        "end evening, end session, next session",
    ),
    _action("Add a world", dialog("voyages:world"), "To the star map", "new world, new planet"),
    _action(
        "Show the hints again",
        Address("table:table", query={"hints": "again"}),
        "The first-time hints, on this device",
        "help, tips, tour, tutorial",
    ),
    _page("Table", Address("table:table"), "The party and the log", "party, characters, log, undo, offer"),
    _page("Story", Address("story:story"), "The scene and its map", "scene, adventure"),
    _page("Journal", Address("journal:journal"), "People, places and notes"),
    _page("Evenings", Address("journal:evenings"), "Recaps and the chronicle", "recap, sessions, chronicle"),
    _page(
        "Goods", Address("goods:goods"), "The locker and the purse", "locker, purse, inventory, trade, loot"
    ),
    _page(
        "Stars", Address("voyages:stars"), "The star map", "star map, planets, travel, voyage, book passage"
    ),
    _page("Players", Address("table:players"), "The invitation and the seats"),
    _page(
        "Settings",
        Address("table:settings"),
        "Optional rules, house rules, printing and export",
        "options, house rules, packs, print, pdf, export, backup, rename, delete campaign",
    ),
    _page("Rules", Address("reference:search", outside=True), "Browse the reference", "reference, rulebook"),
    _page("Adventures", Address("workshop:shelf", outside=True), "Write or edit one", "workshop, editor"),
)
_FIGHT_WORDS = "initiative, roll initiative, combat, battle, encounter, attack, enemies, monsters, foes, npc"
_START_A_FIGHT = _action("Start a fight", Address("opponents:add_foes"), "Choose the foes", _FIGHT_WORDS)
_IN_A_FIGHT = (
    _action(
        "Go to the fight",
        Address("fights:fight"),
        "Initiative, turns and ending it",
        "initiative, roll initiative, start a fight, end the fight, turn order, combat, battle, attack",
    ),
    _action(
        "Add foes", Address("opponents:add_foes"), "To this fight", "reinforcements, enemies, monsters, npc"
    ),
    _action("Surprise, reaction and morale", dialog("fights:dialog", "sides"), "For a side", "ambush, flee"),
)
_WITH_FIGHTS = (
    _action(
        "Hazards and rest",
        dialog("fights:dialog", "hazards"),
        "Harm that is no attack",
        "damage, fall, falling, fire, trap",
    ),
    _action("Set up a chase", dialog("things:chase"), "In vehicles", "pursuit, car chase"),
    _action(
        "Recruit a companion", Address("companions:recruit"), "Hired or tamed", "hireling, ally, pet, hire"
    ),
    _action("Add a thing", dialog("things:edit"), "A lock, alarm, computer, robot or vehicle", "new thing"),
    _page("Fight", Address("fights:fight"), "Turns, attacks and the forecast", "tracker, forecast"),
    _page("Things", Address("things:things"), "Locks, computers, robots and vehicles"),
)
_GARAGE = _action("Buy or rent a vehicle", Address("things:garage"), "For the party", "garage, car")
_IN_AN_ADVENTURE = (
    _action("Places", dialog("story:dialog", "goto"), "Move the party", "go to, travel, reveal map, fog"),
    _action(
        "Outline, clues, tables", dialog("story:dialog", "handbook"), "The whole adventure", "goal, cast"
    ),
    _action(
        "Finish and award",
        dialog("story:dialog", "conclude"),
        "End the adventure",
        "awards, end adventure, xp",
    ),
)
_ON_A_MAP = _action(
    "How to use the map", dialog("stage:dialog", "controls"), "Taps and keys", "help, shortcuts"
)


def available(here: Seated) -> Iterator[Result]:
    """Those that would open as things stand."""
    campaign = here.campaign
    if here.fights:
        yield from _IN_A_FIGHT if campaign.fight and campaign.fight.phase != "over" else [_START_A_FIGHT]
    yield from _ALWAYS
    if here.fights:
        yield from _WITH_FIGHTS
        machines = combat_rules(here.system).machines
        yield from [_GARAGE] if machines.vehicles else ()
        for one in machines.builders:
            address = Address("things:builder", (one.id,), outside=True)
            yield _action(f"Build a {one.name.lower()}", address, "Design and price one", "")
    yield from _IN_AN_ADVENTURE if campaign.adventure else ()
    yield from [_ON_A_MAP] if Board.of(campaign) else ()


def commonest(here: Seated) -> Group:
    """For an empty box."""
    return Group(ACTIONS, list(available(here))[:MOST_IN_A_GROUP])
