import re

from tests.web.server import Seat
from tests.web.support import together


def seat_link(referee, seat):
    return re.search(r"/seat/[\w-]+", referee.client.post(f"{referee.url}/players/{seat.seat}/link").text)[0]


def test_a_player_joins_with_only_a_name_and_a_double_tap_seats_them_once(server, referee):
    phone, link = server.client(), f"/join/{referee.invitation}"
    assert "The Rim" in phone.get(link).text
    taps = together(*[lambda: phone.post(link, data={"name": "Ann"}, headers={"Idempotency-Key": "tap"})] * 3)
    assert {tap.url.path for tap in taps} == {phone.get(link).url.path} == {referee.url}
    assert [player["name"] for player in referee.get()["players"]] == ["Ann"]
    assert "seat link" in server.client().post(link, data={"name": "ANN"}).text


def test_a_seat_link_moves_the_seat_once_and_ends_the_old_phones_stream(server, referee, ann):
    key, link, phone = ann.quick(), seat_link(referee, ann), server.client()
    assert "Ann" in phone.get(link).text
    with ann.stream(seen=2) as messages:
        assert phone.post(link).url.path == referee.url
        assert list(messages) == ["gone"]
    assert Seat(server, phone, ann.campaign, ann.seat).get(f"/characters/{key}")["key"] == key
    assert ann.client.get(ann.url).status_code == ann.client.post(link).status_code == 404


def test_a_newer_seat_link_replaces_the_older(server, referee, ann):
    older, newer = seat_link(referee, ann), seat_link(referee, ann)
    assert [server.client().get(link).status_code for link in (older, newer)] == [404, 200]


def test_revoking_a_seat_shuts_everything_until_it_is_given_back(referee, ann):
    draft = ann.client.post(f"/drafts/new?table={ann.campaign}").url
    with ann.stream(seen=1) as messages:
        referee.do("revoke", seat=ann.seat)
        assert list(messages) == ["gone"]
    replies = [ann.client.get(ann.url), ann.client.get(draft), ann.send("say", text="Hello")]
    assert [reply.status_code for reply in replies] == [404] * 3
    assert ann.client.get("/api/campaigns").json() == []
    referee.do("revoke", seat=ann.seat, back=True)
    assert ann.do("say", text="Hello")


def test_replacing_or_closing_the_invitation_keeps_those_seated(server, referee, ann):
    newer = re.search(r"/join/[\w-]+", referee.client.post(f"{referee.url}/invitation").text)[0]
    phone = server.client()
    assert [phone.get(link).status_code for link in (f"/join/{referee.invitation}", newer)] == [404, 200]
    referee.client.post(f"{referee.url}/invitation", data={"close": "yes"})
    assert phone.post(newer, data={"name": "Eve"}).status_code == 404
    assert phone.post("/api/join", json={"invitation": " ", "name": "Eve"}).status_code == 422
    assert ann.do("say", text="Still here")


def test_only_the_referees_link_makes_a_referee(server):
    phone = server.client()
    assert phone.get(f"/referee/{server.secret[:-1]}").status_code == 404
    assert phone.post("/campaigns/new", data={"name": "Mine", "system": "d30"}).status_code == 403
    assert phone.post("/api/campaigns", json={"name": "Mine", "system": "d30"}).status_code == 403


def test_a_character_outside_a_campaign_is_its_makers_until_brought_to_one(server, referee, ann):
    sheet = ann.client.post("/characters/quick?system=frontier").url.path
    assert referee.client.get(sheet).status_code == 404
    home = sheet.split("/")[2]
    assert Seat(server, ann.client, home, "referee").send("retire", character="c1").status_code == 422
    ann.client.post(f"/characters/bring?table={ann.campaign}", data={"from": home}).raise_for_status()
    assert [member["player"] for member in referee.get()["party"]] == ["Ann"]
    assert ann.client.get(sheet).status_code == 404


def test_a_seat_link_takes_the_seat_that_a_phone_holds_only_when_told_to(referee, ann):
    bob = referee.invite("Bob")
    link = seat_link(referee, bob)
    assert "Ann is locked out" in ann.client.get(link).text
    assert ann.client.post(link).status_code == 409
    assert (ann.get()["seat"], bob.get()["seat"]) == (ann.seat, bob.seat)
    ann.client.post(link, data={"giving_up": ann.seat}).raise_for_status()
    assert ann.get()["seat"] == bob.seat


def test_the_referees_browser_cannot_swallow_a_seat(server, referee, ann):
    link = seat_link(referee, ann)
    assert "cannot take Ann" in referee.client.get(link).text
    assert referee.client.post(link).status_code == 403
    assert referee.client.post(f"/join/{referee.invitation}", data={"name": "Eve"}).status_code == 403
    assert ann.do("say", text="Still mine")
    assert server.client().post(link).url.path == referee.url


def test_the_link_to_a_revoked_seat_costs_nobody_theirs(referee, ann):
    bob = referee.invite("Bob")
    link = seat_link(referee, bob)
    referee.do("revoke", seat=bob.seat)
    assert ann.client.post(link, data={"giving_up": ann.seat}).status_code == 404
    assert ann.get()["seat"] == ann.seat


def test_two_tabs_joining_under_two_names_make_one_seat_and_say_so(server, referee):
    phone, link = server.client(), f"/join/{referee.invitation}"
    replies = together(*(lambda name=name: phone.post(link, data={"name": name}) for name in ("Ann", "Bob")))
    assert sorted(reply.status_code for reply in replies) == [200, 409]
    assert len(referee.get()["players"]) == 1


def test_a_revoked_player_is_warned_before_joining_anew(referee, ann):
    referee.do("revoke", seat=ann.seat)
    assert "Joining again gives it up" in ann.client.get(f"/join/{referee.invitation}").text
