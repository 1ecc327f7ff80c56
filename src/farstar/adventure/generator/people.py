"""The people of a story: their names, pronouns and looks."""

from dataclasses import dataclass
from random import Random

from farstar.adventure.generator.facts import MOST_TRIES, Facts
from farstar.adventure.generator.slots import without_slots
from farstar.adventure.generator.story_data import Person, common
from farstar.rules.adventure_profile import AdventureProfile

PRONOUNS = {"he": ("he", "him", "his"), "she": ("she", "her", "her")}
HUMAN = "human"


@dataclass(frozen=True)
class CastMember:
    """Someone cast as `person`. `id` is the figure's, and `short` is the name used after the first mention."""

    id: str
    person: Person
    name: str
    short: str
    sex: str
    race: str
    look: str

    def words(self, slot: str) -> dict[str, str]:
        he, him, his = PRONOUNS[self.sex]
        parts = {"full": without_slots(self.name), "he": he, "him": him, "his": his, "role": self.person.role}
        return {slot: without_slots(self.short), **{f"{slot}.{part}": word for part, word in parts.items()}}


def cast(
    facts: Facts, rules: AdventureProfile, key: str, person: Person, kin: CastMember | None = None
) -> CastMember:
    fact, stock = f"{key}/who", common()
    taken = [other.split("|") for other in facts.others(fact, "/who")]
    shorts = [other[1] for other in taken if len(other) > 1]
    words = {word for other in taken for word in other[0].split()}

    def anyone(chooser: Random) -> tuple[str, str, str, str]:
        sex = chooser.choice(list(PRONOUNS))
        given = chooser.choice(stock.he if sex == "he" else stock.she)
        if kin:
            return f"{given} {kin.short}", given, sex, HUMAN
        if rules.peoples and not person.human and chooser.random() < 0.45:
            people = chooser.choice(rules.peoples)
            name = people.namer(chooser)
            return name, name.split()[0], sex, people.id
        family = chooser.choice(stock.families)
        return f"{given} {family}", given if person.young else family, sex, HUMAN

    def someone_new(chooser: Random) -> str:
        # Names that begin or end alike are muddled at the table.
        tries = [anyone(chooser) for _ in range(MOST_TRIES)]
        return "|".join(min(tries, key=lambda who: (len(words & {*who[0].split()}), _echoes(who[1], shorts))))

    def fits(value: str) -> bool:
        parts = value.split("|")
        return len(parts) == 4 and all(parts) and parts[2] in PRONOUNS

    name, short, sex, race = facts.made(fact, someone_new, fits).split("|")
    if kin and name.startswith(f"{short} "):
        name = f"{short} {kin.short}"
    worn = facts.others(f"{key}/look", "/look")
    places = [str(place) for place in range(len(stock.looks))]
    look = stock.looks[
        int(facts.pick(f"{key}/look", [place for place in places if place not in worn] or places))
    ]
    races = {people.id: people.name for people in rules.peoples}
    if races:
        look = f"{races.get(race, 'Human')}. {look}"
    return CastMember(key, person, name, short, sex, race, look)


def _echoes(name: str, others: list[str]) -> int:
    return sum(name[0] == other[:1] or name[-2:] == other[-2:] for other in others)
