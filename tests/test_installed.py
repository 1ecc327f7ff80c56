"""Installed away from the checkout, Farstar is whole. Its dependencies are borrowed from this environment."""

import ast
import os
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from pypdf import PdfReader

from tests.web.server import Server

ROOT = Path(__file__).parent.parent.resolve()
OFFLINE = ("--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir")


def python(*arguments, **how):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    python("-m", "pip", "wheel", *OFFLINE, "--wheel-dir", folder, ROOT)
    return next(folder.glob("farstar-*.whl"))


def git_url(folder):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("Installing from a git URL needs git and a clone.")
    head = subprocess.run(["git", "rev-parse", "HEAD"], cwd=ROOT, capture_output=True, text=True, check=True)
    return f"git+{ROOT.as_uri()}@{head.stdout.strip()}"


def words(pdf):
    return " ".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages).lower()


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_serves_the_app_and_prints(source, tmp_path):
    site = tmp_path / "site"
    python("-m", "pip", "install", *OFFLINE, "--no-compile", "--target", site, source(tmp_path))
    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    found = python("-c", "import farstar; print(*farstar.__path__)", **away)
    assert Path(found.strip()) == site / "farstar"

    command = next(site.glob("*/farstar"), None) if os.name != "nt" else None
    farstar = [command] if command else ["-m", "farstar"]
    python(*farstar, "character", "new", "--system", "d30", "--quick", "--name", "Ada", "--pdf", **away)
    assert "ada" in words((tmp_path / "Ada.pdf").read_bytes())

    with Server(tmp_path / "data", **away) as server:
        client = server.client(host=True)
        assert client.get("/healthz").text == "ok"
        assert "Star Frontiers B/X" in client.get("/characters/new").text
        style = client.get("/static/farstar/console.css")
        assert style.content == (site / "farstar/web/static/farstar/console.css").read_bytes()
        story = client.post("/try")
        assert "Dead Low Water" in story.text
        assert "juno" in words(client.get(story.url.path.replace("/story", "/pdf?anyway")).content)


@pytest.mark.slow
def test_the_wheel_holds_every_table_template_and_script(tmp_path):
    source = ROOT / "src"
    files = {one.relative_to(source) for one in (source / "farstar").rglob("*") if one.is_file()}
    wanted = {one.as_posix() for one in files if one.suffix != ".pyc" and not one.name.startswith(".")}
    with ZipFile(wheel(tmp_path)) as built:
        assert {name for name in built.namelist() if name.startswith("farstar/")} == wanted


def test_every_import_is_a_declared_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = {canonicalize_name(Requirement(line).name) for line in project["dependencies"]}
    imported = set()
    for file in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.partition(".")[0])
    imported -= {*sys.stdlib_module_names, "farstar"}
    assert {"django", "typst"} <= imported
    owners = packages_distributions()
    assert {name for name in imported if not declared & set(map(canonicalize_name, owners[name]))} == set()
