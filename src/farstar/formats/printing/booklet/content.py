"""What a booklet says, in order and in plain text. The PDF and the Markdown only lay it out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from farstar.adventure.labels import labels_of
from farstar.adventure.leads import leads_of
from farstar.adventure.model import (
    GOAL,
    THEMES,
    Adventure,
    AdventureThing,
    Clue,
    Countdown,
    Event,
    Figure,
    RandomEvent,
    Room,
    Setting,
)
from farstar.adventure.places import ways_from
from farstar.adventure.review.checks import check_name
from farstar.adventure.tables import RandomTable, on_paper
from farstar.adventure.thing_facts import LEVELLED, facts_of, holdings
from farstar.combat import combat_rules, has_fights
from farstar.combat.machines.vehicles.roads import GROUNDS
from farstar.combat.opponents.stat_blocks import StatBlock
from farstar.dice.ranges import span_text
from farstar.errors import RuleError
from farstar.rules.names import either, quantity, unit_for
from farstar.rules.records import SIGNS
from farstar.rules.system import RuleSystem

Facts = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class RollLine:
    """A check, or an attack in a stat block."""

    name: str
    about: str
    facts: Facts = ()


@dataclass(frozen=True)
class BookletItem:
    """`aloud` is for reading to the players. `rows` are a table's, under its `dice`.

    `picture` is a name in the booklet's `pictures`.
    """

    name: str
    label: str = ""
    tag: str = ""
    aloud: str = ""
    text: str = ""
    facts: Facts = ()
    numbers: Facts = ()
    calls: tuple[RollLine, ...] = ()
    closing: Facts = ()
    dice: str = ""
    rows: Facts = ()
    events: tuple["BookletItem", ...] = ()
    picture: str = ""


@dataclass(frozen=True)
class Chapter:
    title: str
    entries: tuple[BookletItem, ...]


class Booklet:
    """An unfinished adventure prints too: what is missing is left out or said to be missing."""

    def __init__(self, system: RuleSystem, adventure: Adventure) -> None:
        if adventure.system != system.id:
            raise RuleError(
                f"{adventure.title} is for the system {adventure.system!r}, not for {system.name}."
            )
        self.system, self.adventure = system, adventure
        self.labels, self._parts = labels_of(adventure), adventure.parts
        self.themes = [THEMES.get(theme, theme) for theme in adventure.themes]
        pictures = adventure.pictures
        self._picture_of = {key: f"part-{number}.jpg" for number, key in enumerate(pictures)}
        self.pictures = {self._picture_of[key]: picture for key, picture in pictures.items()}
        self._sources: dict[str, list[str]] = defaultdict(list)
        self._things_in: dict[str, list[AdventureThing]] = defaultdict(list)
        for thing in adventure.things:
            self._things_in[thing.room or thing.setting].append(thing)
        for lead in leads_of(adventure):
            self._sources[lead.target].append(lead.source)

    def story(self) -> list[Chapter]:
        adventure = self.adventure
        texts = _facts(
            {
                "What came before": adventure.before,
                "The goal": adventure.goal,
                "The obstacles": adventure.obstacles,
                "Outline": adventure.outline,
            }
        )
        return [Chapter(title, (BookletItem("", text=text),)) for title, text in texts]

    def play(self) -> list[Chapter]:
        adventure, events = self.adventure, defaultdict(list)
        settings = {setting.id for setting in adventure.settings}
        rooms = {room.id for room in adventure.rooms}
        for event in adventure.events:
            home = event.room if event.room in rooms else event.setting if event.setting in settings else ""
            events[home].append(self._event(event))
        for room in adventure.rooms:
            events[room.setting if room.setting in settings else ""].append(self._room(room, events[room.id]))
        chapters = {
            "Countdowns and counters": [self._countdown(one) for one in adventure.countdowns],
            "Supplies": list(self._supplies()),
            "Special rules": [BookletItem(rule.name, text=rule.text) for rule in adventure.special_rules],
            "Settings and events": [
                self._pictured(one.id, self._setting(one, events[one.id])) for one in adventure.settings
            ],
            "Events that can happen anywhere": events[""],
            "Things": [self._thing(one) for one in adventure.things],
            "Clues": [self._pictured(clue.id, self._clue(clue)) for clue in adventure.clues],
            "Random events": [self._random_event(one) for one in adventure.random_events],
            "Tables": [_table(table, [one.name for one in adventure.tables]) for table in adventure.tables],
            "The cast": [self._pictured(one.id, self._figure(one)) for one in adventure.cast],
            "Awards": list(self._awards()),
            "Loose ends": [BookletItem("", text=text) for text in adventure.loose_ends if text.strip()],
        }
        return [Chapter(title, tuple(entries)) for title, entries in chapters.items() if entries]

    def handouts(self) -> list[BookletItem]:
        return [
            self._pictured(clue.id, BookletItem(clue.name, self.labels[clue.id], text=clue.text))
            for clue in self.adventure.clues
        ]

    def named(self, keys: Iterable[str]) -> str:
        """Such as `The Wreck (4), The spanner (clue D)`."""
        return ", ".join(map(self._name, dict.fromkeys(keys)))

    def _name(self, key: str) -> str:
        if not (part := self._parts.get(key)):
            return "the goal" if key == GOAL else f"{key} (missing)"
        label = self.labels.get(key, "")
        if isinstance(part, Clue):
            label = f"clue {label}"
        elif isinstance(part, Room) and label:
            label = f"room {label}"
        return f"{part.name} ({label})" if label else part.name

    def _any_of(self, keys: Iterable[str]) -> str:
        names = [self._name(key) for key in dict.fromkeys(keys)]
        return either(names) if names else ""

    def _pictured(self, key: str, item: BookletItem) -> BookletItem:
        return replace(item, picture=self._picture_of.get(key, ""))

    def _countdown(self, one: Countdown) -> BookletItem:
        tripped_by = [
            thing.id for thing in self.adventure.things if one.id in thing.sets_off and not one.is_counter
        ]
        facts = {
            "Counts" if one.is_counter else "Lasts": one.length,
            "Begins with": self._any_of([*one.started_by, *tripped_by]) or "the adventure",
            "Stepped by": (self.named(one.stepped_by) or "hand") if one.is_counter else "",
            "Stopped by": self._any_of(one.stopped_by),
            "When it runs out": one.text,
            "Then play": self._name(one.event) if one.event else "",
        }
        tag = "secret" if one.secret else "shown"
        return BookletItem(one.name, self.labels[one.id], tag, facts=_facts(facts))

    def _supplies(self) -> Iterator[BookletItem]:
        adventure = self.adventure
        if adventure.supplies == "uncounted":
            return
        water = "4 litres of water" if adventure.supplies == "desert" else "2 litres of water, or 4 on dunes"
        stores = f"Food and water for {quantity(adventure.stores, 'days')}." if adventure.stores else ""
        facts = {
            "Each day": f"Everyone uses one ration and {water}.",
            "Stores": stores or "Only what the party brings.",
            "Getting lost": "Check once in each day's march. A failure leaves the party a hex off its route.",
        }
        yield BookletItem("", facts=_facts(facts))

    def _setting(self, setting: Setting, events: list[BookletItem]) -> BookletItem:
        chart = self.adventure.maps.get(setting.map)
        key = f", key {setting.key}" if setting.key else ""
        facts = {
            "Purpose": setting.purpose,
            "When": setting.when,
            "To learn": setting.learned,
            "Who is here": setting.inhabitants,
            "Features": setting.features,
            "Map": chart.name + key if chart else "",
            "Things": self.named(one.id for one in self._things_in[setting.id]),
            "Leads to": self.named(setting.leads_to),
            **self._effects(setting.id),
        }
        tag = "start" if setting.id == self.adventure.first_setting else ""
        label = self.labels[setting.id]
        return BookletItem(setting.name, label, tag, setting.look, facts=_facts(facts), events=tuple(events))

    def _room(self, room: Room, events: list[BookletItem]) -> BookletItem:
        chart, things = self.adventure.maps.get(room.map), self._things_in[room.id]
        ways = ways_from(self.adventure, room)
        facts = {
            "Map": chart.name if chart else "",
            "Things": self.named(one.id for one in things if not one.is_loot),
            "Loot": "; ".join(holdings(one, self.system.money) or one.name for one in things if one.is_loot),
            "Stairs to": self.named(way.to.id for way in ways if way.by == "stairs"),
            "Lift to": self.named(way.to.id for way in ways if way.by == "lift"),
            "Leads to": self.named(room.leads_to),
            **self._effects(room.id),
        }
        return BookletItem(
            room.name, room.key, "room", room.read_aloud, room.notes, _facts(facts), events=tuple(events)
        )

    def _event(self, event: Event) -> BookletItem:
        facts = {
            "Only after": self._any_of(self._sources[event.id]),
            "What is going on": event.elements,
            "Reactions": event.reactions,
            "With": self.named(event.cast),
        }
        calls = []
        for check in event.checks:
            outcomes = {
                "Success": self._outcome(check.success_in_full, check.success_leads_to),
                "Failure": self._outcome(check.failure_in_full, check.failure_leads_to),
            }
            calls.append(RollLine(check_name(self.system, check), check.why, _facts(outcomes)))
        fight, onward = "; ".join(self._foes(event)), self.named(event.leads_to)
        if event.chase:
            ride = self._parts[event.foes_ride].name if event.foes_ride in self._parts else event.foes_ride
            fight += f". A chase: {GROUNDS[event.chase].name.lower()}" + (
                f", and they ride: {ride}" if ride else ""
            )
        closing = _facts({"Fight": fight, "Leads to": onward, **self._effects(event.id)})
        label, aloud = self.labels[event.id], event.read_aloud
        return BookletItem(
            event.name, label, event.kind, aloud, "", _facts(facts), calls=tuple(calls), closing=closing
        )

    def _effects(self, key: str) -> dict[str, str]:
        """What reaching this part does to the countdowns."""
        every = self.adventure.countdowns
        return {
            "Starts": self.named(one.id for one in every if key in one.started_by),
            "Steps": self.named(one.id for one in every if key in one.stepped_by and one.is_counter),
            "Stops": self.named(one.id for one in every if key in one.stopped_by),
        }

    def _outcome(self, text: str, leads: tuple[str, ...]) -> str:
        return f"{text} Leads to {self.named(leads)}." if leads else text

    def _foes(self, event: Event) -> Iterator[str]:
        for foes in event.foes:
            unit = combat_rules(self.system).distance_unit
            text = self._name(foes.who)
            if foes.count > 1:
                text += f" ×{foes.count}"
            if foes.distance is not None:
                text += f" at {foes.distance} {unit}"
            if foes.hidden:
                text += ", hidden"
            yield text

    def _thing(self, thing: AdventureThing) -> BookletItem:
        square = f", square {thing.at[0]}, {thing.at[1]}" if thing.at else ""
        where = {"Where": self.named(filter(None, [thing.setting, thing.room])) + square}
        tags = (
            thing.kind,
            f"level {thing.level}" if thing.kind in LEVELLED else "",
            "hidden" if thing.must_be_sought else "",
        )
        item = BookletItem(thing.name, self.labels[thing.id], ", ".join(filter(None, tags)), thing.look)
        if not has_fights(self.system):
            return replace(item, facts=_facts(where))
        machines = combat_rules(self.system).machines
        item = replace(
            item, facts=_facts(where | facts_of(machines, thing, self.named) | self._effects(thing.id))
        )
        if thing.kind == "robot":
            with suppress(RuleError):
                block = self._figure(Figure(id=thing.id, name=thing.name, statistics=machines.robot(thing)))
                return replace(item, numbers=block.numbers, calls=block.calls)
        files = (
            RollLine(one.name, "", _facts({"Reads": self._outcome(one.text, one.leads_to)}))
            for one in thing.files
        )
        return replace(item, calls=tuple(files))

    def _clue(self, clue: Clue) -> BookletItem:
        facts = {"Found in": self.named(self._sources[clue.id]), "Leads to": self.named(clue.leads_to)}
        facts |= self._effects(clue.id)
        return BookletItem(clue.name, self.labels[clue.id], text=clue.text, facts=_facts(facts))

    def _random_event(self, one: RandomEvent) -> BookletItem:
        named = [self._name(key) for key in one.settings]
        if one.terrains:
            named.append(f"a hex of {either(one.terrains)}")
        places = either(named) if named else ""
        when = f"every {_interval(one.hours)}" if one.hours else f"on entering {places or 'any setting'}"
        if one.hours and places:
            when += f" in {places}"
        if one.once:
            when += "; it happens only once"
        facts = {
            "Roll": when,
            "Then roll on": one.table,
            "Then play": self._name(one.event) if one.event else "",
            **self._effects(one.id),
        }
        return BookletItem(one.name, tag=f"{one.chance}%", text=one.text, facts=_facts(facts))

    def _figure(self, figure: Figure) -> BookletItem:
        texts = {"Purpose": figure.purpose, "Motive": figure.motive, "Reaction": figure.reaction}
        facts = _facts(texts | self._effects(figure.id))
        if not (foe := figure.foe):
            return BookletItem(figure.name, text=figure.look, facts=facts)
        try:
            block = combat_rules(self.system).bestiary.stat_block(foe)
        except RuleError as error:
            return BookletItem(
                figure.name, text=figure.look, facts=facts, closing=(("Statistics", str(error)),)
            )
        return replace(stat_block_item(block), name=figure.name, text=figure.look or block.about, facts=facts)

    def _awards(self) -> Iterator[BookletItem]:
        awards, system = self.adventure.awards, self.system
        unit = unit_for(awards.experience, system.experience)
        given = [f"{n:,} {what}" for n, what in ((awards.pay, system.money), (awards.experience, unit)) if n]
        if given or awards.terms.strip():
            yield BookletItem(f"{' and '.join(given)} each" if given else "", text=awards.terms)


def stat_block_item(block: StatBlock) -> BookletItem:
    attacks = (
        RollLine(
            one.name, ", ".join(filter(None, (f"to hit {one.chance}", one.damage, one.reach, one.notes)))
        )
        for one in block.attacks
    )
    return BookletItem(
        block.name,
        tag=block.kind,
        numbers=tuple((line.label, line.text + SIGNS[line.mark]) for line in block.lines),
        calls=tuple(attacks),
        closing=_facts({"Special": " ".join(block.traits)}),
    )


def _facts(texts: Mapping[str, str]) -> Facts:
    return tuple((label, text.strip()) for label, text in texts.items() if text.strip())


def _interval(hours: float) -> str:
    count, unit = (hours, "hour") if hours >= 1 else (round(hours * 60, 1), "minute")
    return unit if count == 1 else f"{count:g} {unit}s"


def _table(table: RandomTable, names: list[str]) -> BookletItem:
    rows = []
    for row, (low, high) in zip(table.rows, table.spans, strict=True):
        text = on_paper(row.text, names)
        if row.once:
            text += " (Once only.)"
        rows.append((span_text(low, high), text))
    tag = "each once only" if table.once else ""
    return BookletItem(table.name, tag=tag, text=table.about, dice=table.formula, rows=tuple(rows))
