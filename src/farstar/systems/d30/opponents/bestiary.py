"""D30 Basic's NPCs, robots and creatures."""

from collections.abc import Iterator
from functools import cache
from random import Random

from farstar import plugin as fs
from farstar.systems.d30.characters import derived
from farstar.systems.d30.combat import chances
from farstar.systems.d30.combat.attacks import D30Attacks
from farstar.systems.d30.opponents import stats

BEST_BONUS = 3
MAGAZINES = 2
READY_STRENGTH = 2
GIFTS = fs.Gifts(
    venom=2,
    dart_ranges=(20,),
    hide=fs.Trait(effect="halves", against=("physical",), about="Physical attacks do half damage."),
    elusive=fs.Trait(effect="evades", against=("ranged",), amount=3, about="It has +3 to dodge shots."),
)


class Rank(fs.Model):
    title: str
    level: int
    score: int


class People(fs.Record):
    shifts: dict[str, int] = {}


class Role(fs.Record):
    category: str
    best: tuple[str, ...] = ()
    psionic: bool = False
    number: str = "1"
    arms: tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]
    skills: tuple[str, ...]
    gear: dict[str, int] = {}


class Robot(fs.RobotKind):
    lsp: tuple[int, int]
    stats: dict[str, int]
    attacks: tuple[fs.NaturalAttack, ...]


class Cast(fs.Model):
    ranks: tuple[Rank, ...]
    races: tuple[People, ...]
    roles: tuple[Role, ...]
    robots: tuple[Robot, ...]
    builds: tuple[fs.Build, ...]
    sizes: dict[str, int]
    moves: dict[str, tuple[int, int]]
    creatures: tuple[fs.Opponent, ...]


@cache
def load_cast() -> Cast:
    data = fs.load_data(__package__, "cast") | fs.load_data(__package__, "creatures")
    data["creatures"] = [{"system": "d30", "kind": "creature", **one} for one in data["creatures"]]
    return Cast.model_validate(data)


class D30Bestiary(fs.Bestiary[fs.Strike]):
    def __init__(self, rules: fs.CombatRules, attacks: D30Attacks) -> None:
        super().__init__(rules, attacks)
        self.book, self.cast = attacks.book, load_cast()
        self.roles, self.races = self.cast.roles, self.cast.races
        self.robot_kinds, self.builds = self.cast.robots, self.cast.builds

    def ready_made(self) -> Iterator[fs.Opponent]:
        for role in self.roles:
            typical = {
                "id": f"typical-{role.id}",
                "name": f"Typical {role.name.lower()}",
                "about": role.about,
            }
            yield self.make_npc(role.id, READY_STRENGTH, Random(0), "human").model_copy(update=typical)
        yield from (*self.every_robot(), *self.cast.creatures)

    def make_npc(self, role: str, strength: int, chooser: Random, race: str | None) -> fs.Opponent:
        job, rank = next(one for one in self.cast.roles if one.id == role), self.cast.ranks[strength - 1]
        people = chooser.choice([one for one in self.cast.races if race in (None, one.id)])
        scores = {
            key: rank.score + (BEST_BONUS if key in job.best else 0) + people.shifts.get(key, 0)
            for key in self.book.attributes
        }
        scores["PSI"] = derived.PSIONIC_FROM + 2 * (strength - 1) if job.psionic else self.cast.ranks[0].score
        weapon = self.book.items[chooser.choice(job.arms[(strength - 1) // 2])]
        skill = self.book.number("starting-skill") + scores["INT"] // 6 * (rank.level - 1)
        return fs.Opponent(
            id=f"{people.id}-{role}-{strength}",
            system=self.rules.system.id,
            name=f"{people.name} {job.name.lower()}",
            about=f"{rank.title.capitalize()}: strength {strength}. {job.about}",
            number=job.number,
            stats={"level": rank.level, **scores},
            choices={"category": job.category},
            skills=dict.fromkeys(job.skills, skill),
            gear={weapon.id: 1} | ({weapon.ammo: MAGAZINES} if weapon.ammo else {}) | job.gear,
        )

    def with_ammunition(self, gear: dict[str, int]) -> dict[str, int]:
        weapons = [one for one in map(self.book.items.__getitem__, gear) if one.damage]
        return {one.id: 1 for one in weapons} | {one.ammo: MAGAZINES for one in weapons if one.ammo}

    def make_robot(self, kind: str, level: int) -> fs.Opponent:
        robot = next(one for one in self.cast.robots if one.id == kind)
        name, (frame, each) = f"Level {level} {robot.name.lower()}", robot.lsp
        return fs.Opponent(
            id=fs.slug(name),
            system=self.rules.system.id,
            name=name,
            kind="robot",
            about=robot.about,
            stats=robot.stats
            | {"level": level, "LSP": frame + each * level, "PD": robot.stats["PD"] + level},
            attacks=robot.attacks,
        )

    def make_creature(self, sketch: fs.Sketch, chooser: Random) -> fs.Opponent:
        build, (dexterity, run) = sketch.build, self.cast.moves[sketch.move]
        numbers = {
            "LSP": chooser.randint(*build.health),
            "STR": self.cast.sizes[build.size],
            "PD": dexterity,
            "END": 10 + 3 * build.strength,
            "RUN": run,
        }
        return sketch.opponent(self.rules.system.id, numbers, GIFTS)

    def lines(self, fighter: fs.Fighter) -> dict[str, object]:
        book, body, kind = self.book, fighter.body, fighter.kind
        shown = (s.id for s in self.rules.stats if s.id in book.attributes and s.applies_to(kind))
        defences = (f"{key} {derived.charted(book, body, key).text}" for key in ("parry", "dodge", "roll"))
        saves = (
            f"{key} "
            + ("immune" if fighter.immune(key) else chances.save(fighter, f"{key}_save").target.text)
            for key in ("mind", "shock")
        )
        levels = {"npc": f"{body.scores['level']} {body.choices['category']}", "robot": body.scores["level"]}
        return {
            "Level": levels.get(kind, ""),
            "LSP": fighter.health.pool.maximum.number,
            "Attributes": ", ".join(f"{key} {body.score(key)}" for key in shown),
            "Defence": ", ".join(defences).capitalize(),
            "Saves": ", ".join(saves).capitalize(),
            "Move": f"{stats.pace(fighter)} yd a round",
        }

    def attack_line(self, fighter: fs.Fighter, strike: fs.Strike) -> fs.AttackLine:
        chance = "mind save" if strike.kind == "mind" else chances.attack_bonus(fighter, strike).text
        notes = f"{strike.cost} psionic points" if strike.cost else ""
        if strike.ammo:
            notes = fs.quantity(self.attacks.uses_left(fighter, strike) or 0, "shots")
        return fs.AttackLine.of(self.rules, strike, chance, notes=notes)
