from pathlib import Path

import pytest

from farstar import characters
from farstar.characters import actions
from farstar.combat import combat_rules
from farstar.dice import TypedRoller
from farstar.errors import FileError, RuleError
from farstar.formats.native.characters import DRAFT
from farstar.formats.native.packs import PACK, examples, load_packs, read_packs
from farstar.rules.creation.drafts import Creation
from farstar.rules.packs.model import Pack
from farstar.rules.sheet.reading import articles_of
from farstar.systems import all_systems, get_system, record_corrections

SAMPLE = Path(__file__).parents[2] / "samples" / "pack-v1.yaml"
TESSARINE, DEADLIER = (PACK.loads(examples()[name]) for name in ("tessarine", "deadlier-weapons"))


def priced(cost, name="Prices", **more):
    return Pack(name=name, system="frontier", change={"weapons": [{"id": "knife", "cost": cost}]}, **more)


def errors(character):
    return [finding.message for finding in characters.audit(character) if finding.level == "error"]


def article(system, kind, key):
    return next(one for one in articles_of(system) if (one.kind, one.id) == (kind, key))


@pytest.fixture
def rik():
    return characters.enter("frontier", "Rik", {"race": "human", "credits": 500})


def test_the_frozen_sample_adds_replaces_and_changes():
    packs = load_packs([SAMPLE])
    system = get_system("frontier", packs)
    assert (system.items["cafe-flask"].name, system.items["rope"].cost) == ("Café flask", 40)
    assert (system.items["sword"].damage, system.items["sword"].cost) == ("5d10", 30)
    assert system.book.races["vrusk"].modifiers == {"STR/STA": 0, "DEX/RS": 5, "INT/LOG": 0, "PER/LDR": 0}
    assert combat_rules(system).bestiary.named("dock rat").provenance == "house"
    pilot = characters.enter(
        "frontier", "Ace", {"race": "human", "STR": 99}, skills={"piloting": 2}, packs=packs
    )
    assert characters.check(pilot, "hard landing").chance == pytest.approx(0.6)
    assert not characters.check(pilot, "STR").roll(TypedRoller([97])).success
    assert characters.quick("frontier", seed=1, packs=packs, choose={"race": "human"}).scores["STR"] in (
        40,
        60,
    )
    assert PACK.loads(PACK.dumps(packs[0])) == packs[0]
    assert get_system("frontier").items["sword"].damage == "3d10"


def test_a_house_rule_is_marked_and_a_checked_figure_loses_its_sign():
    system = get_system("frontier", load_packs([SAMPLE]))
    knife, sword = ({f.label: f for f in article(system, "item", key).facts} for key in ("knife", "sword"))
    assert (knife["Cost"].mark, knife["Mass"].mark) == ("book", "unverified")
    assert knife["Checked against"].text == "Our book, page 40 (cost)"
    assert (sword["Damage"].mark, sword["Cost"].mark) == ("house", "unverified")
    assert sword["House rule"].text == "Rim rules (damage)"
    assert article(system, "table", "base-score").provenance == "house"


@pytest.mark.parametrize("system", ["frontier", "frontier-bx"])
def test_a_new_race_is_made_saved_checked_and_printed(system, tmp_path):
    made = characters.quick(system, seed=3, packs=[TESSARINE], choose={"race": "tessarine"})
    characters.save(made, tmp_path / "it.json")
    again = characters.load(tmp_path / "it.json")
    assert again == made
    assert not errors(again)
    assert again.name.endswith(("bar", "pool", "reach", "strand", "water"))
    assert characters.check(again, "tremor").chance == pytest.approx(0.15)
    assert "Tide Lung‡" in characters.markdown(again)
    assert not characters.pdf(again).warnings


def test_a_draft_carries_its_packs():
    draft = DRAFT.loads(DRAFT.dumps(Creation.start(get_system("frontier", [TESSARINE])).draft))
    assert "tessarine" in Creation(get_system("frontier"), draft).system.book.races


def test_the_audit_replays_each_purchase_at_the_price_of_its_day(rik):
    knife = actions.Buy(item="knife")
    for action in (
        knife,
        actions.UsePacks(attach=[priced(100)]),
        knife,
        actions.UsePacks(remove=["prices"]),
        knife,
    ):
        rik = characters.act(rik, action)
    assert rik.count("credits") == 500 - 10 - 100 - 10
    assert not errors(rik)
    assert "Prices" in characters.audit(rik)[-1].message


def test_a_pack_edited_by_hand_is_found_out(rik):
    rik = characters.act(rik, actions.UsePacks(attach=[priced(100)]))
    rik.packs["Prices"] = priced(1)
    assert "edited by hand" in errors(rik)[0]


def test_a_pack_that_is_needed_cannot_be_removed_or_undone(rik):
    attached = characters.act(rik, actions.UsePacks(attach=[DEADLIER]))
    assert characters.act(attached, actions.Undo()).packs == {}
    armed = characters.act(attached, actions.Buy(item="breaching gun"))
    for action in (actions.UsePacks(remove=[DEADLIER.name]), actions.Undo(entry=2)):
        with pytest.raises(RuleError, match=r"depends on Deadlier weapons.*breaching-gun"):
            characters.act(armed, action)
    sold = characters.act(armed, actions.Sell(item="breaching gun"))
    free = characters.act(sold, actions.UsePacks(remove=[DEADLIER.name]))
    with pytest.raises(RuleError, match="breaching-gun"):
        characters.act(free, actions.Undo(entry=4))


def test_priority_decides_between_packs_and_the_order_given_does_not():
    strong, weak = priced(1, "A", priority=1), priced(2, "B")
    assert get_system("frontier", [strong, weak]) is get_system("frontier", [weak, strong])
    assert get_system("frontier", [strong, weak]).items["knife"].cost == 1


def test_the_other_systems_take_packs_of_their_own():
    hardy = Pack(name="Hardy", system="frontier-bx", change={"classes": [{"id": "tessarine", "hit_die": 10}]})
    assert get_system("frontier-bx", [TESSARINE]).book.classes["tessarine"].hit_die == 8
    assert get_system("frontier-bx", [TESSARINE, hardy]).book.classes["tessarine"].hit_die == 10
    maul = {"id": "war-maul", "name": "War maul", "category": "Weapons", "cost": 9, "lb": 12, "damage": "3d8"}
    packs = read_packs([(PACK.dumps(Pack(name="Mauls", system="d30", add={"items": [maul]})), "it")])
    holder = characters.act(characters.quick("d30", seed=1, packs=packs), actions.Gain(item="war maul"))
    assert "War maul" in characters.markdown(holder)
    with pytest.raises(RuleError, match="not for 'd30'"):
        get_system("d30", [TESSARINE])


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("system: frontier", "system: frontear", 4, "Did you mean"),
        ("automatic_checks", "automatic", 6, "no option"),
        ("area: technological", "area: flying", 9, "skill area 'flying'"),
        ("skill: piloting", "skill: pilot", 11, "skill 'pilot'"),
        ("cost: 7", "cost: -7", 13, "at least 0"),
        ("cost: 7", "price: 7", 13, "no field 'price'"),
        ("cost: 7", "cost: 7, provenance: book", 13, "sets provenance itself"),
        ("kg: 0.5", "kg: .nan", 13, "number"),
        ("id: cafe-flask", "id: rope", 13, "exists already"),
        ("id: cafe-flask", "id: knife", 13, "share the id"),
        ("RS: 60", "SPEED: 60", 18, "SPEED"),
        ("id: sword", "id: swords", 27, "Did you mean sword"),
        ("damage: 5d10", "damage: lots", 27, "damage"),
        ("  races:", "  species:", 28, "no kind of record"),
        ("[51-00, 60]", "[52-00, 60]", 32, "51"),
        ("[51-00, 60]", "[51-00, high]", 32, "whole number"),
    ],
)
def test_an_error_names_its_line(right, wrong, line, cause):
    text = SAMPLE.read_text("utf-8").replace(right, wrong)
    with pytest.raises(FileError, match=rf"^ours.yaml, line {line}: .*{cause}"):
        read_packs([(text.encode(), "ours.yaml")])


@pytest.mark.parametrize("system", all_systems(), ids=lambda system: system.id)
def test_the_form_reads_back_every_record_as_it_is(system):
    for kind, shelf in record_corrections.every_shelf(system).items():
        for record in shelf.records.values():
            subject = record_corrections.CorrectableRecord(kind, shelf, record)
            pack = record_corrections.correction(
                system, subject, {}, "Mine", [blank.id for blank in subject.blanks]
            )
            (row,), was = pack.change[kind], record.model_dump(mode="json")
            fields = row.keys() - {"source", "about"}
            assert {key: row[key] for key in fields} == {key: was[key] for key in fields}


def test_corrections_build_on_each_other_and_gather_into_one_pack():
    system = get_system("frontier")
    for texts, source in (({"cost": "99", "damage": "2d10"}, ""), ({"cost": "12"}, "Page 40")):
        subject = record_corrections.record_behind(system, article(system, "item", "knife"))
        system = system.with_packs(
            [*system.packs, record_corrections.correction(system, subject, texts, source)]
        )
    assert len(system.packs) == 1
    knife = get_system(
        "frontier", [PACK.loads(PACK.dumps(record_corrections.corrections_as_pack(system, "Ours")))]
    ).items["knife"]
    assert (knife.cost, knife.mark("cost"), knife.damage, knife.mark("damage")) == (
        12,
        "book",
        "2d10",
        "house",
    )
