"""However a span of time is cut up, it heals, expires and poisons alike."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from farstar.campaign.commands import Command
from farstar.campaign.core.events import after
from farstar.campaign.core.state import REFEREE
from farstar.campaign.deciding import decide
from farstar.errors import FarstarError
from tests.campaign.clock.party import DAY, SYSTEMS, act, fighting, hurt, order, seated, thug
from tests.campaign.players import NOON, RIK, TESS

COMMAND = TypeAdapter(Command)
KITS = {"frontier": {"medkit": 1, "biocort": 3, "staydose": 1}, "d30": {"first-aid-kit": 1}}
FOOD = {"frontier": {"survival-rations": 3, "water-pack": 7}, "d30": {"rations": 1, "water": 7}}
KITS["frontier-bx"], FOOD["frontier-bx"] = KITS["frontier"], FOOD["frontier"]
MISHAPS = st.lists(
    st.one_of(
        st.tuples(st.just("hurt"), st.integers(1, 45)),
        st.tuples(st.sampled_from(["poison", "infection", "disease"]), st.integers(1, 6)),
        st.tuples(
            st.sampled_from(["care", "staydose", "shock", "stun", "hire", "desert"]), st.integers(1, 30)
        ),
    ),
    min_size=1,
    max_size=5,
)
# In turns of six seconds: moments within a fight's reach, within hours, and within days.
MOMENTS = st.integers(1, 40) | st.integers(1, 3000) | st.integers(1, 5 * DAY // 6)


class Twos:
    """Two characters' dice are thrown in another order when a span is cut up, so all must show the same."""

    def faces(self, count, sides):
        return [min(2, sides)] * count


def befall(table, mishap, amount):
    system = table.founded.system
    match mishap:
        case "hurt":
            hurt(table, amount)
            hurt(table, 3, TESS)
        case "poison" | "infection" | "disease":
            save = {"frontier": None, "frontier-bx": "1", "d30": "100"}[system]
            act(table, "", mishap, RIK, faces=save, strength=amount, duration=3)
        case "care":
            act(table, TESS, "first-aid-kit" if system == "d30" else "first-aid", RIK)
        case "staydose":
            act(table, TESS, "staydose", RIK)
        case "shock":
            act(table, "", "shock", RIK, faces="100")
        case "stun":
            order(fighting(table), "add-effect", who=[TESS], name="Stunned", rounds=amount, out=True)
            table.do(REFEREE, "clear-fight")
        case "hire":
            table.do(REFEREE, "recruit", opponent=thug(system), wage=amount * 20, payer=RIK)
        case "desert":
            table.do(REFEREE, "supplies", rule="desert")


def waited(campaign, moments, resting):
    for moment in moments:
        end = moment * 6
        while campaign.seconds < end:
            minutes, turns = divmod((end - campaign.seconds) // 6, 10)
            asked = {"do": "time", "minutes": minutes, "turns": turns, "resting": resting, "regardless": True}
            event = decide(campaign, REFEREE, COMMAND.validate_python(asked), Twos(), NOON, lambda _: None)
            campaign = after(campaign, event)
    bodies = {key: (one.counters, one.gear) for key, one in campaign.party.items()}
    return bodies, campaign.clock, campaign.between_fights, campaign.companions, campaign.locker


@pytest.mark.parametrize("system", SYSTEMS)
@settings(max_examples=60, deadline=None)
@given(mishaps=MISHAPS, cuts=st.sets(MOMENTS, min_size=2, max_size=6), resting=st.booleans())
def test_any_slicing_of_a_span_comes_to_the_same(system, mishaps, cuts, resting):
    table = seated(system, FOOD[system], {"medical": 1}, KITS[system])
    for mishap in mishaps:
        with suppress(FarstarError):
            befall(table, *mishap)
    moments = sorted(cuts)
    assert waited(table.campaign, moments, resting) == waited(table.campaign, moments[-1:], resting)
