"""Trading points between abilities during creation."""

from dataclasses import dataclass, replace
from itertools import permutations
from random import Random

from farstar.rules.character.model import Character
from farstar.rules.creation.questions import Answer, Move, Moves
from farstar.rules.names import either
from farstar.rules.system import Step
from farstar.systems.frontier_bx.book import Book
from farstar.systems.frontier_bx.characters import derived
from farstar.systems.frontier_bx.records import Trade

FLOOR = 9
TOP_SCORE = 18
MOST_SUGGESTED = 3


@dataclass(frozen=True)
class Trader:
    """Scores part-way through trading. `used` holds the once-only trades already made."""

    book: Book
    race: str
    scores: dict[str, int]
    used: frozenset[str]

    @classmethod
    def of(cls, book: Book, character: Character) -> "Trader":
        used = frozenset(key for key in book.trades if f"traded-{key}" in character.choices)
        return cls(book, character.choices["race"], {a: character.scores[a] for a in book.abilities}, used)

    def _any_class(self, source: str, target: str) -> list[Trade]:
        return [one for one in self.book.trades.values() if source in one.lower and target in one.lift]

    def rule(self, source: str, target: str) -> Trade | str:
        """The trade that allows this move now, or else the reason against it."""
        known = self._any_class(source, target)
        trade = next((one for one in known if one.only in (None, self.race)), None)
        if not trade:
            if known:
                classes = either(self.book.classes[one.only].name for one in known if one.only)
                return f"Only a {classes} may lower {source} to raise {target}."
            if "CHA" in (source, target):
                return "CHA cannot be traded up or down. It can be raised later with XP."
            return f"No class may lower {source} to raise {target}."
        if trade.id in self.used:
            return f"The {trade.cost}-for-1 trade between {source} and {target} can be made only once."
        if self.scores[source] - trade.cost < FLOOR:
            return f"{source} {self.scores[source]} cannot lose {trade.cost}: no score may be lowered below {FLOOR}."
        if self.scores[target] >= TOP_SCORE:
            return f"{target} cannot be raised above {TOP_SCORE}."
        return trade

    def rules(self) -> dict[tuple[str, str], Trade | str]:
        return {
            (source, target): self.rule(source, target) for source, target in permutations(self.scores, 2)
        }

    def after(self, source: str, target: str, trade: Trade) -> "Trader":
        moved = {source: self.scores[source] - trade.cost, target: self.scores[target] + 1}
        return replace(
            self, scores=self.scores | moved, used=self.used | {trade.id} if trade.once else self.used
        )


def trade_step(book: Book) -> Step:
    def ask(character: Character) -> Moves:
        trader, prime, moves, barred = Trader.of(book, character), derived.primes(book, character), [], {}
        for (source, target), rule in trader.rules().items():
            if isinstance(rule, str):
                barred[f"{source}-{target}"] = rule
                continue
            after = trader.after(source, target, rule).scores
            effects = [f"{a} {trader.scores[a]} to {after[a]}" for a in (source, target)]
            before, then = (derived.xp_percent(book, scores, prime) for scores in (trader.scores, after))
            if before != then:
                effects.append(f"XP {before:+}% to {then:+}%")
            if rule.once:
                effects.append("once only")
            name = f"{rule.cost} {source} for 1 {target}"
            move = Move(id=f"{source}-{target}", name=name, source=source, target=target)
            moves.append(move.model_copy(update={"effect": ", ".join(effects), "advised": then > before}))
        advice = f"Optional. Bonuses begin at 13, 16 and 18, and nothing can be lowered below {FLOOR}."
        return Moves("Trade points between abilities", tuple(moves), barred, help=advice)

    def apply(character: Character, answer: Answer) -> str:
        source, target = answer.picks[0].split("-")
        trader = Trader.of(book, character)
        trade = trader.rule(source, target)
        assert isinstance(trade, Trade), "a step is only handed moves that it offered"
        character.scores.update(trader.after(source, target, trade).scores)
        if trade.once:
            character.choices[f"traded-{trade.id}"] = answer.picks[0]
        return f"Traded {trade.cost} {source} for 1 {target}"

    def suggest(character: Character, chooser: Random) -> Answer:
        return Answer(picks=_useful(Trader.of(book, character), derived.primes(book, character)))

    return Step("trades", "Trades", ask, apply, suggest, label="traded")


def _useful(start: Trader, prime: tuple[str, ...]) -> tuple[str, ...]:
    """The shortest run of a few trades that gains the most bonuses."""
    book = start.book

    def worth(scores: dict[str, int]) -> float:
        body = sum(book.charts[ability].number(scores[ability]) for ability in ("STR", "DEX", "CON"))
        mind = sum(scores[ability] >= step for ability in ("INT", "WIS") for step in (9, 13, 16))
        return body + mind * 0.6 + derived.xp_percent(book, scores, prime) / 5

    reached: dict[object, tuple[Trader, tuple[str, ...]]] = {None: (start, ())}
    done = 0
    for _ in range(MOST_SUGGESTED):
        latest, done = list(reached.values())[done:], len(reached)
        for trader, run in latest:
            for (source, target), rule in trader.rules().items():
                if isinstance(rule, Trade):
                    after = trader.after(source, target, rule)
                    reached.setdefault(
                        (*after.scores.values(), after.used), (after, (*run, f"{source}-{target}"))
                    )
    return max(reached.values(), key=lambda found: round(worth(found[0].scores), 2))[1]
