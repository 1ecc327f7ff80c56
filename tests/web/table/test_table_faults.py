"""Pages that must keep working, and keep their secrets, whatever the table has been given."""

import re
from contextlib import ExitStack
from urllib.parse import parse_qsl

import pytest

from farstar import characters
from farstar.formats.native.characters import CHARACTER
from tests.campaign.fight.test_fighting import THUG
from tests.campaign.story.test_adventuring import ADVENTURE
from tests.web.support import change, text_of, upload


def in_the_hall(referee):
    referee.do("run", adventure=ADVENTURE)
    referee.do("go", setting="hall")


def test_foes_with_the_longest_name_leave_fight_and_story_working(referee, ann):
    ann.quick()
    in_the_hall(referee)
    referee.do("new-fight")
    for hidden in False, True:
        referee.do(
            "fight", order={"do": "add", "opponent": THUG | {"name": "N" * 80}, "count": 2, "hidden": hidden}
        )
    referee.do("fight", order={"do": "start"})
    foes = [one["id"] for one in referee.get("/fight")["combatants"] if one["foe"]]
    for foe in foes:
        assert referee.send("token", token=foe, at=[5, 1]).status_code == 200
    for seat in referee, ann:
        for page in "/fight", "/story":
            assert seat.client.get(seat.url + page).status_code == 200
    assert len(ann.get("/story")["tokens"]) == 3


def test_the_page_with_the_joining_code_holds_no_log_and_is_sent_none(referee, ann):
    referee.do("say", text="Xyzzy", to=ann.seat)
    page = referee.client.get(f"{referee.url}/players").text
    assert "QR code" in page and "Xyzzy" not in page
    address = re.search(r'data-stream="([^"]+)"', page)[1].replace("&amp;", "&")
    query = dict(parse_qsl(address.partition("?")[2]))
    with referee.stream(**query) as messages:
        assert "Xyzzy" not in str(next(messages))


def test_no_link_on_a_watched_screen_leads_to_the_referees_own(referee, ann):
    ann.quick()
    in_the_hall(referee)
    referee.do("notes", text="Xyzzy")
    ann.client.post(f"/drafts/new?table={ann.campaign}").raise_for_status()
    players = referee.client.get(f"{referee.url}/players").text
    waiting, seen = re.findall(r'href="([^"]+)">See their screen', players), {f"{referee.url}/players"}
    while waiting:
        address = waiting.pop()
        # Every world has a link, and one will do.
        another_world = "/stars" in address and sum("/stars" in one for one in seen) > 3
        if address in seen or another_world or len(seen) > 150:
            continue
        seen.add(address)
        reply = referee.client.get(address)
        assert reply.status_code == 200, address
        if "text/html" not in reply.headers["content-type"]:
            continue
        assert "Xyzzy" not in reply.text, address
        assert "<html" not in reply.text or "You see the table as Ann does" in reply.text, address
        links = re.findall(
            r'(?:href|hx-get)="((?:/(?!static|rules[/"]|characters/blank)|\?)[^"]*)"', reply.text
        )
        waiting += [reply.url.path + one if one[0] == "?" else one for one in links if "number" not in one]
        waiting = [
            one.replace("&amp;", "&") for one in waiting if not re.search("kind=|/pdf|/preview|/chance", one)
        ]
    assert any(one.startswith("/rules") for one in seen) and any("/characters/paper" in one for one in seen)


def test_nothing_can_be_done_from_a_watched_screen(referee, ann):
    watched = f"{referee.campaign}-as-{ann.seat}"
    assert referee.client.post(f"/tables/{watched}/do", data={"do": "say", "text": "Hi"}).status_code == 403
    assert referee.client.post(f"/characters/quick?table={watched}").status_code == 403
    assert referee.get()["party"] == []


def test_a_player_cannot_watch_another(referee, ann):
    bob = referee.invite("Bob")
    referee.do("say", text="Xyzzy", to=bob.seat)
    page = ann.client.get(f"{ann.url}-as-{bob.seat}").text
    assert "you are Ann" in page and "Xyzzy" not in page


def test_one_player_cannot_take_every_stream(referee, ann):
    bob = referee.invite("Bob")
    with ExitStack() as streams:
        for _ in range(10):
            streams.enter_context(ann.stream())
        with ann.client.stream("GET", f"{ann.url}/stream") as refused:
            assert refused.status_code == 429 and b"At most 10 pages" in refused.read()
        for seat in bob, referee:
            assert next(streams.enter_context(seat.stream()))["log"]


def test_a_purchase_at_a_price_that_has_since_changed_is_refused(referee, ann):
    key = ann.quick()
    change(referee, key, "pay", credits=1000)
    shown = ann.get()["rules"]
    referee.client.post(
        f"{referee.url}/correct?kind=item&key=knife", data={"field-cost": "250"}
    ).raise_for_status()
    buy = {"character": key, "action": {"do": "buy", "item": "knife"}}
    assert "prices may have" in ann.send("change", rules=shown, **buy).text
    assert ann.do("change", rules=ann.get()["rules"], **buy)["lines"][0]["text"] == "Bought Knife for 250 Cr"


def test_a_stale_correction_leaves_a_newer_one_alone(referee):
    address = f"{referee.url}/correct?kind=item&key=knife"
    shown = dict(re.findall(r'name="(seen-\w+)"\s+value="([^"]*)"', referee.client.get(address).text))
    form = {f"field-{name}": shown[f"seen-{name}"] for name in ("cost", "kg")} | shown
    for typed in {"field-cost": "250"}, {"field-kg": "9"}:
        referee.client.post(address, data=form | typed).raise_for_status()
    now = dict(re.findall(r'name="field-(\w+)"\s+value="([^"]*)"', referee.client.get(address).text))
    assert (now["cost"], now["kg"]) == ("250", "9")


def test_the_story_calls_a_check_by_its_name(referee):
    events = [
        {"id": "e", "name": "A terminal", "setting": "camp", "checks": [{"what": "display-information"}]}
    ]
    referee.do("run", adventure=ADVENTURE | {"events": events})
    assert "Call for Display Information" in referee.client.get(f"{referee.url}/story").text


@pytest.mark.parametrize("way", ["file", "pdf", "bring"])
def test_a_note_jotted_on_a_lone_character_goes_with_it(server, referee, way):
    client = referee.client
    sheet = upload(
        client, "/characters/import", CHARACTER.dumps(characters.enter("frontier", "Solo", {}))
    ).url.path
    home = sheet.partition("/characters")[0]
    client.post(f"{home}/do", data={"do": "say", "text": "Owes Xyzzy"}).raise_for_status()
    if way == "bring":
        brought = client.post(
            f"/characters/bring?table={referee.campaign}", data={"from": home.split("/")[-1]}
        )
        assert "Owes Xyzzy" in client.get(f"{brought.url.path}/file").text
    else:
        assert "Owes Xyzzy" in text_of(client.get(f"{sheet}/{way}"))


@pytest.mark.parametrize(("detail", "asks"), [("background", False), ("secret", True), ("notes", True)])
def test_giving_a_character_asks_first_if_it_has_private_words(referee, ann, detail, asks):
    change(referee, referee.quick(), "describe", detail=detail, text="Xyzzy")
    assert ("ask/hand_over" in referee.client.get(f"{referee.url}/players").text) == asks
