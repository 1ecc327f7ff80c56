"""D30 Basic for the fight tracker."""

from collections.abc import Iterator, Sequence
from functools import partial

from farstar import plugin as fs
from farstar.errors import RuleError
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters import health, states
from farstar.systems.d30.combat import care, chances, elapsed_time, forecast, hazards
from farstar.systems.d30.combat.attacks import D30Attacks
from farstar.systems.d30.combat.machines import D30Machines
from farstar.systems.d30.opponents import stats
from farstar.systems.d30.opponents.bestiary import D30Bestiary


class LightStructure(fs.Wounds):
    @property
    def down(self) -> str:
        """Shock puts anyone out, however many points they have left."""
        if self.body.count(states.SHOCK) or self.body.count(states.DEAD):
            return self.pool.condition
        return super().down


class D30Combat(fs.CombatRules):
    attacks: D30Attacks
    bestiary_class, machines_class = D30Bestiary, D30Machines
    distance_unit, usual_distance = "yd", 10
    covers, attack_kinds, robot_immunities = fs.COVERS, stats.ATTACK_KINDS, stats.ROBOT_IMMUNITIES
    fight_effects, leadership = (chances.GUARDING,), "IE"
    provisions = fs.Provisions("ration", "water", ("Survival", "INT"), ("Navigation", "INT"), {"rations": 7})
    escape_example = "an attribute, such as STR"

    def __init__(self, system: fs.RuleSystem, book: Book) -> None:
        super().__init__(system)
        self.book, self.stats, self.attacks = book, stats.stats(book), D30Attacks(book)

    def verify(self, foe: fs.Opponent) -> None:
        super().verify(foe)
        for ill in (attack.affliction for attack in foe.attacks):
            if ill and ill.kind != "poison":
                raise RuleError(f"{foe.name}: {self.system.name} has poison, but no {ill.kind}.")

    def health(self, body: fs.Character, foe: fs.Opponent | None) -> fs.Health:
        full = partial(stats.lsp, self.book) if foe else health.lsp
        return LightStructure(body, lambda: health.pool(body, full(body)))

    def speed(self, fighters: Sequence[fs.Fighter]) -> fs.Speed:
        dexterity = fighters[0].body.score("PD")
        modifier = fs.total("initiative", "Initiative", [fs.Term(dexterity, "PD")], style="{:+}")
        return fs.Speed("1d30", modifier, dexterity)

    def pace(self, fighter: fs.Fighter) -> int:
        return stats.pace(fighter)

    def offers(self, scene: fs.Scene, actor: fs.Fighter) -> Iterator[fs.Offer]:
        mover, note = self.mover(scene, actor), f"{chances.GUARD_BONUS:+} to parry and dodge"
        yield from super().offers(scene, actor)
        yield mover.defend("On guard", chances.GUARDING, "stays on guard", note)
        yield from care.offers(self.book, mover)

    def ability_check(self, fighter: fs.Fighter, ability: str) -> fs.Check:
        return fs.Check(fighter.score(ability), "1d30")

    def hazards(self, scene: fs.Scene) -> Iterator[fs.Offer]:
        return hazards.offers(scene)

    def profile(self, fighter: fs.Fighter) -> fs.profiles.Profile:
        return forecast.profile(self.attacks, fighter, self.pace(fighter))

    def recovery(self, fighter: fs.Fighter) -> fs.profiles.Recovery:
        return care.recovery(self.book, fighter)

    def alertness(self, fighter: fs.Fighter) -> fs.Check:
        return self.ability_check(fighter, "INT")

    def charm(self, speaker: fs.Fighter, modifier: int) -> fs.Check:
        return chances.save(speaker, "charm").modified(modifier)

    def steadiness(self, leader: fs.Fighter, modifier: int) -> fs.Check:
        return chances.save(leader, "mind_save").modified(modifier)

    def pass_time(self, scene: fs.Scene, fighter: fs.Fighter, span: fs.Span) -> None:
        elapsed_time.pass_time(scene, fighter, span)
