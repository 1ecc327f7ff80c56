"""What a review reports."""

from dataclasses import dataclass
from typing import Literal

from farstar.adventure.model import (
    AdventureThing,
    Clue,
    Countdown,
    Event,
    Figure,
    Part,
    RandomEvent,
    Room,
    Setting,
    SpecialRule,
)

Level = Literal["error", "warning", "note"]

KINDS: dict[type[Part], str] = {
    Setting: "setting",
    Room: "room",
    Event: "event",
    Clue: "clue",
    Figure: "cast member",
    RandomEvent: "random event",
    Countdown: "countdown",
    SpecialRule: "special rule",
}


@dataclass(frozen=True)
class Finding:
    """An error stops play, a warning may spoil it, and a note gives the odds.

    `code` names the kind of finding. `part` is the id of the part or map concerned, `goal`, or nothing.
    Of a check, `check` is its place in the event, from 0, and `chance` is that of a pass if all who can try do;
    `best` is who is likeliest, at `best_chance`. Of a fight, `chance` is that of the party winning, `rounds`
    its usual length, and `fights` how many the forecast played. Of the whole adventure, `chance` is that of
    reaching the goal, `in_time` that of doing so before the deadline, and `assumes` says what is taken for granted.
    """

    level: Level
    code: str
    message: str
    part: str = ""
    check: int | None = None
    chance: float | None = None
    best: str | None = None
    best_chance: float | None = None
    rounds: float | None = None
    fights: int | None = None
    in_time: float | None = None
    assumes: tuple[str, ...] | None = None


def called(part: Part) -> str:
    """Such as `The setting “Old Mine”`."""
    return f"The {kind_of(part)} “{part.name}”"


def kind_of(part: Part) -> str:
    if isinstance(part, AdventureThing):
        return part.kind
    return "counter" if isinstance(part, Countdown) and part.is_counter else KINDS[type(part)]
