"""One renaming holds in every text, on the maps and in fights."""

import re
from pathlib import Path

import pytest
from pydantic import ValidationError

from farstar.adventure.generator import generate, reroll
from farstar.adventure.model import Adventure
from farstar.adventure.renaming import renamed
from farstar.adventure.review import review
from farstar.campaign.core.state import REFEREE
from farstar.formats.native.adventures import ADVENTURE
from farstar.systems import get_system
from tests.adventure.generator.support import PLOTS, peaceful, telling, texts
from tests.campaign.players import Table
from tests.campaign.story.test_adventuring import ADVENTURE as ERRAND

SYSTEM = peaceful(get_system("frontier"))
OLDER = ADVENTURE.load(Path(__file__).parents[1] / "samples" / "adventure-v1-generated.yaml")


def mentions(adventure, words):
    return [text for text in texts(adventure.model_dump()) if re.search(rf"(?<![\w-]){words}(?![\w-])", text)]


def short_name(adventure, key):
    return adventure.origin.facts[f"{key}/who"].split("|")[1]


@pytest.mark.parametrize("plot", PLOTS)
def test_a_generated_villain_patron_and_lair_lose_their_old_names_everywhere(plot):
    before = after = telling(SYSTEM, plot)
    villain = before.origin.facts.get("culprit/slot", "villain")
    for key, name in {villain: "Ottoline Quill", "patron": "Bram Yarrow", "lair": "The Oubliette"}.items():
        after = renamed(after, key, name).adventure
        assert after.parts[key].name == name
    lair = re.sub("^The ", "", before.parts["lair"].name)
    for old in (short_name(before, villain), short_name(before, "patron"), lair):
        assert mentions(before, re.escape(old))
        assert mentions(after, re.escape(old)) == []
    assert review(SYSTEM, after) == []


def test_the_name_outlasts_a_reroll_and_reaches_the_sequel():
    story = telling(SYSTEM, "black-box")
    named = renamed(story, "patron", "Bram Yarrow").adventure
    for later in (reroll(SYSTEM, named, "villain", seed=1), generate(SYSTEM, [], seed=1, sequel_to=named)):
        assert mentions(later, "Yarrow")
        assert mentions(later, short_name(story, "patron")) == []


@pytest.mark.parametrize("story", [telling(SYSTEM, "black-box"), OLDER], ids=["today's", "an older one"])
def test_travel_to_a_renamed_hex_still_enters_it(story):
    story = renamed(story, "lair", "The Oubliette").adventure
    key, table = story.maps["region-map"].keys[-1], Table()
    assert key.name == "The Oubliette"
    quiet = {"random_events": (), "countdowns": (), "supplies": "uncounted"}
    table.do(REFEREE, "run", adventure=story.model_copy(update=quiet))
    while table.campaign.story.setting != "lair":
        assert len(table.events) < 30
        table.do(REFEREE, "map", map="region-map")
        table.do(REFEREE, "travel", at=key.at, riding=story.maps["region-map"].riding)


def test_one_of_the_cast_fights_under_the_new_name():
    table = Table()
    table.do(REFEREE, "run", adventure=renamed(Adventure(**ERRAND), "thug", "Mad Hetty").adventure)
    table.do(REFEREE, "stage", event="ambush")
    assert [foe.name for foe in table.campaign.fight.opponents.values()] == ["Mad Hetty"]


def written(text, *names):
    cast = [{"id": f"n{n}", "name": name} for n, name in enumerate(names)]
    return Adventure(id="a", system="d30", title="T", briefing=text, cast=cast)


@pytest.mark.parametrize(
    ("names", "new", "text", "wanted"),
    [
        (["Ida Marsh"], "Vera Holt", "Ida Marsh waits. Marsh's dog, Ida.", "Vera Holt waits. Holt's dog, Vera."),
        (["Ida Marsh"], "Vera Holt", "Ida's marsh. Marsh gas burns.", "Vera's marsh. Marsh gas burns."),
        (["Ida Marsh", "Tom Marsh"], "Vera Holt", "Ida and Tom Marsh.", "Vera and Tom Marsh."),
        (["Ida"], "Vera", "Idaho is not Ida-like, but Ida is.", "Idaho is not Ida-like, but Vera is."),
        (["Guard"], "Warden", "The guard will guard it.", "The Warden will guard it."),
        (["Ida", "Ida"], "Vera", "Ida is here.", "Ida is here."),
        (["Ida"], r"V\1 <b>", "Ask Ida.", r"Ask V\1 <b>."),
    ],
)  # fmt: skip
def test_only_what_is_the_name_changes(names, new, text, wanted):
    assert renamed(written(text, *names), "n0", new).adventure.briefing == wanted


def test_a_blank_name_is_refused():
    with pytest.raises(ValidationError):
        renamed(written("Ida.", "Ida"), "n0", "")
