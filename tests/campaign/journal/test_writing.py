"""Writing in the journal, finding things in it, and what a player can tell of its secrets."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstar.campaign.core.state import REFEREE, NotAllowed
from farstar.campaign.journal import writing
from farstar.errors import RuleError
from tests.campaign.journal.journals import called, found, names, seen, write
from tests.campaign.players import ANN, BOB, Table
from tests.web.frozen_play import noise


def test_two_people_editing_at_once_lose_nothing(table):
    began = {"name": "Vex", "kind": "person", "text": "Tall.\n\nOwes us.\n\nLives in Port."}
    key = write(table, ANN, **began)
    write(table, ANN, entry=key, seen=began, **began | {"name": "Dr Vex", "text": "Very " + began["text"]})
    write(table, BOB, entry=key, seen=began, **began | {"text": began["text"] + " Or did."})
    assert called(table, BOB, "Dr Vex").text == "Very Tall.\n\nOwes us.\n\nLives in Port. Or did."
    write(table, entry=key, seen=began, text=began["text"].replace("Tall", "Short"))
    assert all(words in called(table, BOB, "Dr Vex").text for words in ("Short.", "Very Tall.", "Or did."))
    assert "both versions" in table.log(BOB)[-1].lines[0].detail


def test_a_stale_tab_does_not_reveal_an_entry_again(table):
    key = write(table, name="Vex")
    write(table, entry=key, hidden=True)
    write(table, entry=key, text="A spy.", hidden=False, seen={"hidden": False})
    assert names(table, ANN) == []


def test_renaming_and_removing_are_undone(table):
    key = write(table, name="Vex", text="Tall.", secret="A spy.", picture=noise(8, 1))
    before = called(table, REFEREE, "Vex")
    for command in ({"do": "entry", "name": "Max"}, {"do": "remove-entry"}):
        number = table.do(REFEREE, entry=key, **command)
        assert "Vex" not in names(table, REFEREE)
        table.do(REFEREE, "undo", event=number)
        assert called(table, REFEREE, "Vex") == before


def test_what_a_player_may_not_do(table):
    key = write(table, ANN, name="Vex")
    for fields in ({"secret": ""}, {"hidden": False}):
        with pytest.raises(NotAllowed):
            write(table, ANN, entry=key, **fields)
    with pytest.raises(NotAllowed, match="whoever began"):
        table.do(BOB, "remove-entry", entry=key)
    with pytest.raises(RuleError, match="called Vex already"):
        write(table, BOB, name="VÉX")
    for nameless in ({}, {"name": "\u200b"}):
        with pytest.raises(RuleError, match="a name"):
            write(table, BOB, **nameless)


def test_a_secret_part_blocks_no_players_undo_and_outlasts_their_removal(table):
    key = write(table, ANN, name="Vex")
    edit = table.do(ANN, "entry", entry=key, text="Tall.")
    write(table, entry=key, secret="A spy.")
    table.do(ANN, "undo", event=edit)
    table.do(REFEREE, "undo", event=table.do(ANN, "remove-entry", entry=key))
    entry = called(table, REFEREE, "Vex")
    assert (entry.text, entry.secret) == ("", "A spy.")


def test_the_limits_count_only_what_the_writer_sees(table, monkeypatch):
    monkeypatch.setattr(writing, "MOST_ENTRIES", 1)
    monkeypatch.setattr(writing, "MOST_LETTERS", 10)
    monkeypatch.setattr(writing, "MOST_PICTURE_MEGABYTES", 0)
    write(table, name="Secret", hidden=True, text="ten things")
    key = write(table, ANN, name="One", text="Short")
    refused = {"entries": {"name": "Two"}, "characters": {"entry": key, "text": "Far too long"}}
    for limit, fields in (refused | {"pictures": {"entry": key, "picture": noise(8, 1)}}).items():
        with pytest.raises(RuleError, match=f"at most .*{limit}"):
            write(table, ANN, **fields)


def test_search_ignores_case_and_accents_and_puts_names_first(table):
    write(table, name="Abbey", kind="place", text="Built by kazmierz CECH, long ago.")
    write(table, name="Kaźmierz Čech", kind="person", text="From Łódź.", secret="Poisoner")
    write(table, name="???")
    assert found(table, ANN, "cech KAŹ") == ["Kaźmierz Čech", "Abbey"]
    assert found(table, ANN, "cech", kind="place") == ["Abbey"]
    assert found(table, ANN, "lodz") == found(table, REFEREE, "poison") == ["Kaźmierz Čech"]
    assert found(table, ANN, "poison") == found(table, ANN, "cech nowhere") == []
    assert found(table, ANN, "?") == ["???"]
    assert found(table, ANN, "") == ["???", "Kaźmierz Čech", "Abbey"]


def test_pages_hold_every_entry_once_and_quote_the_match(table):
    for number in range(30):
        write(table, name=f"Entry {number:02}", text="word " * (3 * number) + "needle")
    pages = [seen(table, ANN).search("needle", page=page) for page in (1, 2, 3)]
    lines = [line for page in pages for line in page.entries]
    assert [line.name for line in lines] == [f"Entry {number:02}" for number in range(30)]
    assert all("needle" in line.excerpt for line in lines) and pages[0].total == 30


def test_the_longest_name_is_the_one_mentioned(table):
    for name in ("Port", "Port Loren", "Zoë"):
        write(table, name=name)
    write(table, name="Trip", text="From PORT LOREN, port loren, with Zoe\u0308's passport.")
    assert [one.name for one in called(table, ANN, "Trip").mentions] == ["Port Loren", "Zoë"]
    assert [len(called(table, ANN, name).mentioned_by) for name in ("Port", "Port Loren", "Zoë")] == [0, 1, 1]


WORDS = st.lists(st.sampled_from(["Vex", "Port", "Loren", "spy"]), min_size=1, max_size=3).map(" ".join)


@settings(max_examples=30, deadline=None)
@given(st.lists(st.tuples(WORDS, WORDS), max_size=3), WORDS, WORDS)
def test_a_player_cannot_tell_whether_there_are_secrets(hidden_entries, secret, typed):
    def experience(with_secrets):
        table, outcomes = Table(), []
        key = write(table, ANN, name="Port", text="Vex of Port Loren, a spy.")
        steps = [
            {"name": f"{name} {'!' * n}", "text": text, "hidden": True}
            for n, (name, text) in enumerate(hidden_entries)
        ]
        for fields in (*steps, {"entry": key, "secret": secret}):
            try:
                table.do(REFEREE, "entry", **fields) if with_secrets else table.do(REFEREE, "notes", text="")
            except RuleError:
                table.do(REFEREE, "notes", text="")
        tries = [
            ("entry", {"name": typed}),
            ("entry", {"entry": "e6", "text": "?"}),
            ("remove-entry", {"entry": "e6"}),
        ]
        for do, fields in (*tries, ("undo", {"event": 5})):
            journal = seen(table, ANN)
            outcomes += [journal.search(typed), journal.search(), journal.entry(key), journal.entry("e6")]
            try:
                table.do(ANN, do, **fields)
            except RuleError as error:
                outcomes.append(str(error))
        return outcomes, table.log(ANN)

    assert experience(True) == experience(False)
