"""Star Frontiers' NPCs, robots and creatures."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from farstar import plugin as fs
from farstar.combat.opponents.printed import Printed
from farstar.rules.names import either
from farstar.systems.frontier.opponents import printed as printed_lines
from farstar.systems.frontier.opponents import stat_lines
from farstar.systems.frontier.opponents.records import load_cast
from farstar.systems.frontier_shared.combat.strikes import WeaponStrike
from farstar.systems.frontier_shared.combat.weapons import WeaponAttacks
from farstar.systems.frontier_shared.machines.robot_builder import Blueprint, RobotMaker

BEST_BONUS = 10
CLIPS = 3
GIFTS = fs.Gifts(
    venom=5,
    dart_ranges=(5, 10, 20),
    hide=fs.Trait(effect="halves", against=("inertia", "needle"), about="Only energy hurts it fully."),
    elusive=fs.Trait(effect="evades", against=("ranged",), amount=10),
)


class FrontierBestiary(RobotMaker):
    def __init__(self, rules: fs.CombatRules, attacks: WeaponAttacks) -> None:
        super().__init__(rules, attacks)
        self.book, self.cast = attacks.gear, load_cast()
        shared = set(fs.RobotKind.model_fields) - {"unverified", "default"}
        kinds = (model.model_dump(include=shared) for model in self.book.robot_models.values())
        self.roles, self.robot_kinds = self.cast.roles, tuple(map(fs.RobotKind.model_validate, kinds))
        self.races, self.builds = tuple(self.book.races.values()), self.cast.generator.builds

    def ready_made(self) -> Iterable[fs.Opponent]:
        return *map(self._typical, self.book.races), *self.every_robot(), *self.cast.creatures

    def _typical(self, key: str) -> fs.Opponent:
        race = self.book.races[key]
        weapon = "automatic-pistol" if race.playable else "laser-rifle"
        return fs.Opponent(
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

    def make_npc(self, role: str, strength: int, chooser: Random, race: str | None) -> fs.Opponent:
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
        return fs.Opponent(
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

    def make_robot(self, kind: str, level: int) -> fs.Opponent:
        model = self.book.robot_models[kind]
        return self.built(Blueprint(model, level, self.book.robot_bodies[model.body]))

    def built(self, blueprint: Blueprint) -> fs.Opponent:
        book, model, level, body = self.book, blueprint.model, blueprint.level, blueprint.body
        arms = (level >= model.better_from and model.better_arms) or model.arms
        name, programs = blueprint.name or f"Level {level} {model.name.lower()}", blueprint.programs(book)
        notes = [f"Programs: {either((one.name.lower() for one in programs), 'and')}."] if programs else []
        if not any(one.fights for one in programs):
            notes.append("It fights only if it has been given a program for that.")
        ours = " ◊ The weapons are Farstar's choice." if arms else ""
        limbs = {"limbs": 2 + 2 * blueprint.pairs} if blueprint.pairs else {}
        return fs.Opponent(
            id=fs.slug(name) or "robot",
            system=self.rules.system.id,
            name=name,
            kind="robot",
            about=f"{model.about} {list(book.robot_levels.values())[level - 1].about}{ours}",
            provenance="house" if model.house else model.provenance,
            stats={"level": level, "speed": blueprint.speed(book), **limbs},
            choices={"body": body.id, "size": body.size},
            gear=arms,
            traits=tuple(fs.Trait(effect="note", about=note) for note in notes),
            programming=blueprint.programming(book),
        )

    def make_creature(self, sketch: fs.Sketch, chooser: Random) -> fs.Opponent:
        stats = {"STA": chooser.randint(*sketch.build.health)}
        choices = {"size": sketch.build.size, "move": sketch.move}
        for key, (low, high) in self.cast.generator.diets[sketch.diet].items():
            stats[key] = 5 * round(chooser.triangular(low, high) / 5)
        return sketch.opponent(self.rules.system.id, stats, GIFTS, choices)

    @property
    def labels(self) -> Mapping[str, Sequence[str]]:
        return printed_lines.LABELS

    def from_print(self, printed: Printed) -> fs.Opponent | None:
        return printed_lines.opponent(self.book, self.rules.system.id, printed, self.with_ammunition)

    def with_ammunition(self, gear: dict[str, int]) -> dict[str, int]:
        armed = {key: 1 for key in gear if key in self.book.defenses}
        if any(self.book.defenses[key].slot == "screen" for key in armed):
            armed["beltpack"] = 1
        return armed | {
            item: n for key in gear if key in self.book.weapons for item, n in self._loaded(key).items()
        }

    def lines(self, fighter: fs.Fighter) -> dict[str, object]:
        return stat_lines.lines(self.book, fighter)

    def attack_line(self, fighter: fs.Fighter, strike: WeaponStrike) -> fs.AttackLine:
        notes = "; ".join(stat_lines.notes(strike))
        return fs.AttackLine.of(self.rules, strike, f"{strike.number}%", stat_lines.damage(strike), notes)
