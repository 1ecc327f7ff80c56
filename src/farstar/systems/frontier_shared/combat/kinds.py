"""The kinds of attack in both Frontier games, and who is proof against them."""

from farstar import plugin as fs
from farstar.systems.frontier_shared.book import Book


def named(*keys: str) -> tuple[fs.Named, ...]:
    return tuple(fs.Named(id=key, name=key.replace("-", " ").capitalize()) for key in keys)


# First what an attack can be, then the wider and narrower classes that a trait can also name.
ATTACK_KINDS = named(
    *("inertia", "laser", "electric", "sonic", "needle", "gas", "smoke", "fire", "tangle"),
    *("melee", "ranged", "projectile", "doze", "stun", "poison", "infection", "disease"),
)
ROBOT_IMMUNITIES = frozenset({"stun", "gas", "smoke", "poison", "infection", "disease"})


def gifted(book: Book, fighter: fs.Fighter, ability: str) -> bool:
    """Whether its race has this racial ability."""
    return fighter.kind == "npc" and ability in book.races[fighter.body.choices["race"]].abilities


def provisions(intuition: str) -> fs.Provisions:
    """`intuition` is the ability that keeps a party on its way when nobody can Find Direction."""
    return fs.Provisions("survival-rations", "water-pack", ("Survival",), ("Find Direction", intuition))
