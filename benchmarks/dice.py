"""The dice against their speed goals. Run `.venv/bin/python benchmarks/dice.py`; a miss exits 1."""

import compileall
import os
import subprocess
import sys
import sysconfig
import venv
from functools import partial
from pathlib import Path

import icepool
from ratios import best_of, report

import farstar
from farstar import dice

ROLLS = 5_000
D20_TIMER = """
import random, sys, timeit, d20
random.seed(1)
expression, rolls = sys.argv[1], int(sys.argv[2])
print(min(timeit.repeat(lambda: d20.roll(expression).total, repeat=5, number=rolls)) / rolls)
"""


def d20_python() -> Path:
    """The d20 package overwrites lark, so it gets an environment of its own."""
    home = Path(__file__).resolve().parent.parent / ".venv-d20"
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        venv.create(home, with_pip=True)
    subprocess.run(
        [python, "-m", "pip", "install", "-q", "--disable-pip-version-check", "d20==1.1.2"], check=True
    )
    return python


def rolls(python: Path, expression: str) -> bool:
    theirs = float(subprocess.check_output([python, "-c", D20_TIMER, expression, str(ROLLS)]))
    roller = dice.SeededRoller(1)
    ours = best_of(lambda: dice.roll(expression, roller).total, number=ROLLS)
    detail = f"{ours * 1e6:.1f} us against {theirs * 1e6:.1f} us"
    return report(f"roll {expression}, against d20", theirs / ours, 2, detail=detail)


def odds() -> bool:
    ours = best_of(lambda: dice.odds("100d100"))
    # Timed once, because icepool caches its sums.
    answers = []
    theirs = best_of(lambda: answers.append(100 @ icepool.d(100)), repeat=1)
    die, found = answers[0], dice.odds("100d100").outcomes
    error = max(abs(found.get(total, 0) - ways / die.denominator()) for total, ways in die.items())
    detail = f"{ours * 1e3:.1f} ms against {theirs:.1f} s"
    quick = report("odds 100d100, against icepool", theirs / ours, 100, detail=detail)
    print(f"  largest difference {error:.1e}, goal at most 1e-12: {'met' if error <= 1e-12 else 'MISSED'}")
    return quick and error <= 1e-12


def start_up(expression: str) -> bool:
    run = partial(subprocess.run, check=True, capture_output=True)
    command = partial(run, [Path(sysconfig.get_path("scripts")) / "farstar", "roll", expression])
    imports = partial(run, [sys.executable, "-c", "import typer, rich.console, pydantic"])
    # Taken in turn, so that a busy spell slows both.
    times = [(best_of(command, repeat=1), best_of(imports, repeat=1)) for _ in range(15)]
    ours, floor = map(min, zip(*times, strict=True))
    detail = f"{ours * 1e3:.0f} ms against {floor * 1e3:.0f} ms"
    return report(f"farstar roll {expression}, against imports", ours / floor, 2, at_most=True, detail=detail)


if __name__ == "__main__":
    python = d20_python()
    met = [rolls(python, expression) for expression in ("3d6", "4d6kh3", "1d100", "3d6*10+170")]
    # An installed package has its bytecode; a checkout may not.
    compileall.compile_dir(Path(farstar.__file__).parent, quiet=1)
    met += [odds(), start_up("3d6")]
    print("For comparison, a roll that needs the full grammar:")
    start_up("4d6kh3")
    sys.exit(0 if all(met) else 1)
