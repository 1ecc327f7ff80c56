"""Things and vehicles in Star Frontiers' own dice."""

from farstar import plugin as fs
from farstar.combat.machines.rules import SPEEDING
from farstar.dice import roll
from farstar.systems.frontier.combat import hits
from farstar.systems.frontier_shared.combat.strikes import WeaponStrike
from farstar.systems.frontier_shared.machines.rules import FrontierMachines


class PercentileMachines(FrontierMachines):
    reflexes, will = "RS", "INT"

    def inflict(self, scene: fs.Scene, target: fs.Fighter, harm: fs.Harm) -> None:
        """It meets suits and screens as any blow of its kind does."""
        if not harm.dice:
            return
        faces = roll(f"{harm.dice}d10", scene.roller).faces
        points = int((sum(max(face + harm.each, 0) for face in faces) + harm.bonus) * harm.times)
        working = f"{harm.dice}d10: {', '.join(map(str, faces))}"
        working += f", {harm.each:+} a die" if harm.each else ""
        working += f", + {harm.bonus}" if harm.bonus else ""
        working += f", × {harm.times:g}" if harm.times != 1 else ""
        scene.say(f"Damage to {target.name}: {points}.", target, working=[working], private=target.stranger)
        hits.land(
            self.book, scene, None, WeaponStrike("harm", "Harm", kind=harm.kind, direct=False), target, points
        )

    def stand_in(self, piece: fs.Workpiece, shooter: fs.Fighter, distance: int) -> fs.Fighter:
        return super().stand_in(piece, shooter, distance).but(stance="still")

    def ride(self, rider: fs.Fighter, speed: int) -> None:
        rider.set(stance="speeding" if speed > SPEEDING else "vehicle" if speed else "walking")
