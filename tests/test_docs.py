"""The manual's examples run, and it names every command."""

import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

from farstar.cli import build
from tests.support import farstar

ROOT = Path(__file__).parent.parent
MANUAL = sorted((ROOT / "docs").glob("*.md"))
BLOCK = re.compile(r"^```(sh|console|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def commands_in(block):
    """Nothing may wait for a person, so the server is left out and the wizard turns quick."""
    for line in block.replace("\\\n", " ").splitlines():
        if (line := line.removeprefix("$ ")).startswith("farstar "):
            words = shlex.split(line, comments=True)[1:]
            if words[:2] == ["character", "new"] and "--quick" not in words:
                # Later examples use the file that the wizard would have made.
                words.append("--quick")
            if words[:2] == ["character", "new"] and not {"--seed", "--dice"} & set(words):
                words += ["--seed", "1"]
            if words[0] != "serve":
                yield words


@pytest.mark.parametrize("page", [ROOT / "README.md", *MANUAL], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        if language == "python":
            exec(compile(block, page.name, "exec"), names)
            continue
        for words in commands_in(block):
            run = farstar(*words)
            assert run.code == 0, f"farstar {shlex.join(words)}\n{run.out}{run.err}"


def command_names(command, name="farstar"):
    inner = getattr(command, "commands", {})
    if not inner:
        yield name
    for word, one in inner.items():
        yield from command_names(one, f"{name} {word}")


def test_the_manual_names_every_command():
    manual = "\n".join(page.read_text(encoding="utf-8") for page in MANUAL)
    names = list(command_names(get_command(build())))
    assert "farstar character new" in names
    assert [name for name in names if not re.search(rf"{name}\b", manual)] == []
