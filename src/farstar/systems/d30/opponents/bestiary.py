"""D30 Basic's NPCs, robots and creatures."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from random import Random

from farstar.combat.model.opponent import Affliction, NaturalAttack, Opponent, Trait
from farstar.combat.opponents.bestiary import Bestiary, RobotKind
from farstar.combat.opponents.stat_blocks import AttackLine, facts
from farstar.combat.opponents.wildlife import Build, Sketch
from farstar.combat.rules import CombatRules
from farstar.combat.scene import Fighter
from farstar.rules.names import quantity, slug
from farstar.rules.records import Model, Record, load_data
from farstar.rules.reference.articles import Fact
from farstar.systems.d30.book import Book
from farstar.systems.d30.characters import derived
from farstar.systems.d30.combat import chances
from farstar.systems.d30.combat.strikes import strikes, uses_left
from farstar.systems.d30.opponents import stats as foes

BEST_BONUS = 3
MAGAZINES = 2
READY_STRENGTH = 2


class Rank(Model):
    title: str
    level: int
    score: int


class People(Record):
    shifts: dict[str, int] = {}


class Role(Record):
    category: str
    best: tuple[str, ...] = ()
    psionic: bool = False
    number: str = "1"
    arms: tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]
    skills: tuple[str, ...]
    gear: dict[str, int] = {}


class Robot(RobotKind):
    lsp: tuple[int, int]
    stats: dict[str, int]
    attacks: tuple[NaturalAttack, ...]


class Cast(Model):
    ranks: tuple[Rank, ...]
    races: tuple[People, ...]
    roles: tuple[Role, ...]
    robots: tuple[Robot, ...]
    builds: tuple[Build, ...]
    sizes: dict[str, int]
    moves: dict[str, tuple[int, int]]
    creatures: tuple[Opponent, ...]


@cache
def load_cast() -> Cast:
    data = load_data(__package__, "cast") | load_data(__package__, "creatures")
    data["creatures"] = [{"system": "d30", "kind": "creature", **one} for one in data["creatures"]]
    return Cast.model_validate(data)


class D30Bestiary(Bestiary):
    def __init__(self, rules: CombatRules, book: Book) -> None:
        super().__init__(rules)
        self.book, self.cast = book, (cast := load_cast())
        self.roles, self.races, self.robot_kinds, self.builds = (
            cast.roles,
            cast.races,
            cast.robots,
            cast.builds,
        )

    def known(self) -> Sequence[Opponent]:
        return self._known

    @cached_property
    def _known(self) -> tuple[Opponent, ...]:
        people = (
            self.make_npc(role.id, READY_STRENGTH, Random(0), "human").model_copy(
                update={
                    "id": f"typical-{role.id}",
                    "name": f"Typical {role.name.lower()}",
                    "about": role.about,
                }
            )
            for role in self.roles
        )
        return self.house_ruled((*people, *self.every_robot(), *self.cast.creatures))

    def make_npc(self, role: str, strength: int, chooser: Random, race: str | None) -> Opponent:
        job, rank = next(one for one in self.cast.roles if one.id == role), self.cast.ranks[strength - 1]
        people = chooser.choice([one for one in self.cast.races if race in (None, one.id)])
        scores = {
            key: rank.score + BEST_BONUS * (key in job.best) + people.shifts.get(key, 0)
            for key in self.book.attributes
        }
        scores["PSI"] = derived.PSIONIC_FROM + 2 * (strength - 1) if job.psionic else self.cast.ranks[0].score
        weapon = self.book.items[chooser.choice(job.arms[(strength - 1) // 2])]
        skill = self.book.number("starting-skill") + scores["INT"] // 6 * (rank.level - 1)
        return Opponent(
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

    def make_robot(self, kind: str, level: int) -> Opponent:
        robot = next(one for one in self.cast.robots if one.id == kind)
        name, (frame, each) = f"Level {level} {robot.name.lower()}", robot.lsp
        return Opponent(
            id=slug(name),
            system=self.rules.system.id,
            name=name,
            kind="robot",
            about=robot.about,
            stats=robot.stats
            | {"level": level, "LSP": frame + each * level, "PD": robot.stats["PD"] + level},
            attacks=robot.attacks,
        )

    def make_creature(self, sketch: Sketch, chooser: Random) -> Opponent:
        build, gift, (dexterity, run) = sketch.build, sketch.gift, self.cast.moves[sketch.move]
        venom = Affliction(kind="poison", strength=2, duration=2 + build.strength)
        attack = NaturalAttack(
            name=sketch.attack,
            damage=build.damage,
            reach={"tiny": 3, "small": 3, "giant": 8}.get(build.size, 5) * (gift == "reach"),
            affliction=venom if gift == "venom" else None,
            snares="STR" * (gift == "snare"),
        )
        darts = NaturalAttack(name="Darts", damage=build.damage, ranges=(20,), shots=3)
        traits = {
            "hide": Trait(effect="halves", against=("physical",), about="Physical attacks do half damage."),
            "elusive": Trait(
                effect="evades", against=("ranged",), amount=3, about="It has +3 to dodge shots."
            ),
        }
        return Opponent(
            id=slug(sketch.name),
            system=self.rules.system.id,
            name=sketch.name,
            kind="creature",
            about=sketch.about,
            number=sketch.number,
            stats={
                "LSP": chooser.randint(*build.health),
                "STR": self.cast.sizes[build.size],
                "PD": dexterity,
                "END": 10 + 3 * build.strength,
                "RUN": run,
            },
            choices={"cover": "soft"} if gift == "lurker" else {},
            attacks=(attack, darts) if gift == "spit" else (attack,),
            traits=(traits[gift],) if gift in traits else (),
        )

    def lines(self, fighter: Fighter) -> list[Fact]:
        book, body, kind = self.book, fighter.body, foes.kind(fighter)
        shown = (
            s.id for s in self.rules.stats if s.id in book.attributes and (not s.kinds or kind in s.kinds)
        )
        defences = (f"{key} {derived.charted(book, body, key).text}" for key in ("parry", "dodge", "roll"))
        saves = (
            f"{key} "
            + ("immune" if foes.immune(fighter, key) else chances.save(fighter, f"{key}_save").target.text)
            for key in ("mind", "shock")
        )
        cover = body.choices["cover"]
        return facts(
            {
                "Level": (f"{body.scores['level']}" + f" {body.choices['category']}" * (kind == "npc"))
                * (kind != "creature"),
                "LSP": foes.lsp(book, fighter).number,
                "Attributes": ", ".join(f"{key} {body.score(key)}" for key in shown),
                "Defence": ", ".join(defences).capitalize(),
                "Saves": ", ".join(saves).capitalize(),
                "Move": f"{foes.pace(fighter)} yd a round",
                "Starts in": f"{cover.capitalize()} cover" * (cover != "none"),
            }
        )

    def attacks(self, fighter: Fighter) -> Iterator[AttackLine]:
        for strike in strikes(self.book, fighter):
            chance = "mind save" if strike.mind else chances.attack_bonus(fighter, strike).text
            if strike.natural:
                yield AttackLine.of(strike.natural, chance, self.rules)
                continue
            shots = quantity(uses_left(self.book, fighter, strike) or 0, "shots") if strike.ammo else ""
            yield AttackLine(
                name=strike.name,
                chance=chance,
                damage=strike.damage,
                range="melee" if strike.melee else f"{strike.reach} yd",
                notes=f"{strike.points} psionic points" if strike.points else shots,
            )
