"""Choices that fit together, for a quick character."""

from random import Random
from statistics import mean

from farstar.rules.character.model import Character
from farstar.rules.names import fold
from farstar.systems.d30.book import Book, Calling, Category
from farstar.systems.d30.characters import derived


def best_category(book: Book, character: Character) -> Category:
    return max(book.categories.values(), key=lambda one: mean(map(character.score, one.favours)))


def calling(book: Book, character: Character, chooser: Random) -> Calling:
    """The calling of this category that shares most skills with the character."""
    known, gifted = set(map(fold, character.skills)), bool(derived.psionic(character).value)

    def fit(one: Calling) -> tuple[bool, bool, int, float]:
        shared = len(known & set(map(fold, one.skills)))
        return (
            one.category == character.choices["category"],
            gifted or not one.psionic,
            shared,
            chooser.random(),
        )

    return max(book.callings.values(), key=fit)


def shopping(book: Book, character: Character, chooser: Random) -> dict[str, int]:
    """The calling's weapon, ammunition and kit, then travelling gear while money and strength last."""
    weapon, *kit = calling(book, character, chooser).gear
    ammo = [book.items[weapon].ammo] if book.items[weapon].ammo else []
    funds, spare = character.count("credits"), float(derived.carry(character).value)
    basket: dict[str, int] = {}
    for key in (weapon, *ammo, *kit, *ammo, *book.lists["travelling-gear"].entries):
        item = book.items[key]
        if item.cost <= funds and item.lb <= spare:
            basket[key] = basket.get(key, 0) + 1
            funds, spare = funds - item.cost, spare - item.lb
    return basket


def details(book: Book, character: Character, chooser: Random) -> dict[str, str]:
    given, family, look = (
        chooser.choice(book.lists[key].entries) for key in ("given-names", "family-names", "looks")
    )
    chosen = calling(book, character, chooser)
    return {
        "name": f"{given} {family}",
        "race": "Human",
        "class": chosen.name,
        "age": str(chooser.randint(19, 45)),
        "look": look,
        "background": chosen.about,
    }
