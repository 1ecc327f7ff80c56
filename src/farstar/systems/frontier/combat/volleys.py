"""Rolling an attack, and paying for it."""

from dataclasses import dataclass

from farstar.combat.model.fight import Effect
from farstar.combat.offers import Picked
from farstar.combat.scene import Fighter, Scene, rolled
from farstar.dice import roll
from farstar.rules.checks import Check
from farstar.rules.values import Value
from farstar.systems.frontier.combat import chances, hits
from farstar.systems.frontier.combat.strikes import (
    Strike,
    strikes,
    uses_left,
)
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.characters import supplies

WAS_HIT = "was-hit"
BYSTANDER = 25
BOUNCE = 5
DIRECTIONS = (
    *("long", "long", "long and right", "right", "short and right"),
    *("short", "short", "short and left", "left", "long and left"),
)


@dataclass(frozen=True)
class Volley:
    """An attack as set and aimed. With no `check` it cannot miss."""

    book: Book
    scene: Scene
    actor: Fighter
    strike: Strike
    targets: list[Fighter]
    check: Check | None
    shown: Value
    picked: Picked

    def fire(self, uses: int = 1) -> None:
        book, scene, actor, strike, targets = self.book, self.scene, self.actor, self.strike, self.targets
        result = self.check.roll(scene.roller) if self.check else None
        hit, face = not result or result.success, result.roll if result else 0
        self._pay(hit, uses)
        seen = [one for one in targets if not one.state.hidden] or targets
        names = ", ".join(one.name for one in seen)
        # Of several targets, a hidden one might be the cause of a term.
        open_book = result and not actor.foe and len(seen) == len(targets)
        scene.say(
            f"{actor.name} {'hits' if hit else 'misses'} {names} ({strike.name.lower()}).",
            actor,
            *seen,
            working=[rolled(result)] if result else [],
            shown=[f"Rolled {face} against {self.shown.working}"] if open_book else [],
        )
        if not hit:
            self._miss()
        elif strike.blast and (timer := self.picked.number("timer")):
            name, thrower = f"Live {strike.name.lower()}", "" if actor.foe else actor.id
            fuse = Effect(name=name, kind=hits.FUSE, rounds=timer, detail=strike.throws, source=thrower)
            for one in targets:
                one.affect(fuse)
        elif strike.blast:
            hits.explode(book, scene, actor, strike, targets)
        else:
            share = hits.roll_damage(scene, actor, strike.damage, *targets) // len(targets)
            for one in targets:
                hits.land(book, scene, actor, strike, one, share, face * (one is targets[0]))
        for one in targets:
            one.use(WAS_HIT, hit)

    def _pay(self, hit: bool, uses: int) -> None:
        actor, strike = self.actor, self.strike
        actor.use(strike.id, uses)
        if strike.weapon and strike.cost and (hit or not strike.melee):
            supplies.spend(self.book, actor.body, strike.weapon, strike.cost)
        if strike.throws:
            supplies.use_up(actor.body, strike.throws)
        if strike.natural and strike.natural.shots:
            actor.remember(f"shots:{strike.id}", actor.state.memo.get(f"shots:{strike.id}", 0) + uses)

    def _miss(self) -> None:
        scene, actor, target = self.scene, self.actor, self.targets[0]
        if self.strike.blast:
            off = BOUNCE * max(self.strike.band(actor.distance(target)) or 0, 1)
            way = DIRECTIONS[roll("1d10", scene.roller).total - 1]
            scene.say(f"It lands {off} m off, {way}.", actor, target)
        elif self.picked.on("crowd") and roll("1d100", scene.roller).total <= BYSTANDER:
            damage = roll(self.strike.damage or "0", scene.roller).total
            scene.say(
                "The shot hits a bystander" + f" for {damage} damage" * bool(damage) + ".", actor, target
            )


def parting_blow(book: Book, scene: Scene, actor: Fighter, target: Fighter) -> None:
    """The free attack on someone who leaves melee. It costs the attacker no action."""
    usable = (s for s in strikes(book, actor) if s.melee and uses_left(book, actor, s) != 0)
    if strike := next(usable, None):
        check, shown = chances.to_hit(book, actor, strike, [target])
        used, roller, scene.roller = actor.state.used, scene.roller, scene.upkeep
        scene.say(f"{actor.name} gets a free attack.", actor, target)
        Volley(book, scene, actor, strike, [target], check, shown, Picked([target], {})).fire()
        actor.set(used=used)
        scene.roller = roller
