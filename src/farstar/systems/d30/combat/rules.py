"""D30 Basic for the fight tracker."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from farstar.combat.attacks import naturals
from farstar.combat.model.fight import Effect
from farstar.combat.model.opponent import Opponent
from farstar.combat.offers import Offer
from farstar.combat.profiles import Profile
from farstar.combat.rules import CombatRules, Speed
from farstar.combat.scene import Fighter, Scene
from farstar.errors import RuleError
from farstar.rules.sheet.model import Pool
from farstar.rules.system import RuleSystem
from farstar.rules.values import Term, total
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters import health as structure
from farstar.systems.d30.characters import states
from farstar.systems.d30.combat import attacking, care, chances, forecast, hazards, hits
from farstar.systems.d30.opponents import stats
from farstar.systems.d30.opponents.bestiary import D30Bestiary


class D30Combat(CombatRules):
    distance_unit, usual_distance = "yd", 10
    covers, opponent_kinds, attack_kinds = stats.COVERS, stats.KINDS, stats.ATTACK_KINDS

    def __init__(self, system: RuleSystem, book: Book) -> None:
        super().__init__(system)
        self.book, self.stats = book, stats.stats(book)

    @cached_property
    def bestiary(self) -> D30Bestiary:
        return D30Bestiary(self, self.book)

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
        return structure.pool(fighter.body, stats.lsp(self.book, fighter))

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
        yield from attacking.offers(self.book, scene, actor)
        yield from attacking.tactics(scene, actor)
        yield from care.offers(self.book, scene, actor)

    def profile(self, fighter: Fighter) -> Profile:
        return forecast.profile(self.book, fighter)

    def hazards(self, scene: Scene) -> Iterator[Offer]:
        return hazards.offers(self.book, scene)

    def surprised(self, scene: Scene, side: Sequence[Fighter]) -> list[Fighter]:
        def alert(one: Fighter) -> bool:
            texts = f"{one.name} senses something.", f"{one.name} notices nothing."
            return scene.check(one, chances.attribute_check(one, "INT"), *texts)

        return [one for one in side if not scene.out(one) and not alert(one)]

    def reaction(self, scene: Scene, speaker: Fighter, modifier: int) -> None:
        if out := scene.out(speaker):
            raise RuleError(f"{speaker.name} is {out}.")
        texts = f"{speaker.name} is well received.", f"{speaker.name} is badly received."
        scene.check(speaker, chances.save(speaker, "charm").modified(modifier), *texts)

    def morale(self, scene: Scene, side: Sequence[Fighter], modifier: int) -> list[Fighter]:
        if not (living := [one for one in side if stats.kind(one) != "robot"]):
            raise RuleError("Robots do not test morale.")
        leader = max(living, key=lambda one: (not one.state.hidden, one.body.score("IE")))
        texts = f"{leader.name} keeps the side in the fight.", f"{leader.name} cannot hold the side together."
        return (
            []
            if scene.check(leader, chances.save(leader, "mind_save").modified(modifier), *texts)
            else living
        )

    def end_round(self, scene: Scene, fighter: Fighter) -> None:
        hits.pass_rounds(scene, fighter, 1)

    def tick(self, scene: Scene, fighter: Fighter, effect: Effect) -> None:
        naturals.tick(scene, fighter, effect)

    def settle(self, scene: Scene) -> None:
        naturals.release(scene)
        if not scene.running:
            for one in scene.fighters:
                one.relieve(chances.GUARDING)

    def notes(self, fighter: Fighter) -> list[str]:
        return [*self.system.states(fighter.body), *naturals.notes(fighter)]
