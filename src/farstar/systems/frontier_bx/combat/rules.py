"""Star Frontiers B/X for the fight tracker."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from farstar import plugin as fs
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import checks, derived, states
from farstar.systems.frontier_bx.combat import care, chances, elapsed_time, forecast, hazards, hits, morale
from farstar.systems.frontier_bx.combat.attacks import BXAttacks
from farstar.systems.frontier_bx.combat.machines import BXMachines
from farstar.systems.frontier_bx.combat.moving import BXMover
from farstar.systems.frontier_bx.opponents import stats
from farstar.systems.frontier_bx.opponents.bestiary import BXBestiary
from farstar.systems.frontier_shared.characters import ailments, supplies
from farstar.systems.frontier_shared.combat import kinds, rage, reloading
from farstar.systems.frontier_shared.gear_records import BANDS


class BXCombat(fs.CombatRules):
    attacks: BXAttacks
    bestiary_class, machines_class = BXBestiary, BXMachines
    covers, attack_kinds, robot_immunities = stats.COVERS, kinds.ATTACK_KINDS, kinds.ROBOT_IMMUNITIES
    range_bands = BANDS
    provisions = kinds.provisions("WIS")
    fight_effects = (chances.RAGE.kind, chances.FLEEING)

    def __init__(self, system: fs.RuleSystem, book: Book) -> None:
        super().__init__(system)
        self.book, self.stats, self.attacks = book, stats.stats(book), BXAttacks(book)

    def health(self, body: fs.Character, foe: fs.Opponent | None) -> fs.Health:
        return fs.Wounds(body, partial(stats.pool, self.book, body, foe), (states.STABLE, ailments.OPERATED))

    def speed(self, fighters: Sequence[fs.Fighter]) -> fs.Speed:
        body = fighters[0].body
        return fs.Speed("1d6", derived.charted(self.book, body, "initiative"), body.score("DEX"))

    def pace(self, fighter: fs.Fighter) -> int:
        return stats.pace(self.book, fighter)

    def mover(self, scene: fs.Scene, actor: fs.Fighter) -> BXMover:
        return BXMover(scene, actor, self.pace(actor))

    def offers(self, scene: fs.Scene, actor: fs.Fighter) -> Iterator[fs.Offer]:
        stuck = f"{actor.name} is tearing free of the tangler." if actor.effect(chances.TANGLED) else ""
        for offer in self._offers(scene, actor):
            yield fs.Offer(replace(offer.manoeuvre, barred=stuck), offer.plan) if stuck else offer

    def _offers(self, scene: fs.Scene, actor: fs.Fighter) -> Iterator[fs.Offer]:
        gear, mover = self.book.frontier, self.mover(scene, actor)
        yield from super().offers(scene, actor)
        if kinds.gifted(gear, actor, "battle-rage"):
            check, bonus = fs.Check(rage.chance(actor)), chances.rage_bonus(self.book)
            yield rage.offer(scene, actor, check, bonus, chances.RAGE)
        yield from reloading.reloads(self.attacks, mover)
        yield from reloading.recharge(gear, scene, actor)
        yield from care.offers(gear, mover)

    def ability_check(self, fighter: fs.Fighter, ability: str) -> fs.Check:
        return checks.ability_check(fighter.score(ability), ())

    def hazards(self, scene: fs.Scene) -> Iterator[fs.Offer]:
        return hazards.offers(self.book, scene)

    def profile(self, fighter: fs.Fighter) -> fs.profiles.Profile:
        return forecast.profile(self.attacks, fighter, self.pace(fighter))

    def recovery(self, fighter: fs.Fighter) -> fs.profiles.Recovery:
        return care.recovery(self.book.frontier, fighter)

    def surprised(self, scene: fs.Scene, side: Sequence[fs.Fighter]) -> list[fs.Fighter]:
        return morale.surprised(scene, side)

    def reaction(self, scene: fs.Scene, speaker: fs.Fighter, modifier: int) -> None:
        morale.reaction(self.book, scene, speaker, modifier)

    def morale(self, scene: fs.Scene, side: Sequence[fs.Fighter], modifier: int) -> list[fs.Fighter]:
        return morale.test(scene, side, modifier)

    def pass_time(self, scene: fs.Scene, fighter: fs.Fighter, span: fs.Span) -> None:
        elapsed_time.pass_time(scene, fighter, span)

    def tick(self, scene: fs.Scene, fighter: fs.Fighter, effect: fs.Effect) -> None:
        super().tick(scene, fighter, effect)
        if effect.kind == hits.BURNING and not fighter.health.beyond_help:
            hits.burn(scene, fighter, effect.damage)

    def settle(self, scene: fs.Scene) -> None:
        super().settle(scene)
        for one in scene.fighters:
            if one.body.counters.keys() - {"wounds", "credits", "xp"}:
                states.settle(one.body, one.health.pool.current)
        if scene.phase == "setup":
            morale.cancel_mutual_surprise(scene)
        elif scene.running:
            morale.remind(scene)

    def states(self, fighter: fs.Fighter) -> list[str]:
        lasting = states.lines(fighter.body, fighter.health.pool.condition)
        return [*lasting, *supplies.lines(self.book.frontier, fighter.body)]
