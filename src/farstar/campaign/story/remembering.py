"""What a campaign remembers of its adventures, so that the next repeats none of them and can grow from the last."""

from collections.abc import Iterable, Iterator

from farstar.adventure.model import GOAL, Adventure, Clue, Figure
from farstar.adventure.played import Hook, HookKind, Played, played, who_is
from farstar.campaign.commands.story_commands import Aftermath
from farstar.campaign.core.context import CommandContext
from farstar.campaign.core.memory import plain
from farstar.campaign.core.progress import Story
from farstar.campaign.core.state import Campaign
from farstar.campaign.journal.noting import Journal
from farstar.errors import RuleError
from farstar.rules.limits import MAX_NAME

# The generator has nothing so old left to avoid.
MOST_REMEMBERED = 40


def remember(context: CommandContext, adventure: Adventure, aftermath: Aftermath | None = None) -> None:
    """Without an `aftermath`, it keeps any that was noted before."""
    earlier = context.campaign.played.get(adventure.id)
    hooks = _hooks(adventure, aftermath) if aftermath else earlier.hooks if earlier else ()
    context.put("played", adventure.id, _record(adventure, hooks))
    for key in list(context.campaign.played)[:-MOST_REMEMBERED]:
        context.put("played", key, None)


def history(campaign: Campaign) -> list[Played]:
    """The earliest first. One that is under way has what play has left behind so far."""
    known, adventure, story = dict(campaign.played), campaign.adventure, campaign.story
    if adventure and story and not (story.awarded and adventure.id in known):
        known.pop(adventure.id, None)
        known[adventure.id] = _record(adventure, _hooks(adventure, as_played(campaign, adventure, story)))
    return list(known.values())


def _record(adventure: Adventure, hooks: Iterable[Hook]) -> Played:
    return played(adventure).model_copy(update={"hooks": tuple(hooks)[:50]})


def as_played(campaign: Campaign, adventure: Adventure, story: Story) -> Aftermath:
    """As far as the state tells. A generated story also says whom the party was to save, and whom it crosses."""
    facts = adventure.origin.facts if adventure.origin else {}
    people = {
        one.plain_name: one for one in Journal.of(campaign).seen_by("").values() if one.kind == "person"
    }
    met = {one.id: people[plain(one.name)] for one in adventure.cast if plain(one.name) in people}
    friends = [key for key, entry in met.items() if entry.attitude in ("friendly", "helpful")]
    allies = [key for key in met if key == facts.get("ends/ally")]
    return Aftermath(
        escaped=story.escaped[:50],
        saved=tuple(dict.fromkeys((*allies, *friends)))[:50],
        unfollowed=tuple(clue.id for clue in cold_clues(adventure, story))[:50],
        crossed=" ".join(facts.get("ends/faction", "").split())[:MAX_NAME] if story.done or met else "",
    )


def cold_clues(adventure: Adventure, story: Story) -> list[Clue]:
    """Those that the party was given, and that lead only to where it never went."""
    reached = story.reached
    given = (clue for clue in adventure.clues if clue.id in story.told)
    return [
        clue
        for clue in given
        if clue.leads_to and reached.isdisjoint(clue.leads_to) and GOAL not in clue.leads_to
    ]


def individuals(adventure: Adventure) -> list[Figure]:
    """Those of the cast who could come back: no robots or beasts, and none who come in numbers."""
    crowds = {foes.who for event in adventure.events for foes in event.foes if foes.count > 1}
    crowds |= {"gang", "enemy"} if adventure.origin else set()
    return [
        one
        for one in adventure.cast
        if one.id not in crowds and (not one.statistics or one.statistics.kind == "npc")
    ]


def _hooks(adventure: Adventure, aftermath: Aftermath) -> Iterator[Hook]:
    parts = adventure.parts
    named: dict[HookKind, tuple[str, ...]] = {
        "escaped": aftermath.escaped,
        "saved": aftermath.saved,
        "unfollowed": aftermath.unfollowed,
    }
    for kind, keys in named.items():
        for part in map(parts.get, keys):
            if isinstance(part, Clue) and kind == "unfollowed":
                yield Hook(kind=kind, name=part.name, text=part.text)
            elif isinstance(part, Figure) and kind != "unfollowed":
                foe = part.foe if kind == "escaped" else None
                yield Hook(
                    kind=kind, name=part.name, text=part.look, who=who_is(adventure, part), statistics=foe
                )
            else:
                raise RuleError(
                    f"The adventure has no such {'clue' if kind == 'unfollowed' else 'cast member'}."
                )
    if crossed := aftermath.crossed.strip():
        yield Hook(kind="crossed", name=crossed[:MAX_NAME])


def note_escapes(context: CommandContext) -> None:
    """As a fight ends. Whoever is still standing in it has given up or won, which only the referee can tell."""
    adventure, story, fight = context.campaign.adventure, context.campaign.story, context.campaign.fight
    if not (adventure and story and fight):
        return
    named = {foe.name: one.id for one in individuals(adventure) if (foe := one.foe)}
    fled = [named[one.name] for one in fight.departed if one.name in named and not one.out]
    names = [one.name for one in fight.departed] + [foe.name for foe in fight.opponents.values()]
    fought = {named.get(name) for name in names}
    escaped = (*(key for key in story.escaped if key not in fought), *dict.fromkeys(fled))
    if escaped != story.escaped:
        context.update_story(escaped=escaped)
