"""The referee's outline: how the story is likely to run, and where each specialist has a moment."""

from collections.abc import Iterator

from farstar.adventure.generator.material import phrases
from farstar.adventure.generator.writing.draft import Draft
from farstar.rules.names import either

# Each kind of specialist, and the approaches that are theirs.
SPECIALISTS = {
    "Computers": ("computer",),
    "Robots": ("robot",),
    "Locks and machines": ("machine", "lock"),
    "Explosives": ("explosives",),
    "Science and the wild": ("science", "track"),
    "Medicine": ("medicine",),
    "Reading people": ("empathy",),
}
_MOST_MOMENTS = 3


def outline_of(draft: Draft) -> str:
    story = draft.story
    places = []
    for number, setting in enumerate(draft.settings, 1):
        names = [f"“{event.name}”" for event in draft.events if event.setting == setting.id]
        places.append(f"{number}. {setting.name}: {either(names, 'and')}.")
    parts = [f"{story.shape.name}. {story.tell(story.plot.course)}", "\n".join(places)]
    parts += ["Moments for specialists:", "\n".join(_moments(draft))]
    if story.rules.skilled and story.rules.skilled_step != story.checks.step:
        parts.append(story.tell(phrases()["scale"]))
    return "\n\n".join(parts)


def _moments(draft: Draft) -> Iterator[str]:
    """With a party, only for those that it has, and by name."""
    roster = draft.story.checks.specialists
    for kind, approaches in SPECIALISTS.items():
        who = dict.fromkeys(name for one in approaches for name in roster.get(one, [])[1:])
        moments = list(dict.fromkeys(f"“{name}”" for one in approaches for name in draft.moments[one]))
        if who or not roster:
            named = f" ({either(who, 'and')})" if who else ""
            yield f"- {kind}{named}: {either(moments[:_MOST_MOMENTS], 'and')}."
