"""The seven steps, and what each asks."""

from dataclasses import dataclass
from typing import Literal

from farstar.adventure.maps import Interior, Key, PictureMap, Wilderness
from farstar.adventure.model import (
    Adventure,
    AdventureThing,
    Awards,
    Challenge,
    Clue,
    Countdown,
    Event,
    Figure,
    Foes,
    RandomEvent,
    Room,
    Setting,
    SpecialRule,
)
from farstar.combat.model.things import File, Program

Kind = Literal["line", "text", "rows", "number", "flag", "one", "many", "themes", "check"]


@dataclass(frozen=True)
class Question:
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

    @property
    def is_fixed_by_the_plot(self) -> bool:
        """Whether the generator has nothing else to put in the place of one of them."""
        return self.name in ("rooms", "things")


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
         (Group("settings", "Settings", "setting"),
          Group("rooms", "Rooms", "room",
                "A room has its own text, events, foes, things and loot, and comes up in play when the party sees "
                "into it. Add one here, or tap it on its map."))),
    Step("events", "Events",
         "Break the job into challenges, each in a setting. Then join them up: something must lead to the goal, "
         "and no one roll or clue should be the only way there.",
         (Group("events", "Events", "event"),
          Group("clues", "Clues", "clue", "What the players learn, and where it sends them. Each is a handout."),
          Group("random_events", "Random events", "random event",
                "Things that may happen as time passes, or on entering a setting or a terrain. In play, the clock "
                "rolls for them."),
          Group("tables", "Tables", "table", "For a random event that could be one of several things."))),
    Step("cast", "NPCs and creatures",
         "Who and what will the party meet? Anyone it may fight needs statistics. Then go back to an event and "
         "add them as foes.",
         (Group("cast", "The cast", "NPC or creature"),
          Group("things", "Things", "thing",
                "Locks, alarms, computers, robots and vehicles, for the party's skills to work on."))),
    Step("rules", "Special rules",
         "Is time short? Could the water run out? Does anything happen that the game has no rule for? "
         "Settle it now, and play need not stop. Many adventures need none of this.",
         (Group("countdowns", "Countdowns and counters", "countdown or counter",
                "A countdown runs by the clock: the liner explodes in 20 turns. A counter moves a step at a time: "
                "the villain is warned three times. Either can start an event when it runs out."),
          Group("special_rules", "Special rules", "special rule", "For thin air, low gravity and the like."))),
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
COUNTDOWN_UNITS = {
    "turns": "Turns of a fight",
    "minutes": "Minutes",
    "hours": "Hours",
    "days": "Days",
    "times": "Times: it is a counter",
}
SUPPLIES = {
    "uncounted": "No",
    "counted": "Yes: a ration and 2 litres a day each",
    "desert": "Yes, in a desert: a ration and 4 litres",
}
SCALES = {"2": "2 m: a building", "5": "5 m: a complex"}
UNITS = {"m": "Metres", "yd": "Yards", "ft": "Feet"}
LOOSE_END = Question("loose_ends", "Loose end")
TABLE_QUESTIONS = (
    Question("rows", "Rows", "[[2d6]] is rolled, and [[Loot]] draws from the table called Loot", "rows"),
    Question("once", "Each row comes up only once", kind="flag"),
    Question("about", "Notes on using it"),
)
_NAME = Question("name", "Name", kind="line")
_METRES = Question("metres", "Metres to a cell", kind="number")
THING_QUESTIONS = {one.name: one for one in (
    _NAME,
    Question("look", "What do the players see?"),
    Question("setting", "Where is it?", kind="one", among="whereabouts"),
    Question("at", "Its square", "column and row; tap the map", "line"),
    Question("level", "Level", "1 to 6", "number"),
    Question("model", "Model", kind="one", among="models"),
    Question("speed", "Top speed, km an hour", kind="number"),
    Question("seats", "Seats", kind="number"),
    Question("flies", "It flies", kind="flag"),
    Question("security", "Security", "0 for none, unless a program gives it", "number"),
    Question("skill", "The skill that works it", "if not the usual", "line"),
    Question("mission", "Its mission", kind="line"),
    Question("functions", "Its functions", "one to a line"),
    Question("contents", "What is in it?", "one to a line, as in Stimdose = 2"),
    Question("credits", "Money in it", kind="number"),
    Question("charges", "Charges", kind="number"),
    Question("timer", "Which countdown detonates it?", kind="one", among="timers"),
    Question("strength", "How strong is it against a blast?", kind="one", among="strengths"),
    Question("broken", "Its condition", kind="one", among="breakages"),
    Question("alarm", "Which alarm does opening it trip?", kind="one", among="alarms"),
    Question("sets_off", "What does it set off?", "as its alarm goes, or as it is opened", "many", "triggers"),
    Question("reveals", "What do they learn by succeeding?"),
    Question("leads_to", "Success leads to", kind="many", among="leads"),
    Question("camera", "It is a camera, which a computer can look through", kind="flag"),
    Question("unlocked", "It is not locked", kind="flag"),
    Question("alien", "It is alien, and so harder", kind="flag"),
    Question("hidden", "It is hidden until it is searched for or revealed", kind="flag"),
)}
QUESTIONS: dict[type, tuple[Question, ...]] = {
    Adventure: (
        Question("title", "Title", "players see it", "line"),
        Question("themes", "What kind of story is it?", "one, several, or your own", "themes"),
        Question("before", "What happened before the party comes in?", "the truth, for you alone"),
        Question("goal", "What must the party do to finish the job?"),
        Question("obstacles", "What will stand in its way?", "people, places, machines, time"),
        Question("start", "Where does the party start?", kind="one", among="starts"),
        Question("briefing", "What are the players told at the start?", "who hires them, for what, and for how much"),
        Question("outline", "How is it likely to run, from first scene to last?", "your guide at the table"),
        Question("supplies", "Are food and water counted?", kind="one", among="supplies"),
        Question("stores", "Days of food and water that the party is given", kind="number"),
    ),
    Awards: (
        Question("pay", "Pay", kind="number"),
        Question("experience", "Experience", kind="number"),
        Question("terms", "On what terms?", "bonuses, and what half a job earns"),
    ),
    Setting: (
        _NAME,
        Question("purpose", "What part of the job can be done here?"),
        Question("when", "When does the party get here?"),
        Question("learned", "What can it find out here?"),
        Question("look", "What does the place look like?", "read aloud to the players"),
        Question("inhabitants", "Who or what is here?", "people, creatures, robots, plants, weather"),
        Question("features", "Does anything slow the party, hide things or bar the way?"),
        Question("leads_to", "Where can anyone go on to from here?", "with no roll or clue", "many", "leads"),
        Question("place", "Where is it on a map?", kind="one", among="places"),
        Question("site", "And on a wilderness map?", "if it has a map of its own too", "one", "sites"),
    ),
    Room: (
        _NAME,
        Question("read_aloud", "What do the players see?", "read aloud"),
        Question("notes", "What else should you know?", "for you alone"),
        Question("stairs", "Stairs go to", "in both directions", "many", "rooms"),
        Question("lift", "A lift goes to", "in both directions", "many", "rooms"),
        Question("leads_to", "Coming here leads to", "with no roll", "many", "leads"),
        Question("setting", "It is part of", kind="one", among="homes"),
        Question("map", "Which map is it on?", kind="one", among="plans"),
        Question("key", "Its number", "as on the map", "line"),
    ),
    Event: (
        _NAME,
        Question("kind", "What is it for?", kind="one", among="kinds"),
        Question("setting", "Where does it happen?", kind="one", among="whereabouts"),
        Question("read_aloud", "What do the players see as it begins?", "read aloud"),
        Question("elements", "What is really going on?", "people, creatures, weather, barriers, alarms"),
        Question("cast", "Who takes part?", "from NPCs and creatures", "many", "cast"),
        Question("reactions", "How do they react to the party, and what do they do?"),
        Question("leads_to", "Whatever the dice say, it leads to",
                 "an event named here waits until it is led to", "many", "leads"),
        Question("chase", "Is its fight a chase?", kind="one", among="grounds"),
        Question("foes_ride", "If so, its foes ride", kind="one", among="rides"),
    ),
    Challenge: (
        Question("what", "Check", kind="check"),
        Question("modifier", "Modifier", "a plus makes it easier", "number"),
        Question("against", "Level", "of a lock, say", "number"),
        Question("why", "What is it rolled for?", kind="line"),
        Question("success", "On a success"),
        Question("success_leads_to", "Success leads to", kind="many", among="leads"),
        Question("failure", "On a failure"),
        Question("failure_leads_to", "Failure leads to", kind="many", among="leads"),
        Question("avoids_fight", "Success means that there is no fight", kind="flag"),
        Question("failure_damage", "Damage", "dice", "line"),
        Question("failure_hours", "Hours lost", kind="number"),
    ),
    Foes: (
        Question("who", "Foe", kind="one", among="cast"),
        Question("count", "How many", kind="number"),
        Question("distance", "{unit} away", kind="number"),
        Question("hidden", "Hidden at first", kind="flag"),
    ),
    Clue: (
        _NAME,
        Question("text", "What do the players learn?", "name a place, a person or a time"),
        Question("leads_to", "Where does it send them?", kind="many", among="leads"),
    ),
    RandomEvent: (
        _NAME,
        Question("chance", "What is the chance, in percent?", kind="number"),
        Question("hours", "Roll every how many hours?", "leave empty to roll on entering a setting or a hex", "number"),
        Question("settings", "In which settings?", "with no setting or terrain, everywhere", "many", "settings"),
        Question("terrains", "In which terrains?", "hexes of a wilderness map", "many", "terrains"),
        Question("text", "What happens?"),
        Question("table", "Or roll again, on this table", kind="one", among="tables"),
        Question("event", "Does it start one of your events?", kind="one", among="events"),
        Question("once", "It happens only once", kind="flag"),
    ),
    Countdown: (
        Question("name", "Name", "such as “The sea returns”", "line"),
        Question("amount", "How many", kind="number"),
        Question("unit", "Counted in", kind="one", among="units"),
        Question("at", "And then until", "a time of day, if any", "line"),
        Question("secret", "Keep it secret: players see neither its name nor what is left", kind="flag"),
        Question("started_by", "What starts it?", "with nothing, it begins with the adventure", "many", "met"),
        Question("stepped_by", "What moves it a step?", "you can also step it by hand", "many", "met"),
        Question("stopped_by", "What stops it in time?", kind="many", among="stoppers"),
        Question("text", "What happens when it runs out?", "for you alone"),
        Question("event", "Does that start one of your events?", kind="one", among="events"),
    ),
    Figure: (
        _NAME,
        Question("purpose", "What part do they play in the story?"),
        Question("motive", "What do they want?"),
        Question("look", "How do they look and sound?"),
        Question("reaction", "How do they treat the party?", "and what would change their mind"),
        Question("attitude", "At first they are", "Empathy reads it, and Persuasion moves it", "one", "attitudes"),
    ),
    AdventureThing: tuple(THING_QUESTIONS.values()),
    File: (Question("name", "File's name", kind="line"), Question("text", "What does it say?"),
           Question("leads_to", "Reading it leads to", kind="many", among="leads")),
    Program: (Question("name", "Program", kind="line"), Question("level", "Level", kind="number"),
              Question("controls", "What does it control?", kind="many", among="things")),
    SpecialRule: (_NAME, Question("text", "When does it apply, what is rolled, and what follows?")),
    Interior: (_NAME, Question("metres", "Scale", kind="one", among="scales")),
    PictureMap: (_NAME, _METRES),
    Wilderness: (_NAME, _METRES, Question("riding", "Vehicle's km an hour", "empty if on foot", "number")),
    Key: (Question("name", "Room or site", kind="line"), Question("note", "Note", "for you alone")),
}
# fmt: on
