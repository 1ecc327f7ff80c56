"""Star Frontiers for the fight tracker."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from farstar.combat.attacks import naturals
from farstar.combat.model.fight import Effect
from farstar.combat.model.opponent import Opponent
from farstar.combat.offers import Offer
from farstar.combat.profiles import Profile
from farstar.combat.rules import CombatRules, Speed
from farstar.combat.scene import Fighter, Scene
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.sheet.model import Pool
from farstar.rules.system import RuleSystem
from farstar.rules.values import Value
from farstar.systems.frontier.characters import derived, states
from farstar.systems.frontier.combat import (
    attacking,
    care,
    chances,
    elapsed_time,
    forecast,
    hazards,
    hits,
    moving,
    tactics,
)
from farstar.systems.frontier.opponents import stats
from farstar.systems.frontier.opponents.bestiary import FrontierBestiary
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import supplies

TURNS_A_MINUTE = 10


class FrontierCombat(CombatRules):
    by_side = dead_heats = surprised_move = True
    stances, covers = chances.STANCE_NAMES, stats.COVERS
    opponent_kinds, attack_kinds = stats.KINDS, stats.ATTACK_KINDS

    def __init__(self, system: RuleSystem, book: Book) -> None:
        super().__init__(system)
        self.book, self.stats = book, stats.stats(book)

    @cached_property
    def bestiary(self) -> FrontierBestiary:
        return FrontierBestiary(self, self.book)

    def body(self, foe: Opponent) -> Character:
        body = super().body(foe)
        body.scores = stats.usual_scores(self.book, foe) | body.scores
        return body

    def verify(self, foe: Opponent) -> None:
        super().verify(foe)
        if attack := naturals.unknown_snare(foe.attacks, self.book.abilities):
            raise RuleError(f"{foe.name}: {attack.name} must be escaped by an ability, such as RS.")

    def health(self, fighter: Fighter) -> Pool:
        body, condition = fighter.body, derived.condition(fighter.body)
        if stats.kind(fighter) == "robot":
            wrecked = derived.current_stamina(body).number <= 0
            condition = "wrecked" if wrecked else condition.replace("wounded", "damaged")
        stamina = Value("STA", "Stamina", body.score("STA"))
        return Pool(
            "wounds", "Stamina", stamina, body.count("wounds"), condition, condition in ("dead", "wrecked")
        )

    def down(self, fighter: Fighter) -> str:
        if fighter.body.count("wounds") >= fighter.body.score("STA"):
            return self.health(fighter).condition
        return "helpless with burns" if states.burned(fighter.body) else ""

    def speed(self, fighters: Sequence[Fighter]) -> Speed:
        best = max(fighters, key=lambda one: (stats.initiative_modifier(one).number, one.body.score("RS")))
        return Speed("1d10", stats.initiative_modifier(best), max(one.body.score("RS") for one in fighters))

    def offers(self, scene: Scene, actor: Fighter) -> Iterator[Offer]:
        for module in (attacking, tactics, care):
            yield from module.offers(self.book, scene, actor)

    def profile(self, fighter: Fighter) -> Profile:
        return forecast.profile(self.book, fighter, TURNS_A_MINUTE)

    def hazards(self, scene: Scene) -> Iterator[Offer]:
        return hazards.offers(self.book, scene)

    def surprised(self, scene: Scene, side: Sequence[Fighter]) -> list[Fighter]:
        def alert(one: Fighter) -> bool:
            texts = f"{one.name} senses something.", f"{one.name} notices nothing."
            return scene.check(one, chances.ability_check(one, "INT"), *texts)

        return [one for one in side if not scene.out(one) and not alert(one)]

    def reaction(self, scene: Scene, speaker: Fighter, modifier: int) -> None:
        if out := scene.out(speaker):
            raise RuleError(f"{speaker.name} is {out}.")
        texts = f"{speaker.name} is well received.", f"{speaker.name} is badly received."
        scene.check(speaker, chances.ability_check(speaker, "PER", modifier), *texts)

    def morale(self, scene: Scene, side: Sequence[Fighter], modifier: int) -> list[Fighter]:
        if not (living := [one for one in side if stats.kind(one) != "robot"]):
            raise RuleError("Robots do not test morale.")
        leader = max(living, key=lambda one: (not one.state.hidden, one.body.score("LDR")))
        texts = f"{leader.name} keeps the side in the fight.", f"{leader.name} cannot hold the side together."
        return [] if scene.check(leader, chances.ability_check(leader, "LDR", modifier), *texts) else living

    def hurt(self, scene: Scene, fighter: Fighter, points: int, working: Iterable[str] = ()) -> None:
        states.clear(fighter.body, states.OPERATED)
        super().hurt(scene, fighter, points, working)

    def start_turn(self, scene: Scene, fighter: Fighter) -> None:
        # A side acts as one, so all its paces lapse as its first member's turn begins.
        for one in scene.side(fighter.side):
            moving.drop_pace(scene, one)

    def end_round(self, scene: Scene, fighter: Fighter) -> None:
        elapsed_time.pass_time(scene, fighter, turns=1)
        screen = supplies.worn(self.book, fighter.body, "screen")
        if screen and scene.round % TURNS_A_MINUTE == 0 and supplies.reserve(self.book, fighter.body, screen):
            supplies.drain(self.book, fighter.body, screen, screen.seu_per_minute)

    def tick(self, scene: Scene, fighter: Fighter, effect: Effect) -> None:
        hits.tick(self.book, scene, fighter, effect)

    def settle(self, scene: Scene) -> None:
        for one in scene.fighters:
            states.settle(one.body)
            for effect in one.state.effects:
                if effect.kind in (chances.HELD, hits.SNARED, hits.LINGERING):
                    source = scene.find(effect.source)
                    if not source or scene.out(source) or not scene.running:
                        one.relieve(effect.kind)
                        scene.say(f"{one.name}: {effect.name} ends.", one)
                elif effect.kind in (chances.RAGING, chances.BUSY, chances.DEFENDING) and not scene.running:
                    one.relieve(effect.kind)

    def notes(self, fighter: Fighter) -> list[str]:
        traits = [trait.about for trait in fighter.foe.traits if trait.about] if fighter.foe else []
        return [*self.system.states(fighter.body), *traits]
