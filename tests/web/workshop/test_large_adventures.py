"""An edit writes out only what it changes, and must come to the same as writing out everything."""

from hypothesis import given, settings
from hypothesis import strategies as st

from farstar.adventure.difference import Difference
from farstar.adventure.model import Adventure
from farstar.adventure.renaming import renamed
from farstar.campaign.core.stored_form import lean
from farstar.systems import get_system
from farstar.web.storage.kept_adventure import KeptAdventure
from tests.adventure.generator.support import peaceful, telling
from tests.web.frozen_play import noise
from tests.web.workshop.tabs import parsed, shelved

SYSTEM = peaceful(get_system("frontier"))
STORY = telling(SYSTEM, "ransom")


def changed(adventure, group, key, **fields):
    data = adventure.model_dump()
    data[group][key].update(fields)
    return Adventure.model_validate(data)


EDITS = [
    lambda one: changed(one, "events", 3, read_aloud=""),
    lambda one: changed(one, "rooms", 2, setting="opening"),
    lambda one: changed(one, "maps", "lair-map", name="Hulk"),
    lambda one: one.model_copy(update={"goal": "", "locked": ("title",)}),
    lambda one: one.model_copy(update={"cast": one.cast[::-1]}),
    lambda one: one.model_copy(update={"events": one.events[:-1]}),
    lambda one: one.with_picture("patron", noise(8, 1)),
    lambda one: one.with_picture("villain", noise(8, 1)),
    lambda one: one.with_picture("patron", ""),
    lambda one: renamed(one, "villain", f"{one.parts['villain'].name}x").adventure,
]


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(EDITS), min_size=1, max_size=5))
def test_after_any_edits_it_is_as_if_written_afresh(steps):
    kept = KeptAdventure.of(STORY)
    for edit in steps:
        wanted = KeptAdventure.of(edit(kept.adventure))
        kept = kept.after(Difference.between(kept.adventure, wanted.adventure))
        assert lean(kept.adventure) == lean(wanted.adventure)
        assert (kept.data, kept.pictures, kept.size) == (wanted.data, wanted.pictures, wanted.size)


def test_edits_far_down_a_list_and_a_renaming_are_undone_exactly(server):
    home = shelved(server.client(host=True), **STORY.model_dump(mode="json"))
    states = [home.stored()]
    for part, name, texts in [
        (STORY.events[-2].id, "read_aloud", ["New", "New words", "New words, and more."]),
        ("villain", "name", ["Ottoline Quill"]),
        (STORY.rooms[-1].id, "notes", [""]),
    ]:
        tab = home.at(f"part={part}")
        for text in texts:
            tab.type(name, text)
        states.append(tab.stored())
    for state in reversed(states[:-1]):
        assert home.reload().press("Undo").stored() == state
    for state in states[1:]:
        assert home.press("Redo").stored() == state


def test_the_review_follows_a_save(server):
    tab = shelved(server.client(host=True))
    assert "The goal is not written" in tab.client.get(f"{tab.home}/review").text
    tab.type("goal", "Win.")
    pieces = parsed(tab.client.get(f"{tab.home}/review").text)
    assert "The goal is not written" not in pieces.text
    assert [one["id"] for one in pieces.all(having="id")] == ["tally", "review"]
