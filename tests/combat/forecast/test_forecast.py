"""What a forecast says, against figures worked out by hand or by the tracker."""

import pytest

from farstar.combat import combat_rules, orders
from farstar.combat.forecast import Foe, fair_count, forecast, forecast_fight
from farstar.combat.forecast.lineup import line_up, muster
from farstar.dice import SeededRoller
from farstar.errors import RuleError
from farstar.rules.creation.drafts import quick_character
from farstar.systems import get_system
from tests.combat.forecast.matches import SYSTEMS, foe, hurt
from tests.combat.forecast.oracle import duellists, icepool_win
from tests.combat.table import Table, duel, hero, thug

RULES = combat_rules(get_system("frontier"))
PISTOL = {"automatic-pistol": 1, "pistol-bulletclip": 2}
# When any hit will do, two punches at half DEX 50 are a better bet than one sword stroke at 35%.
ANY_HIT = 1 - 0.75**2
BOTH_WAYS = pytest.mark.parametrize("exact", [True, False], ids=["solved", "sampled"])


def statue(*immune, **stats):
    """It neither moves nor attacks, and cannot be knocked out."""
    traits = [{"effect": "immune", "against": immune}] if immune else []
    return foe(name="Statue", kind="robot", stats={"limbs": 0, "speed": 0, **stats}, traits=traits)


def test_the_exact_duel_matches_icepool():
    kara, beast = duellists(9)
    result = forecast(RULES, [kara], [beast], distance=2, fights=500)
    assert (result.exact, result.fights, result.win_error) == (True, 500, 0)
    assert result.win == pytest.approx(icepool_win(9), abs=1e-9)
    assert result.win + result.loss == pytest.approx(1)
    assert result.characters[0].fall == result.loss


@BOTH_WAYS
def test_one_hit_to_win_takes_geometric_rounds(exact):
    result = forecast(RULES, [hero(gear=["sword"], DEX=50)], [statue(STA=1)], distance=2, seed=1, exact=exact)
    assert result.win == pytest.approx(1)
    assert result.rounds == pytest.approx(1 / ANY_HIT, abs=0.05)
    assert result.round_chances[:2] == pytest.approx((ANY_HIT, (1 - ANY_HIT) * ANY_HIT), abs=0.01)
    assert result.verdict == "An easy fight"


@BOTH_WAYS
def test_closing_in_takes_turns(exact):
    # A Human runs 30 m, and strikes from 2 m: 92 m is crossed in the third round, and 93 m in the fourth.
    for distance, idle in ((92, 2), (93, 3)):
        result = forecast(RULES, [hero(gear=["sword"])], [statue(STA=1)], distance=distance, exact=exact)
        assert not any(result.round_chances[:idle])
        assert result.round_chances[idle] > 0.2


@BOTH_WAYS
def test_running_dry_is_a_stalemate(exact):
    kara = hurt(hero(gear={"gyrojet-pistol": 1, "pistol-jetclip": 2}), 0, **{"fired:gyrojet-pistol": 6})
    result = forecast(RULES, [kara], [statue("melee", STA=300)], fights=50, exact=exact)
    assert result.stalemate == pytest.approx(1)
    assert result.verdict.startswith("A stalemate")
    assert [(one.what, round(one.mean, 6)) for one in result.characters[0].ammunition] == [
        ("gyrojet pistol rounds", 14)
    ]
    # Two turns on the four left, one to reload, four on the new clip, and one with nothing to do.
    assert result.rounds == pytest.approx(8)


@pytest.mark.parametrize("count", [1, 3])
def test_a_fight_that_nobody_can_win_ends_at_once(count):
    result = forecast(RULES, [hero()], [statue("melee")] * count)
    assert (result.win, result.loss, result.stalemate, result.rounds) == (0, 0, 1, 1)


def test_a_fight_too_long_to_follow_says_so():
    result = forecast(RULES, [hero()], [statue(STA=10_000)], fights=20)
    assert (result.stalemate, result.rounds) == (1, 200)
    assert "round 200" in result.not_modelled[-1]


def test_error_bars_cover_the_truth_and_shrink():
    kara, beast = duellists(20)
    sides = RULES, [kara], [beast]
    truth = forecast(*sides, distance=2).win
    tries = [forecast(*sides, distance=2, fights=400, seed=seed, exact=False) for seed in range(20)]
    assert sum(abs(one.win - truth) <= one.win_error for one in tries) >= 17
    more = forecast(*sides, distance=2, fights=40_000, seed=1, exact=False)
    assert more.win_error == pytest.approx(tries[0].win_error / 10, rel=0.1)


def test_a_seed_repeats_and_nobody_is_changed():
    party, foes = [hero(gear=PISTOL), hero("Zed")], [thug(PISTOL)] * 2
    before = [one.model_dump() for one in party]
    first, again, other = (forecast(RULES, party, foes, fights=500, seed=seed) for seed in (-1, -1, 1))
    assert first == again != other
    assert [one.model_dump() for one in party] == before


def test_a_character_against_its_twin_is_even():
    result = forecast(RULES, [hero(gear=PISTOL)], [hero(gear=PISTOL)])
    # The rest is both falling together, which the party loses.
    assert 0.48 < result.win < 0.5


def test_wounds_and_distance_can_be_given_for_each_foe():
    kara, target = hero(gear=["sword"], DEX=50), statue(STA=100)
    result = forecast(RULES, [kara], [Foe(target, 62, 99), Foe(target, 2, 100)], seed=1)
    assert result.rounds == pytest.approx(1 + 1 / ANY_HIT, abs=0.05)


def test_a_fight_under_way_is_taken_as_it_stands():
    kara, gunner = hero(gear=PISTOL), thug(PISTOL)
    table = duel(kara, gunner, distance=30)
    table.do(orders.Damage(who=("thug-1",), points=25))
    table.do(orders.Damage(who=("kara",), points=5))
    result = forecast_fight(RULES, table.fight, table.characters)
    assert result.win == forecast(RULES, [hurt(kara, 5)], [Foe(gunner, 30, 25)]).win
    assert result.characters[0].id == "kara"
    table.do(orders.Place(who=("kara",), cover="hard"))
    assert forecast_fight(RULES, table.fight, table.characters).win > result.win + 0.05
    table.do(orders.AddEffect(who=("thug-1",), name="Asleep", out=True))
    ended = forecast_fight(RULES, table.fight, table.characters)
    assert (ended.win, ended.rounds, ended.round_chances) == (1, 0, ())


def test_it_names_what_this_fight_leaves_out():
    bite = {"name": "Bite", "damage": "1d10", "snares": "RS"}
    worm = foe(
        name="Worm", kind="creature", attacks=[bite], traits=[{"effect": "note", "about": "It burrows."}]
    )
    result = forecast(
        RULES, [hero(gear=["smoke-grenade"]), hero("Zed", ["smoke-grenade"])], [worm], fights=10
    )
    assert result.not_modelled[1:] == (
        "The smoke grenade carried by Kara and Zed.",
        "Being trapped by Worm's bite.",
        "Worm: It burrows.",
    )


def test_the_fair_count_is_the_most_that_are_beaten_half_the_time():
    party, gunner = [hero(gear=PISTOL, skills={"projectile": 4})] * 3, thug(PISTOL)
    fair = fair_count(RULES, party, gunner, seed=1)
    wins = [forecast(RULES, party, [gunner] * (fair.count + n), fights=2000, seed=2).win for n in (0, 1)]
    assert wins[0] > 0.5 > wins[1]
    assert {fair.count, fair.count + 1} <= {one.count for one in fair.tried}
    assert fair_count(RULES, party, gunner, beside=[gunner] * 2, seed=1).count == fair.count - 2
    assert fair_count(RULES, [hero()], RULES.bestiary.named("quickdeath"), seed=1).count == 0


def test_the_fair_count_stops_at_a_full_fight():
    fair = fair_count(RULES, [hero(gear=["sword"], skills={"melee": 6})] * 20, statue(STA=1), fights=20)
    assert (fair.count, fair.capped) == (40, True)


@pytest.mark.parametrize(
    ("party", "foes", "options", "cause"),
    [
        ([], [thug()], {}, "at least one character"),
        ([hero()], [], {}, "at least one foe"),
        ([hero()], [thug()] * 60, {}, "at most 60"),
        ([hero()], [thug()], {"fights": 0}, "from 1 to 1,000,000"),
        ([hero()], [thug()], {"fights": 1_000_001}, "from 1 to 1,000,000"),
        ([hero()], [thug()], {"distance": -1}, "distance runs from 0"),
        ([hero()], [Foe(thug(), wounds=-1)], {}, "Wounds run from 0"),
        ([hero(system="d30")], [thug()], {}, "not a Star Frontiers character"),
        ([hero()], [foe("d30")], {}, "for the system 'd30'"),
    ],
)
def test_refusals(party, foes, options, cause):
    with pytest.raises(RuleError, match=cause):
        forecast(RULES, party, foes, **options)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_known_opponent_hits_as_often_as_the_tracker_says(system):
    rules = combat_rules(get_system(system))
    kara, compared = quick_character(rules.system, SeededRoller(1), seed=1), 0
    for opponent in rules.bestiary.known():
        table = Table(kara)
        table.do(orders.AddFoes(opponent=opponent, distance=12))
        table.do(orders.Start(), SeededRoller(1))
        keys = [next(iter(table.characters)), next(one.id for one in table.fight.combatants if one.group)]
        kinds, _ = line_up(rules, muster(rules, [kara], [opponent], 12))
        for side in (0, 1):
            for attack in kinds[side].profile.attacks:
                shown = table.preview(keys[side], attack.id, keys[1 - side], **attack.settings)
                if not shown.refusal:
                    blow, _ = kinds[side].weigh(attack, kinds[1 - side], 12)
                    assert blow.hit[0] == pytest.approx(shown.chance), (opponent.name, attack.name)
                    compared += 1
    assert compared > 100
