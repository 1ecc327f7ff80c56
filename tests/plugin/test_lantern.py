"""A fourth system, installed as anyone's would be, gets all that the built-in ones do."""

import html
import json
import os
import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.web.routes import addresses
from tests.web.server import Server

LANTERN = Path(__file__).with_name("lantern.py")


def install(folder, name="lantern", fights=True):
    """Lays it out as pip would, and returns an environment that has it."""
    code = LANTERN.read_text(encoding="utf-8")
    (folder / "lantern.py").write_text(code if fights else f"{code}del Lantern.combat\n", encoding="utf-8")
    (info := folder / "lantern-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: lantern\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[farstar.systems]\n{name} = lantern:Lantern\n")
    return os.environ | {"PYTHONPATH": str(folder), "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    return install(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="module")
def server(environment, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), env=environment) as server:
        yield server


def run(line, folder, environment, code=0):
    command = [sys.executable, "-m", "farstar", *line.split()]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=300)
    assert done.returncode == code, done.stderr
    return done.stdout + done.stderr


def manual(page):
    return (LANTERN.parents[2] / "docs" / "programming" / f"{page}.md").read_text(encoding="utf-8")


def printed(data):
    return " ".join(page.extract_text() for page in PdfReader(BytesIO(data)).pages).lower()


def test_the_manual_shows_this_very_system_which_needs_one_module():
    code = LANTERN.read_text(encoding="utf-8").split("\n", 2)[2]
    system, mark, fights = code.partition("\n\nclass Blows")
    assert system in manual("new-system")
    assert (mark + fights).lstrip() in manual("new-fights")
    assert len((mark + fights).splitlines()) < 80
    assert re.findall(r"^(?:from|import) .*", code, re.MULTILINE) == ["from farstar import plugin as fs"]


def test_the_manual_names_all_that_the_module_offers():
    from farstar import plugin

    pages = manual("new-system") + manual("new-fights")
    assert [name for name in plugin.__all__ if not re.search(rf"`{name}\b", pages)] == []


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_in_the_terminal_from_the_wizard_to_the_pdf(environment, tmp_path):
    import pexpect

    command = ["-m", "farstar", "character", "new", "--system", "lantern", "--dice", "4,2", "-o", "ash.json"]
    terminal = pexpect.spawn(sys.executable, command, cwd=tmp_path, env=environment, timeout=300)
    for seen, keys in [("Seeker", "\x1b[B\r"), ("Enter for", "Ember\r")]:
        terminal.expect_exact(seen)
        terminal.send(keys)
    terminal.expect(pexpect.EOF)

    def farstar(line, code=0):
        return run(line, tmp_path, environment, code)

    values = json.loads(farstar("character show ash.json --json"))["values"]
    assert [values[key]["value"] for key in ("GRT", "WIT", "flame")] == [7, 5, 14]
    check = json.loads(farstar("check ash.json grit --dice 2,3 --json"))
    assert (check["success"], check["margin"], check["chance"]) == (True, 2, pytest.approx(21 / 36))
    assert "Ember is legal" in farstar("character audit ash.json")
    farstar("character export ash.json -o ash.pdf")
    assert all(word in printed((tmp_path / "ash.pdf").read_bytes()) for word in ("ember", "seeker", "flame"))
    assert "no conversion from Lantern" in farstar("character convert ash.json --to d30", code=2)


def test_an_entry_point_under_another_name_is_refused(tmp_path):
    said = run("character new --quick --system lamp", tmp_path, install(tmp_path, "lamp"), code=2)
    assert "whose id is 'lamp'" in said


def test_on_the_web_from_the_wizard_to_the_pdf(server):
    client = server.client(host=True)
    assert "Two abilities and two dice." in client.get("/characters/new").text
    draft = client.post("/drafts/new?system=lantern")
    assert "Roll Grit and Wit" in draft.text
    steps = draft.url.path.rpartition("/")[0]
    client.post(f"{steps}/abilities").raise_for_status()
    assert "Choose a calling" in client.get(f"{steps}/calling").text
    client.post(f"{steps}/calling", data={"pick": "seeker"}).raise_for_status()
    sheet = client.post(f"{steps}/name", data={"blank-name": "Ember"}).raise_for_status()
    assert all(word in sheet.text for word in ("Ember", "Seeker", "Flame"))
    # It names no part for its section, so a phone opens on it.
    assert re.search(r'(?s)id="part-rolls".*id="n-grt".*id="part-gear"', sheet.text)
    assert "2d6" in client.get(f"{sheet.url.path}/number?of=GRT").text
    assert "Convert" not in client.get(f"{sheet.url.path}/ask/more").text
    assert "ember" in printed(client.get(f"{sheet.url.path}/pdf").content)
    assert "flame" in printed(client.get("/characters/blank?system=lantern").content)


@pytest.fixture
def peaceful_server(tmp_path):
    with Server(tmp_path / "data", env=install(tmp_path, fights=False)) as server:
        yield server


def test_a_fight_at_the_table(server):
    referee = server.campaign("lantern")
    player = referee.invite("Pat")
    key = player.quick(name="Ember")
    referee.do("new-fight")
    assert "Wight" in referee.client.get(f"{referee.url}/fight/foes").text
    referee.client.post(
        f"{referee.url}/fight/foes", data={"make": "known:wight", "count": 1}
    ).raise_for_status()
    assert "no forecast" in referee.client.get(f"{referee.url}/fight/forecast").text
    referee.do("fight", order={"do": "start"}, faces="6,1")
    attack = {"do": "act", "actor": key, "manoeuvre": "flare", "targets": ["wight-1"]}
    assert "Flare" in player.client.get(f"{player.url}/fight").text
    entry = player.do("fight", order=attack, faces="1,1,4")
    assert "Ember hits Wight (flare)." in player.lines()
    assert "Flame 8 of 10" in " ".join(referee.lines())
    assert "8 of 10" not in " ".join(player.lines())
    referee.do("undo", event=entry["number"])
    assert [one["health"] for one in referee.get("/fight")["combatants"] if one["foe"]] == [10]

    for address in addresses(table=[referee.campaign], key=[key]):
        if not address.endswith("/stream"):
            query = {"system": "lantern", "who": "wight-1", "actor": key}
            assert referee.client.get(address, params=query).status_code < 500, address


def test_an_opponent_in_the_terminal(environment, tmp_path):
    run("opponent new --system lantern wight -o wight.json", tmp_path, environment)
    assert "Claws" in run("opponent edit wight.json --set grit=9", tmp_path, environment)
    assert "Wight" in run("rules wight --system lantern", tmp_path, environment)


@pytest.mark.slow
def test_a_table_without_fights(peaceful_server):
    server = peaceful_server
    referee = server.campaign("lantern")
    player = referee.invite("Pat")
    key = player.quick(name="Ember")
    player.do("check", character=key, what="wit", faces="1,1")
    assert any("Wit" in line and "success" in line for line in referee.lines())
    adventure = {
        "id": "dusk",
        "system": "lantern",
        "title": "Dusk",
        "settings": [{"id": "a", "name": "Pier"}],
    }
    referee.do("run", adventure=adventure)
    referee.do("time", hours=2, resting=True)
    assert "no rules for fights" in referee.send("new-fight").text

    tabs = referee.client.get(referee.url).text
    assert f"{referee.url}/story" in tabs
    assert f"{referee.url}/fight" not in tabs
    pages = ["", "/story", "/story/recap", "/fight", "/log"]
    pages += [f"/characters/{key}{page}" for page in ("", "/shop", "/improve", "/history")]
    for seat, more in ((player, []), (referee, ["/players", "/settings", "/roster", "/export"])):
        for page in (*pages, *more):
            reply = seat.client.get(seat.url + page)
            assert reply.status_code == 200, (page, html.unescape(reply.text))
    for page in ("/", "/opponents", "/rules?system=lantern", "/characters/paper?system=lantern"):
        assert referee.client.get(page).status_code == 200, page
    for address in addresses(table=[referee.campaign], key=[key]):
        if not address.endswith("/stream"):
            assert referee.client.get(address, params={"system": "lantern"}).status_code < 500, address
