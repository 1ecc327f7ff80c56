"""`farstar forecast`."""

import re
from math import ceil
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from farstar.cli.common import AMBER, CYAN, JsonFlag, Seed, console, print_json
from farstar.cli.common.characters import open_character
from farstar.cli.common.options import Packs
from farstar.combat import MAX_COMBATANTS, CombatRules, Opponent, combat_rules
from farstar.combat import forecast as forecasts
from farstar.errors import RuleError
from farstar.formats.native.opponents import load_fighter
from farstar.rules.character.model import Character
from farstar.rules.packs.parties import under_shared_packs

app = typer.Typer()

_COUNTED = re.compile(
    r"(?P<before>\d{1,9})(?:\s*[x×*]\s*|\s+)(?P<of>.+)|(?P<who>.+?)(?::|\s+[x×]\s*)(?P<after>\d{1,9})"
)
_BAR, _MOST_BARS, _WIDTH = 30, 12, 80
# The rarest long fights share the last bar.
_TAIL = 0.02


@app.command()
def forecast(
    party: Annotated[list[Path], typer.Option(metavar="FILE", help="A character file. Repeat for more.")],
    foes: Annotated[
        list[str],
        typer.Option(
            metavar="FILE",
            help="An opponent or character file, or a known opponent. Repeat for more, or give a count, "
            "as in thug.json:3.",
        ),
    ],
    distance: Annotated[int | None, typer.Option(help="How far apart the sides start.")] = None,
    fights: Annotated[int, typer.Option(help="How many fights to play.")] = forecasts.FIGHTS,
    fair: Annotated[
        bool, typer.Option("--fair", help="Find how many of the last foe make a fair fight.")
    ] = False,
    pack: Packs = None,
    seed: Seed = None,
    as_json: JsonFlag = False,
) -> None:
    """Say how a fight is likely to go."""
    systems, carrying = zip(*(open_character(file, pack) for file in party), strict=True)
    system, characters = under_shared_packs(systems[0], carrying)
    rules = combat_rules(system)
    groups = [_group(rules, text) for text in foes]
    against = [foe for foe, count in groups for _ in range(count)]
    result = forecasts.forecast(rules, characters, against, distance=distance, fights=fights, seed=seed)
    (last, count), even = groups[-1], None
    if fair:
        even = forecasts.fair_count(
            rules,
            characters,
            last,
            beside=against[:-count],
            distance=distance,
            fights=min(fights, 4000),
            seed=seed,
        )
    if as_json:
        print_json(
            result.model_dump() | {"verdict": result.verdict} | ({"fair": even.model_dump()} if even else {})
        )
        return
    out = console()
    out.width = min(out.width, _WIDTH)
    sides = (
        ", ".join(one.name for one in characters),
        ", ".join(f"{count} × {foe.name}" if count > 1 else foe.name for foe, count in groups),
    )
    apart = rules.usual_distance if distance is None else distance
    out.print(f"{sides[0]} against {sides[1]}, {apart} {rules.distance_unit} apart", style="bold")
    _show(out, result)
    if even:
        _show_fair(out, last.name, even)
    for title, sentences in (("Tactics assumed", result.tactics), ("Not modelled", result.not_modelled)):
        out.print(f"\n{title}", style=CYAN)
        notes = Table.grid(padding=(0, 1))
        for sentence in sentences:
            notes.add_row("·", Text(sentence), style="dim")
        out.print(notes)


def _group(rules: CombatRules, text: str) -> tuple[Opponent | Character, int]:
    """A file by that very name comes before reading a count out of it."""
    count = 1
    if not _is_file(text) and (counted := _COUNTED.fullmatch(text.strip())):
        text, count = counted["of"] or counted["who"], int(counted["before"] or counted["after"])
    if not 1 <= count < MAX_COMBATANTS:
        raise RuleError(f"A count of foes runs from 1 to {MAX_COMBATANTS - 1}.")
    meant_as_file = _is_file(text) or Path(text).suffix or "/" in text
    return load_fighter(text) if meant_as_file else rules.bestiary.named(text), count


def _is_file(text: str) -> bool:
    try:
        return Path(text).is_file()
    except OSError:
        return False


def _percent(chance: float) -> str:
    return "<0.1%" if 0 < chance < 0.0005 else ">99.9%" if 0.9995 <= chance < 1 else f"{chance:.1%}"


def _chart(out: Console, rows: list[tuple[str, float, float, str]], full: float = 1.0) -> None:
    """Each row is a label, a chance, its error and a colour."""
    table, width = Table.grid(padding=(0, 1)), max(min(_BAR, out.width - 40), 5)
    table.add_column(width=22, no_wrap=True)
    for side in ("left", "right", "left"):
        table.add_column(justify=side, no_wrap=True)
    for label, chance, error, colour in rows:
        filled = round(chance / full * width)
        bar = Text.assemble(("█" * filled, colour), ("░" * (width - filled), "dim"))
        give = Text(f"±{max(error * 100, 0.1):.1f}" if error else "", "dim")
        table.add_row(Text(f"  {label}"), bar, _percent(chance).rjust(6), give)
    out.print(table)


def _show(out: Console, result: forecasts.Forecast) -> None:
    how = "Solved exactly." if result.exact else f"From {result.fights:,} fights; ± is the 95% margin."
    out.print(Text.assemble((f"{result.verdict}. ", f"bold {AMBER}"), (how, "dim")), end="\n\n")
    endings = [
        ("The party wins", result.win, result.win_error, "green"),
        ("The party loses", result.loss, result.loss_error, "red"),
        ("Stalemate", result.stalemate, result.stalemate_error, AMBER),
    ]
    _chart(out, endings if result.stalemate else endings[:2])
    out.print("\nChance to fall", style=CYAN)
    _chart(out, [(one.name, one.fall, one.fall_error, AMBER) for one in result.characters])
    if armed := [one for one in result.characters if one.ammunition]:
        out.print("\nAmmunition used, on average", style=CYAN)
        table = Table.grid(padding=(0, 1))
        table.add_column(width=22, no_wrap=True)
        for one in armed:
            lines = (f"{_average(used.mean, used.error)} {used.what}" for used in one.ammunition)
            table.add_row(Text(f"  {one.name}"), Text("\n".join(lines)))
        out.print(table)
    if bars := _lengths(result.round_chances):
        out.print(f"\nRounds: {_average(result.rounds, result.rounds_error)} on average", style=CYAN)
        _chart(out, [(label, chance, 0, CYAN) for label, chance in bars], max(chance for _, chance in bars))


def _average(mean: float, error: float) -> str:
    text = f"{mean:.2f}" if mean < 1 else f"{mean:.1f}"
    return f"{text} ±{error:.1f}" if error >= 0.05 else text


def _lengths(chances: tuple[float, ...]) -> list[tuple[str, float]]:
    if not chances:
        return []
    first = next(n for n, chance in enumerate(chances) if chance)
    last = next((n for n in range(first + 1, len(chances)) if sum(chances[n:]) < _TAIL), len(chances))
    step, bars = ceil((last - first) / _MOST_BARS), []
    for start in range(first, last, step):
        end = len(chances) if start + step >= last else start + step
        label = "" if end == start + 1 else " or more" if end > start + step else f" to {end}"
        bars.append((f"{start + 1}{label}", sum(chances[start:end])))
    return bars


def _show_fair(out: Console, name: str, even: forecasts.FairCount) -> None:
    count = f"at least {even.count}" if even.capped else even.count
    answer = f"A fair fight: {count} × {name}"
    out.print(f"\n{answer if even.count else f'Even one {name} is too many'}", style=f"bold {AMBER}")
    rows = [
        (f"Wins against {t.count}", t.win, t.win_error, AMBER if t.count == even.count else CYAN)
        for t in even.tried
    ]
    _chart(out, rows)
