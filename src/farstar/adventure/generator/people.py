"""The people of a story: their names, races, pronouns and looks."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from farstar.adventure.generator.facts import AVOIDED_NAMES, MOST_TRIES, Facts
from farstar.adventure.generator.material import Person, stock
from farstar.adventure.generator.slots import without_slots
from farstar.rules.adventure_profile import AdventureProfile, People

PRONOUNS = {"he": ("he", "him", "his", "man"), "she": ("she", "her", "her", "woman")}
HUMAN = "human"
# The chance that a part with a temper goes to the race that has it.
_TYPECAST = 0.7


@dataclass(frozen=True)
class CastMember:
    """Someone cast as `person`. `id` is the figure's, and `short` is the name used after the first mention.

    `kind` is what a stranger would call them, such as `Vrusk` or `woman`.
    """

    id: str
    person: Person
    name: str
    short: str
    sex: str
    race: str
    kind: str
    look: str

    def words(self, slot: str) -> dict[str, str]:
        he, him, his, _ = PRONOUNS[self.sex]
        parts = {"full": without_slots(self.name), "he": he, "him": him, "his": his}
        parts |= {"role": self.person.role, "kind": self.kind}
        return {slot: without_slots(self.short), **{f"{slot}.{part}": word for part, word in parts.items()}}


def is_someone(who: str) -> bool:
    """Whether it is a note of the form `name|short name|sex|race`."""
    parts = who.split("|")
    return len(parts) == 4 and all(parts) and parts[2] in PRONOUNS


def cast(
    facts: Facts, rules: AdventureProfile, key: str, person: Person, kin: CastMember | None = None
) -> CastMember:
    fact = f"{key}/who"
    who = facts.made(fact, lambda chooser: _someone_new(facts, fact, rules, person, kin, chooser), is_someone)
    name, short, sex, race = who.split("|")
    if kin and name.startswith(f"{short} "):
        name = f"{short} {kin.short}"
    look = person.look or _stock_look(facts, key)
    people = next((one for one in rules.peoples if one.id == race), None)
    if people and people.builds:
        look = f"{_build(facts, key, people).capitalize()} {people.name}. {look}"
    elif rules.peoples:
        look = f"{people.name if people else 'Human'}. {look}"
    return CastMember(key, person, name, short, sex, race, people.name if people else PRONOUNS[sex][3], look)


def cast_all(
    facts: Facts, rules: AdventureProfile, people: Mapping[str, Person], prefix: str = ""
) -> dict[str, CastMember]:
    """By slot. Each one's id is its slot after the `prefix`."""
    actors: dict[str, CastMember] = {}
    for slot, person in people.items():
        actors[slot] = cast(facts, rules, prefix + slot, person, actors.get(person.kin))
    return actors


def words_of(people: Mapping[str, CastMember]) -> dict[str, str]:
    return {key: word for slot, actor in people.items() for key, word in actor.words(slot).items()}


def _build(facts: Facts, key: str, people: People) -> str:
    taken = facts.others(f"{key}/build", "/build")
    return facts.fresh(f"{key}/build", people.builds, taken.count)


def _stock_look(facts: Facts, key: str) -> str:
    looks, worn = (
        {f"look-{n}": look for n, look in enumerate(stock().looks)},
        facts.others(f"{key}/look", "/look"),
    )
    return looks[facts.fresh(f"{key}/look", [one for one in looks if one not in worn] or list(looks))]


def _someone_new(
    facts: Facts, fact: str, rules: AdventureProfile, person: Person, kin: CastMember | None, chooser: Random
) -> str:
    taken = [other.split("|") for other in facts.others(fact, "/who") if is_someone(other)]
    shorts, words = [other[1] for other in taken], {word for other in taken for word in other[0].split()}
    earlier = set(facts.known.get(AVOIDED_NAMES, "").split())
    rhymes = {word[-4:] for word in earlier}
    people = None if kin or person.human else _race(rules, person, Counter(one[3] for one in taken), chooser)

    def anyone() -> tuple[str, str, str, str]:
        sex = chooser.choice([one for one in PRONOUNS if person.sex in ("", one)])
        given = chooser.choice(stock().he if sex == "he" else stock().she)
        if people:
            name = people.namer(chooser)
            return name, name.split()[0], sex, people.id
        family = kin.short if kin else chooser.choice(stock().families)
        return f"{given} {family}", given if kin or person.young else family, sex, HUMAN

    def muddle(who: tuple[str, str, str, str]) -> tuple[int, ...]:
        """Names that begin or end alike are muddled at the table."""
        echoes = sum(who[1][0] == other[:1] or who[1][-2:] == other[-2:] for other in shorts)
        own = set(who[0].split())
        return len(words & own), who[1] in earlier, len(earlier & own), echoes, who[1][-4:] in rhymes

    return "|".join(min((anyone() for _ in range(4 * MOST_TRIES)), key=muddle))


def _race(rules: AdventureProfile, person: Person, so_far: Counter[str], chooser: Random) -> People | None:
    """None is Human. A race that the story lacks comes first, so that each has all of them."""
    suited = [one for one in rules.peoples if one.temper == person.temper != ""]
    if suited and chooser.random() < _TYPECAST and so_far[suited[0].id] <= so_far[HUMAN] + 1:
        return suited[0]
    races: list[People | None] = [None, *rules.peoples]
    chooser.shuffle(races)
    return min(races, key=lambda one: so_far[one.id if one else HUMAN])
