"""A medic beside a patient: what treatments share in both Frontier games."""

from dataclasses import dataclass

from farstar.combat.scene import Fighter, Scene
from farstar.systems.frontier.characters import states
from farstar.systems.frontier_shared.characters import supplies

# Bits of the counter states.OPERATED.
MINOR, MAJOR = 1, 2


@dataclass(frozen=True)
class Bedside:
    scene: Scene
    medic: Fighter
    patient: Fighter

    @property
    def wounds(self) -> int:
        """Those that biocort can heal."""
        return self.count("wounds") - self.count(states.AILING)

    def count(self, counter: str) -> int:
        return self.patient.body.count(counter)

    def put(self, counter: str, number: int) -> None:
        supplies.put(self.patient.body, counter, number)

    def use(self, item: str, count: int = 1) -> None:
        supplies.use_up(self.medic.body, item, count)
