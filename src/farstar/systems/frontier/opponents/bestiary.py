"""Star Frontiers' NPCs, robots and creatures."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random

from farstar.combat.model.opponent import Affliction, NaturalAttack, Opponent, Trait
from farstar.combat.opponents.bestiary import Bestiary
from farstar.combat.opponents.stat_blocks import AttackLine
from farstar.combat.opponents.wildlife import Sketch
from farstar.combat.rules import CombatRules
from farstar.combat.scene import Fighter
from farstar.rules.names import either, slug
from farstar.rules.reference.articles import Fact
from farstar.systems.frontier.opponents import stat_lines
from farstar.systems.frontier.opponents.records import load_cast
from farstar.systems.frontier_shared.book import Book

BEST_BONUS = 10
CLIPS = 3
FIGHTING_PROGRAMS = frozenset({"restrain", "attack/defense"})


class FrontierBestiary(Bestiary):
    def __init__(self, rules: CombatRules, book: Book) -> None:
        super().__init__(rules)
        self.book, self.cast = book, load_cast()
        self.roles, self.robot_kinds = self.cast.roles, self.cast.robots
        self.races, self.builds = tuple(book.races.values()), self.cast.generator.builds

    def known(self) -> Sequence[Opponent]:
        return self._known

    @cached_property
    def _known(self) -> tuple[Opponent, ...]:
        return self.house_ruled(
            (*map(self._typical, self.book.races), *self.every_robot(), *self.cast.creatures)
        )

    def _typical(self, key: str) -> Opponent:
        race = self.book.races[key]
        weapon = "automatic-pistol" if race.playable else "laser-rifle"
        return Opponent(
            id=f"typical-{key}",
            system=self.rules.system.id,
            name=f"Typical {race.name}",
            about=f"An ordinary {race.name}. ◊ The weapon and skill are Farstar's choice.",
            provenance=race.mark("typical"),
            stats=dict(race.typical.items()),
            choices={"race": key},
            skills={self.book.weapons[weapon].skill: 1 if race.playable else 2},
            gear=self._loaded(weapon),
        )

    def _loaded(self, weapon: str) -> dict[str, int]:
        return {weapon: 1, **dict.fromkeys(self.book.weapons[weapon].ammo[:1], CLIPS)}

    def make_npc(self, role: str, strength: int, chooser: Random, race: str | None) -> Opponent:
        job, rank = next(one for one in self.cast.roles if one.id == role), self.cast.ranks[strength - 1]
        races = self.book.races
        people = races[race] if race else chooser.choice([one for one in races.values() if one.playable])
        weapon = chooser.choice(job.arms[(strength - 1) // 2])
        # Someone who does not fight for a living grows in mind much more than in body.
        body = rank.bonus if job.fighter else min(rank.bonus, rank.bonus // 2)
        scores = {
            key: min(score + (rank.bonus + BEST_BONUS if key in job.best else body), 100)
            for key, score in people.typical.items()
        }
        second = (strength + 1) // 2 if job.fighter else strength
        skills = {self.book.weapons[weapon].skill: strength if job.fighter else strength // 3}
        skills |= dict.fromkeys(job.skills, second)
        return Opponent(
            id=f"{people.id}-{role}-{strength}",
            system=self.rules.system.id,
            name=f"{people.name} {job.name.lower()}",
            about=f"{rank.title.capitalize()}: strength {strength}. {job.about}",
            number=job.number,
            stats=dict(scores.items()),
            choices={"race": people.id},
            skills={key: level for key, level in skills.items() if level},
            gear=self._loaded(weapon) | job.gear | (rank.gear if job.fighter else {}),
        )

    def make_robot(self, kind: str, level: int) -> Opponent:
        robot = next(one for one in self.cast.robots if one.id == kind)
        arms = robot.arms.get(max((start for start in robot.arms if start <= level), default=0), {})
        name = f"Level {level} {robot.name.lower()}"
        notes = [f"Programs: {either(robot.programs, 'and')}."] if robot.programs else []
        if FIGHTING_PROGRAMS.isdisjoint(robot.programs):
            notes.append("It fights only if it has been given a program for that.")
        ours = " ◊ The weapons are Farstar's choice." * bool(arms)
        return Opponent(
            id=slug(name),
            system=self.rules.system.id,
            name=name,
            kind="robot",
            about=f"{robot.about} {self.cast.robot_levels[level - 1]}{ours}",
            provenance=robot.provenance,
            stats={"level": level, "speed": robot.speed},
            choices={"body": robot.body, "size": "large" if robot.body == "heavy-duty" else "medium"},
            gear=arms,
            traits=tuple(Trait(effect="note", about=note) for note in notes),
        )

    def make_creature(self, sketch: Sketch, chooser: Random) -> Opponent:
        build, gift = sketch.build, sketch.gift
        stats = {"STA": chooser.randint(*build.health)}
        for key, (low, high) in self.cast.generator.diets[sketch.diet].items():
            stats[key] = 5 * round(chooser.triangular(low, high) / 5)
        venom = Affliction(kind="poison", strength=5, duration=2 + build.strength)
        attack = NaturalAttack(
            name=sketch.attack,
            damage=build.damage,
            reach={"tiny": 3, "small": 3, "giant": 8}.get(build.size, 5) * (gift == "reach"),
            affliction=venom if gift == "venom" else None,
            snares="STR" * (gift == "snare"),
        )
        darts = NaturalAttack(name="Darts", damage=build.damage, ranges=(5, 10, 20), shots=3)
        traits = {
            "hide": Trait(
                effect="halves", against=("inertia", "needle"), about="Only energy hurts it fully."
            ),
            "elusive": Trait(effect="evades", against=("ranged",), amount=10),
        }
        return Opponent(
            id=slug(sketch.name),
            system=self.rules.system.id,
            name=sketch.name,
            kind="creature",
            about=sketch.about,
            number=sketch.number,
            stats=stats,
            choices={"size": build.size, "move": sketch.move}
            | ({"cover": "soft"} if gift == "lurker" else {}),
            attacks=(attack, darts) if gift == "spit" else (attack,),
            traits=(traits[gift],) if gift in traits else (),
        )

    def lines(self, fighter: Fighter) -> Iterable[Fact]:
        return stat_lines.lines(self.book, fighter)

    def attacks(self, fighter: Fighter) -> Iterable[AttackLine]:
        return stat_lines.attacks(self.rules, self.book, fighter)
