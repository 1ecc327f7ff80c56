"""Writing a story out as an adventure."""

from collections.abc import Iterator, Sequence
from typing import TypeVar, cast

from farstar.adventure.generator.facts import Facts
from farstar.adventure.generator.material import phrases
from farstar.adventure.generator.story import Story
from farstar.adventure.generator.strands import Strand
from farstar.adventure.generator.writing import chances, outline, sites
from farstar.adventure.generator.writing.draft import Draft, Scope
from farstar.adventure.generator.writing.events import add_clue, add_event
from farstar.adventure.generator.writing.figures import cast_of
from farstar.adventure.generator.writing.trail import add_trail
from farstar.adventure.model import Adventure, AdventureThing, Awards, Clue, Event, Origin, SpecialRule
from farstar.rules.character.model import Character
from farstar.rules.limits import MAX_NAME
from farstar.rules.system import RuleSystem

LENGTHS = ("short", "medium", "long")
Leading = TypeVar("Leading", bound=Event | Clue | AdventureThing)


def write(
    system: RuleSystem, themes: Sequence[str], origin: Origin, facts: Facts, party: Sequence[Character] = ()
) -> Adventure:
    story = Story(system, themes, origin, facts, party)
    plot, tell, in_the_wild = story.plot, story.tell, chances.meets_the_country(story)
    # The cast comes first, since fights are sized by its statistics.
    figures = tuple(cast_of(story, in_the_wild))
    draft = _drafted(story, in_the_wild)

    def woven(part: str) -> list[str]:
        return [tell.given(one.words)(text) for one in story.strands if (text := getattr(one.thread, part))]

    briefing = [tell(f"{phrases()['place']} {plot.briefing}"), *woven("briefing"), tell(story.shape.terms)]
    before = [tell(plot.before), f"The plan: {tell(plot.plan)}", f"The twist: {tell(plot.twist)}"]
    experience = story.rules.experience[LENGTHS.index(origin.length)]
    order = {place.id: number for number, place in enumerate(story.places)}
    return Adventure(
        id=f"{story.plot_id}-{origin.seed}",
        system=system.id,
        title=tell(facts.choose("title/text", plot.titles))[:MAX_NAME],
        themes=tuple(story.themes),
        briefing="\n\n".join(briefing),
        before="\n\n".join([*before, *woven("before")]),
        goal=" ".join([tell(plot.goal), *woven("goal")]),
        obstacles=tell(plot.obstacles),
        start=draft.settings[0].id,
        settings=tuple(draft.settings),
        rooms=tuple(draft.rooms),
        events=tuple(
            sorted(_awaited(draft, draft.events), key=lambda one: order.get(one.setting, len(order)))
        ),
        clues=_awaited(draft, draft.clues),
        random_events=tuple(chances.random_events(story)),
        countdowns=tuple(draft.countdowns),
        supplies=story.supplies,
        stores=story.stores,
        tables=(chances.table_of(story),),
        cast=figures,
        things=_awaited(draft, draft.things),
        special_rules=tuple(_special_rules(story)),
        outline=outline.outline_of(draft),
        awards=Awards(
            pay=story.pay,
            experience=experience,
            terms=tell(phrases()["awards" if experience > 2 else "awards-whole"]),
        ),
        loose_ends=_loose_ends(story),
        maps=draft.maps,
        origin=Origin.model_validate({**origin.model_dump(), "facts": facts.used}),
    )


def _drafted(story: Story, in_the_wild: bool) -> Draft:
    draft = Draft(story)
    sites.add_region(draft)
    chances.add_countdowns(draft)
    if story.second:
        add_trail(draft, story.second)
    else:
        for place in story.places:
            sites.add_site(draft, place, sites.scope_of(place))
        for key, clue in story.plot.clues.items():
            add_clue(draft, key, clue, Scope(story.tell))
    if in_the_wild:
        add_event(draft, "wildlife", story.climate.attack, sites.scope_of(story.places[1]))
    for number, strand in enumerate(story.strands):
        if strand.staged:
            _weave(draft, strand, number)
    chances.add_their_events(draft)
    return draft


def _weave(draft: Draft, strand: Strand, number: int) -> None:
    """Its lead is in one of the settings before the lair, each strand's in the next."""
    story, thread, clue = draft.story, strand.thread, f"{strand.id}-clue"
    ids, before = {"thread": clue, "old": f"{strand.id}-old"}, story.places[: story.places.index(story.lair)]
    place = before[(number + 1) % len(before)]
    on_the_way = Scope(place.tell.given(strand.words), place, ids, strand.people)
    add_event(draft, f"{strand.id}-lead", thread.lead, on_the_way)
    if thread.clue:
        add_clue(draft, clue, thread.clue, on_the_way, [f"{strand.id}-payoff"] if thread.payoff else [])
    if thread.payoff and thread.room:
        payoff = thread.payoff.model_copy(update={"room": thread.room.name.lower()})
        add_event(
            draft,
            f"{strand.id}-payoff",
            payoff,
            Scope(story.lair.tell.given(strand.words), story.lair, ids, strand.people),
        )


def _awaited(draft: Draft, parts: list[Leading]) -> tuple[Leading, ...]:
    """Each also leading to the events that wait for it."""
    leads = {part.id: tuple(dict.fromkeys((*part.leads_to, *draft.awaited[part.id]))) for part in parts}
    return tuple(cast(Leading, part.model_copy(update={"leads_to": leads[part.id]})) for part in parts)


def _special_rules(story: Story) -> Iterator[SpecialRule]:
    local = {f"{story.climate_id}-rule-{n}": rule for n, rule in enumerate(story.climate.rules)}
    chosen = story.facts.if_fresh("local-rule/use", list(local)) if story.country else ""
    rules = {"shape-rule": story.shape.rule, "story-rule": story.plot.rule} | (
        {"local-rule": local[chosen]} if chosen else {}
    )
    for key, rule in rules.items():
        yield SpecialRule(id=key, name=story.tell(rule.name)[:MAX_NAME], text=story.tell(rule.text))
    yield SpecialRule(id="warnings", name=phrases()["warnings-name"], text=story.tell(phrases()["warnings"]))


def _loose_ends(story: Story) -> tuple[str, ...]:
    """They are noted among the facts for a sequel to pick up, with whom the party may save and cross."""
    tell, ends, used = story.tell, story.plot.ends, story.facts.used
    for number, end in enumerate(ends):
        used[f"ends/{number}"] = "|".join((tell(end.text), tell.phrase(end.thing), end.answer))
    used["ends/ally"], used["ends/faction"] = story.plot.ally, tell.phrase(story.plot.faction)
    return tuple(tell(end.text) for end in ends)
