"""A trail of clues.

Each setting has a sure clue to the next and a chancy one to the one after, so no single roll or clue can stop the
party. The lair has three ways in and three ways to win.
"""

import re
from itertools import islice

from farstar.adventure.generator.material import Lieutenant, phrases, stock
from farstar.adventure.generator.story import Place
from farstar.adventure.generator.writing.draft import Draft, Scope
from farstar.adventure.generator.writing.events import add_clue, add_event
from farstar.adventure.generator.writing.sites import add_site, event_ids, scope_of
from farstar.rules.names import either, mid_sentence

TRUTH, LEVER, BACK_WAY, PASSWORD = "the-truth", "the-lever", "the-back-way", "the-password"
# What each stop in turn can teach, besides the way onward.
AIDS = (LEVER, BACK_WAY, PASSWORD)
_SHARED = {"truth": TRUTH, "back": BACK_WAY}


def add_trail(draft: Draft, second: Lieutenant) -> None:
    story = draft.story
    for number, place in enumerate(story.places[:-1]):
        _add_stage(draft, number, place)
    lair, secret = story.lair, story.places[-2]
    scope = scope_of(lair, _SHARED)
    inside = [key for key, scene in zip(event_ids(lair), lair.site.events, strict=True) if not scene.needs]
    assert story.plot.back
    for key, scene in {
        "lair-gate": second.gate,
        "lair-turn": second.turn,
        "lair-back": story.plot.back,
    }.items():
        add_event(draft, key, scene, scope, inside)
    add_site(draft, lair, scope, _told(draft, len(story.places) - 1, lair))
    add_clue(draft, LEVER, second.lever, scope)
    add_clue(draft, TRUTH, secret.site.clues["truth"], Scope(story.tell))
    for key in dict.fromkeys([BACK_WAY, *islice(AIDS, 1, len(story.places) - 3)]):
        add_clue(draft, key, story.plot.clues[key], scope, ["lair-back"] if key == BACK_WAY else [])


def _add_stage(draft: Draft, number: int, place: Place) -> None:
    story = draft.story
    onward = dict(zip(("near", "far"), story.places[number + 1 :], strict=False))
    aid, signs = AIDS[(number - 1) % len(AIDS)], story.plot.signs
    words = {
        "aid": phrases()[aid],
        "onward": ", and with luck to ".join(mid_sentence(to.name) for to in onward.values()),
        "sign": story.tell(signs[(number - 1) % len(signs)]),
        "twist": story.tell(story.plot.twist),
    }
    ids = {**_SHARED, "aid": aid, **{key: f"{place.id}-{key}-clue" for key in onward}}
    scope = scope_of(place, ids, words)
    add_site(draft, place, scope, _told(draft, number, place))
    for key, to in onward.items():
        way = story.facts.choose(f"{ids[key]}/way", stock().ways)
        about = {
            "to": mid_sentence(to.name),
            "to.mark": to.mark,
            "to.the-mark": "the " + re.sub(r"^an? ", "", to.mark),
            "to.lure": to.site.lure,
            "to.way": story.tell.given(to.way).phrase(way),
        }
        add_clue(draft, ids[key], place.site.clues[key], scope_of(place, ids, words | about), [to.id])


def _told(draft: Draft, number: int, place: Place) -> dict[str, str]:
    """What each setting is for, and when it comes."""
    kind = "stop" if place.id.startswith("stop") else place.id
    texts = {
        name: phrases()[f"{kind}-{name}"].replace("<lure>", place.site.lure)
        for name in ("purpose", "learned")
    }
    if sources := [f"<at-{one.id}>" for one in draft.story.places[max(number - 2, 0) : number]]:
        texts["when"] = f"After {either(sources)}. It lies <km> km <bearing> of <port>."
    return texts
