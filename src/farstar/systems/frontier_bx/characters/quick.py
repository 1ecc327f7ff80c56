"""A quick character's class, skills and shopping."""

from random import Random

from farstar.rules.character.model import Character
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import attacks, derived, learning
from farstar.systems.frontier_bx.records import CharacterClass
from farstar.systems.frontier_shared.characters import quick

HIGH_SCORE = 13
# A gyrojet pistol and its clips would empty a thinner purse, and there is no cheaper gyrojet.
GYROJET_PURSE = 250
# Nothing limits a load in this game; these only keep a quick character's kit believable.
KG_PER_STR = 3
SHOPPING_KG = 15


def best_primes(character: Character, one: CharacterClass) -> tuple[str, ...]:
    return (max(one.primes, key=character.scores.__getitem__),) if one.picks_prime else one.primes


def advised_classes(book: Book, character: Character) -> list[CharacterClass]:
    """Those with a prime requisite of 13 or more; failing that, those that choose their own."""
    classes = book.classes.values()
    high = [one for one in classes if any(character.scores[a] >= HIGH_SCORE for a in one.primes)]
    return high or [one for one in classes if one.picks_prime]


def fitting_class(book: Book, character: Character, chooser: Random) -> str:
    def percent(one: CharacterClass) -> int:
        return derived.xp_percent(book, character.scores, best_primes(character, one))

    advised = advised_classes(book, character) or list(book.classes.values())
    fitting = [one for one in advised if percent(one) >= 0] or [max(advised, key=percent)]
    # A class that picks its prime requisite suits any scores, and would crowd out the rest.
    return chooser.choices(fitting, [1 if one.picks_prime else 4 for one in fitting])[0].id


def fitting_career(book: Book, character: Character, chooser: Random) -> str:
    # With no room for a second area, only a soldier can have a weapon skill.
    narrow = book.charts["WIS"].row(character.scores["WIS"])[2] == 0
    return "military" if narrow else chooser.choice(list(book.frontier.areas))


def fitting_skills(book: Book, character: Character, chooser: Random) -> list[str]:
    psa, rich = character.choices["psa"], character.count("credits") >= GYROJET_PURSE
    melee, ranged = (
        derived.charted(book, character, f"{way}_adjustment").number for way in ("melee", "ranged")
    )
    gun = chooser.choice(("projectile", "gyrojet")) if rich else "projectile"
    weapon = "melee" if melee > ranged else chooser.choice((gun, gun, gun, "thrown"))
    usual = quick.fitting_skills(book.frontier, psa, character.scores["STR"] * KG_PER_STR, chooser)
    picks = [weapon if skill in quick.ARMS else skill for skill in usual]
    if not learning.past_limit(book, character, picks):
        return picks
    if psa == "military":
        return [gun, chooser.choice(("melee", "martial-arts"))]
    own = [skill.id for skill in book.frontier.skills.values() if skill.area == psa]
    return chooser.sample(own, learning.starting_skills(book, character))


def shopping(book: Book, character: Character, chooser: Random) -> dict[str, int]:
    basket = quick.Basket(
        book.frontier,
        character.count("credits"),
        SHOPPING_KG,
        lambda item: attacks.too_long(book, character, item),
    )
    return quick.shopping(book.frontier, character, basket, chooser)
