"""Writing the cast: the people of the plot, its sites and its strands, and its nameless foes."""

from collections.abc import Iterator

from farstar.adventure.generator.material import phrases
from farstar.adventure.generator.opposition import EDGES
from farstar.adventure.generator.people import CastMember, is_someone
from farstar.adventure.generator.slots import SlotFiller
from farstar.adventure.generator.story import Story
from farstar.adventure.generator.strands import Strand
from farstar.adventure.model import Figure
from farstar.adventure.played import Hook
from farstar.rules.limits import MAX_NAME
from farstar.rules.names import capitalised, mid_sentence


def cast_of(story: Story, has_wildlife: bool) -> Iterator[Figure]:
    for slot, actor in story.people.items():
        part = "villain" if slot == story.culprit else slot
        yield _figure(story, actor, story.tell, phrases().get(f"{part}-purpose", "<role>."), part)
    for place in story.places:
        for actor in place.people.values():
            yield _figure(
                story, actor, place.tell.given({"here": mid_sentence(place.name)}), "<role>, at <here>."
            )
    for strand in story.strands:
        tell = story.tell.given(strand.words)
        yield from (_figure(story, actor, tell, "<role>.") for actor in strand.people.values())
        if strand.hook and strand.hook.kind in ("escaped", "saved"):
            yield _returning(story, strand, strand.hook, tell)
    yield from _ranks(story, has_wildlife)


def _figure(story: Story, actor: CastMember, tell: SlotFiller, purpose: str, part: str = "") -> Figure:
    person = actor.person
    name, guilty = f"{person.title} {actor.name}".strip()[:MAX_NAME], part == "villain" and bool(person.guilt)
    habit = f" Known by {story.second.habit}." if part == "lieutenant" and story.second else ""
    fights = person.fights if guilty or not person.guilt else ""
    # With one of the enemy beside them, a villain needs no other advantage.
    edge = 0 if "enemy" in story.plot.ranks else EDGES.get(part, 0)
    return Figure(
        id=actor.id,
        name=name,
        purpose=tell.given({"role": person.role, "plan": story.tell(story.plot.plan)})(purpose),
        motive=tell("<why>" if guilty else person.motive),
        look=tell(actor.look + habit),
        reaction=tell(person.reaction),
        attitude=person.attitude,
        statistics=story.opposition.enlist(actor.id, name, fights, actor.race, edge) if fights else None,
    )


def _returning(story: Story, strand: Strand, hook: Hook, tell: SlotFiller) -> Figure:
    """Someone from the last adventure. A foe keeps the numbers that the party knows."""
    key, foe = f"{strand.id}-old", None
    if hook.kind == "escaped" and hook.statistics and hook.statistics.system == story.system.id:
        foe = story.opposition.adopt(key, hook.name, hook.statistics)
    elif hook.kind == "escaped":
        race = hook.who.split("|")[3] if is_someone(hook.who) else None
        foe = story.opposition.enlist(key, hook.name, "leader", race, EDGES["lieutenant"])
    texts = {name: tell(phrases()[f"{hook.kind}-{name}"]) for name in ("purpose", "motive")}
    attitude = "hostile" if hook.kind == "escaped" else "helpful"
    return Figure.model_validate(
        {"id": key, "name": hook.name, "look": hook.text, "statistics": foe, "attitude": attitude} | texts
    )


def _ranks(story: Story, has_wildlife: bool) -> Iterator[Figure]:
    plot, tell = story.plot, story.tell
    looks = plot.ranks | ({"beast": story.climate.beast} if has_wildlife or "beast" in plot.ranks else {})
    kinds = {
        "gang": (plot.one, plot.gang_fights, "human", 0),
        "robot": (plot.robot, "robot", plot.robot_model, 0),
        # It hunts alone, so it grows with the size of the party.
        "beast": (capitalised(story.words["beast"]), "beast", None, min(story.origin.party_size // 3, 3)),
        "enemy": (tell("<hostile> soldier"), "soldier", story.backdrop.enemy or None, 0),
    }
    for key, look in looks.items():
        name, role, race, edge = kinds[key]
        if key == "gang" and story.rules.peoples:
            race = story.people["lieutenant"].race
        yield Figure(
            id=key,
            name=tell(name),
            purpose=tell(phrases()[f"{key}-purpose"]),
            look=tell(look),
            reaction=tell(phrases()[f"{key}-reaction"]),
            attitude="hostile",
            statistics=story.opposition.enlist(key, tell(name), role, race, edge),
        )
