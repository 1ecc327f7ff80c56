"""axe-core on every page that links lead to, and on the dialogs that each offers, in both themes."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.battlefield import Battle
from tests.browser.pages import button, fits
from tests.web.server import Server
from tests.web.stage.decks import painted
from tests.web.support import display_code, tried

pytestmark = pytest.mark.slow
EVERY_RULE = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# axe cannot judge text over a gradient, and would pass it unseen.
AXE = """([theme, within, runOnly]) => {
    document.documentElement.dataset.theme = theme;
    document.body.style.backgroundImage = "none";
    return axe.run(within, { runOnly, resultTypes: ["violations"] }).then((found) => found.violations);
}"""
LINKS = """[...document.querySelectorAll("a[href]:not([download], [target])")]
    .map((link) => new URL(link.getAttribute("href"), location).href)"""
DIALOGS = """[...document.querySelectorAll(":is(a, button)[hx-get][hx-target='#dialog-body']")]
    .map((button) => button.getAttribute("hx-get"))"""
NOT_A_PAGE = re.compile(r"/(pdf|file|markdown|table|map|picture|blank|sheet)$|\.pdf$|-as-")


def kind_of(address):
    """The same for addresses that differ only in whom or what they show."""
    parts = urlsplit(address)
    path = re.sub(r"/([0-9a-f]{16}|c\d+)(?=/|$)|(?<=/rules/).+|(?<=/entries/)[^/]+", "", parts.path)
    query = parse_qs(parts.query)
    return path, *query.get("step", ()), "part" in query


class Inspector:
    """Each page and dialog gets every rule in the first theme, and those of colour in the second."""

    def __init__(self, page, themes):
        self.page, self.themes, self.faults, self.seen = page, themes, {}, set()

    def look(self, name, within="html"):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        for theme, rules in zip(self.themes, (EVERY_RULE, COLOUR_RULES), strict=True):
            for fault in self.page.evaluate(AXE, [theme, within, rules]):
                for node in fault["nodes"][:3]:
                    self.faults.setdefault(f"{fault['id']}: {node['html'][:130]}", f"{name} ({theme})")
        fits(self.page)

    def visit(self, address):
        """Returns the page's links."""
        self.page.goto(address)
        self.look(address)
        links = self.page.evaluate(LINKS)
        for opener in self._new(self.page.evaluate(DIALOGS)):
            self.page.evaluate("(url) => htmx.ajax('GET', url, '#dialog-body')", opener)
            self.look(opener, "#dialog")
        return links

    def crawl(self, *starts):
        waiting = [*starts]
        while waiting:
            links = self.visit(waiting.pop(0))
            waiting += self._new(link for link in links if not NOT_A_PAGE.search(urlsplit(link).path))

    def _new(self, addresses):
        for address in addresses:
            if (kind := kind_of(address)) not in self.seen:
                self.seen.add(kind)
                yield address

    def finish(self, *expected):
        assert not self.faults, "\n".join(f"{fault} on {where}" for fault, where in self.faults.items())
        assert set(expected) <= {kind[0] for kind in self.seen}


@pytest.fixture
def server(chromium, tmp_path):
    """One of its own, so that the links lead to nothing that other tests have left."""
    with Server(tmp_path) as server:
        yield server


@pytest.fixture
def evening(server):
    """A table in mid-adventure with something on every page: its referee, and Ann."""
    referee = tried(server, "the-quiet-ledger")
    ann = referee.invite("Ann")
    hero = ann.quick()
    ann.do("check", "1", character=hero, what="STR")
    ann.do("check", "100", character=hero, what="STR")
    referee.do("undo", event=referee.do("roll", dice="1d6")["number"])
    referee.do("say", text="Psst", to=ann.seat)
    referee.do("call", what="STR", characters=[hero])
    referee.do("entry", name="Port", text="Busy.", secret="Smugglers")
    return referee, ann


def test_the_referees_pages_at_the_table(laptop, evening):
    referee, _ = evening
    inspector = Inspector(laptop(referee), ("light", "dark"))
    inspector.seen.add(kind_of("/"))
    inspector.crawl(referee.url, f"{referee.url}/fight/foes", f"/display/{display_code(referee)}")
    referee.do("go", setting="house")
    inspector.visit(f"{referee.url}/things/terminal?key=tally&who=c1")
    inspector.finish(
        "/tables/settings", "/tables/stars", "/tables/characters/shop", "/tables/journal/entries/"
    )


def test_the_referees_desk(laptop, evening):
    referee, _ = evening
    shelf = referee.client.get("/adventures").text
    adventure = re.search(r'href="(/adventures/\w{16})', shelf)[1]
    opponent = referee.client.post("/opponents/new?system=frontier", data={"make": "blank"}).url.path
    inspector = Inspector(laptop(), ("dark", "light"))
    inspector.seen |= {kind_of("/tables"), kind_of("/tables/characters")}
    inspector.crawl("/", adventure, opponent, "/build/robot", "/nowhere", "/closed")
    for step in ("settings", "events", "cast", "rules", "maps"):
        parts = [link for link in inspector.visit(f"{adventure}?step={step}") if "part=" in link]
        for part in parts[:1] + parts[-1:]:
            inspector.visit(part)
    inspector.finish("/adventures/paste", "/campaigns/new", "/bin", "/characters/paper")


def test_a_players_pages(phone, evening):
    referee, ann = evening
    draft = ann.client.post(f"/drafts/new?table={ann.campaign}").url.path
    inspector = Inspector(phone(ann), ("dark", "light"))
    inspector.crawl(ann.url, draft)
    inspector.page.goto(draft)
    button(inspector.page, "Roll for me").tap()
    with inspector.page.expect_navigation():
        button(inspector.page, "Continue").press("Enter")
    inspector.visit(inspector.page.url)
    inspector.page = phone()
    inspector.visit(f"/join/{referee.invitation}")
    inspector.page = phone(referee.invite("Bob"))
    inspector.visit(ann.url)
    inspector.finish("/tables/story", "/tables/goods", "/tables/characters/improve", "/rules")


@pytest.mark.parametrize("system", ["frontier-bx", "d30"])
def test_a_fight_and_a_sheet_in_the_other_games(server, laptop, phone, system):
    battle = Battle(server, system)
    inspector = Inspector(phone(battle.ann), ("light", "dark"))
    for path in ("fight", f"characters/{battle.rik}"):
        inspector.visit(f"{battle.ann.url}/{path}")
    inspector.page = laptop(battle.referee)
    for address in (f"{battle.ann.url}/fight", f"/display/{display_code(battle.referee)}"):
        inspector.visit(address)
    battle.referee.do("lay-map", map=painted())
    inspector.visit(f"{battle.ann.url}/maps/walls")
    inspector.finish()
