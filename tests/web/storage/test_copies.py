"""Copies of one campaign or character: which is in play, how they differ, and where the players sit."""

import re
from html import unescape

import pytest

from tests.web.server import Seat
from tests.web.support import change, upload


def export(referee):
    return referee.client.get(f"{referee.url}/export").raise_for_status().content


def at(table, seat):
    return Seat(seat.server, seat.client, table, seat.seat)


def imported(referee, data, twice):
    page = upload(referee.client, "/campaigns/import", data, twice=twice).raise_for_status()
    return at(page.url.path.split("/")[2], referee)


def question(client, address, data):
    asked = upload(client, address, data)
    assert asked.status_code == 409
    return " ".join(unescape(asked.text).split())


def restore(referee, **fields):
    return referee.client.post("/bin", data={"restore": referee.campaign, **fields})


def campaigns(seat):
    return [one["id"] for one in seat.client.get("/api/campaigns").json()]


def words(client, address, start, end):
    """The text of one tile or row."""
    html = client.get(address).text.partition(start)[2].partition(end)[0]
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def test_updating_replaces_the_copy_where_the_players_sit_however_new_the_others(referee, ann):
    data = export(referee)
    spare = imported(referee, data, "both")
    spare.do("say", text="Trying something out")
    updated = imported(referee, data, "update")
    assert {spare.campaign, updated.campaign} <= set(campaigns(referee))
    assert referee.campaign not in campaigns(referee)
    assert campaigns(ann) == [updated.campaign]


@pytest.mark.parametrize("played_in_the_copy", [False, True])
def test_with_nobody_seated_it_replaces_the_one_last_played(referee, played_in_the_copy):
    referee.do("say", text="Hello")
    data = export(referee)
    copy = imported(referee, data, "both")
    if played_in_the_copy:
        copy.do("say", text="Carrying on here")
    imported(referee, data, "update")
    assert (referee.campaign in campaigns(referee)) == played_in_the_copy
    assert (copy.campaign in campaigns(referee)) != played_in_the_copy


def test_the_question_says_what_an_update_would_lose(referee, ann):
    def asked(data):
        return question(referee.client, "/campaigns/import", data)

    older = export(referee)
    assert "The file holds the same entries" in asked(older)
    referee.invite("Bob").do("say", text="Hello")
    newer = export(referee)
    assert "Ann and Bob seated; 3 entries" in asked(older)
    assert "The file is older: updating loses the last 2 entries. The file has no seat for Bob" in asked(
        older
    )
    updated = imported(referee, older, "update")
    assert "The file is newer: updating adds 2 entries, and loses nothing" in asked(newer)
    updated.do("say", text="Another way")
    assert "loses 1 entry played here, and adds 2 entries from the file" in asked(newer)


def test_restoring_asks_and_then_brings_every_player_and_the_invitation_back(server, referee, ann):
    data = export(referee)
    bob = referee.invite("Bob")
    updated = imported(referee, data, "update")
    cy = at(updated.campaign, referee.invite("Cy"))
    draft = cy.client.post(f"/drafts/new?table={updated.campaign}").url
    asked = restore(referee)
    assert asked.status_code == 409 and "Ann and Cy seated" in asked.text
    assert (
        restore(referee, twice="update").url.path == restore(referee, twice="update").url.path == referee.url
    )
    for name, player in {"Ann": ann, "Bob": bob, "Cy": cy}.items():
        assert campaigns(player) == [referee.campaign]
        assert at(referee.campaign, player).do("say", text="Back")["lines"][0]["who"] == name
    assert cy.client.get(updated.url).url.path == referee.url
    assert cy.client.get(draft).status_code == 200
    referee.invite("Di")
    assert [one["name"] for one in referee.get()["players"]] == ["Ann", "Bob", "Cy", "Di"]
    assert updated.campaign not in campaigns(referee)


def test_keeping_both_leaves_the_players_together(referee, ann):
    updated = imported(referee, export(referee), "update")
    restore(referee, twice="both").raise_for_status()
    assert {referee.campaign, updated.campaign} <= set(campaigns(referee))
    assert campaigns(ann) == [updated.campaign]


def test_the_players_come_back_from_a_copy_that_was_deleted(referee, ann):
    updated = imported(referee, export(referee), "update")
    referee.client.post(f"{updated.url}/delete")
    restore(referee).raise_for_status()
    assert campaigns(ann) == [referee.campaign]
    assert referee.invite("Bob").campaign == referee.campaign


def test_restoring_lets_no_revoked_player_back_in(referee, ann):
    bob = referee.invite("Bob")
    imported(referee, export(referee), "update").do("revoke", seat=bob.seat)
    restore(referee, twice="update").raise_for_status()
    assert (campaigns(ann), campaigns(bob)) == ([referee.campaign], [])


def test_copies_are_told_apart_at_home_and_in_the_bin(referee, ann):
    data = export(referee)
    ann.do("say", text="Hello")
    spare = imported(referee, data, "both")
    first, second = (words(referee.client, "/", f'href="{one.url}">', "</a>") for one in (referee, spare))
    assert re.search("Copy 1 In play .* Ann seated 2 entries, last played .* Started", first)
    assert re.search("Copy 2 Star .* Nobody seated 1 entry, last played .* Imported", second)
    assert "entries" not in ann.client.get("/").text
    referee.client.post(f"{spare.url}/delete")
    binned = words(referee.client, "/bin", f'value="{spare.campaign}">', "<button")
    assert re.match("The Rim Copy 2 Campaign .* nobody seated · 1 entry, .* imported", binned)


def test_a_lone_character_is_updated_where_it_was_last_changed(server):
    phone = server.client()
    sheet = phone.post("/characters/quick?system=frontier").url.path
    data = phone.get(f"{sheet}/file").content
    spare = upload(phone, "/characters/import", data, twice="both").url.path
    change(Seat(server, phone, sheet.split("/")[2], "referee"), "c1", "wound", points=3)
    asked = question(phone, "/characters/import", data)
    assert "The file is older: it lacks 1 change" in asked and "(copy 1), last changed" in asked
    upload(phone, "/characters/import", data, twice="update").raise_for_status()
    assert re.search("Copy 1 Character .* last changed", words(phone, "/bin", "<form", "<button"))
    assert phone.get(spare).url.path == spare


def test_a_replaced_opponent_is_told_apart_in_the_bin(server):
    host = server.client(host=True)
    page = host.post("/opponents/new?system=frontier", data={"make": "blank"}).url.path
    data = host.get(f"{page}/file").content
    assert "just the same" in question(host, "/opponents/import", data)
    assert "is different" in question(host, "/opponents/import", data.replace(b"New opponent", b"Thug"))
    upload(host, "/opponents/import", data, twice="update").raise_for_status()
    binned = words(host, "/bin", f'value="{page.split("/")[2]}">', "<button")
    assert re.match("New opponent Copy 1 Opponent · Star Frontiers · last changed .* older than", binned)
