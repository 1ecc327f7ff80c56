"""The short labels that the flow diagram and the booklet share."""

from string import ascii_uppercase

from farstar.adventure.model import Adventure


def labels_of(adventure: Adventure) -> dict[str, str]:
    """By id: settings are 1, 2, 3; the events of setting 2 are 2.1, 2.2; events of no setting R1; clues A, B;
    countdowns T1, T2; things M1, M2. A room has its own number."""
    settings = {setting.id: str(n) for n, setting in enumerate(adventure.settings, 1)}
    labels, counts = dict(settings), dict[str, int]()
    for event in adventure.events:
        stem = f"{settings[event.setting]}." if event.setting in settings else "R"
        counts[stem] = counts.get(stem, 0) + 1
        labels[event.id] = f"{stem}{counts[stem]}"
    labels |= {room.id: room.key for room in adventure.rooms}
    labels |= {one.id: f"T{n}" for n, one in enumerate(adventure.countdowns, 1)}
    labels |= {one.id: f"M{n}" for n, one in enumerate(adventure.things, 1)}
    return labels | {clue.id: _letters(n) for n, clue in enumerate(adventure.clues)}


def _letters(number: int) -> str:
    before, last = divmod(number, len(ascii_uppercase))
    return (_letters(before - 1) if before else "") + ascii_uppercase[last]
