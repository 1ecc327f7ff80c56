"""Items that no list has: their figures, their names, editing them, and files from before they had figures."""

from pathlib import Path

import pytest

from farstar import characters
from farstar.characters import act, actions
from farstar.errors import RuleError
from farstar.formats.native.characters import CHARACTER

SYSTEMS = pytest.mark.parametrize("system", ["frontier", "frontier-bx", "d30"])
BEAM = {"skill": "beam", "dial": "1-10", "rate": 2, "ranges": "5/20/50/100/200"}


def own(name, count=1, **fields):
    return actions.Gain(item=name, count=count, own=actions.OwnItem(name=name, **fields))


def after(character, *deeds):
    for deed in deeds:
        character = act(character, deed)
    character = CHARACTER.loads(CHARACTER.dumps(character))
    assert [one.message for one in characters.audit(character) if one.level == "error"] == []
    return character


def rows(character, section):
    found = next(one for one in characters.sheet(character).sections if one.id == section)
    return {row.texts[0]: row.texts[1:] for row in found.rows}


def veteran(system="frontier"):
    if system == "d30":
        return characters.enter(system, "Vex", {"credits": 500})
    values = {"DEX": 70 if system == "frontier" else 16, "credits": 500}
    return characters.enter(system, "Vex", values, skills={"beam": 4}, gear={"powerclip": 2})


def test_an_unlisted_beam_pistol_is_fired_with_beam_weapons():
    vex = after(veteran(), own("Blaster", damage="1d10", figures=BEAM))
    assert rows(vex, "weapons")["Blaster"] == ("75%", "1d10 per SEU", "2", "40 SEU")
    assert rows(vex, "ranges")["Blaster"] == ("5 m", "20 m", "50 m", "100 m", "200 m")
    assert characters.check(vex, "blaster", when=["medium"]).chance == 0.55


def test_in_bx_its_dice_are_as_typed_and_climb_the_chart():
    vex = after(
        veteran("frontier-bx"), own("Blaster", damage="1d4", figures=BEAM), own("Maul", damage="2d10+1")
    )
    # 19, less 4 for the skill and 2 for DEX 16. Ten SEU are 10d10, of which a third, rounded up, is 4.
    assert rows(vex, "weapons")["Blaster"][4:] == ("13", "1d4 to 4d10 by SEU", "40 SEU")
    assert rows(vex, "weapons")["Maul"][5] == "2d10+1"


@SYSTEMS
def test_one_like_a_listed_item_has_its_numbers_and_its_weight(system):
    listed = "Beam pistol" if system == "d30" else "Laser pistol"
    vex = after(veteran(system), actions.Gain(item=listed), own("Heirloom", like=listed))
    for section in ("weapons", "gear"):
        assert rows(vex, section)["Heirloom"] == rows(vex, section)[listed]


def test_none_takes_a_figure_away():
    vex = after(
        veteran(), own("Zap", like="electrostunner", weight=0, figures={"stun": "none", "ammo": "none"})
    )
    assert rows(vex, "weapons")["Zap"] == ("75%", "4d10", "1", "–")
    assert rows(vex, "ranges")["Zap"] == ("5 m", "15 m", "–", "–", "–")
    assert rows(vex, "gear")["Zap"] == ("1", "–")


def test_an_own_suit_improves_armor_class():
    vex = after(
        veteran("frontier-bx"), own("Mirror coat", kind="suit", figures={"stops": ["laser", "sonic"]})
    )
    values = characters.sheet(vex).values
    assert [values[key].value for key in ("AC", "AC-laser", "AC-sonic")] == [7, 5, 5]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"kind": "ranged"}, "needs its damage"),
        ({"damage": "lots"}, "Damage: Cannot read"),
        ({"damage": "1d10", "figures": {"ranges": "5/20"}}, "takes 5 numbers"),
        ({"damage": "1d10", "figures": {"ranges": "50/20/-/-/-"}}, "must rise"),
        ({"damage": "1d10", "figures": {"skill": "baem"}}, "Did you mean Beam Weapons"),
        ({"damage": "1d10", "figures": {"rate": 0}}, "at least one shot"),
        ({"damage": "1d10", "figures": {"seu": 2, "ammo": "arrows"}}, "must be a power clip"),
        ({"damage": "1d10", "figures": {"burst_damage": "5d10"}}, "A burst needs ammunition"),
        ({"figures": {"damage_by_band": "3d10/1d10"}}, "needs 5 sets of dice"),
        ({"kind": "suit", "figures": {"rate": 2}}, "has no figure called 'rate'"),
        ({"damage": "20d10", "figures": {"dial": "1/100"}}, "at full power"),
        ({"like": "medkit"}, "by its name"),
        ({"like": "lazer pistol"}, "Did you mean Laser pistol"),
    ],
)
def test_figures_that_cannot_be_played_are_refused(fields, cause):
    with pytest.raises(RuleError, match=f"^Thing: .*{cause}"):
        act(veteran(), own("Thing", **fields))


def test_a_dralasite_may_not_carry_an_own_long_weapon():
    blob = characters.enter("frontier-bx", "Blob", {"race": "dralasite"})
    with pytest.raises(RuleError, match="long weapon"):
        act(blob, own("Pike", like="spear"))


@SYSTEMS
def test_signs_tell_two_swords_apart(system):
    vex = after(veteran(system), own("Sword +1", damage="1d6+1"), own("Sword -1", damage="1d6-1"))
    assert {name: cells[0] for name, cells in rows(vex, "gear").items() if "Sword" in name} == {
        "Sword +1": "1",
        "Sword -1": "1",
    }
    assert characters.check(vex, "sword -1").name.startswith("Sword -1")
    vex = after(vex, actions.Lose(item="sword -1"), actions.Gain(item="Sword +1"))
    assert (rows(vex, "gear")["Sword +1"][0], "Sword -1" in rows(vex, "gear")) == ("2", False)
    with pytest.raises(RuleError):
        act(vex, actions.Lose(item="Sword -1"))


def test_signs_tell_effects_details_and_skills_apart():
    ada = characters.enter("d30", "Ada", skills={"C": 30, "C++": 40, "C#": 50})
    ada = after(
        ada,
        actions.SetEffect(name="Charm +1", effect=actions.Effect(ability="STR", amount=1)),
        actions.SetEffect(name="Charm -1", effect=actions.Effect(ability="PD", amount=-1)),
        actions.Describe(detail="Ally +1", text="Kix"),
        actions.Describe(detail="Ally -1", text="Rax"),
        actions.Override(what="c#", value=55),
    )
    assert (ada.score("STR"), ada.score("PD")) == (14, 12)
    assert rows(ada, "details") == {"Ally +1": ("Kix",), "Ally −1": ("Rax",)}
    assert [characters.check(ada, name).target.value for name in ("C", "c++", "C#")] == [30, 40, 55]


def test_a_second_item_of_one_name_never_overwrites_the_first():
    vex = after(veteran(), own("Idol", weight=3), own("idol"))
    assert rows(vex, "gear")["Idol"] == ("2", "6")
    with pytest.raises(RuleError, match="a different Idol already"):
        act(vex, own("Idol", weight=9))


def test_finding_more_of_a_listed_item_passes_over_an_own_one_of_its_name():
    vex = after(veteran(), own("Powerclip", weight=5), actions.Gain(item="powerclip"))
    assert vex.gear == {"powerclip": 3, "own-powerclip": 1}


@SYSTEMS
def test_buying_one_charges_its_price(system):
    idol = actions.OwnItem(name="Idol")
    vex = after(
        veteran(system),
        actions.Buy(item="own", own=idol, count=2, price=30),
        actions.Buy(item="idol", price=5),
    )
    assert (vex.count("credits"), vex.gear["own-idol"]) == (435, 3)
    with pytest.raises(RuleError, match="Say what it costs"):
        act(vex, actions.Buy(item="own", own=actions.OwnItem(name="Gem")))
    with pytest.raises(RuleError, match="1 short"):
        act(vex, actions.Buy(item="idol", price=436))


def test_an_edit_keeps_the_count_and_can_be_undone():
    before = after(veteran(), own("Blaster", 2, damage="1d10", ranged=True))
    seen = before.own_items["own-blaster"].version
    better = actions.OwnItem(name="Blaster II", damage="2d10", figures={"skill": "beam"})
    vex = after(before, actions.Edit(item="blaster", own=better, seen=seen))
    assert (rows(vex, "weapons")["Blaster II"][:2], vex.gear["own-blaster"]) == (("75%", "2d10"), 2)
    with pytest.raises(RuleError, match="edited elsewhere"):
        act(vex, actions.Edit(item="own-blaster", own=actions.OwnItem(name="Stale"), seen=seen))
    assert rows(after(vex, actions.Undo()), "weapons")["Blaster"][:2] == ("35%", "1d10")


@SYSTEMS
def test_a_weapon_keeps_its_own_ammunition_described(system):
    vex = after(
        veteran(system),
        own("Darts", kind="ammunition"),
        own("Pipe", damage="1d6", ranged=True, figures={"ammo": "Darts"}),
    )
    with pytest.raises(RuleError, match="Another item depends"):
        act(vex, actions.Undo(entry=2))
    with pytest.raises(RuleError, match="Pipe"):
        act(vex, actions.Edit(item="Darts", own=actions.OwnItem(name="Darts")))
    renamed = after(vex, actions.Edit(item="Darts", own=actions.OwnItem(name="Thorns", kind="ammunition")))
    assert "Thorns" in rows(renamed, "gear")


@SYSTEMS
def test_a_file_in_which_two_names_shared_a_key_opens_audits_and_undoes(system):
    old = characters.load(Path(__file__).parent / f"samples/shared-keys-{system}.json")
    weapons = rows(after(old), "weapons")
    damage = {"frontier": (1, "1d10-1+3"), "frontier-bx": (5, "1d10-1"), "d30": (1, "1d10-1")}[system]
    assert (weapons["Sword -1"][damage[0]], weapons["Zapper"][damage[0]]) == (damage[1], "2d10")
    while old.own_items:
        old = act(old, actions.Undo())
    assert after(old).gear == {}


@SYSTEMS
def test_two_edits_of_one_item_are_joined(system):
    def edit(over=None, **fields):
        described = actions.OwnItem(**{"name": "Club", "damage": "1d6"} | fields)
        return actions.Edit(item="own-club", own=described, seen=seen, over=over)

    before = after(veteran(system), own("Club", damage="1d6"))
    seen = before.own_items["own-club"].version
    vex = after(before, edit(damage="2d6"), edit(weight=3))
    club = vex.own_items["own-club"]
    assert (club.damage, club.weight) == ("2d6", 3)
    for over in (None, seen):
        with pytest.raises(RuleError, match="Damage is 2d6 there and 3d6 here"):
            act(vex, edit(over, damage="3d6"))
    vex = after(vex, edit(club.version, damage="3d6"))
    assert (vex.own_items["own-club"].damage, vex.own_items["own-club"].weight) == ("3d6", 3)
    assert after(vex, actions.Undo()).own_items["own-club"] == club


def test_dice_for_each_seu_are_gathered_for_d30():
    vex = after(veteran(), own("Blaster", damage="1d10 + 2", figures=BEAM))
    assert [one.damage for one in characters.convert(vex, "d30").character.own_items.values()] == ["3d10+6"]
