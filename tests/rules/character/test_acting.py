import json

import pytest

from farstar import characters
from farstar.characters import act, actions
from farstar.dice import TypedRoller
from farstar.errors import RuleError
from farstar.formats.native.characters import CHARACTER


def after(*done, **values):
    character = characters.enter("frontier", "Ada", {"credits": 200} | values)
    for action in done:
        character = act(character, action)
    return character


def test_selling_pays_half_and_a_pack_goes_with_its_contents():
    bought = after(actions.Buy(item="standard pack"))
    assert (bought.count("credits"), bought.gear["chronocom"]) == (50, 1)
    sold = act(bought, actions.Sell(item="standard pack"))
    assert (sold.count("credits"), sold.gear) == (125, {})
    with pytest.raises(RuleError, match="no longer complete"):
        act(act(bought, actions.Sell(item="chronocom")), actions.Sell(item="standard pack"))


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (actions.Buy(item="laser pistol"), "costs 600 Cr, and Ada has 200"),
        (actions.Buy(item="knife", count=21), "That buys 20"),
        (actions.Buy(item="lazer pistol"), "Did you mean Laser pistol"),
        (actions.Sell(item="knife"), "Ada has no Knife"),
        (actions.Pay(credits=-201), "only 200 Cr"),
        (actions.Pay(credits=10**9), "out of bounds"),
        (actions.Heal(points=1), "not hurt"),
        (actions.Improve(what="STR"), "costs 1 XP, and Ada has 0"),
        (actions.Undo(), "nothing to undo"),
        (actions.Undo(entry=1), "part of creation"),
        (actions.Create(step="race"), "Creation is over"),
        (actions.Describe(detail="name", text=" "), "must not be empty"),
        (actions.Spend(pool="psi", points=1), "no points of that kind"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(action, cause):
    character = after()
    saved = CHARACTER.dumps(character)
    with pytest.raises(RuleError, match=cause):
        act(character, action)
    assert CHARACTER.dumps(character) == saved


def test_healing_stops_at_full_health():
    assert after(actions.Wound(points=5), actions.Heal(points=50)).count("wounds") == 0


def test_stowed_gear_weighs_nothing():
    carrying = after(
        actions.Buy(item="rope", count=3),
        actions.Gain(item="x", own=actions.OwnItem(name="Idol", weight=2.5)),
    )
    assert characters.sheet(carrying).values["load"].value == 5.5
    assert characters.sheet(act(carrying, actions.Stow(item="rope"))).values["load"].value == 2.5


def test_an_earlier_change_can_be_undone_unless_a_later_one_rests_on_it():
    character = after(actions.Award(amount=3), actions.Buy(item="knife"), actions.Improve(what="STR"))
    without_knife = act(character, actions.Undo(entry=3))
    assert (without_knife.gear, without_knife.count("credits"), without_knife.scores["STR"]) == ({}, 200, 46)
    with pytest.raises(RuleError, match="A later change depends on this one"):
        act(character, actions.Undo(entry=2))


def test_an_override_is_explained_and_noted_but_legal():
    character = after(actions.Override(what="strength", value=70, reason="cyber arm"))
    assert characters.sheet(character).value("str").working == "70 = 45 from paper + 25 overrides"
    assert (
        characters.audit(character)[-1].message
        == "Override: The referee set Strength from 45 to 70 (cyber arm)."
    )
    assert {finding.level for finding in characters.audit(character)} == {"note"}


def edited(edit):
    choose = {"race": "human", "psa": "military", "skills": "melee,thrown", "shop": "knife"}
    character = characters.quick("frontier", roller=TypedRoller("53 53 53 53 50"), choose=choose, seed=1)
    fields = json.loads(CHARACTER.dumps(act(character, actions.Buy(item="rope"))))
    edit(fields)
    return [finding.message for finding in characters.audit(CHARACTER.loads(json.dumps(fields).encode()))]


@pytest.mark.parametrize(
    ("edit", "breach"),
    [
        (lambda f: f["scores"].update(STR=70), "STR (Strength) is 70, but the history gives 45"),
        (lambda f: f["scores"].pop("LDR"), "LDR (Leadership) is nothing"),
        (lambda f: f["skills"].update(medical=3), "Medical is 3, but the history gives 0"),
        (lambda f: f["counters"].update(credits=9000), "Credits is 9000, but the history gives 286"),
        (lambda f: f["gear"].update({"laser-rifle": 1}), "The count of Laser rifle is 1"),
        (lambda f: f["choices"].update(race="ewok"), "Race is ewok, but the history gives human"),
        (lambda f: f["history"][-1]["action"].update(item="laser rifle"), "costs 800 Cr"),
        (lambda f: f["history"][0].update(dice=[101, 1, 1, 1]), "Entry 1"),
        (lambda f: f["history"].pop(1), "The race step comes next"),
        (lambda f: f["history"].clear(), "does not begin with creation"),
    ],
)
def test_the_audit_names_each_breach(edit, breach):
    assert breach in edited(edit)[0]


def test_renaming_by_hand_is_no_breach():
    assert edited(lambda fields: fields.update(name="Someone Else")) == []
