"""Drawing a result from a random table."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from farstar.adventure.tables.inserts import INSERT, Link, is_dice
from farstar.adventure.tables.model import RandomTable, Row
from farstar.dice import Roller, roll, totals
from farstar.dice.ranges import within
from farstar.errors import DiceError

MOST_DEPTH = 5
MOST_INSERTS = 100
EXHAUSTED = "exhausted"
_MOST_REROLLS = 20


@dataclass(frozen=True)
class Draw:
    """A result. `row` counts from 0. Hand `used` to the next draw, so that once-only rows stay used."""

    roll: int | None
    row: int | None
    text: str
    used: frozenset[str]

    @property
    def exhausted(self) -> bool:
        return self.row is None


def draw(
    table: RandomTable, roller: Roller, used: Iterable[str] = (), others: Iterable[RandomTable] = ()
) -> Draw:
    """Rolls on `table`, rolling again on a used row. `others` are the tables that its rows may name."""
    drawing = _Drawing(roller, set(used), {one.name.casefold(): one for one in (*others, table)})
    return Draw(*drawing.result(table, 0), frozenset(drawing.used))


@dataclass
class _Drawing:
    roller: Roller
    used: set[str]
    tables: dict[str, RandomTable]
    inserts: int = 0

    def result(self, table: RandomTable, depth: int) -> tuple[int | None, int | None, str]:
        spans, marks = table.spans, table.marks
        free = {n: span for n, span in enumerate(spans) if marks[n] not in self.used}
        if depth == MOST_DEPTH:
            # A "roll twice more" row must not fail now and then: at the bottom it is passed over.
            ends = {n: span for n, span in free.items() if not self._leads_on(table.rows[n])}
            if free and not ends:
                raise DiceError(f"{table.name} leads through more than {MOST_DEPTH} other tables.")
            free = ends
        if not free:
            return None, None, EXHAUSTED
        total, number = self._pick(table, free, spans[-1][1])
        row = table.rows[number]
        if table.once or row.once:
            self.used.add(marks[number])
        return total, number, INSERT.sub(lambda found: self._insert(found[1], depth), row.text)

    def _leads_on(self, row: Row) -> bool:
        return any(link.key_in(self.tables) for link in row.links)

    def _pick(self, table: RandomTable, free: dict[int, tuple[int, int]], last: int) -> tuple[int, int]:
        formula = table.formula if table.dice or table.rows[0].roll else ""
        for _ in range(_MOST_REROLLS):
            total = roll(formula, self.roller).total if formula else self.roller.faces(1, last)[0]
            for number, (low, high) in free.items():
                if low <= total <= high:
                    return total, number
        # So little is left that rerolling could go on and on: throw one die over the numbers that remain.
        numbers = totals(formula) if formula else range(1, last + 1)
        left = [within(numbers, low, high) for low, high in free.values()]
        ends = list(accumulate(map(len, left)))
        face = self.roller.faces(1, ends[-1])[0]
        place = bisect_left(ends, face)
        return left[place][face - ends[place] - 1], list(free)[place]

    def _insert(self, insert: str, depth: int) -> str:
        self.inserts += 1
        if self.inserts > MOST_INSERTS:
            raise DiceError(f"One draw would take more than {MOST_INSERTS} further rolls.")
        if is_dice(insert):
            rolled = roll(insert, self.roller)
            return ", ".join(filter(None, (str(rolled.total), rolled.verdict)))
        link = Link(insert.strip())
        key = link.key_in(self.tables)
        return self.result(self.tables[key], depth + 1)[2] if key else link.words
