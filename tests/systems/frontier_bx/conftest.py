from random import Random

import pytest

from farstar.dice import SeededRoller, TypedRoller
from farstar.rules.character.actions import Enter
from farstar.rules.creation.drafts import Creation, entered_character
from farstar.rules.creation.questions import Answer, Rolls
from farstar.systems.frontier_bx import FrontierBX


@pytest.fixture(scope="session")
def bx():
    return FrontierBX()


@pytest.fixture
def paper(bx):
    def enter(skills=None, gear=(), **values):
        texts = {key: str(value) for key, value in values.items()}
        entry = Enter(name="Ada", values=texts, skills=skills or {}, gear=dict.fromkeys(gear, 1))
        return entered_character(bx, entry)

    return enter


@pytest.fixture
def begun(bx):
    """A creation stopped at a step. Scores default to 10, no trade is made, and `dice` are faces by step."""

    def begin(until, race="human", options=(), picks=None, dice=None, **scores):
        totals = [scores.get(ability, 10) for ability in ("STR", "INT", "WIS", "DEX", "CON", "CHA")]
        dice = {"abilities": [(total + die) // 3 for total in totals for die in range(3)], **(dice or {})}
        picks = {"race": [race], "trades": [], **(picks or {})}
        creation = Creation.start(bx, options)
        while (stage := creation.open) and (step := stage.step.id) != until:
            if isinstance(stage.question, Rolls):
                roller = TypedRoller(dice[step]) if step in dice else SeededRoller(1)
                for throw in stage.question.throws:
                    creation.throw(step, throw, roller)
            else:
                given = Answer(picks=picks[step]) if step in picks else creation.suggestion(step, Random(1))
                creation.answer(step, given)
        return creation

    return begin
