"""Star Frontiers B/X for the fight tracker."""

from collections.abc import Iterator, Sequence

from farstar.combat import naturals
from farstar.combat.offers import Offer
from farstar.combat.opponents import Opponent
from farstar.combat.rules import CombatRules, Speed
from farstar.combat.scene import Fighter, Scene
from farstar.errors import RuleError
from farstar.rules.sheet import Pool
from farstar.rules.system import RuleSystem
from farstar.systems.frontier_bx import health
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.combat import foes


class BXCombat(CombatRules):
    covers, opponent_kinds, attack_kinds = foes.COVERS, foes.KINDS, foes.ATTACK_KINDS

    def __init__(self, system: RuleSystem, book: Book) -> None:
        super().__init__(system)
        self.book, self.stats = book, foes.stats(book)

    def verify(self, foe: Opponent) -> None:
        super().verify(foe)
        if attack := naturals.unknown_snare(foe.attacks, self.book.abilities):
            raise RuleError(f"{foe.name}: {attack.name} must be escaped by an ability, such as STR.")

    def health(self, fighter: Fighter) -> Pool:
        full, wounds = foes.hit_points(self.book, fighter), fighter.body.count("wounds")
        if foes.kind(fighter) != "robot":
            return health.wounded(full, wounds)
        wrecked = wounds >= full.number
        return Pool(
            "wounds", full.name, full, wounds, "wrecked" if wrecked else "damaged" * bool(wounds), wrecked
        )

    def down(self, fighter: Fighter) -> str:
        if not fighter.body.count("wounds"):
            return ""
        pool = self.health(fighter)
        return pool.condition * (pool.current <= 0)

    def speed(self, fighters: Sequence[Fighter]) -> Speed:
        return Speed("1d6", foes.initiative(self.book, fighters[0]), fighters[0].body.score("DEX"))

    def offers(self, scene: Scene, actor: Fighter) -> Iterator[Offer]:
        yield from ()
