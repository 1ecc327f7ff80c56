"""A chase as the table sees it. A road is in plain view, so it is the same for every seat."""

from dataclasses import dataclass

from farstar.campaign import fight_views
from farstar.campaign.core.state import REFEREE, Campaign
from farstar.campaign.fight.scenes import scene_of
from farstar.combat import Preview, orders
from farstar.combat.machines.vehicles import driving, moving
from farstar.combat.machines.vehicles.vehicle import Vehicle
from farstar.combat.model.chase import Road
from farstar.combat.tracker.manoeuvring import seen_scene
from farstar.rules.records import Model


class RideView(Model):
    """`key` is the vehicle's as a thing. `riders` are names, the driver's first. `troubles` are in words."""

    key: str
    name: str
    side: str
    position: int
    heading: int
    speed: int
    height: int
    flies: bool
    turn_speed: int
    driver: str
    riders: tuple[str, ...]
    troubles: tuple[str, ...]
    stopped: bool


class ChaseView(Model):
    """The `rides` come with the leader first. Those in an ordinary fight have no `road`."""

    road: Road | None
    rides: tuple[RideView, ...]


def chase_view(campaign: Campaign, seat: str) -> ChaseView | None:
    if not (campaign.fight and campaign.fight.rides):
        return None
    scene = seen_scene(*scene_of(campaign), seat == REFEREE)
    vehicles = sorted(Vehicle.all_in(scene.rules.machines, scene), key=lambda one: -one.ride.position)
    return ChaseView(
        road=scene.road, rides=tuple(_ride(one) for one in vehicles if one.piece.known or seat == REFEREE)
    )


def _ride(vehicle: Vehicle) -> RideView:
    ride, scene = vehicle.ride, vehicle.scene
    troubles = [
        vehicle.piece.dead,
        "on fire" if ride.burning else "",
        f"stalled until round {ride.stalled_until}" if scene.round < ride.stalled_until else "",
        f"{'crashes' if ride.falling else 'must land'} by the end of round {ride.down_by}"
        if ride.down_by
        else "",
        "" if vehicle.metres_left else "out of power",
        *(() if vehicle.piece.dead else vehicle.piece.damage.faults),
    ]
    return RideView(
        key=vehicle.key,
        **ride.model_dump(include={"name", "side", "position", "heading", "speed", "height"}),
        flies=vehicle.kind.flies,
        turn_speed=vehicle.turn_speed,
        driver=vehicle.driver.name if vehicle.driver else "",
        riders=tuple(one.name for one in sorted(vehicle.riders, key=lambda one: one.id != ride.driver)),
        troubles=tuple(filter(None, troubles)),
        stopped=bool(vehicle.stopped_by),
    )


@dataclass(frozen=True)
class Pace:
    """A speed that a driver might choose, with the order for it and what to expect.

    One that is `reckless` leaves no time to slow down for something ahead.
    """

    speed: int
    order: orders.Act
    expected: Preview
    reckless: bool


def paces(campaign: Campaign, seat: str, driver: str) -> list[Pace]:
    """A few to choose from, slowest first. An aircraft keeps its height, or lands or takes off."""
    scene = seen_scene(*scene_of(campaign), referee=True)
    vehicle = Vehicle.of(scene.rules.machines, scene, scene.get(driver).state.aboard)
    height, found = vehicle.ride.height, []
    climb = 0 if height or not vehicle.kind.flies else moving.CLIMB
    for speed in driving.speeds_to_weigh(vehicle, height + climb):
        settings: dict[str, int | str | bool] = {
            "speed": speed,
            **({"climb": climb} if vehicle.kind.flies else {}),
        }
        order = orders.Act(actor=driver, manoeuvre=driving.DRIVE, settings=settings)
        reckless = not moving.can_slow_in_time(vehicle, speed, height + climb)
        found.append(Pace(speed, order, fight_views.previewed(campaign, seat, order), reckless))
    return found
