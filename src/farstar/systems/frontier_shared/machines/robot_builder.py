"""Building a robot: a standard model, with whatever is added to it."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from farstar import plugin as fs
from farstar.combat.machines.building import PROGRAM
from farstar.rules.names import either
from farstar.rules.records import weakest
from farstar.systems.frontier_shared.book import Book
from farstar.systems.frontier_shared.machine_records import (
    RobotBody,
    RobotLevel,
    RobotModel,
    RobotMovement,
    RobotProgram,
)

USUAL = "usual"
LOCK = "security-lock"
MOST_PAIRS = 10
# What each two additions add to the size and price of its body.
GROWTH = 0.1


@dataclass(frozen=True)
class Blueprint:
    """A robot's parts. `added` are the programs that its model lacks, and `pairs` its extra limbs."""

    model: RobotModel
    level: int
    body: RobotBody
    added: tuple[RobotProgram, ...] = ()
    movement: RobotMovement | None = None
    pairs: int = 0
    name: str = ""
    mission: str = ""

    @property
    def growth(self) -> float:
        """A model's own programs are no additions, or a warbot would not have its listed price."""
        return GROWTH * ((len(self.added) + bool(self.movement) + self.pairs) // 2)

    def programs(self, book: Book) -> list[RobotProgram]:
        return [*(book.robot_programs[key] for key in self.model.programs), *self.added]

    def speed(self, book: Book) -> int:
        return book.vehicles[self.movement.vehicle].top_speed if self.movement else self.model.speed

    def programming(self, book: Book) -> fs.Programming:
        programs = self.programs(book)
        return fs.Programming(
            level=self.level,
            programs=tuple(program.name for program in programs),
            locked=any(program.id == LOCK for program in programs),
            mission=self.mission,
            battery=self.body.battery,
        )


class RobotMaker(fs.Bestiary[Any]):
    """A bestiary that can make a robot to a blueprint."""

    @abstractmethod
    def built(self, blueprint: Blueprint) -> fs.Opponent: ...


class RobotBuilder(fs.Builder):
    id, name = "robot", "Robot"

    def __init__(self, book: Book, bestiary: fs.Bestiary[Any]) -> None:
        assert isinstance(bestiary, RobotMaker)
        self.book, self.maker = book, bestiary

    def settings(self) -> Sequence[fs.Setting]:
        book = self.book
        bodies = {USUAL: "The model's own"} | {key: one.name for key, one in book.robot_bodies.items()}
        movements = {USUAL: "Wheels, tracks or legs"} | {
            k: one.name for k, one in book.robot_movements.items()
        }
        return (
            fs.Setting.text("name", "Name"),
            fs.Setting.choice(
                "model", "Model", {k: one.name for k, one in book.robot_models.items()}, common=True
            ),
            fs.Setting.number("level", "Level", 2, 1, 6, common=True),
            fs.Setting.choice("body", "Body", bodies, common=True),
            fs.Setting.choice("movement", "Movement", movements, common=True),
            fs.Setting.number("limbs", "Extra pairs of limbs", 0, 0, MOST_PAIRS, common=True),
            fs.Setting.text("mission", "Mission"),
            *(fs.Setting.switch(PROGRAM + key, one.name) for key, one in book.robot_programs.items()),
        )

    def work_out(self, picked: fs.Picked) -> fs.Design:
        book, model = self.book, self.book.robot_models[picked.text("model")]
        chosen = (one for key, one in book.robot_programs.items() if picked.on(PROGRAM + key))
        blueprint = Blueprint(
            model,
            picked.number("level"),
            book.robot_bodies.get(picked.text("body")) or book.robot_bodies[model.body],
            tuple(one for one in chosen if one.id not in model.programs),
            book.robot_movements.get(picked.text("movement")),
            picked.number("limbs"),
            picked.text("name"),
            picked.text("mission"),
        )
        problems, price = tuple(self._problems(blueprint)), self._price(blueprint)
        kg = round(blueprint.body.kg * (1 + blueprint.growth))
        return fs.Design(
            blueprint.name or f"Level {blueprint.level} {model.name.lower()}",
            price,
            tuple(self._facts(blueprint, kg)),
            {"level": blueprint.level, "kg": kg, "speed": blueprint.speed(book)},
            None if problems else self.maker.built(blueprint),
            problems,
        )

    def _problems(self, blueprint: Blueprint) -> Iterator[str]:
        model, (low, high), programs = blueprint.model, blueprint.model.levels, blueprint.programs(self.book)
        name = model.name.lower()
        if not low <= blueprint.level <= high:
            span = f"always of level {low}" if low == high else f"of level {low} to {high}"
            yield f"A {name} is {span}. The nearest is level {min(max(blueprint.level, low), high)}."
        if blueprint.body.id != model.body and not model.any_body:
            free = [one.name.lower() for one in self.book.robot_models.values() if one.any_body]
            others = f" Only a {either(free)} can have any." if free else ""
            yield f"A {name} has the {self.book.robot_bodies[model.body].name.lower()}.{others}"
        for program in blueprint.added:
            if blueprint.level < program.lowest_level:
                yield f"{program.name} needs a robot of level {program.lowest_level} or more."
            if program.needs and all(other.id != program.needs for other in programs):
                yield f"{program.name} needs {self.book.robot_programs[program.needs].name} too."

    def _price(self, blueprint: Blueprint) -> fs.Value:
        body, level = blueprint.body, list(self.book.robot_levels.values())[blueprint.level - 1]
        parts: list[RobotBody | RobotLevel | RobotProgram | RobotMovement] = [body, level]
        parts += [*blueprint.programs(self.book), *filter(None, [blueprint.movement])]
        limbs = f"for {fs.quantity(blueprint.pairs, 'extra pairs')} of limbs"
        terms = [
            *(fs.Term(one.cost, one.name) for one in parts),
            fs.Term(body.limbs_cost * blueprint.pairs, limbs),
            fs.Term(round(body.cost * blueprint.growth), f"for a body {blueprint.growth:.0%} larger"),
        ]
        marks = [one.mark("cost") for one in parts] + ([body.mark("limbs_cost")] if blueprint.pairs else [])
        return fs.total("price", "Price", terms, style="{:,} Cr", mark=weakest(marks))

    def _facts(self, blueprint: Blueprint, kg: int) -> Iterator[fs.Fact]:
        book, body = self.book, blueprint.body
        programs = blueprint.programs(book)
        yield fs.Fact(
            label="Level",
            text=f"{blueprint.level}. {list(book.robot_levels.values())[blueprint.level - 1].about}",
        )
        yield fs.Fact(label="Body", text=f"{body.name}, {kg} kg", mark=body.mark("kg"))
        yield fs.Fact(label="Limbs", text=str(2 + 2 * blueprint.pairs))
        yield fs.Fact(label="Top speed", text=f"{blueprint.speed(book):,} m a turn")
        yield fs.Fact(label="Power", text=f"Type {body.battery} parabattery", mark=body.mark("battery"))
        yield fs.Fact(
            label="Programs",
            text=either((one.name for one in programs), "and") if programs else "Its trade alone",
        )
        if blueprint.mission:
            yield fs.Fact(label="Mission", text=blueprint.mission)
        if not any(one.fights for one in programs):
            yield fs.Fact(label="Fighting", text="It has no program for that")
        yield fs.Fact(
            label="Not in the price", text="Weapons, defenses and the parabattery", mark="unverified"
        )
