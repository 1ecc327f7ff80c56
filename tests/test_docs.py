"""The manual's examples run, its links lead somewhere, and it names every command."""

import re
import shlex
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from markdown_it import MarkdownIt
from typer.main import get_command

from farstar.cli import build
from tests.support import farstar

ROOT = Path(__file__).parent.parent
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
CONTENTS = ROOT / "docs" / "README.md"
PAGES = [ROOT / "README.md", *MANUAL]
BLOCK = re.compile(r"^```(sh|console|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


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


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=name_of)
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


def test_the_index_of_commands_has_every_group():
    index = (ROOT / "docs" / "programming" / "commands.md").read_text(encoding="utf-8").partition("\n## ")[0]
    assert [name for name in get_command(build()).commands if f"`farstar {name}`" not in index] == []


def tokens(page):
    return MarkdownIt("js-default").parse(page.read_text(encoding="utf-8"))


def links(page):
    """The file and the anchor of each relative link or picture."""
    for part in (child for token in tokens(page) for child in token.children or ()):
        address = urlsplit(part.attrs.get("href") or part.attrs.get("src") or "")
        if not address.scheme and (address.path or address.fragment):
            yield (page.parent / address.path if address.path else page).resolve(), address.fragment


def anchors(page):
    headings = (text.content for opening, text in pairwise(tokens(page)) if opening.type == "heading_open")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_relative_links_lead_somewhere(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_contents_link_every_page():
    linked = {file for file, _ in links(CONTENTS)}
    assert [name_of(page) for page in MANUAL if page != CONTENTS and page.resolve() not in linked] == []


def test_the_readme_leads_to_every_part_of_the_manual():
    linked = {file.parent for file, _ in links(ROOT / "README.md")}
    assert {page.parent.resolve() for page in MANUAL} <= linked


def test_every_page_that_the_code_names_exists():
    sources = [
        file for folder in ("src", "tests", "tools", "benchmarks") for file in (ROOT / folder).rglob("*.py")
    ]
    named = {
        path for file in sources for path in re.findall(r"docs/[\w/-]+\.md", file.read_text(encoding="utf-8"))
    }
    assert named
    assert [path for path in named if not (ROOT / path).exists()] == []
