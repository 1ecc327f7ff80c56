"""The seven steps, and what each asks."""

from dataclasses import dataclass
from typing import Literal

from farstar.adventure.maps import Interior, Key, PictureMap, Wilderness
from farstar.adventure.model import (
    Adventure,
    Awards,
    Challenge,
    Clue,
    Event,
    Figure,
    Foes,
    RandomEvent,
    Setting,
    SpecialRule,
)

Kind = Literal["line", "text", "rows", "number", "flag", "one", "many", "themes", "check"]


@dataclass(frozen=True)
class Ask:
    """A question, and the field that holds its answer. `among` names what the answer is picked from.

    In a label, `{unit}` is the system's unit of distance.
    """

    name: str
    label: str
    hint: str = ""
    kind: Kind = "text"
    among: str = ""


@dataclass(frozen=True)
class Group:
    """One list of parts. `name` is its field in the adventure."""

    name: str
    title: str
    one: str
    about: str = ""


@dataclass(frozen=True)
class Step:
    id: str
    title: str
    about: str
    groups: tuple[Group, ...] = ()


# fmt: off
STEPS = (
    Step("theme", "Theme", "Begin with the story in a nutshell. A sentence for each answer is plenty."),
    Step("settings", "Settings",
         "Where does it happen? Three to five places fill an evening. Each should let the party do or learn "
         "something that brings the goal nearer.",
         (Group("settings", "Settings", "setting"),)),
    Step("events", "Events",
         "Break the job into challenges, each in a setting. Then join them up: something must lead to the goal, "
         "and no one roll or clue should be the only way there.",
         (Group("events", "Events", "event"),
          Group("clues", "Clues", "clue", "What the players learn, and where it sends them. Each is a handout."),
          Group("random_events", "Random events", "random event",
                "Things that may happen as time passes, or on entering a place. In play, the clock rolls for them."),
          Group("tables", "Tables", "table", "For a random event that could be one of several things."))),
    Step("cast", "NPCs and creatures",
         "Who and what will the party meet? Anyone it may fight needs statistics. Then go back to an event and "
         "add them as foes.",
         (Group("cast", "The cast", "NPC or creature"),)),
    Step("rules", "Special rules",
         "Does anything happen that the game has no rule for, such as thin air, a rising tide or a countdown? "
         "Settle it now, and play need not stop. Many adventures need none.",
         (Group("special_rules", "Special rules", "special rule"),)),
    Step("outline", "Outline", "Pull it together: how it opens, how it is likely to run, and how it ends."),
    Step("maps", "Maps",
         "Map the places where it matters who stands where, and any country to be crossed. Players see only "
         "what you reveal.",
         (Group("maps", "Maps", "map"),)),
)
EVENT_KINDS = {
    "obstacle": "An obstacle, to fight or get past",
    "puzzle": "A puzzle, to solve by wits",
    "boon": "A boon: a chance to gain something useful",
    "excitement": "Excitement, for its own sake",
}
SCALES = {"2": "2 m: a building", "5": "5 m: a complex"}
UNITS = {"m": "Metres", "yd": "Yards", "ft": "Feet"}
LOOSE_END = Ask("loose_ends", "Loose end")
TABLE_ASKS = (
    Ask("rows", "Rows", "[[2d6]] is rolled, and [[Loot]] draws from the table called Loot", "rows"),
    Ask("once", "Each row comes up only once", kind="flag"),
    Ask("about", "Notes on using it"),
)
_NAME = Ask("name", "Name", kind="line")
_METRES = Ask("metres", "Metres to a cell", kind="number")
ASKS: dict[type, tuple[Ask, ...]] = {
    Adventure: (
        Ask("title", "Title", "players see it", "line"),
        Ask("themes", "What kind of story is it?", "one, several, or your own", "themes"),
        Ask("before", "What happened before the party comes in?", "the truth, for you alone"),
        Ask("goal", "What must the party do to finish the job?"),
        Ask("obstacles", "What will stand in its way?", "people, places, machines, time"),
        Ask("start", "Where does the party start?", kind="one", among="starts"),
        Ask("briefing", "What are the players told at the start?", "who hires them, for what, and for how much"),
        Ask("outline", "How is it likely to run, from first scene to last?", "your guide at the table"),
    ),
    Awards: (
        Ask("pay", "Pay", kind="number"),
        Ask("experience", "Experience", kind="number"),
        Ask("terms", "On what terms?", "bonuses, and what half a job earns"),
    ),
    Setting: (
        _NAME,
        Ask("purpose", "What part of the job can be done here?"),
        Ask("when", "When does the party get here?"),
        Ask("learned", "What can it find out here?"),
        Ask("look", "What does the place look like?", "read aloud to the players"),
        Ask("inhabitants", "Who or what is here?", "people, creatures, robots, plants, weather"),
        Ask("features", "Does anything slow the party, hide things or bar the way?"),
        Ask("leads_to", "Where can anyone go on to from here?", "with no roll or clue", "many", "leads"),
        Ask("place", "Where is it on a map?", kind="one", among="places"),
    ),
    Event: (
        _NAME,
        Ask("kind", "What is it for?", kind="one", among="kinds"),
        Ask("setting", "Where does it happen?", kind="one", among="homes"),
        Ask("read_aloud", "What do the players see as it begins?", "read aloud"),
        Ask("elements", "What is really going on?", "people, creatures, weather, barriers, alarms"),
        Ask("cast", "Who takes part?", "from NPCs and creatures", "many", "cast"),
        Ask("reactions", "How do they react to the party, and what do they do?"),
        Ask("leads_to", "Whatever the dice say, it leads to", "an event named here waits until it is led to", "many",
            "leads"),
    ),
    Challenge: (
        Ask("what", "Check", kind="check"),
        Ask("modifier", "Modifier", "plus helps", "number"),
        Ask("against", "Level", "of a lock, say", "number"),
        Ask("why", "What is it rolled for?", kind="line"),
        Ask("success", "On a success"),
        Ask("success_leads_to", "Success leads to", kind="many", among="leads"),
        Ask("failure", "On a failure"),
        Ask("failure_leads_to", "Failure leads to", kind="many", among="leads"),
    ),
    Foes: (
        Ask("who", "Foe", kind="one", among="cast"),
        Ask("count", "How many", kind="number"),
        Ask("distance", "{unit} away", kind="number"),
        Ask("hidden", "Hidden at first", kind="flag"),
    ),
    Clue: (
        _NAME,
        Ask("text", "What do the players learn?", "name a place, a person or a time"),
        Ask("leads_to", "Where does it send them?", kind="many", among="leads"),
    ),
    RandomEvent: (
        _NAME,
        Ask("chance", "What is the chance, in percent?", kind="number"),
        Ask("hours", "Roll every how many hours?", "leave empty to roll on entering a setting", "number"),
        Ask("settings", "In which settings?", "with none, everywhere", "many", "settings"),
        Ask("text", "What happens?"),
        Ask("table", "Or roll again, on this table", kind="one", among="tables"),
        Ask("event", "Does it start one of your events?", kind="one", among="events"),
        Ask("once", "It happens only once", kind="flag"),
    ),
    Figure: (
        _NAME,
        Ask("purpose", "What part do they play in the story?"),
        Ask("motive", "What do they want?"),
        Ask("look", "How do they look and sound?"),
        Ask("reaction", "How do they treat the party?", "and what would change their mind"),
    ),
    SpecialRule: (_NAME, Ask("text", "When does it apply, what is rolled, and what follows?")),
    Interior: (_NAME, Ask("metres", "Scale", kind="one", among="scales")),
    PictureMap: (_NAME, _METRES),
    Wilderness: (_NAME, _METRES, Ask("riding", "Vehicle's km an hour", "empty if on foot", "number")),
    Key: (Ask("name", "Room or site", kind="line"), Ask("note", "Note", "for you alone")),
}
# fmt: on
