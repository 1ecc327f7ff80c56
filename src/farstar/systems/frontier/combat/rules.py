"""Star Frontiers for the fight tracker."""

from collections.abc import Iterator, Sequence
from functools import partial

from farstar import plugin as fs
from farstar.systems.frontier.characters import derived, states
from farstar.systems.frontier.combat import care, chances, elapsed_time, forecast, gear, hazards, hits
from farstar.systems.frontier.combat.attacks import FrontierAttacks
from farstar.systems.frontier.combat.machines import PercentileMachines
from farstar.systems.frontier.combat.moving import FrontierMover
from farstar.systems.frontier.combat.stances import BUSY, DEFENDING, HELD, RAGE, STANCES, lapse
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier.opponents.bestiary import FrontierBestiary
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import ailments, skills, supplies
from farstar.systems.frontier_shared.combat import kinds, rage
from farstar.systems.frontier_shared.gear_records import BANDS

TURNS_A_MINUTE = 10


class Stamina(fs.Wounds):
    @property
    def down(self) -> str:
        if self.lost >= self.body.score("STA"):
            return self.pool.condition
        return "helpless with burns" if states.burned(self.body) else ""


def _pool(body: fs.Character, robot: bool) -> fs.Pool:
    condition, stamina, wounds = derived.condition(body), body.score("STA"), body.count("wounds")
    if robot:
        condition = "wrecked" if wounds >= stamina else condition.replace("wounded", "damaged")
    full = fs.Value("STA", "Stamina", stamina)
    return fs.Pool("wounds", "Stamina", full, wounds, condition, condition in ("dead", "wrecked"))


class FrontierCombat(fs.CombatRules):
    attacks: FrontierAttacks
    bestiary_class, machines_class = FrontierBestiary, PercentileMachines
    by_side = dead_heats = surprised_move = True
    round_name, leadership, escape_example = "turn", "LDR", "an ability, such as RS"
    range_bands = BANDS
    stances = tuple(fs.Named(id=key, name=name) for key, (name, _, _) in STANCES.items())
    covers, attack_kinds, robot_immunities = fs.COVERS, kinds.ATTACK_KINDS, kinds.ROBOT_IMMUNITIES
    provisions = kinds.provisions("INT")
    held_effects, fight_effects = (*fs.CombatRules.held_effects, HELD), (RAGE.kind, BUSY, DEFENDING)

    def __init__(self, system: fs.RuleSystem, book: Book) -> None:
        super().__init__(system)
        self.book, self.stats, self.attacks = book, stats.stats(book), FrontierAttacks(book)

    def body(self, foe: fs.Opponent) -> fs.Character:
        body = super().body(foe)
        body.scores = stats.usual_scores(self.book, foe) | body.scores
        return body

    def health(self, body: fs.Character, foe: fs.Opponent | None) -> fs.Health:
        return Stamina(body, partial(_pool, body, bool(foe and foe.kind == "robot")), (ailments.OPERATED,))

    def speed(self, fighters: Sequence[fs.Fighter]) -> fs.Speed:
        best = max(fighters, key=lambda one: (stats.initiative_modifier(one).number, one.body.score("RS")))
        quickest = max(one.body.score("RS") for one in fighters)
        return fs.Speed("1d10", stats.initiative_modifier(best), quickest)

    def pace(self, fighter: fs.Fighter) -> int:
        return stats.paces(self.book, fighter)[1]

    def mover(self, scene: fs.Scene, actor: fs.Fighter) -> FrontierMover:
        walk, run = stats.paces(self.book, actor)
        return FrontierMover(scene, actor, run, walk, self.attacks)

    def offers(self, scene: fs.Scene, actor: fs.Fighter) -> Iterator[fs.Offer]:
        yield from super().offers(scene, actor)
        if kinds.gifted(self.book, actor, "battle-rage"):
            yield rage.offer(scene, actor, skills.percentile_check(actor.body, rage.chance(actor)), 20, RAGE)
        mover = self.mover(scene, actor)
        yield from gear.offers(self.attacks, mover)
        yield from care.offers(self.book, mover)

    def ability_check(self, fighter: fs.Fighter, ability: str) -> fs.Check:
        return chances.ability_check(fighter, ability)

    def hazards(self, scene: fs.Scene) -> Iterator[fs.Offer]:
        return hazards.offers(self.book, scene)

    def profile(self, fighter: fs.Fighter) -> fs.profiles.Profile:
        return forecast.profile(self.attacks, fighter, TURNS_A_MINUTE)

    def recovery(self, fighter: fs.Fighter) -> fs.profiles.Recovery:
        return care.recovery(self.book, fighter)

    def alertness(self, fighter: fs.Fighter) -> fs.Check:
        return chances.ability_check(fighter, "INT")

    def charm(self, speaker: fs.Fighter, modifier: int) -> fs.Check:
        return chances.ability_check(speaker, "PER", modifier)

    def steadiness(self, leader: fs.Fighter, modifier: int) -> fs.Check:
        return chances.ability_check(leader, "LDR", modifier)

    def start_turn(self, scene: fs.Scene, fighter: fs.Fighter) -> None:
        # A side acts as one, so all its brief stances lapse as its first member's turn begins.
        for one in scene.side(fighter.side):
            lapse(scene, one)

    def pass_time(self, scene: fs.Scene, fighter: fs.Fighter, span: fs.Span) -> None:
        elapsed_time.pass_time(scene, fighter, span)

    def walking_share(self, fighter: fs.Fighter) -> float:
        if fighter.body.count(states.BROKEN_LEG):
            return 0
        return 0.5 if fighter.body.count(states.LAME) else 1

    def end_round(self, scene: fs.Scene, fighter: fs.Fighter) -> None:
        super().end_round(scene, fighter)
        screen = supplies.worn(self.book, fighter.body, "screen")
        if screen and scene.round % TURNS_A_MINUTE == 0 and supplies.reserve(self.book, fighter.body, screen):
            supplies.drain(self.book, fighter.body, screen, screen.seu_per_minute)

    def tick(self, scene: fs.Scene, fighter: fs.Fighter, effect: fs.Effect) -> None:
        super().tick(scene, fighter, effect)
        if not fighter.health.beyond_help:
            hits.tick(self.attacks, scene, fighter, effect)

    def expire(self, scene: fs.Scene, area: fs.Area) -> None:
        if area.kind == hits.FUSE:
            hits.go_off(self.attacks, scene, area)

    def settle(self, scene: fs.Scene) -> None:
        for one in scene.fighters:
            states.settle(one.body)
        super().settle(scene)
