"""A chase on the fight's page: the strip of road, and the buttons of whoever is aboard."""

from dataclasses import dataclass
from typing import Any

from farstar.campaign import chase_views
from farstar.campaign.chase_views import ChaseView, RideView
from farstar.campaign.fight import company
from farstar.combat import Manoeuvre
from farstar.combat.machines.vehicles.driving import DRIVE
from farstar.combat.model.chase import Feature
from farstar.combat.model.fight import PARTY
from farstar.web.server.access import Seated
from farstar.web.things import jobs

# The strip shows at least so many metres ahead of the leader, or so many turns at its speed.
AHEAD, TURNS_AHEAD = 300, 2.5
# In pixels: the room above the road for the features' names, and the height of a lane.
HEAD, LANE = 46, 30
QUICK_SHOTS = 2


@dataclass(frozen=True)
class Strip:
    """Each `x` is a percentage of its width, as text."""

    height: int
    features: list[tuple[Feature, str, int, str]]
    rides: list[tuple[RideView, str, int, bool]]
    end: str


def strip(view: ChaseView) -> Strip | None:
    """A feature comes with its `x`, its name's `y` and its anchor. A ride says whether its name goes to its left."""
    if not (view.road and view.rides):
        return None
    rear, front = view.rides[-1].position, view.rides[0].position
    last = front + max(AHEAD, round(TURNS_AHEAD * max(one.speed for one in view.rides)))
    # It reaches to the next bend, however far that is, with room for its name.
    last = max(last, next((one.at + (one.at - rear) // 6 for one in view.road.features if one.at > front), 0))
    first = rear - (last - rear) // 12

    def share(metres: int) -> float:
        return (metres - first) / (last - first)

    def x(metres: int) -> str:
        return f"{share(metres):.1%}"

    def anchor(metres: int) -> str:
        return "start" if share(metres) < 0.12 else "end" if share(metres) > 0.88 else "middle"

    shown = [(number, one) for number, one in enumerate(view.road.features) if first < one.at < last]
    lanes = sorted(view.rides, key=lambda one: one.key)
    return Strip(
        HEAD + LANE * len(lanes) + 8,
        [(one, x(one.at), 13 + 15 * (number % 2), anchor(one.at)) for number, one in shown],
        [
            (one, x(one.position), HEAD + LANE * n + LANE // 2, share(one.position) > 0.6)
            for n, one in enumerate(lanes)
        ],
        x(view.road.end) if first < view.road.end < last else "",
    )


def chase(here: Seated) -> dict[str, Any]:
    if not (view := chase_views.chase_view(here.campaign, here.seat)):
        return {}
    lead = view.rides[0].position if view.rides else 0
    ours = next((one.position for one in view.rides if one.side == PARTY), lead)
    lines = [(one, lead - one.position) for one in view.rides]
    return {
        "chase": view,
        "strip": strip(view),
        "ride_lines": lines,
        "to_go": view.road and view.road.end - ours,
        **_coming(view),
    }


def _coming(view: ChaseView) -> dict[str, Any]:
    """What the party's leading vehicle meets next."""
    if not (view.road and (ours := next((one for one in view.rides if one.side == PARTY), None))):
        return {}
    distances = (((one.at - ours.position) * ours.heading, one) for one in view.road.features)
    metres, feature = min((one for one in distances if one[0] > 0), key=lambda one: one[0], default=(0, None))
    return {"next_feature": feature, "metres_to_it": metres}


def aboard(here: Seated, actor: str, offered: list[Manoeuvre]) -> dict[str, Any]:
    """The speeds for a driver, and anyone's best shots at the other side's vehicles."""
    fight = here.campaign.fight
    if not (fight and fight.running and fight.rides):
        return {}
    drive = next((one for one in offered if one.id == DRIVE), None)
    side, shots = company.state_of(here.campaign, actor).side, []
    for key in (key for key, ride in fight.rides.items() if ride.side != side):
        open_shots = (one for one in jobs.buttons(here, actor, key) if one.manoeuvre.group == "attack")
        able = [one for one in open_shots if not (one.manoeuvre.barred or one.expected.refusal)]
        if best := sorted(able, key=lambda one: -one.expected.expected_damage)[:QUICK_SHOTS]:
            shots.append((key, fight.rides[key].name, best))
    paces = chase_views.paces(here.campaign, here.seat, actor) if drive and not drive.barred else []
    return {"drive": drive, "paces": paces, "vehicle_shots": shots}
