"""Star Frontiers B/X for the fight tracker."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from farstar.combat.attacks import naturals
from farstar.combat.model.fight import SURPRISED, Effect
from farstar.combat.model.opponent import Opponent
from farstar.combat.offers import Offer
from farstar.combat.profiles import Profile
from farstar.combat.rules import CombatRules, Speed
from farstar.combat.scene import Fighter, Scene
from farstar.dice import roll
from farstar.errors import RuleError
from farstar.rules.sheet.model import Pool
from farstar.rules.system import RuleSystem
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import health, states
from farstar.systems.frontier_bx.combat import (
    attacking,
    care,
    chances,
    elapsed_time,
    forecast,
    hazards,
    hits,
    tactics,
)
from farstar.systems.frontier_bx.combat import morale as nerve
from farstar.systems.frontier_bx.opponents import stats
from farstar.systems.frontier_bx.opponents.bestiary import BXBestiary
from farstar.systems.frontier_shared.characters import supplies

SURPRISED_ON = 2


class BXCombat(CombatRules):
    covers, opponent_kinds, attack_kinds = stats.COVERS, stats.KINDS, stats.ATTACK_KINDS

    def __init__(self, system: RuleSystem, book: Book) -> None:
        super().__init__(system)
        self.book, self.stats = book, stats.stats(book)

    @cached_property
    def bestiary(self) -> BXBestiary:
        return BXBestiary(self, self.book)

    def verify(self, foe: Opponent) -> None:
        super().verify(foe)
        if attack := naturals.unknown_snare(foe.attacks, self.book.abilities):
            raise RuleError(f"{foe.name}: {attack.name} must be escaped by an ability, such as STR.")

    def health(self, fighter: Fighter) -> Pool:
        full, wounds = stats.hit_points(self.book, fighter), fighter.body.count("wounds")
        if stats.kind(fighter) != "robot":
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
        return Speed("1d6", stats.initiative(self.book, fighters[0]), fighters[0].body.score("DEX"))

    def offers(self, scene: Scene, actor: Fighter) -> Iterator[Offer]:
        stuck = f"{actor.name} is tearing free of the tangler." * bool(actor.effect(chances.TANGLED))
        for module in (attacking, tactics, care):
            for offer in module.offers(self.book, scene, actor):
                yield Offer(replace(offer.manoeuvre, barred=stuck), offer.plan) if stuck else offer

    def profile(self, fighter: Fighter) -> Profile:
        return forecast.profile(self.book, fighter)

    def hazards(self, scene: Scene) -> Iterator[Offer]:
        return hazards.offers(self.book, scene)

    def surprised(self, scene: Scene, side: Sequence[Fighter]) -> list[Fighter]:
        face, seen = roll("1d6", scene.roller).total, [one for one in side if not one.state.hidden]
        text = f"Surprise roll for {side[0].side}: {face}, where 1 or 2 is caught out."
        scene.say(text, *seen or side)
        return [one for one in side if face <= SURPRISED_ON and not scene.out(one)]

    def reaction(self, scene: Scene, speaker: Fighter, modifier: int) -> None:
        nerve.reaction(self.book, scene, speaker, modifier)

    def morale(self, scene: Scene, side: Sequence[Fighter], modifier: int) -> list[Fighter]:
        return nerve.morale(scene, side, modifier)

    def hurt(self, scene: Scene, fighter: Fighter, points: int, working: Iterable[str] = ()) -> None:
        states.clear(fighter.body, states.STABLE, states.OPERATED)
        super().hurt(scene, fighter, points, working)

    def end_round(self, scene: Scene, fighter: Fighter) -> None:
        elapsed_time.rounds(scene, fighter, 1)

    def tick(self, scene: Scene, fighter: Fighter, effect: Effect) -> None:
        naturals.tick(scene, fighter, effect)
        hits.burn(scene, fighter, effect)

    def settle(self, scene: Scene) -> None:
        naturals.release(scene)
        for one in scene.fighters:
            if one.body.counters.keys() - {"wounds", "credits", "xp"}:
                states.settle(one.body, self.health(one).current)
            if not scene.running:
                one.relieve(chances.RAGING, chances.FLEEING)
        if scene.phase == "setup":
            self._cancel_surprise(scene)
        elif scene.running:
            nerve.remind(scene)

    def _cancel_surprise(self, scene: Scene) -> None:
        standing = [one for one in scene.fighters if not scene.out(one)]
        if len({one.side for one in standing}) > 1 and all(one.effect(SURPRISED) for one in standing):
            for one in standing:
                one.relieve(SURPRISED)
            scene.say("Everyone is surprised, so nobody loses a round.")

    def notes(self, fighter: Fighter) -> list[str]:
        lasting = states.lines(fighter.body, self.health(fighter).condition)
        return [*lasting, *supplies.lines(self.book.frontier, fighter.body), *naturals.notes(fighter)]
