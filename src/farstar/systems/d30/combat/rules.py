"""D30 Basic for the fight tracker."""

from collections.abc import Iterator, Sequence

from farstar.combat import naturals
from farstar.combat.offers import Offer
from farstar.combat.opponents import Opponent
from farstar.combat.rules import CombatRules, Speed
from farstar.combat.scene import Fighter, Scene
from farstar.errors import RuleError
from farstar.rules.sheet import Pool
from farstar.rules.system import RuleSystem
from farstar.rules.values import Term, total
from farstar.systems.d30 import states, structure
from farstar.systems.d30.book import Book
from farstar.systems.d30.combat import foes


class D30Combat(CombatRules):
    distance_unit, usual_distance = "yd", 10
    covers, opponent_kinds, attack_kinds = foes.COVERS, foes.KINDS, foes.ATTACK_KINDS

    def __init__(self, system: RuleSystem, book: Book) -> None:
        super().__init__(system)
        self.book, self.stats = book, foes.stats(book)

    def verify(self, foe: Opponent) -> None:
        super().verify(foe)
        if snare := naturals.unknown_snare(foe.attacks, self.book.attributes):
            raise RuleError(f"{foe.name}: {snare.name} must be escaped by an attribute, such as STR.")
        for attack in foe.attacks:
            if attack.affliction and attack.affliction.kind != "poison":
                raise RuleError(
                    f"{foe.name}: {self.system.name} has poison, but no {attack.affliction.kind}."
                )

    def health(self, fighter: Fighter) -> Pool:
        return structure.pool(fighter.body, foes.lsp(self.book, fighter))

    def down(self, fighter: Fighter) -> str:
        if not any(map(fighter.body.count, ("wounds", states.SHOCK, states.DEAD))):
            return ""
        condition = self.health(fighter).condition
        return condition * (condition != "wounded")

    def speed(self, fighters: Sequence[Fighter]) -> Speed:
        dexterity = fighters[0].body.score("PD")
        return Speed(
            "1d30", total("initiative", "Initiative", [Term(dexterity, "PD")], style="{:+}"), dexterity
        )

    def offers(self, scene: Scene, actor: Fighter) -> Iterator[Offer]:
        yield from ()
