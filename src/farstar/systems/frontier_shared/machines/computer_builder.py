"""Building a computer. Its programs are chosen, and the machine that they need comes with them."""

from collections.abc import Sequence

from farstar import plugin as fs
from farstar.combat.machines.building import PROGRAM
from farstar.combat.model.things import Program
from farstar.rules.records import weakest
from farstar.systems.frontier_shared.book import Book

SECURITY = "computer-security"


class ComputerBuilder(fs.Builder):
    id, name = "computer", "Computer"

    def __init__(self, book: Book) -> None:
        self.book = book

    def settings(self) -> Sequence[fs.Setting]:
        programs = self.book.computer_programs
        levels = (fs.Setting.number(PROGRAM + key, one.name, 0, 0, 6) for key, one in programs.items())
        return fs.Setting.text("name", "Name"), *levels

    def work_out(self, picked: fs.Picked) -> fs.Design:
        asked = ((one, picked.number(PROGRAM + key)) for key, one in self.book.computer_programs.items())
        programs = [(one, level, one.points * 2 ** (level - 1)) for one, level in asked if level]
        points, sizes = sum(each for _, _, each in programs), list(self.book.computer_levels.values())
        size = next((one for one in reversed(sizes) if one.least_points <= points), sizes[0])
        mark = weakest(one.mark("points") for one, _, _ in programs)
        terms = [
            fs.Term(each * size.cost_a_point, f"{one.name} {level} ({fs.quantity(each, 'points')})")
            for one, level, each in programs
        ]
        name = picked.text("name") or f"Level {size.level} computer"
        facts = (
            fs.Fact(label="Function points", text=str(points), mark=mark),
            fs.Fact(label="Level", text=str(size.level), mark=size.mark("least_points")),
            fs.Fact(label="Mass", text=f"{size.kg} kg, and as many structure points", mark=size.mark("kg")),
            fs.Fact(label="Power", text=size.power, mark=size.mark("power")),
        )
        installed = tuple(Program(name=one.name, level=level) for one, level, _ in programs)
        made = fs.Thing(
            id=fs.slug(name) or "computer", name=name, kind="computer", level=size.level, programs=installed
        )
        return fs.Design(
            name,
            fs.total("price", "Price", terms, style="{:,} Cr", mark=mark),
            facts,
            {"function_points": points, "level": size.level, "kg": size.kg},
            made if programs else None,
            () if programs else ("A computer needs at least one program.",),
        )
