"""Many hands at once, and connections that drop."""

from functools import partial

from tests.web.support import change, together, value


def numbers(message):
    return [entry["number"] for entry in message["log"]]


def test_an_action_reaches_another_screen_with_only_the_panels_that_changed(referee, ann):
    key = ann.quick()
    most = referee.get()["party"][0]["most_health"]
    with referee.stream(seen=1, panels="party,calls") as messages:
        next(messages)
        change(ann, key, "wound", points=7)
        message = next(messages)
    assert list(message["panels"]) == ["party"] and f"<b>{most - 7}</b>" in message["panels"]["party"]
    assert "Took 7 damage" in message["log"][0]["html"]


def test_a_stream_catches_up_from_where_it_dropped(referee, ann):
    said = [referee.do("say", text=f"Line {place}")["number"] for place in range(4)]
    with ann.stream(seen=said[1]) as messages:
        message = next(messages)
    assert numbers(message) == said[2:] and not message["gap"]


def test_after_a_long_absence_the_log_starts_afresh_and_pages_back(referee, ann):
    said = [ann.do("say", text=f"Line {place}.")["number"] for place in range(55)]
    with referee.stream(seen=1) as messages:
        message = next(messages)
    assert numbers(message) == said[5:] and message["gap"]
    earlier = ann.client.get(f"{ann.url}/log", params={"until": said[4]}).text
    assert "Line 4." in earlier and "Line 5." not in earlier
    assert [entry["number"] for entry in ann.get("/log?after=0") + ann.get("/log?after=50")] == [1, *said]


def test_a_page_ahead_of_a_restored_backup_is_told_to_reload(ann):
    with ann.stream(seen=99) as messages:
        assert list(messages) == ["gone"]


def test_four_acting_at_once_are_all_kept_in_one_order(referee):
    players = [referee.invite(name) for name in "ABCD"]
    with players[0].stream(seen=4) as messages:
        rolled = together(*(partial(player.do, "roll", dice="1d10") for player in players))
        streamed = []
        while len(streamed) < 4:
            streamed += numbers(next(messages))
    assert streamed == sorted(entry["number"] for entry in rolled) == [5, 6, 7, 8]
    assert all(player.lines() == referee.lines() for player in players)


def test_a_retry_acts_once_even_at_the_same_moment(referee, ann):
    roll = partial(ann.send, "roll", once="tap", dice="100d100")
    replies = [*together(*[roll] * 6), roll()]
    assert len({reply.raise_for_status().text for reply in replies}) == 1
    assert len(ann.lines()) == 2
    # The same key from another seat, or with another command, is no retry.
    referee.send("roll", once="tap", dice="100d100")
    ann.send("roll", once="tap", dice="1d6")
    assert len(ann.lines()) == 4


def test_a_retry_makes_one_character_draft_or_campaign(referee, ann):
    for client, address, form in [
        (ann.client, f"/characters/quick?table={ann.campaign}", {}),
        (ann.client, "/characters/quick?system=d30", {}),
        (ann.client, f"/characters/paper?table={ann.campaign}", {"name": "Rik"}),
        (ann.client, "/drafts/new?system=d30", {}),
        (referee.client, "/campaigns/new", {"name": "Twice", "system": "d30"}),
    ]:
        tap = partial(client.post, address, data=form, headers={"Idempotency-Key": address})
        assert len({reply.raise_for_status().url for reply in together(tap, tap, tap)}) == 1
    assert len(referee.get()["party"]) == 2


def test_money_is_not_spent_twice_at_once(ann):
    key = ann.quick()
    change(ann, key, "pay", credits=1)
    everything = {"do": "pay", "credits": -value(ann, key, "credits")}
    replies = together(*[partial(ann.send, "change", character=key, action=everything)] * 4)
    assert sorted(reply.status_code for reply in replies) == [200, 422, 422, 422]


def test_a_stale_tab_that_edits_notes_keeps_the_xp_spent_in_another(referee, ann):
    key = ann.quick()
    referee.do("reward", experience=5)
    strength = value(ann, key, "STR")
    stale = {"do": "change", "character": key, "action.do": "describe", "action.detail": "notes", "seen": ""}
    change(ann, key, "improve", what="STR", times=2)
    ann.client.post(f"{ann.url}/do", data=stale | {"action.text": "Owes Bob"}).raise_for_status()
    assert (value(ann, key, "STR"), value(ann, key, "xp")) == (strength + 2, 3)
    assert ann.get(f"/characters/{key}")["details"]["notes"] == "Owes Bob"
