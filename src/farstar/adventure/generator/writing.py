"""Writing a story out as an adventure."""

from collections.abc import Iterator, Sequence

from farstar.adventure.generator.clue_trail import AMBUSH, ClueTrail
from farstar.adventure.generator.countdowns import lasting_countdowns
from farstar.adventure.generator.facts import Facts
from farstar.adventure.generator.people import CastMember
from farstar.adventure.generator.slots import SlotFiller, mid_sentence
from farstar.adventure.generator.story import Story
from farstar.adventure.generator.story_data import common, in_prose
from farstar.adventure.model import Adventure, Awards, Figure, Origin, RandomEvent, SpecialRule
from farstar.adventure.tables import RandomTable, Row
from farstar.rules.character.model import Character
from farstar.rules.names import capitalised, either
from farstar.rules.system import RuleSystem

LENGTHS = ("short", "medium", "long")
TABLE = "On the road"


def write(
    system: RuleSystem, themes: Sequence[str], origin: Origin, facts: Facts, party: Sequence[Character] = ()
) -> Adventure:
    story = Story(system, themes, origin, facts, party)
    plot, tell, phrases = story.plot, story.tell, story.phrases
    # The cast comes first, since fights are sized by its statistics.
    cast = tuple(_cast(story))
    trail = ClueTrail(story)

    def woven(part: str) -> list[str]:
        return [tell.given(strand.words)(getattr(strand.thread, part)) for strand in story.strands]

    offer = f"{phrases['terms']} {phrases['stocked']}" if story.stores else phrases["terms"]
    briefing = [tell(f"{phrases['place']} {plot.briefing}"), *woven("briefing"), tell(offer)]
    before = [tell(plot.before), f"The plan: {tell(plot.plan)}", f"The twist: {tell(plot.twist)}"]
    experience = story.rules.experience[LENGTHS.index(origin.length)]
    terms = phrases["awards" if experience > 2 else "awards-whole"]
    return Adventure(
        id=f"{story.plot_id}-{origin.seed}",
        system=system.id,
        title=tell(facts.choose("title/text", plot.titles)),
        themes=tuple(themes),
        briefing="\n\n".join(briefing),
        before="\n\n".join([*before, *woven("before")]),
        goal=" ".join([tell(plot.goal), *woven("goal")]),
        obstacles=tell(phrases["obstacles"]),
        start=trail.settings[0].id,
        settings=tuple(trail.settings),
        events=tuple(trail.events),
        clues=tuple(trail.clues),
        random_events=(*_random_events(story), *_terrain_events(story)),
        countdowns=(*lasting_countdowns(story), *trail.countdowns) if story.has_countdowns else (),
        supplies=story.supplies,
        stores=story.stores,
        tables=(_table(story),),
        cast=cast,
        special_rules=_special_rules(story),
        outline=_outline(story, trail),
        awards=Awards(pay=story.pay, experience=experience, terms=tell(terms)),
        loose_ends=_loose_ends(story),
        maps=trail.maps,
        origin=Origin.model_validate({**origin.model_dump(), "facts": facts.used}),
    )


def _cast(story: Story) -> Iterator[Figure]:
    tell, phrases, enlist = story.tell, common().phrases, story.opposition.enlist
    for slot, actor in story.people.items():
        yield _figure(story, actor, tell, slot)
    for place in story.places:
        yield from (
            _figure(story, actor, place.tell, f"at {mid_sentence(place.name)}")
            for actor in place.people.values()
        )
    for strand in story.strands:
        yield from (_figure(story, actor, tell.given(strand.words), "") for actor in strand.people.values())
    groups = {
        "gang": (story.plot.one, "thug"),
        "robot": (story.plot.robot, "robot"),
        "beast": (capitalised(story.words["beast"]), "beast"),
    }
    for key, (name, role) in groups.items():
        yield Figure(
            id=key,
            name=name,
            purpose=tell(phrases[f"{key}-purpose"]),
            motive=tell(phrases.get(f"{key}-motive", "")),
            look=tell(phrases.get(f"{key}-look", story.world.beast)),
            reaction=tell(phrases[f"{key}-reaction"]),
            statistics=enlist(key, name, role, "human"),
        )


def _figure(story: Story, actor: CastMember, tell: SlotFiller, part: str) -> Figure:
    person = actor.person
    name, role = f"{person.title} {actor.name}".strip()[:80], tell.phrase(person.role)
    purposes = {
        "patron": f"The patron: {role}.",
        "villain": f"The villain: {role}. {tell(story.plot.plan)}",
        "second": tell(common().phrases["second-purpose"]),
    }
    fights = part in ("villain", "second")
    where = f", {part}" if part.startswith("at ") else ""
    habit = f" Known by {story.second.habit}." if part == "second" else ""
    return Figure(
        id=actor.id,
        name=name,
        purpose=purposes.get(part, f"{capitalised(role)}{where}."),
        motive=tell(person.motive),
        look=actor.look + habit,
        reaction=tell(person.reaction),
        statistics=story.opposition.enlist(actor.id, name, person.fights, actor.race) if fights else None,
    )


def _random_events(story: Story) -> tuple[RandomEvent, ...]:
    facts, phrases = story.facts, common().phrases
    return (
        RandomEvent(
            id="on-the-road",
            name=TABLE,
            chance=facts.choose("on-the-road/chance", (30, 35, 40, 50)),
            hours=5,
            table=TABLE,
        ),
        RandomEvent(
            id="patrol",
            name=story.tell("<second>'s patrol")[:80],
            chance=facts.choose("patrol/chance", (20, 25, 30)),
            settings=tuple(place.id for place in story.places[1:-1]),
            text=story.tell(phrases["patrol"]),
            event=AMBUSH,
            once=True,
        ),
        RandomEvent(
            id="rounds",
            name="The guard's rounds",
            chance=facts.choose("rounds/chance", (20, 25, 30)),
            hours=0.5,
            settings=(story.lair.id,),
            text=story.tell(phrases["rounds"]),
        ),
    )


def _terrain_events(story: Story) -> Iterator[RandomEvent]:
    """Each is rolled for every such hex, of which a journey may cross a dozen."""
    for number, one in enumerate(story.world.terrain_events if story.has_countdowns else (), 1):
        yield RandomEvent(
            id=f"terrain-{number}",
            name=one.name,
            chance=story.facts.choose(f"terrain-{number}/chance", (10, 15, 20)),
            terrains=one.terrains,
            text=story.tell(one.text),
            once=True,
        )


def _table(story: Story) -> RandomTable:
    own = [*story.plot.rumours, *story.world.rows]
    rows = [*own, *story.facts.chooser("tables/rows").sample(common().rows, 10 - len(own))]
    return RandomTable(name=TABLE, once=True, rows=tuple(Row(text=story.tell(row)) for row in rows))


def _special_rules(story: Story) -> tuple[SpecialRule, ...]:
    phrases, local = story.phrases, story.facts.choose("local-rule/text", story.world.rules)
    own, deadline = story.plot.rule.text, story.plot.deadline
    if not story.has_countdowns:
        own = in_prose().rules.get(story.plot_id, own)
        deadline = in_prose().deadlines.get(story.plot_id, deadline)
    rules = {
        "clock": (phrases["clock-name"], phrases["clock"]),
        "warnings": (phrases["warnings-name"], phrases["warnings"]),
        "story-rule": (story.plot.rule.name, own),
        "local-rule": (local.name, local.text),
    }
    tell = story.tell.given({"deadline": deadline})
    return tuple(SpecialRule(id=key, name=tell(name), text=tell(text)) for key, (name, text) in rules.items())


def _outline(story: Story, trail: ClueTrail) -> str:
    lines = []
    for number, setting in enumerate(trail.settings[:-1], 1):
        names = (f"“{event.name}”" for event in trail.events if event.setting == setting.id)
        onward = either(mid_sentence(place.name) for place in story.places[number : number + 2])
        turn = f" Here the story turns. {story.tell(story.plot.twist)}" if setting.id == "secret" else ""
        lines.append(f"{number}. {setting.name}: {either(names, 'and')}.{turn} Clues lead on to {onward}.")
    named = {event.id: f"“{event.name}”" for event in trail.events}
    doors = either(named[f"lair-{key}"] for key in ("gate", "turn", "back"))
    endings = either(name for key, name in named.items() if key.startswith("lair-event"))
    extras = [named[f"{strand.id}-payoff"] for strand in story.strands]
    also = f" The rest of the job is settled in {either(extras, 'and')}." if extras else ""
    lines.append(f"{len(lines) + 1}. {story.lair.name}: in by {doors}. The party wins by {endings}.{also}")
    lines.append(story.tell(f"{len(lines) + 1}. Back in <port>, <patron> hears the story and pays."))
    if story.rules.skilled and story.rules.skilled_step != story.checks.step:
        lines.append("\n" + story.tell(common().phrases["scale"]))
    return "\n".join(lines)


def _loose_ends(story: Story) -> tuple[str, ...]:
    ends = (story.plot.end, story.facts.choose("loose_ends/other", common().ends))
    for number, end in enumerate(ends):
        # For a sequel to pick up.
        story.facts.used[f"ends/{number}"] = "|".join(
            (story.tell(end.text), story.tell.phrase(end.thing), end.answer)
        )
    return tuple(story.tell(end.text) for end in ends)
