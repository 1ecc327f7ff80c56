"""Game time, in seconds. The generator sets its deadlines by the same day as the table's clock."""

TURN = 6
HOUR = 3600
DAY = 20 * HOUR
MARCH = 10 * HOUR
NIGHT = DAY - MARCH


def nights_within(moving: int) -> int:
    """After ten hours on the move the party sleeps for the rest of the day, unless it has arrived."""
    return max(moving - 1, 0) // MARCH
