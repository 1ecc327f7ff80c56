"""How `make` treats the Python that it finds. It runs in a folder of its own, and never gets to install."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# It claims to be the Python that comes with a Mac.
OLD = f"""#!/bin/sh
[ "$1" = --version ] && echo Python 3.9.6 && exit
[ "$1" = -c ] && exec "{sys.executable}" -c "import sys; sys.version_info = (3, 9, 6); $2"
exec "{sys.executable}" "$@"
"""
# Debian's, without the package python3-venv, fails after making the folder.
WITHOUT_VENV = f"""#!/bin/sh
[ "$1" = -m ] && mkdir -p .venv/bin && echo ensurepip is not available >&2 && exit 1
exec "{sys.executable}" "$@"
"""

pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="There is no make on PATH.")


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)
    return path


def make(folder, python):
    """The project's file is broken, so that pip stops before it fetches anything."""
    shutil.copy(ROOT / "Makefile", folder)
    (folder / "pyproject.toml").write_text("[")
    (folder / "constraints.txt").touch()
    done = subprocess.run(
        ["make", f"PYTHON={python}"], cwd=folder, capture_output=True, text=True, timeout=600
    )
    assert done.returncode
    return done


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (OLD, "needs Python 3.11 or newer, but ./python is Python 3.9.6."),
        (None, "needs Python 3.11 or newer, but ./python is missing."),
        (WITHOUT_VENV, "ensurepip is not available"),
    ],
    ids=["old", "missing", "without venv"],
)
def test_an_unfit_python_is_refused_and_leaves_nothing(tmp_path, text, said):
    if text:
        script(tmp_path / "python", text)
    done = make(tmp_path, "./python")
    assert said in done.stderr and "pip install" not in done.stdout
    assert not (tmp_path / ".venv").exists()


@pytest.mark.slow
def test_an_environment_of_an_old_python_is_replaced_and_a_good_one_kept(tmp_path):
    python, keepsake = script(tmp_path / ".venv/bin/python", OLD), tmp_path / ".venv/keepsake"
    assert "pip install" in make(tmp_path, sys.executable).stdout
    assert subprocess.check_output([python, "-V"], text=True).split()[1] == sys.version.split()[0]
    keepsake.touch()
    assert "pip install" in make(tmp_path, "./missing").stdout
    assert keepsake.exists()
