"""The Frontier's things and vehicles, with DEX for RS and damage converted as a weapon's is."""

from farstar import plugin as fs
from farstar.dice import roll
from farstar.systems.frontier_bx.combat.attacks import BXAttacks
from farstar.systems.frontier_bx.damage import percentile_dice
from farstar.systems.frontier_shared.machines.rules import FrontierMachines, count_dice


class BXMachines(FrontierMachines):
    attacks: BXAttacks
    reflexes, will, riding_modifier = "DEX", "WIS", -2

    def inflict(self, scene: fs.Scene, target: fs.Fighter, harm: fs.Harm) -> None:
        if count := harm.equivalent_dice:
            thrown = roll(self.attacks.dice(f"{count}d10"), scene.roller)
            cause = fs.Strike("harm", "Harm", kind=harm.kind, direct=False)
            scene.hurt(target, fs.hits.damage_taken(target, cause, thrown.total), [thrown.working])

    def dice_in(self, strike: fs.Strike) -> int:
        return count_dice(percentile_dice(self.attacks.book, strike.damage))
