from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.support import farstar

KEYS = {
    "frontier": "STR STA DEX RS INT LOG PER LDR IM PS RW MW",
    "frontier-bx": "STR INT WIS DEX CON CHA melee_adjustment ranged_adjustment hit_die_adjustment extra_languages "
    "reaction_adjustment max_retainers retainer_morale xp_adjustment hit_points",
    "d30": "INT IE CA STR PD END COM FOR PSI RUN skill_advancement mind_save charm bench_press carry damage_bonus "
    "strength_hit dexterity_hit parry dodge roll lsp_per_level shock_save attractiveness luck psionic run_speed LSP",
}


@pytest.fixture(autouse=True)
def hero(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    farstar("character", "enter", "--system", "frontier", "--race", "Vrusk", "--name", "Kix [heavy] :smile:",
            "--set", "dex=65", "--set", "credits=100", "--skill", "medical=2", "-o", "kix.json")  # fmt: skip
    return Path("kix.json")


@pytest.mark.parametrize("system", KEYS)
def test_from_nothing_to_a_printed_sheet(system):
    assert (
        farstar(
            "character", "new", "--system", system, "--quick", "--race", "Human", "--name", "Kaźmierz Čech"
        ).code
        == 0
    )
    file = "Kaźmierz Čech.json"
    shown = farstar("character", "show", file, "--json").json
    assert (shown["name"], shown["system"]) == ("Kaźmierz Čech", system)
    assert all(shown["values"][key]["terms"] for key in KEYS[system].split())
    assert farstar("character", "audit", file, "--json").json["findings"] == []
    assert farstar("character", "export", file).code == 0
    assert "Kaźmierz Čech" in PdfReader("Kaźmierz Čech.pdf").pages[0].extract_text()
    for command in (("character", "show"), ("character", "history"), ("character", "improve"), ("check",)):
        assert len(farstar(*command, file).out.splitlines()) > 1
    assert farstar("character", "blank", "--system", system, "--paper", "Letter", "-o", "blank.pdf").code == 0
    assert PdfReader("blank.pdf").pages[0].mediabox.width == 612


def test_a_failed_check_is_a_result(hero):
    run = farstar("check", hero, "Dexterity", "--modifier", "-10", "--dice", "00", "--json")
    wanted = {"target": 55, "roll": 100, "success": False, "margin": -45, "chance": 0.55}
    assert (run.code, {key: run.json[key] for key in wanted}) == (0, wanted)


def test_a_contest(hero):
    assert (
        farstar("contest", hero, "DEX", hero, "INT", "--dice", "60,10", "--json").json["winner"] == "second"
    )


def test_a_days_play(hero):
    for words in ("buy knife -n 2", "sell knife", "wound 12", "heal 5", "award 6", "improve STA --by 4", "pay -10",
                  "gain Idol --weight 2", "stow idol", "lose knife", "effect Drug DEX -5", "describe notes Hello",
                  "override LDR 60", "award 9", "undo"):  # fmt: skip
        command, *rest = words.split()
        assert farstar("character", command, hero, *rest).err == ""
    shown = farstar("character", "show", hero, "--json").json
    assert [shown["values"][key]["value"] for key in ("credits", "xp", "STA", "DEX", "LDR", "load")] == [
        75,
        2,
        44,
        60,
        60,
        0,
    ]
    assert shown["pools"][0]["current"] == 37
    assert "+4  improvements" in farstar("character", "show", hero, "--explain", "stamina").out


def test_a_name_stays_text(hero):
    assert "Kix [heavy] :smile:" in farstar("character", "show", hero).out


def test_the_audit_exits_1_on_a_breach(hero):
    hero.write_text(hero.read_text().replace('"DEX": 65', '"DEX": 95'))
    run = farstar("character", "audit", hero)
    assert (run.code, "DEX (Dexterity) is 95" in run.out) == (1, True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("character new --system frontier --quick -o kix.json", "already exists"),
        ("character new --system fronteir --quick -o new.json", "Did you mean frontier"),
        ("character new --system frontier --race vrsk --quick -o new.json", "Did you mean Vrusk"),
        ("character new --system frontier --quick --dice 1,2,3,4,5,6 -o new.json", "6"),
        ("character new --system frontier --quick -o no/new.json", "no folder"),
        ("character new --system frontier -o new.json", "needs a terminal"),
        ("character enter --system frontier --name A --set STR=101 -o new.json", "runs from 1 to 100"),
        (
            "character enter --system frontier --name A --set STR=1 --set strength=2 -o new.json",
            "given twice",
        ),
        ("character enter --system frontier --name A --skill medical=7 -o new.json", "runs from 1 to 6"),
        ("character enter --system d30 --name A --set STR=x -o new.json", "whole number"),
        ("character wound kix.json -3", "must be at least 1"),
        ("character award kix.json 3 --dice 4", "4"),
        ("character export kix.json -o sheet.doc", ".pdf, .md or .csv"),
        ("character show missing.json", "Cannot read"),
        ("check kix.json STR --dice 101", "101"),
        ("check kix.json medical", "Say which part of Medical"),
        ("rules lazer pistle", "Did you mean Laser pistol"),
    ],
)
def test_bad_input_exits_2_and_changes_nothing(hero, words, cause):
    before = hero.read_bytes()
    run = farstar(*words.split())
    assert (run.code, run.out) == (2, "")
    assert cause in run.err
    assert (hero.read_bytes(), list(Path().iterdir())) == (before, [hero])


def test_rules_give_provenance_by_field():
    found = farstar("rules", "LASER", "rifle", "--json").json["results"][0]
    marks = {fact["label"]: (fact["text"], fact["mark"]) for fact in found["facts"]}
    assert (marks["Cost"], marks["Mass"]) == (("800 Cr", "book"), ("3 kg", "unverified"))
    assert len(farstar("rules", "skills", "--json").json["results"]) == 13
    assert farstar("rules", "fortune", "--json").json["system"] == "d30"
