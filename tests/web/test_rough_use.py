"""Nonsense gets a plain refusal, and markup stays text."""

import json
import re
from functools import partial
from itertools import chain
from random import Random
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from tests.test_text_stays_text import Writer, in_csv_text, squeezed
from tests.web.routes import TEMPLATES, WEB, addresses, dialogs, panel_names
from tests.web.server import Server
from tests.web.support import change, rows_in, text_of, upload
from tests.web.table.test_table_forms import LAST, Press, posts
from tests.web.touring import crawl, tour_at
from tests.web.workshop.tabs import parsed, shelved

MARKUP = '"><img src=x onerror=alert(1)>'
JUNK = ["", " ", "0", "-1", "9" * 30, "1e999", "nan", "\x00", "é\u202e", "a" * 300, "../..", "[]", "²", "STR"]
ODD_JSON = [*JUNK, None, True, [], {}, [[]], -(10**30), 10**9, 0.5, "\ud800"]


def commands(key):
    actions = [
        {"do": "buy", "item": "knife", "count": 1, "price": 0},
        {"do": "gain", "item": "Club", "own": {"name": "Club", "weight": 1, "damage": "1d6"}},
        {"do": "effect", "name": "Drug", "effect": {"ability": "STR", "amount": 1}},
        {"do": "override", "what": "STR", "value": 9},
        {"do": "describe", "detail": "notes", "text": "Hello"},
    ]
    return [
        {"do": "roll", "dice": "1d6"},
        {"do": "check", "character": key, "what": "STR", "modifier": 1, "against": None},
        {"do": "call", "what": "STR", "characters": [key], "reason": "Why"},
        {"do": "contest", "first": {"character": key, "what": "STR"}, "second": {"target": 5, "modifier": 0}},
        {"do": "configure", "name": "The Rim", "options": []},
        {"do": "undo", "event": 3},
        *({"do": "change", "character": key, "action": action} for action in actions),
    ]


def spoiled(data, chooser):
    """A copy with one part, at any depth, replaced by nonsense."""
    if not data or not isinstance(data, dict | list) or chooser.random() < 0.1:
        return chooser.choice(ODD_JSON)
    copy, place = data.copy(), chooser.choice(list(data) if isinstance(data, dict) else range(len(data)))
    copy[place] = spoiled(data[place], chooser)
    return copy


def still_works(referee):
    pages = ["", "/export", "/ask/call", *(f"/characters/{one['key']}" for one in referee.get()["party"])]
    return {referee.client.get(referee.url + page).status_code for page in pages} == {200}


def field_names():
    """Every name that a view reads from a request, or that a template sends."""
    views = (path.read_text("utf-8") for path in WEB.rglob("*.py"))
    read = r'(?:GET|POST|query|form)(?:\.get|\.getlist)?[\[(]"([^"]+)"'
    sent = (re.findall(r' name="([\w.\[\]-]+)"', path.read_text("utf-8")) for path in TEMPLATES)
    return sorted({*chain(*sent), *chain(*(re.findall(read, text) for text in views))} - {"as"})


def everywhere(tour, *keys):
    """Every address that answers at once, with the parts that make sense at the tour's table."""
    table = tour.seats["referee"]
    parts = {"step": ["abilities", "race"], "name": ["none"], "kind": ["robot", "computer"]}
    found = addresses(table=[table.campaign], key=[tour.rik, *keys], code=[table.invitation], **parts)
    return [one for one in (*found, *dialogs(table.campaign, tour.rik)) if not one.endswith("/stream")]


def midway(referee, leg="fight"):
    tour = tour_at(referee)
    assert leg in tour.legs()
    return tour


@pytest.mark.slow
def test_no_form_or_query_breaks_a_page(server, referee):
    tour, chooser, browser = midway(referee), Random(1), server.client(host=True)
    del browser.headers["Authorization"]
    draft = browser.post("/drafts/new?system=frontier").url.path.split("/")[2]
    story, names = shelved(browser, **tour.adventure).home.split("/")[2], field_names()
    for address in everywhere(tour, draft, story, tour.entry):
        if address.endswith(("/delete", "/discard", "pdf")):
            continue
        form = {name: chooser.choice(JUNK)[:100] for name in chooser.sample(names, len(names) // 2)}
        aimed = {"table": referee.campaign, "system": "frontier"}
        for reply in (
            browser.get(address, params=form | aimed),
            browser.post(address, params=aimed, data=form),
        ):
            assert reply.status_code < 500, (address, form)
    assert still_works(referee)


def with_one_spoiled(address, form, words, chooser):
    """The address and the form, with one value in either of them replaced."""
    place, form = urlsplit(address), dict(form)
    query = parse_qs(place.query)
    fields, name = chooser.choice([(fields, name) for fields in (query, form) for name in fields])
    fields[name] = [chooser.choice(chooser.choice([JUNK, words]))]
    return f"{place.path}?{urlencode(query, doseq=True)}", form


def spoil_what_pages_send(client, starts, words, stored, chooser, seen):
    """Sends each link and each form with all but one value as the page has them. Yields the statuses."""
    for address, _, page in list(crawl(client, starts, seen)):
        if parse_qs(urlsplit(address).query) and "pdf" not in address and "png" not in address:
            address, _ = with_one_spoiled(address, {}, words, chooser)
            assert client.get(address).status_code < 500, address
        for press in (Press(client, address, one) for one in page.all("button") if posts(one)):
            kind = (
                press.kind,
                urlsplit(press.poster["hx-post"]).query.rpartition("do=")[2],
                *press.likeness[1:],
            )
            if kind in seen or not press.entries or press.kind.startswith(("/do", *LAST)):
                continue
            seen.add(kind)
            target, form = with_one_spoiled(press.poster["hx-post"], press.entries, words, chooser)
            before, reply = stored(), client.post(target, data=form, headers={"HX-Request": "true"})
            assert reply.status_code < 500, (target, form)
            assert reply.status_code < 400 or stored() == before, (target, form)
            yield reply.status_code


@pytest.mark.slow
def test_one_wrong_value_in_a_link_or_a_form_breaks_nothing_and_a_refusal_changes_nothing(tmp_path):
    """The forms that only give a command are left to `tests/campaign/test_every_command.py`."""
    with Server(tmp_path) as server:
        tour = midway(referee := server.campaign(), "break_in")
        tab = shelved(referee.client, **tour.adventure)
        words = [tour.rik, tour.bex, tour.entry, "desk", "vault", "depot", "wilds", "locker", "5,2", "-1,900"]
        starts, stored = [referee.url, tab.home], partial(rows_in, tmp_path)
        assert {*spoil_what_pages_send(referee.client, starts, words, stored, Random(3), set())} >= {200, 422}
        assert still_works(referee) and tab.reload().stored()


@pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
def test_no_command_or_character_file_breaks_a_table(server, system):
    referee, chooser = server.campaign(system), Random(2)
    players = [referee.invite(name) for name in ("Ann", "Bob")]
    key = players[0].quick()
    for command in commands(key) * 3:
        body = json.dumps({"command": spoiled(command, chooser)})
        reply = referee.client.post(f"/api/campaigns/{referee.campaign}/commands", content=body)
        assert reply.status_code == 200 or isinstance(reply.json()["detail"], str), body
        assert reply.status_code < 500, body
    file = referee.client.get(f"{referee.url}/characters/{key}/file").json()
    for _ in range(30):
        data = json.dumps(spoiled(file, chooser)).encode()
        reply = upload(
            players[1].client, f"/characters/import?table={referee.campaign}", data, twice="update"
        )
        assert reply.status_code < 500, data
    assert still_works(referee)


@pytest.mark.parametrize("body", [b"", b"{", b"\xff\xfe\x00", b"[" * 100_000, b"9" * 5000], ids=len)
def test_what_is_not_json_is_refused(referee, body):
    api = referee.client.post(f"/api/campaigns/{referee.campaign}/commands", content=body)
    assert api.status_code in (400, 422)
    for address in ("/campaigns/import", "/characters/import"):
        assert upload(referee.client, address, body).status_code == 422
    broken = {"Content-Type": "multipart/form-data; boundary=x"}
    assert referee.client.post("/characters/import", content=body, headers=broken).status_code in (400, 422)


def test_markup_stays_text_on_every_page_and_the_stream(server):
    referee = server.campaign("d30", MARKUP)
    ann = referee.invite(MARKUP)
    key = ann.quick(name=MARKUP)
    for detail in ("notes", "race", MARKUP):
        change(ann, key, "describe", detail=detail, text=MARKUP)
    change(
        ann, key, "describe", detail="look", text="[a](javascript:alert(1)) ![b](http://example.invalid/b)"
    )
    change(ann, key, "gain", item=MARKUP, own={"name": MARKUP, "damage": "1d6"})
    change(ann, key, "effect", name=MARKUP, effect={"ability": "STR", "amount": 1})
    referee.do("notes", text=MARKUP)
    referee.do("call", what="STR", reason=MARKUP)
    referee.do("undo", event=ann.do("say", text=MARKUP)["number"])
    with referee.stream(panels="party,calls,players,sheet", character=key) as messages:
        message = next(messages)
    pages = {**message["panels"], **{entry["number"]: entry["html"] for entry in message["log"]}}
    for address in addresses(table=[referee.campaign], key=[key], code=[referee.invitation]):
        if not address.endswith(("/stream", "/pdf", "/blank")):
            reply = (ann.server.client() if "/join" in address else referee.client).get(
                address, params={"q": MARKUP, "of": MARKUP}
            )
            assert reply.status_code < 500, address
            pages[address] = reply.text * reply.headers["content-type"].startswith("text/html")
    live = ("<img src=x", 'href="javascript', 'src="http')
    assert [name for name, page in pages.items() if any(one in page for one in live)] == []
    assert sum("&lt;img src=x" in page for page in pages.values()) > 20


# It would act as HTML, as an attribute, in JSON, as a template, in Typst, in an address and in a spreadsheet.
TRICK = """=1"'><img onerror=a()>{%q%}#panic("q")&w="""
REFEREES_PANELS = ("players", "newcomers")
FILE_NAME = r'|(attachment|inline); filename(="[^"<>/\\]+"|\*=utf-8\'\'[\w%.~-]+)'


def assert_inert(page, where):
    assert page.all(having="onerror") == [], where
    for one in page.all(having="hx-vals"):
        json.loads(one["hx-vals"])


def read_all(pages, write):
    """The fields whose text these replies hold. In none of them may it do anything."""
    shown = set()
    for address, reply, page in pages:
        assert reply.status_code < 500, address
        assert_inert(page, address)
        kind, text = reply.headers["content-type"], text_of(reply)
        assert re.fullmatch(FILE_NAME, reply.headers.get("content-disposition", "")), address
        if kind.startswith("text/csv"):
            write.shown(in_csv_text(text))
        elif kind == "application/pdf":
            write.shown(text)
        elif page.children:
            # A map or a diagram may cut a long name short, so it is enough that one page has it whole.
            seen = squeezed(page.text + " ".join(one["value"] for one in page.all("input")))
            shown |= {field for field, whole in write.texts.items() if squeezed(whole) in seen}
    return shown


def streamed(seat, character):
    """Every panel, the log and the map's drawings, as the stream or the stage's script gets them."""
    names = [name for name in panel_names() if name not in REFEREES_PANELS or seat.seat == "referee"]
    with seat.stream(panels=",".join(names), character=character) as messages:
        message = next(messages)
    assert message != "gone", f"{seat.seat} may not have one of {names}"
    pieces = (message["stage"]["state"]["map"] or {}).get("pieces", ())
    drawn = (seat.client.get(f"{seat.url}/stage/ground/{name}").raise_for_status() for name in pieces)
    return [
        *message["panels"].values(),
        *(entry["html"] for entry in message["log"]),
        *(reply.text for reply in drawn if "svg" in reply.headers["content-type"]),
    ]


@pytest.mark.slow
def test_every_text_of_a_campaign_stays_text(referee):
    write, shown, seen = Writer(TRICK), set(), {}
    tour, opened = (
        tour_at(referee, write=write),
        referee.client.post(f"{referee.url}/display", data={"change": "open"}),
    )
    screens = [re.search(r"/display/\w+", opened.text)[0], f"{referee.url}/search?q=onerror"]
    for leg in tour.legs():
        starts = [referee.url + page for page in ("/story", "/fight", "/fight/ask/roster", "/stage/ask/keys")]
        shown |= read_all(crawl(referee.client, screens, set(), follow=False), write)
        for seat in referee, tour.seats["s1"]:
            shown |= read_all(crawl(seat.client, starts, seen.setdefault(seat.seat, set())), write)
            for html in streamed(seat, tour.rik):
                assert_inert(parsed(html), leg)
        if leg == "fight":
            unlinked = [one for one in everywhere(tour) if not one.endswith(("/pdf", "/blank"))]
            shown |= read_all(crawl(referee.client, unlinked, seen["referee"], follow=False), write)
    tab = shelved(referee.client, **tour.adventure)
    shown |= read_all(crawl(referee.client, [tab.home, f"{tab.home}/pdf?anyway"], set()), write)
    # No page shows whom the party crossed until it is in a sequel.
    assert sorted(write.texts.keys() - shown) == ["crossed"]


def test_templates_escape_everything_but_drawings():
    """This holds in the branches that no campaign here reaches. The drawings escape their own text."""
    unescaped = r"([\w.]+)[^{}]*?\|\s*safe|autoescape off"
    found = {name for path in TEMPLATES for name in re.findall(unescaped, path.read_text("utf-8"))}
    assert found == {"opened.svg", "opened.flow", "plan_svg"}
