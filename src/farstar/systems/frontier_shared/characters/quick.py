"""A quick character's skills and shopping, chosen to fit each other. The B/X conversion shares it."""

from collections import Counter
from collections.abc import Callable
from random import Random

from farstar.rules.character.model import Character
from farstar.rules.records import Item
from farstar.systems.frontier_shared.book import Book

# Beam weapons are left out: no new character can afford one.
ARMS = {
    "projectile": ("automatic-rifle", "automatic-pistol", "needler-pistol", "bow"),
    "gyrojet": ("gyrojet-rifle", "gyrojet-pistol"),
    "melee": ("sword", "spear", "axe", "nightstick", "knife"),
    "thrown": ("fragmentation-grenade", "tangler-grenade"),
    "martial-arts": (),
}
FAVOURED = ("projectile", "projectile", "gyrojet", "gyrojet", "melee", "thrown", "martial-arts")
WITHOUT_PACK = ("coveralls", "id-card", "staydose", "stimdose", "doze-grenade", "pocket-tool")
COMFORTS = ("flashlight", "rope", "compass", "survival-rations", "everflame", "gas-mask", "water-pack")
KEPT_BACK = 10
WEAPON_KG = 3


def fitting_skills(book: Book, psa: str, most_kg: float, chooser: Random) -> list[str]:
    """A skill of the career, then one that rounds it out: a fighter gets a trade, and anyone else a weapon."""
    weapon = chooser.choice(FAVOURED)
    trades = [skill for skill in book.skills.values() if not skill.attack and skill.area != "military"]
    trades = [skill for skill in trades if psa in ("military", skill.area)]
    light = [s for s in trades if not s.toolkit or book.toolkits[s.toolkit].kg + WEAPON_KG <= most_kg]
    if psa == "military":
        return [weapon, chooser.choice(light or trades).id]
    return [chooser.choice(light or trades).id, weapon]


class Basket:
    """Takes an order only whole, and only within funds, load and the rules."""

    def __init__(self, book: Book, credits: int, spare_kg: float, barred: Callable[[Item], str]) -> None:
        self.items, self.credits, self.spare_kg, self.barred = book.items, credits, spare_kg, barred
        self.bought: Counter[str] = Counter()

    def take(self, *order: str, keep: int = KEPT_BACK, needed: bool = False) -> bool:
        items = [self.items[key] for key in order]
        cost, kg = sum(item.cost for item in items), sum(item.kg for item in items)
        too_heavy = kg > max(self.spare_kg, 0) and not needed
        if cost > self.credits - keep or too_heavy or any(map(self.barred, items)):
            return False
        self.credits, self.spare_kg = self.credits - cost, self.spare_kg - kg
        self.bought.update(order)
        return True


def shopping(book: Book, character: Character, basket: Basket, chooser: Random) -> dict[str, int]:
    if "night-vision" in book.races[character.choices["race"]].abilities:
        basket.take("sungoggles")
    trained = [skill for skill in character.skills if skill in ARMS]
    for skill in trained or ["projectile"]:
        _arm(book, basket, skill, chooser)
    if "demolitions" in character.skills:
        basket.take("tornadium", "detonator")
    if not basket.take("standard-pack"):
        for item in WITHOUT_PACK:
            if item not in character.gear:
                basket.take(item)
        basket.take("chronocom")
    if not any(key in book.weapons and book.weapons[key].melee for key in basket.bought):
        basket.take("knife")
    for item in chooser.sample(COMFORTS, 4):
        basket.take(item)
    return dict(basket.bought)


def _arm(book: Book, basket: Basket, skill: str, chooser: Random) -> None:
    orders = []
    for weapon in (book.weapons[key] for key in ARMS[skill]):
        orders.append([weapon.id] * (3 if weapon.grenade else 1) + list(weapon.ammo[:1]) * 2)
    # The two best are equally likely; the rest are for a thin purse or a weak back.
    orders[:2] = chooser.sample(orders[:2], len(orders[:2]))
    if not any(basket.take(*order, keep=25) for order in orders):
        any(basket.take(*order, keep=0, needed=True) for order in reversed(orders))
