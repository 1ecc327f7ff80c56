"""What goes wrong with a vehicle: lost control, damage, collisions and crashes."""

from farstar.combat.machines.terms import Harm
from farstar.combat.machines.vehicles.vehicle import Vehicle
from farstar.combat.scene import rolled
from farstar.dice import roll
from farstar.rules.names import quantity
from farstar.rules.vehicles import Mishap, MishapTable

UNBELTED = "unbelted"
# A crash does a die for each so much speed, and for each so many metres of height.
SPEED_A_DIE, HEIGHT_A_DIE = 20, 10
# What a slow collision takes off acceleration and turn speed.
DENT = 20
FIRE = Harm(1, kind="fire")


def row_of(vehicle: Vehicle, table: MishapTable, total: int) -> Mishap:
    rows = sorted(vehicle.machines.mishaps(table), key=lambda row: row.least)
    return next((row for row in reversed(rows) if row.least <= total), rows[0])


def keeps_control(vehicle: Vehicle, doing: str, modifier: int = 0) -> bool:
    """The driver's check. `doing` is a verb and its object, such as `take the bend`."""
    driver, check = vehicle.driver, vehicle.control
    if not driver:
        vehicle.say(f"Nobody is at the wheel of {vehicle.name} to {doing}.")
        return False
    if not check:
        return True
    result = check.modified(modifier).roll(vehicle.scene.roller)
    text = f"{driver.name} {'manages' if result.success else 'fails'} to {doing}."
    vehicle.scene.say(text, driver, working=[rolled(result)], roll=result.roll, success=result.success)
    return result.success


def lose_control(vehicle: Vehicle) -> None:
    if vehicle.ride.height:
        drop(vehicle)
        return
    face, speed = roll("1d100", vehicle.scene.roller).total, vehicle.ride.speed
    mishap = row_of(vehicle, "control", face + speed)
    working = f"{face + speed} = {face} on d100 + {speed} speed"
    vehicle.say(f"{vehicle.name} goes out of control: {mishap.name.lower()}.", working)
    suffer(vehicle, mishap)


def take_hit(vehicle: Vehicle, dice: int) -> None:
    """`dice` is how many dice of damage the attack has."""
    thrown, frailty = roll("2d10", vehicle.scene.roller), 0 if vehicle.kind.flies else vehicle.kind.frailty
    total = thrown.total + dice + frailty
    mishap = row_of(vehicle, "air" if vehicle.kind.flies else "ground", total)
    build = f" {'+' if frailty > 0 else '-'} {abs(frailty)} for its build" if frailty else ""
    working = f"{total} = {thrown.total} on 2d10 + {dice} for the attack{build}"
    vehicle.say(f"{vehicle.name} is hit: {mishap.name.lower()}.", working)
    suffer(vehicle, mishap)


def suffer(vehicle: Vehicle, mishap: Mishap) -> None:
    _damage(vehicle, mishap)
    scene, speed, aloft = vehicle.scene, vehicle.ride.speed, bool(vehicle.ride.height)
    if mishap.burns:
        vehicle.set(burning=True)
    if mishap.burns and vehicle.key not in scene.rides:
        vehicle.piece.set_damage(broken=vehicle.piece.damage.broken or "major")
    if mishap.slows or mishap.slides:
        vehicle.advance(mishap.slides)
        vehicle.set(speed=max(speed - mishap.slows, 0))
    if speed and (mishap.spins or mishap.rolls):
        vehicle.advance(speed // 2)
        (_roll_over if mishap.rolls else _spin)(vehicle)
    if aloft and (turns := mishap.falls_in or mishap.lands_within):
        by = min(vehicle.ride.down_by or scene.round + turns, scene.round + turns)
        vehicle.set(down_by=by, falling=vehicle.ride.falling or bool(mishap.falls_in))
    if aloft and mishap.drops and not keeps_control(vehicle, "hold it level"):
        drop(vehicle)


def _damage(vehicle: Vehicle, mishap: Mishap) -> None:
    was = vehicle.piece.damage
    now = {
        "turn_speed": was.turn_speed + mishap.turn_speed,
        "acceleration": was.acceleration + mishap.acceleration,
        "top_speed": was.top_speed + mishap.top_speed,
        "jammed": mishap.jams or was.jammed,
        "fades": max(was.fades, mishap.fades),
        "grounded": was.grounded or bool(mishap.lands_within or mishap.falls_in),
    }
    if was.model_copy(update=now) != was:
        vehicle.piece.set_damage(**now)


def _spin(vehicle: Vehicle) -> None:
    vehicle.set(speed=0)
    face_either_way(vehicle)


def face_either_way(vehicle: Vehicle) -> None:
    heading = 1 if roll("1d2", vehicle.scene.upkeep).total == 1 else -1
    vehicle.set(heading=heading)
    vehicle.say(f"{vehicle.name} stops, facing {'up' if heading == 1 else 'back down'} the road.")


def _roll_over(vehicle: Vehicle) -> None:
    _injure(vehicle, vehicle.ride.speed)
    vehicle.set(speed=0)
    if roll("1d2", vehicle.scene.upkeep).total == 1:
        _wreck(vehicle)
    else:
        _stall(vehicle)


def collide(vehicle: Vehicle, speed: int) -> None:
    """With something at this speed, which for two vehicles is that at which they meet."""
    if vehicle.ride.height:
        crash(vehicle)
        return
    _injure(vehicle, speed)
    vehicle.set(speed=0)
    if speed > vehicle.turn_speed:
        _wreck(vehicle)
        return
    damage = vehicle.piece.damage
    vehicle.piece.set_damage(acceleration=damage.acceleration + DENT, turn_speed=damage.turn_speed + DENT)
    _stall(vehicle)


def drop(vehicle: Vehicle) -> None:
    metres = roll("1d100", vehicle.scene.roller).total
    vehicle.say(f"{vehicle.name} drops {metres} m, from a height of {vehicle.ride.height}.")
    if metres > vehicle.ride.height:
        crash(vehicle)
    else:
        vehicle.set(height=max(vehicle.ride.height - metres, 1))


def crash(vehicle: Vehicle) -> None:
    """An aircraft comes down."""
    dice = vehicle.ride.height // HEIGHT_A_DIE + vehicle.ride.speed // SPEED_A_DIE
    vehicle.say(f"{vehicle.name} crashes, and will not fly again without a major repair.")
    vehicle.set(speed=0, height=0, down_by=0, falling=False)
    vehicle.piece.set_damage(broken=vehicle.piece.damage.broken or "major")
    for one in vehicle.riders:
        if not one.health.beyond_help:
            vehicle.machines.inflict(vehicle.scene, one, Harm(dice, times=2 if one.effect(UNBELTED) else 1))


def _injure(vehicle: Vehicle, speed: int) -> None:
    for one in vehicle.riders:
        if not one.health.beyond_help:
            vehicle.machines.inflict(vehicle.scene, one, Harm(speed // SPEED_A_DIE, vehicle.kind.frailty))


def _wreck(vehicle: Vehicle) -> None:
    vehicle.piece.set_damage(broken="total")
    vehicle.say(f"{vehicle.name} is wrecked.")


def _stall(vehicle: Vehicle) -> None:
    turns = roll("1d10", vehicle.scene.upkeep).total
    vehicle.set(stalled_until=vehicle.scene.round + turns)
    vehicle.say(f"{vehicle.name} can be driven again in {quantity(turns, 'turns')}.")
