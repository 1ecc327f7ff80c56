"""Real dice for a command that may need more than a player can foresee."""

from contextlib import AbstractContextManager, nullcontext

from farstar.dice import RandomRoller, Roller, TypedRoller, roller_for

REST = " +"


class TypedThenRandom(TypedRoller):
    """Throws for the player once the typed faces run out."""

    def faces(self, count: int, sides: int) -> list[int]:
        typed = min(count, len(self._typed) - self._used)
        return super().faces(typed, sides) + RandomRoller().faces(count - typed, sides)


def typed_or_random(faces: str | None) -> AbstractContextManager[Roller]:
    """Faces that end in ` +` leave the remaining dice to Farstar."""
    if faces and faces.endswith(REST):
        return nullcontext(TypedThenRandom(faces.removesuffix(REST)))
    return roller_for(None, faces)
