"""A scene that is only asked questions, and so can keep its answers."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar

from farstar.combat.fighter import Fighter
from farstar.combat.tracker.scene import TrackerScene
from farstar.space import Square

Answer = TypeVar("Answer")


class StillScene(TrackerScene):
    """Weighing every attack on every enemy asks the same things of everyone hundreds of times.

    Whoever changes anything in it must then call `stir`.
    """

    @cached_property
    def _answers(self) -> dict[Hashable, Any]:
        return {}

    def stir(self) -> None:
        self._answers.clear()

    def _kept(self, question: Hashable, work: Callable[[], Answer]) -> Answer:
        if question not in self._answers:
            self._answers[question] = work()
        answer: Answer = self._answers[question]
        return answer

    def out(self, fighter: Fighter) -> str:
        return self._kept(fighter, lambda: TrackerScene.out(self, fighter))

    @property
    def living(self) -> list[Fighter]:
        return list(self._kept("living", lambda: super(StillScene, self).living))

    def targets(self, actor: Fighter) -> list[Fighter]:
        return list(self._kept(("targets", actor), lambda: TrackerScene.targets(self, actor)))

    def find(self, key: str) -> Fighter | None:
        return self._kept("ids", lambda: {one.id: one for one in self.fighters}).get(key)

    def _figures(self, shooter: Square, target: Square) -> list[Square]:
        return self._kept((shooter, target), lambda: TrackerScene._figures(self, shooter, target))
