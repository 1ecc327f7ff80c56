"""Writing events, with their checks, fights and countdowns, and clues."""

from collections.abc import Sequence

from farstar.adventure.generator.material import (
    Attempt,
    ClueOutline,
    EventOutline,
    NamedText,
    Timer,
    phrases,
    stock,
)
from farstar.adventure.generator.writing import things
from farstar.adventure.generator.writing.draft import Draft, Scope
from farstar.adventure.model import Challenge, Clue, Countdown, Event, Foes
from farstar.rules.limits import MAX_NAME

# Most of what an event's text says of these is about someone far away.
_DISTANT = ("patron", "villain", "lieutenant", "guest")


def add_event(draft: Draft, key: str, scene: EventOutline, scope: Scope, leads: Sequence[str] = ()) -> None:
    story, tell = draft.story, scope.tell
    if scene.timer:
        add_timer(draft, f"{key}-timer", scene.timer, scope, [key])
    for source in draft.named(scene.needs, scope):
        draft.awaited[source].append(key)
    wanted = [_cast_id(foe, draft, scope) for foe in scene.foes]
    numbers = story.opposition.numbers(wanted, scene.distance)
    what = f"{scene.what} {scene.guilty if _is_the_culprits(draft, scope) else ''}".strip()
    reactions = f"{scene.react} {_odds(wanted, numbers)}"
    event = Event(
        id=key,
        name=tell(scene.name)[:MAX_NAME],
        kind=scene.kind,
        setting=scope.place.id if scope.place else "",
        room=scope.room(scene.room),
        read_aloud=tell(scene.say),
        elements=tell(f"{what} {_wrinkle(draft, key, scene)}".strip()),
        reactions=tell(reactions.strip()),
        cast=tuple(dict.fromkeys([*_present(draft, scene, scope), *(foe.split()[0] for foe in wanted)])),
        checks=tuple(_challenge(draft, attempt, scope, bool(numbers)) for attempt in scene.checks),
        foes=tuple(
            Foes(who=who, count=count, distance=scene.distance) for who, count in (numbers or {}).items()
        ),
        chase=scene.chase if numbers else "",
        foes_ride=things.ride(draft, key, scene.rides, scope) if numbers and scene.chase else "",
        leads_to=(*draft.named(scene.gives, scope), *leads),
    )
    draft.events.append(event)
    for attempt in scene.checks:
        draft.moments[attempt.approach].append(event.name)


def _odds(wanted: list[str], numbers: dict[str, int] | None) -> str:
    """What to make of foes whom the text promises and the party could not bear."""
    if numbers is None:
        return phrases()["outmatched"]
    return phrases()["hang-back"] if 0 < len(numbers) < len(wanted) else ""


def _is_the_culprits(draft: Draft, scope: Scope) -> bool:
    return bool(scope.place and scope.place.site.suspect == draft.story.culprit)


def _cast_id(foe: str, draft: Draft, scope: Scope) -> str:
    """With any word for how many."""
    slot, gap, crowd = foe.partition(" ")
    slot = {"villain": draft.story.culprit, "second": "lieutenant"}.get(slot, slot)
    return (scope.people[slot].id if slot in scope.people else scope.ids.get(slot, slot)) + gap + crowd


def _present(draft: Draft, scene: EventOutline, scope: Scope) -> list[str]:
    """Those whom the text is about. The journal takes them for met, so no culprit is given away."""
    about, at_home = scene.what + scene.react, scope.place and scope.place.id == "opening"
    actors = {**draft.story.people, **scope.people}
    suspects = {place.site.suspect for place in draft.story.places if place is not scope.place}
    return [
        actor.id
        for slot, actor in actors.items()
        if f"<{slot}>" in about
        and slot not in suspects
        and (slot not in _DISTANT or (at_home and slot == "patron"))
    ]


def _wrinkle(draft: Draft, key: str, scene: EventOutline) -> str:
    """An event is first told plain. Each reroll gives it a new complication."""
    facts, fact = draft.story.facts, f"{key}/wrinkle"
    if fact not in facts.known and fact not in facts.former:
        return ""
    return facts.choose(fact, stock().wrinkles[scene.kind])


def _challenge(draft: Draft, attempt: Attempt, scope: Scope, has_foes: bool) -> Challenge:
    rules, tell = draft.story.rules, scope.tell
    what, modifier, skill = draft.story.checks.called(attempt.approach, attempt.difficulty)
    why = tell.phrase(attempt.why) + (f" (or use {skill})" if skill else "")
    return Challenge(
        what=what,
        modifier=modifier,
        why=why[:200],
        success=tell(attempt.success),
        success_leads_to=draft.named(attempt.wins, scope),
        failure=tell(attempt.failure),
        failure_leads_to=draft.named(attempt.anyway, scope),
        failure_damage=rules.harm
        if "<harm>" in attempt.failure
        else rules.hurt
        if "<hurt>" in attempt.failure
        else "",
        failure_hours=attempt.hours,
        avoids_fight=attempt.peace and has_foes,
    )


def add_timer(draft: Draft, key: str, timer: Timer, scope: Scope, started_by: Sequence[str] = ()) -> None:
    countdown = Countdown(
        id=key,
        name=scope.tell(timer.name)[:MAX_NAME],
        amount=timer.amount,
        unit=timer.unit,
        secret=timer.secret,
        text=scope.tell(timer.text),
        event=scope.ids.get(timer.event, timer.event),
        started_by=(*started_by, *draft.named(timer.started_by, scope)),
        stopped_by=draft.named(timer.stopped_by, scope),
        stepped_by=draft.named(timer.stepped_by, scope),
    )
    draft.countdowns.append(countdown)


def add_clue(draft: Draft, key: str, handout: NamedText, scope: Scope, leads: Sequence[str] = ()) -> None:
    text = handout.text
    if isinstance(handout, ClueOutline):
        leads = (*leads, *draft.named(handout.to, scope))
        text = handout.guilty if handout.guilty and _is_the_culprits(draft, scope) else text
    draft.clues.append(
        Clue(id=key, name=scope.tell(handout.name)[:MAX_NAME], text=scope.tell(text), leads_to=tuple(leads))
    )
