"""New species in words: a name, a look, habits and one gift. Each system adds the numbers."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Literal

from farstar.combat.model.opponent import Affliction, Dice, NaturalAttack, Opponent, Trait
from farstar.rules.names import slug
from farstar.rules.records import Model, Named, Provenance, load_data

SIZES = tuple(Named(id=key, name=key.capitalize()) for key in ("tiny", "small", "medium", "large", "giant"))
DIETS = tuple(Named(id=key, name=key.capitalize()) for key in ("herbivore", "carnivore", "omnivore"))
_LONG_REACH = {"tiny": 3, "small": 3, "medium": 5, "large": 5, "giant": 8}
Gift = Literal["none", "venom", "hide", "reach", "spit", "elusive", "snare", "lurker"]


class Build(Model):
    """A row of a system's creature table. Strength 0 is no match for anyone, unless in numbers."""

    size: str
    strength: int
    health: tuple[int, int]  # The least and the most, in the system's own terms.
    damage: Dice


class _Form(Model):
    nouns: tuple[str, ...]
    looks: str
    attacks: dict[str, str]  # By diet.
    moves: tuple[str, ...]


class _Home(Model):
    words: tuple[str, ...]
    place: str
    coats: tuple[str, ...]


class _Gift(Model):
    id: Gift
    diets: tuple[str, ...]
    words: tuple[str, ...]
    signs: tuple[str, ...]


class _Words(Model):
    provenance: Provenance
    forms: tuple[_Form, ...]
    homes: tuple[_Home, ...]
    gifts: tuple[_Gift, ...]
    bulk: dict[str, tuple[str, ...]]
    habits: dict[str, tuple[str, ...]]
    numbers: dict[str, dict[str, Dice]]


@dataclass(frozen=True)
class Gifts:
    """A system's figures for a creature's gifts: `venom` is damage a round, and `dart_ranges` are range bands."""

    venom: int
    dart_ranges: tuple[int, ...]
    hide: Trait
    elusive: Trait


@dataclass(frozen=True)
class Sketch:
    """A new species, short of its numbers.

    `move` runs from `very-slow` to `very-fast`. `attack` is the name of its usual attack.
    """

    name: str
    about: str
    build: Build
    diet: str
    move: str
    number: str
    attack: str
    gift: Gift

    def opponent(
        self, system: str, stats: Mapping[str, int], gifts: Gifts, choices: Mapping[str, str] | None = None
    ) -> Opponent:
        """The creature, with whichever attack or trait its gift calls for.

        Args:
            system: The system's id.
            stats: Its numbers, by the system's stats.
            gifts: The system's figures for each gift.
            choices: Its other stats. A lurker also starts in `soft` cover.
        """
        build, gift, traits = self.build, self.gift, {"hide": gifts.hide, "elusive": gifts.elusive}
        poison = Affliction(kind="poison", strength=gifts.venom, duration=2 + build.strength)
        attack = NaturalAttack(
            name=self.attack,
            damage=build.damage,
            reach=_LONG_REACH[build.size] if gift == "reach" else 0,
            affliction=poison if gift == "venom" else None,
            snares="STR" if gift == "snare" else "",
        )
        darts = NaturalAttack(name="Darts", damage=build.damage, ranges=gifts.dart_ranges, shots=3)
        return Opponent(
            id=slug(self.name),
            system=system,
            name=self.name,
            kind="creature",
            about=self.about,
            number=self.number,
            stats=dict(stats),
            choices=dict(choices or {}) | ({"cover": "soft"} if gift == "lurker" else {}),
            attacks=(attack, darts) if gift == "spit" else (attack,),
            traits=(traits[gift],) if gift in traits else (),
        )


@cache
def _words() -> _Words:
    return _Words.model_validate(load_data("farstar.combat.opponents", "wildlife"))


def sketch(chooser: Random, build: Build, diet: str | None = None) -> Sketch:
    words, pick = _words(), chooser.choice
    # The creatures that a party has to fight are mostly hunters.
    diet = diet or pick(("carnivore", "carnivore", "omnivore", "herbivore"))
    form, home = pick(words.forms), pick(words.homes)
    gift = pick([gift for gift in words.gifts if diet in gift.diets])
    about = (
        f"A {build.size} {diet} of {home.place}, {pick(words.bulk[build.size])}.",
        form.looks.format(coat=pick(home.coats)),
        pick(gift.signs),
        pick(words.habits[diet]),
    )
    return Sketch(
        name=f"{pick(home.words + gift.words)} {pick(form.nouns)}",
        about=" ".join(about),
        build=build,
        diet=diet,
        move=pick(form.moves),
        number=words.numbers[diet][build.size],
        attack=form.attacks[diet],
        gift=gift.id,
    )
