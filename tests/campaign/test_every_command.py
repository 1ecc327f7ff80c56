"""Every command takes nonsense in any field, at any moment and from any seat, without harm."""

from copy import deepcopy
from random import Random

import pytest
from pydantic import ValidationError

from farstar.campaign.core.events import Event, after
from farstar.campaign.core.shelves import Shelf
from farstar.campaign.core.state import REFEREE
from farstar.campaign.state_check import fault
from farstar.errors import FarstarError
from tests.campaign.players import ANN, BOB, COMMAND
from tests.campaign.tour import Midway, steps
from tests.web.in_play import SYSTEMS, places

NUMBERS = [0, 1, -1, 2, 7, 60, 199, 400, 1000, 10_000, 10**6, 10**9, -(10**9), 10**30]
WORDS = [
    "",
    " ",
    "zzz",
    "0",
    "\u200b",
    "ß" * 80,
    "x" * 200,
    "a:b",
    "wall:9,-1",
    "wall:x",
    "1,1",
    "nan,inf",
    "²",
]
WORDS += ["locker", "purse", "nobody", "party", "referee", "goal", "now"]
SQUARES = [[0, 0], [-1, -1], [5, 2], [199, 199], [10**30, 1]]


def test_the_tour_gives_every_command():
    kinds = COMMAND.json_schema()["discriminator"]["mapping"]
    assert kinds.keys() - {step.command["do"] for step in steps("frontier")} == set()


def names_in(campaign):
    """The key of everything, so that one kind of thing is given where another is wanted."""
    shelves = [
        campaign.characters,
        *(getattr(campaign, name) for name in Shelf.__args__ if name != "settings"),
    ]
    names = [key for shelf in shelves for key in shelf]
    names += [*campaign.adventure.parts, *campaign.adventure.maps] if campaign.adventure else []
    return names + [one.id for one in campaign.fight.combatants] if campaign.fight else names


def spoiled(step, chooser):
    """The command with something odd in one field, which may be a field that the tour leaves out."""
    command = COMMAND.validate_python(step.command).model_dump(mode="json")
    paths = [path for path in places(command) if path[-1] != "do"] or [("do",)]
    # The fields of an adventure or a character would crowd out the command's own.
    depth = chooser.choice(sorted({len(path) for path in paths}))
    *trail, key = chooser.choice([path for path in paths if len(path) == depth])
    holder, words = command, chooser.choice([WORDS, names_in(step.campaign) or WORDS])
    for name in trail:
        holder = holder[name]
    held, word = holder[key], chooser.choice(words)
    odd = {
        bool: [not held],
        int: NUMBERS,
        float: [*NUMBERS, 1e-300, 0.49],
        str: [word],
        list: [[], [word], [word, word], deepcopy(held) * 2 if isinstance(held, list) else [], *SQUARES],
        dict: [{}, None, {word: chooser.choice(NUMBERS)}],
        type(None): [word, word, True, chooser.choice(NUMBERS), chooser.choice(SQUARES)],
    }
    holder[key] = chooser.choice(odd[type(held)])
    return command


def accepts(step, seat, command):
    """Whether it was accepted. If so, its event can be read back, every seat can be shown it, and it can be undone."""
    try:
        COMMAND.validate_python(command)
    except ValidationError:
        return False
    table, before = Midway(step.campaign, step.events), step.campaign.model_dump_json()
    try:
        table.do(seat, **command)
    except FarstarError:
        return False
    finally:
        assert step.campaign.model_dump_json() == before
    event = table.events[-1]
    stored = Event.model_validate_json(event.text).with_pictures(event.attached.__getitem__)
    assert after(step.campaign, stored) == table.campaign
    assert fault(table.campaign, since=step.campaign) == ""
    if event.patches:
        table.do(REFEREE, "undo", event=event.number)
    return True


def attempts(system, chooser):
    """For each step of the tour: it with a field spoiled, and another step's command, which is now out of place."""
    for step in steps(system):
        yield step, step.seat, spoiled(step, chooser)
        yield step, REFEREE, spoiled(step, chooser)
        yield step, chooser.choice([REFEREE, REFEREE, ANN, BOB]), chooser.choice(steps(system)).command


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEMS)
def test_nonsense_is_refused_or_leaves_a_sound_campaign(system):
    outcomes = []
    for step, seat, command in attempts(system, Random(system)):
        try:
            outcomes.append(accepts(step, seat, command))
        except Exception as error:
            error.add_note(f"After event {step.campaign.events}, from {seat}: {str(command)[:2000]}")
            raise
    assert min(outcomes.count(True), outcomes.count(False)) > len(outcomes) / 5
