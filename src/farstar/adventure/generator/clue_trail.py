"""Settings, events and clues.

The settings form a chain in which each has a sure clue to the next and a chancy one to the one after, so no
single roll or clue can stop the party. The lair has three ways in and three ways to win.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

from farstar.adventure.generator.balance import DISTANCE
from farstar.adventure.generator.countdowns import FOREWARNED, TOO_LATE, countdown_of
from farstar.adventure.generator.people import CastMember
from farstar.adventure.generator.slots import SlotFiller, mid_sentence
from farstar.adventure.generator.story import REGION, Story, StorySidePlot, StorySite
from farstar.adventure.generator.story_data import Attempt, EventOutline, NamedText, common, in_prose
from farstar.adventure.maps import AnyMap, Interior, generate_interior
from farstar.adventure.model import GOAL, Challenge, Clue, Countdown, Event, Foes, Setting
from farstar.rules.names import capitalised, either

TRUTH, LEVER, BACK_WAY, AMBUSH = "the-truth", "the-lever", "the-back-way", "ambush"
SHARED = {"truth": TRUTH, "back": BACK_WAY, "goal": GOAL}
# Most of what an event's text says of these is about someone far away.
DISTANT = ("patron", "villain", "second", "guest")


class ClueTrail:
    def __init__(self, story: Story) -> None:
        self.story, self.phrases = story, story.phrases
        self.settings: list[Setting] = []
        self.events: list[Event] = []
        self.clues: list[Clue] = []
        self.countdowns: list[Countdown] = []
        self.maps: dict[str, AnyMap] = {REGION: self._region()}
        middle = story.places[1:-1]
        for number, place in enumerate(story.places[:-1]):
            self._stage(number, place)
            if place is middle[-1 if len(middle) < 3 else 1]:
                self._event("wildlife", story.world.attack, place, foes=("beast",))
            for strand in story.strands[number - 1 :: len(middle)] if number else ():
                self._lead(strand, place)
        self._lair(story.lair)
        ambush = story.facts.choose(f"{AMBUSH}/scene", common().ambushes)
        self._event(AMBUSH, ambush, None, foes=("gang few",))
        if story.has_countdowns:
            self._event(TOO_LATE, story.plot.late, None)
            self._event(FOREWARNED, common().forewarned, None)

    def _stage(self, number: int, place: StorySite) -> None:
        story = self.story
        # Where two clues are left and only the lair, both lead there.
        onward = dict(zip(("near", "far"), story.places[number + 1 :], strict=False))
        aid, told = list(common().aids.items())[(number - 1) % len(common().aids)]
        signs = story.plot.signs
        words = {
            "aid": told,
            "onward": ", and with luck to ".join(mid_sentence(to.name) for to in onward.values()),
            "sign": story.tell(signs[(number - 1) % len(signs)]),
            "twist": story.tell(story.plot.twist),
        }
        place.tell = place.tell.given(words)
        self._setting(number, place)
        ids = {**SHARED, "aid": aid, **{key: f"{place.id}-{key}-clue" for key in onward}}
        for count, scene in enumerate(place.site.events, 1):
            self._event(f"{place.id}-event-{count}", scene, place, ids)
        for key, to in onward.items():
            about = {
                "to": mid_sentence(to.name),
                "to.mark": to.mark,
                "to.the-mark": "the " + re.sub(r"^an? ", "", to.mark),
                "to.lure": to.site.lure,
                "to.way": story.way(ids[key], to),
            }
            self._clue(ids[key], place.site.clues[key], place.tell.given(about), [to.id])

    def _lead(self, strand: StorySidePlot, place: StorySite) -> None:
        thread, tell, clue = strand.thread, place.tell.given(strand.words), f"{strand.id}-clue"
        self._event(
            f"{strand.id}-lead", thread.lead, place, {"thread": clue}, tell=tell, people=strand.people
        )
        self._clue(clue, thread.clue, tell, [f"{strand.id}-payoff"])

    def _lair(self, lair: StorySite) -> None:
        story, second = self.story, self.story.second
        self._setting(len(story.places) - 1, lair)
        endings = {f"lair-event-{count}": scene for count, scene in enumerate(lair.site.events, 1)}
        inside = [key for key, scene in endings.items() if not scene.needs]
        self._event("lair-gate", second.gate, lair, foes=("second", "gang few"), leads=inside)
        self._event("lair-turn", second.turn, lair, leads=inside)
        self._event("lair-back", common().back, lair, leads=inside)
        for strand in story.strands:
            tell = lair.tell.given(strand.words)
            self._event(f"{strand.id}-payoff", strand.thread.payoff, lair, tell=tell, people=strand.people)
        for key, scene in endings.items():
            self._event(key, scene, lair)
        self._clue(LEVER, second.lever, story.tell, ["lair-turn"])
        offered = {BACK_WAY, *list(common().aids)[: len(story.places) - 3]}
        for key, handout in common().handouts.items():
            if key in offered:
                self._clue(key, handout, story.tell, ["lair-back"] if key == BACK_WAY else [])
        self._clue(
            TRUTH, story.plot.secret.clues["truth"], story.tell, [k for k in endings if k not in inside]
        )

    def _setting(self, number: int, place: StorySite) -> None:
        story, site, phrases = self.story, place.site, self.phrases
        kind = "site" if place.id.startswith("stop") else place.id
        sources = either(
            mid_sentence(one.name) for one in story.places[max(number - 2, 0) : number] or [place]
        )
        way = f"{place.km} km {place.bearing} of <port>"
        tell = place.tell.given({"lure": site.lure, "sources": sources, "way": way})
        if site.map:
            self.maps[f"{place.id}-map"] = self._interior(place)
        setting = Setting(
            id=place.id,
            name=place.name,
            purpose=tell(phrases[f"{kind}-purpose"]),
            when=tell(phrases["when" if number else "opening-when"]),
            learned=tell(phrases[f"{kind}-learned"]),
            look=tell(site.look),
            inhabitants=tell(self._introduced(place, site.inhabitants or phrases[f"{kind}-inhabitants"])),
            features=tell(site.features),
            map=f"{place.id}-map" if site.map else REGION,
            key="1" if site.map else str(number + 1),
        )
        self.settings.append(setting)

    def _introduced(self, place: StorySite, text: str) -> str:
        """With the full name and role of each person first met here."""
        for slot in {*self.story.people, *place.people} - set(DISTANT):
            text = text.replace(f"<{slot}>", f"<{slot}.full> (<{slot}.role>)", 1)
        return text

    def _event(
        self,
        key: str,
        scene: EventOutline,
        place: StorySite | None,
        ids: Mapping[str, str] = SHARED,
        *,
        foes: Sequence[str] = (),
        leads: Sequence[str] = (),
        tell: SlotFiller | None = None,
        people: Mapping[str, CastMember] | None = None,
    ) -> None:
        story = self.story
        tell = tell or (place.tell if place else story.tell)
        if scene.timer and story.has_countdowns:
            stoppers = _leads(scene.timer.stopped_by, ids)
            self.countdowns.append(countdown_of(f"{key}-timer", scene.timer, tell, [key], stoppers))
        elif scene.timer:
            scene = scene.model_copy(update=in_prose().events[scene.name])
        wanted = [foe.replace("second", "lieutenant") for foe in foes or scene.foes]
        numbers = story.opposition.numbers(wanted)
        actors = {**story.people, **(place.people if place else {}), **(people or {})}
        about = scene.what + scene.react
        present = [
            actor.id
            for slot, actor in actors.items()
            if f"<{slot}>" in about and (slot not in DISTANT or (place is story.lair and slot == _met(key)))
        ]
        reactions = f"{scene.react} {self.phrases['outmatched']}" if numbers is None else scene.react
        event = Event(
            id=key,
            name=tell(scene.name),
            kind=scene.kind,
            setting=place.id if place else "",
            read_aloud=tell(scene.say),
            elements=tell(f"{scene.what} {self._wrinkle(key, scene)}".strip()),
            reactions=tell(reactions.strip()),
            cast=tuple(dict.fromkeys([*present, *(foe.split()[0] for foe in wanted)])),
            checks=tuple(self._challenge(attempt, tell, ids) for attempt in scene.checks),
            foes=tuple(Foes(who=who, count=n, distance=DISTANCE) for who, n in (numbers or {}).items()),
            leads_to=(*_leads(scene.gives, ids), *leads),
        )
        self.events.append(event)

    def _wrinkle(self, key: str, scene: EventOutline) -> str:
        """An event is first told plain. Each reroll gives it a new complication."""
        facts, fact = self.story.facts, f"{key}/wrinkle"
        if fact not in facts.known and fact not in facts.former:
            return ""
        return facts.choose(fact, common().wrinkles[scene.kind])

    def _challenge(self, attempt: Attempt, tell: SlotFiller, ids: Mapping[str, str]) -> Challenge:
        what, modifier, skill = self.story.checks.called(attempt.approach, attempt.difficulty)
        why = tell.phrase(attempt.why)
        if skill:
            why += f" (or use {skill})"
        return Challenge(
            what=what,
            modifier=modifier,
            why=why[:200],
            success=tell(attempt.success),
            success_leads_to=_leads(attempt.wins, ids),
            failure=tell(attempt.failure),
            failure_leads_to=_leads(attempt.anyway, ids),
        )

    def _clue(self, key: str, handout: NamedText, tell: SlotFiller, leads: Sequence[str]) -> None:
        self.clues.append(
            Clue(id=key, name=tell(handout.name), text=tell(handout.text), leads_to=tuple(leads))
        )

    def _region(self) -> AnyMap:
        story = self.story
        keys = tuple(
            key.model_copy(update={"name": place.name, "note": f"Landmark: {place.mark}."})
            for key, place in zip(story.region.keys, story.places, strict=True)
        )
        return story.region.model_copy(update={"name": capitalised(story.words["region"]), "keys": keys})

    def _interior(self, place: StorySite) -> Interior:
        salt = self.story.facts.salt(f"{place.id}-map/layout")
        chart = _laid_out(str(place.site.map), salt, tuple(place.rooms))
        keys = tuple(key.model_copy(update={"note": place.tell(place.rooms[key.name])}) for key in chart.keys)
        return chart.model_copy(update={"name": place.name, "keys": keys})


def _met(event: str) -> str:
    """Which of the two leaders an event in the lair brings on."""
    return "second" if event in ("lair-gate", "lair-turn") else "villain" if "-event-" in event else ""


def _leads(names: Sequence[str], ids: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(ids[name] for name in names)


@lru_cache(maxsize=64)
def _laid_out(look: str, salt: str, rooms: tuple[str, ...]) -> Interior:
    return generate_interior(look, Random(salt), rooms)
