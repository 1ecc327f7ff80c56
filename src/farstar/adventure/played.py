"""What is remembered of an adventure: the material that it used up, and what a sequel can grow from."""

from typing import Literal

from pydantic import Field

from farstar.adventure.model import Adventure, Figure
from farstar.combat.model.opponent import Opponent
from farstar.rules.limits import Line, Name, Text
from farstar.rules.records import Model

HookKind = Literal["escaped", "saved", "unfollowed", "crossed"]
_WORDS = {
    "escaped": "{} got away.",
    "saved": "{} owes the party.",
    "unfollowed": "The clue “{}” was never followed.",
    "crossed": "The party crossed {}.",
}
# The generator's facts that end so name a plot, a stop or some other piece of its material.
_MATERIAL = ("/id", "/site", "/use", "/look", "/planet")


class Hook(Model):
    """Something that play left behind: a foe who got away, a friend, a clue never followed, or a faction's grudge.

    `text` is how the person looks, or what the clue says. `who` is the generator's note of a person that it made up.
    """

    kind: HookKind
    name: Name
    text: Text = ""
    who: Line = ""
    statistics: Opponent | None = None

    @property
    def in_words(self) -> str:
        return _WORDS[self.kind].format(self.name)


class LooseEnd(Model):
    """`thing` is what it was about, and `answer` what a sequel reveals. Only the generator's own have those."""

    text: Text
    thing: Text = ""
    answer: Text = ""


class Played(Model):
    """`material` holds the generator's ids, and `names` those of the cast. `patron` is the generator's note of one."""

    id: Name
    title: Name
    planet: Line = ""
    patron: Line = ""
    material: tuple[Line, ...] = Field(default=(), max_length=500)
    names: tuple[Name, ...] = Field(default=(), max_length=100)
    ends: tuple[LooseEnd, ...] = Field(default=(), max_length=20)
    hooks: tuple[Hook, ...] = Field(default=(), max_length=50)

    @property
    def threads(self) -> list[Hook]:
        """Those that a sequel takes up: the first of each kind."""
        return list({hook.kind: hook for hook in reversed(self.hooks)}.values())[::-1]


def played(adventure: Adventure) -> Played:
    """All that can be told without having run it."""
    facts = adventure.origin.facts if adventure.origin else {}
    ours = (value.split("|") for key, value in facts.items() if key.startswith("ends/"))
    answers = {end[0]: {"thing": end[1], "answer": end[2]} for end in ours if len(end) == 3}
    patron = next((one for one in adventure.cast if one.id == "patron"), None)
    used = (value for key, value in facts.items() if key.endswith(_MATERIAL))
    return Played(
        id=adventure.id,
        title=adventure.title,
        planet=_line(facts.get("world/planet", "")),
        patron=who_is(adventure, patron) if patron else "",
        material=tuple(dict.fromkeys(map(_line, used))),
        names=tuple(one.name for one in adventure.cast[:100]),
        ends=tuple(
            LooseEnd(text=text.strip(), **answers.get(text.strip(), {})) for text in adventure.loose_ends
        ),
    )


def who_is(adventure: Adventure, figure: Figure) -> str:
    """The generator's note of someone, as `name|short name|sex|race`, under whatever name they now have."""
    noted = adventure.origin.facts.get(f"{figure.id}/who", "").split("|") if adventure.origin else []
    if len(noted) != 4:
        return ""
    name = figure.name.replace("|", " ")
    return _line("|".join(noted if name.endswith(noted[0]) else (name, name, *noted[2:])))


def _line(text: str) -> str:
    """Facts are text, and a file may have anything there."""
    return " ".join(text.split())[:200]
